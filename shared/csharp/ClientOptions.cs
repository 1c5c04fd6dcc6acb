// A client's settings.

using System.Globalization;

namespace Tickseal
{
    /// <summary>Says where a client plays, and as whom. Null or an empty text leaves an option out.</summary>
    public sealed class ClientOptions
    {
        /// <summary>A server's HOST:PORT. Give this or a Lobby.</summary>
        public string? Address { get; set; }
        /// <summary>What that server prints when it starts.</summary>
        public string? Fingerprint { get; set; }
        /// <summary>The room on that server, "main" by default.</summary>
        public string? Room { get; set; }
        /// <summary>A lobby's URL. With nothing more, it opens a room on the lobby's server.</summary>
        public string? Lobby { get; set; }
        /// <summary>The code of a friend's room.</summary>
        public string? Code { get; set; }
        /// <summary>The mode of a quick match.</summary>
        public string? QuickMatch { get; set; }
        /// <summary>The size of that match.</summary>
        public int? Players { get; set; }
        /// <summary>Whether to open a room that runs on this machine.</summary>
        public bool Host { get; set; }
        /// <summary>Whether to try no direct path to other players.</summary>
        public bool RelayOnly { get; set; }
        /// <summary>The player's name.</summary>
        public string? Player { get; set; }
        /// <summary>The token from the game's backend, for the server or for the lobby.</summary>
        public string? Token { get; set; }
        /// <summary>How many players share this client, 1 by default. With 0 it only watches.</summary>
        public int? LocalPlayers { get; set; }
        /// <summary>The player's join data.</summary>
        public string? JoinDataJson { get; set; }
        /// <summary>That of an earlier client, whose seat this one takes over.</summary>
        public string? ResumeSecret { get; set; }
        /// <summary>The file to write the match's replay to.</summary>
        public string? Record { get; set; }
        /// <summary>The folder to write desync reports in.</summary>
        public string? DesyncReports { get; set; }

        internal (string Name, string? Value)[] ToPairs() => new (string, string?)[]
        {
            ("address", Address),
            ("fingerprint", Fingerprint),
            ("room", Room),
            ("lobby", Lobby),
            ("code", Code),
            ("quick_match", QuickMatch),
            ("players", Players?.ToString(CultureInfo.InvariantCulture)),
            ("host", Host ? "true" : null),
            ("relay_only", RelayOnly ? "true" : null),
            ("player", Player),
            ("token", Token),
            ("local_players", LocalPlayers?.ToString(CultureInfo.InvariantCulture)),
            ("join_data", JoinDataJson),
            ("resume_secret", ResumeSecret),
            ("record", Record),
            ("desync_reports", DesyncReports),
        };
    }
}

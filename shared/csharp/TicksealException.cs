// How a call fails.

using System;

namespace Tickseal
{
    /// <summary>Why a call failed.</summary>
    public enum ErrorCode
    {
        /// <summary>It did not.</summary>
        None = 0,
        /// <summary>An argument that must be given is null.</summary>
        NullPointer = 1,
        /// <summary>The game or the client has been closed.</summary>
        StaleHandle = 2,
        /// <summary>A text is not valid Unicode, or is not the JSON that it should be.</summary>
        BadText = 3,
        /// <summary>A name, a value, an option or a file is wrong. Nothing has changed.</summary>
        Invalid = 4,
        /// <summary>The library or the game has a bug. A client that threw this can only be disposed.</summary>
        Panic = 5,
        /// <summary>The match has ended, as it should.</summary>
        MatchOver = 6,
        /// <summary>The client has stopped for good: it was refused, or was cut off.</summary>
        Stopped = 7,
    }

    /// <summary>A call failed. The message names the cause.</summary>
    public sealed class TicksealException : Exception
    {
        internal TicksealException(ErrorCode code, string message)
            : base(message)
        {
            Code = code;
        }

        /// <summary>The kind of failure.</summary>
        public ErrorCode Code { get; }

        internal static unsafe void ThrowIfFailed(ErrorCode code)
        {
            if (code != ErrorCode.None)
            {
                throw new TicksealException(code, Utf8.Decode(Native.tickseal_last_error()));
            }
        }
    }
}

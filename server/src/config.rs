//! Every setting, once: its key in the config file, its flag, its variable and its default.

use std::io::Read;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use axum::http::uri::Authority;
use serde::Deserialize;
use tickseal_netcode::room::RoomSettings;

const FORMAT: u32 = 1;
const MAX_FILE_BYTES: u64 = 1 << 20;

macro_rules! settings {
    ($($flags:ident {
        $($(#[doc = $doc:literal])* $(#[arg($($arg:tt)*)])? $name:ident: $kind:ty $(as $stored:ty)? = $default:expr, $variable:literal;)*
    })*) => {
        #[derive(Clone, Debug, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct Config {
            format: u32,
            $($(pub $name: settings!(@stored $kind $(, $stored)?),)*)*
        }

        impl Default for Config {
            fn default() -> Self {
                Config { format: FORMAT, $($($name: $default,)*)* }
            }
        }

        $(
            #[derive(clap::Args, Default)]
            pub(crate) struct $flags {
                $($(#[doc = $doc])* #[arg(long, env = $variable $(, $($arg)*)?)] $name: Option<$kind>,)*
            }

            impl $flags {
                pub fn apply_to(self, config: &mut Config) {
                    $(if let Some(value) = self.$name {
                        config.$name = value.into();
                    })*
                }
            }
        )*
    };
    (@stored $kind:ty) => { $kind };
    (@stored $kind:ty, $stored:ty) => { $stored };
}

settings! {
    Overrides {
        /// The UDP address for players. Port 0 picks a free one [default: 127.0.0.1:4433]
        #[arg(value_name = "ADDR")]
        listen: SocketAddr = ([127, 0, 0, 1], 4433).into(), "TICKSEAL_LISTEN";
        /// The HTTP address for health, metrics and rooms [default: 127.0.0.1:9433]
        #[arg(value_name = "ADDR")]
        admin: SocketAddr = ([127, 0, 0, 1], 9433).into(), "TICKSEAL_ADMIN";
        /// Where the certificate, running rooms, replays and the outbox are kept
        #[arg(value_name = "DIR")]
        data: PathBuf as Option<PathBuf> = None, "TICKSEAL_DATA";
        /// A game folder, whose levels and scripts replace the built-in ones
        #[arg(value_name = "DIR")]
        game: PathBuf as Option<PathBuf> = None, "TICKSEAL_GAME";
        /// Seats in each room, up to 128 [default: 16]
        #[arg(value_name = "N")]
        seats: usize = 16, "TICKSEAL_SEATS";
        /// Let in only players with a token that is signed with this secret
        #[arg(value_name = "FILE")]
        secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_SECRET_FILE";
        /// Also accept tokens that are signed with this secret, while it is being replaced
        #[arg(value_name = "FILE")]
        previous_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_PREVIOUS_SECRET_FILE";
        /// Accept only tokens whose `aud` names this
        #[arg(value_name = "TEXT")]
        token_audience: String as Option<String> = None, "TICKSEAL_TOKEN_AUDIENCE";
        /// Let anyone in, on any address
        #[arg(value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        open: bool = false, "TICKSEAL_OPEN";
        /// Open no room for a player: only the admin route, Agones or a host does
        #[arg(value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        backend_opens_rooms: bool = false, "TICKSEAL_BACKEND_OPENS_ROOMS";
        /// Reload the game folder's scripts in every room when they are saved
        #[arg(value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        watch: bool = false, "TICKSEAL_WATCH";
        /// On SIGTERM, exit at once and leave the running matches on the disk for the next start
        #[arg(value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        keep_rooms: bool = false, "TICKSEAL_KEEP_ROOMS";
        /// Talk to the Agones sidecar
        #[arg(value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
        agones: bool = false, "TICKSEAL_AGONES";
        /// A certificate chain in PEM, in place of a self-signed one
        #[arg(value_name = "FILE")]
        cert_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_CERT_FILE";
        /// That certificate's key, unless it is in the same file
        #[arg(value_name = "FILE")]
        key_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_KEY_FILE";
        /// The bearer secret of the admin routes that change something
        #[arg(value_name = "FILE")]
        admin_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_ADMIN_SECRET_FILE";
        /// Also accept this bearer secret, while it is being replaced
        #[arg(value_name = "FILE")]
        previous_admin_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_PREVIOUS_ADMIN_SECRET_FILE";
        /// Where to POST the outbox's events
        #[arg(value_name = "URL")]
        webhook_url: String as Option<String> = None, "TICKSEAL_WEBHOOK_URL";
        /// The secret that signs them
        #[arg(value_name = "FILE")]
        webhook_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_WEBHOOK_SECRET_FILE";
        /// error, warn, info, debug or trace [default: info]
        #[arg(value_name = "LEVEL")]
        log: String = "info".into(), "TICKSEAL_LOG";
        /// Spectators in each room [default: 64]
        #[arg(value_name = "N", help_heading = "Limits")]
        spectators: usize = 64, "TICKSEAL_SPECTATORS";
        /// How far behind the players they watch, up to 300 [default: 0]
        #[arg(value_name = "N", help_heading = "Limits")]
        spectator_delay_seconds: u32 = 0, "TICKSEAL_SPECTATOR_DELAY_SECONDS";
        /// How long a seat waits for a player who lost the link [default: 30]
        #[arg(value_name = "N", help_heading = "Limits")]
        seat_grace_seconds: u32 = 30, "TICKSEAL_SEAT_GRACE_SECONDS";
        /// How long a room stays after its last player [default: 5]
        #[arg(value_name = "N", help_heading = "Limits")]
        empty_room_seconds: u32 = 5, "TICKSEAL_EMPTY_ROOM_SECONDS";
        /// How long a room that the backend opened waits for its first player [default: 60]
        #[arg(value_name = "N", help_heading = "Limits")]
        unjoined_room_seconds: u32 = 60, "TICKSEAL_UNJOINED_ROOM_SECONDS";
        /// How long rooms may go on after SIGTERM [default: 20]
        #[arg(value_name = "N", help_heading = "Limits")]
        shutdown_grace_seconds: u32 = 20, "TICKSEAL_SHUTDOWN_GRACE_SECONDS";
        /// How long one hook may run before its room is ended [default: 2]
        #[arg(value_name = "N", help_heading = "Limits")]
        stuck_hook_seconds: u32 = 2, "TICKSEAL_STUCK_HOOK_SECONDS";
        /// How long one hook may run before it counts as slow [default: 2000]
        #[arg(value_name = "N", help_heading = "Limits")]
        hook_budget_micros: u32 = 2000, "TICKSEAL_HOOK_BUDGET_MICROS";
        /// Commands that a client may send; twice as many may come in a burst [default: 20]
        #[arg(value_name = "N", help_heading = "Limits")]
        commands_per_second: u32 = 20, "TICKSEAL_COMMANDS_PER_SECOND";
        /// Rooms at once [default: 512]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_rooms: usize = 512, "TICKSEAL_MAX_ROOMS";
        /// Rooms that players at one address have opened [default: three quarters of --max-rooms]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_rooms_per_address: usize as Option<usize> = None, "TICKSEAL_MAX_ROOMS_PER_ADDRESS";
        /// Connections at once [default: 4096]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_connections: usize = 4096, "TICKSEAL_MAX_CONNECTIONS";
        /// Connections from one IPv4 address or IPv6 /64 [default: 1024]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_connections_per_address: usize = 1024, "TICKSEAL_MAX_CONNECTIONS_PER_ADDRESS";
        /// Handshakes that are begun; twice as many may come in a burst [default: 200]
        #[arg(value_name = "N", help_heading = "Limits")]
        handshakes_per_second: u32 = 200, "TICKSEAL_HANDSHAKES_PER_SECOND";
        /// Handshakes from one address [default: three quarters of --handshakes-per-second]
        #[arg(value_name = "N", help_heading = "Limits")]
        handshakes_per_second_per_address: u32 as Option<u32> = None, "TICKSEAL_HANDSHAKES_PER_SECOND_PER_ADDRESS";
        /// The load, in percent, from which new players are refused; 0 never refuses [default: 70]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_load_percent: u32 = 70, "TICKSEAL_MAX_LOAD_PERCENT";
        /// The size past which the oldest replays are deleted [default: 1024]
        #[arg(value_name = "N", help_heading = "Limits")]
        max_replay_megabytes: u32 = 1024, "TICKSEAL_MAX_REPLAY_MEGABYTES";
    }
    // A host takes none of these.
    LobbyOverrides {
        /// The public HTTP address at which players get tickets. It speaks HTTPS if --cert-file is given
        #[arg(value_name = "ADDR", help_heading = "Lobby")]
        lobby: SocketAddr as Option<SocketAddr> = None, "TICKSEAL_LOBBY";
        /// A web client, as `tickseal-sim web` builds it, to serve at that address
        #[arg(value_name = "DIR", help_heading = "Lobby")]
        web: PathBuf as Option<PathBuf> = None, "TICKSEAL_WEB";
        /// Where tickets send players [default: the name by which they reached the lobby, and the UDP port]
        #[arg(value_name = "HOST:PORT", help_heading = "Lobby")]
        public_address: String as Option<String> = None, "TICKSEAL_PUBLIC_ADDRESS";
        /// The UDP address at which hosts and meshes meet, and which carries what cannot go direct
        #[arg(value_name = "ADDR", help_heading = "Lobby")]
        relay: SocketAddr as Option<SocketAddr> = None, "TICKSEAL_RELAY";
        /// Rooms on players' machines at once [default: 1024]
        #[arg(value_name = "N", help_heading = "Lobby")]
        max_relay_rooms: usize = 1024, "TICKSEAL_MAX_RELAY_ROOMS";
        /// What a player may send through the relay, for each other that it plays with [default: 256]
        #[arg(value_name = "N", help_heading = "Lobby")]
        relay_kilobytes_per_second: u32 = 256, "TICKSEAL_RELAY_KILOBYTES_PER_SECOND";
        /// Give tickets only to players with an account's token that is signed with this secret
        #[arg(value_name = "FILE", help_heading = "Lobby")]
        account_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_ACCOUNT_SECRET_FILE";
        /// Also accept accounts' tokens that are signed with this secret, while it is being replaced
        #[arg(value_name = "FILE", help_heading = "Lobby")]
        previous_account_secret_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_PREVIOUS_ACCOUNT_SECRET_FILE";
        /// The proxies whose X-Forwarded-For is believed, as addresses or networks
        #[arg(value_name = "ADDR,…", help_heading = "Lobby")]
        trusted_proxies: String = String::new(), "TICKSEAL_TRUSTED_PROXIES";
        /// Get rooms from this Agones allocation service, and run none here
        #[arg(value_name = "URL", help_heading = "Fleet")]
        allocator: String as Option<String> = None, "TICKSEAL_ALLOCATOR";
        /// The Fleet's name [default: tickseal]
        #[arg(value_name = "NAME", help_heading = "Fleet")]
        allocator_fleet: String = "tickseal".into(), "TICKSEAL_ALLOCATOR_FLEET";
        /// The Fleet's namespace [default: default]
        #[arg(value_name = "NAME", help_heading = "Fleet")]
        allocator_namespace: String = "default".into(), "TICKSEAL_ALLOCATOR_NAMESPACE";
        /// The client certificate that the service asks for, in PEM
        #[arg(value_name = "FILE", help_heading = "Fleet")]
        allocator_cert_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_ALLOCATOR_CERT_FILE";
        /// That certificate's key, unless it is in the same file
        #[arg(value_name = "FILE", help_heading = "Fleet")]
        allocator_key_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_ALLOCATOR_KEY_FILE";
        /// The authority that has signed the service's certificate, in PEM [default: the system's]
        #[arg(value_name = "FILE", help_heading = "Fleet")]
        allocator_ca_file: PathBuf as Option<PathBuf> = None, "TICKSEAL_ALLOCATOR_CA_FILE";
    }
}

impl Overrides {
    pub fn has_listen(&self) -> bool {
        self.listen.is_some()
    }
}

impl Config {
    /// Paths in the file are relative to the file.
    pub fn load(path: &Path) -> Result<Self> {
        let config = read_text(path).and_then(|text| Config::parse(&text));
        let mut config = config.with_context(|| format!("cannot use the config file {path:?}"))?;
        for file in [
            &mut config.data,
            &mut config.game,
            &mut config.secret_file,
            &mut config.previous_secret_file,
            &mut config.previous_admin_secret_file,
            &mut config.cert_file,
            &mut config.key_file,
            &mut config.admin_secret_file,
            &mut config.webhook_secret_file,
            &mut config.web,
            &mut config.account_secret_file,
            &mut config.previous_account_secret_file,
            &mut config.allocator_cert_file,
            &mut config.allocator_key_file,
            &mut config.allocator_ca_file,
        ]
        .into_iter()
        .flatten()
        {
            ensure!(
                !file.as_os_str().is_empty(),
                "the config file {path:?} has an empty path; give one, or leave its key out"
            );
            *file = path.parent().unwrap_or(Path::new("")).join(&file);
        }
        Ok(config)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let is_pasted = |line: &str| {
            line.split(['#', '"', '\'']).next().is_some_and(|keys| keys.contains('\u{a0}'))
        };
        if let Some(index) = text.lines().position(is_pasted) {
            bail!("line {} has a non-breaking space; type a plain one in its place", index + 1);
        }
        // The format comes first: a later one may well have keys that this build does not know.
        let format = text.parse::<toml::Table>()?.get("format").and_then(toml::Value::as_integer);
        if let Some(format) = format.filter(|&format| format != i64::from(FORMAT)) {
            bail!("it has format {format}, and this build reads format {FORMAT}");
        }
        Ok(toml::from_str(text)?)
    }

    /// Each room's, but for its secret key.
    pub fn room_settings(&self) -> RoomSettings {
        let ticks = |seconds| u64::from(seconds) * u64::from(tickseal::TICKS_PER_SECOND);
        RoomSettings {
            seats: self.seats,
            spectators: self.spectators,
            spectator_delay_ticks: ticks(self.spectator_delay_seconds),
            seat_grace_ticks: ticks(self.seat_grace_seconds),
            commands_per_second: self.commands_per_second,
            ..RoomSettings::default()
        }
    }

    /// By default one address leaves a quarter to all others.
    pub fn rooms_per_address(&self) -> usize {
        self.max_rooms_per_address.unwrap_or(self.max_rooms - self.max_rooms / 4)
    }

    pub fn handshakes_per_address(&self) -> u32 {
        let all = self.handshakes_per_second;
        self.handshakes_per_second_per_address.unwrap_or(all - all / 4)
    }

    /// A lobby that is given no secret makes its own.
    pub fn asks_for_tokens(&self) -> bool {
        self.secret_file.is_some() || (self.lobby.is_some() && !self.open)
    }

    /// The files and folders that hold a secret or a key.
    pub fn private_paths(&self) -> impl Iterator<Item = &PathBuf> {
        let key = if self.key_file.is_some() { &self.key_file } else { &self.cert_file };
        [
            key,
            &self.data,
            &self.secret_file,
            &self.previous_secret_file,
            &self.admin_secret_file,
            &self.previous_admin_secret_file,
            &self.webhook_secret_file,
            &self.account_secret_file,
            &self.previous_account_secret_file,
            &self.allocator_cert_file,
            &self.allocator_key_file,
        ]
        .into_iter()
        .flatten()
    }

    fn check_lobby(&self) -> Result<()> {
        let needs_lobby = self.web.is_some()
            || self.public_address.is_some()
            || self.relay.is_some()
            || self.account_secret_file.is_some()
            || self.allocator.is_some();
        ensure!(
            self.lobby.is_some() || !needs_lobby,
            "--web, --relay, --public-address, --account-secret-file and --allocator need --lobby"
        );
        ensure!(
            self.account_secret_file.is_some() || self.previous_account_secret_file.is_none(),
            "--previous-account-secret-file needs --account-secret-file"
        );
        ensure!(
            !(self.open && self.account_secret_file.is_some()),
            "--open lets in players who have no account, so give it or --account-secret-file, not both"
        );
        ensure!(
            self.allocator.is_none() || (self.secret_file.is_some() && !self.agones),
            "--allocator needs the fleet's --secret-file, and is for a lobby that is not one of the fleet's servers"
        );
        ensure!(
            self.relay_kilobytes_per_second >= 64,
            "`relay_kilobytes_per_second` must be 64 or more, or no match gets through"
        );
        ensure!(
            !(self.lobby.is_some() && self.backend_opens_rooms),
            "a lobby opens rooms for players, so give --lobby or --backend-opens-rooms, not both"
        );
        let is_lobby_public = self.lobby.is_some_and(|lobby| !lobby.ip().is_loopback());
        let game_port = Some(self.listen).filter(|_| self.allocator.is_none());
        for (flag, address) in [("--listen", game_port), ("--relay", self.relay)] {
            if let Some(address) = address.filter(|address| address.ip().is_loopback()) {
                ensure!(
                    !is_lobby_public || self.public_address.is_some(),
                    "the lobby is open to other machines, and would send them to {address}; give {flag} an address that they can reach, such as 0.0.0.0:{}",
                    address.port()
                );
            }
        }
        if let Some(address) = &self.public_address {
            ensure!(
                address.parse::<Authority>().is_ok_and(|parsed| parsed.port_u16().is_some()),
                "--public-address must be HOST:PORT, not {address:?}"
            );
        }
        Ok(())
    }

    pub fn check(&self) -> Result<()> {
        debug_assert_eq!(self.format, FORMAT);
        self.check_lobby()?;
        ensure!(
            (1..=128).contains(&self.seats),
            "`seats` must be from 1 to 128, not {}",
            self.seats
        );
        ensure!(
            self.spectator_delay_seconds <= 300,
            "`spectator_delay_seconds` may be 300 at most"
        );
        ensure!(
            !self.watch || self.game.is_some(),
            "--watch needs --game, whose scripts it watches"
        );
        ensure!(
            !self.keep_rooms || self.data.is_some(),
            "--keep-rooms needs --data, where the rooms are kept"
        );
        ensure!(
            self.asks_for_tokens()
                || (self.previous_secret_file.is_none() && self.token_audience.is_none()),
            "--previous-secret-file and --token-audience need --secret-file"
        );
        ensure!(
            self.admin_secret_file.is_some() || self.previous_admin_secret_file.is_none(),
            "--previous-admin-secret-file needs --admin-secret-file"
        );
        ensure!(self.stuck_hook_seconds > 0, "`stuck_hook_seconds` must be 1 or more");
        ensure!(
            !(self.open && self.secret_file.is_some()),
            "give --secret-file or --open, not both"
        );
        ensure!(
            self.open || self.asks_for_tokens() || self.listen.ip().is_loopback(),
            "anyone could join on {}: give --secret-file to ask for tokens, or --open to allow that",
            self.listen
        );
        ensure!(
            self.key_file.is_none() || self.cert_file.is_some(),
            "--key-file needs --cert-file"
        );
        ensure!(
            self.webhook_url.is_some() == self.webhook_secret_file.is_some(),
            "--webhook-url and --webhook-secret-file go together"
        );
        Ok(())
    }
}

pub(crate) fn read_small(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "it is larger than 1 MiB");
    Ok(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes).to_vec())
}

fn read_text(path: &Path) -> Result<String> {
    String::from_utf8(read_small(path)?).context("it is not UTF-8; save it as UTF-8")
}

//! Opens a client from options that are names and texts, so that a new option changes no binding.

use std::str::FromStr;

use tickseal::{Client, ClientBuilder, ClientError, Facade, Game, Lobby};
use tickseal_world::engine::unknown_name;

const KNOWN: [&str; 16] = [
    "address",
    "code",
    "desync_reports",
    "fingerprint",
    "host",
    "join_data",
    "lobby",
    "local_players",
    "player",
    "players",
    "quick_match",
    "record",
    "relay_only",
    "resume_secret",
    "room",
    "token",
];

struct Options<'o>(&'o [(&'o str, &'o str)]);

impl Options<'_> {
    /// An empty text counts as none, since that is what a form's blank field gives.
    fn get(&self, name: &str) -> Option<&str> {
        let (_, text) = self.0.iter().rfind(|(given, _)| *given == name)?;
        Some(text.trim()).filter(|text| !text.is_empty())
    }

    fn parse<T: FromStr>(&self, name: &str, expected: &str) -> Result<Option<T>, ClientError> {
        let parse = |text: &str| {
            text.parse()
                .map_err(|_| invalid(format!("`{name}` must be {expected}, unlike {text:?}")))
        };
        self.get(name).map(parse).transpose()
    }

    fn flag(&self, name: &str) -> Result<bool, ClientError> {
        Ok(self.parse(name, "true or false")?.unwrap_or(false))
    }

    /// Refuses an option that would have no effect.
    fn refuse(&self, names: &[&str], why: &str) -> Result<(), ClientError> {
        let given = names.iter().find(|name| self.get(name).is_some());
        given.map_or(Ok(()), |name| Err(invalid(format!("`{name}` {why}"))))
    }
}

fn invalid(problem: impl Into<String>) -> ClientError {
    ClientError::Invalid(problem.into())
}

/// Makes a client, without waiting for the network. The manual's page on C lists the options.
pub fn open_client(game: &Game, options: &[(&str, &str)]) -> Result<Facade, ClientError> {
    if let Some((name, _)) = options.iter().find(|(name, _)| !KNOWN.contains(name)) {
        return Err(invalid(unknown_name("option", name, &KNOWN)));
    }
    let options = Options(options);
    let player = options.get("player").unwrap_or("player");
    let client = match (options.get("address"), options.get("lobby")) {
        (Some(address), None) => {
            let room = options.get("room").unwrap_or("main");
            to_server(configure(Client::builder(game, room, player), &options)?, address, &options)
        }
        (None, Some(url)) => {
            through_lobby(configure(Client::for_lobby(game, player), &options)?, url, &options)
        }
        _ => Err(invalid("give either a server's `address` or the URL of a `lobby`")),
    };
    client.map(Facade::new)
}

fn configure(client: ClientBuilder, options: &Options<'_>) -> Result<ClientBuilder, ClientError> {
    // The watchdog ends the process, which is the host's.
    let mut client = client.watchdog(None);
    if let Some(count) = options.parse("local_players", "a number from 0 to 8")? {
        client = client.local_players(count);
    }
    if let Some(json) = options.get("join_data") {
        let data = serde_json::from_str(json);
        client = client.join_data_value(
            &data.map_err(|error| invalid(format!("`join_data` is not JSON: {error}")))?,
        );
    }
    if let Some(digits) = options.get("resume_secret") {
        let mut secret = [0; 16];
        hex::decode_to_slice(digits, &mut secret)
            .map_err(|_| invalid("`resume_secret` must be 32 hexadecimal digits"))?;
        client = client.resume_secret(secret);
    }
    if let Some(path) = options.get("record") {
        client = client.record(path);
    }
    if let Some(folder) = options.get("desync_reports") {
        client = client.desync_reports(folder);
    }
    Ok(client)
}

fn to_server(
    mut client: ClientBuilder,
    address: &str,
    options: &Options<'_>,
) -> Result<Client, ClientError> {
    let for_a_lobby = ["code", "quick_match", "players", "host", "relay_only"];
    options.refuse(&for_a_lobby, "needs a `lobby` in place of the `address`")?;
    let fingerprint = options.get("fingerprint").ok_or_else(|| {
        invalid("an `address` needs the `fingerprint` that the server prints when it starts")
    })?;
    if let Some(token) = options.get("token") {
        client = client.token(token);
    }
    client.connect_by_name(address, fingerprint)
}

fn through_lobby(
    client: ClientBuilder,
    url: &str,
    options: &Options<'_>,
) -> Result<Client, ClientError> {
    options
        .refuse(&["room", "fingerprint"], "goes with an `address`; a lobby finds it by itself")?;
    let mut lobby = Lobby::new(url);
    if let Some(token) = options.get("token") {
        lobby = lobby.account_token(token);
    }
    if options.flag("relay_only")? {
        lobby = lobby.relay_only();
    }
    let players = options.parse("players", "a number from 1 to 128")?;
    match (options.get("code"), options.get("quick_match"), players, options.flag("host")?) {
        (None, None, None, false) => client.open_room(&lobby),
        (None, None, None, true) => client.host_room(&lobby),
        (Some(code), None, None, false) => client.join_room(&lobby, code),
        (None, Some(mode), Some(players), false) => client.quick_match(&lobby, mode, players),
        _ => {
            Err(invalid("give at most one of `code`, `host`, and `quick_match` with its `players`"))
        }
    }
}

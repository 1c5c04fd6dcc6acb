//! Asks a lobby for a ticket, over HTTP.

use std::net::{SocketAddr, ToSocketAddrs};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};
use tickseal_netcode::relay::{Credentials, RoomPlan};
use tickseal_netcode::session::{ClientError, dismissed};
use tickseal_netcode::wire::{Cause, Hello, PROTOCOL, ServerCause, check_name, quoted};
use tickseal_world::Game;
use tickseal_world::engine::{GameRules, decode};

use crate::{Fingerprint, https};

/// Marks a lobby's answers, so that the refusal of an admin port or a proxy is not taken for one.
pub const LOBBY_HEADER: &str = "tickseal-lobby";
const TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: u64 = 64 << 10;

/// What a player asks of a lobby.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum LobbyRequest {
    /// Without a plan, the room runs on a server.
    Open(Option<RoomPlan>),
    Join {
        code: String,
    },
    /// Joins only if the room is a mesh, and of that size if one is given.
    JoinMesh {
        code: String,
        peers: Option<u8>,
    },
    /// Without a size, the room has as many seats as the server gives any.
    QuickMatch {
        mode: String,
        players: Option<u8>,
    },
}

pub(super) struct Ticket {
    pub code: String,
    pub room: String,
    pub player: String,
    /// The server's or the relay's.
    pub address: SocketAddr,
    pub access: Access,
}

pub(super) enum Access {
    Server { fingerprint: Fingerprint, token: String },
    Relay(Credentials),
}

#[derive(Deserialize)]
struct Answer {
    code: String,
    room: String,
    player: String,
    addr: String,
    token: String,
    /// A room on players' machines has none.
    fingerprint: Option<String>,
}

/// One request, ready to be sent from another thread.
pub(super) struct Application {
    lobby: String,
    route: String,
    body: Value,
    account_token: Option<String>,
}

impl Application {
    pub fn new(
        lobby: &str,
        account_token: Option<String>,
        request: &LobbyRequest,
        (game, hello, key): (&Game, &Hello, Fingerprint),
    ) -> Result<Self, ClientError> {
        let lobby = lobby.trim().trim_end_matches('/');
        if !https::is_url(lobby) {
            let problem =
                format!("a lobby's URL starts with http:// or https://, unlike {lobby:?}");
            return Err(ClientError::Invalid(problem));
        }
        // The secret itself would let the lobby's operator take a seat on any open server.
        let resume = ring::digest::digest(&ring::digest::SHA256, &hello.secret.0);
        let mut body = json!({
            "player": hello.player,
            "seats": hello.local_players,
            "data": hello.join_data.as_ref().map(|data| game.join_data().value_of(data)),
            "resume": hex::encode(resume),
            "build": {"protocol": PROTOCOL, "identity": game.identity()},
            "key": key.to_string(),
        });
        let route = match request {
            LobbyRequest::Open(plan) => {
                (body["kind"], body["players"]) = match *plan {
                    None => (json!("server"), Value::Null),
                    Some(RoomPlan::Hosted { seats }) => (json!("host"), json!(seats)),
                    Some(RoomPlan::Mesh { peers }) => (json!("mesh"), json!(peers)),
                };
                "rooms".into()
            }
            LobbyRequest::Join { code } => join_route(code)?,
            LobbyRequest::JoinMesh { code, peers } => {
                (body["kind"], body["players"]) = (json!("mesh"), json!(peers));
                join_route(code)?
            }
            LobbyRequest::QuickMatch { mode, players } => {
                (body["mode"], body["players"]) = (json!(mode), json!(players));
                "quick-match".into()
            }
        };
        Ok(Application { lobby: lobby.into(), route, body, account_token })
    }

    /// It waits for the answer.
    pub fn send(self) -> Result<Ticket, ClientError> {
        let Application { lobby, route, body, account_token } = self;
        let is_https = lobby.to_ascii_lowercase().starts_with("https");
        let roots = match is_https {
            true => https::trusted_roots(drop),
            false => Vec::new().into(),
        };
        let mut request = https::agent(roots, None, TIMEOUT).post(format!("{lobby}/v1/{route}"));
        if let Some(token) = account_token {
            request = request.header("Authorization", format!("Bearer {}", token.trim()));
        }
        let unreachable = |error: ureq::Error| {
            let is_garbled = matches!(&error, ureq::Error::Io(cause) if cause.kind() == std::io::ErrorKind::InvalidData);
            let advice = if is_https && is_garbled {
                "; check its certificate, or use http:// if it has none"
            } else {
                ""
            };
            ClientError::Unreachable(format!(
                "the lobby at {lobby} does not answer: {error}{advice}"
            ))
        };
        let mut response =
            request.content_type("application/json").send(body.to_string()).map_err(unreachable)?;
        let bytes = response.body_mut().with_config().limit(MAX_ANSWER_BYTES).read_to_vec();
        let answer: Value =
            serde_json::from_slice(&bytes.map_err(unreachable)?).unwrap_or_default();
        let status = response.status();
        let is_a_lobby = response.headers().contains_key(LOBBY_HEADER);
        if let Some(problem) = answer["error"].as_str().filter(|_| is_a_lobby) {
            return Err(dismissed(cause_of(status.as_u16()).because(problem)));
        }
        let not_a_lobby =
            || ClientError::BadServer(format!("{lobby} is not a lobby: it answered {status}"));
        let answer: Answer = serde_json::from_value(answer).map_err(|_| not_a_lobby())?;
        let access = answer.access().ok_or_else(not_a_lobby)?;
        let Answer { code, room, player, addr, .. } = answer;
        Ok(Ticket { code: quoted(&code), room, player, address: resolve(&addr)?, access })
    }
}

impl Answer {
    fn access(&self) -> Option<Access> {
        check_name("room", &self.room).and(check_name("player", &self.player)).ok()?;
        Some(match &self.fingerprint {
            Some(text) => {
                Access::Server { fingerprint: text.parse().ok()?, token: self.token.clone() }
            }
            None => Access::Relay(decode(&hex::decode(&self.token).ok()?).ok()?),
        })
    }
}

fn join_route(typed: &str) -> Result<String, ClientError> {
    // People paste the browser's whole link as often as the code.
    let code = typed.rsplit('#').next().unwrap_or_default().trim();
    match code.len() {
        1..=64 => Ok(format!("rooms/{}/join", utf8_percent_encode(code, NON_ALPHANUMERIC))),
        _ => Err(ClientError::Invalid("a room's code has seven signs".into())),
    }
}

fn cause_of(status: u16) -> Cause {
    match status {
        401 => Cause::Unauthorized,
        404 => Cause::RoomEnded,
        409 => Cause::RoomFull,
        410 => Cause::MatchOver,
        412 => Cause::Mismatch,
        429 | 503 => Cause::Busy,
        _ => Cause::BadRequest,
    }
}

/// IPv4 goes first, since that is where a server listens by default.
fn resolve(address: &str) -> Result<SocketAddr, ClientError> {
    let found = address.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| {
        ClientError::Unreachable(format!("the lobby names {address:?}, which has no address"))
    })
}

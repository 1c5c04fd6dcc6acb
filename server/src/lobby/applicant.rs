//! Reads and checks who asks the lobby for a ticket.

use std::net::SocketAddr;

use axum::http::{HeaderMap, StatusCode, header};
use serde::Deserialize;
use tickseal::{Fingerprint, Value};
use tickseal_netcode::wire::{MAX_LOCAL_PLAYERS, PROTOCOL, check_name};
use tickseal_world::engine::Identity;

use super::Lobby;
use crate::http::{Body, Refusal};
use crate::limits::Subscriber;
use crate::{lock, token};

/// The body of each route that gives a ticket.
#[derive(Deserialize)]
pub(super) struct Request {
    /// An account names its player itself.
    player: Option<String>,
    seats: Option<u8>,
    data: Option<Value>,
    resume: Option<String>,
    build: Option<Build>,
    key: Option<String>,
    #[serde(default)]
    kind: Kind,
    players: Option<u8>,
    #[serde(default)]
    mode: String,
}

/// Who runs a room.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Server,
    Host,
    Mesh,
}

/// The identity's layout may change with the protocol, so it is read second.
#[derive(Deserialize)]
struct Build {
    protocol: u16,
    identity: serde_json::Value,
}

pub(super) struct Applicant {
    pub from: Subscriber,
    pub player: String,
    /// Whether an account vouches for that name, which is then never changed.
    pub has_account: bool,
    /// What only this player can give, and so gets its seat back.
    pub identity: Option<String>,
    pub seats: u8,
    pub data: Option<Value>,
    /// A native client gives both.
    pub game: Option<Identity>,
    pub key: Option<Fingerprint>,
    pub kind: Kind,
    pub players: Option<u8>,
    pub mode: String,
}

pub(super) fn unusable(problem: impl Into<String>) -> Refusal {
    Refusal(StatusCode::UNPROCESSABLE_ENTITY, problem.into())
}

pub(super) fn mismatch(problem: String) -> Refusal {
    Refusal(StatusCode::PRECONDITION_FAILED, problem)
}

impl Build {
    fn identity(self) -> Result<Identity, Refusal> {
        if self.protocol != PROTOCOL {
            return Err(mismatch(format!(
                "the protocol version differs: the client has {}, the lobby has {PROTOCOL}",
                self.protocol
            )));
        }
        serde_json::from_value(self.identity).map_err(|_| unusable("`build` is malformed"))
    }
}

impl Lobby {
    pub(super) fn read_applicant(
        &self,
        peer: SocketAddr,
        headers: &HeaderMap,
        body: Body<Request>,
    ) -> Result<Applicant, Refusal> {
        let from = self.proxies.client_of(peer.ip(), headers).into();
        if !lock(&self.requests).allows_one(from) {
            self.server.metrics.refused("lobby_rate", 1);
            let problem = "too many requests; ask again in a moment".into();
            return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, problem));
        }
        let account = self.account(headers)?;
        let Request { player, seats, data, resume, build, key, kind, players, mode } = body?.0;
        let player = player.or(account.as_ref().map(|_| String::new()));
        let player =
            player.ok_or_else(|| unusable("the request needs `player`, the player's name"))?;
        let mut applicant = Applicant {
            from,
            player: player.trim().into(),
            has_account: account.is_some(),
            identity: resume,
            seats: seats.unwrap_or(1),
            data,
            game: build.map(Build::identity).transpose()?,
            key: key
                .map(|key| key.parse())
                .transpose()
                .map_err(|problem: String| unusable(problem))?,
            kind,
            players,
            mode,
        };
        if let Some(token::Account { player, data }) = account {
            applicant.identity = Some(player.clone());
            applicant.player = player;
            applicant.data = data;
        }
        check_name("player", &applicant.player).map_err(unusable)?;
        if applicant.seats > MAX_LOCAL_PLAYERS {
            return Err(unusable(format!("a client has at most {MAX_LOCAL_PLAYERS} `seats`")));
        }
        if applicant.identity.as_ref().is_some_and(|text| text.is_empty() || text.len() > 64) {
            return Err(unusable("`resume` takes 1 to 64 bytes"));
        }
        Ok(applicant)
    }

    fn account(&self, headers: &HeaderMap) -> Result<Option<token::Account>, Refusal> {
        if self.account_secrets.is_empty() {
            return Ok(None);
        }
        let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let given = given.and_then(|value| value.split_once(' '));
        let account = match given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, text)) => {
                token::verify_account(text.trim(), &self.account_secrets, &self.server)
            }
            None => Err("this lobby needs an account's token, and none was given".into()),
        };
        account.map(Some).map_err(|problem| {
            self.server.metrics.refused("unauthorized", 1);
            Refusal(StatusCode::UNAUTHORIZED, problem)
        })
    }
}

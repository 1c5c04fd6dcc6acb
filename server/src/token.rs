//! Tokens: HS256 JWTs that let one player into one room.

use std::time::Duration;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::Deserialize;
use serde_json::json;
use tickseal::{Cause, State, Value};
use tickseal_netcode::room::Ticket;
use tickseal_netcode::wire::{Dismissal, Hello, ServerCause};
use tickseal_world::engine::GameRules;

use crate::state::ServerState;
use crate::unix_seconds;

/// How far a backend's clock may be ahead of the server's.
const CLOCK_SKEW_SECONDS: f64 = 60.0;

/// The claims as they are read. `null` is the same as leaving an optional one out.
#[derive(Deserialize)]
struct Claims {
    sub: Name,
    /// An account's token has none.
    room: Option<Name>,
    exp: f64,
    nbf: Option<f64>,
    /// A text, or a list of texts.
    #[serde(default)]
    aud: serde_json::Value,
    match_id: Option<String>,
    spectator: Option<bool>,
    seats: Option<u8>,
    data: Option<Value>,
}

/// An id from a database is often a number.
#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "`sub` and `room` must each be a text, or a whole number of up to 64 bits"
)]
enum Name {
    Text(String),
    Unsigned(u64),
    Signed(i64),
}

impl From<Name> for String {
    fn from(name: Name) -> String {
        match name {
            Name::Text(text) => text,
            Name::Unsigned(number) => number.to_string(),
            Name::Signed(number) => number.to_string(),
        }
    }
}

/// Mints a token, for a backend that is written in Rust. Any JWT library can mint the same.
#[derive(Clone, Debug)]
#[must_use]
pub struct Token {
    room: String,
    player: String,
    seats: u8,
    match_id: Option<String>,
    audience: Option<String>,
    ttl: Duration,
    data: Option<Value>,
}

impl Token {
    /// A token for one seat, good for an hour.
    pub fn new(room: &str, player: &str) -> Self {
        Token {
            room: room.into(),
            player: player.into(),
            seats: 1,
            match_id: None,
            audience: None,
            ttl: Duration::from_secs(3600),
            data: None,
        }
    }

    /// How many seats the player's client may take. With 0 it may only watch.
    pub fn seats(self, seats: u8) -> Self {
        Token { seats, ..self }
    }

    /// Makes it good for one match alone, and not for a later one in a room of the same name.
    pub fn match_id(self, match_id: &str) -> Self {
        Token { match_id: Some(match_id.into()), ..self }
    }

    /// Its audience, for a server that has the setting `token_audience`.
    pub fn audience(self, audience: &str) -> Self {
        Token { audience: Some(audience.into()), ..self }
    }

    /// How long it is good for. A player who has joined may reconnect after that.
    pub fn ttl(self, ttl: Duration) -> Self {
        Token { ttl, ..self }
    }

    /// The player's join data, such as a team or a loadout, which the server then vouches for.
    pub fn join_data(self, data: &impl State) -> Self {
        Token { data: Some(data.describe()), ..self }
    }

    /// The token, signed with the server's secret.
    pub fn sign(self, secret: &[u8]) -> String {
        let expiry = unix_seconds().saturating_add(self.ttl.as_secs());
        let optional = [
            ("aud", json!(self.audience)),
            ("match_id", json!(self.match_id)),
            ("spectator", json!((self.seats == 0).then_some(true))),
            ("seats", json!((self.seats > 1).then_some(self.seats))),
            ("data", json!(self.data)),
        ];
        let mut claims = json!({"sub": self.player, "room": self.room, "exp": expiry});
        for (name, value) in optional.into_iter().filter(|(_, value)| !value.is_null()) {
            claims[name] = value;
        }
        jsonwebtoken::encode(
            &Header::new(Algorithm::HS256),
            &claims,
            &EncodingKey::from_secret(secret),
        )
        .expect("plain claims and an HMAC key always encode")
    }
}

/// The claims of a token that one of `secrets` has signed.
fn signed_claims(token: &str, secrets: &[Vec<u8>]) -> Result<Claims, String> {
    // Only the signature is left to the library, which is stricter about the claims' types than backends are.
    let mut validation = Validation::new(Algorithm::HS256);
    validation.required_spec_claims.clear();
    validation.validate_exp = false;
    validation.validate_aud = false;
    for secret in secrets {
        match jsonwebtoken::decode(token, &DecodingKey::from_secret(secret), &validation) {
            Ok(token) => return Ok(token.claims),
            Err(_) if token.ends_with('.') => return Err("the token is unsigned".into()),
            Err(error) => match error.kind() {
                ErrorKind::InvalidSignature => {}
                ErrorKind::InvalidAlgorithm => {
                    return Err("the token must be signed with HS256".into());
                }
                _ => return Err(format!("the token is malformed: {error}")),
            },
        }
    }
    Err("the token's signature is wrong".into())
}

/// The claims of a token that is signed, is for this server, and is valid by now. It may have expired.
fn claims_for(server: &ServerState, token: &str, secrets: &[Vec<u8>]) -> Result<Claims, String> {
    let claims = signed_claims(token, secrets)?;
    let now = unix_seconds() as f64;
    if claims.nbf.is_some_and(|not_before| not_before > now + CLOCK_SKEW_SECONDS) {
        return Err("the token is not valid yet".into());
    }
    if let Some(audience) = &server.config.token_audience {
        let named = claims.aud.as_array().map_or(std::slice::from_ref(&claims.aud), Vec::as_slice);
        if !named.iter().any(|name| name == audience) {
            return Err(format!(
                "the token is for another audience: its `aud` must name {audience:?}"
            ));
        }
    }
    Ok(claims)
}

/// A player, as a studio's own accounts vouch for it at the lobby.
pub(crate) struct Account {
    pub player: String,
    pub data: Option<Value>,
}

pub(crate) fn verify_account(
    token: &str,
    secrets: &[Vec<u8>],
    server: &ServerState,
) -> Result<Account, String> {
    let claims = claims_for(server, token, secrets)?;
    if claims.exp <= unix_seconds() as f64 {
        return Err("the token has expired".into());
    }
    Ok(Account { player: claims.sub.into(), data: claims.data })
}

/// Checks the greeting's token, and puts the token's player and join data in it. The ticket says
/// whether the token has expired. `running` is the id of the match that is in the room now.
pub(crate) fn verify(
    hello: &mut Hello,
    server: &ServerState,
    running: Option<String>,
) -> Result<Ticket, Dismissal> {
    let refuse = |detail: String| Cause::Unauthorized.because(detail);
    let token = hello
        .token
        .as_deref()
        .ok_or_else(|| refuse("this server needs a token, and none was given".into()))?;
    let claims = claims_for(server, token, &server.token_secrets).map_err(refuse)?;
    let room =
        claims.room.ok_or_else(|| refuse("the token is malformed: missing field `room`".into()));
    let room = String::from(room?);
    if room != hello.room {
        return Err(refuse(format!("the token is for another room, {room:?}")));
    }
    if claims.match_id.is_some() && claims.match_id != running {
        return Err(Cause::RoomEnded.because("the match that this token is for has ended"));
    }
    match (claims.spectator.unwrap_or(false), claims.seats.unwrap_or(1)) {
        (true, _) if hello.local_players > 0 => {
            return Err(refuse("the token is a spectator's, and gives no seat".into()));
        }
        (_, seats) if hello.local_players > seats => {
            return Err(refuse(format!("the token is for {seats} seat(s) only")));
        }
        _ => hello.player = claims.sub.into(),
    }
    let data = server.game.join_data().bytes_from(&claims.data.unwrap_or_default());
    hello.join_data = Some(
        data.map_err(|problem| refuse(format!("the token does not fit the game: {problem}")))?,
    );
    hello.check_limits().map_err(refuse)?;
    Ok(if claims.exp <= unix_seconds() as f64 { Ticket::Expired } else { Ticket::Vouched })
}

//! Tokens: HS256 JWTs that let one player into one room.

use std::time::Duration;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use tickseal::{Cause, Game, State, Value};
use tickseal_netcode::room::Ticket;
use tickseal_netcode::wire::{Dismissal, Hello, ServerCause};
use tickseal_world::engine::GameRules;

use crate::unix_seconds;

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: String,
    room: String,
    exp: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    match_id: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spectator: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    data: Option<Value>,
}

/// Mints a token, for a backend that is written in Rust. Any JWT library can mint the same.
#[derive(Clone, Debug)]
#[must_use]
pub struct Token {
    room: String,
    player: String,
    seats: u8,
    match_id: Option<String>,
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
        let claims = Claims {
            sub: self.player,
            room: self.room,
            match_id: self.match_id,
            exp: unix_seconds().saturating_add(self.ttl.as_secs()),
            spectator: self.seats == 0,
            seats: (self.seats > 1).then_some(self.seats),
            data: self.data,
        };
        jsonwebtoken::encode(
            &Header::new(Algorithm::HS256),
            &claims,
            &EncodingKey::from_secret(secret),
        )
        .expect("plain claims and an HMAC key always encode")
    }
}

/// Checks the greeting's token, and puts the token's player and join data in it. The ticket says
/// whether the token has expired. `running` is the id of the match that is in the room now.
pub(crate) fn verify(
    hello: &mut Hello,
    secret: &[u8],
    game: &Game,
    running: Option<String>,
) -> Result<Ticket, Dismissal> {
    let refuse = |detail: String| Cause::Unauthorized.because(detail);
    let token = hello
        .token
        .as_deref()
        .ok_or_else(|| refuse("this server needs a token, and none was given".into()))?;
    let mut validation = Validation::new(Algorithm::HS256);
    (validation.validate_exp, validation.validate_aud, validation.validate_nbf) =
        (false, false, true);
    let claims =
        jsonwebtoken::decode::<Claims>(token, &DecodingKey::from_secret(secret), &validation);
    let claims = claims.map(|token| token.claims).map_err(|error| {
        refuse(match error.kind() {
            _ if token.ends_with('.') => "the token is unsigned".into(),
            ErrorKind::InvalidSignature => "the token's signature is wrong".into(),
            ErrorKind::InvalidAlgorithm => "the token must be signed with HS256".into(),
            ErrorKind::ImmatureSignature => "the token is not valid yet".into(),
            _ => format!("the token is malformed: {error}"),
        })
    })?;
    if claims.room != hello.room {
        return Err(refuse(format!("the token is for another room, {:?}", claims.room)));
    }
    if claims.match_id.is_some() && claims.match_id != running {
        return Err(Cause::RoomEnded.because("the match that this token is for has ended"));
    }
    match (claims.spectator, claims.seats.unwrap_or(1)) {
        (true, _) if hello.local_players > 0 => {
            return Err(refuse("the token is a spectator's, and gives no seat".into()));
        }
        (_, seats) if hello.local_players > seats => {
            return Err(refuse(format!("the token is for {seats} seat(s) only")));
        }
        _ => hello.player = claims.sub,
    }
    let data = game.join_data().bytes_from(&claims.data.unwrap_or_default());
    hello.join_data = Some(
        data.map_err(|problem| refuse(format!("the token does not fit the game: {problem}")))?,
    );
    hello.check_limits().map_err(refuse)?;
    Ok(if claims.exp <= unix_seconds() { Ticket::Expired } else { Ticket::Vouched })
}

//! The routes that open a room for a player, or let one into it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use serde::Deserialize;
use serde_json::{Value, json};
use tickseal_netcode::wire::check_name;

use super::Lobby;
use super::code::Code;
use crate::http::{Body, Refusal};
use crate::rooms::{self, Opener, RoomHandle};
use crate::{Token, lock};

#[derive(Deserialize)]
pub(super) struct Applicant {
    player: String,
}

pub(super) async fn open(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body<Applicant>,
) -> Result<Json<Value>, Refusal> {
    let player = lobby.admit(from, body)?;
    let server = &lobby.server;
    let code = std::iter::repeat_with(Code::random)
        .find(|code| server.rooms.get(&code.room()).is_none())
        .expect("the codes never run out");
    let room = rooms::open(server, &code.room(), Opener::Lobby(from.ip().into()))
        .map_err(|refusal| Refusal(StatusCode::SERVICE_UNAVAILABLE, refusal.detail))?;
    lobby.ticket(code, &room, &player, &headers)
}

pub(super) async fn join(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    Path(typed): Path<String>,
    headers: HeaderMap,
    body: Body<Applicant>,
) -> Result<Json<Value>, Refusal> {
    let player = lobby.admit(from, body)?;
    let found =
        Code::parse(&typed).and_then(|code| Some((code, lobby.server.rooms.get(&code.room())?)));
    if lobby.server.is_restarting() || found.as_ref().is_some_and(|(_, room)| room.is_recovering())
    {
        let problem = "the server is restarting; ask again".into();
        return Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, problem));
    }
    let Some((code, room)) = found else {
        let problem = "no room has this code; it may be mistyped, or its match may have ended";
        return Err(Refusal(StatusCode::NOT_FOUND, problem.into()));
    };
    if room.status().over {
        return Err(Refusal(StatusCode::CONFLICT, "the match in this room is over".into()));
    }
    lobby.ticket(code, &room, &player, &headers)
}

/// For a browser that dials again. An answer also tells it that the server is back.
pub(super) async fn certificates(
    State(lobby): State<Arc<Lobby>>,
    headers: HeaderMap,
) -> Json<Value> {
    let address = lobby.address_for(&headers);
    Json(json!({"certificate_hashes": lobby.server.certificate_hashes(Some(address.host()))}))
}

impl Lobby {
    /// Gives the player's name.
    fn admit(&self, from: SocketAddr, body: Body<Applicant>) -> Result<String, Refusal> {
        if !lock(&self.requests).allows_one(from.ip().into()) {
            self.server.metrics.refused("lobby_rate", 1);
            let problem = "too many requests; ask again in a moment".into();
            return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, problem));
        }
        let player = body?.player.trim().to_owned();
        check_name("player", &player)
            .map_err(|problem| Refusal(StatusCode::UNPROCESSABLE_ENTITY, problem))?;
        Ok(player)
    }

    fn ticket(
        &self,
        code: Code,
        room: &RoomHandle,
        wanted_name: &str,
        headers: &HeaderMap,
    ) -> Result<Json<Value>, Refusal> {
        let (server, config) = (&self.server, &self.server.config);
        let lifetime = Duration::from_secs(config.unjoined_room_seconds.max(2).into());
        let (seats, now) = (server.seats_of_a_room(), server.now());
        let player = lock(&room.reservations).reserve(wanted_name, seats, now, now + lifetime);
        let player = player.ok_or_else(|| {
            Refusal(
                StatusCode::CONFLICT,
                format!("the room is full: all of its {seats} seats are taken"),
            )
        })?;
        // With the match's id, the token cannot open another room of this name.
        let token = Token::new(&room.name, &player).ttl(lifetime).match_id(&room.info.id_text());
        let token =
            config.token_audience.iter().fold(token, |token, audience| token.audience(audience));
        // An open server reads no token.
        let secret = server.token_secrets.first().map_or(&[][..], Vec::as_slice);
        let address = self.address_for(headers);
        Ok(Json(json!({
            "code": code.to_string(),
            "room": room.name,
            "player": player,
            "addr": address.as_str(),
            "fingerprint": self.fingerprint.to_string(),
            "token": token.sign(secret),
            "certificate_hashes": server.certificate_hashes(Some(address.host())),
        })))
    }

    /// A server behind a NAT or in a container does not know its own address, but the player has
    /// just used it. A false `Host` misleads only whoever sent it.
    fn address_for(&self, headers: &HeaderMap) -> Authority {
        let own = self.udp_address;
        let asked =
            headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let address = match (&self.server.config.public_address, asked) {
            (Some(public), _) => public.clone(),
            // A browser takes `localhost` to mean `::1` first, and does not try again over IPv4.
            (None, _) if own.ip().is_loopback() => own.to_string(),
            (None, Some(asked)) if asked.host() == "localhost" && own.is_ipv4() => {
                match own.ip().is_unspecified() {
                    true => format!("127.0.0.1:{}", own.port()),
                    false => own.to_string(),
                }
            }
            (None, Some(asked)) => format!("{}:{}", asked.host(), own.port()),
            (None, None) => own.to_string(),
        };
        address.parse().unwrap_or(Authority::from_static("unknown:0"))
    }
}

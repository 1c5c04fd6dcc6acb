//! The routes that open a room for a player, or let one into it.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::{HeaderMap, StatusCode};
use serde_json::{Value, json};
use tickseal_netcode::wire::MAX_NAME_BYTES;

use super::Lobby;
use super::applicant::{Applicant, Kind, Request, unusable};
use super::code::Code;
use super::directory::{Listing, Queue, ServerRoom, unavailable};
use super::player_rooms::check_kind;
use super::server_rooms::Promise;
use crate::http::{Body, Refusal};
use crate::lock;

type Ticket = Result<Json<Value>, Refusal>;

pub(super) fn unknown_code() -> Refusal {
    let problem = "no room has this code; it may be mistyped, or its match may have ended";
    Refusal(StatusCode::NOT_FOUND, problem.into())
}

pub(super) async fn open(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body<Request>,
) -> Ticket {
    let applicant = lobby.read_applicant(peer, &headers, body)?;
    if applicant.kind != Kind::Server {
        return lobby.open_on_players(&applicant, &headers).map(Json);
    }
    lobby.check_game(&applicant)?;
    let room = ServerRoom::new(&lobby.server, lobby.seats_for(&applicant)?);
    let promise = {
        let mut directory = lock(&lobby.directory);
        let code = directory.add(&lobby.server, applicant.from, Listing::Server(room))?;
        lobby.reserve(&mut directory, code, &applicant)?
    };
    lobby.server_ticket(promise, &applicant, &headers).await.map(Json)
}

pub(super) async fn join(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(typed): Path<String>,
    headers: HeaderMap,
    body: Body<Request>,
) -> Ticket {
    let applicant = lobby.read_applicant(peer, &headers, body)?;
    let code = lobby.find(&typed, &applicant)?;
    let game = match lock(&lobby.directory).get(code) {
        Some(Listing::Players(game)) => Some(game.clone()),
        _ => None,
    };
    if let Some(game) = game {
        return lobby.join_on_players(code, &game, &applicant, &headers).map(Json);
    }
    lobby.check_game(&applicant)?;
    check_kind(&applicant, None)?;
    lobby.check_running(code).await?;
    let promise = lobby.reserve(&mut lock(&lobby.directory), code, &applicant)?;
    lobby.server_ticket(promise, &applicant, &headers).await.map(Json)
}

pub(super) async fn quick_match(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body<Request>,
) -> Ticket {
    let applicant = lobby.read_applicant(peer, &headers, body)?;
    if applicant.mode.len() > MAX_NAME_BYTES {
        return Err(unusable(format!("a `mode` takes at most {MAX_NAME_BYTES} bytes")));
    } else if applicant.kind != Kind::Server || applicant.seats == 0 {
        return Err(unusable("a quick match runs on a server, and is for players who take a seat"));
    }
    lobby.check_game(&applicant)?;
    let queue = (applicant.mode.clone(), lobby.seats_for(&applicant)?);
    let oldest = lock(&lobby.directory).filling(&lobby.server, &queue).first().copied();
    if let Some(code) = oldest {
        // One that has ended is forgotten by this, and the player gets another.
        lobby.check_running(code).await.ok();
    }
    let promise = lobby.match_up(queue, &applicant)?;
    lobby.server_ticket(promise, &applicant, &headers).await.map(Json)
}

/// For a browser that dials again. An answer also tells it that the server is back.
pub(super) async fn certificates(
    State(lobby): State<Arc<Lobby>>,
    headers: HeaderMap,
) -> Json<Value> {
    let address = lobby.address_for(&headers, lobby.udp_address);
    let own = lobby.server.certificate_hashes(Some(address.host()));
    // The servers of a fleet have their own, which only a ticket has.
    Json(json!({"certificate_hashes": lobby.allocator.is_none().then_some(own)}))
}

impl Lobby {
    /// An address that has guessed too often is not told whether its code was right.
    fn find(&self, typed: &str, applicant: &Applicant) -> Result<Code, Refusal> {
        let (server, mut guesses) = (&self.server, lock(&self.guesses));
        if guesses.has_none_left(applicant.from) {
            server.metrics.refused("lobby_guess", 1);
            let problem = "too many wrong codes have come from this address; wait a few seconds";
            return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, problem.into()));
        }
        let code = Code::parse(typed);
        let running = code.and_then(|code| server.rooms.get(&code.room()));
        if server.is_restarting() || running.as_ref().is_some_and(|room| room.is_recovering()) {
            return Err(unavailable("the server is restarting; ask again"));
        }
        let mut directory = lock(&self.directory);
        if let Some(code) = code.filter(|_| running.is_some()) {
            directory.adopt(server, code);
        }
        code.filter(|&code| directory.get(code).is_some()).ok_or_else(|| {
            guesses.count(applicant.from);
            unknown_code()
        })
    }

    /// One lock covers the search and the opening, so those who ask at once share a room.
    fn match_up(&self, queue: Queue, applicant: &Applicant) -> Result<Promise, Refusal> {
        let mut directory = lock(&self.directory);
        let mut filling = directory.filling(&self.server, &queue).into_iter();
        if let Some(promise) =
            filling.find_map(|code| self.reserve(&mut directory, code, applicant).ok())
        {
            return Ok(promise);
        }
        let room = ServerRoom { is_quick_match: true, ..ServerRoom::new(&self.server, queue.1) };
        let code = directory.add(&self.server, applicant.from, Listing::Server(room))?;
        directory.enqueue(queue, code);
        self.reserve(&mut directory, code, applicant)
    }
}

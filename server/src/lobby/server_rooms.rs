//! Tickets for rooms on a server: this one, or one of a fleet.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode};
use serde_json::{Value, json};
use tickseal_netcode::relay::RoomFull;
use tickseal_world::engine::{GameRevisions, GameRules};
use tokio::sync::OnceCell;

use super::Lobby;
use super::allocator::Allocation;
use super::applicant::{Applicant, mismatch, unusable};
use super::code::Code;
use super::directory::{Directory, unavailable};
use super::player_rooms::refusal_of;
use super::tickets::unknown_code;
use crate::http::Refusal;
use crate::{Token, lock};

/// How often the lobby asks whether a room on another machine still runs, when no player does.
const CHECK_EVERY: Duration = Duration::from_secs(300);
const CHECKS_PER_SWEEP: usize = 20;

/// A place that is being held for an applicant.
pub(super) struct Promise {
    code: Code,
    player: String,
    allocation: Option<Arc<OnceCell<Allocation>>>,
}

impl Lobby {
    fn ticket_lifetime(&self) -> Duration {
        Duration::from_secs(self.server.config.unjoined_room_seconds.max(2).into())
    }

    /// Refuses one that the server would refuse, before it holds a seat.
    pub(super) fn check_game(&self, applicant: &Applicant) -> Result<(), Refusal> {
        let game = &self.server.game;
        if let Some(theirs) = &applicant.game {
            let advice = match theirs.game == game.name() {
                true => "",
                false => {
                    "; give the server and the client the same game folder, or let a player host the room"
                }
            };
            game.adopt(theirs, "the client", "the server")
                .map_err(|problem| mismatch(problem + advice))?;
        }
        let data = applicant.data.as_ref().map(|data| game.join_data().bytes_from(data));
        data.transpose().map(drop).map_err(unusable)
    }

    /// The size of the room that it asks for.
    pub(super) fn seats_for(&self, applicant: &Applicant) -> Result<usize, Refusal> {
        let (least, most) = (usize::from(applicant.seats.max(1)), self.server.seats_of_a_room());
        let wanted = applicant.players.map_or(most, usize::from);
        match (least..=most).contains(&wanted) {
            true => Ok(wanted),
            false if least > most => Err(unusable(format!("a room here has {most} seat(s)"))),
            false => {
                Err(unusable(format!("a room here is for {least} to {most} players, not {wanted}")))
            }
        }
    }

    pub(super) fn reserve(
        &self,
        directory: &mut Directory,
        code: Code,
        applicant: &Applicant,
    ) -> Result<Promise, Refusal> {
        let (server, now) = (&self.server, self.server.now());
        if server.rooms.get(&code.room()).is_some_and(|running| running.status().over) {
            return Err(refusal_of(RoomFull::Over));
        }
        let room = directory.server_room(code).ok_or_else(unknown_code)?;
        let (occupancy, all) = (room.occupancy(server, code), room.seats);
        let expires_at = now + self.ticket_lifetime();
        let player = room.reservations.reserve(applicant, (&occupancy, all), now, expires_at);
        let player = player.map_err(|free| refusal_of(RoomFull::Seats { free, all: all as u8 }))?;
        Ok(Promise { code, player, allocation: room.allocation.clone() })
    }

    pub(super) async fn server_ticket(
        &self,
        Promise { code, player, allocation }: Promise,
        applicant: &Applicant,
        headers: &HeaderMap,
    ) -> Result<Value, Refusal> {
        let (server, room) = (&self.server, code.room());
        let place = match allocation {
            Some(allocation) => self.allocated(code, &allocation).await?,
            None => {
                let address = self.address_for(headers, self.udp_address);
                let certificate_hashes = server.certificate_hashes(Some(address.host()));
                let fingerprint = self.fingerprint;
                Allocation { address: address.to_string(), fingerprint, certificate_hashes }
            }
        };
        let mut token =
            Token::new(&room, &player).ttl(self.ticket_lifetime()).seats(applicant.seats);
        // With the match's id, the token cannot open another room of this name.
        if let Some(running) = server.rooms.get(&room) {
            token = token.match_id(&running.info.id_text());
        }
        if let Some(audience) = &server.config.token_audience {
            token = token.audience(audience);
        }
        if let Some(data) = &applicant.data {
            token = token.join_data(data);
        }
        // An open server reads no token.
        let secret = server.token_secrets.first().map_or(&[][..], Vec::as_slice);
        Ok(json!({
            "code": code.to_string(),
            "room": room,
            "player": player,
            "addr": place.address,
            "fingerprint": place.fingerprint.to_string(),
            "token": token.sign(secret),
            "certificate_hashes": place.certificate_hashes,
        }))
    }

    async fn allocated(
        &self,
        code: Code,
        allocation: &OnceCell<Allocation>,
    ) -> Result<Allocation, Refusal> {
        let allocate = || async {
            // One who waited for a try that failed would only fail as slowly.
            let allocator = self.allocator.as_ref();
            let allocator = allocator.filter(|_| lock(&self.directory).get(code).is_some());
            let found = allocator.ok_or("the fleet has not opened the room; ask again")?;
            match found.allocate(code.room()).await {
                Ok(Some(allocation)) => Ok(allocation),
                failure => {
                    lock(&self.directory).remove(code);
                    Err(failure.map_or(NO_ALLOCATOR, |_| "every server is full; ask again soon"))
                }
            }
        };
        allocation.get_or_try_init(allocate).await.cloned().map_err(unavailable)
    }

    /// Asks the allocator whether a room on another machine still runs, and forgets it if it does not.
    pub(super) async fn check_running(&self, code: Code) -> Result<(), Refusal> {
        let now = self.server.now();
        // While a ticket is good, its player's arrival would open the room again anyway.
        let is_in_doubt = lock(&self.directory).server_room(code).is_some_and(|room| {
            room.allocation.is_some() && !room.reservations.has_live_ticket(now)
        });
        let Some(allocator) = self.allocator.as_ref().filter(|_| is_in_doubt) else {
            return Ok(());
        };
        match allocator.find(code.room()).await {
            Ok(Some(_)) => Ok(()),
            Ok(None) => {
                lock(&self.directory).remove(code);
                Err(unknown_code())
            }
            Err(_) => Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, NO_ALLOCATOR.into())),
        }
    }

    /// Checks a few of the rooms on other machines, so that those which have ended are forgotten.
    pub(super) async fn check_some_rooms(&self) {
        let now = self.server.now();
        let mut due = Vec::new();
        for (code, room) in lock(&self.directory).server_rooms() {
            if due.len() < CHECKS_PER_SWEEP
                && room.allocation.is_some()
                && !room.reservations.has_live_ticket(now)
                && room.checked_at.is_none_or(|at| now >= at + CHECK_EVERY)
            {
                room.checked_at = Some(now);
                due.push(code);
            }
        }
        for code in due {
            self.check_running(code).await.ok();
        }
    }
}

/// The log has the cause, which may name the cluster's insides.
const NO_ALLOCATOR: &str = "the lobby cannot reach its fleet; ask again soon";

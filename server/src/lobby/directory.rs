//! The codes that the lobby has given out, and what each leads to.
//!
//! A room on a server starts only when its first player arrives. Until then it is an entry here, which
//! goes when its tickets expire.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use tickseal_world::engine::Identity;
use tokio::sync::OnceCell;

use super::allocator::Allocation;
use super::code::Code;
use super::reservations::{Occupancy, Reservations};
use crate::http::Refusal;
use crate::limits::Subscriber;
use crate::state::ServerState;
use crate::{lock, rooms};

const MAX_LISTINGS: usize = 32_768;

/// The mode and the size that strangers are matched by.
pub(super) type Queue = (String, usize);

pub(super) enum Listing {
    Server(ServerRoom),
    /// A room on players' machines, with its opener's game. The relay has its members.
    Players(Box<Identity>),
}

pub(super) struct ServerRoom {
    pub seats: usize,
    pub is_quick_match: bool,
    pub reservations: Reservations,
    /// Of a room on another machine. Those who ask at once wait for one allocation.
    pub allocation: Option<Arc<OnceCell<Allocation>>>,
    /// When the allocator was last asked whether that room still runs.
    pub checked_at: Option<Duration>,
}

impl ServerRoom {
    pub fn new(server: &ServerState, seats: usize) -> Self {
        ServerRoom {
            seats,
            is_quick_match: false,
            reservations: Reservations::default(),
            allocation: server.config.allocator.is_some().then(Arc::default),
            checked_at: None,
        }
    }

    pub fn occupancy(&self, server: &ServerState, code: Code) -> Occupancy {
        match &self.allocation {
            Some(_) if self.is_quick_match => Occupancy::Assumed,
            Some(_) => Occupancy::Unknown,
            None => {
                let running = server.rooms.get(&code.room());
                Occupancy::Known(
                    running.map(|room| lock(&room.attendance).clone()).unwrap_or_default(),
                )
            }
        }
    }

    /// A room that has once been full has begun its match, and is sent no more strangers.
    fn is_filling(&self, server: &ServerState, code: Code) -> bool {
        if self.allocation.is_some() {
            return self.reservations.promised_seats() < self.seats;
        }
        server
            .rooms
            .get(&code.room())
            .is_none_or(|room| !room.status().over && lock(&room.attendance).peak < self.seats)
    }

    pub fn is_gone(&self, server: &ServerState, code: Code, now: Duration) -> bool {
        let may_be_running = match &self.allocation {
            Some(allocation) => allocation.initialized(),
            None => server.rooms.get(&code.room()).is_some(),
        };
        !may_be_running && !self.reservations.has_live_ticket(now)
    }
}

#[derive(Default)]
pub(super) struct Directory {
    /// Each with the address that opened it.
    listings: BTreeMap<Code, (Listing, Option<Subscriber>)>,
    by_address: BTreeMap<Subscriber, usize>,
    /// The quick matches that are filling, oldest first.
    queues: BTreeMap<Queue, Vec<Code>>,
}

pub(super) fn unavailable(problem: impl Into<String>) -> Refusal {
    Refusal(StatusCode::SERVICE_UNAVAILABLE, problem.into())
}

impl Directory {
    pub fn count(&self) -> usize {
        self.listings.len()
    }

    pub fn get(&mut self, code: Code) -> Option<&mut Listing> {
        self.listings.get_mut(&code).map(|(listing, _)| listing)
    }

    pub fn server_room(&mut self, code: Code) -> Option<&mut ServerRoom> {
        match self.get(code)? {
            Listing::Server(room) => Some(room),
            Listing::Players(_) => None,
        }
    }

    pub fn server_rooms(&mut self) -> impl Iterator<Item = (Code, &mut ServerRoom)> {
        self.listings.iter_mut().filter_map(|(&code, (listing, _))| match listing {
            Listing::Server(room) => Some((code, room)),
            Listing::Players(_) => None,
        })
    }

    /// Gives the listing a new code.
    pub fn add(
        &mut self,
        server: &ServerState,
        from: Subscriber,
        listing: Listing,
    ) -> Result<Code, Refusal> {
        let most = server.config.rooms_per_address();
        if server.is_draining() {
            return Err(unavailable("the server is shutting down, and opens no more rooms"));
        } else if self.by_address.get(&from).copied().unwrap_or(0) >= most {
            return Err(unavailable(format!("this address is at its limit of {most} rooms")));
        } else if self.listings.len() >= MAX_LISTINGS {
            return Err(unavailable(format!("the lobby is at its limit of {MAX_LISTINGS} rooms")));
        } else if matches!(listing, Listing::Server(ServerRoom { allocation: None, .. })) {
            rooms::check_space(server).map_err(|refusal| unavailable(refusal.detail))?;
        }
        let is_free = |code: &Code| {
            !self.listings.contains_key(code) && server.rooms.get(&code.room()).is_none()
        };
        let code = std::iter::repeat_with(Code::random).find(is_free).expect("codes never run out");
        self.listings.insert(code, (listing, Some(from)));
        *self.by_address.entry(from).or_default() += 1;
        Ok(code)
    }

    /// Lists a room that has outlived a restart.
    pub fn adopt(&mut self, server: &ServerState, code: Code) {
        let room =
            ServerRoom { allocation: None, ..ServerRoom::new(server, server.seats_of_a_room()) };
        self.listings.entry(code).or_insert((Listing::Server(room), None));
    }

    pub fn remove(&mut self, code: Code) {
        self.listings.remove(&code);
    }

    pub fn enqueue(&mut self, queue: Queue, code: Code) {
        self.queues.entry(queue).or_default().push(code);
    }

    /// The rooms that are filling for `queue`, oldest first.
    pub fn filling(&mut self, server: &ServerState, queue: &Queue) -> Vec<Code> {
        let Some(codes) = self.queues.get_mut(queue) else { return Vec::new() };
        codes.retain(|code| match self.listings.get(code) {
            Some((Listing::Server(room), _)) => room.is_filling(server, *code),
            _ => false,
        });
        codes.clone()
    }

    /// Forgets the rooms that have gone. `is_relayed` says whether the relay still has one.
    pub fn sweep(&mut self, server: &ServerState, is_relayed: impl Fn(Code) -> bool) {
        let now = server.now();
        self.listings.retain(|&code, (listing, _)| match listing {
            Listing::Server(room) => !room.is_gone(server, code, now),
            Listing::Players(_) => is_relayed(code),
        });
        self.by_address.clear();
        for from in self.listings.values().filter_map(|(_, from)| *from) {
            *self.by_address.entry(from).or_default() += 1;
        }
        self.queues.retain(|_, codes| {
            codes.retain(|code| self.listings.contains_key(code));
            !codes.is_empty()
        });
    }
}

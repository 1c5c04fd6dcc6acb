//! A room on a player's machine, which was opened through a lobby.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{Output, Room, Ticket};
use crate::relay::Position;
use crate::room_log::Entry;
use crate::wire::{Cause, Dismissal, Hello, LinkId, Packet, ServerCause};

const SILENCE: Duration = Duration::from_secs(1);
/// A host that quits seals this many more ticks, so that its own seats are emptied first.
const LAST_TICKS: u32 = 3;

/// The member that has proved its key on a link.
#[derive(Clone)]
pub struct Guest {
    /// Its name in the relay's roster.
    pub player: String,
    /// The seats that the lobby has promised it.
    pub seats: u8,
    /// Whether it is the host's own client.
    pub is_local: bool,
}

struct GuestLink {
    guest: Guest,
    has_greeted: bool,
    heard_at: Option<Duration>,
}

/// The room of one term.
///
/// # Driving it
/// Tell it of each link and packet, and call [`tick`](Self::tick) whenever the room's next seal is due,
/// until it [has ended](Self::has_ended). Drop it as soon as the relay speaks of a later term.
///
/// # What it promises
/// - It lets in no client of another term, so no client mixes the ticks of two hosts.
/// - It seals nothing while it hears neither the relay nor half of its guests, since those may be
///   electing another host.
pub struct HostedRoom {
    room: Room,
    term: u32,
    links: BTreeMap<LinkId, GuestLink>,
    ticks_before_quitting: Option<u32>,
    has_ended: bool,
}

impl HostedRoom {
    /// `room` allows a takeover, or has come of one.
    pub fn new(room: Room, term: u32) -> Self {
        HostedRoom {
            room,
            term,
            links: BTreeMap::new(),
            ticks_before_quitting: None,
            has_ended: false,
        }
    }

    /// The room itself.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// How far it has come.
    pub fn sealed(&self) -> Position {
        Position { term: self.term, tick: self.room.world().tick() }
    }

    /// Whether it has sent its last messages.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether this link is up.
    pub fn has_link(&self, link: LinkId) -> bool {
        self.links.contains_key(&link)
    }

    /// A member has connected.
    pub fn link_up(&mut self, link: LinkId, guest: Guest) {
        self.links.insert(link, GuestLink { guest, has_greeted: false, heard_at: None });
    }

    /// The link is gone.
    pub fn link_closed(&mut self, link: LinkId) {
        self.room.link_closed(link);
    }

    /// Takes a packet that arrived on `link` at the time `at`.
    pub fn receive(&mut self, link: LinkId, packet: &Packet, at: Duration) {
        let Some(known) = self.links.get_mut(&link) else { return };
        known.heard_at = Some(at);
        match packet {
            Packet::Message(greeting) if !known.has_greeted => {
                known.has_greeted = true;
                let guest = known.guest.clone();
                match self.check_greeting(greeting, &guest) {
                    Ok(hello) => self.room.join(link, &hello, Ticket::Vouched),
                    Err(refusal) => self.room.dismiss(link, guest.player, refusal),
                }
            }
            _ => self.room.receive(link, packet, at),
        }
    }

    fn check_greeting(&self, greeting: &[u8], guest: &Guest) -> Result<Hello, Dismissal> {
        let hello = Hello::accept(greeting, self.room.world().game())?;
        if hello.term != self.term {
            Err(Cause::LinkDropped.because("the room is changing its host"))
        } else if hello.local_players > guest.seats {
            Err(Cause::Unauthorized.because(format!("the ticket is for {} seat(s)", guest.seats)))
        } else {
            Ok(Hello { player: guest.player.clone(), ..hello })
        }
    }

    /// Ends within a few ticks, and leaves the match to a guest.
    pub fn quit(&mut self) {
        self.ticks_before_quitting.get_or_insert(LAST_TICKS);
    }

    /// Seals the tick that is due, unless it is cut off, and gives `send` what is due on each link.
    pub fn tick(
        &mut self,
        now: Duration,
        hears_relay: bool,
        mut send: impl FnMut(LinkId, Output),
    ) -> Option<Entry> {
        let may_seal = hears_relay || self.hears_half_of_its_guests(now);
        let entry = may_seal.then(|| self.room.seal(now));
        // Each client hears of failed hooks from its own confirmed world.
        self.room.take_events();
        self.ticks_before_quitting = self.ticks_before_quitting.map(|left| left.saturating_sub(1));
        let ending = match self.room.world().outcome() {
            _ if self.ticks_before_quitting != Some(0) => self.room.ending(),
            Some(_) => Some(Cause::MatchOver.because("the match is over")),
            None => Some(Cause::LinkDropped.because("the host has quit")),
        };
        if let Some(dismissal) = ending {
            self.room.end(&dismissal);
            self.has_ended = true;
        }
        if may_seal || self.has_ended {
            self.room.flush(|link, output| {
                if output == Output::Close {
                    self.links.remove(&link);
                }
                send(link, output);
            });
        }
        entry
    }

    fn hears_half_of_its_guests(&self, now: Duration) -> bool {
        let links_of = |player| self.links.values().filter(move |link| link.guest.player == player);
        let players = self.room.clients().filter(|(_, seats)| *seats > 0).map(|(player, _)| player);
        let guests: Vec<_> =
            players.filter(|&player| !links_of(player).any(|link| link.guest.is_local)).collect();
        let is_heard = |link: &GuestLink| link.heard_at.is_some_and(|at| now < at + SILENCE);
        2 * guests.iter().filter(|&&guest| links_of(guest).any(is_heard)).count() >= guests.len()
    }
}

//! What a guest needs, beside the world, to take over from its host.
//!
//! A host that may be replaced seals a `Change` to this state with the very tick that causes it, and
//! sends the whole state with each snapshot. So whichever tick a guest takes over from, it knows whose
//! seats are whose, and which commands have been sealed.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tickseal_world::engine::{Command, MAX_SEATS, decode, encode};
use tickseal_world::{Seat, Tick, World};

use crate::relay::Position;
use crate::room::RoomSettings;
use crate::seconds;
use crate::wire::{MAX_LOCAL_PLAYERS, MatchInfo, check_name};

/// A client gives up long before this many more terms have begun, or players have left.
const REMEMBERED: usize = 64;

/// A fact for the host's successor, which the world ignores.
#[derive(Serialize, Deserialize)]
pub(crate) enum Change {
    /// This tick is the first of a term.
    Term(u32),
    Seated {
        player: String,
        seats: Vec<Seat>,
    },
    /// The commands of the player whose first seat this is are sealed up to this number.
    Commanded {
        seat: Seat,
        number: u64,
    },
}

impl From<Change> for Command {
    fn from(change: Change) -> Command {
        let mut note = Vec::new();
        encode(&change, &mut note);
        Command::Handover { note }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatedPlayer {
    pub player: String,
    pub seats: Vec<Seat>,
    pub commands_sealed: u64,
    /// Some of its seats have been emptied, and the rest are about to be.
    pub is_leaving: bool,
}

/// The part of a room that every guest keeps a copy of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplicatedState {
    /// The first tick of each of the latest terms. Term 0 has no entry.
    terms: VecDeque<Position>,
    pub(crate) players: Vec<SeatedPlayer>,
    /// The players who have lately given up their seats.
    departed: VecDeque<String>,
    seats: usize,
    spectators: usize,
    spectator_delay_ticks: u64,
    seat_grace_ticks: u64,
    commands_per_second: u32,
}

impl ReplicatedState {
    pub(crate) fn new(settings: &RoomSettings) -> Self {
        ReplicatedState {
            terms: VecDeque::new(),
            players: Vec::new(),
            departed: VecDeque::new(),
            seats: settings.seats,
            spectators: settings.spectators,
            spectator_delay_ticks: settings.spectator_delay_ticks,
            seat_grace_ticks: settings.seat_grace_ticks,
            commands_per_second: settings.commands_per_second,
        }
    }

    /// The first host's settings, but for the secret key. That host was another player, so they are bounded.
    pub(crate) fn settings(&self) -> RoomSettings {
        RoomSettings {
            seats: self.seats.min(MAX_SEATS),
            spectators: self.spectators,
            spectator_delay_ticks: self.spectator_delay_ticks.min(seconds(300)),
            seat_grace_ticks: self.seat_grace_ticks.min(seconds(u32::MAX.into())),
            commands_per_second: self.commands_per_second,
            ..RoomSettings::default()
        }
    }

    /// Whether it could have come of [`follow`](Self::follow), which a host's word for it need not have.
    #[cfg(feature = "client")]
    pub(crate) fn is_sound(&self) -> bool {
        let mut seats: Vec<_> = self.players.iter().flat_map(|seated| &seated.seats).collect();
        seats.sort();
        self.terms.len() <= REMEMBERED
            && self.departed.len() <= REMEMBERED
            && self.players.iter().all(|seated| can_sit(&seated.player, &seated.seats))
            && seats.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// The term in which a tick up to its own was sealed.
    pub(crate) fn term_of(&self, tick: Tick) -> u32 {
        self.terms.iter().rfind(|first| first.tick <= tick).map_or(0, |first| first.term)
    }

    /// Whether this player has a seat, or has lately had one.
    pub(crate) fn knows(&self, player: &str) -> bool {
        self.players.iter().any(|seated| seated.player == player)
            || self.departed.iter().any(|departed| departed == player)
    }

    /// Moves on by the commands of `tick`. Gives whether any of them concerned it.
    pub(crate) fn follow(&mut self, tick: Tick, commands: &[Command]) -> bool {
        let mut has_changed = false;
        for command in commands {
            match command {
                Command::Leave { seat } => self.empty(*seat),
                Command::Handover { note } => {
                    decode(note).into_iter().for_each(|change| self.apply(tick, change));
                }
                _ => continue,
            }
            has_changed = true;
        }
        has_changed
    }

    fn apply(&mut self, tick: Tick, change: Change) {
        match change {
            Change::Term(term) => remember(&mut self.terms, Position { term, tick }),
            Change::Seated { player, seats } if can_sit(&player, &seats) => {
                seats.iter().for_each(|&seat| self.empty(seat));
                let seated = SeatedPlayer { player, seats, commands_sealed: 0, is_leaving: false };
                self.players.push(seated);
            }
            Change::Seated { .. } => {}
            Change::Commanded { seat, number } => {
                let senders = self.players.iter_mut().filter(|seated| seated.seats[0] == seat);
                senders.for_each(|sender| sender.commands_sealed = number);
            }
        }
    }

    fn empty(&mut self, seat: Seat) {
        for seated in self.players.iter_mut().filter(|seated| seated.seats.contains(&seat)) {
            seated.seats.retain(|&kept| kept != seat);
            if !std::mem::replace(&mut seated.is_leaving, true) {
                remember(&mut self.departed, seated.player.clone());
            }
        }
        self.players.retain(|seated| !seated.seats.is_empty());
    }
}

fn can_sit(player: &str, seats: &[Seat]) -> bool {
    check_name("player", player).is_ok()
        && (1..=MAX_LOCAL_PLAYERS.into()).contains(&seats.len())
        && seats.iter().all(|seat| seat.index() < MAX_SEATS)
}

fn remember<T>(latest: &mut VecDeque<T>, item: T) {
    if latest.len() == REMEMBERED {
        latest.pop_front();
    }
    latest.push_back(item);
}

/// All that a guest holds of a match, from which it starts a room.
pub struct Handover {
    pub(crate) info: MatchInfo,
    /// Its confirmed world.
    pub(crate) world: World,
    /// The coded ticks up to that world's, end to end, for the guests that are behind.
    pub(crate) earlier_ticks: Vec<u8>,
    /// The coded ticks that it holds after that.
    pub(crate) later_ticks: Vec<Vec<u8>>,
    /// As of the last of those.
    pub(crate) state: ReplicatedState,
}

//! The final inputs and commands of one tick: all that ever flows into a confirmed world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Origin, Seat, Secret, State, Tick};

/// The most seats that a room can have.
pub const MAX_SEATS: usize = 128;

/// What one behavior runs.
#[derive(State, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Code {
    /// A script's source.
    Script(String),
    /// The name of a Rust behavior's variant. The first has the empty one.
    #[default]
    Linked(String),
}

/// Code, by the name of its behavior.
pub type CodeSet = BTreeMap<String, Code>;

/// A reliable one-off. Replays store the variant's position, so new ones go at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Command {
    Join {
        seat: Seat,
        player: String,
        data: Vec<u8>,
    },
    Leave {
        seat: Seat,
    },
    Event {
        origin: Origin,
        name: String,
        payload: Vec<u8>,
    },
    Hold {
        held: bool,
    },
    Configure {
        settings: Vec<u8>,
    },
    /// The code that the match starts with, so that a replay needs no script from the disk.
    Begin {
        code: CodeSet,
    },
    Reload {
        code: CodeSet,
    },
    /// The seat's player has lost the link, or has it again.
    Presence {
        seat: Seat,
        is_away: bool,
    },
    Reveal {
        secret: Secret,
        value: u32,
    },
    /// The match goes on from a portable save of `tick`. Only a first tick has it, which is then the one after `tick`.
    Resume {
        tick: Tick,
        save: Vec<u8>,
    },
    /// What a guest must know of this tick to take over as the host. The world ignores it.
    Handover {
        note: Vec<u8>,
    },
}

/// One tick, as the sequencer sealed it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SealedTick {
    /// Each seat's input, end to end from seat 0. Seats past the end are neutral.
    pub inputs: Vec<u8>,
    /// What runs at the start of the tick, in order.
    pub commands: Vec<Command>,
}

/// Leaves a match that goes on from a save room to count.
pub(crate) const MAX_RESUMED_TICK: Tick = Tick(1 << 47);

impl SealedTick {
    /// The tick and the save that a match goes on from, if this is its first tick.
    pub fn resumed_from(&self) -> Option<(Tick, &[u8])> {
        self.commands.iter().take(2).find_map(|command| match command {
            Command::Resume { tick, save } if *tick <= MAX_RESUMED_TICK => Some((*tick, &save[..])),
            _ => None,
        })
    }
}

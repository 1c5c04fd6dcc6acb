//! Each seat's run of inputs, and the ticks that they seal.

use std::collections::{BTreeMap, VecDeque};

use tickseal_world::engine::{Command, GameRevisions, GameRules, SealedTick, encode, xxh3_64};
use tickseal_world::{Game, Origin, Seat, Tick};

use crate::wire::Delta;
use crate::wire::mesh::{Greeting, MAX_LEAD_TICKS, MAX_PEERS, PeerInput};

/// A peer is at most a lead ahead of the inputs of another, which is at most a lead ahead of what
/// it holds of a third. So this many inputs cover all that any survivor can lack.
pub(super) const PASSED_ON_TICKS: u64 = 2 * MAX_LEAD_TICKS;

/// One seat's inputs.
#[derive(Default)]
pub(super) struct Stream {
    /// Every input up to this tick has arrived.
    pub held: Tick,
    /// The latest of those.
    peer_inputs: VecDeque<PeerInput>,
    /// Inputs that arrived while one for an earlier tick was still missing.
    early: BTreeMap<Tick, PeerInput>,
    /// Its last tick, once its peer has been removed.
    pub last: Option<Tick>,
}

impl Stream {
    /// The first input that is given for a tick wins.
    pub fn insert(&mut self, tick: Tick, given: PeerInput) {
        if tick > self.held {
            self.early.entry(tick).or_insert(given);
        }
        while let Some(given) = self.early.remove(&(self.held + 1)) {
            self.peer_inputs.push_back(given);
            self.held = self.held + 1;
        }
    }

    /// An input past a gap is in no report, so it must never come to count.
    pub fn forget_early(&mut self) {
        self.early.clear();
    }

    /// The inputs after `tick` that it still has, and the tick of the first.
    pub fn after(&self, tick: Tick) -> (Tick, impl DoubleEndedIterator<Item = &PeerInput> + Clone) {
        let count = self.peer_inputs.len().min(self.held.since(tick) as usize);
        (
            Tick(self.held.0 + 1 - count as u64),
            self.peer_inputs.range(self.peer_inputs.len() - count..),
        )
    }

    fn at(&self, tick: Tick) -> Option<&PeerInput> {
        let given = self.peer_inputs.iter().nth_back(self.held.0.checked_sub(tick.0)? as usize);
        given.filter(|_| self.last.is_none_or(|last| tick <= last))
    }
}

pub(super) struct Streams {
    pub seats: Vec<Stream>,
    first_commands: Vec<Command>,
    neutral: Vec<u8>,
    sealed: SealedTick,
}

impl Streams {
    pub fn new(greetings: &[Greeting], game: &Game) -> Self {
        let join = |(seat, greeting): (u8, &Greeting)| Command::Join {
            seat: Seat(seat),
            player: greeting.player.clone(),
            data: greeting.join_data.clone(),
        };
        let configure = Command::Configure { settings: greetings[0].settings.clone() };
        Streams {
            seats: greetings.iter().map(|_| Stream::default()).collect(),
            first_commands: game
                .first_command()
                .into_iter()
                .chain([configure])
                .chain((0..).zip(greetings).map(join))
                .collect(),
            neutral: game.input().neutral().into(),
            sealed: SealedTick::default(),
        }
    }

    pub fn held(&self) -> [Tick; MAX_PEERS] {
        std::array::from_fn(|seat| self.seats.get(seat).map_or(Tick(0), |stream| stream.held))
    }

    /// The newest tick that can be sealed.
    pub fn sealable(&self) -> Tick {
        let present = self.seats.iter().filter(|stream| stream.last.is_none());
        present.map(|stream| stream.held).min().unwrap_or_default()
    }

    /// Codes `tick`, which follows the last that was sealed. Its check is not known yet. Beside it
    /// comes a hash of each seat's input.
    pub fn seal(&mut self, tick: Tick) -> Option<(Vec<u8>, [u32; MAX_PEERS])> {
        if tick > self.sealable() {
            return None;
        }
        let (before, mut hashes) = (std::mem::take(&mut self.sealed.inputs), [0; MAX_PEERS]);
        let (sealed, mut bytes) = (&mut self.sealed, Vec::new());
        sealed.commands = std::mem::take(&mut self.first_commands);
        for (seat, stream) in (0..).map(Seat).zip(&mut self.seats) {
            let given = stream.at(tick);
            sealed.inputs.extend(given.map_or(&self.neutral, |given| &given.input));
            if let Some((name, payload)) = given.and_then(|given| given.command.clone()) {
                sealed.commands.push(Command::Event { origin: Origin::Seat(seat), name, payload });
            } else if stream.last.is_some_and(|last| last + 1 == tick) {
                sealed.commands.push(Command::Leave { seat });
            }
            bytes.clear();
            encode(&given, &mut bytes);
            hashes[seat.index()] = xxh3_64(&bytes) as u32;
            let needed = (stream.held.since(tick) + PASSED_ON_TICKS) as usize;
            stream.peer_inputs.drain(..stream.peer_inputs.len().saturating_sub(needed));
        }
        bytes.clear();
        Delta::write(sealed, &before, &self.neutral, 0, &mut bytes);
        Some((bytes, hashes))
    }
}

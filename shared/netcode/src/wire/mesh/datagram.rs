//! A peer's datagram, which repeats all of its turns that are unacknowledged.

use serde::{Deserialize, Serialize};
use tickseal_world::__private::{DecodeError, Reader, write_varint};
use tickseal_world::{State, Tick};

use super::{Claim, MAX_LEAD_TICKS, Seats};
use crate::wire::MAX_DATAGRAM_BYTES;

/// What is left of a datagram beside the largest pulse.
const TURN_BYTES_PER_DATAGRAM: usize = MAX_DATAGRAM_BYTES - 36;
const TURNS_PER_MESSAGE: usize = 32;
const MAX_TURNS: usize = 2 * MAX_LEAD_TICKS as usize;
/// Parts of a tick in an echo.
const ECHO_STEPS_PER_TICK: f64 = 32.0;

/// What one seat gives one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Turn {
    /// Its input.
    pub input: Vec<u8>,
    /// An event's name and payload.
    pub command: Option<(String, Vec<u8>)>,
}

/// The turns of ticks in a row. Each run of one input is a count, doubled and plus one if its first
/// turn has a command, then the input, and then that command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    /// The tick of the first.
    pub first: Tick,
    runs: Vec<u8>,
}

impl Turns {
    /// Codes at most 96 turns.
    pub fn new<'t>(first: Tick, turns: impl Iterator<Item = &'t Turn>) -> Self {
        let (mut turns, mut runs) = (turns.peekable(), Vec::new());
        while let Some(turn) = turns.next() {
            let is_same = |next: &&Turn| next.input == turn.input && next.command.is_none();
            let count = 1 + std::iter::from_fn(|| turns.next_if(is_same)).count() as u8;
            runs.push(count << 1 | u8::from(turn.command.is_some()));
            runs.extend_from_slice(&turn.input);
            turn.command.iter().for_each(|command| command.write(&mut runs));
        }
        Turns { first, runs }
    }

    /// Codes any number of turns, in parts that each fit in a message.
    pub fn in_parts<'t>(first: Tick, turns: impl Iterator<Item = &'t Turn>) -> Vec<Self> {
        let turns: Vec<_> = turns.collect();
        let firsts = (first.0..).step_by(TURNS_PER_MESSAGE).map(Tick);
        let part = |(first, part): (Tick, &[&Turn])| Turns::new(first, part.iter().copied());
        firsts.zip(turns.chunks(TURNS_PER_MESSAGE)).map(part).collect()
    }

    /// How many of `turns` surely fit in a datagram.
    pub fn fitting<'t>(turns: impl Iterator<Item = &'t Turn>) -> u64 {
        let mut bytes = 0;
        let fits = |turn: &&Turn| {
            let command = turn.command.as_ref();
            bytes += 1 + turn.input.len() + command.map_or(0, |c| 4 + c.0.len() + c.1.len());
            bytes <= TURN_BYTES_PER_DATAGRAM
        };
        turns.take(MAX_TURNS).take_while(fits).count() as u64
    }

    /// Decodes them, for a game whose input takes `input_size` bytes.
    pub fn read(&self, input_size: usize) -> Result<Vec<Turn>, DecodeError> {
        let (mut runs, mut turns) = (Reader::new(&self.runs), Vec::new());
        while !runs.rest().is_empty() {
            let (head, input) = (runs.byte()?, runs.take(input_size)?);
            let mut command = (head & 1 == 1).then(|| runs.value()).transpose()?;
            if turns.len() + usize::from(head >> 1) > MAX_TURNS {
                return Err(DecodeError::Invalid("count of turns"));
            }
            turns.extend(
                (0..head >> 1).map(|_| Turn { input: input.into(), command: command.take() }),
            );
        }
        Ok(turns)
    }
}

/// What a datagram holds beside its turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pulse {
    /// Counts this link's datagrams.
    pub sequence: u16,
    /// The receiver's newest datagram, and for how many ticks the sender has had it.
    pub echo: Option<(u16, f64)>,
    /// The share of the receiver's recent datagrams that were lost.
    pub loss: f64,
    /// How far the sender's clock is past its newest turn.
    pub fraction: f64,
    /// Those whom the sender has lately heard.
    pub hears: Seats,
    /// The sender holds the receiver's turns up to this tick.
    pub ack: Tick,
    /// The sender's confirmed ticks.
    pub claim: Claim,
}

impl Pulse {
    /// The datagram.
    pub fn to_bytes(&self, turns: &Turns) -> Vec<u8> {
        let waited = |ticks: f64| ((ticks * ECHO_STEPS_PER_TICK) as u16).saturating_add(1);
        let (echoed, waited) = self.echo.map_or((0, 0), |(echoed, ticks)| (echoed, waited(ticks)));
        let [loss, fraction] =
            [self.loss, self.fraction].map(|share| (share * 255.0).round() as u8);
        let mut out = Vec::with_capacity(36 + turns.runs.len());
        ([self.sequence, echoed, waited], [loss, fraction, self.hears.0]).write(&mut out);
        self.claim.chain.write(&mut out);
        [self.ack, self.claim.tick, turns.first].iter().for_each(|t| write_varint(t.0, &mut out));
        out.extend_from_slice(&turns.runs);
        out
    }

    /// Reads a datagram.
    pub fn read(bytes: &[u8]) -> Result<(Pulse, Turns), DecodeError> {
        let mut input = crate::wire::datagram::open(bytes)?;
        let [sequence, echoed, waited]: [u16; 3] = input.value()?;
        let ([loss, fraction, hears], chain) = (input.array()?, input.value()?);
        let [ack, tick, first] = [input.varint()?, input.varint()?, input.varint()?].map(Tick);
        let [loss, fraction] = [loss, fraction].map(|share| f64::from(share) / 255.0);
        let echo =
            waited.checked_sub(1).map(|steps| (echoed, f64::from(steps) / ECHO_STEPS_PER_TICK));
        let (hears, claim) = (Seats(hears), Claim { tick, chain });
        let pulse = Pulse { sequence, echo, loss, fraction, hears, ack, claim };
        Ok((pulse, Turns { first, runs: input.rest().into() }))
    }
}

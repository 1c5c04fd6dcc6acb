//! A peer's datagram, which repeats all of its inputs that are unacknowledged.

use serde::{Deserialize, Serialize};
use tickseal_world::engine::{DecodeError, Reader, write_varint};
use tickseal_world::{State, Tick};

use super::{MAX_LEAD_TICKS, RunningHash, Seats};
use crate::wire::MAX_DATAGRAM_BYTES;

/// The room for inputs in a datagram whose other fields are at their largest.
const INPUT_BYTES_PER_DATAGRAM: usize = MAX_DATAGRAM_BYTES - 36;
const INPUTS_PER_MESSAGE: usize = 32;
const MAX_INPUTS: usize = 2 * MAX_LEAD_TICKS as usize;
/// Parts of a tick in an echo.
const ECHO_STEPS_PER_TICK: f64 = 32.0;

/// What one seat gives one tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PeerInput {
    /// Its input.
    pub input: Vec<u8>,
    /// An event's name and payload.
    pub command: Option<(String, Vec<u8>)>,
}

/// The inputs of ticks in a row. Each run of one input is a count, doubled and plus one if its first
/// input has a command, then the input, and then that command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PeerInputs {
    /// The tick of the first.
    pub first: Tick,
    runs: Vec<u8>,
}

impl PeerInputs {
    /// Codes at most 96 inputs.
    pub fn new<'t>(first: Tick, peer_inputs: impl Iterator<Item = &'t PeerInput>) -> Self {
        let (mut peer_inputs, mut runs) = (peer_inputs.peekable(), Vec::new());
        while let Some(given) = peer_inputs.next() {
            let is_same = |next: &&PeerInput| next.input == given.input && next.command.is_none();
            let count = 1 + std::iter::from_fn(|| peer_inputs.next_if(is_same)).count() as u8;
            runs.push(count << 1 | u8::from(given.command.is_some()));
            runs.extend_from_slice(&given.input);
            given.command.iter().for_each(|command| command.write(&mut runs));
        }
        PeerInputs { first, runs }
    }

    /// Codes any number of inputs, in parts that each fit in a message.
    pub fn in_parts<'t>(
        first: Tick,
        peer_inputs: impl Iterator<Item = &'t PeerInput>,
    ) -> Vec<Self> {
        let peer_inputs: Vec<_> = peer_inputs.collect();
        let firsts = (first.0..).step_by(INPUTS_PER_MESSAGE).map(Tick);
        let part =
            |(first, part): (Tick, &[&PeerInput])| PeerInputs::new(first, part.iter().copied());
        firsts.zip(peer_inputs.chunks(INPUTS_PER_MESSAGE)).map(part).collect()
    }

    /// How many of `peer_inputs` surely fit in a datagram.
    pub fn fitting<'t>(peer_inputs: impl Iterator<Item = &'t PeerInput>) -> u64 {
        let mut bytes = 0;
        let fits = |given: &&PeerInput| {
            let command = given.command.as_ref();
            bytes += 1 + given.input.len() + command.map_or(0, |c| 4 + c.0.len() + c.1.len());
            bytes <= INPUT_BYTES_PER_DATAGRAM
        };
        peer_inputs.take(MAX_INPUTS).take_while(fits).count() as u64
    }

    /// Decodes them, for a game whose input takes `input_size` bytes.
    pub fn read(&self, input_size: usize) -> Result<Vec<PeerInput>, DecodeError> {
        let (mut runs, mut peer_inputs) = (Reader::new(&self.runs), Vec::new());
        while !runs.rest().is_empty() {
            let (head, input) = (runs.byte()?, runs.take(input_size)?);
            let mut command = (head & 1 == 1).then(|| runs.value()).transpose()?;
            if peer_inputs.len() + usize::from(head >> 1) > MAX_INPUTS {
                return Err(DecodeError::Invalid("count of inputs"));
            }
            peer_inputs.extend(
                (0..head >> 1).map(|_| PeerInput { input: input.into(), command: command.take() }),
            );
        }
        Ok(peer_inputs)
    }
}

/// What a datagram holds beside its inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PeerDatagram {
    /// Counts this link's datagrams.
    pub sequence: u16,
    /// The receiver's newest datagram, and for how many ticks the sender has had it.
    pub echo: Option<(u16, f64)>,
    /// The share of the receiver's recent datagrams that were lost.
    pub loss: f64,
    /// How far the sender's clock is past its newest input.
    pub fraction: f64,
    /// Those whom the sender has lately heard.
    pub hears: Seats,
    /// The sender holds the receiver's inputs up to this tick.
    pub ack: Tick,
    /// The sender's confirmed ticks.
    pub running_hash: RunningHash,
}

impl PeerDatagram {
    /// The datagram.
    pub fn to_bytes(&self, peer_inputs: &PeerInputs) -> Vec<u8> {
        let waited = |ticks: f64| ((ticks * ECHO_STEPS_PER_TICK) as u16).saturating_add(1);
        let (echoed, waited) = self.echo.map_or((0, 0), |(echoed, ticks)| (echoed, waited(ticks)));
        let [loss, fraction] =
            [self.loss, self.fraction].map(|share| (share * 255.0).round() as u8);
        let mut out = Vec::with_capacity(36 + peer_inputs.runs.len());
        ([self.sequence, echoed, waited], [loss, fraction, self.hears.0]).write(&mut out);
        self.running_hash.chain.write(&mut out);
        [self.ack, self.running_hash.tick, peer_inputs.first]
            .iter()
            .for_each(|t| write_varint(t.0, &mut out));
        out.extend_from_slice(&peer_inputs.runs);
        out
    }

    /// Reads a datagram.
    pub fn read(bytes: &[u8]) -> Result<(PeerDatagram, PeerInputs), DecodeError> {
        let mut input = crate::wire::datagram::open(bytes)?;
        let [sequence, echoed, waited]: [u16; 3] = input.value()?;
        let ([loss, fraction, hears], chain) = (input.array()?, input.value()?);
        let [ack, tick, first] = [input.varint()?, input.varint()?, input.varint()?].map(Tick);
        let [loss, fraction] = [loss, fraction].map(|share| f64::from(share) / 255.0);
        let echo =
            waited.checked_sub(1).map(|steps| (echoed, f64::from(steps) / ECHO_STEPS_PER_TICK));
        let (hears, running_hash) = (Seats(hears), RunningHash { tick, chain });
        let datagram = PeerDatagram { sequence, echo, loss, fraction, hears, ack, running_hash };
        Ok((datagram, PeerInputs { first, runs: input.rest().into() }))
    }
}

//! The two datagrams. Each repeats what is unacknowledged, so that a loss seldom needs a reply.

use tickseal_world::Tick;
use tickseal_world::engine::{DecodeError, Reader, write_varint};

use super::{Delta, MAX_DATAGRAM_BYTES};

/// Parts of a tick in an [`Echo`].
const ECHO_STEPS_PER_TICK: f64 = 32.0;

pub(super) fn open(bytes: &[u8]) -> Result<Reader<'_>, DecodeError> {
    match bytes.len() {
        0..=MAX_DATAGRAM_BYTES => Ok(Reader::new(bytes)),
        _ => Err(DecodeError::Invalid("size")),
    }
}

/// From a client. It names no seat: the room knows whose link it came on.
#[derive(Clone, Debug, PartialEq)]
pub struct InputDatagram<'b> {
    /// Counts this link's datagrams, for timing and for measuring loss.
    pub sequence: u16,
    /// The client holds every sealed tick up to this one.
    pub ack: Tick,
    /// The tick of the first input. It is after `ack`.
    pub first: Tick,
    /// How many ticks in a row had each value, which is every local player's input end to end.
    pub runs: Vec<(u8, &'b [u8])>,
}

impl<'b> InputDatagram<'b> {
    /// Its bytes. The newest runs are left for a later datagram if they do not fit.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = self.sequence.to_le_bytes().to_vec();
        write_varint(self.ack.0, &mut out);
        write_varint(self.first.since(self.ack + 1), &mut out);
        for &(count, inputs) in &self.runs {
            if out.len() + 1 + inputs.len() > MAX_DATAGRAM_BYTES {
                break;
            }
            out.push(count);
            out.extend_from_slice(inputs);
        }
        out
    }

    /// Reads one whose runs each hold `row_size` bytes.
    pub fn read(bytes: &'b [u8], row_size: usize) -> Result<Self, DecodeError> {
        let mut input = open(bytes)?;
        let sequence = u16::from_le_bytes(input.array()?);
        let ack = Tick(input.varint()?);
        let (first, mut runs) = (ack + 1 + input.varint()?, Vec::new());
        while !input.rest().is_empty() {
            runs.push((input.byte()?, input.take(row_size)?));
        }
        Ok(InputDatagram { sequence, ack, first, runs })
    }
}

/// The room's word on a client's newest datagram.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Echo {
    /// Which datagram.
    pub sequence: u16,
    /// How many ticks before the sealing of [`TickDatagram::newest`] it arrived.
    pub ticks_early: f64,
    /// The share of the client's recent datagrams that were lost.
    pub loss: f64,
}

/// From a room.
#[derive(Clone, Debug)]
pub struct TickDatagram<'b> {
    /// The newest sealed tick that this client may see.
    pub newest: Tick,
    /// The room holds the client's inputs for this many ticks after that.
    pub inputs_ahead: u8,
    /// How many of its inputs have been late.
    pub late_inputs: u64,
    /// Absent until the room has heard from the client.
    pub echo: Option<Echo>,
    /// The ticks up to `newest`, oldest first.
    pub ticks: Vec<Delta<'b>>,
}

impl<'b> TickDatagram<'b> {
    /// The bytes that are left for ticks.
    pub const TICK_BYTES: usize = MAX_DATAGRAM_BYTES - 24;

    /// Appends all but the ticks, whose bytes the room has at hand.
    pub fn write_head(&self, out: &mut Vec<u8>) {
        write_varint(self.newest.0, out);
        out.push(self.inputs_ahead);
        write_varint(self.late_inputs << 1 | u64::from(self.echo.is_some()), out);
        if let Some(echo) = self.echo {
            out.extend(echo.sequence.to_le_bytes());
            out.extend(((echo.ticks_early * ECHO_STEPS_PER_TICK).floor() as i16).to_le_bytes());
            out.push((echo.loss * 255.0).round() as u8);
        }
    }

    /// Reads one, for a game whose input takes `input_size` bytes.
    pub fn read(bytes: &'b [u8], input_size: usize) -> Result<Self, DecodeError> {
        let mut input = open(bytes)?;
        let (newest, inputs_ahead, packed) =
            (Tick(input.varint()?), input.byte()?, input.varint()?);
        let mut echo = None;
        if packed & 1 == 1 {
            echo = Some(Echo {
                sequence: u16::from_le_bytes(input.array()?),
                ticks_early: f64::from(i16::from_le_bytes(input.array()?)) / ECHO_STEPS_PER_TICK,
                loss: f64::from(input.byte()?) / 255.0,
            });
        }
        let mut ticks = Vec::new();
        while !input.rest().is_empty() {
            ticks.push(Delta::read(&mut input, input_size)?);
        }
        if ticks.len() as u64 > newest.0 {
            return Err(DecodeError::Invalid("count of ticks"));
        }
        Ok(TickDatagram { newest, inputs_ahead, late_inputs: packed >> 1, echo, ticks })
    }
}

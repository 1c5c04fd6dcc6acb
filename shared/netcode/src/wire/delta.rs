//! One sealed tick, coded against the tick before it. Replays store the same bytes.

use tickseal_world::engine::{
    Command, DecodeError, MAX_SEATS, Reader, SealedTick, decode, encode, write_varint,
};

const HAS_COMMANDS: u8 = 0x40;
const HAS_SEAT_COUNT: u8 = 0x80;
/// A count of changed seats from this up goes in a byte of its own.
const MANY_CHANGES: u8 = 0x3f;

/// A coded tick whose framing has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Delta<'b> {
    /// All of its bytes.
    pub bytes: &'b [u8],
    /// The low 32 bits of the world's checksum after this tick.
    pub check: u32,
    seat_count: Option<u8>,
    changes: &'b [u8],
    commands: &'b [u8],
}

impl<'b> Delta<'b> {
    /// Appends `tick`, which follows a tick with the inputs `before`.
    pub fn write(tick: &SealedTick, before: &[u8], neutral: &[u8], check: u32, out: &mut Vec<u8>) {
        let size = neutral.len().max(1);
        let earlier = before.chunks(size).chain(std::iter::repeat(neutral));
        let changed = (0..=u8::MAX).zip(tick.inputs.chunks(size).zip(earlier));
        let changed = changed.filter(|(_, (input, earlier))| input != earlier);
        let count = changed.clone().count() as u8;
        let (resized, has_commands) =
            (tick.inputs.len() != before.len(), !tick.commands.is_empty());
        let flags = (u8::from(resized) * HAS_SEAT_COUNT) | (u8::from(has_commands) * HAS_COMMANDS);
        out.push(flags | count.min(MANY_CHANGES));
        out.extend((count >= MANY_CHANGES).then_some(count));
        out.extend(resized.then_some((tick.inputs.len() / size) as u8));
        for (seat, (input, earlier)) in changed {
            out.push(seat);
            for (input, earlier) in input.chunks(8).zip(earlier.chunks(8)) {
                let differing = (0..input.len()).filter(|&i| input[i] != earlier[i]);
                out.push(differing.clone().fold(0, |mask, i| mask | 1 << i));
                out.extend(differing.map(|i| input[i]));
            }
        }
        if has_commands {
            let mut commands = Vec::new();
            encode(&tick.commands, &mut commands);
            write_varint(commands.len() as u64, out);
            out.extend(commands);
        }
        out.extend(check.to_le_bytes());
    }

    /// Replaces the check of a coded tick.
    pub fn set_check(bytes: &mut [u8], check: u32) {
        bytes.last_chunk_mut().into_iter().for_each(|end| *end = check.to_le_bytes());
    }

    /// Reads the next coded tick, for a game whose input takes `input_size` bytes.
    pub fn read(input: &mut Reader<'b>, input_size: usize) -> Result<Self, DecodeError> {
        let start = input.rest();
        let head = input.byte()?;
        let count = match head & MANY_CHANGES {
            MANY_CHANGES => input.byte()?,
            few => few,
        };
        let seat_count = (head & HAS_SEAT_COUNT != 0).then(|| input.byte()).transpose()?;
        let changes = input.rest();
        for _ in 0..count {
            input.byte()?;
            for _ in 0..input_size.div_ceil(8) {
                let mask = input.byte()?;
                input.take(mask.count_ones() as usize)?;
            }
        }
        let changes = &changes[..changes.len() - input.rest().len()];
        let commands = if head & HAS_COMMANDS != 0 { input.sized()? } else { &[] };
        let check = u32::from_le_bytes(input.array()?);
        let bytes = &start[..start.len() - input.rest().len()];
        Ok(Delta { bytes, check, seat_count, changes, commands })
    }

    /// The tick's commands.
    pub fn commands(&self) -> Result<Vec<Command>, DecodeError> {
        if self.commands.is_empty() { Ok(Vec::new()) } else { decode(self.commands) }
    }

    /// Turns `tick`, which holds the inputs of the tick before, into this one.
    pub fn apply(&self, tick: &mut SealedTick, neutral: &[u8]) -> Result<(), DecodeError> {
        let size = neutral.len();
        if let Some(count) = self.seat_count.map(usize::from) {
            if count > MAX_SEATS {
                return Err(DecodeError::Invalid("count of seats"));
            }
            tick.inputs.truncate(count * size);
            while tick.inputs.len() < count * size {
                tick.inputs.extend_from_slice(neutral);
            }
        }
        let mut changes = Reader::new(self.changes);
        while !changes.rest().is_empty() {
            let start = usize::from(changes.byte()?) * size;
            let input =
                tick.inputs.get_mut(start..start + size).ok_or(DecodeError::Invalid("seat"))?;
            for part in input.chunks_mut(8) {
                let mask = changes.byte()?;
                for index in (0..8).filter(|index| mask & 1 << index != 0) {
                    *part.get_mut(index).ok_or(DecodeError::Invalid("mask"))? = changes.byte()?;
                }
            }
        }
        tick.commands = self.commands()?;
        Ok(())
    }
}

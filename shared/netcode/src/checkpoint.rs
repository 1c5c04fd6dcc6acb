//! A checkpoint: a whole room at one tick of its log, so that a restart runs only the ticks after it.

use std::io::{self, Read, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tickseal_world::engine::{decode, encode};
use tickseal_world::{Tick, World};

use crate::records::{BlockReader, BlockWriter, Format, Header, LogPosition, RecordError};
use crate::room::RoomState;

const FORMAT: Format = Format { magic: b"TKSLCKPT", version: 1, noun: "checkpoint" };
const PART_BYTES: usize = 1 << 20;
/// Twice what a snapshot may take.
const MAX_BYTES: u64 = 256 << 20;

/// What a room gives for a checkpoint. Taking it is quick, and writing it is left to another thread.
pub struct Checkpoint {
    pub(crate) world: Arc<World>,
    pub(crate) state: RoomState,
}

/// The block after the header. The room's state and then its save follow, in parts.
#[derive(Serialize, Deserialize)]
struct Contents {
    tick: Tick,
    position: LogPosition,
    state_bytes: u64,
    save_bytes: u64,
}

/// Bytes that are coded in one piece, and not one by one.
#[derive(Serialize)]
struct Part<'b>(#[serde(with = "serde_bytes")] &'b [u8]);

impl Checkpoint {
    /// The tick that it is of.
    pub fn tick(&self) -> Tick {
        self.world.tick()
    }

    /// `position` is that of the room's log after the checkpoint's tick.
    pub fn write(&self, out: impl Write, header: &Header, position: LogPosition) -> io::Result<()> {
        let (mut state, save) = (Vec::new(), self.world.save());
        encode(&self.state, &mut state);
        let mut blocks = BlockWriter::create(out, FORMAT, header)?;
        let (state_bytes, save_bytes) = (state.len() as u64, save.len() as u64);
        blocks.write(&Contents { tick: self.tick(), position, state_bytes, save_bytes })?;
        let mut parts = state.chunks(PART_BYTES).chain(save.chunks(PART_BYTES));
        parts.try_for_each(|part| blocks.write(&Part(part)))?;
        blocks.out.flush()
    }
}

/// A checkpoint that has been read, and whose hashes are right.
pub struct StoredCheckpoint {
    /// The tick that it is of.
    pub tick: Tick,
    /// The position of the room's log after that tick.
    pub position: LogPosition,
    pub(crate) state: RoomState,
    pub(crate) save: Vec<u8>,
}

impl StoredCheckpoint {
    /// Reads a whole one.
    pub fn read(input: impl Read) -> Result<Self, RecordError> {
        let (mut blocks, _) = BlockReader::open(input, FORMAT)?;
        let contents: Contents = blocks.next()?.ok_or(blocks.damaged("is missing"))?;
        let mut read_parts = |length: u64| {
            let mut bytes = Vec::new();
            while (bytes.len() as u64) < length {
                if length > MAX_BYTES {
                    return Err(blocks.damaged("is past the limit of 256 MiB"));
                }
                let part: serde_bytes::ByteBuf =
                    blocks.next()?.ok_or(blocks.damaged("is missing"))?;
                bytes.extend_from_slice(&part);
            }
            Ok(bytes)
        };
        let (state, save) = (read_parts(contents.state_bytes)?, read_parts(contents.save_bytes)?);
        let state = decode(&state).map_err(|_| blocks.damaged("follows a malformed state"))?;
        Ok(StoredCheckpoint { tick: contents.tick, position: contents.position, state, save })
    }
}

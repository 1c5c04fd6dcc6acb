//! Compresses a saved world and cuts it into messages, and puts it together again.

use tickseal_world::{Game, Tick, World};

use super::ServerMessage;

const PART_BYTES: usize = 8 << 10;
/// The most bytes that a snapshot may take, before and after compression.
const MAX_SNAPSHOT_BYTES: usize = 128 << 20;

/// The messages that carry `world`.
pub fn snapshot_messages(world: &World) -> Vec<Vec<u8>> {
    let compressed = miniz_oxide::deflate::compress_to_vec(&world.save(), 1);
    let start = ServerMessage::SnapshotStart {
        tick: world.tick(),
        compressed_bytes: compressed.len() as u64,
    };
    let parts =
        compressed.chunks(PART_BYTES).map(|part| ServerMessage::SnapshotPart(part.to_vec()));
    std::iter::once(start).chain(parts).map(|message| message.to_bytes()).collect()
}

/// A snapshot on its way in.
pub struct SnapshotAssembler {
    tick: Tick,
    expected_bytes: usize,
    compressed: Vec<u8>,
}

impl SnapshotAssembler {
    /// The tick that it is of.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// Starts on a [`ServerMessage::SnapshotStart`].
    pub fn new(tick: Tick, compressed_bytes: u64) -> Result<Self, String> {
        match usize::try_from(compressed_bytes) {
            Ok(expected_bytes @ ..=MAX_SNAPSHOT_BYTES) => {
                Ok(SnapshotAssembler { tick, expected_bytes, compressed: Vec::new() })
            }
            _ => {
                Err(format!("a snapshot of {compressed_bytes} bytes is past the limit of 128 MiB"))
            }
        }
    }

    /// Adds a part, and gives the world once it is whole.
    pub fn add(&mut self, part: &[u8], game: &Game) -> Result<Option<World>, String> {
        self.compressed.extend_from_slice(part);
        if self.compressed.len() < self.expected_bytes {
            return Ok(None);
        }
        let saved = miniz_oxide::inflate::decompress_to_vec_with_limit(
            &self.compressed,
            MAX_SNAPSHOT_BYTES,
        )
        .map_err(|error| format!("the snapshot does not decompress: {error}"))?;
        let world = World::restore(game, &saved).map_err(|error| error.to_string())?;
        if world.tick() != self.tick || world.is_predicted() {
            return Err("the snapshot is not the confirmed world that was announced".into());
        }
        Ok(Some(world))
    }
}

//! Replays: a match's sealed ticks from tick 0, in blocks of a second. They never hold a snapshot,
//! so a stranger's replay can do no more than a stranger's inputs.

mod player;
mod reader;

use std::io::{self, Write};

pub use player::{Replay, ReplayDetails};
pub use reader::{ReplayInfo, TickReader};
use serde::{Deserialize, Serialize};
use tickseal_world::{TICKS_PER_SECOND, Tick};

use crate::records::{BlockWriter, Format, Header, RecordError};

const FORMAT: Format = Format { magic: b"TKSLPLAY", version: 1, noun: "replay" };

#[derive(Serialize, Deserialize)]
enum Block {
    /// Coded ticks, end to end.
    Ticks(Vec<u8>),
    /// Tells a whole replay from one that was cut between two blocks.
    End { ticks: Tick },
}

/// Why a replay cannot be played further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is no replay, a later release wrote it, or its header is damaged.
    #[error("{0}")]
    Unreadable(String),
    /// It is of another game, version or level.
    #[error("{0}")]
    OtherGame(String),
    /// It is cut short or altered. The ticks up to `good_ticks` are sound.
    #[error("the replay is damaged after tick {good_ticks}: {problem}")]
    #[non_exhaustive]
    Damaged {
        /// The last tick before the damage.
        good_ticks: Tick,
        /// What is wrong.
        problem: String,
    },
    /// This build computes another world than was recorded.
    #[error("tick {tick} does not come out as it was recorded")]
    #[non_exhaustive]
    Desync {
        /// The first tick that differs.
        tick: Tick,
    },
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ReplayError {
    fn after(good_ticks: Tick, error: RecordError) -> Self {
        match error {
            RecordError::Io(error) => ReplayError::Io(error),
            other => ReplayError::Damaged { good_ticks, problem: other.to_string() },
        }
    }
}

/// Writes a replay.
pub struct ReplayWriter<W> {
    blocks: BlockWriter<W>,
    ticks: Tick,
    second: Vec<u8>,
}

impl<W: Write> ReplayWriter<W> {
    /// Starts a replay.
    pub fn create(out: W, header: &Header) -> io::Result<Self> {
        Ok(ReplayWriter {
            blocks: BlockWriter::create(out, FORMAT, header)?,
            ticks: Tick(0),
            second: Vec::new(),
        })
    }

    /// The ticks so far.
    pub fn ticks(&self) -> Tick {
        self.ticks
    }

    /// Appends the next coded tick.
    pub fn push(&mut self, delta: &[u8]) -> io::Result<()> {
        self.ticks = self.ticks + 1;
        self.second.extend_from_slice(delta);
        if self.ticks.0.is_multiple_of(TICKS_PER_SECOND.into()) {
            self.blocks.write(&Block::Ticks(std::mem::take(&mut self.second)))?;
            self.blocks.out.flush()?;
        }
        Ok(())
    }

    /// Writes the last ticks and the end.
    pub fn finish(mut self) -> io::Result<W> {
        if !self.second.is_empty() {
            self.blocks.write(&Block::Ticks(self.second))?;
        }
        self.blocks.write(&Block::End { ticks: self.ticks })?;
        self.blocks.out.flush()?;
        Ok(self.blocks.out)
    }
}

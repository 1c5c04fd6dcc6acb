//! Reads a replay's ticks, which needs no game.

use std::io::{Read, Seek};

use serde::Serialize;
use tickseal_world::Tick;
use tickseal_world::engine::{CodeSet, Command, DecodeError, MAX_INPUT_BYTES, Reader, SealedTick};

use super::{Block, FORMAT, ReplayError};
use crate::records::{BlockReader, Header, LogPosition, RecordError};
use crate::wire::Delta;

const MAX_LISTED_NAMES: usize = 1024;

/// A replay's sealed ticks, one at a time.
pub struct TickReader<R> {
    blocks: BlockReader<R>,
    header: Header,
    block: Vec<u8>,
    used_bytes: usize,
    tick: Tick,
    /// The ticks before the first, in a match that went on from a save.
    skipped: u64,
    sealed: SealedTick,
    ended: bool,
    /// What went wrong when it looked ahead.
    early_damage: Option<RecordError>,
}

impl<R: Read> TickReader<R> {
    /// Reads the header.
    pub fn open(input: R) -> Result<Self, ReplayError> {
        let (blocks, header) = BlockReader::open(input, FORMAT).map_err(|error| match error {
            RecordError::Io(error) => ReplayError::Io(error),
            RecordError::Foreign(problem) => ReplayError::Unreadable(problem),
            damage => ReplayError::Unreadable(format!("the replay's header is damaged: {damage}")),
        })?;
        if header.neutral_input.len() > MAX_INPUT_BYTES {
            return Err(ReplayError::Unreadable(
                "the replay's input is larger than any game's".into(),
            ));
        }
        let sealed = SealedTick::default();
        Ok(TickReader {
            blocks,
            header,
            block: Vec::new(),
            used_bytes: 0,
            tick: Tick(0),
            skipped: 0,
            sealed,
            ended: false,
            early_damage: None,
        })
    }

    /// What it was recorded from.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The last tick that was read.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// How many ticks that makes. A match that went on from a save has fewer than its last tick's number.
    pub fn ticks_read(&self) -> u64 {
        self.tick.since(Tick(self.skipped))
    }

    /// The commands of the tick that was read last.
    pub fn commands(&self) -> &[Command] {
        &self.sealed.commands
    }

    /// The next tick and its check, or `None` at the proper end.
    pub fn next_tick(&mut self) -> Result<Option<(&SealedTick, u32)>, ReplayError> {
        while self.used_bytes == self.block.len() {
            if self.ended {
                return Ok(None);
            }
            self.next_block().map_err(|error| ReplayError::after(self.tick, error))?;
        }
        let neutral = &self.header.neutral_input;
        let delta = Delta::read(&mut Reader::new(&self.block[self.used_bytes..]), neutral.len())
            .and_then(|delta| delta.apply(&mut self.sealed, neutral).map(|()| delta))
            .map_err(|error| self.malformed(error))?;
        self.used_bytes += delta.bytes.len();
        if let Some((saved_at, _)) = self.sealed.resumed_from().filter(|_| self.tick == Tick(0)) {
            (self.tick, self.skipped) = (saved_at, saved_at.0);
        }
        self.tick = self.tick + 1;
        Ok(Some((&self.sealed, delta.check)))
    }

    /// The code that the match began with, if it has any. Nothing is read past.
    pub fn first_code(&mut self) -> Option<CodeSet> {
        if self.tick == Tick(0) && self.block.is_empty() && self.early_damage.is_none() {
            self.early_damage = self.next_block().err();
        }
        let delta =
            Delta::read(&mut Reader::new(&self.block), self.header.neutral_input.len()).ok()?;
        match delta.commands().ok()?.into_iter().next()? {
            Command::Begin { code } => Some(code),
            _ => None,
        }
    }

    fn malformed(&self, error: DecodeError) -> ReplayError {
        ReplayError::Damaged { good_ticks: self.tick, problem: error.to_string() }
    }

    fn next_block(&mut self) -> Result<(), RecordError> {
        self.early_damage.take().map_or(Ok(()), Err)?;
        match self.blocks.next()? {
            Some(Block::Ticks(block)) => (self.block, self.used_bytes) = (block, 0),
            Some(Block::End { ticks }) if ticks.0 == self.ticks_read() => {
                if !matches!(self.blocks.next::<Block>(), Ok(None)) {
                    return Err(self.blocks.damaged("comes after the end"));
                }
                self.ended = true;
            }
            Some(Block::End { .. }) => {
                return Err(self.blocks.damaged("counts other ticks than there are"));
            }
            None => return Err(self.blocks.damaged("is missing, so the file was cut short")),
        }
        Ok(())
    }

    /// Where to come back to for the next tick, if it starts a block.
    pub(super) fn position(&self) -> Option<LogPosition> {
        (self.used_bytes == self.block.len() && !self.ended).then_some(self.blocks.position)
    }
}

impl<R: Read + Seek> TickReader<R> {
    pub(super) fn go_back(
        &mut self,
        position: LogPosition,
        tick: Tick,
        inputs: &[u8],
    ) -> Result<(), ReplayError> {
        self.blocks.seek(position)?;
        (self.used_bytes, self.tick, self.ended) = (self.block.len(), tick, false);
        inputs.clone_into(&mut self.sealed.inputs);
        Ok(())
    }
}

/// What a replay of any game holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReplayInfo {
    /// The version of the file's format.
    pub format: u16,
    /// The version of the engine's simulation that recorded it.
    pub sim_version: u32,
    /// The game's name.
    pub game: String,
    /// The game's version.
    pub version: String,
    /// The room's name.
    pub room: String,
    /// The match's id.
    pub match_id: String,
    /// The world's seed.
    pub seed: u64,
    /// When it began, in seconds since 1970.
    pub started_at: u64,
    /// The sound ticks in it.
    pub ticks: u64,
    /// How many different players took a seat, counted up to 1,024.
    pub players: u64,
    /// Their names, in the order of joining.
    pub names: Vec<String>,
    /// The commands in it, joins and leaves included.
    pub commands: u64,
    /// The hot reloads among them.
    pub reloads: u64,
    /// What is wrong with the file after those ticks, if anything.
    pub damage: Option<String>,
}

impl ReplayInfo {
    /// Reads a whole replay without running it.
    pub fn read(input: impl Read) -> Result<Self, ReplayError> {
        let mut reader = TickReader::open(input)?;
        let Header { identity, info, room, started_at, .. } = reader.header().clone();
        let mut summary = ReplayInfo {
            format: FORMAT.version,
            sim_version: identity.sim_version,
            game: identity.game,
            version: identity.version,
            room,
            match_id: info.id_text(),
            seed: info.seed,
            started_at,
            ..ReplayInfo::default()
        };
        loop {
            match reader.next_tick() {
                Ok(Some((tick, _))) => summary.count(tick),
                Ok(None) => return Ok(summary),
                Err(error @ ReplayError::Io(_)) => return Err(error),
                Err(error) => return Ok(ReplayInfo { damage: Some(error.to_string()), ..summary }),
            }
        }
    }

    fn count(&mut self, tick: &SealedTick) {
        self.ticks += 1;
        self.commands += tick.commands.len() as u64;
        for command in &tick.commands {
            self.reloads += u64::from(matches!(command, Command::Reload { .. }));
            if let Command::Join { player, .. } = command
                && self.names.len() < MAX_LISTED_NAMES
                && !self.names.contains(player)
            {
                self.names.push(player.clone());
                self.players += 1;
            }
        }
    }
}

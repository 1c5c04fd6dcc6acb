//! The container of replays, room logs and checkpoints: blocks, each with a hash that also covers all before it.

use std::io::{self, Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tickseal_world::engine::{GameRules, Identity, decode, encode, xxh3_64, xxh3_64_with_seed};

use crate::wire::MatchInfo;

/// A second of the largest possible ticks fits.
const MAX_BLOCK_BYTES: u32 = 8 << 20;

/// What a file of blocks holds.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub magic: &'static [u8; 8],
    pub version: u16,
    pub noun: &'static str,
}

/// The first block of each such file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Header {
    pub identity: Identity,
    pub info: MatchInfo,
    pub room: String,
    /// The neutral input, whose length tells a reader how to find the ticks without the game.
    pub neutral_input: Vec<u8>,
    /// Seconds since 1970, for people.
    pub started_at: u64,
}

impl Header {
    /// The header of a match of `game`.
    pub fn new(game: &tickseal_world::Game, info: MatchInfo, room: &str, started_at: u64) -> Self {
        let (identity, neutral_input) = (game.identity().clone(), game.input().neutral().to_vec());
        Header { identity, info, room: room.into(), neutral_input, started_at }
    }
}

/// Why a file of blocks cannot be read further.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// It is another kind of file, or of a later release.
    #[error("{0}")]
    Foreign(String),
    /// It is cut short or altered from this byte on.
    #[error("the block at byte {offset} {problem}")]
    Damaged {
        /// Where the bad block starts.
        offset: u64,
        /// What is wrong with it.
        problem: &'static str,
    },
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The position after a good block.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogPosition {
    /// Bytes from the start of the file.
    pub offset: u64,
    chain: u64,
}

impl LogPosition {
    /// The bytes that a file has just before this position, if it is the file that the position is of.
    pub fn preceding_bytes(&self) -> [u8; 8] {
        self.chain.to_le_bytes()
    }
}

fn preamble(format: Format) -> Vec<u8> {
    [&format.magic[..], &format.version.to_le_bytes()].concat()
}

pub(crate) struct BlockWriter<W> {
    pub out: W,
    pub position: LogPosition,
    buffer: Vec<u8>,
}

impl<W: Write> BlockWriter<W> {
    pub fn create(mut out: W, format: Format, header: &Header) -> io::Result<Self> {
        let preamble = preamble(format);
        out.write_all(&preamble)?;
        let position = LogPosition { offset: preamble.len() as u64, chain: xxh3_64(&preamble) };
        let mut writer = BlockWriter::resume(out, position);
        writer.write(header)?;
        Ok(writer)
    }

    /// Goes on from `position`, where `out` must be.
    pub fn resume(out: W, position: LogPosition) -> Self {
        BlockWriter { out, position, buffer: Vec::new() }
    }

    /// One `write_all` a block, so that a killed process leaves whole blocks.
    pub fn write(&mut self, block: &impl Serialize) -> io::Result<()> {
        self.buffer.clear();
        self.buffer.extend([0; 4]);
        encode(block, &mut self.buffer);
        let length = (self.buffer.len() - 4) as u32;
        self.buffer[..4].copy_from_slice(&length.to_le_bytes());
        let chain = xxh3_64_with_seed(&self.buffer, self.position.chain);
        self.buffer.extend(chain.to_le_bytes());
        self.out.write_all(&self.buffer)?;
        self.position =
            LogPosition { offset: self.position.offset + self.buffer.len() as u64, chain };
        Ok(())
    }
}

pub(crate) struct BlockReader<R> {
    input: R,
    pub position: LogPosition,
    buffer: Vec<u8>,
}

impl<R: Read> BlockReader<R> {
    pub fn open(mut input: R, format: Format) -> Result<(Self, Header), RecordError> {
        let (Format { noun, version, .. }, mut start) = (format, Vec::new());
        input.by_ref().take(10).read_to_end(&mut start)?;
        match start.strip_prefix(format.magic) {
            Some(found) if found == version.to_le_bytes() => {}
            Some(&[low, high]) => {
                let found = u16::from_le_bytes([low, high]);
                let problem =
                    format!("the {noun} has format {found}, and this build reads format {version}");
                return Err(RecordError::Foreign(problem));
            }
            _ => return Err(RecordError::Foreign(format!("this is not a Tickseal {noun}"))),
        }
        let position = LogPosition { offset: start.len() as u64, chain: xxh3_64(&start) };
        let mut reader = BlockReader { input, position, buffer: Vec::new() };
        let header = reader.next()?.ok_or(reader.damaged("is missing"))?;
        Ok((reader, header))
    }

    pub fn damaged(&self, problem: &'static str) -> RecordError {
        RecordError::Damaged { offset: self.position.offset, problem }
    }

    /// The next block, or `None` if the file ends just before one.
    pub fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, RecordError> {
        self.buffer.clear();
        if self.input.by_ref().take(4).read_to_end(&mut self.buffer)? == 0 {
            return Ok(None);
        }
        let length = self.buffer.first_chunk().ok_or(self.damaged("is cut short"))?;
        let length = u32::from_le_bytes(*length);
        if length > MAX_BLOCK_BYTES {
            return Err(self.damaged("claims an impossible length"));
        }
        let wanted = u64::from(length) + 8;
        if (self.input.by_ref().take(wanted).read_to_end(&mut self.buffer)? as u64) < wanted {
            return Err(self.damaged("is cut short"));
        }
        let (hashed, hash) = self.buffer.split_at(self.buffer.len() - 8);
        let chain = xxh3_64_with_seed(hashed, self.position.chain);
        if hash != chain.to_le_bytes() {
            return Err(self.damaged("does not match its hash"));
        }
        let block = decode(&hashed[4..]).map_err(|_| self.damaged("is malformed"))?;
        self.position =
            LogPosition { offset: self.position.offset + self.buffer.len() as u64, chain };
        Ok(Some(block))
    }
}

impl<R: Seek> BlockReader<R> {
    pub fn seek(&mut self, position: LogPosition) -> io::Result<()> {
        self.input.seek(SeekFrom::Start(position.offset))?;
        self.position = position;
        Ok(())
    }
}

//! A running room's log: a block for each tick, with what a restart needs beside the world.

use std::io::{self, Read, Seek, Write};

use serde::{Deserialize, Serialize};
use tickseal_world::Seat;
use tickseal_world::engine::SecretKey;

use crate::records::{BlockReader, BlockWriter, Format, Header, LogPosition, RecordError};
use crate::wire::Secret;

const FORMAT: Format = Format { magic: b"TKSLROOM", version: 1, noun: "room log" };

/// One sealed tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The tick, coded as on the wire.
    pub delta: Vec<u8>,
    /// What changed for the room's members with it.
    pub notes: Vec<Note>,
}

/// A fact about a member, the backend or the room itself. It stays out of replays, which strangers share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Note {
    Seated {
        player: String,
        seats: Vec<Seat>,
        secret: Secret,
    },
    Commanded {
        seat: Seat,
        number: u64,
    },
    Keyed {
        key: String,
        contents: u64,
    },
    SecretKey(SecretKey),
    /// The hash of the save that the backend gave for the match to go on from.
    Resumed(u64),
}

/// Appends to a log.
pub struct LogWriter<W>(BlockWriter<W>);

impl<W: Write> LogWriter<W> {
    /// Starts a log.
    pub fn create(out: W, header: &Header) -> io::Result<Self> {
        BlockWriter::create(out, FORMAT, header).map(LogWriter)
    }

    /// Goes on with a log that was read, and then cut, up to `position`.
    pub fn resume(out: W, position: LogPosition) -> Self {
        LogWriter(BlockWriter::resume(out, position))
    }

    /// Appends a tick.
    pub fn append(&mut self, entry: &Entry) -> io::Result<()> {
        self.0.write(entry)
    }

    /// The position after the last entry.
    pub fn position(&self) -> LogPosition {
        self.0.position
    }

    /// What it writes to.
    pub fn output(&mut self) -> &mut W {
        &mut self.0.out
    }
}

/// Reads a log from its start.
pub struct LogReader<R>(BlockReader<R>);

impl<R: Read> LogReader<R> {
    /// Reads the header.
    pub fn open(input: R) -> Result<(Self, Header), RecordError> {
        BlockReader::open(input, FORMAT).map(|(reader, header)| (LogReader(reader), header))
    }

    /// The next tick, or `None` at the end.
    pub fn next_entry(&mut self) -> Result<Option<Entry>, RecordError> {
        self.0.next()
    }

    /// The position after the last good entry.
    pub fn position(&self) -> LogPosition {
        self.0.position
    }
}

impl<R: Seek> LogReader<R> {
    /// Goes on from a position that a writer or a reader of this log has had.
    pub fn seek(&mut self, position: LogPosition) -> io::Result<()> {
        self.0.seek(position)
    }
}

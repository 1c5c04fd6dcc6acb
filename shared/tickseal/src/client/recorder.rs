//! Writes a client's replay for as long as it has every tick from the first.

use std::fs::File;
use std::time::SystemTime;

use tickseal_netcode::records::Header;
use tickseal_netcode::replay::ReplayWriter;
use tickseal_netcode::wire::MatchInfo;

use crate::{Game, Tick};

pub(super) struct Recorder {
    /// Until the match is known.
    unopened: Option<File>,
    writer: Option<ReplayWriter<File>>,
    pub problem: Option<String>,
}

impl Recorder {
    pub fn new(file: Option<File>) -> Self {
        Recorder { unopened: file, writer: None, problem: None }
    }

    pub fn open(&mut self, game: &Game, info: MatchInfo, room: &str) {
        let Some(file) = self.unopened.take() else { return };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        match ReplayWriter::create(file, &Header::new(game, info, room, now)) {
            Ok(writer) => self.writer = Some(writer),
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    pub fn loaded(&mut self, tick: Tick) {
        if let Some(recorded) =
            self.writer.as_ref().map(ReplayWriter::ticks).filter(|&ticks| ticks != tick)
        {
            self.finish();
            self.problem = Some(format!(
                "the client has the ticks up to {recorded}, and went on from tick {tick}"
            ));
        }
    }

    pub fn push(&mut self, delta: &[u8]) {
        if let Some(Err(error)) = self.writer.as_mut().map(|writer| writer.push(delta)) {
            (self.writer, self.problem) = (None, Some(error.to_string()));
        }
    }

    pub fn finish(&mut self) {
        if let Some(Err(error)) = self.writer.take().map(ReplayWriter::finish) {
            self.problem = Some(error.to_string());
        }
    }
}

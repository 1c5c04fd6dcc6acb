//! Writes a client's replay for as long as it has every tick from the first.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tickseal_netcode::observer::{JoinedMatch, LastTick, Observer};
use tickseal_netcode::records::Header;
use tickseal_netcode::replay::ReplayWriter;

use super::file_stem;
use crate::{Checksum, World};

enum Output {
    File(File),
    Folder(PathBuf),
}

/// By default it writes nothing.
#[derive(Default)]
pub struct Recorder {
    /// Until the match is known.
    unopened: Option<Output>,
    writer: Option<ReplayWriter<File>>,
    /// The file that it named itself.
    pub path: Option<PathBuf>,
    /// Why it has stopped early.
    pub problem: Option<String>,
}

impl Recorder {
    /// Records to `path`.
    pub fn to_file(path: PathBuf) -> Result<Self, String> {
        let file =
            File::create(&path).map_err(|error| format!("cannot create {path:?}: {error}"))?;
        Ok(Recorder { unopened: Some(Output::File(file)), ..Recorder::default() })
    }

    /// Records to `PLAYER-MATCH.replay` in `folder`.
    pub fn to_folder(folder: &Path) -> Result<Self, String> {
        std::fs::create_dir_all(folder).map_err(|e| format!("cannot create {folder:?}: {e}"))?;
        Ok(Recorder { unopened: Some(Output::Folder(folder.into())), ..Recorder::default() })
    }

    /// Ends the file properly.
    pub fn finish(&mut self) {
        if let Some(Err(error)) = self.writer.take().map(ReplayWriter::finish) {
            self.problem = Some(error.to_string());
        }
    }
}

impl Observer for Recorder {
    fn joined(&mut self, &JoinedMatch { game, info, room, player, .. }: &JoinedMatch<'_>) {
        let Some(output) = self.unopened.take() else { return };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let file = match output {
            Output::File(file) => Ok(file),
            Output::Folder(folder) => {
                let name = format!("{}-{}.replay", file_stem(player), info.id_text());
                File::create(self.path.insert(folder.join(name)))
            }
        };
        let header = Header::new(game, info, room, now);
        match file.and_then(|file| ReplayWriter::create(file, &header)) {
            Ok(writer) => self.writer = Some(writer),
            Err(error) => self.problem = Some(error.to_string()),
        }
    }

    fn loaded(&mut self, world: &World) {
        let tick = world.tick();
        if let Some(recorded) =
            self.writer.as_ref().map(ReplayWriter::ticks).filter(|&ticks| ticks != tick)
        {
            self.finish();
            self.problem = Some(format!(
                "the client has the ticks up to {recorded}, and went on from tick {tick}"
            ));
        }
    }

    fn confirmed(&mut self, _: &World, _: Checksum, delta: &[u8]) {
        self.unchecked(delta);
    }

    fn unchecked(&mut self, delta: &[u8]) {
        if let Some(Err(error)) = self.writer.as_mut().map(|writer| writer.push(delta)) {
            (self.writer, self.problem) = (None, Some(error.to_string()));
        }
    }

    /// An app may show the error for long, or exit without dropping the client.
    fn stopped(&mut self, _: LastTick) {
        self.finish();
    }
}

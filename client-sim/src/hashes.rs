//! The files of `--hashes`: a line `TICK CHECKSUM` for each confirmed tick.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tickseal::{Checksum, TICKS_PER_SECOND, Tick};

/// With no folder, it writes nothing.
#[derive(Default)]
pub(crate) struct Hashes {
    file: Option<BufWriter<File>>,
    path: PathBuf,
    failure: Option<io::Error>,
}

impl Hashes {
    pub fn create(folder: Option<&Path>, name: &str) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Hashes::default()) };
        let path = folder.join(format!("{}.txt", tickseal::engine::file_stem(name)));
        let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
        let file = file.with_context(|| format!("cannot create {path:?}"))?;
        Ok(Hashes { file: Some(BufWriter::new(file)), path, failure: None })
    }

    pub fn write(&mut self, tick: Tick, checksum: Checksum) {
        let Some(file) = &mut self.file else { return };
        let mut written = writeln!(file, "{tick} {checksum}");
        if tick.0.is_multiple_of(TICKS_PER_SECOND.into()) {
            written = written.and_then(|()| file.flush());
        }
        self.failure = self.failure.take().or(written.err());
    }

    pub fn finish(&mut self) -> Result<()> {
        let flushed = self.file.as_mut().map_or(Ok(()), Write::flush);
        self.failure
            .take()
            .map_or(flushed, Err)
            .with_context(|| format!("cannot write {:?}", self.path))
    }
}

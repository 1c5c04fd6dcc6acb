//! A desync report.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use tickseal_server::shell::Failure;

use super::state::excerpt;
use super::{Answer, Question, Subject, out_of_place};

const MAX_BYTES: u64 = 64 << 20;
const MAX_DIFFERENCES: usize = 1000;

#[derive(Deserialize, Serialize)]
struct Difference {
    entity: Option<u64>,
    class: Option<String>,
    behavior: Option<String>,
    field: String,
    ours: Json,
    theirs: Json,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Desync {
    format: u32,
    game: String,
    room: String,
    match_id: String,
    client: String,
    against: String,
    tick: u64,
    cause: Option<String>,
    differences: Vec<Difference>,
}

impl Desync {
    /// Gives `None` if the file is not JSON, as a replay is not.
    pub fn open(path: &Path) -> Result<Option<Self>> {
        let mut bytes = Vec::new();
        let read =
            std::fs::File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot use {path:?}"))?;
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii_start();
        if !text.starts_with(b"{") {
            return Ok(None);
        }
        let mut report: Desync = serde_json::from_slice(text)
            .with_context(|| format!("{path:?} is not a whole desync report of at most 64 MiB"))?;
        ensure!(
            report.format == 1,
            "{path:?} has format {}, which a later release wrote",
            report.format
        );
        report.differences.truncate(MAX_DIFFERENCES);
        for difference in &mut report.differences {
            let [ours, theirs] = [&difference.ours, &difference.theirs].map(Json::to_string);
            (difference.ours, difference.theirs) =
                (excerpt(&ours, &theirs).into(), excerpt(&theirs, &ours).into());
        }
        Ok(Some(report))
    }
}

impl Subject for Desync {
    fn work(&mut self) -> Result<Duration, Failure> {
        Ok(Duration::from_secs(60))
    }

    fn answer(&mut self, question: Question) -> Answer {
        match question {
            Question::About => Ok(
                json!({"view": "desync", "game": self.game, "title": format!("room {}", self.room), "report": self}),
            ),
            _ => out_of_place(),
        }
    }
}

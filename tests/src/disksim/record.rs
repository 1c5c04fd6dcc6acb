//! What the world outside the server has seen, and the promises that it can hold the server to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use tickseal::{Replay, Tick};
use tickseal_netcode::wire::MatchInfo;
use tickseal_storage::{Incident, OutboxEvent, Recovered};

use super::disk::State;
use super::game::{GAME, Receipt};

#[derive(Default)]
pub(super) struct MatchRecord {
    /// Each tick that was ever sealed, with its checksum.
    pub sealed: BTreeSet<(Tick, String)>,
    /// The newest tick that its players may have been sent, unless a power cut has come since.
    pub sent: Tick,
    /// The newest tick up to which the backend was told that all is safe.
    pub acknowledged: Option<Tick>,
    pub commands: BTreeMap<String, Tick>,
    pub checkpoint: Tick,
    /// The backend was told that its room has ended.
    pub is_closed: bool,
    /// A server that could not run it has given it up.
    pub was_abandoned: bool,
}

#[derive(Default)]
pub(super) struct Record {
    pub matches: BTreeMap<[u8; 16], MatchRecord>,
    pub delivered: BTreeMap<String, OutboxEvent>,
    pub flipped: BTreeSet<PathBuf>,
    /// The files that the server has called damaged.
    pub named: BTreeSet<PathBuf>,
    pub has_cut_power: bool,
    pub problem: Option<String>,
}

fn is_last(event: &OutboxEvent) -> bool {
    event.name.starts_with("match:")
}

fn is_checkpoint(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.to_string_lossy().starts_with("checkpoint"))
}

impl Record {
    pub fn deliver(&mut self, event: &OutboxEvent) {
        if let Some(before) =
            self.delivered.insert(event.id.clone(), event.clone()).filter(|before| before != event)
        {
            self.problem
                .get_or_insert(format!("one id was delivered as {before:?} and as {event:?}"));
        }
    }

    pub fn note(&mut self, incident: Incident) {
        match incident {
            Incident::Damaged { path, .. } => drop(self.named.insert(path)),
            Incident::Unreadable { path, .. } => {
                let id = self
                    .matches
                    .keys()
                    .find(|id| {
                        path.file_stem() == Some(MatchInfo { id: **id, seed: 0 }.id_text().as_ref())
                    })
                    .copied();
                id.into_iter()
                    .for_each(|id| self.matches.entry(id).or_default().checkpoint = Tick(0));
            }
            Incident::CheckpointWritten { info, tick } => {
                self.matches.entry(info.id).or_default().checkpoint = tick
            }
            _ => {}
        }
    }

    /// Whether a flipped bit in one of these files, which the server has named, explains a loss.
    fn is_excused(&self, is_relevant: impl Fn(&Path) -> bool) -> bool {
        self.flipped.intersection(&self.named).any(|path| is_relevant(path))
    }

    /// A match has a second copy of all that is in a checkpoint.
    pub fn is_only_copy_damaged(&self, info: MatchInfo) -> bool {
        self.is_excused(|path| {
            path.file_stem() == Some(info.id_text().as_ref()) && !is_checkpoint(path)
        })
    }

    pub fn check_recovery(&mut self, info: MatchInfo, recovered: &Recovered) -> Result<(), String> {
        let is_damaged = self.is_only_copy_damaged(info);
        let may_start_early =
            self.is_excused(|path| path.file_stem() == Some(info.id_text().as_ref()));
        let record = self.matches.entry(info.id).or_default();
        let (room, tick) = (&recovered.room, recovered.room.world().tick());
        if tick > Tick(0) && !record.sealed.contains(&(tick, room.checksum().to_string())) {
            return Err(format!("a room came back with another tick {tick} than was sealed"));
        }
        if !is_damaged {
            if record.is_closed && !recovered.has_ended && room.world().outcome().is_none() {
                return Err("a room came back after its end was acknowledged".into());
            }
            let safe = record.sent.max(record.acknowledged.unwrap_or_default());
            if tick < safe {
                return Err(format!(
                    "a room came back at tick {tick}, though tick {safe} was safe"
                ));
            }
            if let Some((key, _)) =
                record.commands.iter().find(|&(key, &at)| room.fate_of(key) != Some(Ok(at)))
            {
                return Err(format!("a room came back without the acknowledged command {key}"));
            }
        }
        if recovered.started_from < record.checkpoint && !may_start_early {
            return Err(format!(
                "a room ran its log from tick {}, though it had a checkpoint of {}",
                recovered.started_from, record.checkpoint
            ));
        }
        record.sent = tick;
        Ok(())
    }

    /// Once every match has ended, and the server has had a good disk and a good backend for long enough.
    pub fn check_end(&self, disk: &State) -> Result<(), String> {
        self.problem.clone().map_or(Ok(()), Err)?;
        // Only the end of a log may be torn, and only by a power cut or a failed write.
        let may_be_torn = |path: &Path| {
            path.extension() == Some("log".as_ref())
                && (self.has_cut_power || disk.has_failed_a_write)
        };
        let is_explained = |path: &Path| {
            self.flipped.contains(path)
                || may_be_torn(path)
                || (is_checkpoint(path) && self.flipped.contains(&path.with_extension("log")))
        };
        if let Some(path) = self.named.iter().find(|path| !is_explained(path)) {
            return Err(format!("{path:?} was damaged, though no bit of it was flipped"));
        }
        let is_left_over = |path: &&PathBuf| {
            path.starts_with("/data/rooms") || path.extension() == Some("events".as_ref())
        };
        if let Some(path) = disk.files().iter().find(is_left_over) {
            return Err(format!("{path:?} was left behind"));
        }
        for (&id, record) in &self.matches {
            let info = MatchInfo { id, seed: 0 };
            let is_spool_damaged = self.is_excused(|path| path.starts_with("/data/outbox"));
            let last_events = self
                .delivered
                .values()
                .filter(|event| is_last(event) && event.match_id == info.id_text());
            // The file of its last event, or that of the epochs in its id, is all that prevents a second.
            let may_repeat = self.is_excused(|path| {
                path.file_stem() == Some(info.id_text().as_ref())
                    && path.extension() != Some("log".as_ref())
                    && !is_checkpoint(path)
            });
            if last_events.clone().count() > 1 && !may_repeat {
                return Err(format!(
                    "a match's last events were {:?}",
                    last_events.collect::<Vec<_>>()
                ));
            }
            if !self.is_only_copy_damaged(info) {
                self.check_match(info, record, disk, is_spool_damaged)
                    .map_err(|problem| format!("match {}: {problem}", info.id_text()))?;
            }
        }
        Ok(())
    }

    fn check_match(
        &self,
        info: MatchInfo,
        record: &MatchRecord,
        disk: &State,
        is_spool_damaged: bool,
    ) -> Result<(), String> {
        let events = || self.delivered.values().filter(|event| event.match_id == info.id_text());
        let last_events: Vec<_> = events().filter(|event| is_last(event)).collect();
        if last_events.len() > 1
            || (last_events.is_empty() && record.acknowledged.is_some() && !is_spool_damaged)
        {
            return Err(format!("its last events were {last_events:?}"));
        }
        let replay = disk
            .files()
            .into_iter()
            .find(|path| path.to_string_lossy().ends_with(&format!("{}.replay", info.id_text())));
        let (last_tick, expected) = match replay.and_then(|path| disk.contents(&path)) {
            Some(bytes) => {
                receipts_in(bytes).map_err(|error| format!("its replay is bad: {error}"))?
            }
            None if record.acknowledged.is_some() => return Err("it has no replay".into()),
            None => (Tick(0), Vec::new()),
        };
        if Some(last_tick) < record.acknowledged {
            return Err(format!(
                "its replay ends at tick {last_tick}, before the acknowledged {:?}",
                record.acknowledged
            ));
        }
        let receipts = events().filter(|event| !is_last(event));
        let mut delivered: Vec<_> =
            receipts.map(|event| (event.tick, event.index, event.payload.as_u64())).collect();
        delivered.sort();
        let is_whole = delivered == expected || is_spool_damaged || record.was_abandoned;
        match delivered.iter().find(|event| !expected.contains(event)) {
            Some(event) => {
                Err(format!("the backend got {event:?}, which its replay does not have"))
            }
            None if !is_whole => Err(format!(
                "the backend got {} events for the {} of its replay",
                delivered.len(),
                expected.len()
            )),
            None => Ok(()),
        }
    }
}

/// A receipt's tick, its index and its payload.
type ReceiptFacts = (Tick, u32, Option<u64>);

fn receipts_in(replay: &[u8]) -> Result<(Tick, Vec<ReceiptFacts>), tickseal::ReplayError> {
    let (mut replay, mut receipts) =
        (Replay::open(&GAME, std::io::Cursor::new(replay))?, Vec::new());
    while replay.step()? {
        for (index, event) in (0..).zip(replay.world().events()) {
            receipts.extend(
                event
                    .get::<Receipt>()
                    .map(|Receipt(hash)| (replay.world().tick(), index, Some(hash.into()))),
            );
        }
    }
    Ok((replay.world().tick(), receipts))
}

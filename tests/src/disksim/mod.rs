//! Runs the real log, checkpoint and outbox code on a simulated disk, through faults and crashes
//! that are drawn from a seed, and checks what the players and the backend have seen.

mod disk;
mod game;
mod process;
mod record;

use std::collections::BTreeSet;

use disk::SimulatedDisk;
pub use disk::SyncSite;
use process::{Outside, Process, StartError};
use tickseal::{Random, Tick};

const MAX_ROOMS: usize = 3;

/// What a seed has exercised.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Totals {
    pub matches: usize,
    pub commands: usize,
    pub events: usize,
    pub crashes: usize,
    pub named_files: usize,
    pub sync_sites: BTreeSet<SyncSite>,
}

struct Scenario {
    outside: Outside,
    random: Random,
    flips_bits: bool,
    /// Starts in a row that have died before they were done.
    unfinished_starts: u32,
}

/// Plays one seed. With `skipped_sync`, that sync does nothing.
pub fn play(seed: u64, skipped_sync: Option<SyncSite>) -> Result<Totals, String> {
    let disk = SimulatedDisk::new(!seed);
    disk.state().skipped_sync = skipped_sync;
    let mut random = Random::new(seed);
    let flips_bits = random.chance(0.4);
    let mut scenario =
        Scenario { outside: Outside::new(disk), random, flips_bits, unfinished_starts: 0 };
    let crashes = 2 + scenario.random.below(8) as usize;
    for _ in 0..crashes {
        scenario.run_with_faults()?;
        scenario.crash();
    }
    scenario.run_to_the_end()?;
    // What was finished must stay so.
    scenario.outside.disk.state().cut_power();
    scenario.run_to_the_end()?;
    let (record, mut disk) = (scenario.outside.record(), scenario.outside.disk.state());
    record.check_end(&disk)?;
    Ok(Totals {
        matches: record.matches.len(),
        commands: record.matches.values().map(|record| record.commands.len()).sum(),
        events: record.delivered.len(),
        crashes,
        named_files: record.named.len(),
        sync_sites: std::mem::take(&mut disk.sync_sites),
    })
}

impl Scenario {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.below(choices.len() as u32) as usize]
    }

    fn run_with_faults(&mut self) -> Result<(), String> {
        // Three deaths at one tick are taken for a log that kills the process.
        let most_calls =
            if self.unfinished_starts < 2 { self.pick(&[60, 150, 1500, 1500]) } else { 0 };
        let calls_left = (most_calls > 0).then(|| 1 + self.random.below(most_calls));
        let (error_chance, refusals) =
            (self.pick(&[0.0, 0.0, 0.003, 0.03]), self.pick(&[0.0, 0.3, 1.0]));
        let mut disk = self.outside.disk.state();
        disk.calls_left = calls_left;
        disk.error_chance = if calls_left.is_some() { error_chance } else { 0.0 };
        drop(disk);
        let has_another_level = self.random.chance(0.03);
        let mut process =
            match Process::start(&self.outside, &mut self.random, has_another_level, refusals) {
                Ok(process) => process,
                Err(StartError::BrokenPromise(problem)) => return Err(problem),
                Err(StartError::Disk) => {
                    self.unfinished_starts += 1;
                    return Ok(());
                }
            };
        self.unfinished_starts = 0;
        let steps = self.pick(&[0, 30, 400, 400]);
        for _ in 0..steps {
            if self.outside.disk.state().is_dead() {
                break;
            }
            self.step(&mut process);
        }
        Ok(())
    }

    fn step(&mut self, process: &mut Process) {
        let room = (!process.rooms.is_empty())
            .then(|| self.random.below(process.rooms.len() as u32) as usize);
        match (self.random.below(1000), room) {
            (0..150, _) => drop(process.worker.step()),
            (150..200, _) => drop(process.deliver()),
            (200..206, Some(room)) => process.close_room(room, "closed"),
            (206..208, _) => self.outside.disk.state().is_full = true,
            (208..260, _) => self.outside.disk.state().is_full = false,
            (260..262, _) => self.flip_a_bit(),
            (262, Some(room)) => self.delete_files(process, room),
            (263..280, _) | (_, None) if process.rooms.len() < MAX_ROOMS => process.open_room(),
            (_, Some(room)) => process.tick(room),
            (_, None) => {}
        }
    }

    /// Nothing can be promised until the server has written the files back, so it lives until then. Its
    /// calls do fail meanwhile.
    fn delete_files(&mut self, process: &mut Process, room: usize) {
        let info = process.rooms[room].0.info();
        let mut disk = self.outside.disk.state();
        for path in
            disk.files().iter().filter(|path| path.file_stem() == Some(info.id_text().as_ref()))
        {
            disk.delete(path);
        }
        let calls_left = disk.calls_left.take();
        let error_chance = std::mem::replace(&mut disk.error_chance, 0.05);
        disk.is_full = false;
        drop(disk);
        self.outside.record().matches.entry(info.id).or_default().checkpoint = Tick(0);
        while process.worker.look_for_deletions().and_then(|()| process.worker.step()).is_err() {}
        let mut disk = self.outside.disk.state();
        disk.calls_left = calls_left;
        disk.error_chance = error_chance;
    }

    fn flip_a_bit(&mut self) {
        let mut files = self.outside.disk.state().files();
        files.retain(|path| path.starts_with("/data/rooms") || path.starts_with("/data/outbox"));
        // After a power cut, a draft may be a second name of another file.
        files.retain(|path| path.extension() != Some("tmp".as_ref()));
        let logs: Vec<_> =
            files.iter().filter(|path| path.extension() == Some("log".as_ref())).cloned().collect();
        let files = if self.random.chance(0.5) { logs } else { files };
        if self.flips_bits && !files.is_empty() {
            let path = &files[self.random.below(files.len() as u32) as usize];
            self.outside.disk.state().flip_a_bit(path);
            self.outside.record().flipped.insert(path.clone());
        }
    }

    fn crash(&mut self) {
        if self.random.chance(0.5) {
            self.outside.disk.state().cut_power();
            let mut record = self.outside.record();
            record.has_cut_power = true;
            record.matches.values_mut().for_each(|record| record.sent = Tick(0));
        }
        if self.random.chance(0.4) {
            self.flip_a_bit();
        }
    }

    fn run_to_the_end(&mut self) -> Result<(), String> {
        let mut disk = self.outside.disk.state();
        disk.calls_left = None;
        disk.error_chance = 0.0;
        disk.is_full = false;
        drop(disk);
        let mut process = Process::start(&self.outside, &mut self.random, false, 0.0).map_err(
            |error| match error {
                StartError::Disk => "a start failed on a good disk".into(),
                StartError::BrokenPromise(problem) => problem,
            },
        )?;
        while !process.rooms.is_empty() {
            (0..30).for_each(|_| process.tick(0));
            process.close_room(0, "shutdown");
        }
        process.worker.step().map_err(|error| format!("storage failed on a good disk: {error}"))?;
        process.deliver().then_some(()).ok_or_else(|| "events still wait for a good backend".into())
    }
}

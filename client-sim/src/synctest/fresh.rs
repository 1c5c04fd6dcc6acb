//! Runs a synctest's ticks again in a fresh process, from saves.
//!
//! The game exists only in this program, so the program starts itself again. There the same call
//! of the synctest finds a job in the environment, does it, and exits.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use tickseal::engine::StartWatch;
use tickseal::{Checksum, Game, Tick, Watchdog, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::replay::{ReplayWriter, TickReader};
use tickseal_netcode::wire::{Delta, MatchInfo};
use tickseal_world::engine::{
    GameRevisions, GameRules, SealedTick, ShortChecksum, StartWorld, StepWorld, WorldDetails,
};

use super::{SynctestFailure, cannot_run, differs};

/// `CALL:FOLDER`.
const JOB_VARIABLE: &str = "TICKSEAL_SYNCTEST_JOB";
/// Saves come this often at first, and half as often each time there are too many.
const FIRST_SAVE_GAP_TICKS: u64 = 37;
const MAX_SAVES: usize = 16;
const TICKS_FILE: &str = "ticks.replay";
/// Empty if all agreed, and otherwise the save of the first world that did not.
const RESULT_FILE: &str = "result";

/// Which call of the synctest on this thread this is, or `None` within a fresh process.
pub(super) struct Call(Option<u32>);

impl Call {
    /// Does not return if this process was started for this call.
    pub fn next(game: &Game) -> Call {
        thread_local!(static CALLS: Cell<u32> = const { Cell::new(0) });
        let number = CALLS.replace(CALLS.get() + 1);
        let Ok(job) = std::env::var(JOB_VARIABLE) else { return Call(Some(number)) };
        if let Some(folder) = job.strip_prefix(&format!("{number}:")) {
            let outcome = do_job(game, Path::new(folder));
            std::process::exit(
                outcome.inspect_err(|error| eprintln!("{error:#}")).map_or(2, |()| 0),
            );
        }
        Call(None)
    }
}

fn read_ticks(folder: &Path, after: Tick) -> Result<TickReader<BufReader<File>>> {
    let mut ticks = TickReader::open(BufReader::new(File::open(folder.join(TICKS_FILE))?))?;
    while ticks.tick() < after && ticks.next_tick()?.is_some() {}
    Ok(ticks)
}

/// The last save goes first, so that nothing from the ticks before it is in this process.
fn do_job(game: &Game, folder: &Path) -> Result<()> {
    let (mut end, mut first_bad, watch) =
        (Tick(u64::MAX), Vec::new(), Watchdog::default().start_untimed());
    for index in (0..MAX_SAVES).rev() {
        let Ok(save) = fs::read(folder.join(index.to_string())) else { continue };
        let mut world = World::restore(game, &save)?;
        world.set_watch(Some(watch.clone()));
        let (start, mut ticks) = (world.tick(), read_ticks(folder, world.tick())?);
        while world.tick() < end
            && let Some((sealed, check)) = ticks.next_tick()?
        {
            world.step_sealed(sealed);
            if world.checksum().short() != check {
                first_bad = world.save();
                break;
            }
        }
        end = start;
    }
    let header = read_ticks(folder, Tick(0))?.header().clone();
    let game = game
        .adopt(&header.identity, "the first run", "a fresh process")
        .map_err(anyhow::Error::msg)?;
    let start = World::watched(&game, header.info.seed, watch)?.save();
    if start != fs::read(folder.join("0"))? {
        first_bad = start;
    }
    Ok(fs::write(folder.join(RESULT_FILE), first_bad)?)
}

/// The first run: its ticks on disk, and a few of its worlds.
pub(super) struct Recording {
    folder: tempfile::TempDir,
    ticks: ReplayWriter<BufWriter<File>>,
    inputs_before: Vec<u8>,
    worlds: Vec<World>,
    save_gap_ticks: u64,
}

impl Recording {
    pub fn new(world: &World, seed: u64) -> Result<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let header = Header::new(world.game(), MatchInfo { id: [0; 16], seed }, "synctest", 0);
        let ticks = ReplayWriter::create(
            BufWriter::new(File::create(folder.path().join(TICKS_FILE))?),
            &header,
        )?;
        Ok(Recording {
            folder,
            ticks,
            inputs_before: Vec::new(),
            worlds: vec![world.clone()],
            save_gap_ticks: FIRST_SAVE_GAP_TICKS,
        })
    }

    pub fn push(&mut self, world: &World, checksum: Checksum, sealed: &SealedTick) -> Result<()> {
        let mut delta = Vec::new();
        Delta::write(
            sealed,
            &self.inputs_before,
            world.game().input().neutral(),
            checksum.short(),
            &mut delta,
        );
        self.inputs_before.clone_from(&sealed.inputs);
        if world.tick().0.is_multiple_of(self.save_gap_ticks) {
            self.worlds.push(world.clone());
        }
        if self.worlds.len() > MAX_SAVES {
            self.save_gap_ticks *= 2;
            self.worlds.retain(|world| world.tick().0.is_multiple_of(self.save_gap_ticks));
        }
        Ok(self.ticks.push(&delta)?)
    }

    pub fn check_in_fresh_process(self, call: Call) -> Result<(), SynctestFailure> {
        let Call(Some(number)) = call else { return Ok(()) };
        match self.run_job(number).map_err(cannot_run)? {
            Some((ours, theirs)) => Err(differs("fresh process", &ours, &theirs)),
            None => Ok(()),
        }
    }

    /// Gives both worlds of the first tick on which the two processes disagree.
    fn run_job(self, call: u32) -> Result<Option<(World, World)>> {
        let folder = self.folder.path();
        self.ticks.finish()?;
        for (index, world) in self.worlds.iter().enumerate() {
            fs::write(folder.join(index.to_string()), world.save())?;
        }
        let mut command = Command::new(std::env::current_exe()?);
        // The test harness names each test's thread after the test.
        match std::thread::current().name().filter(|&name| name != "main") {
            Some(test) => command.args([test, "--exact", "--include-ignored", "--nocapture"]),
            None => command.args(std::env::args_os().skip(1)),
        };
        let command =
            command.env(JOB_VARIABLE, format!("{call}:{}", folder.display())).stdin(Stdio::null());
        let output = command.output().context("cannot start a fresh process")?;
        let result = fs::read(folder.join(RESULT_FILE)).map_err(|_| {
            let said = String::from_utf8_lossy(&output.stderr);
            anyhow::anyhow!("the fresh process gave no result ({}). Call the synctest from a test's own thread or from `main`, or use `fresh_process(false)`. {said}", output.status)
        })?;
        if result.is_empty() {
            return Ok(None);
        }
        let theirs = World::restore(self.worlds[0].game(), &result)?;
        let mut ours = self
            .worlds
            .into_iter()
            .rfind(|world| world.tick() <= theirs.tick())
            .context("there is a world of tick 0")?;
        let mut ticks = read_ticks(folder, ours.tick())?;
        while ours.tick() < theirs.tick()
            && let Some((sealed, _)) = ticks.next_tick()?
        {
            ours.step_sealed(sealed);
        }
        Ok(Some((ours, theirs)))
    }
}

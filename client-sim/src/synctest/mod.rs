//! The synctest: runs each tick in every way that a real match might, and compares the worlds.

mod fresh;
mod reruns;
mod script;

use std::fmt;
use std::path::PathBuf;

use fresh::Recording;
use indicatif::ProgressBar;
use reruns::Reruns;
use script::Script;
use tickseal::engine::StartWatch;
use tickseal::{Checksum, Difference, Game, Random, Report, State, Tick, Watchdog, World};
use tickseal_world::engine::{GameRules, StartWorld, StepWorld, WorldDetails};

use crate::hashes::Hashes;
use crate::setup::MatchSetup;

const DEFAULT_TICKS: u64 = 3600;

/// Runs a [`Synctest`] of a minute with four bots. Call it from a `#[test]`.
///
/// # Panics
/// If the game is not deterministic, with the tick, entity, behavior and field. Also if a
/// hook fails and is disabled.
#[track_caller]
pub fn synctest(game: &Game) {
    if let Err(failure) = Synctest::new(game).run() {
        panic!("{failure}");
    }
}

/// Why a synctest failed.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub enum SynctestFailure {
    /// Two runs of one tick gave different worlds.
    #[non_exhaustive]
    Differs {
        /// The first tick that differs.
        tick: Tick,
        /// What the first run was compared with: `copy`, `save`, `rerun` or `fresh process`.
        check: &'static str,
        /// `ours` is the value in the first run.
        differences: Vec<Difference>,
    },
    /// A hook failed and was disabled, so the rest of the test would not have run it.
    HookFailed(Report),
    /// A setting or a file is unusable.
    CannotRun(String),
}

impl fmt::Display for SynctestFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tick, check, differences) = match self {
            SynctestFailure::CannotRun(problem) => {
                return write!(f, "the synctest cannot run: {problem}");
            }
            SynctestFailure::HookFailed(report) => {
                return write!(f, "{report}\nIf the game means this, use `allow_failing_hooks`.");
            }
            SynctestFailure::Differs { tick, check, differences } => (tick, *check, differences),
        };
        let (what, hint) = match check {
            "copy" => ("a copy of it", "A field is left out of the copy."),
            "save" => ("a save of it, restored", "A field is left out of the save."),
            "rerun" => (
                "another run of the same tick",
                "A hook reads something outside state: a static, a thread-local, a clock, an address, `HashMap` order or its own random numbers.",
            ),
            _ => (
                "a run in a fresh process",
                "A hook reads something that is fixed for a process, or a cache that was filled before the save.",
            ),
        };
        writeln!(f, "at tick {tick}, the world differs from {what}:")?;
        differences.iter().take(10).try_for_each(|difference| writeln!(f, "  {difference}"))?;
        f.write_str(hint)
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a test show the report.
impl fmt::Debug for SynctestFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for SynctestFailure {}

pub(crate) struct Passed {
    pub ticks: Tick,
    pub checksum: Checksum,
    pub hook_failures: u64,
    pub outcome: Option<tickseal::Outcome>,
    /// Their handlers did not run, so the test says nothing of them.
    pub unsent_commands: Vec<String>,
}

fn cannot_run(error: impl fmt::Display) -> SynctestFailure {
    SynctestFailure::CannotRun(format!("{error:#}"))
}

fn differs(check: &'static str, first: &World, other: &World) -> SynctestFailure {
    SynctestFailure::Differs { tick: first.tick(), check, differences: first.diff(other) }
}

/// Checks that a game is deterministic.
///
/// One world runs each tick once and is never rolled back. At every tick it is compared with a copy,
/// a restored save, and a world that GGRS keeps rolling back. Wrong predictions run between its
/// ticks, and at the end a fresh process runs every tick again from saves.
#[derive(Clone, Debug)]
#[must_use]
pub struct Synctest {
    game: Game,
    distance: u8,
    players: u8,
    seed: u64,
    uses_fresh_process: bool,
    allows_failing_hooks: bool,
    pub(crate) ticks: Option<u64>,
    pub(crate) noise: bool,
    pub(crate) setup: MatchSetup,
    pub(crate) replay: Option<PathBuf>,
    pub(crate) hashes: Option<PathBuf>,
}

impl Synctest {
    /// A test of 3,600 ticks, with four of the game's bots.
    pub fn new(game: &Game) -> Self {
        let game = game.clone();
        Synctest {
            game,
            distance: 8,
            players: 4,
            seed: 0,
            uses_fresh_process: true,
            allows_failing_hooks: false,
            ticks: None,
            noise: false,
            setup: MatchSetup::default(),
            replay: None,
            hashes: None,
        }
    }

    /// How many ticks to run, unless the match ends before.
    pub fn ticks(self, ticks: u64) -> Self {
        Synctest { ticks: Some(ticks), ..self }
    }

    /// How many ticks each rollback runs again, 8 by default.
    pub fn distance(self, distance: u8) -> Self {
        Synctest { distance, ..self }
    }

    /// How many bots play, up to the game's seats.
    pub fn players(self, players: u8) -> Self {
        Synctest { players, ..self }
    }

    /// Seeds the world and the bots.
    pub fn seed(self, seed: u64) -> Self {
        Synctest { seed, ..self }
    }

    /// The room's settings, in place of the defaults.
    ///
    /// # Panics
    /// If they are not of the game's type for that.
    #[track_caller]
    pub fn room_settings(mut self, settings: &impl State) -> Self {
        self.setup.set_settings(&self.game, settings);
        self
    }

    /// A bot's join data. Give it several times, and the bots take each in turn.
    ///
    /// # Panics
    /// If it is not of the game's type for that.
    #[track_caller]
    pub fn join_data(mut self, data: &impl State) -> Self {
        self.setup.add_join_data(&self.game, data);
        self
    }

    /// Plays seeded noise in place of the game's bot.
    pub fn noise(self) -> Self {
        Synctest { noise: true, ..self }
    }

    /// Takes the seed, inputs and commands from a replay.
    pub fn replay(self, path: impl Into<PathBuf>) -> Self {
        Synctest { replay: Some(path.into()), ..self }
    }

    /// Whether to start a fresh process, as it does by default. That process runs the calling test,
    /// or else the whole program, again up to this call.
    pub fn fresh_process(self, uses_fresh_process: bool) -> Self {
        Synctest { uses_fresh_process, ..self }
    }

    /// Goes on when a hook fails and is disabled. By default that fails the test.
    pub fn allow_failing_hooks(self) -> Self {
        Synctest { allows_failing_hooks: true, ..self }
    }

    /// Runs the test, and gives the last tick's checksum.
    pub fn run(&self) -> Result<Checksum, SynctestFailure> {
        self.run_showing(&ProgressBar::hidden()).map(|passed| passed.checksum)
    }

    pub(crate) fn run_showing(&self, progress: &ProgressBar) -> Result<Passed, SynctestFailure> {
        let call = fresh::Call::next(&self.game);
        let (mut script, watch) = (Script::new(self)?, Watchdog::default().start_untimed());
        let mut first =
            World::watched(&script.game, script.seed, watch.clone()).map_err(cannot_run)?;
        let second =
            World::watched(&script.game, script.seed, watch.clone()).map_err(cannot_run)?;
        let mut reruns = Reruns::new(&first, second, self.distance)?;
        let mut recording = Recording::new(&first, script.seed).map_err(cannot_run)?;
        let mut hashes = Hashes::create(self.hashes.as_deref(), "synctest").map_err(cannot_run)?;
        let (mut predicted, mut noise) = (first.clone(), Random::new(!script.seed));
        predicted.set_watch(Some(watch));
        hashes.write(first.tick(), first.checksum());
        let ticks =
            self.ticks.unwrap_or(if self.replay.is_some() { u64::MAX } else { DEFAULT_TICKS });
        let (mut hook_failures, mut unsent) = (0, self.game.command_names());
        while first.tick().0 < ticks
            && first.outcome().is_none()
            && let Some(sealed) = script.next_tick(&first)?
        {
            first.step_sealed(sealed);
            let checksum = first.checksum();
            hashes.write(first.tick(), checksum);
            reruns.follow(&first, checksum, sealed)?;
            check_save(&first, checksum)?;
            recording.push(&first, checksum, sealed).map_err(cannot_run)?;
            mispredict(&first, &mut predicted, &mut noise);
            first.events().for_each(|event| _ = unsent.remove(event.name()));
            for report in first.take_reports() {
                if report.disabled && !self.allows_failing_hooks {
                    return Err(SynctestFailure::HookFailed(report));
                }
                hook_failures += 1;
                tracing::warn!("{report}");
            }
            progress.inc(1);
        }
        hashes.finish().map_err(cannot_run)?;
        if self.uses_fresh_process {
            recording.check_in_fresh_process(call)?;
        }
        let (outcome, unsent_commands) =
            (first.outcome().cloned(), unsent.into_iter().map(String::from).collect());
        Ok(Passed {
            ticks: first.tick(),
            checksum: first.checksum(),
            hook_failures,
            outcome,
            unsent_commands,
        })
    }
}

/// By field, since the checksum is as blind to a field that is not saved as the save is.
fn check_save(world: &World, checksum: Checksum) -> Result<(), SynctestFailure> {
    let restored = World::restore(world.game(), &world.save()).map_err(cannot_run)?;
    match restored.checksum() == checksum && world.diff(&restored).is_empty() {
        true => Ok(()),
        false => Err(differs("save", world, &restored)),
    }
}

/// Runs ticks that never happen, as a client does. Whatever they leave outside state shows later.
fn mispredict(confirmed: &World, predicted: &mut World, noise: &mut Random) {
    let (rules, mut inputs) = (confirmed.game().input(), confirmed.input_bytes().to_vec());
    predicted.clone_from(confirmed);
    for _ in 0..2 {
        for input in inputs.chunks_mut(rules.size().max(1)) {
            (0..10).for_each(|_| rules.noise(input, noise));
        }
        predicted.step_guessed(&inputs);
    }
}

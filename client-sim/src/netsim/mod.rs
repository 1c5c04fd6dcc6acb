//! The real room and client code, in a seeded virtual network that is full of faults.

mod client;
mod faults;
mod harness;
mod network;

use std::fmt;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use client::VirtualClient;
use faults::Scenario;
pub use harness::VirtualMatch;
use indicatif::ProgressBar;
pub use network::{Conditions, Passage};
use tickseal::{Game, Tick};

/// Plays seeded matches in virtual time, with delay, jitter, burst loss, reordering, duplicates,
/// outages, clock drift, stalled machines, server restarts, joins and leaves.
///
/// At every tick, each client's confirmed world must equal an offline run of the sealed ticks.
/// Then the faults stop, and every client must come back on time.
#[derive(Clone, Debug)]
#[must_use]
pub struct Netsim {
    game: Game,
    seeds: Range<u64>,
    ticks: u64,
    players: u8,
}

/// The first seed that failed.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct NetsimFailure {
    /// The seed.
    pub seed: u64,
    /// The room's tick when it failed.
    pub tick: Tick,
    /// What went wrong.
    pub problem: String,
    /// The command that repeats it.
    pub command: String,
}

impl fmt::Display for NetsimFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "seed {}, tick {}: {}\nTo repeat it: {}",
            self.seed, self.tick, self.problem, self.command
        )
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a test show the report.
impl fmt::Debug for NetsimFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for NetsimFailure {}

#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub ticks: u64,
    pub rollbacks: u64,
    pub reconnects: u64,
}

impl Totals {
    fn plus(self, other: Totals) -> Totals {
        Totals {
            ticks: self.ticks + other.ticks,
            rollbacks: self.rollbacks + other.rollbacks,
            reconnects: self.reconnects + other.reconnects,
        }
    }
}

impl Netsim {
    /// Ten seeds of a minute each, with four of the game's bots.
    pub fn new(game: &Game) -> Self {
        Netsim { game: game.clone(), seeds: 0..10, ticks: 3600, players: 4 }
    }

    /// The seeds to play.
    pub fn seeds(self, seeds: Range<u64>) -> Self {
        Netsim { seeds, ..self }
    }

    /// How many ticks of each match have faults.
    pub fn ticks(self, ticks: u64) -> Self {
        Netsim { ticks, ..self }
    }

    /// How many bots play at once, from 1 to 128.
    pub fn players(self, players: u8) -> Self {
        Netsim { players: players.clamp(1, 128), ..self }
    }

    /// Plays the seeds, on all cores.
    pub fn run(&self) -> Result<(), NetsimFailure> {
        self.run_showing(&ProgressBar::hidden()).map(drop)
    }

    pub(crate) fn run_showing(&self, progress: &ProgressBar) -> Result<Totals, NetsimFailure> {
        let (next, end) = (AtomicU64::new(self.seeds.start), AtomicU64::new(self.seeds.end));
        let work = || {
            let mut totals = Totals::default();
            while let Ok(seed) = next
                .fetch_update(Relaxed, Relaxed, |seed| (seed < end.load(Relaxed)).then(|| seed + 1))
            {
                totals = totals.plus(self.play(seed).inspect_err(|_| end.store(0, Relaxed))?);
                progress.inc(1);
            }
            Ok(totals)
        };
        let mut outcomes: Vec<Result<Totals, NetsimFailure>> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..std::thread::available_parallelism().map_or(1, usize::from))
                .map(|_| scope.spawn(work))
                .collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("a seed's panic is caught"))
                .collect()
        });
        outcomes.sort_by_key(|outcome| outcome.as_ref().err().map(|failure| failure.seed));
        outcomes.into_iter().try_fold(Totals::default(), |sum, totals| Ok(sum.plus(totals?)))
    }

    fn play(&self, seed: u64) -> Result<Totals, NetsimFailure> {
        let failure = |tick, problem| {
            let command = format!(
                "tickseal-sim netsim --seeds {seed}..{} --ticks {} --players {}",
                seed + 1,
                self.ticks,
                self.players
            );
            NetsimFailure { seed, tick, problem, command }
        };
        let mut scenario = Scenario::new(&self.game, seed, self.players)
            .map_err(|problem| failure(Tick(0), problem))?;
        let outcome = catch_unwind(AssertUnwindSafe(|| scenario.play(self.ticks)));
        outcome
            .unwrap_or_else(|_| Err("the engine or the bot panicked".into()))
            .map_err(|problem| failure(scenario.tick(), problem))
    }
}

//! The real room, client and peer code, in a seeded virtual network that is full of faults.

mod branches;
mod client;
mod endings;
mod faults;
mod feed_audit;
mod harness;
mod host_faults;
mod hosted;
mod lobby;
mod mesh;
mod mesh_faults;
mod network;
mod reference;

use std::fmt;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use client::VirtualClient;
use faults::Scenario;
pub use harness::VirtualMatch;
use host_faults::HostScenario;
pub use hosted::{VirtualHostedMatch, VirtualMachine};
use indicatif::ProgressBar;
pub use mesh::{VirtualMesh, VirtualPeer};
use mesh_faults::MeshScenario;
pub use network::{Conditions, Passage};
use tickseal::{Game, State, Tick};
use tickseal_world::engine::GameRules;

use crate::setup::MatchSetup;

pub(crate) const NO_MESH: &str = "the game has secrets, and a mesh has nobody to keep their key";

/// Plays seeded matches in virtual time, with delay, jitter, burst loss, reordering, duplicates,
/// outages, clock drift, stalled machines, server restarts, joins and leaves.
///
/// At every tick, each client's confirmed world must equal an offline run of the sealed ticks.
/// At every frame, its inputs and its event feed must keep their promises. Then the faults stop, and
/// every client must come back on time. Links are also cut while a client is kicked or replaced, and
/// while the match ends or the host quits, and each client must still learn the true reason. A mesh loses one or two peers on the way, and its survivors must agree.
/// Hosts of a room that a lobby has opened die, quit or are cut off, and their guests must play on.
#[derive(Clone, Debug)]
#[must_use]
pub struct Netsim {
    game: Game,
    seeds: Range<u64>,
    ticks: u64,
    players: u8,
    modes: Vec<Mode>,
    pub(crate) setup: MatchSetup,
}

/// Who seals the ticks of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// A dedicated server.
    Server,
    /// One player's process.
    Host,
    /// Every peer for itself.
    Mesh,
    /// One player's process at a time, in a room that a lobby has opened.
    Migration,
}

impl Mode {
    pub(crate) const ALL: [Mode; 4] = [Mode::Server, Mode::Host, Mode::Mesh, Mode::Migration];

    pub(crate) fn name(self) -> &'static str {
        ["server", "host", "mesh", "migration"][self as usize]
    }
}

/// The first seed that failed.
#[derive(Clone, PartialEq)]
#[non_exhaustive]
pub struct NetsimFailure {
    /// The seed.
    pub seed: u64,
    /// The mode that it failed in.
    pub mode: Mode,
    /// The match's tick when it failed.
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
    pub lost_peers: u64,
    pub migrations: u64,
}

impl Totals {
    fn plus(self, other: Totals) -> Totals {
        Totals {
            ticks: self.ticks + other.ticks,
            rollbacks: self.rollbacks + other.rollbacks,
            reconnects: self.reconnects + other.reconnects,
            lost_peers: self.lost_peers + other.lost_peers,
            migrations: self.migrations + other.migrations,
        }
    }
}

impl Netsim {
    /// Ten seeds of a minute each, in every [`Mode`], with four of the game's bots. A game with
    /// [secrets](tickseal::GameBuilder::secrets) cannot be played in a mesh, so that mode is left out for it.
    pub fn new(game: &Game) -> Self {
        Netsim {
            game: game.clone(),
            seeds: 0..10,
            ticks: 3600,
            players: 4,
            modes: Mode::ALL.into(),
            setup: MatchSetup::default(),
        }
    }

    /// The seeds to play.
    pub fn seeds(self, seeds: Range<u64>) -> Self {
        Netsim { seeds, ..self }
    }

    /// How many ticks of each match have faults.
    pub fn ticks(self, ticks: u64) -> Self {
        Netsim { ticks, ..self }
    }

    /// How many bots play at once, from 1 to the game's seats. A mesh has 2 to 8 of them.
    pub fn players(self, players: u8) -> Self {
        Netsim { players: players.clamp(1, 128), ..self }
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

    /// Plays in this mode alone.
    pub fn mode(self, mode: Mode) -> Self {
        Netsim { modes: vec![mode], ..self }
    }

    /// Plays the seeds, on all cores.
    pub fn run(&self) -> Result<(), NetsimFailure> {
        if self.modes.contains(&Mode::Mesh) && self.game.has_secrets() && !self.can_play(Mode::Mesh)
        {
            eprintln!("netsim leaves out the mesh: {NO_MESH}");
        }
        self.run_showing(&ProgressBar::hidden()).map(drop)
    }

    pub(crate) fn run_showing(&self, progress: &ProgressBar) -> Result<Totals, NetsimFailure> {
        let (next, end) = (AtomicU64::new(self.seeds.start), AtomicU64::new(self.seeds.end));
        let work = || {
            let mut totals = Totals::default();
            while let Ok(seed) = next
                .fetch_update(Relaxed, Relaxed, |seed| (seed < end.load(Relaxed)).then(|| seed + 1))
            {
                for &mode in self.modes.iter().filter(|&&mode| self.can_play(mode)) {
                    totals =
                        totals.plus(self.play(seed, mode).inspect_err(|_| end.store(0, Relaxed))?);
                }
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

    /// A game for one has no guests and no peers. One with secrets fails in a mesh only if that is all that was asked for.
    fn can_play(&self, mode: Mode) -> bool {
        match mode {
            Mode::Server => true,
            Mode::Mesh if self.game.has_secrets() => self.modes == [Mode::Mesh],
            Mode::Host | Mode::Mesh | Mode::Migration => self.game.seats() > 1,
        }
    }

    fn play(&self, seed: u64, mode: Mode) -> Result<Totals, NetsimFailure> {
        let Netsim { ref game, ticks, players, ref setup, .. } = *self;
        let players = players.min(game.seats());
        let failure = |tick, problem| {
            let (end, name) = (seed + 1, mode.name());
            let command = format!(
                "tickseal-sim netsim --seeds {seed}..{end} --ticks {ticks} --players {players} --mode {name}{}",
                setup.as_flags(game)
            );
            NetsimFailure { seed, mode, tick, problem, command }
        };
        if mode == Mode::Mesh && game.has_secrets() {
            return Err(failure(Tick(0), NO_MESH.into()));
        } else if mode == Mode::Mesh {
            let mut scenario = MeshScenario::new(game, seed, players, setup);
            return caught(|| scenario.play(ticks))
                .map_err(|problem| failure(scenario.tick(), problem));
        } else if mode == Mode::Migration {
            let mut scenario = HostScenario::new(game, seed, players, setup)
                .map_err(|problem| failure(Tick(0), problem))?;
            return caught(|| scenario.play(ticks))
                .map_err(|problem| failure(scenario.tick(), problem));
        }
        let mut scenario = Scenario::new(game, seed, players, mode == Mode::Host, setup)
            .map_err(|problem| failure(Tick(0), problem))?;
        caught(|| scenario.play(ticks)).map_err(|problem| failure(scenario.tick(), problem))
    }
}

fn caught(play: impl FnOnce() -> Result<Totals, String>) -> Result<Totals, String> {
    catch_unwind(AssertUnwindSafe(play))
        .unwrap_or_else(|_| Err("the engine or the bot panicked".into()))
}

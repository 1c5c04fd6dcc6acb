//! `replay verify`, `info` and `diff`.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;
use tickseal::engine::StartWatch;
use tickseal::{Game, Replay, ReplayError, ReplayInfo, TICKS_PER_SECOND, Watchdog};
use tickseal_netcode::replay::{ReplayDetails, TickReader};
use tickseal_server::shell::{CHECK_FAILED, Failure};
use tickseal_world::engine::SealedTick;

use crate::hashes::Hashes;
use crate::output::{Output, outcome_line, printable};

#[derive(clap::Subcommand)]
pub(crate) enum ReplayCommand {
    /// Run a replay again, and check every tick
    Verify {
        /// The replay
        file: PathBuf,
        /// Write each tick's checksum to DIR/replay.txt
        #[arg(long, value_name = "DIR")]
        hashes: Option<PathBuf>,
    },
    /// Describe a replay of any game
    Info {
        /// The replay
        file: PathBuf,
    },
    /// Find the first tick at which two replays differ
    Diff {
        /// One replay
        first: PathBuf,
        /// The other
        second: PathBuf,
    },
}

/// Opens the file, and names it in any error.
pub(crate) fn open<T>(
    path: &Path,
    read: impl FnOnce(BufReader<File>) -> Result<T, ReplayError>,
) -> anyhow::Result<T> {
    let file = File::open(path).map_err(ReplayError::Io);
    file.and_then(|file| read(BufReader::new(file))).with_context(|| format!("cannot use {path:?}"))
}

fn checked(problem: Option<String>) -> Result<(), Failure> {
    problem.map_or(Ok(()), |problem| Err(Failure(CHECK_FAILED, problem)))
}

impl ReplayCommand {
    pub fn run(
        self,
        game: impl FnOnce() -> Result<Game, Failure>,
        output: Output,
    ) -> Result<(), Failure> {
        match self {
            ReplayCommand::Verify { file, hashes } => {
                verify(&game()?, &file, hashes.as_deref(), output)
            }
            ReplayCommand::Info { file } => info(&file, output),
            ReplayCommand::Diff { first, second } => diff(&first, &second, output),
        }
    }
}

fn verify(game: &Game, path: &Path, hashes: Option<&Path>, output: Output) -> Result<(), Failure> {
    let mut replay = open(path, |file| Replay::open(game, file))?;
    replay.set_watch(Watchdog::default().start_untimed());
    let (mut hashes, progress) = (Hashes::create(hashes, "replay")?, output.progress(0, "ticks"));
    if !progress.is_hidden() && path.is_file() {
        progress.set_length(open(path, ReplayInfo::read)?.ticks);
    }
    let (ticks, checksum, problem) = loop {
        let (tick, checksum) = (replay.world().tick(), replay.checksum());
        hashes.write(tick, checksum);
        progress.set_position(tick.0);
        match replay.step() {
            Ok(true) => {}
            end => break (tick, checksum, end.err().map(|error| error.to_string())),
        }
    };
    drop(progress);
    hashes.finish()?;
    let outcome = replay.world().outcome();
    let report = json!({"ok": problem.is_none(), "ticks": ticks, "checksum": checksum, "outcome": outcome, "error": problem});
    output.report(&report, || {
        let ending =
            outcome.map(|outcome| format!("\n{}", outcome_line(outcome))).unwrap_or_default();
        format!("{ticks} ticks came out as they were recorded; checksum {checksum}{ending}")
    });
    checked(problem)
}

fn info(path: &Path, output: Output) -> Result<(), Failure> {
    let info = open(path, ReplayInfo::read)?;
    let mut report = json!(info);
    report["ok"] = info.damage.is_none().into();
    output.report(&report, || {
        let seconds = info.ticks / u64::from(TICKS_PER_SECOND);
        let lines = [
            format!("game      {}, version {}", info.game, info.version),
            format!("engine    sim_version {}, replay format {}", info.sim_version, info.format),
            format!("room      {}", info.room),
            format!("match     {}, seed {}", info.match_id, info.seed),
            format!("length    {} ticks ({}:{:02})", info.ticks, seconds / 60, seconds % 60),
            format!("players   {}: {}", info.players, info.names.join(", ")),
            format!("commands  {}, with joins, leaves and {} reloads", info.commands, info.reloads),
        ];
        lines.map(|line| printable(&line)).join("\n")
    });
    checked(info.damage)
}

fn diff(first: &Path, second: &Path, output: Output) -> Result<(), Failure> {
    let (mut a, mut b) = (open(first, TickReader::open)?, open(second, TickReader::open)?);
    let (ours, theirs) = (a.header().clone(), b.header().clone());
    let mut problem = ours.identity.mismatch("the first", &theirs.identity, "the second");
    if problem.is_none() && ours.info.seed != theirs.info.seed {
        problem =
            Some(format!("the seed differs: {} against {}", ours.info.seed, theirs.info.seed));
    }
    let (mut same_ticks, mut longer) = (0_u64, None);
    while problem.is_none() {
        let tick = same_ticks + 1;
        problem = match (a.next_tick(), b.next_tick()) {
            (Err(error), _) => Some(format!("{first:?}: {error}")),
            (_, Err(error)) => Some(format!("{second:?}: {error}")),
            (Ok(Some(a)), Ok(Some(b))) => difference(a, b, ours.neutral_input.len())
                .map(|what| format!("tick {tick} differs: {what}")),
            (Ok(a), Ok(b)) => {
                longer = a.map(|_| "first").or(b.map(|_| "second"));
                break;
            }
        };
        same_ticks += u64::from(problem.is_none());
    }
    let report =
        json!({"ok": problem.is_none(), "ticks": same_ticks, "longer": longer, "error": problem});
    output.report(&report, || {
        let rest = longer
            .map(|which| format!("; the {which} replay goes on after them"))
            .unwrap_or_default();
        format!("The first {same_ticks} ticks are the same{rest}.")
    });
    checked(problem)
}

fn difference(
    (a, a_check): (&SealedTick, u32),
    (b, b_check): (&SealedTick, u32),
    input_size: usize,
) -> Option<String> {
    let mut seats =
        a.inputs.chunks(input_size.max(1)).zip(b.inputs.chunks(input_size.max(1))).enumerate();
    if a.commands != b.commands {
        Some(format!("the commands are {:?} against {:?}", a.commands, b.commands))
    } else if let Some((seat, (a, b))) = seats.find(|(_, (a, b))| a != b) {
        Some(format!("the input of seat {seat} is {a:02x?} against {b:02x?}"))
    } else {
        let desync = "the inputs are the same and the worlds are not, so one machine desynced; `replay verify` tells which this build agrees with";
        (a_check != b_check).then(|| desync.into())
    }
}

//! `synctest` and `netsim`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::json;
use tickseal::Game;
use tickseal_server::shell::{BAD_INPUT, CHECK_FAILED, Failure};
use tickseal_world::engine::GameRules;

use crate::netsim::{NO_MESH, Totals};
use crate::output::{Output, hook_warning};
use crate::setup::MatchSetupFlags;
use crate::synctest::Passed;
use crate::{Mode, Netsim, Synctest, SynctestFailure};

#[derive(clap::Args)]
pub(crate) struct SynctestFlags {
    /// How many ticks to run [default: 3600, or all of a replay]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
    ticks: Option<u64>,
    /// How many ticks each rollback runs again
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(0..=30))]
    distance: u8,
    /// How many bots play
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(0..=128))]
    players: u8,
    /// Seeds the world and the bots
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write each tick's checksum to DIR/synctest.txt, to compare with another machine's
    #[arg(long, value_name = "DIR")]
    hashes: Option<PathBuf>,
    #[command(flatten)]
    setup: MatchSetupFlags,
    /// Play seeded noise in place of the game's bot
    #[arg(long)]
    noise: bool,
    /// Take the seed, inputs and commands from a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["noise", "players", "seed", "settings", "join_data"])]
    replay: Option<PathBuf>,
    /// Also fail if a hook fails, or if a script has a warning
    #[arg(long)]
    strict: bool,
}

impl SynctestFlags {
    pub fn run(self, game: &Game, output: Output) -> Result<(), Failure> {
        let test = Synctest::new(game).distance(self.distance).players(self.players);
        let mut test = test.seed(self.seed).allow_failing_hooks();
        (test.ticks, test.hashes, test.noise, test.replay) =
            (self.ticks, self.hashes, self.noise, self.replay);
        test.setup = self.setup.read(game)?;
        match test.run_showing(&output.progress(test.ticks.unwrap_or(3600), "ticks")) {
            Ok(Passed { ticks, checksum, hook_failures, outcome, unsent_commands }) => {
                let warnings = game.warnings().len();
                let is_ok = !self.strict || (hook_failures == 0 && warnings == 0);
                let report = json!({"ok": is_ok, "ticks": ticks, "checksum": checksum, "hook_failures": hook_failures,
                    "outcome": outcome, "unsent_commands": unsent_commands});
                output.report(&report, || {
                    let passed = format!("{ticks} ticks came out the same in every way; checksum {checksum}");
                    let mut lines = vec![passed + hook_warning(hook_failures).as_str()];
                    lines.extend(outcome.as_ref().map(crate::output::outcome_line));
                    lines.extend(unsent_commands.iter().map(|name| {
                        format!("The command {name:?} was never sent, so it is untested. Use `bot_command`, or --replay.")
                    }));
                    lines.join("\n")
                });
                is_ok.then_some(()).ok_or_else(|| {
                    let found =
                        format!("{hook_failures} hook failure(s) and {warnings} warning(s)");
                    Failure(CHECK_FAILED, format!("--strict found {found}"))
                })
            }
            Err(ref failure @ SynctestFailure::Differs { tick, check, ref differences }) => {
                let report = json!({"ok": false, "ticks": tick, "tick": tick, "check": check, "differences": differences});
                output.report(&report, || "The game is not deterministic.".into());
                Err(Failure(CHECK_FAILED, failure.to_string()))
            }
            Err(failure) => Err(Failure(BAD_INPUT, failure.to_string())),
        }
    }
}

#[derive(clap::Args)]
pub(crate) struct NetsimFlags {
    /// The seeds to play, END not included
    #[arg(long, value_name = "FIRST..END", default_value = "0..10", value_parser = parse_seeds)]
    seeds: Range<u64>,
    /// How many ticks of each match have faults
    #[arg(long, default_value_t = 3600)]
    ticks: u64,
    /// How many bots play at once
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=128))]
    players: u8,
    #[command(flatten)]
    setup: MatchSetupFlags,
    /// Play in one mode alone: server, host, mesh or migration [default: each seed in all four]
    #[arg(long, value_parser = parse_mode)]
    mode: Option<Mode>,
}

fn parse_mode(text: &str) -> Result<Mode, &'static str> {
    Mode::ALL
        .into_iter()
        .find(|mode| mode.name() == text)
        .ok_or("expected server, host, mesh or migration")
}

fn parse_seeds(text: &str) -> Result<Range<u64>, String> {
    let range =
        text.split_once("..").and_then(|(first, end)| Some(first.parse().ok()?..end.parse().ok()?));
    range
        .filter(|range| !range.is_empty())
        .ok_or_else(|| "expected FIRST..END with FIRST below END, such as 0..100".into())
}

impl NetsimFlags {
    pub fn run(self, game: &Game, folder: Option<&Path>, output: Output) -> Result<(), Failure> {
        let seeds = self.seeds.end - self.seeds.start;
        let netsim = Netsim::new(game).seeds(self.seeds).ticks(self.ticks).players(self.players);
        if game.has_secrets() && self.mode == Some(Mode::Mesh) {
            return Err(Failure(BAD_INPUT, NO_MESH.into()));
        }
        let left_out = (game.has_secrets() && self.mode.is_none()).then_some(Mode::Mesh.name());
        let mut netsim = self.mode.into_iter().fold(netsim, Netsim::mode);
        netsim.setup = self.setup.read(game)?;
        match netsim.run_showing(&output.progress(seeds, "seeds")) {
            Ok(totals) => {
                let report = json!({"ok": true, "seeds": seeds, "ticks": totals.ticks, "rollbacks": totals.rollbacks, "reconnects": totals.reconnects, "lost_peers": totals.lost_peers, "migrations": totals.migrations, "left_out": left_out.as_slice()});
                output.report(&report, || {
                    let note = left_out.map(|_| format!("\nThe mesh was left out: {NO_MESH}.")).unwrap_or_default();
                    let Totals { ticks, rollbacks, reconnects, lost_peers, migrations } = totals;
                    format!("{seeds} seeds agreed on all {ticks} ticks, through {rollbacks} rollbacks, {reconnects} reconnects, {lost_peers} lost peers and {migrations} changes of host{note}")
                });
                Ok(())
            }
            Err(mut failure) => {
                // The tools may be a subcommand of a game's own binary.
                let words: Vec<_> = std::env::args().collect();
                let is_part_of_name = |word: &&String| *word != "netsim" && !word.starts_with('-');
                let program =
                    words.iter().take_while(is_part_of_name).cloned().collect::<Vec<_>>().join(" ");
                failure.command = failure.command.replacen("tickseal-sim", &program, 1);
                failure.command.extend(folder.map(|folder| format!(" --game {folder:?}")));
                let report = json!({"ok": false, "ticks": failure.tick, "seed": failure.seed, "mode": failure.mode.name(), "error": failure.problem, "repeat": failure.command});
                output.report(&report, || format!("Seed {} failed.", failure.seed));
                Err(Failure(CHECK_FAILED, failure.to_string()))
            }
        }
    }
}

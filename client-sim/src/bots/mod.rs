//! Plays many bots over real links, on a thread for each session.

mod bot;
mod comparison;
mod log;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bot::{Bot, BotReport};
use comparison::ChecksumComparison;
use indicatif::ProgressBar;
use serde::Serialize;
use tickseal::engine::StartWatch;
use tickseal::{Game, Tick, Watchdog};
use tickseal_netcode::session::{DEFAULT_FRAME_BUDGET, PeerSettings};
use tickseal_netcode::wire::Hello;
use tickseal_quic::{Destination, HostChoices, LobbyRequest, LobbySettings};
use tickseal_server::shell::{CHECK_FAILED, Failure, NO_ROOM, on_stop_signal};

use crate::commands::{OutputFiles, ticks_in};
use crate::output::{Output, hook_warning, outcome_line, table};

const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);

/// When a bot has played enough.
#[derive(Clone, Copy)]
pub(crate) enum Until {
    /// This long after it joined.
    Elapsed(Duration),
    /// It has confirmed this tick, which is then the one that it reports.
    Tick(Tick),
}

pub(crate) enum BotSettings {
    Client(Hello),
    Peer(PeerSettings),
}

/// How bots get to their room.
pub(crate) enum Entrance {
    Known(Box<Destination>),
    Lobby(Box<LobbyEntrance>),
}

impl From<Destination> for Entrance {
    fn from(destination: Destination) -> Self {
        Entrance::Known(destination.into())
    }
}

pub(crate) struct LobbyEntrance {
    pub settings: LobbySettings,
    pub request: LobbyRequest,
    pub choices: HostChoices,
    /// Where to print the code of a room that it opens.
    pub output: Output,
}

impl From<LobbyEntrance> for Entrance {
    fn from(entrance: LobbyEntrance) -> Self {
        Entrance::Lobby(entrance.into())
    }
}

pub(crate) struct BotGroup {
    game: Game,
    entrance: Entrance,
    settings_of_bots: Vec<BotSettings>,
    until: Until,
    is_told_to_leave: Arc<AtomicBool>,
    pub output_files: OutputFiles,
    pub corrupt_at: Option<u64>,
    pub thin: bool,
    /// Whether a server in this process logs the same failures of hooks.
    pub is_beside_server: bool,
}

#[derive(Serialize)]
pub(crate) struct BotGroupReport {
    ok: bool,
    clients: Vec<BotReport>,
    /// The ticks that more than one of these clients confirmed, and so could be compared.
    compared_ticks: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip)]
    exit_code: u8,
}

impl BotGroup {
    pub fn new(
        game: &Game,
        entrance: impl Into<Entrance>,
        settings_of_bots: Vec<BotSettings>,
        until: Until,
    ) -> Self {
        let (is_told_to_leave, output_files, corrupt_at, thin) = Default::default();
        BotGroup {
            game: game.clone(),
            entrance: entrance.into(),
            settings_of_bots,
            until,
            is_told_to_leave,
            output_files,
            corrupt_at,
            thin,
            is_beside_server: false,
        }
    }

    /// Makes SIGTERM and Ctrl-C a proper goodbye.
    pub fn leave_on_signal(self) -> std::io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let is_told_to_leave = self.is_told_to_leave.clone();
        runtime
            .block_on(async { on_stop_signal(move || is_told_to_leave.store(true, Relaxed)) })?;
        std::thread::Builder::new()
            .spawn(move || runtime.block_on(std::future::pending::<()>()))?;
        Ok(self)
    }

    pub fn play_and_report(&self, output: Output) -> Result<(), Failure> {
        let ticks = match self.until {
            Until::Elapsed(time) => ticks_in(time),
            Until::Tick(tick) => tick,
        };
        let report = self.play(&output.progress(ticks.0, "ticks"))?;
        output.report(&report, || report.for_people());
        report.outcome()
    }

    pub fn play(&self, progress: &ProgressBar) -> Result<BotGroupReport, Failure> {
        let (comparison, furthest) = (Arc::<ChecksumComparison>::default(), AtomicU64::new(0));
        let mut bots = (0..self.settings_of_bots.len())
            .map(|index| Bot::new(self, index, &comparison))
            .collect::<Result<Vec<_>, _>>()?;
        let per_thread =
            bots.len().div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
        let show = |ticks| {
            if furthest.fetch_max(ticks, Relaxed) < ticks {
                progress.set_position(ticks);
            }
        };
        std::thread::scope(|scope| {
            for bots in bots.chunks_mut(per_thread) {
                scope.spawn(|| play_on_this_thread(bots, &self.is_told_to_leave, &show));
            }
        });
        progress.finish_and_clear();
        let deadline = Instant::now() + GOODBYE_TIMEOUT;
        let clients =
            bots.iter_mut().map(|bot| bot.finish(deadline)).collect::<Result<Vec<_>, _>>()?;
        let lost = clients.iter().find_map(|bot| match bot.error.as_ref()? {
            error if bot.is_stopped_by_desync => Some((CHECK_FAILED, error.clone())),
            error => Some((NO_ROOM, format!("{:?}: {error}", bot.name))),
        });
        let desynced =
            clients.iter().find(|bot| bot.desyncs > 0).map(|bot| match bot.first_bad_tick {
                Some(tick) => format!("{:?} desynced: its first bad tick is {tick}", bot.name),
                None => format!("{:?} desynced", bot.name),
            });
        let mistaken = clients
            .iter()
            .find_map(|bot| Some(format!("{:?}: {}", bot.name, bot.input_problem.as_ref()?)));
        let failure = lost.or(desynced
            .or(comparison.disagreement())
            .or(mistaken)
            .map(|problem| (CHECK_FAILED, problem)));
        let (exit_code, error) = failure.map_or((0, None), |(code, error)| (code, Some(error)));
        Ok(BotGroupReport {
            ok: error.is_none(),
            clients,
            compared_ticks: comparison.compared_ticks(),
            error,
            exit_code,
        })
    }
}

fn play_on_this_thread(bots: &mut [Bot], must_leave: &AtomicBool, show_progress: &impl Fn(u64)) {
    let (started, watch) = (Instant::now(), Watchdog::default().start());
    // They take turns, so they share one frame's budget.
    let budget = DEFAULT_FRAME_BUDGET / bots.len().max(1) as u32;
    for bot in bots.iter_mut() {
        bot.session.set_watch(Some(watch.clone()));
        bot.session.set_frame_budget(budget);
    }
    while let Some(bot) = bots.iter_mut().filter(|bot| !bot.is_done).min_by_key(|bot| bot.wake_at) {
        std::thread::sleep(bot.wake_at.saturating_sub(started.elapsed()));
        bot.advance(started.elapsed(), must_leave.load(Relaxed));
        show_progress(bot.ticks_played());
    }
}

impl BotGroupReport {
    pub fn for_people(&self) -> String {
        let header = [
            "client",
            "seat",
            "ticks",
            "checksum",
            "rollbacks",
            "deepest",
            "stalls",
            "late",
            "desyncs",
            "reconnects",
            "KiB up/down",
        ];
        let row = |bot: &BotReport| {
            [
                bot.name.clone(),
                bot.seat.map_or("-".into(), |seat| seat.to_string()),
                format!("{}..{}", bot.first_tick, bot.confirmed_tick),
                bot.checksum.map_or("-".into(), |checksum| checksum.to_string()),
                bot.rollbacks.to_string(),
                bot.max_depth.to_string(),
                bot.stalled_frames.to_string(),
                bot.late_inputs.to_string(),
                bot.desyncs.to_string(),
                bot.reconnects.to_string(),
                format!("{}/{}", bot.bytes_up / 1024, bot.bytes_down / 1024),
            ]
        };
        let agreement = match (self.ok, self.compared_ticks) {
            (true, ticks @ 1..) => format!(
                "\n\nThe clients agree with the server, and with each other on all {ticks} ticks that they share."
            ),
            _ => String::new(),
        };
        let hook_failures = self.clients.iter().map(|bot| bot.hook_failures).max().unwrap_or(0);
        let outcome = self.clients.iter().find_map(|bot| bot.outcome.as_ref());
        let outcome =
            outcome.map(|outcome| format!("\n{}", outcome_line(outcome))).unwrap_or_default();
        let through_lobby =
            self.clients.iter().filter(|bot| bot.path == "relayed" || bot.migrations > 0);
        let paths: String = through_lobby
            .map(|bot| {
                format!(
                    "\n{:?} was {}, and changed its host {} time(s).",
                    bot.name, bot.path, bot.migrations
                )
            })
            .collect();
        let replays = self.clients.iter().filter_map(|bot| bot.replay.as_ref());
        let replays: String = replays.map(|path| format!("\nWrote {path:?}.")).collect();
        [
            table(header, self.clients.iter().map(row)),
            agreement,
            paths,
            outcome,
            replays,
            hook_warning(hook_failures),
        ]
        .concat()
    }

    pub fn outcome(self) -> Result<(), Failure> {
        self.error.map_or(Ok(()), |error| Err(Failure(self.exit_code, error)))
    }
}

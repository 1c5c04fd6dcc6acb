//! A replay: run once to index it, and then asked for any tick.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};
use tickseal::engine::StartWatch;
use tickseal::{EntityId, Game, Replay, ReplayError, ReplayInfo, Report, Tick, Value, Watchdog};
use tickseal_netcode::replay::ReplayDetails;
use tickseal_server::shell::Failure;
use tickseal_view::sketch::{self, Sketch};
use tickseal_world::engine::{Watch, WorldDetails};

use super::state::{self, short};
use super::timeline::{Marks, happenings};
use super::{Answer, Question, Subject, out_of_place};
use crate::commands::replay::open;

/// Indexing stops this often to say how far it is.
const STINT: Duration = Duration::from_millis(20);
/// Each seek starts from a copy of the world, and the replay keeps one for every two seconds.
const MAX_TICKS: u64 = 4 * 60 * 60 * 60;
const THE_REST: &str = "physics and the engine";

/// The calls and the time of each behavior.
type Costs = BTreeMap<String, (u64, Duration)>;

pub(crate) struct Recording {
    file_name: String,
    info: ReplayInfo,
    replay: Replay<BufReader<File>>,
    watch: Arc<Watch>,
    /// The last good tick, once it is known.
    last_tick: Option<u64>,
    damage: Option<String>,
    marks: Marks,
    costs: Costs,
}

impl Recording {
    pub fn open(game: &Game, path: &Path) -> anyhow::Result<Self> {
        let (mut replay, watch) =
            (open(path, |file| Replay::open(game, file))?, Watchdog::default().start_profiling());
        replay.set_watch(watch.clone());
        // From its first seek on, it keeps what later ones need.
        replay.seek(Tick(0))?;
        let (file_name, info) = (
            path.file_name().unwrap_or_default().to_string_lossy().into(),
            open(path, ReplayInfo::read)?,
        );
        let (last_tick, damage, marks, costs) = Default::default();
        Ok(Recording { file_name, info, replay, watch, last_tick, damage, marks, costs })
    }

    /// Runs the next tick, if there is one.
    fn step(&mut self) -> Result<Option<(Costs, Vec<Report>)>, ReplayError> {
        self.watch.take_costs();
        self.replay.take_reports();
        let started = Instant::now();
        if !self.replay.step()? {
            return Ok(None);
        }
        let (took, mut costs) = (started.elapsed(), self.watch.take_costs());
        let in_hooks = costs.values().map(|cost| cost.1).sum();
        costs.insert(THE_REST.into(), (1, took.saturating_sub(in_hooks)));
        let mut reports = self.replay.take_reports();
        reports.retain(|report| report.phase != tickseal::Phase::Budget);
        Ok(Some((costs, reports)))
    }

    fn index_one_tick(&mut self) {
        let good = self.replay.world().tick().0;
        match self.step() {
            Ok(Some(_)) if self.replay.ticks_run() > MAX_TICKS => {
                self.damage = Some("only the first four hours are shown".into())
            }
            Ok(Some((costs, reports))) => {
                for (behavior, (calls, time)) in costs {
                    let sum = self.costs.entry(behavior).or_default();
                    *sum = (sum.0 + calls, sum.1 + time);
                }
                return self.marks.note(self.replay.world(), self.replay.commands(), &reports);
            }
            end => self.damage = end.err().map(|error| error.to_string()),
        }
        self.last_tick = Some(good);
    }

    fn about(&self) -> Json {
        json!({
            "view": "replay", "game": self.info.game, "title": self.file_name, "ticks": self.last_tick.unwrap_or(self.info.ticks),
            "indexed": self.last_tick.unwrap_or(self.replay.world().tick().0), "ready": self.last_tick.is_some(),
            "damage": self.damage, "marks": self.last_tick.map(|_| &self.marks),
        })
    }

    /// It stops one tick short, to see what that tick changes and costs.
    fn tick(&mut self, tick: u64, entity: Option<EntityId>) -> Result<Json, ReplayError> {
        let run_before = self.replay.ticks_run();
        self.replay.seek(Tick(tick.saturating_sub(1)))?;
        let rows = |replay: &Replay<_>| {
            entity.map(|id| state::rows(replay.world(), id)).unwrap_or_default()
        };
        let earlier = rows(&self.replay);
        let (costs, reports) = if tick == 0 { None } else { self.step()? }.unwrap_or_default();
        let (world, mut rows) = (self.replay.world(), rows(&self.replay));
        state::mark_changes(&mut rows, &earlier);
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let cost = |(behavior, sum): (&String, &(u64, Duration))| {
            let (calls, time) = costs.get(behavior).copied().unwrap_or_default();
            json!({"behavior": behavior, "calls": calls, "micros": micros(time), "mean_micros": micros(sum.1) / self.last_tick.unwrap_or(1).max(1) as f64})
        };
        let input = |(seat, player)| json!({"seat": seat, "player": player, "input": short(&world.input_value(seat))});
        Ok(json!({
            "tick": world.tick(), "checksum": self.replay.checksum(), "ticks_run": self.replay.ticks_run() - run_before,
            "scene": Sketch::of(world), "state": rows,
            "happenings": happenings(world, if tick == 0 { &[] } else { self.replay.commands() }, &reports),
            "inputs": world.players().map(input).collect::<Vec<_>>(),
            "costs": self.costs.iter().map(cost).collect::<Vec<_>>(),
        }))
    }
}

impl Subject for Recording {
    fn work(&mut self) -> Result<Duration, Failure> {
        let started = Instant::now();
        while self.last_tick.is_none() && started.elapsed() < STINT {
            self.index_one_tick();
        }
        Ok(if self.last_tick.is_some() { Duration::from_secs(60) } else { Duration::ZERO })
    }

    fn answer(&mut self, question: Question) -> Answer {
        match (question, self.last_tick) {
            (Question::About, _) => Ok(self.about()),
            (_, None) => Err("the replay is still being indexed".into()),
            (Question::Mesh { key }, _) => Ok(json!(sketch::mesh([self.replay.world()], &key)?)),
            (Question::Tick { tick, entity }, Some(last)) => {
                let entity = entity.and_then(|id| Value::Int(id.into()).to().ok());
                self.tick(tick.min(last), entity).map_err(|error| error.to_string())
            }
            _ => out_of_place(),
        }
    }
}

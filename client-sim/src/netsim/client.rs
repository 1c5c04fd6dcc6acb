//! A client in a virtual match, and the checks on what it confirms.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{Checksum, Notice, Seat, Tick, Views, World};
use tickseal_netcode::client::ClientCore;
use tickseal_netcode::timeline::Observer;

use super::network::{Conditions, Path};
use crate::autoplay::Autoplay;

/// Gives the next input of a local player, in place of the game's bot.
pub(super) type Script = Box<dyn FnMut(usize, &mut [u8])>;
pub(super) type Tamper = Box<dyn FnMut(&mut World)>;

/// A real client, with the network and the machine that it runs on.
pub struct VirtualClient {
    /// The client.
    pub core: ClientCore,
    /// The way to the server.
    pub up: Conditions,
    /// The way back.
    pub down: Conditions,
    /// How fast its clock runs: 1.02 is 2% fast.
    pub clock_rate: f64,
    /// The time between its frames. With `None` it wakes exactly when it asks to.
    pub frame: Option<Duration>,
    /// What running one tick takes on its machine. That makes its frames longer.
    pub tick_cost: Duration,
    /// How long each of its frames spent on ticks, if those cost anything.
    pub busy_times: Vec<Duration>,
    /// When it next runs. Moving this on stalls its machine.
    pub wake_at: Duration,
    /// Its inputs, if not the bot's.
    pub script: Option<Script>,
    /// Called on its confirmed world after each step. A desync is then no failure.
    pub tamper: Option<Tamper>,
    /// Its views, if it has any.
    pub views: Option<Views>,
    /// Every change that those views have made.
    pub changes: Vec<tickseal::Change>,
    /// All of its notices.
    pub notices: Vec<Notice>,
    /// The first tick that it had.
    pub first_tick: Option<Tick>,
    /// The ticks on which it was sealed another input than it had played.
    pub overruled: u64,
    /// Its coded ticks end to end, if it records the match.
    pub recorded: Option<Vec<u8>>,
    pub(super) paths: [Path; 2],
    pub(super) clock: Duration,
    pub(super) ran_at: Duration,
    pub(super) confirmed: Option<Tick>,
    autoplay: Autoplay,
    pub(super) predicted_inputs: BTreeMap<Tick, Vec<u8>>,
}

impl VirtualClient {
    pub(super) fn new(core: ClientCore, conditions: Conditions, now: Duration, seed: u64) -> Self {
        VirtualClient {
            autoplay: Autoplay::new(core.game(), seed),
            recorded: core.hello().from_start.then(Vec::new),
            core,
            up: conditions,
            down: conditions,
            clock_rate: 1.0,
            frame: None,
            tick_cost: Duration::ZERO,
            busy_times: Vec::new(),
            wake_at: now,
            script: None,
            tamper: None,
            views: None,
            changes: Vec::new(),
            notices: Vec::new(),
            first_tick: None,
            overruled: 0,
            paths: Default::default(),
            clock: Duration::ZERO,
            ran_at: now,
            confirmed: None,

            predicted_inputs: BTreeMap::new(),
        }
    }

    /// Its confirmed tick.
    pub fn confirmed_tick(&self) -> Tick {
        self.confirmed.unwrap_or_default()
    }

    /// Whether the server has lately spoken to it.
    pub fn is_connected(&self) -> bool {
        self.core.is_connected(self.clock)
    }

    /// Runs one frame. `truth` gives the checksum of an offline run at a tick.
    pub(super) fn advance(
        &mut self,
        elapsed: Duration,
        truth: &dyn Fn(Tick) -> Option<Checksum>,
    ) -> Result<(), String> {
        let seats = self.core.seats().to_vec();
        let notices = self.core.take_notices();
        if notices.contains(&Notice::HistoryLost) {
            self.confirmed = None;
        }
        let inputs =
            &mut |world: Option<&World>, local, seat, input: &mut [u8]| match &mut self.script {
                Some(script) => script(local, input),
                None => self.autoplay.play(world, local, seat, input),
            };
        let mut judge = Judge {
            truth,
            clock: self.clock,
            tick_cost: self.tick_cost,
            seats: &seats,
            confirmed: &mut self.confirmed,
            first_tick: &mut self.first_tick,
            predicted_inputs: &mut self.predicted_inputs,
            overruled: &mut self.overruled,
            recorded: self.recorded.as_mut(),
            tamper: self.tamper.as_mut(),
            views: self.views.as_mut(),
            verdict: Ok(()),
        };
        self.core.advance(self.clock, inputs, &mut judge);
        let verdict = judge.verdict;
        self.busy_times.extend((!self.tick_cost.is_zero()).then(|| judge.clock - self.clock));
        for (local, name, payload) in self.autoplay.wishes.drain(..) {
            self.core.command(local, name, payload).ok();
        }
        if let Some((views, world)) = self.views.as_mut().zip(self.core.predicted()) {
            views.present(world, self.core.fraction(), elapsed);
            self.changes.extend_from_slice(views.changes());
        }
        let desync = notices.iter().find_map(|notice| match notice {
            Notice::Desync(report) if self.tamper.is_none() => Some(report.to_string()),
            _ => None,
        });
        self.notices.extend(notices);
        desync.map_or(verdict, Err)
    }
}

struct Judge<'j> {
    truth: &'j dyn Fn(Tick) -> Option<Checksum>,
    clock: Duration,
    tick_cost: Duration,
    seats: &'j [Seat],
    confirmed: &'j mut Option<Tick>,
    first_tick: &'j mut Option<Tick>,
    predicted_inputs: &'j mut BTreeMap<Tick, Vec<u8>>,
    overruled: &'j mut u64,
    recorded: Option<&'j mut Vec<u8>>,
    tamper: Option<&'j mut Tamper>,
    views: Option<&'j mut Views>,
    verdict: Result<(), String>,
}

impl Judge<'_> {
    fn own_inputs(&self, world: &World) -> Vec<u8> {
        let size = world.game().input().size();
        let own = self
            .seats
            .iter()
            .filter_map(|seat| world.input_bytes().get(seat.index() * size..)?.get(..size));
        own.flatten().copied().collect()
    }

    fn judge(&mut self, tick: Tick, checksum: Checksum, is_in_order: impl Fn(Tick) -> bool) {
        self.first_tick.get_or_insert(tick);
        let problem = match (self.confirmed.replace(tick), (self.truth)(tick)) {
            (Some(before), _) if !is_in_order(before) => {
                format!("it confirmed tick {tick} after tick {before}")
            }
            (_, Some(truth)) if truth == checksum => return,
            (_, Some(truth)) => {
                format!("it confirmed tick {tick} as {checksum}, and an offline run gives {truth}")
            }
            (_, None) => format!("it confirmed tick {tick}, which the room has not logged"),
        };
        self.verdict = std::mem::replace(&mut self.verdict, Ok(())).and(Err(problem));
    }
}

impl Observer for Judge<'_> {
    fn stopwatch(&self) -> Duration {
        self.clock
    }

    fn loaded(&mut self, world: &World) {
        self.judge(world.tick(), world.checksum(), |before| before <= world.tick());
        self.predicted_inputs.clear();
        self.views.iter_mut().for_each(|views| views.restart(world));
    }

    fn unchecked(&mut self, delta: &[u8]) {
        self.recorded.iter_mut().for_each(|recorded| recorded.extend(delta));
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        self.clock += self.tick_cost;
        self.unchecked(delta);
        self.judge(world.tick(), checksum, |before| before + 1 == world.tick());
        let played = self.predicted_inputs.remove(&world.tick());
        *self.overruled += u64::from(played.is_some_and(|played| played != self.own_inputs(world)));
        self.views.iter_mut().for_each(|views| views.hear(world));
    }

    fn predicted(&mut self, world: &World) {
        self.clock += self.tick_cost;
        self.predicted_inputs.insert(world.tick(), self.own_inputs(world));
        self.views.iter_mut().for_each(|views| views.hear(world));
    }

    fn shown(&mut self, world: &World) {
        self.views.iter_mut().for_each(|views| views.track(world));
    }

    fn ended(&mut self, world: &World) {
        self.views.iter_mut().for_each(|views| views.end(world));
    }

    fn tamper(&mut self, world: &mut World) {
        self.tamper.iter_mut().for_each(|tamper| tamper(world));
    }
}

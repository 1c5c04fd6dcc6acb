//! A client in a virtual match, and the checks on what it confirms.

use std::collections::BTreeMap;
use std::time::Duration;

use tickseal::{Checksum, Notice, Seat, Tick, Views, World};
use tickseal_netcode::observer::{Observer, Observers};
use tickseal_netcode::session::Session;
use tickseal_netcode::transport::QueueTransport;
use tickseal_view::ViewObserver;
use tickseal_world::engine::{GameRules, WorldDetails};

use super::feed_audit::FeedAudit;
use super::lobby::{LobbySlots, WithLobby};
use super::network::{Conditions, Path};
use crate::autoplay::{Autoplay, InputScript, ScriptOrBot};

pub(super) type Tamper = Box<dyn FnMut(&mut World)>;

/// A real client, with the network and the machine that it runs on.
pub struct VirtualClient {
    /// The session that a real client runs.
    pub session: Session,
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
    pub script: Option<InputScript>,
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
    pub(super) transport: QueueTransport,
    pub(super) lobby: Option<LobbySlots>,
    feed_audit: FeedAudit,
    /// It has been told that the server lost ticks.
    may_go_back: bool,
    pub(super) paths: [Path; 2],
    pub(super) clock: Duration,
    pub(super) ran_at: Duration,
    pub(super) confirmed: Option<Tick>,
    pub(super) autoplay: Autoplay,
    pub(super) predicted_inputs: BTreeMap<Tick, Vec<u8>>,
}

impl VirtualClient {
    pub(super) fn new(session: Session, conditions: Conditions, now: Duration, seed: u64) -> Self {
        VirtualClient {
            autoplay: Autoplay::new(session.game(), seed),
            recorded: None,
            session,
            transport: QueueTransport::default(),
            lobby: None,
            feed_audit: FeedAudit::default(),
            may_go_back: false,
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
        self.session.is_connected()
    }

    /// Runs one frame. `reference` gives the checksum of an offline run at a tick, for which the client has the other.
    pub(super) fn advance(
        &mut self,
        reference: &dyn Fn(Tick, Checksum) -> Option<Checksum>,
    ) -> Result<(), String> {
        let seats = self.session.seats().to_vec();
        let mut checker = Checker {
            reference,
            clock: self.clock,
            tick_cost: self.tick_cost,
            seats: &seats,
            confirmed: &mut self.confirmed,
            first_tick: &mut self.first_tick,
            predicted_inputs: &mut self.predicted_inputs,
            overruled: &mut self.overruled,
            recorded: self.recorded.as_mut(),
            tamper: self.tamper.as_mut(),
            went_back: false,
            problem: None,
        };
        let mut feed_audit = self.views.is_some().then(|| std::mem::take(&mut self.feed_audit));
        let mut views = self.views.as_mut().map(ViewObserver);
        self.session.advance(
            self.clock,
            &mut WithLobby(&mut self.transport, self.lobby.as_mut()),
            &mut ScriptOrBot(self.script.as_mut(), &mut self.autoplay),
            &mut Observers(&mut [&mut checker, &mut views, &mut feed_audit]),
        );
        let Checker { clock, went_back, problem, .. } = checker;
        self.busy_times.extend((!self.tick_cost.is_zero()).then(|| clock - self.clock));
        if let Some((views, mut audit)) = self.views.as_ref().zip(feed_audit) {
            audit.check(views.changes())?;
            self.feed_audit = audit;
            self.changes.extend_from_slice(views.changes());
        }
        for notice in self.session.take_notices() {
            match &notice {
                Notice::Desync(report) if self.tamper.is_none() => return Err(report.to_string()),
                Notice::HistoryLost => self.may_go_back = true,
                _ => {}
            }
            self.notices.push(notice);
        }
        if went_back && !std::mem::take(&mut self.may_go_back) {
            return Err("it took back confirmed ticks, and gave no notice of that".into());
        }
        problem.or(self.autoplay.problem.take()).map_or(Ok(()), Err)
    }
}

struct Checker<'c> {
    reference: &'c dyn Fn(Tick, Checksum) -> Option<Checksum>,
    clock: Duration,
    tick_cost: Duration,
    seats: &'c [Seat],
    confirmed: &'c mut Option<Tick>,
    first_tick: &'c mut Option<Tick>,
    predicted_inputs: &'c mut BTreeMap<Tick, Vec<u8>>,
    overruled: &'c mut u64,
    recorded: Option<&'c mut Vec<u8>>,
    tamper: Option<&'c mut Tamper>,
    went_back: bool,
    problem: Option<String>,
}

impl Checker<'_> {
    fn own_inputs(&self, world: &World) -> Vec<u8> {
        let size = world.game().input().size();
        let own = self
            .seats
            .iter()
            .filter_map(|seat| world.input_bytes().get(seat.index() * size..)?.get(..size));
        own.flatten().copied().collect()
    }

    fn check(&mut self, tick: Tick, checksum: Checksum, is_in_order: impl Fn(Tick) -> bool) {
        self.first_tick.get_or_insert(tick);
        let problem = match (self.confirmed.replace(tick), (self.reference)(tick, checksum)) {
            (Some(before), _) if !is_in_order(before) => {
                format!("it confirmed tick {tick} after tick {before}")
            }
            (_, Some(reference)) if reference == checksum => return,
            (_, Some(reference)) => {
                format!(
                    "it confirmed tick {tick} as {checksum}, and an offline run gives {reference}"
                )
            }
            (_, None) => format!("it confirmed tick {tick}, which the room has not logged"),
        };
        self.problem.get_or_insert(problem);
    }
}

impl Observer for Checker<'_> {
    fn stopwatch(&self) -> Duration {
        self.clock
    }

    fn loaded(&mut self, world: &World) {
        self.went_back |= self.confirmed.is_some_and(|before| before > world.tick());
        self.check(world.tick(), world.checksum(), |_| true);
        self.predicted_inputs.clear();
    }

    fn unchecked(&mut self, delta: &[u8]) {
        self.recorded.iter_mut().for_each(|recorded| recorded.extend(delta));
    }

    fn confirmed(&mut self, world: &World, checksum: Checksum, delta: &[u8]) {
        self.clock += self.tick_cost;
        self.unchecked(delta);
        self.check(world.tick(), checksum, |before| before + 1 == world.tick());
        let played = self.predicted_inputs.remove(&world.tick());
        *self.overruled += u64::from(played.is_some_and(|played| played != self.own_inputs(world)));
    }

    fn predicted(&mut self, world: &World) {
        self.clock += self.tick_cost;
        self.predicted_inputs.insert(world.tick(), self.own_inputs(world));
    }

    fn tamper(&mut self, world: &mut World) {
        self.tamper.iter_mut().for_each(|tamper| tamper(world));
    }
}

//! A client of a room: it sends inputs on time, and keeps the confirmed and the predicted world.

mod dialer;
mod inbox;
mod migration;
mod receive;
mod standby;
mod timing;

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use dialer::Dialer;
use inbox::Inbox;
use migration::Migration;
use standby::Standby;
use tickseal_world::engine::{GameRules, Reader, Watch};
use tickseal_world::{Checksum, Difference, Game, Seat, Secret, Tick, World};
use timing::Timing;

use crate::observer::Observer;
use crate::session::throttle::Throttle;
use crate::session::timeline::{Played, StepError, Timeline};
use crate::session::{
    ClientError, DesyncReport, Notice, Notices, Quality, TakeInput, check_command,
};
use crate::transport::Request;
use crate::wire::{ClientMessage, Delta, Hello, InputDatagram, LinkId};
use crate::wire::{MAX_UNSEALED_COMMANDS, MatchInfo, Packet, Resume, SnapshotAssembler};
use crate::{duration_of, in_ticks, seconds};

/// With this many ticks to catch up on, a snapshot is the quicker way.
const MAX_BACKLOG_TICKS: u64 = seconds(40);
/// More than a client ever keeps of its own inputs.
const MAX_SKIPPED_INPUT_TICKS: u64 = 256;

/// What is particular to a session with a server.
///
/// It dials, greets, is welcomed, and loads a snapshot. From then on it sends each input ahead of
/// its tick and confirms the ticks that come back. After a second of silence it dials again, and
/// resumes from the last tick that it holds. It loads another snapshot if the room no longer has
/// that tick, if it is too far behind, or if its checksum is wrong.
///
/// It confirms ticks in order and takes none back, unless the server has lost them. Each command is
/// sealed once. When it is dismissed, it still runs every tick that it was sent.
pub(super) struct RoomClient {
    game: Game,
    hello: Hello,
    dialer: Dialer,
    timing: Timing,
    throttle: Throttle,
    inbox: Inbox,
    played: Played,
    last_row: Vec<u8>,
    info: Option<MatchInfo>,
    timeline: Option<Timeline>,
    /// While true, the timeline waits for a snapshot and must not be stepped.
    needs_snapshot: bool,
    desynced: bool,
    is_waiting_for_recovery: bool,
    snapshot: Option<SnapshotAssembler>,
    loaded: Option<World>,
    /// The coded ticks up to that of the snapshot, if the room gave them.
    earlier_ticks: Vec<u8>,
    /// The room has its inputs up to this tick.
    inputs_acked: Tick,
    /// The room's count of late inputs, which starts again with a new seat or a restart.
    late_reported: u64,
    commands_sent: u64,
    unsealed_commands: VecDeque<(u64, Vec<u8>)>,
    /// What the room has told it of its seats' secrets.
    secrets: Arc<BTreeMap<Secret, u32>>,
    /// In a room whose host may change.
    migration: Option<Migration>,
    notices: Notices,
    quality: Quality,
    /// Whether to skip the simulation, as the bots of a load test do.
    pub thin: bool,
    /// Whether it is advanced at each [`next_deadline`](Self::next_deadline), and not once a frame.
    pub is_punctual: bool,
    /// Times the hooks of both worlds.
    pub watch: Option<Arc<Watch>>,
}

impl RoomClient {
    /// A client that will greet the server with `hello`, but for the identity, which is the game's.
    pub fn new(game: &Game, mut hello: Hello, now: Duration) -> Result<Self, ClientError> {
        hello.identity = game.identity().clone();
        hello.check_limits().map_err(ClientError::Invalid)?;
        Ok(RoomClient {
            game: game.clone(),
            dialer: Dialer::new(now),
            timing: Timing::new(hello.local_players > 0, game.input_delay()),
            throttle: Throttle::default(),
            inbox: Inbox::default(),
            played: Played::default(),
            last_row: game.input().neutral().repeat(hello.local_players.into()),
            info: None,
            timeline: None,
            needs_snapshot: true,
            desynced: false,
            is_waiting_for_recovery: false,
            snapshot: None,
            loaded: None,
            inputs_acked: Tick(0),
            late_reported: 0,
            commands_sent: 0,
            unsealed_commands: VecDeque::new(),
            secrets: Arc::default(),
            migration: None,
            notices: Notices::default(),
            earlier_ticks: Vec::new(),
            quality: Quality::default(),
            thin: false,
            is_punctual: false,
            watch: None,
            hello,
        })
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its game under its room's `sim_version`, once a snapshot has said which that is.
    pub fn game_of_match(&self) -> Option<&Game> {
        self.loaded.as_ref().or(self.timeline.as_ref().map(Timeline::confirmed)).map(World::game)
    }

    /// The names of its room and its player.
    pub fn names(&self) -> (&str, &str) {
        (&self.hello.room, &self.hello.player)
    }

    /// Its match, once it has been welcomed.
    pub fn info(&self) -> Option<MatchInfo> {
        self.info
    }

    /// The seats of its local players.
    pub fn seats(&self) -> &[Seat] {
        &self.played.seats
    }

    /// The confirmed world and its checksum.
    pub fn confirmed(&self) -> Option<(&World, Checksum)> {
        self.timeline.as_ref().map(|timeline| (timeline.confirmed(), timeline.checksum()))
    }

    /// The predicted world.
    pub fn predicted(&self) -> Option<&World> {
        self.timeline.as_ref().map(Timeline::predicted)
    }

    /// How the predicted world differs from one that is run afresh from the confirmed. It should not.
    pub fn audit_prediction(&self) -> Vec<Difference> {
        let timeline = self.timeline.as_ref().filter(|_| !self.needs_snapshot);
        timeline.map_or(Vec::new(), |timeline| timeline.audit(&self.played))
    }

    /// The newest sealed tick up to which it holds all.
    pub fn received(&self) -> Tick {
        self.inbox.received
    }

    /// The newest tick that is final, which the server vouches for.
    pub fn agreed(&self) -> Tick {
        self.confirmed().map_or(Tick(0), |(world, _)| world.tick())
    }

    /// How far to draw between the predicted world's last two ticks, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        let predicted = self.predicted().map_or(0, |world| world.tick().0);
        self.shown().map_or(1.0, |shown| (shown - predicted as f64).clamp(0.0, 1.0) as f32)
    }

    /// Where its clock is: the input for tick N is due when it reads N.
    pub fn position(&self) -> f64 {
        self.timing.input_position().unwrap_or_default()
    }

    /// Tick N is shown once this reaches N.
    fn shown(&self) -> Option<f64> {
        self.timing.shown().map(|shown| shown - self.throttle.lag())
    }

    /// Whether it has a link on which the server has lately spoken.
    pub fn is_connected(&self, now: Duration) -> bool {
        self.dialer.is_live(now)
    }

    /// A room that dismisses a client on its live link first sends it every tick up to then.
    pub fn was_dismissed_after_its_ticks(&self) -> bool {
        self.dialer.was_dismissed_while_linked && !self.needs_snapshot
    }

    /// Why it has stopped, if it has.
    pub fn failure(&self) -> Option<&ClientError> {
        self.dialer.failure.as_ref()
    }

    /// How the connection is doing. The transport knows the bytes.
    pub fn quality(&self) -> Quality {
        let (round_trip, loss) = (duration_of(self.timing.round_trip), self.timing.loss as f32);
        self.throttle.report(Quality {
            round_trip,
            loss,
            input_delay: self.timing.delay.ticks,
            ..self.quality
        })
    }

    pub fn notices(&mut self) -> &mut Notices {
        &mut self.notices
    }

    /// Takes what the transport should do now.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.dialer.requests)
    }

    /// Changes the bounds of the input delay, which then moves there gradually.
    pub fn set_input_delay(&mut self, ticks: RangeInclusive<u8>) {
        self.timing.delay.set_bounds(ticks);
    }

    /// Changes what a frame may spend on ticks.
    pub fn set_frame_budget(&mut self, budget: Duration) {
        self.throttle.set_budget(budget);
    }

    /// Sends an event, which the room seals exactly once, even across a reconnect.
    pub fn command(
        &mut self,
        local_player: u8,
        name: &str,
        payload: Vec<u8>,
    ) -> Result<(), ClientError> {
        let has_seat = usize::from(local_player) < self.played.seats.len();
        let is_full = self.unsealed_commands.len() >= MAX_UNSEALED_COMMANDS;
        // A reload may have changed what the scripts list.
        let game = self.confirmed().map_or(&self.game, |(world, _)| world.game());
        check_command(game, name, &payload, (local_player, has_seat), is_full)?;
        self.commands_sent += 1;
        let number = self.commands_sent;
        let message =
            ClientMessage::Command { number, local_player, name: name.into(), payload }.to_bytes();
        self.unsealed_commands.push_back((number, message.clone()));
        self.dialer.send(Packet::Message(message));
        Ok(())
    }

    /// Gives up its seats and closes its links.
    pub fn leave(&mut self) {
        // The room may have seated it on a link whose welcome is still on its way.
        self.dialer.send_on_every_link(&Packet::Message(ClientMessage::Goodbye.to_bytes()));
        self.dialer.fail(ClientError::Left);
    }

    /// When it next has a tick to run or an input to send.
    pub fn next_deadline(&self, now: Duration) -> Duration {
        now + duration_of(self.timing.ticks_until_next())
    }

    /// Stops for good.
    pub fn fail(&mut self, error: ClientError) {
        self.dialer.fail(error);
    }

    /// Does all that is due by `now`: dials, takes inputs and sends them, and steps the worlds.
    pub fn advance(
        &mut self,
        now: Duration,
        inputs: &mut TakeInput<'_>,
        observer: &mut dyn Observer,
    ) {
        self.load_snapshot(observer);
        if self.failure().is_none()
            && let Some(link) = self.dialer.poll(now)
        {
            self.greet(link);
        }
        if self.failure().is_some() {
            // What was sealed before the end is still final, and belongs in the replay.
            while self.step_worlds(self.inbox.received, observer) {}
            return self.leave_if_over();
        }
        if self.info.is_none() {
            return;
        }
        self.timing.advance(in_ticks(now), self.inbox.received);
        self.send_inputs(in_ticks(now), inputs);
        if let Some(position) = self.timing.shown() {
            self.throttle.adapt(in_ticks(now), position, self.inbox.received);
        }
        let target = self.shown().map_or(self.inbox.received, |shown| Tick(shown as u64));
        self.step_worlds(target, observer);
        self.leave_if_over();
    }

    /// Whatever else has stopped it, it has the whole match.
    fn leave_if_over(&mut self) {
        if !self.needs_snapshot && self.timeline.as_ref().is_some_and(Timeline::is_over) {
            self.leave();
            self.dialer.failure = Some(ClientError::MatchOver);
        }
    }

    fn greet(&mut self, link: LinkId) {
        let last = self.inbox.last_check.filter(|_| !self.needs_snapshot || self.thin);
        self.hello.resume = self.info.map(|info| Resume {
            match_id: info.id,
            last: last.map(|check| (self.inbox.received, check)),
            position: self.position_held(),
        });
        self.hello.session.1 = link.0;
        self.dialer.requests.push(Request::Send(link, Packet::Message(self.hello.to_bytes())));
    }

    fn send_inputs(&mut self, now: f64, inputs: &mut TakeInput<'_>) {
        let (received, size) = (self.inbox.received, self.game.input().size());
        let (mut lateness, mut has_news) = (0.0_f64, false);
        if let Some(position) = self.timing.input_position() {
            if received.since(self.played.next_tick()) > MAX_SKIPPED_INPUT_TICKS {
                self.played.forget_through(received);
            }
            if self.played.rows.is_empty() {
                self.played.first = self.played.first.max(Tick(position as u64));
            }
            while self.played.next_tick().0 as f64 <= position {
                let tick = self.played.next_tick();
                // An input for a tick that is sealed already would only lose a tap.
                if tick > received {
                    for (local, &seat) in self.played.seats.iter().enumerate() {
                        let world = self.timeline.as_ref().map(Timeline::predicted);
                        inputs(world, local, seat, &mut self.last_row[local * size..][..size]);
                    }
                }
                self.played.rows.push_back(self.last_row.clone());
                (lateness, has_news) = (lateness.max(position - tick.0 as f64), true);
            }
        }
        let lateness = self.is_punctual.then_some(lateness);
        let Some(sequence) = self.timing.next_sequence(now, has_news, lateness) else { return };
        let first = self.played.first.max(self.inputs_acked + 1).max(received + 1);
        let mut runs: Vec<(u8, &[u8])> = Vec::new();
        for row in self.played.rows.iter().skip(first.since(self.played.first) as usize) {
            match runs.last_mut() {
                Some((count, same)) if same == row && *count < u8::MAX => *count += 1,
                _ => runs.push((1, row)),
            }
        }
        let datagram = InputDatagram { sequence, ack: received, first, runs };
        self.dialer.send(Packet::Datagram(datagram.to_bytes()));
    }

    /// Gives whether a tick was confirmed.
    fn step_worlds(&mut self, target: Tick, observer: &mut dyn Observer) -> bool {
        let received = self.inbox.received;
        let Some(timeline) = self.timeline.as_mut().filter(|_| !self.needs_snapshot) else {
            self.played.forget_through(received);
            if self.thin {
                self.inbox.skip_to(received);
            }
            return false;
        };
        let before = timeline.confirmed().tick();
        if self.dialer.failure.is_some() && timeline.predicted().tick() >= target && before < target
        {
            *timeline = Timeline::new(timeline.confirmed().clone(), self.watch.as_ref());
        }
        timeline.know_secrets(&self.secrets);
        let outcome = timeline.advance(
            target,
            &self.played,
            &mut self.throttle,
            |tick| self.inbox.take(tick),
            observer,
        );
        let confirmed = timeline.confirmed().tick();
        self.played.forget_through(confirmed);
        timeline
            .take_reports()
            .into_iter()
            .for_each(|report| self.notices.push(Notice::Hook(report)));
        match outcome {
            Ok(progress) => {
                progress.count_rollback(&mut self.quality);
                self.quality.ticks_behind = progress.ticks_behind(confirmed, received);
                self.quality.stalled_frames += u64::from(progress.stalled);
                if received.since(confirmed) > MAX_BACKLOG_TICKS && self.failure().is_none() {
                    self.ask_for_snapshot(&ClientMessage::WantSnapshot);
                }
            }
            Err(StepError::Desync) => {
                self.quality.desyncs += 1;
                self.desynced = true;
                self.ask_for_snapshot(&ClientMessage::Desync { tick: confirmed });
            }
            Err(StepError::Malformed(error)) => {
                self.needs_snapshot = true;
                self.dialer.fail(ClientError::BadServer(format!(
                    "the server sent a malformed tick: {error}"
                )));
            }
        }
        confirmed > before
    }

    fn ask_for_snapshot(&mut self, message: &ClientMessage) {
        self.needs_snapshot = true;
        self.dialer.send(Packet::Message(message.to_bytes()));
    }

    /// Starts both worlds again from a snapshot, if one has come in.
    pub fn load_snapshot(&mut self, observer: &mut dyn Observer) {
        let Some(world) = self.loaded.take() else { return };
        self.migration.iter_mut().for_each(Migration::note_snapshot);
        if std::mem::take(&mut self.desynced)
            && let Some(ours) = self.timeline.as_ref().map(Timeline::confirmed)
        {
            let info = self.info.unwrap_or_default();
            let mut report = DesyncReport::new(&self.game, info, ours.tick(), "the server".into());
            (report.room, report.client) = (self.hello.room.clone(), self.hello.player.clone());
            if ours.tick() == world.tick() {
                report.differences = ours.diff(&world);
            }
            self.notices.push(Notice::Desync(report));
        }
        let earlier_ticks = std::mem::take(&mut self.earlier_ticks);
        let mut input = Reader::new(&earlier_ticks);
        while let Ok(delta) = Delta::read(&mut input, self.game.input().size()) {
            observer.unchecked(delta.bytes);
        }
        observer.loaded(&world);
        self.timeline = Some(Timeline::new(world, self.watch.as_ref()));
        self.needs_snapshot = self.snapshot.is_some();
    }
}

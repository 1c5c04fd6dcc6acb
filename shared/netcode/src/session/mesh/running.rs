//! A mesh's match, as one peer plays it: its clock, its inputs and its two worlds. Times here are in ticks.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::Arc;

use tickseal_world::engine::{GameRules, StartWorld, Watch};
use tickseal_world::{Game, Seat, Tick, World};

use super::desync_detector::{DesyncDetector, DetectingObserver};
use super::handshake::Handshake;
use super::membership::Membership;
use super::neighbor::Neighbor;
use super::streams::Streams;
use crate::observer::Observer;
use crate::session::WINDOW_TICKS;
use crate::session::clock::{InputDelay, margin};
use crate::session::throttle::Throttle;
use crate::session::timeline::{Played, Timeline};
use crate::session::{ClientError, DesyncReport, Notice, Notices, Quality, TakeInput};
use crate::wire::mesh::{
    Greeting, MAX_LEAD_TICKS, PeerDatagram, PeerInput, PeerInputs, PeerMessage, Seats, Suspects,
};
use crate::wire::{MatchInfo, Packet};

/// The change of rate for each tick that it is from the middle of the field, and its limits.
const GAIN: f64 = 0.1;
const MAX_SLOWING: f64 = 0.1;
const MAX_HURRYING: f64 = 0.05;
/// With no new input, it still speaks this often.
const IDLE_GAP_TICKS: f64 = 1.5;

pub(super) struct RunningMatch {
    pub game: Game,
    pub info: MatchInfo,
    pub own: usize,
    pub players: Vec<String>,
    pub neighbors: Vec<Neighbor>,
    pub streams: Streams,
    pub membership: Membership,
    pub desync_detector: DesyncDetector,
    pub timeline: Option<Timeline>,
    pub played: Played,
    pub quality: Quality,
    /// The input for tick N is due when this reads N.
    pub position: f64,
    /// When it last heard too few for a majority.
    pub isolated_at: f64,
    pub noted_at: f64,
    rate: f64,
    moved_at: Option<f64>,
    /// When it last sent, and its newest input then.
    sent: (f64, Tick),
    input: Vec<u8>,
}

impl RunningMatch {
    pub fn new(game: &Game, info: MatchInfo, own: usize, all: Vec<Greeting>, now: f64) -> Self {
        RunningMatch {
            game: game.clone(),
            info,
            own,
            neighbors: all.iter().map(|_| Neighbor::new(now)).collect(),
            streams: Streams::new(&all, game),
            membership: Membership::new(own, all.len()),
            desync_detector: DesyncDetector::default(),
            timeline: None,
            played: Played { seats: vec![Seat(own as u8)], first: Tick(1), rows: VecDeque::new() },
            quality: Quality::default(),
            position: 0.0,
            isolated_at: f64::MIN,
            noted_at: now,
            rate: 1.0,
            moved_at: None,
            sent: (f64::MIN, Tick(0)),
            input: game.input().neutral().into(),
            players: all.into_iter().map(|greeting| greeting.player).collect(),
        }
    }

    pub fn load_level(
        &mut self,
        watch: Option<&Arc<Watch>>,
        observer: &mut dyn Observer,
    ) -> Result<(), ClientError> {
        if self.timeline.is_none() {
            let world = World::watched(&self.game, self.info.seed, watch.cloned());
            let world = world.map_err(|error| {
                ClientError::Invalid(format!("the level does not start: {error}"))
            })?;
            observer.loaded(&world);
            self.timeline = Some(Timeline::new(world, watch).self_sealed());
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        self.timeline.as_ref().is_some_and(Timeline::is_over)
    }

    /// A result counts only when every other peer has vouched for the same.
    pub fn is_over_for_all(&self) -> bool {
        let is_agreed = self.desync_detector.agreed(self.membership.others())
            == self.desync_detector.running_hash().tick;
        self.is_over()
            && is_agreed
            && !self.desync_detector.is_comparing()
            && self.membership.trusted() | self.membership.suspects().left
                == self.membership.members
    }

    fn other_neighbors(&self) -> impl Iterator<Item = &Neighbor> {
        self.membership.others().iter().map(|seat| &self.neighbors[seat])
    }

    /// The longest round trip and the highest loss.
    pub fn worst_link(&self) -> (f64, f64) {
        self.other_neighbors().fold((0.0, 0.0), |(round_trip, loss), neighbor| {
            (neighbor.round_trip.max(round_trip), neighbor.loss.max(loss))
        })
    }

    pub fn ticks_until_next(&self) -> f64 {
        ((1.0 - self.position.fract()) / self.rate + 0.002).max(0.05)
    }

    /// Moves its clock on, and steers it toward the middle between the slowest and the fastest peer.
    fn move_clock(&mut self, now: f64, delay: &mut InputDelay) {
        let elapsed = now - self.moved_at.replace(now).unwrap_or(now);
        let (round_trip, loss) = self.worst_link();
        delay.adapt(round_trip / 2.0 + margin(loss), elapsed);
        // A peer has no snapshot to catch up with. If it cannot keep up, the match slows to its pace.
        let running = self.timeline.as_ref().filter(|timeline| !timeline.is_over());
        let reach =
            running.map_or(Tick(u64::MAX), |timeline| timeline.confirmed().tick() + WINDOW_TICKS);
        let limit =
            (self.streams.sealable().min(reach) + WINDOW_TICKS).0 as f64 + delay.eased + 0.5;
        let moved = self.position + elapsed * self.rate;
        self.quality.stalled_frames += u64::from(moved > limit);
        self.position = moved.min(limit).max(self.position);
        let others = self.other_neighbors().filter_map(|neighbor| neighbor.offset);
        let (slowest, fastest) = others
            .map(|offset| now + offset - self.position)
            .fold((0.0_f64, 0.0_f64), |(low, high), ahead| (low.min(ahead), high.max(ahead)));
        self.rate = 1.0 + ((slowest + fastest) / 2.0 * GAIN).clamp(-MAX_SLOWING, MAX_HURRYING);
    }

    pub fn give_inputs(
        &mut self,
        now: f64,
        delay: &mut InputDelay,
        inputs: &mut TakeInput<'_>,
        commands: &mut VecDeque<(String, Vec<u8>)>,
    ) {
        self.move_clock(now, delay);
        while self.played.next_tick().0 as f64 <= self.position {
            let world = self.timeline.as_ref().map(Timeline::predicted);
            inputs(world, 0, self.played.seats[0], &mut self.input);
            self.add_own_input(commands.pop_front());
        }
    }

    fn add_own_input(&mut self, command: Option<(String, Vec<u8>)>) {
        let given = PeerInput { input: self.input.clone(), command };
        self.streams.seats[self.own].insert(self.played.next_tick(), given);
        self.played.rows.push_back(self.input.clone());
    }

    /// Takes as many more inputs as its waiting commands need and its lead allows.
    pub fn give_last_commands(&mut self, commands: &mut VecDeque<(String, Vec<u8>)>) {
        while self.played.next_tick() <= self.streams.sealable() + MAX_LEAD_TICKS
            && let Some(command) = commands.pop_front()
        {
            self.add_own_input(Some(command));
        }
    }

    pub fn send(&mut self, now: f64, handshake: &mut Handshake) {
        let newest = self.streams.seats[self.own].held;
        if self.sent.1 == newest && now - self.sent.0 < IDLE_GAP_TICKS {
            return;
        }
        self.sent = (now, newest);
        let (hears, running_hash) = (self.heard(now), self.desync_detector.running_hash());
        for seat in self.membership.others().iter() {
            // The newest unacknowledged inputs go in the datagram, and those that do not fit on the stream.
            let unacknowledged = self.streams.seats[self.own].after(self.neighbors[seat].covered).1;
            let before_first = Tick(newest.0 - PeerInputs::fitting(unacknowledged.rev()));
            self.stream_own_inputs(seat, before_first, handshake);
            let (first, peer_inputs) = self.streams.seats[self.own].after(before_first);
            let (ack, fraction) = (self.streams.seats[seat].held, self.position.fract());
            let datagram = PeerDatagram {
                ack,
                hears,
                running_hash,
                fraction,
                ..self.neighbors[seat].datagram(now)
            };
            handshake.send(
                seat,
                Packet::Datagram(datagram.to_bytes(&PeerInputs::new(first, peer_inputs))),
            );
        }
    }

    fn stream_own_inputs(&mut self, to: usize, through: Tick, handshake: &mut Handshake) {
        let covered = &mut self.neighbors[to].covered;
        let (first, peer_inputs) = self.streams.seats[self.own].after(*covered);
        for peer_inputs in
            PeerInputs::in_parts(first, peer_inputs.take((through + 1).since(first) as usize))
        {
            handshake.tell(to, &PeerMessage::Own(peer_inputs));
        }
        *covered = through.max(*covered);
    }

    /// Only to those whom it trusts: one that it helped to vote out must not count it as gone.
    pub fn say_goodbye(&mut self, fault: Option<String>, handshake: &mut Handshake) {
        let left = self.membership.suspects().left | Seats::one(self.own);
        let (suspects, running_hash) =
            (Suspects { lost: left, left }, self.desync_detector.running_hash());
        for seat in self.membership.others().iter() {
            self.stream_own_inputs(seat, self.streams.seats[self.own].held, handshake);
            handshake
                .tell(seat, &PeerMessage::Goodbye { suspects, running_hash, fault: fault.clone() });
        }
    }

    pub fn step_worlds(
        &mut self,
        now: f64,
        delay: f64,
        throttle: &mut Throttle,
        observer: &mut dyn Observer,
        notices: &mut Notices,
    ) {
        let Some(timeline) = &mut self.timeline else { return };
        let sealable = self.streams.sealable();
        throttle.adapt(now, self.position - delay, sealable);
        let target = Tick((self.position - delay - throttle.lag()) as u64);
        let peer_inputs = Cell::default();
        let next_sealed = |tick| {
            let (delta, hashes) = self.streams.seal(tick)?;
            peer_inputs.set(hashes);
            Some(delta)
        };
        let observer = &mut DetectingObserver {
            desync_detector: &mut self.desync_detector,
            peer_inputs: &peer_inputs,
            observer,
        };
        // It coded these ticks itself, and they have no check to fail.
        if let Ok(progress) =
            timeline.advance(target, &self.played, throttle, next_sealed, observer)
        {
            progress.count_rollback(&mut self.quality);
            self.quality.ticks_behind =
                progress.ticks_behind(timeline.confirmed().tick(), sealable);
        }
        self.played.forget_through(timeline.confirmed().tick());
        timeline.take_reports().into_iter().for_each(|report| notices.push(Notice::Hook(report)));
    }

    /// Compares checksums, and gives the report of a desync once all that can be known of it is.
    pub fn detect_desync(&mut self, now: f64, handshake: &mut Handshake) -> Option<DesyncReport> {
        let others = self.membership.others();
        let finding = self.desync_detector.examine(now, others, &mut |message| {
            others.iter().for_each(|seat| handshake.tell(seat, message));
        })?;
        self.quality.desyncs += 1;
        let name = |seat: usize| format!("peer {seat} ({:?})", self.players[seat]);
        let against = name(finding.against);
        let cause = finding.equivocator.map(|seat| match seat == self.own {
            true => format!("{against} has another input for this peer than it gave"),
            false => format!("{} gave different inputs to different peers", name(seat)),
        });
        let mut report = DesyncReport::new(&self.game, self.info, finding.tick, against);
        (report.cause, report.differences) = (cause, finding.differences);
        Some(report)
    }
}

//! What a room owes one client, and how fast it sends it.

use std::sync::Arc;

use tickseal_world::engine::{InputRules, SecretKey, WorldSecrets};
use tickseal_world::{Seat, Tick, World};

use super::History;
use super::message_queue::{MESSAGE_BYTES_PER_TICK, MessageQueue};
use super::snapshots::{Snapshot, SnapshotSource};
use crate::loss::LossMeter;
use crate::seconds;
use crate::wire::{Dismissal, Echo, InputDatagram, LinkId, Packet, ServerMessage, TickDatagram};

const MAX_SILENT_TICKS: u64 = seconds(5);
/// How long a client may go without getting any further.
const MAX_STUCK_TICKS: u64 = seconds(10);
/// A snapshot is dear, so a client gets at most one this often.
const SNAPSHOT_EVERY_TICKS: u64 = seconds(1);

/// On a clean link, a tick is sent this many times. A longer run of losses stops the client's
/// acknowledgements, and then all that it lacks is sent again.
const CLEAN_REPEATS: u64 = 4;
const CLEAN_LOSS: f64 = 0.08;
const CLEAN_ACK_GAP_TICKS: u64 = 2;
/// Loss on the way down shows only as acknowledgements that stall this long. The link is then not clean for a while.
const STALL_TICKS: u64 = 6;
const UNCLEAN_TICKS: u64 = seconds(3);

enum SnapshotRequest {
    /// Of this tick if it can still be had, or else of the latest.
    Asked(Option<Tick>),
    Rebuilding(Box<World>, Tick),
}

pub(super) struct ClientLink {
    pub id: LinkId,
    pub session: (u64, u64),
    /// The client has every tick up to this one, or will get it on the stream.
    covered: Tick,
    acked: Tick,
    heard_at: Tick,
    progressed_at: Tick,
    unclean_until: Tick,
    incoming: LossMeter,
    /// The room's clock when the newest datagram came.
    arrived_at: f64,
    last_valid_input: Vec<u8>,
    messages: MessageQueue,
    snapshot: Option<SnapshotRequest>,
    next_snapshot_at: Tick,
    /// It has been told the secrets up to this grant.
    told_grant: u64,
    knows_of_shutdown: bool,
}

impl ClientLink {
    pub fn new(id: LinkId, session: (u64, u64), covered: Tick, now: Tick) -> Self {
        ClientLink {
            id,
            session,
            covered,
            acked: Tick(0),
            heard_at: now,
            progressed_at: now,
            unclean_until: Tick(0),
            incoming: LossMeter::default(),
            arrived_at: 0.0,
            last_valid_input: Vec::new(),
            messages: MessageQueue::default(),
            snapshot: None,
            next_snapshot_at: Tick(0),
            told_grant: 0,
            knows_of_shutdown: false,
        }
    }

    pub fn queue(&mut self, message: Vec<u8>) {
        self.messages.push(message);
    }

    pub fn warn_of_shutdown(&mut self, seconds: u32) {
        if !std::mem::replace(&mut self.knows_of_shutdown, true) {
            self.queue(ServerMessage::ShuttingDown { seconds }.to_bytes());
        }
    }

    pub fn is_valid(&mut self, rules: &InputRules, input: &[u8]) -> bool {
        let is_valid = self.last_valid_input == input || rules.is_valid(input);
        if is_valid {
            input.clone_into(&mut self.last_valid_input);
        }
        is_valid
    }

    pub fn heard(&mut self, datagram: &InputDatagram<'_>, position: f64, now: Tick) {
        self.heard_at = now;
        if datagram.ack > self.acked {
            (self.acked, self.progressed_at) = (datagram.ack, now);
            self.covered = self.covered.max(datagram.ack);
        }
        if self.incoming.note(datagram.sequence) {
            self.arrived_at = position;
        }
    }

    pub fn silent_ticks(&self, now: Tick) -> u64 {
        now.since(self.heard_at)
    }

    /// When the client last acknowledged a new tick, if it has on this link.
    pub fn acked_at(&self) -> Option<Tick> {
        (self.acked > Tick(0)).then_some(self.progressed_at)
    }

    /// Queues the secrets that `seats` may know, and that this link has not carried yet.
    pub fn tell_secrets(&mut self, world: &World, key: &SecretKey, seats: &[Seat]) {
        let after = std::mem::replace(&mut self.told_grant, world.last_grant());
        if after == self.told_grant || seats.is_empty() {
            return;
        }
        let secrets = world.granted(key, seats, after);
        if !secrets.is_empty() {
            self.queue(ServerMessage::Secrets(secrets).to_bytes());
        }
    }

    pub fn forget_timing(&mut self) {
        self.incoming.newest = None;
    }

    /// Why the link should be given up, if it should.
    pub fn failure(&self, now: Tick, newest: Tick) -> Option<&'static str> {
        if now.since(self.heard_at) > MAX_SILENT_TICKS {
            Some("nothing came from the client for 5 s")
        } else if self.messages.has_overflowed() {
            Some("the client asks for more than it can be sent")
        } else if now.since(self.progressed_at).min(newest.since(self.acked)) > MAX_STUCK_TICKS {
            Some("the client took in no tick for 10 s")
        } else {
            None
        }
    }

    /// Gives false if one is on its way already.
    pub fn want_snapshot(&mut self, tick: Option<Tick>) -> bool {
        let is_new = self.snapshot.is_none();
        self.snapshot.get_or_insert(SnapshotRequest::Asked(tick));
        is_new
    }

    pub fn serve_snapshot(
        &mut self,
        source: &mut SnapshotSource<'_>,
        newest: Tick,
        steps_left: &mut u32,
    ) {
        let (history, now) = (source.history, source.current.tick());
        if self.snapshot.is_none() || now < self.next_snapshot_at || self.messages.has_snapshot() {
            return;
        }
        let rebuilt = match self.snapshot.take() {
            Some(SnapshotRequest::Rebuilding(world, tick)) => Some((world, tick)),
            Some(SnapshotRequest::Asked(Some(tick))) if tick <= newest => {
                history.keyframe(tick).map(|keyframe| (Box::new(World::clone(keyframe)), tick))
            }
            _ => None,
        };
        let Some((mut world, tick)) = rebuilt else {
            return self.queue_latest_snapshot(source, newest);
        };
        while world.tick() < tick && *steps_left > 0 {
            *steps_left -= 1;
            if history.step(&mut world).is_none() {
                return self.queue_latest_snapshot(source, newest);
            }
        }
        if world.tick() < tick {
            self.snapshot = Some(SnapshotRequest::Rebuilding(world, tick));
        } else {
            self.messages
                .push_snapshot(source.snapshots.of(tick, || world.into()), std::iter::empty());
            self.next_snapshot_at = now + SNAPSHOT_EVERY_TICKS;
        }
    }

    /// Queues the latest world that the client may see, which the ticks after it then follow.
    pub fn queue_latest_snapshot(&mut self, source: &mut SnapshotSource<'_>, newest: Tick) {
        match source.latest(newest) {
            Some(snapshot) => self.queue_start(snapshot, &[], source.current.tick()),
            // After a restart, a delayed spectator's world may be older than any that the room has.
            None => self.snapshot = Some(SnapshotRequest::Asked(None)),
        }
    }

    /// `earlier_ticks` are those up to the snapshot, for the client's replay.
    pub fn queue_start(&mut self, snapshot: Arc<Snapshot>, earlier_ticks: &[u8], now: Tick) {
        self.covered = snapshot.tick.max(self.acked);
        self.next_snapshot_at = now + SNAPSHOT_EVERY_TICKS;
        let parts = earlier_ticks.chunks(MESSAGE_BYTES_PER_TICK);
        self.messages.push_snapshot(
            snapshot,
            parts.map(|part| ServerMessage::EarlierTicks(part.into()).to_bytes()),
        );
    }

    /// Moves the ticks up to `through` to the stream.
    fn stream_ticks(&mut self, history: &History, through: Tick) {
        while self.covered < through {
            let (first, mut deltas) = (self.covered + 1, Vec::new());
            while self.covered < through && deltas.len() < MESSAGE_BYTES_PER_TICK {
                self.covered = self.covered + 1;
                deltas.extend_from_slice(history.delta_at(self.covered).unwrap_or_default());
            }
            self.queue(ServerMessage::Ticks { first, deltas }.to_bytes());
        }
    }

    pub fn flush(
        &mut self,
        history: &History,
        [now, newest]: [Tick; 2],
        input_stats: (u8, u64),
        snapshot_bytes_left: &mut usize,
        mut send: impl FnMut(Packet),
    ) {
        // The newest unacknowledged ticks go in the datagram, and those that do not fit on the stream.
        let (mut before_first, mut bytes) = (newest, 0);
        while before_first > self.covered
            && let Some(delta) = history.delta_at(before_first)
            && bytes + delta.len() <= TickDatagram::TICK_BYTES
        {
            (before_first, bytes) = (Tick(before_first.0 - 1), bytes + delta.len());
        }
        self.stream_ticks(history, before_first);
        let ack_gap = now.since(self.progressed_at);
        if ack_gap >= STALL_TICKS {
            self.unclean_until = now + UNCLEAN_TICKS;
        }
        if self.incoming.loss < CLEAN_LOSS
            && ack_gap <= CLEAN_ACK_GAP_TICKS
            && now >= self.unclean_until
        {
            before_first = before_first.max(Tick(newest.0.saturating_sub(CLEAN_REPEATS)));
        }
        let mut sent_bytes = 0;
        while sent_bytes < MESSAGE_BYTES_PER_TICK
            && let Some(message) = self.messages.pop(snapshot_bytes_left)
        {
            sent_bytes += message.len();
            send(Packet::Message(message));
        }
        let echo = self.incoming.newest.map(|sequence| Echo {
            sequence,
            ticks_early: newest.0 as f64 - self.arrived_at,
            loss: self.incoming.loss,
        });
        let (inputs_ahead, late_inputs) = input_stats;
        let mut datagram = Vec::with_capacity(bytes + 24);
        TickDatagram { newest, inputs_ahead, late_inputs, echo, ticks: Vec::new() }
            .write_head(&mut datagram);
        for tick in (before_first.0 + 1..=newest.0).map(Tick) {
            datagram.extend_from_slice(history.delta_at(tick).unwrap_or_default());
        }
        send(Packet::Datagram(datagram));
    }

    pub fn final_messages(
        mut self,
        history: &History,
        newest: Tick,
        dismissal: &Dismissal,
    ) -> Vec<Vec<u8>> {
        self.stream_ticks(history, newest);
        // A snapshot that is not ready is left out, with all that would follow it.
        let mut unlimited = usize::MAX;
        let mut messages: Vec<_> =
            std::iter::from_fn(|| self.messages.pop(&mut unlimited)).collect();
        messages.push(ServerMessage::Dismissed(dismissal.clone()).to_bytes());
        messages
    }
}

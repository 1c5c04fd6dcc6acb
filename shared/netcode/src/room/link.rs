//! What a room owes one client, and how fast it sends it.

use std::collections::VecDeque;

use tickseal_world::engine::InputRules;
use tickseal_world::{Tick, World};

use super::History;
use crate::loss::LossMeter;
use crate::seconds;
use crate::wire::{
    Dismissal, Echo, InputDatagram, LinkId, Packet, ServerMessage, TickDatagram, snapshot_messages,
};

/// The pace of reliable messages, about 1 MB/s, which leaves the path free for datagrams.
const MESSAGE_BYTES_PER_TICK: usize = 16 << 10;
const MAX_QUEUED_MESSAGES: usize = 20_000;
/// With more than this waiting, the last snapshot is still on its way.
const SNAPSHOT_BACKLOG_MESSAGES: usize = 16;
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

enum SnapshotJob {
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
    messages: VecDeque<Vec<u8>>,
    snapshot: Option<SnapshotJob>,
    next_snapshot_at: Tick,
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
            messages: VecDeque::new(),
            snapshot: None,
            next_snapshot_at: Tick(0),
        }
    }

    pub fn queue(&mut self, message: Vec<u8>) {
        if self.messages.len() <= MAX_QUEUED_MESSAGES {
            self.messages.push_back(message);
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

    pub fn forget_timing(&mut self) {
        self.incoming.newest = None;
    }

    /// Why the link should be given up, if it should.
    pub fn failure(&self, now: Tick, newest: Tick) -> Option<&'static str> {
        if now.since(self.heard_at) > MAX_SILENT_TICKS {
            Some("nothing came from the client for 5 s")
        } else if self.messages.len() > MAX_QUEUED_MESSAGES {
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
        self.snapshot.get_or_insert(SnapshotJob::Asked(tick));
        is_new
    }

    pub fn serve_snapshot(
        &mut self,
        history: &History,
        current: &World,
        newest: Tick,
        steps_left: &mut u32,
    ) {
        if current.tick() < self.next_snapshot_at || self.messages.len() > SNAPSHOT_BACKLOG_MESSAGES
        {
            return;
        }
        let rebuilt = match self.snapshot.take() {
            None => return,
            Some(SnapshotJob::Rebuilding(world, tick)) => Some((world, tick)),
            Some(SnapshotJob::Asked(tick)) => (tick.filter(|&tick| tick <= newest))
                .and_then(|tick| Some((Box::new(history.keyframe(tick)?.clone()), tick))),
        };
        let Some((mut world, tick)) = rebuilt else {
            return self.queue_latest_snapshot(history, current, newest);
        };
        while world.tick() < tick && *steps_left > 0 {
            *steps_left -= 1;
            if history.step(&mut world).is_none() {
                return self.queue_latest_snapshot(history, current, newest);
            }
        }
        if world.tick() < tick {
            self.snapshot = Some(SnapshotJob::Rebuilding(world, tick));
        } else {
            self.queue_snapshot(&world, current.tick());
        }
    }

    /// Queues the latest world that the client may see, which the ticks after it then follow.
    pub fn queue_latest_snapshot(&mut self, history: &History, current: &World, newest: Tick) {
        let world = if newest < current.tick() { history.keyframe(newest) } else { Some(current) };
        if let Some(world) = world {
            self.queue_start(world, current.tick());
        }
    }

    /// Queues every tick up to the snapshot that was just queued, for the client's replay. They go
    /// after the snapshot's first message, so that the client acknowledges ticks meanwhile.
    pub fn queue_earlier_ticks(&mut self, history: &History) {
        let snapshot = self.messages.split_off(self.messages.len().min(2));
        for part in history.archive_through(self.covered).chunks(MESSAGE_BYTES_PER_TICK) {
            self.queue(ServerMessage::EarlierTicks(part.into()).to_bytes());
        }
        self.messages.extend(snapshot);
    }

    pub fn queue_start(&mut self, world: &World, now: Tick) {
        self.queue_snapshot(world, now);
        self.covered = world.tick().max(self.acked);
    }

    fn queue_snapshot(&mut self, world: &World, now: Tick) {
        snapshot_messages(world).into_iter().for_each(|message| self.queue(message));
        self.next_snapshot_at = now + SNAPSHOT_EVERY_TICKS;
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
            && let Some(message) = self.messages.pop_front()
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
        self.messages.push_back(ServerMessage::Dismissed(dismissal.clone()).to_bytes());
        self.messages.into()
    }
}

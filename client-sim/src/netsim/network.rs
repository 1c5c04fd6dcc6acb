//! One direction of a virtual network path, and the conditions on it.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use tickseal::Random;
use tickseal_netcode::transport::{CloseReason, LinkEvent};
use tickseal_netcode::wire::{LinkId, Packet};

use crate::relay::Impairment;

/// What a lost stream packet waits beyond a round trip before it is sent again.
const RESEND_SLACK: Duration = Duration::from_millis(30);
const MAX_RESENDS: u32 = 6;
/// How long a link that was closed goes on trying to deliver its last messages.
const LINGER: Duration = Duration::from_secs(2);
/// Validating the address takes a round trip, and the handshake another.
pub(super) const DIAL_ROUND_TRIPS: u32 = 2;

/// Whether packets get through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Passage {
    /// They do.
    #[default]
    Open,
    /// Datagrams are lost, and messages wait. Those of a link that was closed are lost after 2 s.
    Cut,
    /// Everything waits, but for as many datagrams as this, which counts down.
    Held(u32),
}

/// The state of one direction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    /// Delay, jitter, loss and duplicates.
    pub impairment: Impairment,
    /// How many more datagrams are lost with each one that is.
    pub burst: u32,
    /// Whether packets get through at all.
    pub passage: Passage,
}

/// `None` closes the link.
pub(super) type Carried = (LinkId, Option<Packet>);

/// What a session's transport reports of something that arrived `age` ago.
pub(super) fn link_event((link, packet): Carried, age: Duration) -> LinkEvent {
    match packet {
        Some(packet) => LinkEvent::Received { link, packet, age },
        None => LinkEvent::Closed { link, reason: CloseReason::Closed },
    }
}

#[derive(Default)]
pub(super) struct Path {
    /// By when each is due, and then by the order of sending.
    datagrams: BTreeMap<(Duration, u64), Carried>,
    /// In order, each with when it is due.
    streams: BTreeMap<LinkId, VecDeque<(Duration, Option<Packet>)>>,
    sent: u64,
    burst_left: u32,
}

impl Path {
    pub fn send(
        &mut self,
        (link, packet): Carried,
        at: Duration,
        conditions: &Conditions,
        random: &mut Random,
    ) {
        let impairment = &conditions.impairment;
        if !matches!(packet, Some(Packet::Datagram(_))) {
            let resends =
                (0..MAX_RESENDS).take_while(|_| random.chance(impairment.loss)).count() as u32;
            let due =
                at + impairment.delay(random) + (impairment.round_trip + RESEND_SLACK) * resends;
            return self.streams.entry(link).or_default().push_back((due, packet));
        }
        if self.burst_left > 0 || conditions.passage == Passage::Cut {
            self.burst_left = self.burst_left.saturating_sub(1);
            return;
        }
        self.burst_left = conditions.burst;
        for delay in impairment.delays(random) {
            (self.sent, self.burst_left) = (self.sent + 1, 0);
            self.datagrams.insert((at + delay, self.sent), (link, packet.clone()));
        }
    }

    /// The next thing that has arrived by `now`, with when it did, which is not before `since`.
    pub fn receive(
        &mut self,
        since: Duration,
        now: Duration,
        passage: &mut Passage,
    ) -> Option<(Carried, Duration)> {
        if *passage == Passage::Cut {
            let has_given_up = |(due, packet): &(Duration, Option<Packet>)| {
                packet.is_none() && *due + LINGER <= now
            };
            self.streams.retain(|_, stream| !stream.iter().any(has_given_up));
        }
        if *passage == Passage::Open
            && let Some((&link, stream)) =
                self.streams.iter_mut().find(|(_, stream)| stream[0].0 <= now)
        {
            let (due, packet) = stream.pop_front()?;
            if stream.is_empty() {
                self.streams.remove(&link);
            }
            return Some(((link, packet), due.max(since)));
        }
        let datagram = self.datagrams.first_entry().filter(|entry| entry.key().0 <= now)?;
        if let Passage::Held(released) = passage {
            *released = released.checked_sub(1)?;
        }
        let ((due, _), carried) = datagram.remove_entry();
        Some((carried, due.max(since)))
    }
}

pub(super) fn milliseconds(random: &mut Random, most: u32) -> Duration {
    Duration::from_millis(random.below(most + 1).into())
}

pub(super) fn any_conditions(random: &mut Random) -> Conditions {
    let (round_trip, jitter) = (milliseconds(random, 300), milliseconds(random, 40));
    let (loss, duplicates) = (random.between(-0.1..0.2).max(0.0), random.between(0.0..0.1));
    let burst = if random.chance(0.3) { random.below(8) } else { 0 };
    Conditions {
        impairment: Impairment { round_trip, jitter, loss: loss / (burst + 1) as f32, duplicates },
        burst,
        passage: Passage::Open,
    }
}

pub(super) fn calm() -> Conditions {
    let impairment = Impairment { round_trip: Duration::from_millis(60), ..Impairment::default() };
    Conditions { impairment, ..Conditions::default() }
}

/// The time between a machine's frames, or `None` for one that wakes when it is asked to.
pub(super) fn any_frame_rate(random: &mut Random) -> Option<Duration> {
    [None, Some(30), Some(60), Some(144)][random.below(4) as usize]
        .map(|rate| Duration::from_secs(1) / rate)
}

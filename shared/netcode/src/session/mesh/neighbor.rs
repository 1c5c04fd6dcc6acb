//! What a peer knows of its link to one other peer. Times here are in ticks.

use std::collections::VecDeque;

use tickseal_world::Tick;

use crate::loss::LossMeter;
use crate::wire::mesh::{PeerDatagram, Seats};

const REMEMBERED_DATAGRAMS: usize = 256;
/// The weight of the newest measurement.
const SMOOTHING: f64 = 0.1;

#[derive(Default)]
pub(super) struct Neighbor {
    pub heard_at: f64,
    /// When it last was not what the match waited for.
    pub excused_at: f64,
    /// Its newest input at the last look.
    pub seen_held: Tick,
    /// Those whom it has lately heard.
    pub hears: Seats,
    /// It has our inputs up to this tick, or will get them on the stream.
    pub covered: Tick,
    /// Why it is suspected, if this peer was the one to see that.
    pub fault: Option<String>,
    /// Why it said that it stopped, unless that was by choice.
    pub stop_reason: Option<String>,
    pub round_trip: f64,
    /// The share of our datagrams that it does not get.
    pub loss: f64,
    /// Its position less our clock.
    pub offset: Option<f64>,
    incoming: LossMeter,
    arrived_at: f64,
    sequence: u16,
    /// When each datagram up to `sequence` left.
    sent_at: VecDeque<f64>,
}

impl Neighbor {
    pub fn new(now: f64) -> Self {
        Neighbor { heard_at: now, excused_at: now, ..Neighbor::default() }
    }

    pub fn heard(&mut self, datagram: &PeerDatagram, newest: Tick, at: f64) {
        self.covered = self.covered.max(datagram.ack);
        if !self.incoming.note(datagram.sequence) {
            return;
        }
        (self.arrived_at, self.hears, self.loss) = (at, datagram.hears, datagram.loss);
        let Some((sequence, waited)) = datagram.echo else { return };
        let age = usize::from(self.sequence.wrapping_sub(sequence));
        let Some(sent_at) = self.sent_at.iter().nth_back(age) else { return };
        let weight = if self.offset.is_some() { SMOOTHING } else { 1.0 };
        self.round_trip += ((at - sent_at - waited).max(0.0) - self.round_trip) * weight;
        let offset = newest.0 as f64 + datagram.fraction + self.round_trip / 2.0 - at;
        let known = self.offset.get_or_insert(offset);
        *known += (offset - *known) * SMOOTHING;
    }

    /// The part of the next datagram that is this link's own.
    pub fn datagram(&mut self, now: f64) -> PeerDatagram {
        if self.sent_at.len() == REMEMBERED_DATAGRAMS {
            self.sent_at.pop_front();
        }
        self.sent_at.push_back(now);
        self.sequence = self.sequence.wrapping_add(1);
        PeerDatagram {
            sequence: self.sequence,
            echo: self.incoming.newest.map(|sequence| (sequence, now - self.arrived_at)),
            loss: self.incoming.loss,
            ..PeerDatagram::default()
        }
    }
}

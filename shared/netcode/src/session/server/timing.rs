//! Decides which tick a client gives input for, and which it shows. Times here are in ticks.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use tickseal_world::Tick;

use crate::session::clock::{InputDelay, Pace, RecentHigh, margin};
use crate::wire::Echo;

/// How far past the last sealed tick that it holds a client gives input. It is within the room's reach.
const MAX_LEAD_TICKS: f64 = 100.0;
/// How much of a slow frame rate is made up for by running further ahead.
const MAX_FRAME_ALLOWANCE_TICKS: f64 = 3.0;
const REMEMBERED_DATAGRAMS: usize = 256;

pub(super) struct Timing {
    gives_input: bool,
    /// For a player, the room's clock when a datagram arrives less ours when it left.
    /// For a spectator, our clock when a tick arrives less its number.
    offsets: RecentHigh,
    pace: Option<Pace>,
    now: f64,
    frame: f64,
    newest_heard: Tick,
    sequence: u16,
    /// When each datagram up to `sequence` left, and how long an input may wait for a frame.
    sent: VecDeque<(f64, f64)>,
    last_sent_at: f64,
    pub round_trip: f64,
    pub loss: f64,
    pub delay: InputDelay,
}

impl Timing {
    pub fn new(gives_input: bool, delay_bounds: RangeInclusive<u8>) -> Self {
        Timing {
            gives_input,
            offsets: RecentHigh::default(),
            pace: None,
            now: 0.0,
            frame: 0.0,
            newest_heard: Tick(0),
            sequence: 0,
            sent: VecDeque::new(),
            last_sent_at: f64::MIN,
            round_trip: 0.0,
            loss: 0.0,
            delay: InputDelay::new(delay_bounds, gives_input),
        }
    }

    pub fn measure_again(&mut self) {
        self.offsets = RecentHigh::default();
        self.sent.clear();
    }

    /// Takes a datagram's timing. Gives false for one that a newer has overtaken.
    pub fn heard(&mut self, at: f64, newest: Tick, echo: Option<Echo>) -> bool {
        if newest < self.newest_heard {
            return false;
        }
        self.newest_heard = newest;
        if !self.gives_input {
            self.offsets.add(at, at - newest.0 as f64);
        }
        let Some(echo) = echo else { return true };
        let age = usize::from(self.sequence.wrapping_sub(echo.sequence));
        let answered = self.sent.len().saturating_sub(age);
        let Some((sent_at, lateness)) = self.sent.drain(..answered).next_back() else {
            return true;
        };
        // A delayed spectator's echo is measured from an old tick, so only the way there counts.
        let round_trip = (at - sent_at - echo.ticks_early.max(0.0)).max(0.0);
        self.round_trip +=
            (round_trip - self.round_trip) * if self.round_trip == 0.0 { 1.0 } else { 0.05 };
        self.loss = echo.loss;
        if self.gives_input {
            self.offsets.add(at, newest.0 as f64 - echo.ticks_early - sent_at + lateness);
        }
        true
    }

    pub fn advance(&mut self, now: f64, received: Tick) {
        self.frame = now - std::mem::replace(&mut self.now, now);
        let Some(offset) = self.offsets.get() else { return };
        let (target, limit) = match self.gives_input {
            true => (now + offset + margin(self.loss), received.0 as f64 + MAX_LEAD_TICKS),
            false => (now - offset - 0.5, received.0 as f64 + 0.999),
        };
        self.pace
            .get_or_insert_with(|| Pace::new(now, target.min(limit)))
            .follow(now, target, limit);
        if self.gives_input {
            self.delay.adapt(self.round_trip + margin(self.loss), self.frame);
        }
    }

    /// The input for tick N is due once this reaches N.
    pub fn input_position(&self) -> Option<f64> {
        self.pace.as_ref().filter(|_| self.gives_input).map(|pace| pace.position)
    }

    /// Tick N is shown once this reaches N.
    pub fn shown(&self) -> Option<f64> {
        self.pace.as_ref().map(|pace| pace.position - self.delay.eased)
    }

    pub fn ticks_until_next(&self) -> f64 {
        self.pace
            .as_ref()
            .map_or(0.5, |pace| ((1.0 - pace.position.fract()) / pace.rate + 0.002).max(0.05))
    }

    /// Numbers the datagram to send now, if one is due. With no new input it still acknowledges.
    /// A caller that wakes on its deadlines gives how long after its oldest new input was due.
    pub fn next_sequence(
        &mut self,
        now: f64,
        has_new_input: bool,
        lateness: Option<f64>,
    ) -> Option<u16> {
        let idle_gap = if self.input_position().is_some() { 1.5 } else { 0.9 };
        if !has_new_input && now - self.last_sent_at < idle_gap {
            return None;
        }
        self.last_sent_at = now;
        if self.sent.len() == REMEMBERED_DATAGRAMS {
            self.sent.pop_front();
        }
        // Frames slide against ticks, so in time an input will wait a whole frame.
        let wait = lateness.map_or(self.frame, |lateness| lateness.min(self.frame));
        self.sent.push_back((now, wait.min(MAX_FRAME_ALLOWANCE_TICKS)));
        self.sequence = self.sequence.wrapping_add(1);
        Some(self.sequence)
    }
}

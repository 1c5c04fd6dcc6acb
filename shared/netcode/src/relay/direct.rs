//! Punches a hole to one other member, and watches the direct path.
//!
//! Both ends send probes while they have anything to do with each other. Each one's probes open its own
//! router for the other's. A path is used only once a probe has been answered on it.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

const PROBE_EVERY: Duration = Duration::from_millis(150);
/// A path is given up well before a client would take the silence for a lost link.
const PATH_TIMEOUT: Duration = Duration::from_millis(700);
/// After this many rounds with no answer the routers are taken to be shut, and are tried only now and then.
const QUICK_ROUNDS: u32 = 30;
const SLOW_PROBE_EVERY: Duration = Duration::from_secs(3);
/// Probes stop when no packet has passed between the two for this long.
const IDLE_TIMEOUT: Duration = Duration::from_secs(2);
const REMEMBERED_PROBES: usize = 32;

#[derive(Default)]
pub(super) struct DirectPath {
    /// The address that answers, and when it last did.
    working: Option<(SocketAddr, Duration)>,
    /// Where the other's own probes come from, which a router may choose anew for each destination.
    observed: Option<SocketAddr>,
    probes: VecDeque<(u64, SocketAddr)>,
    next_number: u64,
    unanswered_rounds: u32,
    probed_at: Option<Duration>,
    used_at: Option<Duration>,
}

impl DirectPath {
    pub fn address(&self, now: Duration) -> Option<SocketAddr> {
        self.working.filter(|&(_, at)| now < at + PATH_TIMEOUT).map(|(address, _)| address)
    }

    pub fn note_use(&mut self, now: Duration) {
        self.used_at = Some(now);
    }

    /// The other has a new address, which may get through where the old one did not.
    pub fn try_again(&mut self) {
        self.unanswered_rounds = 0;
    }

    /// The probes that are due, each as its number and its address.
    pub fn probes(
        &mut self,
        known: [Option<SocketAddr>; 2],
        now: Duration,
    ) -> Vec<(u64, SocketAddr)> {
        let gap =
            if self.unanswered_rounds < QUICK_ROUNDS { PROBE_EVERY } else { SLOW_PROBE_EVERY };
        let is_in_use = self.used_at.is_some_and(|at| now < at + IDLE_TIMEOUT);
        if !is_in_use || self.probed_at.is_some_and(|at| now < at + gap) {
            return Vec::new();
        }
        self.probed_at = Some(now);
        self.unanswered_rounds = self.unanswered_rounds.saturating_add(1);
        let observed = self.observed.filter(|_| !known.contains(&self.observed));
        let addresses = match self.address(now) {
            Some(working) => vec![working],
            None => known.into_iter().chain([observed]).flatten().collect(),
        };
        let probes: Vec<_> = (self.next_number..).zip(addresses).collect();
        self.next_number += probes.len() as u64;
        self.probes.extend(&probes);
        self.probes.drain(..self.probes.len().saturating_sub(REMEMBERED_PROBES));
        probes
    }

    pub fn note_probe(&mut self, from: SocketAddr) {
        self.observed = Some(from);
    }

    pub fn note_answer(&mut self, number: u64, from: SocketAddr, now: Duration) {
        let Some(place) = self.probes.iter().position(|&probe| probe == (number, from)) else {
            return;
        };
        self.probes.remove(place);
        if self.address(now).is_none_or(|working| working == from) {
            self.working = Some((from, now));
            self.unanswered_rounds = 0;
        }
    }
}

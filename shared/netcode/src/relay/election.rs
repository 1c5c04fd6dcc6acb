//! Decides when a room has lost its host, and who takes over.
//!
//! The relay alone decides, so a term never has two hosts. A member votes in a new term only after it has
//! stopped taking ticks from the old host. The newest vote is therefore at least as new as any tick that
//! a voter has confirmed.

use std::cmp::Reverse;
use std::time::Duration;

use tickseal_world::Tick;

use super::{MemberId, Phase, Position, Vote};

/// Guests can depose a host only when it has shown the relay no new tick for this long.
const HOST_TIMEOUT: Duration = Duration::from_millis(1500);
/// What a new host gets on top of that, to start its room.
const START_TIME: Duration = Duration::from_secs(1);
/// A guest that has been silent for longer has no say in deposing the host.
const PRESENCE: Duration = Duration::from_secs(1);
/// An election waits for each member that was heard from this lately.
const REACHABILITY: Duration = Duration::from_secs(3);
/// The relay itself may have been cut off, so every member gets this long to be heard again.
const MIN_ELECTION: Duration = Duration::from_millis(600);
const MAX_ELECTION: Duration = Duration::from_secs(2);

/// What the relay last heard from a member.
#[derive(Clone, Copy)]
pub(super) struct Voter {
    pub member: MemberId,
    pub heard_at: Option<Duration>,
    pub vote: Option<Vote>,
    pub sealed: Option<Position>,
}

impl Voter {
    fn was_heard_since(&self, time: Duration) -> bool {
        self.heard_at.is_some_and(|at| at >= time)
    }

    fn vote_in(&self, term: u32) -> Option<Vote> {
        self.vote.filter(|vote| vote.term == term)
    }
}

pub(super) struct Election {
    phase: Phase,
    /// The present host, or during an election the last one.
    host: MemberId,
    sealed: Tick,
    deposable_at: Duration,
    began_at: Duration,
    is_match_over: bool,
    /// The hosts of the terms since a tick was last sealed.
    idle_hosts: Vec<MemberId>,
}

impl Election {
    pub fn new(host: MemberId, now: Duration) -> Self {
        Election {
            phase: Phase::Hosted { term: 0, host },
            host,
            sealed: Tick(0),
            deposable_at: now + START_TIME + HOST_TIMEOUT,
            began_at: now,
            is_match_over: false,
            idle_hosts: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_match_over(&self) -> bool {
        self.is_match_over
    }

    /// A member that has seen the end may leave at once, so this is called with its every vote.
    pub fn note_vote(&mut self, vote: Vote) {
        // One from the term before an election counts too: the match ended before its host was missed.
        let ended_in = vote.position.filter(|_| vote.is_over).map(|position| position.term);
        self.is_match_over |= match self.phase {
            Phase::Hosted { term, .. } => ended_in == Some(term),
            Phase::Electing { term } => ended_in == Some(term - 1),
            _ => false,
        };
    }

    /// `voters` are the members that have not left.
    pub fn update(&mut self, voters: &[Voter], now: Duration) {
        match self.phase {
            Phase::Hosted { term, .. } => {
                self.watch_host(term, voters, now);
            }
            Phase::Electing { term } if !self.is_match_over => self.count_votes(term, voters, now),
            _ => {}
        }
        // A new host would play another ending than the one that some have seen.
        if self.is_match_over && matches!(self.phase, Phase::Electing { .. }) {
            self.phase = Phase::Over;
        }
    }

    fn watch_host(&mut self, term: u32, voters: &[Voter], now: Duration) {
        if self.has_lost_host(term, voters, now) {
            self.phase = Phase::Electing { term: term.saturating_add(1) };
            self.began_at = now;
        }
    }

    fn has_lost_host(&mut self, term: u32, voters: &[Voter], now: Duration) -> bool {
        let Some(host) = voters.iter().find(|voter| voter.member == self.host) else { return true };
        if let Some(sealed) = host.sealed.filter(|at| at.term == term && at.tick > self.sealed) {
            self.sealed = sealed.tick;
            self.idle_hosts.clear();
            self.deposable_at = now + HOST_TIMEOUT;
        }
        let guests = voters.iter().filter(|voter| voter.member != self.host);
        let present = guests.filter(|guest| guest.was_heard_since(now.saturating_sub(PRESENCE)));
        let votes = present.filter_map(|guest| guest.vote_in(term));
        let suspecting = votes.clone().filter(|vote| vote.suspects_host).count();
        now >= self.deposable_at && 2 * suspecting > votes.count()
    }

    fn count_votes(&mut self, term: u32, voters: &[Voter], now: Duration) {
        let is_awaited = |voter: &Voter| match now.saturating_sub(self.began_at) {
            _ if voter.vote_in(term).is_some() => false,
            waited if waited >= MAX_ELECTION => false,
            _ if voter.member == self.host => voter.was_heard_since(self.began_at),
            waited if waited < MIN_ELECTION => voter.heard_at.is_some(),
            _ => voter.was_heard_since(now.saturating_sub(REACHABILITY)),
        };
        if voters.iter().any(is_awaited) {
            return;
        }
        // One that has twice won and sealed nothing cannot host, whatever it holds.
        let may_try = |member| self.idle_hosts.iter().filter(|&&idle| idle == member).count() < 2;
        let candidates = voters.iter().filter_map(|voter| {
            Some((may_try(voter.member), voter.vote_in(term)?.position?, Reverse(voter.member)))
        });
        if let Some((is_a_try, _, Reverse(host))) = candidates.max() {
            let mut idle_hosts = std::mem::take(&mut self.idle_hosts);
            idle_hosts.retain(|&idle| voters.iter().any(|voter| voter.member == idle));
            idle_hosts.extend(is_a_try.then_some(host));
            let phase = Phase::Hosted { term, host };
            *self = Election { phase, idle_hosts, ..Election::new(host, now) };
        }
    }
}

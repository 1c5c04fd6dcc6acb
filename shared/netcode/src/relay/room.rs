//! A room on players' machines, as the relay knows it: its members, and where they are.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;

use super::election::{Election, Voter};
use super::wire::{Report, RosterPage, derive_number};
use super::{Credentials, MemberId, Phase, RosterEntry};
use crate::wire::mesh::Key;
use crate::wire::unique_name;

/// The most clients in a room on players' machines, spectators included.
pub const MAX_MEMBERS: usize = 32;
/// A client gives up a little sooner.
const MEMBER_TIMEOUT: Duration = Duration::from_secs(35);
/// A place in a mesh that is still gathering is given up sooner, since the others wait for it.
const GATHERING_TIMEOUT: Duration = Duration::from_secs(10);
/// A mesh begins only when all of its peers were heard from this lately.
const PRESENCE: Duration = Duration::from_secs(2);
/// The goodbyes of a member that has left are still forwarded for this long.
const LINGER: Duration = Duration::from_secs(2);
const REMEMBERED_NAMES: usize = 4 * MAX_MEMBERS;
/// This many of the longest entries fit in the answer to a request for the roster.
const ENTRIES_PER_PAGE: usize = 6;

/// What kind of room to open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum RoomPlan {
    /// Its first member is its host.
    Hosted {
        seats: u8,
    },
    Mesh {
        peers: u8,
    },
}

/// A player who wants to be a member.
#[derive(Clone)]
pub struct Applicant {
    /// The name that it would like.
    pub player: String,
    /// What only this player can give. With it, a new client takes the place of the player's old one.
    pub identity: Option<String>,
    /// The key that it will prove in QUIC handshakes.
    pub key: Key,
    /// The seats that it wants: none for a spectator.
    pub seats: u8,
}

/// Why a room takes no more members.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RoomFull {
    #[error("the room is full: {free} of its {all} seats are free")]
    Seats { free: usize, all: u8 },
    #[error("the room is full: a room on players' machines takes {MAX_MEMBERS} clients")]
    Members,
    #[error("the room is full: it is a mesh that has begun, which nobody can join late")]
    Begun,
    #[error("the match in this room is over")]
    Over,
}

pub(super) struct Member {
    pub credentials: Credentials,
    applicant: Applicant,
    /// Where it has shown that it receives.
    pub address: Option<SocketAddr>,
    local_address: Option<SocketAddr>,
    pub last_report: u64,
    voter: Voter,
    admitted_at: Duration,
    left_at: Option<Duration>,
    /// What it may still send, in bytes, and when that was counted.
    pub allowance: (f64, Duration),
}

pub(super) struct RelayRoom {
    plan: RoomPlan,
    /// What its secret key and its members' tags are derived from.
    pub secret: [u8; 16],
    pub members: Vec<Member>,
    pub next_member: MemberId,
    pub roster_version: u32,
    election: Election,
    has_begun: bool,
    /// The latest names that it has given out, each with its player's identity. A host may keep a
    /// seat for longer than the relay keeps a member, and gives it to whoever has its name.
    given_names: VecDeque<(String, Option<String>)>,
}

impl RelayRoom {
    pub fn new(plan: RoomPlan, secret: [u8; 16], now: Duration) -> Self {
        RelayRoom {
            plan,
            secret,
            members: Vec::new(),
            next_member: 0,
            roster_version: 1,
            election: Election::new(0, now),
            has_begun: false,
            given_names: VecDeque::new(),
        }
    }

    pub fn plan(&self) -> RoomPlan {
        self.plan
    }

    pub fn phase(&self) -> Phase {
        match self.plan {
            RoomPlan::Hosted { .. } => self.election.phase(),
            RoomPlan::Mesh { .. } if self.has_begun => Phase::Mesh,
            RoomPlan::Mesh { .. } => Phase::Gathering,
        }
    }

    fn staying(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.left_at.is_none())
    }

    pub fn is_deserted(&self) -> bool {
        self.staying().next().is_none()
    }

    /// Gives the name that the player goes by.
    pub fn admit(
        &mut self,
        mut applicant: Applicant,
        credentials: Credentials,
        now: Duration,
    ) -> Result<String, RoomFull> {
        let is_same_player = |member: &&Member| {
            applicant.identity.is_some() && member.applicant.identity == applicant.identity
        };
        let earlier = self.staying().find(is_same_player);
        let others = || self.staying().filter(|member| !is_same_player(member));
        self.check_space(others(), applicant.seats)?;
        let is_taken = |name: &str| {
            others().any(|member| member.applicant.player == name)
                || self.given_names.iter().any(|(given, _)| given == name)
        };
        let own_name = self
            .given_names
            .iter()
            .find(|(_, identity)| identity.is_some() && *identity == applicant.identity);
        let player = match earlier
            .map(|earlier| &earlier.applicant.player)
            .or(own_name.map(|(name, _)| name))
        {
            Some(name) => name.clone(),
            None => unique_name(&applicant.player, is_taken),
        };
        if let Some(earlier) = earlier.map(|earlier| earlier.credentials.member) {
            self.members.retain(|member| member.credentials.member != earlier);
            self.roster_version = self.roster_version.wrapping_add(1);
        }
        applicant.player.clone_from(&player);
        if matches!(self.plan, RoomPlan::Hosted { .. }) {
            self.given_names.retain(|(name, _)| *name != player);
            self.given_names.push_back((player.clone(), applicant.identity.clone()));
            self.given_names.drain(..self.given_names.len().saturating_sub(REMEMBERED_NAMES));
        }
        self.next_member += 1;
        self.members.push(Member {
            credentials,
            applicant,
            address: None,
            local_address: None,
            last_report: 0,
            voter: Voter { member: credentials.member, heard_at: None, vote: None, sealed: None },
            admitted_at: now,
            left_at: None,
            allowance: (f64::MAX, now),
        });
        Ok(player)
    }

    fn check_space<'m>(
        &self,
        others: impl Iterator<Item = &'m Member> + Clone,
        wanted: u8,
    ) -> Result<(), RoomFull> {
        let (RoomPlan::Hosted { seats: all } | RoomPlan::Mesh { peers: all }) = self.plan;
        let taken: usize = others.clone().map(|member| usize::from(member.applicant.seats)).sum();
        let free = usize::from(all).saturating_sub(taken);
        if self.has_begun {
            Err(RoomFull::Begun)
        } else if self.election.is_match_over() {
            Err(RoomFull::Over)
        } else if usize::from(wanted) > free {
            Err(RoomFull::Seats { free, all })
        } else if others.count() >= MAX_MEMBERS || self.members.len() >= 2 * MAX_MEMBERS {
            Err(RoomFull::Members)
        } else {
            Ok(())
        }
    }

    /// Takes a report of the member at `index`, which is known to come from `address`.
    pub fn hear(&mut self, index: usize, report: &Report, address: SocketAddr, now: Duration) {
        let member = &mut self.members[index];
        let has_changed = member.address != Some(address)
            || member.local_address != report.local_address
            || (report.is_leaving && member.left_at.is_none());
        self.roster_version = self.roster_version.wrapping_add(has_changed.into());
        member.address = Some(address);
        member.local_address = report.local_address;
        member.last_report = report.number;
        member.left_at = member.left_at.or(report.is_leaving.then_some(now));
        member.voter.heard_at = Some(now);
        member.voter.vote = report.vote;
        member.voter.sealed = report.sealed;
        match self.plan {
            RoomPlan::Hosted { .. } => {
                report.vote.into_iter().for_each(|vote| self.election.note_vote(vote));
                let voters: Vec<_> = self.staying().map(|member| member.voter).collect();
                self.election.update(&voters, now);
            }
            RoomPlan::Mesh { peers } => self.begin_if_gathered(peers, now),
        }
    }

    fn begin_if_gathered(&mut self, peers: u8, now: Duration) {
        let is_present =
            |member: &&Member| member.voter.heard_at.is_some_and(|at| now < at + PRESENCE);
        if !self.has_begun && self.staying().filter(is_present).count() == usize::from(peers) {
            self.has_begun = true;
            self.members.retain(|member| member.left_at.is_none());
        }
    }

    /// How many others the member at `index` has reason to send to.
    pub fn recipients(&self, index: usize) -> usize {
        match self.phase() {
            Phase::Hosted { host, .. } if host != self.members[index].credentials.member => 1,
            _ => self.staying().filter(|member| member.address.is_some()).count().max(2) - 1,
        }
    }

    /// Forgets the members that have gone.
    pub fn expire(&mut self, now: Duration) {
        let timeout = match self.phase() {
            Phase::Gathering => GATHERING_TIMEOUT,
            _ => MEMBER_TIMEOUT,
        };
        let is_gone = |member: &Member| match member.left_at {
            Some(at) => now >= at + LINGER,
            None => now >= member.voter.heard_at.unwrap_or(member.admitted_at) + timeout,
        };
        // A peer's seat is its place in the roster, so a mesh that has begun keeps all or none.
        if !self.has_begun || self.members.iter().all(is_gone) {
            let before = self.members.len();
            self.members.retain(|member| !is_gone(member));
            self.roster_version =
                self.roster_version.wrapping_add((self.members.len() < before).into());
        }
    }

    /// The roster from `first` on, as the member at `index` may see it.
    pub fn page(&self, index: usize, first: MemberId) -> RosterPage {
        let is_listed = |member: &&Member| {
            member.credentials.member >= first
                && member.address.is_some()
                && (member.left_at.is_none() || self.has_begun)
        };
        let mut listed = self.members.iter().filter(is_listed);
        let page = listed.by_ref().take(ENTRIES_PER_PAGE);
        let entries = page.map(|member| self.introduce(member, &self.members[index])).collect();
        RosterPage { first, next: listed.next().map(|member| member.credentials.member), entries }
    }

    fn introduce(&self, member: &Member, to: &Member) -> RosterEntry {
        // One that tries no direct path neither shows its address nor learns any.
        let are_both_willing = member.local_address.is_some() && to.local_address.is_some();
        let outer = member.address.filter(|_| are_both_willing);
        let outer = outer.map(|at| SocketAddr::new(at.ip().to_canonical(), at.port()));
        let share_a_router = member.address.map(|at| at.ip()) == to.address.map(|at| at.ip());
        let inner = member.local_address.filter(|_| are_both_willing && share_a_router);
        let [theirs, own] = [member, to].map(|member| member.credentials.member);
        RosterEntry {
            member: theirs,
            player: member.applicant.player.clone(),
            key: member.applicant.key,
            seats: member.applicant.seats,
            addresses: [outer, inner.filter(|&inner| Some(inner) != outer)],
            tag_to: derive_number(&self.secret, "tag", (own, theirs)),
            tag_from: derive_number(&self.secret, "tag", (theirs, own)),
        }
    }
}

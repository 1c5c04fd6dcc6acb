//! Who is in the match. It changes in numbered rounds, each of which needs a majority.
//!
//! A peer that suspects another takes nothing more from it, for good, and reports how much of its
//! input it holds. Suspicions spread, so they only grow. A round is decided by a peer that holds a
//! report of exactly its own suspicions from everyone else. It passes the view change on before anything of
//! the next round, so a peer that lacks a report either gets the view change or comes to suspect its sender.
//! Two view changes of one round can therefore never both have a majority to go on with.

use tickseal_world::Tick;

use crate::wire::mesh::{MAX_PEERS, Seats, Suspects, SuspicionReport};

pub(super) struct Membership {
    own: usize,
    pub round: u8,
    pub members: Seats,
    suspects: Suspects,
    /// Each peer's latest report in this round.
    reports: [Option<SuspicionReport>; MAX_PEERS],
}

impl Membership {
    pub fn new(own: usize, count: usize) -> Self {
        let members = (0..count).collect();
        Membership { own, round: 0, members, suspects: Suspects::default(), reports: [None; _] }
    }

    pub fn suspects(&self) -> Suspects {
        self.suspects
    }

    /// The members that it does not suspect, itself included.
    pub fn trusted(&self) -> Seats {
        self.members - self.suspects.lost
    }

    pub fn others(&self) -> Seats {
        self.trusted() - Seats::one(self.own)
    }

    /// Those who count toward the majority.
    pub fn voters(&self) -> Seats {
        self.members - self.suspects.left
    }

    pub fn is_majority(&self, side: Seats) -> bool {
        let voters = self.voters();
        let (twice_ours, all) = (2 * (side & voters).count(), voters.count());
        twice_ours > all || (twice_ours == all && (side & voters).first() == voters.first())
    }

    /// Takes on more suspicions, and gives the seats that are newly suspected.
    pub fn suspect(&mut self, more: Suspects) -> Seats {
        let others = self.members - Seats::one(self.own);
        let new = ((more.lost | more.left) & others) - self.suspects.lost;
        self.suspects.lost = self.suspects.lost | new;
        self.suspects.left = self.suspects.left | (more.left & others);
        new
    }

    /// Its own report, if it has suspicions that it has not reported in this round.
    pub fn report_due(&mut self, held: [Tick; MAX_PEERS]) -> Option<SuspicionReport> {
        let reported = self.reports[self.own].map_or(Seats::NONE, |report| report.suspects.lost);
        let report = SuspicionReport { round: self.round, suspects: self.suspects, held };
        (reported != self.suspects.lost).then(|| *self.reports[self.own].insert(report))
    }

    pub fn hear(&mut self, from: usize, report: SuspicionReport) {
        self.reports[from] = Some(report);
    }

    /// Those whose report of the present suspicions is missing.
    pub fn awaited(&self) -> Seats {
        let has_reported =
            |seat: usize| self.reports[seat].is_some_and(|r| r.suspects.lost == self.suspects.lost);
        let is_open = self.suspects.lost != Seats::NONE;
        self.trusted().iter().filter(|&seat| is_open && !has_reported(seat)).collect()
    }

    /// The round's view change, if all reports are in: for each suspected seat, the longest run of inputs.
    pub fn view_change(&self) -> Option<SuspicionReport> {
        let is_decided = self.suspects.lost != Seats::NONE && self.awaited() == Seats::NONE;
        let reports = || self.trusted().iter().filter_map(|seat| self.reports[seat]);
        is_decided.then(|| SuspicionReport {
            round: self.round,
            suspects: self.suspects,
            held: std::array::from_fn(|seat| {
                reports().map(|report| report.held[seat]).max().unwrap_or_default()
            }),
        })
    }

    /// Starts the next round, with any suspicions that the view change did not cover.
    pub fn remove(&mut self, seats: Seats) {
        self.members = self.members - seats;
        self.suspects =
            Suspects { lost: self.suspects.lost - seats, left: self.suspects.left - seats };
        (self.round, self.reports) = (self.round + 1, [None; _]);
    }
}

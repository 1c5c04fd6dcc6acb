//! Who is in the match. It changes in numbered rounds, each of which needs a majority.
//!
//! A peer that doubts another takes nothing more from it, for good, and reports how much of its
//! input it holds. Doubts spread, so they only grow. A round is decided by a peer that holds a
//! report of exactly its own doubts from everyone else. It passes the verdict on before anything of
//! the next round, so a peer that lacks a report either gets the verdict or comes to doubt its sender.
//! Two verdicts of one round can therefore never both have a majority to go on with.

use tickseal_world::Tick;

use crate::wire::mesh::{Doubts, MAX_PEERS, Report, Seats};

pub(super) struct Membership {
    own: usize,
    pub round: u8,
    pub members: Seats,
    doubts: Doubts,
    /// Each peer's latest report in this round.
    reports: [Option<Report>; MAX_PEERS],
}

impl Membership {
    pub fn new(own: usize, count: usize) -> Self {
        let members = (0..count).collect();
        Membership { own, round: 0, members, doubts: Doubts::default(), reports: [None; _] }
    }

    pub fn doubts(&self) -> Doubts {
        self.doubts
    }

    /// The members that it does not doubt, itself included.
    pub fn trusted(&self) -> Seats {
        self.members - self.doubts.lost
    }

    pub fn others(&self) -> Seats {
        self.trusted() - Seats::one(self.own)
    }

    /// Those who count toward the majority.
    pub fn voters(&self) -> Seats {
        self.members - self.doubts.left
    }

    pub fn is_majority(&self, side: Seats) -> bool {
        let voters = self.voters();
        let (twice_ours, all) = (2 * (side & voters).count(), voters.count());
        twice_ours > all || (twice_ours == all && (side & voters).first() == voters.first())
    }

    /// Takes on more doubts, and gives the seats that are newly doubted.
    pub fn doubt(&mut self, more: Doubts) -> Seats {
        let others = self.members - Seats::one(self.own);
        let new = ((more.lost | more.left) & others) - self.doubts.lost;
        self.doubts.lost = self.doubts.lost | new;
        self.doubts.left = self.doubts.left | (more.left & others);
        new
    }

    /// Its own report, if it has doubts that it has not reported in this round.
    pub fn report_due(&mut self, held: [Tick; MAX_PEERS]) -> Option<Report> {
        let reported = self.reports[self.own].map_or(Seats::NONE, |report| report.doubts.lost);
        let report = Report { round: self.round, doubts: self.doubts, held };
        (reported != self.doubts.lost).then(|| *self.reports[self.own].insert(report))
    }

    pub fn hear(&mut self, from: usize, report: Report) {
        self.reports[from] = Some(report);
    }

    /// Those whose report of the present doubts is missing.
    pub fn awaited(&self) -> Seats {
        let has_reported =
            |seat: usize| self.reports[seat].is_some_and(|r| r.doubts.lost == self.doubts.lost);
        let is_open = self.doubts.lost != Seats::NONE;
        self.trusted().iter().filter(|&seat| is_open && !has_reported(seat)).collect()
    }

    /// The round's verdict, if all reports are in: for each doubted seat, the longest run of inputs.
    pub fn verdict(&self) -> Option<Report> {
        let is_decided = self.doubts.lost != Seats::NONE && self.awaited() == Seats::NONE;
        let reports = || self.trusted().iter().filter_map(|seat| self.reports[seat]);
        is_decided.then(|| Report {
            round: self.round,
            doubts: self.doubts,
            held: std::array::from_fn(|seat| {
                reports().map(|report| report.held[seat]).max().unwrap_or_default()
            }),
        })
    }

    /// Starts the next round, with any doubts that the verdict did not cover.
    pub fn remove(&mut self, seats: Seats) {
        self.members = self.members - seats;
        self.doubts = Doubts { lost: self.doubts.lost - seats, left: self.doubts.left - seats };
        (self.round, self.reports) = (self.round + 1, [None; _]);
    }
}

//! Decides when another peer is lost, and carries its removal through. Times here are in ticks.

use tickseal_world::{Seat, Tick};

use super::handshake::Handshake;
use super::neighbor::Neighbor;
use super::running::RunningMatch;
use super::streams::PASSED_ON_TICKS;
use crate::session::{ClientError, Notice, Notices};
use crate::wire::mesh::{PeerInputs, PeerMessage, Seats, Suspects, SuspicionReport};

const SECOND: f64 = 60.0;
/// A peer that has not spoken for this long is not counted as heard.
const QUIET: f64 = SECOND;
const LOST: f64 = 3.0 * SECOND;
/// By then a silence counts, however poorly this peer hears the rest.
const SURELY_LOST: f64 = 6.0 * SECOND;
/// How long a peer that does speak may keep the match waiting.
const MAX_HOLDUP: f64 = 10.0 * SECOND;
/// An honest peer's running hashes are never this far behind.
const MAX_UNVOUCHED_TICKS: u64 = 120;

impl RunningMatch {
    /// A long gap between frames is this machine's own stall, and not the others' silence.
    pub fn note_time(&mut self, now: f64) {
        let stalled = (now - std::mem::replace(&mut self.noted_at, now) - QUIET).max(0.0);
        for neighbor in &mut self.neighbors {
            neighbor.heard_at = (neighbor.heard_at + stalled).min(now);
            neighbor.excused_at += stalled;
        }
    }

    fn silent_for(&self, ticks: f64, now: f64) -> Seats {
        let is_silent = |&seat: &usize| now - self.neighbors[seat].heard_at >= ticks;
        self.membership.others().iter().filter(is_silent).collect()
    }

    /// Itself, and those whom it trusts and has lately heard.
    pub fn heard(&self, now: f64) -> Seats {
        self.membership.trusted() - self.silent_for(QUIET, now)
    }

    pub fn suspect(&mut self, suspects: Suspects) {
        for seat in self.membership.suspect(suspects).iter() {
            self.streams.seats[seat].forget_early();
        }
    }

    pub fn suspect_for(&mut self, seat: usize, fault: String) {
        self.neighbors[seat].fault.get_or_insert(fault);
        self.suspect(Suspects { lost: Seats::one(seat), left: Seats::NONE });
    }

    pub fn keep_membership(
        &mut self,
        now: f64,
        handshake: &mut Handshake,
        notices: &mut Notices,
    ) -> Result<(), ClientError> {
        self.suspect_the_silent(now);
        self.suspect_the_idle(now);
        let side = self.membership.trusted() - self.silent_for(LOST, now);
        if !self.membership.is_majority(side) {
            return Err(self.minority(side));
        }
        if let Some(report) = self.membership.report_due(self.streams.held()) {
            self.pass_on(&PeerMessage::Report(report), report.suspects, handshake);
        }
        if let Some(view_change) = self.membership.view_change() {
            self.carry_out(&view_change, handshake, notices);
        }
        Ok(())
    }

    /// A suspicion cannot be taken back, so a peer that may itself be the one cut off voices none.
    fn suspect_the_silent(&mut self, now: f64) {
        let heard = self.heard(now);
        if !self.membership.is_majority(heard) {
            self.isolated_at = now;
        }
        for seat in self.silent_for(LOST, now).iter() {
            // When only the two have lost each other, the earlier seat gets to speak first.
            let yields = seat < self.own
                && (heard - Seats::one(self.own)).iter().any(|s| self.neighbors[s].hears.has(seat));
            let silence = now - self.neighbors[seat].heard_at;
            let is_sure = now - self.isolated_at >= QUIET && (!yields || silence >= LOST + QUIET);
            if is_sure || silence >= SURELY_LOST {
                self.suspect_for(seat, "it was silent for 3 s".into());
            }
        }
    }

    fn suspect_the_idle(&mut self, now: f64) {
        let (sealable, held) = (self.streams.sealable(), self.streams.held());
        let (awaited, is_held_up) = (self.membership.awaited(), held[self.own] > sealable);
        let allowance = if self.is_over() { 0 } else { MAX_UNVOUCHED_TICKS };
        for seat in self.membership.others().iter() {
            let neighbor = &mut self.neighbors[seat];
            let owes_a_hash = self
                .desync_detector
                .running_hash()
                .tick
                .since(self.desync_detector.agreed(Seats::one(seat)))
                > allowance;
            let has_moved = std::mem::replace(&mut neighbor.seen_held, held[seat]) < held[seat];
            let holds_up = is_held_up && held[seat] == sealable && !has_moved;
            if !(holds_up || owes_a_hash || awaited.has(seat)) {
                neighbor.excused_at = now;
            } else if now - neighbor.excused_at >= MAX_HOLDUP {
                self.suspect_for(seat, "it kept the match waiting for 10 s".into());
            }
        }
    }

    fn minority(&self, side: Seats) -> ClientError {
        let voters = self.membership.voters();
        let name = |seat: usize| format!("peer {seat} ({:?})", self.players[seat]);
        let lost: Vec<_> = (voters - side).iter().map(name).collect();
        ClientError::Outvoted(format!(
            "this peer is in a minority: it has lost {}, and {} of {} peers cannot go on \
             (a tie goes to the side with the lowest seat); its last ticks may not be final",
            lost.join(" and "),
            side.count(),
            voters.count()
        ))
    }

    /// Sends the suspected seats' last inputs, and then `message`, which counts them.
    fn pass_on(&self, message: &PeerMessage, suspects: Suspects, handshake: &mut Handshake) {
        let mut messages = Vec::new();
        for seat in suspects.lost.iter() {
            let stream = &self.streams.seats[seat];
            let (first, peer_inputs) =
                stream.after(Tick(stream.held.0.saturating_sub(PASSED_ON_TICKS)));
            let seat = Seat(seat as u8);
            let parts = PeerInputs::in_parts(first, peer_inputs).into_iter();
            messages.extend(parts.map(|peer_inputs| PeerMessage::PassedOn {
                suspects,
                seat,
                peer_inputs,
            }));
        }
        for seat in self.membership.others().iter() {
            messages.iter().chain([message]).for_each(|message| handshake.tell(seat, message));
        }
    }

    pub fn carry_out(
        &mut self,
        view_change: &SuspicionReport,
        handshake: &mut Handshake,
        notices: &mut Notices,
    ) {
        let (Suspects { lost, .. }, left) = (view_change.suspects, self.membership.suspects().left);
        self.pass_on(&PeerMessage::ViewChange(*view_change), view_change.suspects, handshake);
        self.membership.remove(lost);
        self.desync_detector
            .discard_after(view_change.last_common_tick(), self.membership.trusted());
        for seat in lost.iter() {
            self.streams.seats[seat].last = Some(view_change.held[seat]);
            handshake.tell(seat, &PeerMessage::ViewChange(*view_change));
            handshake.close_seat(seat);
            let Neighbor { fault, stop_reason, .. } = std::mem::take(&mut self.neighbors[seat]);
            notices.push(Notice::PeerLeft {
                seat: Seat(seat as u8),
                player: self.players[seat].clone(),
                tick: view_change.held[seat] + 1,
                fault: (!left.has(seat))
                    .then(|| fault.unwrap_or("another peer lost it".into()))
                    .or(stop_reason),
            });
        }
    }
}

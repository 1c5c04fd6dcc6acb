//! Takes in what the other peers send during a match. A peer that breaks the protocol is removed.

use tickseal_world::Tick;

use super::lobby::Lobby;
use super::play::Play;
use crate::client::{ClientError, Notices};
use crate::wire::mesh::{MAX_LEAD_TICKS, PeerMessage, Pulse, Report, Turns};
use crate::wire::{Packet, check_command_size, quoted};

impl Play {
    pub fn receive(
        &mut self,
        from: usize,
        packet: &Packet,
        at: f64,
        lobby: &mut Lobby,
        notices: &mut Notices,
    ) -> Result<(), ClientError> {
        if !self.membership.members.has(from) {
            return Ok(());
        }
        let is_trusted = self.membership.trusted().has(from);
        let outcome = match packet {
            Packet::Datagram(bytes) if is_trusted => self.receive_datagram(from, bytes, at),
            Packet::Datagram(_) => Ok(()),
            Packet::Message(bytes) => match PeerMessage::read(bytes) {
                // A majority has stopped listening to this peer, whatever it thinks of the sender.
                Ok(PeerMessage::Verdict(verdict)) if verdict.doubts.lost.has(self.own) => {
                    return Err(self.voted_out(from, &verdict));
                }
                Ok(PeerMessage::Farewell { doubts, claim, fault }) => {
                    self.neighbors[from].last_words =
                        fault.map(|fault| format!("it stopped: {}", quoted(&fault)));
                    if is_trusted {
                        self.witness.hear_claim(from, claim);
                    }
                    self.doubt(doubts);
                    Ok(())
                }
                _ if !is_trusted => Ok(()),
                Ok(message) => self.receive_message(from, message, lobby, notices),
                Err(error) => Err(format!("a message is malformed: {error}")),
            },
        };
        if let Err(problem) = outcome {
            self.quality.refused += 1;
            self.accuse(from, format!("it broke the protocol: {problem}"));
        }
        Ok(())
    }

    fn voted_out(&self, by: usize, verdict: &Report) -> ClientError {
        ClientError::Outvoted(format!(
            "the other peers lost this one and went on without it, as peer {by} ({:?}) says; \
             its ticks after {} are not final",
            self.players[by],
            verdict.last_common_tick()
        ))
    }

    fn receive_datagram(&mut self, from: usize, bytes: &[u8], at: f64) -> Result<(), String> {
        let (pulse, turns) =
            Pulse::read(bytes).map_err(|error| format!("a datagram is malformed: {error}"))?;
        if pulse.ack > self.streams.seats[self.own].held {
            return Err("it acknowledged an input that was never sent".into());
        }
        let newest = self.take_turns(from, &turns)?;
        let neighbor = &mut self.neighbors[from];
        neighbor.heard_at = neighbor.heard_at.max(at);
        neighbor.heard(&pulse, newest, at);
        self.witness.hear_claim(from, pulse.claim);
        Ok(())
    }

    /// Gives the tick of the last.
    fn take_turns(&mut self, seat: usize, turns: &Turns) -> Result<Tick, String> {
        let (rules, mut tick) = (self.game.input(), turns.first);
        let limit = self.streams.seats[self.own].held + MAX_LEAD_TICKS;
        let stream = &mut self.streams.seats[seat];
        for turn in turns.read(rules.size()).map_err(|_| "its inputs are malformed")? {
            if tick > limit {
                return Err(format!("it gave an input for tick {tick}, too far ahead"));
            }
            if tick > stream.held {
                if !rules.is_valid(&turn.input) {
                    return Err("it gave an input that is not valid".into());
                }
                if let Some((name, payload)) = &turn.command {
                    check_command_size(name, payload)?;
                    self.game.check_command(name, payload)?;
                }
                stream.insert(tick, turn);
            }
            tick = tick + 1;
        }
        Ok(Tick(tick.0.saturating_sub(1)))
    }

    fn receive_message(
        &mut self,
        from: usize,
        message: PeerMessage,
        lobby: &mut Lobby,
        notices: &mut Notices,
    ) -> Result<(), String> {
        match message {
            PeerMessage::Own(turns) => drop(self.take_turns(from, &turns)?),
            PeerMessage::PassedOn { doubts, seat, turns } => {
                self.doubt(doubts);
                if self.membership.doubts().lost.has(seat.index()) {
                    let taken = self.take_turns(seat.index(), &turns);
                    self.streams.seats[seat.index()].forget_early();
                    taken?;
                }
            }
            PeerMessage::Report(report) if self.is_current(from, &report)? => {
                self.doubt(report.doubts);
                self.membership.hear(from, report);
            }
            PeerMessage::Verdict(verdict) if self.is_current(from, &verdict)? => {
                let held = self.streams.held();
                if verdict.doubts.lost.iter().any(|seat| verdict.held[seat] != held[seat]) {
                    return Err("its verdict leaves out inputs that may be sealed".into());
                }
                self.doubt(verdict.doubts);
                self.carry_out(&verdict, lobby, notices);
            }
            PeerMessage::Evidence(evidence) => self.witness.hear_evidence(from, evidence),
            PeerMessage::Exhibit { tick, part, is_last } => {
                self.witness.hear_exhibit(from, tick, &part, is_last);
            }
            // The tail of the handshake, or of a round that is decided.
            _ => {}
        }
        Ok(())
    }

    /// Whether it is of this round. The turns that it counts must have been passed on before it.
    fn is_current(&self, from: usize, report: &Report) -> Result<bool, String> {
        if report.round < self.membership.round {
            return Ok(false);
        }
        let (lost, held) = (report.doubts.lost, self.streams.held());
        let is_sound = report.round == self.membership.round
            && lost.count() > 0
            && lost.iter().all(|seat| {
                self.membership.members.has(seat)
                    && ![from, self.own].contains(&seat)
                    && report.held[seat] <= held[seat]
            });
        if is_sound { Ok(true) } else { Err("its report of a lost peer is unsound".into()) }
    }
}

//! Takes in what the other peers send during a match. A peer that breaks the protocol is removed.

use tickseal_world::Tick;
use tickseal_world::engine::GameRules;

use super::handshake::Handshake;
use super::running::RunningMatch;
use crate::session::{ClientError, Notices};
use crate::wire::mesh::{MAX_LEAD_TICKS, PeerDatagram, PeerInputs, PeerMessage, SuspicionReport};
use crate::wire::{Packet, check_command_size, quoted};

impl RunningMatch {
    pub fn receive(
        &mut self,
        from: usize,
        packet: &Packet,
        at: f64,
        handshake: &mut Handshake,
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
                Ok(PeerMessage::ViewChange(view_change))
                    if view_change.suspects.lost.has(self.own) =>
                {
                    return Err(self.voted_out(from, &view_change));
                }
                Ok(PeerMessage::Goodbye { suspects, running_hash, fault }) => {
                    self.neighbors[from].stop_reason =
                        fault.map(|fault| format!("it stopped: {}", quoted(&fault)));
                    if is_trusted {
                        self.desync_detector.hear_running_hash(from, running_hash);
                    }
                    self.suspect(suspects);
                    Ok(())
                }
                _ if !is_trusted => Ok(()),
                Ok(message) => self.receive_message(from, message, handshake, notices),
                Err(error) => Err(format!("a message is malformed: {error}")),
            },
        };
        if let Err(problem) = outcome {
            self.quality.refused += 1;
            self.suspect_for(from, format!("it broke the protocol: {problem}"));
        }
        Ok(())
    }

    fn voted_out(&self, by: usize, view_change: &SuspicionReport) -> ClientError {
        ClientError::Outvoted(format!(
            "the other peers lost this one and went on without it, as peer {by} ({:?}) says; \
             its ticks after {} are not final",
            self.players[by],
            view_change.last_common_tick()
        ))
    }

    fn receive_datagram(&mut self, from: usize, bytes: &[u8], at: f64) -> Result<(), String> {
        let (datagram, peer_inputs) = PeerDatagram::read(bytes)
            .map_err(|error| format!("a datagram is malformed: {error}"))?;
        if datagram.ack > self.streams.seats[self.own].held {
            return Err("it acknowledged an input that was never sent".into());
        }
        let newest = self.receive_inputs(from, &peer_inputs)?;
        let neighbor = &mut self.neighbors[from];
        neighbor.heard_at = neighbor.heard_at.max(at);
        neighbor.heard(&datagram, newest, at);
        self.desync_detector.hear_running_hash(from, datagram.running_hash);
        Ok(())
    }

    /// Gives the tick of the last.
    fn receive_inputs(&mut self, seat: usize, peer_inputs: &PeerInputs) -> Result<Tick, String> {
        let (rules, mut tick) = (self.game.input(), peer_inputs.first);
        let limit = self.streams.seats[self.own].held + MAX_LEAD_TICKS;
        let stream = &mut self.streams.seats[seat];
        for given in peer_inputs.read(rules.size()).map_err(|_| "its inputs are malformed")? {
            if tick > limit {
                return Err(format!("it gave an input for tick {tick}, too far ahead"));
            }
            if tick > stream.held {
                if !rules.is_valid(&given.input) {
                    return Err("it gave an input that is not valid".into());
                }
                if let Some((name, payload)) = &given.command {
                    check_command_size(name, payload)?;
                    self.game.check_command(name, payload)?;
                }
                stream.insert(tick, given);
            }
            tick = tick + 1;
        }
        Ok(Tick(tick.0.saturating_sub(1)))
    }

    fn receive_message(
        &mut self,
        from: usize,
        message: PeerMessage,
        handshake: &mut Handshake,
        notices: &mut Notices,
    ) -> Result<(), String> {
        match message {
            PeerMessage::Own(peer_inputs) => drop(self.receive_inputs(from, &peer_inputs)?),
            PeerMessage::PassedOn { suspects, seat, peer_inputs } => {
                self.suspect(suspects);
                if self.membership.suspects().lost.has(seat.index()) {
                    let taken = self.receive_inputs(seat.index(), &peer_inputs);
                    self.streams.seats[seat.index()].forget_early();
                    taken?;
                }
            }
            PeerMessage::Report(report) if self.is_current(from, &report)? => {
                self.suspect(report.suspects);
                self.membership.hear(from, report);
            }
            PeerMessage::ViewChange(view_change) if self.is_current(from, &view_change)? => {
                let held = self.streams.held();
                if view_change.suspects.lost.iter().any(|seat| view_change.held[seat] != held[seat])
                {
                    return Err("its view change leaves out inputs that may be sealed".into());
                }
                self.suspect(view_change.suspects);
                self.carry_out(&view_change, handshake, notices);
            }
            PeerMessage::TickHashes(tick_hashes) => {
                self.desync_detector.hear_tick_hashes(from, tick_hashes)
            }
            PeerMessage::StateDump { tick, part, is_last } => {
                self.desync_detector.hear_state_dump(from, tick, &part, is_last);
            }
            // The tail of the handshake, or of a round that is decided.
            _ => {}
        }
        Ok(())
    }

    /// Whether it is of this round. The inputs that it counts must have been passed on before it.
    fn is_current(&self, from: usize, report: &SuspicionReport) -> Result<bool, String> {
        if report.round < self.membership.round {
            return Ok(false);
        }
        let (lost, held) = (report.suspects.lost, self.streams.held());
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

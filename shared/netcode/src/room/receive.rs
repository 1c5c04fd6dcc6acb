//! Checks what clients send, and passes the good part to the sequencer.

use std::time::Duration;

use tickseal_world::engine::{Command, GameRules};
use tickseal_world::{Origin, Tick};

use super::{Room, RoomEvent};
use crate::sequencer::{INPUT_REACH_TICKS, Receipt};
use crate::wire::{
    Cause, ClientMessage, InputDatagram, LinkId, Packet, ServerCause, ServerMessage,
    check_command_size,
};

impl Room {
    /// Takes a packet that arrived on `link` at the time `at`.
    pub fn receive(&mut self, link: LinkId, packet: &Packet, at: Duration) {
        let Some(index) = self.member_on(link) else { return };
        match packet {
            Packet::Datagram(bytes) => {
                let accepted = self.receive_inputs(index, bytes, at);
                self.stats.datagrams_refused += u64::from(accepted.is_none());
            }
            Packet::Message(bytes) => self.receive_message(index, bytes),
        }
    }

    /// The link is gone. Its client's place waits for the grace period.
    pub fn link_closed(&mut self, link: LinkId) {
        match self.member_on(link) {
            Some(index) => self.drop_link(index, None),
            None => self.closing.push((link, Vec::new())),
        }
    }

    fn member_on(&self, id: LinkId) -> Option<usize> {
        self.members
            .iter()
            .position(|member| member.link.as_ref().is_some_and(|link| link.id == id))
    }

    /// A datagram is taken whole or not at all.
    fn receive_inputs(&mut self, index: usize, bytes: &[u8], at: Duration) -> Option<()> {
        let (position, now) = (self.position(at), self.world.tick());
        let (rules, member) = (self.world.game().input(), &mut self.members[index]);
        let (link, size) = (member.link.as_mut()?, rules.size());
        let datagram = InputDatagram::read(bytes, size * member.seats.len()).ok()?;
        if datagram.ack > self.history.newest_for(member.seats.is_empty()) {
            return None;
        }
        if !datagram.runs.is_empty() {
            let end =
                datagram.first + datagram.runs.iter().map(|&(count, _)| u64::from(count)).sum();
            let in_reach = now.since(datagram.first) <= INPUT_REACH_TICKS
                && end.since(now) <= INPUT_REACH_TICKS;
            let mut inputs = datagram.runs.iter().flat_map(|(_, row)| row.chunks(size.max(1)));
            if member.seats.is_empty()
                || !in_reach
                || !inputs.all(|input| link.is_valid(rules, input))
            {
                return None;
            }
        }
        link.heard(&datagram, position, now);
        let rows =
            datagram.runs.iter().flat_map(|&(count, row)| std::iter::repeat_n(row, count.into()));
        for (tick, row) in (datagram.first.0..).map(Tick).zip(rows) {
            for (local, &seat) in member.seats.iter().enumerate() {
                self.sequencer.input(seat, tick, &row[local * size..][..size]);
            }
        }
        Some(())
    }

    fn receive_message(&mut self, index: usize, bytes: &[u8]) {
        let now = self.world.tick();
        let member = &mut self.members[index];
        let Some(link) = &mut member.link else { return };
        match ClientMessage::read(bytes) {
            Ok(ClientMessage::Command { number, local_player, name, payload }) => {
                self.receive_command(index, number, local_player, name, payload);
            }
            Ok(ClientMessage::Desync { tick }) => {
                if link.want_snapshot(Some(tick)) {
                    self.events.push(RoomEvent::Desync {
                        player: member.player.clone(),
                        tick: tick.min(now),
                    });
                }
            }
            Ok(ClientMessage::WantSnapshot) => drop(link.want_snapshot(None)),
            Ok(ClientMessage::Goodbye) => {
                self.drop_link(index, None);
                // A greeting that it sent on another link may still be on its way.
                let member = &self.members[index];
                let left = Cause::SeatLost.because("this client has left the match");
                member
                    .run
                    .into_iter()
                    .for_each(|run| self.departed.note(run, &member.player, left.clone()));
                self.remove_member(index);
            }
            Err(error) => {
                let detail = format!("a message is malformed: {error}");
                self.drop_link(index, Some(Cause::BadRequest.because(detail)));
            }
        }
    }

    fn receive_command(
        &mut self,
        index: usize,
        number: u64,
        local_player: u8,
        name: String,
        payload: Vec<u8>,
    ) {
        let member = &mut self.members[index];
        if number <= member.commands_received {
            return;
        }
        member.commands_received = number;
        let outcome = if member.command_allowance < 1.0 {
            Err(format!(
                "a client may send {} commands a second",
                self.settings.commands_per_second
            ))
        } else if let Err(problem) = check_command_size(&name, &payload) {
            Err(problem)
        } else if let Some(&seat) = member.seats.get(usize::from(local_player)) {
            member.command_allowance -= 1.0;
            self.world.game().check_command(&name, &payload).and_then(|()| {
                let command = Command::Event { origin: Origin::Seat(seat), name, payload };
                let queued =
                    self.sequencer.command(command, Receipt::Player(member.seats[0], number));
                queued.then_some(()).ok_or_else(|| "too many commands wait in this room".into())
            })
        } else {
            Err("only a seat of this client's own can send a command".into())
        };
        if let (Err(reason), Some(link)) = (outcome, &mut member.link) {
            self.stats.commands_refused += 1;
            link.queue(ServerMessage::CommandRefused { number, reason }.to_bytes());
        }
    }
}

//! Takes in what the server sends.

use std::sync::Arc;
use std::time::Duration;

use tickseal_world::engine::{GameRules, MAX_SEATS, MAX_SECRETS, Reader, WorldSecrets};
use tickseal_world::{Secret, Tick};

use super::{ClientError, Inbox, Notice, Played, RoomClient, Standby, Timeline, Timing};
use crate::in_ticks;
use crate::transport::CloseReason;
use crate::wire::{
    Cause, Delta, LinkId, MAX_ARCHIVE_BYTES, Packet, ServerMessage, SnapshotAssembler, Start,
    TickDatagram, Welcome,
};

impl RoomClient {
    /// Takes a packet that arrived on `link` at the time `at`.
    pub fn receive(&mut self, link: LinkId, packet: &Packet, at: Duration) {
        if !self.dialer.knows(link) {
            return;
        }
        match packet {
            Packet::Datagram(bytes) if self.dialer.heard_on(link, at) => {
                self.receive_ticks(bytes, at)
            }
            Packet::Datagram(_) => {}
            Packet::Message(bytes) => {
                let message = ServerMessage::read(bytes).map_err(|error| error.to_string());
                if let Err(problem) =
                    message.and_then(|message| self.receive_message(link, message, at))
                {
                    self.dialer.fail(ClientError::BadServer(format!(
                        "the server broke the protocol: {problem}"
                    )));
                }
            }
        }
    }

    /// The link is gone, or never came up.
    pub fn link_closed(&mut self, link: LinkId, reason: &CloseReason) {
        self.dialer.closed(link, reason);
    }

    fn receive_ticks(&mut self, bytes: &[u8], at: Duration) {
        let Ok(datagram) = TickDatagram::read(bytes, self.game.input().size()) else { return };
        let first = Tick(datagram.newest.0 + 1 - datagram.ticks.len() as u64);
        (first.0..)
            .zip(&datagram.ticks)
            .for_each(|(tick, delta)| self.inbox.insert(Tick(tick), delta));
        if self.timing.heard(in_ticks(at), datagram.newest, datagram.echo) {
            self.inputs_acked = datagram.newest + datagram.inputs_ahead.into();
            let before = std::mem::replace(&mut self.late_reported, datagram.late_inputs);
            self.quality.late_inputs += datagram.late_inputs.saturating_sub(before);
        }
    }

    fn receive_message(
        &mut self,
        link: LinkId,
        message: ServerMessage,
        at: Duration,
    ) -> Result<(), String> {
        match message {
            ServerMessage::Dismissed(dismissal) => {
                if dismissal.cause == Cause::Recovering
                    && !std::mem::replace(&mut self.is_waiting_for_recovery, true)
                {
                    self.notices.push(Notice::ServerRestarting);
                }
                self.dialer.dismissed(link, dismissal);
            }
            ServerMessage::Welcome(welcome) => self.welcomed(link, welcome, at)?,
            _ if !self.dialer.heard_on(link, at) => {
                return Err("it did not start with a welcome".into());
            }
            ServerMessage::Ticks { first, deltas } => {
                let (mut input, mut tick) = (Reader::new(&deltas), first);
                while !input.rest().is_empty() {
                    let delta = Delta::read(&mut input, self.game.input().size());
                    self.inbox.insert(tick, &delta.map_err(|error| error.to_string())?);
                    tick = tick + 1;
                }
            }
            ServerMessage::SnapshotStart { tick, compressed_bytes } => {
                if tick.0 >= 1 << 48 {
                    return Err(format!("no match reaches tick {tick}"));
                }
                self.snapshot = Some(SnapshotAssembler::new(tick, compressed_bytes)?);
                (self.needs_snapshot, self.loaded) = (true, None);
                self.inbox.skip_to(tick);
            }
            ServerMessage::EarlierTicks(part) => {
                if self.earlier_ticks.len() + part.len() > MAX_ARCHIVE_BYTES {
                    return Err("it sent more past ticks than a room keeps".into());
                }
                self.earlier_ticks.extend(part);
            }
            ServerMessage::SnapshotPart(_) | ServerMessage::Secrets(_) if self.thin => {}
            ServerMessage::Replicated(state) => {
                let snapshot = self.snapshot.as_ref().filter(|_| state.is_sound());
                let tick = snapshot.ok_or("it sent a malformed state for a handover")?.tick();
                if let Some(migration) = &mut self.migration {
                    migration.next_standby = Some(Standby::new(tick, state));
                }
            }
            ServerMessage::Secrets(told) => self.learn_secrets(told)?,
            ServerMessage::SnapshotPart(part) => {
                let snapshot = self.snapshot.as_mut().ok_or("it sent a part of no snapshot")?;
                self.loaded = snapshot.add(&part, &self.game)?;
                self.snapshot.take_if(|_| self.loaded.is_some());
            }
            ServerMessage::CommandsSealed { through } => {
                while let Some(sealed) =
                    self.unsealed_commands.pop_front_if(|(number, _)| *number <= through)
                {
                    self.migration.iter_mut().for_each(|kept| kept.note_sealed(sealed.clone()));
                }
            }
            ServerMessage::CommandRefused { number, reason } => {
                self.unsealed_commands.retain(|&(unsealed, _)| unsealed != number);
                self.notices.push(Notice::CommandRefused(reason));
            }
            ServerMessage::ShuttingDown { seconds } => {
                self.notices.push(Notice::ServerShuttingDown { seconds });
            }
        }
        Ok(())
    }

    /// A secret may be told before the tick that draws it is confirmed.
    fn learn_secrets(&mut self, told: Vec<(Secret, u32)>) -> Result<(), String> {
        let secrets = Arc::make_mut(&mut self.secrets);
        // A world that is about to be replaced may have revealed what the next one has not.
        let timeline = self.timeline.as_ref().filter(|_| !self.needs_snapshot);
        if let Some(world) = timeline.map(Timeline::confirmed) {
            secrets.retain(|&secret, _| !world.is_secret_over(secret));
        }
        secrets.extend(told);
        match secrets.len() > 4 * MAX_SECRETS {
            true => Err("it told more secrets than a world keeps".into()),
            false => Ok(()),
        }
    }

    fn welcomed(&mut self, link: LinkId, welcome: Welcome, at: Duration) -> Result<(), String> {
        let Welcome { info, seats, commands_received, start } = welcome;
        let are_seats_sound = seats.len() == usize::from(self.hello.local_players)
            && seats.iter().all(|seat| seat.index() < MAX_SEATS);
        if !are_seats_sound
            || commands_received >= 1 << 48
            || self.info.is_some_and(|known| known != info)
        {
            return Err("its welcome does not answer the greeting".into());
        }
        self.dialer.adopt(link, at);
        self.is_waiting_for_recovery = false;
        let has_new_host = self.note_welcome(commands_received);
        if self.info.replace(info).is_some() && !has_new_host {
            self.quality.reconnects += 1;
            self.notices.push(Notice::Reconnected);
        }
        // The room's clock may have restarted, and the path may be another.
        self.timing.measure_again();
        self.inputs_acked = Tick(0);
        self.snapshot = None;
        if self.loaded.is_none() {
            self.earlier_ticks.clear();
        }
        if start == Start::HistoryLost && self.is_loss_news() {
            self.notices.push(Notice::HistoryLost);
            self.timing = Timing::new(!seats.is_empty(), self.timing.delay.bounds.clone());
            self.played = Played::default();
            self.secrets = Arc::default();
        }
        if start != Start::Continue {
            (self.inbox, self.needs_snapshot, self.loaded) = (Inbox::default(), true, None);
        } else if self.needs_snapshot && !self.thin && self.loaded.is_none() {
            // The client fell behind after its greeting, and asked for a snapshot on the link that is now gone.
            self.ask_for_snapshot(&crate::wire::ClientMessage::WantSnapshot);
        }
        self.played.seats = seats;
        self.commands_sent = self.commands_sent.max(commands_received);
        for (_, message) in
            self.unsealed_commands.iter().filter(|(number, _)| *number > commands_received)
        {
            self.dialer.send(Packet::Message(message.clone()));
        }
        Ok(())
    }
}

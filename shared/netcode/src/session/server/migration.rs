//! Follows a room from one host to the next, and takes it over when this client is elected.

use std::collections::VecDeque;
use std::time::Duration;

use tickseal_world::Tick;

use super::{ClientError, Dialer, Notice, RoomClient, Standby, Timeline, Timing};
use crate::relay::{Position, Vote};
use crate::session::{Leadership, LobbyLink};
use crate::wire::{Cause, MAX_UNSEALED_COMMANDS};

/// What a client keeps in a room whose host may change.
#[derive(Default)]
pub(super) struct Migration {
    /// The host of the term in its greeting, once that is known.
    host: Option<String>,
    is_own: bool,
    welcomed_by: Option<String>,
    /// The last term whose host has said that ticks were lost.
    lost_ticks_in: Option<u32>,
    standby: Option<Standby>,
    /// For the snapshot that is on its way. Until that is in, the old world is what it could take over from.
    pub next_standby: Option<Standby>,
    /// The latest commands that a host has sealed, whose ticks may yet be lost with it.
    sealed_commands: VecDeque<(u64, Vec<u8>)>,
    /// The number of the newest that is no longer among them.
    forgotten_command: u64,
}

impl Migration {
    pub fn note_snapshot(&mut self) {
        self.standby = self.next_standby.take();
    }

    pub fn note_sealed(&mut self, command: (u64, Vec<u8>)) {
        if self.sealed_commands.len() == MAX_UNSEALED_COMMANDS
            && let Some((number, _)) = self.sealed_commands.pop_front()
        {
            self.forgotten_command = number;
        }
        self.sealed_commands.push_back(command);
    }
}

impl RoomClient {
    /// Sends it to the room that a lobby has found. Without a token, that is a hosted room.
    pub fn admit(&mut self, room: String, player: String, token: Option<String>, now: Duration) {
        self.migration = token.is_none().then(Migration::default);
        self.dialer = if token.is_none() { Dialer::of_guest(now) } else { Dialer::new(now) };
        self.hello.room = room;
        self.hello.player = player;
        self.hello.token = token;
    }

    /// Whether it runs the room, which it has opened through a lobby or has taken over.
    pub fn is_host(&self) -> bool {
        self.migration.as_ref().is_some_and(|migration| migration.is_own)
    }

    /// Acts on what the lobby says of the host. Call it when a frame's packets are in, and before it advances.
    pub fn follow_lobby(&mut self, lobby: &mut dyn LobbyLink, now: Duration) {
        if self.migration.is_none() || self.failure().is_some() {
            return;
        }
        self.follow_ticks();
        match lobby.leadership() {
            Some(Leadership::Electing { term }) => self.enter_term(term),
            Some(Leadership::Host { term, player, is_own }) => {
                self.enter_term(term);
                self.follow_host(lobby, player, is_own);
            }
            Some(Leadership::Over) if !self.dialer.is_live(now) => {
                let detail = "the match is over, and its host has gone".into();
                self.dialer.fail(ClientError::Dismissed { cause: Cause::MatchOver, detail });
            }
            Some(Leadership::LeftBehind) => {
                let detail = "this player was cut off for too long, and the match has gone on with another host".into();
                self.notices.push(Notice::HistoryLost);
                self.dialer.fail(ClientError::Dismissed { cause: Cause::SeatLost, detail });
            }
            _ => {}
        }
    }

    /// From here on it takes no tick from an earlier host, so its vote is final.
    fn enter_term(&mut self, term: u32) {
        let Some(migration) = self.migration.as_mut().filter(|_| term > self.hello.term) else {
            return;
        };
        self.hello.term = term;
        migration.host = None;
        migration.is_own = false;
        self.dialer.suspend();
        self.inbox.drop_early_ticks();
        self.snapshot = None;
    }

    fn follow_host(&mut self, lobby: &mut dyn LobbyLink, player: String, is_own: bool) {
        let is_eligible = self.position_held().is_some();
        let Some(migration) = self.migration.as_mut().filter(|known| known.host.is_none()) else {
            return;
        };
        migration.host = Some(player);
        migration.is_own = is_own;
        self.dialer.resume();
        if is_own && self.hello.term == 0 {
            lobby.host(0, None);
        } else if is_own
            && is_eligible
            && let Some((info, timeline)) = self.info.zip(self.timeline.as_ref())
            && let Some(standby) = &migration.standby
        {
            lobby.host(self.hello.term, Some(standby.handover(info, timeline.confirmed())));
        }
    }

    pub(super) fn follow_ticks(&mut self) {
        let standby = self.migration.as_mut().and_then(|migration| migration.standby.as_mut());
        if let Some((standby, timeline)) = standby.zip(self.timeline.as_ref())
            && !self.needs_snapshot
        {
            standby.follow(&self.inbox, &self.game, timeline.confirmed().tick());
        }
    }

    /// The newest tick that its confirmed world has, or can run.
    pub(super) fn position_held(&self) -> Option<Position> {
        self.migration.as_ref()?.standby.as_ref()?.position().filter(|_| !self.desynced)
    }

    /// What to tell the lobby.
    pub fn vote(&self, now: Duration) -> Option<Vote> {
        self.migration.as_ref().map(|_| Vote {
            term: self.hello.term,
            position: self.position_held(),
            suspects_host: !self.dialer.is_live(now),
            is_over: self.timeline.as_ref().is_some_and(Timeline::is_over),
        })
    }

    /// Several greetings may be on their way to a new host, and it answers each with the same news.
    pub(super) fn is_loss_news(&mut self) -> bool {
        let term = self.hello.term;
        self.migration.as_mut().is_none_or(|known| known.lost_ticks_in.replace(term) != Some(term))
    }

    /// Gives whether the welcome is from another host than the last one was.
    pub(super) fn note_welcome(&mut self, commands_received: u64) -> bool {
        let Some(migration) = &mut self.migration else { return false };
        while let Some(lost) =
            migration.sealed_commands.pop_back_if(|(number, _)| *number > commands_received)
        {
            self.unsealed_commands.push_front(lost);
        }
        if let lost @ 1.. = migration.forgotten_command.saturating_sub(commands_received) {
            migration.forgotten_command = 0;
            let problem = format!("up to {lost} older commands were lost with the last host");
            self.notices.push(Notice::CommandRefused(problem));
        }
        let before = std::mem::replace(&mut migration.welcomed_by, migration.host.clone());
        let Some(player) = migration.host.clone().filter(|_| before.is_some()) else {
            return false;
        };
        if before.as_ref() == Some(&player) {
            return false;
        }
        self.quality.migrations += 1;
        self.notices.push(Notice::HostChanged { player });
        // It went on giving inputs into the silence. Those that it has not shown are given afresh.
        let shown = self.predicted().map_or(Tick(0), |world| world.tick());
        self.played.rows.truncate((shown + 1).since(self.played.first) as usize);
        self.timing = Timing::new(self.hello.local_players > 0, self.timing.delay.bounds.clone());
        true
    }
}

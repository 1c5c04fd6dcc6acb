//! A room's players and spectators, and how each loses its link or its place.

use tickseal_world::{Seat, Tick};

use super::{ClientLink, Room, RoomEvent};
use crate::seconds;
use crate::wire::{
    Cause, Dismissal, LinkId, MAX_UNSEALED_COMMANDS, Secret, ServerCause, ServerMessage,
};

const SILENT_TICKS: u64 = 15;
const MAX_FORMER_SECRETS: usize = 4;

/// A player or a spectator. Its place outlives its link for the grace period.
pub(super) struct Member {
    pub player: String,
    pub seats: Vec<Seat>,
    pub secret: Secret,
    /// Those of the last few clients that it had before.
    pub former_secrets: Vec<Secret>,
    /// The run of the client that last had its link. The log does not keep this.
    pub run: Option<u64>,
    pub link: Option<ClientLink>,
    pub unlinked_at: Tick,
    /// When it last showed that it takes part, or else when it joined or the room came back.
    pub present_at: Tick,
    pub commands_received: u64,
    pub commands_sealed: u64,
    pub command_allowance: f64,
}

impl Member {
    /// Gives whether it is another.
    pub fn change_secret(&mut self, secret: Secret) -> bool {
        let former = std::mem::replace(&mut self.secret, secret);
        if former != secret {
            self.former_secrets.insert(0, former);
            self.former_secrets.truncate(MAX_FORMER_SECRETS);
        }
        former != secret
    }
}

impl Room {
    /// Removes the player or spectator called `player`. Gives whether there was one.
    pub fn kick(&mut self, player: &str) -> bool {
        let before = self.members.len();
        while let Some(index) = self.members.iter().position(|member| member.player == player) {
            let dismissal = Cause::Kicked.because("an operator removed this player");
            self.dismiss_for_good(index, dismissal);
            self.remove_member(index);
        }
        self.members.len() < before
    }

    /// Dismisses the client of a member for good. It first gets the ticks that it lacks, so that it
    /// learns what became of its predictions.
    pub(super) fn dismiss_for_good(&mut self, index: usize, dismissal: Dismissal) {
        let member = &mut self.members[index];
        if let Some(run) = member.run.take() {
            self.departed.note(run, &member.player, dismissal.clone());
        }
        let newest = self.history.newest_for(member.seats.is_empty());
        let player = member.player.clone();
        if let Some(link) = self.take_link(index) {
            self.closing.push((link.id, link.final_messages(&self.history, newest, &dismissal)));
            self.events.push(RoomEvent::Dismissed { player, dismissal });
        }
    }

    pub(super) fn new_member(&self, player: String, seats: Vec<Seat>, secret: Secret) -> Member {
        let (unlinked_at, command_allowance) = (self.world.tick(), self.command_burst());
        Member {
            player,
            seats,
            secret,
            former_secrets: Vec::new(),
            run: None,
            link: None,
            unlinked_at,
            present_at: unlinked_at,
            commands_received: 0,
            commands_sealed: 0,
            command_allowance,
        }
    }

    fn command_burst(&self) -> f64 {
        2.0 * f64::from(self.settings.commands_per_second)
    }

    pub(super) fn expire_members(&mut self) {
        let (now, burst) = (self.world.tick(), self.command_burst());
        let refill = f64::from(self.settings.commands_per_second) / seconds(1) as f64;
        for index in (0..self.members.len()).rev() {
            let member = &mut self.members[index];
            // What a client sent during an outage arrives all at once, so silence saves up for it.
            let is_silent =
                member.link.as_ref().is_none_or(|link| link.silent_ticks(now) > SILENT_TICKS);
            let most = if is_silent { burst.max(MAX_UNSEALED_COMMANDS as f64) } else { burst };
            member.command_allowance += refill.min(most - member.command_allowance).max(0.0);
            let newest = self.history.newest_for(member.seats.is_empty());
            if let Some(reason) = member.link.as_ref().and_then(|link| link.failure(now, newest)) {
                self.drop_link(index, Some(Cause::LinkDropped.because(reason)));
            }
            let member = &self.members[index];
            let grace = self.settings.seat_grace_ticks;
            if member.link.is_none() && now.since(member.unlinked_at) >= grace {
                self.remove_member(index);
            }
        }
    }

    fn take_link(&mut self, index: usize) -> Option<ClientLink> {
        let member = &mut self.members[index];
        let link = member.link.take()?;
        member.unlinked_at = self.world.tick();
        member.seats.iter().for_each(|&seat| self.sequencer.stop_expecting(seat));
        Some(link)
    }

    pub(super) fn drop_link(&mut self, index: usize, dismissal: Option<Dismissal>) {
        let Some(link) = self.take_link(index) else { return };
        let player = self.members[index].player.clone();
        match dismissal {
            Some(dismissal) => self.dismiss(link.id, player, dismissal),
            None => self.closing.push((link.id, Vec::new())),
        }
    }

    pub(super) fn dismiss(&mut self, link: LinkId, player: String, dismissal: Dismissal) {
        self.closing.push((link, vec![ServerMessage::Dismissed(dismissal.clone()).to_bytes()]));
        self.events.push(RoomEvent::Dismissed { player, dismissal });
    }

    pub(super) fn remove_member(&mut self, index: usize) {
        let member = self.members.remove(index);
        member.seats.iter().for_each(|&seat| self.sequencer.leave(seat));
        self.events.push(RoomEvent::Left { player: member.player });
    }
}

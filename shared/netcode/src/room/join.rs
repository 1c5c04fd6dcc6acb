//! Lets a client in, or back in.

use tickseal_world::engine::GameRules;
use tickseal_world::{Seat, Tick};

use super::snapshots::SnapshotSource;
use super::{ClientLink, EndedMatches, Room, RoomEvent};
use crate::handover::Change;
use crate::room_log::Note;
use crate::wire::{Cause, Dismissal, Hello, LinkId, ServerCause, ServerMessage, Start, Welcome};

/// How the host knows who a client is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ticket {
    /// It does not. A name belongs to whoever holds the secret that it was first used with.
    Open,
    /// A token vouches for the name in the greeting.
    Vouched,
    /// It is the player whose process runs the room, which ends when it leaves.
    Host,
    /// Its token was good once. That gets back a place that the client holds the secret of, and no other.
    Expired,
}

impl Ticket {
    /// The refusal of an expired token.
    pub fn expiry() -> Dismissal {
        Cause::Unauthorized.because("the token has expired")
    }
}

impl Room {
    /// Seats a client, or dismisses it with the reason.
    pub fn join(&mut self, link: LinkId, hello: &Hello, ticket: Ticket) {
        match self.admit(hello, ticket) {
            Ok(index) => {
                if ticket == Ticket::Host && self.host.is_none() {
                    self.host = Some(hello.player.clone());
                    self.history.start_archive();
                }
                self.welcome(index, link, hello);
            }
            Err(dismissal) => self.dismiss(link, hello.player.clone(), dismissal),
        }
    }

    /// Whether the greeting is of a player or a spectator who has a place here, or had one.
    pub fn knows(&self, hello: &Hello, ticket: Ticket) -> bool {
        self.member_for(hello, ticket).is_some() || self.departed.check(hello).is_err()
    }

    /// Without tokens, spectators may share a name. With them, each name has one place.
    fn member_for(&self, hello: &Hello, ticket: Ticket) -> Option<usize> {
        self.members.iter().position(|member| {
            let is_player = !member.seats.is_empty();
            let is_same = is_player || ticket != Ticket::Open || member.secret == hello.secret;
            member.player == hello.player && is_player == (hello.local_players > 0) && is_same
        })
    }

    /// Finds or makes the client's member, with no link.
    fn admit(&mut self, hello: &Hello, ticket: Ticket) -> Result<usize, Dismissal> {
        if hello.resume.is_some_and(|resume| resume.match_id != self.info.id) {
            return Err(EndedMatches::unknown_match());
        }
        if self.sequencer.is_resuming() {
            return Err(Cause::LinkDropped.because("the room is loading its save"));
        }
        self.departed.check(hello)?;
        hello.check_sim_version(self.world.game())?;
        let name_taken = || {
            Cause::NameTaken.because(format!("the name {:?} is taken in this room", hello.player))
        };
        if self.host.as_ref() == Some(&hello.player) && ticket != Ticket::Host {
            return Err(name_taken());
        }
        let known = self.member_for(hello, ticket);
        if ticket == Ticket::Expired
            && known.is_none_or(|index| self.members[index].secret != hello.secret)
        {
            return Err(Ticket::expiry());
        }
        // A fresh seat would forget which of its commands were sealed. But a player whose join was lost
        // with an earlier host has had none sealed.
        let was_seated = self.replicated_state().is_none_or(|state| state.knows(&hello.player));
        if known.is_none() && hello.resume.is_some() && hello.local_players > 0 && was_seated {
            return Err(
                Cause::SeatLost.because("this player's seat was given up while it was away")
            );
        }
        let Some(index) = known else { return self.add_member(hello) };
        let member = &mut self.members[index];
        if ticket == Ticket::Open && member.secret != hello.secret {
            return Err(name_taken());
        }
        if member.seats.len() != usize::from(hello.local_players) {
            let detail = format!(
                "this player has {} seats, not {}",
                member.seats.len(),
                hello.local_players
            );
            return Err(Cause::BadRequest.because(detail));
        }
        let superseded = || Cause::LinkDropped.because("a newer link of this client took over");
        let replaced = || Cause::Replaced.because("the same player joined from elsewhere");
        let is_same_client = member.run == Some(hello.session.0);
        if is_same_client
            && member.link.as_ref().is_some_and(|link| link.session.1 >= hello.session.1)
        {
            return Err(superseded());
        }
        // After a restart, the room knows a client that was replaced only by its secret.
        if hello.resume.is_some()
            && member.secret != hello.secret
            && member.former_secrets.contains(&hello.secret)
        {
            return Err(replaced());
        }
        if member.change_secret(hello.secret) && hello.local_players > 0 {
            self.note_seated(index);
        }
        match is_same_client {
            true => self.drop_link(index, Some(superseded())),
            false => self.dismiss_for_good(index, replaced()),
        }
        self.note_joined(index, true);
        Ok(index)
    }

    fn add_member(&mut self, hello: &Hello) -> Result<usize, Dismissal> {
        let wanted = usize::from(hello.local_players);
        if wanted > 0 && self.world.outcome().is_some() {
            return Err(Cause::MatchOver.because("the match in this room is over"));
        }
        let seats = self.choose_seats(&hello.player, wanted);
        if seats.len() < wanted {
            let (free, all) = (seats.len(), self.sequencer.seat_count());
            return Err(Cause::RoomFull
                .because(format!("the room is full: {free} of its {all} seats are free")));
        }
        if wanted == 0 {
            self.free_spectator_place()?;
        }
        let data = hello
            .join_data
            .clone()
            .unwrap_or_else(|| self.world.game().join_data().default_bytes());
        let taken: Vec<_> = self
            .members
            .iter()
            .flat_map(|member| player_ids(&member.player, member.seats.len()))
            .collect();
        if let Some(id) = player_ids(&hello.player, wanted).find(|id| taken.contains(id)) {
            return Err(Cause::NameTaken.because(format!("the name {id:?} is taken in this room")));
        }
        for (id, &seat) in player_ids(&hello.player, wanted).zip(&seats) {
            self.sequencer.join(seat, id, data.clone());
        }
        if wanted > 0 && self.replicated_state().is_some() {
            let seated = Change::Seated { player: hello.player.clone(), seats: seats.clone() };
            self.sequencer.add_to_next_tick(vec![seated.into()]);
        }
        self.members.push(self.new_member(hello.player.clone(), seats, hello.secret));
        let index = self.members.len() - 1;
        if wanted > 0 {
            self.note_seated(index);
        }
        self.note_joined(index, false);
        Ok(index)
    }

    /// In a match that goes on from a save, a player gets the seat that it had, and another's only
    /// if no other is free.
    fn choose_seats(&self, player: &str, wanted: usize) -> Vec<Seat> {
        let mut free: Vec<_> = self.sequencer.empty_seats().collect();
        let choose = |id: String| {
            let rank = |&place: &usize| match self.world.player_id(free[place]) {
                Some(kept) if self.world.is_away(free[place]) => {
                    if kept == id {
                        0
                    } else {
                        2
                    }
                }
                _ => 1,
            };
            (0..free.len()).min_by_key(rank).map(|place| free.remove(place))
        };
        player_ids(player, wanted).map_while(choose).collect()
    }

    /// A spectator who is here goes before one who may come back.
    fn free_spectator_place(&mut self) -> Result<(), Dismissal> {
        let places = self.members.iter().enumerate().filter(|(_, member)| member.seats.is_empty());
        let limit = self.settings.spectators;
        if places.clone().count() < limit {
            return Ok(());
        }
        let absent = places.filter(|(_, member)| member.link.is_none());
        let (index, _) = absent.min_by_key(|(_, member)| member.unlinked_at).ok_or_else(|| {
            Cause::RoomFull.because(format!("the room is full: it takes {limit} spectators"))
        })?;
        self.remove_member(index);
        Ok(())
    }

    fn note_seated(&mut self, index: usize) {
        let member = &self.members[index];
        let (player, seats) = (member.player.clone(), member.seats.clone());
        self.notes.push(Note::Seated { player, seats, secret: member.secret });
    }

    fn note_joined(&mut self, index: usize, returned: bool) {
        let member = &self.members[index];
        let (player, seats) = (member.player.clone(), member.seats.clone());
        self.events.push(RoomEvent::Joined { player, seats, returned });
    }

    fn welcome(&mut self, index: usize, id: LinkId, hello: &Hello) {
        let has_lost_ticks = self.has_lost_ticks_of(hello);
        let member = &mut self.members[index];
        let newest = self.history.newest_for(member.seats.is_empty());
        let last = hello.resume.and_then(|resume| resume.last);
        let (start, from) =
            match last.map(|(tick, check)| (tick, check, self.history.check_at(tick))) {
                _ if has_lost_ticks => (Start::HistoryLost, newest),
                Some((tick, theirs, Some(ours))) if theirs == ours && tick <= newest => {
                    (Start::Continue, tick)
                }
                Some((tick, _, ours)) if ours.is_some() || tick > newest => {
                    (Start::HistoryLost, newest)
                }
                _ => (Start::Snapshot, newest),
            };
        let mut link = ClientLink::new(id, hello.session, from, self.world.tick());
        let (seats, commands_received) = (member.seats.clone(), member.commands_received);
        link.queue(
            ServerMessage::Welcome(Welcome { info: self.info, seats, commands_received, start })
                .to_bytes(),
        );
        let (history, now) = (&self.history, self.world.tick());
        let mut source =
            SnapshotSource { history, current: &self.world, snapshots: &mut self.snapshots };
        // One that returns may have confirmed ticks past a snapshot that others share.
        // So may one whose first greeting was answered while this one was on its way.
        let was_welcomed = member.run == Some(hello.session.0);
        let first_snapshot = match history.origin() {
            _ if hello.resume.is_some() => None,
            Some(origin) if hello.from_start => {
                Some(source.snapshots.of(Tick(0), || origin.clone()))
            }
            _ if was_welcomed && !hello.from_start => None,
            _ => source.snapshots.shortly_before(newest).or_else(|| source.latest(newest)),
        };
        if let Some(snapshot) = first_snapshot {
            let earlier_ticks =
                if hello.from_start { history.archive_through(snapshot.tick) } else { &[] };
            link.queue_start(snapshot, earlier_ticks, now);
        } else if start != Start::Continue {
            link.queue_latest_snapshot(&mut source, newest);
        }
        member.link = Some(link);
        member.run = Some(hello.session.0);
    }
}

/// One for each of a client's seats.
fn player_ids(player: &str, seats: usize) -> impl Iterator<Item = String> {
    (1..=seats).map(move |nth| if nth == 1 { player.into() } else { format!("{player} ({nth})") })
}

//! A room whose host may be replaced: what it tells its guests, and how one of them goes on with it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tickseal_world::Tick;
use tickseal_world::engine::{Command, SecretKey, Watch, WorldDetails};

use super::history::{History, KEPT_TICKS, RecentTicks};
use super::{Member, Room, RoomSettings};
use crate::handover::{Change, Handover, ReplicatedState};
use crate::room_log::Entry;
use crate::wire::{Hello, MAX_UNSEALED_COMMANDS, Secret};

/// The replicated state as it was at each tick that a snapshot may still be of.
pub(super) struct Replication {
    /// Each with the tick from which it held. There is always one.
    versions: VecDeque<(Tick, ReplicatedState)>,
    kept_ticks: u64,
}

impl Replication {
    pub fn at(&self, tick: Tick) -> &ReplicatedState {
        let version = self.versions.iter().rfind(|(since, _)| *since <= tick);
        &version.unwrap_or(&self.versions[0]).1
    }

    pub fn follow(&mut self, tick: Tick, commands: &[Command]) {
        if !commands.is_empty() {
            let mut state = self.at(tick).clone();
            if state.follow(tick, commands) {
                self.versions.push_back((tick, state));
            }
        }
        while self.versions.get(1).is_some_and(|(since, _)| tick.since(*since) > self.kept_ticks) {
            self.versions.pop_front();
        }
    }
}

impl Room {
    /// Lets a guest take over from any tick. Call it before anyone joins.
    pub fn allow_takeover(&mut self) {
        self.replicate(ReplicatedState::new(&self.settings));
    }

    fn replicate(&mut self, state: ReplicatedState) {
        self.history.start_archive();
        self.snapshots.replication = Some(Replication {
            versions: [(self.world.tick(), state)].into(),
            kept_ticks: KEPT_TICKS + self.settings.spectator_delay_ticks,
        });
    }

    /// Goes on with a match as the host of `term`. Every seat waits for its player, as after a restart.
    pub fn take_over(
        handover: Handover,
        term: u32,
        secret_key: SecretKey,
        watch: Option<Arc<Watch>>,
        now: Duration,
    ) -> Result<Room, String> {
        let Handover { info, mut world, earlier_ticks, later_ticks, state } = handover;
        let settings = RoomSettings { secret_key, ..state.settings() };
        let earlier_ticks = RecentTicks(earlier_ticks);
        let history = History::restored(&world, &earlier_ticks, settings.spectator_delay_ticks)?;
        world.set_watch(watch);
        let mut room = Room::new(world, info, settings, now);
        room.history = history;
        room.sealed.inputs = room.world.input_bytes().into();
        for delta in later_ticks {
            room.recall(Entry { delta, notes: Vec::new() }, now)?;
        }
        let tick = room.world.tick();
        let taken: Vec<_> = state.players.iter().flat_map(|seated| seated.seats.clone()).collect();
        room.sequencer.restore(tick, &taken);
        room.sequencer.add_to_next_tick(vec![Change::Term(term).into()]);
        room.clock = (now, tick);
        room.is_configured = true;
        for seated in state.players.iter().cloned() {
            if seated.is_leaving {
                seated.seats.iter().for_each(|&seat| room.sequencer.leave(seat));
                continue;
            }
            room.members.push(Member {
                commands_sealed: seated.commands_sealed,
                commands_received: seated.commands_sealed,
                command_allowance: MAX_UNSEALED_COMMANDS as f64,
                ..room.new_member(seated.player, seated.seats, Secret::default())
            });
        }
        room.replicate(state);
        Ok(room)
    }

    pub(super) fn replicated_state(&self) -> Option<&ReplicatedState> {
        Some(self.snapshots.replication.as_ref()?.at(self.world.tick()))
    }

    /// Whether the client holds ticks that an earlier host sealed, and that this match went on without.
    pub(super) fn has_lost_ticks_of(&self, hello: &Hello) -> bool {
        let position = hello.resume.and_then(|resume| resume.position);
        self.replicated_state().zip(position).is_some_and(|(state, theirs)| {
            theirs.tick > self.world.tick() || state.term_of(theirs.tick) != theirs.term
        })
    }
}

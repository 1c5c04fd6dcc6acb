//! Takes a room's checkpoint, and starts a room from one.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tickseal_world::engine::{MAX_SEATS, SecretKey, WorldDetails};
use tickseal_world::{Seat, Tick, World};

use super::backend::Keyed;
use super::departures::DepartedClients;
use super::history::{History, RecentTicks};
use super::{Member, Room};
use crate::checkpoint::{Checkpoint, StoredCheckpoint};
use crate::wire::{MAX_UNSEALED_COMMANDS, Secret};

/// All that a restart needs of a room beside its world. What waits to be sealed is left out, as it
/// is from the log: its senders have no receipt, and send it again.
#[derive(Serialize, Deserialize)]
pub(crate) struct RoomState {
    members: Vec<MemberState>,
    departed: DepartedClients,
    taken_seats: Vec<Seat>,
    is_configured: bool,
    resumed_from: Option<u64>,
    secret_key: SecretKey,
    /// Each of the backend's keys, with the hash of its command and its tick.
    keys: Vec<(String, u64, Tick)>,
    /// The last tick's, from which the next is coded.
    inputs: Vec<u8>,
    recent_ticks: RecentTicks,
}

#[derive(Serialize, Deserialize)]
struct MemberState {
    player: String,
    seats: Vec<Seat>,
    secret: Secret,
    former_secrets: Vec<Secret>,
    commands_sealed: u64,
}

impl Room {
    /// Call it right after a [`seal`](Self::seal), before anything else changes the room.
    pub fn checkpoint(&self) -> Checkpoint {
        let member_state = |member: &Member| MemberState {
            player: member.player.clone(),
            seats: member.seats.clone(),
            secret: member.secret,
            former_secrets: member.former_secrets.clone(),
            commands_sealed: member.commands_sealed,
        };
        let keys = self
            .keys
            .iter()
            .filter_map(|(key, keyed)| Some((key.clone(), keyed.contents, keyed.sealed_at?)));
        let state = RoomState {
            members: self.members.iter().map(member_state).collect(),
            departed: self.departed.clone(),
            taken_seats: self.sequencer.taken_seats().collect(),
            is_configured: self.is_configured,
            resumed_from: self.resumed_from,
            secret_key: self.settings.secret_key,
            keys: keys.collect(),
            inputs: self.sealed.inputs.clone(),
            recent_ticks: self.history.recent_ticks(),
        };
        Checkpoint { world: self.history.share(&self.world), state }
    }

    /// Moves a room that has just been made on to a checkpoint of its match. After an error it is as it was.
    pub fn restore(&mut self, checkpoint: StoredCheckpoint, now: Duration) -> Result<(), String> {
        let StoredCheckpoint { tick, state, save, .. } = checkpoint;
        let mut world =
            World::restore(self.world.game(), &save).map_err(|error| error.to_string())?;
        let is_taken = |seat| state.taken_seats.contains(seat);
        let are_seats_sound = state.taken_seats.iter().all(|seat| seat.index() < MAX_SEATS)
            && state.members.iter().flat_map(|member| &member.seats).all(is_taken);
        if world.tick() != tick || !are_seats_sound {
            return Err("its parts do not fit each other".into());
        }
        self.history =
            History::restored(&world, &state.recent_ticks, self.settings.spectator_delay_ticks)?;
        world.set_watch(self.world.watch());
        self.checksum = world.checksum();
        self.world = world;
        self.clock = (now, tick);
        self.sealed.inputs = state.inputs;
        self.is_configured = state.is_configured;
        self.resumed_from = state.resumed_from;
        self.settings.secret_key = state.secret_key;
        self.departed = state.departed;
        let keyed = |(key, contents, tick)| (key, Keyed { contents, sealed_at: Some(tick) });
        self.keys = state.keys.into_iter().map(keyed).collect();
        self.sequencer.restore(tick, &state.taken_seats);
        for MemberState { player, seats, secret, former_secrets, commands_sealed } in state.members
        {
            self.members.push(Member {
                former_secrets,
                commands_sealed,
                commands_received: commands_sealed,
                command_allowance: MAX_UNSEALED_COMMANDS as f64,
                ..self.new_member(player, seats, secret)
            });
        }
        // A player's leave may have been waiting behind other commands. No client has an empty name,
        // so unless the log has that leave, the seat is emptied when its grace period ends.
        for seat in state.taken_seats {
            if !self.members.iter().any(|member| member.seats.contains(&seat)) {
                self.members.push(self.new_member(String::new(), vec![seat], Secret::default()));
            }
        }
        Ok(())
    }
}

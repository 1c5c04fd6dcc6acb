//! What a portable save holds. A game's own data is in it by name, and the engine's in this layout,
//! which the save's format number stands for.

mod migration;

pub(crate) use migration::DeclaredMigration;
pub use migration::Migration;

use crate::clock::Clock;
use crate::failures::Failures;
use crate::physics::SavedPhysics;
use crate::secrets::Secrets;
use crate::{EntityId, Origin, Pose, Random, Seat, State, TimerId, Value};

#[derive(State)]
pub(crate) struct SavedWorld {
    pub game: String,
    pub version: String,
    /// Every class that the game had, so that a new one can be told from one whose entities are gone.
    pub classes: Vec<String>,
    pub level: String,
    pub settings: Value,
    pub clock: Clock,
    pub seed: u64,
    pub random: Random,
    pub last_id: u64,
    pub last_timer_id: u64,
    pub filled_seats: Option<u8>,
    pub seats: Vec<SavedSeat>,
    /// In spawn order.
    pub entities: Vec<SavedEntity>,
    pub events: Vec<SavedEvent>,
    pub failures: Failures,
    pub secrets: Secrets,
    pub physics: SavedPhysics,
}

#[derive(State)]
pub(crate) struct SavedSeat {
    pub seat: Seat,
    pub player: String,
    pub entity: Option<EntityId>,
    pub join_data: Value,
    pub is_away: bool,
    pub is_bot: bool,
}

#[derive(State)]
pub(crate) struct SavedEntity {
    pub id: EntityId,
    pub class: String,
    pub seat: Option<Seat>,
    pub parent: Option<EntityId>,
    /// Relative to its parent.
    pub pose: Pose,
    pub frozen_ticks: Option<u32>,
    /// Its behaviors in attach order, and then its shared fields.
    pub instances: Vec<SavedInstance>,
    /// The behaviors of its class that were detached.
    pub detached: Vec<String>,
}

#[derive(State)]
pub(crate) struct SavedInstance {
    pub name: String,
    pub is_attached: bool,
    pub state: Value,
    /// Only those that were not its class's, so that the others follow a patch.
    pub props: Value,
    pub is_disabled: bool,
    pub is_holding: bool,
    /// The patterns of those that are on.
    pub listeners: Vec<String>,
    pub timers: Vec<SavedTimer>,
}

#[derive(State)]
pub(crate) struct SavedTimer {
    pub id: TimerId,
    pub ticks_left: u32,
    pub period: Option<u32>,
    pub is_from_init: bool,
    pub is_call: bool,
    /// That of the operation or the event, with its argument or payload.
    pub name: String,
    pub value: Value,
}

#[derive(State)]
pub(crate) struct SavedEvent {
    pub origin: Origin,
    pub target: Option<EntityId>,
    pub name: String,
    pub payload: Value,
}

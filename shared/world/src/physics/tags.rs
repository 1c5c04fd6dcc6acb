//! What each of the engine's colliders carries of ours: its entity, its name, whether that entity
//! hears collisions, whether it is one-way, and which of the game's meshes its shape is.

use rapier3d::prelude as engine;

use crate::geometry::View;
use crate::{EntityId, Error, Label, Result, State};

const HEARS_BIT: u32 = 64;
const NAME_SHIFT: u32 = 65;
const NAME_MASK: u128 = (1 << 13) - 1;
pub(super) const ONE_WAY: u128 = 1 << 78;
const VIEW_SHIFT: u32 = 94;
const MESH_SHIFT: u32 = 96;
const MAX_NAMES: usize = 4096;

/// Every name that a collider has had. The empty one is 0, and the rest count from 1.
#[derive(State)]
pub(super) struct Names(Vec<Label>);

impl Names {
    pub fn tag(&mut self, id: EntityId, hears_collisions: bool, name: &str) -> Result<u128> {
        let label = Label::new(name)?;
        let number = match self.0.iter().position(|known| *known == label) {
            _ if name.is_empty() => 0,
            Some(index) => index + 1,
            None if self.0.len() == MAX_NAMES => return Err(Error::Limit("names of colliders")),
            None => {
                self.0.push(label);
                self.0.len()
            }
        };
        Ok(u128::from(id.0)
            | u128::from(hears_collisions) << HEARS_BIT
            | (number as u128) << NAME_SHIFT)
    }

    pub fn of(&self, collider: &engine::Collider) -> Label {
        let index = ((collider.user_data >> NAME_SHIFT & NAME_MASK) as usize).checked_sub(1);
        index.and_then(|index| self.0.get(index).copied()).unwrap_or_default()
    }
}

pub(super) fn entity_of(collider: &engine::Collider) -> EntityId {
    EntityId(collider.user_data as u64)
}

pub(super) fn hears_collisions(collider: &engine::Collider) -> bool {
    collider.user_data >> HEARS_BIT & 1 == 1
}

pub(super) fn set_hears_collisions(collider: &mut engine::Collider, hears: bool) {
    collider.user_data = collider.user_data & !(1 << HEARS_BIT) | u128::from(hears) << HEARS_BIT;
}

pub(super) fn is_one_way(collider: &engine::Collider) -> bool {
    collider.user_data & ONE_WAY != 0
}

/// The index of the collider's mesh among the game's, if its shape is from one.
pub(super) fn mesh_of(collider: &engine::Collider) -> Option<(usize, View)> {
    let view = ((collider.user_data >> VIEW_SHIFT & 3) as usize).checked_sub(1)?;
    Some((
        (collider.user_data >> MESH_SHIFT) as usize,
        [View::Bounds, View::Hull, View::Exact][view],
    ))
}

pub(super) fn set_mesh(collider: &mut engine::Collider, mesh: Option<(usize, View)>) {
    let bits = mesh.map_or(0, |(index, view)| {
        (index as u128) << MESH_SHIFT | (view as u128 + 1) << VIEW_SHIFT
    });
    collider.user_data = collider.user_data & ((1 << VIEW_SHIFT) - 1) | bits;
}

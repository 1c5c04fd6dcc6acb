//! What each of the engine's colliders carries of ours: its entity, its name and whether that entity hears collisions.

use rapier3d::prelude as engine;

use crate::{EntityId, Error, Label, Result, State};

const HEARS_BIT: u32 = 64;
const NAME_SHIFT: u32 = 65;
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
        let index = ((collider.user_data >> NAME_SHIFT) as usize).checked_sub(1);
        index.and_then(|index| self.0.get(index).copied()).unwrap_or_default()
    }
}

pub(super) fn entity_of(collider: &engine::Collider) -> EntityId {
    EntityId(collider.user_data as u64)
}

pub(super) fn hears_collisions(collider: &engine::Collider) -> bool {
    collider.user_data >> HEARS_BIT & 1 == 1
}

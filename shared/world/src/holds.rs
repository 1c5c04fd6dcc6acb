//! Stopping time: for the whole world with a hold, or for one entity with a freeze.

use crate::columns::Columns;
use crate::compositions::Compositions;
use crate::entities::Entities;
use crate::rules::ClassInfo;
use crate::{EntityId, State};

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    #[default]
    App,
    Behavior {
        entity: EntityId,
        column: u32,
    },
}

#[derive(State)]
pub(crate) struct Holds {
    holds: Vec<Holder>,
}

impl Holds {
    pub fn is_held(&self) -> bool {
        !self.holds.is_empty()
    }

    pub fn is_held_by(&self, holder: Holder) -> bool {
        self.holds.contains(&holder)
    }

    pub fn set(&mut self, holder: Holder, held: bool) {
        self.holds.retain(|known| *known != holder);
        self.holds.extend(held.then_some(holder));
    }

    /// Ends the holds of the instances that `is_chosen` picks by their entity and column.
    pub fn release(&mut self, is_chosen: impl Fn(EntityId, usize) -> bool) {
        self.holds.retain(|hold| !matches!(*hold, Holder::Behavior { entity, column } if is_chosen(entity, column as usize)));
    }
}

#[derive(State)]
pub(crate) struct Freezes {
    /// Sorted entities, each with the ticks that it has yet to be frozen for.
    freezes: Vec<(EntityId, u32)>,
}

impl Freezes {
    pub fn set(&mut self, id: EntityId, ticks: u32) {
        match self.freezes.binary_search_by_key(&id, |freeze| freeze.0) {
            Ok(index) => self.freezes[index].1 = ticks,
            Err(index) => self.freezes.insert(index, (id, ticks)),
        }
    }

    /// The ticks that an entity has yet to be frozen for, if it is in a freeze.
    pub fn ticks_left(&self, id: EntityId) -> Option<u32> {
        self.freezes
            .binary_search_by_key(&id, |freeze| freeze.0)
            .ok()
            .map(|index| self.freezes[index].1)
    }

    /// Freezes and thaws for the tick that begins, so that no entity's tick is half frozen.
    pub fn count_down<W: 'static>(
        &mut self,
        entities: &mut Entities,
        columns: &mut Columns,
        classes: &[ClassInfo<W>],
        compositions: &Compositions<W>,
    ) {
        self.freezes.retain_mut(|(id, ticks_left)| {
            let Some(&entity) = entities.find(*id) else { return false };
            let is_frozen = *ticks_left > 0;
            *ticks_left = ticks_left.saturating_sub(1);
            if entity.is_frozen != is_frozen {
                entities.set_frozen(*id, is_frozen);
                for &column in &compositions.info(*id, &classes[entity.class as usize]).columns {
                    columns[column].set_frozen(*id, is_frozen);
                }
            }
            is_frozen
        });
    }

    /// The entities that are frozen on this tick, in spawn order.
    pub fn frozen(&self, entities: &Entities) -> impl Iterator<Item = EntityId> {
        let ids = self.freezes.iter().map(|&(id, _)| id);
        ids.filter(|&id| entities.find(id).is_some_and(|entity| entity.is_frozen))
    }
}

//! Parents and children.

use super::{Entities, Life};
use crate::{EntityId, Error, Result};

/// How many ancestors an entity may have.
pub(crate) const MAX_ANCESTORS: usize = 16;

impl Entities {
    /// In spawn order.
    pub fn children_of(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        let later = &self.children[self.children.partition_point(|&(parent, _)| parent < id)..];
        later.iter().take_while(move |&&(parent, _)| parent == id).map(|&(_, child)| child)
    }

    pub fn parent_of(&self, id: EntityId) -> Option<EntityId> {
        self.find(id)?.parent
    }

    /// The entity, its parent, and so on.
    pub fn lineage(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        std::iter::successors(Some(id), |&id| self.parent_of(id)).take(MAX_ANCESTORS + 2)
    }

    fn generations_below(&self, id: EntityId) -> usize {
        self.children_of(id).map(|child| 1 + self.generations_below(child)).max().unwrap_or(0)
    }

    /// Leaves the entity's own pose as it is, which is then relative to the new parent.
    pub fn set_parent(&mut self, id: EntityId, parent: Option<EntityId>) -> Result {
        let row = self.row_of(id)?;
        if let Some(parent) = parent {
            if self.get(parent)?.life != Life::Alive {
                return Err(Error::Despawned(parent));
            }
            if self.lineage(parent).any(|ancestor| ancestor == id) {
                return Err(Error::invalid(format!("entity {id} cannot descend from itself")));
            }
            if self.lineage(parent).count() + self.generations_below(id) > MAX_ANCESTORS {
                return Err(Error::invalid(format!(
                    "an entity has at most {MAX_ANCESTORS} ancestors"
                )));
            }
        }
        self.leave_parent(row);
        self.table.edit().entities[row].parent = parent;
        if let Some(parent) = parent {
            let place = self.children.partition_point(|&pair| pair < (parent, id));
            self.children.edit().insert(place, (parent, id));
        }
        Ok(())
    }

    pub(super) fn leave_parent(&mut self, row: usize) {
        let entity = &self.table.entities[row];
        let place = entity.parent.map(|parent| self.children.binary_search(&(parent, entity.id)));
        if let Some(Ok(place)) = place {
            self.children.edit().remove(place);
        }
    }

    /// Lists the children again after a restore. Gives whether the families are sound.
    pub(super) fn relink_children(&mut self) -> bool {
        let pairs = self.iter().filter_map(|entity| Some((entity.parent?, entity.id)));
        *self.children.edit() = pairs.collect();
        self.children.edit().sort_unstable();
        let is_sound = |&(parent, _): &(EntityId, EntityId)| {
            self.contains(parent) && self.lineage(parent).count() <= MAX_ANCESTORS
        };
        self.children.iter().all(is_sound)
    }
}

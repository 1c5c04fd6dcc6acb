//! Parents and children, and the poses that follow from them.

use super::World;
use crate::physics::check_pose;
use crate::{EntityId, Error, Pose, Result};

/// How many ancestors an entity may have.
const MAX_ANCESTORS: usize = 16;

impl World {
    /// The entity's parent, if it has one.
    pub fn parent_of(&self, id: EntityId) -> Result<Option<EntityId>> {
        Ok(self.entity(id)?.parent)
    }

    /// The entity's children, in spawn order.
    pub fn children_of(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        let later = &self.children[self.children.partition_point(|&(parent, _)| parent < id)..];
        later.iter().take_while(move |&&(parent, _)| parent == id).map(|&(_, child)| child)
    }

    /// The entity, its parent, and so on.
    pub(super) fn lineage(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        let parent = |&id: &EntityId| self.parent_of(id).ok().flatten();
        std::iter::successors(Some(id), parent).take(MAX_ANCESTORS + 2)
    }

    fn generations_below(&self, id: EntityId) -> usize {
        self.children_of(id).map(|child| 1 + self.generations_below(child)).max().unwrap_or(0)
    }

    /// Gives an entity a parent, or none. It stays where it is.
    pub(crate) fn set_parent(&mut self, id: EntityId, parent: Option<EntityId>) -> Result {
        let (index, pose) = (self.index_of(id)?, self.pose(id)?);
        if let Some(parent) = parent {
            if self.entity(parent)?.life != super::Life::Alive {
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
        self.leave_parent(index);
        self.entities.edit()[index].parent = parent;
        if let Some(parent) = parent {
            let place = self.children.partition_point(|&pair| pair < (parent, id));
            self.children.edit().insert(place, (parent, id));
        }
        if self.physics.has_body(id) { Ok(()) } else { self.set_pose(id, pose) }
    }

    pub(super) fn leave_parent(&mut self, index: usize) {
        let entity = &self.entities[index];
        let place = entity.parent.map(|parent| self.children.binary_search(&(parent, entity.id)));
        if let Some(Ok(place)) = place {
            self.children.edit().remove(place);
        }
    }

    /// Lists the children again after a restore. Gives whether the families are sound.
    pub(super) fn relink_children(&mut self) -> bool {
        let pairs = self.entities.iter().filter_map(|entity| Some((entity.parent?, entity.id)));
        *self.children.edit() = pairs.collect();
        self.children.edit().sort_unstable();
        let is_sound = |&(parent, _): &(EntityId, EntityId)| {
            self.contains(parent) && self.lineage(parent).count() <= MAX_ANCESTORS
        };
        self.children.iter().all(is_sound)
    }

    /// Where the entity is: its body's pose, if it has one. A child with no body moves with its parent.
    pub fn pose(&self, id: EntityId) -> Result<Pose> {
        let index = self.index_of(id)?;
        Ok(match (self.physics.pose(id), self.entities[index].parent) {
            (Some(pose), _) => pose,
            (None, Some(parent)) => self.pose(parent)? * self.poses[index],
            (None, None) => self.poses[index],
        })
    }

    pub(crate) fn set_pose(&mut self, id: EntityId, pose: Pose) -> Result {
        let (index, pose) = (self.index_of(id)?, check_pose(pose)?);
        if self.physics.has_body(id) {
            return self.physics.body_mut(id)?.teleport(pose);
        }
        let parent = self.entities[index].parent.map(|parent| self.pose(parent)).transpose()?;
        self.poses.edit()[index] = parent.map_or(pose, |parent| parent.inverse() * pose);
        Ok(())
    }
}

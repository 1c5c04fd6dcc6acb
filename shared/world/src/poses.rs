//! Where entities are: at their bodies, or else at their own poses, which follow their parents'.

use crate::entities::Entities;
use crate::physics::{Physics, check_pose};
use crate::{EntityId, Pose, Result};

pub(crate) fn pose(entities: &Entities, physics: &Physics, id: EntityId) -> Result<Pose> {
    let (own, parent) = entities.local_pose(id)?;
    Ok(match (physics.pose(id), parent) {
        (Some(of_body), _) => of_body,
        (None, Some(parent)) => pose(entities, physics, parent)? * own,
        (None, None) => own,
    })
}

pub(crate) fn set_pose(
    entities: &mut Entities,
    physics: &mut Physics,
    id: EntityId,
    to: Pose,
) -> Result {
    let parent = entities.get(id)?.parent;
    let to = check_pose(to)?;
    if physics.has_body(id) {
        return physics.body_mut(id)?.teleport(to);
    }
    let parent = parent.map(|parent| pose(entities, physics, parent)).transpose()?;
    entities.set_local_pose(id, parent.map_or(to, |parent| parent.inverse() * to))
}

/// Gives an entity a parent, or none. It stays where it is.
pub(crate) fn set_parent(
    entities: &mut Entities,
    physics: &mut Physics,
    id: EntityId,
    parent: Option<EntityId>,
) -> Result {
    let before = pose(entities, physics, id)?;
    entities.set_parent(id, parent)?;
    if physics.has_body(id) { Ok(()) } else { set_pose(entities, physics, id, before) }
}

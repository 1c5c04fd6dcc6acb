//! Keeps a Bevy entity for each of the views' nodes.

use std::collections::HashMap;

use bevy::prelude::*;
use tickseal::{Change, EntityId, NodeId, SceneNode, Seat};

use crate::Match;

/// Marks an entity whose `Transform` follows a node. Its `Name` is the class of the node's entity.
///
/// Give it a picture in a system that queries `Added<Follower>`. It is despawned, with its children, when the node is hidden.
#[derive(Component, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Follower {
    /// The node, for [`Views::node`](tickseal::Views::node).
    pub node: NodeId,
    /// Its entity in the predicted world, which a rollback may change.
    pub entity: EntityId,
    /// The seat that the entity belongs to.
    pub seat: Option<Seat>,
    /// Whether to draw it. Only a [`View`](tickseal::View) of the game's makes this false.
    pub is_visible: bool,
}

fn components(node: &SceneNode, world: &tickseal::World) -> (Follower, Transform) {
    let seat = world.seat_of(node.entity()).ok().flatten();
    let transform = Transform {
        translation: Vec3::from_array(node.pose.position.into()),
        rotation: Quat::from_array(node.pose.rotation.into()),
        scale: Vec3::from_array(node.scale.into()),
    };
    (Follower { node: node.id(), entity: node.entity(), seat, is_visible: node.visible }, transform)
}

pub(crate) fn follow(
    game: Option<Res<Match>>,
    mut commands: Commands,
    mut shown: Local<HashMap<NodeId, Entity>>,
    mut followers: Query<(&mut Follower, &mut Transform)>,
) {
    // The app may have despawned a follower itself.
    if game.as_ref().is_none_or(|game| game.frames == 1) {
        shown.drain().for_each(|(_, old)| commands.entity(old).try_despawn());
    }
    let Some((views, world)) =
        game.as_ref().and_then(|game| Some((game.views(), game.predicted()?)))
    else {
        return;
    };
    for change in views.changes() {
        match change {
            Change::NodeShown(id) => {
                let Some(node) = views.node(*id) else { continue };
                let class = Name::new(world.name(node.entity()).unwrap_or_default().to_owned());
                shown.insert(*id, commands.spawn((components(node, world), class)).id());
            }
            Change::NodeHidden(id) => {
                shown.remove(id).into_iter().for_each(|old| commands.entity(old).try_despawn());
            }
            _ => {}
        }
    }
    for node in views.nodes() {
        let found = shown.get(&node.id()).and_then(|&entity| followers.get_mut(entity).ok());
        if let Some((mut follower, mut transform)) = found {
            let (now, place) = components(node, world);
            follower.set_if_neq(now);
            transform.set_if_neq(place);
        }
    }
}

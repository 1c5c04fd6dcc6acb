//! A world as plain shapes, which the inspector and the web client's page draw with no art of the game's.

use std::collections::HashMap;

use serde::Serialize;
use tickseal::{EntityId, Named, Node, Pose, Seat, World};
use tickseal_world::engine::{Outline, WorldDetails};

use crate::Views;

/// More would make the page slow, and take the match's time to describe.
const MAX_THINGS: usize = 4096;

/// A position, and a rotation as a quaternion.
type Placement = [f32; 7];

fn placement(Pose { position: p, rotation }: Pose) -> Placement {
    let [x, y, z, w] = rotation.into();
    // Four decimals are finer than a pixel, and halve the text.
    [p.x, p.y, p.z, x, y, z, w].map(|part| (part * 1e4).round() / 1e4)
}

#[derive(Serialize)]
struct Part {
    kind: &'static str,
    size: [f32; 3],
    offset: Placement,
    solid: bool,
    mesh: Option<String>,
}

#[derive(Serialize)]
struct Thing {
    /// Unlike the id, it outlasts a rollback.
    key: String,
    id: EntityId,
    class: String,
    name: String,
    seat: Option<u8>,
    is_player: bool,
    has_node: bool,
    fixed: bool,
    parts: Vec<Part>,
    pose: Placement,
    ghost: Option<Placement>,
}

/// What a page draws of a world. It serializes as the page reads it.
#[derive(Serialize)]
pub struct Sketch {
    level: String,
    scoreboard: String,
    things: Vec<Thing>,
    left_out: usize,
}

fn mesh_key(outline: &Outline) -> Option<String> {
    outline.mesh_key().map(|key| format!("{key:016x}"))
}

fn part(outline: &Outline) -> Part {
    let Outline { kind, size, offset, is_solid, .. } = *outline;
    Part {
        kind,
        size: size.into(),
        offset: placement(offset),
        solid: is_solid,
        mesh: mesh_key(outline),
    }
}

fn thing(world: &World, id: EntityId) -> Option<Thing> {
    let ((outlines, fixed), seat) = (world.outlines(id), world.seat_of(id).ok()?);
    let player = seat
        .filter(|&seat| world.player_entity(seat) == Some(id))
        .and_then(|seat| world.player_id(seat));
    let named = world.state_of::<Named>(id).ok().map(|named| named.display_name.as_str());
    Some(Thing {
        key: format!("{:x}", world.key_of(id).ok()?),
        id,
        class: world.name(id).ok()?.into(),
        name: player.or(named).unwrap_or_default().into(),
        seat: seat.map(|Seat(seat)| seat),
        is_player: player.is_some(),
        has_node: world.narrow::<Node>(id).is_some(),
        fixed,
        parts: outlines.iter().map(part).collect(),
        pose: placement(world.pose(id).ok()?),
        ghost: None,
    })
}

impl Sketch {
    /// Each entity where the world has it.
    pub fn of(world: &World) -> Self {
        let mut ids: Vec<_> = world.entities().collect();
        if ids.len() > MAX_THINGS {
            // The players go first, and then the newest, since a level's scenery is spawned before all else.
            ids.sort_by_cached_key(|&id| (world.seat_of(id) == Ok(None), std::cmp::Reverse(id)));
        }
        let things: Vec<_> =
            ids.into_iter().take(MAX_THINGS).filter_map(|id| thing(world, id)).collect();
        Sketch {
            level: world.level().into(),
            scoreboard: world.scoreboard(),
            left_out: world.entities().count() - things.len(),
            things,
        }
    }

    /// Moves things to the poses that the views give them for this frame.
    pub fn smoothed(mut self, views: &Views) -> Self {
        let smoothed: HashMap<_, _> =
            views.nodes().map(|node| (node.entity(), node.pose)).collect();
        for thing in &mut self.things {
            thing.pose = smoothed.get(&thing.id).copied().map_or(thing.pose, placement);
        }
        self
    }

    /// Gives things their ghosts.
    pub fn with_ghosts(mut self, confirmed: &World) -> Self {
        let key = |id| Some((format!("{:x}", confirmed.key_of(id).ok()?), id));
        let twins: HashMap<_, _> = confirmed.entities().filter_map(key).collect();
        for thing in &mut self.things {
            let Some(&twin) = twins.get(&thing.key) else { continue };
            // A culled body's colliders are in the confirmed world alone.
            if thing.parts.is_empty() {
                let (outlines, fixed) = confirmed.outlines(twin);
                (thing.parts, thing.fixed) = (outlines.iter().map(part).collect(), fixed);
            }
            thing.ghost = confirmed.pose(twin).ok().filter(|_| !thing.fixed).map(placement);
        }
        self
    }
}

/// The corners of each triangle, end to end, of the mesh that a sketch calls `key`.
pub fn mesh<'w>(
    worlds: impl IntoIterator<Item = &'w World>,
    key: &str,
) -> Result<Vec<f32>, String> {
    let mut outlines =
        worlds.into_iter().flat_map(|world| world.entities().flat_map(|id| world.outlines(id).0));
    let found = outlines.find(|outline| mesh_key(outline).is_some_and(|found| found == key));
    let mesh = found.and_then(|outline| outline.mesh()).ok_or("the world has no such mesh now")?;
    let corners = mesh.triangles.iter().flatten();
    Ok(corners.flat_map(|&index| <[f32; 3]>::from(mesh.vertices[index as usize])).collect())
}

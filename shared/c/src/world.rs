//! Reading poses and state.

// The header's first comment says what every pointer must be.
#![allow(clippy::missing_safety_doc)]

use std::ffi::c_char;

use serde_json::json;
use tickseal::{Facade, WorldKind};
use tickseal_binding::{DescribeEntities, Numbers};

use crate::arguments::{output, output_array, text};
use crate::handles::{TicksealClient, call_on};
use crate::result::{Failure, TicksealResult};

/// One of a client's two worlds. A parameter takes it as a plain number, so that a wrong one can be refused.
#[repr(i32)]
pub enum TicksealWorld {
    /// The world as the player sees it.
    Predicted = 0,
    /// The world as every machine agrees on it, some ticks behind.
    Confirmed = 1,
}

fn world_kind(world: i32) -> Result<WorldKind, Failure> {
    match world {
        _ if world == TicksealWorld::Predicted as i32 => Ok(WorldKind::Predicted),
        _ if world == TicksealWorld::Confirmed as i32 => Ok(WorldKind::Confirmed),
        _ => Err(TicksealResult::Invalid.because(format!("{world} is not a TicksealWorld"))),
    }
}

/// Where to draw a node in this frame, between ticks and with corrections smoothed. Y is up, and the axes are right-handed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TicksealPose {
    /// X, Y and Z, in meters.
    pub position: [f32; 3],
    /// A quaternion's X, Y, Z and W.
    pub rotation: [f32; 4],
    /// Along X, Y and Z.
    pub scale: [f32; 3],
}

/// Copies each visible node's number into `nodes` and its pose into `poses`. Both are yours, and have room for `capacity`.
/// `count` gets the number of visible nodes. If that is more than `capacity`, only the first were copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_copy_poses(
    client: TicksealClient,
    nodes: *mut u32,
    poses: *mut TicksealPose,
    capacity: usize,
    count: *mut usize,
) -> TicksealResult {
    const { assert!(size_of::<TicksealPose>() == size_of::<[f32; Facade::FLOATS_PER_POSE]>()) };
    call_on(client, |client| {
        let poses = poses.cast::<[f32; Facade::FLOATS_PER_POSE]>();
        let poses = unsafe { output_array(poses, capacity, "poses") }?;
        let nodes = unsafe { output_array(nodes, capacity, "nodes") }?;
        let count = unsafe { output(count, "count") }?;
        count.write(client.facade.copy_poses(nodes, poses.as_flattened_mut()));
        Ok(())
    })
}

/// Gives the entity that a node stands for now, or 0 if the node is hidden. A rollback can renumber a new entity, but never its node.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_node_entity(
    client: TicksealClient,
    node: u32,
    entity: *mut u64,
) -> TicksealResult {
    call_on(client, |client| {
        unsafe { output(entity, "entity") }?.write(client.facade.node_entity(node).unwrap_or(0));
        Ok(())
    })
}

/// Gives the entity of the player in `seat`, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_player_entity(
    client: TicksealClient,
    world: i32,
    seat: u8,
    entity: *mut u64,
) -> TicksealResult {
    call_on(client, |client| {
        let found = client.facade.player_entity(world_kind(world)?, seat);
        unsafe { output(entity, "entity") }?.write(found.unwrap_or(0));
        Ok(())
    })
}

/// Gives the entities that have a behavior. The array lasts until the next call of this function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_entities_with(
    client: TicksealClient,
    world: i32,
    behavior: *const c_char,
    entities: *mut *const u64,
    count: *mut usize,
) -> TicksealResult {
    call_on(client, |client| {
        let behavior = unsafe { text(behavior, "behavior") }?;
        let entities = unsafe { output(entities, "entities") }?;
        let count = unsafe { output(count, "count") }?;
        client.entities = client.facade.entities_with(world_kind(world)?, behavior)?;
        entities.write(client.entities.as_ptr());
        count.write(client.entities.len());
        Ok(())
    })
}

/// Gives one number of the state of an entity's behavior. `field` is a name, or a path such as `aim.x`. A flag is 0 or 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_state_number(
    client: TicksealClient,
    world: i32,
    entity: u64,
    behavior: *const c_char,
    field: *const c_char,
    number: *mut f64,
) -> TicksealResult {
    call_on(client, |client| {
        let behavior = unsafe { text(behavior, "behavior") }?;
        let field = unsafe { text(field, "field") }?;
        let number = unsafe { output(number, "number") }?;
        number.write(client.facade.state_number(world_kind(world)?, entity, behavior, field)?);
        Ok(())
    })
}

/// Gives the whole state of an entity's behavior.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_state_json(
    client: TicksealClient,
    world: i32,
    entity: u64,
    behavior: *const c_char,
    state_json: *mut *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let behavior = unsafe { text(behavior, "behavior") }?;
        let state = json!(client.facade.state(world_kind(world)?, entity, behavior)?);
        unsafe { output(state_json, "state_json") }?.write(client.hand_out(&state.to_string()));
        Ok(())
    })
}

/// Gives the `class`, `name`, `seat` and `shapes` of an entity of the predicted world. Each shape has its `kind`, the `size`
/// of its bounding box, its `position` and `rotation` on the entity, and `is_solid`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_entity_json(
    client: TicksealClient,
    entity: u64,
    entity_json: *mut *const c_char,
) -> TicksealResult {
    call_on(client, |client| {
        let fields = json!(client.facade.describe_entity(entity)?);
        unsafe { output(entity_json, "entity_json") }?.write(client.hand_out(&fields.to_string()));
        Ok(())
    })
}

/// Gives the value of a secret, by the number that state holds for it, or -1 if no local player may know it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tickseal_client_peek(
    client: TicksealClient,
    secret: u64,
    value: *mut i64,
) -> TicksealResult {
    call_on(client, |client| {
        unsafe { output(value, "value") }?.write(client.facade.peek(secret).map_or(-1, i64::from));
        Ok(())
    })
}

//! A script's reach to entities: finding, calling, telling, spawning and placing them.

use std::collections::BTreeMap;

use rhai::{Dynamic, ImmutableString as Text};
use tickseal::{EntityId, Error, Pose, Quat, Seat, State, Value, Vec3};
use tickseal_world::engine::{Site, SpawnByName};

use super::{Context, Members, entity, entity_list, seat};
use crate::convert::{Answer, described, mistake, to_dynamic, to_message, to_value, typed};
use crate::run::TRANSITION;
use crate::tokens::CALL;
use crate::world_scope::{running, with_ctx};

#[derive(State)]
struct SpawnOptions {
    position: Vec3,
    rotation: Quat,
    parent: Option<EntityId>,
    seat: Option<Seat>,
    player: Option<Seat>,
    state: BTreeMap<String, Value>,
    props: BTreeMap<String, Value>,
}

fn spawn(site: Site, class: &str, options: SpawnOptions) -> Answer {
    let spawned = with_ctx(site, |ctx| {
        ctx.spawn_named(class, |spawn| {
            spawn.at(Pose { position: options.position, rotation: options.rotation });
            options.parent.map(|parent| spawn.child_of(parent));
            options.seat.map(|seat| spawn.seat(seat));
            options.player.map(|seat| spawn.player(seat));
            let mut parts = [(true, &options.props), (false, &options.state)].into_iter();
            parts.try_for_each(|(is_props, all)| {
                all.iter().try_for_each(|(behavior, value)| spawn.assign(behavior, is_props, value))
            })
        })
    });
    spawned.map(described)
}

fn attach(
    c: &mut Context,
    id: i64,
    behavior: Text,
    state: Dynamic,
    props: Dynamic,
) -> Answer<bool> {
    let (state, props) = (to_value(state)?, to_value(props)?);
    with_ctx(c.0, |ctx| ctx.attach_by_name(entity(id), &behavior, &state, &props))
}

/// `None` for an entity is the caller's own, and for a behavior whichever provides the operation.
fn call(
    site: Site,
    id: Option<i64>,
    behavior: Option<&str>,
    op: &str,
    argument: Dynamic,
) -> Answer<Option<Dynamic>> {
    let argument = to_message(argument)?;
    let answer =
        with_ctx(site, |ctx| ctx.call_by_name(id.map_or(ctx.id(), entity), behavior, op, argument));
    Ok(answer?.as_ref().map(to_dynamic))
}

pub(super) fn call_sibling(site: Site, op: &str, argument: Dynamic) -> Answer {
    call(site, None, None, op, argument)?
        .ok_or_else(|| mistake(format!("no behavior of this entity provides `{op}`")))
}

fn emit(site: Site, target: Option<i64>, name: &str, payload: Dynamic) -> Answer<()> {
    let payload = to_message(payload)?;
    with_ctx(site, |ctx| ctx.emit_by_name(target.map(entity), name, &payload))
}

/// What is left out stays as it is.
pub(super) fn pose_from(given: Dynamic, mut pose: Pose) -> Answer<Pose> {
    match given.try_cast_result::<Vec3>() {
        Ok(position) => pose.position = position,
        Err(fields) => pose.assign(&to_value(fields)?).map_err(mistake)?,
    }
    Ok(pose)
}

fn set_pose(site: Site, given: Dynamic) -> Answer<()> {
    let pose = pose_from(given, with_ctx(site, |ctx| ctx.pose())?)?;
    with_ctx(site, |ctx| ctx.set_pose(pose))
}

/// Rhai writes a value back after any of its methods, and that must not count as a move.
fn assign_pose(site: Site, given: Dynamic) -> Answer<()> {
    let present = to_value(described(with_ctx(site, |ctx| ctx.pose())?))?;
    if to_value(given.clone())? == present { Ok(()) } else { set_pose(site, given) }
}

pub(super) fn register(members: &mut Members<'_>) {
    register_queries(members);
    register_calls(members);
    register_changes(members);
}

fn register_queries(members: &mut Members<'_>) {
    members
        .property("id", |site| with_ctx(site, |ctx| Ok(described(ctx.id()))))
        .property("seat", |site| with_ctx(site, |ctx| Ok(described(ctx.seat()))))
        .property("pose", |site| with_ctx(site, |ctx| ctx.pose().map(described)))
        .property("position", |site| with_ctx(site, |ctx| Ok(Dynamic::from(ctx.pose()?.position))))
        .method("pose_of", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| ctx.pose_of(entity(id)).map(described))
        })
        .method("position_of", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| Ok(ctx.pose_of(entity(id))?.position))
        })
        .method("name", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| ctx.name(entity(id)).map(str::to_owned))
        })
        .method("seat_of", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| ctx.seat_of(entity(id)).map(described))
        })
        .method("exists", |c: &mut Context, id| with_ctx(c.0, |ctx| ctx.exists(entity(id))))
        .method("exists", |_: &mut Context, (): ()| false)
        .method("has", |c: &mut Context, id, behavior: Text| {
            with_ctx(c.0, |ctx| ctx.has_by_name(entity(id), &behavior))
        })
        .method("state_of", |c: &mut Context, id, behavior: Text| {
            with_ctx(c.0, |ctx| {
                Ok(to_dynamic(&ctx.state_by_name(entity(id), &behavior)?.unwrap_or_default()))
            })
        })
        .method("all", |c: &mut Context, behavior: Text| {
            with_ctx(c.0, |ctx| ctx.all_by_name(&behavior).map(entity_list))
        })
        .method("singleton", |c: &mut Context, behavior: Text| {
            with_ctx(c.0, |ctx| match ctx.all_by_name(&behavior)?[..] {
                [only] => Ok(described(only)),
                ref all => Err(Error::Invalid(
                    format!("`{behavior}` is no singleton: the world has {} of it", all.len())
                        .into(),
                )),
            })
        })
        .method("player_entity", |c: &mut Context, at| {
            with_ctx(c.0, |ctx| Ok(described(ctx.player_entity(seat(at)))))
        })
        .method("parent_of", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| ctx.parent_of(entity(id)).map(described))
        })
        .method("children_of", |c: &mut Context, id| {
            with_ctx(c.0, |ctx| ctx.children_of(entity(id)).map(entity_list))
        })
        .method("is_frozen", |c: &mut Context, id| with_ctx(c.0, |ctx| ctx.is_frozen(entity(id))))
        .method("is_disabled", |c: &mut Context, id, behavior: Text| {
            with_ctx(c.0, |ctx| ctx.is_disabled_by_name(entity(id), &behavior))
        });
}

fn register_calls(members: &mut Members<'_>) {
    fn on(c: &mut Context, id: i64, behavior: Text, op: Text, argument: Dynamic) -> Answer {
        call(c.0, Some(id), Some(&behavior), &op, argument).map(Option::unwrap_or_default)
    }
    fn any(c: &mut Context, id: i64, op: Text, argument: Dynamic) -> Answer {
        call(c.0, Some(id), None, &op, argument).map(Option::unwrap_or_default)
    }
    const NOTHING: Dynamic = Dynamic::UNIT;
    members
        .method(CALL, |c: &mut Context, op: Text| call_sibling(c.0, &op, NOTHING))
        .method(CALL, |c: &mut Context, op: Text, argument: Dynamic| {
            call_sibling(c.0, &op, argument)
        })
        .method("call_on", on)
        .method("call_on", |c: &mut Context, id, behavior, op| on(c, id, behavior, op, NOTHING))
        .method("try_call", any)
        .method("try_call", |c: &mut Context, id, op| any(c, id, op, NOTHING))
        .method(TRANSITION, |c: &mut Context, state: Text| {
            call(c.0, None, Some(&running(|script| script.name.clone())), TRANSITION, state.into())
                .map(drop)
        })
        .method("emit", |c: &mut Context, name: Text| emit(c.0, None, &name, NOTHING))
        .method("emit", |c: &mut Context, name: Text, payload: Dynamic| {
            emit(c.0, None, &name, payload)
        })
        .method("emit_to", |c: &mut Context, id: i64, name: Text| {
            emit(c.0, Some(id), &name, NOTHING)
        })
        .method("emit_to", |c: &mut Context, id: i64, name: Text, payload: Dynamic| {
            emit(c.0, Some(id), &name, payload)
        })
        .method("listen", |c: &mut Context, pattern: Text, on: bool| {
            with_ctx(c.0, |ctx| ctx.listen_to(&pattern, on))
        });
}

fn register_changes(members: &mut Members<'_>) {
    members.engine.register_set("pose", |c: &mut Context, pose: Dynamic| assign_pose(c.0, pose));
    members.engine.register_set("position", |c: &mut Context, position: Vec3| {
        set_pose(c.0, Dynamic::from(position))
    });
    members
        .method("set_pose", |c: &mut Context, pose: Dynamic| set_pose(c.0, pose))
        .method("spawn", |c: &mut Context, class: Text| spawn(c.0, &class, SpawnOptions::default()))
        .method("spawn", |c: &mut Context, class: Text, options: Dynamic| {
            spawn(c.0, &class, typed(options)?)
        })
        .method("spawn", |c: &mut Context, class: Text, position: Vec3| {
            spawn(c.0, &class, SpawnOptions { position, ..SpawnOptions::default() })
        })
        .method("despawn", |c: &mut Context, id| with_ctx(c.0, |ctx| ctx.despawn(entity(id))))
        .method("attach", |c: &mut Context, id, behavior: Text| {
            attach(c, id, behavior, Dynamic::UNIT, Dynamic::UNIT)
        })
        .method("attach", |c: &mut Context, id, behavior: Text, state: Dynamic| {
            attach(c, id, behavior, state, Dynamic::UNIT)
        })
        .method("attach", attach)
        .method("detach", |c: &mut Context, id, behavior: Text| {
            with_ctx(c.0, |ctx| ctx.detach_by_name(entity(id), &behavior))
        })
        .method("set_parent", |c: &mut Context, child, parent: Dynamic| {
            typed(parent)
                .and_then(|parent| with_ctx(c.0, |ctx| ctx.set_parent(entity(child), parent)))
        })
        .method("freeze", |c: &mut Context, id, ticks: Dynamic| {
            typed(ticks).and_then(|ticks| with_ctx(c.0, |ctx| ctx.freeze(entity(id), ticks)))
        })
        .method("enable", |c: &mut Context, id, behavior: Text| {
            with_ctx(c.0, |ctx| ctx.enable_by_name(entity(id), &behavior))
        });
}

//! A script's navigation: its entity's agent, and queries.

use rhai::{Dynamic, ImmutableString as Text};
use tickseal::{AgentSize, NavAgent, State, Value, Vec3};
use tickseal_world::engine::{NavAgentFields, Site};

use super::entities::call_sibling;
use super::{Context, Members};
use crate::convert::{Answer, described, mistake, to_dynamic, to_value, typed};
use crate::world_scope::with_ctx;

/// `ctx.nav`.
#[derive(Clone, Copy)]
struct Agent(Site);

/// That of the entity's own agent, or the default, with what the script gave laid over it.
fn size_from(site: Site, given: Dynamic) -> Answer<AgentSize> {
    let mut size = with_ctx(site, |ctx| Ok(ctx.nav().map(NavAgent::size).unwrap_or_default()))?;
    match to_value(given)? {
        Value::None => {}
        parts => size.assign(&parts).map_err(mistake)?,
    }
    Ok(size)
}

fn find_path(c: &mut Context, from: Dynamic, to: Dynamic, size: Dynamic) -> Answer {
    let (from, to, size): (Vec3, Vec3, _) = (typed(from)?, typed(to)?, size_from(c.0, size)?);
    with_ctx(c.0, |ctx| ctx.find_path(from, to, &size).map(described))
}

fn nearest_walkable(c: &mut Context, point: Dynamic, size: Dynamic) -> Answer {
    let (point, size): (Vec3, _) = (typed(point)?, size_from(c.0, size)?);
    with_ctx(c.0, |ctx| ctx.nearest_walkable(point, &size).map(described))
}

pub(super) fn register(members: &mut Members<'_>) {
    members
        .method("find_path", find_path)
        .method("find_path", |c: &mut Context, from, to| find_path(c, from, to, Dynamic::UNIT))
        .method("nearest_walkable", nearest_walkable)
        .method("nearest_walkable", |c: &mut Context, point| {
            nearest_walkable(c, point, Dynamic::UNIT)
        });
    members.property("nav", |site| {
        with_ctx(site, |ctx| Ok(ctx.nav().map_or(Dynamic::UNIT, |_| Dynamic::from(Agent(site)))))
    });
    members
        .engine
        .register_type_with_name::<Agent>("nav")
        .register_fn("go_to", |agent: &mut Agent, target: Dynamic| {
            call_sibling(agent.0, "go_to", target)
        })
        .register_fn("go_to", |(): (), _: Dynamic| -> Answer<()> {
            Err(mistake("this entity has no agent; add `nav` to its class"))
        })
        .register_fn("stop", |agent: &mut Agent| {
            call_sibling(agent.0, "stop_walking", Dynamic::UNIT)
        })
        .register_set("speed", |agent: &mut Agent, speed: Dynamic| {
            call_sibling(agent.0, "set_speed", speed).map(drop)
        })
        .register_indexer_get(|agent: &mut Agent, field: Text| -> Answer {
            super::versions::check_field::<NavAgent>(&field)?;
            let value = with_ctx(agent.0, |ctx| Ok(ctx.nav().and_then(|nav| nav.field(&field))))?;
            value
                .as_ref()
                .map(to_dynamic)
                .ok_or_else(|| mistake(format!("an agent has no `{field}`")))
        });
}

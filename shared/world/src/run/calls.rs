//! Calls operations, by their type or by their name.

use super::faults::{self, Fault};
use super::guard::guard;
use crate::columns::{Site, Status};
use crate::names::unknown_name;
use crate::rules::TypedOperation;
use crate::{EntityId, Error, Op, Phase, Result, State, Value, World};

/// The first of the entity's behaviors that provides the operation, if any does.
pub(crate) fn provider(world: &World, id: EntityId, op: &str) -> Result<Option<Site>> {
    let providers = &world.info_of(id)?.providers;
    providers.get(op).map(|&column| world.columns.site_in(column, id)).transpose()
}

pub(crate) fn call_any<O: Op>(world: &mut World, id: EntityId, op: O) -> Result<Option<O::Output>> {
    provider(world, id, O::NAME)?.map(|site| call_at(world, site, op)).transpose()
}

pub(crate) fn call_at<O: Op>(world: &mut World, site: Site, op: O) -> Result<O::Output> {
    let index = find_operation(world, site, O::NAME)?;
    let typed = world.game.kinds[site.column].ops[index].typed.as_ref();
    if let Some(&typed) = typed.and_then(|typed| typed.1.downcast_ref::<TypedOperation<World, O>>())
    {
        return call_with(world, site, |world| typed(world, site, op));
    }
    let game = world.game.clone();
    call_with(world, site, |world| {
        let answer = (game.kinds[site.column].ops[index].by_value)(world, site, op.describe())?;
        let mut output = O::Output::default();
        // A script's last expression is its answer, wanted or not.
        if size_of::<O::Output>() > 0 {
            let unfit = |error| {
                Error::invalid(format!("the answer to `{}` does not fit: {error}", O::NAME))
            };
            output.assign(&answer).map_err(unfit)?;
        }
        Ok(output)
    })
}

pub(crate) fn call_by_name(
    world: &mut World,
    site: Site,
    op: &str,
    argument: Value,
) -> Result<Value> {
    let (index, game) = (find_operation(world, site, op)?, world.game.clone());
    call_with(world, site, |world| {
        (game.kinds[site.column].ops[index].by_value)(world, site, argument)
    })
}

#[inline]
fn find_operation(world: &World, site: Site, name: &str) -> Result<usize> {
    let ops = &world.game.kinds[site.column].ops;
    ops.iter().position(|op| op.name == name).ok_or_else(|| {
        let known: Vec<_> = ops.iter().map(|op| &op.name).collect();
        Error::Unknown(unknown_name("operation", name, &known).into())
    })
}

fn call_with<T>(
    world: &mut World,
    site: Site,
    call: impl FnOnce(&mut World) -> Result<T>,
) -> Result<T> {
    if world.columns[site.column].is_confirmed_only() {
        world.must_be_confirmed()?;
    }
    world.note_effect_of(site);
    let id = world.columns.id_at(site);
    match world.columns.status_at(site) {
        Status::Enabled | Status::Culled => {}
        Status::Disabled => return Err(Error::Disabled(id)),
        Status::Gone => return Err(Error::Despawned(id)),
    }
    world.calls.enter_call(id, world.game.settings.call_depth)?;
    let outcome = guard(world, site, Phase::Op, call);
    world.calls.callees.pop();
    outcome.map_err(|fault| match fault {
        Fault::Crashed(error) => {
            faults::fail(world, site, Phase::Op, &error);
            Error::Disabled(id)
        }
        other => other.into_error(),
    })
}

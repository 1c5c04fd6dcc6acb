//! Starts timers, and fires those that are due.

use super::guard::{is_runnable, run_hook};
use super::{calls, emit};
use crate::columns::Site;
use crate::events::Priority;
use crate::names::unknown_name;
use crate::timers::{Action, Timer};
use crate::{Error, Game, Origin, Phase, Result, TimerId, Value, World};

/// Whether a timer starts again when it has fired.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    /// It fires once.
    Never,
    /// It fires until it is cancelled.
    Always,
}

/// The instance that a timer of `owner` calls, and the operation's place: its own, or else a sibling's.
fn callee(world: &World, owner: Site, op: &str) -> Result<(Site, usize)> {
    let id = world.columns.id_at(owner);
    let place = |site: Site| {
        Some((site, world.game.kinds[site.column].ops.iter().position(|known| known.name == op)?))
    };
    place(owner).or(calls::provider(world, id, op)?.and_then(place)).ok_or_else(|| {
        let known: Vec<_> =
            world.info_of(id).into_iter().flat_map(|info| info.providers.keys()).collect();
        Error::Unknown(unknown_name("operation of this entity", op, &known).into())
    })
}

/// Checks that the entity has the operation, and that the argument fits it.
pub(crate) fn call(world: &World, owner: Site, op: &str, argument: &Value) -> Result<Action> {
    let (site, place) = callee(world, owner, op)?;
    let argument = (world.game.kinds[site.column].ops[place].fit)(argument)?;
    Ok(Action::Call { op: op.into(), argument })
}

pub(crate) fn start(
    world: &mut World,
    owner: Site,
    ticks: u32,
    repeat: Repeat,
    action: Action,
) -> Result<TimerId> {
    world.game.rules_version.require_v2("a timer")?;
    let entity = world.columns.id_at(owner);
    world
        .columns
        .find(owner.column, entity)
        .filter(|&site| site == owner)
        .ok_or(Error::Despawned(entity))?;
    let ticks = ticks.max(1);
    world.timers.start(Timer {
        entity,
        column: owner.column as u32,
        due: world.ticks_of_play() + u64::from(ticks),
        period: (repeat == Repeat::Always).then_some(ticks),
        is_from_init: world.calls.initializing == Some(owner),
        action,
    })
}

pub(crate) fn fire_due(world: &mut World, game: &Game) {
    for id in world.freezes.frozen(&world.entities) {
        world.timers.postpone(id);
    }
    while let Some(Timer { entity, column, action, .. }) =
        world.timers.take_due(world.ticks_of_play())
    {
        let owner = world.columns.find(column as usize, entity);
        let Some(owner) = owner.filter(|&owner| is_runnable(world, owner)) else { continue };
        world.note_effect_of(owner);
        match action {
            // The sibling that provided it may have been detached.
            Action::Call { op, argument } => {
                let Ok((site, place)) = callee(world, owner, &op) else { continue };
                world.note_effect_of(site);
                let call = &game.kinds[site.column].ops[place].by_value;
                run_hook(world, site, Phase::Op, |world| call(world, site, argument));
            }
            Action::Emit { name, payload } => {
                run_hook(world, owner, Phase::Event, |world| {
                    emit::prepared(
                        world,
                        Priority::Game,
                        Origin::Entity(entity),
                        None,
                        &name,
                        &payload,
                    )
                });
            }
        }
    }
}

//! Creates and removes entities.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use super::faults::{self, Fault};
use super::guard::guard;
use crate::columns::{Columns, Status};
use crate::entities::Life;
use crate::rules::Preset;
use crate::{EntityId, Error, Game, Phase, Reason, Result, World, poses};

/// Adds an entity, lets `prepare` change it, and runs its `on_create` and `init` hooks.
pub(crate) fn create(
    world: &mut World,
    class: usize,
    spawner_key: u64,
    prepare: impl FnOnce(&mut World, EntityId) -> Result,
) -> Result<EntityId> {
    let id = add(world, class, spawner_key)?;
    let prepared = catch_unwind(AssertUnwindSafe(|| prepare(world, id))).unwrap_or_else(|panic| {
        remove(world, id);
        resume_unwind(panic)
    });
    prepared.and_then(|()| start(world, class, id)).inspect_err(|_| remove(world, id))?;
    Ok(id)
}

pub(crate) fn add(world: &mut World, class: usize, spawner_key: u64) -> Result<EntityId> {
    let id = world.entities.add(class, spawner_key, world.clock.tick)?;
    let info = &world.game.classes[class];
    for &column in &info.columns {
        world.columns[column].push(id);
    }
    world.schedule.add(id, info);
    apply_presets(&mut world.columns, id, &info.presets).inspect_err(|_| remove(world, id))?;
    Ok(id)
}

pub(crate) fn apply_presets(columns: &mut Columns, id: EntityId, presets: &[Preset]) -> Result {
    for preset in presets {
        let row = columns.site_in(preset.column, id)?.row;
        preset
            .apply(columns[preset.column].values_mut(preset.is_props), row)
            .map_err(Error::invalid)?;
    }
    Ok(())
}

/// Runs a new entity's hooks.
fn start(world: &mut World, class: usize, id: EntityId) -> Result {
    if !world.game.classes[class].has_lifecycle_hooks {
        return Ok(());
    }
    let game = world.game.clone();
    let columns = &game.classes[class].columns;
    run_on_create(world, &game, id, columns)?;
    columns.iter().for_each(|&column| init(world, &game, id, column));
    Ok(())
}

/// If one of them fails, what they emitted is dropped.
pub(crate) fn run_on_create(
    world: &mut World,
    game: &Game,
    id: EntityId,
    columns: &[usize],
) -> Result {
    let queued = world.events.waiting.len();
    world.calls.creating = Some(id);
    let created = columns.iter().try_for_each(|&column| {
        let Some(hook) = &game.kinds[column].on_create else { return Ok(()) };
        let site = world.columns.site_in(column, id)?;
        let outcome = guard(world, site, Phase::Create, |world| hook(world, site, ()));
        // A player's entity is spawned by a command, which has no caller to return this to.
        outcome.map_err(Fault::into_error).inspect_err(|error| {
            faults::tell_host(world, site, Phase::Create, error.code(), false, error.to_string());
        })
    });
    world.calls.creating = None;
    created.inspect_err(|_| world.events.waiting.truncate(queued))
}

pub(crate) fn init(world: &mut World, game: &Game, id: EntityId, column: usize) {
    if let Some(hook) = &game.kinds[column].init
        && let Some(site) = world.columns.find(column, id)
        && world.columns.status_at(site) == Status::Enabled
    {
        let outer = world.calls.initializing.replace(site);
        let outcome = guard(world, site, Phase::Init, |world| hook(world, site, ()));
        world.calls.initializing = outer;
        match outcome.map_err(Fault::into_error) {
            Ok(()) | Err(Error::Unconfirmed) => {}
            Err(error) => faults::fail(world, site, Phase::Init, &error),
        }
    }
}

/// A disabled instance disposes too: it may have left something to clean up.
pub(crate) fn dispose(
    world: &mut World,
    game: &Game,
    id: EntityId,
    column: usize,
    reason: Reason,
) -> Result {
    let Some(hook) = &game.kinds[column].dispose else { return Ok(()) };
    let Some(site) = world.columns.find(column, id) else { return Ok(()) };
    match guard(world, site, Phase::Dispose, |world| hook(world, site, reason))
        .map_err(Fault::into_error)
    {
        Ok(()) | Err(Error::Unconfirmed) => Ok(()),
        Err(error) => {
            faults::report(world, site, Phase::Dispose, &error, false);
            Err(error)
        }
    }
}

/// Runs the `dispose` hooks of an entity and its children, and removes them. Gives the first failure.
pub(crate) fn destroy(world: &mut World, id: EntityId) -> Result {
    let entity = *world.entities.get(id)?;
    if entity.life == Life::Disposing {
        return Ok(());
    }
    world.entities.start_disposing(id);
    let mut outcome = Ok(());
    let class = entity.class as usize;
    if world.compositions.info(id, &world.game.classes[class]).has_lifecycle_hooks {
        let game = world.game.clone();
        for &column in &world.compositions.makeup(id, &game.classes[class]).columns {
            if !world.calls.detaching.contains(&(id, column)) {
                outcome = outcome.and(dispose(world, &game, id, column, Reason::Detach));
            }
        }
    }
    // A child that is being despawned already finishes that by itself, as an orphan.
    for child in world.entities.children_of(id).collect::<Vec<_>>() {
        if world.entities.parent_of(child) == Some(id) {
            outcome = outcome.and(destroy(world, child));
            poses::set_parent(&mut world.entities, &mut world.physics, child, None).ok();
        }
    }
    remove(world, id);
    outcome
}

fn remove(world: &mut World, id: EntityId) {
    let Some(class) = world.entities.remove(id) else { return };
    let info = &world.game.classes[class];
    for &column in &world.compositions.info(id, info).columns {
        world.columns[column].remove(id);
        world.timer.forget((id, column));
    }
    world.compositions.remove(id);
    world.timers.cancel_those_of(id, |_| true);
    world.schedule.remove(id, info);
    world.holds.release(|holder, _| holder == id);
    world.physics.remove_body(id);
}

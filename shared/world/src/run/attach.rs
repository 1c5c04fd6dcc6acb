//! Attaches behaviors to a living entity, and detaches them.

use super::lifecycle;
use crate::columns::Site;
use crate::entities::Life;
use crate::{Behavior, EntityId, Error, Game, Reason, Result, World};

/// Gives false, and does nothing, if the entity has the behavior already. `prepare` sets its state and props.
pub(crate) fn attach(
    world: &mut World,
    id: EntityId,
    column: usize,
    prepare: impl FnOnce(&mut World, Site) -> Result,
) -> Result<bool> {
    let game = world.game.clone();
    game.rules_version.require_v2("attaching a behavior")?;
    if world.entities.get(id)?.life != Life::Alive {
        return Err(Error::Despawned(id));
    } else if world.columns.find(column, id).is_some() {
        return Ok(false);
    }
    check(world, id, column, "attached to", [staying(world, id)?, vec![column]].concat())?;
    recompose(world, &game, id, &[world.info_of(id)?.behaviors(), &[column]].concat())?;
    let site = world.columns.site_in(column, id)?;
    let created =
        prepare(world, site).and_then(|()| lifecycle::run_on_create(world, &game, id, &[column]));
    created.inspect_err(|_| drop(take_off(world, &game, id, column)))?;
    lifecycle::init(world, &game, id, column);
    Ok(true)
}

pub(crate) fn attach_typed<B: Behavior>(
    world: &mut World,
    id: EntityId,
    state: B,
    props: Option<B::Props>,
) -> Result<bool> {
    attach(world, id, world.game.attachable::<B>()?, |world, Site { column, row }| {
        let rows = &mut world.columns[column];
        rows.states_mut().get_mut::<Vec<B>>()[row] = state;
        if let Some(props) = props {
            rows.props_mut().get_mut::<Vec<B::Props>>()[row] = props;
        }
        Ok(())
    })
}

/// Gives false, and does nothing, if the behavior is not there or is going already.
pub(crate) fn detach(world: &mut World, id: EntityId, column: usize) -> Result<bool> {
    let game = world.game.clone();
    game.rules_version.require_v2("detaching a behavior")?;
    let mut rest = staying(world, id)?;
    if world.entities.get(id)?.life != Life::Alive || !rest.contains(&column) {
        return Ok(false);
    }
    rest.retain(|&other| other != column);
    check(world, id, column, "detached from", rest)?;
    world.calls.detaching.push((id, column));
    let disposed = lifecycle::dispose(world, &game, id, column, Reason::Detach);
    world.calls.detaching.pop();
    // Its `dispose` may have despawned the entity.
    take_off(world, &game, id, column).ok();
    disposed.map(|()| true)
}

/// The entity's behaviors, less those whose `dispose` is running.
fn staying(world: &World, id: EntityId) -> Result<Vec<usize>> {
    let all = world.info_of(id)?.behaviors().iter().copied();
    Ok(all.filter(|&column| !world.calls.detaching.contains(&(id, column))).collect())
}

fn check(world: &World, id: EntityId, column: usize, verb: &str, behaviors: Vec<usize>) -> Result {
    let name = &world.game.kinds[column].name;
    match &world.game.compose(world.entities.class_of(id)?, &behaviors).misfit {
        Some(problem) => {
            Err(Error::invalid(format!("`{name}` cannot be {verb} entity {id}: {problem}")))
        }
        None => Ok(()),
    }
}

fn take_off(world: &mut World, game: &Game, id: EntityId, column: usize) -> Result {
    let mut rest = world.info_of(id)?.behaviors().to_vec();
    rest.retain(|&other| other != column);
    if game.kinds[column].owns_body {
        let pose = world.pose(id)?;
        world.physics.remove_body(id);
        crate::poses::set_pose(&mut world.entities, &mut world.physics, id, pose).ok();
    }
    world.timers.cancel_those_of(id, |timer| timer.column as usize == column);
    world.holds.release(|holder, held_by| (holder, held_by) == (id, column));
    recompose(world, game, id, &rest)
}

/// Gives the entity exactly the rows that these behaviors need. A new one starts as its class would have it.
pub(crate) fn recompose(
    world: &mut World,
    game: &Game,
    id: EntityId,
    behaviors: &[usize],
) -> Result {
    let entity = *world.entities.get(id)?;
    let class = &game.classes[entity.class as usize];
    let before = world.compositions.makeup(id, class);
    world.compositions.set(game, id, entity.class as usize, behaviors);
    let after = world.compositions.makeup(id, class);
    for &column in before.columns.iter().filter(|column| !after.columns.contains(column)) {
        world.columns[column].remove(id);
        world.timer.forget((id, column));
    }
    for &column in after.columns.iter().filter(|column| !before.columns.contains(column)) {
        let rows = &mut world.columns[column];
        let row = rows.push(id);
        rows.set_frozen(id, entity.is_frozen);
        for preset in class.presets.iter().filter(|preset| preset.column == column) {
            preset.apply(rows.values_mut(preset.is_props), row).map_err(Error::invalid)?;
        }
    }
    if before.hears_collisions != after.hears_collisions {
        world.physics.set_hears_collisions(id, after.hears_collisions);
    }
    Ok(())
}

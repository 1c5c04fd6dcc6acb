//! Builds a world from its description, and names whatever has no place in the game.

use std::sync::Arc;

use crate::columns::{Site, Status};
use crate::events::Priority;
use crate::holds::Holder;
use crate::host::globals;
use crate::physics::check_pose;
use crate::progress::Start;
use crate::run::{attach, emit, lifecycle, timers};
use crate::saved::{SavedEntity, SavedEvent, SavedInstance, SavedSeat, SavedTimer, SavedWorld};
use crate::sealed::MAX_RESUMED_TICK;
use crate::seats::Occupant;
use crate::state::leniently;
use crate::timers::{Action, Timer};
use crate::watch::Watch;
use crate::world::{EmptyWorld, GameRules, WorldDetails};
use crate::{EntityId, Error, Game, Result, Value, World};

/// Says where in the save an error is.
fn within(place: impl std::fmt::Display) -> impl FnOnce(Error) -> Error {
    move |error| Error::invalid(format!("{place}: {error}"))
}

fn entity_place(saved: &SavedEntity) -> String {
    format!("in the `{}` {}", saved.class.escape_debug(), saved.id)
}

pub(super) fn rebuild(game: &Game, saved: SavedWorld, watch: Option<Arc<Watch>>) -> Result<World> {
    game.rules_version.require_v2("a portable save")?;
    let mut world = World::empty(game);
    world.set_watch(watch);
    let is_new = |&class: &usize| !saved.classes.contains(&game.classes[class].name);
    let new_starters: Vec<_> = game.starters.iter().copied().filter(is_new).collect();
    let new_instances = leniently(|| fill(&mut world, game, saved))?;
    world.settle();
    for (id, columns) in new_instances {
        // The `init` of another may have despawned it.
        if world.contains(id) {
            let place =
                format!("a new behavior of the `{}` {id} cannot be created", world.name(id)?);
            lifecycle::run_on_create(&mut world, game, id, &columns).map_err(within(place))?;
            columns.iter().for_each(|&column| lifecycle::init(&mut world, game, id, column));
        }
    }
    for class in new_starters {
        let place = format!("the new `{}` cannot be created", game.classes[class].name);
        lifecycle::create(&mut world, class, 0, |_, _| Ok(())).map_err(within(place))?;
    }
    world.settle();
    Ok(world)
}

/// Runs no hook. Gives the behaviors that entities have gained, which have yet to be created.
fn fill(world: &mut World, game: &Game, saved: SavedWorld) -> Result<Vec<(EntityId, Vec<usize>)>> {
    let settings = game.room_settings().bytes_from(&saved.settings).map_err(Error::invalid)?;
    world.start = Start { seed: saved.seed, settings };
    world.progress.enter_level(game.level_named(&saved.level)?);
    world.clock = saved.clock;
    world.random = saved.random;
    world.failures = saved.failures;
    world.secrets = saved.secrets;
    world.timers.last_id = saved.last_timer_id;
    world.seats.filled = saved.filled_seats;
    world.entities.last_id = saved.last_id;
    globals::check(world).map_err(|error| Error::invalid(error.to_string()))?;
    if world.clock.tick > MAX_RESUMED_TICK {
        return Err(Error::invalid("its tick is past any that a match can reach"));
    }
    let ids = || saved.entities.iter().map(|entity| entity.id.0);
    if !(ids().is_sorted_by(|a, b| a < b) && ids().all(|id| (1..=saved.last_id).contains(&id))) {
        return Err(Error::invalid("its entities are out of order"));
    }
    let mut new_instances = Vec::new();
    for entity in &saved.entities {
        let gained = add_entity(world, game, entity).map_err(within(entity_place(entity)))?;
        new_instances.extend((!gained.is_empty()).then_some((entity.id, gained)));
    }
    world.entities.last_id = saved.last_id;
    for entity in saved.entities.iter().filter(|entity| entity.parent.is_some()) {
        world
            .entities
            .set_parent(entity.id, entity.parent)
            .map_err(within(entity_place(entity)))?;
    }
    let World { physics, compositions, entities, .. } = world;
    physics.restore_portable(saved.physics, |id| {
        Some(compositions.info(id, &game.classes[entities.class_of(id).ok()?]).hears_collisions)
    })?;
    saved.seats.into_iter().try_for_each(|seat| add_seat(world, game, seat))?;
    saved.events.iter().try_for_each(|event| add_event(world, game, event))?;
    let is_sound = world.secrets.is_sound() && world.timers.is_sound(game.kinds.len());
    is_sound
        .then_some(new_instances)
        .ok_or_else(|| Error::invalid("a timer or a secret is not sound"))
}

fn add_seat(world: &mut World, game: &Game, saved: SavedSeat) -> Result {
    let SavedSeat { seat, player, entity, join_data, is_away, is_bot } = saved;
    if seat.0 >= game.seats() {
        return Err(Error::invalid(format!(
            "{player:?} has seat {seat}, and the game has {} seats",
            game.seats()
        )));
    }
    let join_data = game.join_data().bytes_from(&join_data);
    let join_data =
        join_data.map_err(|problem| Error::invalid(format!("for {player:?}, {problem}")))?;
    world.seats.take(seat, Occupant { player, entity, join_data, is_away, is_bot, bot: None })
}

fn add_event(world: &mut World, game: &Game, saved: &SavedEvent) -> Result {
    let payload = emit::prepare(game, &saved.name, &saved.payload)
        .map_err(within("in an event that waits"))?;
    emit::prepared(world, Priority::Command, saved.origin, saved.target, &saved.name, &payload)
}

/// Gives the columns of the behaviors that its class has gained.
fn add_entity(world: &mut World, game: &Game, saved: &SavedEntity) -> Result<Vec<usize>> {
    let class = game.class_named(&saved.class)?;
    world.entities.last_id = saved.id.0 - 1;
    let id = lifecycle::add(world, class, 0)?;
    world.entities.set_local_pose(id, check_pose(saved.pose)?)?;
    saved.seat.into_iter().for_each(|seat| world.entities.set_seat(id, seat));
    saved.frozen_ticks.into_iter().for_each(|ticks| world.freezes.set(id, ticks));

    let columns = saved.instances.iter().map(|instance| game.behavior_named(&instance.name));
    let columns = columns.collect::<Result<Vec<_>>>()?;
    let mut behaviors = game.classes[class].behaviors().to_vec();
    behaviors.retain(|&column| !saved.detached.contains(&game.kinds[column].name));
    for (instance, &column) in saved.instances.iter().zip(&columns) {
        if instance.is_attached && game.kinds[column].is_behavior && !behaviors.contains(&column) {
            behaviors.push(column);
        }
    }
    if behaviors != game.classes[class].behaviors() {
        game.compose(class, &behaviors)
            .misfit
            .clone()
            .map_or(Ok(()), |why| Err(Error::invalid(why)))?;
        attach::recompose(world, game, id, &behaviors)?;
    }
    for (instance, &column) in saved.instances.iter().zip(&columns) {
        let site = match world.columns.find(column, id) {
            Some(site) => site,
            None if game.kinds[column].is_behavior => {
                let problem = format!("its class no longer has the behavior {:?}", instance.name);
                return Err(Error::invalid(problem));
            }
            // A shared field that is gone is dropped, as any field is.
            None => continue,
        };
        fill_instance(world, game, site, instance)
            .map_err(within(format_args!("in `{}`", instance.name)))?;
    }
    behaviors.retain(|column| !columns.contains(column));
    Ok(behaviors)
}

fn fill_instance(world: &mut World, game: &Game, site: Site, saved: &SavedInstance) -> Result {
    let (entity, rows) = (world.columns.id_at(site), &mut world.columns[site.column]);
    let unfit = |error: crate::state::AssignError| Error::invalid(error.to_string());
    rows.states_mut().assign_row(site.row, &saved.state).map_err(unfit)?;
    if saved.props != Value::None && rows.props().describe_row(site.row) != Value::List(Vec::new())
    {
        rows.props_mut()
            .assign_row(site.row, &saved.props)
            .map_err(unfit)
            .map_err(within("in its props"))?;
    }
    let listeners = game.kinds[site.column]
        .subscriptions
        .iter()
        .filter(|s| saved.listeners.contains(&s.pattern));
    rows.set_listeners(site.row, listeners.filter_map(|listener| listener.switch).sum());
    if saved.is_disabled {
        rows.set_status(site.row, Status::Disabled);
    } else if saved.is_holding {
        world.holds.set(Holder::Behavior { entity, column: site.column as u32 }, true);
    }
    saved
        .timers
        .iter()
        .try_for_each(|timer| add_timer(world, game, site, timer).map_err(within("in a timer")))
}

fn add_timer(world: &mut World, game: &Game, owner: Site, saved: &SavedTimer) -> Result {
    let action = match saved.is_call {
        true => timers::call(world, owner, &saved.name, &saved.value)?,
        false => Action::Emit {
            name: saved.name.clone(),
            payload: emit::prepare(game, &saved.name, &saved.value)?,
        },
    };
    let timer = Timer {
        entity: world.columns.id_at(owner),
        column: owner.column as u32,
        due: world.clock.played_ticks + u64::from(saved.ticks_left),
        period: saved.period,
        is_from_init: saved.is_from_init,
        action,
    };
    world.timers.insert(saved.id, timer);
    Ok(())
}

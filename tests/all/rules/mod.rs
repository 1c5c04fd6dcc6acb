//! The rules of behaviors. Each test is named for the rule that it holds.

mod attaching;
mod confirmed_only;
mod contacts;
mod entities;
mod events;
mod failures;
mod lifecycle;
mod machines;
mod model;
mod operations;
mod physics;
mod seats;
mod secrets;
mod state;
mod timers;
mod whole_game;
mod whole_world;

use std::cell::RefCell;

use tickseal::ScriptError;
use tickseal::prelude::*;

thread_local!(static TRACE: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

/// Notes that a hook ran. It is outside state on purpose, so that a restore cannot bring it back.
fn trace(line: impl Into<String>) -> Result {
    TRACE.with_borrow_mut(|trace| trace.push(line.into()));
    Ok(())
}

/// Takes what was noted.
fn traced() -> Vec<String> {
    TRACE.take()
}

/// A world of a game with these classes.
macro_rules! world {
    ($($class:ty),* $(; $($setting:ident($value:expr)),*)?) => {
        World::new(&Game::builder("test")$(.class::<$class>())*$($(.$setting($value))*)?.build().unwrap(), 1).unwrap()
    };
}
use world;

fn step(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step().unwrap());
}

fn state<B: tickseal::Behavior>(world: &World, id: EntityId) -> &B {
    world.read(has(world, id)).unwrap()
}

fn has<B: tickseal::Behavior>(world: &World, id: EntityId) -> Has<B> {
    world.narrow(id).unwrap()
}

fn restored(world: &World) -> World {
    World::restore(world.game(), &world.save()).unwrap()
}

/// The `script-error`s that the next `ticks` deliver.
fn script_errors(world: &mut World, ticks: u32) -> Vec<ScriptError> {
    let mut errors = Vec::new();
    for _ in 0..ticks {
        step(world, 1);
        errors.extend(world.events().filter_map(|event| event.get::<ScriptError>()));
    }
    errors
}

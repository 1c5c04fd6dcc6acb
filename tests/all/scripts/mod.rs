//! Behaviors in Rhai, hot reload and navigation.

mod arithmetic;
mod context;
mod declared;
mod games;
mod loading;
mod navigation;
mod reloading;
mod rules;
mod tools;
mod warnings;

use serde_json::{Value as Json, json};
use tickseal::GameScripts;
use tickseal::prelude::*;

use crate::support::*;

fn with_scripts(game: GameBuilder, level: &str, scripts: &[(&str, &str)]) -> GameBuilder {
    scripts
        .iter()
        .fold(game.level("level.toml", level), |game, (name, source)| game.script(name, *source))
}

/// A level with one entity of the class `Thing`.
fn one_thing(behaviors: &[&str]) -> String {
    format!("classes.Thing.behaviors = {behaviors:?}\n[[spawn]]\nclass = 'Thing'\n")
}

/// A world with one entity, which has all of these scripts.
fn thing(scripts: &[(&str, &str)]) -> World {
    let names: Vec<_> = scripts.iter().map(|script| script.0).collect();
    started(with_scripts(Game::builder("test"), &one_thing(&names), scripts))
}

#[track_caller]
fn started(game: GameBuilder) -> World {
    World::new(&game.build().unwrap_or_else(|error| panic!("{error}")), 1).unwrap()
}

/// Steps, and checks that no hook failed.
#[track_caller]
fn step(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step().unwrap());
    assert_eq!(world.take_reports(), []);
}

/// The state of each entity that has this behavior.
fn states(world: &World, behavior: &str) -> Vec<Json> {
    let all = world.entities().map(|id| json!(world.describe(id).unwrap()));
    all.filter_map(|state| state.get(behavior).cloned()).collect()
}

#[track_caller]
fn state(world: &World, behavior: &str) -> Json {
    states(world, behavior).remove(0)
}

//! All that a script can call.

mod bodies;
mod entities;
mod fields;
mod math;
mod navigation;
mod physics;
mod secrets;
mod steering;
mod the_match;
mod timers;
mod versions;

use std::sync::{Arc, LazyLock, OnceLock};

pub(crate) use fields::{Fields, field_accessors};
use rhai::{Dynamic, Engine, RhaiNativeFunc};
pub(crate) use secrets::SECRET_MEMBERS;
use tickseal::{EntityId, Error, Seat, Value};
use tickseal_world::engine::{ErrorCodeName, Site};

use crate::convert::{Answer, Failure, described, mistake};

/// A script's `ctx`.
#[derive(Clone, Copy)]
pub(crate) struct Context(pub Site);

/// What `update_all` loops over: the context of each instance.
#[derive(Clone)]
pub(crate) struct ScriptBatch(pub Arc<[Site]>);

impl IntoIterator for ScriptBatch {
    type Item = Context;
    type IntoIter = Box<dyn Iterator<Item = Context>>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new((0..self.0.len()).map(move |index| Context(self.0[index])))
    }
}

/// Registers the members of `ctx`, and remembers their names for the checks.
struct Members<'e> {
    engine: &'e mut Engine,
    names: Vec<&'static str>,
}

impl Members<'_> {
    fn method<A: 'static, const N: usize, R: Clone + Send + Sync + 'static, const F: bool>(
        &mut self,
        name: &'static str,
        function: impl RhaiNativeFunc<A, N, false, R, F> + Send + Sync + 'static,
    ) -> &mut Self {
        self.engine.register_fn(name, function);
        self.names.push(if name == crate::tokens::CALL { "call" } else { name });
        self
    }

    /// It works with brackets and without.
    fn property(&mut self, name: &'static str, get: fn(Site) -> Answer) -> &mut Self {
        self.engine.register_get(name, move |ctx: &mut Context| get(ctx.0));
        self.method(name, move |ctx: &mut Context| get(ctx.0))
    }
}

static CONTEXT_NAMES: OnceLock<Vec<&str>> = OnceLock::new();

pub(crate) fn context_names() -> &'static [&'static str] {
    LazyLock::force(&crate::engine::ENGINE);
    CONTEXT_NAMES.get().map_or(&[], Vec::as_slice)
}

pub(crate) fn register(engine: &mut Engine) {
    engine
        .register_type_with_name::<Context>("ctx")
        .register_type_with_name::<ScriptBatch>("batch")
        .register_iterator::<ScriptBatch>()
        .register_get("len", |batch: &mut ScriptBatch| batch.0.len() as i64)
        .register_fn("len", |batch: &mut ScriptBatch| batch.0.len() as i64)
        .register_indexer_get(|batch: &mut ScriptBatch, index: i64| -> Answer<Context> {
            let site = usize::try_from(index).ok().and_then(|index| batch.0.get(index));
            site.map(|&site| Context(site))
                .ok_or_else(|| mistake(format!("the batch has no instance {index}")))
        });
    // Any other message can differ between builds, so it is for the host alone.
    engine
        .register_type_with_name::<Failure>("error")
        .register_get("code", |failure: &mut Failure| failure.0.code().name())
        .register_get("message", |failure: &mut Failure| match &failure.0 {
            Error::Custom(message) => message.to_string(),
            _ => String::new(),
        });
    math::register(engine);
    steering::register(engine);
    crate::bot::register(engine);
    let mut members = Members { engine, names: Vec::new() };
    fields::register(&mut members);
    entities::register(&mut members);
    the_match::register(&mut members);
    timers::register(&mut members);
    secrets::register(&mut members);
    physics::register(&mut members);
    bodies::register(&mut members);
    navigation::register(&mut members);
    members.names.sort_unstable();
    members.names.dedup();
    CONTEXT_NAMES.get_or_init(|| members.names);
}

/// An entity is its number, and a number that never was one names an entity that is gone.
pub(crate) fn entity(number: i64) -> EntityId {
    Value::Int(number.into()).to().unwrap_or_default()
}

pub(crate) fn seat(number: i64) -> Seat {
    Seat(u8::try_from(number).unwrap_or(u8::MAX))
}

pub(crate) fn entity_list(ids: impl IntoIterator<Item = EntityId>) -> Dynamic {
    Dynamic::from_array(ids.into_iter().map(described).collect())
}

//! `this`, `ctx.props` and `ctx.shared`.
//!
//! Each is a handle, and every read and write goes to the world. So a call that comes back to the
//! same instance sees what it has written so far, as in Rust.

use rhai::{Dynamic, ImmutableString, Module};
use tickseal::Value;
use tickseal_world::engine::{ScriptFacts, Site};

use super::Members;
use crate::convert::{Answer, mistake, to_dynamic, to_value};
use crate::world_scope::{pay_for_skipped_step, with_ctx};

#[derive(Clone, Copy)]
pub(crate) enum Fields {
    State(Site),
    Props(Site),
    Shared(Site),
}

impl Fields {
    pub fn whole(self) -> Answer {
        match self {
            Fields::State(site) => with_ctx(site, |ctx| Ok(to_dynamic(&ctx.fields(false)))),
            Fields::Props(site) => with_ctx(site, |ctx| Ok(to_dynamic(&ctx.fields(true)))),
            Fields::Shared(_) => Err(mistake("name one of the shared fields")),
        }
    }

    fn get(&mut self, name: ImmutableString) -> Answer {
        match *self {
            Fields::State(site) => {
                with_ctx(site, |ctx| Ok(ctx.field(false, &name).map(to_dynamic)))?.map_err(mistake)
            }
            Fields::Props(site) => {
                with_ctx(site, |ctx| Ok(ctx.field(true, &name).map(to_dynamic)))?.map_err(mistake)
            }
            Fields::Shared(site) => with_ctx(site, |ctx| Ok(to_dynamic(&ctx.shared_field(&name)?))),
        }
    }

    fn set(&mut self, name: ImmutableString, value: Dynamic) -> Answer<()> {
        let value = to_value(value)?;
        match *self {
            Fields::State(site) => {
                with_ctx(site, |ctx| Ok(ctx.set_field(&name, value)))?.map_err(mistake)
            }
            Fields::Shared(site) => with_ctx(site, |ctx| ctx.set_shared_field(&name, value)),
            // Rhai writes a value back after any of its methods, also after `len`.
            Fields::Props(site)
                if with_ctx(site, |ctx| Ok(ctx.field(true, &name) == Ok(&value)))? =>
            {
                Ok(())
            }
            Fields::Props(_) => Err(mistake("props are read-only")),
        }
    }
}

/// A getter and a setter for each field that a script declares, which know the field's place.
///
/// Without them Rhai looks for a getter, words an error, and only then tries the indexer with the name.
/// Version 1 gets no setters, because one that Rhai refuses for a constant would take a step less.
pub(crate) fn field_accessors(facts: &ScriptFacts, is_version_1: bool) -> Module {
    let mut module = Module::new();
    let declared =
        [&facts.defaults, &facts.props, &facts.shared].into_iter().flat_map(Value::fields);
    // Rhai has a `tag` of its own on every value.
    for (name, _) in declared.filter(|(name, _)| name != "tag") {
        let place_in = |fields: &Value| fields.fields().iter().position(|field| field.0 == *name);
        let (in_state, in_props) = (place_in(&facts.defaults), place_in(&facts.props));
        let key = ImmutableString::from(name);
        module.set_getter_fn(name, move |fields: &mut Fields| {
            pay_for_skipped_step()?;
            let at = |site, is_props, index| {
                with_ctx(site, |ctx| Ok(to_dynamic(ctx.field_at(is_props, index))))
            };
            match (*fields, in_state, in_props) {
                (Fields::State(site), Some(index), _) => at(site, false, index),
                (Fields::Props(site), _, Some(index)) => at(site, true, index),
                _ => fields.get(key.clone()),
            }
        });
        if is_version_1 {
            continue;
        }
        let key = ImmutableString::from(name);
        module.set_setter_fn(name, move |fields: &mut Fields, value: Dynamic| {
            pay_for_skipped_step()?;
            let (Fields::State(site), Some(index)) = (*fields, in_state) else {
                return fields.set(key.clone(), value);
            };
            let value = to_value(value)?;
            with_ctx(site, |ctx| Ok(ctx.set_field_at(index, value)))?.map_err(mistake)
        });
    }
    module
}

pub(super) fn register(members: &mut Members<'_>) {
    let text = |fields: &mut Fields| fields.whole().map(|whole| whole.to_string());
    members
        .engine
        .register_type_with_name::<Fields>("fields")
        .register_indexer_get(Fields::get)
        .register_indexer_set(Fields::set)
        .register_fn("to_map", |fields: &mut Fields| fields.whole())
        .register_fn("to_string", text)
        .register_fn("to_debug", text)
        .register_fn("print", text);
    members
        .property("state", |site| Ok(Dynamic::from(Fields::State(site))))
        .property("props", |site| Ok(Dynamic::from(Fields::Props(site))))
        .property("shared", |site| Ok(Dynamic::from(Fields::Shared(site))));
}

//! Calls a loaded script's functions, and turns what goes wrong into the world's errors.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, EvalAltResult, Scope};
use tickseal::__private::{Script, Site, unknown_name};
use tickseal::{Error, Result, Value, World};

use crate::api::{Context, Fields, Herd};
use crate::convert::{Failure, to_dynamic, to_message};
use crate::engine::ENGINE;
use crate::loan;

pub(crate) const TRANSITION: &str = "transition_to";

/// A script that is a state machine.
pub(crate) struct Machine {
    pub field: String,
    pub states: Vec<String>,
}

pub(crate) struct Loaded {
    pub name: String,
    pub ast: AST,
    pub constants: BTreeMap<String, Dynamic>,
    /// How many parameters each hook, operation and state's function has.
    pub entries: BTreeMap<String, usize>,
    pub ops: Vec<String>,
    pub machine: Option<Machine>,
    pub confirmed_only: bool,
}

pub(crate) struct Runner(pub Arc<Loaded>);

impl Script for Runner {
    fn call(
        &self,
        world: &mut World,
        site: Site,
        function: &str,
        argument: Option<Value>,
    ) -> Result<Value> {
        match (&self.0.machine, function) {
            (Some(machine), "update") => {
                let state = state_of(machine, world, site)?;
                self.run(world, site, &format!("update_{state}"), argument)
            }
            (Some(machine), TRANSITION) => {
                self.transition(machine, world, site, &argument.unwrap_or_default())
            }
            _ => self.run(world, site, function, argument),
        }
    }
}

/// A Rust caller's `TwoWords` is a script's `two_words`.
fn state_named<'m>(machine: &'m Machine, name: &Value) -> Result<&'m String> {
    let name = if let Value::Text(name) = name { name.clone() } else { name.to_string() };
    let is_named =
        |state: &&String| state.replace('_', "").eq_ignore_ascii_case(&name.replace('_', ""));
    let found = machine.states.iter().find(is_named);
    found.ok_or_else(|| Error::Unknown(unknown_name("state", &name, &machine.states).into()))
}

fn state_of<'m>(machine: &'m Machine, world: &mut World, site: Site) -> Result<&'m String> {
    state_named(machine, world.script_context(site).field(false, &machine.field)?)
}

impl Runner {
    fn transition(
        &self,
        machine: &Machine,
        world: &mut World,
        site: Site,
        to: &Value,
    ) -> Result<Value> {
        let (from, to) = (state_of(machine, world, site), state_named(machine, to)?);
        let text = |state: &String| Value::Text(state.clone());
        if from.as_ref() == Ok(&to) {
            return Ok(Value::None);
        }
        // A reload may have taken away the state that it is in.
        if let Ok(from) = from {
            self.run(world, site, &format!("exit_{from}"), Some(text(to)))?;
        }
        world.script_context(site).set_field(&machine.field, text(to))?;
        self.run(world, site, &format!("enter_{to}"), Some(from.map(text).unwrap_or_default()))
            .map(|_| Value::None)
    }

    fn run(
        &self,
        world: &mut World,
        site: Site,
        function: &str,
        argument: Option<Value>,
    ) -> Result<Value> {
        let Some(&count) = self.0.entries.get(function) else { return Ok(Value::None) };
        let is_op = self.0.ops.iter().any(|op| op == function);
        let herd =
            (function == "update_all").then(|| Dynamic::from(Herd(world.batch_sites(site).into())));
        let arguments =
            [Some(Dynamic::from(Context(site))), herd, argument.as_ref().map(to_dynamic)];
        let arguments: Vec<_> = arguments.into_iter().flatten().take(count).collect();
        let outcome = loan::lend(Some(world), Some(&self.0), || {
            let mut this = Dynamic::from(Fields::State(site));
            let options = CallFnOptions::new().eval_ast(false).bind_this_ptr(&mut this);
            let answer: Dynamic = ENGINE
                .call_fn_with_options(options, &mut Scope::new(), &self.0.ast, function, arguments)
                .map_err(|error| explain(*error))?;
            if !this.is::<Fields>() {
                return Err((
                    0,
                    Error::Script(
                        format!("`{function}` assigns to `this`; assign to its fields").into(),
                    ),
                ));
            }
            // A hook's last expression is its value, whatever that happens to be.
            match answer.as_bool() {
                _ if is_op => to_message(answer).map_err(|error| explain(*error)),
                flag => Ok(flag.map_or(Value::None, Value::Bool)),
            }
        });
        outcome.map_err(|(line, error)| {
            if matches!(error, Error::Runaway | Error::Script(_)) {
                world.halt(error == Error::Runaway);
            }
            let place = match line {
                0 => format!("scripts/{}.rhai, in `{function}`", self.0.name),
                _ => format!("scripts/{}.rhai, line {line}", self.0.name),
            };
            let at = |text: Box<str>| format!("{place}: {text}").into();
            match error {
                Error::Script(text) => Error::Script(at(text)),
                Error::Invalid(text) => Error::Invalid(at(text)),
                Error::Unknown(text) => Error::Unknown(at(text)),
                // An operation's is for its caller to read.
                Error::Custom(text) if !is_op => Error::Custom(at(text)),
                other => {
                    world.note_place(site, &other, place);
                    other
                }
            }
        })
    }
}

/// The line and the error that are at the bottom of it. The line is 0 where Rhai drops it, as at a limit.
pub(crate) fn explain(mut error: EvalAltResult) -> (usize, Error) {
    let mut line = None;
    loop {
        line = error.take_position().line().or(line);
        let problem = match error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => {
                error = *inner;
                continue;
            }
            EvalAltResult::ErrorTerminated(..) => Error::Runaway,
            EvalAltResult::ErrorRuntime(value, _) => match value.try_cast_result::<Failure>() {
                Ok(Failure(error)) => error,
                Err(other) => Error::custom(other),
            },
            EvalAltResult::ErrorStackOverflow(_) => {
                Error::Script("its calls are nested too deeply".into())
            }
            EvalAltResult::ErrorFunctionNotFound(call, _)
                if call.contains(" ()") || call.contains("(()") =>
            {
                let call = call.replace(crate::tokens::CALL, "call");
                Error::Script(
                    format!("`{call}` was given `()`, which stands for none; test for that first")
                        .into(),
                )
            }
            other => Error::Script(other.to_string().replace(crate::tokens::CALL, "call").into()),
        };
        return (line.unwrap_or(0), problem);
    }
}

//! Calls a loaded script's functions, and turns what goes wrong into the world's errors.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, Dynamic, EvalAltResult};
use tickseal::{Ctx, Error, Result, Value, World};
use tickseal_world::engine::{ScriptFacts, ScriptFunction, Scripted, Site, unknown_name};

use crate::api::{Context, Fields, ScriptBatch, field_accessors};
use crate::arithmetic::{self, Body};
use crate::convert::{Failure, to_dynamic, to_message};
use crate::interpreter::{self, Modules};
use crate::world_scope;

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

#[derive(Clone)]
pub(crate) struct Runner {
    script: Arc<Loaded>,
    facts: Arc<ScriptFacts>,
    modules: Arc<Modules>,
    version_1_modules: Arc<Modules>,
}

/// A function that the world calls.
struct Entry {
    name: String,
    parameters: usize,
    is_op: bool,
    is_batch: bool,
    compiled: Option<Body>,
}

/// One state of a machine, with those of its functions that the script has.
struct MachineState {
    name: String,
    enter: Option<Entry>,
    exit: Option<Entry>,
    update: Option<Entry>,
}

/// A Rust caller's `TwoWords` is a script's `two_words`.
fn state_named<'m>(states: &'m [MachineState], name: &Value) -> Result<&'m MachineState> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
    }
    let name = if let Value::Text(name) = name { name } else { &name.to_string() };
    states.iter().find(|state| letters(&state.name).eq(letters(name))).ok_or_else(|| {
        let known: Vec<_> = states.iter().map(|state| &state.name).collect();
        Error::Unknown(unknown_name("state", name, &known).into())
    })
}

impl Runner {
    pub fn new(script: Arc<Loaded>, facts: &ScriptFacts) -> Self {
        let [modules, version_1_modules] = [false, true].map(|is_version_1| {
            Arc::new([script.ast.shared_lib().clone(), field_accessors(facts, is_version_1).into()])
        });
        Runner { script, facts: facts.clone().into(), modules, version_1_modules }
    }

    pub fn resolve(&self, function: &str) -> ScriptFunction {
        let runner = self.clone();
        let Some(machine) =
            self.script.machine.as_ref().filter(|_| ["update", TRANSITION].contains(&function))
        else {
            let entry = self.entry(function);
            return Box::new(move |world, site, argument| {
                runner.run(world, site, entry.as_ref(), argument)
            });
        };
        let state = |name: &String| {
            let [enter, exit, update] =
                ["enter", "exit", "update"].map(|kind| self.entry(&format!("{kind}_{name}")));
            MachineState { name: name.clone(), enter, exit, update }
        };
        let (field, states): (_, Vec<_>) =
            (machine.field.clone(), machine.states.iter().map(state).collect());
        if function == TRANSITION {
            return Box::new(move |world, site, to| {
                runner.transition(world, site, (&field, &states), &to.unwrap_or_default())
            });
        }
        Box::new(move |world, site, dt| {
            let state = state_named(&states, Ctx::of_script(world, site).field(false, &field)?)?;
            runner.run(world, site, state.update.as_ref(), dt)
        })
    }

    fn entry(&self, function: &str) -> Option<Entry> {
        let parameters = *self.script.entries.get(function)?;
        let is_op = self.script.ops.iter().any(|op| op == function);
        Some(Entry {
            name: function.into(),
            parameters,
            is_op,
            is_batch: function == "update_all",
            compiled: arithmetic::compile(
                &self.script.ast,
                &self.script.constants,
                &self.facts,
                function,
                parameters,
            ),
        })
    }

    fn transition(
        &self,
        world: &mut World,
        site: Site,
        (field, states): (&str, &[MachineState]),
        to: &Value,
    ) -> Result<Value> {
        // A reload may have taken away the state that it is in.
        let from = Ctx::of_script(world, site)
            .field(false, field)
            .and_then(|name| state_named(states, name))
            .ok();
        let to = state_named(states, to)?;
        let text = |state: &MachineState| Value::Text(state.name.clone());
        if from.is_some_and(|from| from.name == to.name) {
            return Ok(Value::None);
        }
        self.run(world, site, from.and_then(|from| from.exit.as_ref()), Some(text(to)))?;
        Ctx::of_script(world, site).set_field(field, text(to))?;
        self.run(world, site, to.enter.as_ref(), Some(from.map(text).unwrap_or_default()))
            .map(|_| Value::None)
    }

    fn run(
        &self,
        world: &mut World,
        site: Site,
        entry: Option<&Entry>,
        argument: Option<Value>,
    ) -> Result<Value> {
        let Some(entry) = entry else { return Ok(Value::None) };
        let (mut second, mut third) =
            (argument.as_ref().map_or(Dynamic::UNIT, to_dynamic), Dynamic::UNIT);
        if entry.is_batch {
            let batch = ScriptBatch(Ctx::of_script(world, site).batch_sites().into());
            third = std::mem::replace(&mut second, Dynamic::from(batch));
        }
        let (modules, compiled) = match Ctx::of_script(world, site).is_sim_version_1() {
            true => (&self.version_1_modules, None),
            false => (&self.modules, entry.compiled.as_ref()),
        };
        let outcome = world_scope::enter(world, site, &self.script, || {
            let (mut this, mut ctx) =
                (Dynamic::from(Fields::State(site)), Dynamic::from(Context(site)));
            let arguments =
                &mut [&mut this, &mut ctx, &mut second, &mut third][..=entry.parameters];
            let answer = match compiled {
                Some(body) => interpreter::call_compiled(modules, body, site, arguments),
                None => interpreter::call(modules, &entry.name, arguments),
            };
            let answer = answer.map_err(|error| explain(*error))?;
            if !this.is::<Fields>() {
                let problem = format!("`{}` assigns to `this`; assign to its fields", entry.name);
                return Err((0, Error::Script(problem.into())));
            }
            // A hook's last expression is its value, whatever that happens to be.
            match answer.as_bool() {
                _ if entry.is_op => to_message(answer).map_err(|error| explain(*error)),
                flag => Ok(flag.map_or(Value::None, Value::Bool)),
            }
        });
        outcome
            .map_err(|(line, error)| self.placed(Ctx::of_script(world, site), entry, line, error))
    }

    /// Gives an error its file and line.
    #[cold]
    fn placed(
        &self,
        mut ctx: Ctx<'_, Scripted>,
        entry: &Entry,
        line: usize,
        error: Error,
    ) -> Error {
        if matches!(error, Error::Runaway | Error::Script(_)) {
            ctx.halt(error == Error::Runaway);
        }
        let place = match line {
            0 => format!("scripts/{}.rhai, in `{}`", self.script.name, entry.name),
            _ => format!("scripts/{}.rhai, line {line}", self.script.name),
        };
        let at = |text: Box<str>| format!("{place}: {text}").into();
        match error {
            Error::Script(text) => Error::Script(at(text)),
            Error::Invalid(text) => Error::Invalid(at(text)),
            Error::Unknown(text) => Error::Unknown(at(text)),
            // An operation's is for its caller to read.
            Error::Custom(text) if !entry.is_op => Error::Custom(at(text)),
            other => {
                ctx.note_place(&other, place);
                other
            }
        }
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

//! Reads what a script declares.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, FnAccess, FuncArgs, Scope};
use tickseal::{State, Value};
use tickseal_world::engine::{
    MigrateState, ScriptFacts, ScriptMistake, ScriptPlan, check_event_name,
};

use crate::convert::{Answer, to_dynamic, to_value};
use crate::engine::{ENGINE, LENIENT_PARSER, LOADER};
use crate::run::{Loaded, Machine, Runner, TRANSITION, explain};
use crate::tokens::{self, Word, Words, declaration, line_of};
use crate::{lint, warnings, world_scope};

/// Each hook, and its parameters.
pub(crate) const HOOKS: [(&str, &str); 12] = [
    ("on_create", "ctx"),
    ("init", "ctx"),
    ("update", "ctx, dt"),
    ("update_all", "ctx, batch, dt"),
    ("paused_update", "ctx, dt"),
    ("dispose", "ctx, reason"),
    ("on_event", "ctx, event"),
    ("on_collision", "ctx, collision"),
    ("on_collision_stay", "ctx, collision"),
    ("on_trigger", "ctx, trigger"),
    ("on_trigger_enter", "ctx, other"),
    ("on_trigger_exit", "ctx, other"),
];
pub(crate) const SETTINGS: [&str; 13] = [
    "CONFIRMED_ONLY",
    "PHASE",
    "ON_FAILURE",
    "EVENTS",
    "LISTENERS",
    "OPS",
    "REQUIRES",
    "SHARED",
    "MACHINE",
    "STATES",
    "COMMANDS",
    "BACKEND_COMMANDS",
    "OUTBOX",
];
pub(crate) const MIGRATE: &str = "migrate";
const MAX_LISTENERS: usize = 64;

pub(crate) fn load(name: &str, source: &str) -> Result<ScriptPlan, ScriptMistake> {
    let (mut script, words) = compile(name, source)?;
    let mut facts = world_scope::while_loading(Some(&script), || {
        Reader { script: &script, words: &words }.facts()
    })?;
    let machine = Reader { script: &script, words: &words }.machine(&facts)?;
    (script.machine, script.confirmed_only) = (machine, facts.confirmed_only);
    find_entries(&mut script, &mut facts, &words)?;
    lint::check(&script, &facts, &words)?;
    warnings::add_warnings(&script, &mut facts, &words);
    let script = Arc::new(script);
    facts.migrate = migration(&script, &words)?;
    let runner = Runner::new(script, &facts);
    Ok((facts, Box::new(move |function| runner.resolve(function))))
}

/// The script's functions and constants, with nothing declared yet.
pub(crate) fn compile(name: &str, source: &str) -> Result<(Loaded, Words), ScriptMistake> {
    let (ast, words, constants) = world_scope::while_loading(None, || parse(source))?;
    let (entries, ops) = Default::default();
    Ok((
        Loaded {
            name: name.into(),
            ast,
            constants,
            entries,
            ops,
            machine: None,
            confirmed_only: false,
        },
        words,
    ))
}

/// Calls a function that has no `this` and no `ctx`.
pub(crate) fn call_plain(
    script: &Loaded,
    function: &str,
    arguments: impl FuncArgs,
) -> Answer<Value> {
    world_scope::while_loading(Some(script), || {
        let options = CallFnOptions::new().eval_ast(false);
        LOADER
            .call_fn_with_options(options, &mut Scope::new(), &script.ast, function, arguments)
            .and_then(to_value)
    })
}

/// A function of that name which the script calls itself is a helper, as it was before there were portable saves.
fn migration(script: &Arc<Loaded>, words: &Words) -> Result<Option<MigrateState>, ScriptMistake> {
    let mut functions = script.ast.iter_functions();
    let found =
        functions.find(|function| function.name == MIGRATE && function.access != FnAccess::Private);
    match found
        .filter(|_| lint::mentions(words, MIGRATE) == 1)
        .map(|function| function.params.len())
    {
        None => return Ok(None),
        Some(2) => {}
        Some(_) => {
            return Err((line_of(words, MIGRATE), "`migrate` must take `(state, version)`".into()));
        }
    }
    let script = script.clone();
    Ok(Some(Arc::new(move |state, version| {
        let place = format!("scripts/{}.rhai", script.name);
        match call_plain(&script, MIGRATE, (to_dynamic(state), version.to_owned()))
            .map_err(|error| failed(*error))
        {
            Ok(state @ Value::Fields(_)) => Ok(state),
            Ok(_) => Err(format!("{place}: `migrate` must give the state, with no `;` after it")),
            Err((line, problem)) => Err(format!("{place}, line {line}: {problem}")),
        }
    })))
}

pub(crate) fn failed(error: rhai::EvalAltResult) -> ScriptMistake {
    let (line, error) = explain(error);
    (line.max(1), error.to_string())
}

fn parse(source: &str) -> Result<(AST, Words, BTreeMap<String, Dynamic>), ScriptMistake> {
    let mut scope = Scope::new();
    let (ast, words) = tokens::parse(&LENIENT_PARSER, &scope, source)?;
    LOADER.run_ast_with_scope(&mut scope, &ast).map_err(|error| failed(*error))?;
    let mut constants = BTreeMap::new();
    for (name, is_constant, value) in scope.iter() {
        if !is_constant {
            let line = words
                .iter()
                .find(|(word, _)| *word == Word::Name(name.into()))
                .map_or(1, |word| word.1);
            return Err((
                line,
                format!(
                    "`{name}` would be state outside the world; make it a `const`, or a field in `defaults`"
                ),
            ));
        }
        constants.insert(name.into(), value.into_read_only());
    }
    let (ast, words) = tokens::parse(&ENGINE, &scope, source)?;
    Ok((ast.clone_functions_only(), words, constants))
}

struct Reader<'r> {
    script: &'r Loaded,
    words: &'r Words,
}

impl Reader<'_> {
    fn setting<T: State>(&self, name: &str) -> Result<T, ScriptMistake> {
        let value = self.script.constants.get(name).cloned().map(to_value).transpose();
        let value = value
            .map_err(|error| explain(*error).1)
            .and_then(|value| value.unwrap_or_default().to());
        value.map_err(|error| (line_of(self.words, name), format!("in `{name}`: {error}")))
    }

    /// What the function of this name gives. With no such function, there are no fields.
    fn fields(&self, function: &str) -> Result<Value, ScriptMistake> {
        if !self.script.ast.iter_functions().any(|found| found.name == function) {
            return Ok(Value::Fields(Vec::new()));
        }
        let (options, line) = (CallFnOptions::new().eval_ast(false), line_of(self.words, function));
        let made =
            LOADER.call_fn_with_options(options, &mut Scope::new(), &self.script.ast, function, ());
        match made.and_then(to_value).map_err(|error| failed(*error)) {
            Ok(fields @ Value::Fields(_)) => Ok(fields),
            Ok(_) => Err((
                line,
                format!(
                    "`{function}` must give a map, such as `#{{ n: 0 }}`, with no `;` after it"
                ),
            )),
            Err((at, problem)) => Err((at.max(line), problem)),
        }
    }

    fn patterns(&self, name: &str) -> Result<Vec<String>, ScriptMistake> {
        let patterns: Vec<String> = self.setting(name)?;
        let is_unsound =
            |pattern: &String| pattern.strip_suffix('*').unwrap_or(pattern).contains('*');
        if patterns.iter().any(is_unsound)
            || (name == "LISTENERS" && patterns.len() > MAX_LISTENERS)
        {
            let problem = format!(
                "`*` may only end a pattern, as in \"gate:*\", and a script has at most {MAX_LISTENERS} listeners"
            );
            return Err((line_of(self.words, name), problem));
        }
        Ok(patterns)
    }

    fn event_names(&self, list: &str) -> Result<Vec<String>, ScriptMistake> {
        let names: Vec<String> = self.setting(list)?;
        let problem = names.iter().find_map(|name| match check_event_name(name) {
            Err(error) if list != "OUTBOX" => Some(error.to_string()),
            _ => name
                .contains('*')
                .then(|| format!("`{list}` takes whole names, and {name:?} is a pattern")),
        });
        problem.map_or(Ok(names), |problem| Err((line_of(self.words, list), problem)))
    }

    fn lines(&self) -> BTreeMap<String, usize> {
        let mut lines = BTreeMap::new();
        for part in ["defaults", "props", "SHARED", "OPS", "REQUIRES"] {
            lines.insert(part.into(), line_of(self.words, part));
            for pair in declaration(self.words, part).windows(2) {
                if let [(Word::Name(field) | Word::Text(field), line), (Word::Colon, _)] = pair {
                    lines.entry(format!("{part}.{field}")).or_insert(*line);
                }
            }
        }
        lines
    }

    fn facts(&self) -> Result<ScriptFacts, ScriptMistake> {
        let function_of = |op: &str| op.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let ops = self
            .setting::<Vec<String>>("OPS")?
            .into_iter()
            .map(|op| (op.clone(), function_of(&op)));
        Ok(ScriptFacts {
            defaults: self.fields("defaults")?,
            props: self.fields("props")?,
            shared: Value::Fields(
                self.setting::<BTreeMap<String, Value>>("SHARED")?.into_iter().collect(),
            ),
            confirmed_only: self.setting("CONFIRMED_ONLY")?,
            phase: self.setting("PHASE")?,
            on_failure: self.setting("ON_FAILURE")?,
            hooks: Vec::new(),
            events: self.patterns("EVENTS")?,
            listeners: self.patterns("LISTENERS")?,
            ops: ops.collect(),
            requires: self.setting("REQUIRES")?,
            commands: self.event_names("COMMANDS")?,
            backend_commands: self.event_names("BACKEND_COMMANDS")?,
            outbox: self.event_names("OUTBOX")?,
            migrate: None,
            warnings: Vec::new(),
            input_fields: Vec::new(),
            lines: self.lines(),
        })
    }

    fn machine(&self, facts: &ScriptFacts) -> Result<Option<Machine>, ScriptMistake> {
        let (field, states): (Option<String>, Vec<String>) =
            (self.setting("MACHINE")?, self.setting("STATES")?);
        let line = line_of(self.words, if field.is_some() { "MACHINE" } else { "STATES" });
        let start = field.as_ref().and_then(|field| facts.defaults.get(field));
        match (field, start) {
            (None, _) if states.is_empty() => Ok(None),
            (Some(field), Some(Value::Text(start))) if states.contains(start) => {
                Ok(Some(Machine { field, states }))
            }
            _ => Err((
                line,
                "`MACHINE` must name a field of `defaults` that starts as one of `STATES`".into(),
            )),
        }
    }
}

/// Finds the functions that the world calls, and checks their parameters.
fn find_entries(
    script: &mut Loaded,
    facts: &mut ScriptFacts,
    words: &Words,
) -> Result<(), ScriptMistake> {
    let hooks = HOOKS.iter().map(|&(name, parameters)| (name.to_owned(), parameters));
    let rows = [("enter", "ctx, from"), ("exit", "ctx, to"), ("update", "ctx, dt")];
    let states = script.machine.iter().flat_map(|machine| &machine.states);
    let of_states = states
        .flat_map(|state| rows.map(|(kind, parameters)| (format!("{kind}_{state}"), parameters)));
    let expected: BTreeMap<_, _> = hooks.chain(of_states).collect();
    script.ops = facts.ops.iter().map(|(_, function)| function.clone()).collect();
    for function in script.ast.iter_functions() {
        let (name, count) = (function.name, function.params.len());
        let parameters = match expected.get(name) {
            Some(parameters) if parameters.split(',').count() != count => {
                format!("`({parameters})`")
            }
            None if !script.ops.iter().any(|op| op == name) => continue,
            None if !(1..=2).contains(&count) => "`(ctx)` or `(ctx, argument)`".into(),
            _ => {
                script.entries.insert(name.into(), count);
                continue;
            }
        };
        return Err((line_of(words, name), format!("`{name}` must take {parameters}")));
    }
    facts.hooks = script.entries.keys().cloned().collect();
    if script.machine.is_some() {
        if let Some(other) =
            ["update", "update_all"].into_iter().find(|hook| script.entries.contains_key(*hook))
        {
            return Err((
                line_of(words, other),
                format!("a machine has an `update_STATE` for each state in place of `{other}`"),
            ));
        }
        if !facts.ops.is_empty() {
            return Err((
                line_of(words, "OPS"),
                format!("a machine's only operation is `{TRANSITION}`; move others to a sibling"),
            ));
        }
        facts.hooks.push("update".into());
        facts.ops.push((TRANSITION.into(), TRANSITION.into()));
    }
    Ok(())
}

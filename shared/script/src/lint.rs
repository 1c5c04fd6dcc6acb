//! What Rust's compiler checks in a behavior, checked in a script as it loads.

use rhai::FnAccess;
use tickseal_world::engine::{ScriptFacts, ScriptMistake, nearest, unknown_name};

use crate::api::{SECRET_MEMBERS, context_names};
use crate::load::{HOOKS, MIGRATE, SETTINGS};
use crate::run::{Loaded, TRANSITION};
use crate::tokens::{CALL, Word, Words, declaration, line_of};

type Checked = Result<(), ScriptMistake>;

pub(crate) fn check(script: &Loaded, facts: &ScriptFacts, words: &Words) -> Checked {
    check_calls(script, words)?;
    check_functions(script, words)?;
    check_declarations(script, facts, words)?;
    script
        .entries
        .keys()
        .try_for_each(|entry| check_own_fields(facts, declaration(words, entry)))?;
    (0..words.len()).try_for_each(|start| check_use_of_ctx(script, facts, &words[start..]))
}

pub(crate) fn mentions(words: &Words, name: &str) -> usize {
    words
        .iter()
        .filter(|(word, _)| matches!(word, Word::Name(found) | Word::Text(found) if found == name))
        .count()
}

/// A method may be a closure in a map, so only plain calls are checked.
pub(crate) fn check_calls(script: &Loaded, words: &Words) -> Checked {
    let own: Vec<_> = script.ast.iter_functions().map(|function| function.name).collect();
    words.windows(3).try_for_each(|three| match three {
        [(before, _), (Word::Name(name), line), (Word::Open, _)]
            if *before != Word::Dot && name != CALL && !crate::engine::has_function(name) =>
        {
            must_be_among("function", (name, *line), &own).map_err(|(line, _)| {
                let guess = nearest(name, &own).map(|own| format!("; did you mean {own:?}?"));
                (
                    line,
                    format!(
                        "neither this script nor the language has a function {name:?}{}",
                        guess.unwrap_or_default()
                    ),
                )
            })
        }
        _ => Ok(()),
    })
}

/// Whatever is neither called nor known to the world is most likely a hook or a setting, misspelled.
fn check_functions(script: &Loaded, words: &Words) -> Checked {
    let mut known: Vec<_> = HOOKS
        .iter()
        .map(|hook| hook.0.to_owned())
        .chain(["defaults", "props", MIGRATE].map(String::from))
        .collect();
    let states = script.machine.iter().flat_map(|machine| &machine.states);
    known.extend(
        states.flat_map(|state| ["enter", "exit", "update"].map(|kind| format!("{kind}_{state}"))),
    );
    known.extend(script.ops.clone());
    let functions =
        script.ast.iter_functions().filter(|function| function.access != FnAccess::Private);
    let strays = functions
        .map(|function| function.name)
        .filter(|&name| mentions(words, name) == 1 && !known.iter().any(|known| known == name));
    if let Some(name) = strays.min_by_key(|name| line_of(words, name)) {
        let guess = nearest(name, &known)
            .map(|hook| format!("; did you mean `{hook}`?"))
            .unwrap_or(".".into());
        let advice = "List an operation in `OPS`, and mark a helper that is not used yet `private`";
        return Err((
            line_of(words, name),
            format!("`{name}` is not a hook, and nothing calls it{guess} {advice}"),
        ));
    }
    for name in script
        .constants
        .keys()
        .filter(|name| mentions(words, name) == 1 && !SETTINGS.contains(&name.as_str()))
    {
        let is_alike = |setting: &&&str| {
            let name = name.to_uppercase();
            strsim::damerau_levenshtein(setting, &name) <= setting.len() / 4
                || (name.len() >= 9 && setting.starts_with(&name))
        };
        if let Some(setting) = SETTINGS.iter().find(is_alike) {
            return Err((
                line_of(words, name),
                format!("nothing uses `{name}`; did you mean `{setting}`?"),
            ));
        }
    }
    Ok(())
}

fn check_declarations(script: &Loaded, facts: &ScriptFacts, words: &Words) -> Checked {
    let has = |function: &str| script.entries.contains_key(function);
    let hears = !facts.events.is_empty() || !facts.listeners.is_empty();
    let missing = facts.ops.iter().find(|(_, function)| !has(function) && script.machine.is_none());
    let (at, problem) = if let Some((op, function)) = missing {
        ("OPS", format!("the operation `{op}` has no function; add `fn {function}(ctx, argument)`"))
    } else if has("update") && has("update_all") {
        ("update_all", "a behavior has one of `update` and `update_all`; remove one".into())
    } else if has("on_event") && !hears {
        ("on_event", "`on_event` would hear nothing; list its events in `const EVENTS`".into())
    } else if hears && !has("on_event") {
        let list = if facts.events.is_empty() { "LISTENERS" } else { "EVENTS" };
        (list, "nothing handles these events; add `fn on_event(ctx, event)`".into())
    } else {
        return Ok(());
    };
    Err((line_of(words, at), problem))
}

pub(crate) fn must_be_among(
    what: &str,
    (name, line): (&str, usize),
    known: &[impl AsRef<str>],
) -> Checked {
    match known.iter().any(|known| known.as_ref() == name) {
        true => Ok(()),
        false => Err((line, unknown_name(what, name, known))),
    }
}

pub(crate) fn names_in(fields: &tickseal::Value) -> Vec<&String> {
    fields.fields().iter().map(|(name, _)| name).collect()
}

/// A helper's `this` may be anything, as may a closure's, so this stops at the first closure's `|`.
fn check_own_fields(facts: &ScriptFacts, function: &[(Word, usize)]) -> Checked {
    for four in function.split(|(word, _)| *word == Word::Bar).next().unwrap_or_default().windows(4)
    {
        if let [(Word::Name(this), _), (Word::Dot, _), (Word::Name(field), line), (next, _)] = four
            && this == "this"
            && *next != Word::Open
        {
            must_be_among("field", (field, *line), &names_in(&facts.defaults))?;
        }
    }
    Ok(())
}

/// The text after a first argument that has no call in it.
fn literal_second_argument(arguments: &[(Word, usize)]) -> Option<&str> {
    let end =
        arguments.iter().position(|(word, _)| matches!(word, Word::Open | Word::EndOfArgument))?;
    match &arguments[end..] {
        [(Word::EndOfArgument, _), (Word::Text(text), _), (Word::EndOfArgument, _), ..] => {
            Some(text)
        }
        _ => None,
    }
}

fn check_use_of_ctx(script: &Loaded, facts: &ScriptFacts, words: &[(Word, usize)]) -> Checked {
    let [(Word::Name(ctx), _), (Word::Dot, _), (Word::Name(member), line), rest @ ..] = words
    else {
        return Ok(());
    };
    let is_own_function = || script.ast.iter_functions().any(|function| function.name == member);
    if ctx != "ctx" || is_own_function() {
        return Ok(());
    }
    must_be_among(
        "part of `ctx`",
        (if member == CALL { "call" } else { member }, *line),
        context_names(),
    )?;
    let requires_all_of_another =
        facts.requires.iter().any(|required| required.starts_with("ops_of("));
    match (member.as_str(), rest) {
        ("props" | "shared", [(Word::Dot, _), (Word::Name(field), _), (next, _), ..])
            if *next != Word::Open =>
        {
            let (what, fields) = if member == "props" {
                ("prop", &facts.props)
            } else {
                ("field of `SHARED`", &facts.shared)
            };
            must_be_among(what, (field, *line), &names_in(fields))
        }
        (CALL, [(Word::Open, _), (Word::Text(op), _), (Word::EndOfArgument, _), ..])
            if !requires_all_of_another && !facts.requires.contains(op) =>
        {
            Err((
                *line,
                format!(
                    "it calls the operation `{op}` but does not require it; add it to `const REQUIRES`"
                ),
            ))
        }
        ("listen", [(Word::Open, _), (Word::Text(pattern), _), (Word::EndOfArgument, _), ..]) => {
            must_be_among("listener", (pattern, *line), &facts.listeners)
        }
        (TRANSITION, [(Word::Open, _), (Word::Text(state), _), (Word::EndOfArgument, _), ..]) => {
            must_be_among(
                "state",
                (state, *line),
                script.machine.as_ref().map_or(&[][..], |machine| &machine.states),
            )
        }
        ("call_after" | "call_every", [(Word::Open, _), arguments @ ..])
            if !requires_all_of_another =>
        {
            let Some(op) = literal_second_argument(arguments) else { return Ok(()) };
            let own = facts.ops.iter().map(|(op, _)| op);
            must_be_among(
                "operation in `OPS` or `REQUIRES`",
                (op, *line),
                &own.chain(&facts.requires).collect::<Vec<_>>(),
            )
        }
        _ if !facts.confirmed_only
            && (["load_level", "end_match"]
                .iter()
                .chain(&SECRET_MEMBERS)
                .any(|own| own == member)) =>
        {
            Err((
                *line,
                format!(
                    "only a confirmed-only behavior may `{member}`; add `const CONFIRMED_ONLY = true;`"
                ),
            ))
        }
        _ => Ok(()),
    }
}

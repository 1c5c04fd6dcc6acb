//! Finds misspelled fields of state, props and the input.
//!
//! These are warnings and not errors, because a script that has one on a line that never runs has always loaded.

use std::collections::BTreeMap;

use tickseal_world::engine::ScriptFacts;

use crate::lint::{must_be_among, names_in};
use crate::run::Loaded;
use crate::tokens::{Word, Words, declaration};

/// What a variable, or a member of one, is known to hold.
#[derive(Clone, Copy)]
enum Held {
    Context,
    Batch,
    State,
    Props,
    Shared,
    Input,
}

type Variables<'w> = BTreeMap<&'w str, Held>;

pub(crate) fn add_warnings(script: &Loaded, facts: &mut ScriptFacts, words: &Words) {
    for function in script.ast.iter_functions() {
        let mut variables = Variables::from([("ctx", Held::Context)]);
        if script.entries.contains_key(function.name) {
            let batch = (function.name == "update_all").then_some(Held::Batch);
            let held = std::iter::once(Held::Context).chain(batch);
            variables.extend(function.params.iter().copied().zip(held));
        }
        let body = declaration(words, function.name);
        for start in 1..body.len() {
            note_variable(&mut variables, &body[start - 1..]);
            if body[start - 1].0 != Word::Dot {
                check_field(facts, &variables, &body[start..]);
            }
        }
    }
}

fn note_variable<'w>(variables: &mut Variables<'w>, words: &'w [(Word, usize)]) {
    let (name, held) = match words {
        [(Word::Let, _), (Word::Name(name), _), (Word::Equals, _), value @ ..] => {
            match read_path(variables, value) {
                Some((held, [(Word::Semicolon, _), ..])) => (name, Some(held)),
                _ => (name, None),
            }
        }
        [_, (Word::Name(name), _), (Word::In, _), list @ ..] => {
            let Some((Held::Batch, _)) = read_path(variables, list) else { return };
            (name, Some(Held::Context))
        }
        _ => return,
    };
    match held {
        Some(held) => variables.insert(name, held),
        None => variables.remove(name.as_str()),
    };
}

/// Reads a known variable, with its member if it is a context. Gives what that holds, and the words after it.
fn read_path<'w>(
    variables: &Variables<'_>,
    words: &'w [(Word, usize)],
) -> Option<(Held, &'w [(Word, usize)])> {
    let [(Word::Name(name), _), rest @ ..] = words else { return None };
    let held = *variables.get(name.as_str())?;
    let (Held::Context, [(Word::Dot, _), (Word::Name(member), _), after @ ..]) = (held, rest)
    else {
        return Some((held, rest));
    };
    let held = match member.as_str() {
        "state" => Held::State,
        "props" => Held::Props,
        "shared" => Held::Shared,
        "input" => Held::Input,
        _ => return None,
    };
    Some((held, after))
}

fn check_field(facts: &mut ScriptFacts, variables: &Variables<'_>, words: &[(Word, usize)]) {
    let Some((held, rest)) = read_path(variables, words) else { return };
    let (field, line) = match rest {
        [(Word::Dot, _), (Word::Name(_), _), (Word::Open, _), ..] => return,
        [(Word::Dot, _), (Word::Name(field), line), ..]
        | [(Word::OpenIndex, _), (Word::Text(field), line), (Word::CloseIndex, _), ..] => {
            (field, *line)
        }
        _ => return,
    };
    let (what, fields) = match held {
        Held::Context | Held::Batch => return,
        Held::Input => return facts.input_fields.push((line, field.clone())),
        Held::State => ("field", &facts.defaults),
        Held::Props => ("prop", &facts.props),
        Held::Shared => ("field of `SHARED`", &facts.shared),
    };
    let warning = must_be_among(what, (field, line), &names_in(fields)).err();
    facts.warnings.extend(warning);
}

//! Finds misspelled fields of state, props and the input.
//!
//! These are warnings and not errors, because a script that has one on a line that never runs has always loaded.

use std::collections::BTreeMap;

use tickseal_world::engine::ScriptFacts;

use crate::lint::{must_be_among, names_in};
use crate::run::Loaded;
use crate::tokens::{Word, Words};

/// What a variable, or a member of one, is known to hold.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Context,
    Batch,
    State,
    Props,
    Shared,
    Input,
}

/// A name that is given different things within one function holds nothing that is known.
type Variables<'w> = BTreeMap<&'w str, Option<Held>>;

pub(crate) fn add_warnings(script: &Loaded, facts: &mut ScriptFacts, words: &Words) {
    for function in words.split(|(word, _)| *word == Word::Fn).skip(1) {
        let mut variables = parameters_of(script, function);
        for start in 0..function.len() {
            if let Some((name, held)) = read_binding(&variables, &function[start..]) {
                variables.entry(name).or_insert(held).take_if(|known| Some(*known) != held);
            }
        }
        for start in 1..function.len() {
            if !matches!(function[start - 1].0, Word::Dot | Word::OptionalDot) {
                check_field(facts, &variables, &function[start..]);
            }
        }
    }
}

/// A hook's or an operation's first is a context by any name, and a helper's only if it is called `ctx`.
fn parameters_of<'w>(script: &Loaded, function: &'w [(Word, usize)]) -> Variables<'w> {
    let mut variables = Variables::from([("ctx", Some(Held::Context))]);
    let mut names = function.iter().filter_map(|(word, _)| match word {
        Word::Name(name) => Some(name.as_str()),
        _ => None,
    });
    if let Some(entry) = names.next().filter(|name| script.entries.contains_key(*name)) {
        let held =
            std::iter::once(Held::Context).chain((entry == "update_all").then_some(Held::Batch));
        variables.extend(names.zip(held.map(Some)));
    }
    variables
}

/// Reads an assignment, a loop's variable or a closure's parameter, which starts at the second word.
fn read_binding<'w>(
    variables: &Variables<'_>,
    words: &'w [(Word, usize)],
) -> Option<(&'w str, Option<Held>)> {
    let [(before, _), (Word::Name(name), _), (after, _), rest @ ..] = words else { return None };
    let held = match (before, after, read_path(variables, rest)) {
        (Word::Dot, ..) => return None,
        (Word::Let | Word::Const, Word::Equals, Some((held, [(Word::Semicolon, _), ..]))) => {
            Some(held)
        }
        (_, Word::In, Some((Held::Batch, _))) => Some(Held::Context),
        (_, Word::Equals | Word::In | Word::Bar, _) | (Word::Bar, Word::EndOfArgument, _) => None,
        _ => return None,
    };
    Some((name, held))
}

/// Reads a known variable, with its member if it is a context. Gives what that holds, and the words after it.
fn read_path<'w>(
    variables: &Variables<'_>,
    words: &'w [(Word, usize)],
) -> Option<(Held, &'w [(Word, usize)])> {
    let [(Word::Name(name), _), rest @ ..] = words else { return None };
    let held = (*variables.get(name.as_str())?)?;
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
        [_, (Word::Name(_), _), (Word::Open, _), ..] => return,
        [(Word::Dot | Word::OptionalDot, _), (Word::Name(field), line), ..]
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

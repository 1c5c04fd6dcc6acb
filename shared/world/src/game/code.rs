//! The part of a game that a match can swap: its scripts, and its choice among linked behaviors.
//!
//! None of that is identity. It is state: a world's game is the built one, with that world's code in it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use serde::{Deserialize, Serialize};

use super::classes::link_classes;
use super::{Game, Rules, SimVersion};
use crate::hooks::Kind;
use crate::level::unknown_name;
use crate::script::{Compiler, MAX_ALL_SCRIPTS_BYTES, MAX_SCRIPT_BYTES, same_kind, script_text};
use crate::tracked::digest;
use crate::{FileError, State};

/// What one behavior runs.
#[derive(State, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Code {
    /// A script's source.
    Script(String),
    /// The name of a Rust behavior's variant. The first has the empty one.
    #[default]
    Linked(String),
}

/// Code, by the name of its behavior.
pub type CodeSet = BTreeMap<String, Code>;

/// What a game needs to make one with other code.
#[derive(Default)]
pub(crate) struct Workshop {
    pub compiler: Option<Compiler>,
    /// By the names of the behavior and of the variant.
    pub variants: BTreeMap<(String, String), Arc<Kind>>,
    pub plans: BTreeMap<String, crate::class::ClassPlan>,
    /// Those that are still in use, so that worlds with the same code share one game.
    pub made: Mutex<Vec<Weak<Rules>>>,
}

pub(crate) fn mistake(name: &str, (line, message): (usize, String)) -> FileError {
    FileError {
        file: format!("scripts/{}.rhai", name.escape_debug()),
        line,
        key: String::new(),
        message,
    }
}

impl Workshop {
    pub(super) fn find(&self, code: &CodeSet, version: SimVersion) -> Option<Game> {
        let made = self.made.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut known = made.iter().filter_map(Weak::upgrade);
        known.find(|rules| rules.rules_version == version && *rules.code == *code).map(Game)
    }

    pub(super) fn keep(&self, rules: Rules) -> Game {
        let rules = Arc::new(rules);
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.retain(|rules| rules.strong_count() > 0);
        made.push(Arc::downgrade(&rules));
        Game(rules)
    }

    pub(super) fn load(&self, name: &str, source: &str) -> Result<Arc<Kind>, FileError> {
        let loaded = match self.compiler {
            _ if source.len() > MAX_SCRIPT_BYTES => script_text(source.as_bytes()).map(|_| None),
            Some(compile) => compile(name, source).map(Some),
            None => Ok(None),
        };
        let plan = loaded.and_then(|plan| plan.ok_or((1, "this build runs no scripts".into())));
        Ok(Arc::new(Kind::of_script(name, plan.map_err(|error| mistake(name, error))?)))
    }
}

pub(super) fn check_total(code: &CodeSet) -> Result<(), FileError> {
    let mut bytes = 0;
    for (name, code) in code {
        bytes += if let Code::Script(source) = code { source.len() } else { 0 };
        if bytes > MAX_ALL_SCRIPTS_BYTES {
            return Err(mistake(name, (1, "a game's scripts may take 1 MiB in all".into())));
        }
    }
    Ok(())
}

impl Game {
    /// The code of each behavior that can be reloaded.
    #[doc(hidden)]
    pub fn code(&self) -> &CodeSet {
        &self.code
    }

    /// What the first tick of a match of this game starts with, if it has code to record.
    #[doc(hidden)]
    pub fn first_command(&self) -> Option<crate::sealed::Command> {
        (!self.code.is_empty())
            .then(|| crate::sealed::Command::Begin { code: (*self.code).clone() })
    }

    /// This game with some behaviors' code replaced, as a new match or a restored one needs it.
    #[doc(hidden)]
    pub fn with_code(&self, changes: &CodeSet) -> Result<Game, FileError> {
        if changes.iter().all(|(name, code)| self.code.get(name) == Some(code)) {
            return Ok(self.clone());
        }
        let mut code = (*self.code).clone();
        code.extend(changes.clone());
        check_total(&code)?;
        if let Some(game) = self.workshop.find(&code, self.rules_version) {
            return Ok(game);
        }
        let mut rules = Rules::clone(self);
        for (name, new) in changes.iter().filter(|&(name, new)| self.code.get(name) != Some(new)) {
            let (column, kind) = self.replacement(name, new)?;
            rules.kinds[column] = kind;
        }
        rules.code = Arc::new(code);
        rules.relink(changes)?;
        Ok(self.workshop.keep(rules))
    }

    /// The same for a running match, whose state must fit the new code.
    #[doc(hidden)]
    pub fn reloaded(&self, changes: &CodeSet) -> Result<Game, FileError> {
        let new = self.with_code(changes)?;
        let changed =
            self.kinds.iter().zip(&new.kinds).filter(|(old, _)| changes.contains_key(&old.name));
        changed.into_iter().try_for_each(|(old, new)| check_types(old, new)).map(|()| new.clone())
    }

    fn replacement(&self, name: &str, code: &Code) -> Result<(usize, Arc<Kind>), FileError> {
        let linked = |message| FileError {
            file: name.escape_debug().to_string(),
            line: 0,
            key: String::new(),
            message,
        };
        let column = self.kinds.partition_point(|kind| kind.name.as_str() < name);
        match (self.code.get(name), code) {
            (Some(Code::Script(_)), Code::Script(source)) => {
                Ok((column, self.workshop.load(name, source)?))
            }
            (_, Code::Script(_)) => {
                let problem = "no class of this match has that script; a new one needs a restart";
                Err(mistake(name, (1, problem.into())))
            }
            (_, Code::Linked(variant)) => {
                let variants = &self.workshop.variants;
                let kind = variants.get(&(name.into(), variant.clone())).ok_or_else(|| {
                    let known: Vec<_> =
                        variants.keys().filter(|key| key.0 == name).map(|key| &key.1).collect();
                    linked(unknown_name("variant", variant, &known))
                });
                Ok((column, kind?.clone()))
            }
        }
    }
}

/// Where a behavior is at fault: in its script, if it has one.
pub(super) fn blame(kind: &Kind, (part, field): (&str, &str), message: String) -> FileError {
    match &kind.script {
        Some(facts) => mistake(&kind.name, (facts.line_of(part, field), message)),
        None => FileError { file: kind.name.clone(), line: 0, key: String::new(), message },
    }
}

pub(super) fn check_types(old: &Kind, new: &Kind) -> Result<(), FileError> {
    for (part, (old_fields, new_fields)) in ["defaults", "props", "SHARED"]
        .into_iter()
        .zip(old.declared().into_iter().zip(new.declared()))
    {
        for (name, default) in new_fields.fields() {
            if let Some(Err(change)) = old_fields.get(name).map(|old| same_kind(old, default)) {
                let message = format!(
                    "the field `{name}` {change}; a running match cannot change a field's type, so give it another name"
                );
                return Err(blame(new, (part, name), message));
            }
        }
    }
    Ok(())
}

impl Rules {
    /// Works out all that follows from the kinds and the code.
    pub(super) fn index_kinds(&mut self) {
        self.columns =
            (0..).zip(&self.kinds).map(|(column, kind)| (kind.type_id, column)).collect();
        self.has_scripts = self.kinds.iter().any(|kind| kind.script.is_some());
        self.code_digest = digest(|out| self.code.write(out));
    }

    fn relink(&mut self, changes: &CodeSet) -> Result<(), FileError> {
        let mut classes = link_classes(&self.kinds, &self.workshop.plans).map_err(|misfit| {
            // If the one that requires it is as it was, then another has stopped providing it.
            let is_changed = |kind: &&Arc<Kind>| changes.contains_key(&kind.name);
            let culprit = misfit.behavior.map(|column| &self.kinds[column]).filter(is_changed);
            let other = || {
                self.kinds
                    .iter()
                    .filter(is_changed)
                    .find(|kind| self.workshop.plans[&misfit.class].behaviors.contains(&kind.name))
            };
            match culprit {
                Some(kind) => blame(kind, (misfit.part, ""), misfit.message),
                None => blame(other().unwrap_or(&self.kinds[0]), ("OPS", ""), misfit.message),
            }
        })?;
        classes
            .iter_mut()
            .zip(&self.classes)
            .for_each(|(new, old)| new.presets.clone_from(&old.presets));
        self.classes = classes;
        self.index_kinds();
        let spawns =
            self.levels.iter().flat_map(|level| &level.spawns).flat_map(|spawn| &spawn.presets);
        for preset in self.classes.iter().flat_map(|class| &class.presets).chain(spawns) {
            let kind = &self.kinds[preset.column];
            if changes.contains_key(&kind.name) {
                let part = if preset.is_props { "props" } else { "defaults" };
                preset.apply(&mut *kind.one_default(preset.is_props), 0).map_err(|problem| {
                    blame(
                        kind,
                        (part, ""),
                        format!("what the level sets no longer fits: {problem}"),
                    )
                })?;
            }
        }
        Ok(())
    }
}

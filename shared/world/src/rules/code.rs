//! The part of a game that a match can swap: its scripts, and its choice among linked behaviors.
//!
//! None of that is identity. It is state: a world's game is the built one, with that world's code in it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::Rules;
use super::classes::{ClassSpec, link_classes};
use super::kind::Kind;
use super::script::{Compiler, MAX_ALL_SCRIPTS_BYTES, MAX_SCRIPT_BYTES, script_text};
use super::type_index::TypeIndex;
use crate::columns::same_kind;
use crate::sealed::{Code, CodeSet};
use crate::sim_version::SimVersion;
use crate::state::digest;
use crate::{FileError, State};

/// What a game needs to make one with other code.
pub(crate) struct CodeRegistry<W> {
    pub compiler: Option<Compiler<W>>,
    /// By the names of the behavior and of the variant.
    pub variants: BTreeMap<(String, String), Arc<Kind<W>>>,
    pub plans: BTreeMap<String, ClassSpec<W>>,
    /// Those that are still in use, so that worlds with the same code share one game.
    pub made: Mutex<Vec<Weak<Rules<W>>>>,
}

pub(crate) fn mistake(name: &str, (line, message): (usize, String)) -> FileError {
    FileError {
        file: format!("scripts/{}.rhai", name.escape_debug()),
        line,
        key: String::new(),
        message,
    }
}

impl<W: 'static> CodeRegistry<W> {
    pub fn new(compiler: Option<Compiler<W>>) -> Self {
        CodeRegistry {
            compiler,
            variants: BTreeMap::new(),
            plans: BTreeMap::new(),
            made: Mutex::default(),
        }
    }

    pub(crate) fn find(&self, code: &CodeSet, version: SimVersion) -> Option<Arc<Rules<W>>> {
        let made = self.made.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let mut known = made.iter().filter_map(Weak::upgrade);
        known.find(|rules| rules.rules_version == version && *rules.code == *code)
    }

    pub(crate) fn keep(&self, rules: Rules<W>) -> Arc<Rules<W>> {
        let rules = Arc::new(rules);
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        made.retain(|rules| rules.strong_count() > 0);
        made.push(Arc::downgrade(&rules));
        rules
    }

    pub(crate) fn load(&self, name: &str, source: &str) -> Result<Arc<Kind<W>>, FileError> {
        let loaded = match self.compiler {
            _ if source.len() > MAX_SCRIPT_BYTES => script_text(source.as_bytes()).map(|_| None),
            Some(compile) => compile(name, source).map(Some),
            None => Ok(None),
        };
        let plan = loaded.and_then(|plan| plan.ok_or((1, "this build runs no scripts".into())));
        Ok(Arc::new(Kind::of_script(name, plan.map_err(|error| mistake(name, error))?)))
    }
}

pub(crate) fn check_total(code: &CodeSet) -> Result<(), FileError> {
    let mut bytes = 0;
    for (name, code) in code {
        bytes += if let Code::Script(source) = code { source.len() } else { 0 };
        if bytes > MAX_ALL_SCRIPTS_BYTES {
            return Err(mistake(name, (1, "a game's scripts may take 1 MiB in all".into())));
        }
    }
    Ok(())
}

/// Where a behavior is at fault: in its script, if it has one.
pub(crate) fn blame<W>(kind: &Kind<W>, (part, field): (&str, &str), message: String) -> FileError {
    match &kind.script {
        Some(facts) => mistake(&kind.name, (facts.line_of(part, field), message)),
        None => FileError { file: kind.name.clone(), line: 0, key: String::new(), message },
    }
}

pub(crate) fn check_types<W: 'static>(old: &Kind<W>, new: &Kind<W>) -> Result<(), FileError> {
    for (part, (old_fields, new_fields)) in ["defaults", "props", "SHARED"]
        .into_iter()
        .zip(old.declared().into_iter().zip(new.declared()))
    {
        for (name, default) in new_fields.fields() {
            if let Some(Err(change)) = old_fields.get(name).map(|old| same_kind(old, default)) {
                let message = format!(
                    "the field `{name}` {change}; a running match cannot change a field's type, so keep its type (`5.0` is a number, and `5` a whole one) or give it another name"
                );
                return Err(blame(new, (part, name), message));
            }
        }
    }
    Ok(())
}

impl<W: 'static> Rules<W> {
    /// Works out all that follows from the kinds and the code.
    pub(crate) fn index_kinds(&mut self) {
        self.columns = TypeIndex::new(self.kinds.iter().map(|kind| kind.type_id).zip(0..));
        self.has_scripts = self.kinds.iter().any(|kind| kind.script.is_some());
        self.code_digest = digest(|out| self.code.write(out));
    }

    pub(crate) fn relink(&mut self, changes: &CodeSet) -> Result<(), FileError> {
        let mut classes = link_classes(&self.kinds, &self.registry.plans).map_err(|misfit| {
            // If the one that requires it is as it was, then another has stopped providing it.
            let is_changed = |kind: &&Arc<Kind<W>>| changes.contains_key(&kind.name);
            let culprit = misfit.behavior.map(|column| &self.kinds[column]).filter(is_changed);
            let other = || {
                self.kinds
                    .iter()
                    .filter(is_changed)
                    .find(|kind| self.registry.plans[&misfit.class].behaviors.contains(&kind.name))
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
        self.composition_cache = Arc::default();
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

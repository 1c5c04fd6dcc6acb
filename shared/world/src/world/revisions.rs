//! The same game with other code, or under another `sim_version`.

use std::sync::Arc;

use super::{Game, World};
use crate::names::unknown_name;
use crate::rules::{Identity, Kind, Rules, check_total, check_types, mistake, script_text};
use crate::sealed::{Code, CodeSet};
use crate::sim_version::SimVersion;
use crate::{FileError, Result};

impl Game {
    fn replacement(&self, name: &str, code: &Code) -> Result<(usize, Arc<Kind<World>>), FileError> {
        let linked = |message| FileError {
            file: name.escape_debug().to_string(),
            line: 0,
            key: String::new(),
            message,
        };
        let column = self.kinds.partition_point(|kind| kind.name.as_str() < name);
        match (self.code.get(name), code) {
            (Some(Code::Script(_)), Code::Script(source)) => {
                Ok((column, self.registry.load(name, source)?))
            }
            (_, Code::Script(_)) => {
                let problem = "no class of this match has that script; a new one needs a restart";
                Err(mistake(name, (1, problem.into())))
            }
            (_, Code::Linked(variant)) => {
                let variants = &self.registry.variants;
                let kind = variants.get(&(name.into(), variant.clone())).ok_or_else(|| {
                    let known: Vec<_> =
                        variants.keys().filter(|key| key.0 == name).map(|key| &key.1).collect();
                    linked(unknown_name("variant", variant, &known))
                });
                Ok((column, kind?.clone()))
            }
        }
    }

    /// The version of the engine's rules that its worlds run. The game of a world that came from a
    /// replay, a save or a server has the version that this named.
    pub fn sim_version(&self) -> u32 {
        self.rules_version as u32
    }

    fn under(&self, version: SimVersion) -> Game {
        Game(self.registry.find(&self.code, version).unwrap_or_else(|| {
            let mut rules = Rules::clone(self);
            rules.rules_version = version;
            rules.identity = rules.identity.under(version, rules.meshes.digest(version));
            self.registry.keep(rules)
        }))
    }
}

/// The same game with other scripts, or under another `sim_version`.
#[easy_ext::ext(GameRevisions)]
impl Game {
    /// The code of each behavior that can be reloaded.
    pub fn code(&self) -> &CodeSet {
        &self.code
    }

    /// What the first tick of a match of this game starts with, if it has code to record.
    pub fn first_command(&self) -> Option<crate::sealed::Command> {
        (!self.code.is_empty())
            .then(|| crate::sealed::Command::Begin { code: (*self.code).clone() })
    }

    /// This game with some behaviors' code replaced, as a new match or a restored one needs it.
    pub fn with_code(&self, changes: &CodeSet) -> Result<Game, FileError> {
        if changes.iter().all(|(name, code)| self.code.get(name) == Some(code)) {
            return Ok(self.clone());
        }
        let mut code = (*self.code).clone();
        code.extend(changes.clone());
        check_total(&code)?;
        if let Some(rules) = self.registry.find(&code, self.rules_version) {
            return Ok(Game(rules));
        }
        let mut rules = Rules::clone(self);
        for (name, new) in changes.iter().filter(|&(name, new)| self.code.get(name) != Some(new)) {
            let (column, kind) = self.replacement(name, new)?;
            rules.kinds[column] = kind;
        }
        rules.code = Arc::new(code);
        rules.relink(changes)?;
        Ok(Game(self.registry.keep(rules)))
    }

    /// The same for a running match, whose state must fit the new code.
    pub fn reloaded(&self, changes: &CodeSet) -> Result<Game, FileError> {
        let new = self.with_code(changes)?;
        let changed =
            self.kinds.iter().zip(&new.kinds).filter(|(old, _)| changes.contains_key(&old.name));
        changed.into_iter().try_for_each(|(old, new)| check_types(old, new)).map(|()| new.clone())
    }

    /// The code that a script's file stands for.
    pub fn script_code(name: &str, bytes: &[u8]) -> Result<Code, FileError> {
        script_text(bytes).map(Code::Script).map_err(|error| mistake(name, error))
    }

    /// This game under the `sim_version` of `theirs`, or else the first part in which the two
    /// differ. `who` and `own_who` say whose each is.
    pub fn adopt(&self, theirs: &Identity, who: &str, own_who: &str) -> Result<Game, String> {
        let game = match SimVersion::numbered(theirs.sim_version) {
            Ok(version) if version != self.rules_version => self.under(version),
            _ => self.clone(),
        };
        theirs.mismatch(who, &game.identity, own_who).map_or(Ok(game), Err)
    }
}

//! The ways to read a game.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Game, World};
use crate::names::unknown_name;
use crate::rules::{DataType, Identity, InputRules, Listed, Rules, ScriptFacts, mistake};
use crate::{Behavior, Devices, Error, FileError, Random, Result, Seat, State};

#[doc(hidden)]
impl std::ops::Deref for Game {
    type Target = Rules<World>;

    #[inline]
    fn deref(&self) -> &Rules<World> {
        &self.0
    }
}

impl Game {
    /// The game's name.
    pub fn name(&self) -> &str {
        &self.identity.game
    }

    /// The game's version.
    pub fn version(&self) -> &str {
        &self.identity.version
    }

    /// The likely mistakes in its scripts that do not keep them from loading, such as a misspelled
    /// `ctx.props.sped`. The server and the tools print them.
    pub fn warnings(&self) -> Vec<FileError> {
        let input = self.input.describe(self.input.neutral());
        let known: Vec<_> = input.fields().iter().map(|(name, _)| name).collect();
        let mut warnings = Vec::new();
        for kind in &self.kinds {
            let Some(facts) = &kind.script else { continue };
            let unknown_inputs = (facts.input_fields.iter())
                .filter(|(_, field)| !known.is_empty() && !known.contains(&field))
                .map(|(line, field)| (*line, unknown_name("input field", field, &known)));
            let found: BTreeSet<_> = facts.warnings.iter().cloned().chain(unknown_inputs).collect();
            warnings.extend(found.into_iter().map(|warning| mistake(&kind.name, warning)));
        }
        warnings
    }

    pub(crate) fn scripts_list(&self, name: &str, list: fn(&ScriptFacts) -> &Vec<String>) -> bool {
        self.kinds.iter().flat_map(|kind| &kind.script).flat_map(list).any(|listed| listed == name)
    }

    /// The Rust type of the event of this name, if the game lists one or a behavior takes one.
    pub(crate) fn event_type(&self, name: &str) -> Option<&DataType> {
        let Listed { commands, backend_commands, outbox, .. } = &*self.listed;
        let mut heard =
            self.kinds.iter().flat_map(|kind| &kind.subscriptions).filter(|s| s.pattern == name);
        [commands, backend_commands, outbox]
            .iter()
            .find_map(|listed| listed.get(name))
            .or_else(|| heard.find_map(|s| s.event_type.as_ref()))
    }

    /// The most players that a match of it can have.
    pub fn seats(&self) -> u8 {
        self.settings.seats
    }

    /// The table of this type, which [`GameBuilder::table`](crate::GameBuilder::table) added.
    pub fn table<T: State>(&self) -> Result<Arc<T>> {
        let typed = self.tables.iter().map(|table| &table.typed).find(|typed| typed.is::<T>());
        typed.and_then(|typed| typed.clone().downcast().ok()).ok_or_else(|| {
            let name = T::TYPE_NAME;
            let advice = format!("add `.table::<{name}>(…)` to its builder");
            Error::Unknown(format!("the game has no table of `{name}`; {advice}").into())
        })
    }

    pub(crate) fn level_named(&self, name: &str) -> Result<usize> {
        let known: Vec<_> = self.levels.iter().map(|level| level.name.as_str()).collect();
        let index = known.iter().position(|known| *known == name);
        index.ok_or_else(|| Error::Unknown(unknown_name("level", name, &known).into()))
    }

    pub(crate) fn same_as(&self, other: &Game) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    #[inline(always)]
    pub(crate) fn column_of<T: 'static>(&self) -> Option<usize> {
        self.columns.get::<T>()
    }

    pub(crate) fn behavior_named(&self, behavior: &str) -> Result<usize> {
        let kinds = &self.kinds;
        kinds.binary_search_by(|kind| kind.name.as_str().cmp(behavior)).map_err(|_| {
            let known: Vec<_> =
                kinds.iter().filter(|kind| kind.is_behavior).map(|kind| &kind.name).collect();
            Error::Unknown(unknown_name("behavior", behavior, &known).into())
        })
    }

    /// The column of a Rust behavior that is to be attached or detached.
    pub(crate) fn attachable<B: Behavior>(&self) -> Result<usize> {
        self.column_of::<B>().ok_or_else(|| {
            let advice = format!("add `.behavior::<{}>()` to its builder", B::TYPE_NAME);
            Error::Unknown(format!("the game has no behavior `{}`; {advice}", B::NAME).into())
        })
    }

    /// The same by its name.
    pub(crate) fn attachable_named(&self, behavior: &str) -> Result<usize> {
        let column = self.behavior_named(behavior).map_err(|error| {
            let advice = "A script that no class has must be in the level's `attachable`";
            Error::Unknown(format!("{error}. {advice}").into())
        })?;
        match self.kinds[column].is_behavior {
            true => Ok(column),
            false => Err(Error::invalid(format!("`{behavior}` is not a behavior"))),
        }
    }

    pub(crate) fn class_named(&self, name: &str) -> Result<usize> {
        self.classes.binary_search_by(|class| class.name.as_str().cmp(name)).map_err(|_| {
            let known: Vec<_> = self.classes.iter().map(|class| class.name.as_str()).collect();
            Error::Unknown(unknown_name("class", name, &known).into())
        })
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Game({:?}, version {:?})", self.name(), self.version())
    }
}

/// What the netcode and the tools read of a game.
#[easy_ext::ext(GameRules)]
#[allow(missing_docs)]
impl Game {
    pub fn culls_prediction(&self) -> bool {
        self.culling_radius.is_some()
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub fn input(&self) -> &InputRules<World> {
        &self.input
    }

    pub fn input_delay(&self) -> RangeInclusive<u8> {
        self.input_delay.clone()
    }

    /// Checks that players may send this event, and that its payload is sound.
    pub fn check_command(&self, name: &str, payload: &[u8]) -> Result<(), String> {
        self.player_command(name)?.check(payload)
    }

    /// The type of an event that players may send.
    pub fn player_command(&self, name: &str) -> Result<DataType, String> {
        let untyped =
            || self.scripts_list(name, |facts| &facts.commands).then(|| DataType::untyped(name));
        let listed = self.listed.commands.get(name).cloned().or_else(untyped);
        listed.ok_or_else(|| {
            format!("the game does not list the event {name:?} as a command for players")
        })
    }

    /// The type of an event that the backend may send.
    pub fn backend_command(&self, name: &str) -> Result<DataType, String> {
        let listed = &self.listed.backend_commands;
        let untyped = || {
            self.scripts_list(name, |facts| &facts.backend_commands)
                .then(|| DataType::untyped(name))
        };
        listed.get(name).cloned().or_else(untyped).ok_or_else(|| {
            let of_scripts = self
                .kinds
                .iter()
                .flat_map(|kind| &kind.script)
                .flat_map(|facts| &facts.backend_commands);
            let known: Vec<_> =
                listed.keys().copied().chain(of_scripts.map(String::as_str)).collect();
            unknown_name("backend command", name, &known)
        })
    }

    /// All that players or the backend may send.
    pub fn command_names(&self) -> BTreeSet<&str> {
        let typed = self.listed.commands.keys().chain(self.listed.backend_commands.keys()).copied();
        let scripts = self.kinds.iter().flat_map(|kind| &kind.script);
        let scripted =
            scripts.flat_map(|facts| facts.commands.iter().chain(&facts.backend_commands));
        typed.chain(scripted.map(String::as_str)).collect()
    }

    /// The payload of an event that a world of this game has had, as plain data.
    pub fn describe_event(&self, name: &str, payload: &[u8]) -> crate::Value {
        let declared = self.event_type(name).map(|kind| kind.value_of(payload));
        declared.or_else(|| self.emitted_types.describe(name, payload)).unwrap_or_default()
    }

    /// The name and payload of a command that the bot in `seat` sends on this tick, if it sends one.
    pub fn bot_command(
        &self,
        world: &World,
        seat: Seat,
        noise: &mut Random,
    ) -> Result<Option<(String, Vec<u8>)>> {
        self.listed
            .command_bots
            .iter()
            .find_map(|bot| bot(world, seat, noise).transpose())
            .transpose()
    }

    pub fn has_secrets(&self) -> bool {
        self.settings.has_secrets
    }

    pub fn has_stand_ins(&self) -> bool {
        self.settings.has_stand_ins
    }

    pub fn room_settings(&self) -> &DataType {
        &self.listed.room_settings
    }

    pub fn join_data(&self) -> &DataType {
        &self.listed.join_data
    }

    pub fn controls_help(&self) -> Option<&str> {
        self.presentation.controls.as_ref().map(|(help, _)| help.as_str())
    }

    /// The bytes of an input, if the game maps controls.
    pub fn map_controls(&self, devices: &Devices, world: &World, seat: Seat) -> Option<Vec<u8>> {
        self.presentation.controls.as_ref().map(|(_, map)| map(devices, world, seat))
    }
}

//! How a game brings an older portable save up to date.

use std::collections::{BTreeMap, BTreeSet};

use super::{SavedInstance, SavedWorld};
use crate::{Error, Result, State, Value};

/// A portable save on its way into a game, for [`GameBuilder::migrate`](crate::GameBuilder::migrate).
///
/// Names are those of levels and reports, such as `health` for the behavior `Health`. A shared field
/// counts as a behavior. A change to something that the save does not have does nothing.
pub struct Migration<'s> {
    save: &'s mut SavedWorld,
    /// Each behavior with a field that was renamed, and that field's new name.
    renamed_fields: Vec<(String, String)>,
}

fn rename(name: &mut String, from: &str, to: &str) {
    if name == from {
        *name = to.into();
    }
}

impl<'s> Migration<'s> {
    pub(crate) fn of(save: &'s mut SavedWorld) -> Self {
        Migration { save, renamed_fields: Vec::new() }
    }

    /// A misspelled rename would lose a value without a word. `has_field` asks the game about a behavior's field.
    pub(crate) fn check_renames(mut self, has_field: impl Fn(&str, &str) -> bool) -> Result {
        let plain = |name: &str| name.replace('_', "").to_lowercase();
        for (behavior, field) in std::mem::take(&mut self.renamed_fields) {
            let meant = plain(&behavior);
            for SavedInstance { name, state, props, .. } in self.instances() {
                let is_saved = || state.get(&field).or(props.get(&field)).is_some();
                let problem = match *name == behavior {
                    true if is_saved() && !has_field(name, &field) => {
                        format!(
                            "`{name}` has no field {field:?}; if it is gone, use `remove_field`"
                        )
                    }
                    false if plain(name) == meant && !has_field(&behavior, &field) => {
                        format!("the behavior is called {name:?}, not {behavior:?}")
                    }
                    _ => continue,
                };
                return Err(Error::invalid(format!("a migration renames a field, but {problem}")));
            }
        }
        Ok(())
    }

    /// The [version](crate::GameBuilder::version) of the game that wrote the save.
    pub fn version(&self) -> &str {
        &self.save.version
    }

    fn instances(&mut self) -> impl Iterator<Item = &mut SavedInstance> {
        self.save.entities.iter_mut().flat_map(|entity| &mut entity.instances)
    }

    /// Renames a field of a behavior's state or props.
    pub fn rename_field(&mut self, behavior: &str, from: &str, to: &str) {
        self.fields_of(behavior).flatten().for_each(|(name, _)| rename(name, from, to));
        self.renamed_fields.push((behavior.into(), to.into()));
    }

    /// Drops a field, which then gets its default if the behavior has one of that name.
    pub fn remove_field(&mut self, behavior: &str, field: &str) {
        self.fields_of(behavior).for_each(|fields| fields.retain(|(name, _)| name != field));
    }

    fn fields_of(&mut self, behavior: &str) -> impl Iterator<Item = &mut Vec<(String, Value)>> {
        let instances = self.instances().filter(move |instance| instance.name == behavior);
        let parts = instances.flat_map(|instance| [&mut instance.state, &mut instance.props]);
        parts.filter_map(|part| match part {
            Value::Fields(fields) => Some(fields),
            _ => None,
        })
    }

    /// Gives `edit` the state of each instance of a behavior, as for a field whose type or meaning has changed.
    pub fn edit_state(
        &mut self,
        behavior: &str,
        mut edit: impl FnMut(&mut Value) -> Result,
    ) -> Result {
        let mut instances = self.instances().filter(|instance| instance.name == behavior);
        instances.try_for_each(|instance| edit(&mut instance.state))
    }

    /// The same for the props that an instance was given beyond its class's.
    pub fn edit_props(
        &mut self,
        behavior: &str,
        mut edit: impl FnMut(&mut Value) -> Result,
    ) -> Result {
        let mut instances = self.instances().filter(|instance| instance.name == behavior);
        instances.try_for_each(|instance| edit(&mut instance.props))
    }

    /// The room's settings.
    pub fn settings(&mut self) -> &mut Value {
        &mut self.save.settings
    }

    /// The join data of each taken seat.
    pub fn join_data(&mut self) -> impl Iterator<Item = &mut Value> {
        self.save.seats.iter_mut().map(|seat| &mut seat.join_data)
    }

    /// Renames a behavior.
    pub fn rename_behavior(&mut self, from: &str, to: &str) {
        self.instances().for_each(|instance| rename(&mut instance.name, from, to));
        let detached = self.save.entities.iter_mut().flat_map(|entity| &mut entity.detached);
        detached.for_each(|name| rename(name, from, to));
    }

    /// Drops every instance of a behavior, with its timers. A `body` takes its body along.
    pub fn remove_behavior(&mut self, behavior: &str) {
        self.remove_behavior_where(behavior, |_| true);
    }

    /// The same for the entities of one class, which has lost that behavior.
    pub fn remove_behavior_from(&mut self, class: &str, behavior: &str) {
        self.remove_behavior_where(behavior, |found| found == class);
    }

    fn remove_behavior_where(&mut self, behavior: &str, is_class: impl Fn(&str) -> bool) {
        let mut lost = BTreeSet::new();
        for entity in self.save.entities.iter_mut().filter(|entity| is_class(&entity.class)) {
            let removed = entity.instances.extract_if(.., |instance| instance.name == behavior);
            lost.extend(removed.map(|_| entity.id));
        }
        if behavior == "body" {
            self.save.physics.remove_bodies(&lost);
        }
    }

    /// Renames a class.
    pub fn rename_class(&mut self, from: &str, to: &str) {
        let of_entities = self.save.entities.iter_mut().map(|entity| &mut entity.class);
        of_entities.chain(&mut self.save.classes).for_each(|name| rename(name, from, to));
    }

    /// Drops every entity of a class. Their children go too, as in a despawn.
    pub fn remove_class(&mut self, class: &str) {
        let entities = &mut self.save.entities;
        let mut gone: BTreeSet<_> = entities
            .extract_if(.., |entity| entity.class == class)
            .map(|entity| entity.id)
            .collect();
        for _ in 0..=crate::entities::MAX_ANCESTORS {
            let orphans = entities
                .extract_if(.., |entity| entity.parent.is_some_and(|id| gone.contains(&id)));
            gone = orphans.map(|entity| entity.id).collect();
        }
    }

    /// Renames the level that the save is in.
    pub fn rename_level(&mut self, from: &str, to: &str) {
        rename(&mut self.save.level, from, to);
    }

    /// Drops the timers for the operation or the event of this name, and any such event that waits.
    pub fn remove_timers(&mut self, name: &str) {
        self.instances().for_each(|instance| instance.timers.retain(|timer| timer.name != name));
        self.save.events.retain(|event| event.name != name);
    }
}

/// A `[[migration]]` table of a game folder.
#[derive(State)]
pub(crate) struct DeclaredMigration {
    /// The versions whose saves it is for. A later version may use one of the old names again.
    pub from: Vec<String>,
    removed_classes: Vec<String>,
    removed_behaviors: Vec<String>,
    /// Behaviors, by the present name of the class that has lost them.
    removed_from_class: BTreeMap<String, Vec<String>>,
    removed_timers: Vec<String>,
    renamed_levels: BTreeMap<String, String>,
    renamed_classes: BTreeMap<String, String>,
    renamed_behaviors: BTreeMap<String, String>,
    /// By the behavior's present name.
    renamed_fields: BTreeMap<String, BTreeMap<String, String>>,
    removed_fields: BTreeMap<String, Vec<String>>,
}

impl DeclaredMigration {
    pub fn apply(&self, save: &mut Migration<'_>) {
        if !self.from.iter().any(|version| version == save.version()) {
            return;
        }
        self.removed_classes.iter().for_each(|class| save.remove_class(class));
        self.removed_behaviors.iter().for_each(|behavior| save.remove_behavior(behavior));
        self.removed_timers.iter().for_each(|name| save.remove_timers(name));
        self.renamed_levels.iter().for_each(|(from, to)| save.rename_level(from, to));
        self.renamed_classes.iter().for_each(|(from, to)| save.rename_class(from, to));
        self.renamed_behaviors.iter().for_each(|(from, to)| save.rename_behavior(from, to));
        for (behavior, fields) in &self.removed_fields {
            fields.iter().for_each(|field| save.remove_field(behavior, field));
        }
        for (class, behaviors) in &self.removed_from_class {
            behaviors.iter().for_each(|behavior| save.remove_behavior_from(class, behavior));
        }
        for (behavior, fields) in &self.renamed_fields {
            fields.iter().for_each(|(from, to)| save.rename_field(behavior, from, to));
        }
    }
}

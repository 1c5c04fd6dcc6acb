//! How a game brings an older portable save up to date.

use std::collections::{BTreeMap, BTreeSet};

use super::{SavedInstance, SavedWorld};
use crate::{Result, State, Value};

/// A portable save on its way into a game, for [`GameBuilder::migrate`](crate::GameBuilder::migrate).
///
/// Names are those of levels and reports, such as `health` for the behavior `Health`. A shared field
/// counts as a behavior. A change to something that the save does not have does nothing.
pub struct Migration<'s>(pub(crate) &'s mut SavedWorld);

fn rename(name: &mut String, from: &str, to: &str) {
    if name == from {
        *name = to.into();
    }
}

impl Migration<'_> {
    /// The [version](crate::GameBuilder::version) of the game that wrote the save.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    fn instances(&mut self) -> impl Iterator<Item = &mut SavedInstance> {
        self.0.entities.iter_mut().flat_map(|entity| &mut entity.instances)
    }

    /// Renames a field of a behavior's state or props.
    pub fn rename_field(&mut self, behavior: &str, from: &str, to: &str) {
        for instance in self.instances().filter(|instance| instance.name == behavior) {
            for part in [&mut instance.state, &mut instance.props] {
                if let Value::Fields(fields) = part {
                    fields.iter_mut().for_each(|(name, _)| rename(name, from, to));
                }
            }
        }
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
        &mut self.0.settings
    }

    /// The join data of each taken seat.
    pub fn join_data(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0.seats.iter_mut().map(|seat| &mut seat.join_data)
    }

    /// Renames a behavior.
    pub fn rename_behavior(&mut self, from: &str, to: &str) {
        self.instances().for_each(|instance| rename(&mut instance.name, from, to));
        let detached = self.0.entities.iter_mut().flat_map(|entity| &mut entity.detached);
        detached.for_each(|name| rename(name, from, to));
    }

    /// Drops every instance of a behavior, with its timers.
    pub fn remove_behavior(&mut self, behavior: &str) {
        for entity in &mut self.0.entities {
            entity.instances.retain(|instance| instance.name != behavior);
        }
    }

    /// Renames a class.
    pub fn rename_class(&mut self, from: &str, to: &str) {
        let of_entities = self.0.entities.iter_mut().map(|entity| &mut entity.class);
        of_entities.chain(&mut self.0.classes).for_each(|name| rename(name, from, to));
    }

    /// Drops every entity of a class. Their children go too, as in a despawn.
    pub fn remove_class(&mut self, class: &str) {
        let entities = &mut self.0.entities;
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
        rename(&mut self.0.level, from, to);
    }

    /// Drops the timers for the operation or the event of this name, and any such event that waits.
    pub fn remove_timers(&mut self, name: &str) {
        self.instances().for_each(|instance| instance.timers.retain(|timer| timer.name != name));
        self.0.events.retain(|event| event.name != name);
    }
}

/// The `[migration]` table of a game folder.
#[derive(State)]
pub(crate) struct DeclaredMigration {
    removed_classes: Vec<String>,
    removed_behaviors: Vec<String>,
    removed_timers: Vec<String>,
    renamed_levels: BTreeMap<String, String>,
    renamed_classes: BTreeMap<String, String>,
    renamed_behaviors: BTreeMap<String, String>,
    /// By the behavior's present name.
    renamed_fields: BTreeMap<String, BTreeMap<String, String>>,
}

impl DeclaredMigration {
    pub fn apply(&self, save: &mut Migration<'_>) {
        self.removed_classes.iter().for_each(|class| save.remove_class(class));
        self.removed_behaviors.iter().for_each(|behavior| save.remove_behavior(behavior));
        self.removed_timers.iter().for_each(|name| save.remove_timers(name));
        self.renamed_levels.iter().for_each(|(from, to)| save.rename_level(from, to));
        self.renamed_classes.iter().for_each(|(from, to)| save.rename_class(from, to));
        self.renamed_behaviors.iter().for_each(|(from, to)| save.rename_behavior(from, to));
        for (behavior, fields) in &self.renamed_fields {
            fields.iter().for_each(|(from, to)| save.rename_field(behavior, from, to));
        }
    }
}

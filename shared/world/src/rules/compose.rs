//! What a class becomes for an entity that has had behaviors attached or detached.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::Rules;
use super::classes::{ClassInfo, ClassSpec, check_fit, link_class};

/// Linking one again gives the same, so forgetting them all only costs time.
const MAX_CACHED: usize = 4096;

/// A class with other behaviors than its own.
pub(crate) struct Composition<W> {
    pub info: ClassInfo<W>,
    /// Why they cannot be on one entity, if they cannot. A reload can leave an entity in such a one.
    pub misfit: Option<String>,
}

type ClassAndBehaviors = (usize, Vec<usize>);

pub(crate) struct CompositionCache<W>(Mutex<BTreeMap<ClassAndBehaviors, Arc<Composition<W>>>>);

impl<W> Default for CompositionCache<W> {
    fn default() -> Self {
        CompositionCache(Mutex::default())
    }
}

impl<W: 'static> Rules<W> {
    /// The class with these behaviors, in this order.
    pub(crate) fn compose(&self, class: usize, behaviors: &[usize]) -> Arc<Composition<W>> {
        let mut cache = self.composition_cache.0.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        let link = || Arc::new(self.link_composition(&self.classes[class], behaviors));
        cache.entry((class, behaviors.into())).or_insert_with(link).clone()
    }

    fn link_composition(&self, class: &ClassInfo<W>, behaviors: &[usize]) -> Composition<W> {
        let name_of = |&column: &usize| self.kinds[column].name.clone();
        let own = &self.registry.plans[&class.name];
        let names: Vec<_> = behaviors.iter().map(name_of).collect();
        let spec = ClassSpec {
            update_order: own
                .update_order
                .iter()
                .filter(|name| names.contains(name))
                .cloned()
                .collect(),
            behaviors: names,
            own_update: own.own_update.clone(),
            compiled: None,
        };
        let mut info = link_class(&self.kinds, &class.name, &spec);
        info.attached = behaviors
            .iter()
            .copied()
            .filter(|column| !class.behaviors().contains(column))
            .collect();
        // After the class's own update too.
        info.updates.sort_by_key(|column| info.attached.contains(column));
        let misfit = check_fit(&self.kinds, &info).err().map(|misfit| misfit.message);
        Composition { info, misfit }
    }
}

//! The entities whose behaviors are not those of their class.

use std::ops::Deref;
use std::sync::Arc;

use rpds::RedBlackTreeMapSync;

use crate::entities::Entities;
use crate::rules::{ClassInfo, Composition, Rules};
use crate::state::{DecodeError, Reader, SharedMap};
use crate::{EntityId, State};

pub(crate) struct Compositions<W> {
    /// The column of each one's behaviors, in attach order.
    pub lists: SharedMap<EntityId, Vec<u32>>,
    /// What follows from those under the world's rules.
    linked: RedBlackTreeMapSync<EntityId, Arc<Composition<W>>>,
}

/// What an entity is made of, in a form that outlasts changes to the world.
pub(crate) enum Makeup<'r, W> {
    OfClass(&'r ClassInfo<W>),
    Own(Arc<Composition<W>>),
}

impl<W> Deref for Makeup<'_, W> {
    type Target = ClassInfo<W>;

    #[inline]
    fn deref(&self) -> &ClassInfo<W> {
        match self {
            Makeup::OfClass(info) => info,
            Makeup::Own(composition) => &composition.info,
        }
    }
}

impl<W> Default for Compositions<W> {
    fn default() -> Self {
        Compositions { lists: SharedMap::default(), linked: RedBlackTreeMapSync::new_sync() }
    }
}

impl<W: 'static> Compositions<W> {
    #[inline]
    fn get(&self, id: EntityId) -> Option<&Arc<Composition<W>>> {
        if self.linked.is_empty() { None } else { self.linked.get(&id) }
    }

    /// What an entity of `class` is made of.
    #[inline]
    pub fn info<'c>(&'c self, id: EntityId, class: &'c ClassInfo<W>) -> &'c ClassInfo<W> {
        self.get(id).map_or(class, |composition| &composition.info)
    }

    /// The same, for a caller that goes on to run hooks.
    #[inline]
    pub fn makeup<'r>(&self, id: EntityId, class: &'r ClassInfo<W>) -> Makeup<'r, W> {
        self.get(id).cloned().map_or(Makeup::OfClass(class), Makeup::Own)
    }

    pub fn entities(&self) -> impl Iterator<Item = EntityId> {
        self.lists.iter().map(|(&id, _)| id)
    }

    pub fn set(&mut self, rules: &Rules<W>, id: EntityId, class: usize, behaviors: &[usize]) {
        if rules.classes[class].behaviors() == behaviors {
            return self.remove(id);
        }
        self.lists.insert(id, behaviors.iter().map(|&column| column as u32).collect());
        self.linked.insert_mut(id, rules.compose(class, behaviors));
    }

    #[inline]
    pub fn remove(&mut self, id: EntityId) {
        if !self.linked.is_empty() && self.linked.remove_mut(&id) {
            self.lists.remove(&id);
        }
    }

    /// After a restore or a reload. Gives whether every list is one that an entity can have.
    pub fn relink(&mut self, rules: &Rules<W>, entities: &Entities) -> bool {
        self.lists.iter().all(|(&id, list)| {
            let behaviors: Vec<_> = list.iter().map(|&column| column as usize).collect();
            let is_sound = |(index, column): (usize, &usize)| {
                rules.kinds.get(*column).is_some_and(|kind| kind.is_behavior)
                    && !behaviors[..index].contains(column)
            };
            let class =
                entities.class_of(id).ok().filter(|_| behaviors.iter().enumerate().all(is_sound));
            class
                .map(|class| self.linked.insert_mut(id, rules.compose(class, &behaviors)))
                .is_some()
        })
    }

    pub fn read(
        &mut self,
        input: &mut Reader<'_>,
        rules: &Rules<W>,
        entities: &Entities,
    ) -> Result<(), DecodeError> {
        self.lists.read(input)?;
        self.relink(rules, entities).then_some(()).ok_or(DecodeError::Invalid("list of behaviors"))
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.lists.copy_from(&other.lists);
        self.linked = other.linked.clone();
    }
}

//! Finds a column or a class by its type.

use std::any::TypeId;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

const SLOTS: usize = 256;

/// A type's slot is known when compiling, so most lookups are one comparison.
#[derive(Clone)]
pub(crate) struct TypeIndex {
    slots: [(TypeId, usize); SLOTS],
    /// Also has the types that lost their slot to another.
    all: FxHashMap<TypeId, usize>,
}

/// What an empty slot holds.
enum Nothing {}

#[inline(always)]
fn slot_of(type_id: TypeId) -> usize {
    FxBuildHasher.hash_one(type_id) as usize % SLOTS
}

impl TypeIndex {
    pub fn new(types: impl IntoIterator<Item = (TypeId, usize)>) -> Self {
        let mut index =
            TypeIndex { slots: [(TypeId::of::<Nothing>(), 0); SLOTS], all: FxHashMap::default() };
        for (type_id, place) in types {
            index.slots[slot_of(type_id)] = (type_id, place);
            index.all.insert(type_id, place);
        }
        index
    }

    #[inline(always)]
    pub fn get<T: 'static>(&self) -> Option<usize> {
        let (type_id, place) = self.slots[slot_of(TypeId::of::<T>())];
        if type_id == TypeId::of::<T>() { Some(place) } else { self.search(TypeId::of::<T>()) }
    }

    #[cold]
    fn search(&self, type_id: TypeId) -> Option<usize> {
        self.all.get(&type_id).copied()
    }
}

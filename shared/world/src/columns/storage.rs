//! A box of values that gives them back by their type without a virtual call.
//!
//! `dyn Any` asks its vtable for the type on each access, which costs more than a small update
//! does. This asks once, and keeps the answer beside the box.
//!
//! The invariant: `type_id` is that of the value in `values`. Only `new` sets either field, and
//! what `DerefMut` hands out is unsized, so no caller can put a value of another type there.

#![allow(unsafe_code)]

use std::any::{Any, TypeId};
use std::ops::{Deref, DerefMut};

use super::values::Values;

pub(crate) struct Storage {
    type_id: TypeId,
    values: Box<dyn Values>,
}

impl Storage {
    pub fn new(values: Box<dyn Values>) -> Self {
        Storage { type_id: <dyn Any>::type_id(&*values), values }
    }

    /// # Panics
    /// If it holds another type.
    #[inline(always)]
    pub fn get<V: Values>(&self) -> &V {
        self.must_be::<V>();
        // SAFETY: by the invariant, the box holds a `V`. The reference borrows `self`.
        unsafe { &*(&raw const *self.values).cast::<V>() }
    }

    /// # Panics
    /// If it holds another type.
    #[inline(always)]
    pub fn get_mut<V: Values>(&mut self) -> &mut V {
        self.must_be::<V>();
        // SAFETY: as in `get`, and the borrow of `self` is exclusive.
        unsafe { &mut *(&raw mut *self.values).cast::<V>() }
    }

    #[inline(always)]
    fn must_be<V: Values>(&self) {
        assert!(self.type_id == TypeId::of::<V>(), "a column holds the type of its kind");
    }
}

impl Deref for Storage {
    type Target = dyn Values;

    fn deref(&self) -> &dyn Values {
        &*self.values
    }
}

impl DerefMut for Storage {
    fn deref_mut(&mut self) -> &mut dyn Values {
        &mut *self.values
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::*;
    use crate::{Random, State};

    /// The safe model is `dyn Any`. Both must find the same address, or both refuse.
    fn agrees_with_any<T: State>(storage: &mut Storage) {
        let model = (&**storage as &dyn Any).downcast_ref::<Vec<T>>().map(std::ptr::from_ref);
        let shared = catch_unwind(AssertUnwindSafe(|| &raw const *storage.get::<Vec<T>>()));
        let unique = catch_unwind(AssertUnwindSafe(|| &raw const *storage.get_mut::<Vec<T>>()));
        assert_eq!([shared.ok(), unique.ok()], [model; 2]);
    }

    #[test]
    fn it_gives_a_type_exactly_when_a_safe_downcast_does() {
        let boxes: [Box<dyn Values>; 4] = [
            Box::new(vec![1_u32]),
            Box::new(vec![1_i32]),
            Box::new(vec![()]),
            Box::new(vec![String::new()]),
        ];
        for mut storage in boxes.map(Storage::new) {
            agrees_with_any::<u32>(&mut storage);
            agrees_with_any::<i32>(&mut storage);
            agrees_with_any::<()>(&mut storage);
            agrees_with_any::<String>(&mut storage);
        }
    }

    #[test]
    fn typed_and_erased_edits_match_a_plain_vector() {
        let mut random = Random::new(1);
        let mut storage = Storage::new(Box::new(Vec::<String>::new()));
        let mut model = Vec::new();
        for step in 0..2000 {
            if random.chance(0.02) {
                let kept: Vec<_> = (0..model.len()).filter(|_| random.chance(0.7)).collect();
                storage.rearrange(&kept);
                model = kept.iter().map(|&row| String::clone(&model[row])).collect();
            }
            storage.push_default();
            model.push(String::new());
            let row = random.below(model.len() as u32) as usize;
            storage.get_mut::<Vec<String>>()[row] += &step.to_string();
            model[row] += &step.to_string();
            assert_eq!(*storage.get::<Vec<String>>(), model);
        }
    }
}

//! Typed access to erased columns, without the checks that would cost more than a small update does.
//! All of the world's unchecked memory access is in this file.
//!
//! Its invariants:
//!
//! 1. A [`Storage`]'s `type_id` is that of the value in its box. Only `new` sets either field, and
//!    what `DerefMut` hands out is unsized, so no caller can put a value of another type there.
//! 2. A cursor whose `len` is above 0 points to that many keys, and to as many items of its type, in
//!    the owner's vectors. The pointers are the vectors' own, which a borrow of their items leaves valid.
//! 3. Only a `&mut` to the owner can move or change those vectors. While a [`Scan`] lives, the ways
//!    to such a borrow are [`Scan::owner_mut`] or [`Focus`]'s `DerefMut`, which first empty every cursor.

#![allow(unsafe_code)]

#[cfg(test)]
mod tests;

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::ptr;
use std::sync::atomic::AtomicU32;

use super::values::Values;
use crate::{EntityId, State};

pub(crate) struct Storage {
    type_id: TypeId,
    values: Box<dyn Values>,
}

impl Storage {
    pub fn new(values: Box<dyn Values>) -> Self {
        Storage { type_id: <dyn Any>::type_id(&*values), values }
    }

    pub fn held_type(&self) -> TypeId {
        self.type_id
    }

    /// # Panics
    /// If it holds another type.
    #[inline(always)]
    pub fn get<V: Values>(&self) -> &V {
        self.must_be::<V>();
        // SAFETY: by invariant 1, the box holds a `V`. The reference borrows `self`.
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

/// What has columns that can be scanned. No column may be behind a lock or a cell of it, and
/// [`column`](Self::column) may change nothing.
pub(crate) trait Owner {
    /// The type of the box in a column, which must stay the same during a scan.
    fn types(&self) -> impl Iterator<Item = TypeId>;

    /// The row of a key in a column, if a scan is to visit it. `guess` is a likely one.
    fn row_of(&self, column: usize, key: EntityId, guess: usize) -> Option<usize>;

    /// The key of each row of a column, and its items.
    fn column(&mut self, column: usize) -> (&Vec<EntityId>, &mut Storage);

    /// The focus on a row of a column is about to change it, and hands over its [count](Focus::count).
    fn take_over(&mut self, column: usize, row: usize, count: u32);
}

/// Where a scan has come to in one column.
struct Cursor {
    column: usize,
    type_id: TypeId,
    row: Cell<usize>,
    len: Cell<usize>,
    keys: Cell<*const EntityId>,
    items: Cell<*mut ()>,
    storage: Cell<*const Storage>,
    was_written: Cell<bool>,
}

impl Cursor {
    fn new((column, type_id): (usize, TypeId)) -> Self {
        Cursor {
            column,
            type_id,
            row: 0.into(),
            len: 0.into(),
            keys: ptr::null::<EntityId>().into(),
            items: ptr::null_mut::<()>().into(),
            storage: ptr::null::<Storage>().into(),
            was_written: false.into(),
        }
    }
}

/// A cursor for each column. It can be kept for the next scan, which then allocates nothing.
pub(crate) struct Cursors {
    all: Vec<Cursor>,
    never_filled: Cursor,
    /// The columns whose cursors are not empty.
    filled: Cell<Vec<usize>>,
}

impl Default for Cursors {
    fn default() -> Self {
        Cursors {
            all: Vec::new(),
            never_filled: Cursor::new((usize::MAX, TypeId::of::<()>())),
            filled: Cell::default(),
        }
    }
}

impl Cursors {
    /// The columns in which the last scan handed out an item to write.
    pub fn written(&self) -> impl Iterator<Item = usize> {
        (0..self.all.len()).filter(|&column| self.all[column].was_written.get())
    }

    fn empty(&self) {
        let mut filled = self.filled.take();
        filled.drain(..).for_each(|column| self.all[column].len.set(0));
        self.filled.set(filled);
    }
}

/// A walk down several columns at once, which is quickest when it asks for each one's keys in their order.
pub(crate) struct Scan<'o, O> {
    owner: &'o mut O,
    cursors: &'o Cursors,
}

/// A scan's cursor in one column, whose type has been checked.
#[derive(Clone, Copy)]
pub(crate) struct TypedCursor<'o> {
    /// A copy that the compiler knows as a constant, so that checking it again costs nothing.
    type_id: TypeId,
    cursor: &'o Cursor,
    /// Tells it from a place of another scan.
    cursors: &'o Cursors,
}

impl<'o, O: Owner> Scan<'o, O> {
    pub fn new(owner: &'o mut O, cursors: &'o mut Cursors) -> Self {
        cursors.all.clear();
        cursors.all.extend(owner.types().enumerate().map(Cursor::new));
        cursors.filled.get_mut().clear();
        Scan { owner, cursors }
    }

    #[inline(always)]
    pub fn owner(&self) -> &O {
        self.owner
    }

    /// The same scan, as a value that the compiler can keep in registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Scan<'_, O> {
        Scan { owner: self.owner, cursors: self.cursors }
    }

    /// The whole owner, for what cannot be done through a [`Focus`].
    pub fn owner_mut(&mut self) -> &mut O {
        self.cursors.empty();
        self.owner
    }

    /// In a column that the owner does not have, it finds nothing.
    ///
    /// # Panics
    /// If `type_id` is not that of the column's box.
    #[inline(always)]
    pub fn place(&self, column: usize, type_id: TypeId) -> TypedCursor<'o> {
        let cursor = self.cursors.all.get(column);
        assert!(
            cursor.is_none_or(|cursor| cursor.type_id == type_id),
            "a column holds the type of its kind"
        );
        TypedCursor {
            type_id,
            cursor: cursor.unwrap_or(&self.cursors.never_filled),
            cursors: self.cursors,
        }
    }

    /// The row of `key`, and the owner with a shortcut to that row's item and with this count.
    #[inline(always)]
    pub fn next<T: State>(
        &mut self,
        place: TypedCursor<'o>,
        key: EntityId,
        count: u32,
    ) -> Option<(usize, Focus<'_, O, T>)> {
        assert!(place.type_id == TypeId::of::<Vec<T>>() && ptr::eq(place.cursors, self.cursors));
        let cursor = place.cursor;
        let mut row = cursor.row.get();
        // SAFETY: by invariant 2, a row below `len` has a key.
        if row >= cursor.len.get() || unsafe { *cursor.keys.get().add(row) } != key {
            if ptr::eq(cursor, &self.cursors.never_filled) {
                return None;
            }
            row = seek::<O, T>(self.owner, self.cursors, cursor.column, key)?;
        }
        cursor.row.set(row.wrapping_add(1));
        // SAFETY: `row` is below `len` either way, and the assertions make `T` the cursor's type.
        let item = unsafe { ptr::NonNull::new_unchecked(cursor.items.get().cast::<T>().add(row)) };
        let shortcut = Shortcut { item, count: count.into(), cursor, cursors: self.cursors };
        Some((row, Focus { owner: self.owner, shortcut: Some(shortcut) }))
    }
}

/// Finds the row of `key`, and leaves the column's cursor with a `len` above it.
#[cold]
#[inline(never)]
fn seek<O: Owner, T: State>(
    owner: &mut O,
    cursors: &Cursors,
    column: usize,
    key: EntityId,
) -> Option<usize> {
    let cursor = &cursors.all[column];
    let row = owner.row_of(column, key, cursor.row.get())?;
    if cursor.len.get() == 0 {
        let (keys, storage) = owner.column(column);
        cursor.storage.set(storage);
        let items = storage.get_mut::<Vec<T>>();
        cursor.keys.set(keys.as_ptr());
        cursor.items.set(items.as_mut_ptr().cast());
        cursor.len.set(keys.len().min(items.len()));
        let mut filled = cursors.filled.take();
        filled.push(column);
        cursors.filled.set(filled);
    }
    assert!(row < cursor.len.get(), "a row has a key and an item");
    Some(row)
}

/// An exclusive borrow of an owner. Until that is first borrowed mutably, it may know where one item is.
pub(crate) struct Focus<'o, O, T> {
    owner: &'o mut O,
    shortcut: Option<Shortcut<'o, T>>,
}

struct Shortcut<'o, T> {
    item: ptr::NonNull<T>,
    count: AtomicU32,
    cursor: &'o Cursor,
    cursors: &'o Cursors,
}

// SAFETY: it stands for a `&mut O` and a `&mut T`. It also borrows its scan exclusively, and touches
// the cursors only through `&mut self`, so two threads never do at once.
unsafe impl<O: Send, T: Send> Send for Focus<'_, O, T> {}
// SAFETY: `&self` gives only `&O` and the atomic count.
unsafe impl<O: Sync, T: Sync> Sync for Focus<'_, O, T> {}

impl<'o, O, T> Focus<'o, O, T> {
    #[inline(always)]
    pub fn without_shortcut(owner: &'o mut O) -> Self {
        Focus { owner, shortcut: None }
    }

    /// A number that it keeps for the owner while it has its shortcut. Being local, that can stay in a register.
    #[inline(always)]
    pub fn count(&self) -> Option<&AtomicU32> {
        self.shortcut.as_ref().map(|shortcut| &shortcut.count)
    }

    /// The item, by the shortcut if it still has one.
    #[inline(always)]
    pub fn item_or_else(&mut self, find: impl FnOnce(&mut O) -> &mut T) -> &mut T {
        let Some(shortcut) = &mut self.shortcut else { return find(self.owner) };
        shortcut.cursor.was_written.set(true);
        // SAFETY: by invariant 3 the item is where it was. The result borrows all of `self`.
        unsafe { shortcut.item.as_mut() }
    }

    /// The same, together with a storage that the item is not in.
    #[inline(always)]
    pub fn split_or_else(
        &mut self,
        other: impl FnOnce(&O) -> &Storage,
        find: impl FnOnce(&mut O) -> (&mut T, &Storage),
    ) -> (&mut T, &Storage) {
        let Some(shortcut) = &mut self.shortcut else { return find(self.owner) };
        let other = other(self.owner);
        assert!(!ptr::eq(other, shortcut.cursor.storage.get()), "the item is in that storage");
        shortcut.cursor.was_written.set(true);
        // SAFETY: as above, and the item cannot be reached from another storage.
        (unsafe { shortcut.item.as_mut() }, other)
    }
}

impl<O, T> Deref for Focus<'_, O, T> {
    type Target = O;

    #[inline(always)]
    fn deref(&self) -> &O {
        self.owner
    }
}

impl<O: Owner, T> DerefMut for Focus<'_, O, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut O {
        if let Some(Shortcut { count, cursor, cursors, .. }) = self.shortcut.take() {
            cursors.empty();
            self.owner.take_over(
                cursor.column,
                cursor.row.get().wrapping_sub(1),
                count.into_inner(),
            );
        }
        self.owner
    }
}

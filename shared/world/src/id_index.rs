//! Finds the row of an entity in a table, in constant time.

use crate::EntityId;

/// The end of a chain.
const NO_ROW: u32 = u32::MAX;
/// In place of the next row, for one that is in no chain.
const REMOVED: u32 = NO_ROW - 1;

/// A table's ids, with a chained hash index of the rows that are alive.
///
/// It is three flat arrays, so that a copy of it is three `memcpy`s and allocates nothing.
#[derive(Default)]
pub(crate) struct IdIndex {
    ids: Vec<EntityId>,
    /// The first row of each bucket. Their count is a power of two, and at least twice the rows.
    buckets: Vec<u32>,
    /// For each row, the next in its bucket.
    next: Vec<u32>,
    removed: usize,
}

/// How many of a table's rows may be those of despawned entities before it is compacted.
#[derive(Clone, Copy)]
pub(crate) enum Slack {
    /// For a world that lives on.
    Eighth = 8,
    /// For a prediction, which is thrown away before a compaction would pay.
    Half = 2,
}

impl IdIndex {
    /// The id of every row, alive or not.
    #[inline]
    pub fn ids(&self) -> &[EntityId] {
        &self.ids
    }

    pub fn alive(&self) -> usize {
        self.ids.len() - self.removed
    }

    /// Ids that follow each other get buckets that do, which a walk in spawn order finds in its cache.
    /// The high bits shift each stretch, so that ids which are a power of two apart do not pile up.
    #[inline]
    fn bucket_of(&self, id: EntityId) -> usize {
        let shift = (id.0 >> 8).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        id.0.wrapping_add(shift) as usize & self.buckets.len().wrapping_sub(1)
    }

    #[inline]
    pub fn find(&self, id: EntityId) -> Option<usize> {
        let mut row = *self.buckets.get(self.bucket_of(id))? as usize;
        while *self.ids.get(row)? != id {
            row = self.next[row] as usize;
        }
        Some(row)
    }

    /// Also finds a despawned entity, in a table that is in spawn order and has not been compacted since.
    #[inline]
    pub fn find_even_removed(&self, id: EntityId) -> Option<usize> {
        self.find(id).or_else(|| self.ids.binary_search(&id).ok())
    }

    #[inline]
    pub fn push(&mut self, id: EntityId) -> usize {
        let row = self.ids.len();
        if 2 * row >= self.buckets.len() {
            self.grow();
        }
        self.ids.push(id);
        self.next.push(NO_ROW);
        self.link(row);
        row
    }

    #[inline]
    fn link(&mut self, row: usize) {
        let bucket = self.bucket_of(self.ids[row]);
        self.next[row] = std::mem::replace(&mut self.buckets[bucket], row as u32);
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = (2 * self.buckets.len()).max(2);
        self.buckets.clear();
        self.buckets.resize(doubled, NO_ROW);
        for row in 0..self.ids.len() {
            if self.next[row] != REMOVED {
                self.link(row);
            }
        }
    }

    /// The row, which must be alive, stays in its place but is no longer found.
    pub fn remove(&mut self, row: usize) {
        let bucket = self.bucket_of(self.ids[row]);
        let after = std::mem::replace(&mut self.next[row], REMOVED);
        let mut earlier = self.buckets[bucket] as usize;
        if earlier == row {
            self.buckets[bucket] = after;
        } else {
            while self.next[earlier] as usize != row {
                earlier = self.next[earlier] as usize;
            }
            self.next[earlier] = after;
        }
        self.removed += 1;
    }

    /// Waiting until a share of the rows is dead makes a despawn's part of the work constant.
    pub fn wants_compaction(&self, slack: Slack) -> bool {
        self.removed * slack as usize > self.ids.len()
    }

    /// Keeps only the rows that `order` lists, in that order. They must be alive.
    pub fn rearrange(&mut self, order: &[usize]) {
        rearrange(&mut self.ids, order);
        self.removed = 0;
        self.next.truncate(order.len());
        // Room for some growth, or a table that is near a power of two would grow again and again.
        let wanted = (3 * order.len()).next_power_of_two();
        self.buckets.truncate(wanted);
        self.buckets.fill(NO_ROW);
        (0..order.len()).for_each(|row| self.link(row));
    }

    pub fn copy_from(&mut self, other: &IdIndex) {
        self.ids.clone_from(&other.ids);
        self.buckets.clone_from(&other.buckets);
        self.next.clone_from(&other.next);
        self.removed = other.removed;
    }
}

impl FromIterator<EntityId> for IdIndex {
    fn from_iter<I: IntoIterator<Item = EntityId>>(ids: I) -> Self {
        let mut index = IdIndex::default();
        for id in ids {
            index.push(id);
        }
        index
    }
}

/// Keeps only the items that `order` lists, in that order.
pub(crate) fn rearrange<T: Default>(items: &mut Vec<T>, order: &[usize]) {
    if order.is_sorted() {
        order.iter().enumerate().for_each(|(to, &from)| items.swap(to, from));
        items.truncate(order.len());
    } else {
        *items = order.iter().map(|&row| std::mem::take(&mut items[row])).collect();
    }
}

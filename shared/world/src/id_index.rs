//! Finds the row of an entity in a table, in constant time.
//!
//! Ids come in order, so neighbors share a page, which has a byte for each. The index is then small
//! enough to stay in the cache, and a lookup misses it only for the state itself.

use std::hash::{BuildHasher, RandomState};

use crate::EntityId;

const PAGE_IDS: usize = 32;
const NO_OFFSET: u8 = u8::MAX;
/// The end of a chain.
const NO_PAGE: u32 = u32::MAX;
/// Under Fibonacci hashing, numbers that follow each other hardly ever collide.
const FIBONACCI: u64 = 0x9e37_79b9_7f4a_7c15;
/// A longer chain means that the ids were chosen to collide, as in a forged save.
const MAX_CHAIN: usize = 64;

/// A table's ids, with a hash index of the rows that are alive.
///
/// It is three flat arrays, so that a copy of it is three `memcpy`s and allocates nothing.
#[derive(Default)]
pub(crate) struct IdIndex {
    ids: Vec<EntityId>,
    pages: Vec<Page>,
    /// The first page of each chain. Their count is a power of two, and at least twice the pages.
    buckets: Vec<u32>,
    removed: usize,
    /// Zero until a chain gets too long, and then random. It changes no row, so it reaches no state.
    salt: u64,
}

/// Neighboring rows, whose ids differ only in their low bits. Rows that are out of order may give
/// one number several pages.
#[derive(Clone, Copy)]
struct Page {
    number: u64,
    first_row: u32,
    next: u32,
    /// From the first row, by the low bits of the id.
    offsets: [u8; PAGE_IDS],
}

/// How many of a table's rows may be those of despawned entities before it is compacted.
#[derive(Clone, Copy)]
pub(crate) enum Slack {
    /// For a world that lives on.
    Eighth = 8,
    /// For a prediction, which is thrown away before a compaction would pay.
    Half = 2,
}

/// The number of an id's page, and its place there.
#[inline(always)]
fn split(id: EntityId) -> (u64, usize) {
    (id.0 / PAGE_IDS as u64, id.0 as usize % PAGE_IDS)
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

    #[inline(always)]
    fn bucket_of(&self, number: u64) -> usize {
        let fraction = number.wrapping_mul(FIBONACCI ^ self.salt) >> 32;
        (fraction.wrapping_mul(self.buckets.len() as u64) >> 32) as usize
    }

    /// The page and the row of a living entity.
    #[inline(always)]
    fn locate(&self, id: EntityId) -> Option<(usize, usize)> {
        let (number, place) = split(id);
        let mut index = *self.buckets.get(self.bucket_of(number))? as usize;
        loop {
            let page = self.pages.get(index)?;
            if page.number == number && page.offsets[place] != NO_OFFSET {
                return Some((index, page.first_row as usize + usize::from(page.offsets[place])));
            }
            index = page.next as usize;
        }
    }

    #[inline(always)]
    pub fn find(&self, id: EntityId) -> Option<usize> {
        self.locate(id).map(|(_, row)| row)
    }

    /// Also finds a despawned entity, in a table that is in spawn order and has not been compacted since.
    #[inline]
    pub fn find_even_removed(&self, id: EntityId) -> Option<usize> {
        self.find(id).or_else(|| self.ids.binary_search(&id).ok())
    }

    #[inline]
    pub fn push(&mut self, id: EntityId) -> usize {
        let row = self.ids.len();
        self.ids.push(id);
        self.link(row, id);
        row
    }

    #[inline]
    fn link(&mut self, row: usize, id: EntityId) {
        let (number, place) = split(id);
        match self.pages.last_mut() {
            Some(page)
                if page.number == number && row - (page.first_row as usize) < NO_OFFSET.into() =>
            {
                page.offsets[place] = (row - page.first_row as usize) as u8;
            }
            _ => {
                let mut offsets = [NO_OFFSET; PAGE_IDS];
                offsets[place] = 0;
                self.add_page(Page { number, first_row: row as u32, next: NO_PAGE, offsets });
            }
        }
    }

    fn add_page(&mut self, page: Page) {
        self.pages.push(page);
        if self.buckets.len() < 2 * self.pages.len() {
            self.chain_all();
        } else {
            self.chain(self.pages.len() - 1);
        }
        if self.salt == 0 && self.chain_from(self.pages.len() - 1).nth(MAX_CHAIN).is_some() {
            // Even, so that the multiplier stays odd.
            self.salt = RandomState::new().hash_one(()) << 2 | 2;
            self.chain_all();
        }
    }

    fn chain(&mut self, page: usize) {
        let bucket = self.bucket_of(self.pages[page].number);
        self.pages[page].next = std::mem::replace(&mut self.buckets[bucket], page as u32);
    }

    fn chain_all(&mut self) {
        self.buckets.clear();
        self.buckets.resize((2 * self.pages.len()).next_power_of_two(), NO_PAGE);
        (0..self.pages.len()).for_each(|page| self.chain(page));
    }

    fn chain_from(&self, page: usize) -> impl Iterator<Item = &Page> {
        std::iter::successors(self.pages.get(page), |page| self.pages.get(page.next as usize))
    }

    /// The entity's row stays in its place, but is no longer found. Gives that row.
    #[inline]
    pub fn remove(&mut self, id: EntityId) -> Option<usize> {
        let (page, row) = self.locate(id)?;
        self.pages[page].offsets[split(id).1] = NO_OFFSET;
        self.removed += 1;
        Some(row)
    }

    /// Waiting until a share of the rows is dead makes a despawn's part of the work constant.
    #[inline]
    pub fn wants_compaction(&self, slack: Slack) -> bool {
        self.removed * slack as usize > self.ids.len()
    }

    /// Keeps only the rows that `order` lists, in that order. They must be alive.
    pub fn rearrange(&mut self, order: &[usize]) {
        rearrange(&mut self.ids, order);
        self.removed = 0;
        self.pages.clear();
        self.buckets.clear();
        (0..order.len()).for_each(|row| self.link(row, self.ids[row]));
    }

    pub fn copy_from(&mut self, other: &IdIndex) {
        self.ids.clone_from(&other.ids);
        self.pages.clone_from(&other.pages);
        self.buckets.clone_from(&other.buckets);
        self.removed = other.removed;
        self.salt = other.salt;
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::Random;

    #[test]
    fn ids_that_were_chosen_to_collide_do_not_make_one_long_chain() {
        // Multiples of a large Fibonacci number all fall into the first or the last bucket.
        let ids = || (0..20_000).map(|n| EntityId(n * 267_914_296 * PAGE_IDS as u64));
        let index: IdIndex = ids().collect();
        assert!(ids().zip(0..).all(|(id, row)| index.find(id) == Some(row)));
        let chains = index.buckets.iter().map(|&first| index.chain_from(first as usize).count());
        assert!(index.salt != 0 && chains.max().unwrap() < 10_000);
    }

    #[test]
    fn it_finds_what_a_map_does_with_ids_in_any_order_and_at_any_distance() {
        for (seed, gap) in (0..).zip([1, 2, 31, 32, 1024, 1 << 30]) {
            let mut random = Random::new(seed);
            let (mut index, mut model) = (IdIndex::default(), BTreeMap::new());
            let any_id = move |random: &mut Random| EntityId(u64::from(random.below(300)) * gap);
            for _ in 0..3000 {
                let id = any_id(&mut random);
                match model.remove(&id) {
                    Some(row) => assert_eq!(index.remove(id), Some(row)),
                    None => drop(model.insert(id, index.push(id))),
                }
                if random.chance(0.02) {
                    index.rearrange(&model.values().copied().collect::<Vec<_>>());
                    model.values_mut().zip(0..).for_each(|(row, new)| *row = new);
                }
                let asked = any_id(&mut random);
                assert_eq!(
                    (index.find(asked), index.alive()),
                    (model.get(&asked).copied(), model.len())
                );
            }
        }
    }
}

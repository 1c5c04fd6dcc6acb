//! The unchecked storage beside safe models of it.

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

/// Columns of text.
struct Table(Vec<(Vec<EntityId>, Storage)>);

impl Owner for Table {
    fn types(&self) -> impl Iterator<Item = TypeId> {
        self.0.iter().map(|(_, storage)| storage.held_type())
    }

    fn row_of(&self, column: usize, key: EntityId, _: usize) -> Option<usize> {
        self.0[column].0.iter().position(|&known| known == key)
    }

    fn column(&mut self, column: usize) -> (&Vec<EntityId>, &mut Storage) {
        let (keys, storage) = &mut self.0[column];
        (keys, storage)
    }

    fn take_over(&mut self, _: usize, _: usize, _: u32) {}
}

fn texts(table: &Table) -> Vec<Vec<String>> {
    table.0.iter().map(|(_, storage)| storage.get::<Vec<String>>().clone()).collect()
}

fn table(columns: usize, rows: u64) -> Table {
    let column = |_| {
        (
            (1..=rows).map(EntityId).collect(),
            Storage::new(Box::new(vec![String::new(); rows as usize])),
        )
    };
    Table((0..columns).map(column).collect())
}

#[test]
fn a_scan_writes_what_plain_indexing_does_while_its_vectors_move_under_it() {
    let mut cursors = Cursors::default();
    for seed in 0..50 {
        let (mut random, mut table) = (Random::new(seed), table(3, 20));
        let mut model = texts(&table);
        let mut scan = Scan::new(&mut table, &mut cursors);
        let places = [0, 1, 2].map(|column| scan.place(column, TypeId::of::<Vec<String>>()));
        for (key, column) in (0..60).flat_map(|key| [(key, 0), (key, 1), (key, 2)]) {
            let key = EntityId(if random.chance(0.1) { random.below(30).into() } else { key });
            let expected = scan.owner().row_of(column, key, 0);
            let found = scan.next::<String>(places[column], key, 0);
            assert_eq!(found.as_ref().map(|found| found.0), expected);
            let Some((row, mut focus)) = found else { continue };
            for mark in ["a", "b"] {
                *focus
                    .item_or_else(|table| &mut table.0[column].1.get_mut::<Vec<String>>()[row]) +=
                    mark;
                model[column][row] += mark;
                assert_eq!(texts(&focus), model);
                if random.chance(0.2) {
                    // Both vectors get new memory, and what a stale cursor would find there is wrong.
                    let grown = random.below(3) as usize;
                    let (keys, storage) = &mut focus.0[grown];
                    *keys = [&keys[..], &[EntityId(keys.len() as u64 + 1)]].concat();
                    model[grown].push(String::new());
                    *storage.get_mut() = model[grown].clone();
                }
            }
        }
        assert_eq!(texts(&table), model);
    }
}

#[test]
fn a_scan_refuses_another_type_another_scans_place_and_two_borrows_of_one_storage() {
    let refuses = |misuse: fn(Scan<'_, Table>, TypedCursor<'_>)| {
        let (mut ours, mut theirs) = (table(1, 1), table(1, 1));
        let [mut cursors, mut their_cursors] = [(); 2].map(|()| Cursors::default());
        let foreign =
            Scan::new(&mut theirs, &mut their_cursors).place(0, TypeId::of::<Vec<String>>());
        catch_unwind(AssertUnwindSafe(|| misuse(Scan::new(&mut ours, &mut cursors), foreign)))
            .is_err()
    };
    fn own<'o>(scan: &Scan<'o, Table>) -> TypedCursor<'o> {
        scan.place(0, TypeId::of::<Vec<String>>())
    }
    assert!(!refuses(|mut scan, _| assert!(
        scan.next::<String>(own(&scan), EntityId(1), 0).is_some()
    )));
    assert!(refuses(|scan, _| _ = scan.place(0, TypeId::of::<Vec<u8>>())));
    assert!(refuses(|mut scan, _| _ = scan.next::<u8>(own(&scan), EntityId(1), 0)));
    assert!(refuses(
        |mut scan, foreign| _ = scan.reborrow().next::<String>(foreign, EntityId(1), 0)
    ));
    assert!(refuses(|mut scan, _| {
        let (_, mut focus) = scan.next::<String>(own(&scan), EntityId(1), 0).unwrap();
        focus.split_or_else(|table| &table.0[0].1, |_| unreachable!());
    }));
}

//! Runs a tick's updates, from a flat list that is kept while no entity comes or goes.

use super::World;
use crate::column::Status;
use crate::hooks::Site;
use crate::{EntityId, Error, Game, Phase};

/// From this many updates on, reading the clock for each would cost more than most of them do. They
/// are then timed one by one only after a tick in which one could have been slow.
const MANY_CALLS: usize = 256;

#[derive(Clone, Copy)]
enum Slot {
    /// Neighboring rows that are also next to each other in the order.
    Rows {
        first: Site,
        count: usize,
    },
    /// An instance that is held or frozen. Its row may move, if a batch of its column runs first.
    Paused {
        column: usize,
        id: EntityId,
    },
    Batch {
        column: usize,
    },
}

#[derive(Default)]
pub(super) struct Schedule {
    slots: Vec<Slot>,
    /// The entities' stamp, and whether the world was held.
    made_for: (u64, bool),
    next_rows: Vec<usize>,
    calls: usize,
    /// Whether the last tick's updates together took longer than one may.
    was_slow: bool,
}

impl Schedule {
    fn rebuild(&mut self, world: &World, held: bool) {
        self.slots.clear();
        self.next_rows.clear();
        self.next_rows.resize(world.columns.len(), 0);
        let game = world.game();
        for entity in world.entities.iter() {
            let class = &game.classes[entity.class as usize];
            for &column in &class.updates {
                let (kind, rows) = (&game.kinds[column], &world.columns[column]);
                let is_paused = held || entity.is_frozen;
                if is_paused && kind.paused_update.is_some() {
                    self.slots.push(Slot::Paused { column, id: entity.id });
                }
                if kind.update_all.is_some() {
                    if !held && rows.first_run() > 0 && rows.rows.ids[0] == entity.id {
                        self.slots.push(Slot::Batch { column });
                    }
                } else if kind.update.is_some() {
                    // A settled column that is not batched has its rows in spawn order.
                    let row = self.next_rows[column];
                    self.next_rows[column] += 1;
                    let runs = !is_paused && rows.status(row) != Status::Culled;
                    if runs && class.own_update.is_none_or(|own| own == column) {
                        self.slots.push(Slot::Rows { first: Site { column, row }, count: 1 });
                    }
                }
            }
        }
        let phase = |slot: &Slot| match *slot {
            Slot::Rows { first: Site { column, .. }, .. }
            | Slot::Paused { column, .. }
            | Slot::Batch { column } => game.kinds[column].phase,
        };
        if !self.slots.is_sorted_by_key(phase) {
            self.slots.sort_by_key(phase);
        }
        self.calls = self.slots.len();
        self.slots.dedup_by(|next, last| match (next, last) {
            (Slot::Rows { first: next, .. }, Slot::Rows { first, count })
                if (next.column, next.row) == (first.column, first.row + *count) =>
            {
                *count += 1;
                true
            }
            _ => false,
        });
    }
}

impl World {
    pub(super) fn run_updates(&mut self, game: &Game, held: bool) {
        self.settle();
        let mut schedule = std::mem::take(&mut self.scratch.schedule);
        let wanted = (self.entities.stamp(), held);
        if std::mem::replace(&mut schedule.made_for, wanted) != wanted {
            schedule.rebuild(self, held);
        }
        let (dt, last_id) = (self.core.dt, self.core.last_id);
        let watch =
            self.run.watch.clone().filter(|_| schedule.calls >= MANY_CALLS && !self.predicted);
        let started = watch.as_ref().and_then(|watch| watch.now_unless_profiling());
        self.run.skips_timing = started.is_some() && !schedule.was_slow;
        for &slot in &schedule.slots {
            match slot {
                Slot::Rows { first, count } => self.run_rows(game, first, count, dt),
                Slot::Paused { column, id } => {
                    if let Some(update) = &game.kinds[column].paused_update
                        && let Ok(site) = self.site_in(column, id)
                    {
                        self.run_hook(site, Phase::PausedUpdate, |world| update(world, site, dt));
                    }
                }
                Slot::Batch { column } => self.run_batch(game, column, last_id, dt),
            }
        }
        self.run.skips_timing = false;
        schedule.was_slow = watch.zip(started).is_some_and(|(watch, started)| {
            watch.now_unless_profiling() > Some(started + watch.budget)
        });
        self.scratch.schedule = schedule;
    }

    #[inline]
    fn run_rows(&mut self, game: &Game, Site { column, row }: Site, count: usize, dt: f32) {
        match (&game.kinds[column].update_rows, &game.kinds[column].update) {
            (Some(update_rows), _) if count > 1 && !self.times_hooks() => {
                update_rows(self, column, row..row + count, dt)
            }
            (_, Some(update)) => {
                for site in (row..row + count).map(|row| Site { column, row }) {
                    self.run_hook(site, Phase::Update, |world| update(world, site, dt));
                }
            }
            _ => {}
        }
    }

    /// Like any other, an instance that is spawned during the updates waits for the next tick's.
    fn run_batch(&mut self, game: &Game, column: usize, last_id: u64, dt: f32) {
        self.columns[column].settle(&mut self.scratch.order);
        let enabled = &self.columns[column].rows.ids[..self.columns[column].first_run()];
        let (first, count) =
            (Site { column, row: 0 }, enabled.partition_point(|id| id.0 <= last_id));
        self.run.batch_len = count;
        let Some(update_all) = &game.kinds[column].update_all else { return };
        if count == 0 || !self.is_runnable(first) {
            return;
        }
        let outcome = self.guard(first, Phase::Update, |world| update_all(world, first, dt));
        match outcome.map_err(|fault| fault.into_error()) {
            Ok(()) | Err(Error::Unconfirmed) => {}
            Err(error) => {
                (0..count).for_each(|row| self.disable(Site { column, row }));
                self.report(first, Phase::Update, &error, true);
            }
        }
    }
}

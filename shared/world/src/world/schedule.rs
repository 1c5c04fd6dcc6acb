//! Runs a tick's updates, from a flat list that is kept while no entity comes or goes.

use super::World;
use crate::hooks::Site;
use crate::{Error, Game, Phase};

#[derive(Clone, Copy)]
enum Slot {
    One(Site),
    Batch { column: usize },
}

#[derive(Default)]
pub(super) struct Schedule {
    slots: Vec<Slot>,
    /// The entities' stamp, and whether the world was held.
    made_for: (u64, bool),
    next_rows: Vec<usize>,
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
                if held {
                    let row = kind.paused_update.as_ref().and_then(|_| rows.find(entity.id));
                    self.slots.extend(row.map(|row| Slot::One(Site { column, row })));
                } else if kind.update_all.is_some() {
                    if rows.first_run() > 0 && rows.rows.ids[0] == entity.id {
                        self.slots.push(Slot::Batch { column });
                    }
                } else if kind.update.is_some() {
                    // A settled column that is not batched has its rows in spawn order.
                    let row = self.next_rows[column];
                    self.next_rows[column] += 1;
                    if class.own_update.is_none_or(|own| own == column) {
                        self.slots.push(Slot::One(Site { column, row }));
                    }
                }
            }
        }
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
        let phase = if held { Phase::PausedUpdate } else { Phase::Update };
        for &slot in &schedule.slots {
            match slot {
                Slot::One(site) => {
                    let kind = &game.kinds[site.column];
                    if let Some(update) = if held { &kind.paused_update } else { &kind.update } {
                        self.run_hook(site, phase, |world| update(world, site, dt));
                    }
                }
                Slot::Batch { column } => self.run_batch(game, column, last_id, dt),
            }
        }
        self.scratch.schedule = schedule;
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

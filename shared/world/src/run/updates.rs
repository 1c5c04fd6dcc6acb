//! Runs a tick's updates, in the schedule's order.

use std::ops::Range;

use super::faults;
use super::guard::{guard, guard_loops, is_runnable, run_hook, run_looped};
use crate::behavior::UpdatePhase;
use crate::columns::{Owner, Site};
use crate::compositions::Compositions;
use crate::rules::{MIN_LOOP_FUEL, Pass};
use crate::schedule::{Exception, Plan, Run};
use crate::{EntityId, Error, Game, Phase, Result, World};

/// From this many updates on, reading the clock for each would cost more than most of them do. They
/// are then timed in slices, and one by one only where a slice was slow on the tick before.
const MANY_CALLS: usize = 256;
/// In entities.
const SLICE: usize = 512;

pub(crate) fn run(world: &mut World, game: &Game, plan: &Plan) {
    let is_sliced = plan.calls >= MANY_CALLS && world.times_each_hook() && world.timer.can_slice();
    let end = plan.last_id + 1;
    let mut compositions = Compositions::default();
    compositions.copy_from(&world.compositions);
    for phase in UpdatePhase::ALL {
        let updates =
            PhaseUpdates { game, plan, compositions: &compositions, phase, dt: world.clock.dt() };
        if !is_sliced {
            updates.run(world, 0..end);
            continue;
        }
        let mut start = 0;
        while start < end {
            let by_exceptions =
                plan.exceptions_from(start).get(SLICE).map_or(end, |next| next.id.0);
            let ids = start..world.schedule.id_after(phase, start, SLICE as u64).min(by_exceptions);
            start = ids.end;
            let slice = world.timer.start_slice(phase, ids.clone());
            updates.run(world, ids);
            world.timer.end_slice(slice);
        }
    }
    world.timer.end_updates();
}

struct PhaseUpdates<'p> {
    game: &'p Game,
    plan: &'p Plan,
    /// As they were when the updates began, so what is attached during them waits for the next round.
    compositions: &'p Compositions<World>,
    phase: UpdatePhase,
    dt: f32,
}

impl PhaseUpdates<'_> {
    fn run(&self, world: &mut World, Range { mut start, end }: Range<u64>) {
        let exceptions = self.plan.exceptions_from(start).iter();
        for &exception in exceptions.take_while(|exception| exception.id.0 < end) {
            self.run_ordinary(world, start..exception.id.0);
            self.run_entity(world, exception, 0);
            start = exception.id.0 + 1;
        }
        self.run_ordinary(world, start..end);
    }

    /// For entities of which none is an exception.
    fn run_ordinary(&self, world: &mut World, mut ids: Range<u64>) {
        while !self.plan.is_held && !ids.is_empty() {
            let places = world.schedule.runs_within(self.phase, &ids);
            let run_at = |world: &World, place: usize| {
                let Run { start, end, class } = world.schedule.runs(self.phase)[place];
                (class, start.max(ids.start)..end.min(ids.end))
            };
            if places.is_empty() || world.times_each_hook() || world.meter.full() < MIN_LOOP_FUEL {
                for place in places {
                    for id in run_at(world, place).1.map(EntityId) {
                        self.run_rest_of(world, id, None);
                    }
                }
                return;
            }
            let outcome = guard_loops(world, |pass| {
                for place in places {
                    let (class, ids) = run_at(pass.scan.owner(), place);
                    let steps = &self.game.classes[class].steps[self.phase as usize];
                    match steps.compiled {
                        Some(compiled) => compiled(pass, ids, &steps.columns)?,
                        None => self.run_through_kinds(pass, ids, &steps.columns)?,
                    }
                }
                Ok(())
            });
            let Err((site, fault)) = outcome else { return };
            let id = world.columns.id_at(site);
            faults::handle(world, site, Phase::Update, fault);
            self.run_rest_of(world, id, Some(site.column));
            ids.start = id.0 + 1;
        }
    }

    /// The loop for a class that has no compiled one, as when a level lists its behaviors.
    fn run_through_kinds(
        &self,
        pass: &mut Pass<'_, World>,
        ids: Range<u64>,
        columns: &[usize],
    ) -> Result {
        for id in ids.map(EntityId) {
            pass.running.set_entity(id);
            for &column in columns {
                let kind = &self.game.kinds[column];
                if let Some(step) = kind.update_step {
                    step(pass, id, column)?;
                } else if let Some(update) = &kind.update
                    && let world = pass.scan.owner_mut()
                    && let Some(site) =
                        world.columns.find(column, id).filter(|&site| is_runnable(world, site))
                {
                    world.take_over(column, site.row, pass.fuel);
                    run_looped(site, pass.running, pass.failed, || update(world, site, self.dt))?;
                }
            }
        }
        Ok(())
    }

    /// For an entity that is no exception: its updates after that of the column `done`, or else all.
    fn run_rest_of(&self, world: &mut World, id: EntityId, done: Option<usize>) {
        let Ok(class) = world.entities.class_of(id) else { return };
        let step = self.game.classes[class].updates.iter().position(|&column| Some(column) == done);
        self.run_entity(
            world,
            Exception { id, class, is_paused: false },
            step.map_or(0, |step| step + 1),
        );
    }

    /// Runs all that one entity does in this phase, each hook under a guard of its own. It leaves
    /// out the first `done` in its class's order.
    fn run_entity(
        &self,
        world: &mut World,
        Exception { id, class, is_paused }: Exception,
        done: usize,
    ) {
        let class = self.compositions.info(id, &self.game.classes[class]);
        for &column in &class.updates[done..] {
            let kind = &self.game.kinds[column];
            if kind.phase != self.phase {
                continue;
            }
            let (phase, hook) = match is_paused {
                true => (Phase::PausedUpdate, kind.paused_update.as_ref()),
                false => (Phase::Update, kind.update.as_ref().filter(|_| class.schedules(column))),
            };
            if let Some(hook) = hook
                && let Some(site) = world.columns.find(column, id)
            {
                run_hook(world, site, phase, |world| hook(world, site, self.dt));
            }
            if kind.update_all.is_some() && self.plan.is_first_of_batch(column, id) {
                self.run_batch(world, column);
            }
        }
    }

    fn run_batch(&self, world: &mut World, column: usize) {
        world.columns.settle_batch(column);
        let count = world.columns[column].batch().partition_point(|id| id.0 <= self.plan.last_id);
        let first = Site { column, row: 0 };
        world.calls.batch_len = count;
        let Some(update_all) = &self.game.kinds[column].update_all else { return };
        if count == 0 || !is_runnable(world, first) {
            return;
        }
        let outcome = guard(world, first, Phase::Update, |world| update_all(world, first, self.dt));
        match outcome.map_err(|fault| fault.into_error()) {
            Ok(()) | Err(Error::Unconfirmed) => {}
            Err(error) => {
                (0..count).for_each(|row| faults::disable(world, Site { column, row }));
                faults::report(world, first, Phase::Update, &error, true);
            }
        }
    }
}

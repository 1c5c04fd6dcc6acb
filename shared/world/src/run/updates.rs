//! Runs a tick's updates, in the schedule's order.

use std::ops::Range;

use super::faults;
use super::guard::{guard, guard_loop, is_runnable, run_hook, start_looped};
use crate::behavior::UpdatePhase;
use crate::columns::Site;
use crate::rules::Span;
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
    for phase in UpdatePhase::ALL {
        let updates = PhaseUpdates { game, plan, phase, dt: world.clock.dt() };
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
            if places.is_empty() || world.times_each_hook() {
                for place in places {
                    let (class, ids) = run_at(world, place);
                    for id in ids.map(EntityId) {
                        self.run_entity(world, Exception { id, class, is_paused: false }, 0);
                    }
                }
                return;
            }
            let outcome = guard_loop(world, |world, running| {
                for place in places {
                    let (class, ids) = run_at(world, place);
                    let steps = &self.game.classes[class].steps[self.phase as usize];
                    let span = Span { ids, columns: &steps.columns, dt: self.dt, running };
                    match steps.compiled {
                        Some(compiled) => compiled(world, span)?,
                        None => self.run_through_kinds(world, span)?,
                    }
                }
                Ok(())
            });
            let Err((site, fault)) = outcome else { return };
            let id = world.columns.id_at(site);
            faults::handle(world, site, Phase::Update, fault);
            if let Ok(class) = world.entities.class_of(id) {
                let done = self.game.classes[class]
                    .updates
                    .iter()
                    .position(|&column| column == site.column);
                self.run_entity(
                    world,
                    Exception { id, class, is_paused: false },
                    done.map_or(0, |step| step + 1),
                );
            }
            ids.start = id.0 + 1;
        }
    }

    /// The loop for a class that has no compiled one, as when a level lists its behaviors.
    fn run_through_kinds(&self, world: &mut World, span: Span<'_>) -> Result {
        let (kinds, is_predicted) = (&self.game.kinds[..], world.is_predicted());
        for id in span.ids.map(EntityId) {
            for &column in span.columns {
                let kind = &kinds[column];
                if let Some(update) =
                    kind.update.as_ref().filter(|_| !(kind.confirmed_only && is_predicted))
                    && let Some(row) = world.columns[column].next_enabled(id)
                {
                    let site = Site { column, row };
                    start_looped(world, site, id, span.running);
                    update(world, site, span.dt)?;
                }
            }
        }
        Ok(())
    }

    /// Runs all that one entity does in this phase, each hook under a guard of its own. It leaves
    /// out the first `done` in its class's order.
    fn run_entity(
        &self,
        world: &mut World,
        Exception { id, class, is_paused }: Exception,
        done: usize,
    ) {
        let class = &self.game.classes[class];
        for &column in &class.updates[done..] {
            let kind = &self.game.kinds[column];
            if kind.phase != self.phase {
                continue;
            }
            let (phase, hook) = match is_paused {
                true => (Phase::PausedUpdate, kind.paused_update.as_ref()),
                false => (
                    Phase::Update,
                    kind.update
                        .as_ref()
                        .filter(|_| class.own_update.is_none_or(|own| own == column)),
                ),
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

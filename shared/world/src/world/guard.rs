//! Runs a hook so that its failure stays its own: metering, panics, and what follows from each.

use std::any::Any;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use super::World;
use crate::column::Status;
use crate::hooks::Site;
use crate::watch::{SlowCalls, Watch};
use crate::{EntityId, Error, ErrorCode, Origin, Phase, Report, Result};

/// Guards the stack, whichever entities the hooks are on.
pub(super) const MAX_NESTED_HOOKS: u32 = 128;

/// What matters only while hooks run, or only to this machine. It is neither copied nor saved.
#[derive(Default)]
pub(crate) struct Run {
    /// The context calls left. Atomic only so that `&self` methods can count in a `Sync` world.
    fuel: AtomicU32,
    depth: u32,
    refuelled: bool,
    /// The entities whose operations are running, outermost first.
    pub callees: Vec<EntityId>,
    pub creating: Option<EntityId>,
    /// The instances in the running `update_all`.
    pub batch_len: usize,
    /// The origin of the event being delivered.
    pub origin: Option<Origin>,
    /// Whether this tick did something that a predicted run of it would not have.
    pub diverged: bool,
    /// Whether a level is being created, whose fixed colliders agents are to walk round.
    pub gathers_obstacles: bool,
    /// Why the script that is returning an error stopped, if a Rust hook would have unwound.
    pub halt: Option<Halt>,
    /// The column of the script that failed last, its error, and its file and line.
    pub last_place: Option<(usize, Error, String)>,
    pub reports: Vec<Report>,
    pub watch: Option<Arc<Watch>>,
    pub slow_calls: SlowCalls,
    /// Whether the running updates are timed only as a whole.
    pub skips_timing: bool,
}

pub(crate) enum Halt {
    OutOfFuel,
    Crashed,
}

/// The payload that unwinds a hook which is out of fuel.
struct OutOfFuel;

pub(crate) enum Fault {
    Returned(Error),
    /// It panicked or ran away, so its state may be half written.
    Crashed(Error),
    /// It was stopped because its caller ran away.
    Interrupted,
}

impl Fault {
    pub fn into_error(self) -> Error {
        match self {
            Fault::Returned(error) | Fault::Crashed(error) => error,
            Fault::Interrupted => Error::Runaway,
        }
    }
}

impl World {
    /// Counts one context call, and stops the hook if it has made too many.
    #[inline]
    pub(crate) fn burn(&self) {
        match self.run.fuel.load(Relaxed).checked_sub(1) {
            Some(fuel) => self.run.fuel.store(fuel, Relaxed),
            None => run_out_of_fuel(),
        }
    }

    /// Charges the running hook for work of many calls' worth. It is stopped at its next call, if that was too much.
    pub(crate) fn charge(&self, calls: u32) {
        let fuel = self.run.fuel.load(Relaxed);
        // A script must be left enough to stop by itself.
        self.run.fuel.store(fuel.saturating_sub(calls).max(fuel.min(512)), Relaxed);
    }

    /// What the running hook has left. A script draws on it by itself, as it must not unwind.
    #[doc(hidden)]
    pub fn fuel(&mut self) -> &mut u32 {
        self.run.fuel.get_mut()
    }

    /// Runs `hook`, and never unwinds. Nested hooks draw on their caller's fuel.
    #[inline]
    pub(crate) fn guard<T>(
        &mut self,
        site: Site,
        phase: Phase,
        hook: impl FnOnce(&mut World) -> Result<T>,
    ) -> Result<T, Fault> {
        self.guard_from(site, phase, |world, _| hook(world))
    }

    /// `hook` may move the mark in the queue, back to which a flood of events is dropped.
    #[inline]
    fn guard_from<T>(
        &mut self,
        site: Site,
        phase: Phase,
        hook: impl FnOnce(&mut World, &mut usize) -> Result<T>,
    ) -> Result<T, Fault> {
        if self.run.depth == 0 {
            *self.run.fuel.get_mut() = self.game.settings.context_calls;
            self.run.refuelled = false;
        } else if self.run.depth == MAX_NESTED_HOOKS {
            return Err(Fault::Returned(Error::TooDeep(self.id_at(site))));
        }
        let fuel_before = *self.run.fuel.get_mut();
        let watch = self.run.watch.as_ref();
        let entered =
            watch.map(|w| w.enter(site.column, self.id_at(site), phase, self.times_hooks()));
        let (calls_before, mut queued_before) = (self.run.callees.len(), self.queue.len());
        self.run.depth += 1;
        let outcome = catch_unwind(AssertUnwindSafe(|| hook(self, &mut queued_before)));
        self.run.depth -= 1;
        self.run.callees.truncate(calls_before);
        if let Some((entered, watch)) = entered.zip(self.run.watch.as_ref())
            && let Some(took) = watch.leave(entered)
        {
            self.check_budget(site, took, watch.budget);
        }
        let fault = match outcome {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(error)) => match self.run.halt.take() {
                None => Fault::Returned(error),
                Some(Halt::Crashed) => Fault::Crashed(error),
                Some(Halt::OutOfFuel) => self.explain_unwind(&OutOfFuel, fuel_before),
            },
            Err(payload) => self.explain_unwind(&*payload, fuel_before),
        };
        // A flood of events goes with the hook that made it, or every later `emit` would fail too.
        if matches!(fault, Fault::Returned(Error::Limit(_)) | Fault::Crashed(Error::Runaway)) {
            self.queue.truncate(queued_before);
        }
        Err(fault)
    }

    #[cold]
    fn explain_unwind(&mut self, payload: &(dyn Any + Send), fuel_before: u32) -> Fault {
        if !payload.is::<OutOfFuel>() {
            let text = payload.downcast_ref::<&str>().copied();
            let text = text.or(payload.downcast_ref::<String>().map(String::as_str));
            return Fault::Crashed(Error::Panicked(text.unwrap_or("no message").into()));
        }
        // The runaway is the innermost hook that burnt most of a tank. Its caller gets the fuel
        // back, but only once, which bounds the work of the outermost hook.
        if self.run.depth > 0 && fuel_before <= self.game.settings.context_calls / 2 {
            return Fault::Interrupted;
        }
        if !std::mem::replace(&mut self.run.refuelled, true) {
            *self.run.fuel.get_mut() = fuel_before;
        }
        Fault::Crashed(Error::Runaway)
    }

    fn check_budget(&mut self, site: Site, took: Duration, budget: Duration) {
        let instance = (self.id_at(site), site.column);
        if self.run.slow_calls.note(instance, took > budget, self.core.tick) {
            let message =
                format!("ten calls in a row took over {budget:?}; the last took {took:?}");
            self.tell_host(site, Phase::Budget, ErrorCode::Slow, false, message);
        }
    }

    #[inline]
    pub(crate) fn is_runnable(&self, site: Site) -> bool {
        let column = &self.columns[site.column];
        column.status(site.row) == Status::Enabled && !(column.confirmed_only && self.predicted)
    }

    #[inline]
    pub(super) fn times_hooks(&self) -> bool {
        !self.predicted && !self.run.skips_timing && self.run.watch.is_some()
    }

    /// Does what `run_hook` on each row would, untimed, under one guard until a row fails.
    #[inline]
    pub(crate) fn update_rows(
        &mut self,
        column: usize,
        mut rows: Range<usize>,
        update: impl Fn(&mut World, Site) -> Result,
    ) {
        let (watch, fuel) = (self.run.watch.clone(), self.game.settings.context_calls);
        while !rows.is_empty() {
            let mut site = Site { column, row: rows.start };
            let outcome = self.guard_from(site, Phase::Update, |world, queued_before| {
                for row in rows.by_ref() {
                    site.row = row;
                    if world.is_runnable(site) {
                        (*world.run.fuel.get_mut(), world.run.refuelled, *queued_before) =
                            (fuel, false, world.queue.len());
                        watch.iter().for_each(|watch| watch.move_on_to(world.id_at(site)));
                        update(world, site)?;
                    }
                }
                Ok(())
            });
            if let Err(fault) = outcome {
                self.handle_fault(site, Phase::Update, fault);
            }
        }
    }

    /// Runs one of the hooks that a tick calls, under the failure policy.
    #[inline]
    pub(crate) fn run_hook<T>(
        &mut self,
        site: Site,
        phase: Phase,
        hook: impl FnOnce(&mut World) -> Result<T>,
    ) -> Option<T> {
        if !self.is_runnable(site) {
            return None;
        }
        self.guard(site, phase, hook).map_err(|fault| self.handle_fault(site, phase, fault)).ok()
    }
}

#[cold]
fn run_out_of_fuel() -> ! {
    resume_unwind(Box::new(OutOfFuel))
}

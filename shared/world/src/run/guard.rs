//! Runs hooks so that each one's failure stays its own: metering, timing and panics.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering::Relaxed;

use super::faults::{self, Fault};
use crate::call_stack::{MAX_NESTED_HOOKS, ScriptStop};
use crate::columns::{Cursors, Scan, Site, Status};
use crate::meter::Meter;
use crate::rules::Pass;
use crate::watch::{Entered, Instance};
use crate::{EntityId, Error, ErrorCode, Phase, Result, World};

/// Runs `hook`, and never unwinds.
#[inline]
pub(crate) fn guard<T>(
    world: &mut World,
    site: Site,
    phase: Phase,
    hook: impl FnOnce(&mut World) -> Result<T>,
) -> Result<T, Fault> {
    if world.calls.depth == 0 {
        world.meter.start_with(world.meter.full());
    } else if world.calls.depth == MAX_NESTED_HOOKS {
        return Err(Fault::Returned(Error::TooDeep(world.columns.id_at(site))));
    }
    let fuel_before = world.meter.fuel().load(Relaxed);
    let queued = world.events.waiting.len();
    let entered = world.timer.watch().map(|watch| {
        let instance = (world.columns.id_at(site), site.column);
        watch.enter(instance, phase, world.times_each_hook())
    });
    let outcome = catch(world, hook);
    if let Some(entered) = entered {
        leave_watch(world, site, entered);
    }
    match outcome {
        Ok(Ok(value)) => Ok(value),
        Ok(Err(error)) => Err(explain(world, Ok(error), fuel_before, queued)),
        Err(payload) => Err(explain(world, Err(payload), fuel_before, queued)),
    }
}

/// Runs many updates under one guard, untimed, until one fails. Each must go through [`run_looped`].
/// No hook may be running.
pub(crate) fn guard_loops(
    world: &mut World,
    loops: impl FnOnce(&mut Pass<'_, World>) -> Result,
) -> Result<(), (Site, Fault)> {
    thread_local!(static CURSORS: Cell<Cursors> = Cell::default());
    let fuel = world.meter.full();
    let (watch, unwatched) = (world.timer.watch().cloned(), Instance::default());
    let entered =
        watch.as_ref().map(|watch| watch.enter((EntityId::default(), 0), Phase::Update, false));
    let running = watch.as_ref().map_or(&unwatched, |watch| watch.outermost());
    let (mut cursors, failed) = (CURSORS.take(), &Cell::default());
    let outcome = catch(world, |world| {
        let dt = world.clock.dt();
        loops(&mut Pass { scan: Scan::new(world, &mut cursors), dt, fuel, running, failed })
    });
    for column in cursors.written() {
        world.columns[column].states_mut();
    }
    CURSORS.set(cursors);
    watch.zip(entered).map(|(watch, entered)| watch.leave(entered));
    let looped = world.calls.looped.take();
    let Some(failure) = outcome.map(Result::err).transpose() else { return Ok(()) };
    let site = failed.get();
    let queued = looped
        .filter(|&(last, _)| last == site)
        .map_or(world.events.waiting.len(), |(_, queued)| queued);
    Err((site, explain(world, failure, fuel, queued)))
}

/// All that an update in a loop pays for its guard is a store for the watchdog, which must have been
/// given the entity. Only if the update fails is it noted which one that was.
#[inline(always)]
pub(crate) fn run_looped(
    site: Site,
    running: &Instance,
    failed: &Cell<Site>,
    update: impl FnOnce() -> Result,
) -> Result {
    struct NoteFailure<'f>(&'f Cell<Site>, Site);

    impl Drop for NoteFailure<'_> {
        #[inline(always)]
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }

    running.set_column(site.column);
    let note = NoteFailure(failed, site);
    update()?;
    std::mem::forget(note);
    Ok(())
}

#[inline(always)]
fn catch<T>(world: &mut World, hooks: impl FnOnce(&mut World) -> T) -> std::thread::Result<T> {
    let callees = world.calls.callees.len();
    world.calls.depth += 1;
    let outcome = catch_unwind(AssertUnwindSafe(|| hooks(world)));
    world.calls.depth -= 1;
    world.calls.callees.truncate(callees);
    outcome
}

fn leave_watch(world: &mut World, site: Site, entered: Entered) {
    let Some(watch) = world.timer.watch() else { return };
    let Some(took) = watch.leave(entered) else { return };
    let (budget, instance) = (watch.budget, (world.columns.id_at(site), site.column));
    if world.timer.note_call(instance, took > budget, world.clock.tick) {
        let message = format!("ten calls in a row took over {budget:?}; the last took {took:?}");
        faults::tell_host(world, site, Phase::Budget, ErrorCode::Slow, false, message);
    }
}

/// `failure` is the error that a hook returned, or else what it unwound with.
#[cold]
fn explain(
    world: &mut World,
    failure: Result<Error, Box<dyn Any + Send>>,
    fuel_before: u32,
    queued: usize,
) -> Fault {
    let mut ran_out = || match world.meter.blames(fuel_before, world.calls.depth > 0) {
        true => Fault::Crashed(Error::Runaway),
        false => Fault::Interrupted,
    };
    let fault = match failure {
        Ok(error) => match world.calls.halt.take() {
            None => Fault::Returned(error),
            Some(ScriptStop::Crashed) => Fault::Crashed(error),
            Some(ScriptStop::OutOfFuel) => ran_out(),
        },
        Err(payload) if Meter::is_out_of_fuel(&*payload) => ran_out(),
        Err(payload) => Fault::Crashed(panic_error(&*payload)),
    };
    // A flood of events goes with the hook that made it, or every later `emit` would fail too.
    if matches!(fault, Fault::Returned(Error::Limit(_)) | Fault::Crashed(Error::Runaway)) {
        world.events.waiting.truncate(queued);
    }
    fault
}

pub(crate) fn panic_error(payload: &(dyn Any + Send)) -> Error {
    let text = payload.downcast_ref::<&str>().copied();
    let text = text.or(payload.downcast_ref::<String>().map(String::as_str));
    Error::Panicked(text.unwrap_or("no message").into())
}

#[inline]
pub(crate) fn is_runnable(world: &World, site: Site) -> bool {
    let column = &world.columns[site.column];
    column.status(site.row) == Status::Enabled
        && !(column.is_confirmed_only() && world.is_predicted())
}

/// Runs one of the hooks that a tick calls, under the failure policy.
#[inline]
pub(crate) fn run_hook<T>(
    world: &mut World,
    site: Site,
    phase: Phase,
    hook: impl FnOnce(&mut World) -> Result<T>,
) -> Option<T> {
    if !is_runnable(world, site) {
        return None;
    }
    guard(world, site, phase, hook).map_err(|fault| faults::handle(world, site, phase, fault)).ok()
}

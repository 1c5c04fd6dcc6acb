//! What follows when a hook fails.

use super::emit;
use crate::behavior::OnFailure;
use crate::columns::{Site, Status};
use crate::holds::Holder;
use crate::{Error, ErrorCode, Phase, Report, ScriptError, Value, World};

const FORGIVEN_QUIET_TICKS: u64 = 60;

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

/// Applies the failure policy to one of the hooks that a tick calls.
#[cold]
pub(crate) fn handle(world: &mut World, site: Site, phase: Phase, fault: Fault) {
    match fault {
        Fault::Returned(Error::Unconfirmed) | Fault::Interrupted => {}
        Fault::Returned(error @ (Error::Despawned(_) | Error::Disabled(_))) => {
            let (now, column) = (world.clock.tick, &mut world.columns[site.column]);
            if now >= column.flags(site.row).quiet_until {
                column.keep_quiet_until(site.row, now + FORGIVEN_QUIET_TICKS);
                report(world, site, phase, &error, false);
            }
        }
        Fault::Returned(error) | Fault::Crashed(error) => fail(world, site, phase, &error),
    }
}

/// Disables the instance, and tells everyone.
pub(crate) fn fail(world: &mut World, site: Site, phase: Phase, error: &Error) {
    disable(world, site);
    report(world, site, phase, error, true);
}

/// Disables an instance that has failed, and sets its behavior's policy in motion.
pub(crate) fn disable(world: &mut World, site: Site) {
    let entity = world.columns.id_at(site);
    world.columns[site.column].set_status(site.row, Status::Disabled);
    // A disabled instance could never let go.
    world.holds.set(Holder::Behavior { entity, column: site.column as u32 }, false);
    match world.game().kinds[site.column].on_failure {
        OnFailure::Disable => {}
        OnFailure::Despawn => world.failures.doom(entity),
        OnFailure::EndMatch if world.is_predicted() => {}
        OnFailure::EndMatch => drop(world.progress.ask_for_end(Value::None)),
    }
}

pub(crate) fn report(world: &mut World, site: Site, phase: Phase, error: &Error, disabled: bool) {
    world.note_effect_of(site);
    if disabled || phase == Phase::Dispose {
        world.failures.taint_match();
    }
    let behavior = world.game().kinds[site.column].name.clone();
    let (entity, code) = (world.columns.id_at(site), error.code());
    emit::notice(world, &ScriptError { behavior, entity, phase, code, disabled });
    let message = world.reports.message(site.column, error);
    tell_host(world, site, phase, code, disabled, message);
}

pub(crate) fn tell_host(
    world: &mut World,
    site: Site,
    phase: Phase,
    code: ErrorCode,
    disabled: bool,
    message: String,
) {
    if !world.is_predicted() {
        let behavior = world.game().kinds[site.column].name.clone();
        let (tick, entity) = (world.clock.tick, world.columns.id_at(site));
        world.reports.push(Report { tick, behavior, entity, phase, code, disabled, message });
    }
}

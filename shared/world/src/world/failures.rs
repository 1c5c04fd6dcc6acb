//! What follows when a hook fails.

use super::guard::Fault;
use super::{Holder, World};
use crate::behavior::OnFailure;
use crate::column::Status;
use crate::hooks::Site;
use crate::{Error, ErrorCode, Phase, Report, Result, ScriptError, Value};

const FORGIVEN_QUIET_TICKS: u64 = 60;
const MAX_WAITING_REPORTS: usize = 1024;

impl World {
    #[cold]
    pub(super) fn handle_fault(&mut self, site: Site, phase: Phase, fault: Fault) {
        match fault {
            Fault::Returned(Error::Unconfirmed) | Fault::Interrupted => {}
            Fault::Returned(error @ (Error::Despawned(_) | Error::Disabled(_))) => {
                let (now, rows) = (self.core.tick, &mut self.columns[site.column].rows);
                if now >= rows.flags[site.row].quiet_until {
                    rows.edit().flags[site.row].quiet_until = now + FORGIVEN_QUIET_TICKS;
                    self.report(site, phase, &error, false);
                }
            }
            Fault::Returned(error) | Fault::Crashed(error) => self.fail(site, phase, &error),
        }
    }

    /// Disables the instance, and tells everyone.
    pub(crate) fn fail(&mut self, site: Site, phase: Phase, error: &Error) {
        self.disable(site);
        self.report(site, phase, error, true);
    }

    /// Disables an instance that has failed, and sets its behavior's policy in motion.
    pub(super) fn disable(&mut self, site: Site) {
        let entity = self.id_at(site);
        self.columns[site.column].set_status(site.row, Status::Disabled);
        // A disabled instance could never let go.
        self.set_hold(Holder::Behavior { entity, column: site.column as u32 }, false);
        // The schedule is cached by the entities' stamp, and a batch's place in it may have moved.
        self.entities.edit();
        match self.game.kinds[site.column].on_failure {
            OnFailure::Disable => {}
            OnFailure::Despawn => self.core.doomed.push(entity),
            OnFailure::EndMatch => drop(self.ask_for_end(Value::None)),
        }
    }

    pub(crate) fn enable_at(&mut self, site: Site) -> Result {
        if self.columns[site.column].status(site.row) == Status::Disabled {
            self.columns[site.column].set_status(site.row, Status::Enabled);
            self.entities.edit();
        }
        Ok(())
    }

    /// Any that fail meanwhile wait for the next tick, which bounds the work of this one.
    pub(super) fn despawn_the_failed(&mut self) {
        for id in std::mem::take(&mut self.core.doomed) {
            self.destroy(id).ok();
        }
    }

    pub(crate) fn report(&mut self, site: Site, phase: Phase, error: &Error, disabled: bool) {
        self.run.diverged |= self.columns[site.column].confirmed_only;
        self.core.has_failed |= disabled || phase == Phase::Dispose;
        let behavior = self.game.kinds[site.column].name.clone();
        let (entity, code) = (self.id_at(site), error.code());
        self.queue_notice(&ScriptError { behavior, entity, phase, code, disabled });
        let message = match self.run.last_place.take() {
            Some((column, met, place)) if column == site.column && met == *error => {
                format!("{place}: {error}")
            }
            _ => error.to_string(),
        };
        self.tell_host(site, phase, code, disabled, message);
    }

    pub(crate) fn tell_host(
        &mut self,
        site: Site,
        phase: Phase,
        code: ErrorCode,
        disabled: bool,
        message: String,
    ) {
        if !self.predicted && self.run.reports.len() < MAX_WAITING_REPORTS {
            let behavior = self.game.kinds[site.column].name.clone();
            let (tick, entity) = (self.core.tick, self.id_at(site));
            self.run.reports.push(Report {
                tick,
                behavior,
                entity,
                phase,
                code,
                disabled,
                message,
            });
        }
    }
}

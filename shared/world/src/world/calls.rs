//! Calls operations.

use std::any::TypeId;

use super::World;
use super::guard::{Fault, MAX_NESTED_HOOKS};
use crate::column::Status;
use crate::hooks::{Hook, Site};
use crate::{EntityId, Error, Op, Phase, Result};

impl World {
    /// Calls the first of the entity's behaviors that provides `O`, if any does.
    pub(crate) fn call_any<O: Op>(&mut self, id: EntityId, op: O) -> Result<Option<O::Output>> {
        let providers = &self.game.classes[self.class_of(id)?].providers;
        let site = providers.get(&TypeId::of::<O>()).map(|&column| self.site_in(column, id));
        site.map(|site| self.call_at(site?, op)).transpose()
    }

    pub(crate) fn call_at<O: Op>(&mut self, site: Site, op: O) -> Result<O::Output> {
        let (id, column) = (self.id_at(site), &self.columns[site.column]);
        if column.confirmed_only && self.predicted {
            return Err(Error::Unconfirmed);
        }
        self.run.diverged |= column.confirmed_only;
        match column.status(site.row) {
            Status::Enabled => {}
            Status::Disabled => return Err(Error::Disabled(id)),
            Status::Gone => return Err(Error::Despawned(id)),
        }
        let game = self.game.clone();
        let (_, method) = (game.kinds[site.column].ops.iter())
            .find(|(op, _)| *op == TypeId::of::<O>())
            .expect("the compiler checked that the behavior exposes this operation");
        let method: &Hook<O, O::Output> = method.downcast_ref().expect("its hook has its type");
        self.enter_call(id)?;
        let outcome = self.guard(site, Phase::Op, |world| method(world, site, op));
        self.run.callees.pop();
        outcome.map_err(|fault| match fault {
            Fault::Crashed(error) => {
                self.fail(site, Phase::Op, &error);
                Error::Disabled(id)
            }
            other => other.into_error(),
        })
    }

    /// Counts a call against the entity's depth limit, until it is popped from `callees`.
    pub(crate) fn enter_call(&mut self, id: EntityId) -> Result {
        let depth = self.run.callees.iter().filter(|&&callee| callee == id).count();
        let is_too_deep = self.run.callees.len() >= MAX_NESTED_HOOKS as usize;
        if is_too_deep || depth >= self.game.settings.call_depth as usize {
            return Err(Error::TooDeep(id));
        }
        self.run.callees.push(id);
        Ok(())
    }
}

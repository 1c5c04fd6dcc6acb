//! Calls operations, by their type or by their name.

use super::World;
use super::guard::{Fault, MAX_NESTED_HOOKS};
use crate::column::Status;
use crate::hooks::{Hook, Operation, Site};
use crate::level::unknown_name;
use crate::{EntityId, Error, Op, Phase, Result, State, Value};

impl World {
    /// The first of the entity's behaviors that provides the operation, if any does.
    pub(crate) fn provider(&self, id: EntityId, op: &str) -> Result<Option<Site>> {
        let providers = &self.game.classes[self.class_of(id)?].providers;
        providers.get(op).map(|&column| self.site_in(column, id)).transpose()
    }

    pub(crate) fn call_any<O: Op>(&mut self, id: EntityId, op: O) -> Result<Option<O::Output>> {
        self.provider(id, O::NAME)?.map(|site| self.call_at(site, op)).transpose()
    }

    pub(crate) fn call_at<O: Op>(&mut self, site: Site, op: O) -> Result<O::Output> {
        self.call_with(site, O::NAME, |world, method| {
            if let Some(typed) =
                method.typed.as_ref().and_then(|typed| typed.1.downcast_ref::<Hook<O, O::Output>>())
            {
                return typed(world, site, op);
            }
            let (answer, mut output) =
                ((method.by_value)(world, site, op.describe())?, O::Output::default());
            // A script's last expression is its answer, wanted or not.
            if size_of::<O::Output>() > 0 {
                let unfit = |error| {
                    Error::invalid(format!("the answer to `{}` does not fit: {error}", O::NAME))
                };
                output.assign(&answer).map_err(unfit)?;
            }
            Ok(output)
        })
    }

    pub(crate) fn call_by_name(&mut self, site: Site, op: &str, argument: Value) -> Result<Value> {
        self.call_with(site, op, |world, method| (method.by_value)(world, site, argument))
    }

    fn call_with<T>(
        &mut self,
        site: Site,
        op: &str,
        call: impl FnOnce(&mut World, &Operation) -> Result<T>,
    ) -> Result<T> {
        let (id, column, game) = (self.id_at(site), &self.columns[site.column], self.game.clone());
        let ops = &game.kinds[site.column].ops;
        let method = ops.iter().find(|method| method.name == op).ok_or_else(|| {
            let known: Vec<_> = ops.iter().map(|method| &method.name).collect();
            Error::Unknown(unknown_name("operation", op, &known).into())
        })?;
        if column.confirmed_only && self.predicted {
            return Err(Error::Unconfirmed);
        }
        self.run.diverged |= column.confirmed_only;
        match column.status(site.row) {
            Status::Enabled | Status::Culled => {}
            Status::Disabled => return Err(Error::Disabled(id)),

            Status::Gone => return Err(Error::Despawned(id)),
        }
        self.enter_call(id)?;
        let outcome = self.guard(site, Phase::Op, |world| call(world, method));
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

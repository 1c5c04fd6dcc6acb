//! What a script's context does by name, where a Rust hook's uses a type.

use std::sync::atomic::Ordering::Relaxed;

use super::without_panic_text;
use crate::call_stack::ScriptStop;
use crate::columns::{FieldRecord, Site, Status, Values, fit};
use crate::event::check_event_name;
use crate::rules::{Scripted, SharedField};
use crate::run::timers::{self, Repeat};
use crate::run::{attach, calls, emit};
use crate::sim_version::SimVersion;
use crate::state::{AssignError, TidyValue};
use crate::timers::Action;
use crate::world::WorldDetails;
use crate::{Ctx, EntityId, Error, Origin, Result, Seat, TimerId, Value, World};

fn unfit(error: AssignError) -> Error {
    Error::invalid(error.to_string())
}

/// What a script's runtime needs of the world. None of it takes fuel.
#[doc(hidden)]
impl<'w> Ctx<'w, Scripted> {
    #[inline]
    pub fn of_script(world: &'w mut World, site: Site) -> Self {
        Ctx::new(world, site)
    }

    /// What the running hook has left. A script draws on it by itself, as it must not unwind.
    #[inline]
    pub fn fuel(&self) -> u32 {
        self.world.meter.fuel().load(Relaxed)
    }

    #[inline]
    pub fn set_fuel(&self, fuel: u32) {
        self.world.meter.fuel().store(fuel, Relaxed);
    }

    /// The instances of the running `update_all`, of which this is the first.
    pub fn batch_sites(&self) -> Vec<Site> {
        (0..self.world.calls.batch_len).map(|row| Site { row, ..self.site }).collect()
    }

    /// Where a script met an error that has no text of its own to say so.
    pub fn note_place(&mut self, error: &Error, place: String) {
        self.world.reports.note_place(self.site.column, error, place);
    }

    /// Makes the error that the running hook returns count as a runaway, or else as a panic.
    pub fn halt(&mut self, is_runaway: bool) {
        self.world.calls.halt =
            Some(if is_runaway { ScriptStop::OutOfFuel } else { ScriptStop::Crashed });
    }

    #[inline]
    fn record(&self, is_props: bool) -> &FieldRecord {
        let column = &self.world.columns[self.site.column];
        if is_props { column.props().get() } else { column.states().get() }
    }

    #[inline]
    fn state_record(&mut self) -> &mut FieldRecord {
        self.world.columns[self.site.column].states_mut().get_mut()
    }

    pub fn field(&self, is_props: bool, name: &str) -> Result<&Value> {
        self.record(is_props).get(self.site.row, name).map_err(unfit)
    }

    /// The field at this place among the script's `defaults` or `props`.
    #[inline]
    pub fn field_at(&self, is_props: bool, index: usize) -> &Value {
        &self.record(is_props).row(self.site.row)[index]
    }

    pub fn fields(&self, is_props: bool) -> Value {
        self.record(is_props).describe_row(self.site.row)
    }

    pub fn set_field(&mut self, name: &str, value: Value) -> Result {
        let row = self.site.row;
        self.state_record().set(row, name, value).map_err(unfit)
    }

    #[inline]
    pub fn set_field_at(&mut self, index: usize, value: Value) -> Result {
        let row = self.site.row;
        self.state_record().set_at(row, index, value).map_err(unfit)
    }
}

#[doc(hidden)]
impl Ctx<'_, Scripted> {
    /// Where a shared field lives, its default, and whether that is a Rust behavior's column.
    fn shared_site(&self, name: &str) -> Result<(Site, Value, bool)> {
        let (game, id) = (self.world.game(), self.id());
        let declared =
            game.kinds[self.site.column].script.as_ref().and_then(|facts| facts.shared.get(name));
        let default = declared.ok_or_else(|| {
            Error::Unknown(format!("`{name}` is not in this script's `SHARED`").into())
        })?;
        let columns = &self.world.info_of(id)?.columns;
        let typed = columns
            .iter()
            .copied()
            .find(|&column| !game.kinds[column].is_behavior && game.kinds[column].name == name);
        let column =
            typed.or(game.column_of::<SharedField<Scripted>>()).ok_or(Error::Despawned(id))?;
        Ok((self.world.columns.site_in(column, id)?, default.clone(), typed.is_some()))
    }

    pub fn shared_field(&self, name: &str) -> Result<Value> {
        let (site, default, is_typed) = self.shared_site(name)?;
        let all = self.world.columns[site.column].states().describe_row(site.row);
        match all.get(name) {
            _ if is_typed => Ok(all),
            Some(value) => {
                value.clone().narrowed().and_then(|value| fit(&default, value)).map_err(unfit)
            }
            None => Ok(default),
        }
    }

    pub fn set_shared_field(&mut self, name: &str, value: Value) -> Result {
        let (site, default, is_typed) = self.shared_site(name)?;
        let states = self.change().columns[site.column].states_mut();
        if is_typed {
            return states.assign_row(site.row, &value).map_err(unfit);
        }
        let value = fit(&default, value).map_err(|error| unfit(error.inside(name)))?.tidied();
        let mut fields = states.describe_row(site.row).fields().to_vec();
        fields.retain(|(known, _)| known != name);
        fields.insert(
            fields.partition_point(|(known, _)| known.as_str() < name),
            (name.into(), value),
        );
        states.assign_row(site.row, &Value::Fields(fields)).map_err(unfit)
    }

    fn instance(&self, id: EntityId, behavior: &str) -> Result<Option<Site>> {
        self.reach(id)?;
        self.world.entities.must_live(id)?;
        Ok(self.world.columns.site_in(self.look().game().behavior_named(behavior)?, id).ok())
    }

    fn sure_instance(&self, id: EntityId, behavior: &str) -> Result<Site> {
        let missing = || Error::Unknown(format!("entity {id} has no `{behavior}`").into());
        self.instance(id, behavior)?.ok_or_else(missing)
    }

    /// An entity's state of a behavior, or `None` if it has no such behavior.
    pub fn state_by_name(&self, id: EntityId, behavior: &str) -> Result<Option<Value>> {
        let site = self.instance(id, behavior)?;
        let game = self.world.game();
        Ok(site.map(|Site { column, row }| {
            let mut state = self.world.columns[column].states().describe_row(row);
            // A script may keep all that it is given, so version 1 gives only what it had.
            if let (SimVersion::V1, Value::Fields(fields)) = (game.rules_version, &mut state) {
                fields
                    .retain(|(name, _)| !game.kinds[column].added_fields.contains(&name.as_str()));
            }
            state
        }))
    }

    pub fn is_sim_version_1(&self) -> bool {
        self.sim_version() == SimVersion::V1
    }

    pub fn has_by_name(&self, id: EntityId, behavior: &str) -> Result<bool> {
        Ok(self.instance(id, behavior)?.is_some())
    }

    pub fn exists(&self, id: EntityId) -> Result<bool> {
        self.reach(id).map(|()| self.world.contains(id))
    }

    pub fn all_by_name(&self, behavior: &str) -> Result<Vec<EntityId>> {
        let column = &self.reach_all()?.columns[self.look().game().behavior_named(behavior)?];
        Ok(column.in_order().map(|row| column.ids()[row]).collect())
    }

    pub fn is_disabled_by_name(&self, id: EntityId, behavior: &str) -> Result<bool> {
        let site = self.sure_instance(id, behavior)?;
        Ok(self.world.columns[site.column].status(site.row) == Status::Disabled)
    }

    pub fn enable_by_name(&mut self, id: EntityId, behavior: &str) -> Result {
        let site = self.sure_instance(id, behavior)?;
        self.change().columns[site.column].enable(site.row);
        Ok(())
    }

    /// Calls the named behavior, or else the first that provides the operation, if any does.
    pub fn call_by_name(
        &mut self,
        id: EntityId,
        behavior: Option<&str>,
        op: &str,
        argument: Value,
    ) -> Result<Option<Value>> {
        self.reach(id)?;
        let site = match behavior {
            Some(behavior) => Some(self.sure_instance(id, behavior)?),
            None => calls::provider(&self.world, id, op)?,
        };
        site.map(|site| self.nest(|world| calls::call_by_name(world, site, op, argument)))
            .transpose()
    }

    pub fn emit_by_name(
        &mut self,
        target: Option<EntityId>,
        name: &str,
        payload: &Value,
    ) -> Result {
        target.iter().try_for_each(|&target| self.reach(target))?;
        let origin = Origin::Entity(self.id());
        emit::value(self.change(), origin, target, name, payload)
    }

    pub fn call_after_by_name(
        &mut self,
        ticks: u32,
        repeat: Repeat,
        op: &str,
        argument: &Value,
    ) -> Result<TimerId> {
        self.start_call(ticks, repeat, op, argument)
    }

    pub fn emit_after_by_name(
        &mut self,
        ticks: u32,
        repeat: Repeat,
        name: &str,
        payload: &Value,
    ) -> Result<TimerId> {
        check_event_name(name)?;
        let (site, world) = (self.site, self.change());
        let payload = emit::prepare(&world.game, name, payload)?;
        timers::start(world, site, ticks, repeat, Action::Emit { name: name.into(), payload })
    }

    /// `state` and `props` are laid over the defaults, unless they are none.
    pub fn attach_by_name(
        &mut self,
        id: EntityId,
        behavior: &str,
        state: &Value,
        props: &Value,
    ) -> Result<bool> {
        let column = self.reach_all()?.game.attachable_named(behavior)?;
        let prepare = |world: &mut World, site: Site| {
            let mut given =
                [(true, props), (false, state)].into_iter().filter(|part| *part.1 != Value::None);
            given.try_for_each(|(is_props, value)| {
                let assigned =
                    world.columns[column].values_mut(is_props).assign_row(site.row, value);
                assigned.map_err(|error| Error::invalid(format!("in `{behavior}`, {error}")))
            })
        };
        self.nest(|world| attach::attach(world, id, column, prepare)).map_err(without_panic_text)
    }

    pub fn detach_by_name(&mut self, id: EntityId, behavior: &str) -> Result<bool> {
        let column = self.reach_all()?.game.attachable_named(behavior)?;
        self.nest(|world| attach::detach(world, id, column)).map_err(without_panic_text)
    }

    pub fn input_value(&self, seat: Seat) -> Value {
        self.look().input_value(seat)
    }

    pub fn settings_value(&self) -> Value {
        self.look().settings_value()
    }

    pub fn join_data_value(&self, seat: Seat) -> Value {
        self.look().join_data_value(seat)
    }

    pub fn table_value(&self, name: &str) -> Result<&Value> {
        self.look().table_value(name)
    }
}

//! Stopping time: for the whole world with a hold, or for one entity with a freeze.

use super::World;
use crate::column::Status;
use crate::hooks::Site;
use crate::{EntityId, Result, State};

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    #[default]
    App,
    Behavior {
        entity: EntityId,
        column: u32,
    },
}

impl World {
    /// Whether a behavior or the app holds the world.
    pub fn is_held(&self) -> bool {
        !self.core.holds.is_empty()
    }

    /// Holds the world from its next step on, or lets go. Behaviors' own holds stay.
    pub fn hold(&mut self, held: bool) {
        self.set_hold(Holder::App, held);
    }

    pub(crate) fn set_hold(&mut self, holder: Holder, held: bool) {
        self.core.holds.retain(|known| *known != holder);
        self.core.holds.extend(held.then_some(holder));
    }

    pub(crate) fn hold_for(&mut self, site: Site, held: bool) -> Result {
        let entity = self.entity(self.id_at(site))?.id;
        // A hook can go on after a call of its own has disabled it.
        let held = held && self.columns[site.column].status(site.row) == Status::Enabled;
        self.set_hold(Holder::Behavior { entity, column: site.column as u32 }, held);
        Ok(())
    }

    /// Whether the entity is frozen on the current tick.
    pub fn is_frozen(&self, id: EntityId) -> Result<bool> {
        Ok(self.entity(id)?.is_frozen)
    }

    pub(crate) fn freeze(&mut self, id: EntityId, ticks: u32) -> Result {
        self.index_of(id)?;
        match self.core.freezes.binary_search_by_key(&id, |freeze| freeze.0) {
            Ok(index) => self.core.freezes[index].1 = ticks,
            Err(index) => self.core.freezes.insert(index, (id, ticks)),
        }
        Ok(())
    }

    /// Freezes and thaws for the tick that begins, so that no entity's tick is half frozen.
    pub(super) fn count_freezes(&mut self) {
        let mut freezes = std::mem::take(&mut self.core.freezes);
        freezes.retain_mut(|(id, ticks_left)| {
            let is_frozen = *ticks_left > 0;
            *ticks_left = ticks_left.saturating_sub(1);
            self.set_frozen(*id, is_frozen).is_ok() && is_frozen
        });
        self.core.freezes = freezes;
    }

    fn set_frozen(&mut self, id: EntityId, is_frozen: bool) -> Result {
        let index = self.index_of(id)?;
        if self.entities[index].is_frozen != is_frozen {
            self.entities.edit()[index].is_frozen = is_frozen;
            for &column in &self.game.classes[self.entities[index].class as usize].columns {
                self.columns[column].set_frozen(id, is_frozen);
            }
        }
        Ok(())
    }

    pub(super) fn step_physics(&mut self) {
        let frozen = self.core.freezes.iter().map(|&(id, _)| id);
        let frozen: Vec<_> = frozen.filter(|&id| self.is_frozen(id) == Ok(true)).collect();
        self.physics.step(self.core.tick, self.core.dt, &frozen);
    }
}

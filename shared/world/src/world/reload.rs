//! Swaps behaviors' code in a running world.

use super::{Holder, World};
use crate::column::{Column, Status, Values};
use crate::game::{Code, CodeSet};
use crate::hooks::{Kind, Site};
use crate::script::script_text;
use crate::{EntityId, FileError, Game, Phase, Reason, Reloaded, Value};

impl World {
    /// Gives a script new source: `dispose` runs with [`Reason::Reload`], state is kept by field name,
    /// disabled instances are enabled, and `init` runs. A script that does not load changes nothing.
    pub fn reload_script(&mut self, name: &str, source: impl AsRef<[u8]>) -> Result<(), FileError> {
        let code = Game::script_code(name, source.as_ref())?;
        self.act(|world| world.reload(&[(name.into(), code)].into()))
    }

    /// The same for a Rust behavior, which becomes one of its [variants](crate::GameBuilder::variant).
    /// The one that the game was built with is `""`.
    pub fn reload_linked(&mut self, name: &str, variant: &str) -> Result<(), FileError> {
        self.act(|world| world.reload(&[(name.into(), Code::Linked(variant.into()))].into()))
    }

    /// No hook may be running.
    pub(super) fn reload(&mut self, changes: &CodeSet) -> Result<(), FileError> {
        let (old, new) = (self.game.clone(), self.game.reloaded(changes)?);
        let is_changed = |column: usize| changes.contains_key(&old.kinds[column].name);
        // What a `dispose` spawns gets the old code's `init`, and so its `dispose` too.
        let mut disposed = EntityId::default();
        for _ in 0..2 {
            let instances = self.instances(&is_changed);
            for &(id, column) in instances.iter().filter(|(id, _)| *id > disposed) {
                self.dispose_one(&old, (id, column), Reason::Reload).ok();
            }
            disposed = instances.last().map_or(disposed, |&(id, _)| id);
        }
        self.settle();
        self.game = new.clone();
        for column in (0..old.kinds.len()).filter(|&column| is_changed(column)) {
            self.columns[column] =
                migrated(&self.columns[column], &old.kinds[column], &new.kinds[column]);
        }
        // The new code may not know that it should let go, and its `init` can hold again.
        self.core.holds.retain(
            |hold| !matches!(*hold, Holder::Behavior { column, .. } if is_changed(column as usize)),
        );
        self.entities.edit();
        self.settle();
        self.instances(&is_changed).into_iter().for_each(|instance| self.init_one(&new, instance));
        changes.keys().for_each(|name| self.queue_notice(&Reloaded { behavior: name.clone() }));
        Ok(())
    }

    /// In attach order.
    fn instances(&self, is_chosen: &impl Fn(usize) -> bool) -> Vec<(EntityId, usize)> {
        let columns =
            |id| self.class_of(id).map_or(&[][..], |class| &self.game.classes[class].columns);
        let all =
            self.entities().flat_map(|id| columns(id).iter().map(move |&column| (id, column)));
        all.filter(|&(_, column)| is_chosen(column)).collect()
    }

    pub(super) fn init_one(&mut self, game: &Game, (id, column): (EntityId, usize)) {
        if let Some(hook) = &game.kinds[column].init
            && let Ok(site @ Site { row, .. }) = self.site_in(column, id)
            && self.columns[column].status(row) == Status::Enabled
            && let Err(fault) = self.guard(site, Phase::Init, |world| hook(world, site, ()))
        {
            match fault.into_error() {
                crate::Error::Unconfirmed => {}
                error => self.fail(site, Phase::Init, &error),
            }
        }
    }

    /// A disabled instance disposes too: it may have left something to clean up.
    pub(super) fn dispose_one(
        &mut self,
        game: &Game,
        (id, column): (EntityId, usize),
        reason: Reason,
    ) -> crate::Result {
        let (Some(hook), Ok(site)) = (&game.kinds[column].dispose, self.site_in(column, id)) else {
            return Ok(());
        };
        match self
            .guard(site, Phase::Dispose, |world| hook(world, site, reason))
            .map_err(|fault| fault.into_error())
        {
            Ok(()) | Err(crate::Error::Unconfirmed) => Ok(()),
            Err(error) => {
                self.report(site, Phase::Dispose, &error, false);
                Err(error)
            }
        }
    }
}

impl Game {
    /// The code that a script's file stands for.
    #[doc(hidden)]
    pub fn script_code(name: &str, bytes: &[u8]) -> Result<Code, FileError> {
        script_text(bytes).map(Code::Script).map_err(|error| crate::game::mistake(name, error))
    }
}

fn migrated(column: &Column, old: &Kind, new: &Kind) -> Column {
    // A prop that nobody has set follows its default, so that editing that shows at once.
    let (mut fresh, [_, unset_props, _]) = (Column::new(new), old.declared());
    for from in column.in_order() {
        let (id, flags) = (column.rows.ids[from], column.rows.flags[from]);
        let to = fresh.push(id);
        carry_over(&**column.states, from, &mut **fresh.states.edit(), to, &Value::None);
        carry_over(&**column.props, from, &mut **fresh.props.edit(), to, &unset_props);
        let was_on = |pattern: &str| {
            old.subscriptions.iter().any(|s| {
                s.pattern == pattern && s.switch.is_some_and(|bit| flags.listeners & bit != 0)
            })
        };
        let switches =
            new.subscriptions.iter().filter(|s| was_on(&s.pattern)).filter_map(|s| s.switch);
        fresh.rows.edit().flags[to].listeners = switches.sum();
        fresh.set_frozen(id, flags.is_frozen);
    }
    fresh
}

/// A field that is gone is dropped, and one whose value no longer fits gets its default.
fn carry_over(
    from: &dyn Values,
    from_row: usize,
    to: &mut dyn Values,
    to_row: usize,
    except: &Value,
) {
    let mut bytes = Vec::new();
    if from.record().is_none() && std::any::Any::type_id(from) == std::any::Any::type_id(&*to) {
        from.write_row(from_row, &mut bytes);
        return to.read_row(to_row, &bytes).unwrap_or_default();
    }
    let parts = match from.describe_row(from_row) {
        Value::Fields(fields) => fields
            .into_iter()
            .filter(|(name, value)| except.get(name) != Some(value))
            .map(|field| Value::Fields(vec![field]))
            .collect(),
        whole => vec![whole],
    };
    for part in parts {
        bytes.clear();
        to.write_row(to_row, &mut bytes);
        if to.assign_row(to_row, &part).is_err() {
            to.read_row(to_row, &bytes).ok();
        }
    }
}

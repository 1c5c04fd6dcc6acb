//! Swaps behaviors' code in a running world.

use super::{emit, lifecycle};
use crate::columns::{Column, FieldRecord, Values};
use crate::rules::Kind;
use crate::sealed::CodeSet;
use crate::world::GameRevisions;
use crate::{EntityId, FileError, Reason, Reloaded, Value, World};

/// No hook may be running.
pub(crate) fn reload(world: &mut World, changes: &CodeSet) -> Result<(), FileError> {
    let (old, new) = (world.game.clone(), world.game.reloaded(changes)?);
    let is_changed = |column: usize| changes.contains_key(&old.kinds[column].name);
    // What a `dispose` spawns gets the old code's `init`, and so its `dispose` too.
    let mut disposed = EntityId::default();
    for _ in 0..2 {
        let instances = instances(world, is_changed);
        for &(id, column) in instances.iter().filter(|(id, _)| *id > disposed) {
            lifecycle::dispose(world, &old, id, column, Reason::Reload).ok();
        }
        disposed = instances.last().map_or(disposed, |&(id, _)| id);
    }
    world.settle();
    world.game = new.clone();
    for column in (0..old.kinds.len()).filter(|&column| is_changed(column)) {
        world.columns[column] =
            migrated(&world.columns[column], &old.kinds[column], &new.kinds[column]);
    }
    // The new code may not know that it should let go, and its `init` can hold again.
    world.holds.release(|_, column| is_changed(column));
    world.compositions.relink(&new, &world.entities);
    world.schedule.rebuild(&world.entities, &new.classes);
    world.settle();
    let instances = instances(world, is_changed);
    for &(id, column) in &instances {
        world
            .timers
            .cancel_those_of(id, |timer| timer.is_from_init && timer.column as usize == column);
    }
    for (id, column) in instances {
        lifecycle::init(world, &new, id, column);
    }
    changes.keys().for_each(|name| emit::notice(world, &Reloaded { behavior: name.clone() }));
    Ok(())
}

/// In attach order.
fn instances(world: &World, is_chosen: impl Fn(usize) -> bool) -> Vec<(EntityId, usize)> {
    let all = world.entities.iter().flat_map(|entity| {
        let class = &world.game.classes[entity.class as usize];
        world.compositions.info(entity.id, class).columns.iter().map(|&column| (entity.id, column))
    });
    all.filter(|&(_, column)| is_chosen(column)).collect()
}

fn migrated(column: &Column, old: &Kind<World>, new: &Kind<World>) -> Column {
    // A prop that nobody has set follows its default, so that editing that shows at once.
    let (mut fresh, [_, unset_props, _]) = (new.new_column(), old.declared());
    for from in column.in_order() {
        let (id, flags) = (column.ids()[from], column.flags(from));
        let to = fresh.push(id);
        carry_over(&**column.states(), from, &mut **fresh.states_mut(), to, &Value::None);
        carry_over(&**column.props(), from, &mut **fresh.props_mut(), to, &unset_props);
        let was_on = |pattern: &str| {
            old.subscriptions.iter().any(|s| {
                s.pattern == pattern && s.switch.is_some_and(|bit| flags.listeners & bit != 0)
            })
        };
        let switches =
            new.subscriptions.iter().filter(|s| was_on(&s.pattern)).filter_map(|s| s.switch);
        fresh.set_listeners(to, switches.sum());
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
    if FieldRecord::of(from).is_none()
        && std::any::Any::type_id(from) == std::any::Any::type_id(&*to)
    {
        from.write_rows(from_row..from_row + 1, &mut bytes);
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
        to.write_rows(to_row..to_row + 1, &mut bytes);
        if to.assign_row(to_row, &part).is_err() {
            to.read_row(to_row, &bytes).ok();
        }
    }
}

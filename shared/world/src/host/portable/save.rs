//! Describes a world by name.

use crate::columns::{Site, Status};
use crate::entities::Entity;
use crate::event::RawEvent;
use crate::holds::Holder;
use crate::rules::{ClassInfo, SHARED_COLUMN};
use crate::saved::{SavedEntity, SavedEvent, SavedInstance, SavedSeat, SavedTimer, SavedWorld};
use crate::state::duplicate;
use crate::timers::{Action, Timer};
use crate::world::GameRules;
use crate::{AnyEvent, Seat, TimerId, Value, World};

pub(super) fn capture(world: &World) -> SavedWorld {
    let game = &world.game;
    SavedWorld {
        game: game.name().into(),
        version: game.version().into(),
        classes: game.classes.iter().map(|class| class.name.clone()).collect(),
        level: world.level().into(),
        settings: game.room_settings().value_of(&world.start.settings),
        clock: duplicate(&world.clock),
        seed: world.start.seed,
        random: world.random.clone(),
        last_id: world.entities.last_id,
        last_timer_id: world.timers.last_id,
        filled_seats: world.seats.filled,
        seats: world.players().filter_map(|(taken, _)| seat(world, taken)).collect(),
        entities: world.entities.iter().map(|living| entity(world, living)).collect(),
        events: world.events.waiting.iter().map(|waiting| event(world, waiting)).collect(),
        failures: duplicate(&world.failures),
        secrets: duplicate(&world.secrets),
        physics: world.physics.save_portable(),
    }
}

fn seat(world: &World, seat: Seat) -> Option<SavedSeat> {
    let occupant = world.seats.occupant(seat)?;
    Some(SavedSeat {
        seat,
        player: occupant.player.clone(),
        entity: occupant.entity,
        join_data: world.game.join_data().value_of(&occupant.join_data),
        is_away: occupant.is_away,
        is_bot: occupant.is_bot,
    })
}

fn event(world: &World, event: AnyEvent<'_>) -> SavedEvent {
    let payload = match event.value() {
        Value::None => world.game.describe_event(event.name(), event.payload()),
        value => value,
    };
    SavedEvent {
        origin: event.origin(),
        target: event.target(),
        name: event.name().into(),
        payload,
    }
}

fn entity(world: &World, entity: &Entity) -> SavedEntity {
    let (id, class) = (entity.id, &world.game.classes[entity.class as usize]);
    let info = world.compositions.info(id, class);
    // The class's behaviors come first and in its order. One that is out of that order was attached again.
    let mut in_order = class.behaviors().iter();
    let kept =
        info.behaviors().iter().take_while(|&column| in_order.any(|own| own == column)).count();
    let (of_class, attached) = info.behaviors().split_at(kept);
    let columns = info.columns.iter().filter(|&&column| Some(column) != info.own_update);
    let instances =
        columns.filter_map(|&column| world.columns.find(column, id)).map(|site| SavedInstance {
            is_attached: attached.contains(&site.column),
            ..instance(world, class, site)
        });
    let detached = class.behaviors().iter().filter(|column| !of_class.contains(column));
    SavedEntity {
        id,
        class: class.name.clone(),
        seat: entity.seat,
        parent: entity.parent,
        pose: world.entities.local_pose(id).unwrap_or_default().0,
        frozen_ticks: world.freezes.ticks_left(id),
        instances: instances
            .filter(|saved| saved.name != SHARED_COLUMN || saved.state != Value::None)
            .collect(),
        detached: detached.map(|&column| world.game.kinds[column].name.clone()).collect(),
    }
}

fn instance(world: &World, class: &ClassInfo<World>, site: Site) -> SavedInstance {
    let (kind, rows) = (&world.game.kinds[site.column], &world.columns[site.column]);
    let (id, flags) = (world.columns.id_at(site), rows.flags(site.row));
    let listeners = kind
        .subscriptions
        .iter()
        .filter(|s| s.switch.is_some_and(|bit| flags.listeners & bit != 0));
    let timers = world.timers.of(id).filter(|(_, timer)| timer.column as usize == site.column);
    SavedInstance {
        name: kind.name.clone(),
        is_attached: false,
        state: rows.states().describe_row(site.row),
        props: own_props(world, class, site),
        is_disabled: flags.status == Status::Disabled,
        is_holding: world
            .holds
            .is_held_by(Holder::Behavior { entity: id, column: site.column as u32 }),
        listeners: listeners.map(|listener| listener.pattern.clone()).collect(),
        timers: timers.map(|(id, waiting)| timer(world, id, waiting)).collect(),
    }
}

fn own_props(world: &World, class: &ClassInfo<World>, site: Site) -> Value {
    let mut usual = world.game.kinds[site.column].one_default(true);
    let presets =
        class.presets.iter().filter(|preset| preset.column == site.column && preset.is_props);
    presets.for_each(|preset| drop(preset.apply(&mut *usual, 0)));
    match (usual.describe_row(0), world.columns[site.column].props().describe_row(site.row)) {
        (usual, own) if usual == own => Value::None,
        (usual, Value::Fields(mut fields))
            if !world.game.kinds[site.column].has_varying_props() =>
        {
            fields.retain(|(name, field)| usual.get(name) != Some(field));
            Value::Fields(fields)
        }
        (_, own) => own,
    }
}

fn timer(world: &World, id: TimerId, timer: &Timer) -> SavedTimer {
    let (is_call, value) = match &timer.action {
        Action::Call { argument, .. } => (true, argument),
        Action::Emit { payload, .. } => (false, &payload.value),
    };
    SavedTimer {
        id,
        ticks_left: world.ticks_left(id).unwrap_or_default(),
        period: timer.period,
        is_from_init: timer.is_from_init,
        is_call,
        name: timer.action.name().into(),
        value: value.clone(),
    }
}

//! Delivers events to the instances that subscribe to them.

use super::guard::run_hook;
use crate::columns::Site;
use crate::event::Queue;
use crate::events::Subscriber;
use crate::{AnyEvent, Flow, Game, Phase, World};

pub(crate) fn deliver(world: &mut World, game: &Game, due: &Queue) {
    let (mut columns, mut subscribers) = std::mem::take(&mut world.events.buffers);
    let mut last_name = None;
    for event in due.iter() {
        // Events of one name tend to come together.
        if last_name.replace(event.name()) != Some(event.name()) {
            let hears = |&column: &usize| {
                game.kinds[column].subscriptions.iter().any(|s| s.matches(event.name()))
            };
            columns.clear();
            columns.extend((0..game.kinds.len()).filter(hears));
        }
        find_subscribers(world, &columns, &event, &mut subscribers);
        world.calls.origin = Some(event.origin());
        let mut consumed_by = None;
        for &Subscriber { entity, site, .. } in &subscribers {
            if consumed_by != Some(entity) && deliver_to(world, game, site, &event) == Flow::Consume
            {
                world.note_effect_of(site);
                consumed_by = Some(entity);
            }
        }
    }
    world.calls.origin = None;
    world.events.buffers = (columns, subscribers);
}

/// Lists the instances of these columns that the event is for, in attach order.
fn find_subscribers(
    world: &World,
    columns: &[usize],
    event: &AnyEvent<'_>,
    subscribers: &mut Vec<Subscriber>,
) {
    subscribers.clear();
    for &column in columns {
        let rows = &world.columns[column];
        let subscriber =
            |row| Subscriber { entity: rows.ids()[row], position: 0, site: Site { column, row } };
        match event.target() {
            Some(target) => subscribers.extend(rows.find(target).map(subscriber)),
            None => subscribers.extend(rows.in_order().map(subscriber)),
        }
    }
    if columns.len() > 1 {
        for subscriber in subscribers.iter_mut() {
            let Ok(class) = world.info_of(subscriber.entity) else { continue };
            subscriber.position =
                class.columns.iter().take_while(|&&c| c != subscriber.site.column).count();
        }
        subscribers.sort_unstable_by_key(|subscriber| (subscriber.entity, subscriber.position));
    }
}

fn deliver_to(world: &mut World, game: &Game, site: Site, event: &AnyEvent<'_>) -> Flow {
    let kind = &game.kinds[site.column];
    for subscription in &kind.subscriptions {
        let is_on = |bit| world.columns[site.column].flags(site.row).listeners & bit != 0;
        if subscription.switch.is_none_or(is_on) && subscription.matches(event.name()) {
            let handle = |world: &mut World| (subscription.handler)(world, site, event);
            let flow = run_hook(world, site, Phase::Event, handle).unwrap_or(Flow::Continue);
            // A script has one handler, which hears an event once however many of its patterns match.
            if flow == Flow::Consume || kind.script.is_some() {
                return flow;
            }
        }
    }
    Flow::Continue
}

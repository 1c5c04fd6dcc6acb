//! Queues events, and delivers them after a tick's updates.

use super::World;
use crate::event::{Header, check_event_name};
use crate::hooks::Site;
use crate::state::{from_bytes, to_bytes};
use crate::{AnyEvent, EntityId, Error, Event, Flow, Game, Origin, Phase, Result, Value};

/// The bytes that the queue may hold for each event of its limit.
const BYTES_PER_EVENT: usize = 256;

/// One instance that may hear the event in hand.
#[derive(Clone, Copy)]
pub(super) struct Hearer {
    entity: EntityId,
    position: usize,
    site: Site,
}

/// The share of the queue for sealed commands. A tick holds few, and none may be lost.
const UNLIMITED: usize = usize::MAX;

impl World {
    pub(crate) fn queue_event<E: Event>(
        &mut self,
        origin: Origin,
        target: Option<EntityId>,
        event: &E,
    ) -> Result {
        check_event_name(E::NAME)?;
        if let Some(target) = target {
            self.index_of(target)?;
        }
        self.enqueue(1, (origin, target), E::NAME, Some(|out: &mut _| event.write(out)), || {
            event.describe()
        })
    }

    /// Queues a script's event. If the game has a type of that name, a mistake is the sender's.
    pub(crate) fn queue_value(
        &mut self,
        origin: Origin,
        target: Option<EntityId>,
        name: &str,
        payload: &Value,
    ) -> Result {
        check_event_name(name)?;
        self.queue_value_within(1, (origin, target), name, payload)
    }

    fn queue_value_within(
        &mut self,
        share: usize,
        (origin, target): (Origin, Option<EntityId>),
        name: &str,
        payload: &Value,
    ) -> Result {
        target.iter().try_for_each(|&target| self.index_of(target).map(drop))?;
        let game = self.game.clone();
        let Some(known) = game.event_type(name) else {
            return self
                .enqueue(share, (origin, target), name, None::<fn(&mut _)>, || payload.clone());
        };
        let bytes = known.bytes_from(payload).map_err(Error::invalid)?;
        self.enqueue(
            share,
            (origin, target),
            name,
            Some(|out: &mut Vec<u8>| out.extend(&bytes)),
            || known.value_of(&bytes),
        )
    }

    pub(super) fn queue_command(&mut self, origin: Origin, name: &str, payload: &[u8]) {
        let game = self.game.clone();
        let is_typed = game.listed.commands.contains_key(name)
            || game.listed.backend_commands.contains_key(name);
        let queued = match game.event_type(name) {
            known if is_typed || !game.has_scripts => {
                let value = || known.map(|known| known.value_of(payload)).unwrap_or_default();
                self.enqueue(
                    UNLIMITED,
                    (origin, None),
                    name,
                    Some(|out: &mut Vec<u8>| out.extend(payload)),
                    value,
                )
            }
            _ => self.queue_value_within(
                UNLIMITED,
                (origin, None),
                name,
                &from_bytes(payload).unwrap_or_default(),
            ),
        };
        queued.ok();
    }

    /// The world's own events may fill the queue to twice its limit, so that a behavior which floods
    /// it cannot crowd them out.
    pub(super) fn queue_notice<E: Event>(&mut self, event: &E) {
        self.enqueue(
            2,
            (Origin::Server, None),
            E::NAME,
            Some(|out: &mut _| event.write(out)),
            || event.describe(),
        )
        .ok();
    }

    fn enqueue(
        &mut self,
        share: usize,
        (origin, target): (Origin, Option<EntityId>),
        name: &str,
        typed: Option<impl FnOnce(&mut Vec<u8>)>,
        value: impl FnOnce() -> Value,
    ) -> Result {
        let source_key = match origin {
            Origin::Server => 0,
            Origin::Seat(seat) => 1 + u64::from(seat.0),
            Origin::Entity(id) => self.last_key_of(id),
        };
        let (before, limit) = (self.queue.len(), self.game.settings.queued_events as usize);
        let limit = limit.saturating_mul(share);
        let value = if self.game.has_scripts { to_bytes(&value()) } else { Vec::new() };
        let header = Header {
            origin,
            target,
            source_key,
            value_bytes: value.len() as u32,
            is_untyped: typed.is_none(),
        };
        self.queue.push(header, name, |out| {
            typed.into_iter().for_each(|write| write(out));
            out.extend(value);
        });
        if before >= limit || self.queue.bytes() > limit.saturating_mul(BYTES_PER_EVENT) {
            self.queue.truncate(before);
            return Err(Error::Limit("queued events"));
        }
        Ok(())
    }

    /// An entity's key, also just after it has despawned itself.
    pub(crate) fn last_key_of(&self, id: EntityId) -> u64 {
        let index = self.entities.binary_search_by_key(&id, |entity| entity.id);
        index.map_or(0, |index| self.entities[index].key)
    }

    pub(super) fn deliver_events(&mut self, game: &Game) {
        let mut due = std::mem::take(&mut self.scratch.delivered);
        due.truncate(0);
        std::mem::swap(&mut due, &mut self.queue);
        let mut hearers = std::mem::take(&mut self.scratch.hearers);
        for event in due.iter() {
            self.find_hearers(game, &event, &mut hearers);
            self.run.origin = Some(event.origin());
            let mut consumed_by = None;
            for hearer in &hearers {
                if consumed_by != Some(hearer.entity)
                    && self.deliver(game, hearer.site, &event) == Flow::Consume
                {
                    self.run.diverged |= self.columns[hearer.site.column].confirmed_only;
                    consumed_by = Some(hearer.entity);
                }
            }
        }
        self.run.origin = None;
        self.scratch.hearers = hearers;
        self.scratch.delivered = due;
    }

    /// Lists the subscribed instances in attach order.
    fn find_hearers(&self, game: &Game, event: &AnyEvent<'_>, hearers: &mut Vec<Hearer>) {
        hearers.clear();
        let mut columns = 0;
        for (column, kind) in game.kinds.iter().enumerate() {
            if !kind.subscriptions.iter().any(|subscription| subscription.matches(event.name())) {
                continue;
            }
            columns += 1;
            let rows = &self.columns[column];
            let hearer = |row| Hearer {
                entity: rows.rows.ids[row],
                position: 0,
                site: Site { column, row },
            };
            match event.target() {
                Some(target) => hearers.extend(rows.find(target).map(hearer)),
                None => hearers.extend(rows.in_order().map(hearer)),
            }
        }
        if columns > 1 {
            for hearer in hearers.iter_mut() {
                let class = self.entity(hearer.entity).map_or(0, |entity| entity.class as usize);
                let columns = &game.classes[class].columns;
                hearer.position = columns.iter().take_while(|&&c| c != hearer.site.column).count();
            }
            hearers.sort_unstable_by_key(|hearer| (hearer.entity, hearer.position));
        }
    }

    fn deliver(&mut self, game: &Game, site: Site, event: &AnyEvent<'_>) -> Flow {
        for subscription in &game.kinds[site.column].subscriptions {
            let listeners = self.columns[site.column].rows.flags[site.row].listeners;
            let is_on = subscription.switch.is_none_or(|bit| listeners & bit != 0);
            let handle = |world: &mut World| (subscription.handler)(world, site, event);
            if is_on && subscription.matches(event.name()) {
                let flow = self.run_hook(site, Phase::Event, handle).unwrap_or(Flow::Continue);
                // A script has one handler, which hears an event once however many of its patterns match.
                if flow == Flow::Consume || game.kinds[site.column].script.is_some() {
                    return flow;
                }
            }
        }
        Flow::Continue
    }
}

//! Queues events, and delivers them after a tick's updates.

use super::World;
use crate::event::Header;
use crate::hooks::Site;
use crate::{AnyEvent, EntityId, Error, Event, Flow, Game, Origin, Phase, Result};

/// The bytes that the queue may hold for each event of its limit.
const BYTES_PER_EVENT: usize = 256;

/// One instance that may hear the event in hand.
#[derive(Clone, Copy)]
pub(super) struct Hearer {
    entity: EntityId,
    position: usize,
    site: Site,
}

impl World {
    pub(crate) fn queue_event<E: Event>(
        &mut self,
        origin: Origin,
        target: Option<EntityId>,
        event: &E,
    ) -> Result {
        if let Some(target) = target {
            self.index_of(target)?;
        }
        self.enqueue(1, origin, target, E::NAME, |out| event.write(out))
    }

    /// The world's own events and sealed commands may fill the queue to twice its limit, so that a
    /// behavior which floods it cannot crowd them out.
    pub(super) fn queue_notice<E: Event>(&mut self, event: &E) {
        self.enqueue(2, Origin::Server, None, E::NAME, |out| event.write(out)).ok();
    }

    pub(super) fn enqueue(
        &mut self,
        share: usize,
        origin: Origin,
        target: Option<EntityId>,
        name: &str,
        payload: impl FnOnce(&mut Vec<u8>),
    ) -> Result {
        let source_key = match origin {
            Origin::Server => 0,
            Origin::Seat(seat) => 1 + u64::from(seat.0),
            Origin::Entity(id) => self.last_key_of(id),
        };
        let (before, limit) = (self.queue.len(), self.game.settings.queued_events as usize * share);
        self.queue.push(Header { origin, target, source_key }, name, payload);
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
            if is_on
                && subscription.matches(event.name())
                && self.run_hook(site, Phase::Event, handle) == Some(Flow::Consume)
            {
                return Flow::Consume;
            }
        }
        Flow::Continue
    }
}

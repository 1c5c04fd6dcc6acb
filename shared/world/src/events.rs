//! A world's events: those that wait, and those that its last tick delivered.

use crate::columns::Site;
use crate::event::{Header, Queue};
use crate::{EntityId, Error, Event, Outcome, Result, State};

/// The bytes that the queue may hold for each event of its limit.
const BYTES_PER_EVENT: usize = 256;

/// Decides how far an event may fill the queue.
#[derive(Clone, Copy)]
pub(crate) enum Priority {
    /// Up to the game's limit.
    Game,
    /// Up to twice that, so that a behavior which floods the queue cannot crowd out the world's own.
    Notice,
    /// Without a limit. A tick holds few sealed commands, and none may be lost.
    Command,
}

/// An instance that may hear the event in hand.
#[derive(Clone, Copy)]
pub(crate) struct Subscriber {
    pub entity: EntityId,
    /// Its place among its entity's behaviors.
    pub position: usize,
    pub site: Site,
}

pub(crate) struct Events {
    pub waiting: Queue,
    /// Neither copied nor saved.
    delivered: Queue,
    limit: usize,
    /// For delivery: the columns that subscribe to a name, and their instances.
    pub buffers: (Vec<usize>, Vec<Subscriber>),
}

impl Events {
    pub fn new(limit: u32) -> Self {
        Events {
            waiting: Queue::default(),
            delivered: Queue::default(),
            limit: limit as usize,
            buffers: Default::default(),
        }
    }

    pub fn push(
        &mut self,
        priority: Priority,
        header: Header,
        name: &str,
        payload: impl FnOnce(&mut Vec<u8>),
    ) -> Result {
        let limit = self.limit.saturating_mul(match priority {
            Priority::Game => 1,
            Priority::Notice => 2,
            Priority::Command => usize::MAX,
        });
        let before = self.waiting.len();
        self.waiting.push(header, name, payload);
        if before >= limit || self.waiting.bytes() > limit.saturating_mul(BYTES_PER_EVENT) {
            self.waiting.truncate(before);
            return Err(Error::Limit("queued events"));
        }
        Ok(())
    }

    /// What is emitted while these are delivered waits for the next tick.
    pub fn take_due(&mut self) -> Queue {
        self.forget_delivered();
        std::mem::replace(&mut self.waiting, std::mem::take(&mut self.delivered))
    }

    pub fn keep_delivered(&mut self, delivered: Queue) {
        self.delivered = delivered;
    }

    pub fn delivered(&self) -> &Queue {
        &self.delivered
    }

    pub fn forget_delivered(&mut self) {
        self.delivered.truncate(0);
    }

    /// There is no next tick, so the events that wait for one go to the host and the app now.
    pub fn end_match(&mut self, outcome: &Outcome) {
        self.delivered.append(&mut self.waiting);
        self.delivered.push(Header::default(), Outcome::NAME, |out| outcome.write(out));
    }

    pub fn copy_from(&mut self, other: &Events) {
        self.waiting.copy_from(&other.waiting);
        self.forget_delivered();
    }
}

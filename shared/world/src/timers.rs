//! The timers that wait. They are sorted by when they are due, so a tick looks only at those that are.

use rpds::RedBlackTreeSetSync;

use crate::event::Payload;
use crate::state::{DecodeError, Reader, SharedMap, duplicate};
use crate::{EntityId, Error, Result, State, Value};

const MAX_TIMERS: usize = 1 << 20;
/// Leaves ids and times so far from their end that no sum overflows.
const MAX_COUNT: u64 = 1 << 50;

/// A handle to a timer. It can be kept in state. Ids are never reused, and the default one names no timer.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimerId(pub(crate) u64);

#[derive(State)]
pub(crate) enum Action {
    #[default]
    Call {
        op: String,
        argument: Value,
    },
    Emit {
        name: String,
        payload: Payload,
    },
}

impl Action {
    pub fn name(&self) -> &str {
        let (Action::Call { op: name, .. } | Action::Emit { name, .. }) = self;
        name
    }
}

#[derive(State)]
pub(crate) struct Timer {
    /// With `column`, the instance that started it.
    pub entity: EntityId,
    pub column: u32,
    /// In ticks of play, which stand still during a hold.
    pub due: u64,
    pub period: Option<u32>,
    /// A reload runs `init` again, and so cancels the timers that it started before.
    pub is_from_init: bool,
    pub action: Action,
}

#[derive(Default)]
pub(crate) struct Timers {
    pub last_id: u64,
    waiting: SharedMap<TimerId, Timer>,
    /// These follow from `waiting`, so they are not saved.
    by_due: RedBlackTreeSetSync<(u64, TimerId)>,
    by_entity: RedBlackTreeSetSync<(EntityId, TimerId)>,
}

impl Timers {
    pub fn start(&mut self, timer: Timer) -> Result<TimerId> {
        if self.waiting.len() >= MAX_TIMERS {
            return Err(Error::Limit("timers"));
        }
        self.last_id += 1;
        self.insert(TimerId(self.last_id), timer);
        Ok(TimerId(self.last_id))
    }

    pub fn insert(&mut self, id: TimerId, timer: Timer) {
        self.cancel(id);
        self.by_due.insert_mut((timer.due, id));
        self.by_entity.insert_mut((timer.entity, id));
        self.waiting.insert(id, timer);
    }

    pub fn get(&self, id: TimerId) -> Option<&Timer> {
        self.waiting.get(&id)
    }

    /// Gives whether it was waiting.
    pub fn cancel(&mut self, id: TimerId) -> bool {
        let Some(timer) = self.waiting.get(&id) else { return false };
        self.by_due.remove_mut(&(timer.due, id));
        self.by_entity.remove_mut(&(timer.entity, id));
        self.waiting.remove(&id)
    }

    /// An entity's timers, in the order in which they were started.
    pub fn of(&self, entity: EntityId) -> impl Iterator<Item = (TimerId, &Timer)> {
        let range = (entity, TimerId(0))..=(entity, TimerId(u64::MAX));
        let ids = (!self.by_entity.is_empty()).then(|| self.by_entity.range(range));
        ids.into_iter().flatten().filter_map(|&(_, id)| Some((id, self.get(id)?)))
    }

    #[inline]
    pub fn cancel_those_of(&mut self, entity: EntityId, is_chosen: impl Fn(&Timer) -> bool) {
        if !self.by_entity.is_empty() {
            let chosen: Vec<_> =
                self.of(entity).filter(|(_, timer)| is_chosen(timer)).map(|(id, _)| id).collect();
            chosen.into_iter().for_each(|id| _ = self.cancel(id));
        }
    }

    /// Lets the timers of a frozen entity sit out this tick.
    pub fn postpone(&mut self, entity: EntityId) {
        let later =
            |(id, timer): (_, &Timer)| (id, Timer { due: timer.due + 1, ..duplicate(timer) });
        for (id, timer) in self.of(entity).map(later).collect::<Vec<_>>() {
            self.insert(id, timer);
        }
    }

    /// The first timer that is due by `now`. One that repeats already waits for its next turn.
    pub fn take_due(&mut self, now: u64) -> Option<Timer> {
        let &(_, id) = self.by_due.first().filter(|(due, _)| *due <= now)?;
        let timer = duplicate(self.get(id)?);
        match timer.period {
            Some(period) => {
                self.insert(id, Timer { due: now + u64::from(period.max(1)), ..duplicate(&timer) })
            }
            None => _ = self.cancel(id),
        }
        Some(timer)
    }

    pub fn copy_from(&mut self, other: &Timers) {
        self.last_id = other.last_id;
        self.waiting.copy_from(&other.waiting);
        self.by_due = other.by_due.clone();
        self.by_entity = other.by_entity.clone();
    }

    pub fn digests(&self) -> [u64; 2] {
        [self.last_id, self.waiting.digest()]
    }

    pub fn describe(&self) -> Value {
        let mut timers = self.waiting.describe();
        timers.set("last_id", self.last_id.describe());
        timers
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.last_id.write(out);
        self.waiting.write(out);
    }

    /// Reads what `write` wrote, for a game with this many columns.
    pub fn read(&mut self, input: &mut Reader<'_>, columns: usize) -> Result<(), DecodeError> {
        let (last_id, waiting): (u64, Vec<(TimerId, Timer)>) = input.value()?;
        self.last_id = last_id;
        waiting.into_iter().for_each(|(id, timer)| self.insert(id, timer));
        self.is_sound(columns).then_some(()).ok_or(DecodeError::Invalid("timer"))
    }

    pub fn is_sound(&self, columns: usize) -> bool {
        let is_sound = |(id, timer): (&TimerId, &Timer)| {
            id.0 <= self.last_id && timer.due < MAX_COUNT && (timer.column as usize) < columns
        };
        self.last_id < MAX_COUNT && self.waiting.iter().all(is_sound)
    }
}

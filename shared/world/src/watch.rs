//! Times hooks with a clock that the host hands in. Nothing here can reach the world's state.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crate::{EntityId, Game, Phase, Tick};

const SLOW_CALLS_IN_A_ROW: u32 = 10;
const QUIET_TICKS: u64 = 600;

/// Shared between a thread's worlds and the watchdog that looks at them.
pub struct Watch {
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    pub(crate) budget: Duration,
    /// Of the columns of the one game that it watches.
    names: OnceLock<Vec<String>>,
    /// The running hook's column and phase, or 0.
    hook: AtomicU64,
    entity: AtomicU64,
    outermost_calls: AtomicU64,
    /// By column: the calls, and the nanoseconds that were not spent in nested hooks.
    costs: Option<Mutex<BTreeMap<u64, (u64, i128)>>>,
}

/// A hook that has not returned yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningHook {
    /// Counts the hooks that the world has started itself. If it stands still, this one is stuck.
    pub call: u64,
    /// The behavior, the hook and the entity, in words.
    pub description: String,
}

impl Watch {
    /// Reports hooks that keep taking more than `budget` by `clock`.
    pub fn new(budget: Duration, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        let [hook, entity, outermost_calls] = Default::default();
        Watch {
            clock: Box::new(clock),
            budget,
            names: OnceLock::new(),
            hook,
            entity,
            outermost_calls,
            costs: None,
        }
    }

    /// Makes it add up what each behavior costs on confirmed ticks.
    #[must_use]
    pub fn profiling(self) -> Self {
        Watch { costs: Some(Mutex::default()), ..self }
    }

    /// Each behavior's calls and own time since this was last asked.
    pub fn take_costs(&self) -> BTreeMap<String, (u64, Duration)> {
        let costs = self.costs.iter().flat_map(|costs| {
            std::mem::take(&mut *costs.lock().unwrap_or_else(PoisonError::into_inner))
        });
        let named = |(column, (calls, nanos)): (u64, (u64, i128))| {
            Some((
                self.names.get()?.get(column as usize)?.clone(),
                (calls, Duration::from_nanos(nanos.max(0) as u64)),
            ))
        };
        costs.filter_map(named).collect()
    }

    pub(crate) fn learn_names(&self, game: &Game) {
        self.names.get_or_init(|| game.kinds.iter().map(|kind| kind.name.clone()).collect());
    }

    /// The innermost hook that is running now, if any.
    pub fn running(&self) -> Option<RunningHook> {
        let hook = self.hook.load(Relaxed).checked_sub(1)?;
        let behavior = self.names.get()?.get((hook >> 8) as usize)?;
        let phase = Phase::NAMES[(hook & 0xff) as usize];
        let entity = EntityId(self.entity.load(Relaxed));
        let description = format!("`{behavior}` on {entity}, in {phase}");
        Some(RunningHook { call: self.outermost_calls.load(Relaxed), description })
    }

    #[inline]
    pub(crate) fn enter(
        &self,
        column: usize,
        entity: EntityId,
        phase: Phase,
        timed: bool,
    ) -> Entered {
        let outer = (self.hook.load(Relaxed), self.entity.load(Relaxed));
        if outer.0 == 0 {
            self.outermost_calls.store(self.outermost_calls.load(Relaxed) + 1, Relaxed);
        }
        self.entity.store(entity.0, Relaxed);
        self.hook.store(((column as u64) << 8 | phase as u64) + 1, Relaxed);
        Entered { outer, at: timed.then(&self.clock) }
    }

    /// The running hook has returned, and the same has begun on another entity.
    #[inline]
    pub(crate) fn move_on_to(&self, entity: EntityId) {
        self.outermost_calls.store(self.outermost_calls.load(Relaxed) + 1, Relaxed);
        self.entity.store(entity.0, Relaxed);
    }

    /// The time, unless every call must be timed by itself.
    pub(crate) fn now_unless_profiling(&self) -> Option<Duration> {
        self.costs.is_none().then(&self.clock)
    }

    /// Gives how long the hook took, if it was timed.
    #[inline]
    pub(crate) fn leave(&self, entered: Entered) -> Option<Duration> {
        let hook = self.hook.load(Relaxed);
        self.hook.store(entered.outer.0, Relaxed);
        self.entity.store(entered.outer.1, Relaxed);
        let took = entered.at.map(|start| (self.clock)().saturating_sub(start))?;
        if let Some(costs) = &self.costs {
            let mut costs = costs.lock().unwrap_or_else(PoisonError::into_inner);
            for (hook, calls, sign) in
                [(hook, 1, 1), (entered.outer.0, 0, -1)].into_iter().filter(|part| part.0 != 0)
            {
                let cost = costs.entry((hook - 1) >> 8).or_default();
                *cost = (cost.0 + calls, cost.1 + sign * took.as_nanos() as i128);
            }
        }
        Some(took)
    }
}

pub(crate) struct Entered {
    outer: (u64, u64),
    at: Option<Duration>,
}

/// Counts each instance's slow calls.
#[derive(Default)]
pub(crate) struct SlowCalls(BTreeMap<(EntityId, usize), (u32, Tick)>);

impl SlowCalls {
    /// Notes one call, and gives whether the host should hear of this instance now.
    pub fn note(&mut self, instance: (EntityId, usize), slow: bool, now: Tick) -> bool {
        if !slow {
            if let Some((in_a_row, _)) = self.0.get_mut(&instance) {
                *in_a_row = 0;
            }
            return false;
        }
        let (in_a_row, quiet_until) = self.0.entry(instance).or_default();
        *in_a_row = in_a_row.saturating_add(1);
        let due = *in_a_row >= SLOW_CALLS_IN_A_ROW && now >= *quiet_until;
        if due {
            *quiet_until = now + QUIET_TICKS;
        }
        due
    }

    pub fn forget(&mut self, instance: (EntityId, usize)) {
        self.0.remove(&instance);
    }
}

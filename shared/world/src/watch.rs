//! Times hooks with a clock that the host hands in. Nothing here can reach the world's state.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rustc_hash::FxBuildHasher;

use crate::{EntityId, Phase};

/// Shared between a thread's worlds and the watchdog that looks at them.
pub struct Watch {
    clock: Box<dyn Fn() -> Duration + Send + Sync>,
    pub(crate) budget: Duration,
    /// Of the columns of the one game that it watches.
    names: OnceLock<Vec<String>>,
    /// One more than the innermost running hook's phase, or 0.
    phase: AtomicU64,
    /// The hook that the world started itself. A loop of updates stores nothing else.
    outermost: Instance,
    /// The innermost hook, whose entity is the default if none is nested.
    nested: Instance,
    outermost_calls: AtomicU64,
    /// By column: the calls, and the nanoseconds that were not spent in nested hooks.
    costs: Option<Mutex<BTreeMap<usize, (u64, i128)>>>,
}

/// A hook that has not returned yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningHook {
    /// Differs for each hook that the world starts itself. If it stands still, this one is stuck.
    pub call: u64,
    /// The behavior, the hook and the entity, in words.
    pub description: String,
}

impl Watch {
    /// Reports hooks that keep taking more than `budget` by `clock`.
    pub fn new(budget: Duration, clock: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        let (phase, outermost, nested, outermost_calls) = Default::default();
        Watch {
            clock: Box::new(clock),
            budget,
            names: OnceLock::new(),
            phase,
            outermost,
            nested,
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
        let named = |(column, (calls, nanos)): (usize, (u64, i128))| {
            Some((
                self.names.get()?.get(column)?.clone(),
                (calls, Duration::from_nanos(nanos.max(0) as u64)),
            ))
        };
        costs.filter_map(named).collect()
    }

    pub(crate) fn learn_names(&self, names: impl Iterator<Item = String>) {
        self.names.get_or_init(|| names.collect());
    }

    /// The innermost hook that is running now, if any.
    pub fn running(&self) -> Option<RunningHook> {
        let phase = Phase::NAMES[self.phase.load(Relaxed).checked_sub(1)? as usize];
        let (entity, column) = self.innermost();
        let behavior = self.names.get()?.get(column)?;
        let description = format!("`{behavior}` on {entity}, in {phase}");
        let call =
            FxBuildHasher.hash_one((self.outermost_calls.load(Relaxed), self.outermost.get()));
        Some(RunningHook { call, description })
    }

    fn innermost(&self) -> (EntityId, usize) {
        match self.nested.get() {
            (EntityId(0), _) => self.outermost.get(),
            nested => nested,
        }
    }

    pub(crate) fn outermost(&self) -> &Instance {
        &self.outermost
    }

    pub(crate) fn now(&self) -> Duration {
        (self.clock)()
    }

    pub(crate) fn is_profiling(&self) -> bool {
        self.costs.is_some()
    }

    #[inline]
    pub(crate) fn enter(
        &self,
        instance: (EntityId, usize),
        phase: Phase,
        is_timed: bool,
    ) -> Entered {
        let (outer_phase, outer_nested) = (self.phase.load(Relaxed), self.nested.get());
        if outer_phase == 0 {
            self.outermost_calls.store(self.outermost_calls.load(Relaxed) + 1, Relaxed);
            self.outermost.set(instance);
        } else {
            self.nested.set(instance);
        }
        self.phase.store(phase as u64 + 1, Relaxed);
        Entered { column: instance.1, outer_phase, outer_nested, at: is_timed.then(&self.clock) }
    }

    /// Gives how long the hook took, if it was timed.
    #[inline]
    pub(crate) fn leave(&self, entered: Entered) -> Option<Duration> {
        self.phase.store(entered.outer_phase, Relaxed);
        self.nested.set(entered.outer_nested);
        let took = entered.at.map(|start| self.now().saturating_sub(start))?;
        if let Some(costs) = &self.costs {
            let mut costs = costs.lock().unwrap_or_else(PoisonError::into_inner);
            let (calls, nanos) = costs.entry(entered.column).or_default();
            *calls += 1;
            *nanos += took.as_nanos() as i128;
            if entered.outer_phase != 0 {
                costs.entry(self.innermost().1).or_default().1 -= took.as_nanos() as i128;
            }
        }
        Some(took)
    }
}

pub(crate) struct Entered {
    column: usize,
    outer_phase: u64,
    outer_nested: (EntityId, usize),
    at: Option<Duration>,
}

/// An entity and a column. Another thread may read them half changed, but not while a hook is stuck.
#[derive(Default)]
pub(crate) struct Instance {
    entity: AtomicU64,
    column: AtomicUsize,
}

impl Instance {
    #[inline(always)]
    pub fn set_entity(&self, entity: EntityId) {
        self.entity.store(entity.0, Relaxed);
    }

    #[inline(always)]
    pub fn set_column(&self, column: usize) {
        self.column.store(column, Relaxed);
    }

    #[inline]
    fn set(&self, (entity, column): (EntityId, usize)) {
        self.set_entity(entity);
        self.set_column(column);
    }

    #[inline]
    fn get(&self) -> (EntityId, usize) {
        (EntityId(self.entity.load(Relaxed)), self.column.load(Relaxed))
    }
}

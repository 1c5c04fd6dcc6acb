//! Finds the hooks that keep running past their budget. Nothing here can reach the world's state.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::behavior::UpdatePhase;
use crate::watch::Watch;
use crate::{EntityId, Tick};

const SLOW_CALLS_IN_A_ROW: u32 = 10;
const QUIET_TICKS: u64 = 600;

#[derive(Default)]
pub(crate) struct HookTimer {
    watch: Option<Arc<Watch>>,
    /// For each instance that has been slow: its slow calls in a row, and when it may next be reported.
    slow_calls: BTreeMap<(EntityId, usize), (u32, Tick)>,
    /// Whether the running updates are timed only as a whole.
    is_in_quick_slice: bool,
    /// The slices that took longer than one hook may, on the last tick and on this one.
    slow_before: Vec<Slice>,
    slow_now: Vec<Slice>,
}

/// The updates of some entities in one phase, which are timed together.
pub(crate) struct Slice {
    phase: UpdatePhase,
    ids: Range<u64>,
    started: Duration,
}

impl HookTimer {
    #[inline]
    pub fn watch(&self) -> Option<&Arc<Watch>> {
        self.watch.as_ref()
    }

    pub fn set_watch(&mut self, watch: Option<Arc<Watch>>) {
        self.watch = watch;
    }

    #[inline]
    pub fn times_each_hook(&self) -> bool {
        self.watch.is_some() && !self.is_in_quick_slice
    }

    /// A profile needs the time of every call.
    pub fn can_slice(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| !watch.is_profiling())
    }

    pub fn start_slice(&mut self, phase: UpdatePhase, ids: Range<u64>) -> Slice {
        let overlaps = |slow: &Slice| {
            slow.phase == phase && slow.ids.start < ids.end && ids.start < slow.ids.end
        };
        self.is_in_quick_slice = !self.slow_before.iter().any(overlaps);
        Slice { phase, ids, started: self.watch.as_deref().map(Watch::now).unwrap_or_default() }
    }

    pub fn end_slice(&mut self, slice: Slice) {
        self.is_in_quick_slice = false;
        let is_slow = |watch: &Watch| watch.now().saturating_sub(slice.started) > watch.budget;
        if self.watch.as_deref().is_some_and(is_slow) {
            self.slow_now.push(slice);
        }
    }

    pub fn end_updates(&mut self) {
        self.slow_before.clear();
        self.slow_before.append(&mut self.slow_now);
    }

    /// Notes one call, and gives whether the host should hear of this instance now.
    pub fn note_call(&mut self, instance: (EntityId, usize), slow: bool, now: Tick) -> bool {
        if !slow {
            if let Some((in_a_row, _)) = self.slow_calls.get_mut(&instance) {
                *in_a_row = 0;
            }
            return false;
        }
        let (in_a_row, quiet_until) = self.slow_calls.entry(instance).or_default();
        *in_a_row = in_a_row.saturating_add(1);
        let due = *in_a_row >= SLOW_CALLS_IN_A_ROW && now >= *quiet_until;
        if due {
            *quiet_until = now + QUIET_TICKS;
        }
        due
    }

    #[inline]
    pub fn forget(&mut self, instance: (EntityId, usize)) {
        if !self.slow_calls.is_empty() {
            self.slow_calls.remove(&instance);
        }
    }
}

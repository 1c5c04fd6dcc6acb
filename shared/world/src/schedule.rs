//! The order of a tick's updates.
//!
//! Entities update in the order of their ids, so each phase is a list of runs: ids that follow each
//! other and have the same updates. A spawn extends the last run. A despawned entity may stay in its run,
//! where its columns no longer find it, until the table of entities is compacted.

use std::ops::Range;

use crate::EntityId;
use crate::behavior::UpdatePhase;
use crate::columns::Columns;
use crate::compositions::Compositions;
use crate::entities::Entities;
use crate::holds::Freezes;
use crate::rules::{ClassInfo, Rules};
use crate::tracked::Tracked;

#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub start: u64,
    pub end: u64,
    /// A class whose loop runs them.
    pub class: usize,
}

#[derive(Default)]
pub(crate) struct Schedule {
    /// By phase, with only the entities that have an `update` in it.
    runs: [Tracked<Vec<Run>>; 3],
    /// The last tick's, for its buffers.
    spare_plan: Plan,
}

/// An entity that needs more on this tick than its class's loop does, and so is taken out of its run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exception {
    pub id: EntityId,
    pub class: usize,
    pub is_paused: bool,
}

/// What is fixed when a tick's updates begin.
#[derive(Default)]
pub(crate) struct Plan {
    pub is_held: bool,
    /// An entity that is spawned during the updates waits for the next tick's.
    pub last_id: u64,
    /// Those that are held, frozen or unlike their class, or at whose place an `update_all` runs. Sorted.
    exceptions: Vec<Exception>,
    /// Each batch's column, and its first instance.
    batches: Vec<(usize, EntityId)>,
    /// At most this many hooks run.
    pub calls: usize,
}

impl Schedule {
    pub fn add<W>(&mut self, id: EntityId, info: &ClassInfo<W>) {
        for (runs, steps) in self.runs.iter_mut().zip(&info.steps) {
            if steps.columns.is_empty() {
                continue;
            }
            let (runs, class) = (runs.edit(), steps.first_alike);
            match runs.last_mut() {
                Some(last) if last.class == class && last.end == id.0 => last.end += 1,
                _ => runs.push(Run { start: id.0, end: id.0 + 1, class }),
            }
        }
    }

    /// Entities often go in the order in which they came, so a run drops its first at once.
    pub fn remove<W>(&mut self, id: EntityId, info: &ClassInfo<W>) {
        for (runs, steps) in self.runs.iter_mut().zip(&info.steps) {
            if steps.columns.is_empty() {
                continue;
            }
            let index = runs.partition_point(|run| run.end <= id.0);
            if runs.get(index).is_some_and(|run| run.start == id.0) {
                runs.edit()[index].start += 1;
            }
        }
    }

    /// After a compaction, a restore or a reload.
    pub fn rebuild<W>(&mut self, entities: &Entities, classes: &[ClassInfo<W>]) {
        self.runs.iter_mut().for_each(|runs| runs.edit().clear());
        for entity in entities.iter() {
            self.add(entity.id, &classes[entity.class as usize]);
        }
    }

    #[inline]
    pub fn runs(&self, phase: UpdatePhase) -> &[Run] {
        &self.runs[phase as usize]
    }

    /// The places of the runs that have any of `ids`.
    pub fn runs_within(&self, phase: UpdatePhase, ids: &Range<u64>) -> Range<usize> {
        let runs = self.runs(phase);
        runs.partition_point(|run| run.end <= ids.start)
            ..runs.partition_point(|run| run.start < ids.end)
    }

    /// The id that follows `count` of this phase's entities, from `start` on.
    pub fn id_after(&self, phase: UpdatePhase, start: u64, mut count: u64) -> u64 {
        let runs = self.runs(phase);
        for run in &runs[runs.partition_point(|run| run.end <= start)..] {
            let first = run.start.max(start);
            match count.checked_sub(run.end - first) {
                Some(left) => count = left,
                None => return first + count,
            }
        }
        u64::MAX
    }

    /// The columns must have settled.
    pub fn plan<W: 'static>(
        &mut self,
        rules: &Rules<W>,
        entities: &Entities,
        columns: &Columns,
        freezes: &Freezes,
        compositions: &Compositions<W>,
        is_held: bool,
    ) -> Plan {
        let Plan { mut exceptions, mut batches, .. } = std::mem::take(&mut self.spare_plan);
        exceptions.clear();
        batches.clear();
        let exception = |id| {
            let entity = entities.find(id)?;
            Some(Exception {
                id,
                class: entity.class as usize,
                is_paused: is_held || entity.is_frozen,
            })
        };
        let mut calls = 0;
        for (index, (kind, column)) in rules.kinds.iter().zip(columns.iter()).enumerate() {
            if is_held {
                if kind.paused_update.is_some() {
                    exceptions.extend(column.ids().iter().copied().filter_map(exception));
                }
            } else if kind.update_all.is_some() {
                batches.extend(column.batch().first().map(|&first| (index, first)));
            } else if kind.update.is_some() {
                calls += column.instances();
            }
        }
        if !is_held {
            let firsts = batches.iter().map(|&(_, first)| first);
            exceptions.extend(
                firsts
                    .chain(freezes.frozen(entities))
                    .chain(compositions.entities())
                    .filter_map(exception),
            );
        }
        exceptions.sort_unstable();
        exceptions.dedup();
        calls += exceptions.len();
        Plan { is_held, last_id: entities.last_id, exceptions, batches, calls }
    }

    pub fn recycle(&mut self, plan: Plan) {
        self.spare_plan = plan;
    }

    pub fn copy_from(&mut self, other: &Schedule) {
        for (ours, theirs) in self.runs.iter_mut().zip(&other.runs) {
            ours.copy_with(theirs, Vec::clone_from);
        }
    }
}

impl Plan {
    pub fn exceptions_from(&self, start: u64) -> &[Exception] {
        &self.exceptions[self.exceptions.partition_point(|exception| exception.id.0 < start)..]
    }

    /// Whether the `update_all` of this column runs at the place of this entity.
    pub fn is_first_of_batch(&self, column: usize, id: EntityId) -> bool {
        self.batches.contains(&(column, id))
    }
}

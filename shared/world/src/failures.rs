//! What failed hooks leave behind: in the world's state, and for the host.

use crate::{EntityId, Error, Report, State};

const MAX_WAITING_REPORTS: usize = 1024;

#[derive(State)]
pub(crate) struct Failures {
    /// Entities that a failure is about to despawn.
    doomed: Vec<EntityId>,
    has_failed: bool,
}

impl Failures {
    pub fn doom(&mut self, id: EntityId) {
        self.doomed.push(id);
    }

    /// Any that fail while these are despawned wait for the next tick, which bounds the work of this one.
    pub fn take_doomed(&mut self) -> Vec<EntityId> {
        std::mem::take(&mut self.doomed)
    }

    /// Notes that the match's result may not be what its rules meant.
    pub fn taint_match(&mut self) {
        self.has_failed = true;
    }

    pub fn is_match_tainted(&self) -> bool {
        self.has_failed
    }
}

/// Their text may differ between builds, so they are neither copied nor saved.
#[derive(Default)]
pub(crate) struct Reports {
    waiting: Vec<Report>,
    /// The column of the script that failed last, its error, and its file and line.
    last_place: Option<(usize, Error, String)>,
}

impl Reports {
    pub fn push(&mut self, report: Report) {
        if self.waiting.len() < MAX_WAITING_REPORTS {
            self.waiting.push(report);
        }
    }

    pub fn take(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.waiting)
    }

    pub fn note_place(&mut self, column: usize, error: &Error, place: String) {
        self.last_place = Some((column, error.clone(), place));
    }

    /// The error's text, after the file and line where a script met it.
    pub fn message(&mut self, column: usize, error: &Error) -> String {
        match self.last_place.take() {
            Some((noted, met, place)) if noted == column && met == *error => {
                format!("{place}: {error}")
            }
            _ => error.to_string(),
        }
    }
}

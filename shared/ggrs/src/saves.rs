//! Answers GGRS's requests to save, so that its desync detection compares confirmed worlds.
//!
//! A rollback starts from the confirmed world, so a cell needs no state. A predicted world's checksum would
//! differ between honest peers, so a cell gets its checksum only once its frame is confirmed.

use std::collections::BTreeMap;

use ggrs::{Frame, GameStateCell};
use tickseal::Checksum;

pub(crate) struct Saves<S> {
    waiting: BTreeMap<Frame, GameStateCell<S>>,
    newest: Option<(Frame, Checksum)>,
}

impl<S> Default for Saves<S> {
    fn default() -> Self {
        Saves { waiting: BTreeMap::new(), newest: None }
    }
}

impl<S> Saves<S> {
    /// `window` is how many frames GGRS may predict.
    pub fn save(&mut self, cell: GameStateCell<S>, frame: Frame, window: usize) {
        let known = self.newest.filter(|&(confirmed, _)| confirmed == frame);
        cell.save(frame, None, known.map(|(_, checksum)| checksum.0.into()));
        // GGRS has one more cell than its window, and has given those of older frames to newer ones.
        self.waiting.retain(|&other, _| other >= frame - window as Frame);
        self.waiting.insert(frame, cell);
    }

    /// The confirmed world is about to run `frame`.
    pub fn confirm(&mut self, frame: Frame, checksum: Checksum) {
        self.newest = Some((frame, checksum));
        if let Some(cell) = self.waiting.remove(&frame) {
            cell.save(frame, None, Some(checksum.0.into()));
        }
    }
}

//! The reliable messages that wait for one client, snapshots among them, and the pace at which they leave.

use std::collections::VecDeque;
use std::sync::Arc;

use super::snapshots::Snapshot;

/// The pace of one link's messages, about 1 MB/s, which leaves the path free for datagrams.
pub(super) const MESSAGE_BYTES_PER_TICK: usize = 16 << 10;
/// The pace of all of a room's snapshots together, so that a crowd of joiners cannot fill the
/// network's thread.
pub(super) const SNAPSHOT_BYTES_PER_TICK: usize = 128 << 10;
const MAX_QUEUED_MESSAGES: usize = 20_000;

enum Queued {
    Message(Vec<u8>),
    /// A snapshot's first message, which says its tick.
    SnapshotStart(Arc<Snapshot>),
    /// Its messages from this index on.
    SnapshotParts(Arc<Snapshot>, usize),
}

#[derive(Default)]
pub(super) struct MessageQueue(VecDeque<Queued>);

impl MessageQueue {
    pub fn push(&mut self, message: Vec<u8>) {
        if !self.has_overflowed() {
            self.0.push_back(Queued::Message(message));
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.0.len() > MAX_QUEUED_MESSAGES
    }

    /// `meanwhile` goes after the snapshot's first message, from which on the client acknowledges ticks.
    pub fn push_snapshot(
        &mut self,
        snapshot: Arc<Snapshot>,
        meanwhile: impl Iterator<Item = Vec<u8>>,
    ) {
        self.0.push_back(Queued::SnapshotStart(snapshot.clone()));
        meanwhile.for_each(|message| self.push(message));
        self.0.push_back(Queued::SnapshotParts(snapshot, 1));
    }

    pub fn has_snapshot(&self) -> bool {
        self.0.iter().any(|queued| !matches!(queued, Queued::Message(_)))
    }

    /// The next message, unless it belongs to a snapshot that is not ready or has no budget left.
    pub fn pop(&mut self, snapshot_bytes_left: &mut usize) -> Option<Vec<u8>> {
        let message = match self.0.front_mut()? {
            Queued::Message(message) => std::mem::take(message),
            Queued::SnapshotStart(snapshot) => snapshot.messages.get()?[0].clone(),
            Queued::SnapshotParts(..) if *snapshot_bytes_left == 0 => return None,
            Queued::SnapshotParts(snapshot, next) => {
                let messages = snapshot.messages.get()?;
                let part = messages[*next].clone();
                *snapshot_bytes_left = snapshot_bytes_left.saturating_sub(part.len());
                *next += 1;
                if *next < messages.len() {
                    return Some(part);
                }
                part
            }
        };
        self.0.pop_front();
        Some(message)
    }
}

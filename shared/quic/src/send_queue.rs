//! The rules for a link's outgoing messages, on a client and on a server alike: how many may wait,
//! and how a link closes.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bytes::Bytes;
use tickseal_netcode::transport::CloseReason;

use tickseal_netcode::wire::framing::frame;

/// A link whose other end leaves this much unread is closed.
const MAX_UNSENT_BYTES: usize = 16 << 20;
/// How long a closing link waits for each of its last messages to be taken.
const LINGER: Duration = Duration::from_secs(2);

/// Counts the bytes that a link has been given and has not passed on. A clone shares the count.
#[derive(Clone, Default)]
pub(crate) struct Backlog(Arc<AtomicUsize>);

impl Backlog {
    /// After an error the link must be closed, since a message may not be dropped.
    pub fn add(&self, bytes: usize) -> Result<(), CloseReason> {
        match self.0.fetch_add(bytes, Relaxed) > MAX_UNSENT_BYTES {
            true => Err(CloseReason::Backlog),
            false => Ok(()),
        }
    }

    pub fn remove(&self, bytes: usize) {
        self.0.fetch_sub(bytes, Relaxed);
    }
}

/// What to do with the stream.
pub(crate) enum Step<'q> {
    /// Write as much of this as fits, and call [`SendQueue::written`] once all of it is.
    Write(&'q mut Bytes),
    /// End the stream. Close the connection once the other side has acknowledged all of it.
    Finish,
    /// Close the connection now.
    GiveUp(CloseReason),
    Wait,
}

/// The messages that wait for a stream.
///
/// Ask [`next`](Self::next) after each change, when the stream has room again, and at the
/// [`deadline`](Self::deadline). Messages leave whole and in order. After a close, they go on leaving
/// for as long as the other side takes one every 2 s.
pub(crate) struct SendQueue {
    /// What is left of each message's frame, and the message's length.
    unsent: VecDeque<(Bytes, usize)>,
    backlog: Backlog,
    deadline: Option<Instant>,
}

impl SendQueue {
    pub fn new(backlog: Backlog) -> Self {
        SendQueue { unsent: VecDeque::new(), backlog, deadline: None }
    }

    /// Takes a message that was added to the backlog.
    pub fn push(&mut self, message: &[u8]) {
        self.unsent.push_back((frame(message).into(), message.len()));
    }

    pub fn close(&mut self, now: Instant) {
        self.deadline = Some(now + LINGER);
    }

    /// Drops all that waits, because the connection has closed.
    pub fn clear(&mut self) {
        self.unsent.clear();
        self.deadline = None;
    }

    /// When it gives up, if it is closing.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn next(&mut self, now: Instant) -> Step<'_> {
        match (self.unsent.front_mut(), self.deadline) {
            (_, Some(deadline)) if deadline <= now => Step::GiveUp(CloseReason::TimedOut),
            (Some((rest, _)), _) => Step::Write(rest),
            (None, Some(_)) => Step::Finish,
            (None, None) => Step::Wait,
        }
    }

    pub fn written(&mut self, now: Instant) {
        self.backlog.remove(self.unsent.pop_front().map_or(0, |(_, length)| length));
        self.deadline = self.deadline.map(|_| now + LINGER);
    }
}

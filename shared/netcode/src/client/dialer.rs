//! Keeps a client linked to its server, and decides when to give up.

use std::time::Duration;

use super::{ClientError, Request};
use crate::wire::{Cause, Dismissal, LinkId, Packet};

const FIRST_ANSWER: Duration = Duration::from_secs(10);
const KEEP_TRYING: Duration = Duration::from_secs(30);
/// The silence after which it dials again. The old link stays until a new one works.
const SILENCE: Duration = Duration::from_secs(1);
const REDIAL_EVERY: Duration = Duration::from_millis(700);
const MAX_CANDIDATES: usize = 5;
/// A longer gap between polls is the app's own stall, and not the server's silence.
const MAX_POLL_GAP: Duration = Duration::from_secs(1);

pub(super) struct Dialer {
    current: Option<LinkId>,
    /// Dialed and not yet welcomed, oldest first.
    candidates: Vec<LinkId>,
    dialed: u64,
    dialed_at: Option<Duration>,
    heard_at: Duration,
    polled_at: Duration,
    was_welcomed: bool,
    last_problem: Option<String>,
    pub failure: Option<ClientError>,
    pub requests: Vec<Request>,
}

impl Dialer {
    pub fn new(now: Duration) -> Self {
        Dialer {
            current: None,
            candidates: Vec::new(),
            dialed: 0,
            dialed_at: None,
            heard_at: now,
            polled_at: now,
            was_welcomed: false,
            last_problem: None,
            failure: None,
            requests: Vec::new(),
        }
    }

    pub fn is_live(&self, now: Duration) -> bool {
        self.current.is_some() && now.saturating_sub(self.heard_at) < SILENCE
    }

    pub fn knows(&self, link: LinkId) -> bool {
        self.current == Some(link) || self.candidates.contains(&link)
    }

    /// Gives whether `link` is the one in use.
    pub fn heard_on(&mut self, link: LinkId, at: Duration) -> bool {
        if self.current == Some(link) {
            self.heard_at = self.heard_at.max(at);
        }
        self.current == Some(link)
    }

    pub fn send(&mut self, packet: Packet) {
        self.requests.extend(self.current.map(|link| Request::Send(link, packet)));
    }

    /// Gives a link that was dialed just now, and needs a greeting.
    pub fn poll(&mut self, now: Duration) -> Option<LinkId> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.polled_at, now));
        self.heard_at = (self.heard_at + gap.saturating_sub(MAX_POLL_GAP)).min(now);
        let patience = if self.was_welcomed { KEEP_TRYING } else { FIRST_ANSWER };
        if now - self.heard_at >= patience {
            let what = if self.was_welcomed {
                "the server was lost, and did not come back"
            } else {
                "the server did not answer"
            };
            let why = self
                .last_problem
                .as_ref()
                .map(|problem| format!(" ({problem})"))
                .unwrap_or_default();
            self.fail(ClientError::Unreachable(format!(
                "{what} within {} s{why}",
                patience.as_secs()
            )));
            return None;
        }
        // A first link gets longer, since nothing is known yet of the round trip.
        let wait = if self.was_welcomed || self.candidates.is_empty() {
            REDIAL_EVERY
        } else {
            3 * SILENCE
        };
        if self.is_live(now) || self.dialed_at.is_some_and(|at| now < at + wait) {
            return None;
        }
        if self.candidates.len() == MAX_CANDIDATES {
            self.requests.push(Request::Close(self.candidates.remove(0)));
        }
        (self.dialed, self.dialed_at) = (self.dialed + 1, Some(now));
        let link = LinkId(self.dialed);
        self.candidates.push(link);
        self.requests.push(Request::Dial(link));
        Some(link)
    }

    /// Uses `link` from now on. Newer candidates stay, as the server will prefer one that arrives.
    pub fn adopt(&mut self, link: LinkId, at: Duration) {
        let older = self
            .current
            .replace(link)
            .into_iter()
            .chain(self.candidates.extract_if(.., |c| *c <= link));
        self.requests.extend(older.filter(|&old| old != link).map(Request::Close));
        (self.heard_at, self.was_welcomed, self.last_problem) = (self.heard_at.max(at), true, None);
    }

    pub fn closed(&mut self, link: LinkId, reason: &str) {
        if self.knows(link) {
            self.last_problem = Some(reason.escape_debug().collect());
            self.current.take_if(|current| *current == link);
            self.candidates.retain(|&candidate| candidate != link);
            self.requests.push(Request::Close(link));
        }
    }

    pub fn dismissed(&mut self, link: LinkId, Dismissal { cause, detail }: Dismissal) {
        if cause == Cause::LinkDropped || (cause == Cause::Busy && self.was_welcomed) {
            self.closed(link, &detail);
        } else {
            self.fail(ClientError::Dismissed { cause, detail });
        }
    }

    pub fn fail(&mut self, error: ClientError) {
        self.failure.get_or_insert(error);
        let links = self.current.take().into_iter().chain(self.candidates.drain(..));
        self.requests.extend(links.map(Request::Close));
    }
}

//! Keeps a client linked to its server, and decides when to give up.

use std::time::Duration;

use super::ClientError;
use crate::transport::{CloseReason, Remote, Request};
use crate::wire::{Cause, Dismissal, LinkId, Packet, ServerCause, quoted};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// The silence after which it dials again. The old link stays until a new one works.
const SILENCE: Duration = Duration::from_secs(1);
const REDIAL_EVERY: Duration = Duration::from_millis(700);
const MAX_CANDIDATES: usize = 5;
/// A longer gap between polls is the app's own stall, and not the server's silence.
const MAX_POLL_GAP: Duration = Duration::from_secs(1);
/// A refusal that is older than this no longer says why the client cannot get in.
const REFUSAL_LIFETIME: Duration = Duration::from_secs(4);

pub(super) struct Dialer {
    /// What its messages call the other end.
    remote: &'static str,
    /// While there is no host to dial.
    is_suspended: bool,
    current: Option<LinkId>,
    /// Dialed and not yet welcomed, oldest first.
    candidates: Vec<LinkId>,
    dialed: u64,
    dialed_at: Option<Duration>,
    heard_at: Duration,
    polled_at: Duration,
    was_welcomed: bool,
    last_problem: Option<String>,
    /// The server's last answer to a dial, and how far into the silence it came.
    last_refusal: Option<(Dismissal, Duration)>,
    pub was_dismissed_while_linked: bool,
    pub failure: Option<ClientError>,
    pub requests: Vec<Request>,
}

impl Dialer {
    pub fn new(now: Duration) -> Self {
        Dialer {
            remote: "server",
            is_suspended: false,
            current: None,
            candidates: Vec::new(),
            dialed: 0,
            dialed_at: None,
            heard_at: now,
            polled_at: now,
            was_welcomed: false,
            last_problem: None,
            last_refusal: None,
            was_dismissed_while_linked: false,
            failure: None,
            requests: Vec::new(),
        }
    }

    /// One that waits to be told that there is a host.
    pub fn of_guest(now: Duration) -> Self {
        Dialer { remote: "host", is_suspended: true, ..Dialer::new(now) }
    }

    /// Closes its links, and dials no more for now. It still gives up in time.
    pub fn suspend(&mut self) {
        self.is_suspended = true;
        self.last_problem = Some("no guest has taken over".into());
        self.close_links();
    }

    pub fn resume(&mut self) {
        self.is_suspended = false;
        self.last_problem = None;
        self.dialed_at = None;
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

    pub fn send_on_every_link(&mut self, packet: &Packet) {
        let links = self.current.iter().chain(&self.candidates);
        self.requests.extend(links.map(|&link| Request::Send(link, packet.clone())));
    }

    /// Gives a link that was dialed just now, and needs a greeting.
    pub fn poll(&mut self, now: Duration) -> Option<LinkId> {
        let gap = now.saturating_sub(std::mem::replace(&mut self.polled_at, now));
        self.heard_at = (self.heard_at + gap.saturating_sub(MAX_POLL_GAP)).min(now);
        let timeout = if self.was_welcomed { RECONNECT_TIMEOUT } else { CONNECT_TIMEOUT };
        if now - self.heard_at >= timeout {
            self.fail(self.timeout_error(timeout));
            return None;
        }
        // A first link gets longer, since nothing is known yet of the round trip.
        let wait = if self.was_welcomed || self.candidates.is_empty() {
            REDIAL_EVERY
        } else {
            3 * SILENCE
        };
        if self.is_suspended
            || self.is_live(now)
            || self.dialed_at.is_some_and(|at| now < at + wait)
        {
            return None;
        }
        if self.candidates.len() == MAX_CANDIDATES {
            self.requests.push(Request::Close(self.candidates.remove(0)));
        }
        self.dialed += 1;
        self.dialed_at = Some(now);
        let link = LinkId(self.dialed);
        self.candidates.push(link);
        self.requests.push(Request::Dial(link, Remote::Server));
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
        self.heard_at = self.heard_at.max(at);
        self.was_welcomed = true;
        self.last_problem = None;
        self.last_refusal = None;
    }

    fn timeout_error(&self, timeout: Duration) -> ClientError {
        if let Some((refusal, after)) = &self.last_refusal
            && *after + REFUSAL_LIFETIME >= timeout
        {
            return ClientError::Dismissed { cause: refusal.cause, detail: refusal.detail.clone() };
        }
        let what = match self.was_welcomed {
            true => "was lost, and did not come back",
            false => "did not answer",
        };
        let why = self.last_problem.as_ref().map(|problem| format!(" ({problem})"));
        let seconds = timeout.as_secs();
        let why = why.unwrap_or_default();
        ClientError::Unreachable(format!("the {} {what} within {seconds} s{why}", self.remote))
    }

    pub fn closed(&mut self, link: LinkId, reason: &CloseReason) {
        match reason {
            _ if !self.knows(link) => {}
            CloseReason::WrongFingerprint { .. } => {
                self.fail(ClientError::BadServer(reason.to_string()));
            }
            CloseReason::Refused => {
                let detail = "it takes no new connections: it is at its connection limit, or is shutting down";
                self.refused(link, Cause::Busy.because(detail));
            }
            _ => self.forget(link, reason.to_string()),
        }
    }

    pub fn dismissed(&mut self, link: LinkId, dismissal: Dismissal) {
        let Dismissal { cause, .. } = dismissal;
        if cause == Cause::Recovering {
            // The wait lasts for as long as the server asks for it.
            self.heard_at = self.heard_at.max(self.polled_at.saturating_sub(SILENCE));
            self.forget(link, quoted(&dismissal.detail));
        } else if cause == Cause::LinkDropped || (cause == Cause::Busy && self.was_welcomed) {
            self.refused(link, dismissal);
        } else {
            // A room that has failed sends nothing more itself.
            self.was_dismissed_while_linked =
                self.current == Some(link) && cause != Cause::RoomFailed;
            self.fail(ClientError::Dismissed { cause, detail: dismissal.detail });
        }
    }

    /// The server is there, and may let the client in on another try.
    fn refused(&mut self, link: LinkId, refusal: Dismissal) {
        self.forget(link, quoted(&refusal.detail));
        self.last_refusal = Some((refusal, self.polled_at.saturating_sub(self.heard_at)));
    }

    fn forget(&mut self, link: LinkId, problem: String) {
        self.last_problem = Some(problem);
        self.current.take_if(|current| *current == link);
        self.candidates.retain(|&candidate| candidate != link);
        self.requests.push(Request::Close(link));
    }

    pub fn fail(&mut self, error: ClientError) {
        self.failure.get_or_insert(error);
        self.close_links();
    }

    fn close_links(&mut self) {
        let links = self.current.take().into_iter().chain(self.candidates.drain(..));
        self.requests.extend(links.map(Request::Close));
    }
}

//! A room as other threads see it: a mailbox, its links and its last status.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serde::Serialize;
use tickseal::__private::Watch;
use tickseal::Cause;
use tickseal_netcode::room::Ticket;
use tickseal_netcode::wire::{Dismissal, Hello, LinkId, MatchInfo, Packet, ServerMessage};
use tickseal_quic::Link;
use tokio::sync::oneshot;

use super::{Done, Errand};
use crate::hub::Hub;
use crate::lock;

/// Bounds the memory of a room that is not reading its mail.
const MAX_WAITING_PACKETS: usize = 16_384;

pub(crate) struct Joiner {
    pub hello: Hello,
    pub ticket: Ticket,
    /// Only the room knows whether it has a place there already, which an overload does not take away.
    pub refusal_if_new: Option<Dismissal>,
}

pub(crate) enum Mail {
    Join(LinkId, Box<Joiner>),
    /// With the time at which it arrived.
    Packet(LinkId, Packet, Duration),
    Closed(LinkId),
    /// Answers whether there was such a player.
    Kick(String, oneshot::Sender<bool>),
    Hold(bool),
    /// Scripts have changed on the disk.
    Saved(tickseal::__private::CodeSet),
    Errand(Errand, oneshot::Sender<Done>),
    End,
}

#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Status {
    pub tick: u64,
    pub players: usize,
    pub spectators: usize,
    pub held: bool,
    pub over: bool,
}

pub(crate) struct RoomHandle {
    pub name: String,
    pub info: MatchInfo,
    pub(super) watch: Arc<Watch>,
    /// Rises with each tick that the room's thread finishes.
    pub(super) beat: AtomicU64,
    pub(super) thread: OnceLock<super::supervisor::Thread>,
    pub(super) status: Mutex<Status>,
    pub(super) links: Mutex<BTreeMap<LinkId, Link>>,
    mail: Mutex<Vec<Mail>>,
    closed: AtomicBool,
}

impl RoomHandle {
    pub(super) fn new(hub: &Hub, name: &str, info: MatchInfo) -> Self {
        let (budget, started) =
            (Duration::from_micros(hub.config.hook_budget_micros.into()), hub.started);
        RoomHandle {
            name: name.into(),
            info,
            watch: Arc::new(Watch::new(budget, move || started.elapsed())),
            beat: AtomicU64::new(0),
            thread: OnceLock::new(),
            status: Mutex::default(),
            links: Mutex::default(),
            mail: Mutex::default(),
            closed: AtomicBool::new(false),
        }
    }

    pub fn status(&self) -> Status {
        *lock(&self.status)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Gives false if a packet was dropped because too many wait.
    pub fn post(&self, mail: Mail) -> bool {
        let mut waiting = lock(&self.mail);
        let fits = waiting.len() < MAX_WAITING_PACKETS || !matches!(mail, Mail::Packet(..));
        if fits && !self.is_closed() {
            waiting.push(mail);
        }
        fits
    }

    /// Swaps the waiting mail with `empty`.
    pub(super) fn take_mail(&self, empty: &mut Vec<Mail>) {
        std::mem::swap(&mut *lock(&self.mail), empty);
    }

    pub fn join(&self, id: LinkId, link: Link, joiner: Joiner) {
        lock(&self.links).insert(id, link);
        self.post(Mail::Join(id, Box::new(joiner)));
        if self.is_closed() {
            // The client dials again, and then opens the next room of this name.
            self.dismiss(
                id,
                &Cause::LinkDropped.because("the room ended just as this client came"),
            );
        }
    }

    pub fn dismiss(&self, id: LinkId, dismissal: &Dismissal) {
        if let Some(link) = lock(&self.links).remove(&id) {
            link.send(Packet::Message(ServerMessage::Dismissed(dismissal.clone()).to_bytes()));
        }
    }

    /// Dismisses everyone. Gives false if the room was closed already.
    pub(super) fn close(&self, dismissal: &Dismissal) -> bool {
        let was_open = !self.closed.swap(true, Relaxed);
        let unread = std::mem::take(&mut *lock(&self.mail));
        for mail in unread.iter().filter(|_| dismissal.cause != Cause::RoomFailed) {
            if let Mail::Join(id, ..) = mail {
                self.dismiss(
                    *id,
                    &Cause::LinkDropped.because("the room ended just as this client came"),
                );
            }
        }
        let ids: Vec<_> = lock(&self.links).keys().copied().collect();
        ids.into_iter().for_each(|id| self.dismiss(id, dismissal));
        was_open
    }
}

//! A room as other threads see it: a queue of messages, its links and its last status.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use serde::Serialize;
use tickseal::Cause;
use tickseal_netcode::room::{BackendError, Ticket};
use tickseal_netcode::wire::{
    Dismissal, Hello, LinkId, MatchInfo, Packet, ServerCause, ServerMessage,
};
use tickseal_quic::Link;
use tickseal_world::engine::Watch;
use tokio::sync::oneshot;

use super::{Attendance, BackendAnswer, BackendRequest, Ending};
use crate::limits::Subscriber;
use crate::lock;
use crate::state::ServerState;

/// Bounds the memory of a room that is not reading its messages.
const MAX_WAITING_PACKETS: usize = 16_384;

pub(crate) struct JoinRequest {
    pub hello: Hello,
    pub ticket: Ticket,
    /// Only the room knows whether it has a place there already, which an overload does not take away.
    pub refusal_if_new: Option<Dismissal>,
}

pub(crate) enum RoomMessage {
    Join(LinkId, Box<JoinRequest>),
    /// With the time at which it arrived.
    Packet(LinkId, Packet, Duration),
    Closed(LinkId),
    /// Answers whether there was such a player.
    Kick(String, oneshot::Sender<bool>),
    Hold(bool),
    /// Scripts have changed on the disk.
    Saved(tickseal_world::engine::CodeSet),
    BackendRequest(BackendRequest, oneshot::Sender<BackendAnswer>),
    CopyWorld(oneshot::Sender<Box<tickseal::World>>),
    /// Answers once all that the messages before it have done is safe on the disk.
    Sync(oneshot::Sender<()>),
    /// Answers once the end is.
    End(Ending, oneshot::Sender<()>),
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
    /// The address of the player who opened it, if one did.
    pub(super) opened_from: Option<Subscriber>,
    pub attendance: Mutex<Attendance>,
    /// Why it does not run the scripts as they were last saved.
    pub reload_error: Mutex<Option<BackendError>>,
    is_recovering: AtomicBool,
    pub(super) watch: Arc<Watch>,
    /// Rises with each tick that the room's thread finishes.
    pub(super) heartbeat: AtomicU64,
    pub(super) thread: OnceLock<super::supervisor::Thread>,
    pub(super) status: Mutex<Status>,
    pub(super) links: Mutex<BTreeMap<LinkId, Link>>,
    messages: Mutex<Vec<RoomMessage>>,
    closed: AtomicBool,
}

impl RoomHandle {
    pub(super) fn new(
        server: &ServerState,
        name: &str,
        info: MatchInfo,
        opened_from: Option<Subscriber>,
    ) -> Self {
        let (budget, started) =
            (Duration::from_micros(server.config.hook_budget_micros.into()), server.started);
        RoomHandle {
            name: name.into(),
            info,
            opened_from,
            attendance: Mutex::default(),
            reload_error: Mutex::default(),
            is_recovering: AtomicBool::new(false),
            watch: Arc::new(Watch::new(budget, move || started.elapsed())),
            heartbeat: AtomicU64::new(0),
            thread: OnceLock::new(),
            status: Mutex::default(),
            links: Mutex::default(),
            messages: Mutex::default(),
            closed: AtomicBool::new(false),
        }
    }

    pub fn status(&self) -> Status {
        *lock(&self.status)
    }

    pub fn is_recovering(&self) -> bool {
        self.is_recovering.load(Relaxed)
    }

    pub(super) fn set_recovering(&self, is_recovering: bool) {
        self.is_recovering.store(is_recovering, Relaxed);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    /// Gives false if a packet was dropped because too many wait.
    pub fn send(&self, message: RoomMessage) -> bool {
        let mut waiting = lock(&self.messages);
        let fits =
            waiting.len() < MAX_WAITING_PACKETS || !matches!(message, RoomMessage::Packet(..));
        if fits && !self.is_closed() {
            waiting.push(message);
        }
        fits
    }

    /// Swaps the waiting messages with `empty`.
    pub(super) fn take_messages(&self, empty: &mut Vec<RoomMessage>) {
        std::mem::swap(&mut *lock(&self.messages), empty);
    }

    pub fn join(&self, id: LinkId, link: Link, request: JoinRequest) {
        lock(&self.links).insert(id, link);
        self.send(RoomMessage::Join(id, Box::new(request)));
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
        let unread = std::mem::take(&mut *lock(&self.messages));
        for message in unread.iter().filter(|_| dismissal.cause != Cause::RoomFailed) {
            if let RoomMessage::Join(id, ..) = message {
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

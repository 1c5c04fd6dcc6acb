//! The two ends of a connection that the rest of a server holds, and how they reach the endpoint.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::{Context, Waker};
use std::time::Duration;

use quinn_proto::ConnectionHandle;
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::closing::failed;
use crate::send_queue::Backlog;

/// Past this many commands the endpoint is far behind, and datagrams are lost.
const MAX_WAITING_COMMANDS: usize = 16_384;
/// Past this many packets that the reader has not taken, datagrams are lost and messages wait.
const MAX_UNREAD_PACKETS: usize = 64;

/// A handle is used again after its connection has drained, and a serial number is not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ConnectionId {
    pub(super) handle: ConnectionHandle,
    pub(super) serial: u64,
}

pub(crate) enum Command {
    Send(Packet),
    /// Delivers the messages so far, and then closes.
    Close,
    /// Closes at once.
    Abort(CloseReason),
}

/// What other threads want done.
#[derive(Default)]
pub(crate) struct CommandQueue(Mutex<WaitingCommands>);

#[derive(Default)]
struct WaitingCommands {
    waiting: Vec<(ConnectionId, Command)>,
    endpoint: Option<Waker>,
}

impl CommandQueue {
    fn lock(&self) -> MutexGuard<'_, WaitingCommands> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn give(&self, commands: impl IntoIterator<Item = (ConnectionId, Command)>) {
        let mut queue = self.lock();
        let has_room = queue.waiting.len() < MAX_WAITING_COMMANDS;
        let is_kept = |(_, command): &(ConnectionId, Command)| {
            has_room || !matches!(command, Command::Send(Packet::Datagram(_)))
        };
        queue.waiting.extend(commands.into_iter().filter(is_kept));
        let waker = queue.endpoint.take();
        drop(queue);
        waker.into_iter().for_each(Waker::wake);
    }

    /// Swaps the waiting commands with `empty`.
    pub(super) fn take(&self, context: &Context<'_>, empty: &mut Vec<(ConnectionId, Command)>) {
        let mut queue = self.lock();
        std::mem::swap(&mut queue.waiting, empty);
        queue.endpoint.get_or_insert_with(|| context.waker().clone());
    }
}

#[derive(Default)]
pub(super) struct Counters {
    pub backlog: Backlog,
    unread_packets: AtomicUsize,
    pub round_trip_micros: AtomicU64,
    pub why_it_ended: OnceLock<CloseReason>,
}

/// What a connection shares with its reader and its writer.
pub(super) struct ConnectionShared {
    pub id: ConnectionId,
    pub counters: Arc<Counters>,
    /// Until the reader has been given all that there will be.
    pub inbox: Option<mpsc::UnboundedSender<Packet>>,
}

impl ConnectionShared {
    pub fn is_full(&self) -> bool {
        self.counters.unread_packets.load(Relaxed) >= MAX_UNREAD_PACKETS
    }

    pub fn hand_over(&mut self, packet: Packet) {
        self.counters.unread_packets.fetch_add(1, Relaxed);
        self.inbox.take_if(|inbox| inbox.send(packet).is_err());
    }

    pub fn has_reader(&self) -> bool {
        self.inbox.as_ref().is_some_and(|inbox| !inbox.is_closed())
    }
}

pub(crate) struct Writer {
    pub id: ConnectionId,
    pub commands: Arc<CommandQueue>,
    counters: Arc<Counters>,
}

pub(crate) struct Reader {
    packets: mpsc::UnboundedReceiver<Packet>,
    counters: Arc<Counters>,
}

pub(super) fn open(
    id: ConnectionId,
    commands: &Arc<CommandQueue>,
) -> (ConnectionShared, Writer, Reader) {
    let ((inbox, packets), counters) = (mpsc::unbounded_channel(), Arc::<Counters>::default());
    let shared = ConnectionShared { id, counters: counters.clone(), inbox: Some(inbox) };
    (
        shared,
        Writer { id, commands: commands.clone(), counters: counters.clone() },
        Reader { packets, counters },
    )
}

impl Writer {
    pub fn command_for(&self, packet: Packet) -> (ConnectionId, Command) {
        let counted = match &packet {
            Packet::Message(bytes) => self.counters.backlog.add(bytes.len()),
            Packet::Datagram(_) => Ok(()),
        };
        (self.id, counted.map_or_else(Command::Abort, |()| Command::Send(packet)))
    }

    pub fn round_trip(&self) -> Duration {
        Duration::from_micros(self.counters.round_trip_micros.load(Relaxed))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.commands.give([(self.id, Command::Close)]);
    }
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, CloseReason> {
        let packet = self.packets.recv().await;
        self.counters.unread_packets.fetch_sub(packet.is_some().into(), Relaxed);
        let why = || self.counters.why_it_ended.get().cloned();
        packet.ok_or_else(|| why().unwrap_or_else(|| failed("the endpoint has stopped")))
    }
}

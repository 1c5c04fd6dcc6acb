//! The two ends of a line that the rest of a server holds, and how they reach the switchboard.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::{Context, Waker};
use std::time::Duration;

use quinn_proto::ConnectionHandle;
use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::link::MAX_UNSENT_BYTES;

/// Past this many orders the switchboard is far behind, and datagrams are lost.
const MAX_WAITING_ORDERS: usize = 16_384;
/// Past this many packets that the reader has not taken, datagrams are lost and messages wait.
const MAX_UNREAD_PACKETS: usize = 64;

/// A handle is used again after its connection has drained, and a serial number is not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LineId {
    pub(super) handle: ConnectionHandle,
    pub(super) serial: u64,
}

pub(crate) enum Order {
    Send(Packet),
    /// Delivers the messages so far, and then closes.
    HangUp,
    /// Closes at once, as too much waits to be sent.
    GiveUp,
}

/// What other threads want done.
#[derive(Default)]
pub(crate) struct Orders(Mutex<Tray>);

#[derive(Default)]
struct Tray {
    waiting: Vec<(LineId, Order)>,
    switchboard: Option<Waker>,
}

impl Orders {
    fn lock(&self) -> MutexGuard<'_, Tray> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn give(&self, orders: impl IntoIterator<Item = (LineId, Order)>) {
        let mut tray = self.lock();
        let has_room = tray.waiting.len() < MAX_WAITING_ORDERS;
        let is_kept = |(_, order): &(LineId, Order)| {
            has_room || !matches!(order, Order::Send(Packet::Datagram(_)))
        };
        tray.waiting.extend(orders.into_iter().filter(is_kept));
        let waker = tray.switchboard.take();
        drop(tray);
        waker.into_iter().for_each(Waker::wake);
    }

    /// Swaps the waiting orders with `empty`.
    pub(super) fn take(&self, context: &Context<'_>, empty: &mut Vec<(LineId, Order)>) {
        let mut tray = self.lock();
        std::mem::swap(&mut tray.waiting, empty);
        tray.switchboard.get_or_insert_with(|| context.waker().clone());
    }
}

#[derive(Default)]
pub(super) struct Gauges {
    pub unsent_bytes: AtomicUsize,
    unread_packets: AtomicUsize,
    pub round_trip_micros: AtomicU64,
    pub why_it_ended: OnceLock<String>,
}

/// The line's own hold on its ends.
pub(super) struct FarEnd {
    pub id: LineId,
    pub gauges: Arc<Gauges>,
    /// Until the reader has been given all that there will be.
    pub inbox: Option<mpsc::UnboundedSender<Packet>>,
}

impl FarEnd {
    pub fn is_full(&self) -> bool {
        self.gauges.unread_packets.load(Relaxed) >= MAX_UNREAD_PACKETS
    }

    pub fn hand_over(&mut self, packet: Packet) {
        self.gauges.unread_packets.fetch_add(1, Relaxed);
        self.inbox.take_if(|inbox| inbox.send(packet).is_err());
    }

    pub fn has_reader(&self) -> bool {
        self.inbox.as_ref().is_some_and(|inbox| !inbox.is_closed())
    }
}

pub(crate) struct Writer {
    pub id: LineId,
    pub orders: Arc<Orders>,
    gauges: Arc<Gauges>,
}

pub(crate) struct Reader {
    packets: mpsc::UnboundedReceiver<Packet>,
    gauges: Arc<Gauges>,
}

pub(super) fn open(id: LineId, orders: &Arc<Orders>) -> (FarEnd, Writer, Reader) {
    let ((inbox, packets), gauges) = (mpsc::unbounded_channel(), Arc::<Gauges>::default());
    let far_end = FarEnd { id, gauges: gauges.clone(), inbox: Some(inbox) };
    (
        far_end,
        Writer { id, orders: orders.clone(), gauges: gauges.clone() },
        Reader { packets, gauges },
    )
}

impl Writer {
    pub fn order_for(&self, packet: Packet) -> (LineId, Order) {
        let is_too_much = matches!(&packet, Packet::Message(bytes)
            if self.gauges.unsent_bytes.fetch_add(bytes.len(), Relaxed) > MAX_UNSENT_BYTES);
        (self.id, if is_too_much { Order::GiveUp } else { Order::Send(packet) })
    }

    pub fn round_trip(&self) -> Duration {
        Duration::from_micros(self.gauges.round_trip_micros.load(Relaxed))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.orders.give([(self.id, Order::HangUp)]);
    }
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, String> {
        let packet = self.packets.recv().await;
        self.gauges.unread_packets.fetch_sub(packet.is_some().into(), Relaxed);
        let why = || self.gauges.why_it_ended.get().map_or("the link has ended", String::as_str);
        packet.ok_or_else(|| why().into())
    }
}

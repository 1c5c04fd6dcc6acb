//! One direction of a link between two threads, as a host has to its own room.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::link::{MAX_UNSENT_BYTES, UNREAD};

#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    has_overflowed: AtomicBool,
}

pub(crate) struct Writer(mpsc::UnboundedSender<Packet>, Arc<Backlog>);

pub(crate) struct Reader(mpsc::UnboundedReceiver<Packet>, Arc<Backlog>);

pub(crate) fn one_way() -> (Writer, Reader) {
    let ((sender, receiver), backlog) = (mpsc::unbounded_channel(), Arc::<Backlog>::default());
    (Writer(sender, backlog.clone()), Reader(receiver, backlog))
}

fn length(packet: &Packet) -> usize {
    let (Packet::Datagram(bytes) | Packet::Message(bytes)) = packet;
    bytes.len()
}

impl Writer {
    pub fn send(&self, packet: Packet) {
        if self.1.bytes.fetch_add(length(&packet), Relaxed) > MAX_UNSENT_BYTES {
            self.1.has_overflowed.store(true, Relaxed);
        } else {
            self.0.send(packet).ok();
        }
    }
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, String> {
        let packet = self.0.recv().await.ok_or("the other side closed the link")?;
        self.1.bytes.fetch_sub(length(&packet), Relaxed);
        match self.1.has_overflowed.load(Relaxed) {
            true => Err(UNREAD.into()),
            false => Ok(packet),
        }
    }
}

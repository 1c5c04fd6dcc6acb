//! One direction of a link between two threads, as a host has to its own room.

use std::sync::{Arc, OnceLock};

use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::send_queue::Backlog;

#[derive(Default)]
struct Shared {
    backlog: Backlog,
    failure: OnceLock<CloseReason>,
}

pub(crate) struct Writer(mpsc::UnboundedSender<Packet>, Arc<Shared>);

pub(crate) struct Reader(mpsc::UnboundedReceiver<Packet>, Arc<Shared>);

pub(crate) fn one_way() -> (Writer, Reader) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let shared = Arc::<Shared>::default();
    (Writer(sender, shared.clone()), Reader(receiver, shared))
}

fn length(packet: &Packet) -> usize {
    let (Packet::Datagram(bytes) | Packet::Message(bytes)) = packet;
    bytes.len()
}

impl Writer {
    pub fn send(&self, packet: Packet) {
        match self.1.backlog.add(length(&packet)) {
            Ok(()) => drop(self.0.send(packet)),
            Err(reason) => drop(self.1.failure.set(reason)),
        }
    }
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, CloseReason> {
        let packet = self.0.recv().await.ok_or(CloseReason::Closed)?;
        self.1.backlog.remove(length(&packet));
        self.1.failure.get().cloned().map_or(Ok(packet), Err)
    }
}

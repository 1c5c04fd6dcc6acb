//! Queues between the session and the page's WebTransport objects.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tickseal_netcode::transport::{
    CloseReason, LinkEvent, LinkTransport, Remote, Request, Traffic,
};
use tickseal_netcode::wire::framing::{Unframer, frame};
use tickseal_netcode::wire::{LinkId, MAX_SERVER_MESSAGE_BYTES, Packet};
use wasm_bindgen::prelude::*;
use web_time::Instant;

/// A page that was frozen gets all that the browser kept at once. Past this, datagrams are dropped.
const MAX_WAITING_EVENTS: usize = 1024;
/// Past this, a link is closed, since a message may not be dropped.
const MAX_WAITING_BYTES: usize = 32 << 20;

#[wasm_bindgen]
extern "C" {
    /// What carries the links in JavaScript. None of its methods throws or calls back at once.
    pub type Carrier;

    #[wasm_bindgen(method)]
    fn dial(this: &Carrier, link: u32);
    #[wasm_bindgen(method, js_name = sendDatagram)]
    fn send_datagram(this: &Carrier, link: u32, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn write(this: &Carrier, link: u32, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn close(this: &Carrier, link: u32);
}

#[derive(Default)]
struct Queues {
    /// One for each link that is open.
    unframers: BTreeMap<LinkId, Unframer>,
    events: VecDeque<(LinkEvent, Instant)>,
    waiting_bytes: usize,
    requests: Vec<Request>,
    traffic: Traffic,
}

/// A clone shares the queues.
#[derive(Clone, Default)]
pub(crate) struct Links(Arc<Mutex<Queues>>);

fn size_of(packet: &Packet) -> usize {
    let (Packet::Datagram(bytes) | Packet::Message(bytes)) = packet;
    // Even an empty one takes a place in the queue.
    bytes.len() + std::mem::size_of::<LinkEvent>()
}

impl Queues {
    fn receive(&mut self, link: LinkId, packet: Packet) {
        self.waiting_bytes += size_of(&packet);
        let event = LinkEvent::Received { link, packet, age: Default::default() };
        self.events.push_back((event, Instant::now()));
    }

    fn end(&mut self, link: LinkId, reason: CloseReason) {
        if self.unframers.remove(&link).is_some() {
            self.events.push_back((LinkEvent::Closed { link, reason }, Instant::now()));
        }
    }
}

impl Links {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn receive_datagram(&self, link: LinkId, bytes: Vec<u8>) {
        let mut queues = self.queues();
        queues.traffic.bytes_down += bytes.len() as u64;
        if queues.unframers.contains_key(&link) && queues.events.len() < MAX_WAITING_EVENTS {
            queues.receive(link, Packet::Datagram(bytes));
        }
    }

    pub fn receive_chunk(&self, link: LinkId, bytes: &[u8]) {
        let mut queues = self.queues();
        queues.traffic.bytes_down += bytes.len() as u64;
        queues.unframers.entry(link).and_modify(|unframer| unframer.push(bytes));
        while let Some(unframer) = queues.unframers.get_mut(&link) {
            match unframer.take_message() {
                Ok(None) => return,
                Ok(Some(_)) if queues.waiting_bytes > MAX_WAITING_BYTES => {
                    queues.end(link, CloseReason::Backlog);
                }
                Ok(Some(message)) => queues.receive(link, Packet::Message(message)),
                Err(reason) => queues.end(link, reason),
            }
        }
    }

    pub fn end(&self, link: LinkId, reason: CloseReason) {
        self.queues().end(link, reason);
    }

    /// Does what the session has asked for.
    pub fn flush(&self, carrier: &Carrier) {
        let requests = std::mem::take(&mut self.queues().requests);
        for request in requests {
            match request {
                Request::Dial(link, _) => carrier.dial(link.0 as u32),
                Request::Send(link, Packet::Datagram(bytes)) => {
                    carrier.send_datagram(link.0 as u32, bytes);
                }
                Request::Send(link, Packet::Message(bytes)) => {
                    carrier.write(link.0 as u32, frame(&bytes));
                }
                Request::Close(link) => carrier.close(link.0 as u32),
            }
        }
    }
}

impl LinkTransport for Links {
    fn dial(&mut self, link: LinkId, remote: Remote) {
        let mut queues = self.queues();
        queues.unframers.insert(link, Unframer::new(MAX_SERVER_MESSAGE_BYTES));
        queues.requests.push(Request::Dial(link, remote));
    }

    fn send(&mut self, link: LinkId, packet: Packet) {
        let mut queues = self.queues();
        let (Packet::Datagram(bytes) | Packet::Message(bytes)) = &packet;
        queues.traffic.bytes_up += bytes.len() as u64;
        queues.requests.push(Request::Send(link, packet));
    }

    fn close(&mut self, link: LinkId) {
        let mut queues = self.queues();
        queues.unframers.remove(&link);
        queues.requests.push(Request::Close(link));
    }

    fn poll(&mut self) -> Option<LinkEvent> {
        let mut queues = self.queues();
        let (mut event, arrived_at) = queues.events.pop_front()?;
        if let LinkEvent::Received { packet, age, .. } = &mut event {
            *age = arrived_at.elapsed();
            queues.waiting_bytes -= size_of(packet);
        }
        Some(event)
    }

    /// A page sees only the payloads, and none of QUIC's own bytes.
    fn traffic(&self) -> Traffic {
        self.queues().traffic
    }
}

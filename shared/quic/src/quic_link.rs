//! A client's or a peer's QUIC connection: its datagrams, and one stream of messages.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use quinn::{Connection, RecvStream, SendStream};
use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::framing::{Unframer, frame};
use crate::link::{LINGER, MAX_UNSENT_BYTES, UNREAD};

pub(crate) struct Writer {
    pub connection: Connection,
    messages: mpsc::UnboundedSender<Vec<u8>>,
    unsent_bytes: Arc<AtomicUsize>,
}

pub(crate) fn start(
    connection: Connection,
    streams: (SendStream, RecvStream),
    max_message_bytes: usize,
) -> (Writer, Reader) {
    let ((messages, queue), unsent_bytes) = (mpsc::unbounded_channel(), Arc::default());
    tokio::spawn(write_messages(connection.clone(), streams.0, queue, Arc::clone(&unsent_bytes)));
    let (inbox, incoming) = mpsc::channel(1);
    tokio::spawn(
        MessageReader {
            connection: connection.clone(),
            stream: streams.1,
            unframer: Unframer::new(max_message_bytes),
        }
        .fill(inbox),
    );
    let reader = Reader { connection: connection.clone(), incoming };
    (Writer { connection, messages, unsent_bytes }, reader)
}

impl Writer {
    pub fn send(&self, packet: Packet) {
        match packet {
            Packet::Datagram(bytes) => drop(self.connection.send_datagram(bytes.into())),
            Packet::Message(bytes) => {
                if self.unsent_bytes.fetch_add(bytes.len(), Relaxed) > MAX_UNSENT_BYTES {
                    return self.connection.close(1_u8.into(), UNREAD.as_bytes());
                }
                self.messages.send(bytes).ok();
            }
        }
    }
}

async fn write_messages(
    connection: Connection,
    mut stream: SendStream,
    mut queue: mpsc::UnboundedReceiver<Vec<u8>>,
    unsent_bytes: Arc<AtomicUsize>,
) {
    while let Some(message) = queue.recv().await {
        let framed = frame(&message);
        let write = stream.write_all(&framed);
        tokio::pin!(write);
        loop {
            match tokio::time::timeout(LINGER, &mut write).await {
                Ok(Ok(())) => break,
                Err(_) if !queue.is_closed() => {}
                _ => return connection.close(1_u8.into(), b"its stream stopped"),
            }
        }
        unsent_bytes.fetch_sub(message.len(), Relaxed);
    }
    if stream.finish().is_ok() {
        tokio::time::timeout(LINGER, stream.stopped()).await.ok();
    }
    connection.close(0_u8.into(), b"");
}

pub(crate) struct Reader {
    pub connection: Connection,
    incoming: mpsc::Receiver<Result<Vec<u8>, String>>,
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, String> {
        tokio::select! {
            // Only the stream reports the end, so that a dismissal is read before the close that follows it.
            biased;
            message = self.incoming.recv() => message.unwrap_or(Err("the link has ended".into())).map(Packet::Message),
            Ok(datagram) = self.connection.read_datagram() => Ok(Packet::Datagram(datagram.into())),
        }
    }
}

/// A task of its own, since nearly all packets are datagrams, and each look at the stream has a cost.
struct MessageReader {
    connection: Connection,
    stream: RecvStream,
    unframer: Unframer,
}

impl MessageReader {
    async fn fill(mut self, inbox: mpsc::Sender<Result<Vec<u8>, String>>) {
        loop {
            let message = tokio::select! {
                message = self.next() => message,
                () = inbox.closed() => return,
            };
            let is_last = message.is_err();
            if inbox.send(message).await.is_err() || is_last {
                return;
            }
        }
    }

    async fn next(&mut self) -> Result<Vec<u8>, String> {
        loop {
            let close = |problem: &String| self.connection.close(1_u8.into(), problem.as_bytes());
            if let Some(message) = self.unframer.take_message().inspect_err(close)? {
                return Ok(message);
            }
            match self.stream.read_chunk(Unframer::CHUNK_BYTES, true).await {
                Ok(Some(chunk)) => self.unframer.push(&chunk.bytes),
                Ok(None) => return Err("the other side closed the link".into()),
                Err(quinn::ReadError::ConnectionLost(error)) => return Err(error.to_string()),
                Err(error) => return Err(error.to_string()),
            }
        }
    }
}

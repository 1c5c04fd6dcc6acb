//! A client's or a peer's QUIC connection: its datagrams, and one stream of messages.

use std::future::pending;
use std::time::Instant;

use quinn::{Connection, ReadError, RecvStream, SendStream};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::Packet;
use tokio::sync::mpsc;

use crate::closing::{code_and_text, failed, reason_of};
use crate::send_queue::{Backlog, SendQueue, Step};
use tickseal_netcode::wire::framing::Unframer;

pub(crate) struct Writer {
    pub connection: Connection,
    messages: mpsc::UnboundedSender<Vec<u8>>,
    backlog: Backlog,
}

pub(crate) fn start(
    connection: Connection,
    (sending, receiving): (SendStream, RecvStream),
    max_message_bytes: usize,
) -> (Writer, Reader) {
    let (messages, unsent) = mpsc::unbounded_channel();
    let backlog = Backlog::default();
    let queue = SendQueue::new(backlog.clone());
    let written = connection.clone();
    tokio::spawn(async move {
        let mut stream = sending;
        close(&written, &write_messages(&mut stream, unsent, queue).await);
    });
    let (inbox, incoming) = mpsc::channel(1);
    let unframer = Unframer::new(max_message_bytes);
    tokio::spawn(
        MessageReader { connection: connection.clone(), stream: receiving, unframer }.fill(inbox),
    );
    let reader = Reader { connection: connection.clone(), incoming };
    (Writer { connection, messages, backlog }, reader)
}

fn close(connection: &Connection, reason: &CloseReason) {
    let (code, text) = code_and_text(reason);
    connection.close(code, text.as_bytes());
}

impl Writer {
    pub fn send(&self, packet: Packet) {
        match packet {
            Packet::Datagram(bytes) => drop(self.connection.send_datagram(bytes.into())),
            Packet::Message(bytes) => match self.backlog.add(bytes.len()) {
                Ok(()) => drop(self.messages.send(bytes)),
                Err(reason) => close(&self.connection, &reason),
            },
        }
    }
}

/// Gives why the connection should close.
async fn write_messages(
    stream: &mut SendStream,
    mut messages: mpsc::UnboundedReceiver<Vec<u8>>,
    mut queue: SendQueue,
) -> CloseReason {
    loop {
        let deadline = queue.deadline();
        let timer = tokio::time::sleep_until(deadline.unwrap_or_else(Instant::now).into());
        tokio::select! {
            biased;
            message = messages.recv(), if deadline.is_none() => match message {
                Some(message) => queue.push(&message),
                None => queue.close(Instant::now()),
            },
            step = take_step(stream, &mut queue) => {
                if let Err(reason) = step {
                    return reason;
                }
            }
            () = timer, if deadline.is_some() => {}
        }
    }
}

/// It is safe to cancel.
async fn take_step(stream: &mut SendStream, queue: &mut SendQueue) -> Result<(), CloseReason> {
    match queue.next(Instant::now()) {
        Step::Write(rest) => {
            let written = stream.write_chunks(std::slice::from_mut(rest)).await.map_err(failed)?;
            if written.chunks > 0 {
                queue.written(Instant::now());
            }
            Ok(())
        }
        Step::Finish => {
            stream.finish().ok();
            stream.stopped().await.ok();
            Err(CloseReason::Closed)
        }
        Step::GiveUp(reason) => Err(reason),
        Step::Wait => pending().await,
    }
}

pub(crate) struct Reader {
    pub connection: Connection,
    incoming: mpsc::Receiver<Result<Vec<u8>, CloseReason>>,
}

impl Reader {
    pub async fn next(&mut self) -> Result<Packet, CloseReason> {
        tokio::select! {
            // Only the stream reports the end, so that a dismissal is read before the close that follows it.
            biased;
            message = self.incoming.recv() => message.unwrap_or(Err(CloseReason::Closed)).map(Packet::Message),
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
    async fn fill(mut self, inbox: mpsc::Sender<Result<Vec<u8>, CloseReason>>) {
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

    async fn next(&mut self) -> Result<Vec<u8>, CloseReason> {
        loop {
            let close = |reason: &CloseReason| close(&self.connection, reason);
            if let Some(message) = self.unframer.take_message().inspect_err(close)? {
                return Ok(message);
            }
            match self.stream.read_chunk(Unframer::CHUNK_BYTES, true).await {
                Ok(Some(chunk)) => self.unframer.push(&chunk.bytes),
                Ok(None) => return Err(CloseReason::Closed),
                Err(ReadError::ConnectionLost(error)) => return Err(reason_of(error)),
                Err(error) => return Err(failed(error)),
            }
        }
    }
}

//! Moves the bytes of a browser's HTTP/3 streams between its connection and its [`Opening`].

use quinn_proto::{Connection, Dir, ReadError, StreamId, VarInt};

use crate::http3::{self, Opening, Progress, REQUEST_STREAM, Violation};

/// The most to read at once. The opening's limit counts messages that come in the same chunk.
const CHUNK_BYTES: usize = 1024;

#[derive(Default)]
pub(super) struct WebTransport {
    opening: Opening,
    /// Those that are open, but for the one with the messages.
    streams: Vec<StreamId>,
    /// The browser has ended the session.
    pub has_ended: bool,
}

/// The stream of a session's messages, and the bytes of them that have been read from it.
pub(super) struct MessageStream {
    pub id: StreamId,
    pub first_bytes: Vec<u8>,
}

impl WebTransport {
    /// Sends the server's settings, without which a browser makes no request.
    pub fn start(quic: &mut Connection) -> Result<(), Violation> {
        let control = quic.streams().open(Dir::Uni).ok_or(Violation::NoRoomToAnswer)?;
        write_whole(quic, control, &http3::control_stream())
    }

    /// Reads all that has come. Gives the stream of messages once, when it has opened.
    pub fn read(&mut self, quic: &mut Connection) -> Result<Option<MessageStream>, Violation> {
        for direction in [Dir::Uni, Dir::Bi] {
            self.streams.extend(std::iter::from_fn(|| quic.streams().accept(direction)));
        }
        let mut opened = None;
        for id in std::mem::take(&mut self.streams) {
            opened = self.read_stream(quic, id)?.or(opened);
        }
        Ok(opened)
    }

    fn read_stream(
        &mut self,
        quic: &mut Connection,
        id: StreamId,
    ) -> Result<Option<MessageStream>, Violation> {
        loop {
            let chunk = match quic.recv_stream(id).read(true) {
                Ok(mut chunks) => chunks.next(CHUNK_BYTES),
                Err(_) => Ok(None),
            };
            let chunk = match chunk {
                Ok(Some(chunk)) => chunk,
                Err(ReadError::Blocked) => {
                    self.streams.push(id);
                    return Ok(None);
                }
                Ok(None) | Err(ReadError::Reset(_)) => {
                    self.has_ended |= self.opening.end(id.into())?;
                    return Ok(None);
                }
            };
            match self.opening.receive(id.into(), &chunk.bytes)? {
                Progress::Waiting => {}
                Progress::Accept => {
                    let request = VarInt::from_u32(REQUEST_STREAM as u32).into();
                    write_whole(quic, request, &http3::response())?;
                }
                Progress::Open(first_bytes) => return Ok(Some(MessageStream { id, first_bytes })),
            }
        }
    }
}

fn write_whole(quic: &mut Connection, id: StreamId, bytes: &[u8]) -> Result<(), Violation> {
    match quic.send_stream(id).write(bytes) {
        Ok(written) if written == bytes.len() => Ok(()),
        _ => Err(Violation::NoRoomToAnswer),
    }
}

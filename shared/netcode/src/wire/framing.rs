//! Messages on a stream, each after its length.

use crate::transport::CloseReason;

/// A message as it goes on a stream.
pub fn frame(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_le_bytes()[..], message].concat()
}

/// Cuts a stream into its messages.
pub struct Unframer {
    buffer: Vec<u8>,
    max_message_bytes: usize,
}

impl Unframer {
    /// The most to read from the stream at once, and only when no whole message waits.
    pub const CHUNK_BYTES: usize = 16 << 10;

    /// One for a stream whose messages may be this long.
    pub fn new(max_message_bytes: usize) -> Self {
        Unframer { buffer: Vec::new(), max_message_bytes }
    }

    /// Takes the next bytes of the stream.
    pub fn push(&mut self, chunk: &[u8]) {
        self.buffer.extend_from_slice(chunk);
    }

    /// The next message, once all of it has come.
    pub fn take_message(&mut self) -> Result<Option<Vec<u8>>, CloseReason> {
        let Some((length, rest)) = self.buffer.split_first_chunk() else { return Ok(None) };
        let (length, limit) = (u32::from_le_bytes(*length) as usize, self.max_message_bytes);
        if length > limit {
            return Err(CloseReason::MessageTooLong { length, limit });
        }
        let message = rest.get(..length).map(Vec::from);
        self.buffer.drain(..if message.is_some() { 4 + length } else { 0 });
        Ok(message)
    }
}

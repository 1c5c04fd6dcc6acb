//! The little of HTTP/3 that opens one WebTransport session, with no I/O.

use std::collections::{BTreeMap, BTreeSet};

use qpack::HeaderField;
use quinn_proto::VarInt;
use quinn_proto::coding::Codec;

/// A client's first bidirectional stream carries its CONNECT request, and so names the session.
pub const REQUEST_STREAM: u64 = 0;
/// Its second carries the messages.
pub const MESSAGE_STREAM: u64 = 4;
/// What comes before each datagram's payload: a quarter of [`REQUEST_STREAM`].
pub const DATAGRAM_PREFIX: u8 = 0;
/// The most that a client may send before its session is open. A browser sends some 200 bytes.
pub const MAX_OPENING_BYTES: usize = 16 << 10;
/// The code of a close that is nobody's fault.
pub const NO_ERROR: u32 = 0x100;
/// The code of any other close that has none of its own.
pub const GENERAL_ERROR: u32 = 0x101;

const CONTROL_STREAM_TYPE: u64 = 0x0;
const PUSH_STREAM_TYPE: u64 = 0x1;
const WEBTRANSPORT_STREAM_TYPE: u64 = 0x41;
const HEADERS_FRAME: u64 = 0x1;
const SETTINGS_FRAME: u64 = 0x4;
/// HTTP/3 and HTTP/2 define the frames up to this one. Others are for extensions, and are skipped.
const LAST_DEFINED_FRAME: u64 = 0xd;
const DATAGRAM_SETTING: u64 = 0x33;
/// Extended CONNECT, datagrams, and WebTransport as its drafts 2, 7 and 13 name it.
const SERVER_SETTINGS: [u64; 5] = [0x8, DATAGRAM_SETTING, 0x2b60_3742, 0xc671_706a, 0x14e9_cd29];

/// Why an opening is refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Violation {
    #[error("the opening is longer than {MAX_OPENING_BYTES} bytes")]
    TooLong,
    #[error("a stream was opened that the session has no use for")]
    UnexpectedStream,
    #[error("the control stream was closed")]
    ControlStreamClosed,
    #[error("the control stream does not begin with SETTINGS")]
    MissingSettings,
    #[error("the SETTINGS are malformed")]
    MalformedSettings,
    #[error("the SETTINGS do not allow datagrams")]
    NoDatagrams,
    #[error("the request does not begin with HEADERS")]
    UnexpectedFrame,
    #[error("the request's headers cannot be decoded")]
    MalformedHeaders,
    #[error("this port serves WebTransport sessions, and no other request")]
    NotWebTransport,
    #[error("the client leaves the server no room to answer")]
    NoRoomToAnswer,
}

impl Violation {
    /// Its error code in RFC 9114 or RFC 9204.
    pub fn code(self) -> u32 {
        match self {
            Violation::NoRoomToAnswer => GENERAL_ERROR,
            Violation::UnexpectedStream => 0x103,
            Violation::ControlStreamClosed => 0x104,
            Violation::UnexpectedFrame => 0x105,
            Violation::TooLong => 0x107,
            Violation::MalformedSettings | Violation::NoDatagrams => 0x109,
            Violation::MissingSettings => 0x10a,
            Violation::NotWebTransport => 0x10b,
            Violation::MalformedHeaders => 0x200,
        }
    }
}

/// What a server must do next.
#[derive(Debug, PartialEq)]
pub enum Progress {
    /// Nothing yet.
    Waiting,
    /// Write the [`response`] on [`REQUEST_STREAM`].
    Accept,
    /// The rest of [`MESSAGE_STREAM`] is messages, which begin with these bytes.
    Open(Vec<u8>),
}

/// What a stream's next bytes must be.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    StreamType,
    Settings,
    Request,
    SessionId,
    /// QPACK's streams, later frames and capsules say nothing that one session needs.
    Anything,
}

struct Stream {
    expected: Expected,
    unread: Vec<u8>,
}

/// Reads what a client sends on its streams, up to its first message.
///
/// Write [`control_stream`] on a unidirectional stream first. Then give [`receive`](Self::receive)
/// the bytes of each stream in order, and tell it of each stream's [`end`](Self::end). It gives
/// `Accept` at most once, and `Open` at most once after that. It never holds more than
/// [`MAX_OPENING_BYTES`]. After a violation, close the connection.
#[derive(Default)]
pub struct Opening {
    streams: BTreeMap<u64, Stream>,
    received_bytes: usize,
    control_stream: Option<u64>,
    has_settings: bool,
    has_request: bool,
    is_open: bool,
}

impl Opening {
    /// Takes the next bytes of the client's stream `id`.
    pub fn receive(&mut self, id: u64, bytes: &[u8]) -> Result<Progress, Violation> {
        let was_accepted = self.is_accepted();
        let expected = match id {
            REQUEST_STREAM => Expected::Request,
            MESSAGE_STREAM if was_accepted && !self.is_open => Expected::SessionId,
            _ if is_unidirectional(id) => Expected::StreamType,
            _ => return Err(Violation::UnexpectedStream),
        };
        if self.is_open {
            return Ok(Progress::Waiting);
        }
        self.received_bytes += bytes.len();
        if self.received_bytes > MAX_OPENING_BYTES {
            return Err(Violation::TooLong);
        }
        let mut stream =
            self.streams.remove(&id).unwrap_or(Stream { expected, unread: Vec::new() });
        stream.unread.extend_from_slice(bytes);
        let mut rest = &stream.unread[..];
        while let Some(next) = self.read_next(id, stream.expected, &mut rest)? {
            stream.expected = next;
        }
        stream.unread = rest.to_vec();
        if self.is_open {
            self.streams.clear();
            return Ok(Progress::Open(stream.unread));
        }
        self.streams.insert(id, stream);
        Ok(if self.is_accepted() == was_accepted { Progress::Waiting } else { Progress::Accept })
    }

    /// Notes that a stream has ended. Gives whether the session has ended with it.
    pub fn end(&mut self, id: u64) -> Result<bool, Violation> {
        self.streams.remove(&id);
        match self.control_stream == Some(id) {
            true => Err(Violation::ControlStreamClosed),
            false => Ok(!is_unidirectional(id)),
        }
    }

    fn is_accepted(&self) -> bool {
        self.has_settings && self.has_request
    }

    /// Takes one whole item from `bytes`, if one is there, and gives what must follow it.
    fn read_next(
        &mut self,
        id: u64,
        expected: Expected,
        bytes: &mut &[u8],
    ) -> Result<Option<Expected>, Violation> {
        let mut rest = *bytes;
        let Some(kind) = read_number(&mut rest).filter(|_| expected != Expected::Anything) else {
            return Ok(None);
        };
        let next = match (expected, kind) {
            (Expected::StreamType, CONTROL_STREAM_TYPE) if self.control_stream.is_none() => {
                self.control_stream = Some(id);
                Expected::Settings
            }
            (Expected::StreamType, CONTROL_STREAM_TYPE | PUSH_STREAM_TYPE) => {
                return Err(Violation::UnexpectedStream);
            }
            (Expected::StreamType | Expected::Anything, _) => Expected::Anything,
            (Expected::Settings, SETTINGS_FRAME) => {
                let Some(payload) = read_payload(&mut rest)? else { return Ok(None) };
                check_settings(payload)?;
                self.has_settings = true;
                Expected::Anything
            }
            (Expected::Settings, _) => return Err(Violation::MissingSettings),
            (Expected::Request, HEADERS_FRAME) => {
                let Some(payload) = read_payload(&mut rest)? else { return Ok(None) };
                check_request(payload)?;
                self.has_request = true;
                Expected::Anything
            }
            (Expected::Request, ..=LAST_DEFINED_FRAME | WEBTRANSPORT_STREAM_TYPE) => {
                return Err(Violation::UnexpectedFrame);
            }
            (Expected::Request, _) => {
                let Some(_) = read_payload(&mut rest)? else { return Ok(None) };
                Expected::Request
            }
            (Expected::SessionId, _) => {
                let Some(session) = read_number(&mut rest) else { return Ok(None) };
                if (kind, session) != (WEBTRANSPORT_STREAM_TYPE, REQUEST_STREAM) {
                    return Err(Violation::UnexpectedStream);
                }
                self.is_open = true;
                Expected::Anything
            }
        };
        *bytes = rest;
        Ok(Some(next))
    }
}

fn is_unidirectional(id: u64) -> bool {
    id & 2 != 0
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    VarInt::decode(bytes).ok().map(u64::from)
}

/// A frame's length and then that many bytes, once they have all come.
fn read_payload<'b>(bytes: &mut &'b [u8]) -> Result<Option<&'b [u8]>, Violation> {
    match read_number(bytes) {
        Some(length) if length > MAX_OPENING_BYTES as u64 => Err(Violation::TooLong),
        length => Ok(length.and_then(|length| bytes.split_off(..length as usize))),
    }
}

fn check_settings(mut payload: &[u8]) -> Result<(), Violation> {
    let mut seen = BTreeSet::new();
    let mut allows_datagrams = false;
    while !payload.is_empty() {
        let setting = read_number(&mut payload).zip(read_number(&mut payload));
        let (id, value) = setting.ok_or(Violation::MalformedSettings)?;
        let is_of_http2 = matches!(id, 0 | 2..=5);
        if is_of_http2 || !seen.insert(id) {
            return Err(Violation::MalformedSettings);
        }
        allows_datagrams |= (id, value) == (DATAGRAM_SETTING, 1);
    }
    if allows_datagrams { Ok(()) } else { Err(Violation::NoDatagrams) }
}

/// The path and the origin do not matter: the greeting names the room, and its token gives the right.
fn check_request(mut payload: &[u8]) -> Result<(), Violation> {
    let headers = qpack::decode_stateless(&mut payload, MAX_OPENING_BYTES as u64)
        .map_err(|_| Violation::MalformedHeaders)?;
    let has = |name: &str, value: &str| headers.fields.contains(&HeaderField::new(name, value));
    let is_webtransport = has(":protocol", "webtransport") || has(":protocol", "webtransport-h3");
    match has(":method", "CONNECT") && is_webtransport {
        true => Ok(()),
        false => Err(Violation::NotWebTransport),
    }
}

fn write_numbers(numbers: impl IntoIterator<Item = u64>) -> Vec<u8> {
    let mut out = Vec::new();
    for number in numbers {
        VarInt::from_u64(number).expect("ours are under 62 bits").encode(&mut out);
    }
    out
}

fn frame(kind: u64, payload: Vec<u8>) -> Vec<u8> {
    [write_numbers([kind, payload.len() as u64]), payload].concat()
}

/// All that a server writes on its control stream, which must then stay open.
pub fn control_stream() -> Vec<u8> {
    let settings = write_numbers(SERVER_SETTINGS.into_iter().flat_map(|id| [id, 1]));
    [write_numbers([CONTROL_STREAM_TYPE]), frame(SETTINGS_FRAME, settings)].concat()
}

/// What accepts a session.
pub fn response() -> Vec<u8> {
    let fields = [(":status", "200"), ("sec-webtransport-http3-draft", "draft02")];
    let mut block = Vec::new();
    qpack::encode_stateless(&mut block, fields.map(|(name, value)| HeaderField::new(name, value)))
        .expect("short ASCII always encodes");
    frame(HEADERS_FRAME, block)
}

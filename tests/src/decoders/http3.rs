//! A browser's opening of a WebTransport session, spelled out from RFC 9114 and RFC 9204.

use tickseal_quic::http3::{Opening, Progress};

/// A control stream whose SETTINGS allow datagrams and WebTransport.
pub const CONTROL: &[u8] = b"\x00\x04\x07\x33\x01\xab\x60\x37\x42\x01";
/// What begins the stream of messages, in session 0.
pub const STREAM_HEADER: &[u8] = b"\x40\x41\x00";

/// A HEADERS frame with the static table's `:method` of that index, and this `:protocol`.
pub fn request(method: u8, protocol: &str) -> Vec<u8> {
    let fields = [
        &[0, 0, 0xc0 | method, 0xd7, 0xc1][..],
        // `:authority`, as `www.example.com` in the Huffman code of RFC 7541's appendix C.4.1.
        b"\x50\x8c\xf1\xe3\xc2\xe5\xf2\x3a\x6b\xa0\xab\x90\xf4\xff",
        b"\x27\x02:protocol",
        &[protocol.len() as u8],
        protocol.as_bytes(),
    ]
    .concat();
    [vec![0x1, fields.len() as u8], fields].concat()
}

/// The request that opens a session.
pub fn connect() -> Vec<u8> {
    request(15, "webtransport")
}

/// Reads pieces that each have a stream, a length and that many bytes. One of no bytes ends its stream.
pub fn webtransport(mut bytes: &[u8]) {
    let (mut opening, mut steps) = (Opening::default(), Vec::new());
    while let [stream, length, rest @ ..] = bytes {
        let stream = u64::from(stream & 0b1110);
        let (piece, rest) = rest.split_at(rest.len().min((*length).into()));
        bytes = rest;
        let step = match piece {
            [] => opening.end(stream).map(|has_ended| (!has_ended).then_some(Progress::Waiting)),
            _ => opening.receive(stream, piece).map(Some),
        };
        match step {
            Ok(Some(Progress::Waiting)) => {}
            Ok(Some(progress)) => steps.push(progress),
            Ok(None) | Err(_) => break,
        }
    }
    assert!(matches!(steps[..], [] | [Progress::Accept] | [Progress::Accept, Progress::Open(_)]));
}

pub(super) fn sample() -> Vec<u8> {
    let pieces =
        [(2, CONTROL), (6, b"\x02"), (0, b"\x21\x01?"), (0, &connect()), (4, STREAM_HEADER)];
    pieces.map(|(stream, bytes)| [&[stream, bytes.len() as u8], bytes].concat()).concat()
}

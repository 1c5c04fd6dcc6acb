//! The UDP frames between a member and the relay, and between two members.

use std::net::SocketAddr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use siphasher::sip128::SipHasher24;
use subtle::ConstantTimeEq;
use tickseal_world::engine::{Reader, SecretKey, decode, encode};

use super::{Credentials, MemberId, Phase, Position, RosterEntry, Vote};

/// The most bytes in a frame. The smallest IPv6 link carries this much, and a whole QUIC packet fits.
pub const MAX_FRAME_BYTES: usize = 1232;
/// The relay never answers with more than it was sent, so a report is padded to the answer that it wants.
const REPORT_BYTES: usize = 72;
pub(super) const ROSTER_REQUEST_BYTES: usize = 1200;

const FORWARD: u8 = 1;
const FORWARDED: u8 = 2;
const REPORT: u8 = 3;
const ANSWER: u8 = 4;
const DIRECT: u8 = 5;
const PING: u8 = 6;
const PONG: u8 = 7;

pub(super) enum Frame<'b> {
    Forward { handle: u64, to: MemberId, payload: &'b [u8] },
    Forwarded { from: MemberId, payload: &'b [u8] },
    Report { handle: u64, signed: Signed<'b> },
    Answer(Signed<'b>),
    Direct { tag: u64, payload: &'b [u8] },
    Ping { tag: u64, number: u64 },
    Pong { tag: u64, number: u64 },
}

impl<'b> Frame<'b> {
    pub fn read(bytes: &'b [u8]) -> Option<Self> {
        if bytes.len() > MAX_FRAME_BYTES {
            return None;
        }
        let mut input = Reader::new(bytes);
        let long = |input: &mut Reader<'b>| input.array().ok().map(u64::from_le_bytes);
        let member = |input: &mut Reader<'b>| input.array().ok().map(MemberId::from_le_bytes);
        Some(match input.byte().ok()? {
            FORWARD => Frame::Forward {
                handle: long(&mut input)?,
                to: member(&mut input)?,
                payload: input.rest(),
            },
            FORWARDED => Frame::Forwarded { from: member(&mut input)?, payload: input.rest() },
            REPORT => {
                Frame::Report { handle: long(&mut input)?, signed: Signed::read(&mut input)? }
            }
            ANSWER => Frame::Answer(Signed::read(&mut input)?),
            DIRECT => Frame::Direct { tag: long(&mut input)?, payload: input.rest() },
            PING => Frame::Ping { tag: long(&mut input)?, number: long(&mut input)? },
            PONG => Frame::Pong { tag: long(&mut input)?, number: long(&mut input)? },
            _ => return None,
        })
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        let mut put = |kind: u8, parts: &[&[u8]]| {
            out.push(kind);
            parts.iter().for_each(|part| out.extend_from_slice(part));
        };
        match *self {
            Frame::Forward { handle, to, payload } => {
                put(FORWARD, &[&handle.to_le_bytes(), &to.to_le_bytes(), payload]);
            }
            Frame::Forwarded { from, payload } => put(FORWARDED, &[&from.to_le_bytes(), payload]),
            Frame::Report { handle, signed } => {
                put(REPORT, &[&handle.to_le_bytes(), &signed.mac, &signed.length(), signed.body]);
            }
            Frame::Answer(signed) => put(ANSWER, &[&signed.mac, &signed.length(), signed.body]),
            Frame::Direct { tag, payload } => put(DIRECT, &[&tag.to_le_bytes(), payload]),
            Frame::Ping { tag, number } => put(PING, &[&tag.to_le_bytes(), &number.to_le_bytes()]),
            Frame::Pong { tag, number } => put(PONG, &[&tag.to_le_bytes(), &number.to_le_bytes()]),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.write(&mut out);
        out
    }
}

/// A keyed hash of `value`. Each use has a `purpose` of its own, so that no result can stand in for another.
pub(super) fn derive(key: &[u8; 16], purpose: &str, value: impl Serialize) -> [u8; 16] {
    let mut bytes = Vec::new();
    encode(&(purpose, value), &mut bytes);
    SipHasher24::new_with_key(key).hash(&bytes).as_bytes()
}

pub(super) fn derive_number(key: &[u8; 16], purpose: &str, value: impl Serialize) -> u64 {
    u128::from_le_bytes(derive(key, purpose, value)) as u64
}

/// Hides a room's secret key from all but the holder of `key`. Doing it again gives the key back.
pub(super) fn mask(secret_key: SecretKey, key: &[u8; 16]) -> SecretKey {
    let pad = u128::from_le_bytes(derive(key, "mask", ()));
    SecretKey((u128::from_le_bytes(secret_key.0) ^ pad).to_le_bytes())
}

/// A message that only the holders of a member's key can make.
pub(super) trait Message: Serialize + DeserializeOwned {
    const PURPOSE: &str;
}

#[derive(Clone, Copy)]
pub(super) struct Signed<'b> {
    mac: [u8; 16],
    body: &'b [u8],
}

impl<'b> Signed<'b> {
    pub fn new<M: Message>(message: &M, key: &[u8; 16], buffer: &'b mut Vec<u8>) -> Self {
        encode(message, buffer);
        Signed { mac: derive(key, M::PURPOSE, &buffer[..]), body: buffer }
    }

    fn read(input: &mut Reader<'b>) -> Option<Self> {
        let mac = input.array().ok()?;
        let length = u16::from_le_bytes(input.array().ok()?);
        Some(Signed { mac, body: input.take(length.into()).ok()? })
    }

    fn length(&self) -> [u8; 2] {
        (self.body.len() as u16).to_le_bytes()
    }

    pub fn open<M: Message>(&self, key: &[u8; 16]) -> Option<M> {
        let is_genuine = bool::from(derive(key, M::PURPOSE, self.body).ct_eq(&self.mac));
        is_genuine.then(|| decode(self.body).ok())?
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    /// It rises, so that a copy of a report does nothing.
    pub number: u64,
    /// From the last challenge. It shows that the member receives at the address that it sends from.
    pub cookie: u64,
    /// The member's address inside its own network. Without it, no direct path is tried.
    pub local_address: Option<SocketAddr>,
    /// Asks for the roster, from this member on.
    pub roster_from: Option<MemberId>,
    /// Absent while its app is not running frames.
    pub vote: Option<Vote>,
    /// How far the room that it runs has come.
    pub sealed: Option<Position>,
    pub is_leaving: bool,
    /// Its room's number and its own, for a relay that has forgotten it.
    pub sender: (u64, MemberId),
}

/// The packet that has `body` as this member's report.
pub fn sign_report(&Credentials { handle, key, .. }: &Credentials, body: &[u8]) -> Vec<u8> {
    let signed = Signed { mac: derive(&key, Report::PURPOSE, body), body };
    let mut packet = Frame::Report { handle, signed }.to_bytes();
    packet.resize(packet.len().max(REPORT_BYTES), 0);
    packet
}

impl Message for Report {
    const PURPOSE: &str = "report";
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Challenge {
        cookie: u64,
    },
    Status(Status),
    /// The member was silent for too long. Its room is now in this term.
    Forgotten {
        term: u32,
    },
}

impl Message for Answer {
    const PURPOSE: &str = "answer";
}

#[derive(Serialize, Deserialize)]
pub(super) struct Status {
    /// That of the report which it answers.
    pub number: u64,
    pub phase: Phase,
    /// It rises whenever the roster changes.
    pub roster_version: u32,
    /// For the host alone, and masked.
    pub secret_key: Option<SecretKey>,
    pub page: Option<RosterPage>,
}

/// All the members from `first` to just before `next`.
#[derive(Serialize, Deserialize)]
pub(super) struct RosterPage {
    pub first: MemberId,
    pub next: Option<MemberId>,
    pub entries: Vec<RosterEntry>,
}

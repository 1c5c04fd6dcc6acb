//! Where a player's links lead, and how one is opened.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use tickseal_netcode::relay::RosterEntry;
use tickseal_netcode::session::ClientError;
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::mesh::Key;
use tickseal_netcode::wire::{MAX_PEER_MESSAGE_BYTES, MAX_SERVER_MESSAGE_BYTES};
use tokio::sync::{OnceCell, mpsc};

use super::listener::Listener;
use super::runtime::Runtime;
use crate::carrier::{endpoint_on, socket_address, transport_address};
use crate::closing::{failed, reason_of};
use crate::tls::{self, Verifier};
use crate::{Carrier, Fingerprint, FingerprintKey, Link, LinkReader, PeerKey, client_endpoint};

pub(super) fn unusable(error: impl std::fmt::Display) -> ClientError {
    ClientError::Invalid(format!("cannot set up QUIC: {error}"))
}

/// The way into a server that runs in this process. It is sent the server's ends of new links.
pub type LocalAcceptor = mpsc::Sender<(Link, LinkReader)>;

/// Where a machine is, on a UDP network or on a game's own transport.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Address {
    Udp(SocketAddr),
    Own(u64),
}

impl Address {
    fn for_quic(self) -> SocketAddr {
        match self {
            Address::Udp(address) => address,
            Address::Own(address) => socket_address(address),
        }
    }

    /// An address of the same kind as this one, from QUIC's.
    pub(crate) fn like(self, address: SocketAddr) -> Address {
        match self {
            Address::Udp(_) => Address::Udp(address),
            Address::Own(_) => Address::Own(transport_address(address)),
        }
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Address::Udp(address) => address.fmt(f),
            Address::Own(address) => address.fmt(f),
        }
    }
}

#[derive(Clone)]
struct Quic {
    /// Without one, each link has a new socket, in case the old one's network is what went away.
    endpoint: Option<quinn::Endpoint>,
    config: quinn::ClientConfig,
    /// The server's, or each seat's.
    addresses: Vec<Address>,
    /// A server's `HOST:PORT`, in place of an address. It is looked up once, so that a reconnect needs no DNS.
    name: Option<(String, Arc<OnceCell<Address>>)>,
    verifier: Arc<Verifier>,
    /// The endpoint works only while this runs.
    _runtime: Runtime,
}

#[derive(Clone)]
enum Kind {
    Quic(Box<Quic>),
    Local(LocalAcceptor),
}

/// A server, near or far, or the other peers of a mesh.
#[derive(Clone)]
pub struct Destination {
    kind: Kind,
    expected: Option<Fingerprint>,
    pub(super) listener: Option<Listener>,
    /// A mesh's keys. Nothing that another holder sends is read.
    roster: Vec<Fingerprint>,
}

impl Destination {
    /// To the server at `address`, if its certificate has the fingerprint `expected`.
    pub fn to_server(
        carrier: Option<Carrier>,
        address: Address,
        expected: Fingerprint,
    ) -> Result<Self, ClientError> {
        let runtime = Runtime::shared()?;
        let _entered = runtime.enter();
        let verifier = Verifier::new(Some(expected));
        let quic = Quic {
            endpoint: carrier
                .map(|carrier| endpoint_on(carrier.into_socket()?, None))
                .transpose()
                .map_err(unusable)?,
            config: tls::client_config(verifier.clone(), None).map_err(unusable)?,
            addresses: vec![address],
            name: None,
            verifier,
            _runtime: runtime.clone(),
        };
        Ok(Destination {
            kind: Kind::Quic(quic.into()),
            expected: Some(expected),
            listener: None,
            roster: Vec::new(),
        })
    }

    /// To the server that `name` stands for, as `HOST:PORT`.
    pub fn to_named_server(name: &str, expected: Fingerprint) -> Result<Self, ClientError> {
        let (host, port) = name.rsplit_once(':').unwrap_or_default();
        if host.is_empty() || host.contains('/') || port.parse::<u16>().is_err() {
            let problem = format!("a server's address is HOST:PORT, unlike {name:?}");
            return Err(ClientError::Invalid(problem));
        }
        let verifier = Verifier::new(Some(expected));
        let quic = Quic {
            endpoint: None,
            config: tls::client_config(verifier.clone(), None).map_err(unusable)?,
            addresses: Vec::new(),
            name: Some((name.into(), Arc::default())),
            verifier,
            _runtime: Runtime::shared()?,
        };
        let expected = Some(expected);
        Ok(Destination {
            kind: Kind::Quic(quic.into()),
            expected,
            listener: None,
            roster: Vec::new(),
        })
    }

    /// To the member that hosts a room, which learns who dials from the `key` that it proves.
    pub(super) fn to_host(
        own: &Listener,
        key: &PeerKey,
        host: &RosterEntry,
    ) -> Result<Self, ClientError> {
        let expected = Some(Fingerprint::from_key(host.key));
        let verifier = Verifier::new(expected);
        let quic = Quic {
            endpoint: Some(own.endpoint.clone()),
            config: tls::client_config(verifier.clone(), Some(&key.certificate))
                .map_err(unusable)?,
            addresses: vec![Address::Own(host.member.into())],
            name: None,
            verifier,
            _runtime: Runtime::shared()?,
        };
        Ok(Destination {
            kind: Kind::Quic(quic.into()),
            expected,
            listener: None,
            roster: Vec::new(),
        })
    }

    /// To a server in this process, with no socket between.
    pub fn local(acceptor: LocalAcceptor) -> Self {
        Destination {
            kind: Kind::Local(acceptor),
            expected: None,
            listener: None,
            roster: Vec::new(),
        }
    }

    /// To and from the peers of `roster`, all through `carrier`.
    pub fn to_peers(
        carrier: Carrier,
        key: &PeerKey,
        roster: Vec<(Fingerprint, Address)>,
    ) -> Result<Self, ClientError> {
        let (roster, addresses) = roster.into_iter().unzip();
        let runtime = Runtime::shared()?;
        let _entered = runtime.enter();
        let verifier = Verifier::new(None);
        let listener = Listener::new(carrier, &key.certificate).map_err(unusable)?;
        let quic = Quic {
            endpoint: Some(listener.endpoint.clone()),
            config: tls::client_config(verifier.clone(), Some(&key.certificate))
                .map_err(unusable)?,
            addresses,
            name: None,
            verifier,
            _runtime: runtime.clone(),
        };
        Ok(Destination {
            kind: Kind::Quic(quic.into()),
            expected: None,
            listener: Some(listener),
            roster,
        })
    }

    /// The key that the other end of a peer's link holds, and its address in words.
    pub(crate) fn identify(&self, link: &Link) -> Option<(Key, String)> {
        let (Kind::Quic(quic), Some(connection)) = (&self.kind, link.connection()) else {
            return None;
        };
        self.listener.as_ref()?;
        let address = quic.addresses.first()?.like(connection.remote_address());
        Some((tls::proven_key(connection)?.key(), address.to_string()))
    }

    pub(crate) fn is_stranger(&self, link: &Link) -> bool {
        let key = link.connection().and_then(tls::proven_key);
        self.listener.is_some() && key.is_none_or(|key| !self.roster.contains(&key))
    }

    /// Opens a link to the address at `index`.
    pub async fn dial(self, index: usize) -> Result<(Link, LinkReader), CloseReason> {
        let Quic { endpoint, config, addresses, name, verifier, _runtime } = match self.kind {
            Kind::Quic(quic) => *quic,
            Kind::Local(acceptor) => {
                let [near, far] = Link::local_pair();
                acceptor.send(far).await.map_err(|_| failed("the server has stopped"))?;
                return Ok(near);
            }
        };
        let remote = match name {
            Some((name, found)) => *found.get_or_try_init(|| look_up(&name)).await?,
            None => addresses[index],
        };
        let address = remote.for_quic();
        let local = match address {
            _ if address.ip().is_loopback() => address.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let endpoint = endpoint.map_or_else(|| client_endpoint((local, 0).into()), Ok);
        let connecting = endpoint.map_err(failed)?.connect_with(config, address, "tickseal");
        let connection = connecting.map_err(failed)?.await.map_err(|error| {
            match verifier.wrong_fingerprint.get().zip(self.expected) {
                Some((found, expected)) => CloseReason::WrongFingerprint {
                    address: remote.to_string(),
                    found: found.key(),
                    expected: expected.key(),
                },
                None => reason_of(error),
            }
        })?;
        let streams = connection.open_bi().await.map_err(reason_of)?;
        let limit =
            if self.listener.is_some() { MAX_PEER_MESSAGE_BYTES } else { MAX_SERVER_MESSAGE_BYTES };
        Ok(Link::start(connection, streams, limit))
    }
}

/// IPv4 goes first, since that is where a server listens by default.
async fn look_up(name: &str) -> Result<Address, CloseReason> {
    let found = tokio::net::lookup_host(name).await.ok();
    let address = found.and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    address.map(Address::Udp).ok_or_else(|| failed(format!("{name:?} has no address")))
}

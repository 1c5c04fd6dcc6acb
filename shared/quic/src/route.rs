//! Where a player's links lead, and how one is opened.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, OnceLock};

use tickseal_netcode::client::ClientError;
use tickseal_netcode::wire::mesh::Key;
use tickseal_netcode::wire::{MAX_PEER_MESSAGE_BYTES, MAX_SERVER_MESSAGE_BYTES};
use tokio::{runtime::Handle, sync::mpsc};

use crate::listener::Listener;
use crate::tls::{self, Failure, Verifier};
use crate::transport::{socket_address, transport_address};
use crate::{Carrier, Fingerprint, Link, LinkReader, PeerKey};

/// One thread drives the sockets of every client and peer in the process.
pub(crate) fn runtime() -> Result<&'static Handle, ClientError> {
    static RUNTIME: OnceLock<std::io::Result<Handle>> = OnceLock::new();
    let started = RUNTIME.get_or_init(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        let thread = std::thread::Builder::new().name("tickseal-quic".into());
        thread.spawn(move || runtime.block_on(std::future::pending::<()>())).map(|_| handle)
    });
    started.as_ref().map_err(unusable)
}

fn unusable(error: impl std::fmt::Display) -> ClientError {
    ClientError::Invalid(format!("cannot set up QUIC: {error}"))
}

/// The way into a server that runs in this process. It is sent the server's ends of new links.
pub type LocalDoor = mpsc::Sender<(Link, LinkReader)>;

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
    verifier: Arc<Verifier>,
}

#[derive(Clone)]
enum Way {
    Quic(Quic),
    Local(LocalDoor),
}

/// A server, near or far, or the other peers of a mesh.
#[derive(Clone)]
pub struct Route {
    way: Way,
    expected: Option<Fingerprint>,
    pub(crate) listener: Option<Listener>,
    /// A mesh's keys. Nothing that another holder sends is read.
    roster: Vec<Fingerprint>,
}

impl Route {
    /// To the server at `address`, if its certificate has the fingerprint `expected`.
    pub fn to_server(
        carrier: Option<Carrier>,
        address: Address,
        expected: Fingerprint,
    ) -> Result<Self, ClientError> {
        let (_entered, verifier) = (runtime()?.enter(), Verifier::new(Some(expected)));
        let quic = Quic {
            endpoint: carrier
                .map(|carrier| carrier.endpoint(None).map(|both| both.0))
                .transpose()
                .map_err(unusable)?,
            config: tls::client_config(verifier.clone(), None).map_err(unusable)?,
            addresses: vec![address],
            verifier,
        };
        Ok(Route {
            way: Way::Quic(quic),
            expected: Some(expected),
            listener: None,
            roster: Vec::new(),
        })
    }

    /// To a server in this process, with no socket between.
    pub fn local(door: LocalDoor) -> Self {
        Route { way: Way::Local(door), expected: None, listener: None, roster: Vec::new() }
    }

    /// To and from the peers of `roster`, all through `carrier`.
    pub fn to_peers(
        carrier: Carrier,
        key: &PeerKey,
        roster: Vec<(Fingerprint, Address)>,
    ) -> Result<Self, ClientError> {
        let (roster, addresses) = roster.into_iter().unzip();
        let (_entered, verifier) = (runtime()?.enter(), Verifier::new(None));
        let listener = Listener::new(carrier, &key.certificate).map_err(unusable)?;
        let quic = Quic {
            endpoint: Some(listener.endpoint.clone()),
            config: tls::client_config(verifier.clone(), Some(&key.certificate))
                .map_err(unusable)?,
            addresses,
            verifier,
        };
        Ok(Route { way: Way::Quic(quic), expected: None, listener: Some(listener), roster })
    }

    /// Why no link to the server can ever work, if that is known.
    pub(crate) fn dead_end(&self) -> Option<ClientError> {
        match &self.way {
            Way::Quic(Quic { addresses, verifier, .. }) => {
                let (found, expected) = (verifier.impostor.get()?, self.expected?);
                Some(ClientError::BadServer(format!(
                    "wrong fingerprint: the server at {} has {found}, not {expected}",
                    addresses[0]
                )))
            }
            Way::Local(_) => None,
        }
    }

    /// The key that the other end of a peer's link holds, and its address in words.
    pub(crate) fn identify(&self, link: &Link) -> Option<(Key, String)> {
        let (Way::Quic(quic), Some(connection)) = (&self.way, link.connection()) else {
            return None;
        };
        let address = quic.addresses.first()?.like(connection.remote_address());
        Some((tls::proven_key(connection)?.key(), address.to_string()))
    }

    pub(crate) fn is_stranger(&self, link: &Link) -> bool {
        let key = link.connection().and_then(tls::proven_key);
        self.listener.is_some() && key.is_none_or(|key| !self.roster.contains(&key))
    }

    /// Opens a link to the address at `index`.
    pub async fn dial(self, index: usize) -> Result<(Link, LinkReader), Failure> {
        let Quic { endpoint, config, addresses, .. } = match self.way {
            Way::Quic(quic) => quic,
            Way::Local(door) => {
                let [near, far] = Link::local_pair();
                door.send(far).await.map_err(|_| "the server has stopped")?;
                return Ok(near);
            }
        };
        let address = addresses[index].for_quic();
        let local = match address {
            _ if address.ip().is_loopback() => address.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let endpoint = endpoint.map_or_else(|| quinn::Endpoint::client((local, 0).into()), Ok)?;
        let connection = endpoint.connect_with(config, address, "tickseal")?.await?;
        let streams = connection.open_bi().await?;
        let limit =
            if self.listener.is_some() { MAX_PEER_MESSAGE_BYTES } else { MAX_SERVER_MESSAGE_BYTES };
        Ok(Link::start(connection, streams, limit))
    }
}

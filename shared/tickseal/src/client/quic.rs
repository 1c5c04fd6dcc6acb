//! The ways into a match over QUIC.

use std::net::{SocketAddr, UdpSocket};

use tickseal_quic::{Address, Carrier, Destination, FingerprintKey, QuicTransport};

use super::{Client, ClientBuilder, ConnectWith};
use crate::{ClientError, Fingerprint, PeerKey, Transport};

impl ClientBuilder {
    /// Makes the client, which dials `server` on its first [`advance`](Client::advance).
    pub fn connect(
        self,
        server: SocketAddr,
        fingerprint: Fingerprint,
    ) -> Result<Client, ClientError> {
        let destination = Destination::to_server(None, Address::Udp(server), fingerprint)?;
        self.connect_with(QuicTransport::new(destination)?)
    }

    /// Like [`connect`](Self::connect), with the address and the fingerprint as a player would paste them.
    /// The address is `HOST:PORT`, and no frame waits while the host's name is looked up.
    pub fn connect_by_name(self, server: &str, fingerprint: &str) -> Result<Client, ClientError> {
        let fingerprint = fingerprint.trim().parse::<Fingerprint>();
        let fingerprint = fingerprint.map_err(|error| ClientError::Invalid(error.to_string()))?;
        let destination = Destination::to_named_server(server.trim(), fingerprint)?;
        self.connect_with(QuicTransport::new(destination)?)
    }

    /// Like [`connect`](Self::connect), over the game's own transport.
    pub fn connect_over(
        self,
        transport: &Transport,
        server: u64,
        fingerprint: Fingerprint,
    ) -> Result<Client, ClientError> {
        let carrier = Some(Carrier::Own(transport.clone()));
        let destination = Destination::to_server(carrier, Address::Own(server), fingerprint)?;
        self.connect_with(QuicTransport::new(destination)?)
    }

    /// Makes a peer of a mesh, which needs no server.
    ///
    /// `roster` has 2 to 8 peers, this one among them, and a peer's seat is its place there. All must
    /// give the same keys in the same order. The match begins when all have come, within 60 s.
    pub fn mesh(
        self,
        key: &PeerKey,
        socket: UdpSocket,
        roster: &[(Fingerprint, SocketAddr)],
    ) -> Result<Client, ClientError> {
        let roster = roster.iter().map(|&(key, address)| (key, Address::Udp(address)));
        self.mesh_by(key, Carrier::Udp(socket), roster.collect())
    }

    /// Like [`mesh`](Self::mesh), over the game's own transport.
    pub fn mesh_over(
        self,
        key: &PeerKey,
        transport: &Transport,
        roster: &[(Fingerprint, u64)],
    ) -> Result<Client, ClientError> {
        let roster = roster.iter().map(|&(key, address)| (key, Address::Own(address)));
        self.mesh_by(key, Carrier::Own(transport.clone()), roster.collect())
    }

    fn mesh_by(
        self,
        key: &PeerKey,
        carrier: Carrier,
        roster: Vec<(Fingerprint, Address)>,
    ) -> Result<Client, ClientError> {
        let seats = roster.iter().map(|(key, address)| (key.key(), address.to_string())).collect();
        let transport = QuicTransport::new(Destination::to_peers(carrier, key, roster)?)?;
        self.mesh_with(key.fingerprint().key(), seats, transport)
    }
}

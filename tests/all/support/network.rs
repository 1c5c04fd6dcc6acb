//! The two transports, behind one interface, so that a test runs over both.

use std::collections::BTreeMap;
use std::net::UdpSocket;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use tickseal::{Client, ClientBuilder, PeerKey, Random, Transport};
use tickseal_server::{Server, ServerBuilder};

/// Small, so that large packets must be cut into fragments.
const MAX_DATAGRAM_BYTES: usize = 500;

/// A platform's relay, in memory. It loses one datagram in fifty.
#[derive(Clone, Default)]
pub struct MemoryRelay {
    ends: Arc<Mutex<BTreeMap<u64, Transport>>>,
    next_address: Arc<AtomicU64>,
}

impl MemoryRelay {
    fn add_machine(&self) -> (u64, Transport) {
        let address = self.next_address.fetch_add(0x0100_0000_0000_0001, Relaxed);
        let (ends, random) = (Arc::downgrade(&self.ends), Mutex::new(Random::new(address)));
        let transport = Transport::new(MAX_DATAGRAM_BYTES, move |to, datagram| {
            let end = ends.upgrade().and_then(|ends| ends.lock().unwrap().get(&to).cloned());
            if datagram.len() <= MAX_DATAGRAM_BYTES && !random.lock().unwrap().chance(0.02) {
                end.inspect(|end| end.deliver(address, datagram));
            }
        });
        self.ends.lock().unwrap().insert(address, transport.clone());
        (address, transport)
    }
}

pub enum Network {
    Udp,
    Own(MemoryRelay),
}

impl Network {
    /// Its one server, which must be the first to be added.
    pub fn serve(&self, server: ServerBuilder) -> Server {
        let server = server.config("max_load_percent = 0");
        match self {
            Network::Udp => server,
            Network::Own(relay) => server.transport(&relay.add_machine().1),
        }
        .start()
        .unwrap()
    }

    pub fn connect(&self, client: ClientBuilder, server: &Server) -> Client {
        match self {
            Network::Udp => client.connect(server.address(), server.fingerprint()),
            Network::Own(relay) => {
                client.connect_over(&relay.add_machine().1, 0, server.fingerprint())
            }
        }
        .unwrap()
    }

    pub fn mesh<const N: usize>(&self, peers: [ClientBuilder; N]) -> [Client; N] {
        let keys = [(); N].map(|()| PeerKey::generate().unwrap());
        let mut seats = 0..N;
        let Network::Own(relay) = self else {
            let sockets = [(); N].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
            let place =
                |seat: usize| (keys[seat].fingerprint(), sockets[seat].local_addr().unwrap());
            let roster: Vec<_> = (0..N).map(place).collect();
            return peers.map(|peer| {
                let seat = seats.next().unwrap();
                peer.mesh(&keys[seat], sockets[seat].try_clone().unwrap(), &roster).unwrap()
            });
        };
        let ends = [(); N].map(|()| relay.add_machine());
        let roster: Vec<_> = (0..N).map(|seat| (keys[seat].fingerprint(), ends[seat].0)).collect();
        peers.map(|peer| {
            let seat = seats.next().unwrap();
            peer.mesh_over(&keys[seat], &ends[seat].1, &roster).unwrap()
        })
    }
}

/// Makes two tests of each function that takes a network.
macro_rules! over_both_transports {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use crate::support::network::Network;

            #[test]
            fn over_udp() {
                super::$test(&Network::Udp);
            }

            #[test]
            fn over_a_games_own_transport() {
                super::$test(&Network::Own(Default::default()));
            }
        }
    )*};
}
pub(crate) use over_both_transports;

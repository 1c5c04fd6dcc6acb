//! A server's end of its links, with no room behind it.

use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::SystemTime;

use tickseal::{Random, Transport};
use tickseal_netcode::transport::CloseReason;
use tickseal_netcode::wire::{MAX_CLIENT_MESSAGE_BYTES, Packet};
use tickseal_quic::{
    Address, BrowserCertificates, Carrier, Certificate, Destination, Link, LinkReader,
    ServerEndpoint,
};
use tokio::sync::{mpsc, oneshot};

use super::*;

type Halves = (Link, LinkReader);

struct Rig {
    destination: Destination,
    answered: mpsc::UnboundedReceiver<Halves>,
    is_refusing: Arc<AtomicBool>,
    open: oneshot::Sender<()>,
    running: tokio::task::JoinHandle<()>,
}

impl Rig {
    fn over(carrier: Carrier, own: Option<Carrier>, address: Address) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let certificate = Certificate::load_or_create(&folder.path().join("pem")).unwrap();
        let ((answers, answered), (open, closing)) =
            (mpsc::unbounded_channel(), oneshot::channel());
        let is_refusing = Arc::<AtomicBool>::default();
        let refuses = is_refusing.clone();
        let for_browsers = BrowserCertificates::open(folder.path(), None, SystemTime::now());
        let endpoint = ServerEndpoint::new(carrier, &certificate, for_browsers.unwrap().into());
        let running = tokio::spawn(endpoint.unwrap().run(
            move |incoming| {
                if !refuses.load(Relaxed) {
                    answers.send(incoming.answer().unwrap()).ok();
                }
            },
            closing,
        ));
        let destination = Destination::to_server(own, address, certificate.fingerprint()).unwrap();
        Rig { destination, answered, is_refusing, open, running }
    }

    fn udp() -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let address = Address::Udp(socket.local_addr().unwrap());
        Rig::over(Carrier::Udp(socket), None, address)
    }

    /// Loses a tenth of the packets each way.
    fn lossy() -> Self {
        let ends = Arc::<std::sync::OnceLock<[Transport; 2]>>::default();
        let [server, client] = [0, 1].map(|from: u64| {
            let (ends, random) = (ends.clone(), std::sync::Mutex::new(Random::new(from)));
            Transport::new(1500, move |to, datagram| {
                if !random.lock().unwrap().chance(0.1) {
                    ends.get().unwrap()[to as usize].deliver(from, datagram);
                }
            })
        });
        ends.get_or_init(|| [server.clone(), client.clone()]);
        Rig::over(Carrier::Own(server), Some(Carrier::Own(client)), Address::Own(0))
    }

    /// The client's halves and the server's, once a greeting has crossed.
    async fn connect(&mut self) -> (Halves, Halves) {
        let client = self.destination.clone().dial(0).await.unwrap();
        client.0.send(Packet::Message(vec![1]));
        let mut server = self.answered.recv().await.unwrap();
        assert_eq!(server.1.next().await, Ok(Packet::Message(vec![1])));
        (client, server)
    }
}

pub(super) fn within_timeout(test: impl Future<Output = ()>) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async { tokio::time::timeout(TEST_TIMEOUT, test).await.unwrap() });
}

/// All that comes, and why no more does.
async fn read_to_end(reader: &mut LinkReader) -> (Vec<Packet>, CloseReason) {
    let mut packets = Vec::new();
    loop {
        match reader.next().await {
            Ok(packet) => packets.push(packet),
            Err(reason) => return (packets, reason),
        }
    }
}

#[test]
fn messages_arrive_whole_and_in_order_through_loss_also_after_a_hang_up() {
    let messages = |sizes: &[usize]| -> Vec<_> {
        (0..=u8::MAX)
            .cycle()
            .zip(sizes)
            .map(|(fill, &size)| Packet::Message(vec![fill; size]))
            .collect()
    };
    within_timeout(async {
        let mut rig = Rig::lossy();
        let ((up, mut client), (down, mut server)) = rig.connect().await;
        // More than the server's reader holds, and then more than the stream's window.
        let (small, large) = (messages(&[[3, 0, 900]; 200].concat()), messages(&[0, 300_000, 5]));
        small.iter().for_each(|message| up.send(message.clone()));
        for message in &small {
            assert_eq!(server.next().await.as_ref(), Ok(message));
        }
        large.iter().for_each(|message| down.send(message.clone()));
        drop(down);
        assert!(read_to_end(&mut client).await.0 == large);
    });
}

#[test]
fn a_clients_last_words_outlast_its_connection() {
    within_timeout(async {
        let mut rig = Rig::udp();
        let ((up, client), (_down, mut server)) = rig.connect().await;
        drop(client);
        (0..200).for_each(|number| up.send(Packet::Message(vec![number])));
        drop((up, rig.open));
        rig.running.await.unwrap();
        assert_eq!(read_to_end(&mut server).await.0.len(), 200);
    });
}

#[test]
fn too_large_a_message_and_too_long_a_backlog_each_close_the_link_with_the_reason() {
    within_timeout(async {
        let mut rig = Rig::udp();
        let ((up, mut client), (_down, mut server)) = rig.connect().await;
        up.send(Packet::Message(vec![0; MAX_CLIENT_MESSAGE_BYTES + 1]));
        let limit = MAX_CLIENT_MESSAGE_BYTES;
        let too_long = CloseReason::MessageTooLong { length: limit + 1, limit };
        assert_eq!(read_to_end(&mut server).await.1, too_long);
        assert_eq!(read_to_end(&mut client).await.1, CloseReason::Aborted(too_long.to_string()));
        let ((_up, mut client), (down, mut server)) = rig.connect().await;
        (0..200).for_each(|_| down.send(Packet::Message(vec![0; 100_000])));
        assert_eq!(read_to_end(&mut server).await.1, CloseReason::Backlog);
        let told = CloseReason::Aborted(CloseReason::Backlog.to_string());
        assert_eq!(read_to_end(&mut client).await.1, told);
    });
}

#[test]
fn the_link_of_a_client_that_has_gone_never_reaches_the_one_in_its_place() {
    within_timeout(async {
        let (mut rig, mut stale) = (Rig::udp(), Vec::new());
        // A connection's handle is free again some 100 ms after it has closed.
        let started = Instant::now();
        while started.elapsed().as_millis() < 700 {
            let ((up, mut client), (down, mut server)) = rig.connect().await;
            stale.iter().for_each(|link: &Link| link.send(Packet::Message(vec![0])));
            down.send(Packet::Message(vec![7]));
            assert_eq!(client.next().await, Ok(Packet::Message(vec![7])));
            drop(up);
            read_to_end(&mut server).await;
            stale.push(down);
        }
    });
}

#[test]
fn it_refuses_connections_and_stops_once_its_last_link_has_closed() {
    within_timeout(async {
        let mut rig = Rig::udp();
        let ((_up, mut client), (down, _server)) = rig.connect().await;
        rig.is_refusing.store(true, Relaxed);
        assert_eq!(rig.destination.clone().dial(0).await.err(), Some(CloseReason::Refused));
        rig.is_refusing.store(false, Relaxed);
        drop(rig.open);
        assert_eq!(rig.destination.clone().dial(0).await.err(), Some(CloseReason::Refused));
        down.send(Packet::Datagram(vec![7]));
        assert_eq!(client.next().await, Ok(Packet::Datagram(vec![7])));
        assert!(!rig.running.is_finished());
        drop(down);
        rig.running.await.unwrap();
    });
}

//! The floor of a server: one thread of tokio and quinn that reads each datagram, and sends each client one a tick.

use std::process::ExitCode;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use quinn::rustls::RootCertStore;
use quinn::rustls::pki_types::PrivatePkcs8KeyDer;
use quinn::{ClientConfig, Connection, Endpoint, ServerConfig};
use serde_json::json;
use tokio::time::{Instant, interval, interval_at};

use crate::server::{CLIENT_SECONDS, ROOMS, SEATS};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The mean sizes of Tickseal's datagrams in such a room. The run prints both sides' bytes.
const DOWN: [u8; 22] = [0; 22];
const UP: [u8; 11] = [0; 11];

fn run(work: impl Future<Output = ()>) -> ExitCode {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work);
    ExitCode::SUCCESS
}

fn discard_datagrams(connection: Connection) {
    tokio::spawn(async move { while connection.read_datagram().await.is_ok() {} });
}

pub fn serve(certificate_path: &str) -> ExitCode {
    let made = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
    std::fs::write(certificate_path, made.cert.der()).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    let mut config =
        ServerConfig::with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();
    config.transport_config(tickseal_quic::transport_config(1));
    run(async {
        let endpoint = Endpoint::server(config, ([127, 0, 0, 1], 0).into()).unwrap();
        println!("{}", json!(endpoint.local_addr().unwrap()));
        let connections = Arc::<Mutex<Vec<Connection>>>::default();
        let (joined, mut ticks) = (connections.clone(), interval(TICK));
        tokio::spawn(async move {
            loop {
                ticks.tick().await;
                for connection in joined.lock().unwrap().iter() {
                    connection.send_datagram((&DOWN[..]).into()).ok();
                }
            }
        });
        while let Some(incoming) = endpoint.accept().await {
            let connection = incoming.await.unwrap();
            connections.lock().unwrap().push(connection.clone());
            discard_datagrams(connection);
        }
    })
}

/// The clients of one room send together, as each aims at the same tick. The rooms are spread over a tick.
pub fn play(certificate_path: &str, address: &str) -> ExitCode {
    let mut roots = RootCertStore::empty();
    roots.add(std::fs::read(certificate_path).unwrap().into()).unwrap();
    let mut config = ClientConfig::with_root_certificates(roots.into()).unwrap();
    config.transport_config(tickseal_quic::transport_config(1));
    run(async {
        let mut connections = Vec::new();
        for _ in 0..ROOMS * SEATS {
            let endpoint = Endpoint::client(([127, 0, 0, 1], 0).into()).unwrap();
            connections.push(
                endpoint
                    .connect_with(config.clone(), address.parse().unwrap(), "localhost")
                    .unwrap()
                    .await
                    .unwrap(),
            );
        }
        connections.iter().cloned().for_each(discard_datagrams);
        let (first, mut turns) = (
            connections
                .iter()
                .map(|connection| connection.stats().frame_rx.datagram)
                .collect::<Vec<_>>(),
            interval_at(Instant::now(), TICK / ROOMS as u32),
        );
        for room in connections.chunks(SEATS).cycle().take(ROOMS * 60 * CLIENT_SECONDS as usize) {
            turns.tick().await;
            room.iter().for_each(|connection| connection.send_datagram((&UP[..]).into()).unwrap());
        }
        let report = |(connection, first): (&Connection, u64)| {
            let stats = connection.stats();
            json!({"first_tick": first, "confirmed_tick": stats.frame_rx.datagram, "bytes_down": stats.udp_rx.bytes, "bytes_up": stats.udp_tx.bytes})
        };
        println!(
            "{}",
            json!({"ok": true, "clients": connections.iter().zip(first).map(report).collect::<Vec<_>>()})
        );
    })
}

//! A member's one UDP socket, which carries its reports, its probes and all of its QUIC.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tickseal_netcode::relay::{Credentials, MAX_FRAME_BYTES, Received, RelayClient};
use tokio::task::AbortHandle;

use crate::Transport;

const POLL_EVERY: Duration = Duration::from_millis(20);
/// A whole QUIC packet, and the transport's own header.
const MAX_PAYLOAD_BYTES: usize = 1202;

pub(super) struct MemberSocket {
    socket: UdpSocket,
    client: Mutex<RelayClient>,
    started: Instant,
}

impl MemberSocket {
    /// Must run on the runtime that is to drive it. It gives a transport on which each member's address
    /// is its number, and the task that receives.
    pub fn start(
        credentials: Credentials,
        relay: SocketAddr,
        listen: Option<SocketAddr>,
        is_relay_only: bool,
    ) -> io::Result<(Arc<Self>, Transport, AbortHandle)> {
        let any: IpAddr = match relay {
            _ if relay.ip().is_loopback() => relay.ip(),
            SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind(listen.unwrap_or((any, 0).into()))?;
        socket.set_nonblocking(true)?;
        let mut local = socket.local_addr()?;
        if local.ip().is_unspecified() {
            // Connecting sends nothing, and has the system choose the interface.
            let route = UdpSocket::bind((local.ip(), 0))?;
            local.set_ip(route.connect(relay).and_then(|()| route.local_addr())?.ip());
        }
        let client = RelayClient::new(credentials, relay, (!is_relay_only).then_some(local)).into();
        let receiving = tokio::net::UdpSocket::from_std(socket.try_clone()?)?;
        let member = Arc::new(MemberSocket { socket, client, started: Instant::now() });
        let sender = member.clone();
        let transport = Transport::new(MAX_PAYLOAD_BYTES, move |to, payload| {
            let (address, packet) = sender.with(|client, now| client.wrap(to as u32, payload, now));
            sender.send(address, &packet);
        });
        let task = tokio::spawn(member.clone().receive(receiving, transport.clone()));
        Ok((member, transport, task.abort_handle()))
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut RelayClient, Duration) -> T) -> T {
        work(&mut self.client.lock().unwrap_or_else(PoisonError::into_inner), self.now())
    }

    /// A packet that the system does not take is lost, like any other.
    fn send(&self, to: SocketAddr, packet: &[u8]) {
        self.socket.send_to(packet, to).ok();
    }

    async fn receive(self: Arc<Self>, socket: tokio::net::UdpSocket, transport: Transport) {
        let mut buffer = [0; MAX_FRAME_BYTES + 1];
        let mut timer = tokio::time::interval(POLL_EVERY);
        timer.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                _ = timer.tick() => {}
                received = socket.recv_from(&mut buffer) => {
                    // An error concerns one packet, as when Windows reports that an earlier one was refused.
                    let Ok((length, from)) = received else { continue };
                    match self.with(|client, now| client.receive(from, &buffer[..length], now)) {
                        Received::Payload(member, payload) => {
                            transport.deliver(member.into(), payload);
                            continue;
                        }
                        Received::Reply(reply) => self.send(from, &reply),
                        Received::Nothing => {}
                    }
                }
            }
            self.with(RelayClient::poll).iter().for_each(|(to, packet)| self.send(*to, packet));
        }
    }
}

//! The relay's UDP port, and its thread.

use std::net::{SocketAddr, UdpSocket};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use tickseal_netcode::relay::{Dropped, MAX_FRAME_BYTES, Relay};

use crate::config::Config;
use crate::lock;
use crate::shell::{bind_error, random_bytes};
use crate::state::ServerState;

/// How soon the thread notices that the server has stopped.
const LOOK_EVERY: Duration = Duration::from_millis(50);

pub(crate) struct RelayPort {
    socket: UdpSocket,
    pub address: SocketAddr,
    pub(super) relay: Mutex<Relay>,
}

impl RelayPort {
    pub fn bind(address: SocketAddr, config: &Config) -> Result<Self> {
        let socket =
            UdpSocket::bind(address).map_err(|error| bind_error("relay", address, &error))?;
        socket.set_read_timeout(Some(LOOK_EVERY))?;
        let bytes_per_second = u64::from(config.relay_kilobytes_per_second) << 10;
        let relay = Relay::new(random_bytes(), bytes_per_second).into();
        Ok(RelayPort { address: socket.local_addr()?, socket, relay })
    }

    pub(super) fn run(&self, server: &ServerState) {
        let (mut packet, mut out) = ([0; MAX_FRAME_BYTES + 1], Vec::new());
        while !server.is_stopped() {
            // An error concerns one packet, or is the timeout.
            let Ok((length, from)) = self.socket.recv_from(&mut packet) else { continue };
            let outcome =
                lock(&self.relay).receive(from, &packet[..length], server.now(), &mut out);
            match outcome {
                Ok(to) => {
                    self.socket.send_to(&out, to).ok();
                    server.metrics.relay_packets.inc();
                    server.metrics.relay_bytes.inc_by(out.len() as u64);
                }
                Err(dropped) => server.metrics.refused(label(dropped), 1),
            }
        }
    }
}

fn label(dropped: Dropped) -> &'static str {
    match dropped {
        Dropped::Malformed => "relay_malformed",
        Dropped::Stranger => "relay_stranger",
        Dropped::NoRecipient => "relay_no_recipient",
        Dropped::Rate => "relay_rate",
    }
}

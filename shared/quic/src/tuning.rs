//! Sets quinn up for a steady trickle of small packets that must never wait.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quinn::congestion::{Controller, ControllerFactory};
use tickseal_netcode::wire::MAX_DATAGRAM_BYTES;

/// The stream may have only a quarter of the congestion window in flight, so it never holds up a
/// datagram. Datagrams come once a tick, so they never hold up the stream.
const WINDOW_BYTES: u64 = 256 << 10;
const STREAM_WINDOW_BYTES: u32 = 64 << 10;

/// The cryptography that every TLS connection uses.
// rustls deprecates it for having no post-quantum key exchange. That would make each handshake
// larger and dearer, to guard inputs that are stale within a second.
#[allow(deprecated)]
pub fn tls_provider() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

pub(crate) fn crypto() -> Arc<rustls::crypto::CryptoProvider> {
    let mut provider = tls_provider();
    provider.kx_groups = vec![rustls::crypto::ring::kx_group::X25519];
    Arc::new(provider)
}

/// The settings of a connection between native clients, or of a client's end.
pub fn transport(incoming_streams: u8) -> Arc<quinn::TransportConfig> {
    Arc::new(common_settings(incoming_streams))
}

/// A server must allow HTTP/3's streams before it knows whether its client is a browser. A browser
/// gives up unless it may open three that are unidirectional, and its request takes one of the others.
pub(crate) fn server_transport() -> Arc<quinn::TransportConfig> {
    let mut config = common_settings(2);
    config.max_concurrent_uni_streams(3_u8.into());
    Arc::new(config)
}

fn common_settings(incoming_streams: u8) -> quinn::TransportConfig {
    let mut config = quinn::TransportConfig::default();
    config
        .max_concurrent_bidi_streams(incoming_streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .max_idle_timeout(Some(quinn::VarInt::from_u32(10_000).into()))
        .keep_alive_interval(Some(Duration::from_secs(2)))
        .initial_rtt(Duration::from_millis(100))
        .mtu_discovery_config(None)
        .send_window(STREAM_WINDOW_BYTES.into())
        .stream_receive_window(STREAM_WINDOW_BYTES.into())
        .receive_window(STREAM_WINDOW_BYTES.into())
        // A larger buffer would deliver stale ticks after an outage.
        .datagram_send_buffer_size(2 * MAX_DATAGRAM_BYTES)
        .datagram_receive_buffer_size(Some(32 * MAX_DATAGRAM_BYTES))
        .congestion_controller_factory(Arc::new(FixedWindow));
    config
}

/// Cubic takes a lossy link for a full one, and then holds datagrams for hundreds of milliseconds.
#[derive(Clone)]
struct FixedWindow;

impl ControllerFactory for FixedWindow {
    fn build(self: Arc<Self>, _: Instant, _: u16) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }
}

impl Controller for FixedWindow {
    fn on_congestion_event(&mut self, _: Instant, _: Instant, _: bool, _: u64) {}

    fn on_mtu_update(&mut self, _: u16) {}

    fn window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(FixedWindow)
    }

    fn initial_window(&self) -> u64 {
        WINDOW_BYTES
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}

//! The Prometheus metrics. No label holds a name that a user chose, so their number is bounded.

use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

macro_rules! metrics {
    ($($name:ident: $type:ty $(= $new:expr)?, $help:literal;)*) => {
        pub(crate) struct Metrics {
            registry: Registry,
            $(pub $name: $type,)*
        }

        impl Default for Metrics {
            fn default() -> Self {
                let mut registry = Registry::with_prefix("tickseal");
                $(
                    let $name: $type = metrics!(@new $($new)?);
                    registry.register(stringify!($name), $help, $name.clone());
                )*
                Metrics { registry, $($name,)* }
            }
        }
    };
    (@new) => { Default::default() };
    (@new $new:expr) => { $new };
}

metrics! {
    rooms: Gauge, "Rooms that are running";
    players: Gauge, "Seats that are taken";
    spectators: Gauge, "Spectators";
    connections: Gauge, "Open connections";
    load: Gauge<f64, AtomicU64>, "The busy share of the network thread or of all cores, whichever is higher";
    tick_seconds: Histogram = Histogram::new(exponential_buckets(31.25e-6, 2.0, 13)), "How long a room's tick takes";
    tick_delay_seconds: Histogram = Histogram::new(exponential_buckets(125e-6, 2.0, 12)), "How late a room's tick starts";
    round_trip_seconds: Histogram = Histogram::new(exponential_buckets(0.005, 2.0, 9)), "Each connection's round trip, once a second";
    inputs: Counter, "Inputs that were due";
    late_inputs: Counter, "Inputs that were not there when their tick was sealed";
    desyncs: Counter, "Desyncs that clients reported";
    refusals: Family<[(&'static str, &'static str); 1], Counter>, "Clients, inputs and commands that were refused";
    hook_reports: Counter, "Hooks that failed or kept running slowly";
    rooms_failed: Counter, "Rooms that crashed, got stuck or could not be stored";
    abandoned_threads: Counter, "Threads that were left stuck";
    outbox_delivered: Counter, "Outbox events that were delivered";
    outbox_failures: Counter, "Tries to deliver one that failed";
    outbox_waiting: Gauge, "Outbox events that wait for the backend";
    lobby_rooms: Gauge, "Codes that the lobby has given out, and that still lead to a room";
    relay_rooms: Gauge, "Rooms on players' machines";
    relay_packets: Counter, "Packets that the relay sent";
    relay_bytes: Counter, "Their bytes of UDP payload";
    checkpoints: Counter, "Checkpoints that were written";
    storage_failures: Counter, "Tries to store something that failed, and are repeated";
    damaged_files: Counter, "Times that damage was found in the data folder";
}

impl Metrics {
    pub fn refused(&self, reason: &'static str, count: u64) {
        if count > 0 {
            self.refusals.get_or_create(&[("reason", reason)]).inc_by(count);
        }
    }

    pub fn encode(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a String takes any write");
        text
    }
}

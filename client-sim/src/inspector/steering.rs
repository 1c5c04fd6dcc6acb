//! Decides which of the page's windows steers the player.

use std::time::{Duration, Instant};

use tickseal::Devices;
use tickseal_world::engine::SharedDevices;

/// A window that has been silent for this long holds no key, and another may take over.
const WINDOW_TIMEOUT: Duration = Duration::from_secs(1);

struct Reading {
    window: u32,
    devices: Devices,
    at: Instant,
}

/// The last reading of the window that steers.
#[derive(Default)]
pub(super) struct Steering(Option<Reading>);

impl Steering {
    /// Gives whether `window` steers. One takes over by pressing a key while the other holds none.
    pub fn offer(&mut self, window: u32, devices: Devices) -> bool {
        let steers = self.current().is_none_or(|current| {
            current.window == window || (devices.has_key_down() && !current.devices.has_key_down())
        });
        if steers {
            self.0 = Some(Reading { window, devices, at: Instant::now() });
        }
        steers
    }

    pub fn devices(&self) -> Devices {
        self.current().map(|current| current.devices.clone()).unwrap_or_default()
    }

    fn current(&self) -> Option<&Reading> {
        self.0.as_ref().filter(|reading| reading.at.elapsed() <= WINDOW_TIMEOUT)
    }
}

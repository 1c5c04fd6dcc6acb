//! What all of a server's threads share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use tickseal::Game;
use tickseal_netcode::room::{EndedMatches, SnapshotJob};
use tickseal_quic::BrowserCertificates;

use crate::absent_clients::AbsentClients;
use crate::config::Config;
use crate::data_folder::DataFolder;
use crate::metrics::Metrics;
use crate::rooms::{Load, Rooms};

pub(crate) struct ServerState {
    pub game: Game,
    /// The same with the scripts as they were last saved, which new rooms start with.
    pub newest_game: std::sync::Mutex<Game>,
    /// Why the scripts on the disk do not load.
    pub script_error: std::sync::Mutex<Option<String>>,
    pub config: Config,
    /// The current secret and the previous one. With none, no token is asked for.
    pub token_secrets: Vec<Vec<u8>>,
    pub admin_secrets: Vec<Vec<u8>>,
    pub data: DataFolder,
    pub browser_certificates: Arc<BrowserCertificates>,
    /// Takes snapshots to the thread that compresses them.
    pub snapshot_jobs: std::sync::mpsc::Sender<SnapshotJob>,
    pub metrics: Metrics,
    pub rooms: Rooms,
    pub ended_matches: std::sync::Mutex<EndedMatches>,
    pub absent_clients: AbsentClients,
    pub load: Load,
    pub started: Instant,
    /// No room opens any more, and the running ones take as long as they like.
    pub retiring: AtomicBool,
    /// No room opens any more, and the running ones have the grace period.
    pub draining: AtomicBool,
    /// Every room ends now.
    pub stopping: AtomicBool,
    /// Every room has ended, and the helper threads should too.
    pub stopped: AtomicBool,
}

impl ServerState {
    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn is_draining(&self) -> bool {
        self.draining.load(Relaxed)
    }

    /// It is stopping, and leaves its matches for the next start.
    pub fn is_restarting(&self) -> bool {
        self.config.keep_rooms && self.is_draining()
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// What a browser that dials `host` must pin, in hex.
    pub fn certificate_hashes(&self, host: Option<&str>) -> Vec<String> {
        self.browser_certificates.hashes_for(host).iter().map(ToString::to_string).collect()
    }

    pub fn seats_of_a_room(&self) -> usize {
        self.config.seats.min(self.game.seats().into())
    }

    /// Why the process should be replaced, if it should.
    pub fn health_error(&self) -> Option<&'static str> {
        self.load.health_error(self.now()).or(self.data.health_error())
    }
}

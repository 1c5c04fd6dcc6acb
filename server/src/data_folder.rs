//! The data folder of a running server: its lock, its disk worker's thread, and its health.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use tickseal_quic::{BrowserCertificates, Certificate, write_private};
use tickseal_storage::{DiskWorker, Incident, RealDisk, Settings, Storage};

use crate::config::Config;
use crate::metrics::Metrics;
use crate::secrets::read_secret;
use crate::shell::random_bytes;
use crate::{lock, unix_seconds};

const RETRY_EVERY: Duration = Duration::from_millis(250);
const CHECK_EVERY: Duration = Duration::from_secs(1);
/// Storage that has been failing for this long fails the health check.
const MAX_FAILING: Duration = Duration::from_secs(10);
/// A worker that takes this long for one step is stuck, or has crashed.
const MAX_STEP: Duration = Duration::from_secs(30);
/// How long a stopping server goes on trying. What is left undone is found again by the next start.
const LAST_TRIES: Duration = Duration::from_secs(3);

pub(crate) struct DataFolder {
    pub storage: Storage,
    shared: Arc<Shared>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

struct Shared {
    root: PathBuf,
    lock_file: Mutex<Option<File>>,
    temporary: Mutex<Option<tempfile::TempDir>>,
    /// The self-signed certificate and the lobby's secret, to write back if the folder is deleted.
    keys: Mutex<Vec<(PathBuf, Vec<u8>)>>,
    browser_certificates: OnceLock<Arc<BrowserCertificates>>,
    failing_since: Mutex<Option<Instant>>,
    /// When the worker last began a step.
    heartbeat: Mutex<Instant>,
    /// No room can open in it.
    is_unusable: AtomicBool,
    is_closing: AtomicBool,
}

fn claim(root: &Path) -> Result<File> {
    let file = fs::create_dir_all(root)
        .and_then(|()| File::create(root.join("lock")))
        .with_context(|| format!("cannot use the data folder {root:?}"))?;
    file.try_lock().with_context(|| format!("another server is using the data folder {root:?}"))?;
    Ok(file)
}

impl DataFolder {
    pub fn open(config: &Config, has_outbox: bool, metrics: &Metrics) -> Result<Self> {
        let (root, temporary) = match &config.data {
            Some(root) => (
                std::path::absolute(root)
                    .with_context(|| format!("cannot use the data folder {root:?}"))?,
                None,
            ),
            None => {
                let folder = tempfile::Builder::new()
                    .prefix("tickseal-")
                    .tempdir()
                    .context("cannot make a temporary folder")?;
                (folder.path().into(), Some(folder))
            }
        };
        let lock_file = claim(&root)?;
        let settings = Settings {
            has_outbox,
            max_replay_bytes: u64::from(config.max_replay_megabytes) * 1_000_000,
            started_at: unix_seconds(),
            random: u64::from_le_bytes(random_bytes()),
        };
        let storage = Storage::open(Arc::new(RealDisk), &root, settings, incident_logger(metrics))
            .with_context(|| format!("cannot use the data folder {root:?}"))?;
        let shared = Arc::new(Shared {
            root,
            lock_file: Mutex::new(Some(lock_file)),
            temporary: Mutex::new(temporary),
            keys: Mutex::default(),
            browser_certificates: OnceLock::new(),
            failing_since: Mutex::default(),
            heartbeat: Mutex::new(Instant::now()),
            is_unusable: false.into(),
            is_closing: false.into(),
        });
        let (worked, state, failures) =
            (storage.clone(), shared.clone(), metrics.storage_failures.clone());
        let thread = std::thread::Builder::new()
            .name("tickseal-disk".into())
            .spawn(move || state.work(&worked, || _ = failures.inc()))?;
        Ok(DataFolder { storage, shared, thread: Mutex::new(Some(thread)) })
    }

    /// The self-signed certificate, which is made on the first start.
    pub fn certificate(&self) -> Result<Certificate> {
        let path = self.shared.root.join("certificate.pem");
        let certificate = Certificate::load_or_create(&path)?;
        self.keep(path).map(|()| certificate)
    }

    /// The secret that signs the lobby's tokens when it is given none. It is made on the first start.
    pub fn secret(&self) -> Result<Vec<u8>> {
        let path = self.shared.root.join("secret");
        if !path.exists() {
            write_private(&path, hex::encode(random_bytes::<32>()).as_bytes())
                .with_context(|| format!("cannot create {path:?}"))?;
        }
        let secret = read_secret(&path)?;
        self.keep(path).map(|()| secret)
    }

    fn keep(&self, path: PathBuf) -> Result<()> {
        let contents = fs::read(&path)?;
        lock(&self.shared.keys).push((path, contents));
        Ok(())
    }

    /// The certificates for browsers, which from now on rotate by themselves.
    pub fn browser_certificates(
        &self,
        operators: Option<&Certificate>,
    ) -> Result<Arc<BrowserCertificates>> {
        let folder = self.shared.root.join("browser-certificates");
        let opened = BrowserCertificates::open(&folder, operators, SystemTime::now())?;
        Ok(self.shared.browser_certificates.get_or_init(|| opened.into()).clone())
    }

    /// A room could not make its log. The folder counts as unusable until a trial file can be written.
    pub fn note_unusable(&self) {
        self.shared.is_unusable.store(true, Relaxed);
    }

    pub fn health_error(&self) -> Option<&'static str> {
        if self.shared.is_unusable.load(Relaxed) {
            return Some("no room can be stored in the data folder");
        }
        if self.shared.is_stuck() {
            return Some("the disk does not answer");
        }
        let is_failing =
            lock(&self.shared.failing_since).is_some_and(|since| since.elapsed() >= MAX_FAILING);
        is_failing.then_some("writes to the data folder keep failing")
    }

    /// Waits until the disk worker has done all that was asked.
    pub fn close(&self) {
        self.shared.is_closing.store(true, Relaxed);
        self.storage.has_work().raise();
        let thread = lock(&self.thread).take();
        while thread.as_ref().is_some_and(|thread| !thread.is_finished()) && !self.shared.is_stuck()
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Lets another server have the folder, or deletes a temporary one.
    pub fn release(&self) {
        lock(&self.shared.lock_file).take();
        lock(&self.shared.temporary).take();
    }
}

/// A server that fails to start must leave no thread and no lock behind.
impl Drop for DataFolder {
    fn drop(&mut self) {
        self.close();
        self.release();
    }
}

impl Shared {
    fn is_stuck(&self) -> bool {
        lock(&self.heartbeat).elapsed() >= MAX_STEP
    }

    fn work(&self, storage: &Storage, count_failure: impl Fn()) {
        let mut worker = DiskWorker::new(storage);
        let (mut checked_at, mut closing_since) = (Instant::now(), None);
        loop {
            *lock(&self.heartbeat) = Instant::now();
            if self.is_closing.load(Relaxed) {
                closing_since.get_or_insert_with(Instant::now);
            }
            let mut outcome = worker.step().map_err(anyhow::Error::from);
            if checked_at.elapsed() >= CHECK_EVERY {
                checked_at = Instant::now();
                let checked = self.check_folder(&worker);
                self.is_unusable.store(checked.is_err(), Relaxed);
                outcome = outcome.and(checked);
            }
            self.note_outcome(&outcome);
            match (outcome, closing_since) {
                (Ok(()), Some(_)) => return,
                (Ok(()), None) => storage.has_work().wait(CHECK_EVERY),
                (Err(error), Some(since)) if since.elapsed() >= LAST_TRIES => {
                    return tracing::error!(
                        error = format!("{error:#}"),
                        "storage still fails; the next start takes up what is left"
                    );
                }
                (Err(_), _) => {
                    count_failure();
                    std::thread::sleep(RETRY_EVERY);
                }
            }
        }
    }

    fn note_outcome(&self, outcome: &Result<()>) {
        let mut failing_since = lock(&self.failing_since);
        match (outcome, *failing_since) {
            (Err(error), None) => {
                tracing::error!(error = format!("{error:#}"), "storage failed, and is tried again");
                *failing_since = Some(Instant::now());
            }
            (Ok(()), Some(_)) => {
                tracing::info!("storage works again");
                *failing_since = None;
            }
            _ => {}
        }
    }

    /// Puts back what has been deleted, and rotates the certificates for browsers when that is due.
    fn check_folder(&self, worker: &DiskWorker) -> Result<()> {
        if !self.root.join("lock").try_exists()? {
            *lock(&self.lock_file) = Some(claim(&self.root)?);
            tracing::warn!(path = ?self.root, "the data folder was deleted, and is made again");
        }
        for (path, contents) in &*lock(&self.keys) {
            if !path.try_exists()? {
                write_private(path, contents)?;
            }
        }
        if let Some(certificates) = self.browser_certificates.get() {
            certificates.rotate(SystemTime::now())?;
        }
        worker.look_for_deletions()?;
        if self.is_unusable.load(Relaxed) {
            tempfile::tempfile_in(self.root.join("rooms"))?.write_all(&[0; 4096])?;
        }
        Ok(())
    }
}

fn incident_logger(metrics: &Metrics) -> impl Fn(Incident) + Send + Sync + 'static {
    let (damaged_files, checkpoints) = (metrics.damaged_files.clone(), metrics.checkpoints.clone());
    move |incident| match incident {
        Incident::Damaged { what, path, problem, consequence } => {
            damaged_files.inc();
            tracing::error!(?path, problem, "a {what} is damaged; {consequence}");
        }
        Incident::Unreadable { path, error, consequence } => {
            damaged_files.inc();
            tracing::error!(?path, %error, "a file cannot be read; {consequence}");
        }
        Incident::SetAside { path } => tracing::warn!(?path, "a room log was set aside"),
        Incident::LogRestored { path } => {
            tracing::warn!(?path, "a room's log was deleted, and is written again")
        }
        Incident::CheckpointWritten { info, tick } => {
            checkpoints.inc();
            tracing::debug!(match_id = info.id_text(), tick = tick.0, "a checkpoint was written");
        }
        Incident::ReplayWritten { room, path } => {
            tracing::info!(room, ?path, "a replay was written")
        }
        Incident::NotDelivered { id, error, retry_in } => {
            tracing::warn!(id, error, ?retry_in, "an outbox event was not delivered")
        }
    }
}

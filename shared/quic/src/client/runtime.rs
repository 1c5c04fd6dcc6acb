//! The one thread that drives the sockets of every client and peer in the process.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tickseal_netcode::session::ClientError;
use tokio::{runtime::Handle, sync::oneshot};

use super::destination::unusable;
use super::threads;

/// How long quinn's own tasks get to send a connection's last packet.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(100);

/// The thread runs until the last clone is dropped. A task that has a goodbye to deliver holds one.
#[derive(Clone)]
pub(super) struct Runtime(Arc<Running>);

struct Running {
    handle: Handle,
    _stop_on_drop: oneshot::Sender<()>,
}

impl Runtime {
    /// The one that is running, or else a new one.
    pub fn shared() -> Result<Self, ClientError> {
        static CURRENT: Mutex<Weak<Running>> = Mutex::new(Weak::new());
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        let running = current.upgrade().map_or_else(start, Ok).map_err(unusable)?;
        *current = Arc::downgrade(&running);
        Ok(Runtime(running))
    }
}

impl Deref for Runtime {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.0.handle
    }
}

fn start() -> std::io::Result<Arc<Running>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (stop, stopped) = oneshot::channel();
    let running = Running { handle: runtime.handle().clone(), _stop_on_drop: stop };
    threads::spawn(std::thread::Builder::new().name("tickseal-quic".into()), move || {
        runtime.block_on(async {
            stopped.await.ok();
            let drain = async {
                while runtime.metrics().num_alive_tasks() > 0 {
                    tokio::time::sleep(Duration::from_millis(2)).await;
                }
            };
            tokio::time::timeout(DRAIN_TIMEOUT, drain).await.ok();
        });
    })?;
    Ok(Arc::new(running))
}

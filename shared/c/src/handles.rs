//! The numbers that stand for games and clients. None is used twice, so a stale one is always found out.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tickseal::{Facade, Game};

use crate::changes::FrameChanges;
use crate::game::TicksealChecksum;
use crate::result::{Failure, TicksealResult, c_text, call};

/// A game's rules and levels. 0 is never a game.
pub type TicksealGame = u64;
/// One connection to a match. 0 is never a client.
pub type TicksealClient = u64;

/// A client, and all that C may hold a pointer into.
pub(crate) struct OpenClient {
    pub facade: Facade,
    pub changes: FrameChanges,
    pub checksums: Vec<TicksealChecksum>,
    pub entities: Vec<u64>,
    text: CString,
}

impl OpenClient {
    pub fn new(facade: Facade) -> Self {
        OpenClient {
            facade,
            changes: FrameChanges::default(),
            checksums: Vec::new(),
            entities: Vec::new(),
            text: CString::default(),
        }
    }

    /// Keeps `text` in place of the last one.
    pub fn hand_out(&mut self, text: &str) -> *const c_char {
        self.text = c_text(text);
        self.text.as_ptr()
    }
}

pub(crate) struct Handles<T> {
    kind: &'static str,
    open: Mutex<BTreeMap<u64, T>>,
}

pub(crate) static GAMES: Handles<Game> = Handles::of("game");
pub(crate) static CLIENTS: Handles<Arc<Mutex<OpenClient>>> = Handles::of("client");

impl<T: Clone> Handles<T> {
    const fn of(kind: &'static str) -> Self {
        Handles { kind, open: Mutex::new(BTreeMap::new()) }
    }

    fn open(&self) -> MutexGuard<'_, BTreeMap<u64, T>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn stale(&self, handle: u64) -> Failure {
        TicksealResult::StaleHandle.because(format!("{handle} is not an open {}", self.kind))
    }

    pub fn insert(&self, item: T) -> u64 {
        // Both kinds share it, so that a game is never taken for a client.
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let handle = NEXT.fetch_add(1, Relaxed);
        self.open().insert(handle, item);
        handle
    }

    pub fn get(&self, handle: u64) -> Result<T, Failure> {
        self.open().get(&handle).cloned().ok_or_else(|| self.stale(handle))
    }

    pub fn remove(&self, handle: u64) -> Result<T, Failure> {
        self.open().remove(&handle).ok_or_else(|| self.stale(handle))
    }
}

/// The body of every exported function that takes a client.
pub(crate) fn call_on(
    client: TicksealClient,
    work: impl FnOnce(&mut OpenClient) -> Result<(), Failure>,
) -> TicksealResult {
    call(|| {
        let client = CLIENTS.get(client)?;
        let mut client = client.lock().map_err(|_| {
            TicksealResult::Panic.because("this client has panicked, and can only be closed")
        })?;
        work(&mut client)
    })
}

/// Lets the benchmark read from Rust what C reads.
pub fn with_facade(client: TicksealClient, work: impl FnOnce(&mut Facade)) -> TicksealResult {
    call_on(client, |client| {
        work(&mut client.facade);
        Ok(())
    })
}

//! Data that seldom changes, so that a copy or a checksum can usually skip it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::State;

/// Two values with one stamp are equal. A stamp never reaches a checksum or a save.
#[derive(Default)]
pub(crate) struct Tracked<T> {
    value: T,
    stamp: OnceLock<u64>,
    digest: OnceLock<u64>,
}

impl<T> Tracked<T> {
    pub fn new(value: T) -> Self {
        Tracked { value, stamp: OnceLock::new(), digest: OnceLock::new() }
    }

    #[inline]
    pub fn edit(&mut self) -> &mut T {
        self.stamp.take();
        self.digest.take();
        &mut self.value
    }

    pub fn stamp(&self) -> u64 {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        *self.stamp.get_or_init(|| NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn copy_with(&mut self, other: &Self, copy: impl FnOnce(&mut T, &T)) {
        if self.stamp.get() != Some(&other.stamp()) {
            copy(&mut self.value, &other.value);
            self.stamp.clone_from(&other.stamp);
            self.digest.clone_from(&other.digest);
        }
    }

    pub fn digest_with(&self, write: impl FnOnce(&T, &mut Vec<u8>)) -> u64 {
        *self.digest.get_or_init(|| digest(|out| write(&self.value, out)))
    }
}

impl<T: State> Tracked<T> {
    pub fn copy_from(&mut self, other: &Self) {
        self.copy_with(other, T::copy_from);
    }

    pub fn digest(&self) -> u64 {
        self.digest_with(T::write)
    }
}

impl<T> std::ops::Deref for Tracked<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.value
    }
}

/// The hash of what `write` writes, in a buffer that is kept for the next call.
pub(crate) fn digest(write: impl FnOnce(&mut Vec<u8>)) -> u64 {
    thread_local!(static BUFFER: std::cell::Cell<Vec<u8>> = const { std::cell::Cell::new(Vec::new()) });
    let mut buffer = BUFFER.take();
    buffer.clear();
    write(&mut buffer);
    let hash = xxhash_rust::xxh3::xxh3_64(&buffer);
    BUFFER.set(buffer);
    hash
}

//! The hash of state's bytes.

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

//! The one place that knows bincode.

use bincode::Options;
use serde::{Serialize, de::DeserializeOwned};

use crate::state::DecodeError;

/// Appends `value` to `out`.
pub fn encode(value: &impl Serialize, out: &mut Vec<u8>) {
    bincode::options()
        .serialize_into(out, value)
        .expect("our types have known lengths, and a Vec takes any write");
}

/// Decodes all of `bytes`. What it allocates is bounded by their length, which the caller caps.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    bincode::options().deserialize(bytes).map_err(|_| DecodeError::Invalid("encoding"))
}

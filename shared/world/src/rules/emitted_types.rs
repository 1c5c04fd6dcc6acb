//! The types of the events that a game has emitted in this process, so that an app can read any
//! payload as plain data. It differs from machine to machine, so no world may read it.

use std::sync::OnceLock;

use crate::state::from_bytes;
use crate::{State, Value};

/// An event of any further type has no payload as plain data.
const MAX_TYPES: usize = 512;

type Describe = fn(&[u8]) -> Value;

/// It only grows, and noting a type that it has takes no lock.
pub(crate) struct EmittedTypes([OnceLock<(&'static str, Describe)>; MAX_TYPES]);

impl Default for EmittedTypes {
    fn default() -> Self {
        EmittedTypes([const { OnceLock::new() }; MAX_TYPES])
    }
}

impl EmittedTypes {
    pub fn note<E: State>(&self, name: &'static str) {
        let describe: Describe =
            |bytes| from_bytes::<E>(bytes).map(|event| event.describe()).unwrap_or_default();
        for slot in &self.0 {
            if slot.get_or_init(|| (name, describe)).0 == name {
                break;
            }
        }
    }

    pub fn describe(&self, name: &str, payload: &[u8]) -> Option<Value> {
        let mut known = self.0.iter().map_while(OnceLock::get);
        known.find(|(known, _)| *known == name).map(|(_, describe)| describe(payload))
    }
}

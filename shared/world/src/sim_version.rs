//! The versions of the simulation's rules.
//!
//! A replay holds only inputs, so it has to run under the rules that recorded it. What only
//! version 1 uses is in the modules named `v1`.

use crate::{Error, Result};

/// Rises whenever the engine computes other bits from the same sealed ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SimVersion {
    V1 = 1,
    V2 = 2,
}

impl SimVersion {
    pub const NEWEST: SimVersion = SimVersion::V2;

    pub fn numbered(number: u32) -> Result<SimVersion, String> {
        let known =
            [SimVersion::V1, SimVersion::V2].into_iter().find(|&known| known as u32 == number);
        known.ok_or_else(|| {
            format!("this build has `sim_version` 1 to {}, not {number}", SimVersion::NEWEST as u32)
        })
    }

    /// Refuses a feature that version 1 does not have.
    pub fn require_v2(self, feature: &str) -> Result {
        match self {
            SimVersion::V1 => Err(Error::invalid(format!(
                "{feature} needs `sim_version` 2, and this world runs version 1"
            ))),
            SimVersion::V2 => Ok(()),
        }
    }
}

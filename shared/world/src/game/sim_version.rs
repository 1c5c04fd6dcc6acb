//! The versions of the simulation's rules, and a game under each of them.
//!
//! A replay holds only inputs, so it has to run under the rules that recorded it. What only
//! version 1 uses is in the modules named `v1`.

use super::{Game, Identity, Rules};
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

impl Game {
    /// The version of the engine's rules that its worlds run. The game of a world that came from a
    /// replay, a save or a server has the version that this named.
    pub fn sim_version(&self) -> u32 {
        self.rules_version as u32
    }

    /// This game under the `sim_version` of `theirs`, or else the first part in which the two
    /// differ. `who` and `own_who` say whose each is.
    #[doc(hidden)]
    pub fn adopt(&self, theirs: &Identity, who: &str, own_who: &str) -> Result<Game, String> {
        let game = match SimVersion::numbered(theirs.sim_version) {
            Ok(version) if version != self.rules_version => self.under(version),
            _ => self.clone(),
        };
        theirs.mismatch(who, &game.identity, own_who).map_or(Ok(game), Err)
    }

    fn under(&self, version: SimVersion) -> Game {
        self.workshop.find(&self.code, version).unwrap_or_else(|| {
            let mut rules = Rules::clone(self);
            rules.rules_version = version;
            rules.identity.sim_version = version as u32;
            rules.identity.meshes = rules.meshes.digest(version);
            self.workshop.keep(rules)
        })
    }
}

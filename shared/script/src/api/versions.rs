//! Keeps what `sim_version` 2 added from a script in a world of version 1.
//!
//! A script that used such a name failed in the matches that were stored, and must fail there again.

use rhai::Dynamic;
use tickseal::State;
use tickseal_world::engine::Site;

use crate::convert::{Answer, mistake, to_value};
use crate::world_scope::{is_in_version_1, with_ctx};

pub(super) fn is_version_1(site: Site) -> Answer<bool> {
    with_ctx(site, |ctx| Ok(ctx.is_sim_version_1()))
}

pub(super) fn require_version_2(what: &str) -> Answer<()> {
    match is_in_version_1() {
        true => {
            Err(mistake(format!("{what} needs `sim_version` 2, and this world runs version 1")))
        }
        false => Ok(()),
    }
}

/// Refuses a field that `T` did not have then.
pub(super) fn check_field<T: State>(name: &str) -> Answer<()> {
    if T::ADDED_FIELDS.contains(&name) { require_version_2(&format!("`{name}`")) } else { Ok(()) }
}

/// Like [`typed`](crate::convert::typed), for a map of options that has gained fields.
pub(super) fn options_from<T: State>(given: Dynamic) -> Answer<T> {
    let given = to_value(given)?;
    given.fields().iter().try_for_each(|(name, _)| check_field::<T>(name))?;
    given.to().map_err(mistake)
}

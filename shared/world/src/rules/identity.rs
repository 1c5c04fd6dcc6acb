//! What two machines must share to compute the same world.

use serde::{Deserialize, Serialize};

use super::classes::{Preset, PresetContents};
use super::data_type::DataType;
use super::{Rules, math_probe};
use crate::State;
use crate::sim_version::SimVersion;
use crate::state::digest;

/// A game's fingerprint, in parts, so that a mismatch can be named.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Identity {
    pub sim_version: u32,
    pub game: String,
    pub version: String,
    pub schema: u64,
    pub level: u64,
    pub meshes: u64,
    pub tables: u64,
    pub float_math: u64,
    /// It may be unknown on a target that cannot catch a panic.
    pub overflow_checks: Option<bool>,
}

impl Identity {
    pub(crate) fn of<W: 'static>(game: String, version: String, rules: &Rules<W>) -> Self {
        Identity {
            sim_version: rules.rules_version as u32,
            game,
            version,
            schema: digest(|out| write_schema(rules, out)),
            level: digest(|out| write_level(rules, out)),
            meshes: rules.meshes.digest(rules.rules_version),
            tables: digest(|out| {
                rules
                    .tables
                    .iter()
                    .for_each(|table| (table.name.clone(), table.value.clone()).write(out))
            }),
            float_math: math_probe::digest(rules.rules_version),
            overflow_checks: overflow_checks(),
        }
    }

    /// That of the same game under another version, which hashes its meshes as `meshes`.
    pub(crate) fn under(self, version: SimVersion, meshes: u64) -> Self {
        Identity {
            sim_version: version as u32,
            meshes,
            float_math: math_probe::digest(version),
            ..self
        }
    }

    /// Names the first part in which `other` differs. `who` and `other_who` say whose each is.
    pub fn mismatch(&self, who: &str, other: &Identity, other_who: &str) -> Option<String> {
        let both = |what, ours: &dyn std::fmt::Debug, theirs: &dyn std::fmt::Debug| {
            Some(format!("the {what} differs: {who} has {ours:?}, {other_who} has {theirs:?}"))
        };
        let between = |what, advice| Some(format!("{what} between {who} and {other_who}{advice}"));
        let overflow = self.overflow_checks.zip(other.overflow_checks);
        if self.game != other.game {
            both("game", &self.game, &other.game)
        } else if self.version != other.version {
            both("game version", &self.version, &other.version)
        } else if self.sim_version != other.sim_version {
            both("engine's sim_version", &self.sim_version, &other.sim_version)
        } else if self.level != other.level {
            between("the level differs", "; if one has a game folder, give the other the same")
        } else if self.schema != other.schema {
            between(
                "the behaviors, their state, the input or the settings differ",
                "; the code or a file of one has changed, and both need the same",
            )
        } else if self.meshes != other.meshes {
            between("the collision meshes differ", "")
        } else if self.tables != other.tables {
            between("the data tables differ", "")
        } else if self.float_math != other.float_math {
            between("float math differs", "; enable the `portable-math` feature on both")
        } else if overflow.is_some_and(|(ours, theirs)| ours != theirs) {
            let advice = "; put `overflow-checks = true` under `[profile.release]` in Cargo.toml, or give `cargo install` `--config profile.release.overflow-checks=true`";
            between("integer overflow checks differ", advice)
        } else {
            None
        }
    }
}

/// The engine's own types keep the schema that they had in version 1, since `sim_version` covers
/// their changes. So a new shape or field in the engine leaves every game's hash as it was.
fn write_schema<W: 'static>(rules: &Rules<W>, out: &mut Vec<u8>) {
    for ((_, variant), kind) in &rules.registry.variants {
        (variant.clone(), kind.name.clone(), kind.schema.clone()).write(out);
    }
    for kind in &rules.kinds {
        kind.name.write(out);
        // A script is state, and may differ from the one on this machine's disk.
        if kind.script.is_none() {
            (kind.schema.clone(), kind.confirmed_only, kind.phase, kind.on_failure).write(out);
            [false, true].iter().for_each(|&is_props| kind.one_default(is_props).write_all(out));
        }
    }
    for class in &rules.classes {
        class.name.write(out);
        class.columns.iter().chain(&class.updates).for_each(|&column| (column as u32).write(out));
    }
    let listed = &rules.listed;
    for commands in [&listed.commands, &listed.backend_commands] {
        let describe = |(&name, data): (&&str, &DataType)| (name.to_owned(), data.schema.clone());
        commands.iter().map(describe).collect::<Vec<_>>().write(out);
    }
    for data in [&listed.room_settings, &listed.join_data] {
        (data.schema.clone(), data.default.clone()).write(out);
    }
    rules.settings.seats.write(out);
    (rules.input.schema.text.clone(), rules.input.neutral().to_vec()).write(out);
    let settings = rules.settings;
    (settings.gravity, settings.call_depth, settings.queued_events, settings.context_calls)
        .write(out);
    settings.plane.iter().for_each(|plane| plane.write(out));
    // A game that uses none of these keeps the hash that it had in version 1.
    let seating = (settings.filled_seats, settings.has_stand_ins, settings.has_secrets);
    if seating != Default::default() {
        seating.write(out);
    }
    listed.bot_source.iter().for_each(|source| source.write(out));
}

/// Hashes what the level means, so line ends, comments and the order of keys change nothing.
fn write_level<W>(rules: &Rules<W>, out: &mut Vec<u8>) {
    let write_presets = |class: usize, presets: &[Preset], out: &mut Vec<u8>| {
        rules.classes[class].name.write(out);
        for preset in presets {
            let contents = match preset.contents.clone() {
                PresetContents::Parts(value) => PresetContents::Parts(value.sorted(true)),
                whole => whole,
            };
            (rules.kinds[preset.column].name.clone(), preset.is_props, contents).write(out);
        }
    };
    for (index, class) in rules.classes.iter().enumerate() {
        if !class.presets.is_empty() || rules.player_class == Some(index) {
            write_presets(index, &class.presets, out);
            (rules.player_class == Some(index)).write(out);
        }
    }
    rules.starters.iter().for_each(|&class| write_presets(class, &[], out));
    for level in rules.levels.iter() {
        level.name.write(out);
        for spawn in &level.spawns {
            write_presets(spawn.class, &spawn.presets, out);
            spawn.pose.write(out);
        }
    }
}

/// A native build that aborts on a panic leaves this open, as it has in every release.
fn overflow_checks() -> Option<bool> {
    cfg!(any(panic = "unwind", target_family = "wasm"))
        .then_some(tickseal_macros::overflow_checks!())
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    #[test]
    fn the_identity_says_whether_an_overflow_really_panics() {
        let panics = std::panic::catch_unwind(|| black_box(black_box(u8::MAX) + 1)).is_err();
        assert_eq!(super::overflow_checks(), Some(panics));
    }
}

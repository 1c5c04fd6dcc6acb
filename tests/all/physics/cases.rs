//! Small game folders that `sim_version` 1 got wrong, each with its right values.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value as Json, json};
use tickseal::GameFolder;

use super::stage::*;

fn folders() -> Vec<PathBuf> {
    fs::read_dir("cases").unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn played(game: GameBuilder, folder: &Path) -> (Play, Json) {
    let expected: Json =
        serde_json::from_slice(&fs::read(folder.join("expect.json")).unwrap()).unwrap();
    let mut play = Play::of(&game.folder(folder).unwrap().build().unwrap());
    play.run(expected["ticks"].as_u64().unwrap() as u32);
    (play, expected)
}

#[test]
fn each_case_gives_its_values() {
    assert_eq!(folders().len(), 23);
    for folder in folders() {
        let (play, expected) = played(Game::builder("case"), &folder);
        for check in expected["values"].as_array().unwrap() {
            let (name, path, low, high): (String, String, f64, f64) =
                serde_json::from_value(check.clone()).unwrap();
            let is_meant = |&id: &EntityId| {
                play.world.name(id) == Ok(&name)
                    || play
                        .world
                        .state_of::<Named>(id)
                        .is_ok_and(|named| named.display_name == name)
            };
            let value_of = |id| {
                let entity = json!({ "position": <[f32; 3]>::from(play.at(id)), "state": play.world.describe(id).unwrap() });
                let value = entity.pointer(&format!("/{}", path.replace('.', "/")))?;
                value.as_f64().or(value.as_bool().map(f64::from))
            };
            let values: Vec<_> = play.world.entities().filter(is_meant).map(value_of).collect();
            let are_right =
                values.iter().all(|value| value.is_some_and(|value| (low..=high).contains(&value)));
            assert!(are_right && !values.is_empty(), "{folder:?}: {name} {path} is {values:?}");
        }
    }
}

/// The checksums are those of `tickseal-sim run` in the first release, wrong results and all.
#[test]
fn each_case_keeps_its_bits_under_sim_version_1() {
    for line in fs::read_to_string("fixtures/cases-sim1.txt").unwrap().lines() {
        let (name, checksum) = line.split_once(' ').unwrap();
        let (play, _) =
            played(tickseal_arena::game().sim_version(1), &Path::new("cases").join(name));
        assert_eq!(play.world.checksum().to_string(), checksum, "{name}");
    }
}

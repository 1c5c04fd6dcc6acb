//! `new`, and the games that it writes.

use std::fs;
use std::path::Path;
use std::process::Command;

use tickseal::{Game, GameFolder, World};
use tickseal_world::engine::{WorldByName, WorldDetails};

use crate::support::process::{Process, TEST_GAME, files_in, run, text};
use crate::support::*;

fn new(folder: &Path, flags: &[&str]) -> String {
    let report =
        run("arena", "new --json", &[&[text(folder)], flags].concat()).expect(0, "").report();
    report["name"].as_str().unwrap().into()
}

fn manifest_of(folder: &Path) -> toml::Table {
    fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap()
}

fn points(world: &World) -> Vec<i128> {
    let points = |id| match world.state_by_name(id, "score").unwrap().unwrap().get("points") {
        Some(&tickseal::Value::Int(points)) => points,
        other => panic!("{other:?}"),
    };
    world.entities_with("score").unwrap().into_iter().map(points).collect()
}

#[test]
fn in_both_forms_the_bots_knock_each_other_off_and_a_player_who_takes_over_starts_from_nothing() {
    let folder = tempfile::tempdir().unwrap();
    new(folder.path(), &["--scripts"]);
    for game in [built(rules::game()), built(Game::builder("other").folder(folder.path()).unwrap())]
    {
        assert_eq!(game.warnings(), []);
        let mut world = World::new(&game, 3).unwrap();
        (0..7200).for_each(|_| world.step().unwrap());
        let scored = points(&world);
        assert!(
            scored.len() == 4 && scored.iter().all(|points| (1..60).contains(points)),
            "{scored:?}"
        );
        world.join("ada").unwrap();
        world.step().unwrap();
        assert_mentions(world.scoreboard(), &format!("ada: 0 · bot 1: {}", scored[1]));
        assert_eq!(world.take_reports(), []);
    }
}

#[test]
fn the_test_of_a_scripted_game_passes_and_fails_on_a_warning_or_a_failing_hook() {
    let folder = tempfile::tempdir().unwrap();
    new(folder.path(), &["--scripts"]);
    let script = folder.path().join("scripts/roller.rhai");
    let sound = fs::read_to_string(&script).unwrap();
    for (addition, code, said) in [
        ("", 0, ""),
        ("private fn later(ctx) { ctx.props.sped }", 1, "0 hook failure(s) and 1 warning(s)"),
        ("fn init(ctx) { if ctx.seat == 3 { throw \"no\"; } }", 1, "and 0 warning(s)"),
    ] {
        fs::write(&script, format!("{sound}{addition}")).unwrap();
        let ended =
            run("arena", "synctest --strict --ticks 200 --json --game", &[text(folder.path())]);
        assert_eq!(ended.expect(code, said).report()["ok"], code == 0);
    }
}

#[test]
fn the_stock_tool_warns_when_it_runs_the_arena_in_a_games_folder() {
    let folder = tempfile::tempdir().unwrap();
    // `cargo test` does not build the stock tool, which knows itself by its file's name.
    let programs = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = programs.path().join(format!("tickseal-sim{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(TEST_GAME, &program).unwrap();
    let warns = |flags: &[&str]| {
        let mut stock = Command::new(&program);
        stock
            .env("TEST_GAME", "arena")
            .current_dir(folder.path())
            .args(["run", "--ticks", "1"])
            .args(flags);
        Process::start(&mut stock).wait().expect(0, "").stderr.contains("add `--game .`")
    };
    assert!(!warns(&[]));
    new(folder.path(), &["--scripts"]);
    assert!(warns(&[]) && !warns(&["--game", "."]));
}

#[test]
fn any_folders_name_gives_a_name_that_cargo_takes() {
    let parent = tempfile::tempdir().unwrap();
    for (folder, name) in [
        ("My Game (2)", "my-game-2"),
        ("2048", "game-2048"),
        ("遊戲", "game"),
        ("ring", "ring"),
        ("build", "game-build"),
        ("deep/it's_mine/.", "it-s_mine"),
    ] {
        let folder = parent.path().join(folder);
        assert_eq!(new(&folder, &[]), name);
        assert_eq!(manifest_of(&folder)["package"]["name"].as_str(), Some(name));
    }
}

#[test]
fn a_rust_game_depends_on_this_checkout_or_on_what_it_is_told() {
    let parent = tempfile::tempdir().unwrap();
    let dependencies = |name: &str, flags: &[&str]| {
        new(&parent.path().join(name), flags);
        let manifest = manifest_of(&parent.path().join(name));
        let all = manifest["dependencies"].as_table().unwrap().clone();
        assert_eq!(all.len(), 4);
        all
    };
    for flags in [&[][..], &["--tickseal", ".."]] {
        for (name, entry) in dependencies(&format!("path{}", flags.len()), flags) {
            let path = Path::new(entry["path"].as_str().unwrap());
            assert!(path.is_absolute() || cfg!(windows));
            assert_eq!(manifest_of(path)["package"]["name"].as_str(), Some(name.as_str()));
        }
    }
    let url = "https://example.com/it's \"ours\".git";
    for (_, entry) in dependencies("git", &["--tickseal", &format!("{url}#v1")]) {
        assert_eq!((entry["git"].as_str(), entry["rev"].as_str()), (Some(url), Some("v1")));
    }
}

#[test]
fn it_refuses_a_folder_that_is_not_empty_and_a_source_that_is_none_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    run("arena", "new --tickseal fixtures", &[text(folder.path())]).expect(2, "neither a checkout");
    let own = folder.path().join("README.md");
    fs::write(&own, "mine").unwrap();
    run("arena", "new", &[text(folder.path())]).expect(2, "is not empty");
    run("arena", "new --scripts", &[text(&own)]).expect(2, "as a folder");
    run("arena", "new", &[text(&folder.path().join("new/.."))]).expect(2, "is not empty");
    fs::remove_dir(folder.path().join("new")).ok();
    assert_eq!((files_in(folder.path()), fs::read(&own).unwrap()), (vec![own], b"mine".into()));
}

//! The game of scripts alone, and the examples of the script reference.

use tickseal::GameFolder;
use tickseal_world::engine::{GameRules, SealedTick, StepWorld};

use super::*;
use crate::support::process::run;

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn the_siege_passes_the_synctest_and_netsim_in_the_stock_binary() {
    for line in ["synctest --ticks 600", "netsim --seeds 0..1 --ticks 600"] {
        let report =
            run("arena", line, &["--json", "--game", "../examples/siege"]).expect(0, "").report();
        assert_eq!(report["hook_failures"].as_u64().unwrap_or(0), 0);
    }
}

#[test]
fn the_siege_is_lost_by_a_defender_who_stops_striking() {
    let mut world = started(tickseal_arena::game().folder("../examples/siege").unwrap());
    let game = world.game().clone();
    world.join("one").unwrap();
    while world.outcome().is_none() && world.tick().0 < 9000 {
        let mut input = game.input().neutral().to_vec();
        let controls = json!({"strike": world.tick().0 < 1500, "x": u8::from(world.tick().0 < 30)});
        game.input().assign(&mut input, &serde_json::from_value(controls).unwrap()).unwrap();
        world.step_sealed(&SealedTick { inputs: input, commands: Vec::new() });
    }
    assert_eq!(world.take_reports(), []);
    let result = json!(world.outcome().unwrap().result);
    assert!(result["waves"].as_u64() > Some(5) && result["slain"].as_u64() > Some(0), "{result}");
}

#[test]
fn the_examples_of_the_reference_do_what_it_says() {
    let page = include_str!("../../../docs/scripts.md");
    let blocks = |language| page.split("```").filter_map(move |block| block.strip_prefix(language));
    let name_of =
        |source: &'static str| source.split_once(".rhai").unwrap().0.rsplit('/').next().unwrap();
    let scripts: Vec<_> = blocks("rhai\n").map(|source| (name_of(source), source)).collect();
    let mut world =
        started(with_scripts(Game::builder("test"), blocks("toml\n").next().unwrap(), &scripts));
    step(&mut world, 95);
    assert_eq!(state(&world, "door")["state"], "open");
    step(&mut world, 30);
    assert_eq!(
        (&state(&world, "door")["state"], &state(&world, "door")["openings"]),
        (&json!("shut"), &json!(1))
    );
    assert_eq!(state(&world, "health"), json!({"points": 90, "last_hurt_by": 3}));
}

//! A game played by names and plain values alone, as a binding would.

use std::time::Duration;

use serde_json::json;
use tickseal::prelude::*;
use tickseal::{Facade, Value, WorldKind};

use super::*;

#[derive(State, Clone, Copy)]
struct Controls {
    stick: Vec3,
    buttons: [bool; 2],
}

impl Input for Controls {}

event!(Paint(u8) = "paint");

#[derive(State)]
struct Rover {
    jumps: u32,
    color: u8,
}

#[behavior]
impl Rover {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let controls = ctx.input::<Controls>();
        ctx.state().jumps += u32::from(controls.buttons[1]);
        ctx.set_pose(controls.stick)
    }

    #[on]
    fn paint(ctx: &mut Ctx<Self>, Paint(color): Paint) -> Result {
        ctx.state().color = color;
        Ok(())
    }
}

class!(Car = [Rover, Node]);

fn value(json: serde_json::Value) -> Value {
    serde_json::from_value(json).unwrap()
}

/// Gives every change on the way, as JSON.
fn run_until(facade: &mut Facade, is_done: impl Fn(&Facade) -> bool) -> Vec<serde_json::Value> {
    let (mut changes, mut last_frame) = (Vec::new(), Instant::now());
    wait_until("the facade", || {
        facade.advance(std::mem::replace(&mut last_frame, Instant::now()).elapsed()).unwrap();
        changes.extend(facade.changes().iter().map(|change| json!(change)));
        is_done(facade)
    });
    changes
}

fn start() -> (Facade, Server) {
    let game =
        built(Game::builder("rovers").input::<Controls>().player::<Car>().command::<Paint>());
    let server = embedded(&game, "");
    (Facade::new(connect(Client::builder(&game, "r", "p"), &server)), server)
}

#[test]
fn inputs_commands_state_poses_and_changes_all_go_by_name() {
    let (mut facade, _server) = start();
    assert_eq!(json!(facade.status())["phase"], "joining");
    assert_eq!(
        json!(facade.neutral_input()),
        json!({"stick": [0.0, 0.0, 0.0], "buttons": [false, false]})
    );
    let changes = run_until(&mut facade, |facade| facade.copy_poses(&mut [], &mut []) == 1);
    let car = facade.player_entity(WorldKind::Predicted, 0).unwrap();
    assert!(changes.contains(&json!({"kind": "node_shown", "node": 0, "entity": car, "mesh": ""})));
    assert_eq!(facade.entities_with(WorldKind::Predicted, "rover"), Ok(vec![car]));

    facade.set_input(0, "stick.x", &Value::Float(1.5)).unwrap();
    facade.set_input(0, "stick.z", &Value::Int(-2)).unwrap();
    facade.send(0, "paint", &value(json!(7))).unwrap();
    let state = |facade: &Facade| json!(facade.state(WorldKind::Confirmed, car, "rover").ok());
    let pose = |facade: &Facade| {
        let (mut nodes, mut poses) = ([9; 2], [0.0; 2 * Facade::FLOATS_PER_POSE]);
        facade.copy_poses(&mut nodes, &mut poses);
        (nodes, poses[..Facade::FLOATS_PER_POSE].to_vec())
    };
    let expected = ([0, 9], vec![1.5, 0.0, -2.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]);
    let changes =
        run_until(&mut facade, |facade| state(facade)["color"] == 7 && pose(facade) == expected);
    let paint = changes.iter().find(|change| change["name"] == "paint").unwrap();
    assert_eq!((&paint["status"], &paint["payload"]), (&json!("confirmed"), &json!(7)));

    // Pressed and released within a frame. On a busy machine an input can come too late, so it taps again.
    wait_until("a tap", || {
        facade.set_input(0, "buttons.1", &Value::Bool(true)).unwrap();
        facade.set_input(0, "buttons.1", &Value::Bool(false)).unwrap();
        facade.advance(Duration::from_millis(5)).unwrap();
        state(&facade)["jumps"] != 0
    });
    facade.set_input(0, "stick.y", &Value::Float(f64::NAN)).unwrap();
    facade.advance(Duration::ZERO).unwrap();
    assert!(facade.take_notices().iter().any(|notice| json!(notice)["kind"] == "invalid_input"));
}

#[test]
fn a_wrong_name_or_value_is_an_error_that_names_it() {
    let (mut facade, _server) = start();
    assert_mentions(
        facade.state(WorldKind::Predicted, 1, "rover").unwrap_err(),
        "until it has joined",
    );
    run_until(&mut facade, |facade| facade.player_entity(WorldKind::Confirmed, 0).is_some());
    for (player, field, given, expected) in [
        (1, "stick", json!([0, 0, 0]), "no local player 1"),
        (0, "stik.x", json!(1), "stick"),
        (0, "stick.w", json!(1), "no part \"w\""),
        (0, "buttons.2", json!(true), "no part \"2\""),
        (0, "buttons.0", json!("yes"), "buttons"),
    ] {
        assert_mentions(facade.set_input(player, field, &value(given)).unwrap_err(), expected);
    }
    let car = facade.player_entity(WorldKind::Confirmed, 0).unwrap();
    assert_mentions(facade.state(WorldKind::Confirmed, car, "rovr").unwrap_err(), "rover");
    assert!(facade.state(WorldKind::Confirmed, u64::MAX, "rover").is_err());
    assert!(facade.player_entity(WorldKind::Confirmed, 200).is_none());
    assert_mentions(facade.send(0, "pant", &Value::None).unwrap_err(), "pant");
    assert_mentions(facade.set_devices(0, &Default::default()).unwrap_err(), "maps no controls");
}

//! What a designer would try on `ctx` either works, or says why not and where.

use tickseal_world::engine::WorldDetails;

use super::*;

/// A world after one tick, in which an agent at (5, 5, 5) has run these lines in its `update`.
fn after(lines: &str) -> World {
    let level =
        one_thing(&["nav", "a"]) + "pose.position = [5, 5, 5]\n[classes.Dot]\nbehaviors = ['node']";
    let source = format!("fn defaults() {{ #{{ seen: () }} }}\nfn update(ctx, dt) {{\n{lines}\n}}");
    let mut world = started(with_scripts(Game::builder("test"), &level, &[("a", &source)]));
    world.step().unwrap();
    world
}

#[test]
fn each_line_leaves_what_it_says() {
    let cases = [
        ("ctx.set_pose(#{ rotation: [0, 90, 0] }); ctx.position", json!([5.0, 5.0, 5.0])),
        ("ctx.pose.position.x += 1.0; ctx.position", json!([6.0, 5.0, 5.0])),
        ("ctx.pose = vec3(1, 2, 3); ctx.pose.rotation.len(); ctx.position", json!([1.0, 2.0, 3.0])),
        (
            "ctx.pose.rotation = [0, 180, 0]; vec3(1, 0, 0).rotated(ctx.pose.rotation).x.round()",
            json!(-1.0),
        ),
        ("ctx.position_of(ctx.spawn(\"Dot\", vec3(1, 2, 3)))", json!([1.0, 2.0, 3.0])),
        ("ctx.exists(this.seen)", json!(false)),
        ("ctx.nav.speed = 5; ctx.nav.speed += 0.5; ctx.nav.speed", json!(5.5)),
        (
            "[clamp(7, 0, 3), clamp(-0.5, 0, 1), distance(vec3(0, 3, 0), vec3(4, 0, 0))]",
            json!([3, 0.0, 5.0]),
        ),
    ];
    for (lines, expected) in cases {
        let mut world = after(&format!("this.seen = {{ {lines} }};"));
        assert_eq!(world.take_reports(), []);
        assert_eq!(state(&world, "a")["seen"], expected, "{lines}");
    }
}

#[test]
fn each_failure_has_its_file_and_line() {
    let cases = [
        ("ctx.position_of(99);", "line 3: entity #99 was despawned"),
        ("ctx.despawn(this.seen);", "line 3: `despawn (ctx, ())` was given `()`"),
        ("loop {}", "a.rhai, in `update`: the hook ran for too long"),
        ("ctx.nav.speed = -1;", "line 3: an agent's speed must be"),
        ("ctx.emit(\"match:ended\", #{ result: 1 });", "line 3: only the world itself may send"),
    ];
    for (lines, said) in cases {
        let mut world = after(lines);
        let message = world.take_reports().pop().expect(lines).message;
        assert_mentions(&message, "scripts/a.rhai, ");
        assert_mentions(&message, said);
        assert_eq!(world.outbox_events().count(), 0);
    }
}

#[test]
fn rust_cannot_send_the_worlds_own_events_either() {
    let mut world = after("");
    assert_mentions(world.emit(tickseal::Outcome::default()).unwrap_err(), "only the world");
    let game = Game::builder("test").command::<tickseal::SeatLeft>();
    assert_mentions(game.build().unwrap_err(), "only the world");
}

#[test]
fn a_failure_is_spelled_the_same_in_its_event_and_in_its_report() {
    let ear = "const EVENTS = [\"script-error\"]; fn defaults() { #{ heard: () } }
        fn on_event(ctx, event) { this.heard = [event.payload.phase, event.payload.code]; }";
    let mut world =
        thing(&[("ear", ear), ("faulty", "fn update(ctx, dt) { ctx.despawn(99); ctx.name(99); }")]);
    world.step().unwrap();
    let report = json!(world.take_reports()[0]);
    assert_eq!(state(&world, "ear")["heard"], json!([report["phase"], report["code"]]));
    assert_eq!(report["code"], "despawned");
}

#[test]
fn a_folder_for_the_stock_binaries_may_have_its_own_goal() {
    let source =
        "const OUTBOX = [\"goal\"]; fn update(ctx, dt) { ctx.emit(\"goal\", #{ scorer: 1 }); }";
    let mut world =
        started(with_scripts(tickseal_arena::game(), &one_thing(&["a"]), &[("a", source)]));
    step(&mut world, 1);
    assert_eq!(json!(world.outbox_events().next().unwrap().2), json!({"scorer": 1}));
}

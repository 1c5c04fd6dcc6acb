//! The rules of behaviors, on scripts and on classes that mix the two kinds.

use tickseal::{ErrorCode, Phase};
use tickseal_world::engine::BuilderSources;

use super::*;

const LOG: &str = "fn defaults() { #{ log: [] } }";

fn logging(hooks: &str) -> String {
    format!("{LOG} {hooks}")
}

fn failures(world: &mut World, ticks: u32) -> Vec<(String, Phase, ErrorCode, bool)> {
    (0..ticks).for_each(|_| world.step().unwrap());
    world
        .take_reports()
        .into_iter()
        .map(|it| (it.behavior, it.phase, it.code, it.disabled))
        .collect()
}

op!(Add(i32) -> i32 = "add");
op!(Double(i32) -> i32 = "double");
event!(Ping { n: u32 } = "test:ping");
event!(Pong { n: u32 } = "test:pong");

#[derive(State)]
struct Native {
    total: i32,
    doubled: i32,
    pongs: Vec<u32>,
}

#[behavior(requires(Double))]
impl Native {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        let total = ctx.state().total;
        ctx.state().doubled = ctx.call(Double(total))?;
        ctx.emit(Ping { n: ctx.tick().0 as u32 })
    }

    #[op]
    fn add(ctx: &mut Ctx<Self>, Add(amount): Add) -> Result<i32> {
        ctx.state().total += amount;
        Ok(ctx.state().total)
    }

    #[on]
    fn pong(ctx: &mut Ctx<Self>, Pong { n }: Pong) -> Result {
        ctx.state().pongs.push(n);
        Ok(())
    }
}

#[test]
fn r1_e2_the_two_kinds_call_and_hear_each_other_in_attach_order() {
    let script = logging(
        r#"const OPS = ["double"]; const REQUIRES = ["add"]; const EVENTS = ["test:ping"];
        fn double(ctx, n) { n * 2 }
        fn update(ctx, dt) { this.log.push(ctx.call("add", 5)); }
        fn on_event(ctx, event) { ctx.emit("test:pong", #{ n: event.payload.n + 100 }); }"#,
    );
    for (order, doubled) in [(["glue", "native"], 30), (["native", "glue"], 20)] {
        let game = Game::builder("test").behavior::<Native>();
        let mut world = started(with_scripts(game, &one_thing(&order), &[("glue", &script)]));
        step(&mut world, 3);
        assert_eq!(state(&world, "glue"), json!({"log": [5, 10, 15]}));
        assert_eq!(
            state(&world, "native"),
            json!({"total": 15, "doubled": doubled, "pongs": [101, 102]})
        );
    }
}

#[test]
fn s1_s5_typed_state_is_copied_and_saved_bit_for_bit() {
    let mut world = thing(&[(
        "all",
        r#"fn defaults() { #{ n: 0, x: 0.1, on: false, text: "", at: vec3(0, 0, 0), list: [], map: #{}, any: () } }
        fn update(ctx, dt) {
            this.n += 1; this.x *= 1.1; this.on = !this.on; this.text += "é"; this.at.y += ctx.random();
            this.list.push(this.x); this.map[`k${this.n}`] = this.at; this.any = if this.on { 1 } else { [()] };
        }"#,
    )]);
    step(&mut world, 3);
    let mut all = [World::restore(world.game(), &world.save()).unwrap(), world.clone(), world];
    all.iter_mut().for_each(|world| step(world, 4));
    assert!(all.iter().all(|world| world.checksum() == all[2].checksum()));
    let end = state(&all[0], "all");
    assert_eq!(
        (&end["n"], &end["text"], end["map"].as_object().unwrap().len()),
        (&json!(7), &json!("ééééééé"), 7)
    );
}

#[test]
fn s2_s4_a_write_of_the_wrong_type_or_to_props_disables_and_names_the_line() {
    for (write, said) in [
        ("this.n = \"a\";", "expected a whole number"),
        ("ctx.props.p = 2;", "read-only"),
        ("this.n = |x| x;", "can be kept"),
    ] {
        let source = format!(
            "fn defaults() {{ #{{ n: 0 }} }} fn props() {{ #{{ p: 1 }} }}\nfn update(ctx, dt) {{\n{write} }}"
        );
        let mut world = thing(&[("bad", &source)]);
        world.step().unwrap();
        let report = world.take_reports().remove(0);
        assert!(report.disabled);
        assert_mentions(&report.message, said);
        assert_mentions(&report.message, "scripts/bad.rhai, line 3");
    }
}

#[test]
fn s3_siblings_share_a_declared_field() {
    let adder = "const SHARED = #{ heat: 1 }; fn update(ctx, dt) { ctx.shared.heat += 2; }";
    let reader = logging(
        "const SHARED = #{ heat: 1 }; fn update(ctx, dt) { this.log.push(ctx.shared.heat); }",
    );
    let mut world = thing(&[("adder", adder), ("reader", &reader)]);
    step(&mut world, 2);
    assert_eq!(state(&world, "reader")["log"], json!([3, 5]));
}

#[test]
fn l1_to_l8_hooks_run_in_their_order() {
    let life = r#"
        fn on_create(ctx) { ctx.emit("life", "create"); }
        fn init(ctx) { ctx.emit("life", "init"); }
        fn update(ctx, dt) { ctx.emit("life", dt); if ctx.tick == 1 { ctx.hold(true); } else { ctx.despawn(ctx.id); } }
        fn paused_update(ctx, dt) { ctx.emit("life", "paused"); ctx.hold(false); }
        fn dispose(ctx, reason) { ctx.emit("life", reason); }"#;
    let ear = logging(
        "const EVENTS = [\"life\"]; fn on_event(ctx, event) { this.log.push(`${event.payload}`.sub_string(0, 6)); }",
    );
    let level = "classes.A.behaviors = ['ear']\nclasses.B.behaviors = ['life']\nspawn = [{ class = 'A' }, { class = 'B' }]";
    let mut world =
        started(with_scripts(Game::builder("test"), level, &[("life", life), ("ear", &ear)]));
    step(&mut world, 4);
    assert_eq!(
        state(&world, "ear")["log"],
        json!(["create", "init", "0.0166", "paused", "0.0166", "detach"])
    );
}

#[test]
fn l2_l3_s6_a_script_can_catch_the_errors_of_the_world() {
    let boss = logging(
        r#"fn update(ctx, dt) {
            try { ctx.spawn("Nosy"); } catch (error) { this.log.push(error.code); }
            try { ctx.spawn("Nobody"); } catch (error) { this.log.push(error.code); }
            try { ctx.position_of(999); } catch (error) { this.log.push(error.code); }
        }"#,
    );
    let level = format!("classes.Nosy.behaviors = ['nosy']\n{}", one_thing(&["boss"]));
    let nosy = "fn on_create(ctx) { ctx.emit(\"never\"); ctx.position_of(1); }";
    let mut world =
        started(with_scripts(Game::builder("test"), &level, &[("boss", &boss), ("nosy", nosy)]));
    world.step().unwrap();
    assert_eq!(state(&world, "boss")["log"], json!(["during_create", "unknown", "despawned"]));
    assert_eq!((world.entities().count(), world.events().count()), (1, 0));
}

#[test]
fn l6_f5_update_all_runs_once_for_all_and_fails_as_one() {
    let herd = "fn defaults() { #{ n: 0 } }
        fn update_all(ctx, batch, dt) { for each in batch { each.state.n += batch.len; } if ctx.tick == 2 { throw \"no\"; } }";
    let level = format!("{}[[spawn]]\nclass = 'Thing'\nstate.herd.n = 10", one_thing(&["herd"]));
    let mut world = started(with_scripts(Game::builder("test"), &level, &[("herd", herd)]));
    assert_eq!(failures(&mut world, 4), [("herd".into(), Phase::Update, ErrorCode::Custom, true)]);
    assert_eq!(states(&world, "herd"), [json!({"n": 4}), json!({"n": 14})]);
}

#[test]
fn o5_o6_calls_reenter_and_an_error_goes_to_the_caller() {
    let a = logging(
        r#"const OPS = ["back"]; const REQUIRES = ["ops_of(b)"];
        fn back(ctx) { this.log.push("back"); }
        fn update(ctx, dt) {
            this.log.push("before"); ctx.call("forth"); this.log.push("after");
            try { ctx.call("refuse"); } catch (error) { this.log.push(error.message); }
            try { ctx.call("dive"); } catch (error) { this.log.push(error.code); }
            try { ctx.call("crash"); } catch (error) { this.log.push("caught"); }
        }"#,
    );
    let b = r#"const OPS = ["forth", "refuse", "dive", "crash"]; const REQUIRES = ["back"];
        fn forth(ctx) { ctx.call("back") } fn refuse(ctx) { throw "not today"; }
        fn dive(ctx) { ctx.try_call(ctx.id, "dive") } fn crash(ctx) { 1 / 0 }"#;
    let mut world = thing(&[("a", &a), ("b", b)]);
    assert_eq!(failures(&mut world, 1), [("b".into(), Phase::Op, ErrorCode::Script, true)]);
    assert_eq!(
        state(&world, "a")["log"],
        json!(["before", "back", "after", "not today", "too_deep", "caught"])
    );
}

#[test]
fn v2_to_v5_patterns_listeners_and_consuming() {
    let first = logging(
        r#"const LISTENERS = ["gate:*"];
        fn update(ctx, dt) { ctx.listen("gate:*", ctx.tick == 2); ctx.emit("gate:open", ctx.tick); ctx.emit("other"); }
        fn on_event(ctx, event) { this.log.push(event.payload); true }"#,
    );
    let second = logging(
        r#"const EVENTS = ["gate:open"]; fn on_event(ctx, event) { this.log.push([event.payload, event.sender]); }"#,
    );
    let mut world = thing(&[("first", &first), ("second", &second)]);
    step(&mut world, 3);
    assert_eq!(
        [state(&world, "first"), state(&world, "second")],
        [json!({"log": [2]}), json!({"log": [[1, 1], [3, 1]]})]
    );
}

#[test]
fn f1_f2_g9_an_error_disables_a_stale_handle_is_forgiven_and_a_policy_despawns() {
    let scripts = [
        ("stale", "fn update(ctx, dt) { ctx.despawn(77); }"),
        ("thrower", "fn update(ctx, dt) { throw 1; }"),
    ];
    let expected = [
        ("stale".into(), Phase::Update, ErrorCode::Despawned, false),
        ("thrower".into(), Phase::Update, ErrorCode::Custom, true),
    ];
    assert_eq!(failures(&mut thing(&scripts), 5), expected);
    let mut world =
        thing(&[("frail", "const ON_FAILURE = \"despawn\"; fn update(ctx, dt) { throw 1; }")]);
    assert_eq!((failures(&mut world, 1).len(), world.entities().count()), (1, 0));
}

#[test]
fn f4_each_runaway_is_disabled_alone() {
    let mut world = started(tickseal_portable::gauntlet());
    (0..5).for_each(|_| world.step().unwrap());
    let stopped: Vec<_> =
        world.take_reports().into_iter().map(|it| (it.behavior, it.tick.0, it.disabled)).collect();
    assert_eq!(stopped, tickseal_portable::RUNAWAYS.map(|(name, _)| (name.to_owned(), 3, true)));
    for (name, _) in tickseal_portable::RUNAWAYS {
        assert!(state(&world, name)["n"].as_u64() > Some(10), "{name} was stopped at once");
    }
}

#[test]
fn f4_a_script_reaches_nothing_outside_the_world() {
    for attempt in [
        "timestamp()",
        "sleep(1)",
        "import \"x\" as x",
        "eval(\"1\")",
        "open_file(\"x\")",
        "\"a\".pad(1000000000, 'b')",
        "[].pad(1000000000, 0)",
        "blob(1000000000)",
    ] {
        let source = format!("fn update(ctx, dt) {{ {attempt}; }}");
        if let Ok(game) =
            with_scripts(Game::builder("test"), &one_thing(&["s"]), &[("s", &source)]).build()
        {
            assert_eq!(failures(&mut World::new(&game, 0).unwrap(), 1).len(), 1, "{attempt}");
        }
    }
}

#[test]
fn the_standard_library_gives_the_same_in_every_build() {
    let script = logging(
        r#"fn init(ctx) {
            let text = "a"; text.pad(4, ""); text.pad(4, "xy"); text.replace("x", "--");
            this.log = [text, [3, 1.5, 2, 0.5].order(|a, b| a - b), `${|a| a} ${[|a| a]}`, "" + (|a| a)];
        }"#,
    );
    let world = thing(&[("s", &script)]);
    assert_eq!(
        state(&world, "s")["log"],
        json!(["a--y--", [0.5, 1.5, 2, 3], "function [function]", "function"])
    );
}

#[test]
fn c1_c4_a_confirmed_only_script_sits_out_a_prediction() {
    let bank = "const CONFIRMED_ONLY = true; const OPS = [\"pay\"]; fn defaults() { #{ n: 0 } } fn update(ctx, dt) { this.n += 1; } fn pay(ctx) { 1 }";
    let buyer = logging(
        "const REQUIRES = [\"pay\"]; fn update(ctx, dt) { try { this.log.push(ctx.call(\"pay\")); } catch (error) { this.log.push(error.code); } }",
    );
    let mut world = thing(&[("bank", bank), ("buyer", &buyer)]);
    step(&mut world, 1);
    world.step_predicted();
    assert_eq!(
        [state(&world, "bank"), state(&world, "buyer")],
        [json!({"n": 1}), json!({"log": [1, "unconfirmed"]})]
    );
}

#[test]
fn m1_to_m3_a_machine_exits_and_then_enters() {
    let mut world = thing(&[(
        "machine",
        r#"const MACHINE = "at"; const STATES = ["a", "b"];
        fn defaults() { #{ at: "a", log: [] } }
        fn enter_a(ctx, from) { this.log.push("never"); }
        fn update_a(ctx, dt) { ctx.transition_to("a"); ctx.transition_to("b"); }
        fn exit_a(ctx, to) { this.log.push(`${this.at} to ${to}`); }
        fn enter_b(ctx, from) { this.log.push(`${this.at} from ${from}`); }
        fn update_b(ctx, dt) { this.log.push("b"); }"#,
    )]);
    step(&mut world, 2);
    assert_eq!(state(&world, "machine")["log"], json!(["a to b", "b from a", "b"]));
}

#[test]
fn s7_p1_to_p4_a_script_has_bodies_joints_casts_and_contacts() {
    let ball = logging(
        r#"fn on_create(ctx) { ctx.add_body(#{ motion: "dynamic", colliders: [#{ shape: #{ ball: 0.5 }, name: "skin", mass: 2 }] }); }
        fn init(ctx) {
            ctx.body.apply_impulse(vec3(0, -4, 0));
            this.log.push(ctx.body.velocity.y);
            let joint = ctx.add_joint(1, #{ kind: "hinge" }); ctx.set_motor(joint, 1, 1); ctx.remove_joint(joint);
        }
        fn update(ctx, dt) { if ctx.tick == 2 { let hit = ctx.cast(vec3(3, 9.5, 0), vec3(0, -1, 0), 20); this.log.push([hit.entity, hit.distance.round()]); } }
        fn on_trigger(ctx, trigger) { this.log.push(trigger.entered); }
        fn on_trigger_enter(ctx, other) { this.log.push(other); }
        fn on_trigger_exit(ctx, other) { this.log.push(-other); }
        fn on_collision(ctx, collision) { this.log.push(collision.collider); }
        fn on_collision_stay(ctx, collision) { if this.log.len() == 7 { this.log.push("stay"); } }"#,
    );
    let level = "classes.Ball.behaviors = ['ball']
        classes.Block = { behaviors = ['body'], state.body = { motion = 'fixed', shape.box = [9, 1, 9] } }
        spawn = [{ class = 'Block' }, { class = 'Block', pose.position = [0, 3, 0], state.body.trigger = true }, { class = 'Ball', pose.position = [0, 5, 0] }]";
    let mut world = started(with_scripts(Game::builder("test"), level, &[("ball", &ball)]));
    step(&mut world, 60);
    assert_eq!(
        state(&world, "ball")["log"],
        json!([-2.0, [1, 9.0], true, 2, false, -2, "skin", "stay"])
    );
}

#[test]
fn g1_to_g8_a_script_runs_a_match() {
    let boss = logging(
        r#"const CONFIRMED_ONLY = true; const COMMANDS = ["quit"]; const EVENTS = ["quit"];
        fn update(ctx, dt) {
            if ctx.tick > 1 { return; }
            let child = ctx.spawn("Pawn", #{ parent: ctx.id, position: vec3(1, 2, 3), player: 0 });
            ctx.freeze(child, 5);
            this.log = [ctx.children_of(ctx.id) == [child], ctx.all("node") == [child], ctx.player_entity(0) == child,
                ctx.player_id(0), ctx.name(child), ctx.try_call(child, "none") == (), ctx.table("prices", "hat")];
            ctx.load_level("next", [ctx.id]);
        }
        fn on_event(ctx, event) { this.log.push(ctx.is_frozen(ctx.player_entity(0))); ctx.end_match(#{ by: event.payload, level: ctx.level, log: this.log }); }"#,
    );
    let game = Game::builder("test").extra_level("next", "").table_file(
        "prices",
        "prices.toml",
        "hat = 30".into(),
    );
    let level = format!("classes.Pawn.behaviors = ['node']\n{}", one_thing(&["boss"]));
    let mut world = started(with_scripts(game, &level, &[("boss", &boss)]));
    world.join("one").unwrap();
    step(&mut world, 1);
    world.emit_value("quit", &tickseal::Value::Int(4)).unwrap();
    step(&mut world, 1);
    let log = json!([true, true, true, "one", "Pawn", true, 30, true]);
    assert_eq!(
        json!(world.outcome().unwrap().result),
        json!({"by": 4, "level": "next", "log": log})
    );
}

//! Forces, locks, and changes to bodies during play.

mod fast;
mod joints;
mod materials;
mod planar;
mod vehicles;

use tickseal::{Axis, Drive, Plane, Wheel};

use super::stage::*;

fn empty() -> Play {
    Stage::new(0).start()
}

fn floating(play: &mut Play, at: Vec3, change: impl FnOnce(&mut RigidBody)) -> EntityId {
    play.listener(at, Motion::Dynamic, Shape::Ball(0.5), |body| {
        body.gravity_scale = 0.0;
        change(body);
    })
}

fn heard(play: &Play, id: EntityId) -> &[EntityId] {
    &play.world.state_of::<Ear>(id).unwrap().collisions
}

#[test]
fn a_force_and_a_torque_act_for_one_step_or_steadily_as_newton_says() {
    let mut play = empty();
    let pushed = floating(&mut play, Vec3::ZERO, |body| body.mass = 2.0);
    let steady = floating(&mut play, Vec3::Z * 9.0, |body| {
        (body.mass, body.force, body.torque) = (2.0, Vec3::X * 6.0, Vec3::Y)
    });
    for _ in 0..60 {
        let mut body = play.world.body(pushed).unwrap();
        [2.0, 4.0].into_iter().for_each(|force| body.apply_force(Vec3::X * force).unwrap());
        body.apply_torque(Vec3::Y).unwrap();
        play.run(1);
    }
    play.run(60);
    for (id, seconds) in [(pushed, 1.0), (steady, 2.0)] {
        let body = play.world.body(id).unwrap();
        assert_near("its speed", body.velocity().x, 3.0 * seconds, 0.001);
        assert_near("its spin", body.spin().y, seconds / (0.4 * 2.0 * 0.25), 0.001);
    }
}

#[test]
fn no_speed_or_spin_is_capped() {
    let mut play = empty();
    let body = floating(&mut play, Vec3::ZERO, |body| {
        (body.velocity, body.spin) = (Vec3::X * 900.0, Vec3::Y * 300.0)
    });
    play.run(60);
    assert_near("its way", play.at(body).x, 900.0, 0.01);
    assert_near("its spin", play.world.body(body).unwrap().spin().y, 300.0, 0.01);
}

#[test]
fn a_locked_axis_holds_until_it_is_freed() {
    let mut play = empty();
    let body = play.body(Vec3::ZERO, Motion::Dynamic, Shape::Ball(0.5), |body| {
        (body.locked, body.velocity, body.spin) =
            (vec![Axis::Y, Axis::SpinX], Vec3::ONE, Vec3::ONE);
    });
    play.run(60);
    assert_near("the miss", (play.at(body) - v(1.0, 0.0, 1.0)).length(), 0.0, 0.001);
    assert_eq!(play.world.body(body).unwrap().spin().x, 0.0);
    play.world.body(body).unwrap().set_locked(&[Axis::X]).unwrap();
    play.run(60);
    assert_near("the miss", (play.at(body) - v(1.0, -9.81 / 2.0, 2.0)).length(), 0.0, 0.03);
}

#[test]
fn motion_shape_and_layers_change_during_play() {
    let mut stage = Stage::new(0);
    stage.span(v(-20.0, -1.0, -5.0), v(20.0, 0.0, 5.0));
    let mut play = stage.start();
    let body = play.listener(v(0.0, 3.0, 0.0), Motion::Fixed, Shape::Ball(0.5), |body| {
        (body.friction, body.mass) = (0.0, 3.0)
    });
    let rider = play.body(v(0.0, 4.0, 0.0), Motion::Dynamic, Shape::Box(Vec3::ONE), |body| {
        body.locked = vec![Axis::X, Axis::Z]
    });
    let mut then = |change: &dyn Fn(&mut tickseal::BodyMut) -> Result, due: Vec3| {
        change(&mut play.world.body(body).unwrap()).unwrap();
        play.assert_a_save_continues(180);
        assert_near("the miss", (play.at(body) - due).length(), 0.0, 0.02);
        play.at(rider).y
    };
    assert_near("the rider's height", then(&|_| Ok(()), v(0.0, 3.0, 0.0)), 4.0, 0.02);
    assert_near(
        "the rider's height",
        then(&|body| body.set_motion(Motion::Dynamic), v(0.0, 0.5, 0.0)),
        1.5,
        0.02,
    );
    then(
        &|body| body.set_motion(Motion::Kinematic).and(body.set_velocity(Vec3::X)),
        v(3.0, 0.5, 0.0),
    );
    then(&|body| body.set_motion(Motion::Fixed), v(3.0, 0.5, 0.0));
    then(
        &|body| body.set_shape(&Shape::Box(Vec3::ONE * 0.4)).and(body.set_motion(Motion::Dynamic)),
        v(3.0, 0.2, 0.0),
    );
    then(&|body| body.set_layers(1, 0), v(3.0, 0.2 - 9.81 * 4.5 - 0.06, 0.0));
    assert_eq!(play.world.body(body).unwrap().mass(), 3.0);
}

#[test]
fn a_script_reaches_the_same_changes() {
    let level = "classes.T = { behaviors = ['s'], name = 'it' }\n[[spawn]]\nclass = 'T'";
    let script = r#"fn defaults() { #{ seen: [] } }
        fn init(ctx) { ctx.add_body(#{ gravity_scale: 0, locked: ["z"], colliders: [#{ name: "a", mass: 2, one_way: true }] }); }
        fn update(ctx, dt) {
            if ctx.tick <= 30 { ctx.body.apply_force(vec3(8, 0, 8)); ctx.body.apply_torque(vec3(0, 0.2, 0)); }
            if ctx.tick == 31 {
                this.seen.push([ctx.body.velocity.x, ctx.body.velocity.z, ctx.body.spin.y].map(|n| (n * 100.0).round()));
                ctx.body.collider("a").set_shape(#{ box: [1, 2, 1] });
                ctx.body.collider("a").set_offset(vec3(0, 1, 0));
                ctx.body.set_layers(2, 1);
                ctx.body.set_locked([]);
                ctx.body_of(ctx.id).motion = "kinematic";
                this.seen.push(ctx.body.motion);
            }
            if ctx.tick == 32 { ctx.body.move_to(ctx.position + vec3(0, 1, 0)); }
            if ctx.tick == 33 { ctx.body.velocity.length(); }
        }"#;
    let mut play = Play::of_level(level, &[("s", script)]);
    play.run(60);
    let state = serde_json::json!(play.world.describe(play.named("it")).unwrap());
    assert_eq!(state["s"]["seen"], serde_json::json!([[200.0, 0.0, 50.0], "kinematic"]));
    assert_eq!(play.at(play.named("it")).y, 1.0);
}

#[test]
fn a_kinematic_body_keeps_its_velocity_and_hears_what_it_runs_into() {
    for (speed, other) in [
        (3.0, Motion::Fixed),
        (3.0, Motion::Kinematic),
        (400.0, Motion::Fixed),
        (400.0, Motion::Kinematic),
    ] {
        let mut play = empty();
        let wall = play.body(Vec3::X * 2.0, other, Shape::Box(v(0.1, 2.0, 2.0)), |_| {});
        let ram = play.listener(Vec3::ZERO, Motion::Kinematic, Shape::Ball(0.2), |body| {
            (body.velocity, body.continuous) = (Vec3::X * speed, true)
        });
        play.run(60);
        assert_eq!(heard(&play, ram), [wall]);
        assert_near("its way", play.at(ram).x, speed, 0.001);
        play.world.body(ram).unwrap().move_to(Vec3::Y * 9.0).unwrap();
        play.run(9);
        assert_eq!(play.at(ram), Vec3::Y * 9.0);
    }
}

#[test]
fn queries_see_a_body_as_soon_as_it_is_added_moved_or_changed() {
    let level = "classes.Wall = { behaviors = ['body'], state.body.motion = 'fixed' }\nclasses.Probe = { behaviors = ['s'], name = 'it' }\n[[spawn]]\nclass = 'Probe'";
    let script = "fn defaults() { #{ seen: [] } }
        fn look(ctx) { ctx.state.seen.push([ctx.cast(vec3(0, 0, 0), vec3(1, 0, 0), 99).distance, ctx.overlaps(#{ ball: 5 }, vec3(0, 0, 0)).len()]); }
        fn init(ctx) {
            let wall = ctx.spawn(\"Wall\", vec3(4, 0, 0));
            look(ctx);
            ctx.body_of(wall).teleport(vec3(8, 0, 0));
            look(ctx);
            ctx.body_of(wall).set_shape(#{ box: [8, 1, 1] });
            look(ctx);
        }";
    let mut play = Play::of_level(level, &[("s", script)]);
    play.run(0);
    let state = serde_json::json!(play.world.describe(play.named("it")).unwrap());
    assert_eq!(state["s"]["seen"], serde_json::json!([[3.5, 1], [7.5, 0], [4.0, 1]]));
}

#[test]
fn a_feature_of_version_2_is_refused_by_name_under_version_1() {
    let with = |state: &str| {
        let level = format!(
            "sim_version = 1\nclasses.T = {{ behaviors = ['body', 'nav'], state = {{ {state} }} }}\n[[spawn]]\nclass = 'T'"
        );
        Game::builder("test")
            .level("level.toml", level)
            .build()
            .map(|game| game.sim_version())
            .map_err(|error| error.to_string())
    };
    assert_eq!(with(""), Ok(1));
    for state in [
        "body.one_way = true",
        "body.locked = ['x']",
        "body.force = [1, 0, 0]",
        "nav.height = 1",
        "body.shape.tile_map = 'a'",
    ] {
        assert!(with(state).unwrap_err().contains("needs `sim_version` 2"), "{state}");
    }
    let later = Game::builder("test").level("level.toml", "sim_version = 3").build().unwrap_err();
    assert_eq!(
        later.to_string(),
        "level.toml, line 1, key `sim_version`: this build has `sim_version` 1 to 2, not 3"
    );
}

#[test]
fn what_rests_on_a_body_follows_its_new_shape_and_stays_in_its_trigger() {
    for height in [0.2, 1.6] {
        let mut play = empty();
        let floor = play.body(Vec3::ZERO, Motion::Fixed, Shape::Box(v(4.0, 1.0, 4.0)), |_| {});
        let zone = play
            .listener(Vec3::Y * 2.0, Motion::Fixed, Shape::Ball(1.3), |body| body.trigger = true);
        let block = play.body(Vec3::Y, Motion::Dynamic, Shape::Box(Vec3::ONE), |_| {});
        play.run(120);
        play.world.body(floor).unwrap().set_shape(&Shape::Box(v(4.0, height, 4.0))).unwrap();
        play.assert_a_save_continues(120);
        assert_near("its height", play.at(block).y, height / 2.0 + 0.5, 0.01);
        for step in 1..=60 {
            play.world
                .body(block)
                .unwrap()
                .set_shape(&Shape::Box(Vec3::ONE * (1.0 + step as f32 / 60.0)))
                .unwrap();
            play.run(1);
        }
        play.run(60);
        assert_near("its height", play.at(block).y, height / 2.0 + 1.0, 0.01);
        assert_eq!(play.world.state_of::<Ear>(zone).unwrap().entries, 1);
        play.world.body(zone).unwrap().set_shape(&Shape::Ball(1.0)).unwrap();
        for x in [9.0, 0.0] {
            play.world.body(block).unwrap().teleport(v(x, 2.0, 0.0)).unwrap();
            play.run(2);
        }
        assert_eq!(play.world.state_of::<Ear>(zone).unwrap().entries, 2);
    }
}

#[test]
fn a_shape_that_is_cast_onto_level_ground_gets_its_normal() {
    let level = "heightfields.flat = { spacing = 4, heights = [[0, 0, 0], [0, 0, 0], [0, 0, 0]] }
        classes.Ground = { behaviors = ['body'], state.body.motion = 'fixed' }
        classes.Probe = { behaviors = ['s'], name = 'it' }
        spawn = [{ class = 'Ground', state.body.shape.heightfield = 'flat' }, { class = 'Probe' }]";
    let script = "fn defaults() { #{ least: 1.0 } }
        fn init(ctx) {
            ctx.add_body(#{ motion: \"fixed\", colliders: [#{ offset: vec3(0, 50, 0) }] });
            for shape in [#{ box: [1, 1, 1] }, #{ cylinder: #{ radius: 0.4, height: 1 } }] {
                for x in -6..6 {
                    let hit = ctx.cast(vec3(x * 0.5, 3, x * x * 0.05), vec3(0, -1, 0), 9, #{ shape: shape });
                    if hit.normal.y < this.least { this.least = hit.normal.y; }
                }
            }
        }";
    let mut play = Play::of_level(level, &[("s", script)]);
    play.run(0);
    let state = serde_json::json!(play.world.describe(play.named("it")).unwrap());
    assert!(state["s"]["least"].as_f64().unwrap() > 0.99999, "{state}");
}

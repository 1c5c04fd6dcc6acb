//! Forces, locks, changes during play, joints, fast bodies and vehicles.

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
fn one_setting_keeps_every_body_and_character_in_a_plane() {
    let mut stage = Stage::new(1);
    stage.with_game(|game| game.plane(Plane::XY));
    stage.span(v(-20.0, -1.0, -5.0), v(20.0, 0.0, 5.0));
    stage.block(turned(v(4.0, 1.0, 0.0), Vec3::Y, 0.7), v(0.2, 2.0, 3.0));
    let mut play = stage.start();
    let hero = play.hero(v(2.0, 0.0, 0.0), capsule(0.3), v(3.0, 0.0, 1.0));
    let pile: Vec<_> = (0..8).map(|index| (index as f32, index as f32 * 0.07 - 0.3)).collect();
    let ids: Vec<_> = (pile.iter())
        .map(|&(index, z)| {
            play.body(
                v(index * 0.1 - 3.0, 1.0 + index * 1.1, z),
                Motion::Dynamic,
                Shape::Box(Vec3::ONE),
                |body| (body.velocity, body.spin) = (Vec3::Z, Vec3::ONE),
            )
        })
        .collect();
    play.run(240);
    for (&id, &(_, z)) in ids.iter().zip(&pile) {
        assert!(
            play.at(id).z == z
                && (play.world.pose(id).unwrap().rotation * Vec3::Z).z > 0.99999
                && play.at(id).y < 8.0,
            "{:?} {z}",
            play.world.pose(id)
        );
    }
    assert!(play.at(hero).z == 0.0 && play.at(hero).x < 4.0);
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

const JOINED: &str = "classes.Post = { behaviors = ['body'], state.body = { motion = 'fixed', shape.ball = 0.05 }, name = 'post' }
    classes.Weight = { behaviors = ['body', 'joint'], state.joint.to = 'post', name = 'weight' }";

fn joined(pose: &str, state: &str) -> (Play, EntityId) {
    let level = format!(
        "{JOINED}\n[[spawn]]\nclass = 'Weight'\npose = {{ {pose} }}\nstate = {{ {state} }}
        [[spawn]]\nclass = 'Post'\npose.rotation = [10, 20, 30]"
    );
    let play = Play::of_level(&level, &[]);
    let weight = play.named("weight");
    (play, weight)
}

#[test]
fn a_spring_stretches_by_weight_over_stiffness_and_a_rope_holds_at_its_length() {
    let (mut play, weight) = joined(
        "position = [0, -2, 0]",
        "body.mass = 4, joint = { kind = 'spring', stiffness = 80, damping = 20 }",
    );
    play.run(300);
    assert_near("its height", play.at(weight).y, -2.0 - 4.0 * 9.81 / 80.0, 0.02);
    let (mut play, weight) =
        joined("position = [0, -1, 0]", "joint = { kind = 'rope', length = 3 }");
    play.run(30);
    assert_near("its free fall", play.at(weight).y, -1.0 - 9.81 / 8.0, 0.03);
    play.run(120);
    assert_near("its height", play.at(weight).y, -3.0, 0.02);
}

#[test]
fn a_weld_a_slider_and_a_hinge_keep_the_pose_that_they_were_made_in() {
    for joint in
        ["kind = 'fixed'", "kind = 'slider', limits = [0, 0]", "kind = 'hinge', axis = [0, 1, 0]"]
    {
        let (mut play, weight) = joined(
            "position = [1, 2, 3], rotation = [0, 50, 0]",
            &format!("joint = {{ {joint} }}"),
        );
        let before = play.world.pose(weight).unwrap();
        play.run(120);
        let change = before.inverse() * play.world.pose(weight).unwrap();
        assert!(
            change.position.length() < 0.01 && (change.rotation * Vec3::X).x > 0.9999,
            "{joint}: {change:?}"
        );
    }
    let level = format!(
        "{JOINED}\nclasses.W = {{ behaviors = ['body', 's'], name = 'w' }}\n[[spawn]]\nclass = 'Post'\n[[spawn]]\nclass = 'W'\npose.position = [1, 2, 3]"
    );
    let mut play = Play::of_level(&level, &[("s", "fn init(ctx) { ctx.add_joint(1, #{}); }")]);
    play.run(60);
    assert_near("the miss", (play.at(play.named("w")) - v(1.0, 2.0, 3.0)).length(), 0.0, 0.01);
}

#[test]
fn a_joint_to_a_name_that_nothing_has_says_so() {
    let (mut play, _) = joined("", "joint.to = 'psot'");
    play.world.step().unwrap();
    let report = play.world.take_reports().remove(0);
    assert!(
        report.message.contains(r#"unknown other entity to join "psot"; did you mean "post"?"#),
        "{report}"
    );
}

#[test]
fn a_fast_body_hits_a_continuous_one_whatever_either_is() {
    for_seeds(120, |stage| {
        let (speed, distance) = (stage.pick(30.0..900.0, 100.0), stage.pick(3.0..20.0, 1.0));
        let [is_continuous, is_kinematic, is_oncoming] =
            [(); 3].map(|()| stage.random.below(2) == 0);
        let mut play = stage.start();
        let motion = if is_kinematic { Motion::Kinematic } else { Motion::Dynamic };
        let target = play.listener(
            Vec3::X * distance,
            Motion::Dynamic,
            Shape::Box(v(0.1, 2.0, 2.0)),
            |body| {
                (body.continuous, body.gravity_scale, body.mass) = (true, 0.0, 50.0);
                body.velocity = Vec3::X * if is_oncoming { -speed } else { 0.0 };
            },
        );
        let shot = play.body(Vec3::ZERO, motion, Shape::Ball(0.05), |body| {
            (body.continuous, body.gravity_scale, body.velocity) =
                (is_continuous, 0.0, Vec3::X * speed);
        });
        play.run(45);
        let places = [shot, target].map(|id| play.at(id));
        assert!(
            heard(&play, target).starts_with(&[shot]) && places[0].x < places[1].x,
            "{places:?} {:?} {speed} c{is_continuous} k{is_kinematic} o{is_oncoming}",
            heard(&play, target)
        );
    });
}

#[test]
fn a_fast_trigger_notices_a_continuous_body_once() {
    for_seeds(20, |stage| {
        let (speed, mut play) = (stage.pick(30.0..300.0, 100.0), stage.start());
        let target = floating(&mut play, Vec3::X * 7.3, |body| body.continuous = true);
        floating(&mut play, Vec3::ZERO, |body| {
            (body.trigger, body.continuous, body.velocity) = (true, true, Vec3::X * speed)
        });
        play.run(30);
        assert_eq!(
            (play.world.state_of::<Ear>(target).unwrap().entries, play.at(target).x),
            (1, 7.3)
        );
    });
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

fn car(play: &mut Play, mass: f32, pose: Pose) -> EntityId {
    let pose = play.frame * pose * Pose::from(Vec3::Y * 0.8);
    let spawned = play.world.spawn_with(Car, |car| {
        let body = car.at(pose).state::<RigidBody>();
        (body.shape, body.mass) = (Shape::Box(v(1.8, 0.6, 4.0)), mass);
        let corners = [(-0.8, 1.4), (0.8, 1.4), (-0.8, -1.4), (0.8, -1.4)];
        car.state::<Vehicle>().wheels =
            corners.map(|(x, z)| Wheel::new(v(x, -0.2, z), 0.3, z > 0.0)).into();
    });
    spawned.unwrap()
}

fn drive(play: &mut Play, car: EntityId, [throttle, steer, brake]: [f32; 3], ticks: u32) -> f32 {
    play.world.try_call(car, Drive { throttle, steer, brake }).unwrap();
    play.run(ticks);
    play.world.state_of::<Vehicle>(car).unwrap().speed
}

#[test]
fn a_vehicle_of_any_mass_rests_accelerates_brakes_and_turns_as_its_settings_say() {
    for_seeds(12, |stage| {
        stage.any_floor(250.0);
        let (mass, mut play) = (10_f32.powf(stage.pick(0.0..4.0, 1.0)), stage.start());
        let car = car(&mut play, mass, Pose::default());
        drive(&mut play, car, [0.0; 3], 180);
        assert_near("its sag", 0.8 - play.at(car).y, 9.81 / (1.5 * TAU).powi(2), 0.003);
        assert_near("its speed after 2 s", drive(&mut play, car, [1.0, 0.0, 0.0], 120), 10.0, 0.15);
        assert_near("its top speed", drive(&mut play, car, [1.0, 0.0, 0.0], 300), 30.0, 0.15);
        let before = play.at(car);
        assert_near(
            "its speed after braking",
            drive(&mut play, car, [0.0, 0.0, 0.5], 420),
            0.0,
            0.01,
        );
        assert_near(
            "its braking distance",
            play.at(car).z - before.z,
            30.0 * 30.0 / 2.0 / 5.0,
            2.0,
        );
        assert_near("its drift", play.at(car).x, 0.0, 0.3);
        drive(&mut play, car, [0.5, 0.0, 0.0], 60);
        let speed = drive(&mut play, car, [0.0, 0.4, 0.0], 60);
        let turning = -play.world.body(car).unwrap().spin().y;
        assert_near(
            "the radius of its turn to the right",
            speed / turning,
            2.8 / 0.2_f32.tan(),
            0.7,
        );
    });
}

#[test]
fn a_braked_vehicle_stays_on_a_slope_and_a_free_one_rolls_down_it() {
    let mut stage = Stage::new(0);
    let tilt = turned(Vec3::ZERO, Vec3::X, 0.25);
    stage.block(tilt * Pose::from(Vec3::Y * -0.5), v(99.0, 1.0, 99.0));
    let mut play = stage.start();
    let across = turned(Vec3::X * 9.0, Vec3::Y, FRAC_PI_2);
    let [along, across] = [tilt, tilt * across].map(|pose| car(&mut play, 1200.0, pose));
    drive(&mut play, along, [0.0, 0.0, 1.0], 180);
    let before = [along, across].map(|car| play.at(car));
    play.run(300);
    assert_near("its creep", (play.at(along) - before[0]).length(), 0.0, 0.03);
    assert_near("its creep sideways", (play.at(across) - before[1]).z, 0.0, 0.03);
    assert_near(
        "its speed",
        drive(&mut play, along, [0.0; 3], 120),
        2.0 * 9.81 * 0.25_f32.sin(),
        0.1,
    );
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
fn a_kinematic_body_that_was_stopped_reads_as_standing_and_spins_only_in_the_games_plane() {
    let level = "plane = 'xy'\nclasses.T = { behaviors = ['body', 's'], name = 'it', state.body = { motion = 'kinematic', velocity = [3, 0, 0], spin = [1, 0, 0] } }\n[[spawn]]\nclass = 'T'";
    let script = "fn update(ctx, dt) { if ctx.tick == 61 { ctx.body.velocity = vec3(0, 0, 0); ctx.body.velocity.y = 1.0; } }";
    let mut play = Play::of_level(level, &[("s", script)]);
    play.run(120);
    let pose = play.world.pose(play.named("it")).unwrap();
    assert!(
        (pose.position - v(3.0, 1.0, 0.0)).length() < 0.001 && pose.rotation == Quat::IDENTITY,
        "{pose:?}"
    );
}

#[test]
fn friction_in_a_plane_stops_a_crate_rolls_a_ball_and_lets_them_sleep() {
    for_seeds(12, |stage| {
        let (speed, z) = (stage.pick(2.0..8.0, 1.0), stage.pick(-1.0..1.0, 2.0));
        let is_setting = stage.seed % 4 < 2;
        if is_setting {
            stage.with_game(|game| game.plane(Plane::XY));
        }
        stage.span(v(-50.0, -1.0, -3.0), v(50.0, 0.0, 3.0));
        let mut play = stage.start();
        let [block, ball] =
            [(-20.0, Shape::Box(Vec3::ONE)), (0.0, Shape::Ball(0.5))].map(|(x, shape)| {
                play.body(v(x, 0.5, z), Motion::Dynamic, shape, |body| {
                    (body.velocity, body.force) =
                        (Vec3::X * speed, Vec3::Z * if x < 0.0 { 0.0 } else { 9.0 });
                    body.locked =
                        if is_setting { vec![] } else { vec![Axis::Z, Axis::SpinX, Axis::SpinY] };
                })
            });
        play.assert_a_save_continues(240);
        assert_near("the slide", play.at(block).x + 20.0, speed * speed / 9.81, 0.1);
        assert_near(
            "the roll",
            play.world.body(ball).unwrap().velocity().x,
            speed * 5.0 / 7.0,
            0.05,
        );
        assert!(play.world.body(block).unwrap().is_sleeping());
        [block, ball].into_iter().for_each(|id| assert_near("its depth", play.at(id).z, z, 1e-5));
    });
}

#[test]
fn seen_from_above_a_floor_does_not_drag_and_a_leaning_wall_stops() {
    let mut stage = Stage::new(0);
    stage.with_game(|game| game.plane(Plane::XZ));
    stage.span(v(-50.0, -1.0, -3.0), v(50.0, 0.0, 3.0));
    stage.block(turned(v(10.0, 0.4, 0.0), Vec3::Z, -PI / 4.0), v(0.2, 9.0, 6.0));
    let mut play = stage.start();
    let puck = play.body(v(0.0, 0.4, 0.0), Motion::Dynamic, Shape::Ball(0.5), |body| {
        body.velocity = Vec3::X * 5.0
    });
    play.run(60);
    assert_near("its way", play.at(puck).x, 5.0, 0.001);
    play.run(120);
    assert_near("where it stops", play.at(puck).x, 10.0 - 0.6 * 2_f32.sqrt(), 0.03);
    assert_near("its height", play.at(puck).y, 0.4, 1e-5);
}

#[test]
fn a_small_fast_body_stops_at_a_thin_fixed_wall() {
    for_seeds(40, |stage| {
        let (speed, distance) = (stage.pick(100.0..1000.0, 100.0), stage.pick(5.0..40.0, 0.1));
        stage.span(v(distance, -9.0, -9.0), v(distance + 0.05, 9.0, 9.0));
        let shapes = [Shape::Ball(0.02), Shape::Capsule { radius: 0.02, height: 0.08 }];
        let shape = shapes[stage.random.below(2) as usize].clone();
        let mut play = stage.start();
        let bullet = play.body(v(0.0, 1.0, 0.3), Motion::Dynamic, shape, |body| {
            (body.velocity, body.gravity_scale) = (Vec3::X * speed, 0.0)
        });
        play.run(40);
        assert!(play.at(bullet).x < distance, "it is at {:?}", play.at(bullet));
    });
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
fn a_levels_motor_drives_its_own_body_along_the_axis_however_slowly() {
    for (speed, rise) in [(1.0, 2.0), (0.04, 0.4), (-1.0, -0.5)] {
        let joint = format!(
            "kind = 'slider', axis = [0, 1, 0], motor = [{speed}, 1e5], limits = [-0.5, 2]"
        );
        let (mut play, lift) = joined("position = [0, 5, 0]", &format!("joint = {{ {joint} }}"));
        play.run(600);
        assert_near("its rise", play.at(lift).y - 5.0, rise, 0.02);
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

#[test]
fn shallow_bodies_in_a_plane_do_not_stay_inside_each_other_and_save_on_every_tick() {
    let (mut stage, size) = (Stage::new(0), v(1.0, 1.0, 0.1));
    stage.with_game(|game| game.plane(Plane::XY).collision_mesh("crate", box_mesh(size)));
    stage.span(v(-50.0, -1.0, -0.05), v(50.0, 0.0, 0.05));
    let mut play = stage.start();
    let pile = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|index| {
        let shape =
            if index % 2.0 == 0.0 { Shape::Box(size) } else { Shape::MeshHull("crate".into()) };
        play.body(v(index * 0.1, 3.0 + index * 4.0, 0.0), Motion::Dynamic, shape, |_| {})
    });
    (0..250).for_each(|_| play.assert_a_save_continues(2));
    for (index, &one) in pile.iter().enumerate() {
        assert!(play.at(one).y > 0.49, "{:?}", play.at(one));
        for &other in &pile[..index] {
            assert!(
                (play.at(one) - play.at(other)).length() > 0.97,
                "{:?}",
                pile.map(|id| play.at(id))
            );
        }
    }
}

#[test]
fn locked_bodies_fall_asleep_on_ground_that_slopes_across_their_plane() {
    use Axis::*;
    let locks = [&[Z, SpinX, SpinY][..], &[Z, SpinX, SpinY, SpinZ], &[X, Z, SpinX, SpinY, SpinZ]];
    for_seeds(18, |stage| {
        let (tilt, locked) = (stage.pick(0.05..0.3, 0.1), locks[stage.random.below(3) as usize]);
        stage.block(turned(v(0.0, -0.5, 90.0), v(0.8, 0.0, 0.6), tilt), v(20.0, 1.0, 20.0));
        let mut play = stage.start();
        let block = play.body(v(0.0, 1.0, 90.0), Motion::Dynamic, Shape::Box(Vec3::ONE), |body| {
            body.locked = locked.into()
        });
        play.run(300);
        assert!(play.world.body(block).unwrap().is_sleeping(), "{locked:?}");
        assert!(play.at(block).x.abs() < 0.3 && play.at(block).z == 90.0, "{:?}", play.at(block));
    });
}

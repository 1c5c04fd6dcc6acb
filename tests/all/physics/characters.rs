//! The character controller, on ground that stands still.

use super::stage::*;

#[test]
fn the_distance_walked_is_speed_times_time() {
    for_seeds(90, |stage| {
        let (speed, (shape, _)) = (stage.pick(0.5..12.0, 0.5), any_character(stage));
        stage.any_floor(speed);
        let mut play = stage.start();
        let hero = play.hero(v(-speed, 0.0, 0.0), shape, Vec3::X * speed);
        play.run(120);
        assert_near("the miss", (play.feet(hero) - Vec3::X * speed).length(), 0.0, 0.006);
        assert!(play.walk(hero).air_ticks == 0 && play.walk(hero).slowest > 0.99);
    });
}

#[test]
fn it_stands_still_however_hard_it_is_pressed_down() {
    for_seeds(30, |stage| {
        let (press, (shape, _)) = (stage.pick(0.0..60.0, 10.0), any_character(stage));
        stage.any_floor(1.0);
        let (depth, mut play) = (stage.pick(-0.5..0.5, 0.25), stage.start());
        let hero = play.hero(Vec3::Y * depth, shape, Vec3::Y * -press);
        play.run(600);
        assert_near("the drift", play.feet(hero).length(), 0.0, 0.002);
    });
}

#[test]
fn seams_between_tiles_and_between_panels_cost_no_speed() {
    for_seeds(30, |stage| {
        let (tile, (shape, radius)) = (stage.pick(0.3..2.0, 0.5), any_character(stage));
        for index in -2..(12.0 / tile) as i32 {
            let x = index as f32 * tile;
            stage.span(v(x, -1.0, -2.0), v(x + tile, 0.0, 2.0));
            stage.span(v(x, 0.0, radius + 0.1), v(x + tile, 3.0, 2.0));
        }
        let mut play = stage.start();
        let hero = play.hero(Vec3::ZERO, shape, v(4.0, 0.0, 2.0));
        play.run(120);
        assert_near("the miss", (play.feet(hero) - v(8.0, 0.0, 0.09)).length(), 0.0, 0.005);
    });
}

/// Walks at a step, from up to 50° off its normal. Gives how high it ends, and how far it should have come and has.
fn try_step(stage: &mut Stage, height: f32, limit: f32) -> (f32, f32, f32) {
    let (speed, angle, (shape, _)) =
        (stage.pick(0.3..9.0, 1.0), stage.pick(-0.87..0.87, 0.87), any_character(stage));
    stage.any_floor(7.0);
    stage.span(v(0.0, 0.0, -7.0), v(6.0, height, 7.0));
    let (mut play, pace) = (stage.start(), v(angle.cos(), 0.0, angle.sin()) * speed);
    let start = play.global(v(-1.0, 0.9, 0.0));
    let hero = play.world.spawn_with(Hero, |hero| {
        hero.at(Pose { position: start, rotation: play.frame.rotation })
            .state::<Walk>()
            .step_height = limit;
        let body = hero.state::<RigidBody>();
        (body.motion, body.shape) = (Motion::Kinematic, shape);
    });
    let (hero, ticks) = (hero.unwrap(), (2.5 / pace.x / DT) as u32);
    play.pace(hero, pace);
    play.run(ticks);
    assert_eq!(play.walk(hero).air_ticks, 0);
    (play.feet(hero).y, pace.x * ticks as f32 * DT - 1.0, play.feet(hero).x)
}

#[test]
fn a_step_up_to_the_limit_is_climbed_at_full_speed() {
    for_seeds(150, |stage| {
        let limit = stage.pick(0.1..0.6, 0.1);
        let height = limit * stage.pick(0.05..1.0, 0.5);
        let (top, due, x) = try_step(stage, height, limit);
        assert_near("its height", top, height, 0.002);
        assert_near("its way", x, due, 0.02);
    });
}

#[test]
fn a_step_over_the_limit_is_not_climbed() {
    for_seeds(150, |stage| {
        let limit = stage.pick(0.0..0.6, 0.1);
        let height = limit + stage.pick(0.025..0.3, 0.1);
        let (top, _, x) = try_step(stage, height, limit);
        assert!(top.abs() < 0.002 && x < 0.0, "it is at {x}, {top} on a step of {height}");
    });
}

#[test]
fn stairs_are_walked_up_and_down_at_full_speed_without_leaving_the_ground() {
    for_seeds(90, |stage| {
        let (rise, run) = (stage.pick(0.12..0.25, 0.05), stage.pick(0.25..0.4, 0.05));
        let (speed, (shape, _)) = (stage.pick(0.5..8.0, 1.0), any_character(stage));
        stage.any_floor(8.0);
        stage.stairs(10, rise, run, 2.0);
        let (mut play, ticks) = (stage.start(), (6.5 / speed / DT) as u32);
        let hero = play.hero(v(-1.5, 0.0, 0.0), shape, Vec3::X * speed);
        play.run(ticks);
        let due = v(speed * ticks as f32 * DT - 1.5, rise * 10.0, 0.0);
        assert_near("the miss at the top", (play.feet(hero) - due).length(), 0.0, 0.03);
        play.pace(hero, Vec3::X * -speed);
        play.run(ticks);
        assert_near(
            "the miss at the foot",
            (play.feet(hero) - v(-1.5, 0.0, 0.0)).length(),
            0.0,
            0.05,
        );
        assert_eq!(play.walk(hero).air_ticks, 0);
    });
}

#[test]
fn a_low_sill_is_climbed_under_a_low_lintel() {
    let mut stage = Stage::new(0);
    stage.any_floor(3.0);
    stage.span(v(0.0, 0.0, -1.0), v(0.2, 0.15, 1.0));
    stage.span(v(0.0, 2.0, -1.0), v(0.2, 3.0, 1.0));
    let mut play = stage.start();
    let hero = play.hero(v(-1.0, 0.0, 0.0), capsule(0.3), Vec3::X * 2.0);
    play.run(60);
    assert_near("the miss", (play.feet(hero) - Vec3::X).length(), 0.0, 0.02);
}

/// A ramp that rises toward +X from X = 0.
fn ramp(stage: &mut Stage, degrees: f32) {
    let tilt = Quat::from_axis_angle(Vec3::Z, degrees.to_radians());
    stage.any_floor(9.0);
    stage.block(Pose { position: tilt * v(7.0, -0.5, 0.0), rotation: tilt }, v(16.0, 1.0, 16.0));
}

#[test]
fn a_slope_up_to_the_limit_is_walked_stood_on_and_kept_to_downhill() {
    for_seeds(90, |stage| {
        let (degrees, speed, (shape, _)) =
            (stage.pick(5.0..45.0, 15.0), stage.pick(1.0..10.0, 1.0), any_character(stage));
        ramp(stage, degrees);
        let (mut play, ticks) = (stage.start(), (6.0 / speed / DT) as u32);
        let hero = play.hero(v(-1.0, 0.0, 0.0), shape, Vec3::X * speed);
        play.run(ticks);
        let top = play.feet(hero);
        assert_near("its way", top.x, speed * ticks as f32 * DT - 1.0, 0.02);
        let normal = play.frame.rotation.inverse() * play.walk(hero).ground.unwrap().normal;
        assert_near("the ground's slope", (-normal.x).asin().to_degrees(), degrees, 0.1);
        play.pace(hero, Vec3::ZERO);
        play.run(120);
        assert_near("the creep", (play.feet(hero) - top).length(), 0.0, 0.002);
        play.pace(hero, Vec3::X * -speed);
        play.run(ticks);
        assert_near("the miss at the foot", (play.feet(hero) + Vec3::X).length(), 0.0, 0.02);
        assert_eq!(play.walk(hero).air_ticks, 0);
    });
}

#[test]
fn a_steeper_slope_is_refused_and_slid_down() {
    for_seeds(90, |stage| {
        let (degrees, speed, (shape, _)) =
            (stage.pick(46.0..85.0, 10.0), stage.pick(1.0..10.0, 1.0), any_character(stage));
        ramp(stage, degrees);
        let (aside, mut play) = (stage.pick(0.0..2.0, 2.0), stage.start());
        let walker = play.hero(v(-1.0, 0.0, 0.0), shape.clone(), v(speed, 0.0, aside));
        let slider =
            play.hero(v(3.0 / degrees.to_radians().tan() - 0.7, 3.0, -4.0), shape, Vec3::X * speed);
        play.run(180);
        assert_near("the walker's height", play.feet(walker).y, 0.0, 0.002);
        assert_near("its way along the slope's foot", play.feet(walker).z, aside * 3.0, 0.02);
        assert_eq!(play.walk(walker).air_ticks, 0);
        assert_near("the slider's height", play.feet(slider).y, 0.0, 0.003);
    });
}

#[test]
fn it_slides_along_a_wall_stops_in_a_corner_and_says_what_it_hit() {
    for_seeds(60, |stage| {
        let (radius, speed) = (stage.pick(0.2..0.6, 0.1), stage.pick(1.0..200.0, 50.0));
        stage.any_floor(6.0);
        stage.span(v(1.0, 0.0, -6.0), v(1.02, 3.0, 6.0));
        stage.span(v(-6.0, 0.0, 4.0), v(6.0, 3.0, 4.02));
        let mut play = stage.start();
        let [floor, wall, _] = play.world.entities().collect::<Vec<_>>()[..] else { panic!() };
        let hero = play.hero(Vec3::ZERO, capsule(radius), v(speed, 0.0, 2.0));
        play.run(60);
        assert_near(
            "the miss",
            (play.feet(hero) - v(0.99 - radius, 0.0, 2.0)).length(),
            0.0,
            0.005,
        );
        let (entity, normal) = play.walk(hero).hit.unwrap();
        assert!(entity == wall && normal.dot(play.frame.rotation * Vec3::X) < -0.9999);
        assert_eq!(
            (play.walk(hero).ground.unwrap().entity, &play.walk(hero).collisions[..]),
            (floor, &[floor, wall][..])
        );
        play.run(90);
        assert_near(
            "the miss in the corner",
            (play.feet(hero) - v(0.99 - radius, 0.0, 3.99 - radius)).length(),
            0.0,
            0.002,
        );
    });
}

#[test]
fn a_jump_rises_as_far_as_its_speed_says_unless_a_ceiling_stops_it() {
    let mut stage = Stage::new(1);
    stage.any_floor(5.0);
    stage.span(v(2.0, 2.4, -1.0), v(4.0, 2.5, 1.0));
    let mut play = stage.start();
    let heroes = [0.0, 3.0].map(|x| play.hero(Vec3::X * x, capsule(0.3), Vec3::ZERO));
    play.run(2);
    heroes.iter().for_each(|&hero| _ = play.world.try_call(hero, Leap(5.0)).unwrap());
    play.run(30);
    assert_near("the free one's height", play.feet(heroes[0]).y, 5.0 * 5.0 / 2.0 / 9.81, 0.05);
    assert_near("the other's", play.feet(heroes[1]).y, 0.58, 0.002);
    assert!(play.walk(heroes[1]).hit.unwrap().1.y < -0.99);
}

#[test]
fn it_falls_off_a_cliff_and_is_not_pulled_down_its_face() {
    for_seeds(30, |stage| {
        let (speed, (shape, _)) = (stage.pick(1.0..8.0, 1.0), any_character(stage));
        stage.span(v(-5.0, -9.0, -2.0), v(0.0, 0.0, 2.0));
        let mut play = stage.start();
        let hero = play.hero(v(-1.0, 0.0, 0.0), shape, Vec3::X * speed);
        while play.walk(hero).air_ticks == 0 {
            play.run(1);
            assert!(play.feet(hero).y > -0.2 && play.world.tick().0 < 200);
        }
        play.run(60);
        assert_near("its fall", play.feet(hero).y, -9.81 / 2.0, 0.5);
    });
}

#[test]
fn it_can_jump_out_from_between_two_steep_slopes() {
    let mut stage = Stage::new(0);
    for sign in [-1.0, 1.0] {
        let tilt = Quat::from_axis_angle(Vec3::Z, sign * 1.1);
        stage.block(Pose { position: tilt * v(0.0, -0.5, 0.0), rotation: tilt }, v(9.0, 1.0, 9.0));
    }
    let mut play = stage.start();
    let hero = play.hero(v(0.2, 2.0, 0.0), capsule(0.3), Vec3::ZERO);
    play.run(120);
    let air_ticks = play.walk(hero).air_ticks;
    play.run(60);
    assert!(play.walk(hero).air_ticks == air_ticks && play.feet(hero).y > 0.0);
}

#[test]
fn it_walks_over_rolling_terrain_at_full_speed() {
    for_seeds(12, |stage| {
        let (spacing, heading, speed) =
            (stage.pick(0.25..2.0, 0.5), stage.pick(0.0..TAU, PI / 4.0), stage.pick(2.0..8.0, 2.0));
        let height = |x: f32, z: f32| (x * 0.5).sin() * (z * 0.4).cos() * 1.2;
        let samples = || (-80..=80).map(|index| index as f32 * spacing);
        let rows = samples().map(|z| samples().map(|x| height(x, z)).collect()).collect();
        stage.with_game(|game| game.heightfield("hills", spacing, rows));
        stage.solid(Vec3::ZERO, Shape::Heightfield("hills".into()));
        let (mut play, pace) = (stage.start(), v(heading.cos(), 0.0, heading.sin()) * speed);
        let hero = play.hero(Vec3::ZERO, capsule(0.3), pace);
        play.run(120);
        let feet = play.feet(hero);
        assert_near("the miss", flat(feet - pace * 2.0).length(), 0.0, 0.01);
        assert_near("its height", feet.y, height(feet.x, feet.z), 0.06 + 0.07 * spacing * spacing);
        assert_eq!(play.walk(hero).air_ticks, 0);
    });
}

#[test]
fn it_pushes_a_light_body_and_not_a_heavy_one() {
    for_seeds(20, |stage| {
        let (light, speed) = (stage.pick(0.5..30.0, 10.0), stage.pick(1.0..4.0, 1.0));
        stage.any_floor(10.0);
        let mut play = stage.start();
        let [pushed, stuck] = [(light, 0.0), (500.0, 4.0)].map(|(mass, z)| {
            play.hero(v(-1.0, 0.0, z), capsule(0.3), Vec3::X * speed);
            play.body(v(0.0, 0.5, z), Motion::Dynamic, Shape::Box(Vec3::ONE), |body| {
                (body.mass, body.upright) = (mass, true)
            })
        });
        play.run(120);
        assert!(
            (speed * 1.4..speed * 2.0).contains(&play.at(pushed).x),
            "it is at {:?}",
            play.at(pushed)
        );
        assert_near("the heavy one's way", play.at(stuck).x, 0.0, 0.02);
    });
}

#[test]
fn characters_that_walk_at_each_other_never_overlap() {
    for_seeds(20, |stage| {
        stage.any_floor(6.0);
        let (speed, mut play) = (stage.pick(1.0..12.0, 2.0), stage.start());
        let headings = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
            .map(|index| v((index * TAU / 6.0).cos(), 0.0, (index * TAU / 6.0).sin()));
        let heroes =
            headings.map(|heading| play.hero(heading * 2.0, capsule(0.4), heading * -speed));
        for _ in 0..(3.0 / speed / DT) as u32 {
            play.run(1);
            for (index, &hero) in heroes.iter().enumerate() {
                assert!(
                    heroes[..index]
                        .iter()
                        .all(|&other| (play.at(hero) - play.at(other)).length() > 0.8)
                );
                assert_near("its height", play.feet(hero).y, 0.0, 0.002);
            }
        }
    });
}

#[test]
fn characters_that_spawn_on_one_spot_part_on_the_ground() {
    let mut stage = Stage::new(0);
    stage.any_floor(5.0);
    let mut play = stage.start();
    let heroes = [(); 3].map(|()| play.hero(Vec3::ZERO, capsule(0.3), Vec3::ZERO));
    play.run(60);
    for (index, &hero) in heroes.iter().enumerate() {
        assert!(
            heroes[..index].iter().all(|&other| (play.at(hero) - play.at(other)).length() > 0.6)
        );
        assert_near("its height", play.feet(hero).y, 0.0, 0.002);
    }
}

#[test]
fn turning_by_any_means_keeps_both_the_move_and_the_turn() {
    let level = "classes.Hero = { behaviors = ['body', 's'], state.body.motion = 'kinematic', name = 'hero' }\n[[spawn]]\nclass = 'Hero'";
    for turn in [
        "ctx.set_pose(#{ rotation: [0, 90, 0] });",
        "ctx.body.move_to(#{ rotation: [0, 90, 0] });",
        "ctx.pose.rotation = [0, 90, 0];",
    ] {
        let half = "ctx.move_character(vec3(1.5, 0, 0) * dt);";
        for steps in [[turn, half, half], [half, turn, half], [half, half, turn]] {
            let mut play = Play::of_level(
                level,
                &[("s", &format!("fn update(ctx, dt) {{ {} }}", steps.concat()))],
            );
            play.run(60);
            let pose = play.world.pose(play.named("hero")).unwrap();
            assert!(
                (pose.position - Vec3::X * 3.0).length() < 0.001
                    && (pose.rotation * Vec3::Z).x > 0.999,
                "{steps:?}: {pose:?}"
            );
        }
    }
}

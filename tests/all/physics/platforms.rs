//! Characters on and beside things that move, and one-way platforms.

use super::stage::*;

#[test]
fn a_rider_stays_where_it_stood_on_a_platform_that_moves_and_turns() {
    for_seeds(90, |stage| {
        let velocity = Vec3::from([(); 3].map(|()| stage.pick(-12.0..12.0, 6.0)));
        let (spin, (shape, _)) = (stage.pick(-3.0..3.0, 1.5), any_character(stage));
        let (seed, mut play) = (stage.seed, stage.start());
        // Which of the two updates first must not matter.
        let early = (seed % 4 < 2).then(|| play.hero(v(2.0, 0.0, 1.0), shape.clone(), Vec3::ZERO));
        let platform =
            play.body(v(0.0, -0.2, 0.0), Motion::Kinematic, Shape::Box(v(8.0, 0.4, 8.0)), |body| {
                (body.velocity, body.spin) = (velocity, Vec3::Y * spin);
            });
        let hero = early.unwrap_or_else(|| play.hero(v(2.0, 0.0, 1.0), shape, Vec3::ZERO));
        play.run(300);
        let poses = [platform, hero].map(|id| play.world.pose(id).unwrap());
        let relative = poses[0].inverse() * poses[1];
        assert_near(
            "the platform's miss",
            (poses[0].position - v(0.0, -0.2, 0.0) - velocity * 5.0).length(),
            0.0,
            0.005,
        );
        assert_near(
            "the rider's drift",
            (relative.position - v(2.0, 1.11, 1.0)).length(),
            0.0,
            0.005,
        );
        assert!((relative.rotation * Vec3::X).x > 0.9999 && play.walk(hero).air_ticks == 0);
        let ground = play.walk(hero).ground.unwrap();
        let due =
            velocity + (Vec3::Y * spin).cross(ground.point - poses[0].position + velocity * DT);
        assert!(
            ground.entity == platform && (ground.velocity - due).length() < 0.02,
            "{ground:?} against {due:?}"
        );
    });
}

#[test]
fn a_rider_keeps_to_a_lift_that_is_moved_by_poses_and_turns_back_at_once() {
    for_seeds(24, |stage| {
        let way = v(stage.pick(-0.1..0.1, 0.1), stage.pick(0.02..0.25, 0.05), 0.0);
        let (teleports, mut play) = (stage.seed % 4 == 3, stage.start());
        let lift =
            play.body(v(0.0, -0.05, 0.0), Motion::Kinematic, Shape::Box(v(3.0, 0.1, 3.0)), |_| {});
        let hero = play.hero(Vec3::ZERO, capsule(0.3), Vec3::ZERO);
        play.run(1);
        for tick in 0..200 {
            let next = play.at(lift) + if tick / 25 % 2 == 0 { way } else { -way };
            let mut body = play.world.body(lift).unwrap();
            if teleports { body.teleport(next) } else { body.move_to(next) }.unwrap();
            play.run(1);
            assert_near(
                "the drift",
                (play.feet(hero) - play.at(lift) - Vec3::Y * 0.05).length(),
                0.0,
                0.002,
            );
        }
        assert_eq!(play.walk(hero).air_ticks, 0);
    });
}

#[test]
fn a_rider_stays_on_a_dynamic_raft_and_tips_a_seesaw() {
    let mut stage = Stage::new(0);
    stage.any_floor(9.0);
    stage.span(v(-0.05, 0.0, 4.0), v(0.05, 0.4, 8.0));
    let mut play = stage.start();
    let raft = play.body(v(0.0, 1.0, 0.0), Motion::Dynamic, Shape::Box(v(3.0, 0.4, 3.0)), |body| {
        (body.velocity, body.locked, body.upright) = (Vec3::X * 2.0, vec![tickseal::Axis::Y], true);
    });
    let plank =
        play.body(v(0.0, 0.45, 6.0), Motion::Dynamic, Shape::Box(v(4.0, 0.1, 1.0)), |body| {
            body.mass = 5.0
        });
    let rider = play.hero(v(0.5, 1.2, 0.0), capsule(0.3), Vec3::ZERO);
    let child = play.hero(v(1.5, 0.5, 6.0), capsule(0.3), Vec3::ZERO);
    play.run(180);
    assert_near("the raft's way", play.at(raft).x, 6.0, 0.01);
    assert_near(
        "the drift",
        (play.feet(rider) - play.at(raft) - v(0.5, 0.2, 0.0)).length(),
        0.0,
        0.01,
    );
    assert!(
        (play.world.pose(plank).unwrap().rotation * Vec3::X).y < -0.15 && play.feet(child).y < 0.3
    );
    play.assert_a_save_continues(30);
}

#[test]
fn what_passes_does_not_drag_it_and_what_runs_into_it_pushes_it() {
    for_seeds(30, |stage| {
        stage.any_floor(12.0);
        let (speed, gap) = (stage.pick(1.0..5.0, 1.0), stage.pick(0.0..0.05, 0.02));
        let mut play = stage.start();
        let mut mover = |center, size| {
            play.body(center, Motion::Kinematic, Shape::Box(size), |body| {
                body.velocity = Vec3::X * speed
            })
        };
        mover(v(0.0, 1.5, 0.5 + gap), v(30.0, 3.0, 0.4));
        mover(v(0.0, -0.1, -1.1), v(30.0, 0.2, 2.0));
        mover(v(0.0, 2.0, 0.0), v(30.0, 0.3, 2.0));
        let ram = mover(v(-1.0, 1.0, 6.0), v(0.2, 2.0, 2.0));
        let [passed, rammed] = [0.0, 6.0].map(|z| play.hero(Vec3::Z * z, capsule(0.3), Vec3::ZERO));
        play.run(120);
        assert_near("the drag", play.feet(passed).x, 0.0, 0.002);
        assert_near(
            "the miss",
            (play.feet(rammed) - v(play.at(ram).x + 0.41, 0.0, 6.0)).length(),
            0.0,
            0.005,
        );
    });
}

#[test]
fn a_wall_takes_a_rider_off_its_platform_and_a_press_does_not_put_it_through_the_floor() {
    let mut stage = Stage::new(0);
    stage.span(v(2.0, 0.1, -2.0), v(2.1, 3.0, 2.0));
    stage.span(v(-2.0, -0.02, 8.0), v(2.0, 0.0, 12.0));
    let mut play = stage.start();
    play.body(v(0.0, -0.2, 0.0), Motion::Kinematic, Shape::Box(v(20.0, 0.4, 4.0)), |body| {
        body.velocity = Vec3::X * 3.0
    });
    play.body(v(0.0, 2.5, 10.0), Motion::Kinematic, Shape::Box(v(3.0, 1.0, 3.0)), |body| {
        body.velocity = Vec3::Y * -2.0
    });
    let [rider, pressed] = [0.0, 10.0].map(|z| play.hero(Vec3::Z * z, capsule(0.3), Vec3::ZERO));
    play.run(150);
    assert_near("the rider's miss", (play.feet(rider) - Vec3::X * 1.69).length(), 0.0, 0.002);
    assert!(play.feet(pressed).y > -0.01, "it is at {:?}", play.feet(pressed));
}

#[test]
fn a_character_jumps_up_through_a_one_way_platform_lands_on_it_and_can_drop_through() {
    for_seeds(30, |stage| {
        let (height, thickness, (shape, _)) =
            (stage.pick(0.8..2.5, 0.5), stage.pick(0.02..0.5, 0.1), any_character(stage));
        stage.any_floor(5.0);
        let mut play = stage.start();
        play.body(
            v(0.0, height - thickness / 2.0, 0.0),
            Motion::Fixed,
            Shape::Box(v(3.0, thickness, 3.0)),
            |body| body.one_way = true,
        );
        let hero = play.hero(v(-3.0, 0.0, 0.0), shape, Vec3::X * 3.0);
        play.run(60);
        assert_near("the miss under it", play.feet(hero).length(), 0.0, 0.005);
        play.pace(hero, Vec3::ZERO);
        play.world.try_call(hero, Leap(8.0)).unwrap();
        play.run(150);
        assert_near("its height on it", play.feet(hero).y, height, 0.002);
        play.world.try_call(hero, DropThrough).unwrap();
        play.run(60);
        assert_near("its height after the drop", play.feet(hero).y, 0.0, 0.002);
    });
}

#[test]
fn a_body_flies_up_through_a_one_way_platform_at_any_speed_and_rests_on_it() {
    for_seeds(40, |stage| {
        let (speed, size, thickness) =
            (stage.pick(8.0..30.0, 10.0), stage.pick(0.1..1.0, 0.5), stage.pick(0.02..0.5, 0.1));
        let shape = [Shape::Ball(size / 2.0), Shape::Box(Vec3::ONE * size)]
            [stage.random.below(2) as usize]
            .clone();
        let mut play = stage.start();
        play.body(
            v(0.0, 2.0 - thickness / 2.0, 0.0),
            Motion::Fixed,
            Shape::Box(v(9.0, thickness, 9.0)),
            |body| body.one_way = true,
        );
        let body = play
            .listener(Vec3::ZERO, Motion::Dynamic, shape, |body| body.velocity = Vec3::Y * speed);
        play.run(45);
        assert_near("its height", play.at(body).y, speed * 0.75 - 9.81 * 0.75 * 0.75 / 2.0, 0.03);
        assert_eq!(play.world.state_of::<Ear>(body).unwrap().collisions, []);
        play.run(450);
        assert_near("its height at rest", play.at(body).y, 2.0 + size / 2.0, 0.01);
    });
}

#[test]
fn a_character_that_stands_up_under_a_low_ceiling_stays_on_the_floor() {
    for_seeds(24, |stage| {
        stage.any_floor(8.0);
        let (room, thickness) = (stage.pick(1.0..1.75, 0.25), stage.pick(0.05..1.0, 0.5));
        stage.span(v(-3.0, room, -3.0), v(3.0, room + thickness, 3.0));
        let mut play = stage.start();
        let hero =
            play.hero(Vec3::Y * -0.44, Shape::Capsule { radius: 0.3, height: 0.9 }, Vec3::ZERO);
        play.run(10);
        play.world.body(hero).unwrap().set_shape(&capsule(0.3)).unwrap();
        play.run(60);
        assert_near("its way", play.feet(hero).length(), 0.0, 0.02);
    });
}

#[test]
fn what_grows_on_a_narrow_or_a_one_way_floor_stays_on_it() {
    for one_way in [false, true] {
        let mut play = Stage::new(0).start();
        let floor =
            play.body(Vec3::Y * -0.1, Motion::Fixed, Shape::Box(v(20.0, 0.2, 0.2)), |body| {
                body.one_way = one_way
            });
        let hero = play.hero(v(5.0, -0.64, 0.0), Shape::Box(v(0.5, 0.5, 0.2)), Vec3::ZERO);
        let block =
            play.body(Vec3::Y * 2.0, Motion::Dynamic, Shape::Box(v(1.0, 1.0, 0.2)), |body| {
                body.upright = true
            });
        for tick in 0..90 {
            play.world
                .body(floor)
                .unwrap()
                .set_shape(&Shape::Box(v(20.0 + tick as f32 * 0.01, 0.2, 0.2)))
                .unwrap();
            play.run(1);
        }
        play.world.body(hero).unwrap().set_shape(&Shape::Box(v(0.5, 1.8, 0.2))).unwrap();
        play.world.body(block).unwrap().set_shape(&Shape::Box(v(3.0, 3.0, 0.2))).unwrap();
        play.assert_a_save_continues(90);
        assert_near("the character's feet", play.feet(hero).y, 0.0, 0.002);
        assert_near("the crate's middle", play.at(block).y, 1.5, 0.01);
    }
}

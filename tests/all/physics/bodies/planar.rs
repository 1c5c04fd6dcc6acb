//! Games that keep their bodies in a plane.

use super::*;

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

//! Bodies that are fast enough to pass through others within a tick.

use super::*;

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

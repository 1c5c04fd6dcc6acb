//! Vehicles on wheels.

use super::*;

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

//! How friction and restitution combine.

use tickseal::Combine;

use super::*;

type Formula = fn(f32, f32) -> f32;

fn rules() -> [(Combine, Formula); 4] {
    [
        (Combine::Min, f32::min),
        (Combine::Max, f32::max),
        (Combine::Multiply, |a, b| a * b),
        (Combine::Average, |a, b| (a + b) / 2.0),
    ]
}

fn on_floor(floor: &str, class: &str, height: f32) -> (Play, EntityId) {
    let level = format!(
        "[classes.Floor]\nbehaviors = ['body']\nstate.body = {{ motion = 'fixed', shape.box = [400, 1, 400], {floor} }}\n\
         [[spawn]]\nclass = 'Floor'\npose.position = [0, -0.5, 0]\n\
         [classes.It]\n{class}\n[[spawn]]\nclass = 'It'\nname = 'it'\npose.position = [0, {height}, 0]"
    );
    let play = Play::of_level(&level, &[]);
    let it = play.named("it");
    (play, it)
}

#[test]
fn the_rule_that_is_listed_first_decides_how_a_box_slides_and_a_ball_bounces() {
    for (first, &(floor_rule, _)) in rules().iter().enumerate() {
        for (second, &(own_rule, _)) in rules().iter().enumerate() {
            let (combined, what) = (
                rules()[first.min(second)].1(0.2, 0.8),
                format!("{floor_rule:?} under {own_rule:?}"),
            );
            let (mut play, sled) = on_floor(
                &format!("friction = 0.2, friction_combine = '{floor_rule:?}'"),
                &format!(
                    "behaviors = ['body']\nstate.body = {{ shape.box = [2, 0.2, 2], velocity = [10, 0, 0], friction = 0.8, friction_combine = '{own_rule:?}' }}"
                ),
                0.1,
            );
            play.run(60);
            assert_near(&what, play.world.velocity(sled).unwrap().x, 10.0 - 9.81 * combined, 0.2);

            let (mut play, ball) = on_floor(
                &format!("restitution = 0.2, restitution_combine = '{floor_rule:?}'"),
                &format!(
                    "behaviors = ['body']\nstate.body = {{ velocity = [0, -10, 0], gravity_scale = 0, restitution = 0.8, restitution_combine = '{own_rule:?}' }}"
                ),
                2.0,
            );
            play.run(30);
            assert_near(&what, play.world.velocity(ball).unwrap().y, 10.0 * combined, 0.2);
        }
    }
}

#[test]
fn a_vehicle_gets_only_as_much_grip_on_ice_as_the_ice_has() {
    let car = "behaviors = ['body', 'vehicle']\nstate.body.shape.box = [1.8, 0.6, 4]\nstate.vehicle.wheels = [\
        { mount = [-0.8, -0.2, 1.4] }, { mount = [0.8, -0.2, 1.4] }, { mount = [-0.8, -0.2, -1.4] }, { mount = [0.8, -0.2, -1.4] }]";
    for (floor, acceleration) in
        [("friction = 0.1, friction_combine = 'min'", 0.981), ("friction = 0.1", 5.0)]
    {
        let (mut play, car) = on_floor(floor, car, 0.7);
        play.run(120);
        play.world.try_call(car, Drive { throttle: 1.0, steer: 0.0, brake: 0.0 }).unwrap();
        play.run(120);
        assert_near(floor, play.world.velocity(car).unwrap().z, 2.0 * acceleration, 0.15);
    }
}

//! Joints and their motors.

use super::*;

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

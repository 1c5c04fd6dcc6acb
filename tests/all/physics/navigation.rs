//! One agent at a time: where it can go, and by which way.

use tickseal::OpenLink;

use super::stage::*;

fn length(path: &[Vec3]) -> f32 {
    path.windows(2).map(|leg| flat(leg[1] - leg[0]).length()).sum()
}

#[track_caller]
fn assert_arrives(play: &mut Play, agent: EntityId, at: Vec3, seconds: f32) -> Vec<Vec3> {
    let trail = play.follow(agent, seconds);
    let nav = play.nav(agent);
    assert!(
        nav.arrived && (play.at(agent) - at).length() < 0.03,
        "it is at {:?}, with the corners {:?} to come",
        play.at(agent),
        nav.path.iter().map(|&corner| play.local(corner)).collect::<Vec<_>>()
    );
    trail
}

/// Sends an agent into a closed room, through a door that is this much wider than it.
fn try_door(stage: &mut Stage, spare: f32) -> (Play, EntityId, f32, f32) {
    let (radius, wall) = (stage.pick(0.15..1.2, 0.1), stage.pick(0.01..0.6, 0.2));
    stage.any_floor(9.0);
    stage.room(radius * 2.0 + spare, wall, 8.0);
    let (from, mut play) = (v(-3.0, 0.0, stage.pick(-6.0..6.0, 3.0)), stage.start());
    let agent = play.agent(from, v(4.0, 0.0, 2.0), |agent| agent.radius = radius);
    (play, agent, radius, wall)
}

#[test]
fn a_door_a_tenth_of_a_meter_wider_than_the_agent_is_passed_without_touching_it() {
    for_seeds(150, |stage| {
        let (mut play, agent, radius, wall) = try_door(stage, 0.1);
        let trail = assert_arrives(&mut play, agent, v(4.0, 0.0, 2.0), 6.0);
        for at in trail.iter().filter(|at| at.z.abs() < 4.0) {
            let to_jamb =
                v(at.x - at.x.clamp(0.0, wall), 0.0, (radius + 0.05 - at.z.abs()).max(0.0));
            assert!(to_jamb.length() > radius - 0.005, "it is at {at:?}");
        }
        assert!(
            length(&trail) > (trail.len() - 2) as f32 * 3.0 * DT * 0.99,
            "it did not walk at its full speed"
        );
    });
}

#[test]
fn a_door_narrower_than_the_agent_is_not_passed() {
    for_seeds(90, |stage| {
        let spare = -stage.pick(0.005..0.25, 0.1);
        let (mut play, agent, ..) = try_door(stage, spare);
        play.follow(agent, 1.0);
        assert!(play.nav(agent).unreachable);
    });
}

#[test]
fn a_gap_between_two_round_pillars_counts_like_a_door() {
    for_seeds(40, |stage| {
        let (pillar, spare) =
            (stage.pick(0.1..1.5, 0.5), if stage.seed % 4 < 2 { 0.1 } else { -0.02 });
        stage.any_floor(9.0);
        stage.room(0.6 + spare + pillar * 2.0, 0.02, 8.0);
        for side in [-1.0, 1.0] {
            stage.solid(
                v(0.0, 1.5, side * (0.3 + spare / 2.0 + pillar)),
                Shape::Cylinder { radius: pillar, height: 3.0 },
            );
        }
        let play = stage.start();
        let path = play.world.find_path(
            play.global(v(-4.0, 0.0, 3.0)),
            play.global(v(4.0, 0.0, 2.0)),
            &AgentSize::default(),
        );
        assert_eq!(path.unwrap().is_some(), spare > 0.0);
    });
}

#[test]
fn agents_of_several_sizes_each_take_the_nearest_way_that_fits() {
    let mut stage = Stage::new(0);
    stage.span(v(-10.0, -1.0, -2.0), v(10.0, 0.0, 12.0));
    for [from, to] in [[-2.0, -0.35], [0.35, 3.25], [4.75, 8.0], [10.0, 12.0]] {
        stage.span(v(0.0, 0.0, from), v(0.2, 4.0, to));
    }
    stage.span(v(0.0, 2.0, 3.0), v(0.2, 4.0, 5.0));
    let mut play = stage.start();
    for (radius, height, door) in
        [(0.3, 1.8, 0.0), (0.6, 2.0, 4.0), (0.6, 2.1, 9.0), (0.9, 1.0, 9.0)]
    {
        let agent = play.agent(Vec3::X * -3.0, Vec3::X * 3.0, |agent| {
            (agent.radius, agent.height) = (radius, height)
        });
        let trail = assert_arrives(&mut play, agent, Vec3::X * 3.0, 9.0);
        assert_near("where it passes", trail.iter().find(|at| at.x > 0.1).unwrap().z, door, 0.45);
        play.world.despawn(agent).unwrap();
    }
}

#[test]
fn a_path_round_a_wall_is_as_short_as_geometry_allows() {
    for_seeds(60, |stage| {
        let (near, far, back) =
            (stage.pick(2.0..30.0, 5.0), stage.pick(35.0..50.0, 5.0), stage.pick(2.0..40.0, 5.0));
        stage.any_floor(52.0);
        stage.span(v(-0.01, 0.0, -far), v(0.01, 3.0, near));
        let play = stage.start();
        let path = play.world.find_path(
            play.global(Vec3::X * -back),
            play.global(Vec3::X * back),
            &AgentSize::default(),
        );
        let (reach, bend) = (back.hypot(near), near.atan2(back));
        let shortest = 2.0 * ((reach * reach - 0.09).sqrt() + 0.3 * (bend + (0.3 / reach).asin()));
        assert_near("its length", length(&path.unwrap().unwrap()), shortest + 0.05, 0.06);
    });
}

#[test]
fn stairs_are_climbed_and_a_step_over_the_limit_is_not() {
    for_seeds(90, |stage| {
        let is_too_high = stage.seed % 5 == 4;
        let rise =
            if is_too_high { stage.pick(0.31..0.5, 0.1) } else { stage.pick(0.1..0.3, 0.05) };
        let (run, radius) = (stage.pick(0.2..0.5, 0.05), stage.pick(0.2..0.6, 0.1));
        stage.any_floor(10.0);
        stage.stairs(12, rise, run, radius * 2.0 + 0.1);
        let (top, mut play) = (v(run * 11.0 + 3.0, rise * 12.0, 0.0), stage.start());
        let agent = play.agent(v(4.0, 0.0, 3.0), top, |agent| agent.radius = radius);
        if is_too_high {
            play.follow(agent, 1.0);
            return assert!(play.nav(agent).unreachable);
        }
        assert_arrives(&mut play, agent, top, 9.0);
        play.send(agent, v(4.0, 0.0, -3.0));
        assert_arrives(&mut play, agent, v(4.0, 0.0, -3.0), 9.0);
    });
}

#[test]
fn a_ramp_up_to_the_limit_leads_to_a_floor_above_another() {
    for_seeds(60, |stage| {
        let is_too_steep = stage.seed % 5 == 4;
        let degrees =
            if is_too_steep { stage.pick(47.0..70.0, 10.0) } else { stage.pick(15.0..45.0, 15.0) };
        let (tilt, end) = (
            Quat::from_axis_angle(Vec3::Z, degrees.to_radians()),
            3.0 / degrees.to_radians().tan(),
        );
        stage.any_floor(17.0);
        stage.block(
            Pose { position: tilt * v(end.hypot(3.0) / 2.0, -0.1, 0.0), rotation: tilt },
            v(end.hypot(3.0), 0.2, 1.5),
        );
        stage.span(v(end, 2.8, -3.0), v(end + 5.0, 3.0, 3.0));
        let (above, mut play) = (v(end + 3.0, 3.0, 2.0), stage.start());
        let agent = play.agent(flat(above), above, |_| {});
        if is_too_steep {
            play.follow(agent, 1.0);
            return assert!(play.nav(agent).unreachable);
        }
        assert_arrives(&mut play, agent, above, 15.0);
    });
}

#[test]
fn cracks_overlaps_and_small_lips_between_floor_tiles_are_no_obstacle() {
    for_seeds(30, |stage| {
        for (x, z) in (0..64).map(|index| ((index % 8) as f32 * 1.5, (index / 8) as f32 * 1.5)) {
            let (gap, lip) = (stage.pick(-0.1..0.04, 0.04), stage.pick(0.0..0.03, 0.05));
            stage.block(v(x, lip - 0.5, z), v(1.5 - gap, 1.0, 1.5 - gap));
        }
        let play = stage.start();
        let path = play
            .world
            .find_path(Vec3::ZERO, v(10.5, 0.0, 9.0), &AgentSize::default())
            .unwrap()
            .unwrap();
        assert_eq!(path.len(), 2, "{path:?}");
    });
}

#[test]
fn among_random_clutter_an_agent_gets_wherever_a_finer_search_can_and_touches_nothing() {
    for_seeds(45, |stage| {
        stage.span(v(-10.0, -1.0, -10.0), v(10.0, 0.0, 10.0));
        let mut boxes = Vec::new();
        for _ in 0..45 {
            let ([x, z], [wide, deep]) = (
                [(); 2].map(|()| stage.pick(-9.0..9.0, 1.0)),
                [(); 2].map(|()| stage.pick(0.1..3.0, 1.0)),
            );
            let pose = turned(v(x, 1.5, z), Vec3::Y, stage.pick(0.0..PI, PI / 4.0));
            stage.block(pose, v(wide, 3.0, deep));
            boxes.push((pose.inverse(), [wide / 2.0, deep / 2.0]));
        }
        let clearance = |at: Vec3| {
            let to_box = |&(pose, [x, z]): &(Pose, [f32; 2])| {
                let local = (pose * at.into()).position;
                (local.x.abs() - x).max(0.0).hypot((local.z.abs() - z).max(0.0))
            };
            boxes.iter().map(to_box).fold(10.0 - at.x.abs().max(at.z.abs()), f32::min)
        };
        // A flood over a grid of 10 cm, through the points that have 6 cm to spare.
        let point = |cell: usize| {
            v((cell % 200) as f32 * 0.1 - 10.0, 0.0, (cell / 200) as f32 * 0.1 - 10.0)
        };
        let mut is_open: Vec<_> =
            (0..200 * 200).map(|cell| clearance(point(cell)) > 0.36).collect();
        let mut reached = vec![is_open.iter().position(|&open| open).unwrap()];
        for index in 0.. {
            let Some(&cell) = reached.get(index) else { break };
            reached.extend(
                [cell - 200, cell - 1, cell + 1, cell + 200]
                    .into_iter()
                    .filter(|&next| std::mem::take(&mut is_open[next])),
            );
        }
        let mut play = stage.start();
        let agent = play.agent(point(reached[0]), point(reached[0]), |agent| agent.speed = 6.0);
        for _ in 0..4 {
            let target = point(reached[stage.random.below(reached.len() as u32) as usize]);
            play.send(agent, target);
            let trail = assert_arrives(&mut play, agent, target, 20.0);
            assert!(trail.iter().all(|&at| clearance(at) > 0.295));
        }
    });
}

#[test]
fn a_door_is_shut_and_opened_during_play_by_any_means() {
    for means in 0..5 {
        let mut stage = Stage::new(1);
        stage.any_floor(9.0);
        stage.room(1.0, 0.2, 8.0);
        let (mut play, shut, aside) = (stage.start(), v(0.1, 1.0, 0.0), v(0.1, 1.0, 1.5));
        let (inside, motion) =
            (v(4.0, 0.0, 2.0), if means == 4 { Motion::Kinematic } else { Motion::Fixed });
        let agent = play.agent(v(-6.0, 0.0, 0.0), inside, |_| {});
        play.run(30);
        let door =
            play.body(shut, motion, Shape::Box(v(0.1, 2.0, 1.0)), |body| body.obstacle = true);
        play.follow(agent, 3.0);
        assert!(play.nav(agent).unreachable && play.at(agent).x < 0.0);
        play.assert_a_save_continues(10);
        let (aside, along) = (play.frame * aside.into(), play.frame.rotation * Vec3::Z);
        match means {
            0 => play.world.despawn(door),
            1 => play.world.body(door).unwrap().teleport(aside),
            2 => play.world.body(door).unwrap().set_layers(1, 0),
            3 => play
                .world
                .body(door)
                .unwrap()
                .set_motion(Motion::Kinematic)
                .and(play.world.body(door).unwrap().teleport(aside)),
            _ => play.world.body(door).unwrap().set_velocity(along),
        }
        .unwrap();
        play.run(60);
        assert_arrives(&mut play, agent, inside, 6.0);
    }
}

#[test]
fn an_obstacle_in_its_way_is_walked_round_and_one_put_on_it_is_walked_out_of() {
    let mut stage = Stage::new(1);
    stage.any_floor(9.0);
    let mut play = stage.start();
    let agent = play.agent(Vec3::X * -8.0, Vec3::X * 8.0, |_| {});
    play.run(30);
    play.body(Vec3::Y, Motion::Fixed, Shape::Box(v(1.0, 2.0, 4.0)), |_| {});
    play.body(play.at(agent) + v(0.3, 1.0, 0.2), Motion::Fixed, Shape::Ball(1.2), |_| {});
    let trail = assert_arrives(&mut play, agent, Vec3::X * 8.0, 9.0);
    assert!(trail.iter().all(|at| at.x.abs() > 0.5 || at.z.abs() > 2.29));
    assert!(trail.windows(2).all(|step| (step[1] - step[0]).length() < 0.11));
}

#[test]
fn a_link_is_jumped_in_its_direction_while_it_is_open() {
    let mut stage = Stage::new(0);
    stage.span(v(-6.0, -1.0, -3.0), v(0.0, 2.0, 3.0));
    stage.span(v(2.0, -1.0, -3.0), v(8.0, 0.0, 3.0));
    let (mut play, high, low) = (stage.start(), v(-4.0, 2.0, 0.0), v(6.0, 0.0, 0.0));
    let link = play
        .world
        .spawn_with(Link, |link| {
            link.at(v(-0.3, 2.0, 2.0)).state::<NavLink>().to = v(2.5, 0.0, 2.0)
        })
        .unwrap();
    let agent = play.agent(high, low, |_| {});
    while !play.nav(agent).is_jumping && play.world.tick().0 < 200 {
        play.run(1);
    }
    play.assert_a_save_continues(3);
    play.send(agent, low + Vec3::X);
    let trail = assert_arrives(&mut play, agent, low + Vec3::X, 5.0);
    let middle = trail.iter().find(|at| at.x >= 1.1).unwrap();
    assert!((*middle - v(1.1, 1.5, 2.0)).length() < 0.06, "{middle:?}");
    assert!(trail.windows(2).all(|step| (step[1] - step[0]).length() < 0.1));
    assert_eq!(play.world.find_path(low, high, &AgentSize::default()), Ok(None));
    play.world.try_call(link, OpenLink(false)).unwrap();
    assert_eq!(play.world.find_path(high, low, &AgentSize::default()), Ok(None));
}

#[test]
fn a_script_asks_for_a_path_and_for_the_nearest_walkable_point() {
    let level = "classes.B = { behaviors = ['body'], state.body.motion = 'fixed' }\nclasses.T = { behaviors = ['s'], name = 'it' }
        [[spawn]]\nclass = 'B'\npose.position = [0, -0.5, 0]\nstate.body.shape.box = [10, 1, 10]\n[[spawn]]\nclass = 'T'";
    let script = "fn defaults() { #{ seen: [] } } fn init(ctx) { this.seen = [
        ctx.nearest_walkable(vec3(20, 3, 1)), ctx.nearest_walkable(vec3(20, 3, 1), #{ radius: 1 }), ctx.nearest_walkable(vec3(200, 0, 0)),
        ctx.find_path(vec3(-1, 1, 0), [2, 0, 3]), ctx.find_path(vec3(0, 0, 0), vec3(30, 0, 0))]; }";
    let mut play = Play::of_level(level, &[("s", script)]);
    play.run(0);
    let state = serde_json::json!(play.world.describe(play.named("it")).unwrap());
    let expected = serde_json::json!([
        [4.7, 0.0, 1.0],
        [4.0, 0.0, 1.0],
        null,
        [[-1.0, 0.0, 0.0], [2.0, 0.0, 3.0]],
        null
    ]);
    assert_eq!(state["s"]["seen"], expected);
}

#[test]
fn an_agent_crosses_wide_terrain_round_a_ridge_that_is_too_steep() {
    let mut stage = Stage::new(0);
    let height = |x: f32, z: f32| {
        (x * 0.2).sin() * (z * 0.15).cos() + if x.abs() < 2.0 && z < 60.0 { 6.0 } else { 0.0 }
    };
    let samples = || (-80..=80).map(|index| index as f32);
    stage.with_game(|game| {
        game.heightfield(
            "hills",
            1.0,
            samples().map(|z| samples().map(|x| height(x, z)).collect()).collect(),
        )
    });
    stage.solid(Vec3::ZERO, Shape::Heightfield("hills".into()));
    let mut play = stage.start();
    let [from, to, top] = [-60.0, 60.0, 0.0].map(|x| v(x, height(x, -20.0), -20.0));
    let agent = play.agent(from, to, |agent| agent.speed = 10.0);
    let trail = assert_arrives(&mut play, agent, to, 30.0);
    assert_near("its way", length(&trail), 2.0 * 60_f32.hypot(80.0), 6.0);
    trail
        .iter()
        .filter(|at| at.x.abs() > 3.0)
        .for_each(|at| assert_near("its height", at.y, height(at.x, at.z), 0.05));
    assert_eq!(play.world.find_path(from, top, &AgentSize::default()), Ok(None));
}

#[test]
fn an_agent_rides_a_lift_and_walks_off_it_at_the_top() {
    let mut stage = Stage::new(1);
    stage.any_floor(9.0);
    stage.span(v(3.02, 2.8, -3.0), v(8.0, 3.0, 3.0));
    let mut play = stage.start();
    let lift = play.body(Vec3::ZERO, Motion::Kinematic, Shape::Box(v(2.0, 0.2, 2.0)), |body| {
        body.obstacle = true
    });
    let agent = play.agent(Vec3::X * -4.0, Vec3::Y * 0.1, |_| {});
    assert_arrives(&mut play, agent, Vec3::Y * 0.1, 3.0);
    play.send(agent, v(7.0, 3.0, 0.0));
    let velocity = play.frame.rotation * v(2.0, 2.9, 0.0) / 1.5;
    play.world.body(lift).unwrap().set_velocity(velocity).unwrap();
    for _ in 0..90 {
        play.run(1);
        assert_near("its height on the lift", play.at(agent).y - play.at(lift).y, 0.1, 0.04);
    }
    play.world.body(lift).unwrap().set_velocity(Vec3::ZERO).unwrap();
    play.assert_a_save_continues(5);
    assert_arrives(&mut play, agent, v(7.0, 3.0, 0.0), 3.0);
}

#[test]
fn an_agent_that_is_put_elsewhere_in_a_jump_or_off_the_mesh_walks_on_from_there() {
    let level = "classes.B = { behaviors = ['body'], state.body = { motion = 'fixed', shape.box = [6, 1, 6] } }
        classes.L.behaviors = ['nav_link']\nclasses.A = { behaviors = ['nav', 's'], name = 'it' }
        [[spawn]]\nclass = 'B'\n[[spawn]]\nclass = 'B'\npose.position = [9, 0, 0]
        [[spawn]]\nclass = 'L'\npose.position = [2, 0.5, 0]\nstate.nav_link.to = [7, 0.5, 0]\n[[spawn]]\nclass = 'A'";
    let script = "fn init(ctx) { ctx.nav.go_to(vec3(9, 0.5, 0)); } fn update(ctx, dt) {
        if ctx.tick == 70 && ctx.nav.is_jumping { ctx.position = vec3(0, 9, 0); }
        if ctx.tick == 80 { ctx.position = vec3(-2, 0.5, 0); } }";
    let mut play = Play::of_level(level, &[("s", script)]);
    let agent = play.named("it");
    play.run(75);
    assert!(play.at(agent) == v(0.0, 9.0, 0.0) && play.nav(agent).unreachable);
    play.run(10);
    assert_arrives(&mut play, agent, v(9.0, 0.5, 0.0), 5.0);
}

#[test]
fn a_target_on_furniture_is_walked_up_to_from_its_own_side_of_the_wall() {
    for_seeds(12, |stage| {
        stage.any_floor(7.0);
        stage.span(v(-5.0, 0.0, 0.0), v(5.0, 3.0, 0.1));
        stage.span(v(-1.0, 0.0, -0.6), v(1.0, 0.9, 0.0));
        stage.span(v(2.0, 0.0, -4.0), v(4.0, 0.75, -2.0));
        let mut play = stage.start();
        let agent = play.agent(Vec3::Z * -3.0, v(0.0, 0.9, -0.1), |_| {});
        assert_arrives(&mut play, agent, Vec3::Z * -0.9, 2.0);
        play.send(agent, v(2.2, 0.8, -3.0));
        assert_arrives(&mut play, agent, v(1.7, 0.0, -3.0), 2.0);
    });
}

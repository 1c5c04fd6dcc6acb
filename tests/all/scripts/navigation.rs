//! R3: agents find their way.

use tickseal_sim::Synctest;

use super::*;

const GOES: &str = "fn defaults() { #{ heard: [] } } fn props() { #{ to: vec3(0, 0, 0) } } const EVENTS = [\"nav:*\"];
    fn init(ctx) { ctx.nav.go_to(ctx.props.to); } fn on_event(ctx, event) { this.heard.push(event.name); }";

/// A floor of 20 m square, these blocks (each a size and a pose), and these agents (each from and to).
fn field(blocks: &[(&str, &str)], agents: &[[[f32; 3]; 2]]) -> World {
    let mut level = String::from(
        "classes.Block = { behaviors = ['body'], state.body.motion = 'fixed' }\nclasses.Agent.behaviors = ['nav', 'goes']\n",
    );
    for (size, pose) in [("20, 1, 20", "position = [0, -0.5, 0]")].iter().chain(blocks) {
        level.push_str(&format!(
            "[[spawn]]\nclass = 'Block'\nstate.body.shape.box = [{size}]\npose = {{ {pose} }}\n"
        ));
    }
    for [from, to] in agents {
        level.push_str(&format!(
            "[[spawn]]\nclass = 'Agent'\npose.position = {from:?}\nprops.goes.to = {to:?}\n"
        ));
    }
    started(with_scripts(Game::builder("test"), &level, &[("goes", GOES)]))
}

/// Where the agents are after each tick.
fn walk(world: &mut World, ticks: u32) -> Vec<Vec<Vec3>> {
    let places = |_| {
        step(world, 1);
        world
            .iter::<NavAgent>()
            .map(|(agent, _)| world.pose(agent.id()).unwrap().position)
            .collect()
    };
    (0..ticks).map(places).collect()
}

#[track_caller]
fn assert_all_arrived(world: &World) {
    for (id, agent) in world.iter::<NavAgent>() {
        let at = world.pose(id.id()).unwrap().position;
        assert!(agent.arrived && (at - agent.target.unwrap()).length() < 0.2, "at {at:?}");
    }
    assert!(states(world, "goes").iter().all(|state| state["heard"] == json!(["nav:arrived"])));
}

#[test]
fn an_agent_walks_round_a_wall_however_thin() {
    for thickness in [1.0, 0.02] {
        let mut world = field(
            &[(&format!("12, 2, {thickness}"), "position = [0, 1, 0.1]")],
            &[[[0.0, 0.0, -4.0], [0.0, 0.0, 4.0]]],
        );
        let trail = walk(&mut world, 340);
        assert!(
            trail
                .iter()
                .all(|at| at[0].x.abs() > 6.1 || (at[0].z - 0.1).abs() > thickness / 2.0 + 0.1)
        );
        assert_all_arrived(&world);
    }
}

#[test]
fn a_ramp_makes_a_platform_reachable() {
    let platform = ("6, 0.2, 6", "position = [6, 2.4, 0]");
    let ramp = ("6.6, 0.2, 3", "position = [0, 1.15, 0], rotation = [0, 0, 22.6]");
    let below_to_above = [[[6.0, 0.0, 0.0], [6.0, 2.5, 0.0]]];
    let mut world = field(&[platform, ramp], &below_to_above);
    walk(&mut world, 520);
    assert_all_arrived(&world);

    let mut world = field(&[platform], &below_to_above);
    walk(&mut world, 3);
    assert_eq!(state(&world, "goes")["heard"], json!(["nav:unreachable"]));
    assert_eq!(
        ["unreachable", "arrived"].map(|key| state(&world, "nav")[key].clone()),
        [true, false]
    );
}

#[test]
fn a_target_behind_a_full_wall_or_off_the_level_is_unreachable() {
    let agents = [[0.0, 0.0, 4.0], [500.0, 0.0, 0.0]].map(|to| [[0.0, 0.0, -4.0], to]);
    let mut world = field(&[("20, 2, 1", "position = [0, 1, 0]")], &agents);
    walk(&mut world, 3);
    assert!(world.iter::<NavAgent>().all(|(_, agent)| agent.unreachable));
}

#[test]
fn agents_that_cross_in_the_middle_keep_apart() {
    let across = |index: u8| {
        let (x, z) = (f32::from(index) * std::f32::consts::TAU / 8.0).sin_cos();
        [[x * 5.0, 0.0, z * 5.0], [x * -5.0, 0.0, z * -5.0]]
    };
    let mut world = field(&[], &(0..8).map(across).collect::<Vec<_>>());
    for places in walk(&mut world, 480) {
        for (index, a) in places.iter().enumerate() {
            assert!(places[..index].iter().all(|&b| (*a - b).length() > 0.5), "{places:?}");
        }
    }
    assert_all_arrived(&world);
}

#[test]
fn a_crowd_with_one_target_all_arrives() {
    let from_around = |index: u8| {
        let (x, z) = (f32::from(index) * std::f32::consts::TAU / 30.0).sin_cos();
        [[x * 6.0, 0.0, z * 6.0], [0.0; 3]]
    };
    let mut world = field(&[], &(0..30).map(from_around).collect::<Vec<_>>());
    let places = walk(&mut world, 400).pop().unwrap();
    assert!(world.iter::<NavAgent>().all(|(_, agent)| agent.arrived));
    assert!(places.iter().all(|at| at.length() < 3.0));
}

#[test]
fn a_low_wall_stops_an_agent_in_a_large_level_too() {
    let blocks =
        [("600, 1, 600", "position = [0, -0.5, 0]"), ("600, 0.6, 1", "position = [0, 0.3, 0]")];
    let mut world = field(&blocks, &[[[0.0, 0.0, -8.0], [0.0, 0.0, 8.0]]]);
    walk(&mut world, 2);
    assert_eq!(state(&world, "nav")["unreachable"], true);
}

#[test]
fn an_agent_that_is_told_the_same_on_every_tick_arrives_once() {
    let mut world = field(&[], &[[[0.0; 3], [2.0, 0.0, 0.0]]]);
    world.reload_script("goes", GOES.replace("init(ctx)", "update(ctx, dt)")).unwrap();
    walk(&mut world, 90);
    assert_all_arrived(&world);
}

#[test]
fn an_entity_with_no_agent_has_no_nav() {
    let world = thing(&[(
        "s",
        "fn defaults() { #{ has: true } } fn init(ctx) { this.has = ctx.nav != (); }",
    )]);
    assert_eq!(state(&world, "s")["has"], false);
}

#[test]
fn two_hundred_agents_pass_the_synctest() {
    let game = built(tickseal_tests::herd::yard("Agent", 200));
    Synctest::new(&game).ticks(150).fresh_process(false).run().unwrap();
    let mut world = World::new(&game, 0).unwrap();
    step(&mut world, 150);
    assert!(
        world.iter::<NavAgent>().filter(|(_, agent)| agent.velocity.length() > 1.0).count() > 150
    );
}

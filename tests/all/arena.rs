//! The sample game.

use tickseal::prelude::*;
use tickseal::{Change, EventStatus, Views};
use tickseal_arena::{Ball, Controls, GoalScored, Score, TogglePause};
use tickseal_world::engine::{WorldDetails, to_bytes};

use crate::support::*;

fn score(world: &World) -> (u32, u32) {
    world.iter::<Score>().map(|(_, score)| (score.red, score.blue)).next().unwrap()
}

#[test]
fn in_a_minute_goals_are_scored_and_each_is_counted_once() {
    let mut game = virtual_match(&arena(), 1, &[lossy_link(100, 10, 0.05); 4]);
    (game.clients[0].views, game.audit_chance) = (Some(Views::new()), 0.0);
    let (mut changes, mut last) = (0, Vec::new());
    for _ in 0..3600 {
        game.run(1).unwrap();
        let inputs = game.room.world().input_bytes();
        changes +=
            inputs.chunks(4).zip(last.chunks(4)).filter(|(now, before)| now != before).count();
        last = inputs.to_vec();
        assert_eq!(
            game.room_events
                .iter()
                .find(|notice| matches!(notice, tickseal_netcode::room::RoomEvent::Hook(_))),
            None
        );
    }
    let heard = game.clients[0].changes.iter().filter_map(|change| match change {
        Change::Event(event) if event.status != EventStatus::Predicted => {
            event.get::<GoalScored>().map(|goal| (event.status, goal.red + goal.blue))
        }
        _ => None,
    });
    let (red, blue) = score(game.clients[0].session.confirmed().unwrap().0);
    assert!(red + blue >= 2, "{red} to {blue}");
    assert!(heard.eq((1..=red + blue).map(|goals| (EventStatus::Confirmed, goals))));
    assert!((5 * 240..7 * 240).contains(&changes), "{changes} changes of input");
    assert_eq!(to_bytes(&Controls::default()).len(), 4);
}

#[test]
fn a_ball_that_enters_twice_is_one_goal_and_the_kickoff_follows() {
    let mut world = World::new(&arena(), 0).unwrap();
    let ball = world.iter::<Ball>().next().unwrap().0.id();
    for x in [15.5, 10.0, 15.5] {
        world.body(ball).unwrap().teleport(Vec3::new(x, 1.0, 0.0)).unwrap();
        (0..5).for_each(|_| world.step().unwrap());
    }
    (0..90).for_each(|_| world.step().unwrap());
    assert_eq!((score(&world), world.pose(ball).unwrap().position.x), ((1, 0), 0.0));
}

#[test]
fn a_dash_and_a_pickup_each_make_a_player_faster() {
    let top_speed = |start: Vec3, dash| {
        let mut world = World::new(&arena(), 0).unwrap();
        let seat = world.join("runner").unwrap();
        let player = world.player_entity(seat).unwrap();
        assert_eq!(
            world.read(world.narrow::<Named>(player).unwrap()).unwrap().display_name,
            "runner"
        );
        world.body(player).unwrap().teleport(start).unwrap();
        world.set_input(seat, Controls { x: 127, dash, ..Controls::default() });
        (0..30)
            .map(|_| world.step().and_then(|()| world.velocity(player)).unwrap().x)
            .fold(0.0, f32::max)
    };
    let (open_ground, at_a_pickup) = (Vec3::new(-2.0, 0.6, 4.0), Vec3::new(-1.0, 0.6, 7.0));
    assert!(
        top_speed(open_ground, false) < 8.0
            && top_speed(at_a_pickup, false) > 10.0
            && top_speed(open_ground, true) > 15.0
    );
}

#[test]
fn a_player_pauses_the_match_for_everyone_and_another_lets_it_go_on() {
    let mut game = virtual_match(&arena(), 0, &[link(60); 2]);
    let mut times = Vec::new();
    game.run(60).unwrap();
    for client in [0, 1] {
        game.clients[client].session.command(0, "pause:toggle", to_bytes(&TogglePause)).unwrap();
        for _ in 0..2 {
            game.run(30).unwrap();
            times.push(game.clients[1].session.predicted().unwrap().time());
        }
    }
    assert!(times[0] == times[1] && times[3] > times[2], "{times:?}");
}

//! The racer and the platformer.

use std::collections::BTreeSet;

use racer::{Driver, Pocket, Standings, Wheel};
use tickseal::{SecretRevealed, World};

use super::*;

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn both_pass_the_synctest_and_netsim() {
    for game in [racer::game(), platformer::game()].map(built) {
        tickseal_sim::Synctest::new(&game).players(2).ticks(900).run().unwrap();
        Netsim::new(&game).players(3).seeds(0..1).ticks(900).run().unwrap();
    }
}

#[test]
fn bots_race_three_laps_at_a_karts_pace_and_use_every_item() {
    let mut items = BTreeSet::new();
    for seed in 0..3 {
        let mut world = World::new(&built(racer::game()), seed).unwrap();
        let seat = world.join("ada").unwrap();
        world.set_input(seat, Wheel { throttle: 127, ..Wheel::default() });
        world.step().unwrap();
        world.set_away(seat, true).unwrap();
        let (mut rescues, mut places) = (0, Vec::new());
        while world.outcome().is_none() {
            assert!(world.tick().0 < 90 * 60, "the race has not ended");
            world.step().unwrap();
            items.extend(
                world.events().filter_map(|event| Some(event.get::<SecretRevealed>()?.value)),
            );
            let now: Vec<_> = world
                .iter::<Driver>()
                .map(|(kart, _)| world.pose(kart.id()).unwrap().position)
                .collect();
            rescues += now
                .iter()
                .zip(&places)
                .filter(|(now, before)| now.distance(**before) > 0.6)
                .count();
            places = now;
        }
        let Standings { order } = world.outcome().unwrap().get().unwrap();
        // A lap is some 160 m, so three take over 30 s at 14 m/s.
        assert!(
            !order.is_empty() && world.tick().0 > 33 * 60 && rescues < 6,
            "{order:?} at {}, {rescues} rescues",
            world.tick()
        );
        assert!(world.iter::<Driver>().all(|(_, driver)| driver.waypoints > 64));
        assert_eq!((world.iter::<Pocket>().count(), world.take_reports()), (6, vec![]));
    }
    assert_eq!(items.len(), 6);
}

#[test]
fn a_jumper_clears_three_tiles_but_not_four_and_bots_collect_most_coins() {
    use platformer::{Pad, Scores};
    let game = built(platformer::game());
    let mut world = World::new(&game, 0).unwrap();
    let seat = world.join("ada").unwrap();
    let (ada, mut heights) = (world.player_entity(seat).unwrap(), Vec::new());
    for tick in 0..120 {
        world.set_input(seat, Pad { jump: (30..70).contains(&tick), drop: true, x: 0 });
        world.step().unwrap();
        heights.push(world.pose(ada).unwrap().position.y);
    }
    let rise = heights.iter().copied().fold(0.0, f32::max) - heights[29];
    assert!((3.1..3.9).contains(&rise) && (heights[119] - heights[29]).abs() < 0.01, "{rise}");

    world.set_away(seat, true).unwrap();
    while world.outcome().is_none() {
        world.step().unwrap();
    }
    let Scores { coins } = world.outcome().unwrap().get().unwrap();
    assert!(coins.values().sum::<u32>() > 10 && world.take_reports().is_empty(), "{coins:?}");
}

#[test]
fn one_binary_is_both_the_server_and_the_tools() {
    let run = |line| crate::support::process::run("cards", line, &[]);
    assert_mentions(run("server serve --help").expect(0, "").stdout, "--listen");
    assert_eq!(run("tools run --json --ticks 5").expect(0, "").report()["ticks"], 5);
    run("server serve --lisen").expect(2, "--listen");
}

/// In this seed two of four peers are lost, and the platformer's bots take their seats.
#[test]
fn netsim_takes_no_bot_in_a_lost_peers_seat_for_that_peer() {
    let netsim = tickseal_sim::Netsim::new(&built(platformer::game())).ticks(1500);
    netsim.mode(tickseal_sim::Mode::Mesh).seeds(90417..90418).run().unwrap();
}

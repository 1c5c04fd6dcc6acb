//! The example games, played as a studio would play them.

mod backend;
mod dueling;
mod hits;
mod party;

use tickseal::{ClientError, Game};
use tickseal_sim::Netsim;
use tickseal_world::engine::{GameRules, StepWorld};

use crate::support::*;

fn shooter() -> Game {
    built(shooter::game())
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn the_duel_passes_the_synctest_and_netsim() {
    let game = built(duel::game());
    tickseal_sim::synctest(&game);
    Netsim::new(&game).seeds(0..12).run().unwrap();
}

#[test]
fn the_result_reaches_a_delayed_spectator_and_a_player_who_was_away() {
    use tickseal_sim::testing::{Passage, VirtualMatch};
    let settings =
        tickseal_netcode::room::RoomSettings { spectator_delay_ticks: 120, ..Default::default() };
    let mut game = VirtualMatch::new(&built(duel::game()), 0, settings).unwrap();
    let rules = duel::Rules { rounds_to_win: 1, round_seconds: 30 };
    game.room.configure(tickseal_world::engine::to_bytes(&rules)).unwrap();
    let _ = [("a", 1), ("b", 1), ("watcher", 0)]
        .map(|(name, seats)| game.add_client(name, seats, link(100)));
    game.run(90).unwrap();
    (game.clients[1].up.passage, game.clients[1].down.passage) = (Passage::Cut, Passage::Cut);
    while game.room.world().outcome().is_none() {
        game.run(1).unwrap();
    }
    let late = game.add_client("late", 1, link(0));
    game.run(60).unwrap();
    assert_eq!((game.room.ending(), game.clients[2].session.failure()), (None, None));
    (game.clients[1].up.passage, game.clients[1].down.passage) = (Passage::Open, Passage::Open);
    game.run(240).unwrap();
    for client in &game.clients[..3] {
        let outcome = client.session.predicted().unwrap().outcome().unwrap();
        assert_eq!(
            outcome.get(),
            Some(duel::Verdict { winner: tickseal::Seat(0), rounds: [1, 0] })
        );
        assert_eq!(
            (client.session.failure(), client.confirmed_tick()),
            (Some(&ClientError::MatchOver), outcome.tick)
        );
    }
    assert_mentions(
        game.clients[late].session.failure().unwrap(),
        "the match in this room is over",
    );
    assert!(game.room.ending().is_some());
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn every_examples_characters_idle_for_ten_minutes_without_sinking() {
    use tickseal::{GameFolder, Seat, World};
    use tickseal_world::engine::{Command, SealedTick};
    // The siege would be lost within a minute, so it is left without its waves.
    let siege = std::fs::read_to_string("../examples/siege/level.toml").unwrap();
    let quiet = siege.split_once("[[spawn]]\nclass = \"Director\"").unwrap().0;
    let in_folder = |name| tickseal_arena::game().folder(format!("../examples/{name}")).unwrap();
    let games = [
        tickseal_arena::game(),
        shooter::game(),
        in_folder("siege").level("level.toml", quiet),
        in_folder("house"),
    ];
    for game in games.map(built) {
        let (mut world, seats) = (World::new(&game, 0).unwrap(), [Seat(0), Seat(1)]);
        let join = |seat: Seat| Command::Join {
            seat,
            player: seat.to_string(),
            data: game.join_data().default_bytes(),
        };
        world.step_sealed(&SealedTick {
            inputs: game.input().neutral().repeat(2),
            commands: seats.map(join).into(),
        });
        let mut heights_after = |ticks| {
            (0..ticks).for_each(|_| world.step().unwrap());
            assert!(world.outcome().is_none(), "{game:?} has ended at tick {}", world.tick());
            seats.map(|seat| world.pose(world.player_entity(seat).unwrap()).unwrap().position.y)
        };
        let settled = heights_after(120);
        for minute in 1..=10 {
            let now = heights_after(3600);
            let is_level =
                now.iter().zip(settled).all(|(now, settled)| (now - settled).abs() < 0.002);
            assert!(is_level, "{game:?} after {minute} minutes: {now:?} against {settled:?}");
        }
    }
}

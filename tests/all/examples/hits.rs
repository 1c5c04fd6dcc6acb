//! Hit registration at a 150 ms round trip.

use std::cell::Cell;
use std::rc::Rc;

use shooter::{Controls, EYES, Shot};
use tickseal::{Change, EventStatus, Seat, Tick, Vec3, Views};
use tickseal_sim::testing::VirtualMatch;
use tickseal_world::engine::to_bytes;

use super::*;

/// Where the shooter's screen has the target.
#[derive(Clone, Copy, Debug)]
enum Screen {
    /// The views: predicted, and interpolated.
    Views,
    /// The confirmed world, as a game shows others who must never be seen to jump.
    Confirmed,
}

fn control(game: &mut VirtualMatch, client: usize) -> Rc<Cell<Controls>> {
    let controls = Rc::<Cell<Controls>>::default();
    let held = controls.clone();
    game.clients[client].script = Some(Box::new(move |_, input| {
        input.copy_from_slice(&to_bytes(&held.get()));
        held.set(Controls { fire: false, ..held.get() });
    }));
    controls
}

/// Fires twice at the head of a target that runs across, and gives the zones that the confirmed shots met.
fn shoot(seed: u64, screen: Screen, says_what_it_saw: bool) -> Vec<String> {
    let mut game = virtual_match(
        &built(shooter::game().input_delay(4..=4)),
        seed,
        &[lossy_link(150, 5, 0.0); 2],
    );
    game.clients[0].views = Some(Views::new());
    game.clients[0].frame = Some(std::time::Duration::from_secs(1) / 144);
    let [gunner, runner] = [0, 1].map(|client| control(&mut game, client));
    game.run(150).unwrap();
    runner.set(Controls { stick: [0, 127], ..Controls::default() });
    game.run(40).unwrap();
    for _ in 0..2 {
        let client = &game.clients[0];
        let (own, other) = (client.session.seats()[0], game.clients[1].session.seats()[0]);
        let (predicted, confirmed) =
            (client.session.predicted().unwrap(), client.session.confirmed().unwrap().0);
        let at = |world: &tickseal::World, seat: Seat| {
            world.pose(world.player_entity(seat).unwrap()).unwrap().position
        };
        let node = client
            .views
            .as_ref()
            .unwrap()
            .nodes()
            .find(|node| Some(node.entity()) == predicted.player_entity(other));
        let (target, seen): (Vec3, _) = match screen {
            Screen::Views => (
                node.unwrap().pose.position,
                Tick(predicted.tick().0 - u64::from(client.session.fraction() < 0.5)),
            ),
            Screen::Confirmed => (at(confirmed, other), confirmed.tick()),
        };
        let seen = if says_what_it_saw { seen } else { predicted.tick() + 4 };
        gunner.set(
            Controls::default().aiming((target + EYES) - (at(predicted, own) + EYES)).firing(seen),
        );
        game.run(25).unwrap();
    }
    let zone = |change: &Change| match change {
        Change::Event(event) if event.status == EventStatus::Confirmed => event.get::<Shot>(),
        _ => None,
    };
    game.clients[0].changes.iter().filter_map(zone).map(|shot| shot.zone.as_str().into()).collect()
}

#[test]
fn a_shot_at_where_a_moving_target_was_seen_hits_and_without_the_history_it_misses() {
    for seed in 0..6 {
        for screen in [Screen::Views, Screen::Confirmed] {
            assert_eq!(shoot(seed, screen, true), ["head", "head"], "seed {seed}, {screen:?}");
            assert_eq!(shoot(seed, screen, false), ["", ""], "seed {seed}, {screen:?}");
        }
    }
}

use tickseal::prelude::*;
use tickseal_netcode::room::RoomSettings;
use tickseal_sim::{Mode, Netsim};

use super::*;

#[test]
fn over_100_seeds_every_confirmed_world_equals_an_offline_run() {
    let game = drift();
    for seed in 0..100 {
        let mut game = virtual_match(&game, seed, &[lossy_link(20 + 2 * seed, 15, 0.1); 3]);
        // The ledger must not have run in the prediction, however far ahead that is.
        for _ in 0..24 {
            game.run(10).unwrap();
            for session in game.clients.iter().map(|client| &client.session) {
                let points = [session.predicted(), session.confirmed().map(|(world, _)| world)]
                    .map(|world| world.map(|w| drift::ledger(w).points));
                assert_eq!(points[0], points[1], "seed {seed}");
            }
        }
        assert_caught_up(&game, 0..3);
        assert!(
            drift::ledger(game.room.world()).points > 0
                && game.clients[0].session.quality().rollbacks > 0
        );
    }
}

#[test]
fn on_a_link_with_no_delay_no_input_is_late() {
    let mut game = virtual_match(&drift(), 0, &[link(0); 4]);
    game.run(1200).unwrap();
    assert!(game.room.stats().inputs_due > 4 * 1190);
    assert_eq!(late_inputs(&game), 0);
}

#[test]
fn on_a_bad_link_under_one_input_in_a_hundred_is_late() {
    let mut game = virtual_match(&drift(), 0, &[lossy_link(150, 15, 0.1); 4]);
    game.run(180).unwrap();
    let before = game.room.stats();
    game.run(3600).unwrap();
    let (due, late) =
        (game.room.stats().inputs_due - before.inputs_due, late_inputs(&game) - before.inputs_late);
    assert!(due == 4 * 3600 && late * 100 < due, "{late} of {due}");
    assert_eq!(
        game.clients.iter().map(|client| client.session.quality().late_inputs).sum::<u64>(),
        late_inputs(&game)
    );
}

#[test]
fn mispredicted_spawns_leave_the_same_ids_and_victim_everywhere() {
    let mut game = virtual_match(&drift(), 0, &[link(200), link(20), link(20)]);
    let pads = [0, 1, 2].map(|client| control(&mut game, client));
    game.run(90).unwrap();
    // The far client's drops never arrive, so it alone predicts those entities.
    game.clients[0].up.passage = Passage::Cut;
    pads[0].set(Pad { drop: true, ..Pad::default() });
    game.run(8).unwrap();
    let markers = |world: &World| world.iter::<drift::Marker>().count();
    assert!(
        markers(game.clients[0].session.predicted().unwrap()) > 0
            && markers(game.room.world()) == 0
    );
    pads[1].set(Pad { drop: true, ..Pad::default() });
    pads[2].set(Pad { strike: true, ..Pad::default() });
    game.run(12).unwrap();
    pads.iter().for_each(|pad| pad.set(Pad::default()));
    game.run(15).unwrap();
    game.clients[0].up.passage = Passage::Open;
    game.run(60).unwrap();
    let victims = |world: &World| {
        world.iter::<drift::Drifter>().map(|(_, drifter)| drifter.victim).max().unwrap()
    };
    assert!(victims(game.room.world()) != EntityId::default() && game.clients[0].overruled > 0);
    for client in &game.clients {
        assert_eq!(
            [client.session.predicted().unwrap(), client.session.confirmed().unwrap().0]
                .map(victims),
            [victims(game.room.world()); 2]
        );
    }
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn five_hundred_bodies_agree_whether_a_client_never_or_always_rolls_back_or_joins_late() {
    let mut game = virtual_match(&built(tickseal_portable::pile(500)), 0, &[link(0), link(20)]);
    game.audit_chance = 0.01;
    game.clients[0].session.set_input_delay(4..=4);
    let mut heading = 0_u8;
    game.clients[0].script = Some(Box::new(move |_, input| {
        heading = heading.wrapping_add(1);
        input.copy_from_slice(&[heading, 1]);
    }));
    let mut asleep = Vec::new();
    for second in 0..34 {
        game.run(60).unwrap();
        let mut world = game.room.world().clone();
        let ids: Vec<_> = world.entities().collect();
        asleep.push(
            ids.into_iter()
                .filter(|&id| world.body(id).is_ok_and(|body| body.is_sleeping()))
                .count(),
        );
        if second == 15 {
            game.add_client("late", 0, link(100));
        }
    }
    assert_caught_up(&game, 0..3);
    let rollbacks = [0, 1].map(|client| game.clients[client].session.quality().rollbacks);
    assert!(rollbacks[0] == 0 && rollbacks[1] > 1900, "{rollbacks:?}");
    assert!(asleep.windows(2).any(|pair| pair[1] < pair[0]) && asleep[33] > 100, "{asleep:?}");
}

#[test]
fn a_room_of_128_agrees_also_when_its_ticks_outgrow_a_datagram() {
    let mut game =
        VirtualMatch::new(&drift(), 0, RoomSettings { seats: 128, ..RoomSettings::default() })
            .unwrap();
    for index in 0..16 {
        game.add_client(&format!("couch-{index}"), 8, lossy_link(100, 10, 0.05));
        fidget(&mut game, index);
    }
    game.run(150).unwrap();
    assert_eq!(game.room.world().players().count(), 128);
    assert!(game.log.as_ref().unwrap()[140].delta.len() > 400);
    assert!(game.clients.iter().all(|client| client.confirmed_tick() > Tick(100)));
}

#[test]
fn a_late_input_is_the_games_guess_for_15_ticks_and_then_neutral() {
    #[derive(State, Clone, Copy)]
    struct Fading(u8);
    impl Input for Fading {
        fn predict(self) -> Self {
            Fading(self.0.saturating_sub(1))
        }
    }
    let mut game =
        virtual_match(&built(Game::builder("fading").input::<Fading>()), 0, &[link(0), link(100)]);
    game.clients[0].script = Some(Box::new(|_, input| input[0] = 100));
    game.run(60).unwrap();
    game.clients[0].up.passage = Passage::Cut;
    let sealed = [0; 20]
        .map(|_| game.run(1).map(|()| game.room.world().input::<Fading>(Seat(0)).0).unwrap());
    let guessed: Vec<_> = sealed.into_iter().skip_while(|&input| input == 100).collect();
    assert_eq!(guessed[..17], [99, 98, 97, 96, 95, 94, 93, 92, 91, 90, 89, 88, 87, 86, 85, 0, 0]);
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn netsim_passes_on_a_game_without_physics_and_on_the_arena() {
    Netsim::new(&built(drift::game())).mode(Mode::Server).seeds(0..30).run().unwrap();
    Netsim::new(&arena()).seeds(0..2).ticks(1200).run().unwrap();
}

#[test]
fn netsim_fails_on_a_game_that_breaks_the_law_and_says_how_to_repeat_it() {
    let failure = Netsim::new(&built(tickseal_tests::planted::game("thread-local")))
        .seeds(5..6)
        .run()
        .unwrap_err();
    assert_eq!((failure.seed, failure.tick), (5, Tick(tickseal_tests::planted::BUG_TICK)));
    assert_mentions(&failure, "buggy.value");
    assert_mentions(&failure, "tickseal-sim netsim --seeds 5..6 --ticks 3600 --players 4");
}

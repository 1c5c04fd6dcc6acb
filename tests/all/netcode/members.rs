//! Joining, leaving, returning and watching.

use std::time::Duration;

use tickseal::{Notice, Origin};
use tickseal_netcode::room::{self, RoomSettings};
use tickseal_tests::allocations::live_bytes;
use tickseal_world::engine::GameRules;

use super::*;

#[test]
fn the_rest_play_on_whenever_a_player_leaves_or_times_out() {
    for (tick, says_goodbye) in (0..=20).flat_map(|tick| [(tick, true), (tick, false)]) {
        let mut game = VirtualMatch::new(
            &drift(),
            tick,
            RoomSettings { seat_grace_ticks: 30, ..RoomSettings::default() },
        )
        .unwrap();
        (0..3).for_each(|index| _ = game.add_client(&format!("p{index}"), 1, link(0)));
        game.run(tick).unwrap();
        if says_goodbye {
            game.clients[0].session.leave()
        } else {
            game.clients[0].wake_at = Duration::MAX
        }
        game.run(360).unwrap();
        assert_caught_up(&game, 1..3);
        assert_eq!(
            game.room.world().players().map(|(_, name)| name).collect::<Vec<_>>(),
            ["p1", "p2"],
            "at tick {tick}"
        );
        assert!(game.clients[1..].iter().all(|client| client.session.quality().stalled_frames
            + client.session.quality().late_inputs
            == 0));
    }
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn at_tick_10000_a_player_and_a_spectator_join_and_a_restarted_player_has_its_seat_back() {
    let mut game = virtual_match(&arena(), 0, &[link(20); 4]);
    game.audit_chance = 0.0;
    game.run(10_000).unwrap();
    let seat = game.clients[2].session.seats().to_vec();
    game.clients[2].wake_at = Duration::MAX;
    let [joiner, spectator, restarted] = [("new", 1), ("fan", 0), ("p2", 1)]
        .map(|(name, seats)| game.add_client(name, seats, link(100)));
    game.run(60).unwrap();
    assert_eq!(
        (game.clients[restarted].session.seats(), game.clients[joiner].session.seats()),
        (&seat[..], &[Seat(4)][..])
    );
    assert_caught_up(&game, [0, 1, 3, joiner, spectator, restarted]);
    assert!(
        game.clients[joiner].session.predicted().unwrap().tick() > game.tick(),
        "within a second it runs ahead, and so plays"
    );
    assert!(game.clients.iter().all(|client| client.session.quality().stalled_frames == 0));
}

#[test]
fn spectators_that_die_or_stop_reading_are_dropped_with_a_reason_and_cost_nothing() {
    let mut game = virtual_match(&drift(), 0, &[link(40); 2]);
    game.log = None;
    game.run(2400).unwrap();
    let before = live_bytes();
    let [killed, deaf] = ["killed", "deaf"].map(|name| game.add_client(name, 0, link(40)));
    game.run(60).unwrap();
    game.clients[killed].wake_at = Duration::MAX;
    // It goes on acknowledging the last tick that it took, and never dials again.
    let ack = game.clients[deaf].session.received();
    game.clients[deaf].wake_at = Duration::MAX;
    for sequence in 1000..1700 {
        let datagram = tickseal_netcode::wire::InputDatagram {
            sequence,
            ack,
            first: ack + 1,
            runs: Vec::new(),
        };
        game.inject(deaf, &tickseal_netcode::wire::Packet::Datagram(datagram.to_bytes()));
        game.run(1).unwrap();
    }
    let reasons: Vec<_> = (game.room_events.iter())
        .filter_map(|notice| match notice {
            room::RoomEvent::Dismissed { player, dismissal } => {
                Some(format!("{player}: {}", dismissal.detail))
            }
            _ => None,
        })
        .collect();
    assert_eq!(
        reasons,
        [
            "killed: nothing came from the client for 5 s",
            "deaf: the client took in no tick for 10 s"
        ]
    );
    assert_eq!((game.room.spectators(), late_inputs(&game)), (0, 0));
    game.clients.truncate(2);
    assert!(live_bytes() - before < 50_000, "{} bytes more", live_bytes() - before);
}

#[test]
fn a_delayed_spectator_is_never_sent_a_tick_that_is_newer_than_the_delay() {
    let mut game = VirtualMatch::new(
        &drift(),
        0,
        RoomSettings { spectator_delay_ticks: 600, ..RoomSettings::default() },
    )
    .unwrap();
    game.add_client("player", 1, link(40));
    for joins_at in [100, 3000] {
        game.run(joins_at - game.tick().0).unwrap();
        let spectator = game.add_client(&format!("fan-{joins_at}"), 0, link(40));
        for _ in 0..1500 {
            game.run(1).unwrap();
            assert!(
                game.clients[spectator].session.received().0 <= game.tick().0.saturating_sub(600)
            );
        }
        assert!((600..610).contains(&game.tick().since(game.clients[spectator].confirmed_tick())));
        assert_eq!(game.clients[spectator].session.quality().reconnects, 0);
    }
}

#[test]
fn a_full_room_a_taken_name_a_kick_and_a_second_login_each_have_their_cause() {
    let mut game = VirtualMatch::new(
        &drift(),
        0,
        RoomSettings { seats: 2, spectators: 0, ..RoomSettings::default() },
    )
    .unwrap();
    let clients = [("a", 1), ("b", 1), ("c", 1), ("fan", 0), ("a", 1)].map(|(name, seats)| {
        let client = game.add_client(name, seats, link(20));
        game.run(20).map(|()| client).unwrap()
    });
    let impostor = tickseal_netcode::wire::Hello {
        identity: drift().identity().clone(),
        player: "b".into(),
        local_players: 1,
        ..Default::default()
    };
    game.room.join(tickseal_netcode::wire::LinkId(1 << 32 | 99), &impostor, room::Ticket::Open);
    game.run(20).unwrap();
    assert!(
        matches!(game.room_events.last(), Some(room::RoomEvent::Dismissed { dismissal, .. }) if dismissal.cause == Cause::NameTaken)
    );
    assert!(cause(&game, 1).is_none() && game.room.kick("b") && !game.room.kick("b"));
    game.run(20).unwrap();
    let expected = [
        Some(Cause::Replaced),
        Some(Cause::Kicked),
        Some(Cause::RoomFull),
        Some(Cause::RoomFull),
        None,
    ];
    assert_eq!(clients.map(|client| cause(&game, client)), expected);
    assert_eq!(game.room.world().players().collect::<Vec<_>>(), [(Seat(0), "a")]);
}

#[test]
fn each_command_is_sealed_once_through_outages_and_restarts() {
    let mut game = virtual_match(&drift(), 0, &[lossy_link(100, 20, 0.1)]);
    game.run(90).unwrap();
    for round in 0..60 {
        game.clients[0]
            .session
            .command(0, "shop:buy", to_bytes(&drift::Buy(1 << (round % 30))))
            .unwrap();
        game.run(round % 9).unwrap();
        match round % 10 {
            3 => game.restart_room(Duration::from_millis(300), 0).unwrap(),
            6 => game.clients[0].down.passage = Passage::Cut,
            _ => {}
        }
        game.run(40).unwrap();
        if round % 10 == 8 {
            set_passage(&mut game, 0, Passage::Open);
        }
    }
    game.run(300).unwrap();
    let ledger = drift::ledger(game.room.world());
    assert_eq!((ledger.bought, ledger.buyer), (2 * ((1 << 30) - 1), Origin::Seat(Seat(0))));
    assert!(game.clients[0].session.quality().reconnects >= 6);
}

#[test]
fn a_client_is_told_when_a_power_cut_lost_ticks_that_it_had_confirmed() {
    let mut game = virtual_match(&drift(), 0, &[link(40); 2]);
    game.run(600).unwrap();
    game.restart_room(Duration::from_millis(200), 300).unwrap();
    game.run(240).unwrap();
    assert!(game.clients.iter().all(|client| client.notices.contains(&Notice::HistoryLost)));
    let before = game.room.stats();
    game.run(60).unwrap();
    assert_caught_up(&game, 0..2);
    assert_eq!(
        (game.room.stats().inputs_due - before.inputs_due, late_inputs(&game)),
        (120, before.inputs_late)
    );
}

#[test]
fn a_client_gives_up_after_10_seconds_at_the_start_and_30_in_play() {
    for (played_ticks, seconds) in [(0, 10), (60, 30)] {
        let mut game = virtual_match(&drift(), 0, &[link(20)]);
        game.run(played_ticks).unwrap();
        set_passage(&mut game, 0, Passage::Cut);
        game.run(60 * seconds - 5).unwrap();
        assert_eq!(game.clients[0].session.failure(), None);
        game.run(10).unwrap();
        assert_mentions(game.clients[0].session.failure().unwrap(), &format!("within {seconds} s"));
    }
}

#[test]
fn commands_that_were_sent_through_an_outage_are_all_sealed() {
    let mut game = virtual_match(&drift(), 0, &[link(40)]);
    game.run(60).unwrap();
    set_passage(&mut game, 0, Passage::Cut);
    for _ in 0..40 {
        (0..2).for_each(|_| {
            game.clients[0].session.command(0, "shop:buy", to_bytes(&drift::Buy(1))).unwrap()
        });
        game.run(10).unwrap();
    }
    set_passage(&mut game, 0, Passage::Open);
    game.run(120).unwrap();
    assert_eq!(drift::ledger(game.room.world()).bought, 80);
}

#[test]
fn a_player_who_was_away_for_too_long_is_told_and_gets_no_new_seat() {
    let settings = RoomSettings { seat_grace_ticks: 60, ..RoomSettings::default() };
    let mut game = VirtualMatch::new(&drift(), 0, settings).unwrap();
    game.add_client("p0", 1, link(40));
    game.run(60).unwrap();
    set_passage(&mut game, 0, Passage::Cut);
    game.run(400).unwrap();
    set_passage(&mut game, 0, Passage::Open);
    game.run(120).unwrap();
    assert_eq!((cause(&game, 0), game.room.players()), (Some(Cause::SeatLost), 0));
}

#[test]
fn a_command_that_is_sealed_with_its_senders_leaving_still_has_its_seat() {
    let mut game = virtual_match(&drift(), 0, &[link(20); 2]);
    game.run(60).unwrap();
    let (name, payload) = ("shop:buy".into(), to_bytes(&drift::Buy(5)));
    let command = tickseal_netcode::wire::ClientMessage::Command {
        number: 1,
        local_player: 0,
        name,
        payload,
    };
    game.inject(0, &tickseal_netcode::wire::Packet::Message(command.to_bytes()));
    assert!(game.room.kick("p0"));
    let mut heard_with_players = Vec::new();
    for _ in 0..5 {
        game.run(1).unwrap();
        let world = game.room.world();
        heard_with_players.extend(
            world.events().any(|event| event.name() == "shop:buy").then(|| world.players().count()),
        );
    }
    assert_eq!((heard_with_players, game.room.world().players().count()), (vec![2], 1));
}

#[test]
fn no_player_can_take_the_id_of_anothers_second_seat() {
    let mut game = virtual_match(&drift(), 0, &[]);
    game.add_client("couch", 2, link(20));
    game.run(30).unwrap();
    let late = game.add_client("couch (2)", 1, link(20));
    game.run(30).unwrap();
    assert_mentions(game.clients[late].session.failure().unwrap(), "\"couch (2)\" is taken");
}

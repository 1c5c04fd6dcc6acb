use tickseal::Notice;
use tickseal_netcode::wire::{ClientMessage, Hello, InputDatagram, Packet};
use tickseal_world::engine::{GameRules, WorldDetails};

use super::*;

/// Two players and a spectator, settled.
fn settled() -> VirtualMatch {
    let mut game = virtual_match(&drift(), 0, &[link(20); 2]);
    game.add_client("fan", 0, link(20));
    control(&mut game, 0);
    control(&mut game, 1);
    game.run(300).unwrap();
    game
}

#[test]
fn bad_inputs_are_refused_and_counted_and_change_nothing() {
    let mut game = settled();
    let (now, push) = (game.tick(), &[9, 0, 0][..]);
    let datagram = |ack: u64, first: Tick, row: &[u8]| {
        InputDatagram { sequence: 0, ack: Tick(ack), first, runs: vec![(5, row)] }.to_bytes()
    };
    let sound = datagram(290, now + 20, push);
    let bad = [
        (0, datagram(1, Tick(2), push)),
        (0, datagram(290, now + 1000, push)),
        (0, datagram(290, Tick(1 << 47), push)),
        (0, datagram(now.0 + 5, now + 20, push)),
        (0, datagram(290, now + 20, &[9, 7, 0])),
        (0, datagram(290, now + 20, &[9, 0, 0, 9, 0, 0])),
        (0, sound[..sound.len() - 1].into()),
        (0, [&sound[..], &[0; 1200]].concat()),
        (0, Vec::new()),
        (2, sound.clone()),
    ];
    for (count, (client, bytes)) in (1..).zip(bad) {
        game.inject(client, &Packet::Datagram(bytes));
        assert_eq!(game.room.stats().datagrams_refused, count);
    }
    let pushed_ticks = |game: &mut VirtualMatch| {
        (0..30)
            .filter(|_| game.run(1).is_ok() && game.room.world().input_bytes().contains(&9))
            .count()
    };
    game.inject(0, &Packet::Datagram(sound));
    assert_eq!(
        (pushed_ticks(&mut game), late_inputs(&game)),
        (5, 0),
        "only the sound datagram counts"
    );
}

fn command(number: u64, local_player: u8, name: &str, payload: &[u8]) -> Packet {
    Packet::Message(
        ClientMessage::Command { number, local_player, name: name.into(), payload: payload.into() }
            .to_bytes(),
    )
}

#[test]
fn of_400_commands_in_a_tick_the_burst_is_sealed_and_the_rest_refused() {
    let mut game = settled();
    (1..=400).for_each(|number| game.inject(0, &command(number, 0, "shop:buy", &[1, 0, 0, 0])));
    game.run(60).unwrap();
    assert_eq!(
        (
            drift::ledger(game.room.world()).bought,
            game.room.stats().commands_refused,
            late_inputs(&game)
        ),
        (40, 360, 0)
    );
    assert_eq!(
        game.clients[0].notices[0],
        Notice::CommandRefused("a client may send 20 commands a second".into())
    );
    assert_caught_up(&game, 0..3);
}

#[test]
fn a_command_that_is_unlisted_malformed_too_large_or_not_from_an_own_seat_is_refused() {
    let mut game = settled();
    let bad = [
        (0, command(1, 0, "point", &[1, 0, 0, 0]), "does not list the event"),
        (0, command(2, 0, "shop:buy", &[1]), "is malformed"),
        (0, command(3, 0, "shop:buy", &[1; 2000]), "may take 1024 bytes"),
        (0, command(4, 1, "shop:buy", &[1, 0, 0, 0]), "only a seat of this client's own"),
        (2, command(1, 0, "shop:buy", &[1, 0, 0, 0]), "only a seat of this client's own"),
    ];
    for (client, packet, reason) in bad {
        game.inject(client, &packet);
        game.run(5).unwrap();
        assert_mentions(format!("{:?}", game.clients[client].notices.pop()), reason);
    }
    assert_eq!(
        (drift::ledger(game.room.world()).bought, game.room.stats().commands_refused),
        (0, 5)
    );
}

#[test]
fn another_protocol_game_version_or_level_is_refused_by_name() {
    let refusal = |game: tickseal::GameBuilder, protocol| {
        let hello = Hello {
            identity: built(game).identity().clone(),
            room: "r".into(),
            player: "p".into(),
            ..Hello::default()
        };
        let mut bytes = hello.to_bytes();
        bytes[0] = protocol;
        Hello::accept(&bytes, &drift()).err().map(|dismissal| dismissal.detail).unwrap_or_default()
    };
    assert_eq!(refusal(drift::game(), 2), "");
    assert_eq!(
        refusal(drift::game(), 1),
        "the protocol version differs: the client has 1, the server has 2"
    );
    assert_eq!(
        refusal(drift::game().version("2"), 2),
        r#"the game version differs: the client has "2", the server has "1""#
    );
    assert_mentions(
        refusal(tickseal_arena::game(), 2),
        r#"the game differs: the client has "arena""#,
    );
    assert_mentions(
        refusal(drift::game().level("l", "[[spawn]]\nclass = 'Dropped'"), 2),
        "the level differs",
    );
    assert_mentions(
        refusal(drift::game().behavior::<tickseal::Sound>(), 2),
        "the behaviors, their state",
    );
}

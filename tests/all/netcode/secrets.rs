//! What a room sends of its secrets, and to whom.

use std::time::Duration;

use tickseal::World;
use tickseal_netcode::room::{Output, Room, RoomSettings, Ticket};
use tickseal_netcode::wire::{ClientMessage, Hello, LinkId, MatchInfo, Packet};
use tickseal_sim::{Mode, Netsim};
use tickseal_tests::cards;
use tickseal_world::engine::{GameRules, SecretKey};

use super::*;

const REVEALED_AT: usize = 101;

/// For each tick, all that a room with this key sends to the owner of the only secret, a spectator and a late
/// spectator, and last what goes into the replay.
fn sent_under(key: u8) -> Vec<[Vec<Packet>; 4]> {
    let game = built(cards::game());
    let settings = RoomSettings { secret_key: SecretKey([key; 16]), ..RoomSettings::default() };
    let mut room =
        Room::new(World::new(&game, 0).unwrap(), MatchInfo::default(), settings, Duration::ZERO);
    let join = |room: &mut Room, link: u64, local_players| {
        let identity = game.identity().clone();
        let hello = Hello {
            identity,
            room: "r".into(),
            player: link.to_string(),
            local_players,
            ..Hello::default()
        };
        room.join(LinkId(link), &hello, Ticket::Open);
    };
    let tick = |tick| {
        match tick {
            0 => {
                [(0, 1), (1, 0)].into_iter().for_each(|(link, seats)| join(&mut room, link, seats))
            }
            50 => join(&mut room, 2, 0),
            100 => {
                let play = ClientMessage::Command {
                    number: 1,
                    local_player: 0,
                    name: "play_card".into(),
                    payload: vec![],
                };
                room.receive(LinkId(0), &Packet::Message(play.to_bytes()), Duration::ZERO);
            }
            _ => {}
        }
        let mut sent: [Vec<Packet>; 4] = Default::default();
        sent[3].push(Packet::Message(room.seal(room.next_seal()).delta));
        room.flush(|link, output| match output {
            Output::Send(packet) => sent[link.0 as usize].push(packet),
            Output::Close => panic!("{link:?} was closed"),
        });
        sent
    };
    (0..=REVEALED_AT).map(tick).collect()
}

/// Bytes that are the same whatever the value cannot hold it, however they are coded or compressed.
#[test]
fn until_it_is_revealed_nobody_but_its_owner_is_sent_a_byte_that_depends_on_a_secret() {
    let [one, other] = [1, 2].map(sent_under);
    let first_difference =
        |to: usize| (0..one.len()).find(|&tick| one[tick][to] != other[tick][to]);
    assert_eq!(
        [0, 1, 2, 3].map(first_difference),
        [Some(0), Some(REVEALED_AT), Some(REVEALED_AT), Some(REVEALED_AT)]
    );
    assert!(one[50][2].len() > 2, "the late spectator got no snapshot");
}

#[test]
fn each_client_knows_its_own_seats_secrets_alone_also_after_a_restart_from_a_checkpoint() {
    let settings = RoomSettings { secret_key: SecretKey([7; 16]), ..RoomSettings::default() };
    let mut game = VirtualMatch::new(&built(cards::game()), 0, settings).unwrap();
    let _ = [("pair", 2), ("single", 1), ("watcher", 0)]
        .map(|(name, seats)| game.add_client(name, seats, link(40)));
    game.run(700).unwrap();
    game.restart_room(Duration::from_secs(1), 0).unwrap();
    game.run(400).unwrap();
    // The first tick of a round trip on which no card is played.
    let played = |game: &VirtualMatch| {
        (0..3)
            .map(|seat| cards::hand(game.room.world(), Seat(seat)).unwrap().played.len())
            .collect::<Vec<_>>()
    };
    let mut before = Vec::new();
    while before != played(&game) {
        before = played(&game);
        game.run(10).unwrap();
    }
    let known = |client: usize| {
        let session = &game.clients[client].session;
        let peek = |seat| cards::peek(session.confirmed().unwrap().0, Seat(seat));
        (0..3).filter_map(|seat| Some((Seat(seat), peek(seat)?))).collect::<Vec<_>>()
    };
    let known: Vec<_> = (0..3).map(known).collect();
    for (client, known) in game.clients.iter().zip(&known) {
        assert!(known.iter().map(|(seat, _)| seat).eq(client.session.seats()));
    }
    game.run(900).unwrap();
    for (seat, value) in known.concat() {
        assert_eq!(
            cards::hand(game.room.world(), seat).unwrap().played[before[seat.index()]],
            value
        );
    }
}

#[test]
fn the_tools_play_a_game_with_secrets_and_say_that_a_mesh_cannot() {
    use crate::support::process::run;
    run("cards", "tools synctest --ticks 300", &[]).expect(0, "");
    let report = run("cards", "netsim --json --seeds 0..2 --ticks 900", &[]).expect(0, "").report();
    assert_eq!(report["left_out"], serde_json::json!(["mesh"]));
    assert_mentions(
        run("cards", "netsim --seeds 0..1 --ticks 60", &[]).stdout,
        "The mesh was left out",
    );
    run("cards", "netsim --mode mesh", &[]).expect(2, "nobody to keep their key");
    let game = built(cards::game());
    assert_mentions(
        Netsim::new(&game).mode(Mode::Mesh).run().unwrap_err(),
        "nobody to keep their key",
    );

    let (key, socket) =
        (tickseal::PeerKey::generate().unwrap(), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = socket.local_addr().unwrap();
    let roster = [
        (key.fingerprint(), address),
        (tickseal::PeerKey::generate().unwrap().fingerprint(), address),
    ];
    let peer = tickseal::Client::builder(&game, "r", "p").mesh(&key, socket, &roster);
    assert_mentions(peer.err().unwrap(), "nobody to keep their key");
}

#[test]
fn the_synctest_sends_the_commands_of_a_game_that_has_no_input_also_with_noise() {
    for line in ["synctest --json --ticks 300", "synctest --json --ticks 300 --noise"] {
        let report = crate::support::process::run("cards", line, &[]).expect(0, "").report();
        assert_eq!(report["unsent_commands"], serde_json::json!([]), "{line}");
    }
}

//! Rooms that go on from a portable save.

use std::io::Cursor;

use tickseal::{Replay, Seat, Tick, World};
use tickseal_tests::drift::{Drifter, Pad};

use super::restarts::own_address;
use super::*;

const SAVED_AT: u64 = 100_007;

/// Ada has seat 0 and Bob seat 1, in which he has dropped markers on 9 ticks.
fn save_of(game: &Game) -> Vec<u8> {
    let mut world = World::new(game, 1).unwrap();
    let [_, bob] = ["ada", "bob"].map(|name| world.join(name).unwrap());
    for tick in 0..SAVED_AT {
        world.set_input(bob, Pad { drop: tick < 9, ..Pad::default() });
        world.step().unwrap();
    }
    world.save_portable().unwrap()
}

fn drops(world: &World, seat: Seat) -> u32 {
    world.state_of::<Drifter>(world.player_entity(seat).unwrap()).unwrap().drops
}

fn post(server: &ServerProcess, path: &str, body: &[u8]) -> (u16, Vec<u8>) {
    let agent: ureq::Agent =
        ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let request = agent
        .post(format!("http://{}{path}", server.admin))
        .header("Authorization", format!("Bearer {SECRET}"));
    let mut response = request.send(body).unwrap();
    (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
}

#[test]
fn a_room_goes_on_at_the_saves_tick_outlives_a_crash_and_leaves_a_replay_that_seeks() {
    let ((data, secret_file), game) =
        (with_secret(), built(tickseal_tests::drift::game().version("2")));
    let start = |listen: &str| {
        let line = format!("--empty-room-seconds 0 --listen {listen} --admin-secret-file");
        serve("drift-2", &line, &[&secret_file, "--data", text(data.path())])
    };
    let (server, save) = (start(&own_address(20)), save_of(&drift()));
    let (status, refusal) = post(&server, "/rooms/r/resume", &save[..save.len() - 1]);
    assert_eq!((status, String::from_utf8(refusal).unwrap().contains("damaged")), (422, true));
    assert_eq!([(); 2].map(|()| post(&server, "/rooms/r/resume", &save).0), [200; 2]);

    let (address, fingerprint) = (server.address.clone(), server.fingerprint.parse().unwrap());
    let mut bob =
        Client::builder(&game, "r", "bob").connect(address.parse().unwrap(), fingerprint).unwrap();
    play_ticks(&mut bob, 130).unwrap();
    let world = bob.confirmed().unwrap();
    assert!((SAVED_AT..SAVED_AT + 3600).contains(&world.tick().0));
    assert_eq!(
        (bob.seats(), drops(world, Seat(1)), world.is_away(Seat(0))),
        (&[Seat(1)][..], 9, true)
    );

    drop(server);
    let server = start(&address);
    play_until(&mut bob, |client| client.quality().reconnects > 0).unwrap();
    play_ticks(&mut bob, 130).unwrap();
    assert_eq!(post(&server, "/rooms/r/resume", &save).0, 200);
    let (status, later) = post(&server, "/rooms/r/save", &[]);
    assert_eq!(
        (status, drops(&World::restore_portable(&game, &later).unwrap(), Seat(1))),
        (200, 9)
    );
    assert_eq!(post(&server, "/rooms/r/resume", &later).0, 409);

    let (tick, checksum) = bob.confirmed().map(|world| (world.tick(), world.checksum())).unwrap();
    drop(bob);
    let replays = || {
        files_in(&data.path().join("replays"))
            .into_iter()
            .filter_map(|path| std::fs::read(path).ok())
    };
    let is_whole = |bytes: &Vec<u8>| {
        tickseal::ReplayInfo::read(&bytes[..])
            .is_ok_and(|info| info.ticks > 200 && info.damage.is_none())
    };
    let bytes = wait_for("the replay", || replays().find(is_whole));
    let mut replay = Replay::open(&game, Cursor::new(&bytes)).unwrap();
    for target in [Tick(u64::MAX), Tick(0), tick, Tick(u64::MAX), tick] {
        replay.seek(target).unwrap();
    }
    assert_eq!(replay.checksum(), checksum);
    let path = data.path().join("resumed.replay");
    std::fs::write(&path, &bytes).unwrap();
    run("drift-2", "synctest --replay", &[text(&path)]).expect(0, "");
}

#[test]
fn a_stranger_gets_a_saved_players_seat_only_when_no_other_is_free() {
    let game = built(tickseal_tests::drift::game().seats(3));
    let server = embedded(&game, "");
    server.open_room_from("r", &save_of(&game)).unwrap();
    let mut clients = Vec::new();
    for (name, seat) in [("cy", 2), ("ada", 0), ("dee", 1)] {
        let mut client = joined(Client::builder(&game, "r", name), &server).unwrap();
        play_until(&mut client, |client| {
            client.confirmed().unwrap().player_id(Seat(seat)) == Some(name)
        })
        .unwrap();
        assert_eq!(
            (client.seats(), drops(client.confirmed().unwrap(), Seat(seat))),
            (&[Seat(seat)][..], 0)
        );
        clients.push(client);
    }
}

#[test]
fn a_save_with_open_secrets_cannot_start_a_room() {
    let game = built(tickseal_tests::cards::game());
    let (server, mut world) = (embedded(&game, ""), World::new(&game, 0).unwrap());
    let empty = world.save_portable().unwrap();
    world.join("ada").unwrap();
    assert_mentions(
        server.open_room_from("r", &world.save_portable().unwrap()).unwrap_err(),
        "1 secrets",
    );
    server.open_room_from("r", &empty).unwrap();

    // Offline, the seed would give other cards than those that the room has dealt.
    World::restore_portable(&game, &world.save_portable().unwrap()).unwrap();
    let mut client = server.join(tickseal::Client::builder(&game, "live", "ada")).unwrap();
    let refusal = wait_for("a card", || {
        client.advance(std::time::Duration::from_millis(5)).unwrap();
        client.confirmed()?.save_portable().err()
    });
    assert_mentions(refusal, "1 secrets and 0 begun decks");
}

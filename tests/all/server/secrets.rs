//! Secrets in a live room, through a reconnect and a crash.

use tickseal::{Replay, Seat, World};
use tickseal_netcode::room_log::{LogReader, Note};
use tickseal_tests::cards::{self, PlayCard};

use super::restarts::own_address;
use super::*;

#[track_caller]
fn own_card(client: &mut Client) -> u32 {
    let peek = |client: &Client| cards::peek(client.confirmed()?, *client.seats().first()?);
    play_until(client, |client| peek(client).is_some()).unwrap();
    peek(client).unwrap()
}

#[test]
fn its_owner_has_a_secret_again_after_a_reconnect_and_a_crash_and_the_replay_needs_no_key() {
    let (game, data) = (built(cards::game()), tempfile::tempdir().unwrap());
    let start = |listen: &str| {
        serve(
            "cards",
            &format!("--empty-room-seconds 0 --listen {listen} --data"),
            &[text(data.path())],
        )
    };
    let server = start(&own_address(19));
    let (address, fingerprint) = (server.address.clone(), server.fingerprint.parse().unwrap());
    let connect =
        |builder: ClientBuilder| builder.connect(address.parse().unwrap(), fingerprint).unwrap();
    let mut first = connect(Client::builder(&game, "r", "ada"));
    let card = own_card(&mut first);

    let mut others =
        [Client::builder(&game, "r", "bob"), Client::builder(&game, "r", "eve").spectate()]
            .map(connect);
    for other in &mut others {
        play_ticks(other, 20).unwrap();
        assert_eq!(cards::peek(other.confirmed().unwrap(), Seat(0)), None);
    }
    // A restored save is an offline world, whose key comes from the seed.
    let from_seed = World::restore(&game, &others[0].confirmed().unwrap().save()).unwrap();
    assert!(cards::peek(&from_seed, Seat(0)).is_some_and(|guess| guess != card));
    drop(others);

    let again = || connect(Client::builder(&game, "r", "ada").resume_secret(first.resume_secret()));
    let mut second = again();
    assert_eq!(own_card(&mut second), card);
    drop(server);
    let log = files_in(&data.path().join("rooms"))
        .into_iter()
        .find(|path| path.extension().is_some_and(|end| end == "log"));
    let (mut log, _) = LogReader::open(std::fs::File::open(log.unwrap()).unwrap()).unwrap();
    let notes = log.next_entry().unwrap().unwrap().notes;
    let key = notes
        .into_iter()
        .find_map(|note| if let Note::SecretKey(key) = note { Some(key.0) } else { None })
        .unwrap();

    let _server = start(&address);
    let mut third = again();
    assert_eq!(own_card(&mut third), card);
    third.send(PlayCard).unwrap();
    play_until(&mut third, |client| {
        cards::hand(client.confirmed().unwrap(), Seat(0)).unwrap().played == [card]
    })
    .unwrap();
    drop(third);

    let is_replay = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "replay");
    let path = wait_for("the replay", || {
        files_in(&data.path().join("replays")).into_iter().find(is_replay)
    });
    let bytes = std::fs::read(path).unwrap();
    assert!(!bytes.windows(key.len()).any(|window| window == key));
    let (mut replay, mut played) = (Replay::open(&game, &bytes[..]).unwrap(), Vec::new());
    while replay.step().unwrap() {
        assert_eq!(cards::peek(replay.world(), Seat(0)), None);
        played.extend(
            replay
                .world()
                .events()
                .filter_map(|event| Some(event.get::<tickseal::SecretRevealed>()?.value)),
        );
    }
    assert_eq!(played, [card]);
}

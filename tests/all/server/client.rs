//! The client that a game embeds.

use std::fs::File;

use tickseal::{Change, Origin, Replay, Seat};
use tickseal_sim::testing::{Impairment, Relay};
use tickseal_tests::drift::{self, Buy, Drifter, Pad};
use tickseal_world::engine::WorldDetails;

use super::*;

#[test]
fn two_local_players_share_a_client_and_a_tap_between_ticks_is_not_lost() {
    fn is_send<T: Send + Sync>(_: &T) {}
    let (game, server) = (drift(), embedded(&drift(), ""));
    let mut client = connect(Client::builder(&game, "r", "couch").local_players(2), &server);
    is_send(&client);
    assert_mentions(client.send(Buy(1)).unwrap_err(), "has no seat");
    let mut shown = 0;
    client.give_input(Pad { push: 3, ..Pad::default() });
    play_until(&mut client, |client| {
        shown += client
            .views()
            .changes()
            .iter()
            .filter(|change| matches!(change, Change::NodeShown(_)))
            .count();
        client.confirmed().is_some_and(|world| world.input::<Pad>(Seat(0)).push == 3)
    })
    .unwrap();
    let drops = |world: &tickseal::World| {
        world.iter::<Drifter>().map(|(_, drifter)| drifter.drops).collect::<Vec<_>>()
    };
    client.give_input_for(1, Pad { drop: true, ..Pad::default() });
    client.give_input_for(1, Pad::default());
    // In the prediction, since a busy machine may yet make that input late.
    play_until(&mut client, |client| drops(client.predicted().unwrap()) == [0, 1]).unwrap();
    client.send_for(1, Buy(5)).unwrap();
    assert_mentions(client.send(drift::Point { n: 1 }).unwrap_err(), "does not list the event");
    play_until(&mut client, |client| drift::ledger(client.confirmed().unwrap()).bought == 5)
        .unwrap();
    let world = client.confirmed().unwrap();
    assert_eq!(
        (drift::ledger(world).buyer, shown, client.seats()),
        (Origin::Seat(Seat(1)), 2, &[Seat(0), Seat(1)][..])
    );
    assert_eq!(world.players().map(|(_, name)| name).collect::<Vec<_>>(), ["couch", "couch (2)"]);
    assert!(
        client.is_connected() && client.quality().bytes_down > 0 && client.quality().bytes_up > 0
    );
}

#[test]
fn a_client_records_the_same_ticks_as_the_server_also_when_it_came_a_little_late() {
    let (game, data) = (drift(), tempfile::tempdir().unwrap());
    let server =
        Server::builder(&game).config("max_load_percent = 0").data(data.path()).start().unwrap();
    let mut first = joined(Client::builder(&game, "r", "first"), &server).unwrap();
    play_ticks(&mut first, 20).unwrap();
    let path = data.path().join("own.replay");
    let mut recorder =
        joined(Client::builder(&game, "r", "recorder").record(&path), &server).unwrap();
    play_ticks(&mut recorder, 70).unwrap();
    drop(server);
    assert_mentions(play_ticks(&mut recorder, 600).unwrap_err(), "the server is shutting down");
    drop(recorder);
    let theirs = files_in(&data.path().join("replays")).remove(0);
    let diff =
        run("drift", "replay diff --json", &[text(&path), text(&theirs)]).expect(0, "").report();
    assert!(diff["longer"].is_null() && diff["ticks"].as_u64() > Some(70), "{diff}");
    assert!(
        Replay::open(&game, File::open(path).unwrap()).unwrap().seek(tickseal::Tick(9999)).is_ok()
    );
}

#[test]
fn a_change_of_address_in_play_needs_no_new_link() {
    let (game, server) = (drift(), embedded(&drift(), ""));
    let relay = Relay::start(server.address(), Impairment::default(), 0).unwrap();
    let mut client = Client::builder(&game, "r", "roamer")
        .connect(relay.address(), server.fingerprint())
        .unwrap();
    for push in 1..4 {
        client.give_input(Pad { push, ..Pad::default() });
        play_until(&mut client, |client| {
            client.confirmed().is_some_and(|world| world.input::<Pad>(Seat(0)).push == push)
        })
        .unwrap();
        play_ticks(&mut client, 10).unwrap();
        relay.change_addresses();
    }
    assert_eq!(client.quality().reconnects, 0);
}

#[test]
fn a_large_snapshot_and_the_joiners_inputs_do_not_starve_each_other() {
    let game = built(tickseal_portable::pile(500));
    let server = embedded(&game, "");
    let mut first = joined(Client::builder(&game, "r", "first"), &server).unwrap();
    play_ticks(&mut first, 60).unwrap();
    let relay = Relay::start(server.address(), lossy_link(100, 10, 0.05).impairment, 0).unwrap();
    let mut late =
        Client::builder(&game, "r", "late").connect(relay.address(), server.fingerprint()).unwrap();
    late.give_input(tickseal_portable::Walk { heading: 9, throw: false });
    play_until(&mut late, |late| {
        late.confirmed().is_some_and(|world| world.input_bytes().contains(&9))
    })
    .unwrap();
    assert!(late.quality().bytes_down > 100_000, "{:?}", late.quality());
}

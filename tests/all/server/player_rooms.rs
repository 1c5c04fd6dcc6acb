//! Hosts and meshes that meet through a lobby, with real sockets on loopback.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::json;
use tickseal::{Cause, Notice, Seat};
use tickseal_tests::drift::{Buy, ledger};

use super::matchmaking::{assert_refused, entered, post, with_lobby};
use super::*;

const RELAY: &str = "relay = '127.0.0.1:0'";

#[track_caller]
fn play_together(clients: &mut [Client], is_done: impl Fn(&Client) -> bool) {
    let mut last_frame = Instant::now();
    wait_until("the clients", || {
        let elapsed = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        clients.iter_mut().for_each(|client| client.advance(elapsed).unwrap());
        clients.iter().all(&is_done)
    });
}

fn count_players(client: &Client) -> usize {
    client.confirmed().map_or(0, |world| world.players().count())
}

#[test]
fn a_guest_takes_over_from_a_host_that_quits_and_the_code_stays() {
    let game = drift();
    let (server, lobby) = with_lobby(&game, RELAY);
    let player = |name| Client::for_lobby(&game, name);
    let host = entered(player("Ada").host_room(&lobby)).unwrap();
    let code = host.code().unwrap().to_owned();
    let hidden = player("Ada").join_room(&lobby.clone().relay_only(), &code).unwrap();
    let mut clients = vec![player("Bo").join_room(&lobby, &code).unwrap(), hidden, host];
    play_together(&mut clients, |client| count_players(client) == 3);
    play_together(&mut clients[..1], |client| !client.quality().is_relayed);
    assert!(clients[1].quality().is_relayed && clients[2].is_host() && !clients[0].is_host());

    let other_version = built(tickseal_tests::drift::game().version("2"));
    let outdated = Client::for_lobby(&other_version, "Old").join_room(&lobby, &code);
    assert_refused(outdated, Cause::Mismatch, "the game version differs");
    let browser = post(&server, &format!("rooms/{code}/join"), "", json!({"player": "Web"}));
    assert_mentions(&browser.1["error"], "no browser");

    let seats = [0, 1].map(|index| clients[index].seats().to_vec());
    clients[0].send(Buy(1)).unwrap();
    drop(clients.pop());
    clients[1].send(Buy(2)).unwrap();
    play_together(&mut clients, |client| {
        client.quality().migrations == 1 && count_players(client) == 2
    });
    assert_eq!(clients.iter().filter(|client| client.is_host()).count(), 1);
    clients.push(player("Cy").join_room(&lobby, &code).unwrap());
    play_together(&mut clients, |client| {
        count_players(client) == 3 && ledger(client.confirmed().unwrap()).bought == 3
    });
    assert_eq!(clients[2].seats(), [Seat(0)]);
    for (client, seats) in clients.iter_mut().zip(seats) {
        let notices = client.take_notices();
        assert!(notices.iter().any(|notice| matches!(notice, Notice::HostChanged { .. })));
        assert!(client.seats() == seats && !notices.contains(&Notice::HistoryLost));
    }

    drop(clients);
    let join = || post(&server, &format!("rooms/{code}/join"), "", json!({"player": "Web"})).0;
    wait_until("the code to go", || {
        (std::thread::sleep(Duration::from_millis(50)), join()).1 == 404
    });
}

#[test]
fn a_direct_match_goes_on_when_the_lobby_stops() {
    let game = drift();
    let (server, lobby) = with_lobby(&game, RELAY);
    let host = entered(Client::for_lobby(&game, "Ada").host_room(&lobby)).unwrap();
    let guest = Client::for_lobby(&game, "Bo").join_room(&lobby, host.code().unwrap()).unwrap();
    let mut clients = [host, guest];
    play_together(&mut clients, |client| {
        count_players(client) == 2 && !client.quality().is_relayed
    });
    drop(server);
    let end = clients[0].agreed_tick() + 180;
    play_together(&mut clients, |client| client.agreed_tick() >= end);
}

#[test]
fn a_mesh_gathers_by_its_code_and_takes_nobody_late() {
    let game = drift();
    let (_server, lobby) = with_lobby(&game, RELAY);
    let player = || Client::for_lobby(&game, "Sam");
    let mut opener = player().open_mesh(&lobby, 3).unwrap();
    play_until(&mut opener, |client| client.code().is_some()).unwrap();
    let code = opener.code().unwrap().to_owned();
    assert_refused(
        player().spectate().join_room(&lobby, &code),
        Cause::BadRequest,
        "exactly one player",
    );
    let hidden = player().join_room(&lobby.clone().relay_only(), &code).unwrap();
    let mut peers = [opener, hidden, player().join_room(&lobby, &code).unwrap()];
    play_together(&mut peers, |peer| peer.agreed_tick().0 > 60);
    let names: Vec<_> = peers[2].confirmed().unwrap().players().map(|(_, name)| name).collect();
    assert_eq!(names, ["Sam", "Sam 2", "Sam 3"]);
    assert_refused(player().join_room(&lobby, &code), Cause::RoomFull, "has begun");
    assert_refused(player().open_mesh(&lobby, 9), Cause::BadRequest, "2 to 8 peers");
    let cards = built(tickseal_tests::cards::game());
    assert_mentions(
        Client::for_lobby(&cards, "Sam").open_mesh(&lobby, 2).err().unwrap(),
        "has secrets",
    );
}

#[test]
fn the_tools_play_on_through_the_relay_when_their_host_is_killed() {
    let server = serve("drift", "--lobby 127.0.0.1:0 --relay 127.0.0.1:0", &[]);
    let (folder, lobby) =
        (tempfile::tempdir().unwrap(), format!("--json --lobby http://{}", server.lobby()));
    let host = Process::start(&mut command("drift", &format!("host {lobby} --seats 3"), &[]));
    let event = host.first_event();
    assert_eq!(event["event"], "listening");
    let line = format!("bots {lobby} --code {} --relay-only", event["code"].as_str().unwrap());
    let files = ["--hashes", text(folder.path()), "--replays", text(folder.path())];
    let guests =
        Process::start(&mut command("drift", &format!("{line} --players 2 --seconds 8"), &files));
    wait_until("both guests to play", || server.metric("tickseal_relay_packets_total") > 700.0);
    run("drift", &line, &[]).expect(3, "0 of its 3 seats are free");
    run("drift", &line.replacen("bots", "peer", 1), &["--replays", text(folder.path())])
        .expect(3, "is no mesh");
    drop(host);

    let report = guests.wait().expect(0, "has taken over").report();
    let mut checksums = BTreeMap::new();
    for client in report["clients"].as_array().unwrap() {
        assert_eq!((&client["path"], &client["migrations"]), (&json!("relayed"), &json!(1)));
        let verified = tempfile::tempdir().unwrap();
        let replay = client["replay"].as_str().unwrap();
        run("drift", "replay verify", &[replay, "--hashes", text(verified.path())]).expect(0, "");
        for line in std::fs::read_to_string(verified.path().join("replay.txt")).unwrap().lines() {
            let (tick, checksum) = line.split_once(' ').unwrap();
            assert_eq!(checksums.entry(tick.to_owned()).or_insert(checksum.to_owned()), checksum);
        }
    }
    assert!(checksums.len() > 200);
    run("drift", &format!("host {lobby} --watch"), &[])
        .expect(2, "any guest may take the room over");
    run("drift", &format!("bots {lobby}"), &[]).expect(2, "--code or --quick-match");
}

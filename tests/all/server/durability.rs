//! Crashes, damaged files, a full disk and the outbox.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde_json::Value;
use tickseal::{Random, Replay};
use tickseal_server::OutboxEvent;

use super::*;

type Damage = fn(&mut Vec<u8>);
pub(super) type Deliveries = Arc<Mutex<BTreeMap<String, BTreeSet<u64>>>>;

/// A backend that checks each signature, and fails every fifth request. It keeps each id's
/// points, and leaves out a match's last event.
pub(super) fn backend() -> (String, Deliveries) {
    let (listener, deliveries, mut count) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Deliveries::default(), 0);
    let (url, seen) =
        (format!("http://{}/hook", listener.local_addr().unwrap()), deliveries.clone());
    http::stand_in(listener, move |request| {
        let signed = format!("{}.{}", request.headers["tickseal-timestamp"], request.body);
        let key = ring::hmac::Key::new(ring::hmac::HMAC_SHA256, SECRET.as_bytes());
        let is_signed = ring::hmac::verify(
            &key,
            signed.as_bytes(),
            &hex::decode(&request.headers["tickseal-signature"]).unwrap(),
        )
        .is_ok();
        count += 1;
        if !is_signed || count % 5 == 0 {
            return request.answer(500);
        }
        let event: Value = serde_json::from_str(&request.body).unwrap();
        if event["name"] == "match:aborted" {
            return request.answer(200);
        }
        seen.lock()
            .unwrap()
            .entry(request.headers["tickseal-id"].clone())
            .or_default()
            .extend(event["payload"]["n"].as_u64());
        request.answer(200);
    });
    (url, deliveries)
}

/// The outbox of a replay, as the backend should have seen it.
pub(super) fn outbox_of(replay: &Path) -> BTreeMap<String, BTreeSet<u64>> {
    let match_id = tickseal::ReplayInfo::read(fs::File::open(replay).unwrap()).unwrap().match_id;
    let (mut replay, mut events) =
        (Replay::open(&drift(), fs::File::open(replay).unwrap()).unwrap(), BTreeMap::new());
    while replay.step().unwrap() {
        for (index, event) in replay.world().events().enumerate() {
            let id = format!("{match_id}-{}-{index}", replay.world().tick());
            events.extend(
                event
                    .get::<tickseal_tests::drift::Point>()
                    .map(|point| (id, [u64::from(point.n)].into())),
            );
        }
    }
    events
}

#[test]
fn killed_at_20_moments_the_server_loses_no_confirmed_tick_and_no_outbox_event() {
    let ((data, secret_file), hashes, (url, deliveries)) =
        (with_secret(), tempfile::tempdir().unwrap(), backend());
    let start = |listen: &str| {
        let line = format!(
            "--shutdown-grace-seconds 0 --listen {listen} --webhook-url {url} --webhook-secret-file"
        );
        serve("drift", &line, &[&secret_file, "--data", text(data.path())])
    };
    let mut server = start(&super::restarts::own_address(1));
    let (bots, mut random) = (
        server.bots("--room r --players 3 --seconds 600 --hashes", &[text(hashes.path())]),
        Random::new(5),
    );
    for kill in 0..=20 {
        let inputs = f64::from(10 + random.below(90));
        wait_until("the bots to play", || {
            server.metric("tickseal_connections") >= 3.0
                && server.metric("tickseal_inputs_total") >= inputs
        });
        if kill < 20 {
            let address = server.address.clone();
            drop(server);
            server = start(&address);
        }
    }
    let address = server.address.clone();
    server.stop();
    for client in bots.wait().expect(3, "shutting down").report()["clients"].as_array().unwrap() {
        assert!(client["reconnects"].as_u64() >= Some(19) && client["desyncs"] == 0, "{client}");
    }
    assert_hashes_are_in_the_replay("drift", hashes.path(), data.path());
    let _server = start(&address);
    wait_until("the outbox to empty", || {
        files_in(&data.path().join("outbox"))
            .iter()
            .all(|path| path.extension() != Some("events".as_ref()))
    });
    let expected = outbox_of(&files_in(&data.path().join("replays"))[0]);
    assert!(expected.len() > 10);
    assert_eq!(*deliveries.lock().unwrap(), expected);
}

#[test]
fn events_that_an_outbox_could_not_take_come_after_a_restart() {
    let (game, data, (keep, kept)) =
        (drift(), tempfile::tempdir().unwrap(), std::sync::mpsc::channel());
    let builder = || Server::builder(&game).config("max_load_percent = 0").data(data.path());
    let server =
        builder().outbox(|_: &OutboxEvent| Err("the backend is down".into())).start().unwrap();
    let mut client = joined(Client::builder(&game, "r", "p"), &server).unwrap();
    play_until(&mut client, |_| {
        http::metric(&server.admin_address().to_string(), "tickseal_outbox_failures_total") >= 2.0
    })
    .unwrap();
    drop((client, server));
    fs::write(data.path().join("outbox/0-damaged.json"), "{").unwrap();
    let server = builder()
        .outbox(move |event: &OutboxEvent| Ok(keep.send(event.id.clone())?))
        .start()
        .unwrap();
    let expected = outbox_of(&files_in(&data.path().join("replays"))[0]);
    // One more is the match's last event.
    let delivered: BTreeSet<_> = kept.iter().take(expected.len() + 1).collect();
    assert!(expected.keys().all(|id| delivered.contains(id)));
    drop(server);
    assert_eq!(files_in(&data.path().join("outbox")), [data.path().join("outbox/0-damaged.bad")]);
}

/// A data folder whose one running room has the fixture's log, changed by `damage`.
pub(super) fn data_with_log(damage: impl FnOnce(&mut Vec<u8>)) -> (tempfile::TempDir, PathBuf) {
    let (data, mut log) = (tempfile::tempdir().unwrap(), fs::read("fixtures/drift-1.log").unwrap());
    let path = data.path().join(format!("rooms/{:032x}.log", 9));
    damage(&mut log);
    fs::create_dir(data.path().join("rooms")).and_then(|()| fs::write(&path, log)).unwrap();
    (data, path)
}

#[test]
fn a_log_that_is_cut_short_or_has_a_flipped_bit_is_used_up_to_the_damage() {
    let damages: [(Damage, _); 2] =
        [(|log| log.truncate(3001), "is cut short"), (|log| log[3000] ^= 4, "the block at byte 2")];
    for (damage, name) in damages {
        let (data, _) = data_with_log(damage);
        let server = serve("drift", "--shutdown-grace-seconds 0 --data", &[text(data.path())]);
        server.wait_for_players(2);
        server.stop().expect(0, "a room log is damaged").expect(0, name);
        let report = run(
            "drift",
            "replay verify --json",
            &[text(&files_in(&data.path().join("replays"))[0])],
        )
        .expect(0, "")
        .report();
        assert!(report["ticks"].as_u64() > Some(100));
    }
}

#[test]
fn a_room_that_cannot_be_recovered_is_set_aside_and_the_server_goes_on() {
    let cases: [(_, Damage, _); 2] = [
        ("drift-2", |_| {}, "the game version differs"),
        ("drift", |log| log[20] ^= 1, "cannot be read"),
    ];
    for (game, damage, cause) in cases {
        let (data, _) = data_with_log(damage);
        let server = serve(game, "--data", &[text(data.path())]);
        wait_until("the log to move", || {
            files_in(&data.path().join("set-aside")).len() == 1 && server.rooms().is_empty()
        });
        server.bots("--room kept --seconds 0.2", &[]).wait().expect(0, "");
        server.stop().expect(0, cause);
    }
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_a_room_ends_with_the_reason_and_no_client_saw_a_tick_that_was_not_logged() {
    let [data, hashes] = [0; 2].map(|_| tempfile::tempdir().unwrap());
    let unlimited = serve_command("drift", "--log error --data", &[text(data.path())]);
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", r#"trap '' XFSZ; ulimit -f 4; exec "$0" "$@""#, TEST_GAME])
        .args(unlimited.get_args());
    let server = ServerProcess::start(
        "drift",
        limited.envs(unlimited.get_envs().map(|(name, value)| (name, value.unwrap()))),
    );
    server
        .bots("--room r --seconds 60 --hashes", &[text(hashes.path())])
        .wait()
        .expect(3, "its log cannot be written");
    assert_eq!(http::get(&server.admin, "/healthz").0, 200);
    server.stop();
    assert_hashes_are_in_the_replay("drift", hashes.path(), data.path());
}

#[test]
fn the_oldest_replays_are_pruned_to_the_configured_size() {
    let data = tempfile::tempdir().unwrap();
    let replays = data.path().join("replays");
    fs::create_dir(&replays).unwrap();
    for (age, name) in [(3, "a.replay"), (2, "b.replay"), (1, "c.replay"), (4, "notes.txt")] {
        let file = fs::File::create(replays.join(name)).unwrap();
        file.set_len(499_990)
            .and_then(|()| {
                file.set_modified(
                    std::time::SystemTime::now() - std::time::Duration::from_secs(age * 100),
                )
            })
            .unwrap();
    }
    let server = Server::builder(&drift())
        .config("max_load_percent = 0\nmax_replay_megabytes = 1")
        .data(data.path())
        .start()
        .unwrap();
    drop((joined(Client::builder(&drift(), "r", "p"), &server).unwrap(), server));
    assert_eq!(files_in(&replays)[1..], [replays.join("c.replay"), replays.join("notes.txt")]);
}

#[test]
fn a_match_that_had_ended_gives_its_events_and_replay_and_does_not_come_back() {
    let ((data, log), (keep, kept)) = (data_with_log(|_| {}), std::sync::mpsc::channel());
    fs::write(log.with_extension("ended"), "").unwrap();
    // The first event is always refused, and must not hold up the rest.
    let outbox = move |event: &OutboxEvent| match event.payload["n"] == 1 {
        true => Err("refused".into()),
        false => Ok(keep.send(event.id.clone())?),
    };
    let server = Server::builder(&drift()).data(data.path()).outbox(outbox).start().unwrap();
    assert_eq!(http::get(&server.admin_address().to_string(), "/rooms").1, "[]");
    wait_until("the log to go", || files_in(&data.path().join("rooms")).is_empty());
    let mut expected = outbox_of(&files_in(&data.path().join("replays"))[0]);
    expected.retain(|_, points| !points.contains(&1));
    assert!(!expected.is_empty());
    // One more is the match's last event.
    let delivered: BTreeSet<_> = kept.iter().take(expected.len() + 1).collect();
    assert!(expected.keys().all(|id| delivered.contains(id)));
}

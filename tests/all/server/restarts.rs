//! Checkpoints, recoveries that are interrupted, updates that keep their rooms, and a data folder that goes away.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tickseal_tests::{old_rooms, trouble};

use super::durability::{backend, data_with_log, outbox_of};
use super::*;

/// A loopback address for each test, so that no other takes its port between two runs.
pub(super) fn own_address(last_byte: u8) -> String {
    if cfg!(target_os = "macos") { "127.0.0.1:0".into() } else { format!("127.0.7.{last_byte}:0") }
}

/// The tick of the checkpoint that the first room was recovered from, and the tick that it came back at.
fn recovered_ticks(server: &ServerProcess) -> (u64, u64) {
    wait_for("a recovery", || {
        let log = server.process.log();
        let line: Value =
            serde_json::from_str(log.lines().find(|line| line.contains("a room was recovered"))?)
                .ok()?;
        line["checkpoint"].as_u64().zip(line["tick"].as_u64())
    })
}

#[test]
fn recovery_runs_only_the_ticks_since_a_checkpoint_and_falls_back_past_damaged_ones() {
    let data = tempfile::tempdir().unwrap();
    let log = old_rooms::write(&drift(), data.path(), 1, 36_000, &[]).remove(0);
    let start =
        || serve("drift", "--keep-rooms --unjoined-room-seconds 600 --data", &[text(data.path())]);
    let flip = |extension| {
        let mut bytes = fs::read(log.with_extension(extension)).unwrap();
        bytes[300] ^= 1;
        fs::write(log.with_extension(extension), bytes).unwrap();
    };
    let server = start();
    assert_eq!(recovered_ticks(&server), (0, 36_000));
    wait_until("a checkpoint", || server.metric("tickseal_checkpoints_total") >= 1.0);
    server.stop().expect(0, "a room is kept");

    let server = start();
    let (newest, tick) = recovered_ticks(&server);
    assert!(newest == tick && newest > 36_060);
    drop(server);
    flip("checkpoint-b");
    let server = start();
    assert_eq!(recovered_ticks(&server).0, 36_060);
    assert_mentions(server.process.log(), "a checkpoint is damaged");
    drop(server);
    flip("checkpoint-a");
    let (from, tick) = recovered_ticks(&start());
    assert!(from == 0 && tick >= newest);
}

#[test]
fn with_keep_rooms_an_update_loses_no_tick_and_no_event_and_the_bots_play_on() {
    let ((data, secret_file), hashes, (url, deliveries)) =
        (with_secret(), tempfile::tempdir().unwrap(), backend());
    let start = |listen: &str| {
        let line = format!(
            "--keep-rooms --empty-room-seconds 0 --listen {listen} --webhook-url {url} --webhook-secret-file"
        );
        serve("drift", &line, &[&secret_file, "--data", text(data.path())])
    };
    let mut server = start(&own_address(2));
    let bots = server.bots("--room r --players 3 --seconds 12 --hashes", &[text(hashes.path())]);
    for _ in 0..3 {
        wait_until("the bots to play", || {
            server.metric("tickseal_inputs_total") >= 100.0
                && server.metric("tickseal_connections") >= 3.0
        });
        let address = server.address.clone();
        server.stop().expect(0, "a room is kept for the next start");
        server = start(&address);
    }
    let ended = bots.wait().expect(0, "the server is restarting");
    for client in ended.report()["clients"].as_array().unwrap() {
        assert!(client["reconnects"].as_u64() >= Some(3) && client["desyncs"] == 0, "{client}");
    }
    assert!(!ended.stderr.contains("lost some ticks"));
    let replay = wait_for("the replay", || {
        files_in(&data.path().join("replays"))
            .into_iter()
            .find(|path| path.extension() == Some("replay".as_ref()))
    });
    assert_hashes_are_in_the_replay("drift", hashes.path(), data.path());
    wait_until("the outbox", || *deliveries.lock().unwrap() == outbox_of(&replay));
}

fn start_trouble(data: &Path, variable: &str) -> Process {
    Process::start(serve_command("trouble", "--data", &[text(data)]).env(variable, "1"))
}

#[test]
fn recoveries_that_are_interrupted_from_outside_do_not_count_against_a_log() {
    let data = tempfile::tempdir().unwrap();
    let log =
        old_rooms::write(&built(trouble::game()), data.path(), 1, 1500, &["dawdler"]).remove(0);
    for attempt in 1..=4 {
        let _killed_at_the_end = start_trouble(data.path(), "TEST_DAWDLER");
        wait_until("the recovery to be under way", || {
            let progress = fs::read_to_string(log.with_extension("progress")).unwrap_or_default();
            let tick = progress.split([':', '}']).nth(1).and_then(|tick| tick.parse().ok());
            tick > Some(attempt * 100)
        });
    }
    let server = serve("trouble", "--data", &[text(data.path())]);
    assert_eq!(recovered_ticks(&server), (0, 1500));
}

#[test]
fn a_client_is_told_to_wait_while_its_room_recovers() {
    let (game, data) = (built(trouble::game()), tempfile::tempdir().unwrap());
    old_rooms::write(&game, data.path(), 1, 400, &["dawdler"]);
    let server = ServerProcess::start(
        "trouble",
        serve_command("trouble", "--data", &[text(data.path())]).env("TEST_DAWDLER", "1"),
    );
    assert_eq!(server.rooms()[0]["recovering"], true);
    let client = Client::builder(&game, "old-0", "p");
    let mut client = client
        .connect(server.address.parse().unwrap(), server.fingerprint.parse().unwrap())
        .unwrap();
    // Its clock runs four times too fast, so the 4 s of recovery outlast the 10 s that it waits for a silent server.
    wait_until("the room", || {
        client.advance(std::time::Duration::from_millis(20)).unwrap();
        !client.seats().is_empty()
    });
    assert!(client.take_notices().contains(&tickseal::Notice::ServerRestarting));
}

#[test]
fn a_log_that_kills_the_process_is_set_aside_and_the_room_beside_it_is_not() {
    let data = tempfile::tempdir().unwrap();
    let logs = old_rooms::write(&built(trouble::game()), data.path(), 2, 20_000, &["killer"]);
    for _ in 0..3 {
        start_trouble(data.path(), "TEST_KILLER").wait().expect(9, "");
    }
    let server = ServerProcess::start(
        "trouble",
        serve_command("trouble", "--data", &[text(data.path())]).env("TEST_KILLER", "1"),
    );
    assert!(recovered_ticks(&server).1 >= 20_000);
    let set_aside = data.path().join("set-aside");
    wait_until("the log to move", || {
        files_in(&set_aside) == [set_aside.join(logs[0].file_name().unwrap())]
    });
    assert_mentions(server.process.log(), "died 3 times while it ran tick 40");
}

#[test]
fn a_data_folder_that_the_first_release_left_after_a_kill_recovers_whole() {
    let ((data, log), (keep, kept)) = (data_with_log(|_| {}), std::sync::mpsc::channel());
    fs::write(log.with_extension("released"), "60").unwrap();
    fs::write(log.with_extension("tries"), "2").unwrap();
    fs::create_dir(data.path().join("outbox")).unwrap();
    let spooled =
        data.path().join("outbox/00000000000000000000000000000009-000000000548-000000.json");
    fs::copy("fixtures/outbox-1.json", spooled).unwrap();
    let outbox = move |event: &tickseal_server::OutboxEvent| Ok(keep.send(event.clone())?);
    let server = Server::builder(&drift()).data(data.path()).outbox(outbox).start().unwrap();
    let admin = server.admin_address().to_string();
    wait_until("its players' seats", || http::metric(&admin, "tickseal_players") == 2.0);
    drop(server);
    let delivered: Vec<_> = kept.try_iter().collect();
    assert_eq!(delivered[0].name, "goal");
    let expected = outbox_of(&files_in(&data.path().join("replays"))[0]);
    assert!(
        !expected.is_empty()
            && expected.keys().all(|id| delivered.iter().any(|event| event.id == *id))
    );
    assert!(files_in(&data.path().join("rooms")).is_empty());
}

#[test]
#[cfg_attr(windows, ignore = "the server's open files keep the folder from being deleted")]
fn a_data_folder_that_is_deleted_comes_back_with_its_running_rooms_and_its_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let start = |listen: &str| serve("drift", &format!("--listen {listen} --data"), &[text(&data)]);
    let server = start(&own_address(3));
    let bots = server.bots("--room early --seconds 8", &[]);
    server.wait_for_players(1);
    wait_until("the folder to go", || fs::remove_dir_all(&data).is_ok());
    server.bots("--room late --seconds 0.2", &[]).wait().expect(0, "");
    wait_until("the log", || server.process.log().contains("is written again"));
    assert_eq!(http::get(&server.admin, "/healthz").0, 200);
    let (address, fingerprint) = (server.address.clone(), server.fingerprint.clone());
    drop(server);
    let server = start(&address);
    assert_eq!(server.fingerprint, fingerprint);
    assert!(!bots.wait().expect(0, "").stderr.contains("lost some ticks"));
}

#[test]
fn a_data_folder_that_cannot_be_made_again_fails_the_health_check_until_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let (data, moved) = (folder.path().join("data"), folder.path().join("moved"));
    let server = serve("drift", "--data", &[text(&data)]);
    wait_until("a file in the folder's place", || {
        fs::remove_dir_all(&moved).ok();
        fs::rename(&data, &moved).and_then(|()| fs::write(&data, "")).is_ok()
    });
    server.bots("--room r", &[]).wait().expect(3, "its log cannot be written");
    assert_eq!(http::get(&server.admin, "/healthz").0, 503);
    fs::remove_file(&data).unwrap();
    wait_until("health", || http::get(&server.admin, "/healthz").0 == 200);
    server.bots("--room r --seconds 0.2", &[]).wait().expect(0, "");
}

#[test]
fn writes_that_keep_failing_fail_the_health_check_and_are_made_once_they_can_be() {
    let data = tempfile::tempdir().unwrap();
    let replays = data.path().join("replays");
    let server = serve("drift", "--empty-room-seconds 0 --data", &[text(data.path())]);
    wait_until("a file in the folder's place", || {
        fs::remove_dir(&replays).and_then(|()| fs::write(&replays, "")).is_ok()
    });
    server.bots("--room r --seconds 0.2", &[]).wait().expect(0, "");
    wait_until("ill health", || http::get(&server.admin, "/healthz").1.contains("keep failing"));
    fs::remove_file(&replays).unwrap();
    wait_until("the replay", || server.process.log().contains("a replay was written"));
    wait_until("health", || http::get(&server.admin, "/healthz").0 == 200);
}

#[test]
fn keep_rooms_needs_a_data_folder_and_is_not_for_a_host() {
    run("drift", "serve --keep-rooms", &[]).expect(2, "needs --data");
    run("drift", "host --keep-rooms", &[]).expect(2, "takes no --keep-rooms");
}

#[test]
fn a_kill_right_after_an_admin_routes_answer_undoes_nothing() {
    let (data, secret_file) = with_secret();
    let start =
        || serve("drift", "--admin-secret-file", &[&secret_file, "--data", text(data.path())]);
    for (method, path, body, expected) in [
        ("POST", "/rooms", r#"{"name": "r"}"#, Some(false)),
        ("POST", "/rooms/r/hold", r#"{"held": true}"#, Some(true)),
        ("DELETE", "/rooms/r", "", None),
    ] {
        let server = start();
        assert_eq!(http::request(&server.admin, method, path, Some(SECRET), body).0 / 100, 2);
        drop(server);
        let server = start();
        let is_held = || server.rooms().first().map(|room| room["held"] == true);
        assert_eq!(is_held().is_some(), expected.is_some(), "{method} {path}");
        wait_until("the room's first tick", || is_held() == expected);
    }
}

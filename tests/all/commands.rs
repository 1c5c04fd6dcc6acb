//! The command lines, as real processes over real QUIC.

use std::fs;
use std::net::{TcpListener, UdpSocket};

use serde_json::json;

use crate::replays::{played, replay_of};
use crate::support::process::*;
use crate::support::*;

#[test]
fn the_demo_ends_with_four_clients_that_rolled_back_and_agree_on_every_tick() {
    let hashes = tempfile::tempdir().unwrap();
    let report = run("arena", "demo --json --seconds 5 --hashes", &[text(hashes.path())])
        .expect(0, "")
        .report();
    let files: Vec<_> = (0..4)
        .map(|index| fs::read_to_string(hashes.path().join(format!("bot-{index}.txt"))).unwrap())
        .collect();
    assert!(
        report["ok"] == true
            && files[0].lines().count() == 301
            && files.iter().all(|file| *file == files[0])
    );
    for (index, client) in report["clients"].as_array().unwrap().iter().enumerate() {
        assert_eq!(client["name"], format!("bot-{index}"));
        assert!(files[0].ends_with(&format!(
            "{} {}\n",
            client["confirmed_tick"],
            client["checksum"].as_str().unwrap()
        )));
        assert!(
            ["rollbacks", "max_depth", "bytes_up", "bytes_down"]
                .iter()
                .all(|&key| client[key].as_u64() > Some(0)),
            "{client}"
        );
        assert!(
            ["seat", "first_tick", "stalled_frames", "late_inputs", "desyncs", "reconnects"]
                .iter()
                .all(|&key| client[key].is_u64())
        );
    }
}

#[test]
fn four_bot_processes_on_a_bad_link_agree_with_the_servers_replay() {
    let [data, hashes] = [0; 2].map(|_| tempfile::tempdir().unwrap());
    let server = serve("arena", "--data", &[text(data.path())]);
    let line =
        "--room r --seconds 5 --rtt-ms 150 --jitter-ms 15 --loss 0.1 --duplicates 0.05 --hashes";
    let bots =
        ["a", "b", "c", "d"].map(|name| server.bots(line, &[text(hashes.path()), "--name", name]));
    assert_eq!(
        bots.map(|bot| bot.wait().expect(0, "").report()["clients"][0]["desyncs"].clone()),
        [0; 4]
    );
    server.stop();
    assert_hashes_are_in_the_replay("arena", hashes.path(), data.path());
}

#[test]
fn corrupt_at_shows_a_desync_report_and_disturbs_only_that_client() {
    let [data, hashes, reports] = [0; 3].map(|_| tempfile::tempdir().unwrap());
    let server = serve("drift", "--data", &[text(data.path())]);
    let bots = server.bots(
        "--room r --players 2 --seconds 3 --corrupt-at 100 --reports",
        &[text(reports.path()), "--hashes", text(hashes.path())],
    );
    let clients = bots.wait().expect(1, "its first bad tick is 100").report()["clients"].clone();
    assert_eq!([&clients[0]["desyncs"], &clients[1]["desyncs"]], [1, 0]);
    assert!(
        clients[0]["confirmed_tick"].as_u64() > Some(150)
            && server.metric("tickseal_desyncs_total") == 1.0
    );
    let report: serde_json::Value =
        serde_json::from_slice(&fs::read(&files_in(reports.path())[0]).unwrap()).unwrap();
    let difference = &report["differences"][0];
    assert_eq!(
        json!([report["client"], report["tick"], difference["behavior"], difference["field"]]),
        json!(["bot-0", 100, "drifter", "position"])
    );
    assert_eq!(difference["ours"].as_i64().unwrap() ^ 1, difference["theirs"]);
    server.stop();
    assert_hashes_are_in_the_replay("drift", hashes.path(), data.path());
}

#[test]
fn a_wrong_fingerprint_a_full_room_and_another_version_exit_3_with_the_cause() {
    let mut server = serve("drift", "--seats 1", &[]);
    server.bots("--room r --players 2 --seconds 1", &[]).wait().expect(3, "the room is full");
    server.game = "drift-2".into();
    server
        .bots("--room r", &[])
        .wait()
        .expect(3, r#"the game version differs: the client has "2""#);
    let real = std::mem::replace(&mut server.fingerprint, "ab".repeat(32));
    let ended = server.bots("--room r", &[]).wait().expect(3, "wrong fingerprint").expect(3, &real);
    assert_eq!(ended.report()["ok"], false);
}

#[test]
fn a_silent_server_exits_3_with_the_cause() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let line = format!(
        "bots --room r --server {} --fingerprint {}",
        silent.local_addr().unwrap(),
        "ab".repeat(32)
    );
    run("drift", &line, &[]).expect(3, "the server did not answer within 10 s");
}

#[test]
fn a_busy_port_a_bad_flag_and_a_bad_file_exit_2_with_the_cause() {
    let (udp, tcp) =
        (UdpSocket::bind("127.0.0.1:0").unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (udp, tcp) = (udp.local_addr().unwrap(), tcp.local_addr().unwrap());
    let mistakes = [
        (
            format!("serve --admin 127.0.0.1:0 --listen {udp}"),
            format!("the UDP port is busy: {udp}"),
        ),
        (
            format!("serve --listen 127.0.0.1:0 --admin {tcp}"),
            format!("the admin port is busy: {tcp}"),
        ),
    ];
    let more = [
        ("serve --listen 0.0.0.0:0", "give --secret-file"),
        ("serve --seats 129", "from 1 to 128"),
        ("serve --config nowhere.toml", "nowhere.toml"),
        ("demo --plyers 3", "--players"),
        ("demo --loss 5", "a chance from 0 to 1"),
        ("demo --seconds nan", "--seconds"),
        ("bots --server 127.0.0.1:1 --room r --fingerprint xyz", "64 hex digits"),
        ("netsim --seeds 5..5", "FIRST below END"),
        ("run --game nowhere", "level.toml"),
        ("replay verify Cargo.toml", "not a Tickseal replay"),
        ("replay verify portable/pile-sim1.replay", r#"the replay has "pile""#),
    ];
    for (line, cause) in mistakes.iter().map(|(line, cause)| (&**line, &**cause)).chain(more) {
        run("arena", line, &[]).expect(2, cause);
    }
}

#[test]
fn run_steps_a_game_folder_and_reports_its_entities_and_errors() {
    let folder = tempfile::tempdir().unwrap();
    let level =
        "[classes.Lost]\nbehaviors = ['dash', 'sound']\n[[spawn]]\nclass = 'Lost'\nname = 'first'";
    fs::write(folder.path().join("level.toml"), level).unwrap();
    let report =
        run("arena", "run --json --ticks 5 --game", &[text(folder.path())]).expect(0, "").report();
    let entity = &report["entities"][0];
    assert_eq!(json!([report["ok"], report["ticks"], report["errors"]]), json!([true, 5, []]));
    assert_eq!(
        json!([
            entity["id"],
            entity["class"],
            entity["display_name"],
            entity["state"]["dash"],
            entity["disabled"]
        ]),
        json!([1, "Lost", "first", {"ready_at": 0.0}, []])
    );
    let checksum = |seed| run("drift", "run --json --seed", &[seed]).report()["checksum"].clone();
    assert!(checksum("1") == checksum("1") && checksum("1") != checksum("2"));
    fs::write(
        folder.path().join("level.toml"),
        "[classes.Lost]\nbehaviors = ['runner', 'named']\n[[spawn]]\nclass = 'Lost'",
    )
    .unwrap();
    run("arena", "run --game", &[text(folder.path())]).expect(2, "level.toml, line 3");
}

#[test]
fn a_hook_that_spins_ends_an_offline_run_and_is_named() {
    let lines = ["run", "synctest", "netsim --mode server", "netsim --mode mesh"];
    for process in lines.map(|line| Process::start(&mut command("spin", line, &[]))) {
        process.wait().expect(1, "the hook `spinner` on #1, in update has been stuck");
    }
}

#[test]
fn run_stops_on_the_tick_that_ends_the_match() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("scripts")).unwrap();
    let script = "const CONFIRMED_ONLY = true;\nfn update(ctx, dt) { if ctx.tick == 5 { ctx.end_match(1); } }";
    fs::write(folder.path().join("scripts/whistle.rhai"), script).unwrap();
    let level = "[classes.Referee]\nbehaviors = ['whistle']\n[[spawn]]\nclass = 'Referee'";
    fs::write(folder.path().join("level.toml"), level).unwrap();
    let report = run("drift", "run --json --game", &[text(folder.path())]).expect(0, "").report();
    assert_eq!((&report["ticks"], &report["outcome"]["tick"]), (&json!(5), &json!(5)));
}

#[test]
fn demo_writes_each_clients_replay() {
    let folder = tempfile::tempdir().unwrap();
    run("drift", "demo --players 2 --seconds 1 --replays", &[text(folder.path())]).expect(0, "");
    let replays = files_in(folder.path());
    assert_eq!(replays.len(), 2);
    let report = run("drift", "replay verify --json", &[text(&replays[0])]).expect(0, "").report();
    assert_eq!(report["ticks"], 60);
}

#[test]
fn replay_info_verify_and_diff_name_damage_and_the_first_difference() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes)
            .map(|()| text(&folder.path().join(name)).to_owned())
            .unwrap()
    };
    let mut other = virtual_match(&drift(), 9, &[link(20); 2]);
    other.run(100).unwrap();
    let short = write("short", &replay_of(&other));
    crate::netcode::control(&mut other, 1)
        .set(tickseal_tests::drift::Pad { push: 77, ..Default::default() });
    other.run(100).unwrap();
    let bytes = replay_of(&played(&drift(), 200));
    let [whole, cut, other] = [
        write("whole", &bytes),
        write("cut", &bytes[..bytes.len() - 40]),
        write("other", &replay_of(&other)),
    ];
    let info = run("arena", "replay info --json", &[&whole]).expect(0, "").report();
    assert_eq!(
        json!([info["game"], info["ticks"], info["players"], info["reloads"]]),
        json!(["drift", 200, 2, 0])
    );
    assert_eq!(
        run("drift", "replay verify --json", &[&cut]).expect(1, "damaged after tick 180").report()
            ["ticks"],
        180
    );
    assert_eq!(
        run("arena", "replay diff --json", &[&whole, &short]).expect(0, "").report()["longer"],
        "first"
    );
    run("arena", "replay diff", &[&whole, &other]).expect(1, "differs: the input of seat 1");
}

#[test]
fn bots_are_cut_to_the_games_seats() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve("drift-for-two", "--data", &[text(folder.path())]);
    let bots = server.bots("--room r --players 4 --seconds 1", &[]);
    let report = bots.wait().expect(0, "the game has 2 seat(s)").report();
    assert_eq!(report["clients"].as_array().unwrap().len(), 2);
}

#[test]
fn web_packs_only_what_a_game_folder_reads_and_overwrites_nobodys_files() {
    use tickseal_world::engine::GameRules;
    let root = tempfile::tempdir().unwrap();
    let [runtime, out] = ["runtime", "out"].map(|name| root.path().join(name));
    std::fs::create_dir(&runtime).unwrap();
    let manifest = r#"{"format": 1, "game": "", "runs_folders": true, "wasm_bytes": 0}"#;
    for name in "client.json game.js game.wasm index.html page.css player.css player.js vendor.js licences.txt".split(' ') {
        std::fs::write(runtime.join(name), manifest).unwrap();
    }
    let web = |out: &std::path::Path, more: &[&str]| {
        run("arena", "web --runtime", &[&[text(&runtime), "--out", text(out)], more].concat())
    };
    for folder in ["../examples/house", "../examples/siege", "fixtures/folder-1", "fixtures/yard-1"]
    {
        web(&out, &["--game", folder]).expect(0, "");
        let packed = std::fs::read(out.join("folder.bin")).unwrap();
        assert!(!String::from_utf8_lossy(&packed).contains(folder));
        let unpacked = tickseal::engine::add_packed_folder(tickseal_arena::game(), &packed);
        let from_disk = tickseal::GameFolder::folder(tickseal_arena::game(), folder);
        let [unpacked, from_disk] = [unpacked, from_disk].map(|game| built(game.unwrap()));
        assert_eq!(unpacked.identity(), from_disk.identity());
    }
    web(&out, &[]).expect(0, "");
    assert!(!out.join("folder.bin").exists());
    web(root.path(), &[]).expect(2, "holds something else");
    run("arena", "web --crate fixtures --out", &[text(&out)]).expect(2, "no Rust package");
}

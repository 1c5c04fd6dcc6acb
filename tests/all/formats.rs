//! What a release has stored must open in every later one. A fixture is never rewritten: a new
//! format or `sim_version` adds its own beside it.

use std::fs;
use std::net::TcpListener;
use std::sync::mpsc;

use tickseal::{Game, GameFolder, Replay, ReplayInfo, Tick, World};
use tickseal_netcode::records::Header;
use tickseal_netcode::room_log::LogWriter;
use tickseal_portable::{GOLDEN_BODIES, course, pile};
use tickseal_world::engine::Code;

use crate::replays::{played, replay_of};
use crate::support::process::{files_in, run, serve, text};
use crate::support::*;

/// Under `NEW_FIXTURES=1`, makes a fixture that is missing or empty.
pub fn fixture(name: &str, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let path = std::path::Path::new("fixtures").join(name);
    if path.metadata().map_or(true, |file| file.len() == 0)
        && std::env::var_os("NEW_FIXTURES").is_some()
    {
        fs::write(&path, make()).unwrap();
    }
    fs::read(path).unwrap()
}

#[test]
fn the_golden_replays_keep_their_bits() {
    fixture("../portable/course-sim2.replay", || replay_of(&played(&built(course()), 420)));
    let bytes = fs::read("fixtures/arena-sim1.replay").unwrap();
    let mut replay = Replay::open(&arena(), &bytes[..]).unwrap();
    while replay.step().unwrap() {}
    assert_eq!(
        (replay.world().tick(), replay.checksum().to_string()),
        (Tick(1800), "f6834b0039f214b5".into())
    );
    tickseal_portable::verify_golden().unwrap();
}

#[test]
fn a_save_of_format_1_continues_as_its_replay_does() {
    let game = built(pile(GOLDEN_BODIES));
    let mut replay =
        Replay::open(&game, fs::File::open("portable/pile-sim1.replay").unwrap()).unwrap();
    replay.seek(Tick(135)).unwrap();
    let saved = World::restore(&game, &fixture("pile-1.save", || replay.world().save())).unwrap();
    let [saved, replayed] = [saved, replay.world().clone()].map(|mut world| {
        (0..45).for_each(|_| world.step().unwrap());
        world.checksum()
    });
    assert_eq!(saved, replayed);
}

#[test]
fn a_room_log_of_format_1_is_recovered_with_its_seats() {
    let log = fixture("drift-1.log", || {
        let (played, mut bytes) = (played(&drift(), 200), Vec::new());
        let mut log =
            LogWriter::create(&mut bytes, &Header::new(&drift(), played.room.info(), "kept", 0))
                .unwrap();
        played.log.iter().flatten().for_each(|entry| log.append(entry).unwrap());
        bytes
    });
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("rooms")).unwrap();
    fs::write(data.path().join(format!("rooms/{:032x}.log", 9)), log).unwrap();
    let server = serve("drift", "--shutdown-grace-seconds 0 --data", &[text(data.path())]);
    server.wait_for_players(2);
    assert!(server.rooms()[0]["name"] == "kept" && server.rooms()[0]["tick"].as_u64() > Some(200));
    server.stop();
    run("drift", "replay verify", &[text(&files_in(&data.path().join("replays"))[0])])
        .expect(0, "");
}

#[test]
fn a_game_folder_of_format_1_plays_its_replay_with_a_reload() {
    let game = built(
        Game::builder("folder")
            .input::<tickseal_arena::Controls>()
            .folder("fixtures/folder-1")
            .unwrap(),
    );
    let bytes = fixture("folder-sim1.replay", || {
        let mut played = played(&game, 300);
        let creep = fs::read_to_string("fixtures/folder-1/scripts/creep.rhai").unwrap();
        let creep = Code::Script(creep.replace("-= damage", "-= damage * 2"));
        played.room.reload([("creep".into(), creep)].into()).unwrap();
        played.run(600).unwrap();
        replay_of(&played)
    });
    let mut replay = Replay::open(&game, &bytes[..]).unwrap();
    while replay.step().unwrap() {}
    assert_eq!(
        (replay.world().tick(), ReplayInfo::read(&bytes[..]).unwrap().reloads),
        (Tick(900), 1)
    );
}

/// The stock binaries' game, with a folder that keeps all that the engine tells it in state.
fn yard() -> Game {
    built(tickseal_arena::game().folder("fixtures/yard-1").unwrap())
}

#[test]
fn replays_of_sim_version_1_verify_and_pass_the_synctest_in_games_that_now_run_version_2() {
    for (game, path) in [
        (yard(), "fixtures/yard-sim1.replay"),
        (built(shooter::game()), "fixtures/shooter-sim1.replay"),
    ] {
        let mut replay = Replay::open(&game, fs::File::open(path).unwrap()).unwrap();
        while replay.step().unwrap() {}
        assert_eq!((game.sim_version(), replay.world().game().sim_version()), (2, 1));
        assert_eq!(
            tickseal_sim::Synctest::new(&game).replay(path).run().unwrap(),
            replay.checksum()
        );
    }
}

#[test]
fn a_room_of_sim_version_1_is_recovered_and_plays_on_beside_a_new_one() {
    let (data, replays) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::create_dir(data.path().join("rooms")).unwrap();
    fs::copy("fixtures/yard-1.log", data.path().join("rooms/df339fb5c6a8f71df86527b854a22840.log"))
        .unwrap();
    let server = serve(
        "arena",
        "--game fixtures/yard-1 --shutdown-grace-seconds 0 --data",
        &[text(data.path())],
    );
    server.wait_for_players(2);
    for room in ["kept", "new"] {
        let line =
            format!("--room {room} --name {room} --seconds 1 --game fixtures/yard-1 --replays");
        server.bots(&line, &[text(replays.path())]).wait().expect(0, "");
    }
    server.stop();
    for folder in [replays.path(), &data.path().join("replays")] {
        let verified = |path: std::path::PathBuf| {
            let mut replay = Replay::open(&yard(), fs::File::open(path).unwrap()).unwrap();
            while replay.step().unwrap() {}
            (replay.world().game().sim_version(), replay.world().tick().0 > 240)
        };
        let mut found: Vec<_> = files_in(folder).into_iter().map(verified).collect();
        found.sort_unstable();
        assert_eq!(found.iter().map(|found| found.0).collect::<Vec<_>>(), [1, 2]);
        assert!(found[0].1);
    }
}

#[test]
fn a_client_that_runs_only_sim_version_1_is_told_why_it_cannot_join() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve("arena", "--game", &[text(&level_in(&folder, ""))]);
    let pinned = level_in(&folder, "sim_version = 1");
    let ended = server.bots("--room r --seconds 1 --game", &[text(&pinned)]).wait();
    ended.expect(3, "the engine's sim_version differs: the client has 1, the server has 2");
    assert_eq!(server.rooms(), [] as [serde_json::Value; 0]);
}

fn level_in(folder: &tempfile::TempDir, level: &str) -> std::path::PathBuf {
    fs::write(folder.path().join("level.toml"), level).unwrap();
    folder.path().into()
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn the_course_of_sim_version_2_passes_the_synctest_and_netsim() {
    let game = built(course());
    tickseal_sim::Synctest::new(&game).players(2).ticks(420).run().unwrap();
    tickseal_sim::Netsim::new(&built(course().cull_prediction(6.0))).seeds(0..1).run().unwrap();
}

#[test]
fn a_config_and_an_outbox_of_format_1_start_a_server_that_delivers() {
    let (folder, backend) =
        (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (config, outbox) = (folder.path().join("server.toml"), folder.path().join("data/outbox"));
    fs::create_dir_all(&outbox).unwrap();
    fs::copy("fixtures/server-1.toml", &config).unwrap();
    fs::copy(
        "fixtures/outbox-1.json",
        outbox.join(format!("{:032x}-{:012}-{:06}.json", 9, 548, 0)),
    )
    .unwrap();
    fs::write(folder.path().join("secret"), [b's'; 32]).unwrap();
    let (line, (keep, bodies)) = (
        format!("--webhook-url http://{}/ --config", backend.local_addr().unwrap()),
        mpsc::channel(),
    );
    http::stand_in(backend, move |request| {
        keep.send(request.body.clone()).ok();
        request.answer(200);
    });
    let _server = serve("arena", &line, &[text(&config)]);
    assert_eq!(
        wait_for("the event", || bodies.try_recv().ok()),
        fs::read_to_string("fixtures/outbox-1.json").unwrap().trim()
    );
}

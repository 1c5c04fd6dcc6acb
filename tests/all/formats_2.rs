//! What version 0.2 stores. As in `formats`, a fixture is never rewritten.
//!
//! All are of the game in `fixtures/folder-2`. A real server left `data-2`: its room went on from a portable save,
//! lost its two players, was killed, was recovered from a damaged log, and was then kept, while the backend was down.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::mpsc;

use tickseal::{Game, GameFolder, Replay, Tick, World};
use tickseal_netcode::replay::ReplayDetails;
use tickseal_server::{OutboxEvent, Server};
use tickseal_world::engine::{Command, GameRules};

use crate::formats::fixture;
use crate::support::process::files_in;
use crate::support::*;

const MATCH: &str = "0440a41837bcb24133c9a60a0d6e0c8f";
const EPOCH: &str = "d1bcdab68e9462f5";

fn wager() -> Game {
    built(Game::builder("other").folder("fixtures/folder-2").unwrap())
}

/// Verifies a replay, and gives the kinds of command that are new in 0.2 and that it holds.
fn new_commands_in(path: &Path) -> BTreeSet<&'static str> {
    let mut replay = Replay::open(&wager(), fs::File::open(path).unwrap()).unwrap();
    let mut kinds = BTreeSet::new();
    while replay.step().unwrap() {
        kinds.extend(replay.commands().iter().filter_map(|command| match command {
            Command::Presence { .. } => Some("presence"),
            Command::Reveal { .. } => Some("reveal"),
            Command::Resume { .. } => Some("resume"),
            Command::Handover { .. } => Some("handover"),
            _ => None,
        }));
    }
    assert_eq!(replay.world().game().sim_version(), 2);
    kinds
}

#[test]
fn a_data_folder_is_recovered_with_its_secrets_its_epoch_and_its_spooled_events() {
    for keeps_checkpoint in [true, false] {
        let data = tempfile::tempdir().unwrap();
        for folder in ["rooms", "outbox"] {
            fs::create_dir(data.path().join(folder)).unwrap();
            for path in files_in(&Path::new("fixtures/data-2").join(folder)) {
                fs::copy(&path, data.path().join(folder).join(path.file_name().unwrap())).unwrap();
            }
        }
        if !keeps_checkpoint {
            fs::remove_file(data.path().join(format!("rooms/{MATCH}.checkpoint-a"))).unwrap();
        }
        let (keep, kept) = mpsc::channel();
        let server = Server::builder(&wager())
            .data(data.path())
            .outbox(move |event: &OutboxEvent| Ok(keep.send(event.clone())?))
            .start()
            .unwrap();
        // The die that this event tells of was rolled before the stop, and is revealed after it.
        let next = format!("{MATCH}-553-2-{EPOCH}");
        let mut events = Vec::new();
        wait_until("a new event", || {
            events.extend(kept.try_iter());
            events.iter().any(|event| event.id == next)
        });
        let ids: BTreeSet<_> = events.iter().map(|event| event.id.clone()).collect();
        assert_eq!((ids.len(), events[0].name.as_str()), (16, "match:aborted"));
        assert_eq!(
            serde_json::json!(events.last().unwrap().payload),
            serde_json::json!({"total": 13})
        );
        assert_eq!(
            http::metric(&server.admin_address().to_string(), "tickseal_damaged_files_total"),
            0.0
        );
        drop(server);
        let replay = &files_in(&data.path().join("replays"))[0];
        assert_eq!(new_commands_in(replay), ["presence", "resume", "reveal"].into());
    }
}

#[test]
fn a_hosts_replay_verifies_and_a_save_of_sim_version_2_continues_as_it_does() {
    let path = Path::new("fixtures/hosted-sim2.replay");
    assert!(new_commands_in(path).contains("handover"));
    let mut replay = Replay::open(&wager(), fs::File::open(path).unwrap()).unwrap();
    replay.seek(Tick(150)).unwrap();
    let saved = World::restore(&wager(), &fixture("wager-sim2.save", || replay.world().save()));
    let [saved, replayed] = [saved.unwrap(), replay.world().clone()].map(|mut world| {
        (0..45).for_each(|_| world.step().unwrap());
        world.checksum()
    });
    assert_eq!(saved, replayed);
}

#[test]
fn a_web_client_of_format_1_has_its_game_and_serves_as_a_runtime() {
    let packed = fs::read("fixtures/web-1/folder.bin").unwrap();
    let unpacked = tickseal::engine::add_packed_folder(Game::builder("other"), &packed);
    assert_eq!(built(unpacked.unwrap()).identity(), wager().identity());

    let site = tempfile::tempdir().unwrap();
    fs::copy("fixtures/web-1/client.json", site.path().join("client.json")).unwrap();
    for name in "game.js game.wasm index.html page.css player.css player.js vendor.js licences.txt"
        .split(' ')
    {
        fs::write(site.path().join(name), "").unwrap();
    }
    let site = process::text(site.path());
    process::run("arena", "web --game ../examples/siege --runtime", &[site, "--out", site])
        .expect(0, "");
}

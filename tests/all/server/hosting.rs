//! A listen server.

use tickseal::{Cause, ReplayInfo, Tick};
use tickseal_netcode::room::RoomSettings;
use tickseal_sim::testing::VirtualMatch;
use tickseal_sim::{Mode, Netsim};

use super::*;

#[test]
fn a_host_that_quits_tells_its_guests_and_they_keep_their_replays() {
    for is_signalled in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let (data, replays) = (folder.path().join("data"), folder.path().join("replays"));
        let seconds = if is_signalled { "" } else { "--seconds 4" };
        let mut command =
            listening_command("drift", &format!("host --json {seconds} --data"), &[text(&data)]);
        let host = ServerProcess::start("drift", &mut command);
        host.wait_for_players(1);
        let guests = ["--players 2", "--name watcher --spectate"].map(|line| {
            host.bots(&format!("--room main --seconds 50 {line} --replays"), &[text(&replays)])
        });
        if is_signalled {
            wait_until("guests", || {
                host.rooms()[0]["spectators"] == 1 && host.rooms()[0]["players"] == 3
            });
            wait_until("play", || host.rooms()[0]["tick"].as_u64() > Some(120));
            host.process.terminate();
        }
        let report = host.process.wait().expect(0, "").report();
        assert!(
            report["clients"][0]["name"] == "host" && report["clients"][0]["bytes_up"] == 0,
            "{report}"
        );
        guests
            .into_iter()
            .for_each(|guest| drop(guest.wait().expect(3, "the host, \"host\", has quit")));
        let own = files_in(&data.join("replays")).remove(0);
        assert_eq!(files_in(&replays).len(), 3);
        for replay in files_in(&replays) {
            let diff = run("drift", "replay diff --json", &[text(&own), text(&replay)])
                .expect(0, "")
                .report();
            assert!(diff["longer"].is_null() && diff["ticks"].as_u64() > Some(120), "{diff}");
        }
    }
}

#[test]
fn the_host_needs_no_token_and_nobody_can_take_its_name() {
    let (game, (_folder, secret)) = (drift(), with_secret());
    let config = format!("max_load_percent = 0\nsecret_file = {secret:?}");
    let server = Server::builder(&game).config(&config).without_admin_port().start().unwrap();
    let mut host = server.join(Client::builder(&game, "r", "host")).unwrap();
    play_ticks(&mut host, 3).unwrap();
    let token = |name| tickseal_server::Token::new("r", name).sign(SECRET.as_bytes());
    let guest = |name| joined(Client::builder(&game, "r", name).token(&token(name)), &server);
    assert_mentions(guest("host").err().unwrap(), "is taken");
    let mut guest = guest("guest").unwrap();
    drop(host);
    let error = play_ticks(&mut guest, 600).unwrap_err();
    assert!(matches!(error, ClientError::Dismissed { cause: Cause::HostLeft, .. }), "{error}");
}

#[test]
fn a_guest_who_comes_minutes_late_gets_the_whole_replay() {
    let mut game = VirtualMatch::new(&drift(), 0, RoomSettings::default()).unwrap();
    game.host = Some(game.add_client("host", 1, link(0)));
    game.run(9000).unwrap();
    game.from_start = true;
    let guest = game.add_client("late", 1, lossy_link(100, 10, 0.05));
    game.run(180).unwrap();
    game.clients[0].session.leave();
    game.run(120).unwrap();
    let guest = &game.clients[guest];
    assert!(guest.first_tick > Some(Tick(9000)));
    let logged: Vec<_> = game.log.iter().flatten().flat_map(|entry| entry.delta.clone()).collect();
    assert!(guest.recorded == Some(logged));
    let replay = crate::replays::replay_of(&game);
    assert_eq!(ReplayInfo::read(&replay[..]).unwrap().ticks, guest.confirmed_tick().0);
}

#[test]
fn guests_join_late_reconnect_and_watch_through_faults() {
    Netsim::new(&drift()).mode(Mode::Host).seeds(0..20).ticks(1800).run().unwrap();
}

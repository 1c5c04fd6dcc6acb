//! `identity` and `peer`, as real processes.

use std::net::UdpSocket;

use serde_json::Value;

use crate::support::process::*;
use crate::support::*;

struct Peers {
    folder: tempfile::TempDir,
    /// Each one's `FINGERPRINT@ADDRESS`.
    roster_entries: Vec<String>,
}

impl Peers {
    fn new(count: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let sockets: Vec<_> = (0..count).map(|_| UdpSocket::bind("127.0.0.1:0").unwrap()).collect();
        let entry = |(index, socket): (usize, &UdpSocket)| {
            let file = folder.path().join(format!("{index}.key"));
            let made = run("drift", "identity --out", &[text(&file)]).expect(0, "");
            format!("{}@{}", made.stdout.trim_end(), socket.local_addr().unwrap())
        };
        Peers { roster_entries: sockets.iter().enumerate().map(entry).collect(), folder }
    }

    fn start(&self, game: &str, index: usize, roster: &[usize], more: &str) -> Process {
        let roster: Vec<_> =
            roster.iter().map(|&index| self.roster_entries[index].as_str()).collect();
        let (listen, roster) =
            (self.roster_entries[index].split_once('@').unwrap().1, roster.join(","));
        let line = format!(
            "peer --json --identity {index}.key --listen {listen} --roster {roster} {more}"
        );
        let name = if more.contains("--name") { String::new() } else { format!("--name p{index}") };
        Process::start(command(game, &format!("{line} {name}"), &[]).current_dir(&self.folder))
    }

    fn wait_for_play(&self, index: usize) {
        let hashes = self.folder.path().join(format!("hashes/p{index}.txt"));
        wait_until("play", || {
            std::fs::read_to_string(&hashes).is_ok_and(|all| all.lines().count() > 60)
        });
    }
}

fn client(ended: Ended) -> Value {
    ended.report()["clients"][0].clone()
}

#[test]
fn four_peers_agree_at_100_ms_and_5_percent_loss() {
    let (peers, flags) = (Peers::new(4), "--seconds 5 --rtt-ms 100 --loss 0.05 --hashes hashes");
    let running = [0, 1, 2, 3].map(|index| peers.start("drift", index, &[0, 1, 2, 3], flags));
    let reports = running.map(|peer| client(peer.wait().expect(0, "")));
    let (root, verified) = (peers.folder.path(), peers.folder.path().join("verified"));
    let replays = files_in(&root.join("replays"));
    run("drift", "replay verify", &[text(&replays[0]), "--hashes", text(&verified)]).expect(0, "");
    let truth = std::fs::read_to_string(verified.join("replay.txt")).unwrap();
    assert_eq!((truth.lines().count(), replays.len()), (301, 4));
    for (seat, report) in reports.iter().enumerate() {
        assert_eq!(
            std::fs::read_to_string(root.join(format!("hashes/p{seat}.txt"))).unwrap(),
            truth
        );
        let diff = run("drift", "replay diff --json", &[text(&replays[0]), text(&replays[seat])]);
        assert!(diff.expect(0, "").report()["longer"].is_null());
        assert!(report["seat"] == seat && report["rollbacks"].as_u64() > Some(10), "{report}");
        assert_eq!(report["events"], reports[0]["events"]);
    }
    // The confirmed-only ledger tells of every other point, so a repeat or a gap would show.
    let points =
        reports[0]["events"].as_array().unwrap().iter().map(|event| &event["payload"]["n"]);
    assert!(points.len() > 0 && points.zip((1..).step_by(2)).all(|(n, expected)| *n == expected));
}

#[test]
fn survivors_of_a_kill_and_a_goodbye_agree() {
    let (peers, flags) = (Peers::new(4), "--seconds 5 --hashes hashes");
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| peers.start("arena", index, &[0, 1, 2, 3], flags));
    peers.wait_for_play(0);
    drop(a);
    b.terminate();
    b.wait().expect(0, "");
    let [c, d] = [c, d].map(|peer| client(peer.wait().expect(0, "is out from tick")));
    assert!(c["checksum"] == d["checksum"] && c["confirmed_tick"] == 300, "{c} {d}");
}

#[test]
fn a_desync_exits_1_and_a_refusal_exits_3() {
    let peers = Peers::new(5);
    let sound = peers.start("drift", 0, &[0, 1], "--reports reports");
    let wrong = peers.start("drift", 1, &[0, 1], "--corrupt-at 30");
    wrong.wait().expect(1, "its first bad tick is 30");
    sound.wait().expect(1, "desynced from peer 1 (\"p1\")");
    assert_eq!(files_in(&peers.folder.path().join("reports")).len(), 1);
    let waiting = peers.start("drift", 2, &[2, 3], "");
    peers.start("drift", 4, &[2, 4], "").wait().expect(3, "is a stranger's");
    peers.start("drift-2", 3, &[2, 3], "").wait().expect(3, "the game version differs");
    assert_mentions(
        waiting.wait().expect(3, "the game version differs").stderr,
        "refused a peer at",
    );
}

#[test]
fn bad_keys_and_rosters_exit_2() {
    let peers = Peers::new(3);
    let file = peers.folder.path().join("0.key");
    let key = std::fs::read_to_string(&file).unwrap();
    run("drift", "identity --out", &[text(&file)]).expect(2, "never overwritten");
    // As an editor on Windows would save it.
    std::fs::write(&file, format!("\u{feff}{}", key.replace('\n', "\r\n"))).unwrap();
    peers.start("drift", 0, &[1, 2], "").wait().expect(2, "must include this peer's own key");
    peers.start("drift", 0, &[0], "").wait().expect(2, "2 to 8 peers, not 1");
    peers.start("drift", 0, &[0, 1, 1], "").wait().expect(2, "twice");
    std::fs::write(&file, "no key").unwrap();
    peers.start("drift", 0, &[0, 1], "").wait().expect(2, "the identity cannot be used");
}

#[test]
fn f4_a_peer_whose_hook_spins_exits_and_names_it() {
    let peers = Peers::new(2);
    let running = [(0, "--name spinner"), (1, "")]
        .map(|(index, name)| peers.start("trouble", index, &[0, 1], name));
    running.into_iter().for_each(|peer| drop(peer.wait().expect(1, "the hook `troublemaker`")));
}

//! Before tick 0.

use super::*;

fn key(byte: u8) -> String {
    format!("{byte:02x}").repeat(32)
}

#[test]
fn every_peer_has_a_share_in_the_seed_and_eight_agree() {
    let mut mesh = playing(8, 1, lossy_link(100, 10, 0.05));
    assert_playing_on(&mut mesh, &[0, 1, 2, 3, 4, 5, 6, 7]);
    let info = mesh.peers[0].session.info().unwrap();
    assert!(mesh.peers.iter().all(|peer| peer.session.info() == Some(info)));
    for restarted in [0, 7] {
        let mut other = VirtualMesh::new(&drift(), 1, 8, link(0));
        other.start_peer(restarted, &drift(), restarted as u8, &[0, 1, 2, 3, 4, 5, 6, 7], link(0));
        other.run(30).unwrap();
        assert_ne!(other.peers[0].session.info().unwrap().seed, info.seed);
    }
}

#[test]
fn a_stranger_is_told_so_and_stops_no_match() {
    let mut mesh = playing(2, 0, link(40));
    mesh.start_peer(2, &drift(), 9, &[0, 9], link(40));
    mesh.run(120).unwrap();
    let told = format!("peer 0 ({}@#0) will not play: the key {} is a stranger's", key(0), key(9));
    assert_mentions(failure(&mesh, 2), &told);
    let warning = format!(
        "refused a peer at #2: the key {} is a stranger's: it is not in the roster",
        key(9)
    );
    assert_eq!(mesh.peers[0].notices, [Notice::Stranger(warning)]);
    assert_playing_on(&mut mesh, &[0, 1]);
}

#[test]
fn another_key_at_a_peers_address_is_named() {
    let mut mesh = VirtualMesh::new(&drift(), 0, 2, link(40));
    mesh.start_peer(1, &drift(), 9, &[0, 9], link(40));
    mesh.run(120).unwrap();
    let told =
        format!("peer 1 ({}@#1) is not at that address: another key answered, {}", key(1), key(9));
    assert_mentions(failure(&mesh, 0), &told);
    assert_mentions(failure(&mesh, 1), "is a stranger's");
}

#[test]
fn another_roster_or_game_is_named_with_its_peer_to_all() {
    let other_game = built(tickseal_tests::drift::game().version("2"));
    let cases = [
        (drift(), [1, 0, 2], "the roster differs: in seat 0"),
        (other_game, [0, 1, 2], "the game version differs"),
    ];
    for (game, roster, cause) in cases {
        let mut mesh = VirtualMesh::new(&drift(), 0, 3, link(40));
        mesh.start_peer(2, &game, 2, &roster, link(40));
        mesh.run(120).unwrap();
        (0..3).for_each(|peer| assert_mentions(failure(&mesh, peer), cause));
        (0..2).for_each(|peer| {
            assert_mentions(failure(&mesh, peer), &format!("peer 2 ({}@#2)", key(2)))
        });
        assert!(mesh.peers.iter().all(|peer| peer.session.info().is_none()));
    }
}

#[test]
fn a_peer_that_never_comes_is_named_after_a_minute() {
    let mut mesh = VirtualMesh::new(&drift(), 0, 3, link(40));
    mesh.peers[1].wake_at = std::time::Duration::MAX;
    mesh.run(59 * 60).unwrap();
    assert_eq!(mesh.survivors(), [0, 2]);
    mesh.run(90).unwrap();
    for peer in [0, 2] {
        assert_mentions(
            failure(&mesh, peer),
            &format!("peer 1 ({}@#1) did not come within 60 s", key(1)),
        );
    }
}

#[test]
fn a_peer_may_start_again_before_the_match_but_not_during_it() {
    let mut mesh = VirtualMesh::new(&drift(), 0, 3, link(40));
    mesh.peers[2].wake_at = std::time::Duration::from_secs(10);
    mesh.run(120).unwrap();
    mesh.start_peer(1, &drift(), 1, &[0, 1, 2], link(40));
    mesh.run(600).unwrap();
    assert_playing_on(&mut mesh, &[0, 1, 2]);
    mesh.start_peer(1, &drift(), 1, &[0, 1, 2], link(40));
    mesh.run(300).unwrap();
    assert_mentions(failure(&mesh, 1), "the match has begun");
    assert_playing_on(&mut mesh, &[0, 2]);
}

#[test]
fn one_end_that_can_dial_is_enough() {
    // Peer 0 looks for seat 1 at address 1, where nobody is.
    let mut mesh = VirtualMesh::new(&drift(), 0, 2, link(40));
    mesh.peers[1].wake_at = std::time::Duration::MAX;
    mesh.start_peer(2, &drift(), 1, &[0, 1], link(40));
    mesh.run(120).unwrap();
    assert_playing_on(&mut mesh, &[0, 2]);
}

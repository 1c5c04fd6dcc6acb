//! Peers that leave, die or are cut off.

use std::time::Duration;

use tickseal_sim::{Mode, Netsim};
use tickseal_tests::drift::{self, Buy};

use super::*;

#[test]
fn c_is_cut_from_a_five_ticks_before_it_is_cut_from_b() {
    let mut mesh = playing(3, 0, link(60));
    mesh.set_passage(2, 0, Passage::Cut);
    mesh.run(5).unwrap();
    mesh.set_passage(2, 1, Passage::Cut);
    mesh.run(60).unwrap();
    let [a, b] = [0, 1].map(|peer| mesh.peers[peer].history.ticks.clone());
    assert_eq!(b.len(), a.len() + 5, "B has confirmed ticks with inputs that A never got");
    mesh.run(150).unwrap();
    assert_playing_on(&mut mesh, &[0, 1]);
    for peer in [0, 1] {
        let [(seat, tick, Some(_))] = departures(&mesh, peer)[..] else { panic!("one is lost") };
        assert_eq!((seat, tick), (Seat(2), Tick(b.len() as u64 + 1)));
        assert!(mesh.peers[peer].history.ticks.starts_with(&b));
    }
    assert_mentions(failure(&mesh, 2), "in a minority: it has lost peer 0 (\"peer-0\") and peer 1");
}

#[test]
#[ignore = "it is slow, so `.ci/run` runs it"]
fn a_thousand_seeds_lose_one_or_two_of_three_to_five_peers() {
    for (players, seeds) in [(3, 0..340), (4, 340..670), (5, 670..1000)] {
        Netsim::new(&drift())
            .mode(Mode::Mesh)
            .players(players)
            .seeds(seeds)
            .ticks(120)
            .run()
            .unwrap();
    }
}

#[test]
fn a_second_peer_dies_on_any_tick_of_the_firsts_removal() {
    for delay in 0..24 {
        let mut mesh = playing(5, delay, lossy_link(100, 20, 0.1));
        mesh.peers[4].wake_at = Duration::MAX;
        mesh.run(176 + delay).unwrap();
        // Its report, or its view change, reaches one and not the others.
        mesh.peers[0].wake_at = Duration::MAX;
        (2..5).for_each(|other| mesh.set_passage(0, other, Passage::Cut));
        mesh.run(300).unwrap();
        assert_playing_on(&mut mesh, &[1, 2, 3]);
    }
}

#[test]
fn a_silence_of_three_seconds_loses_a_peer_and_a_shorter_one_does_not() {
    for (ticks, survivors) in [(165, &[0, 1, 2][..]), (200, &[0, 2])] {
        let mut mesh = playing(3, 0, link(40));
        mesh.peers[1].wake_at = mesh.now + tickseal_netcode::duration_of(ticks as f64);
        mesh.run(ticks + 60).unwrap();
        assert_playing_on(&mut mesh, survivors);
        if survivors.len() == 2 {
            assert_mentions(failure(&mesh, 1), "went on without it");
            assert_mentions(failure(&mesh, 1), "are not final");
        }
    }
}

#[test]
fn a_tie_goes_to_the_side_with_the_lowest_seat() {
    let mut mesh = playing(4, 0, link(40));
    [(0, 1), (0, 2), (3, 1), (3, 2)]
        .into_iter()
        .for_each(|(a, b)| mesh.set_passage(a, b, Passage::Cut));
    mesh.run(240).unwrap();
    assert_playing_on(&mut mesh, &[0, 3]);
    assert!([1, 2].iter().all(|&peer| matches!(failure(&mesh, peer), ClientError::Outvoted(_))));
}

#[test]
fn a_peer_that_goes_deaf_takes_nobody_with_it() {
    let mut mesh = playing(3, 0, link(40));
    for from in [1, 2] {
        mesh.peers[from].toward[0].passage = Passage::Cut;
        mesh.run(30).unwrap();
    }
    mesh.run(240).unwrap();
    assert_playing_on(&mut mesh, &[1, 2]);
}

#[test]
fn when_only_two_lose_each_other_the_later_seat_goes() {
    for seed in 0..8 {
        let mut mesh = playing(4, seed, lossy_link(100, 30, 0.0));
        mesh.set_passage(0, 3, Passage::Cut);
        mesh.run(300).unwrap();
        assert_playing_on(&mut mesh, &[0, 1, 2]);
        assert_mentions(failure(&mesh, 3), "went on without it");
    }
}

#[test]
fn those_who_leave_properly_do_not_count_and_their_last_commands_are_sealed() {
    let mut mesh = playing(4, 0, lossy_link(100, 10, 0.05));
    for (peer, price) in [(0, 1), (1, 10), (2, 100)] {
        let session = &mut mesh.peers[peer].session;
        (0..2).for_each(|_| {
            session.command(0, "shop:buy", tickseal_world::engine::to_bytes(&Buy(price))).unwrap()
        });
        session.leave();
    }
    mesh.run(60).unwrap();
    assert_playing_on(&mut mesh, &[3]);
    assert_eq!(drift::ledger(mesh.peers[3].session.confirmed().unwrap().0).bought, 222);
    assert!(departures(&mesh, 3).iter().map(|(_, _, fault)| fault).eq(&[None, None, None]));
}

#[test]
fn a_peer_leaves_on_any_of_the_first_ticks_at_zero_latency() {
    for tick in 0..=20 {
        let mut mesh = VirtualMesh::new(&drift(), tick, 3, link(0));
        while mesh.peers[0].session.info().is_none() {
            mesh.run(1).unwrap();
        }
        mesh.run(tick).unwrap();
        mesh.peers[0].session.leave();
        assert_playing_on(&mut mesh, &[1, 2]);
    }
}

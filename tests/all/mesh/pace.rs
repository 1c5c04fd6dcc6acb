//! A peer that is ahead slows down gently.

use super::*;

/// Each peer's lead: how far it predicts past what it can seal. Over ten ticks, as both move in steps.
fn leads(mesh: &mut VirtualMesh) -> [f64; 2] {
    let mut sums = [0.0; 2];
    for _ in 0..10 {
        mesh.run(1).unwrap();
        for (sum, peer) in sums.iter_mut().zip(&mesh.peers) {
            *sum += (peer.session.predicted().unwrap().tick().0 as f64
                - peer.session.received().0 as f64)
                / 10.0;
        }
    }
    sums
}

#[test]
fn a_start_30_ticks_ahead_is_evened_out_within_5_s_and_gently() {
    for (ahead, round_trip) in [(0, 0), (1, 100), (0, 200)] {
        let mut mesh = VirtualMesh::new(&drift(), 0, 2, link(round_trip));
        while mesh.peers.iter().any(|peer| peer.session.info().is_none()) {
            mesh.run(1).unwrap();
        }
        let position = |mesh: &VirtualMesh, peer: usize| mesh.peers[peer].session.position();
        // Frames go on while its clock stands still.
        (mesh.peers[1 - ahead].clock_rate, mesh.peers[1 - ahead].frame) =
            (1e-3, Some(tickseal_netcode::duration_of(1.0)));
        while position(&mesh, ahead) - position(&mesh, 1 - ahead) < 29.5 {
            mesh.run(1).unwrap();
        }
        (mesh.peers[1 - ahead].clock_rate, mesh.peers[1 - ahead].frame) = (1.0, None);
        mesh.run(50).unwrap();
        let before = position(&mesh, ahead);
        mesh.run(240).unwrap();
        assert!(position(&mesh, ahead) - before > 240.0 * 0.89, "it slows by a tenth at most");
        let [a, b] = leads(&mut mesh);
        assert!((a - b).abs() < 1.001, "leads of {a} and {b} at a round trip of {round_trip} ms");
    }
}

#[test]
fn a_clock_that_is_2_percent_fast_gains_no_lead() {
    for (fast, way) in [(0, link(100)), (1, link(300)), (1, lossy_link(100, 10, 0.05))] {
        let mut mesh = playing(2, 0, way);
        mesh.peers[fast].clock_rate = 1.02;
        for _ in 0..4 {
            mesh.run(290).unwrap();
            let [a, b] = leads(&mut mesh);
            assert!((a - b).abs() < 1.001, "leads of {a} and {b}");
        }
        assert!(mesh.peers.iter().all(|peer| peer.session.quality().stalled_frames == 0));
    }
}

/// The last of three peers has ticks that take this long, and is run for ten seconds after it has settled.
/// Gives the ticks that each confirmed in those.
fn with_a_slow_peer(mesh: &mut VirtualMesh, tick_ms: u64) -> [usize; 3] {
    for peer in &mut mesh.peers {
        peer.frame = Some(std::time::Duration::from_millis(4));
    }
    mesh.peers[2].history.tick_cost = std::time::Duration::from_millis(tick_ms);
    mesh.run(600).unwrap();
    let confirmed = |mesh: &VirtualMesh| [0, 1, 2].map(|peer| mesh.peers[peer].history.ticks.len());
    let before = confirmed(mesh);
    mesh.run(600).unwrap();
    assert_eq!(mesh.survivors(), [0, 1, 2]);
    mesh.check_agreement().unwrap();
    [0, 1, 2].map(|peer| confirmed(mesh)[peer] - before[peer])
}

#[test]
fn a_peer_that_cannot_afford_its_rollbacks_predicts_less_and_holds_nobody_up() {
    let mut mesh = playing(3, 0, link(250));
    let confirmed = with_a_slow_peer(&mut mesh, 4);
    assert!(confirmed.iter().all(|ticks| ticks.abs_diff(600) <= 12), "{confirmed:?}");
    let limits: Vec<_> =
        mesh.peers.iter().map(|peer| peer.session.quality().prediction_limit).collect();
    assert_eq!(limits, [None, None, Some(1)]);
}

#[test]
fn a_mesh_slows_to_the_pace_of_a_peer_that_cannot_even_keep_up() {
    // Two ticks in each 54 ms are 370 in ten seconds.
    let confirmed = with_a_slow_peer(&mut playing(3, 0, link(60)), 25);
    assert!(confirmed.iter().all(|ticks| ticks.abs_diff(370) <= 12), "{confirmed:?}");
}

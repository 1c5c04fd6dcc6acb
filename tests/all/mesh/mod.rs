//! Peers. Most run in virtual time, where `check_agreement` holds each survivor to an offline run.

mod handshake;
mod leaving;
mod lies;
mod pace;
mod processes;

use tickseal::{ClientError, Notice, Seat, Tick};
use tickseal_sim::testing::{Conditions, Passage, VirtualMesh};

use crate::support::*;

/// A match that has run for two seconds.
fn playing(count: usize, seed: u64, way: Conditions) -> VirtualMesh {
    let mut mesh = VirtualMesh::new(&drift(), seed, count, way);
    mesh.run(180).unwrap();
    assert!(mesh.peers.iter().all(|peer| peer.history.ticks.len() > 30));
    mesh
}

#[track_caller]
fn failure(mesh: &VirtualMesh, peer: usize) -> &ClientError {
    mesh.peers[peer].session.failure().expect("the peer has stopped")
}

/// Whom the peer has seen go: the seat, the tick and the fault.
fn departures(mesh: &VirtualMesh, peer: usize) -> Vec<(Seat, Tick, Option<String>)> {
    let departure = |notice: &Notice| match notice {
        Notice::PeerLeft { seat, tick, fault, .. } => Some((*seat, *tick, fault.clone())),
        _ => None,
    };
    mesh.peers[peer].notices.iter().filter_map(departure).collect()
}

#[track_caller]
fn assert_playing_on(mesh: &mut VirtualMesh, survivors: &[usize]) {
    let before: Vec<_> = mesh.peers.iter().map(|peer| peer.history.ticks.len()).collect();
    mesh.run(120).unwrap();
    assert_eq!(mesh.survivors(), survivors);
    for &peer in survivors {
        assert!(mesh.peers[peer].history.ticks.len() > before[peer] + 100, "peer {peer} lags");
    }
    mesh.check_agreement().unwrap();
}

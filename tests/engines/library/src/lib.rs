//! Exports the game that `TEST_GAME` names, and Rust's side of the benchmark of poses.

#![allow(unsafe_code)]

use std::hint::black_box;
use std::time::Instant;

use tickseal::{GameBuilder, Pose, Vec3};
use tickseal_c::__private::{TicksealClient, with_facade};

fn game() -> GameBuilder {
    match std::env::var("TEST_GAME").unwrap_or_default().as_str() {
        "course" => tickseal_portable::course(),
        "pile" => tickseal_portable::pile(tickseal_portable::GOLDEN_BODIES),
        "trouble" => tickseal_tests::trouble::game(),
        "empty" => tickseal_tests::empty::game(),
        other => panic!("there is no test game {other:?}"),
    }
}

tickseal_c::export!(game());

/// The seconds in which Rust copies every node's number and pose `times` times, straight from the views.
#[unsafe(no_mangle)]
pub extern "C" fn checks_time_poses_in_rust(client: TicksealClient, times: u32) -> f64 {
    let mut seconds = f64::NAN;
    with_facade(client, |facade| {
        let views = facade.client().views();
        let mut copies = vec![(0, Pose::default(), Vec3::ZERO); views.nodes().count()];
        let started = Instant::now();
        for _ in 0..times {
            for (copy, node) in copies.iter_mut().zip(views.nodes().filter(|node| node.visible)) {
                *copy = (node.id().index() as u32, node.pose, node.scale);
            }
            black_box(&mut copies);
        }
        seconds = started.elapsed().as_secs_f64();
    });
    seconds
}

//! What many tests need.

pub mod http;
pub mod network;
pub mod process;

use std::time::{Duration, Instant};

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tickseal::{Game, GameBuilder};
use tickseal_netcode::room::RoomSettings;
use tickseal_sim::testing::{Conditions, Impairment, VirtualMatch};

/// Only a test that is failing waits this long.
pub const TEST_TIMEOUT: Duration = Duration::from_secs(60);

pub fn seeded(cases: u32) -> TestRunner {
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 16, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// Polls until another thread or process has got somewhere.
#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TEST_TIMEOUT;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_for(what, || is_so().then_some(()));
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "{expected:?} is not in: {text}");
}

pub fn drift() -> Game {
    tickseal_tests::drift::game().input_delay(0..=0).build().unwrap()
}

pub fn arena() -> Game {
    tickseal_arena::game().build().unwrap()
}

pub fn link(round_trip_ms: u64) -> Conditions {
    lossy_link(round_trip_ms, 0, 0.0)
}

pub fn lossy_link(round_trip_ms: u64, jitter_ms: u64, loss: f32) -> Conditions {
    let [round_trip, jitter] = [round_trip_ms, jitter_ms].map(Duration::from_millis);
    Conditions {
        impairment: Impairment { round_trip, jitter, loss, duplicates: loss / 2.0 },
        ..Conditions::default()
    }
}

/// A virtual match with a player on each link.
pub fn virtual_match(game: &Game, seed: u64, links: &[Conditions]) -> VirtualMatch {
    let mut game = VirtualMatch::new(game, seed, RoomSettings::default()).unwrap();
    for (index, &link) in links.iter().enumerate() {
        game.add_client(&format!("p{index}"), 1, link);
    }
    game
}

pub fn built(game: GameBuilder) -> Game {
    game.build().unwrap()
}

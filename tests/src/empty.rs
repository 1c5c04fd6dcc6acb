//! A game with no rules, for measuring the network and the server alone.

use tickseal::prelude::*;

/// A bot changes all four of its bytes, about six times a second.
#[derive(State, Clone, Copy)]
struct Sticks([i8; 4]);

impl Input for Sticks {}

/// The game.
pub fn game() -> GameBuilder {
    Game::builder("empty").input::<Sticks>()
}

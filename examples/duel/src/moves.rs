//! The shape of `moves.toml`.

use tickseal::prelude::*;

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    #[default]
    Neutral,
    Forward,
    Back,
    Down,
}

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Button {
    #[default]
    Punch,
    Kick,
}

#[derive(State)]
pub(crate) struct Move {
    pub name: String,
    /// The directions that must come before the button, in order.
    pub motion: Vec<Direction>,
    pub button: Button,
    pub startup: u32,
    pub active: u32,
    pub recovery: u32,
    pub reach: f32,
    pub damage: u32,
    pub stun: u32,
    /// How long both fighters stand still when it lands.
    pub freeze: u32,
    pub push: f32,
}

#[derive(State)]
pub(crate) struct Moves {
    pub moves: Vec<Move>,
}

//! The arena: two teams push a ball into each other's goal, among crates.
//!
//! It is a sample, written on the public API alone as any game would be. Even seats are the red
//! team, which attacks toward +X.

mod ball;
mod bot;
mod pickup;
mod player;
mod referee;

pub use ball::{Ball, Goal};
pub use pickup::Pickup;
pub use player::{Controls, Dash, Runner};
pub use referee::{GoalScored, Pause, Round, Score, Stage, TogglePause};
use tickseal::prelude::*;

/// The level's file.
pub const LEVEL: &str = include_str!("../assets/level.toml");
/// The file of its one mesh.
pub const CORNER: &[u8] = include_bytes!("../assets/corner.gltf");

/// The two sides.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    /// Even seats.
    #[default]
    Red,
    /// Odd seats.
    Blue,
}

impl Team {
    /// The team of a seat.
    pub fn of(seat: Seat) -> Team {
        if seat.0.is_multiple_of(2) { Team::Red } else { Team::Blue }
    }

    /// The direction along X in which it attacks.
    pub fn forward(self) -> f32 {
        if self == Team::Red { 1.0 } else { -1.0 }
    }
}

// Walls and crates need no code, so the level declares their classes.
class!(Player = [RigidBody, Node, Sound, Named, Runner, Dash]);
class!(Football = [RigidBody, Node, Sound, Ball]);
class!(GoalMouth = [RigidBody, Goal]);
class!(Booster = [RigidBody, Node, Sound, Pickup]);
class!(Referee = [Score, Round, Pause, Sound]);

const CONTROLS_HELP: &str =
    "WASD or the arrows run, Shift dashes and Space jumps. On a gamepad: the left stick, X and A.";

fn read_controls(devices: &Devices, _: &World, _: Seat) -> Controls {
    let [x, z] = devices.stick().map(|axis| (axis * 127.0) as i8);
    let dash = devices.key("ShiftLeft") || devices.key("ShiftRight") || devices.button(2);
    Controls { x, z, dash, jump: devices.key("Space") || devices.button(0) }
}

fn scoreboard(world: &World) -> Option<String> {
    let (_, Score { red, blue }) = world.singleton().ok()?;
    Some(format!("Red {red} : {blue} Blue"))
}

/// The game, with its level and its mesh built in.
pub fn game() -> GameBuilder {
    Game::builder("arena")
        .version("1")
        .class::<Player>()
        .class::<Football>()
        .class::<GoalMouth>()
        .class::<Booster>()
        .class::<Referee>()
        .bot(bot::chase_the_ball)
        .controls(CONTROLS_HELP, read_controls)
        .scoreboard(scoreboard)
        .command::<TogglePause>()
        .outbox::<GoalScored>()
        .level("level.toml", LEVEL)
        .mesh_source(|name| match name {
            "corner.gltf" => tickseal::read_gltf(CORNER, |_| Err("no file".into())),
            _ => Err("the arena has no such mesh".into()),
        })
}

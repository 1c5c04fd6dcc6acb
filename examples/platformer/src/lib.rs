//! A 2D platformer. Up to four players race for its coins, two of them at one keyboard if they like.

mod jumper;
mod stage;

pub use jumper::{Jumper, Pad};
pub use stage::{Purse, Scores};
use tickseal::Plane;
use tickseal::prelude::*;

class!(Player = [Jumper, Purse, Node]);

/// The game.
pub fn game() -> GameBuilder {
    Game::builder("platformer")
        .version("1")
        .seats(4)
        .plane(Plane::XY)
        .tile_map(stage::TILES, Plane::XY, Vec3::new(1.0, 1.0, 2.0), &stage::solid_tiles())
        .start_with::<stage::Level>()
        .player::<Player>()
        .class::<stage::Platform>()
        .class::<stage::Pickup>()
        .behavior::<stage::Shuttle>()
        .behavior::<stage::Coin>()
        .behavior::<stage::Feather>()
        .behavior::<jumper::Wings>()
        .bot(jumper::bot)
        .fill_seats(2)
        .stand_in_bots()
        .controls(
            "A and D run, W jumps and S drops through a platform. The arrows do the same, for a second player. On a gamepad: the left stick and A. The big ball gives wings.",
            controls,
        )
        .scoreboard(scoreboard)
}

fn controls(devices: &Devices, _: &World, _: Seat) -> Pad {
    let [x, down] = devices.stick();
    let has_space = devices.local_player() == 0 && devices.key("Space");
    Pad {
        x: (x * 127.0) as i8,
        jump: down < -0.5 || has_space || devices.button(0),
        drop: down > 0.5,
    }
}

fn scoreboard(world: &World) -> Option<String> {
    let score = |(seat, name)| {
        let coins = world.state_of::<Purse>(world.player_entity(seat)?).ok()?.coins;
        Some(format!("{name}{}: {coins}", if world.is_away(seat) { " (away)" } else { "" }))
    };
    Some(world.players().filter_map(score).collect::<Vec<_>>().join("  ·  "))
}

tickseal_web::export!(game());

//! Knock the others off the island.

mod bot;
mod roller;
mod score;

use roller::{Pad, Roller};
use score::Score;
use tickseal::prelude::*;

/// The game's rules, which the server, the tools and the browser all run.
pub fn game() -> GameBuilder {
    Game::builder(env!("CARGO_PKG_NAME"))
        .version("1") // change it when the rules change
        .seats(8)
        .behavior::<Roller>()
        .behavior::<Score>()
        .level("level.toml", include_str!("../level.toml"))
        .bot(bot::chase)
        .fill_seats(4) // bots take those of the first four seats that have no player
        .stand_in_bots() // and play for anyone who has lost the connection
        .controls(
            "Knock the others off the island. WASD or the arrows roll, and Space dashes.",
            controls,
        )
}

fn controls(devices: &Devices, _: &World, _: Seat) -> Pad {
    let [x, z] = devices.stick();
    Pad::new(Vec3::new(x, 0.0, z), devices.key("Space") || devices.button(0))
}

tickseal_web::export!(game());

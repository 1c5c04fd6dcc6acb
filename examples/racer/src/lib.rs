//! A kart race over hilly ground, with items that only their holder can see.
//!
//! Bots fill the grid, and drive for a player whose link is lost. When the race ends, `play` shows its finish again.

mod items;
mod kart;
mod race;
mod track;

pub use items::{Item, Pocket};
pub use kart::{Driver, Wheel};
pub use race::{Race, Rules, Standings};
use tickseal::Vehicle;
use tickseal::prelude::*;

const KARTS: u8 = 6;

class!(Kart = [Driver, Vehicle, Pocket, Node]);
class!(Course = [track::Track, Race, Node]);

/// The game.
pub fn game() -> GameBuilder {
    Game::builder("racer")
        .version("1")
        .seats(KARTS)
        .room_settings::<Rules>()
        .heightfield(track::TERRAIN, track::SPACING, track::heights())
        .start_with::<Course>()
        .player::<Kart>()
        .level("level.toml", include_str!("../level.toml"))
        .class::<track::Post>()
        .class::<items::ItemBox>()
        .class::<items::Slick>()
        .behavior::<items::Boost>()
        .behavior::<items::Spin>()
        .secrets()
        .bot(kart::bot)
        .fill_seats(KARTS)
        .stand_in_bots()
        .controls(
            "W drives, S brakes and backs up, A and D steer, and Space uses your item. On a gamepad: the left stick, A, B and X.",
            controls,
        )
        .scoreboard(race::scoreboard)
}

fn controls(devices: &Devices, _: &World, _: Seat) -> Wheel {
    let [steer, back] = devices.stick();
    let pedals = f32::from(devices.button(0)) - f32::from(devices.button(1));
    Wheel {
        steer: (steer * 127.0) as i8,
        throttle: ((pedals - back).clamp(-1.0, 1.0) * 127.0) as i8,
        item: devices.key("Space") || devices.button(2),
    }
}

tickseal_web::export!(game());

//! A duel for two peers, with no physics: moves from a table, an input buffer, a freeze on each
//! hit, and the best of three rounds.

mod buffer;
mod fighter;
mod moves;
mod referee;

pub use buffer::Pad;
pub use fighter::{Action, Fighter};
pub use referee::{Referee, Rules, Stage, Verdict};
use tickseal::prelude::*;

class!(Player = [buffer::InputBuffer, Fighter, fighter::Fists, Node]);
class!(Ring = [Referee]);

/// The game.
pub fn game() -> GameBuilder {
    Game::builder("duel")
        .version("1")
        .seats(2)
        .room_settings::<Rules>()
        .table::<moves::Moves>("moves", include_str!("../moves.toml"))
        .player::<Player>()
        .start_with::<Ring>()
        .bot(bot)
.controls("A and D walk, S crouches, J punches and K kicks. On a gamepad: the left stick, X and A.", controls)
.scoreboard(scoreboard)
}

fn controls(devices: &Devices, _: &World, _: Seat) -> Pad {
    let [x, down] = devices.stick();
    Pad {
        x: x.round() as i8,
        down: down > 0.5,
        punch: devices.key("KeyJ") || devices.button(2),
        kick: devices.key("KeyK") || devices.button(0),
    }
}

fn scoreboard(world: &World) -> Option<String> {
    let health =
        |seat| Some(world.state_of::<Fighter>(world.player_entity(Seat(seat))?).ok()?.health);
    let [left, right] = world.singleton::<Referee>().ok()?.1.rounds;
    Some(format!("♥ {}  ·  {left} : {right}  ·  {} ♥", health(0)?, health(1)?))
}

/// Closes in, and then mashes buttons.
fn bot(world: &World, seat: Seat, last: Pad, noise: &mut Random) -> Pad {
    if !noise.chance(0.2) {
        return last;
    }
    let x = |seat| Some(world.pose(world.player_entity(seat)?).ok()?.position.x);
    let gap = x(fighter::opponent(seat)).zip(x(seat)).map_or(0.0, |(other, own)| other - own);
    let (is_far, backs_off) = (gap.abs() > 1.2, noise.chance(0.15));
    Pad {
        x: gap.signum() as i8 * if backs_off { -1 } else { 1 },
        down: !is_far && noise.chance(0.3),
        punch: !is_far && noise.chance(0.4),
        kick: !is_far && noise.chance(0.3),
    }
}

tickseal_web::export!(game());

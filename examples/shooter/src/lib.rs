//! A team shooter on a server: a character controller, hitscan against pose history, grenades, named
//! hit zones, a loadout from the token, a purchase, a level change and a result.

mod bot;
mod referee;
mod shop;
mod soldier;
mod weapons;

pub use bot::fight;
pub use referee::{MatchResult, Referee, Rules};
pub use shop::{Buy, GrantCoins, Purchased, Shop};
pub use soldier::{Controls, EYES, Health, Loadout, Soldier, Team};
use tickseal::prelude::*;
pub use weapons::{Gun, Shot};

/// The layers of colliders.
const SCENERY: u32 = 1;
const BODIES: u32 = 2;
const HIT_ZONES: u32 = 4;
const GRENADES: u32 = 8;

class!(Player = [Soldier, Health, weapons::Thrower, Node]);
class!(Weapon = [Gun, Node]);
class!(Projectile = [weapons::Grenade, Node]);
class!(Match = [Referee, Shop]);

/// The game.
pub fn game() -> GameBuilder {
    Game::builder("shooter")
        .version("1")
        .room_settings::<Rules>()
        .join_data::<Loadout>()
        .table::<weapons::Armory>("weapons", include_str!("../assets/weapons.toml"))
        .level("yard.toml", include_str!("../assets/yard.toml"))
        .extra_level("docks", include_str!("../assets/docks.toml"))
        .player::<Player>()
        .class::<Weapon>()
        .class::<Projectile>()
        .behavior::<soldier::SpawnPoint>()
        .behavior::<weapons::Fragile>()
        .start_with::<Match>()
        .backend_command::<GrantCoins>()
        .outbox::<Purchased>()
        .bot(fight)
.controls("WASD runs, the mouse aims and fires, Space jumps and G throws. On a gamepad: both sticks, the right trigger, A and X.", controls)
.scoreboard(|world| world.singleton().ok().map(|(_, Referee { kills: [red, blue] })| format!("Red {red} : {blue} Blue")))
        .bot_command::<Buy>(bot::shop)
}

fn controls(devices: &Devices, world: &World, seat: Seat) -> Controls {
    let place = world.player_entity(seat).and_then(|id| world.pose(id).ok()).unwrap_or_default();
    let by_stick = Vec3::new(devices.axis(2), 0.0, devices.axis(3));
    let by_mouse = devices.pointer().map(|point| point - place.position - EYES);
    let controls = Controls {
        stick: devices.stick().map(|axis| (axis * 127.0) as i8),
        jump: devices.key("Space") || devices.button(0),
        throw: devices.key("KeyG") || devices.button(2),
        ..Controls::default()
    };
    let controls = controls.aiming(by_mouse.filter(|_| by_stick == Vec3::ZERO).unwrap_or(by_stick));
    if devices.key("Mouse0") || devices.button(7) {
        controls.firing(world.tick())
    } else {
        controls
    }
}

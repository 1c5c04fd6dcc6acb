//! Rolls at the nearest ball, dashes when it is close, and turns back at the edge.

use tickseal::prelude::*;

use crate::roller::Pad;

pub fn chase(world: &World, seat: Seat, last: Pad, noise: &mut Random) -> Pad {
    let position = |seat| Some(world.pose(world.player_entity(seat)?).ok()?.position);
    // It thinks about five times a second, so a player can outwit it.
    let Some(here) = position(seat).filter(|_| noise.chance(0.08)) else { return last };
    let others = world.players().filter(|&(other, _)| other != seat);
    let ways = others.filter_map(|(other, _)| Some(position(other)? - here));
    match ways.min_by(|a, b| a.length().total_cmp(&b.length())) {
        Some(way) if here.length() < 6.5 => Pad::new(way.normalize_or_zero(), way.length() < 3.5),
        _ => Pad::new(-here.normalize_or_zero(), false),
    }
}

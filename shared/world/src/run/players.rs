//! Seats players, with an entity for each.

use super::{emit, lifecycle};
use crate::{Error, Result, Seat, SeatJoined, SeatLeft, World};

pub(crate) fn join(world: &mut World, seat: Seat, player: &str, join_data: &[u8]) -> Result {
    world.seats.take(seat, player, join_data)?;
    emit::notice(world, &SeatJoined { seat, player: player.into() });
    spawn(world, seat)
}

pub(crate) fn spawn(world: &mut World, seat: Seat) -> Result {
    let Some(class) = world.game.player_class else { return Ok(()) };
    let before = world.seats.occupant(seat).and_then(|occupant| occupant.entity);
    let spawned = lifecycle::create(world, class, 1 + u64::from(seat.0), |world, id| {
        world.seats.set_entity(seat, Some(id));
        world.entities.set_seat(id, seat);
        Ok(())
    });
    spawned.map(drop).inspect_err(|_| {
        world.seats.set_entity(seat, before);
        world.failures.taint_match();
    })
}

pub(crate) fn leave(world: &mut World, seat: Seat) -> Result {
    let player = world.player_id(seat).map(str::to_owned);
    let player = player.ok_or_else(|| Error::invalid(format!("seat {seat} is empty")))?;
    let outcome = world.player_entity(seat).map_or(Ok(()), |id| lifecycle::destroy(world, id));
    world.seats.vacate(seat);
    emit::notice(world, &SeatLeft { seat, player });
    outcome
}

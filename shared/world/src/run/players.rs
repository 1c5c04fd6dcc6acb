//! Seats players, with an entity for each.

use super::{emit, lifecycle};
use crate::seats::Occupant;
use crate::world::GameRules;
use crate::{Error, Result, Seat, SeatAway, SeatBack, SeatJoined, SeatLeft, World};

/// The seat may be a bot's, or be kept for a player of the save that the match goes on from.
pub(crate) fn join(world: &mut World, seat: Seat, player: &str, join_data: &[u8]) -> Result {
    match world.seats.occupant_mut(seat) {
        Some(kept) if kept.is_away && kept.player == player => {
            join_data.clone_into(&mut kept.join_data);
            return set_away(world, seat, false);
        }
        Some(kept) if kept.is_away => drop(remove(world, seat)),
        _ => {}
    }
    let occupant =
        Occupant { player: player.into(), join_data: join_data.into(), ..Occupant::default() };
    match world.seats.occupant(seat).is_some_and(|occupant| occupant.is_bot) {
        true => hand_over(world, seat, occupant),
        false => take(world, seat, occupant),
    }
}

fn bot_for(world: &World, seat: Seat) -> Occupant {
    let join_data = world.game.join_data().default_bytes();
    Occupant { player: format!("bot {seat}"), join_data, is_bot: true, ..Occupant::default() }
}

pub(crate) fn seat_bot(world: &mut World, seat: Seat) -> Result {
    take(world, seat, bot_for(world, seat))
}

fn take(world: &mut World, seat: Seat, occupant: Occupant) -> Result {
    let player = occupant.player.clone();
    world.seats.take(seat, occupant)?;
    emit::notice(world, &SeatJoined { seat, player });
    if world.player_entity(seat).is_some() { Ok(()) } else { spawn(world, seat) }
}

/// Between a player and a bot, the seat's entity goes with the seat.
fn hand_over(world: &mut World, seat: Seat, next: Occupant) -> Result {
    let entity = world.player_entity(seat);
    vacate(world, seat)?;
    take(world, seat, Occupant { entity, ..next })
}

pub(crate) fn set_away(world: &mut World, seat: Seat, is_away: bool) -> Result {
    world.game.rules_version.require_v2("a player who is away")?;
    let occupant = world.seats.occupant_mut(seat).filter(|occupant| !occupant.is_bot);
    let occupant = occupant.ok_or_else(|| Error::invalid(format!("seat {seat} has no player")))?;
    if std::mem::replace(&mut occupant.is_away, is_away) == is_away {
        return Ok(());
    }
    occupant.bot = None;
    let player = occupant.player.clone();
    match is_away {
        true => emit::notice(world, &SeatAway { seat, player }),
        false => emit::notice(world, &SeatBack { seat, player }),
    }
    Ok(())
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
    let has_player = world.seats.occupant(seat).is_some_and(|occupant| !occupant.is_bot);
    match has_player && seat.0 < world.filled_seats() {
        true => hand_over(world, seat, bot_for(world, seat)),
        false => remove(world, seat),
    }
}

fn remove(world: &mut World, seat: Seat) -> Result {
    let outcome = world.player_entity(seat).map_or(Ok(()), |id| lifecycle::destroy(world, id));
    vacate(world, seat).and(outcome)
}

fn vacate(world: &mut World, seat: Seat) -> Result {
    let player = world.player_id(seat).map(str::to_owned);
    let player = player.ok_or_else(|| Error::invalid(format!("seat {seat} is empty")))?;
    world.seats.vacate(seat);
    emit::notice(world, &SeatLeft { seat, player });
    Ok(())
}

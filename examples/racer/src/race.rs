//! The start, the finish and the scoreboard.

use tickseal::prelude::*;
use tickseal::{TICKS_PER_SECOND, TimerId};

use crate::items::{Item, Pocket};
use crate::kart::Driver;
use crate::track::WAYPOINTS;

/// A room's settings.
#[derive(State)]
pub struct Rules {
    /// How long the race is.
    #[default(3)]
    pub laps: u32,
}

/// A race's result.
#[derive(State, Debug, PartialEq)]
pub struct Standings {
    /// Who finished, from the winner on.
    pub order: Vec<String>,
}

event!(pub(crate) LapDone { seat: Seat, laps: u32 } = "lap:done");
op!(CountDown = "count_down");
op!(Start = "start");
op!(End = "end");

/// Starts the race when its players are ready, and ends it when they have finished.
#[derive(State)]
pub struct Race {
    /// Whether the karts may drive.
    pub is_started: bool,
    countdown: Option<TimerId>,
    finishers: Vec<Seat>,
}

/// The seats whose players are here, with their karts.
fn people(ctx: &Ctx<Race>) -> Vec<(Seat, EntityId)> {
    let seats = ctx.players().map(|(seat, _)| seat).filter(|&seat| !ctx.is_bot(seat));
    seats.filter_map(|seat| Some((seat, ctx.player_entity(seat)?))).collect()
}

#[behavior(confirmed_only)]
impl Race {
    fn update(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let people = people(ctx);
        let is_ready = |&(_, kart): &(Seat, EntityId)| {
            ctx.state_of::<Driver>(kart).is_ok_and(|driver| driver.is_ready)
        };
        if !people.is_empty() && people.iter().all(is_ready) {
            Race::count_down(ctx, CountDown)?;
        }
        Ok(())
    }

    /// Nobody keeps the others waiting for more than half a minute.
    #[on]
    fn joined(ctx: &mut Ctx<Self>, event: SeatJoined) -> Result {
        if !ctx.is_bot(event.seat) {
            ctx.call_after(30 * TICKS_PER_SECOND, CountDown)?;
        }
        Ok(())
    }

    #[op]
    fn count_down(ctx: &mut Ctx<Self>, _: CountDown) -> Result {
        if ctx.state().countdown.is_none() {
            ctx.state().countdown = Some(ctx.call_after(3 * TICKS_PER_SECOND, Start)?);
        }
        Ok(())
    }

    #[op]
    fn start(ctx: &mut Ctx<Self>, _: Start) -> Result {
        ctx.state().is_started = true;
        Ok(())
    }

    #[on]
    fn lap_done(ctx: &mut Ctx<Self>, LapDone { seat, laps }: LapDone) -> Result {
        if laps != ctx.settings::<Rules>()?.laps.max(1) {
            return Ok(());
        }
        ctx.state().finishers.push(seat);
        let all_finished = people(ctx).iter().all(|(seat, _)| ctx.state().finishers.contains(seat));
        // The first of these timers to fire ends the race.
        ctx.call_after(if all_finished { 1 } else { 20 } * TICKS_PER_SECOND, End).map(drop)
    }

    #[op]
    fn end(ctx: &mut Ctx<Self>, _: End) -> Result {
        let finishers = ctx.state().finishers.clone();
        let order = finishers
            .into_iter()
            .filter_map(|seat| Some(ctx.player_id(seat)?.to_owned()))
            .collect();
        ctx.end_match(Standings { order })
    }
}

pub(crate) fn scoreboard(world: &World) -> Option<String> {
    let (race, laps) = (world.singleton::<Race>().ok()?.1, world.settings::<Rules>().ok()?.laps);
    if !race.is_started {
        let ticks = race.countdown.and_then(|timer| world.ticks_left(timer));
        return Some(ticks.map_or("Touch the throttle to start".into(), |ticks| {
            format!("{}…", ticks.div_ceil(TICKS_PER_SECOND))
        }));
    }
    let mut karts: Vec<_> = world
        .iter::<Driver>()
        .filter_map(|(kart, driver)| {
            Some((world.seat_of(kart.id()).ok()??, kart.id(), driver.waypoints))
        })
        .collect();
    karts.sort_by_key(|&(seat, _, waypoints)| {
        (
            race.finishers.iter().position(|&done| done == seat).unwrap_or(usize::MAX),
            u32::MAX - waypoints,
        )
    });
    let names: Vec<_> =
        karts.iter().take(3).filter_map(|&(seat, ..)| world.player_id(seat)).collect();
    // A client knows the items of its own seats, and no others.
    let items = karts.iter().filter_map(|&(seat, kart, _)| {
        let roll = world.peek(seat, world.state_of::<Pocket>(kart).ok()?.item?)?;
        Some(format!("  ·  You hold: {:?}", Item::ROLLS[roll as usize]))
    });
    let lap = (karts.first()?.2 / WAYPOINTS + 1).min(laps);
    Some(format!("Lap {lap} of {laps}  ·  {}{}", names.join(", "), items.collect::<String>()))
}

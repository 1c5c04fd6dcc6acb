//! Lets the game's bot play the seats that no player does.

use std::panic::{AssertUnwindSafe, catch_unwind};

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::guard::panic_error;
use super::{emit, players};
use crate::seats::BotState;
use crate::state::to_bytes;
use crate::world::{BOT_NAME, GameRules};
use crate::{Error, Game, Origin, Phase, Random, Report, Result, Seat, World};

/// Seats and unseats bots, and works out each one's input and command for this tick.
pub(crate) fn play(world: &mut World, game: &Game) {
    let filled = world.filled_seats();
    // A save may have brought bots into a game that no longer has any.
    let has_bots = || (0..world.seats.end()).any(|seat| world.is_bot(Seat(seat)));
    if filled == 0 && world.seats.filled.is_none() && !game.settings.has_stand_ins && !has_bots() {
        return;
    }
    // A copy or a restored save has none of these, so no bot may see them.
    world.events.forget_delivered();
    let seats = (0..filled.max(world.seats.end())).map(Seat);
    for seat in seats.clone() {
        match world.seats.occupant(seat).map(|occupant| occupant.is_bot) {
            None if seat.0 < filled => drop(players::seat_bot(world, seat)),
            Some(true) if seat.0 >= filled => drop(players::leave(world, seat)),
            _ => {}
        }
    }
    seats.for_each(|seat| play_seat(world, game, seat));
}

fn play_seat(world: &mut World, game: &Game, seat: Seat) {
    if !world.is_bot(seat) {
        return;
    }
    let seed = xxh3_64_with_seed(&to_bytes(&(world.clock.tick, seat)), world.start.seed);
    let kept = world.seats.occupant_mut(seat).and_then(|occupant| occupant.bot.take());
    let mut bot = kept.unwrap_or_else(|| BotState {
        input: game.input.neutral().into(),
        // It has its own, so that a bot changes nobody's luck.
        noise: Random::new(seed),
        has_failed: false,
    });
    if !bot.has_failed
        && let Err(error) = decide(world, game, seat, &mut bot)
    {
        bot = BotState {
            input: game.input.neutral().into(),
            has_failed: true,
            ..BotState::default()
        };
        report(world, seat, &error);
    }
    world.seats.occupant_mut(seat).expect("a bot's seat is taken").bot = Some(bot);
}

fn decide(world: &mut World, game: &Game, seat: Seat, bot: &mut BotState) -> Result {
    let instance = (world.player_entity(seat).unwrap_or_default(), game.kinds.len());
    let entered = world.timer.watch().map(|watch| watch.enter(instance, Phase::Update, false));
    // While this is above zero, the world shows no secret.
    world.calls.depth += 1;
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        game.input.bot(world, seat, &mut bot.input, &mut bot.noise)?;
        game.bot_command(world, seat, &mut bot.noise)
    }));
    world.calls.depth -= 1;
    world.timer.watch().zip(entered).map(|(watch, entered)| watch.leave(entered));
    let command = outcome.unwrap_or_else(|payload| Err(panic_error(&*payload)))?;
    game.input.make_finite(&mut bot.input);
    if let Some((name, payload)) = command {
        game.check_command(&name, &payload).map_err(Error::invalid)?;
        emit::command(world, Origin::Seat(seat), &name, &payload);
    }
    Ok(())
}

fn report(world: &mut World, seat: Seat, error: &Error) {
    world.failures.taint_match();
    if !world.is_predicted() {
        world.reports.push(Report {
            tick: world.clock.tick,
            behavior: BOT_NAME.into(),
            entity: world.player_entity(seat).unwrap_or_default(),
            phase: Phase::Update,
            code: error.code(),
            disabled: true,
            message: format!("in seat {seat}: {error}"),
        });
    }
}

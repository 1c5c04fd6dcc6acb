//! Rounds and the result. It is confirmed-only, so no knockout is called and then taken back.

use std::cmp::Ordering;

use tickseal::prelude::*;

use crate::Fighter;
use crate::fighter::opponent;

const BREAK_SECONDS: f64 = 1.0;

event!(pub(crate) Fight = "round:fight");
event!(pub(crate) Break = "round:break");

/// The room's settings.
#[derive(State)]
pub struct Rules {
    /// Two, for the best of three.
    #[default(2)]
    pub rounds_to_win: u8,
    /// When the time is up, the healthier fighter has the round.
    #[default(30)]
    pub round_seconds: u16,
}

/// The match's result.
#[derive(State, Debug, PartialEq)]
pub struct Verdict {
    /// The winner's seat.
    pub winner: Seat,
    /// The rounds that each seat won.
    pub rounds: [u8; 2],
}

/// Where the match stands.
#[derive(State, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Stage {
    #[default]
    Gathering,
    Break,
    Round,
}

/// Runs the rounds.
#[derive(State)]
pub struct Referee {
    /// The rounds that each seat has won.
    pub rounds: [u8; 2],
    /// Where the match stands.
    pub stage: Stage,
    /// The time at which the break or the round ends.
    until: f64,
}

// A match without its referee could never end.
#[behavior(confirmed_only, on_failure = end_match)]
impl Referee {
    #[machine(stage)]
    fn stages(stage: Stage) -> Row<Self> {
        let row = Row::<Self>::new();
        match stage {
            Stage::Gathering => row.update(|ctx, _| match ctx.players().count() {
                2 => ctx.transition_to(Stage::Break),
                _ => Ok(()),
            }),
            Stage::Break => row.enter(Referee::call_a_break).update(|ctx, _| {
                match ctx.time() >= ctx.state().until {
                    true => ctx.transition_to(Stage::Round),
                    false => Ok(()),
                }
            }),
            Stage::Round => row.enter(Referee::begin_a_round).update(Referee::judge),
        }
    }

    #[on]
    fn forfeit(ctx: &mut Ctx<Self>, left: SeatLeft) -> Result {
        let Referee { rounds, stage, .. } = *ctx.state();
        match stage {
            Stage::Gathering => Ok(()),
            _ => ctx.end_match(Verdict { winner: opponent(left.seat), rounds }),
        }
    }
}

impl Referee {
    fn call_a_break(ctx: &mut Ctx<Self>, _: Stage) -> Result {
        ctx.state().until = ctx.time() + BREAK_SECONDS;
        ctx.emit(Break)
    }

    fn begin_a_round(ctx: &mut Ctx<Self>, _: Stage) -> Result {
        ctx.state().until = ctx.time() + f64::from(ctx.settings::<Rules>()?.round_seconds);
        ctx.emit(Fight)
    }

    fn judge(ctx: &mut Ctx<Self>, _dt: f32) -> Result {
        let mut health = [0; 2];
        for (fighter, state) in ctx.iter::<Fighter>()? {
            health[ctx.seat_of(fighter.id())?.unwrap_or_default().index()] = state.health;
        }
        if ctx.players().count() < 2 || (!health.contains(&0) && ctx.time() < ctx.state().until) {
            return Ok(());
        }
        let winner = match health[0].cmp(&health[1]) {
            Ordering::Equal => return ctx.transition_to(Stage::Break),
            Ordering::Greater => Seat(0),
            Ordering::Less => Seat(1),
        };
        ctx.state().rounds[winner.index()] += 1;
        let rounds = ctx.state().rounds;
        match rounds[winner.index()] >= ctx.settings::<Rules>()?.rounds_to_win {
            true => ctx.end_match(Verdict { winner, rounds }),
            false => ctx.transition_to(Stage::Break),
        }
    }
}

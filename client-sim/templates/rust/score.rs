//! A player's points.

use tickseal::prelude::*;

event!(pub Knockout = "knockout");

#[derive(State)]
pub struct Score {
    points: u32,
}

// It runs only on confirmed ticks, so a point is never taken back.
#[behavior(confirmed_only)]
impl Score {
    #[on]
    fn count(ctx: &mut Ctx<Self>, _: Knockout) -> Result {
        ctx.state().points += 1;
        Ok(())
    }

    /// A player who takes over a bot's ball starts from nothing.
    #[on]
    fn start_over(ctx: &mut Ctx<Self>, joined: SeatJoined) -> Result {
        if ctx.seat() == Some(joined.seat) {
            ctx.state().points = 0;
        }
        Ok(())
    }
}

//! A pickup that makes a player faster for a while.

use tickseal::prelude::*;

use crate::Runner;
use crate::player::Boost;

const BOOST_SECONDS: f64 = 4.0;
const RECHARGE_SECONDS: f64 = 8.0;

/// Boosts the first player to run through it, and then recharges.
#[derive(State)]
pub struct Pickup {
    /// The time from which it can be taken again.
    pub ready_at: f64,
}

#[behavior(requires(Play))]
impl Pickup {
    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        let now = ctx.time();
        if let Some(runner) = ctx.narrow::<Runner>(other)?
            && now >= ctx.state().ready_at
        {
            ctx.state().ready_at = now + RECHARGE_SECONDS;
            ctx.call_on(runner, Boost { seconds: BOOST_SECONDS })?;
            ctx.call(Play("taken".into()))?;
        }
        Ok(())
    }
}

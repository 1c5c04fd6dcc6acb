//! The ball, and the goals that notice it.

use tickseal::prelude::*;

use crate::Team;
use crate::referee::{BallInGoal, Kickoff};

const AUDIBLE_IMPULSE: f32 = 2.0;

/// The ball.
#[derive(State)]
pub struct Ball {
    /// The seat that touched it last, which is credited with a goal.
    pub last_touch: Option<Seat>,
}

#[behavior(requires(Play))]
impl Ball {
    fn on_collision(ctx: &mut Ctx<Self>, collision: Collision) -> Result {
        if let Some(seat) = ctx.seat_of(collision.other)? {
            ctx.state().last_touch = Some(seat);
        }
        if collision.impulse > AUDIBLE_IMPULSE {
            ctx.call(Play("bounce".into()))?;
        }
        Ok(())
    }

    #[on]
    fn kickoff(ctx: &mut Ctx<Self>, _: Kickoff) -> Result {
        let z = ctx.random().between(-2.0..2.0);
        ctx.state().last_touch = None;
        let mut body = ctx.body()?;
        body.teleport(Vec3::new(0.0, 2.0, z))?;
        body.set_velocity(Vec3::ZERO)?;
        body.set_spin(Vec3::ZERO)
    }
}

/// The trigger volume behind a goal line.
#[derive(State)]
pub struct Goal {
    /// The team that scores here.
    pub scores_for: Team,
}

#[behavior]
impl Goal {
    fn on_trigger_enter(ctx: &mut Ctx<Self>, other: EntityId) -> Result {
        let Some(ball) = ctx.narrow::<Ball>(other)? else { return Ok(()) };
        let (by, team) = (ctx.read(ball)?.last_touch, ctx.state().scores_for);
        ctx.emit(BallInGoal { team, by })
    }
}

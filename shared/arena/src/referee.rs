//! The score, the round and the pause. The first two are confirmed-only, so no goal is ever taken back.

use tickseal::prelude::*;

use crate::Team;

const CELEBRATION_SECONDS: f64 = 1.5;

event!(pub(crate) BallInGoal { team: Team, by: Option<Seat> } = "ball:in-goal");
event!(pub(crate) Kickoff = "round:kickoff");
event!(
    /// A goal has been counted. The host gets it in its outbox.
    pub GoalScored {
        /// The team that scored.
        team: Team,
        /// The seat that touched the ball last.
        by: Option<Seat>,
        /// Red's goals, this one included.
        red: u32,
        /// Blue's goals.
        blue: u32,
    } = "arena:goal"
);
event!(
    /// The command by which any player pauses the match, or lets it go on.
    pub TogglePause = "pause:toggle"
);
op!(pub(crate) Award { team: Team, by: Option<Seat> } = "award");

/// Each team's goals.
#[derive(State)]
#[allow(missing_docs)]
pub struct Score {
    pub red: u32,
    pub blue: u32,
}

#[behavior(confirmed_only)]
impl Score {
    #[op]
    fn award(ctx: &mut Ctx<Self>, Award { team, by }: Award) -> Result {
        let score = ctx.state();
        *if team == Team::Red { &mut score.red } else { &mut score.blue } += 1;
        let Score { red, blue } = *score;
        ctx.emit(GoalScored { team, by, red, blue })
    }
}

/// Where a round stands.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A goal would count.
    #[default]
    Playing,
    /// One just did, and a ball that bounces out and in again is not another.
    Celebrating,
}

/// The round's state machine.
#[derive(State)]
pub struct Round {
    /// Its state.
    pub stage: Stage,
    /// The time of the next kickoff.
    pub kickoff_at: f64,
}

#[behavior(confirmed_only, requires(Award, Play))]
impl Round {
    #[machine(stage)]
    fn stages(stage: Stage) -> Row<Self> {
        match stage {
            Stage::Playing => Row::new().enter(|ctx, _| ctx.emit(Kickoff)),
            Stage::Celebrating => Row::<Self>::new()
                .enter(|ctx, _| {
                    ctx.state().kickoff_at = ctx.time() + CELEBRATION_SECONDS;
                    ctx.call(Play("horn".into()))
                })
                .update(|ctx, _| match ctx.time() >= ctx.state().kickoff_at {
                    true => ctx.transition_to(Stage::Playing),
                    false => Ok(()),
                }),
        }
    }

    #[on]
    fn ball_in_goal(ctx: &mut Ctx<Self>, BallInGoal { team, by }: BallInGoal) -> Result {
        if ctx.state().stage == Stage::Playing {
            ctx.call(Award { team, by })?;
            ctx.transition_to(Stage::Celebrating)?;
        }
        Ok(())
    }
}

/// Holds the world while a player has paused it.
#[derive(State)]
pub struct Pause {
    /// Whether one has.
    pub paused: bool,
}

#[behavior]
impl Pause {
    #[on]
    fn toggle(ctx: &mut Ctx<Self>, _: TogglePause) -> Result {
        let paused = !ctx.state().paused;
        ctx.state().paused = paused;
        ctx.hold(paused)
    }
}

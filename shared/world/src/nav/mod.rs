//! Navigation: agents that walk round a level's static colliders and each other.

mod bake;
mod crowd;
mod grid;
mod paths;

pub(crate) use bake::{Obstacle, WalkableCache};

use crate::{Batch, Behavior, Ctx, Error, Result, State, Vec3, behavior, event, op};

/// An agent that is this far from where it stopped sets off again for the same target.
const STRAYED: f32 = 1.0;
const SPEEDS: std::ops::RangeInclusive<f32> = 0.0..=100.0;

/// `nav`: walks its entity to a target, on what the level's fixed colliders leave walkable.
///
/// An agent needs 1.8 m of headroom, and takes slopes of 45° and steps of 0.3 m. It moves its
/// entity's pose, or its kinematic body, and faces the way that it goes.
#[derive(State)]
#[non_exhaustive]
pub struct NavAgent {
    /// In meters a second.
    #[default(3.0)]
    pub speed: f32,
    /// How far it keeps from walls and from other agents' edges, up to 2 m.
    #[default(0.3)]
    pub radius: f32,
    /// How high above the ground its entity's origin is.
    pub lift: f32,
    /// Where it was last told to go, unless it was stopped since.
    pub target: Option<Vec3>,
    /// Whether it has got there, or as near as others who have got there let it.
    pub arrived: bool,
    /// Whether there is no way there.
    pub unreachable: bool,
    /// The corners that are still to come, from the last to the next.
    pub path: Vec<Vec3>,
    /// How fast it moved on the last tick.
    pub velocity: Vec3,
    /// Where its entity was when it arrived, or found no way.
    stopped_at: Vec3,
}

op!(
    /// Sends a [`NavAgent`] to a point on the ground. It finds its path in a later update.
    pub GoTo(Vec3) = "go_to"
);
op!(
    /// Makes a [`NavAgent`] forget its target.
    pub StopWalking = "stop_walking"
);
op!(
    /// Changes a [`NavAgent::speed`], to anything from 0 to 100.
    pub SetSpeed(f32) = "set_speed"
);
event!(
    /// `nav:arrived`: sent to an entity whose agent has reached its target.
    pub Arrived = "nav:arrived"
);
event!(
    /// `nav:unreachable`: sent to an entity whose agent has no way to its target.
    pub Unreachable = "nav:unreachable"
);

#[behavior(name = "nav")]
impl NavAgent {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let NavAgent { speed, radius, lift, .. } = *ctx.state();
        let is_sound =
            SPEEDS.contains(&speed) && (0.0..=2.0).contains(&radius) && lift.abs() <= 100.0;
        let problem = "an agent's speed must be from 0 to 100, its radius from 0 to 2, and its lift within ±100";
        if is_sound { Ok(()) } else { Err(Error::invalid(problem)) }
    }

    fn update_all(batch: &mut Batch<Self>, dt: f32) -> Result {
        let count = batch.len();
        let (world, column) = batch.ctx(0).world_and_column();
        crowd::walk(world, column, count, dt);
        Ok(())
    }

    #[op]
    fn go_to(ctx: &mut Ctx<Self>, GoTo(target): GoTo) -> Result {
        crate::physics::check_vector("a target", target)?;
        let (here, agent) = (ctx.pose()?.position, ctx.state());
        // A chaser may say the same on every tick.
        if agent.target != Some(target)
            || !(agent.is_walking() || (here - agent.stopped_at).length() < STRAYED)
        {
            agent.aim(Some(target));
        }
        Ok(())
    }

    #[op]
    fn set_speed(ctx: &mut Ctx<Self>, SetSpeed(speed): SetSpeed) -> Result {
        if !SPEEDS.contains(&speed) {
            return Err(Error::invalid("an agent's speed must be from 0 to 100"));
        }
        ctx.state().speed = speed;
        Ok(())
    }

    #[op]
    fn stop_walking(ctx: &mut Ctx<Self>, _: StopWalking) -> Result {
        ctx.state().aim(None);
        Ok(())
    }
}

impl NavAgent {
    /// One field, without the cost of describing its path.
    #[doc(hidden)]
    pub fn field(&self, name: &str) -> Option<crate::Value> {
        match name {
            "arrived" => Some(self.arrived.describe()),
            "unreachable" => Some(self.unreachable.describe()),
            "target" => Some(self.target.describe()),
            _ => self.describe().get(name).cloned(),
        }
    }

    fn aim(&mut self, target: Option<Vec3>) {
        (self.target, self.arrived, self.unreachable) = (target, false, false);
        self.path.clear();
    }

    fn is_walking(&self) -> bool {
        self.target.is_some() && !self.arrived && !self.unreachable
    }
}

impl<B: Behavior> Ctx<'_, B> {
    /// This entity's agent, or `None` if it has none.
    pub fn nav(&self) -> Option<&NavAgent> {
        self.state_of(self.id()).ok()
    }
}

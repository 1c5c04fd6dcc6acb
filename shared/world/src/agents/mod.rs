//! Navigation: agents that walk round obstacles and each other.

mod crowd;
mod links;
mod neighbors;
mod prepare;
mod queries;
mod route;
mod v1;

pub use links::{NavLink, OpenLink};
pub(crate) use prepare::prepare;

use crate::nav::check_range;
use crate::run::emit;
use crate::sim_version::SimVersion;
use crate::{
    AgentSize, Batch, Ctx, EntityId, Origin, Pose, Quat, Result, State, Vec3, World, behavior,
    event, op, poses,
};

/// An agent that is this far from where it stopped sets off again for the same target.
const STRAYED: f32 = 1.0;
const SPEEDS: std::ops::RangeInclusive<f32> = 0.0..=100.0;

/// `nav`: walks its entity to a target, on what the [obstacles](crate::Body::obstacle) leave walkable.
///
/// It moves its entity's pose, or its kinematic body, and faces the way that it goes.
#[derive(State, tickseal_macros::Versioned)]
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
    /// Whether there is no way there. It sets off if one opens.
    pub unreachable: bool,
    /// The corners that are still to come, from the last to the next.
    pub path: Vec<Vec3>,
    /// How fast it moved on the last tick.
    pub velocity: Vec3,
    /// Where its entity was when it arrived, or found no way.
    stopped_at: Vec3,
    /// See [`AgentSize::height`].
    #[default(AgentSize::default().height)]
    #[since_sim_version_2]
    pub height: f32,
    /// See [`AgentSize::step_height`].
    #[default(AgentSize::default().step_height)]
    #[since_sim_version_2]
    pub step_height: f32,
    /// See [`AgentSize::max_slope`].
    #[default(AgentSize::default().max_slope)]
    #[since_sim_version_2]
    pub max_slope: f32,
    /// Whether it is on its way across a [`NavLink`].
    #[since_sim_version_2]
    pub is_jumping: bool,
    #[since_sim_version_2]
    route: route::Route,
}

op!(
    /// Sends a [`NavAgent`] to a point on the ground. It finds its path in a later update, and keeps
    /// walking until then.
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
        // A second call would take fuel that version 1 did not.
        let agent = ctx.state();
        let NavAgent { speed, radius, lift, .. } = *agent;
        let size = agent.size();
        check_range("speed", speed, SPEEDS)?;
        check_range("radius", radius, 0.0..=2.0)?;
        check_range("lift", lift, -100.0..=100.0)?;
        if size != (AgentSize { radius, ..AgentSize::default() }) {
            ctx.sim_version().require_v2("an agent's height, step or slope")?;
        }
        size.check()
    }

    fn update_all(batch: &mut Batch<Self>, dt: f32) -> Result {
        let count = batch.len();
        let (world, column) = batch.ctx(0).world_and_column();
        match world.game().rules_version {
            SimVersion::V1 => v1::walk(world, column, count, dt),
            SimVersion::V2 => crowd::walk(world, column, count, dt),
        }
        Ok(())
    }

    #[op]
    fn go_to(ctx: &mut Ctx<Self>, GoTo(target): GoTo) -> Result {
        crate::physics::check_vector("a target", target)?;
        let keeps_walking = ctx.sim_version() != SimVersion::V1;
        let (here, agent) = (ctx.pose()?.position, ctx.state());
        // A chaser may say the same on every tick.
        if agent.target != Some(target)
            || !(agent.is_walking() || (here - agent.stopped_at).length() < STRAYED)
        {
            // A chaser whose prey is shut in is told so once, and not again for each step that the prey takes.
            let is_still_cut_off = agent.unreachable
                && agent
                    .target
                    .is_some_and(|old| old != target && (old - target).length() < STRAYED);
            if keeps_walking && (agent.is_walking() || is_still_cut_off) {
                agent.target = Some(target);
            } else {
                agent.aim(Some(target));
            }
        }
        Ok(())
    }

    #[op]
    fn set_speed(ctx: &mut Ctx<Self>, SetSpeed(speed): SetSpeed) -> Result {
        check_range("speed", speed, SPEEDS)?;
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
    /// The size for which it finds its paths.
    pub fn size(&self) -> AgentSize {
        let NavAgent { radius, height, step_height, max_slope, .. } = *self;
        AgentSize { radius, height, step_height, max_slope }
    }

    fn aim(&mut self, target: Option<Vec3>) {
        (self.target, self.arrived, self.unreachable) = (target, false, false);
        self.path.clear();
        self.route.forget();
    }

    fn is_walking(&self) -> bool {
        self.target.is_some() && !self.arrived && !self.unreachable
    }
}

/// An agent as a script reads it.
#[easy_ext::ext(NavAgentFields)]
impl NavAgent {
    /// One field, without the cost of describing its path.
    pub fn field(&self, name: &str) -> Option<crate::Value> {
        match name {
            "arrived" => Some(self.arrived.describe()),
            "unreachable" => Some(self.unreachable.describe()),
            "target" => Some(self.target.describe()),
            _ => self.describe().get(name).cloned(),
        }
    }
}

fn flat(vector: Vec3) -> Vec3 {
    Vec3 { y: 0.0, ..vector }
}

/// Moves an agent's entity, and turns it toward its next corner. Both versions of the simulation use this.
fn place(world: &mut World, id: EntityId, agent: &mut NavAgent, moved: Vec3, dt: f32) {
    agent.velocity = moved / dt;
    let Some(mut pose) = world.pose(id).ok().filter(|_| moved.length() > 1e-5) else { return };
    pose.position += moved;
    if let Some(&corner) = agent.path.last() {
        let heading = corner - pose.position;
        let rotation = Quat::from_axis_angle(Vec3::Y, libm::atan2f(heading.x, heading.z));
        pose = Pose { rotation: pose.rotation.lerp(rotation, 0.25), ..pose };
    }
    if !world.physics.has_body(id)
        || world.physics.body_mut(id).and_then(|mut body| body.move_to(pose)).is_err()
    {
        poses::set_pose(&mut world.entities, &mut world.physics, id, pose).ok();
    }
}

/// Tells the entity of an agent that was walking if it has stopped. Its state says the same, so an
/// event that the queue has no room for is no failure.
fn announce(world: &mut World, id: EntityId, agent: &NavAgent) {
    if agent.arrived {
        emit::event(world, Origin::Entity(id), Some(id), &Arrived).ok();
    } else if agent.unreachable {
        emit::event(world, Origin::Entity(id), Some(id), &Unreachable).ok();
    }
}

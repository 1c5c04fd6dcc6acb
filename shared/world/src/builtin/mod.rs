//! The behaviors that come with the engine.

mod joint;
mod vehicle;

pub use joint::JointedEnds;
pub use joint::{JointKind, Jointed};
pub use vehicle::{Drive, Vehicle, Wheel};

use crate::rules::{Kind, Scripted};
use crate::{
    Axis, Body, Collider, Combine, Ctx, Motion, NavLink, Result, Shape, State, Vec3, World,
    behavior, op,
};

/// Those that a game has only if a level lists them and it has no behavior of that name itself.
/// So a new one changes no game's identity, and takes no name away.
pub(crate) fn optional_kinds() -> Vec<Kind<World>> {
    let mut kinds = Vec::new();
    Kind::declare::<Jointed>(&mut kinds);
    Kind::declare::<NavLink>(&mut kinds);
    Kind::declare::<Vehicle>(&mut kinds);
    kinds
}

#[behavior]
impl Scripted {}

/// `named`: a label for people. The entity's [`name`](crate::World::name) stays its class.
#[derive(State)]
#[non_exhaustive]
pub struct Named {
    /// The label. A level's `name` key writes it.
    pub display_name: String,
}

op!(
    /// Changes an entity's [`Named::display_name`].
    pub Rename(String) = "rename"
);

#[behavior]
impl Named {
    #[op]
    fn rename(ctx: &mut Ctx<Self>, Rename(name): Rename) -> Result {
        ctx.state().display_name = name;
        Ok(())
    }
}

/// `node`: the entity shows up in the views, at its pose.
#[derive(State)]
#[non_exhaustive]
pub struct Node {
    /// The mesh to draw, by the name that the app's loader knows. Empty for none.
    pub mesh: String,
    /// The mesh's scale on each axis.
    #[default(Vec3::ONE)]
    pub scale: Vec3,
}

#[behavior]
impl Node {}

/// `body`: gives the entity a physics body of one collider, without any code.
///
/// The fields are read once, when the entity is created.
#[derive(State, tickseal_macros::Versioned)]
#[non_exhaustive]
pub struct RigidBody {
    /// How it moves.
    pub motion: Motion,
    /// Its collider's shape.
    pub shape: Shape,
    /// Its mass in kilograms.
    #[default(1.0)]
    pub mass: f32,
    /// See [`Collider::friction`].
    #[default(0.5)]
    pub friction: f32,
    /// See [`Collider::restitution`].
    pub restitution: f32,
    /// See [`Body::damping`]; it applies to both moving and spinning.
    pub damping: f32,
    /// See [`Collider::trigger`].
    pub trigger: bool,
    /// See [`Body::upright`].
    pub upright: bool,
    /// See [`Body::continuous`].
    pub continuous: bool,
    /// See [`Body::history`].
    pub history: bool,
    /// See [`Collider::name`].
    pub collider_name: String,
    /// See [`Collider::layers`].
    #[default(1)]
    pub layers: u32,
    /// See [`Collider::collides_with`].
    #[default(u32::MAX)]
    pub collides_with: u32,
    /// See [`Body::velocity`].
    #[since_sim_version_2]
    pub velocity: Vec3,
    /// See [`Body::spin`].
    #[since_sim_version_2]
    pub spin: Vec3,
    /// See [`Body::force`].
    #[since_sim_version_2]
    pub force: Vec3,
    /// See [`Body::torque`].
    #[since_sim_version_2]
    pub torque: Vec3,
    /// See [`Body::gravity_scale`].
    #[default(1.0)]
    #[since_sim_version_2]
    pub gravity_scale: f32,
    /// See [`Body::locked`].
    #[since_sim_version_2]
    pub locked: Vec<Axis>,
    /// See [`Collider::one_way`].
    #[since_sim_version_2]
    pub one_way: bool,
    /// See [`Body::obstacle`].
    #[since_sim_version_2]
    pub obstacle: bool,
    /// See [`Collider::friction_combine`].
    #[since_sim_version_2]
    pub friction_combine: Combine,
    /// See [`Collider::restitution_combine`].
    #[since_sim_version_2]
    pub restitution_combine: Combine,
}

#[behavior(name = "body")]
impl RigidBody {
    fn on_create(ctx: &mut Ctx<Self>) -> Result {
        let this = ctx.state();
        let collider = Collider::new(this.shape.clone())
            .mass(this.mass)
            .friction(this.friction)
            .restitution(this.restitution)
            .friction_combine(this.friction_combine)
            .restitution_combine(this.restitution_combine)
            .trigger(this.trigger)
            .one_way(this.one_way)
            .name(&this.collider_name)
            .layers(this.layers)
            .collides_with(this.collides_with);
        let body = Body::new(this.motion)
            .damping(this.damping, this.damping)
            .velocity(this.velocity)
            .spin(this.spin)
            .force(this.force)
            .torque(this.torque)
            .gravity_scale(this.gravity_scale)
            .locked(&this.locked)
            .obstacle(this.obstacle)
            .upright(this.upright)
            .continuous(this.continuous)
            .history(this.history);
        ctx.add_body(&body.collider(collider))
    }
}

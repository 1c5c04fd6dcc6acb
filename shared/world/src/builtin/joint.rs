//! A joint that a level can describe.

use crate::names::unknown_name;
use crate::{Ctx, Error, Joint, JointId, Named, Result, State, Vec3, behavior};

/// Which of [`Joint`]'s constructors a level or a script means.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum JointKind {
    #[default]
    Fixed,
    Ball,
    Hinge,
    Slider,
    Spring,
    Rope,
}

/// `joint`: joins its entity's body to that of a named entity, as the two stand, without any code.
///
/// The fields are read once, on the entity's first update, so the other may come later in the level.
#[derive(State, Clone)]
#[non_exhaustive]
pub struct Jointed {
    /// The other entity's [name](Named). Of several, it takes the nearest.
    pub to: String,
    /// What sort of joint it is.
    pub kind: JointKind,
    /// Where it is, in this body's frame.
    pub anchor: Vec3,
    /// The other end of a spring or a rope, in the other body's frame.
    pub other_anchor: Vec3,
    /// That of a hinge or a slider, in this body's frame.
    #[default(Vec3::X)]
    pub axis: Vec3,
    /// How far this body may turn on a hinge, in radians within ±π, or move on a slider, in meters.
    pub limits: Option<[f32; 2]>,
    /// The speed and the strength of a [motor](Ctx::set_motor) that drives this body.
    pub motor: Option<[f32; 2]>,
    /// That of a spring or a rope. By default it is the distance between the anchors.
    pub length: Option<f32>,
    /// See [`Joint::spring`].
    #[default(100.0)]
    pub stiffness: f32,
    /// See [`Joint::spring`].
    #[default(1.0)]
    pub damping: f32,
    /// The joint, once it has been made.
    pub joint: Option<JointId>,
}

#[behavior(name = "joint", phase = early)]
impl Jointed {
    fn update(ctx: &mut Ctx<Self>, _: f32) -> Result {
        if ctx.state().joint.is_some() {
            return Ok(());
        }
        let (mut this, id, own) = (ctx.state().clone(), ctx.id(), ctx.pose()?);
        // A joint's limits and motor are about the other body, and a level's are about this one.
        this.axis = -this.axis;
        let mut candidates = Vec::new();
        for (other, _) in ctx
            .iter::<Named>()?
            .filter(|(other, named)| named.display_name == this.to && other.id() != id)
        {
            candidates.push((other.id(), ctx.pose_of(other.id())?));
        }
        let distance = |pose: &crate::Pose| (pose.position - own.position).length();
        let Some((other, theirs)) =
            candidates.into_iter().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))
        else {
            let others = ctx.iter::<Named>()?.filter(|(other, _)| other.id() != id);
            let known: Vec<_> = others.map(|(_, named)| &named.display_name).take(50).collect();
            return Err(Error::Unknown(
                unknown_name("other entity to join", &this.to, &known).into(),
            ));
        };
        let shared_anchor = (theirs.inverse() * own * this.anchor.into()).position;
        let other_anchor = match this.kind {
            JointKind::Spring | JointKind::Rope => this.other_anchor,
            _ => shared_anchor,
        };
        let joint =
            this.between([this.anchor, other_anchor], (shared_anchor - other_anchor).length());
        let joint = ctx.add_joint(other, &joint)?;
        ctx.state().joint = Some(joint);
        this.motor.map_or(Ok(()), |[speed, strength]| ctx.set_motor(joint, speed, strength))
    }
}

/// The joint that a `joint` behavior stands for.
#[easy_ext::ext(JointedEnds)]
impl Jointed {
    /// The joint that it describes, with these anchors, which are `distance` apart.
    pub fn between(&self, [own, other]: [Vec3; 2], distance: f32) -> Joint {
        let length = self.length.unwrap_or(distance);
        let joint = match self.kind {
            JointKind::Fixed => Joint::fixed(),
            JointKind::Ball => Joint::ball(),
            JointKind::Hinge => Joint::hinge(self.axis),
            JointKind::Slider => Joint::slider(self.axis),
            JointKind::Spring => Joint::spring(length, self.stiffness, self.damping),
            JointKind::Rope => Joint::rope(length),
        };
        self.limits
            .into_iter()
            .fold(joint.anchors(own, other), |joint, [min, max]| joint.limits(min, max))
    }
}

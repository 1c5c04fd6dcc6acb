//! Joints. They are kept in our own state, and reach the engine just before its next step.

use rapier3d::prelude::{self as engine, JointAxesMask, JointAxis};

use super::{
    Physics, PhysicsIndex, RawHandle, check_not_negative, check_numbers, check_pose, check_vector,
};
use crate::{EntityId, Error, Pose, Quat, Result, State, Vec3};

/// A handle to a joint. It can be kept in state.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JointId(u64);

#[derive(State, tickseal_macros::Versioned, Clone, Copy, Debug, PartialEq)]
enum JointKind {
    #[default]
    Fixed,
    Ball,
    Hinge,
    Slider,
    #[since_sim_version_2]
    Spring {
        length: f32,
        stiffness: f32,
        damping: f32,
    },
    #[since_sim_version_2]
    Rope {
        length: f32,
    },
}

/// The description of a joint, for [`Ctx::add_joint`](crate::Ctx::add_joint).
/// Joined bodies do not collide with each other, unless the joint is a spring or a rope.
#[derive(State, tickseal_macros::Versioned, Clone, Debug)]
#[must_use]
pub struct Joint {
    kind: JointKind,
    #[default(Vec3::X)]
    axis: Vec3,
    anchors: [Vec3; 2],
    limits: Option<[f32; 2]>,
    /// Speed and strength.
    motor: Option<[f32; 2]>,
    /// The joint's frame on the other body, relative to that on its own, where that keeps their pose.
    #[since_sim_version_2]
    turn: Option<Quat>,
}

impl Joint {
    /// Welds the bodies together as they are. With [anchors](Self::anchors), it first pulls those together.
    pub fn fixed() -> Self {
        Joint::default()
    }

    /// Lets them turn freely about the anchor.
    pub fn ball() -> Self {
        Joint { kind: JointKind::Ball, ..Joint::default() }
    }

    /// Lets them turn about `axis`, given in its own body's frame.
    pub fn hinge(axis: Vec3) -> Self {
        Joint { kind: JointKind::Hinge, axis, ..Joint::default() }
    }

    /// Lets them slide along `axis`, given in its own body's frame.
    pub fn slider(axis: Vec3) -> Self {
        Joint { kind: JointKind::Slider, axis, ..Joint::default() }
    }

    /// Pulls and pushes the anchors toward `length` meters apart. `stiffness` is in newtons for each
    /// meter that they are off, and `damping` in newtons for each meter a second.
    pub fn spring(length: f32, stiffness: f32, damping: f32) -> Self {
        Joint { kind: JointKind::Spring { length, stiffness, damping }, ..Joint::default() }
    }

    /// Keeps the anchors at most `length` meters apart.
    pub fn rope(length: f32) -> Self {
        Joint { kind: JointKind::Rope { length }, ..Joint::default() }
    }

    /// The point of each body, in its own frame, at which they are joined.
    pub fn anchors(self, own: Vec3, other: Vec3) -> Self {
        Joint { anchors: [own, other], ..self }
    }

    /// How far the other body may turn on a hinge, in radians within ±π, or move on a slider, in meters.
    pub fn limits(self, min: f32, max: f32) -> Self {
        Joint { limits: Some([min, max]), ..self }
    }

    fn check(&self) -> Result {
        self.anchors.iter().try_for_each(|&anchor| check_vector("an anchor", anchor).map(drop))?;
        if let Some([min, max]) = self.limits {
            check_numbers("a joint's limits", &[min, max])?;
            if min > max {
                return Err(Error::invalid(format!(
                    "a joint's lower limit must come first, and {min} is above {max}"
                )));
            }
            check_numbers("a joint's range", &[max - min])?;
        }
        match self.kind {
            JointKind::Spring { length, stiffness, damping } => check_not_negative(
                "a spring's length, stiffness and damping",
                &[length, stiffness, damping],
            )?,
            JointKind::Rope { length } => check_not_negative("a rope's length", &[length])?,
            _ => {}
        }
        match self.axis.normalize_or_zero() {
            Vec3::ZERO => Err(Error::invalid("a joint's axis must have a direction")),
            _ => Ok(()),
        }
    }

    fn free_axis(&self) -> Option<JointAxis> {
        match self.kind {
            JointKind::Hinge => Some(JointAxis::AngX),
            JointKind::Slider => Some(JointAxis::LinX),
            _ => None,
        }
    }

    /// Makes it hold the bodies as they are, where `other` is relative to its own.
    fn keep_pose(&mut self, other: Pose) {
        let axis = self.axis.normalize_or_zero();
        match self.kind {
            JointKind::Fixed if self.anchors == [Vec3::ZERO; 2] => self.anchors[0] = other.position,
            JointKind::Fixed | JointKind::Slider => {}
            // Its angle is zero where the two frames agree, if it can turn to there.
            JointKind::Hinge if (other.rotation * axis).dot(axis) < 0.999 => {}
            _ => return,
        }
        self.turn = Some(other.rotation.inverse());
    }

    fn to_engine(&self) -> engine::GenericJoint {
        let locked = match self.kind {
            JointKind::Fixed => JointAxesMask::LOCKED_FIXED_AXES,
            JointKind::Ball => JointAxesMask::LOCKED_SPHERICAL_AXES,
            JointKind::Hinge => JointAxesMask::LOCKED_REVOLUTE_AXES,
            JointKind::Slider => JointAxesMask::LOCKED_PRISMATIC_AXES,
            JointKind::Spring { length, stiffness, damping } => {
                return self.anchored(engine::SpringJoint::new(length, stiffness, damping).data);
            }
            JointKind::Rope { length } => {
                return self.anchored(engine::RopeJoint::new(length).data);
            }
        };
        let axis = self.axis.normalize_or_zero().to_engine();
        let mut joint = engine::GenericJointBuilder::new(locked)
            .local_axis1(axis)
            .local_axis2(axis)
            .local_anchor1(self.anchors[0].to_engine())
            .local_anchor2(self.anchors[1].to_engine())
            .contacts_enabled(false)
            .build();
        if let Some(turn) = self.turn {
            joint.local_frame2.rotation = turn.to_engine() * joint.local_frame1.rotation;
        }
        if let Some((axis, limits)) = self.free_axis().zip(self.limits) {
            joint.set_limits(axis, limits);
        }
        joint
    }

    fn anchored(&self, mut joint: engine::GenericJoint) -> engine::GenericJoint {
        joint
            .set_local_anchor1(self.anchors[0].to_engine())
            .set_local_anchor2(self.anchors[1].to_engine());
        joint
    }
}

#[derive(State)]
struct Entry {
    id: JointId,
    ends: [EntityId; 2],
    joint: Joint,
    handle: Option<RawHandle>,
    motor_changed: bool,
}

#[derive(State)]
pub(super) struct Joints {
    last_id: u64,
    /// Sorted by id.
    entries: Vec<Entry>,
    removed: Vec<RawHandle>,
}

impl Joints {
    /// The engine removes a body's joints with it.
    pub fn forget(&mut self, entity: EntityId) {
        self.entries.retain(|entry| !entry.ends.contains(&entity));
    }

    pub fn ends(&self) -> impl Iterator<Item = [EntityId; 2]> {
        self.entries.iter().map(|entry| entry.ends)
    }

    /// For a new engine, whose next step adds each joint that it has both bodies of.
    pub fn start_over(&mut self) {
        self.removed.clear();
        self.entries
            .iter_mut()
            .for_each(|entry| (entry.handle, entry.motor_changed) = (None, true));
    }

    /// Checks those of a portable save, and keeps each that still has both of its bodies.
    pub fn carry_over(&mut self, has_body: impl Fn(EntityId) -> bool) -> Result {
        self.entries.retain(|entry| entry.ends.into_iter().all(&has_body));
        self.start_over();
        for Entry { joint, ends, id, .. } in &self.entries {
            joint.check()?;
            check_numbers("a motor's speed and strength", &joint.motor.unwrap_or_default())?;
            check_pose(Pose { rotation: joint.turn.unwrap_or_default(), ..Pose::default() })?;
            if ends[0] == ends[1] || id.0 > self.last_id {
                return Err(Error::invalid("a joint is not sound"));
            }
        }
        let is_sound = self.last_id < 1 << 48 && self.entries.is_sorted_by(|a, b| a.id < b.id);
        is_sound.then_some(()).ok_or_else(|| Error::invalid("the joints are out of order"))
    }

    fn index_of(&self, id: JointId) -> Option<usize> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok()
    }
}

impl Physics {
    pub fn add_joint(&mut self, own: EntityId, other: EntityId, joint: &Joint) -> Result<JointId> {
        joint.check()?;
        if own == other {
            return Err(Error::invalid("a body cannot be joined to itself"));
        }
        let mut joint = joint.clone();
        if matches!(joint.kind, JointKind::Spring { .. } | JointKind::Rope { .. }) {
            self.setup.version.require_v2("a spring or a rope")?;
        }
        if let Some((own, other)) = self.pose(own).zip(self.pose(other)).filter(|_| !self.is_v1()) {
            joint.keep_pose(own.inverse() * other);
        }
        let joints = &mut self.index.joints;
        joints.last_id += 1;
        let id = JointId(joints.last_id);
        joints.entries.push(Entry { id, ends: [own, other], joint, ..Entry::default() });
        Ok(id)
    }

    pub fn set_motor(&mut self, id: JointId, speed: f32, strength: f32) -> Result {
        check_numbers("a motor's speed", &[speed])?;
        check_not_negative("a motor's strength", &[strength])?;
        let Some(index) = self.index.joints.index_of(id) else { return Ok(()) };
        let entry = &mut self.index.joints.entries[index];
        if entry.joint.free_axis().is_none() {
            return Err(Error::invalid("only a hinge or a slider has a motor"));
        }
        entry.motor_changed |=
            entry.joint.motor.replace([speed, strength]) != Some([speed, strength]);
        Ok(())
    }

    pub fn remove_joint(&mut self, id: JointId) {
        let joints = &mut self.index.joints;
        if let Some(index) = joints.index_of(id) {
            joints.removed.extend(joints.entries.remove(index).handle);
        }
    }
}

pub(super) fn apply_edits(index: &mut PhysicsIndex, engine: &mut engine::PhysicsWorld) {
    let joint_handle =
        |(index, generation)| engine::ImpulseJointHandle::from_raw_parts(index, generation);
    for handle in index.joints.removed.drain(..) {
        engine.remove_impulse_joint(joint_handle(handle));
    }
    for number in 0..index.joints.entries.len() {
        let entry = &index.joints.entries[number];
        if entry.handle.is_none()
            && let [Some(own), Some(other)] = entry.ends.map(|end| index.handle(end))
        {
            let handle = engine.insert_impulse_joint(own, other, entry.joint.to_engine());
            index.joints.entries[number].handle = Some(handle.into_raw_parts());
        }
        let entry = &mut index.joints.entries[number];
        if std::mem::take(&mut entry.motor_changed)
            && let Some((axis, [speed, strength])) = entry.joint.free_axis().zip(entry.joint.motor)
            && let Some(joint) =
                entry.handle.and_then(|h| engine.impulse_joints.get_mut(joint_handle(h), true))
        {
            joint.data.set_motor_velocity(axis, speed, strength);
        }
    }
}

/// A slow motor would otherwise let its bodies fall asleep.
pub(super) fn wake_motors(index: &PhysicsIndex, engine: &mut engine::PhysicsWorld) {
    let is_running =
        |entry: &&Entry| entry.joint.motor.is_some_and(|[speed, strength]| speed * strength != 0.0);
    let ends = index.joints.entries.iter().filter(is_running).flat_map(|entry| entry.ends);
    for body in ends.filter_map(|end| index.handle(end)) {
        engine.islands.wake_up(&mut engine.bodies, body, true);
    }
}

//! Aiming, turning and steering. Angles come from `libm`, so the bits are the same on every machine,
//! with or without the `portable-math` feature. A zero vector never gives a NaN.

use super::{Pose, Quat, Vec3};

impl Vec3 {
    /// The distance to another point.
    pub fn distance(self, other: Vec3) -> f32 {
        (self - other).length()
    }

    /// The angle to another direction, from 0 to π. It is 0 if either has no length.
    pub fn angle_between(self, other: Vec3) -> f32 {
        let (ours, theirs) = (self.normalize_or_zero(), other.normalize_or_zero());
        // Adding zero turns -0 into 0, for which the answer would be π.
        libm::atan2f(ours.cross(theirs).length(), ours.dot(theirs) + 0.0)
    }

    /// The turn about `axis` that brings it nearest to another direction, from -π to π. It is above 0
    /// for a turn that is counterclockwise when `axis` points at the viewer.
    pub fn signed_angle(self, other: Vec3, axis: Vec3) -> f32 {
        let [ours, theirs] =
            [self, other].map(|vector| vector.project_on_plane(axis).normalize_or_zero());
        libm::atan2f(ours.cross(theirs).dot(axis.normalize_or_zero()), ours.dot(theirs) + 0.0)
    }

    /// The point at most `distance` nearer to `target`. It stops exactly there.
    pub fn move_towards(self, target: Vec3, distance: f32) -> Vec3 {
        let way = target - self;
        if way.length() <= distance { target } else { self + way.normalize_or_zero() * distance }
    }

    /// The part of it that lies along `direction`.
    pub fn project_onto(self, direction: Vec3) -> Vec3 {
        let unit = direction.normalize_or_zero();
        unit * self.dot(unit)
    }

    /// The part of it that lies in the plane with this normal, as when sliding along a wall.
    pub fn project_on_plane(self, normal: Vec3) -> Vec3 {
        self - self.project_onto(normal)
    }

    /// What it becomes after a bounce off the plane with this normal.
    pub fn reflect(self, normal: Vec3) -> Vec3 {
        self - self.project_onto(normal) * 2.0
    }

    /// The same direction, with a length of at most `most`.
    pub fn clamp_length(self, most: f32) -> Vec3 {
        match self.length() {
            length if length <= most => self,
            length if most > 0.0 => self * (most / length),
            _ => Vec3::ZERO,
        }
    }

    /// The vector `fraction` of the way round to `other`. Its direction and its length both change evenly.
    pub fn slerp(self, other: Vec3, fraction: f32) -> Vec3 {
        let [ours, theirs] = [self, other].map(Vec3::normalize_or_zero);
        if ours == Vec3::ZERO || theirs == Vec3::ZERO {
            return self.lerp(other, fraction);
        }
        let length = self.length() + (other.length() - self.length()) * fraction;
        let axis = ours.normal_with(theirs);
        Quat::about(axis, ours.angle_between(theirs) * fraction) * ours * length
    }

    /// A unit vector at right angles to two unit vectors. If they are in line, one as near to up as can be.
    fn normal_with(self, other: Vec3) -> Vec3 {
        let choices = [self.cross(other), Vec3::Y, Vec3::X].map(|way| way.project_on_plane(self));
        let normal = choices.into_iter().find(|way| way.length() > 1e-6);
        normal.unwrap_or(Vec3::Y).normalize_or_zero()
    }
}

impl Quat {
    /// `axis` has length 1.
    fn about(axis: Vec3, radians: f32) -> Quat {
        let (sine, cosine) = libm::sincosf(radians / 2.0);
        Quat([axis.x * sine, axis.y * sine, axis.z * sine, cosine])
    }

    /// The rotation that turns +Z, which is the front, toward `forward`, and +Y as near to `up` as it can.
    pub fn look_at(forward: Vec3, up: Vec3) -> Quat {
        let forward = forward.normalize_or_zero();
        if forward == Vec3::ZERO {
            return Quat::IDENTITY;
        }
        let level = (forward.x * forward.x + forward.z * forward.z).sqrt();
        let yaw = Quat::about(Vec3::Y, libm::atan2f(forward.x, forward.z + 0.0));
        let facing = yaw * Quat::about(Vec3::X, libm::atan2f(-forward.y, level));
        let up = up.normalize_or_zero().project_on_plane(forward);
        match up.length() > 1e-5 {
            true => Quat::about(forward, (facing * Vec3::Y).signed_angle(up, forward)) * facing,
            false => facing,
        }
    }

    /// The axis and the angle of the shorter way to `other`.
    fn arc_to(self, other: Quat) -> (Vec3, f32) {
        let Quat([x, y, z, w]) = other * self.inverse();
        let axis = Vec3::new(x, y, z) * if w < 0.0 { -1.0 } else { 1.0 };
        (axis.normalize_or_zero(), 2.0 * libm::atan2f(axis.length(), w.abs()))
    }

    /// The angle of the shorter way to another rotation, from 0 to π.
    pub fn angle_between(self, other: Quat) -> f32 {
        self.arc_to(other).1
    }

    /// The rotation `fraction` of the shorter way to `other`, at an even speed.
    pub fn slerp(self, other: Quat, fraction: f32) -> Quat {
        let (axis, angle) = self.arc_to(other);
        Quat::from_engine((Quat::about(axis, angle * fraction) * self).to_engine().normalize())
    }

    /// The rotation at most `radians` nearer to `target`. It stops exactly there.
    pub fn move_towards(self, target: Quat, radians: f32) -> Quat {
        match self.angle_between(target) {
            angle if angle <= radians || angle == 0.0 => target,
            angle => self.slerp(target, radians / angle),
        }
    }
}

impl Pose {
    /// The same position, upright, with its front (+Z) toward `target`.
    pub fn looking_at(self, target: Vec3) -> Pose {
        Pose { rotation: Quat::look_at(target - self.position, Vec3::Y), ..self }
    }
}

//! Vectors, rotations and poses. They are our own, so that the physics engine can change.

#[cfg(feature = "mint")]
mod mint;
mod steering;

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use rapier3d::math as engine;

use crate::state::{AssignError, DecodeError, Reader, Schema, f32_bytes, is_lenient};
use crate::{Random, State, Value};

/// A point or a direction, in meters. Y is up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    /// All zeros.
    pub const ZERO: Vec3 = Vec3::new(0.0, 0.0, 0.0);
    /// All ones.
    pub const ONE: Vec3 = Vec3::new(1.0, 1.0, 1.0);
    /// The X axis.
    pub const X: Vec3 = Vec3::new(1.0, 0.0, 0.0);
    /// The Y axis, which points up.
    pub const Y: Vec3 = Vec3::new(0.0, 1.0, 0.0);
    /// The Z axis.
    pub const Z: Vec3 = Vec3::new(0.0, 0.0, 1.0);

    /// A vector from its parts.
    #[inline]
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Vec3 { x, y, z }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Vec3) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The cross product.
    pub fn cross(self, other: Vec3) -> Vec3 {
        Vec3::from_engine(self.to_engine().cross(other.to_engine()))
    }

    /// The length.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with length 1, or zero if there is no direction.
    pub fn normalize_or_zero(self) -> Vec3 {
        Vec3::from_engine(self.to_engine().normalize_or_zero())
    }

    /// The point `fraction` of the way to `other`.
    pub fn lerp(self, other: Vec3, fraction: f32) -> Vec3 {
        self + (other - self) * fraction
    }

    /// Whether no part is infinite or NaN.
    pub fn is_finite(self) -> bool {
        self.to_engine().is_finite()
    }

    pub(crate) fn to_engine(self) -> engine::Vector {
        engine::Vector::new(self.x, self.y, self.z)
    }

    pub(crate) fn from_engine(vector: engine::Vector) -> Self {
        Vec3::new(vector.x, vector.y, vector.z)
    }
}

/// A plane through two of the world's axes.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Seen from the side, along Z.
    #[default]
    XY,
    /// Seen from above.
    XZ,
    /// Seen from the side, along X.
    YZ,
}

macro_rules! vector_operators {
    ($($trait:ident $method:ident($right:ident: $type:ty) $sign:tt [$x:expr, $y:expr, $z:expr];)*) => {$(
        impl $trait<$type> for Vec3 {
            type Output = Vec3;

            #[inline]
            fn $method(self, $right: $type) -> Vec3 {
                Vec3::new(self.x $sign $x, self.y $sign $y, self.z $sign $z)
            }
        }
    )*};
}

vector_operators! {
    Add add(other: Vec3) + [other.x, other.y, other.z];
    Sub sub(other: Vec3) - [other.x, other.y, other.z];
    Mul mul(factor: f32) * [factor, factor, factor];
    Div div(divisor: f32) / [divisor, divisor, divisor];
}

impl AddAssign for Vec3 {
    #[inline]
    fn add_assign(&mut self, other: Vec3) {
        *self = *self + other;
    }
}

impl SubAssign for Vec3 {
    #[inline]
    fn sub_assign(&mut self, other: Vec3) {
        *self = *self - other;
    }
}

impl Neg for Vec3 {
    type Output = Vec3;

    #[inline]
    fn neg(self) -> Vec3 {
        Vec3::new(-self.x, -self.y, -self.z)
    }
}

impl From<[f32; 3]> for Vec3 {
    #[inline]
    fn from([x, y, z]: [f32; 3]) -> Self {
        Vec3 { x, y, z }
    }
}

impl From<Vec3> for [f32; 3] {
    #[inline]
    fn from(vector: Vec3) -> Self {
        [vector.x, vector.y, vector.z]
    }
}

/// A rotation, as a unit quaternion. It converts to and from `[x, y, z, w]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quat([f32; 4]);

impl Quat {
    /// No rotation.
    pub const IDENTITY: Quat = Quat([0.0, 0.0, 0.0, 1.0]);

    /// A turn of `radians` about `axis`.
    pub fn from_axis_angle(axis: Vec3, radians: f32) -> Self {
        let turn = axis.normalize_or_zero() * radians;
        Quat::from_engine(engine::Rotation::from_scaled_axis(turn.to_engine()))
    }

    /// The rotation that undoes this one.
    pub fn inverse(self) -> Quat {
        Quat::from_engine(self.to_engine().conjugate())
    }

    /// The rotation `fraction` of the shorter way to `other`.
    pub fn lerp(self, other: Quat, fraction: f32) -> Quat {
        Quat::from_engine(self.to_engine().lerp(other.to_engine(), fraction))
    }

    pub(crate) fn to_engine(self) -> engine::Rotation {
        engine::Rotation::from_array(self.0)
    }

    pub(crate) fn from_engine(rotation: engine::Rotation) -> Self {
        Quat(rotation.to_array())
    }

    /// A level gives four numbers, or three angles in degrees about X, then Y, then Z.
    fn assign_numbers(&mut self, value: &Value) -> Result<(), AssignError> {
        if matches!(value, Value::List(numbers) if numbers.len() == 4) {
            let mut parts = self.0;
            parts.assign(value)?;
            if is_lenient() {
                *self = Quat(parts);
                return Ok(());
            }
            *self = Quat::from_engine(Quat(parts).to_engine().normalize());
            return match self.to_engine().is_finite() {
                true => Ok(()),
                false => Err(AssignError::new("a rotation cannot be all zeros")),
            };
        }
        let mut degrees = Vec3::ZERO;
        degrees.assign(value)?;
        let turn = |axis, angle: f32| Quat::from_axis_angle(axis, angle.to_radians());
        *self = turn(Vec3::Z, degrees.z) * turn(Vec3::Y, degrees.y) * turn(Vec3::X, degrees.x);
        Ok(())
    }
}

impl Default for Quat {
    fn default() -> Self {
        Quat::IDENTITY
    }
}

impl Mul for Quat {
    type Output = Quat;

    fn mul(self, other: Quat) -> Quat {
        Quat::from_engine(self.to_engine() * other.to_engine())
    }
}

impl Mul<Vec3> for Quat {
    type Output = Vec3;

    fn mul(self, vector: Vec3) -> Vec3 {
        Vec3::from_engine(self.to_engine() * vector.to_engine())
    }
}

impl From<[f32; 4]> for Quat {
    fn from(parts: [f32; 4]) -> Self {
        Quat(parts)
    }
}

impl From<Quat> for [f32; 4] {
    fn from(rotation: Quat) -> Self {
        rotation.0
    }
}

impl Vec3 {
    fn assign_numbers(&mut self, value: &Value) -> Result<(), AssignError> {
        let mut parts = <[f32; 3]>::from(*self);
        parts.assign(value)?;
        *self = parts.into();
        Ok(())
    }
}

macro_rules! state_as_floats {
    ($($type:ident $count:literal: $scramble:expr;)*) => {$(
        impl State for $type {
            const TYPE_NAME: &'static str = stringify!($type);

            #[inline]
            fn copy_from(&mut self, other: &Self) {
                *self = *other;
            }

            #[inline]
            fn write(&self, out: &mut Vec<u8>) {

                out.extend_from_slice(<[f32; $count]>::from(*self).map(f32_bytes).as_flattened());
            }

            fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
                *self = input.value::<[f32; $count]>()?.into();
                Ok(())
            }

            fn describe(&self) -> Value {
                match <[f32; $count]>::from(*self).describe() {
                    Value::List(parts) => match parts[..] {
                        [Value::Float(x), Value::Float(y), Value::Float(z)] => Value::Vector([x, y, z]),
                        _ => Value::List(parts),
                    },
                    other => other,
                }
            }

            fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
                self.assign_numbers(value)
            }

            fn schema(schema: &mut Schema) {
                schema.fixed(Self::TYPE_NAME);
            }

            fn scramble(&mut self, random: &mut Random) {
                *self = $scramble(Vec3::from([(); 3].map(|()| random.between(-1.0..1.0))));
            }
        }
    )*};
}

state_as_floats! {
    Vec3 3: std::convert::identity;
    Quat 4: |axis: Vec3| Quat::from_axis_angle(axis, axis.length() * 3.0);
}

/// A position and a rotation.
#[derive(State, Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
}

impl Mul for Pose {
    type Output = Pose;

    /// Where `local` is in the world, if it is given relative to this pose.
    fn mul(self, local: Pose) -> Pose {
        Pose {
            position: self.position + self.rotation * local.position,
            rotation: self.rotation * local.rotation,
        }
    }
}

impl Pose {
    /// The pose that undoes this one.
    pub fn inverse(self) -> Pose {
        let rotation = self.rotation.inverse();
        Pose { position: rotation * -self.position, rotation }
    }

    pub(crate) fn to_engine(self) -> engine::Pose {
        engine::Pose::from_parts(self.position.to_engine(), self.rotation.to_engine())
    }

    pub(crate) fn from_engine(pose: &engine::Pose) -> Self {
        Pose {
            position: Vec3::from_engine(pose.translation),
            rotation: Quat::from_engine(pose.rotation),
        }
    }
}

impl From<Vec3> for Pose {
    fn from(position: Vec3) -> Self {
        Pose { position, rotation: Quat::IDENTITY }
    }
}

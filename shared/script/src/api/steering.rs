//! Aiming, turning and steering, which `sim_version` 2 added to a script's math.

use rhai::{Array, Dynamic, Engine, Map};
use tickseal::{Pose, Quat, Vec3};

use super::math::number;
use super::versions::require_version_2;
use crate::convert::{Answer, mistake, table, typed};

/// A kind of argument, as Rhai tells it from others.
trait Argument: Sized {
    type Given: Clone + Send + Sync + 'static;

    fn take(given: Self::Given) -> Answer<Self>;
    fn give(self) -> Dynamic;
}

impl Argument for f32 {
    type Given = Dynamic;

    fn take(given: Dynamic) -> Answer<f32> {
        number(&given)
    }

    fn give(self) -> Dynamic {
        self.into()
    }
}

impl Argument for Vec3 {
    type Given = Vec3;

    fn take(given: Vec3) -> Answer<Vec3> {
        Ok(given)
    }

    fn give(self) -> Dynamic {
        Dynamic::from(self)
    }
}

impl Argument for Quat {
    type Given = Array;

    /// One that has length 1 already is taken as it is, so that it gives the bits that Rust would.
    fn take(given: Array) -> Answer<Quat> {
        let parts = given.iter().map(number).collect::<Answer<Vec<_>>>()?;
        let length_squared: f32 = parts.iter().map(|part| part * part).sum();
        match <[f32; 4]>::try_from(parts) {
            Ok(parts) if (length_squared - 1.0).abs() < 1e-4 => Ok(parts.into()),
            _ => typed(given.into()),
        }
    }

    fn give(self) -> Dynamic {
        Dynamic::from_array(<[f32; 4]>::from(self).map(Dynamic::from).into())
    }
}

impl Argument for Pose {
    type Given = Map;

    fn take(mut given: Map) -> Answer<Pose> {
        let rotation = given.remove("rotation").map(|rotation| {
            rotation
                .try_cast()
                .ok_or_else(|| mistake("a rotation is an array"))
                .and_then(Quat::take)
        });
        Ok(Pose { rotation: rotation.transpose()?.unwrap_or_default(), ..typed(given.into())? })
    }

    fn give(self) -> Dynamic {
        table([("position", self.position.give()), ("rotation", self.rotation.give())])
    }
}

macro_rules! functions {
    ($engine:ident; $($name:literal($($argument:ident: $type:ty),*) => $body:expr;)*) => {$(
        $engine.register_fn($name, |$($argument: <$type as Argument>::Given),*| -> Answer {
            require_version_2(concat!("`", $name, "`"))?;
            $(let $argument = <$type>::take($argument)?;)*
            Ok($body.give())
        });
    )*};
}

pub(super) fn register(engine: &mut Engine) {
    functions! { engine;
        "angle_between"(a: Vec3, b: Vec3) => a.angle_between(b);
        "signed_angle"(a: Vec3, b: Vec3, axis: Vec3) => a.signed_angle(b, axis);
        "move_towards"(a: Vec3, b: Vec3, distance: f32) => a.move_towards(b, distance);
        "project_onto"(a: Vec3, direction: Vec3) => a.project_onto(direction);
        "project_on_plane"(a: Vec3, normal: Vec3) => a.project_on_plane(normal);
        "reflect"(a: Vec3, normal: Vec3) => a.reflect(normal);
        "clamp_length"(a: Vec3, most: f32) => a.clamp_length(most);
        "slerp"(a: Vec3, b: Vec3, fraction: f32) => a.slerp(b, fraction);
        "look_at"(forward: Vec3) => Quat::look_at(forward, Vec3::Y);
        "look_at"(forward: Vec3, up: Vec3) => Quat::look_at(forward, up);
        "angle_between"(a: Quat, b: Quat) => a.angle_between(b);
        "move_towards"(a: Quat, b: Quat, radians: f32) => a.move_towards(b, radians);
        "slerp"(a: Quat, b: Quat, fraction: f32) => a.slerp(b, fraction);
        "lerp"(a: Quat, b: Quat, fraction: f32) => a.lerp(b, fraction);
        "inverse"(a: Quat) => a.inverse();
        "*"(a: Quat, b: Quat) => a * b;
        "*"(a: Quat, b: Vec3) => a * b;
        "looking_at"(a: Pose, target: Vec3) => a.looking_at(target);
        "inverse"(a: Pose) => a.inverse();
        "*"(a: Pose, b: Pose) => a * b;
        "*"(a: Pose, point: Vec3) => (a * point.into()).position;
        "move_towards"(a: f32, b: f32, distance: f32) => (Vec3::X * a).move_towards(Vec3::X * b, distance).x;
    }
    engine.register_fn("is_finite", |vector: Vec3| {
        require_version_2("`is_finite`").map(|()| vector.is_finite())
    });
}

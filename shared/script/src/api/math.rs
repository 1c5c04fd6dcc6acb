//! Vectors and rotations. A rotation is an array of four numbers.

use rhai::{Dynamic, Engine};
use tickseal::{Quat, Vec3};

use crate::convert::{Answer, described, mistake, typed};
use crate::world_scope::pay_for_skipped_step;

type Part = fn(&mut Vec3) -> &mut f32;

pub(super) fn number(given: &Dynamic) -> Answer<f32> {
    let number = given.as_float().or_else(|_| given.as_int().map(|whole| whole as f32));
    number.map_err(|_| mistake("expected a number"))
}

pub(super) fn register(engine: &mut Engine) {
    let text = |v: &mut Vec3| format!("vec3({:?}, {:?}, {:?})", v.x, v.y, v.z);
    engine
        .register_type_with_name::<Vec3>("vec3")
        .register_fn("vec3", |x: Dynamic, y: Dynamic, z: Dynamic| -> Answer<Vec3> {
            Ok(Vec3::new(number(&x)?, number(&y)?, number(&z)?))
        })
        .register_fn("vec3", |list: rhai::Array| typed::<Vec3>(list.into()))
        .register_fn("+", |a: Vec3, b: Vec3| a + b)
        .register_fn("-", |a: Vec3, b: Vec3| a - b)
        .register_fn("-", |a: Vec3| -a)
        .register_fn("*", |a: Vec3, factor: f32| a * factor)
        .register_fn("*", |a: Vec3, factor: i64| a * factor as f32)
        .register_fn("*", |factor: f32, a: Vec3| a * factor)
        .register_fn("*", |factor: i64, a: Vec3| a * factor as f32)
        .register_fn("/", |a: Vec3, divisor: f32| a / divisor)
        .register_fn("/", |a: Vec3, divisor: i64| a / divisor as f32)
        .register_fn("==", |a: Vec3, b: Vec3| a == b)
        .register_fn("!=", |a: Vec3, b: Vec3| a != b)
        .register_fn("==", |_: Vec3, (): ()| false)
        .register_fn("!=", |_: Vec3, (): ()| true)
        .register_fn("length", Vec3::length)
        .register_fn("normalized", Vec3::normalize_or_zero)
        .register_fn("distance", |a: Vec3, b: Vec3| (a - b).length())
        .register_fn("clamp", |whole: i64, low: i64, high: i64| whole.max(low).min(high))
        .register_fn("clamp", |given: Dynamic, low: Dynamic, high: Dynamic| -> Answer<f32> {
            // Comparisons, since `f32::max` may give either zero.
            let (given, low, high) = (number(&given)?, number(&low)?, number(&high)?);
            let raised = if given < low { low } else { given };
            Ok(if raised > high { high } else { raised })
        })
        .register_fn("dot", Vec3::dot)
        .register_fn("cross", Vec3::cross)
        .register_fn("lerp", |a: Vec3, b: Vec3, fraction: Dynamic| {
            number(&fraction).map(|fraction| a.lerp(b, fraction))
        })
        .register_fn("to_string", text)
        .register_fn("to_debug", text)
        .register_fn("print", text)
        .register_fn("rotation", |axis: Vec3, radians: Dynamic| {
            number(&radians).map(|radians| described(Quat::from_axis_angle(axis, radians)))
        })
        .register_fn("rotated", |vector: Vec3, rotation: Dynamic| {
            typed::<Quat>(rotation).map(|rotation| rotation * vector)
        });
    // Without these Rhai looks for one, words an error, and only then takes the plain operator.
    fn assign(vector: &mut Vec3, result: Vec3) -> Answer<()> {
        pay_for_skipped_step().map(|()| *vector = result)
    }
    engine
        .register_fn("+=", |a: &mut Vec3, b: Vec3| assign(a, *a + b))
        .register_fn("-=", |a: &mut Vec3, b: Vec3| assign(a, *a - b))
        .register_fn("*=", |a: &mut Vec3, factor: f32| assign(a, *a * factor))
        .register_fn("/=", |a: &mut Vec3, divisor: f32| assign(a, *a / divisor));
    let parts: [(&str, Part); 3] = [("x", |v| &mut v.x), ("y", |v| &mut v.y), ("z", |v| &mut v.z)];
    for (name, part) in parts {
        engine.register_get(name, move |vector: &mut Vec3| *part(vector));
        engine.register_set(name, move |vector: &mut Vec3, given: Dynamic| {
            number(&given).map(|given| *part(vector) = given)
        });
    }
}

//! Between Rhai's values and the world's.

use std::cell::Cell;

use rhai::{Array, Dynamic, EvalAltResult, Map, Position};
use tickseal::{Error, State, Value, Vec3};
use tickseal_world::engine::{MAX_VALUE_DEPTH, TidyValue};

use crate::api::Fields;
use crate::engine::{MAX_ITEMS, MAX_TEXT_BYTES};
use crate::world_scope::count_item;

pub(crate) type Answer<T = Dynamic> = Result<T, Box<EvalAltResult>>;

/// An error of the world's, on its way through a script, which may catch it.
#[derive(Clone)]
pub(crate) struct Failure(pub Error);

pub(crate) fn thrown(error: Error) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(Failure(error)), Position::NONE).into()
}

/// What would be a compile error or a panic in Rust.
pub(crate) fn mistake(problem: impl ToString) -> Box<EvalAltResult> {
    thrown(Error::Script(problem.to_string().into()))
}

pub(crate) fn to_dynamic(value: &Value) -> Dynamic {
    count_item();
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) => (*number as i64).into(),
        Value::Float(number) => (*number as f32).into(),
        Value::Text(text) => text.into(),
        Value::Vector(parts) => Dynamic::from(Vec3::from(parts.map(|part| part as f32))),
        Value::List(items) => Dynamic::from_array(items.iter().map(to_dynamic).collect()),
        Value::Fields(fields) => Dynamic::from_map(
            fields.iter().map(|(name, field)| (name.into(), to_dynamic(field))).collect(),
        ),
        _ => Dynamic::UNIT,
    }
}

pub(crate) fn described(state: impl State) -> Dynamic {
    to_dynamic(&state.describe())
}

pub(crate) fn table<const N: usize>(fields: [(&str, Dynamic); N]) -> Dynamic {
    Dynamic::from_map(fields.into_iter().map(|(name, field)| (name.into(), field)).collect())
}

/// Its numbers are exact, as state holds them.
pub(crate) fn to_value(dynamic: Dynamic) -> Answer<Value> {
    to_value_within(
        dynamic,
        MAX_VALUE_DEPTH,
        &Allowance { items: Cell::new(MAX_ITEMS + 1), text_bytes: Cell::new(MAX_TEXT_BYTES) },
    )
}

/// Rhai's own limits see neither a map's keys nor what a handle stands for.
struct Allowance {
    items: Cell<usize>,
    text_bytes: Cell<usize>,
}

fn spend(left: &Cell<usize>, amount: usize) -> Answer<()> {
    let rest = left.get().checked_sub(amount);
    rest.map(|rest| left.set(rest))
        .ok_or_else(|| mistake("a value may hold 4,096 items, and 64 KiB of text and keys"))
}

fn to_value_within(dynamic: Dynamic, depth: usize, allowance: &Allowance) -> Answer<Value> {
    count_item();
    spend(&allowance.items, 1)?;
    let text = |text: String| spend(&allowance.text_bytes, text.len()).map(|()| text);
    let inner = |item| match depth.checked_sub(1) {
        Some(depth) => to_value_within(item, depth, allowance),
        None => Err(mistake(format!("a value may be nested {MAX_VALUE_DEPTH} deep"))),
    };
    Ok(if let Ok(number) = dynamic.as_int() {
        Value::Int(number.into())
    } else if let Ok(number) = dynamic.as_float() {
        Value::Float(number.into())
    } else if let Ok(flag) = dynamic.as_bool() {
        Value::Bool(flag)
    } else if dynamic.is_unit() {
        Value::None
    } else if dynamic.is_string() || dynamic.is_char() {
        Value::Text(text(dynamic.to_string())?)
    } else if dynamic.is::<Vec3>() {
        Value::Vector(<[f32; 3]>::from(dynamic.cast::<Vec3>()).map(f64::from))
    } else if dynamic.is_array() {
        Value::List(dynamic.cast::<Array>().into_iter().map(inner).collect::<Answer<_>>()?)
    } else if dynamic.is_map() {
        let fields = dynamic
            .cast::<Map>()
            .into_iter()
            .map(|(name, field)| Ok((text(name.into())?, inner(field)?)));
        Value::Fields(fields.collect::<Answer<_>>()?)
    } else if dynamic.is::<Fields>() {
        inner(dynamic.cast::<Fields>().whole()?)?
    } else {
        return Err(mistake(
            "only numbers, flags, text, vectors, arrays, maps and `()` can be kept or sent",
        ));
    })
}

/// For a payload or an argument, which people and `f64`s may come to read.
pub(crate) fn to_message(dynamic: Dynamic) -> Answer<Value> {
    to_value(dynamic).map(Value::tidied)
}

/// The defaults of `T`, with what the script gave laid over them.
pub(crate) fn typed<T: State>(dynamic: Dynamic) -> Answer<T> {
    to_value(dynamic)?.to().map_err(mistake)
}

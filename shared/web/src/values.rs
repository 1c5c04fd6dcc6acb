//! Turns plain values into JavaScript's, and back.

use js_sys::{Array, ArrayBuffer, BigInt, Object};
use tickseal::Value;
use wasm_bindgen::prelude::*;

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
/// An object may hold itself, or an array be long and empty.
const MAX_DEPTH: usize = 32;
const MAX_PARTS: usize = 1 << 16;

/// A whole number that a `number` cannot hold becomes a `bigint`.
pub(crate) fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Int(number) if (*number as f64).abs() <= MAX_SAFE_INTEGER => (*number as f64).into(),
        Value::Int(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Text(text) => text.into(),
        Value::Vector(parts) => parts.iter().copied().map(JsValue::from).collect::<Array>().into(),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Fields(fields) => {
            // Unlike an assignment, this takes a player's `__proto__` as a key like any other.
            let entry = |(name, field): &(String, Value)| Array::of2(&name.into(), &to_js(field));
            let entries: Array = fields.iter().map(entry).collect();
            Object::from_entries(&entries).map_or(JsValue::NULL, JsValue::from)
        }
        _ => JsValue::NULL,
    }
}

pub(crate) fn from_js(value: &JsValue) -> Result<Value, String> {
    let mut parts_left = MAX_PARTS;
    convert(value, MAX_DEPTH, &mut parts_left)
}

fn convert(value: &JsValue, depth_left: usize, parts_left: &mut usize) -> Result<Value, String> {
    let (Some(depth_left), Some(left)) = (depth_left.checked_sub(1), parts_left.checked_sub(1))
    else {
        return Err(format!("a value may be {MAX_DEPTH} deep, and have {MAX_PARTS} parts"));
    };
    *parts_left = left;
    if let Some(number) = value.as_f64() {
        let is_whole = number.fract() == 0.0 && number.abs() <= MAX_SAFE_INTEGER;
        Ok(if is_whole { Value::Int(number as i128) } else { Value::Float(number) })
    } else if let Some(flag) = value.as_bool() {
        Ok(Value::Bool(flag))
    } else if let Some(text) = value.as_string() {
        Ok(Value::Text(text))
    } else if value.is_null() || value.is_undefined() {
        Ok(Value::None)
    } else if let Some(number) = value.dyn_ref::<BigInt>() {
        let number = i128::try_from(number.clone());
        number.map(Value::Int).map_err(|_| "a whole number may have 128 bits".into())
    } else if Array::is_array(value) || ArrayBuffer::is_view(value) {
        let items = value.unchecked_ref::<Array>().iter();
        let items = items.map(|item| convert(&item, depth_left, parts_left));
        items.collect::<Result<_, _>>().map(Value::List)
    } else if value.is_object() {
        let fields = Object::entries(value.unchecked_ref::<Object>()).into_iter().map(|entry| {
            let entry: Array = entry.unchecked_into();
            let name = entry.get(0).as_string().unwrap_or_default();
            Ok((name, convert(&entry.get(1), depth_left, parts_left)?))
        });
        fields.collect::<Result<_, _>>().map(Value::Fields)
    } else {
        Err("a function or a symbol is not a value that a game can hold".into())
    }
}

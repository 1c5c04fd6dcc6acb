//! Turns plain values into Godot's, and back.

use godot::prelude::*;
use tickseal::Value;

/// An array may hold itself.
const MAX_DEPTH: usize = 32;
const MAX_PARTS: usize = 1 << 16;

pub(crate) fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Bool(flag) => flag.to_variant(),
        // Godot's integers are signed, so a larger one keeps its low 64 bits.
        Value::Int(number) => (*number as i64).to_variant(),
        Value::Float(number) => number.to_variant(),
        Value::Text(text) => text.to_variant(),
        Value::Vector(parts) => Vector3::from_array(parts.map(|part| part as real)).to_variant(),
        Value::List(items) => items.iter().map(to_variant).collect::<VarArray>().to_variant(),
        Value::Fields(fields) => {
            let mut dictionary = VarDictionary::new();
            for (name, field) in fields {
                dictionary.set(&name.to_variant(), &to_variant(field));
            }
            dictionary.to_variant()
        }
        _ => Variant::nil(),
    }
}

pub(crate) fn from_variant(variant: &Variant) -> Result<Value, String> {
    convert(variant, MAX_DEPTH, &mut { MAX_PARTS })
}

fn convert(variant: &Variant, depth_left: usize, parts_left: &mut usize) -> Result<Value, String> {
    let (Some(depth_left), Some(left)) = (depth_left.checked_sub(1), parts_left.checked_sub(1))
    else {
        return Err(format!("a value may be {MAX_DEPTH} deep, and have {MAX_PARTS} parts"));
    };
    *parts_left = left;
    let numbers =
        |parts: &[real]| Value::List(parts.iter().map(|&part| Value::Float(part.into())).collect());
    Ok(match variant.get_type() {
        VariantType::NIL => Value::None,
        VariantType::BOOL => Value::Bool(variant.to()),
        VariantType::INT => Value::Int(variant.to::<i64>().into()),
        VariantType::FLOAT => Value::Float(variant.to()),
        VariantType::STRING | VariantType::STRING_NAME => Value::Text(variant.to_string()),
        VariantType::VECTOR2 => numbers(&variant.to::<Vector2>().to_array()),
        VariantType::VECTOR3 => Value::Vector(variant.to::<Vector3>().to_array().map(f64::from)),
        VariantType::QUATERNION => {
            let Quaternion { x, y, z, w } = variant.to();
            numbers(&[x, y, z, w])
        }
        VariantType::ARRAY => {
            let array = variant.to::<AnyArray>();
            let items = array.iter_shared().map(|item| convert(&item, depth_left, parts_left));
            Value::List(items.collect::<Result<_, _>>()?)
        }
        VariantType::DICTIONARY => {
            let dictionary = variant.to::<AnyDictionary>();
            let fields = dictionary.iter_shared().map(|(name, field)| {
                Ok((name.to_string(), convert(&field, depth_left, parts_left)?))
            });
            Value::Fields(fields.collect::<Result<_, String>>()?)
        }
        other => return Err(format!("a game cannot hold a value of the type {other:?}")),
    })
}

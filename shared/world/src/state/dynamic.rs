//! [`Value`] as state, and as what JSON is read into.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{AssignError, DecodeError, Reader, Schema, State, Value};

impl State for Value {
    const TYPE_NAME: &'static str = "Value";

    fn copy_from(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Value::Text(ours), Value::Text(theirs)) => ours.copy_from(theirs),
            (Value::List(ours), Value::List(theirs)) => ours.copy_from(theirs),
            (Value::Fields(ours), Value::Fields(theirs)) => ours.copy_from(theirs),
            _ => *self = other.clone(),
        }
    }

    fn write(&self, out: &mut Vec<u8>) {
        fn tagged(tag: u8, value: &impl State, out: &mut Vec<u8>) {
            out.push(tag);
            value.write(out);
        }
        match self {
            Value::None => out.push(0),
            Value::Bool(flag) => tagged(1, flag, out),
            Value::Int(number) => tagged(2, &(*number as u64, (number >> 64) as i64), out),
            Value::Float(number) => tagged(3, number, out),
            Value::Text(text) => tagged(4, text, out),
            Value::List(items) => tagged(5, items, out),
            Value::Fields(fields) => tagged(6, fields, out),
            Value::Vector(parts) => tagged(7, parts, out),
        }
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        *self = match input.byte()? {
            0 => Value::None,
            1 => Value::Bool(input.value()?),
            2 => Value::Int(i128::from_le_bytes(input.array()?)),
            3 => Value::Float(input.value()?),
            4 => Value::Text(input.value()?),
            5 => Value::List(input.value()?),
            6 => Value::Fields(input.value()?),
            7 => Value::Vector(input.value()?),
            _ => return Err(DecodeError::Invalid("kind of value")),
        };
        Ok(())
    }

    fn describe(&self) -> Value {
        self.clone()
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        self.copy_from(value);
        Ok(())
    }

    fn schema(schema: &mut Schema) {
        schema.varying("value", |_| {});
    }
}

/// How deeply the lists and tables of a script's value, or of one from outside, may nest.
pub const MAX_VALUE_DEPTH: usize = 32;

/// A script's numbers are `f32` and `i64`.
impl Value {
    fn map_numbers(mut self, change: fn(f64) -> f64) -> Value {
        match &mut self {
            Value::Float(number) => *number = change(*number),
            Value::Vector(parts) => *parts = parts.map(change),
            Value::List(items) => {
                items.iter_mut().for_each(|item| *item = std::mem::take(item).map_numbers(change))
            }
            Value::Fields(fields) => fields
                .iter_mut()
                .for_each(|(_, field)| *field = std::mem::take(field).map_numbers(change)),
            _ => {}
        }
        self
    }

    /// As a script holds it, with its tables sorted.
    pub(crate) fn narrowed(self) -> Result<Value, AssignError> {
        if !self.is_within_depth(MAX_VALUE_DEPTH) {
            return Err(AssignError::new("it is nested too deeply"));
        }
        Ok(self.sorted(false).map_numbers(|number| f64::from(number as f32)))
    }

    /// With its tables sorted and, if asked, its whole numbers alike however they were written.
    pub(crate) fn sorted(self, unifies_numbers: bool) -> Value {
        match self {
            Value::Float(number) if unifies_numbers && number.fract() == 0.0 => {
                Value::Int(number as i128)
            }
            Value::List(items) => {
                Value::List(items.into_iter().map(|item| item.sorted(unifies_numbers)).collect())
            }
            Value::Fields(fields) => {
                let sorted: std::collections::BTreeMap<_, _> = fields.into_iter().collect();
                Value::Fields(
                    sorted
                        .into_iter()
                        .map(|(name, field)| (name, field.sorted(unifies_numbers)))
                        .collect(),
                )
            }
            other => other,
        }
    }

    pub(crate) fn is_within_depth(&self, depth: usize) -> bool {
        match self {
            Value::List(items) => {
                depth > 0 && items.iter().all(|item| item.is_within_depth(depth - 1))
            }
            Value::Fields(fields) => {
                depth > 0 && fields.iter().all(|(_, field)| field.is_within_depth(depth - 1))
            }
            _ => true,
        }
    }
}

/// A value as a script gives it.
#[easy_ext::ext(TidyValue)]
impl Value {
    /// With each `f32` as its shortest decimal, so that 0.1 shows as 0.1.
    pub fn tidied(self) -> Value {
        self.map_numbers(|number| (number as f32).to_string().parse().unwrap_or(f64::NAN))
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! plain {
    ($($method:ident($type:ty) $variant:ident;)*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(Value::$variant(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    plain! {
        visit_bool(bool) Bool;
        visit_i64(i64) Int;
        visit_u64(u64) Int;
        visit_f64(f64) Float;
        visit_str(&str) Text;
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::None)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Value, A::Error> {
        let fields = std::iter::from_fn(|| fields.next_entry().transpose());
        fields.collect::<Result<_, _>>().map(Value::Fields)
    }
}

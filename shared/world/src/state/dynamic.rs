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

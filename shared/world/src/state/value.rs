//! State as a tree of named fields, for levels, reports and tools.

use std::fmt;

use serde::{Serialize, Serializer};

/// Any state, as data that can be shown and compared. It serializes as plain JSON would hold it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Value {
    /// An empty `Option`, or a field that one side of a comparison lacks.
    #[default]
    None,
    /// A `bool`.
    Bool(bool),
    /// Any integer.
    Int(i128),
    /// Any float.
    Float(f64),
    /// A string, or an enum variant with no fields.
    Text(String),
    /// A [`Vec3`](crate::Vec3). In JSON and in a level it is a list.
    Vector([f64; 3]),
    /// A sequence or a tuple.
    List(Vec<Value>),
    /// A struct, a map, or an enum variant with its fields under its name.
    Fields(Vec<(String, Value)>),
}

impl Value {
    /// The field called `name`, if this has one.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let Value::Fields(fields) = self else { return None };
        fields.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Gives the field called `name` a value, and adds it if it is not there. If this has no fields, it
    /// becomes a table of that one.
    pub fn set(&mut self, name: &str, value: Value) {
        let Value::Fields(fields) = self else { return *self = describe_fields([(name, value)]) };
        match fields.iter_mut().find(|(key, _)| key == name) {
            Some((_, field)) => *field = value,
            None => fields.push((name.into(), value)),
        }
    }

    /// Its fields, or none if it is something else.
    pub fn fields(&self) -> &[(String, Value)] {
        if let Value::Fields(fields) = self { fields } else { &[] }
    }

    pub(crate) fn is_finite(&self) -> bool {
        match self {
            Value::Float(number) => number.is_finite(),
            Value::Vector(parts) => parts.iter().all(|part| part.is_finite()),
            Value::List(items) => items.iter().all(Value::is_finite),
            Value::Fields(fields) => fields.iter().all(|(_, value)| value.is_finite()),
            _ => true,
        }
    }

    /// A vector as the list that it is written as.
    pub(crate) fn as_list(parts: &[f64; 3]) -> Value {
        Value::List(parts.map(Value::Float).into())
    }
}

/// Floats compare as the checksum sees them: every NaN is alike, and 0 is not -0.
impl PartialEq for Value {
    fn eq(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::None, Value::None) => true,
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::Int(a), Value::Int(b)) => a == b,
            (Value::Float(a), Value::Float(b)) => {
                a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
            }
            (Value::Vector(a), Value::Vector(b)) => a.map(Value::Float) == b.map(Value::Float),
            (Value::Text(a), Value::Text(b)) => a == b,
            (Value::List(a), Value::List(b)) => a == b,
            (Value::Fields(a), Value::Fields(b)) => a == b,
            _ => false,
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::None => serializer.serialize_none(),
            Value::Bool(flag) => serializer.serialize_bool(*flag),
            Value::Int(number) => serializer.serialize_i128(*number),
            Value::Float(number) if number.is_finite() => serializer.serialize_f64(*number),
            // JSON has no NaN, and `null` would hide it.
            Value::Float(number) => serializer.collect_str(number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::Vector(parts) => Value::as_list(parts).serialize(serializer),
            Value::List(items) => serializer.collect_seq(items),
            Value::Fields(fields) => serializer.collect_map(fields.iter().map(|(k, v)| (k, v))),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::None => f.write_str("none"),
            Value::Bool(flag) => flag.fmt(f),
            Value::Int(number) => number.fmt(f),
            Value::Float(number) => write!(f, "{number:?}"),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::Vector(parts) => Value::as_list(parts).fmt(f),
            Value::List(items) => {
                let items: Vec<_> = items.iter().map(Value::to_string).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Value::Fields(fields) => {
                let field =
                    |(key, value): &(String, Value)| format!("{}: {value}", key.escape_debug());
                write!(f, "{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

/// A struct's value, from its fields.
pub fn describe_fields<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Fields(fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

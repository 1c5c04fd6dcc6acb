//! A type whose values come from outside the world: a command, room settings or join data.

use std::any::TypeId;

use crate::state::{AssignError, DecodeError, MAX_VALUE_DEPTH, Schema, from_bytes, to_bytes};
use crate::{State, Value};

/// The most bytes in a room's settings.
const MAX_SETTINGS_BYTES: usize = 8 << 10;
/// The most bytes in a seat's join data. Every seat may join on one tick, which must fit in a message.
const MAX_JOIN_DATA_BYTES: usize = 512;

/// What the netcode does with such values, whose type it does not know.
#[derive(Clone)]
pub struct DataType {
    type_id: TypeId,
    /// What messages call it.
    noun: String,
    /// The builder's method that declares it.
    method: &'static str,
    max_bytes: usize,
    pub(crate) schema: String,
    pub(crate) default: Vec<u8>,
    pub(crate) describe: fn(&[u8]) -> Result<Value, DecodeError>,
    assign: fn(&Value) -> Result<Vec<u8>, AssignError>,
}

impl DataType {
    fn of<T: State>(noun: String, method: &'static str, max_bytes: usize) -> Self {
        let mut schema = Schema::default();
        T::schema(&mut schema);
        DataType {
            type_id: TypeId::of::<T>(),
            noun,
            method,
            max_bytes,
            schema: schema.text,
            default: to_bytes(&T::default()),
            describe: |bytes| Ok(from_bytes::<T>(bytes)?.describe()),
            assign: |value| {
                let mut typed = T::default();
                // JSON's `null`, or nothing at all, stands for the defaults.
                if *value != Value::None {
                    typed.assign(value)?;
                }
                Ok(to_bytes(&typed))
            },
        }
    }

    pub(crate) fn event<E: crate::Event>() -> Self {
        DataType::of::<E>(format!("the event {:?}", E::NAME), "command", usize::MAX)
    }

    /// For a command that only scripts know.
    pub(crate) fn untyped(name: &str) -> Self {
        DataType::of::<Value>(format!("the command {name:?}"), "command", usize::MAX)
    }

    pub(crate) fn settings<T: State>() -> Self {
        DataType::of::<T>("the room settings".into(), "room_settings", MAX_SETTINGS_BYTES)
    }

    pub(crate) fn join_data<T: State>() -> Self {
        DataType::of::<T>("the join data".into(), "join_data", MAX_JOIN_DATA_BYTES)
    }

    /// Checks that `bytes` are a value of it, within the limit and with every number finite.
    pub fn check(&self, bytes: &[u8]) -> Result<(), String> {
        let DataType { noun, max_bytes, .. } = self;
        if bytes.len() > *max_bytes {
            return Err(format!("{noun} may take {max_bytes} bytes, not {}", bytes.len()));
        }
        match (self.describe)(bytes) {
            Ok(value) if !value.is_within_depth(MAX_VALUE_DEPTH) => {
                Err(format!("{noun} is nested too deeply"))
            }
            Ok(value) if value.is_finite() => Ok(()),
            Ok(_) => Err(format!("{noun} holds a number that is not finite")),
            Err(error) => Err(format!("{noun} is malformed: {error}")),
        }
    }

    /// What sound bytes stand for.
    pub fn value_of(&self, bytes: &[u8]) -> Value {
        (self.describe)(bytes).unwrap_or_default()
    }

    /// The bytes of the defaults.
    pub fn default_bytes(&self) -> Vec<u8> {
        self.default.clone()
    }

    /// The bytes of the defaults, with the parts that `value` names laid over them.
    pub fn bytes_from(&self, value: &Value) -> Result<Vec<u8>, String> {
        let bytes = (self.assign)(value).map_err(|error| format!("in {}, {error}", self.noun))?;
        self.check(&bytes).map(|()| bytes)
    }

    /// The bytes of `value`, if it is of this type.
    pub fn bytes_of<T: State>(&self, value: &T) -> Result<Vec<u8>, String> {
        let bytes = self.must_be::<T>().map(|()| to_bytes(value))?;
        self.check(&bytes).map(|()| bytes)
    }

    pub(crate) fn decode<T: State>(&self, bytes: &[u8]) -> crate::Result<T> {
        self.must_be::<T>().map_err(crate::Error::invalid)?;
        Ok(from_bytes(bytes).unwrap_or_default())
    }

    fn must_be<T: State>(&self) -> Result<(), String> {
        let (DataType { noun, method, .. }, name) = (self, T::TYPE_NAME);
        match self.type_id == TypeId::of::<T>() {
            true => Ok(()),
            false => Err(format!(
                "`{name}` is not the type of {noun}; add `.{method}::<{name}>()` to the game's builder"
            )),
        }
    }
}

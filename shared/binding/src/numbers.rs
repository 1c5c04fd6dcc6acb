//! Inputs and state as single numbers, for a host that should build no value on every frame.

use tickseal::{ClientError, Facade, Value, WorldKind};
use tickseal_world::engine::unknown_name;

/// The part of `value` at a path such as `stick.x` or `buttons.2`.
fn part(value: &Value, path: &str) -> Result<Value, String> {
    if path.is_empty() {
        return Ok(value.clone());
    }
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let missing = || format!("there is no part {name:?} in {value}");
    match value {
        Value::Fields(fields) => {
            let known = || fields.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>();
            part(value.get(name).ok_or_else(|| unknown_name("field", name, &known()))?, rest)
        }
        Value::Vector(parts) => {
            let axis = ["x", "y", "z"].iter().position(|axis| *axis == name);
            part(&Value::Float(parts[axis.ok_or_else(missing)?]), rest)
        }
        Value::List(items) => part(
            name.parse().ok().and_then(|index: usize| items.get(index)).ok_or_else(missing)?,
            rest,
        ),
        _ => Err(missing()),
    }
}

/// Setting and reading one number.
#[easy_ext::ext(Numbers)]
impl Facade {
    /// Sets an input's field, whatever kind of number it is. A flag is set by any number but 0, and a
    /// whole number takes the nearest.
    pub fn set_number(
        &mut self,
        local_player: usize,
        field: &str,
        number: f64,
    ) -> Result<(), ClientError> {
        let finite = if number.is_finite() { number } else { 0.0 };
        let value = match part(&self.neutral_input(), field) {
            Ok(Value::Bool(_)) => Value::Bool(finite != 0.0),
            Ok(Value::Int(_)) => Value::Int(finite.round() as i128),
            // The facade says what is wrong with a field that is missing, or is no number.
            _ => Value::Float(number),
        };
        self.set_input(local_player, field, &value)
    }

    /// One number of a behavior's state. A flag is 0 or 1.
    pub fn state_number(
        &self,
        world: WorldKind,
        entity: u64,
        behavior: &str,
        field: &str,
    ) -> Result<f64, ClientError> {
        match part(&self.state(world, entity, behavior)?, field).map_err(ClientError::Invalid)? {
            Value::Bool(flag) => Ok(f64::from(u8::from(flag))),
            Value::Int(number) => Ok(number as f64),
            Value::Float(number) => Ok(number),
            other => Err(ClientError::Invalid(format!("{field:?} is no number, but {other}"))),
        }
    }
}

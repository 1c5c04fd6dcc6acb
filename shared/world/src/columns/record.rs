//! A script's state or props: for each instance, fields whose names and types its defaults fix.

use std::any::Any;
use std::mem::discriminant;
use std::ops::Range;
use std::sync::Arc;

use super::values::Values;
use crate::names::unknown_name;
use crate::state::{AssignError, DecodeError, Reader, TidyValue, is_lenient};
use crate::{State, Value, Vec3};

/// The rows lie end to end, so that a copy of plain fields allocates nothing.
#[derive(Clone)]
pub(crate) struct FieldRecord {
    fields: Arc<[(String, Value)]>,
    cells: Vec<Value>,
    count: usize,
}

fn kind_of(value: &Value) -> &'static str {
    match value {
        Value::None => "anything",
        Value::Bool(_) => "true or false",
        Value::Int(_) => "a whole number",
        Value::Float(_) => "a number",
        Value::Text(_) => "text",
        Value::Vector(_) => "a vector",
        Value::List(_) => "a list",
        Value::Fields(_) => "a table",
    }
}

/// Why a field whose default was `old` cannot become one whose default is `new`, if it cannot.
pub(crate) fn same_kind(old: &Value, new: &Value) -> Result<(), String> {
    match [old, new].map(kind_of) {
        ["anything", _] | [_, "anything"] => Ok(()),
        [old, new] if old == new => Ok(()),
        [old, new] => Err(format!("was {old}, and is now {new}")),
    }
}

/// `value` as a field with this default holds it.
pub(crate) fn fit(default: &Value, value: Value) -> Result<Value, AssignError> {
    match (default, value) {
        (Value::Float(_), Value::Int(number)) => Ok(Value::Float((number as f32).into())),
        (Value::Vector(_), list @ Value::List(_)) => {
            let mut vector = Vec3::ZERO;
            vector.assign(&list).map(|()| Value::Vector(<[f32; 3]>::from(vector).map(f64::from)))
        }
        (Value::None, value) => Ok(value),
        (default, value) if discriminant(default) == discriminant(&value) => Ok(value),
        (default, value) => Err(AssignError::expected(kind_of(default), &value)),
    }
}

impl FieldRecord {
    pub fn new(defaults: &Value) -> Self {
        FieldRecord { fields: defaults.fields().into(), cells: Vec::new(), count: 0 }
    }

    /// The same values, if they are a script's.
    pub fn of(values: &dyn Values) -> Option<&FieldRecord> {
        (values as &dyn Any).downcast_ref()
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[Value] {
        &self.cells[row * self.fields.len()..][..self.fields.len()]
    }

    fn index_of(&self, name: &str) -> Result<usize, AssignError> {
        self.fields.iter().position(|(known, _)| known == name).ok_or_else(|| {
            let known: Vec<_> = self.fields.iter().map(|(known, _)| known).collect();
            AssignError::new(unknown_name("field", name, &known)).inside(name)
        })
    }

    pub fn get(&self, row: usize, name: &str) -> Result<&Value, AssignError> {
        Ok(&self.row(row)[self.index_of(name)?])
    }

    pub fn set(&mut self, row: usize, name: &str, value: Value) -> Result<(), AssignError> {
        self.set_at(row, self.index_of(name)?, value)
    }

    pub fn set_at(&mut self, row: usize, index: usize, value: Value) -> Result<(), AssignError> {
        let (name, default) = &self.fields[index];
        self.cells[row * self.fields.len() + index] =
            fit(default, value).map_err(|error| error.inside(name))?;
        Ok(())
    }
}

impl Values for FieldRecord {
    fn count(&self) -> usize {
        self.count
    }

    fn push_default(&mut self) {
        self.cells.extend(self.fields.iter().map(|(_, default)| default.clone()));
        self.count += 1;
    }

    fn copy_all(&mut self, other: &dyn Values) {
        let other = FieldRecord::of(other).expect("a column holds the type of its kind");
        self.cells.copy_from(&other.cells);
        self.count = other.count;
    }

    /// Its column has checked the count against the entities.
    fn read_all(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.count = input.varint()? as usize;
        self.cells.clear();
        input.items((self.count as u64).saturating_mul(self.fields.len() as u64), |cell| {
            self.cells.push(cell)
        })
    }

    fn write_rows(&self, rows: Range<usize>, out: &mut Vec<u8>) {
        let width = self.fields.len();
        self.cells[rows.start * width..rows.end * width].iter().for_each(|cell| cell.write(out));
    }

    fn read_row(&mut self, row: usize, bytes: &[u8]) -> Result<(), DecodeError> {
        let (mut input, width) = (Reader::new(bytes), self.fields.len());
        self.cells[row * width..][..width].iter_mut().try_for_each(|cell| cell.read(&mut input))
    }

    fn describe_row(&self, row: usize) -> Value {
        let field =
            |((name, _), cell): (&(String, _), &Value)| (name.clone(), cell.clone().tidied());
        Value::Fields(self.fields.iter().zip(self.row(row)).map(field).collect())
    }

    fn assign_row(&mut self, row: usize, value: &Value) -> Result<(), AssignError> {
        let Value::Fields(fields) = value else {
            return Err(AssignError::expected("a table", value));
        };
        for (name, value) in fields {
            if is_lenient() && self.fields.iter().all(|(known, _)| known != name) {
                continue;
            }
            let value = match (&self.fields[self.index_of(name)?].1, value) {
                // A level's `2.0` is its `2`.
                (Value::Int(_), &Value::Float(number)) if number.fract() == 0.0 => {
                    Value::Int(number as i128)
                }
                _ => value.clone(),
            };
            self.set(row, name, value.narrowed().map_err(|error| error.inside(name))?)?;
        }
        Ok(())
    }

    fn rearrange(&mut self, order: &[usize]) {
        let width = self.fields.len();
        let cells: Vec<_> = order.iter().flat_map(|row| row * width..(row + 1) * width).collect();
        self.cells.rearrange(&cells);
        self.count = order.len();
    }
}

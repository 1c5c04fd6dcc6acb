//! The states or the props of one behavior's instances, with their type erased.

use std::any::Any;
use std::ops::Range;

use crate::id_index::rearrange;
use crate::state::{AssignError, DecodeError, Reader, write_varint};
use crate::{State, Value};

/// A `Vec` of some state type.
pub(crate) trait Values: Any + Send + Sync {
    fn count(&self) -> usize;
    fn push_default(&mut self);
    fn copy_all(&mut self, other: &dyn Values);
    fn read_all(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError>;
    fn write_rows(&self, rows: Range<usize>, out: &mut Vec<u8>);
    fn read_row(&mut self, row: usize, bytes: &[u8]) -> Result<(), DecodeError>;
    fn describe_row(&self, row: usize) -> Value;
    fn assign_row(&mut self, row: usize, value: &Value) -> Result<(), AssignError>;
    /// Keeps only the rows that `order` lists, in that order.
    fn rearrange(&mut self, order: &[usize]);
}

impl<T: State> Values for Vec<T> {
    fn count(&self) -> usize {
        self.len()
    }

    fn push_default(&mut self) {
        self.push(T::default());
    }

    fn copy_all(&mut self, other: &dyn Values) {
        self.copy_from(other.typed());
    }

    fn read_all(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.read(input)
    }

    fn write_rows(&self, rows: Range<usize>, out: &mut Vec<u8>) {
        self[rows].iter().for_each(|value| value.write(out));
    }

    fn read_row(&mut self, row: usize, bytes: &[u8]) -> Result<(), DecodeError> {
        self[row].read(&mut Reader::new(bytes))
    }

    fn describe_row(&self, row: usize) -> Value {
        self[row].describe()
    }

    fn assign_row(&mut self, row: usize, value: &Value) -> Result<(), AssignError> {
        self[row].assign(value)
    }

    fn rearrange(&mut self, order: &[usize]) {
        rearrange(self, order);
    }
}

impl dyn Values {
    #[inline]
    pub fn typed<T: 'static>(&self) -> &Vec<T> {
        (self as &dyn Any).downcast_ref().expect("a column holds the type of its kind")
    }

    pub fn write_all(&self, out: &mut Vec<u8>) {
        write_varint(self.count() as u64, out);
        self.write_rows(0..self.count(), out);
    }
}

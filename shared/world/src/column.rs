//! The dense storage of one behavior: a row for each instance.

use std::any::Any;

use crate::hooks::Kind;
use crate::script::Record;
use crate::state::{AssignError, DecodeError, Reader};
use crate::tracked::Tracked;
use crate::{EntityId, State, Tick, Value};

/// A `Vec` of some state type.
pub(crate) trait Values: Any + Send + Sync {
    fn count(&self) -> usize;
    fn push_default(&mut self);
    fn copy_all(&mut self, other: &dyn Values);
    fn write_all(&self, out: &mut Vec<u8>);
    fn read_all(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError>;
    fn write_row(&self, row: usize, out: &mut Vec<u8>);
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

    fn write_all(&self, out: &mut Vec<u8>) {
        self.write(out);
    }

    fn read_all(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        self.read(input)
    }

    fn write_row(&self, row: usize, out: &mut Vec<u8>) {
        self[row].write(out);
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
        if order.is_sorted() {
            order.iter().enumerate().for_each(|(to, &from)| self.swap(to, from));
            self.truncate(order.len());
        } else {
            *self = order.iter().map(|&row| std::mem::take(&mut self[row])).collect();
        }
    }
}

impl dyn Values {
    pub fn record(&self) -> Option<&Record> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn record_mut(&mut self) -> Option<&mut Record> {
        (self as &mut dyn Any).downcast_mut()
    }

    #[inline]
    pub fn typed<T: 'static>(&self) -> &Vec<T> {
        (self as &dyn Any).downcast_ref().expect("a column holds the type of its kind")
    }

    #[inline]
    pub fn typed_mut<T: 'static>(&mut self) -> &mut Vec<T> {
        (self as &mut dyn Any).downcast_mut().expect("a column holds the type of its kind")
    }
}

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Status {
    #[default]
    Enabled,
    Disabled,
    /// Despawned, and waiting for the column to settle.
    Gone,
    /// Far from the players, and left out of a prediction.
    Culled,
}

#[derive(State, Clone, Copy)]
pub(crate) struct Flags {
    pub status: Status,
    pub is_frozen: bool,
    pub listeners: u64,
    /// Before this tick, a forgiven error is not reported again.
    pub quiet_until: Tick,
}

/// The rows are two runs, each in spawn order. Once a batched column has settled, the first holds
/// exactly the instances that update, so `update_all` gets real slices. Other columns have one run.
#[derive(State)]
pub(crate) struct Rows {
    pub ids: Vec<EntityId>,
    pub flags: Vec<Flags>,
    first_run: u32,
}

pub(crate) struct Column {
    pub rows: Tracked<Rows>,
    pub props: Tracked<Box<dyn Values>>,
    pub states: Tracked<Box<dyn Values>>,
    pub confirmed_only: bool,
    batched: bool,
    unsettled: bool,
}

impl Column {
    pub fn new(kind: &Kind) -> Self {
        Column {
            rows: Tracked::default(),
            props: Tracked::new((kind.new_props)()),
            states: Tracked::new((kind.new_states)()),
            confirmed_only: kind.confirmed_only,
            batched: kind.update_all.is_some(),
            unsettled: false,
        }
    }

    pub fn first_run(&self) -> usize {
        self.rows.first_run as usize
    }

    pub fn push(&mut self, id: EntityId) -> usize {
        let (row, rows) = (self.rows.ids.len(), self.rows.edit());
        if rows.first_run as usize == row {
            rows.first_run += 1;
        } else {
            self.unsettled = true;
        }
        rows.ids.push(id);
        rows.flags.push(Flags::default());
        self.props.edit().push_default();
        self.states.edit().push_default();
        row
    }

    /// The row of an entity that has not been despawned.
    pub fn find(&self, id: EntityId) -> Option<usize> {
        let (first, second) = self.rows.ids.split_at(self.first_run());
        let in_second = |_| second.binary_search(&id).map(|row| first.len() + row);
        let row = first.binary_search(&id).or_else(in_second).ok()?;
        (self.status(row) != Status::Gone).then_some(row)
    }

    #[inline]
    pub fn status(&self, row: usize) -> Status {
        self.rows.flags[row].status
    }

    pub fn set_status(&mut self, row: usize, status: Status) {
        if self.status(row) != Status::Gone {
            self.rows.edit().flags[row].status = status;
            self.unsettled |= self.batched || status == Status::Gone;
        }
    }

    pub fn set_frozen(&mut self, id: EntityId, is_frozen: bool) {
        if let Some(row) = self.find(id) {
            self.rows.edit().flags[row].is_frozen = is_frozen;
            self.unsettled |= self.batched;
        }
    }

    fn belongs_in_first_run(&self, row: usize) -> bool {
        !self.batched || (self.status(row) == Status::Enabled && !self.rows.flags[row].is_frozen)
    }

    /// The rows of living entities, in spawn order.
    pub fn in_order(&self) -> impl Iterator<Item = usize> {
        let ids = &self.rows.ids;
        let (mut first, mut second) = (0..self.first_run(), self.first_run()..ids.len());
        let merged = std::iter::from_fn(move || {
            let from_second =
                !second.is_empty() && (first.is_empty() || ids[second.start] < ids[first.start]);
            if from_second { second.next() } else { first.next() }
        });
        merged.filter(|&row| self.status(row) != Status::Gone)
    }

    /// Drops despawned rows and restores the two runs. No hook may be running.
    pub fn settle(&mut self, order: &mut Vec<usize>) {
        if !std::mem::take(&mut self.unsettled) {
            return;
        }
        let in_first = |row: &usize| self.belongs_in_first_run(*row);
        order.clear();
        order.extend(self.in_order().filter(in_first));
        let first_run = order.len() as u32;
        order.extend(self.in_order().filter(|row| !in_first(row)));
        let rows = self.rows.edit();
        rows.first_run = first_run;
        rows.ids.rearrange(order);
        rows.flags.rearrange(order);
        self.props.edit().rearrange(order);
        self.states.edit().rearrange(order);
    }

    pub fn copy_from(&mut self, other: &Column) {
        self.rows.copy_from(&other.rows);
        self.props.copy_with(&other.props, |props, source| props.copy_all(&**source));
        self.states.copy_with(&other.states, |states, source| states.copy_all(&**source));
    }

    pub fn states_digest(&self) -> u64 {
        self.states.digest_with(|states, out| states.write_all(out))
    }

    pub fn digests(&self) -> [u64; 3] {
        let props = self.props.digest_with(|props, out| props.write_all(out));
        [self.rows.digest(), props, self.states_digest()]
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        self.rows.write(out);
        self.props.write_all(out);
        self.states.write_all(out);
    }

    /// Reads a settled column, whose entities must be `expected`.
    pub fn read(
        &mut self,
        input: &mut Reader<'_>,
        expected: &[EntityId],
    ) -> Result<(), DecodeError> {
        self.rows.edit().read(input)?;
        for values in [self.props.edit(), self.states.edit()] {
            // First, because values of no size take no bytes, however many are claimed.
            if Reader::new(input.rest()).varint()? != expected.len() as u64 {
                return Err(DecodeError::Invalid("count of rows"));
            }
            values.read_all(input)?;
        }
        let counts = [self.rows.ids.len(), self.rows.flags.len()];

        let whole = counts == [expected.len(); 2]
            && self.first_run() <= expected.len()
            && self.rows.flags.iter().all(|flags| flags.status != Status::Culled)
            && (0..expected.len())
                .all(|row| self.belongs_in_first_run(row) == (row < self.first_run()))
            && self.in_order().map(|row| &self.rows.ids[row]).eq(expected);
        whole.then_some(()).ok_or(DecodeError::Invalid("column"))
    }
}

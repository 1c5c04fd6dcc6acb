//! The dense storage of one behavior: a row for each instance.

use std::ops::Range;

use super::storage::Storage;
use super::values::Values;
use crate::id_index::{IdIndex, Slack, rearrange};
use crate::state::{DecodeError, Reader, write_varint};
use crate::tracked::Tracked;
use crate::{EntityId, State, Tick};

#[derive(State, Clone, Copy, PartialEq)]
pub(crate) enum Status {
    #[default]
    Enabled,
    Disabled,
    /// Despawned. No save or checksum has the row, which stays until the column is compacted.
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

impl Flags {
    /// What `write` appends, in one piece.
    #[inline]
    fn to_bytes(self) -> [u8; 18] {
        let mut bytes = [0; 18];
        bytes[..2].copy_from_slice(&[self.status as u8, self.is_frozen.into()]);
        bytes[2..10].copy_from_slice(&self.listeners.to_le_bytes());
        bytes[10..].copy_from_slice(&self.quiet_until.0.to_le_bytes());
        bytes
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// The rows are one run, in spawn order.
    Plain,
    /// The rows are two runs, each in spawn order. Once the column has settled, the first holds
    /// exactly the instances that update, so `update_all` gets real slices.
    Batched,
}

#[derive(Default)]
struct Rows {
    index: IdIndex,
    flags: Vec<Flags>,
    /// The id of each row that is enabled, and the default for any other. So an update checks one word.
    enabled: Vec<EntityId>,
    first_run: usize,
    /// The last rows, which are in no order, since an older entity got one of them. Settling sorts them in.
    unsorted: usize,
    /// No row has a later entity.
    newest: EntityId,
}

pub(crate) struct Column {
    rows: Tracked<Rows>,
    props: Tracked<Storage>,
    states: Tracked<Storage>,
    confirmed_only: bool,
    layout: Layout,
    /// Whether it has a row in the wrong run, or out of order.
    is_unsettled: bool,
}

impl Column {
    pub fn new(
        states: Box<dyn Values>,
        props: Box<dyn Values>,
        layout: Layout,
        confirmed_only: bool,
    ) -> Self {
        Column {
            rows: Tracked::default(),
            props: Tracked::new(Storage::new(props)),
            states: Tracked::new(Storage::new(states)),
            confirmed_only,
            layout,
            is_unsettled: false,
        }
    }

    #[inline]
    pub fn is_confirmed_only(&self) -> bool {
        self.confirmed_only
    }

    /// How many living entities have a row.
    pub fn instances(&self) -> usize {
        self.rows.index.alive()
    }

    /// The entity of each row, alive or not.
    #[inline]
    pub fn ids(&self) -> &[EntityId] {
        self.rows.index.ids()
    }

    /// In a batched column that has settled, the instances that update.
    pub fn batch(&self) -> &[EntityId] {
        &self.ids()[..self.rows.first_run]
    }

    #[inline(always)]
    pub fn states(&self) -> &Storage {
        &self.states
    }

    #[inline(always)]
    pub fn states_mut(&mut self) -> &mut Storage {
        self.states.edit()
    }

    #[inline(always)]
    pub fn props(&self) -> &Storage {
        &self.props
    }

    pub fn props_mut(&mut self) -> &mut Storage {
        self.props.edit()
    }

    pub fn values_mut(&mut self, is_props: bool) -> &mut dyn Values {
        if is_props { &mut **self.props_mut() } else { &mut **self.states_mut() }
    }

    /// The states, the props and the entities at once.
    #[inline(always)]
    pub fn split(&mut self) -> (&mut Storage, &Storage, &[EntityId]) {
        (self.states.edit(), &self.props, self.rows.index.ids())
    }

    pub fn push(&mut self, id: EntityId) -> usize {
        let rows = self.rows.edit();
        let is_in_order = rows.unsorted == 0 && rows.newest < id;
        rows.newest = rows.newest.max(id);
        rows.unsorted += usize::from(!is_in_order);
        let row = rows.index.push(id);
        if rows.first_run == row && is_in_order {
            rows.first_run += 1;
        } else {
            self.is_unsettled = true;
        }
        rows.flags.push(Flags::default());
        rows.enabled.push(id);
        self.props.edit().push_default();
        self.states.edit().push_default();
        row
    }

    pub fn remove(&mut self, id: EntityId) {
        let Some(row) = self.find(id) else { return };
        self.set_status(row, Status::Gone);
        self.rows.edit().index.remove(id);
        // Their digests had this row in them.
        self.props.edit();
        self.states.edit();
    }

    /// The row of an entity that has not been despawned.
    #[inline(always)]
    pub fn find(&self, id: EntityId) -> Option<usize> {
        self.rows.index.find(id)
    }

    /// For a hook that goes on after despawning its own entity. The column must be plain.
    #[inline]
    pub fn find_even_gone(&self, id: EntityId) -> Option<usize> {
        match self.rows.unsorted {
            0 => self.rows.index.find_even_removed(id),
            _ => self.find(id).or_else(|| self.ids().iter().rposition(|&known| known == id)),
        }
    }

    /// The entity's row, if it is enabled. `guess` is tried first.
    #[inline]
    pub fn find_enabled(&self, id: EntityId, guess: usize) -> Option<usize> {
        let is_it = |&row: &usize| self.rows.enabled.get(row) == Some(&id);
        Some(guess).filter(is_it).or_else(|| self.find(id).filter(is_it))
    }

    /// What a scan walks down. Whoever writes a state so must call [`states_mut`](Self::states_mut)
    /// before the next copy or checksum.
    #[inline]
    pub fn for_scan(&mut self) -> (&Vec<EntityId>, &mut Storage) {
        (&self.rows.enabled, self.states.edit_unnoticed())
    }

    #[inline]
    pub fn flags(&self, row: usize) -> &Flags {
        &self.rows.flags[row]
    }

    #[inline]
    pub fn status(&self, row: usize) -> Status {
        // That array is the smaller, and the likelier to be in the cache.
        if self.rows.enabled[row] == EntityId::default() {
            self.flags(row).status
        } else {
            Status::Enabled
        }
    }

    pub fn set_status(&mut self, row: usize, status: Status) {
        if self.status(row) != Status::Gone {
            let rows = self.rows.edit();
            rows.flags[row].status = status;
            rows.enabled[row] = enabled_id(rows.index.ids()[row], status);
            self.is_unsettled |= self.layout == Layout::Batched;
        }
    }

    /// Lets a disabled instance run again.
    pub fn enable(&mut self, row: usize) {
        if self.status(row) == Status::Disabled {
            self.set_status(row, Status::Enabled);
        }
    }

    /// Leaves an enabled instance out of a prediction.
    pub fn cull(&mut self, id: EntityId) {
        if let Some(row) = self.find(id).filter(|&row| self.status(row) == Status::Enabled) {
            self.set_status(row, Status::Culled);
        }
    }

    pub fn set_frozen(&mut self, id: EntityId, is_frozen: bool) {
        if let Some(row) = self.find(id) {
            self.rows.edit().flags[row].is_frozen = is_frozen;
            self.is_unsettled |= self.layout == Layout::Batched;
        }
    }

    pub fn set_listeners(&mut self, row: usize, listeners: u64) {
        self.rows.edit().flags[row].listeners = listeners;
    }

    pub fn keep_quiet_until(&mut self, row: usize, tick: Tick) {
        self.rows.edit().flags[row].quiet_until = tick;
    }

    fn belongs_in_first_run(&self, row: usize) -> bool {
        self.layout == Layout::Plain
            || (self.status(row) == Status::Enabled && !self.flags(row).is_frozen)
    }

    /// The rows of living entities, in spawn order.
    pub fn in_order(&self) -> impl Iterator<Item = usize> {
        let (ids, first_run) = (self.ids(), self.rows.first_run);
        let (mut first, mut second) = (0..first_run, first_run..ids.len());
        let mut sorted = Vec::new();
        if self.rows.unsorted > 0 {
            sorted.extend(first.by_ref().chain(second.by_ref()));
            sorted.sort_by_key(|&row| ids[row]);
        }
        let merged = std::iter::from_fn(move || {
            let from_second =
                !second.is_empty() && (first.is_empty() || ids[second.start] < ids[first.start]);
            if from_second { second.next() } else { first.next() }
        });
        merged.chain(sorted).filter(|&row| self.status(row) != Status::Gone)
    }

    /// The stretches of rows that have no despawned one between them.
    fn living_rows(&self) -> impl Iterator<Item = Range<usize>> {
        let (count, mut start) = (self.ids().len(), 0);
        let mut gone_left = count - self.instances();
        std::iter::from_fn(move || {
            let mut rest = Some(start..count).filter(|rest| !rest.is_empty())?;
            let is_gone = |&row: &usize| self.status(row) == Status::Gone;
            let rows =
                start..(gone_left > 0).then(|| rest.find(is_gone)).flatten().unwrap_or(count);
            start = rows.end + 1;
            gone_left = gone_left.saturating_sub(1);
            Some(rows)
        })
        .filter(|rows| !rows.is_empty())
    }

    /// Restores the two runs, and drops despawned rows if they are many. No hook may be running.
    #[inline]
    pub(super) fn settle(&mut self, slack: Slack, order: &mut Vec<usize>) {
        if std::mem::take(&mut self.is_unsettled) || self.rows.index.wants_compaction(slack) {
            self.compact(order);
        }
    }

    fn compact(&mut self, order: &mut Vec<usize>) {
        let in_first = |row: &usize| self.belongs_in_first_run(*row);
        order.clear();
        order.extend(self.in_order().filter(in_first));
        let first_run = order.len();
        if first_run < self.instances() {
            order.extend(self.in_order().filter(|row| !in_first(row)));
        }
        let rows = self.rows.edit();
        rows.first_run = first_run;
        rows.unsorted = 0;
        rows.index.rearrange(order);
        rows.newest = rows.index.ids().iter().copied().max().unwrap_or_default();
        rearrange(&mut rows.flags, order);
        rearrange(&mut rows.enabled, order);
        self.props.edit().rearrange(order);
        self.states.edit().rearrange(order);
    }

    pub(super) fn copy_from(&mut self, other: &Column) {
        self.rows.copy_with(&other.rows, |rows, source| {
            rows.index.copy_from(&source.index);
            rows.flags.clone_from(&source.flags);
            rows.enabled.clone_from(&source.enabled);
            rows.first_run = source.first_run;
            rows.unsorted = source.unsorted;
            rows.newest = source.newest;
        });
        self.props.copy_with(&other.props, |props, source| props.copy_all(&**source));
        self.states.copy_with(&other.states, |states, source| states.copy_all(&**source));
    }

    pub fn states_digest(&self) -> u64 {
        self.states.digest_with(|states, out| self.write_values(states, out))
    }

    pub fn digests(&self) -> [u64; 3] {
        let rows = self.rows.digest_with(|_, out| self.write_rows(out));
        let props = self.props.digest_with(|props, out| self.write_values(props, out));
        [rows, props, self.states_digest()]
    }

    /// The bytes of a settled column do not show when it was last compacted.
    pub fn write(&self, out: &mut Vec<u8>) {
        self.write_rows(out);
        self.write_values(&self.props, out);
        self.write_values(&self.states, out);
    }

    fn write_rows(&self, out: &mut Vec<u8>) {
        self.write_values_with(out, |rows, out| {
            self.ids()[rows].iter().for_each(|id| id.write(out))
        });
        self.write_values_with(out, |rows, out| {
            self.rows.flags[rows].iter().for_each(|flags| out.extend_from_slice(&flags.to_bytes()))
        });
        let gone = self.ids().len() - self.instances();
        ((self.rows.first_run - gone) as u32).write(out);
    }

    fn write_values(&self, values: &Storage, out: &mut Vec<u8>) {
        self.write_values_with(out, |rows, out| values.write_rows(rows, out));
    }

    fn write_values_with(&self, out: &mut Vec<u8>, write: impl Fn(Range<usize>, &mut Vec<u8>)) {
        write_varint(self.instances() as u64, out);
        self.living_rows().for_each(|rows| write(rows, out));
    }

    /// Reads a settled column, whose entities must be `expected`.
    pub fn read(
        &mut self,
        input: &mut Reader<'_>,
        expected: &[EntityId],
    ) -> Result<(), DecodeError> {
        let (ids, flags, first_run): (Vec<EntityId>, Vec<Flags>, u32) = input.value()?;
        for values in [self.props.edit(), self.states.edit()] {
            // First, because values of no size take no bytes, however many are claimed.
            if Reader::new(input.rest()).varint()? != expected.len() as u64 {
                return Err(DecodeError::Invalid("count of rows"));
            }
            values.read_all(input)?;
        }
        let first_run = first_run as usize;
        let has_every_row = [ids.len(), flags.len()] == [expected.len(); 2];
        let enabled =
            ids.iter().zip(&flags).map(|(&id, flags)| enabled_id(id, flags.status)).collect();
        let newest = ids.iter().copied().max().unwrap_or_default();
        let index = ids.into_iter().collect();
        *self.rows.edit() = Rows { index, flags, enabled, first_run, unsorted: 0, newest };

        let whole = has_every_row
            && first_run <= expected.len()
            && self.rows.flags.iter().all(|flags| flags.status != Status::Culled)
            && (0..expected.len()).all(|row| self.belongs_in_first_run(row) == (row < first_run))
            && self.in_order().map(|row| &self.ids()[row]).eq(expected);
        whole.then_some(()).ok_or(DecodeError::Invalid("column"))
    }
}

fn enabled_id(id: EntityId, status: Status) -> EntityId {
    if status == Status::Enabled { id } else { EntityId::default() }
}

//! The state of every behavior: a column for each, with a row for each instance.

mod column;
mod record;
mod storage;
mod values;

use std::ops::{Deref, DerefMut};

pub(crate) use column::{Column, Layout, Status};
pub(crate) use record::{FieldRecord, fit, same_kind};
pub(crate) use storage::{Cursors, Focus, Owner, Scan, Storage, TypedCursor};
pub(crate) use values::Values;

use crate::id_index::Slack;
use crate::{EntityId, Error, Result};

/// Where one instance lives. Rows do not move while any hook runs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    pub(crate) column: usize,
    pub(crate) row: usize,
}

/// In the order of the game's kinds. No column knows about classes, or about another column.
pub(crate) struct Columns {
    columns: Vec<Column>,
    /// A buffer for compaction.
    order: Vec<usize>,
}

impl Columns {
    pub fn new(columns: Vec<Column>) -> Self {
        Columns { columns, order: Vec::new() }
    }

    #[inline]
    pub fn id_at(&self, site: Site) -> EntityId {
        self[site.column].ids()[site.row]
    }

    #[inline]
    pub fn status_at(&self, site: Site) -> Status {
        self[site.column].status(site.row)
    }

    /// The instance of a living entity.
    #[inline(always)]
    pub fn find(&self, column: usize, id: EntityId) -> Option<Site> {
        self[column].find(id).map(|row| Site { column, row })
    }

    #[inline]
    pub fn site_in(&self, column: usize, id: EntityId) -> Result<Site> {
        match self.find(column, id) {
            Some(site) => Ok(site),
            None => Err(Error::Despawned(id)),
        }
    }

    /// No hook may be running.
    pub fn settle(&mut self, slack: Slack) {
        self.columns.iter_mut().for_each(|column| column.settle(slack, &mut self.order));
    }

    pub fn settle_batch(&mut self, column: usize) {
        self.columns[column].settle(Slack::Eighth, &mut self.order);
    }

    pub fn copy_from(&mut self, other: &Columns) {
        self.iter_mut().zip(other.iter()).for_each(|(ours, theirs)| ours.copy_from(theirs));
    }
}

impl Deref for Columns {
    type Target = [Column];

    #[inline]
    fn deref(&self) -> &[Column] {
        &self.columns
    }
}

impl DerefMut for Columns {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Column] {
        &mut self.columns
    }
}

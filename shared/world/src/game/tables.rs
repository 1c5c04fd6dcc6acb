//! Read-only data tables. They belong to the game, so no copy of a world copies them.

use std::any::Any;
use std::sync::Arc;

use crate::level::Document;
use crate::{Error, Game, LevelError, Result, State, Value};

pub(crate) struct Table {
    pub name: String,
    pub value: Value,
    typed: Arc<dyn Any + Send + Sync>,
}

/// A table that has not been read yet.
pub(super) struct TableSource {
    pub file_name: String,
    pub contents: Vec<u8>,
    pub read: fn(&str, &TableSource) -> Result<Table, LevelError>,
}

pub(super) fn read_as<T: State>(name: &str, source: &TableSource) -> Result<Table, LevelError> {
    let typed: T = Document::parse(&source.file_name, &source.contents)?.root().to()?;
    Ok(Table { name: name.into(), value: typed.describe(), typed: Arc::new(typed) })
}

impl Game {
    /// The table of this type, which [`GameBuilder::table`](crate::GameBuilder::table) added.
    pub fn table<T: State>(&self) -> Result<Arc<T>> {
        let typed = self.tables.iter().map(|table| &table.typed).find(|typed| typed.is::<T>());
        typed.and_then(|typed| typed.clone().downcast().ok()).ok_or_else(|| {
            let name = T::TYPE_NAME;
            let advice = format!("add `.table::<{name}>(…)` to its builder");
            Error::Unknown(format!("the game has no table of `{name}`; {advice}").into())
        })
    }
}

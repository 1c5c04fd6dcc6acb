//! Read-only data tables. They belong to the game, so no copy of a world copies them.

use std::any::Any;
use std::sync::Arc;

use crate::level::Document;
use crate::{Error, FileError, Game, Result, State, Value};

pub(crate) struct Table {
    pub name: String,
    pub value: Value,
    typed: Arc<dyn Any + Send + Sync>,
}

/// A table that has not been read yet.
pub(super) struct TableSource {
    pub file_name: String,
    pub contents: Vec<u8>,
    pub read: fn(&str, &TableSource) -> Result<Table, FileError>,
}

pub(super) fn read_as<T: State>(name: &str, source: &TableSource) -> Result<Table, FileError> {
    let typed: T = Document::parse(&source.file_name, &source.contents)?.root().to()?;
    Ok(Table { name: name.into(), value: typed.describe().sorted(false), typed: Arc::new(typed) })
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

/// A table is found by its type, so a second of one type could never be read.
pub(super) fn check_types_differ(tables: &[Table]) -> Result<(), crate::GameError> {
    let mut seen = std::collections::BTreeMap::new();
    for table in tables.iter().filter(|table| !table.typed.is::<Value>()) {
        if let Some(first) = seen.insert(Any::type_id(&*table.typed), &table.name) {
            let problem = format!(
                "the tables `{first}` and `{}` have the same type; make them one table with a map in it",
                table.name
            );
            return Err(crate::GameError::Rules(problem));
        }
    }
    Ok(())
}

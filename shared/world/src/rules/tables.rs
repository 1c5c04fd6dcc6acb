//! Read-only data tables. They belong to the game, so no copy of a world copies them.

use std::any::Any;
use std::sync::Arc;

use crate::document::Document;
use crate::{FileError, Result, State, Value};

pub(crate) struct Table {
    pub name: String,
    pub value: Value,
    pub typed: Arc<dyn Any + Send + Sync>,
}

/// A table that has not been read yet.
pub(crate) struct TableSource {
    pub file_name: String,
    pub contents: Vec<u8>,
    pub read: fn(&str, &TableSource) -> Result<Table, FileError>,
}

pub(crate) fn read_as<T: State>(name: &str, source: &TableSource) -> Result<Table, FileError> {
    let typed: T = Document::parse(&source.file_name, &source.contents)?.root().to()?;
    Ok(Table { name: name.into(), value: typed.describe().sorted(false), typed: Arc::new(typed) })
}

/// A table is found by its type, so a second of one type could never be read.
pub(crate) fn check_types_differ(tables: &[Table]) -> Result<(), String> {
    let mut seen = std::collections::BTreeMap::new();
    for table in tables.iter().filter(|table| !table.typed.is::<Value>()) {
        if let Some(first) = seen.insert(Any::type_id(&*table.typed), &table.name) {
            let problem = format!(
                "the tables `{first}` and `{}` have the same type; make them one table with a map in it",
                table.name
            );
            return Err(problem);
        }
    }
    Ok(())
}

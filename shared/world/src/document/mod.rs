//! A TOML file whose every value knows its line and its key.

mod limits;

use std::rc::Rc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::names::unknown_name;
use crate::state::AssignError;
use crate::{State, Value};

/// The most bytes that a level file may take.
pub const MAX_LEVEL_BYTES: usize = 16 << 20;
const MAX_SHOWN_KEY_BYTES: usize = 100;

/// A mistake in a level, a table or a script.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The file's name.
    pub file: String,
    /// The line, counted from 1. It is 0 for a Rust behavior, whose name is then the file's.
    pub line: usize,
    /// The keys that lead to the mistake, such as `spawn.state.body.mass`. It may be empty.
    pub key: String,
    /// What is wrong.
    pub message: String,
}

impl std::fmt::Display for FileError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.file)?;
        if self.line > 0 {
            write!(f, ", line {}", self.line)?;
        }
        if !self.key.is_empty() {
            write!(f, ", key `{}`", self.key.escape_debug())?;
        }
        write!(f, ": {}", self.message)
    }
}

impl std::error::Error for FileError {}

impl FileError {
    pub(crate) fn with_advice(self, advice: &str) -> Self {
        FileError { message: format!("{}. {advice}", self.message), ..self }
    }
}

fn error_at(file: &str, text: &[u8], offset: usize, key: &str, message: String) -> FileError {
    let line = 1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count();
    FileError { file: file.into(), line, key: key.into(), message }
}

pub(crate) struct Document<'t> {
    file_name: &'t str,
    text: &'t str,
    root: Spanned<DeValue<'t>>,
}

impl<'t> Document<'t> {
    pub fn parse(file_name: &'t str, bytes: &'t [u8]) -> Result<Self, FileError> {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let fail = |offset, message| error_at(file_name, bytes, offset, "", message);
        if bytes.len() > MAX_LEVEL_BYTES {
            return Err(fail(
                0,
                format!("the file may take at most {} MiB", MAX_LEVEL_BYTES >> 20),
            ));
        }
        let text = str::from_utf8(bytes).map_err(|error| {
            fail(error.valid_up_to(), "the file is not UTF-8; save it as UTF-8".into())
        })?;
        limits::check(text).map_err(|(offset, message)| fail(offset, message))?;
        let table = DeTable::parse(text).map_err(|error| {
            let error = fail(error.span().map_or(0, |span| span.start), error.message().into());
            match text.lines().nth(error.line - 1).is_some_and(|line| line.contains('\u{a0}')) {
                true => error.with_advice(
                    "The line has a non-breaking space; type a plain one in its place",
                ),
                false => error,
            }
        })?;
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        Ok(Document { file_name, text, root })
    }

    pub fn root(&self) -> Item<'_> {
        Item { document: self, key: "".into(), value: &self.root }
    }
}

#[derive(Clone)]
pub(crate) struct Item<'d> {
    document: &'d Document<'d>,
    /// For errors alone, so it is shared and cut short.
    key: Rc<str>,
    value: &'d Spanned<DeValue<'d>>,
}

impl<'d> Item<'d> {
    pub fn error(&self, message: impl Into<String>) -> FileError {
        let Document { file_name, text, .. } = self.document;
        error_at(file_name, text.as_bytes(), self.value.span().start, &self.key, message.into())
    }

    fn child(&self, key: &str, value: &'d Spanned<DeValue<'d>>) -> Item<'d> {
        let key = match (self.key.len(), key) {
            (MAX_SHOWN_KEY_BYTES.., _) | (_, "") => self.key.clone(),
            (0, key) => format!("{key:.MAX_SHOWN_KEY_BYTES$}").into(),
            (_, key) => format!("{}.{key:.MAX_SHOWN_KEY_BYTES$}", self.key).into(),
        };
        Item { document: self.document, key, value }
    }

    pub fn get(&self, key: &str) -> Option<Item<'d>> {
        match self.value.get_ref() {
            DeValue::Table(table) => Some(self.child(key, table.get(key)?)),
            DeValue::Array(items) => Some(self.child(key, items.get(key.parse::<usize>().ok()?)?)),
            _ => None,
        }
    }

    pub fn entries(&self) -> Result<Vec<(&'d str, Item<'d>)>, FileError> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.error("expected a table"));
        };
        Ok(table
            .iter()
            .map(|(key, value)| (&**key.get_ref(), self.child(key.get_ref(), value)))
            .collect())
    }

    pub fn items(&self, otherwise: &str) -> Result<Vec<Item<'d>>, FileError> {
        match self.value.get_ref() {
            DeValue::Array(items) => Ok(items.iter().map(|item| self.child("", item)).collect()),
            _ => Err(self.error(otherwise)),
        }
    }

    pub fn allow_keys(&self, known: &[&str]) -> Result<(), FileError> {
        match self.entries()?.iter().find(|(key, _)| !known.contains(key)) {
            Some((key, item)) => Err(item.error(unknown_name("key", key, known))),
            None => Ok(()),
        }
    }

    /// The place of this text among `known`.
    pub fn one_of(&self, what: &str, known: &[&str]) -> Result<usize, FileError> {
        let name: String = self.to()?;
        let position = known.iter().position(|known| *known == name);
        position.ok_or_else(|| self.error(unknown_name(what, &name, known)))
    }

    pub fn value(&self) -> Result<Value, FileError> {
        let too_large = || self.error("the number is too large");
        Ok(match self.value.get_ref() {
            DeValue::String(text) => Value::Text(text.replace("\r\n", "\n")),
            DeValue::Boolean(flag) => Value::Bool(*flag),
            DeValue::Integer(number) => Value::Int(
                i128::from_str_radix(number.as_str(), number.radix()).map_err(|_| too_large())?,
            ),
            DeValue::Float(number) => {
                Value::Float(number.as_str().parse().map_err(|_| too_large())?)
            }
            DeValue::Datetime(_) => return Err(self.error("a date is not state; put it in quotes")),
            DeValue::Array(_) => {
                Value::List(self.items("")?.iter().map(Item::value).collect::<Result<_, _>>()?)
            }
            DeValue::Table(_) => {
                let field = |(key, item): (&str, Item<'_>)| Ok((key.to_owned(), item.value()?));
                Value::Fields(self.entries()?.into_iter().map(field).collect::<Result<_, _>>()?)
            }
        })
    }

    pub fn to<T: State>(&self) -> Result<T, FileError> {
        let mut value = T::default();
        value.assign(&self.value()?).map_err(|error| self.locate(error))?;
        Ok(value)
    }

    /// Places an error from assigning this item's value at the part that caused it.
    pub fn locate(&self, error: AssignError) -> FileError {
        let inner = |item: Item<'d>, key: &String| item.get(key).unwrap_or(item);
        error.path.iter().rev().fold(self.clone(), inner).error(error.message)
    }
}

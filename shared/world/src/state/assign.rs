//! Writes a level's values into state, and says where one does not fit.

use std::cell::Cell;

use super::Value;
use crate::names::unknown_name;

type Assigned = Result<(), AssignError>;

thread_local!(static IS_LENIENT: Cell<bool> = const { Cell::new(false) });

/// Runs assignments of values that a world once held, where a level's would be a person's. A field
/// that the type no longer has is left out, and every number is taken as it is. Values that are
/// described here lose nothing. No hook may run.
pub(crate) fn leniently<T>(assignments: impl FnOnce() -> T) -> T {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_LENIENT.set(self.0);
        }
    }

    let _restore = Restore(IS_LENIENT.replace(true));
    assignments()
}

pub(crate) fn is_lenient() -> bool {
    IS_LENIENT.get()
}

/// A value that does not fit the state that it is meant for.
#[derive(Debug)]
pub struct AssignError {
    /// The keys and indices that lead to the value, innermost first.
    pub(crate) path: Vec<String>,
    pub(crate) message: String,
}

impl std::fmt::Display for AssignError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let path: Vec<_> =
            self.path.iter().rev().map(|key| key.escape_debug().to_string()).collect();
        if !path.is_empty() {
            write!(f, "at `{}`: ", path.join("."))?;
        }
        f.write_str(&self.message)
    }
}

impl AssignError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        AssignError { path: Vec::new(), message: message.into() }
    }

    pub(crate) fn expected(wanted: &str, found: &Value) -> Self {
        AssignError::new(format!("expected {wanted}, found {found}"))
    }

    pub(crate) fn inside(mut self, key: impl ToString) -> Self {
        self.path.push(key.to_string());
        self
    }
}

/// Gives `set` each field that `value` names, with its index in `names`.
pub fn assign_fields(
    value: &Value,
    names: &[&str],
    set: &mut dyn FnMut(usize, &Value) -> Assigned,
) -> Assigned {
    let Value::Fields(fields) = value else {
        return Err(AssignError::expected("a table", value));
    };
    for (key, value) in fields {
        let assigned = match names.iter().position(|name| name == key) {
            Some(index) => set(index, value),
            None if is_lenient() => Ok(()),
            None => Err(AssignError::new(unknown_name("field", key, names))),
        };
        assigned.map_err(|error| error.inside(key))?;
    }
    Ok(())
}

/// Gives `set` each item of a list of exactly `count`.
pub fn assign_items(
    value: &Value,
    count: usize,
    set: &mut dyn FnMut(usize, &Value) -> Assigned,
) -> Assigned {
    match value {
        Value::Vector(parts) => assign_items(&Value::as_list(parts), count, set),
        Value::List(items) if items.len() == count => (items.iter().enumerate())
            .try_for_each(|(index, item)| set(index, item).map_err(|error| error.inside(index))),
        _ => Err(AssignError::expected(&format!("a list of {count}"), value)),
    }
}

/// Gives `set` the variant that `value` names, as `"Name"` or as `{ Name = fields }`.
/// A level may also spell `TwoWords` as `two_words`.
pub fn assign_variant(
    value: &Value,
    names: &[&str],
    set: &mut dyn FnMut(u8, Option<&Value>) -> Assigned,
) -> Assigned {
    let (key, fields) = match value {
        Value::Text(key) => (key, None),
        Value::Fields(only) if only.len() == 1 => (&only[0].0, Some(&only[0].1)),
        _ => return Err(AssignError::expected(&format!("one of {}", names.join(", ")), value)),
    };
    let loose = key.replace('_', "");
    let exact = names.iter().position(|name| name == key);
    let index = exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(&loose)));
    let index = index.ok_or_else(|| AssignError::new(unknown_name("variant", key, names)))?;
    set(index as u8, fields).map_err(|error| error.inside(key))
}

//! A short name that can be copied.

use std::fmt;

use crate::state::{AssignError, DecodeError, Reader, Schema};
use crate::{Error, Result, State, Value};

const MAX_BYTES: usize = 23;

/// A collider's name, of up to 23 bytes. It is empty by default, and compares with a `&str`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label([u8; MAX_BYTES], u8);

impl Label {
    pub(crate) fn new(text: &str) -> Result<Self> {
        let mut bytes = [0; MAX_BYTES];
        let too_long =
            || format!("a collider's name takes at most {MAX_BYTES} bytes, unlike {text:?}");
        let used = bytes.get_mut(..text.len()).ok_or_else(|| Error::invalid(too_long()))?;
        used.copy_from_slice(text.as_bytes());
        Ok(Label(bytes, text.len() as u8))
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0[..usize::from(self.1)]).unwrap_or_default()
    }
}

impl PartialEq<&str> for Label {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Debug for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl State for Label {
    const TYPE_NAME: &'static str = "Label";

    fn copy_from(&mut self, other: &Self) {
        *self = *other;
    }

    fn write(&self, out: &mut Vec<u8>) {
        out.push(self.1);
        out.extend_from_slice(self.as_str().as_bytes());
    }

    fn read(&mut self, input: &mut Reader<'_>) -> Result<(), DecodeError> {
        let label = str::from_utf8(input.sized()?).ok().and_then(|text| Label::new(text).ok());
        *self = label.ok_or(DecodeError::Invalid("label"))?;
        Ok(())
    }

    fn describe(&self) -> Value {
        Value::Text(self.as_str().into())
    }

    fn assign(&mut self, value: &Value) -> Result<(), AssignError> {
        let mut text = String::new();
        text.assign(value)?;
        *self = Label::new(&text).map_err(|error| AssignError::new(error.to_string()))?;
        Ok(())
    }

    fn schema(schema: &mut Schema) {
        String::schema(schema);
    }
}

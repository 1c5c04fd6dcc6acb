//! The layout of a state type as text, which goes into a game's identity.

use std::any::TypeId;

/// Collects field names and types. Type names are left out, so renaming a type changes nothing.
#[derive(Default)]
pub struct Schema {
    pub(crate) text: String,
    /// Whether values of the type differ in how many bytes they take.
    pub(crate) varies: bool,
    open: Vec<TypeId>,
}

impl Schema {
    /// A value that always takes the same number of bytes.
    pub fn fixed(&mut self, name: &str) {
        self.text.push_str(name);
    }

    pub(crate) fn varying(&mut self, name: &str, inner: impl FnOnce(&mut Schema)) {
        self.varies = true;
        self.member(name, inner);
    }

    /// A named part.
    pub fn member(&mut self, name: &str, inner: impl FnOnce(&mut Schema)) {
        self.text.push_str(name);
        self.text.push('(');
        inner(self);
        self.text.push(')');
    }

    /// One variant of an enum.
    pub fn variant(&mut self, name: &str, fields: impl FnOnce(&mut Schema)) {
        self.text.push('|');
        self.member(name, fields);
        self.varies |= !self.text.ends_with(&format!("|{name}()"));
    }

    /// A struct or an enum, which may contain itself.
    pub fn composite<T: 'static>(&mut self, members: impl FnOnce(&mut Schema)) {
        if let Some(depth) = self.open.iter().position(|open| *open == TypeId::of::<T>()) {
            return self.fixed(&format!("^{depth}"));
        }
        self.open.push(TypeId::of::<T>());
        members(self);
        self.open.pop();
    }
}

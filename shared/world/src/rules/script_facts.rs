//! What a script declares.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Value;
use crate::behavior::{OnFailure, UpdatePhase};

/// Turns the state in a portable save, of a game of the given version, into what the script wants now.
pub type MigrateState = Arc<dyn Fn(&Value, &str) -> Result<Value, String> + Send + Sync>;

/// Its state, its settings, and the names of its hooks, operations and events.
#[derive(Clone, Default)]
#[allow(missing_docs)]
pub struct ScriptFacts {
    /// Fields, as are `props` and `shared`.
    pub defaults: Value,
    pub props: Value,
    pub shared: Value,
    pub confirmed_only: bool,
    pub phase: UpdatePhase,
    pub on_failure: OnFailure,
    pub hooks: Vec<String>,
    pub events: Vec<String>,
    pub listeners: Vec<String>,
    /// Each operation's name, and its function's.
    pub ops: Vec<(String, String)>,
    pub requires: Vec<String>,
    pub commands: Vec<String>,
    pub backend_commands: Vec<String>,
    pub outbox: Vec<String>,
    pub migrate: Option<MigrateState>,
    /// What is most likely a mistake, though the script loads: its line, and what is wrong.
    pub warnings: Vec<(usize, String)>,
    /// Each field of `ctx.input` that it names, with the line. Only the game knows which there are.
    pub input_fields: Vec<(usize, String)>,
    /// Where things are declared: `REQUIRES`, `SHARED`, `defaults`, `props`, and `defaults.FIELD` and its like.
    pub lines: BTreeMap<String, usize>,
}

impl ScriptFacts {
    pub(crate) fn line_of(&self, part: &str, field: &str) -> usize {
        let line = self.lines.get(&format!("{part}.{field}")).or(self.lines.get(part));
        line.copied().unwrap_or(1)
    }
}

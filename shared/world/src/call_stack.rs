//! What matters only while hooks run. It is neither copied nor saved.

use crate::columns::Site;
use crate::{EntityId, Error, Origin, Result};

/// Guards the stack, whichever entities the hooks are on.
pub(crate) const MAX_NESTED_HOOKS: u32 = 128;

#[derive(Default)]
pub(crate) struct CallStack {
    /// How many hooks are running.
    pub depth: u32,
    /// The entities whose operations are running, outermost first.
    pub callees: Vec<EntityId>,
    pub creating: Option<EntityId>,
    /// The instance whose `init` is running, the innermost if there are several.
    pub initializing: Option<Site>,
    /// The entity and the column of each instance that is being detached.
    pub detaching: Vec<(EntityId, usize)>,
    /// Whether a tick of play has begun that the clock has yet to count.
    pub is_tick_uncounted: bool,
    /// The instances in the running `update_all`.
    pub batch_len: usize,
    /// The origin of the event being delivered.
    pub origin: Option<Origin>,
    /// Why the script that is returning an error stopped, if a Rust hook would have unwound.
    pub halt: Option<ScriptStop>,
    /// The last update in a loop that changed the world, and how many events were waiting before it.
    pub looped: Option<(Site, usize)>,
}

pub(crate) enum ScriptStop {
    OutOfFuel,
    Crashed,
}

impl CallStack {
    /// Counts a call against the entity's depth limit, until it is popped from `callees`.
    pub fn enter_call(&mut self, id: EntityId, max_depth: u32) -> Result {
        let depth = self.callees.iter().filter(|&&callee| callee == id).count();
        if self.callees.len() >= MAX_NESTED_HOOKS as usize || depth >= max_depth as usize {
            return Err(Error::TooDeep(id));
        }
        self.callees.push(id);
        Ok(())
    }
}

//! What the host is told about failing and slow hooks.

use std::fmt;

use serde::Serialize;

use crate::{EntityId, ErrorCode, State, Tick};

/// The kind of hook that was running.
#[derive(State, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// `on_create`.
    #[default]
    Create,
    /// `init`.
    Init,
    /// `update`, `update_all` or a class's own update.
    Update,
    /// `paused_update`.
    PausedUpdate,
    /// An operation.
    Op,
    /// An event handler or a listener.
    Event,
    /// `on_collision` or `on_collision_stay`.
    Collision,
    /// `on_trigger`, `on_trigger_enter` or `on_trigger_exit`.
    Trigger,
    /// `dispose`.
    Dispose,
    /// No one hook: the instance keeps running past its time budget.
    Budget,
}

impl Phase {
    pub(crate) const NAMES: [&str; 10] = [
        "on_create",
        "init",
        "update",
        "paused_update",
        "op",
        "event",
        "collision",
        "trigger",
        "dispose",
        "budget",
    ];
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Phase::NAMES[*self as usize])
    }
}

impl Serialize for Phase {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A `script-error` as the host gets it: with its message, which may differ between builds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The tick that the failing step led to. Outside a step, the world's tick.
    pub tick: Tick,
    /// The behavior's name.
    pub behavior: String,
    /// The entity that it is on.
    pub entity: EntityId,
    /// The hook that failed.
    pub phase: Phase,
    /// The kind of failure.
    pub code: ErrorCode,
    /// Whether the instance is now disabled.
    pub disabled: bool,
    /// The error's text.
    pub message: String,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { tick, behavior, entity, phase, message, .. } = self;
        let outcome = if self.disabled { ", and is disabled" } else { "" };
        write!(f, "tick {tick}: `{behavior}` on {entity} failed in {phase}{outcome}: {message:?}")
    }
}

//! The loop that a class's updates are compiled into.

use std::sync::atomic::AtomicU64;

use crate::columns::Site;
use crate::rules::Span;
use crate::run::guard::start_looped;
use crate::{Behavior, Ctx, EntityId, Result, World};

/// A behavior's `update`, where the compiler can see it. `#[behavior]` implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a behavior",
    note = "add `#[behavior] impl {Self} {{}}`"
)]
pub trait Updates: Behavior {
    /// Whether it has one.
    const HAS_UPDATE: bool = false;

    /// Calls it.
    fn run_update(_ctx: &mut Ctx<'_, Self>, _dt: f32) -> Result {
        Ok(())
    }
}

/// One entity's turn in the loop.
pub struct Turn<'t> {
    world: &'t mut World,
    id: EntityId,
    /// Those of the steps that are still to come.
    columns: std::slice::Iter<'t, usize>,
    dt: f32,
    running: &'t AtomicU64,
}

/// Gives `steps` the turn of each entity in the span.
#[inline(always)]
pub fn run_span(
    world: &mut World,
    span: Span<'_>,
    steps: impl Fn(&mut Turn<'_>) -> Result,
) -> Result {
    let Span { ids, columns, dt, running } = span;
    for id in ids.map(EntityId) {
        steps(&mut Turn { world, id, columns: columns.iter(), dt, running })?;
    }
    Ok(())
}

impl Turn<'_> {
    /// The next step, which runs the update of `B` if that is due.
    #[inline(always)]
    pub fn update<B: Updates>(&mut self) -> Result {
        let column = self.columns.next().copied().unwrap_or(Span::SKIPPED);
        if !B::HAS_UPDATE || (B::CONFIRMED_ONLY && self.world.is_predicted()) {
            return Ok(());
        }
        let rows = self.world.columns.get_mut(column);
        let Some(row) = rows.and_then(|rows| rows.next_enabled(self.id)) else { return Ok(()) };
        let site = Site { column, row };
        start_looped(self.world, site, self.id, self.running);
        B::run_update(&mut Ctx::new(self.world, site), self.dt)
    }
}

//! The loop that a class's updates are compiled into.

use std::any::TypeId;
use std::ops::Range;

use crate::columns::{Site, TypedCursor};
use crate::rules::{MIN_LOOP_FUEL, Pass};
use crate::run::guard::run_looped;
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

/// The type of the column of `B`, by which a loop names one of its steps.
#[inline(always)]
pub fn step_type<B: 'static>() -> TypeId {
    TypeId::of::<Vec<B>>()
}

/// A loop of `N` steps, at one entity.
pub struct LoopCursor<'t, const N: usize> {
    pass: Pass<'t, World>,
    id: EntityId,
    step: usize,
    columns: [usize; N],
    places: [TypedCursor<'t>; N],
}

/// Gives `steps` the turn of each entity.
#[inline(always)]
pub fn run_loop<const N: usize>(
    pass: &mut Pass<'_, World>,
    ids: Range<u64>,
    columns: &[usize],
    types: [TypeId; N],
    steps: impl Fn(&mut LoopCursor<'_, N>) -> Result,
) -> Result {
    let pass = Pass { scan: pass.scan.reborrow(), ..*pass };
    assert!(pass.fuel >= MIN_LOOP_FUEL);
    let columns: [usize; N] = columns.try_into().expect("each step has a column");
    let places = std::array::from_fn(
        #[inline(always)]
        |step| pass.scan.place(columns[step], types[step]),
    );
    let mut turn = LoopCursor { pass, id: EntityId::default(), step: 0, columns, places };
    for id in ids {
        turn.id = EntityId(id);
        turn.step = 0;
        turn.pass.running.set_entity(turn.id);
        steps(&mut turn)?;
    }
    Ok(())
}

impl<const N: usize> LoopCursor<'_, N> {
    /// The next step, which runs the update of `B` if that is due.
    #[inline(always)]
    pub fn update<B: Updates>(&mut self) -> Result {
        let step = self.step;
        self.step += 1;
        if !B::HAS_UPDATE {
            return Ok(());
        }
        run_step::<B>(&mut self.pass, self.places[step], self.id, self.columns[step])
    }
}

/// Runs the update of `B` on one entity, by itself.
pub(crate) fn run_alone<B: Updates>(
    pass: &mut Pass<'_, World>,
    id: EntityId,
    column: usize,
) -> Result {
    run_step::<B>(pass, pass.scan.place(column, step_type::<B>()), id, column)
}

#[inline(always)]
fn run_step<'p, B: Updates>(
    pass: &mut Pass<'p, World>,
    place: TypedCursor<'p>,
    id: EntityId,
    column: usize,
) -> Result {
    if B::CONFIRMED_ONLY && pass.scan.owner().is_predicted() {
        return Ok(());
    }
    let Some((row, focus)) = pass.scan.next::<B>(place, id, pass.fuel) else { return Ok(()) };
    let site = Site { column, row };
    run_looped(
        site,
        pass.running,
        pass.failed,
        #[inline(always)]
        || B::run_update(&mut Ctx::focused(focus, site), pass.dt),
    )
}

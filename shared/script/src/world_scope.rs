//! Gives the running script access to the world.
//!
//! Rhai's functions can borrow nothing, so for the length of a hook they find the world, the script
//! and its fuel in this thread's variables.

use std::cell::Cell;

use rhai::{Dynamic, EvalAltResult, Position};
use scoped_tls_hkt::scoped_thread_local;
use tickseal::{Ctx, World};
use tickseal_world::engine::{Scripted, Site};

use crate::convert::{Answer, mistake, thrown};
use crate::run::Loaded;
use crate::stack::with_enough_stack;

/// What one step of a script costs, in context calls.
const FUEL_PER_STEP: u32 = 10;
const ITEMS_PER_FUEL: u32 = 4;
/// A script stops with this much left, so that the world never stops it by unwinding, which wasm cannot.
const FUEL_RESERVE: u32 = 1024;
const FUEL_FOR_LOADING: u32 = 1_000_000;
const MAX_PRINTS_PER_HOOK: u8 = 16;

scoped_thread_local!(static mut WORLD: World);
scoped_thread_local!(static SCRIPT: Loaded);

thread_local! {
    static FUEL: Cell<u32> = const { Cell::new(0) };
    /// The items that were converted since the last step, which the next one pays for.
    static UNPAID_ITEMS: Cell<u32> = const { Cell::new(0) };
    static PRINTS_LEFT: Cell<u8> = const { Cell::new(0) };
}

/// What the calling script had. It gets that back, also if a panic passes through.
struct Outer {
    fuel: u32,
    prints_left: u8,
}

impl Outer {
    fn replace(fuel: u32, prints: u8) -> Self {
        UNPAID_ITEMS.set(0);
        Outer { fuel: FUEL.replace(fuel), prints_left: PRINTS_LEFT.replace(prints) }
    }
}

impl Drop for Outer {
    fn drop(&mut self) {
        FUEL.set(self.fuel);
        PRINTS_LEFT.set(self.prints_left);
    }
}

/// Runs `action` with the world at hand for the functions that `script` calls.
pub(crate) fn enter<T>(
    world: &mut World,
    site: Site,
    script: &Loaded,
    action: impl FnOnce() -> T,
) -> T {
    let prints = if world.is_predicted() { 0 } else { MAX_PRINTS_PER_HOOK };
    let _outer = Outer::replace(Ctx::of_script(world, site).fuel(), prints);
    let outcome = WORLD.set(world, || SCRIPT.set(script, || with_enough_stack(action)));
    Ctx::of_script(world, site).set_fuel(FUEL.get());
    outcome
}

/// Runs a part of a script as it loads, when there is no world.
pub(crate) fn while_loading<T>(script: Option<&Loaded>, action: impl FnOnce() -> T) -> T {
    let _outer = Outer::replace(FUEL_FOR_LOADING, 0);
    match script {
        Some(script) => SCRIPT.set(script, || with_enough_stack(action)),
        None => with_enough_stack(action),
    }
}

/// Runs `action` on the context of the instance at `site`. It may run other scripts.
pub(crate) fn with_ctx<T>(
    site: Site,
    action: impl FnOnce(&mut Ctx<'_, Scripted>) -> tickseal::Result<T>,
) -> Answer<T> {
    if !WORLD.is_set() {
        return Err(mistake("there is no world here"));
    }
    WORLD.with(|world| {
        let mut ctx = Ctx::of_script(world, site);
        ctx.set_fuel(FUEL.get());
        let outcome = action(&mut ctx);
        FUEL.set(ctx.fuel());
        outcome.map_err(thrown)
    })
}

/// Outside a world, as when a script loads, the newest rules hold.
pub(crate) fn is_in_version_1() -> bool {
    WORLD.is_set() && WORLD.with(|world| world.game().sim_version() == 1)
}

/// Pays for a step that a shortcut of ours has spared Rhai. Where a runaway stops is a part of a
/// match's bits, so no shortcut may move it.
pub(crate) fn pay_for_skipped_step() -> Answer<()> {
    pay_for_steps(1)
}

pub(crate) fn pay_for_steps(steps: u32) -> Answer<()> {
    match take_steps(steps) {
        true => Ok(()),
        false => Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into()),
    }
}

/// Gives false when the script has run for too long.
#[inline]
pub(crate) fn take_steps(steps: u32) -> bool {
    let left = FUEL
        .get()
        .checked_sub(steps * FUEL_PER_STEP + UNPAID_ITEMS.take() / ITEMS_PER_FUEL)
        .filter(|&left| left >= FUEL_RESERVE);
    // All is spent, so that a `catch` on the way out cannot go on with cheaper steps.
    FUEL.set(left.unwrap_or(FUEL.get().min(FUEL_RESERVE)));
    left.is_some()
}

pub(crate) fn count_item() {
    UNPAID_ITEMS.set(UNPAID_ITEMS.get().saturating_add(1));
}

pub(crate) fn running<T: Default>(look: impl FnOnce(&Loaded) -> T) -> T {
    if SCRIPT.is_set() { SCRIPT.with(look) } else { T::default() }
}

pub(crate) fn constant(name: &str) -> Option<Dynamic> {
    running(|script| script.constants.get(name).cloned())
}

/// On confirmed ticks alone, or each line would come once for every rollback.
pub(crate) fn print(text: &str) {
    if let Some(left) = PRINTS_LEFT.get().checked_sub(1) {
        PRINTS_LEFT.set(left);
        let line = format!(
            "{}.rhai: {:.500}\n",
            running(|script| script.name.clone()),
            text.escape_debug().to_string()
        );
        std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).ok();
    }
}

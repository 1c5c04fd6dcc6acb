//! Lends the world to the running script.
//!
//! Rhai's functions can borrow nothing, so for the length of a hook the world itself is moved into
//! this thread's keeping, and an empty one stands in its place.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, LazyLock};

use rhai::Dynamic;
use tickseal::__private::{Scripted, Site};
use tickseal::{Ctx, Game, World};

use crate::convert::{Answer, mistake, thrown};
use crate::run::Loaded;

/// What one step of a script costs, in context calls.
const FUEL_PER_STEP: u32 = 10;
const ITEMS_PER_FUEL: u32 = 4;
/// A script stops with this much left, so that the world never stops it by unwinding, which wasm cannot.
const FUEL_RESERVE: u32 = 1024;
const FUEL_FOR_LOADING: u32 = 1_000_000;
const MAX_PRINTS_PER_HOOK: u8 = 16;

thread_local! {
    static WORLD: Cell<Option<Box<World>>> = const { Cell::new(None) };
    #[allow(clippy::vec_box)] // They go in and out of `WORLD`.
    static STAND_INS: RefCell<Vec<Box<World>>> = const { RefCell::new(Vec::new()) };
    static SCRIPT: RefCell<Option<Arc<Loaded>>> = const { RefCell::new(None) };
    static FUEL: Cell<u32> = const { Cell::new(0) };
    /// The items that were converted since the last step, which the next one pays for.
    static UNPAID_ITEMS: Cell<u32> = const { Cell::new(0) };
    static PRINTS_LEFT: Cell<u8> = const { Cell::new(0) };
}

/// Puts everything back, also if a panic passes through.
struct Loan<'w> {
    home: Option<&'w mut World>,
    outer: (Option<Arc<Loaded>>, u32, u8),
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let (script, fuel, prints_left) = std::mem::take(&mut self.outer);
        let fuel_left = FUEL.replace(fuel);
        SCRIPT.set(script);
        PRINTS_LEFT.set(prints_left);
        if let Some((home, mut lent)) =
            self.home.take().and_then(|home| Some((home, WORLD.take()?)))
        {
            std::mem::swap(home, &mut lent);
            *home.fuel() = fuel_left;
            STAND_INS.with_borrow_mut(|stand_ins| stand_ins.push(lent));
        }
    }
}

/// Runs `action` with the world at hand for the functions that `script` calls. While a script
/// loads there is no world.
pub(crate) fn lend<T>(
    mut home: Option<&mut World>,
    script: Option<&Arc<Loaded>>,
    action: impl FnOnce() -> T,
) -> T {
    static NO_GAME: LazyLock<Game> =
        LazyLock::new(|| Game::builder("").build().expect("it has nothing to be wrong"));
    let (mut fuel, mut prints) = (FUEL_FOR_LOADING, 0);
    if let Some(home) = &mut home {
        (fuel, prints) = (*home.fuel(), if home.is_predicted() { 0 } else { MAX_PRINTS_PER_HOOK });
        let mut lent =
            STAND_INS.with_borrow_mut(Vec::pop).unwrap_or_else(|| World::empty(&NO_GAME).into());
        std::mem::swap(*home, &mut lent);
        WORLD.set(Some(lent));
    }
    UNPAID_ITEMS.set(0);
    let outer = (SCRIPT.replace(script.cloned()), FUEL.replace(fuel), PRINTS_LEFT.replace(prints));
    let _loan = Loan { home, outer };
    with_enough_stack(action)
}

/// So that the limits, and never the size of a thread's stack, stop a deep script.
#[cfg(not(target_family = "wasm"))]
fn with_enough_stack<T>(action: impl FnOnce() -> T) -> T {
    const NEEDED_BYTES: usize = if cfg!(unoptimized) { 32 << 20 } else { 4 << 20 };
    stacker::maybe_grow(NEEDED_BYTES, 2 * NEEDED_BYTES, action)
}

#[cfg(target_family = "wasm")]
fn with_enough_stack<T>(action: impl FnOnce() -> T) -> T {
    action()
}

struct Borrowed(Option<Box<World>>);

impl Drop for Borrowed {
    fn drop(&mut self) {
        self.0.iter_mut().for_each(|world| FUEL.set(*world.fuel()));
        WORLD.set(self.0.take());
    }
}

/// Runs `action` on the context of the instance at `site`. It may run other scripts.
pub(crate) fn with_ctx<T>(
    site: Site,
    action: impl FnOnce(&mut Ctx<'_, Scripted>) -> tickseal::Result<T>,
) -> Answer<T> {
    let mut borrowed = Borrowed(WORLD.take());
    let world = borrowed.0.as_mut().ok_or_else(|| mistake("there is no world here"))?;
    *world.fuel() = FUEL.get();
    action(&mut world.script_context(site)).map_err(thrown)
}

/// Gives false when the script has run for too long.
pub(crate) fn take_step() -> bool {
    let left = FUEL
        .get()
        .checked_sub(FUEL_PER_STEP + UNPAID_ITEMS.take() / ITEMS_PER_FUEL)
        .filter(|&left| left >= FUEL_RESERVE);
    // All is spent, so that a `catch` on the way out cannot go on with cheaper steps.
    FUEL.set(left.unwrap_or(FUEL.get().min(FUEL_RESERVE)));
    left.is_some()
}

pub(crate) fn count_item() {
    UNPAID_ITEMS.set(UNPAID_ITEMS.get().saturating_add(1));
}

pub(crate) fn running<T: Default>(look: impl FnOnce(&Loaded) -> T) -> T {
    SCRIPT.with_borrow(|script| script.as_deref().map(look).unwrap_or_default())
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

//! Counts a hook's context calls, and stops one that runs away at the same point on every machine.

use std::any::Any;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub(crate) struct Meter {
    /// The context calls left. Atomic only so that `&self` methods can count in a `Sync` world.
    fuel: AtomicU32,
    full: u32,
    has_refunded: bool,
}

/// The payload that unwinds a hook which is out of fuel.
struct OutOfFuel;

impl Meter {
    pub fn new(context_calls: u32) -> Self {
        Meter { fuel: 0.into(), full: context_calls, has_refunded: false }
    }

    #[inline(always)]
    pub fn full(&self) -> u32 {
        self.full
    }

    /// For a hook that the world itself has started. Nested hooks draw on their caller's fuel.
    #[inline]
    pub fn start_with(&mut self, fuel: u32) {
        *self.fuel.get_mut() = fuel;
        self.has_refunded = false;
    }

    #[inline(always)]
    pub fn fuel(&self) -> &AtomicU32 {
        &self.fuel
    }

    pub fn is_out_of_fuel(payload: &(dyn Any + Send)) -> bool {
        payload.is::<OutOfFuel>()
    }

    /// Gives whether a hook that started with `fuel_before` and ran out is itself the runaway.
    ///
    /// That is the innermost hook that burnt most of a tank. Its caller gets the fuel back, but only
    /// once, which bounds the work of the outermost hook.
    pub fn blames(&mut self, fuel_before: u32, is_nested: bool) -> bool {
        if is_nested && fuel_before <= self.full / 2 {
            return false;
        }
        if !std::mem::replace(&mut self.has_refunded, true) {
            *self.fuel.get_mut() = fuel_before;
        }
        true
    }
}

/// Counts one context call, and stops the hook if it has made too many.
#[inline(always)]
pub(crate) fn burn(fuel: &AtomicU32) {
    match fuel.load(Relaxed).checked_sub(1) {
        Some(left) => fuel.store(left, Relaxed),
        None => run_out_of_fuel(),
    }
}

/// Charges a hook for work of many calls' worth. It is stopped at its next call, if that was too much.
pub(crate) fn charge(fuel: &AtomicU32, calls: u32) {
    let left = fuel.load(Relaxed);
    // A script must be left enough to stop by itself.
    fuel.store(left.saturating_sub(calls).max(left.min(512)), Relaxed);
}

#[cold]
fn run_out_of_fuel() -> ! {
    // Nothing unwinds on wasm, so this ends the program there, and should say why.
    if cfg!(panic = "abort") {
        panic!("a hook made too many calls on its context");
    }
    resume_unwind(Box::new(OutOfFuel))
}

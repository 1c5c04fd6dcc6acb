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

    /// For a hook that the world itself starts. Nested hooks draw on their caller's fuel.
    #[inline(always)]
    pub fn refill(&mut self) {
        *self.fuel.get_mut() = self.full;
        self.has_refunded = false;
    }

    /// A script draws on it by itself, as it must not unwind.
    #[inline(always)]
    pub fn fuel(&mut self) -> &mut u32 {
        self.fuel.get_mut()
    }

    /// Counts one context call, and stops the hook if it has made too many.
    #[inline(always)]
    pub fn burn(&self) {
        match self.fuel.load(Relaxed).checked_sub(1) {
            Some(fuel) => self.fuel.store(fuel, Relaxed),
            None => run_out_of_fuel(),
        }
    }

    /// The same without an atomic, so that the compiler can merge several.
    #[inline(always)]
    pub fn burn_mut(&mut self) {
        let fuel = self.fuel.get_mut();
        *fuel = fuel.checked_sub(1).unwrap_or_else(|| run_out_of_fuel());
    }

    /// Charges the running hook for work of many calls' worth. It is stopped at its next call, if that was too much.
    pub fn charge(&self, calls: u32) {
        let fuel = self.fuel.load(Relaxed);
        // A script must be left enough to stop by itself.
        self.fuel.store(fuel.saturating_sub(calls).max(fuel.min(512)), Relaxed);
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

#[cold]
fn run_out_of_fuel() -> ! {
    resume_unwind(Box::new(OutOfFuel))
}

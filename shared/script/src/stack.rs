//! The stacks that scripts run on, so that their limits, and never the size of a thread's stack, stop a deep one.
//!
//! A thread keeps its stacks, since mapping one costs more than most hooks do. Every thread uses
//! them, however large its own is, so that a script costs the same on each.

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::with_enough_stack;

#[cfg(target_family = "wasm")]
pub(crate) fn with_enough_stack<T>(action: impl FnOnce() -> T) -> T {
    action()
}

#[cfg(not(target_family = "wasm"))]
mod native {
    use std::cell::{Cell, RefCell};
    use std::ops::Range;

    use corosensei::stack::{DefaultStack, Stack};

    /// What the deepest script may take.
    const NEEDED_BYTES: usize = if cfg!(unoptimized) { 32 << 20 } else { 4 << 20 };

    thread_local! {
        static SPARE: RefCell<Vec<DefaultStack>> = const { RefCell::new(Vec::new()) };
        /// The addresses of the running script's stack that have enough left below them.
        static ROOMY: Cell<Range<usize>> = const { Cell::new(0..0) };
    }

    /// Puts everything back, also if a panic passes through.
    struct InUse {
        stack: Option<DefaultStack>,
        outer: Range<usize>,
    }

    impl Drop for InUse {
        fn drop(&mut self) {
            ROOMY.set(self.outer.clone());
            SPARE.with_borrow_mut(|spare| spare.extend(self.stack.take()));
        }
    }

    pub(crate) fn with_enough_stack<T>(action: impl FnOnce() -> T) -> T {
        let mut in_use = InUse { stack: None, outer: ROOMY.take() };
        // A script that another has called goes on where it is, while there is room.
        if in_use.outer.contains(&(&raw const in_use).addr()) {
            ROOMY.set(in_use.outer.clone());
            return action();
        }
        let new =
            || DefaultStack::new(2 * NEEDED_BYTES).expect("there is memory for a script's stack");
        let stack = in_use.stack.insert(SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(new));
        ROOMY.set(stack.base().get() - NEEDED_BYTES..stack.base().get());
        corosensei::on_stack(stack, action)
    }
}

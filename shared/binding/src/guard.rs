//! What stands between a host and each call that it makes.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::float_mode::StandardFloatMode;

thread_local!(static IS_GUARDED: Cell<bool> = const { Cell::new(false) });

/// Runs `call` in the standard float mode. A panic gives its message.
pub fn guarded<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    let _mode = StandardFloatMode::enter();
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = catch(call);
    IS_GUARDED.set(was_guarded);
    outcome
}

/// Not inlined, so that the compiler moves no arithmetic across a change of the float mode.
#[inline(never)]
fn catch<T>(call: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(call)).map_err(|payload| {
        let text = payload.downcast_ref::<&str>().copied();
        let text = text.or(payload.downcast_ref::<String>().map(String::as_str));
        format!("the library panicked: {}", text.unwrap_or("no message"))
    })
}

/// Keeps a panic in a guarded call, or on one of a client's threads, off the terminal. The host hears of it as an error or a notice.
///
/// Only a shared library may call this. It has its own copy of Rust's standard library, so the hook
/// that changes is not that of a host which is itself written in Rust.
pub fn silence_panics() {
    static SILENCED: Once = Once::new();
    SILENCED.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let is_own_thread =
                || std::thread::current().name().is_some_and(|name| name.starts_with("tickseal-"));
            if !IS_GUARDED.get() && !is_own_thread() {
                usual(panic);
            }
        }));
    });
}

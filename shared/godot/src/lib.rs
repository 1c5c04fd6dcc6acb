//! The native half of the addon for Godot 4. A game folder needs only the stock library.
//!
//! For a game in Rust, name it once with [`export!`], in a `cdylib` that is called `tickseal_addon`.

mod poses;
mod session;
mod variants;

use std::time::Duration;

use godot::init::{ExtensionLibrary, InitStage, gdextension};

/// Longer than a lobby may take to answer, which is the longest that any thread outlives its client.
const UNLOAD_TIMEOUT: Duration = Duration::from_secs(12);

/// Names the game that the addon plays. It takes an expression that gives a [`GameBuilder`](tickseal::GameBuilder).
#[macro_export]
macro_rules! export {
    ($game:expr) => {
        const _: () = {
            #[cfg(not(panic = "unwind"))]
            compile_error!(
                "a panic must not end Godot's process; remove `panic = \"abort\"` from the profile"
            );

            #[allow(unsafe_code)]
            #[unsafe(no_mangle)]
            fn tickseal_godot_game() -> $crate::__private::GameBuilder {
                $game
            }
        };
    };
}

#[doc(hidden)]
pub mod __private {
    pub use tickseal::GameBuilder;
}

// SAFETY: `export!` defines it with this signature, in the same library.
unsafe extern "Rust" {
    safe fn tickseal_godot_game() -> tickseal::GameBuilder;
}

struct Extension;

// SAFETY: only Godot's main thread calls into Godot. The library's own threads never do.
#[gdextension(entry_symbol = tickseal_godot_init)]
unsafe impl ExtensionLibrary for Extension {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            tickseal_binding::silence_panics();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            tickseal_binding::wait_for_threads(UNLOAD_TIMEOUT);
        }
    }
}

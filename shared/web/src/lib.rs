//! Runs a game's client in the browser, as wasm.
//!
//! Name the game once in its library, with [`export!`]. Then `tickseal-sim web` builds a page that plays it.

#[cfg(target_family = "wasm")]
mod links;
#[cfg(target_family = "wasm")]
mod rules;
#[cfg(target_family = "wasm")]
mod session;
#[cfg(target_family = "wasm")]
mod values;

/// Names the game that the web client plays. It takes an expression that gives a
/// [`GameBuilder`](tickseal::GameBuilder), and adds nothing to a native build.
///
/// ```
/// pub fn game() -> tickseal::GameBuilder {
///     tickseal::Game::builder("my game")
/// }
///
/// tickseal_web::export!(game());
/// ```
#[macro_export]
macro_rules! export {
    ($game:expr) => {
        const _: () = {
            #[allow(dead_code)]
            fn exported_game() -> $crate::__private::GameBuilder {
                $game
            }

            #[cfg(target_family = "wasm")]
            const _: () = {
                use $crate::__private::{Rules, wasm_bindgen};

                /// What the JavaScript package calls first.
                #[wasm_bindgen::prelude::wasm_bindgen(wasm_bindgen = wasm_bindgen)]
                pub fn tickseal_rules(
                    folder: Option<Vec<u8>>,
                    on_panic: $crate::__private::Function,
                ) -> ::std::result::Result<Rules, String> {
                    Rules::build(exported_game, folder, on_panic)
                }
            };
        };
    };
}

#[doc(hidden)]
pub mod __private {
    pub use tickseal::GameBuilder;
    #[cfg(target_family = "wasm")]
    pub use {crate::rules::Rules, js_sys::Function, wasm_bindgen};
}

//! The built game, as the JavaScript package sees it.
//!
//! Here and in the session an error is thrown as a string. So the package can tell it from a trap,
//! after which nothing in this instance may be called again.

use std::cell::RefCell;
use std::io::Cursor;

use js_sys::Function;
use tickseal::{Game, GameBuilder, Replay};
use tickseal_world::engine::GameRules;
use wasm_bindgen::prelude::*;

thread_local!(static ON_PANIC: RefCell<Option<Function>> = const { RefCell::new(None) });

/// A game.
#[wasm_bindgen]
pub struct Rules {
    pub(crate) game: Game,
}

impl Rules {
    /// `on_panic` gets a panic's message just before the trap, which has none.
    pub fn build(
        game: fn() -> GameBuilder,
        folder: Option<Vec<u8>>,
        on_panic: Function,
    ) -> Result<Rules, String> {
        ON_PANIC.set(Some(on_panic));
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(|place| format!(", at {place}")).unwrap_or_default();
            let message = format!("{}{place}", panic.payload_as_str().unwrap_or("no message"));
            ON_PANIC.take().map(|report| report.call1(&JsValue::NULL, &message.into()));
        }));
        let builder = match folder {
            None => game(),
            // The test lets the linker leave the script engine out.
            Some(packed) if cfg!(feature = "folders") => {
                tickseal::engine::add_packed_folder(game(), &packed).map_err(text)?
            }
            Some(_) => {
                return Err("this module was built without --game, and runs no game folder".into());
            }
        };
        Ok(Rules { game: builder.build().map_err(text)? })
    }
}

pub(crate) fn text(error: impl ToString) -> String {
    error.to_string()
}

#[wasm_bindgen]
impl Rules {
    /// The game's name.
    pub fn name(&self) -> String {
        self.game.name().into()
    }

    /// The game's own words on its controls, if it maps any.
    pub fn controls_help(&self) -> Option<String> {
        self.game.controls_help().map(String::from)
    }

    /// Runs a replay to its end, and gives its last tick and checksum as two words.
    pub fn verify_replay(&self, bytes: &[u8]) -> Result<String, String> {
        let mut replay = Replay::open(&self.game, Cursor::new(bytes)).map_err(text)?;
        while replay.step().map_err(text)? {}
        Ok(format!("{} {}", replay.world().tick(), replay.checksum()))
    }
}

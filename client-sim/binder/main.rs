//! `binder WASM OUT`: binds a game's wasm to JavaScript, and compresses it.
//!
//! `tickseal-sim web` compiles this on first use, because it must have the very version of wasm-bindgen
//! that the game has. The published `wasm-bindgen` program would do, but takes three times as long to build.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use brotli::enc::BrotliEncoderParams;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, out] = &paths[..] else { return Err("usage: binder WASM OUT".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    let bound = fs::read(out.join("game_bg.wasm"))?;
    let (smallest, mut compressed) = (BrotliEncoderParams::default(), Vec::new());
    brotli::BrotliCompress(&mut &bound[..], &mut compressed, &smallest)?;
    Ok(fs::write(out.join("game.wasm.br"), compressed)?)
}

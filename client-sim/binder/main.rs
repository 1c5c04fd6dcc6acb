//! `binder WASM OUT`: binds a game's wasm to JavaScript in `OUT`, and compresses each file there with Brotli.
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
    eprintln!("Binding the game to JavaScript and compressing it, which takes up to a minute");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("game")
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(out)?;
    fs::rename(out.join("game_bg.wasm"), out.join("game.wasm"))?;
    // The script holds one instance. After a trap the client needs another, and so a fresh run of it.
    let script = fs::read_to_string(out.join("game.js"))?;
    let module =
        format!("export default function bindings() {{\n{script}\nreturn wasm_bindgen;\n}}\n");
    fs::write(out.join("game.js"), module)?;
    for entry in fs::read_dir(out)?.collect::<Result<Vec<_>, _>>()? {
        let (smallest, mut compressed) = (BrotliEncoderParams::default(), Vec::new());
        brotli::BrotliCompress(&mut fs::File::open(entry.path())?, &mut compressed, &smallest)?;
        fs::write(entry.path().with_added_extension("br"), compressed)?;
    }
    Ok(())
}

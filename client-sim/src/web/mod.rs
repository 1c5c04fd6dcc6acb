//! Writes a web client: the page, the game's compiled rules, and its packed game folder.

mod compile;

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
pub(crate) use compile::Build;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tickseal::engine::read_at_most;

const FORMAT: u32 = 1;
const MANIFEST: &str = "client.json";
const MAX_FILE_BYTES: usize = 256 << 20;
const PAGE: [(&str, &str); 6] = [
    ("index.html", include_str!("../../page/player.html")),
    ("page.css", include_str!("../../page/page.css")),
    ("player.css", include_str!("../../page/player.css")),
    ("player.js", include_str!("../../page/dist/player.js")),
    ("vendor.js", include_str!("../../page/dist/vendor.js")),
    ("licences.txt", include_str!("../../page/dist/licences.txt")),
];

/// What the JavaScript package reads first. The sizes let it show progress through a compressed download.
#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    game: String,
    runs_folders: bool,
    wasm_bytes: usize,
    folder_bytes: Option<usize>,
}

/// A game's rules and the client, compiled.
pub(crate) struct Runtime {
    wasm: Vec<u8>,
    /// With Brotli, which takes a quarter more off it than gzip does.
    compressed_wasm: Vec<u8>,
    /// A JavaScript module, whose one export makes new bindings to an instance of the wasm.
    bindings: Vec<u8>,
    runs_folders: bool,
}

impl Runtime {
    /// That of a web client which was built before.
    pub fn read(site: &Path, must_run_folders: bool) -> Result<Self> {
        let read =
            |name| read_at_most(&site.join(name), MAX_FILE_BYTES).map_err(anyhow::Error::msg);
        let manifest: Manifest = serde_json::from_slice(&read(MANIFEST)?)
            .with_context(|| format!("{site:?} is not a web client"))?;
        ensure!(
            manifest.format == FORMAT,
            "the web client in {site:?} has format {}, and this build writes format {FORMAT}",
            manifest.format
        );
        ensure!(
            manifest.runs_folders || !must_run_folders,
            "the web client in {site:?} was built without --game, and runs no game folder"
        );
        Ok(Runtime {
            wasm: read("game.wasm")?,
            compressed_wasm: read("game.wasm.br")?,
            bindings: read("game.js")?,
            runs_folders: manifest.runs_folders,
        })
    }
}

/// Of all the files together.
#[derive(Default)]
pub(crate) struct Size {
    pub bytes: usize,
    pub compressed_bytes: usize,
}

/// Refuses a folder in which somebody's own `index.html` would be overwritten.
pub(crate) fn check_destination(out: &Path) -> Result<()> {
    let is_empty = fs::read_dir(out).map_or(!out.exists(), |mut entries| entries.next().is_none());
    ensure!(
        is_empty || out.join(MANIFEST).is_file(),
        "{out:?} holds something else than a web client; give --out a new or an empty folder"
    );
    Ok(())
}

/// Each file has a `.gz` beside it, and the wasm also a `.br`, which a server sends to a browser that takes that.
pub(crate) fn write_site(
    out: &Path,
    game: &str,
    runtime: &Runtime,
    folder: Option<Vec<u8>>,
) -> Result<Size> {
    let manifest = serde_json::to_vec(&Manifest {
        format: FORMAT,
        game: game.into(),
        runs_folders: runtime.runs_folders,
        wasm_bytes: runtime.wasm.len(),
        folder_bytes: folder.as_ref().map(Vec::len),
    })?;
    let mut files = vec![
        (MANIFEST, &manifest[..]),
        ("game.js", &runtime.bindings),
        ("game.wasm", &runtime.wasm),
    ];
    files.extend(folder.as_deref().map(|packed| ("folder.bin", packed)));
    files.extend(PAGE.map(|(name, text)| (name, text.as_bytes())));
    fs::create_dir_all(out).with_context(|| format!("cannot create {out:?}"))?;
    // Another game's folder must not stay public.
    ["folder.bin", "folder.bin.gz"].iter().for_each(|name| drop(fs::remove_file(out.join(name))));
    let write = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {path:?}"))
    };
    let mut size = Size::default();
    for (name, contents) in files {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let compressed = encoder.write_all(contents).and_then(|()| encoder.finish())?;
        write(name, contents)?;
        write(&format!("{name}.gz"), &compressed)?;
        size.bytes += contents.len();
        let smallest = if name == "game.wasm" { &runtime.compressed_wasm } else { &compressed };
        size.compressed_bytes += smallest.len();
    }
    write("game.wasm.br", &runtime.compressed_wasm)?;
    Ok(size)
}

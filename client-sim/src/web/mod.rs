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
const WASM: &str = "game.wasm";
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

impl Manifest {
    fn read(site: &Path) -> Result<Self> {
        let bytes = read_at_most(&site.join(MANIFEST), 1 << 20).map_err(anyhow::Error::msg);
        let parsed = bytes.and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
        parsed.with_context(|| format!("{site:?} is not a web client"))
    }
}

/// A game's rules and the client, compiled, with the page that goes with them.
pub(crate) struct Runtime {
    files: Vec<File>,
    runs_folders: bool,
}

struct File {
    name: &'static str,
    contents: Vec<u8>,
    /// Brotli takes a quarter more off than gzip does, but only the binder has it.
    brotli: Option<Vec<u8>>,
}

impl Runtime {
    /// That of a web client which was built before.
    pub fn read(site: &Path, must_run_folders: bool) -> Result<Self> {
        let manifest = Manifest::read(site)?;
        ensure!(
            manifest.format == FORMAT,
            "the web client in {site:?} has format {}, and this build writes format {FORMAT}",
            manifest.format
        );
        ensure!(
            manifest.runs_folders || !must_run_folders,
            "the web client in {site:?} was built without --game, and runs no game folder"
        );
        Runtime::read_files(site, manifest.runs_folders)
    }

    fn read_files(folder: &Path, runs_folders: bool) -> Result<Self> {
        let read = |name: &str| {
            read_at_most(&folder.join(name), MAX_FILE_BYTES).map_err(anyhow::Error::msg)
        };
        let file = |name| {
            Ok(File { name, contents: read(name)?, brotli: read(&format!("{name}.br")).ok() })
        };
        let names = [WASM, "game.js"].into_iter().chain(PAGE.map(|(name, _)| name));
        Ok(Runtime { files: names.map(file).collect::<Result<_>>()?, runs_folders })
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
        is_empty || Manifest::read(out).is_ok(),
        "{out:?} holds something else than a web client; give --out a new or an empty folder"
    );
    Ok(())
}

/// Each file has compressed copies beside it, which a server sends to a browser that takes them.
pub(crate) fn write_site(
    out: &Path,
    game: &str,
    runtime: Runtime,
    folder: Option<Vec<u8>>,
) -> Result<Size> {
    let Runtime { mut files, runs_folders } = runtime;
    let manifest = serde_json::to_vec(&Manifest {
        format: FORMAT,
        game: game.into(),
        runs_folders,
        wasm_bytes: files
            .iter()
            .find(|file| file.name == WASM)
            .map_or(0, |file| file.contents.len()),
        folder_bytes: folder.as_ref().map(Vec::len),
    })?;
    files.insert(0, File { name: MANIFEST, contents: manifest, brotli: None });
    files.extend(folder.map(|contents| File { name: "folder.bin", contents, brotli: None }));
    fs::create_dir_all(out).with_context(|| format!("cannot create {out:?}"))?;
    // Another game's folder must not stay public.
    ["folder.bin", "folder.bin.gz"].iter().for_each(|name| drop(fs::remove_file(out.join(name))));
    let write = |name: &str, bytes: &[u8]| {
        let path = out.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {path:?}"))
    };
    let mut size = Size::default();
    for File { name, contents, brotli } in files {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        let gzip = encoder.write_all(&contents).and_then(|()| encoder.finish())?;
        write(name, &contents)?;
        write(&format!("{name}.gz"), &gzip)?;
        match &brotli {
            Some(brotli) => write(&format!("{name}.br"), brotli)?,
            None => drop(fs::remove_file(out.join(format!("{name}.br")))),
        }
        size.bytes += contents.len();
        size.compressed_bytes += brotli.unwrap_or(gzip).len();
    }
    Ok(size)
}

//! Compiles a game's library to wasm with cargo, and binds it to JavaScript with wasm-bindgen.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;

use super::{PAGE, Runtime};

const TARGET: &str = "wasm32-unknown-unknown";
/// A profile of its own leaves the game's release builds as they are.
const PROFILE: &str = "tickseal-web";
const PROFILE_SETTINGS: [&str; 5] = [
    "inherits='release'",
    "lto='fat'",
    "codegen-units=1",
    "opt-level='z'",
    "package.tickseal-world.opt-level='s'",
];
/// A tick spends its time in these and in the game's own crate, so only they are optimized for speed.
/// Optimizing all for speed adds a tenth to the download, and all for size makes a tick 60% slower.
const HOT_CRATES: [&str; 8] =
    ["rapier3d", "parry3d", "libm", "xxhash-rust", "glam", "glamx", "wide", "simba"];
/// Every browser that has WebTransport has wasm's SIMD.
const FLAGS: &str = "['-Ctarget-feature=+simd128']";
/// Scripts run on the module's own stack, which cannot grow. Pages of it that stay unused cost no memory.
const STACK: &str = "-Clink-arg=-zstack-size=33554432";
const BINDER: &str = include_str!("../../binder/main.rs");
const HOW_TO_EXPORT: &str =
    "add `tickseal-web` to its dependencies, and `tickseal_web::export!(game());` to its library";

pub(crate) struct Build {
    pub package: PathBuf,
    pub runs_folders: bool,
    /// It must be as on the server, or the two would disagree about an overflow.
    pub checks_overflow: bool,
}

fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or(OsString::from("cargo")))
}

/// Gives what it printed. Its progress and its errors go to the terminal.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?} failed");
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

impl Build {
    pub fn run(&self) -> Result<Runtime> {
        let manifest = self.package.join("Cargo.toml");
        ensure!(
            manifest.is_file(),
            "there is no Rust package in {:?}; give --crate the game's, or --runtime a web client that is built",
            self.package
        );
        let metadata = ["metadata", "--format-version=1", "--filter-platform", TARGET];
        let metadata = run(cargo().args(metadata).arg("--manifest-path").arg(&manifest))?;
        let metadata: Json = serde_json::from_str(&metadata)?;
        let mut packages = metadata["packages"].as_array().into_iter().flatten();
        let own = packages.clone().find(|package| package["id"] == metadata["resolve"]["root"]);
        let own = own.with_context(|| {
            format!("{:?} is a workspace; give --crate the game's package in it", self.package)
        })?;
        let mut dependencies = own["dependencies"].as_array().into_iter().flatten();
        ensure!(
            dependencies.any(|dependency| dependency["name"] == "tickseal-web"),
            "the package {} has no web client yet: {HOW_TO_EXPORT}",
            own["name"]
        );
        let version = packages.find(|package| package["name"] == "wasm-bindgen");
        let version = version.and_then(|package| package["version"].as_str());
        let target_folder = metadata["target_directory"].as_str().unwrap_or("target");
        let work = Path::new(target_folder).join("tickseal-binder");
        write_binder(version.context("the package has no wasm-bindgen")?, &work)?;
        // The game's last step uses one core, so the binder is built meanwhile. If that fails, running it says why.
        let mut early =
            binder("build", &work).stderr(Stdio::null()).spawn().context("cannot run cargo")?;
        let wasm = self.compile(&manifest).inspect_err(|_| drop(early.kill()));
        early.wait().ok();
        self.bind(binder("run", &work), &wasm?)
    }

    fn compile(&self, manifest: &Path) -> Result<PathBuf> {
        let overflow = format!("overflow-checks={}", self.checks_overflow);
        let mut command = cargo();
        command.args([
            "rustc",
            "--lib",
            "--crate-type=cdylib",
            "--target",
            TARGET,
            "--profile",
            PROFILE,
        ]);
        command
            .arg("--message-format=json-render-diagnostics")
            .arg("--manifest-path")
            .arg(manifest);
        let hot_crates = HOT_CRATES.into_iter().chain(self.runs_folders.then_some("rhai"));
        let for_speed = hot_crates.map(|name| format!("package.{name}.opt-level=3"));
        for setting in
            PROFILE_SETTINGS.map(String::from).into_iter().chain(for_speed).chain([overflow])
        {
            command.arg(format!("--config=profile.{PROFILE}.{setting}"));
        }
        command.arg(format!("--config=target.{TARGET}.rustflags={FLAGS}"));
        command.args(self.runs_folders.then_some("--features=tickseal-web/folders"));
        let messages = run(command.args(["--", STACK, "-Copt-level=3"])).with_context(|| {
            format!("the game does not compile for the browser; if the target is missing, run `rustup target add {TARGET}`")
        })?;
        let messages = messages.lines().filter_map(|line| serde_json::from_str::<Json>(line).ok());
        let files = messages.flat_map(|message| message["filenames"].as_array().cloned()).flatten();
        let mut files = files.filter_map(|file| file.as_str().map(PathBuf::from));
        files.rfind(|file| file.extension() == Some("wasm".as_ref())).context("cargo built no wasm")
    }

    fn bind(&self, mut binder: Command, wasm: &Path) -> Result<Runtime> {
        let out = tempfile::tempdir()?;
        for (name, text) in PAGE {
            std::fs::write(out.path().join(name), text)?;
        }
        run(binder.arg("--").arg(wasm).arg(out.path()))?;
        let script = std::fs::read_to_string(out.path().join("game.js"))?;
        ensure!(script.contains("tickseal_rules"), "the game is not exported: {HOW_TO_EXPORT}");
        Runtime::read_files(out.path(), self.runs_folders)
    }
}

/// Writes the binder's package into `folder`. Optimizing all of it would take longer than it ever saves.
fn write_binder(version: &str, folder: &Path) -> Result<()> {
    let manifest = format!(
        "[package]\nname = 'binder'\nedition = '2024'\n\
         [dependencies]\nbrotli = '9'\nwasm-bindgen-cli-support = '={version}'\n\
         [profile.release]\nopt-level = 1\n[profile.release.package.'*']\nopt-level = 0\n\
         [profile.release.package.brotli]\nopt-level = 3\n[workspace]\n"
    );
    std::fs::create_dir_all(folder.join("src"))?;
    for (name, text) in [("Cargo.toml", manifest.as_str()), ("src/main.rs", BINDER)] {
        let path = folder.join(name);
        // A file that is written again is compiled again.
        if std::fs::read_to_string(&path).ok().as_deref() != Some(text) {
            std::fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        }
    }
    Ok(())
}

/// The cargo command `verb` for the binder in `folder`.
fn binder(verb: &str, folder: &Path) -> Command {
    let mut command = cargo();
    command.args([verb, "--release", "--manifest-path"]).arg(folder.join("Cargo.toml"));
    command.arg("--target-dir").arg(folder.join("target"));
    command
}

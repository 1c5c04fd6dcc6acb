//! `web`: a folder with a page that plays the game in a browser.

use std::path::{Path, PathBuf};

use serde_json::json;
use tickseal::GameBuilder;
use tickseal::engine::pack_folder;
use tickseal_server::shell::{self, Failure};
use tickseal_world::engine::GameRules;

use crate::output::Output;
use crate::web::{self, Build, Runtime};

#[derive(clap::Args)]
pub(crate) struct Web {
    /// Where to write it
    #[arg(long, value_name = "DIR", default_value = "web")]
    out: PathBuf,
    /// The Rust package whose library has `tickseal_web::export!` [default: the one that this binary is of]
    #[arg(long = "crate", value_name = "DIR")]
    package: Option<PathBuf>,
    /// Compile nothing, and take the compiled rules from a web client that was built with --game
    #[arg(long, value_name = "DIR", conflicts_with = "package")]
    runtime: Option<PathBuf>,
}

impl Web {
    pub fn run(
        self,
        game: GameBuilder,
        folder: Option<&Path>,
        output: Output,
    ) -> Result<(), Failure> {
        web::check_destination(&self.out)?;
        let is_stock = is_stock_binary();
        let (game, packed) = match folder {
            Some(folder) => {
                let (game, packed) = pack_folder(game, folder)?;
                shell::log_warnings(&game, &[]);
                (game, Some(packed))
            }
            None => (shell::load_game(game, None)?, None),
        };
        let shipped =
            || shipped_runtime(packed.is_some()).filter(|_| is_stock && self.package.is_none());
        let runtime = match self.runtime.clone().or_else(shipped) {
            Some(built) => Runtime::read(&built, packed.is_some())?,
            None => Build {
                package: self.package.unwrap_or_else(|| own_package(is_stock)),
                runs_folders: packed.is_some(),
                checks_overflow: game.identity().overflow_checks.unwrap_or(true),
            }
            .run()?,
        };
        let size = web::write_site(&self.out, game.name(), runtime, packed)?;
        let report = json!({"out": self.out.display().to_string(), "bytes": size.bytes, "compressed_bytes": size.compressed_bytes});
        output.report(&report, || {
            format!(
                "Wrote {:?}, of which a player downloads {:.2} MB. Serve it with: serve --lobby 127.0.0.1:8080 --web {:?}{}",
                self.out,
                size.compressed_bytes as f64 / 1e6,
                self.out,
                folder.map(|folder| format!(" --game {folder:?}")).unwrap_or_default(),
            )
        });
        Ok(())
    }
}

pub(crate) fn is_stock_binary() -> bool {
    let program = std::env::current_exe().unwrap_or_default();
    program.file_stem().is_some_and(|name| name == env!("CARGO_PKG_NAME"))
}

/// A release has two beside its binaries, so that they need no Rust. The arena's is the smaller.
fn shipped_runtime(runs_folders: bool) -> Option<PathBuf> {
    let name = if runs_folders { "web-runtime/folders" } else { "web-runtime/arena" };
    Some(std::env::current_exe().ok()?.with_file_name(name)).filter(|folder| folder.is_dir())
}

/// `cargo run` says which package it runs.
fn own_package(is_stock: bool) -> PathBuf {
    match is_stock {
        true => Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/arena-web"),
        false => std::env::var_os("CARGO_MANIFEST_DIR").map_or(".".into(), PathBuf::from),
    }
}

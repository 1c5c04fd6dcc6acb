//! `new`: a small game to start from.

use std::path::PathBuf;

use serde_json::json;
use tickseal_server::shell::Failure;

use crate::new_game::{self, Language, Source};
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct New {
    /// A new or an empty folder, which also names the game
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write a game folder with scripts, in place of a Rust package
    #[arg(long)]
    scripts: bool,
    /// The checkout of Tickseal to depend on, or its git URL, which may end in #REV [default: what this program was built from]
    #[arg(long, value_name = "SOURCE")]
    tickseal: Option<String>,
}

impl New {
    pub fn run(self, output: Output) -> Result<(), Failure> {
        let source = self.tickseal.as_deref().map(Source::parse).transpose()?;
        let source = source.unwrap_or_else(Source::of_this_build);
        let language = if self.scripts { Language::Scripts } else { Language::Rust };
        let name = new_game::write(&self.folder, language, &source)?;
        if matches!(source, Source::Packages) {
            tracing::warn!(
                "this program was built from a package, and knows no checkout or git URL of Tickseal. {}",
                match language {
                    Language::Rust =>
                        "Unless you have a registry with the packages, write the game again with --tickseal",
                    Language::Scripts =>
                        "So its `web` needs --crate with `shared/arena-web` in a checkout, or --runtime",
                }
            );
        }
        let report = json!({"ok": true, "name": name, "folder": self.folder.to_string_lossy()});
        output.report(&report, || {
            let play = match language {
                Language::Rust => "cargo run -- play",
                Language::Scripts => "tickseal-sim play --game .",
            };
            format!(
                "Wrote the game {name:?} in {:?}. It gets Tickseal from {source}.\n\
                 To play it, run this in that folder:\n\n    {play}\n\n\
                 Its README.md leads from there to a match with a friend.",
                self.folder
            )
        });
        Ok(())
    }
}

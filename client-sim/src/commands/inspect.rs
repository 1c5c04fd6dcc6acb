//! `inspect`: a replay or a desync report, in a web page.

use std::path::PathBuf;

use tickseal::Game;
use tickseal_server::shell::Failure;

use crate::inspector::{Desync, Page, Recording};
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Inspect {
    /// A replay, or a desync report
    file: PathBuf,
    #[command(flatten)]
    page: Page,
}

impl Inspect {
    pub fn run(
        self,
        game: impl FnOnce() -> Result<Game, Failure>,
        output: Output,
    ) -> Result<(), Failure> {
        match Desync::open(&self.file)? {
            Some(mut report) => self.page.show(&mut report, output),
            None => self.page.show(&mut Recording::open(&game()?, &self.file)?, output),
        }
    }
}

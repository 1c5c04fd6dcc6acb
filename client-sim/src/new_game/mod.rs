//! Writes a new game from the files in `templates`.

mod source;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
pub(crate) use source::Source;
use source::quoted;

const MAX_NAME_CHARS: usize = 40;
/// Cargo keeps the first four for its own folders, and the rest would be mistaken for Tickseal's programs.
const RESERVED_NAMES: [&str; 7] =
    ["build", "deps", "examples", "incremental", "tickseal", "tickseal-server", "tickseal-sim"];

macro_rules! templates {
    ($($path:literal <= $template:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../templates/", $template)))),*]
    };
}

const RUST: &[(&str, &str)] = templates![
    "README.md" <= "rust/README.md",
    "Cargo.toml" <= "rust/manifest.toml",
    "level.toml" <= "level.toml",
    "src/bot.rs" <= "rust/bot.rs",
    "src/lib.rs" <= "rust/lib.rs",
    "src/main.rs" <= "rust/main.rs",
    "src/roller.rs" <= "rust/roller.rs",
    "src/score.rs" <= "rust/score.rs",
    "tests/synctest.rs" <= "rust/synctest.rs",
    ".github/workflows/test.yml" <= "rust/workflow.yml",
    ".gitignore" <= "rust/gitignore",
];
const SCRIPTS: &[(&str, &str)] = templates![
    "README.md" <= "scripts/README.md",
    "game.toml" <= "scripts/game.toml",
    "level.toml" <= "level.toml",
    "bot.rhai" <= "scripts/bot.rhai",
    "scripts/roller.rhai" <= "scripts/roller.rhai",
    "scripts/score.rhai" <= "scripts/score.rhai",
    "test.sh" <= "scripts/test.sh",
    ".github/workflows/test.yml" <= "scripts/workflow.yml",
    ".gitignore" <= "scripts/gitignore",
];
/// A Rust game starts from the versions that Tickseal was tested with. Cargo drops what the game does not use.
const LOCK_FILE: &str = include_str!(concat!(env!("OUT_DIR"), "/Cargo.lock"));

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Rust,
    Scripts,
}

/// The folder's name, as one that cargo takes for a package.
fn name_for(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    match name.as_str() {
        "" => "game".into(),
        name if name.starts_with(char::is_alphabetic) && !RESERVED_NAMES.contains(&name) => {
            name.into()
        }
        name => format!("game-{name}"),
    }
}

/// It is made first, since a path such as `mine/new/..` leads somewhere only once its parts exist.
fn make_empty_folder(folder: &Path) -> Result<PathBuf> {
    let made = fs::create_dir_all(folder).and_then(|()| folder.canonicalize());
    let made = made.with_context(|| format!("cannot use {folder:?} as a folder"))?;
    let is_empty =
        fs::read_dir(&made).with_context(|| format!("cannot read {folder:?}"))?.next().is_none();
    ensure!(is_empty, "{folder:?} is not empty; name a new or an empty folder");
    Ok(made)
}

/// Gives the game's name.
pub(crate) fn write(folder: &Path, language: Language, source: &Source) -> Result<String> {
    // Rust cannot create a path that ends in `/.`, and this drops that.
    let folder = make_empty_folder(&folder.components().collect::<PathBuf>())?;
    let name = name_for(&folder);
    let fillings = [
        ("@NAME@", name.clone()),
        ("@RUST_VERSION@", env!("CARGO_PKG_RUST_VERSION").into()),
        ("@DEPENDENCIES@", source.dependencies()),
        ("@INSTALL@", source.install_commands()),
        ("@GIT_REV@", source.rev_flag()),
        ("\"@GIT_URL@\"", quoted(source.url_for_ci())),
    ];
    let (templates, lock_file) = match language {
        Language::Rust => (RUST, Some(&("Cargo.lock", LOCK_FILE))),
        Language::Scripts => (SCRIPTS, None),
    };
    for (path, template) in templates.iter().chain(lock_file) {
        let text = (fillings.iter())
            .fold(template.to_string(), |text, (blank, filling)| text.replace(blank, filling));
        let path = folder.join(path);
        (path.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(&path, text))
            .with_context(|| format!("cannot write {path:?}"))?;
    }
    Ok(name)
}

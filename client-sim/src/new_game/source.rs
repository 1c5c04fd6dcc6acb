//! Where a new game gets Tickseal from.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

/// Each crate that a Rust game depends on: its folder in a checkout, and the rest of its entry.
const CRATES: [(&str, &str, &str); 4] = [
    ("tickseal", "shared/tickseal", r#", default-features = false, features = ["portable-math"]"#),
    ("tickseal-server", "server", ", default-features = false"),
    ("tickseal-sim", "client-sim", ", default-features = false"),
    ("tickseal-web", "shared/web", ""),
];

pub(crate) enum Source {
    Checkout(PathBuf),
    Git {
        url: String,
        rev: Option<String>,
    },
    /// The packages of this version, wherever cargo is set to find them.
    Packages,
}

/// A string of JSON is also one of TOML and of YAML.
pub(super) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn for_shell(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn is_checkout(folder: &Path) -> bool {
    CRATES.iter().all(|(_, path, _)| folder.join(path).join("Cargo.toml").is_file())
}

impl Source {
    /// What this program was built from, as its build script found.
    pub fn of_this_build() -> Self {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).parent().filter(|it| is_checkout(it));
        match (option_env!("TICKSEAL_BUILT_FROM_URL"), checkout) {
            (Some(url), _) => Source::Git {
                url: url.into(),
                rev: option_env!("TICKSEAL_BUILT_FROM_REV").map(String::from),
            },
            (None, Some(checkout)) => Source::Checkout(checkout.into()),
            (None, None) => Source::Packages,
        }
    }

    /// A checkout's path, or a git URL that may end in `#REV`.
    pub fn parse(text: &str) -> Result<Self> {
        if text.contains("://") {
            let (url, rev) =
                text.split_once('#').map_or((text, None), |(url, rev)| (url, Some(rev)));
            return Ok(Source::Git {
                url: url.into(),
                rev: rev.filter(|rev| !rev.is_empty()).map(String::from),
            });
        }
        ensure!(
            is_checkout(Path::new(text)),
            "{text:?} is neither a checkout of Tickseal nor a git URL, which starts like https:// or ssh://"
        );
        Ok(Source::Checkout(std::path::absolute(text)?))
    }

    /// The lines of a manifest's `[dependencies]`.
    pub fn dependencies(&self) -> String {
        let entry = |(name, folder, rest): (&str, &str, &str)| {
            let place = match self {
                Source::Checkout(root) => {
                    format!("path = {}", quoted(&root.join(folder).to_string_lossy()))
                }
                Source::Git { url, rev: None } => format!("git = {}", quoted(url)),
                Source::Git { url, rev: Some(rev) } => {
                    format!("git = {}, rev = {}", quoted(url), quoted(rev))
                }
                Source::Packages => format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))),
            };
            format!("{name} = {{ {place}{rest} }}")
        };
        CRATES.map(entry).join("\n")
    }

    /// The commands that put both programs on the `PATH`.
    pub fn install_commands(&self) -> String {
        let programs = "tickseal-server tickseal-sim";
        match self {
            // This reuses the build that made the running program, as `cargo install` would not.
            Source::Checkout(root) => format!(
                "cd {}\ncargo build --bin tickseal-server --bin tickseal-sim\n\
                 export PATH=\"${{CARGO_TARGET_DIR:-$PWD/target}}/debug:$PATH\"\ncd -",
                for_shell(&root.to_string_lossy())
            ),
            Source::Git { url, .. } => {
                let (url, rev) = (for_shell(url), self.rev_flag());
                format!("cargo install --locked --debug --git {url}{rev} {programs}")
            }
            Source::Packages => {
                format!("cargo install --config profile.release.overflow-checks=true {programs}")
            }
        }
    }

    /// What follows the URL in `cargo install --git`.
    pub fn rev_flag(&self) -> String {
        match self {
            Source::Git { rev: Some(rev), .. } => format!(" --rev {}", for_shell(rev)),
            _ => String::new(),
        }
    }

    /// The URL for a workflow, which cannot reach this machine's files.
    pub fn url_for_ci(&self) -> &str {
        match self {
            Source::Git { url, .. } if !url.starts_with("file:") => url,
            _ => "${{ vars.TICKSEAL_GIT_URL }}",
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Checkout(root) => write!(f, "the checkout {root:?}"),
            Source::Git { url, .. } => write!(f, "{url:?}"),
            Source::Packages => write!(f, "its packages of version {}", env!("CARGO_PKG_VERSION")),
        }
    }
}

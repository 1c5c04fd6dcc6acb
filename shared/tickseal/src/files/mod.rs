//! The files that a client writes, under names that are safe whatever a player is called.

mod recorder;

use std::path::{Path, PathBuf};

pub use recorder::Recorder;

use crate::DesyncReport;

/// `name` as part of a file's name. Different names stay different.
pub fn file_stem(name: &str) -> String {
    let spell = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    // Windows takes these for devices, in any letter case and with any extension.
    let upper = name.to_ascii_uppercase();
    let is_device = matches!(upper.as_str(), "CON" | "PRN" | "AUX" | "NUL")
        || matches!(
            upper.as_bytes(),
            [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
        );
    match name.as_bytes() {
        [first, ..] if is_device && cfg!(windows) => format!("%{first:02X}{}", &name[1..]),
        bytes => bytes.iter().copied().map(spell).collect(),
    }
}

/// Writes `report` into `folder` as JSON, and gives the file's path.
pub fn write_report(folder: &Path, report: &DesyncReport) -> std::io::Result<PathBuf> {
    let name = format!(
        "desync-{}-{}-{}.json",
        file_stem(&report.client),
        &report.match_id[..8],
        report.tick
    );
    std::fs::create_dir_all(folder)?;
    std::fs::write(folder.join(&name), serde_json::to_vec_pretty(report)?)?;
    Ok(folder.join(name))
}

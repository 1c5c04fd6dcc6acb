//! Reads the files that hold secrets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::config::read_small;

/// A secret is the file's bytes, less a byte-order mark and the white space around them.
pub(crate) fn read_secret(path: &Path) -> Result<Vec<u8>> {
    let secret = read_small(path)
        .with_context(|| format!("cannot read the secret in {path:?}"))?
        .trim_ascii()
        .to_vec();
    ensure!(!secret.is_empty(), "the secret in {path:?} is empty");
    // It stays as it is, since tokens that were signed with these bytes must go on working.
    if looks_like_utf16(&secret) {
        tracing::warn!(
            ?path,
            "a secret seems to be saved as UTF-16, as `>` does in Windows PowerShell; a backend that has it as text will not match it, so save it as UTF-8"
        );
    }
    if secret.len() < 32 {
        tracing::warn!(
            ?path,
            "a secret of under 32 bytes can be guessed; try `openssl rand -hex 32`"
        );
    }
    Ok(secret)
}

/// The current secret and the previous one, as far as they are given.
pub(crate) fn read_secrets(files: [&Option<PathBuf>; 2]) -> Result<Vec<Vec<u8>>> {
    files.into_iter().flatten().map(|file| read_secret(file)).collect()
}

/// Such text has a byte-order mark, or a zero in every other byte.
fn looks_like_utf16(bytes: &[u8]) -> bool {
    let zeros = bytes.iter().filter(|&&byte| byte == 0).count();
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) || 3 * zeros > bytes.len()
}

//! What both kinds of save have round their contents, and why one cannot be restored.

use xxhash_rust::xxh3::xxh3_64;

use crate::state::DecodeError;

pub(super) const EXACT_MAGIC: &[u8; 8] = b"TKSLSAVE";
pub(super) const PORTABLE_MAGIC: &[u8; 8] = b"TKSLPORT";

/// Why a save could not be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnapshotError {
    /// The bytes are something else.
    #[error("this is not a saved Tickseal world")]
    NotASave,
    /// A later release wrote it.
    #[error("the save has format {0}, and this build reads format 1")]
    Format(u16),
    /// It was cut short or altered.
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// It belongs to another game, version or level.
    #[error("{0}")]
    OtherGame(String),
    /// A portable save holds something that this game has no place for. The text names it.
    #[error("the save does not fit this game: {0}")]
    Unfit(String),
}

impl From<DecodeError> for SnapshotError {
    fn from(error: DecodeError) -> Self {
        SnapshotError::Damaged(error.to_string())
    }
}

/// A save's contents, if it is of this kind and format, and is whole.
pub(super) fn contents_of<'b>(
    bytes: &'b [u8],
    magic: &[u8; 8],
    format: u16,
) -> Result<&'b [u8], SnapshotError> {
    let other_kind = |problem: &str| SnapshotError::OtherGame(problem.into());
    let after_magic = bytes.strip_prefix(magic).ok_or_else(|| match bytes.first_chunk() {
        Some(EXACT_MAGIC) => other_kind("this is not a portable save, so only `restore` opens it"),
        Some(PORTABLE_MAGIC) => {
            other_kind("this is a portable save, which `restore_portable` opens")
        }
        _ => SnapshotError::NotASave,
    })?;
    let (body, hash) = after_magic.split_last_chunk().ok_or(DecodeError::CutShort)?;
    if xxh3_64(&bytes[..bytes.len() - hash.len()]) != u64::from_le_bytes(*hash) {
        return Err(SnapshotError::Damaged("its hash does not match".into()));
    }
    let (&found, contents) = body.split_first_chunk().ok_or(DecodeError::CutShort)?;
    match u16::from_le_bytes(found) {
        found if found == format => Ok(contents),
        other => Err(SnapshotError::Format(other)),
    }
}

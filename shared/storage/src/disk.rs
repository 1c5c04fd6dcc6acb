//! The calls that storage makes on a disk, and the faults that it expects of one.

use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use tickseal_netcode::records::RecordError;

/// A file system.
///
/// # The fault model
/// - **Any call can fail**, for a while or for good. A full disk and a lack of file descriptors are
///   two such cases. A call that fails may have had some or all of its effect.
/// - **A failed sync loses data.** What was unsynced then may never reach the disk, even if a later
///   sync succeeds, unless it is written again.
/// - **The process can be killed** between any two calls. All that it wrote stays readable, but is
///   no more synced than it was.
/// - **The power can be cut.** Any part of a file's unsynced bytes may then be missing, old or
///   garbage. Each name that was made, replaced or removed since its folder was synced may be as it
///   was at any moment since. A rename is all or nothing.
/// - **Any bit of any file can flip.**
///
/// It is not expected to lie about a sync, to bring back a file's older contents after one, or to harm
/// a synced byte that is written again with the same value.
pub trait Disk: Send + Sync {
    /// Opens a file for reading and writing.
    fn open(&self, path: &Path, mode: OpenMode) -> io::Result<Arc<dyn DiskFile>>;

    /// Whether there is a file or a folder at `path`.
    fn exists(&self, path: &Path) -> io::Result<bool>;

    /// The files in a folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<FileInfo>>;

    /// Gives a file another name, in place of any file that has it.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file. It is no error if there is none.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Makes a folder and those above it, unless they are there.
    fn create_folder(&self, folder: &Path) -> io::Result<()>;

    /// Makes the folder's names survive a power cut.
    #[track_caller]
    fn sync_folder(&self, folder: &Path) -> io::Result<()>;
}

/// How to open a file.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenMode {
    /// It must be there, and is only read.
    Read,
    /// It must be there.
    Write,
    /// It is made, or emptied if it is there. Anyone may read it.
    Create,
    /// The same, for a file that holds secrets.
    CreatePrivate,
}

/// A file in a folder.
#[allow(missing_docs)]
pub struct FileInfo {
    pub path: PathBuf,
    pub bytes: u64,
    pub modified: SystemTime,
}

/// An open file. It stays usable if its name is removed.
pub trait DiskFile: Send + Sync {
    /// Gives how many bytes it read, which is 0 only at the end.
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize>;

    /// Writes all of `bytes`.
    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()>;

    /// Cuts the file to `length`.
    fn truncate(&self, length: u64) -> io::Result<()>;

    /// Makes the file's contents survive a power cut.
    #[track_caller]
    fn sync(&self) -> io::Result<()>;
}

/// Reads or writes a file in order.
pub(crate) struct Cursor {
    file: Arc<dyn DiskFile>,
    offset: u64,
}

impl Cursor {
    pub fn reader(file: Arc<dyn DiskFile>) -> BufReader<Cursor> {
        BufReader::with_capacity(64 << 10, Cursor { file, offset: 0 })
    }
}

impl Read for Cursor {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read_at(self.offset, buffer).inspect(|&count| self.offset += count as u64)
    }
}

impl Write for Cursor {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write_at(self.offset, bytes)?;
        self.offset += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Cursor {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(offset) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        self.offset = offset;
        Ok(offset)
    }
}

/// Names the file in an error.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{path:?}: {error}"))
}

/// Tells an error of the disk, which may pass, from damage, which will not.
pub(crate) fn unless_damaged<T>(read: Result<T, RecordError>) -> io::Result<Result<T, String>> {
    match read {
        Err(RecordError::Io(error)) => Err(error),
        other => Ok(other.map_err(|damage| damage.to_string())),
    }
}

/// For a read that there is a way round. An error that lasts through these tries is taken for a bad sector.
pub(crate) fn with_retries<T>(mut read: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    (1..8).fold(read(), |outcome, _| outcome.or_else(|_| read()))
}

/// The file, or `None` if there is none.
pub(crate) fn open_if_there(disk: &dyn Disk, path: &Path) -> io::Result<Option<Arc<dyn DiskFile>>> {
    match disk.open(path, OpenMode::Read) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(at(path)),
    }
}

/// A file's first `limit` bytes, or `None` if there is no such file.
pub(crate) fn read_at_most(
    disk: &dyn Disk,
    path: &Path,
    limit: u64,
) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = open_if_there(disk, path)? else { return Ok(None) };
    let mut bytes = Vec::new();
    Cursor { file, offset: 0 }.take(limit).read_to_end(&mut bytes).map_err(at(path))?;
    Ok(Some(bytes))
}

/// The extension of a file that is still being written.
pub(crate) const DRAFT: &str = "tmp";

/// Makes `path` appear whole or not at all, and survive a power cut once this returns.
#[track_caller]
pub(crate) fn write_durably(
    disk: &dyn Disk,
    path: &Path,
    mode: OpenMode,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Arc<dyn DiskFile>> {
    let draft = path.with_added_extension(DRAFT);
    let file = disk.open(&draft, mode).map_err(at(path))?;
    let mut out = BufWriter::with_capacity(64 << 10, Cursor { file: file.clone(), offset: 0 });
    let mut outcome = write(&mut out).and_then(|()| out.flush());
    // Not in a closure, so that a simulated disk sees who asked for the sync.
    if outcome.is_ok() {
        outcome = file.sync();
    }
    if let Err(error) = outcome.and_then(|()| disk.rename(&draft, path)) {
        disk.remove(&draft).ok();
        return Err(at(path)(error));
    }
    disk.sync_folder(path.parent().unwrap_or(path)).map_err(at(path))?;
    Ok(file)
}

//! A disk in memory that has each fault of [`Disk`]'s fault model.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use tickseal::Random;
use tickseal_storage::{Disk, DiskFile, FileInfo, OpenMode};

/// A place in the code that syncs, and whether it syncs a `file` or a `folder`.
pub type SyncSite = (&'static Location<'static>, &'static str);

#[derive(Default)]
struct Inode {
    /// What a process reads.
    cached: Vec<u8>,
    /// What a power cut leaves for sure.
    stored: Vec<u8>,
    /// What the next sync will store.
    dirty: Vec<Range<usize>>,
}

pub(super) struct State {
    random: Random,
    inodes: Vec<Inode>,
    /// What each name has meant since its folder was synced. The last is what it means now.
    names: BTreeMap<PathBuf, Vec<Option<usize>>>,
    /// Each with whether its parent has been synced since it was made.
    folders: BTreeMap<PathBuf, bool>,
    pub error_chance: f32,
    pub is_full: bool,
    /// The process dies when this many more calls have been made.
    pub calls_left: Option<u32>,
    pub has_failed_a_write: bool,
    pub skipped_sync: Option<SyncSite>,
    pub sync_sites: BTreeSet<SyncSite>,
}

#[derive(Clone)]
pub(super) struct SimulatedDisk(Arc<Mutex<State>>);

struct SimulatedFile(SimulatedDisk, usize);

fn not_found() -> io::Error {
    io::ErrorKind::NotFound.into()
}

impl SimulatedDisk {
    pub fn new(seed: u64) -> Self {
        SimulatedDisk(Arc::new(Mutex::new(State {
            random: Random::new(seed),
            inodes: Vec::new(),
            names: BTreeMap::new(),
            folders: BTreeMap::new(),
            error_chance: 0.0,
            is_full: false,
            calls_left: None,
            has_failed_a_write: false,
            skipped_sync: None,
            sync_sites: BTreeSet::new(),
        })))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("no call panics")
    }

    /// Makes one call. If it fails, it may have had its effect all the same.
    fn call<T>(&self, effect: impl FnOnce(&mut State) -> io::Result<T>) -> io::Result<T> {
        let state = &mut *self.state();
        if !state.begin_call()? {
            return effect(state);
        }
        if state.random.chance(0.5) {
            effect(state).ok();
        }
        Err(io::Error::other("a simulated error"))
    }
}

impl State {
    pub fn is_dead(&self) -> bool {
        self.calls_left == Some(0)
    }

    /// Gives whether the call is to fail.
    fn begin_call(&mut self) -> io::Result<bool> {
        if self.is_dead() {
            return Err(io::Error::other("the process is dead"));
        }
        self.calls_left = self.calls_left.map(|calls| calls - 1);
        Ok(self.random.chance(self.error_chance))
    }

    fn inode_of(&self, path: &Path) -> Option<usize> {
        *self.names.get(path)?.last()?
    }

    fn set_name(&mut self, path: &Path, inode: Option<usize>) {
        self.names.entry(path.into()).or_insert(vec![None]).push(inode);
    }

    /// Gives whether the sync is to be made.
    fn note_sync(&mut self, site: SyncSite) -> bool {
        self.sync_sites.insert(site);
        self.skipped_sync != Some(site)
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.names.keys().filter(|path| self.inode_of(path).is_some()).cloned().collect()
    }

    pub fn contents(&self, path: &Path) -> Option<&[u8]> {
        Some(&self.inodes[self.inode_of(path)?].cached)
    }

    /// As an operator's `rm` would, long enough ago for the disk to have it.
    pub fn delete(&mut self, path: &Path) {
        self.names.remove(path);
    }

    pub fn flip_a_bit(&mut self, path: &Path) {
        let Some(inode) = self.inode_of(path).map(|inode| &mut self.inodes[inode]) else { return };
        // The end of a file is the part that is read most.
        let length = inode.cached.len() as u32;
        let reach = if self.random.chance(0.5) { 1000 } else { u32::MAX };
        let from_end = 1 + self.random.below(length.clamp(1, reach));
        let (index, bit) = (length.saturating_sub(from_end) as usize, 1 << self.random.below(8));
        for bytes in [&mut inode.cached, &mut inode.stored] {
            bytes.get_mut(index).into_iter().for_each(|byte| *byte ^= bit);
        }
    }

    pub fn cut_power(&mut self) {
        let random = &mut self.random;
        for Inode { cached, stored, dirty } in &mut self.inodes {
            let (short, long) = (cached.len().min(stored.len()), cached.len().max(stored.len()));
            let lengths = [
                stored.len(),
                cached.len(),
                short + random.below((long - short) as u32 + 1) as usize,
            ];
            stored.resize(lengths[random.below(3) as usize], 0);
            let loss = [0.0, 0.05, 1.0][random.below(3) as usize];
            for range in dirty.drain(..) {
                let range = range.start..range.end.min(stored.len()).min(cached.len());
                let kept = if random.chance(loss) {
                    random.below(range.len() as u32 + 1) as usize
                } else {
                    range.len()
                };
                for (count, index) in range.enumerate() {
                    stored[index] = if count < kept || stored[index] == cached[index] {
                        cached[index]
                    } else if kept % 2 == 0 {
                        stored[index]
                    } else {
                        random.bits() as u8
                    };
                }
            }
            cached.clone_from(stored);
        }
        for history in self.names.values_mut() {
            *history = vec![history[random.below(history.len() as u32) as usize]];
        }
        let lost: Vec<_> =
            self.folders.extract_if(.., |_, is_stored| !*is_stored && random.chance(0.5)).collect();
        for (folder, _) in lost {
            self.names.retain(|path, _| !path.starts_with(&folder));
            self.folders.retain(|path, _| !path.starts_with(&folder));
        }
        self.folders.values_mut().for_each(|is_stored| *is_stored = true);
    }
}

impl Disk for SimulatedDisk {
    fn open(&self, path: &Path, mode: OpenMode) -> io::Result<Arc<dyn DiskFile>> {
        let inode = self.call(|state| match (state.inode_of(path), mode) {
            (inode, OpenMode::Read | OpenMode::Write) => inode.ok_or_else(not_found),
            (Some(inode), _) => {
                state.inodes[inode].cached.clear();
                Ok(inode)
            }
            (None, _)
                if !path.parent().is_some_and(|folder| state.folders.contains_key(folder)) =>
            {
                Err(not_found())
            }
            (None, _) => {
                state.inodes.push(Inode::default());
                state.set_name(path, Some(state.inodes.len() - 1));
                Ok(state.inodes.len() - 1)
            }
        });
        self.state().has_failed_a_write |= inode.is_err() && mode == OpenMode::CreatePrivate;
        Ok(Arc::new(SimulatedFile(self.clone(), inode?)))
    }

    fn exists(&self, path: &Path) -> io::Result<bool> {
        self.call(|state| Ok(state.inode_of(path).is_some() || state.folders.contains_key(path)))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FileInfo>> {
        self.call(|state| {
            let paths = state.files().into_iter().filter(|path| path.parent() == Some(folder));
            let describe = |path: PathBuf| {
                let bytes = state.contents(&path).unwrap_or_default().len() as u64;
                FileInfo { path, bytes, modified: SystemTime::UNIX_EPOCH }
            };
            Ok(paths.map(describe).collect())
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.call(|state| {
            let inode = state.inode_of(from).ok_or_else(not_found)?;
            state.set_name(from, None);
            state.set_name(to, Some(inode));
            // Between two folders, being all or nothing is modelled as being stored at once.
            if from.parent() != to.parent() {
                state.names.remove(from);
                state.names.insert(to.into(), vec![Some(inode)]);
            }
            Ok(())
        })
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.call(|state| {
            if state.inode_of(path).is_some() {
                state.set_name(path, None);
            }
            Ok(())
        })
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        self.call(|state| {
            for folder in folder.ancestors() {
                state.folders.entry(folder.into()).or_insert(folder.parent().is_none());
            }
            Ok(())
        })
    }

    #[track_caller]
    fn sync_folder(&self, folder: &Path) -> io::Result<()> {
        let site = (Location::caller(), "folder");
        let sync = |state: &mut State| {
            if state.note_sync(site) {
                let is_inside = |path: &PathBuf| path.parent() == Some(folder);
                for (_, history) in state.names.iter_mut().filter(|(path, _)| is_inside(path)) {
                    history.drain(..history.len() - 1);
                }
                state.names.retain(|_, history| history != &[None]);
                state
                    .folders
                    .iter_mut()
                    .for_each(|(path, is_stored)| *is_stored |= is_inside(path));
            }
            Ok(())
        };
        self.call(sync)
    }
}

impl DiskFile for SimulatedFile {
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.call(|state| {
            let rest = state.inodes[self.1].cached.get(offset as usize..).unwrap_or_default();
            let count = rest.len().min(buffer.len());
            buffer[..count].copy_from_slice(&rest[..count]);
            Ok(count)
        })
    }

    fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let state = &mut *self.0.state();
        let (start, fails) =
            (offset as usize, state.begin_call().inspect_err(|_| state.has_failed_a_write = true)?);
        let is_full = state.is_full && start + bytes.len() > state.inodes[self.1].cached.len();
        let is_cut_short = is_full || (fails && state.random.chance(0.7));
        let count = if is_cut_short {
            state.random.below(bytes.len() as u32 + 1) as usize
        } else {
            bytes.len()
        };
        let inode = &mut state.inodes[self.1];
        inode.cached.resize(inode.cached.len().max(start + count), 0);
        inode.cached[start..][..count].copy_from_slice(&bytes[..count]);
        inode.dirty.push(start..start + count);
        state.has_failed_a_write |= fails || is_full;
        match (is_full, fails) {
            (true, _) => Err(io::ErrorKind::StorageFull.into()),
            (_, true) => Err(io::Error::other("a simulated error")),
            _ => Ok(()),
        }
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        self.0.call(|state| {
            state.inodes[self.1].cached.resize(length as usize, 0);
            Ok(())
        })
    }

    #[track_caller]
    fn sync(&self) -> io::Result<()> {
        let state = &mut *self.0.state();
        let fails = state.begin_call()?;
        if !state.note_sync((Location::caller(), "file")) {
            return Ok(());
        }
        let Inode { cached, stored, dirty } = &mut state.inodes[self.1];
        if fails {
            // Linux calls such pages clean, and goes on showing them to readers.
            dirty.retain(|_| state.random.chance(0.5));
            return Err(io::Error::other("a simulated error"));
        }
        stored.resize(cached.len(), 0);
        for range in
            dirty.drain(..).map(|range| range.start.min(cached.len())..range.end.min(cached.len()))
        {
            stored[range.clone()].copy_from_slice(&cached[range]);
        }
        Ok(())
    }
}

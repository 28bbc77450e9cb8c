//! A folder that takes note of everything that is read from it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::watch::Stamp;
use crate::lesson::{Folder, Unread};

pub(crate) struct Noted<'a> {
    folder: &'a dyn Folder,
    /// Sums up the files' names and bytes, in whatever order they were read.
    fingerprint: AtomicU64,
    stamps: Mutex<Vec<Stamp>>,
}

impl<'a> Noted<'a> {
    /// The folder's names must be paths on disk.
    pub(crate) fn new(folder: &'a dyn Folder) -> Self {
        Self { folder, fingerprint: AtomicU64::default(), stamps: Mutex::default() }
    }

    /// The fingerprint and the stamps of all that was read.
    pub(crate) fn finish(self) -> (u64, Vec<Stamp>) {
        (
            self.fingerprint.into_inner(),
            self.stamps.into_inner().unwrap_or_else(PoisonError::into_inner),
        )
    }

    fn stamp(&self, path: &str) {
        let stamp = Stamp::of(self.folder.name(path).into());
        self.stamps.lock().unwrap_or_else(PoisonError::into_inner).push(stamp);
    }
}

impl Folder for Noted<'_> {
    fn list(&self, folder: &str) -> Vec<String> {
        self.stamp(folder);
        self.folder.list(folder)
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Unread> {
        self.stamp(path);
        let read = self.folder.read(path);
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((path, read.as_ref().ok()));
        self.fingerprint.fetch_add(hash, Ordering::Relaxed);
        read
    }

    fn name(&self, path: &str) -> String {
        self.folder.name(path)
    }
}

//! Changes to a folder that can be taken back, if a later one fails.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

/// On Windows, a virus scanner or an indexer opens each new file for a moment, and it can't be moved
/// or replaced meanwhile. These are the pauses between tries, in milliseconds.
const PAUSES: &[u64] = if cfg!(windows) { &[10, 50, 200, 1_000] } else { &[] };

fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    with_retries(PAUSES, || fs::rename(&from, &to))
}

fn with_retries(pauses: &[u64], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for &pause in pauses {
        if attempt().is_ok() {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    attempt()
}

enum Change {
    MadeFolder(PathBuf),
    Added(PathBuf),
    /// A file was replaced or removed, and is kept under the second name.
    Displaced(PathBuf, PathBuf),
}

pub(super) struct Journal {
    /// Where the files that are displaced are kept.
    aside: PathBuf,
    kept: AtomicUsize,
    changes: Mutex<Vec<Change>>,
}

impl Journal {
    pub(super) fn new(aside: PathBuf) -> Self {
        Self { aside, kept: AtomicUsize::new(0), changes: Mutex::default() }
    }

    fn note(&self, change: Change) {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner).push(change);
    }

    fn spare_name(&self) -> PathBuf {
        self.aside.join(format!("old-{}", self.kept.fetch_add(1, Ordering::Relaxed)))
    }

    pub(super) fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<_> = folder.ancestors().take_while(|part| !part.exists()).collect();
        missing.into_iter().rev().try_for_each(|part| {
            fs::create_dir(part).map(|()| self.note(Change::MadeFolder(part.to_owned())))
        })
    }

    pub(super) fn remove(&self, file: &Path) -> io::Result<()> {
        let kept = self.spare_name();
        rename(file, &kept).map(|()| self.note(Change::Displaced(file.to_owned(), kept)))
    }

    /// Moves a file into place in one step, so that a reader never finds it missing.
    pub(super) fn put(&self, from: &Path, to: &Path) -> io::Result<()> {
        let change = if to.symlink_metadata().is_ok() {
            let kept = self.spare_name();
            fs::hard_link(to, &kept).or_else(|_| fs::copy(to, &kept).map(drop))?;
            Change::Displaced(to.to_owned(), kept)
        } else {
            Change::Added(to.to_owned())
        };
        rename(from, to).map(|()| self.note(change))
    }

    /// Each change could be made a moment ago, so it can most likely be unmade. There is nothing
    /// more to try if it can't.
    pub(super) fn undo(self) {
        let changes = self.changes.into_inner().unwrap_or_else(PoisonError::into_inner);
        for change in changes.into_iter().rev() {
            _ = match change {
                Change::MadeFolder(folder) => fs::remove_dir(folder),
                Change::Added(file) => fs::remove_file(file),
                Change::Displaced(file, kept) => rename(kept, file),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_open_for_a_moment_is_waited_for() {
        let open_for = |mut tries: u8| {
            with_retries(&[0, 0], || match tries.checked_sub(1) {
                Some(left) => {
                    tries = left;
                    Err(io::ErrorKind::PermissionDenied.into())
                }
                None => Ok(()),
            })
        };
        assert!(open_for(2).is_ok() && open_for(3).is_err());
    }

    #[test]
    fn every_change_is_taken_back() {
        let (site, aside) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let [page, stale, added] =
            ["page", "stale", "en/figures/new"].map(|name| site.path().join(name));
        let [first, second] = ["1", "2"].map(|name| aside.path().join(name));
        for (path, text) in [(&page, "old"), (&stale, "stale"), (&first, "new"), (&second, "new")] {
            fs::write(path, text).unwrap();
        }
        let journal = Journal::new(aside.path().to_owned());
        journal.remove(&stale).unwrap();
        journal.make_folder(added.parent().unwrap()).unwrap();
        journal.put(&first, &page).unwrap();
        journal.put(&second, &added).unwrap();
        let read =
            || [&page, &stale, &added].map(|path| fs::read_to_string(path).unwrap_or_default());
        assert_eq!(read(), ["new", "", "new"]);
        journal.undo();
        assert_eq!(read(), ["old", "stale", ""]);
        assert!(!site.path().join("en").exists());
    }
}

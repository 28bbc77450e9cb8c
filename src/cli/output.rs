//! Writing a site to a folder without losing anybody's file.
//!
//! Every file is first written in a staging folder. Only when all are there does the manifest
//! claim them, and each is then moved into place in one step. A build that fails takes its
//! changes back; one that is killed leaves whole files, all of them listed, for the next to mend.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Outcome;
use super::disk::{name_of, unwritable};
use super::journal::Journal;
use crate::diagnostic::{Code, Diagnostic};
use crate::i18n::{Msg, msg};
use crate::site::{MANIFEST, Sink};

const STAGING: &str = ".ubao-staging";

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    files: BTreeSet<String>,
}

pub(super) struct Output {
    folder: PathBuf,
    /// The files of the last build.
    owned: BTreeSet<String>,
    /// Each file so far, with the number that it has in the staging folder.
    staged: Mutex<BTreeMap<String, usize>>,
    /// The folders made for this build, innermost first.
    made: Vec<PathBuf>,
    /// Keeps a second build waiting, where a folder can be locked.
    _lock: Option<File>,
}

fn refuse(path: &Path, why: Msg) -> Diagnostic {
    Diagnostic::about(Code::UnsafeOutput, &name_of(path), why).hint(msg!("output-hint"))
}

/// What a file manager or version control leaves in a folder that its owner takes for empty.
fn is_housekeeping(name: &str) -> bool {
    name.starts_with('.')
        || ["Thumbs.db", "desktop.ini"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

impl Output {
    /// `course` is the real path of the folder that the site is made from.
    pub(super) fn open(folder: &Path, course: &Path) -> Result<Self, Diagnostic> {
        let fault = |error| unwritable(folder, &error);
        let made: Vec<_> = folder
            .ancestors()
            .take_while(|part| !part.as_os_str().is_empty() && !part.exists())
            .map(Path::to_owned)
            .collect();
        fs::create_dir_all(folder).map_err(fault)?;
        let lock = File::open(folder).ok().filter(|handle| handle.lock().is_ok());
        let owned = Self::claim(folder, course)
            .inspect_err(|_| made.iter().for_each(|made| _ = fs::remove_dir(made)))?;
        let output =
            Self { folder: folder.to_owned(), owned, staged: Mutex::default(), made, _lock: lock };
        _ = fs::remove_dir_all(output.staging());
        fs::create_dir(output.staging()).map_err(fault)?;
        Ok(output)
    }

    /// The files that an earlier build left, if this is a folder that a build may use.
    fn claim(folder: &Path, course: &Path) -> Result<BTreeSet<String>, Diagnostic> {
        let fault = |error| unwritable(folder, &error);
        let real = folder.canonicalize().map_err(fault)?;
        if course.starts_with(&real) {
            return Err(refuse(folder, msg!("output-holds-course")));
        }
        if Path::new(".").canonicalize().is_ok_and(|here| here.starts_with(&real)) {
            return Err(refuse(folder, msg!("output-is-here")));
        }
        match fs::read(folder.join(MANIFEST)) {
            Ok(bytes) => {
                let is_inside = |path: &String| {
                    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
                };
                let manifest = serde_json::from_slice::<Manifest>(&bytes).ok();
                let sound = manifest.filter(|manifest| {
                    manifest.format == 1 && manifest.files.iter().all(is_inside)
                });
                sound
                    .map(|manifest| manifest.files)
                    .ok_or_else(|| refuse(&folder.join(MANIFEST), msg!("output-manifest")))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(fault(error)),
            Err(_)
                if fs::read_dir(folder)
                    .map_err(fault)?
                    .flatten()
                    .all(|entry| is_housekeeping(&entry.file_name().to_string_lossy())) =>
            {
                Ok(BTreeSet::new())
            }
            Err(_) => Err(refuse(folder, msg!("output-not-ours"))),
        }
    }

    fn staging(&self) -> PathBuf {
        self.folder.join(STAGING)
    }

    fn place(&self, path: &str) -> PathBuf {
        path.split('/').fold(self.folder.clone(), |whole, part| whole.join(part))
    }

    /// The first folder on the way to a file that is a link or not a folder.
    fn obstacle(&self, path: &str) -> Option<PathBuf> {
        let mut parents = path.match_indices('/').map(|(at, _)| self.place(&path[..at]));
        parents.find(|parent| parent.symlink_metadata().is_ok_and(|found| !found.is_dir()))
    }

    /// Fails if writing a file would replace something that no build wrote.
    fn check_way(&self, path: &str) -> Outcome {
        let place = self.place(path);
        let renamed = || {
            self.owned.iter().any(|owned| {
                owned.to_lowercase() == path.to_lowercase() && same_file(&self.place(owned), &place)
            })
        };
        let in_the_way = place
            .symlink_metadata()
            .is_ok_and(|found| found.is_dir() || !(self.owned.contains(path) || renamed()));
        self.obstacle(path)
            .or(in_the_way.then_some(place))
            .map_or(Ok(()), |path| Err(refuse(&path, msg!("output-in-the-way"))))
    }

    /// Puts the staged files in place and removes the stale ones. Gives the number of files.
    pub(super) fn commit(mut self) -> Result<usize, Diagnostic> {
        let staged = std::mem::take(self.staged.get_mut().unwrap_or_else(PoisonError::into_inner));
        staged.par_iter().try_for_each(|(path, _)| self.check_way(path))?;
        let journal = Journal::new(self.staging());
        if let Err(fault) = self.move_in(&staged, &journal) {
            journal.undo();
            return Err(fault);
        }
        for stale in self.stale(&staged) {
            let (place, depth) = (self.place(stale), stale.matches('/').count());
            // This removes only folders that are empty.
            _ = place.ancestors().skip(1).take(depth).try_for_each(fs::remove_dir);
        }
        Ok(staged.len())
    }

    fn stale<'a>(
        &'a self,
        staged: &'a BTreeMap<String, usize>,
    ) -> impl Iterator<Item = &'a String> {
        self.owned
            .iter()
            .filter(|path| !staged.contains_key(*path) && self.obstacle(path).is_none())
    }

    fn move_in(&self, staged: &BTreeMap<String, usize>, journal: &Journal) -> Outcome {
        let files: BTreeSet<_> = staged.keys().cloned().collect();
        let list = |files| {
            let text = serde_json::to_string_pretty(&Manifest { format: 1, files })? + "\n";
            let draft = self.staging().join("manifest");
            fs::write(&draft, text)?;
            journal.put(&draft, &self.folder.join(MANIFEST))
        };
        list(&files | &self.owned).map_err(|error| unwritable(&self.folder, &error))?;
        // Stale files go first: where capitals make no difference, one may be a new file's twin.
        for place in self.stale(staged).map(|path| self.place(path)) {
            if place.symlink_metadata().is_ok_and(|found| !found.is_dir()) {
                journal.remove(&place).map_err(|error| unwritable(&place, &error))?;
            }
        }
        let folders: BTreeSet<_> =
            staged.keys().filter_map(|path| Some(path.rsplit_once('/')?.0)).collect();
        for folder in folders.into_iter().map(|folder| self.place(folder)) {
            journal.make_folder(&folder).map_err(|error| unwritable(&folder, &error))?;
        }
        staged.par_iter().try_for_each(|(path, number)| {
            let (from, to) = (self.staging().join(number.to_string()), self.place(path));
            // An unchanged file keeps its date, for whatever copies the site to a server.
            if same_bytes(&from, &to).unwrap_or(false) {
                Ok(())
            } else {
                journal.put(&from, &to).map_err(|error| unwritable(&to, &error))
            }
        })?;
        list(files).map_err(|error| unwritable(&self.folder, &error))
    }
}

fn same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn same_bytes(a: &Path, b: &Path) -> io::Result<bool> {
    /// Longer files are replaced unread.
    const WORTH_READING: u64 = 4 << 20;
    let old = b.symlink_metadata()?;
    Ok(old.is_file()
        && old.len() <= WORTH_READING
        && old.len() == a.metadata()?.len()
        && fs::read(a)? == fs::read(b)?)
}

impl Sink for Output {
    fn append(&self, path: &str, bytes: &[u8]) -> Outcome {
        let number = {
            let mut staged = self.staged.lock().unwrap_or_else(PoisonError::into_inner);
            let next = staged.len();
            *staged.entry(path.to_owned()).or_insert(next)
        };
        let file =
            File::options().append(true).create(true).open(self.staging().join(number.to_string()));
        file.and_then(|mut file| file.write_all(bytes))
            .map_err(|error| unwritable(self.place(path), &error))
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(self.staging());
        // This removes only folders that are empty, as they are when the build has failed.
        self.made.iter().for_each(|made| _ = fs::remove_dir(made));
    }
}

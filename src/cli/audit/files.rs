//! The files that an audit is given. Each is read, or listed as unread.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::disk;
use crate::diagnostic::Diagnostic;
use crate::document::is_document;
use crate::i18n::{Msg, msg};

const NOT_ENTERED: [&str; 2] = ["node_modules", "target"];
/// These belong to version control, and hold nobody's documents.
const HISTORIES: [&str; 3] = [".git", ".hg", ".svn"];

pub(super) enum Listed {
    Document { path: PathBuf, is_named: bool },
    Unread(PathBuf, Msg),
    Fault(Diagnostic),
}

impl Listed {
    pub(super) fn size(&self) -> u64 {
        let Self::Document { path, .. } = self else { return 0 };
        path.metadata().map_or(0, |found| found.len())
    }
}

/// The files that some paths name or hold, each once, in order of name. And their real paths.
pub(super) fn list(paths: &[PathBuf]) -> (Vec<Listed>, HashSet<PathBuf>) {
    let mut listed: Vec<_> = paths.iter().flat_map(|path| inside(path)).collect();
    let real = |path: &PathBuf| path.canonicalize().unwrap_or(path.clone());
    let mut seen = HashSet::new();
    listed.retain(
        |listed| !matches!(listed, Listed::Document { path, .. } if !seen.insert(real(path))),
    );
    listed.retain(|listed| !matches!(listed, Listed::Unread(path, _) if !seen.insert(real(path))));
    (listed, seen)
}

fn inside(path: &Path) -> Vec<Listed> {
    if !path.is_dir() {
        return vec![Listed::Document { path: path.to_owned(), is_named: true }];
    }
    let (mut entries, mut listed) =
        (WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter(), Vec::new());
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                let name = entry.file_name().to_string_lossy();
                if name.starts_with('.') || NOT_ENTERED.contains(&&*name) {
                    entries.skip_current_dir();
                    let unread = || Listed::Unread(entry.path().to_owned(), msg!("unread-folder"));
                    listed.extend((!HISTORIES.contains(&&*name)).then(unread));
                }
            }
            Ok(entry) => listed.extend(file(entry)),
            Err(error) => {
                let place = error.path().unwrap_or(path).to_owned();
                listed.push(Listed::Fault(disk::unreadable(place, &error.into())));
            }
        }
    }
    listed
}

/// `None` for a hidden file that is no document, such as `.gitignore`.
fn file(entry: DirEntry) -> Option<Listed> {
    let is_document =
        entry.path().extension().is_some_and(|own| is_document(&own.to_string_lossy()));
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    let why = match entry.file_type() {
        _ if is_hidden => is_document.then(|| msg!("unread-hidden"))?,
        kind if kind.is_symlink() => msg!("unread-link"),
        kind if kind.is_file() && is_document => {
            return Some(Listed::Document { path: entry.into_path(), is_named: false });
        }
        _ => msg!("unread-kind"),
    };
    Some(Listed::Unread(entry.into_path(), why))
}

//! A course's files, wherever they are kept.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::document::encoding::composed;

pub(crate) enum Unread {
    Missing,
    /// The path leads out of the course folder.
    Outside,
    Failed(String),
}

/// Paths are relative to the course folder, with `/` between their parts.
pub(crate) trait Folder: Sync {
    /// The names of the files in a subfolder, or in the course folder for `""`.
    fn list(&self, folder: &str) -> Vec<String>;

    /// A file that is past `FILE_SIZE` may be cut short, but not to within it.
    fn read(&self, path: &str) -> Result<Vec<u8>, Unread>;

    /// The path as diagnostics give it.
    fn name(&self, path: &str) -> String;
}

/// A course held in memory.
#[derive(Default)]
pub(crate) struct Files(pub(crate) BTreeMap<String, Vec<u8>>);

impl Folder for Files {
    fn list(&self, folder: &str) -> Vec<String> {
        let paths = self.0.keys().map(|path| path.rsplit_once('/').unwrap_or(("", path)));
        paths.filter(|&(parent, _)| parent == folder).map(|(_, name)| name.to_owned()).collect()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, Unread> {
        self.0.get(path).cloned().ok_or(Unread::Missing)
    }

    fn name(&self, path: &str) -> String {
        if path.is_empty() { "." } else { path }.to_owned()
    }
}

pub(crate) fn is_course_file(name: &str) -> bool {
    ["course.yaml", "course.yml"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The stem of a file name, if the file is a lesson. Editors' hidden and lock files are not.
pub(crate) fn lesson_stem(name: &str) -> Option<String> {
    let (stem, extension) = name.rsplit_once('.')?;
    let is_yaml = ["yaml", "yml"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let is_ours =
        !stem.is_empty() && !name.starts_with(['.', '~']) && !stem.eq_ignore_ascii_case("course");
    (is_yaml && is_ours).then(|| composed(stem))
}

/// Orders `2-sowing` before `10-house`.
pub(crate) fn natural_order(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase()).then_with(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_by_their_value_and_capitals_make_no_difference() {
        let sorted = ["1-z", "02-a", "2-B", "2-c", "10", "10-a", "10a", "a2", "A10", "é"];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|a, b| natural_order(a, b));
        assert_eq!(names, sorted);
    }
}

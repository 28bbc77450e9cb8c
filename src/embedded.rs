//! The files that ship inside the binary.

use include_dir::{Dir, include_dir};

/// The built-in templates, styles, scripts, messages and fonts.
pub(crate) static TEMPLATES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The Bao course.
pub(crate) static COURSE: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The text of a built-in file.
pub(crate) fn template(path: &str) -> &'static str {
    let text = TEMPLATES.get_file(path).and_then(|file| file.contents_utf8());
    debug_assert!(text.is_some(), "no built-in file {path}");
    text.unwrap_or_default()
}

//! Language codes.

use std::fmt;

/// A code such as `ca`, `sw` or `pt-BR`. It is safe as a folder name and in markup.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Language(Box<str>);

impl Language {
    /// The languages of the built-in messages.
    pub(crate) const BUILT_IN: [&'static str; 3] = ["es", "ca", "en"];

    pub(crate) fn english() -> Self {
        Self("en".into())
    }

    pub(crate) fn parse(code: &str) -> Option<Self> {
        let id: unic_langid::LanguageIdentifier = code.trim().parse().ok()?;
        // Longer first parts are well formed, but are words typed by mistake, and `all` is ours.
        let base = id.language.as_str();
        (base.len() <= 3 && base != "all" && base != "und").then(|| Self(id.to_string().into()))
    }

    pub(crate) fn code(&self) -> &str {
        &self.0
    }

    /// The code without its region or script.
    pub(crate) fn base(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

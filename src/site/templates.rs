//! The built-in templates, and a course's own on top of them.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use tera::{Context, Tera};

use crate::diagnostic::{Code, Diagnostic, Source, Span};
use crate::i18n::msg;

static FOLDERS: [Dir<'static>; 2] = [
    include_dir!("$CARGO_MANIFEST_DIR/templates/html"),
    include_dir!("$CARGO_MANIFEST_DIR/templates/markdown"),
];
/// A course's template extends a built-in one by its name after this.
const BUILT_IN: &str = "ubao/";

pub(super) struct Templates<'a> {
    tera: Tera,
    own: &'a [(String, Arc<Source>)],
}

impl<'a> Templates<'a> {
    pub(super) fn new(own: &'a [(String, Arc<Source>)]) -> Result<Self, Diagnostic> {
        let built_in = FOLDERS.iter().flat_map(|folder| folder.files()).filter_map(|file| {
            Some((
                format!("{BUILT_IN}{}", file.path().file_name()?.to_str()?),
                file.contents_utf8()?,
            ))
        });
        let pages = own
            .iter()
            .filter(|(name, _)| !name.ends_with(".css"))
            .map(|(name, source)| (name.clone(), source.text.as_str()));
        let mut templates = Self { tera: Tera::default(), own };
        let added = templates
            .tera
            .set_fallback_prefixes([BUILT_IN])
            .and_then(|()| templates.tera.add_raw_templates(built_in.chain(pages)));
        match added {
            Ok(()) => Ok(templates),
            Err(error) => Err(templates.fault(&error)),
        }
    }

    pub(super) fn render(&self, name: &str, context: &Context) -> Result<String, Diagnostic> {
        self.tera.render(name, context).map_err(|error| self.fault(&error))
    }

    /// Tera's report names the template, the line and the column.
    fn fault(&self, error: &tera::Error) -> Diagnostic {
        let report = error.to_string();
        let cause = report.lines().next().unwrap_or_default().trim_start_matches("error: ");
        let message = msg!("bad-template", cause = cause);
        let placed = self.own.iter().find_map(|(name, source)| {
            let (_, place) = report.split_once(&format!("--> {name}:"))?;
            let mut numbers = place
                .split(|c: char| !c.is_ascii_digit())
                .map_while(|number| number.parse::<usize>().ok());
            let line = source.line(numbers.next()?);
            let column =
                source.text[line.range()].char_indices().nth(numbers.next()?.saturating_sub(1));
            Some((source, Span::new(line.start + column.map_or(0, |(at, _)| at), 0)))
        });
        let named = || {
            self.own
                .iter()
                .find(|own| report.contains(&own.0))
                .or(self.own.first())
                .map(|own| (&own.1, Span::default()))
        };
        match placed.or_else(named) {
            Some((source, span)) => Diagnostic::new(Code::BadTemplate, source, span, message),
            None => {
                Diagnostic::about(Code::BadTemplate, BUILT_IN, msg!("bad-template", cause = report))
            }
        }
    }
}

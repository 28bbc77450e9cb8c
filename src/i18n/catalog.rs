//! Putting messages into one language.

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Arg, Language, Msg, msg};
use crate::story::Sentence;

/// In the order of [`Language::BUILT_IN`].
const BUILT_IN: [&str; 3] = [
    include_str!("../../templates/messages/es.ftl"),
    include_str!("../../templates/messages/ca.ftl"),
    ENGLISH,
];
const ENGLISH: &str = include_str!("../../templates/messages/en.ftl");

/// One message file.
#[derive(Clone)]
pub(crate) struct Messages(Arc<FluentBundle<FluentResource>>);

impl Messages {
    /// Reads a Fluent file, or gives the offset of its first fault.
    pub(crate) fn parse(language: &Language, text: &str) -> Result<Self, usize> {
        let first_fault = |(_, faults): (_, Vec<_>)| {
            faults
                .iter()
                .map(|fault: &fluent_syntax::parser::ParserError| fault.pos.start)
                .min()
                .unwrap_or(0)
        };
        let resource = FluentResource::try_new(text.to_owned()).map_err(first_fault)?;
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The invisible isolation marks would end up in terminals, JSON and alternative texts.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Ok(Self(Arc::new(bundle)))
    }

    fn built_in(code: &str) -> Option<Self> {
        static PARSED: [OnceLock<Option<Messages>>; 3] = [const { OnceLock::new() }; 3];
        let index = Language::BUILT_IN.iter().position(|&known| known == code)?;
        let parse = || Self::parse(&Language::parse(code)?, BUILT_IN[index]).ok();
        PARSED[index].get_or_init(parse).clone()
    }

    fn format(&self, key: &str, args: &FluentArgs<'_>) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        let mut faults = Vec::new();
        let text = self.0.format_pattern(pattern, Some(args), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }
}

/// The messages of one language: a course's own, then the built-in ones, then English.
#[derive(Clone)]
pub(crate) struct Catalog {
    pub(crate) language: Language,
    own: Vec<Messages>,
    english: Option<Messages>,
}

impl Catalog {
    pub(crate) fn new(language: &Language, from_course: Option<Messages>) -> Self {
        let own = from_course.into_iter().chain(Messages::built_in(language.base())).collect();
        Self { language: language.clone(), own, english: Messages::built_in("en") }
    }

    pub(crate) fn say(&self, message: &Msg) -> String {
        let mut args = FluentArgs::with_capacity(message.args.len());
        for (name, arg) in &message.args {
            match arg {
                Arg::Number(number) => args.set(*name, FluentValue::from(number)),
                _ => args.set(*name, self.argument(arg)),
            }
        }
        let said =
            self.own.iter().chain(&self.english).find_map(|file| file.format(&message.key, &args));
        debug_assert!(said.is_some(), "no usable message for {message:?}");
        said.unwrap_or_else(|| message.key.to_string())
    }

    fn argument(&self, arg: &Arg) -> String {
        match arg {
            Arg::Text(text) => text.clone(),
            Arg::Number(number) => number.to_string(),
            Arg::Msg(message) => self.say(message),
            Arg::List(items) => {
                items.iter().map(|item| self.argument(item)).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// A message that has no arguments.
    pub(crate) fn word(&self, key: &str) -> String {
        self.say(&msg!(key.to_owned()))
    }

    pub(crate) fn narrate(&self, sentences: &[Sentence]) -> String {
        sentences.iter().map(|&sentence| self.say(&sentence.into())).collect::<Vec<_>>().join(" ")
    }

    /// What the language calls itself, or else its code.
    pub(crate) fn language_name(&self) -> String {
        let name =
            self.own.iter().find_map(|file| file.format("language-name", &FluentArgs::new()));
        name.unwrap_or_else(|| self.language.to_string())
    }

    /// The keys of the built-in messages that begin with `prefix`.
    pub(crate) fn keys(prefix: &str) -> impl Iterator<Item = &'static str> {
        ENGLISH
            .lines()
            .filter(move |line| line.starts_with(prefix))
            .filter_map(|line| Some(line.split_once(" =")?.0))
    }
}

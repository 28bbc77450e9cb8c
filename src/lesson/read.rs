//! Reading a YAML tree into typed values, reporting every fault and not only the first.
//!
//! Each type also gives its own JSON Schema, so that the schema can't drift from the reader.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Deref;

use serde_json::{Value, json};

use super::advice;
use super::yaml::{self, Kind, Node, Scalar, Unparsed};
use crate::diagnostic::{Code, Log, Span, suggestion};
use crate::i18n::{Arg, Msg, msg};

pub(crate) trait Read: Sized {
    /// The value, or `None` once the fault is logged.
    fn read(node: &Node, log: &mut Log) -> Option<Self>;

    fn schema() -> Value;
}

/// Reads the YAML in `text`, which begins `offset` bytes into the log's file.
pub(crate) fn read_yaml<T: Read>(text: &str, offset: usize, log: &mut Log) -> Option<T> {
    let documents = yaml::parse(text, offset).or_else(|unparsed| match unparsed {
        Unparsed::Malformed(_) => yaml::parse(&advice::with_boards_declared(text), offset),
        over => Err(over),
    });
    let documents = match documents {
        Ok(documents) => documents,
        Err(Unparsed::OverLimit(limit, at)) => return log.over(limit, Span::new(at, 0)),
        Err(Unparsed::Malformed(places)) => {
            log.found.push(advice::explain(&places, text, offset, log));
            return None;
        }
    };
    if let Some(second) = documents.get(1) {
        log.add(Code::YamlSyntax, second.span, msg!("yaml-documents"));
    }
    let empty = Node { kind: Kind::Map(Vec::new()), span: Span::new(offset, 0) };
    T::read(documents.first().unwrap_or(&empty), log)
}

/// A key's value, and where both are typed.
#[derive(Clone, Debug)]
pub(crate) struct Field<T> {
    pub(crate) value: T,
    pub(crate) key: Span,
    pub(crate) span: Span,
}

/// A key that may be absent.
pub(crate) type Key<T> = Option<Box<Field<T>>>;

impl<T> Deref for Field<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Read> Field<T> {
    pub(super) fn read(key: Span, node: &Node, log: &mut Log) -> Option<Self> {
        T::read(node, log).map(|value| Self { value, key, span: node.span })
    }
}

impl Node {
    /// Logs that this is not the kind of value that `expected` describes.
    pub(super) fn wrong<T>(&self, expected: Msg, log: &mut Log) -> Option<T> {
        log.fail(Code::BadValue, self.span, msg!("bad-value", expected = expected))
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Kind::Scalar(text) = &self.kind { Some(text) } else { None }
    }

    /// A one-word value, without the curly quotes that a word processor puts round it.
    pub(super) fn word(&self) -> Option<&str> {
        self.text().map(|text| text.trim().trim_matches(['“', '”', '‘', '’']))
    }

    pub(super) fn scalar(&self) -> Option<Scalar> {
        self.text().map(|text| Scalar { text: text.to_owned(), span: self.span })
    }

    /// A map's entries, without those that are faults whatever the map is for.
    pub(super) fn entries(&self, log: &mut Log) -> Option<(Vec<(Scalar, &Self)>, bool)> {
        let Kind::Map(entries) = &self.kind else { return None };
        let (mut seen, mut sound) = (HashSet::new(), Vec::new());
        for (key, value) in entries {
            let after = log.source.text.get(key.span.end..).unwrap_or_default();
            let stray = matches!(value.kind, Kind::Null)
                && !after.trim_start_matches(['"', '\'', ' ']).starts_with(':');
            match key.scalar() {
                Some(key) if stray && key.text.contains(':') => {
                    let name = key.text.split(':').next().unwrap_or_default();
                    log.add(Code::YamlSyntax, key.span, msg!("yaml-colon", key = name));
                }
                Some(_) if stray => log.add_with(
                    Code::CommaInText,
                    key.span,
                    msg!("comma-in-text"),
                    [msg!("comma-in-text-hint")],
                ),
                Some(key) if seen.insert(key.text.clone()) => sound.push((key, value)),
                Some(key) => duplicate(&key, log),
                None => log.add(
                    Code::BadValue,
                    key.span,
                    msg!("bad-value", expected = msg!("expected-key")),
                ),
            }
        }
        let whole = sound.len() == entries.len();
        Some((sound, whole))
    }

    /// Reads each entry of a map. `key` gives what a key means, or logs why not.
    pub(super) fn read_map<K: Clone + Eq + Hash, V: Read>(
        &self,
        expected: Msg,
        log: &mut Log,
        key: impl Fn(&Scalar, &mut Log) -> Option<K>,
    ) -> Option<Vec<(K, Field<V>)>> {
        let Some((entries, mut whole)) = self.entries(log) else {
            return self.wrong(expected, log);
        };
        let (mut read, mut seen) = (Vec::new(), HashSet::new());
        for (name, node) in entries.into_iter().filter(|entry| !entry.0.text.starts_with("x-")) {
            let entry =
                key(&name, log).and_then(|key| Some((key, Field::read(name.span, node, log)?)));
            whole &= entry.is_some();
            match entry {
                Some(entry) if !seen.insert(entry.0.clone()) => duplicate(&name, log),
                entry => read.extend(entry),
            }
        }
        whole.then_some(read)
    }

    /// The same, for a map that would say nothing if it were empty.
    pub(super) fn read_filled_map<K: Clone + Eq + Hash, V: Read>(
        &self,
        expected: Msg,
        log: &mut Log,
        key: impl Fn(&Scalar, &mut Log) -> Option<K>,
    ) -> Option<Vec<(K, Field<V>)>> {
        let read = self.read_map(expected.clone(), log, key)?;
        if read.is_empty() { self.wrong(expected, log) } else { Some(read) }
    }
}

fn duplicate(key: &Scalar, log: &mut Log) {
    log.add_with(
        Code::DuplicateKey,
        key.span,
        msg!("duplicate-key", key = &key.text),
        [msg!("duplicate-key-hint")],
    );
}

pub(super) fn unknown_key<T>(key: &Scalar, known: &[&str], log: &mut Log) -> Option<T> {
    let hint = suggestion(&key.text, known.iter().copied());
    let hint = hint.unwrap_or_else(|| msg!("known-keys", keys = Arg::list(known.iter().copied())));
    log.add_with(Code::UnknownKey, key.span, msg!("unknown-key", key = &key.text), [hint]);
    None
}

impl<T: Read> Read for Vec<Field<T>> {
    fn read(node: &Node, log: &mut Log) -> Option<Self> {
        let Kind::List(items) = &node.kind else { return node.wrong(msg!("expected-list"), log) };
        let read: Vec<_> = items.iter().map(|item| Field::read(item.span, item, log)).collect();
        read.into_iter().collect()
    }

    fn schema() -> Value {
        json!({"type": "array", "items": T::schema()})
    }
}

/// What went wrong in reading a record, so that its consequences are not reported as well.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faults {
    /// The keys whose values could not be read.
    pub(crate) keys: Vec<String>,
    /// Whether there was something that could have been meant as any key.
    pub(crate) stray: bool,
}

impl Faults {
    pub(crate) fn touch(&self, keys: &[&str]) -> bool {
        self.stray || self.keys.iter().any(|key| keys.contains(&key.as_str()))
    }

    pub(crate) fn any(&self) -> bool {
        self.stray || !self.keys.is_empty()
    }
}

/// A key's name, and the function that gives its schema.
pub(super) type KeySchema = (String, fn() -> Value);

/// A map with fixed keys. Declare one with [`record!`].
pub(super) trait Record: Default {
    const REQUIRED: &'static [&'static str];

    fn keys() -> Vec<KeySchema>;

    /// Reads the value of a key, and says whether it was sound. `None` if the key is not this record's.
    fn take(&mut self, key: &Scalar, node: &Node, log: &mut Log) -> Option<bool>;
}

pub(super) fn read_record<T: Record>(node: &Node, log: &mut Log) -> (T, Faults) {
    let mut record = T::default();
    let names = || T::keys().into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let Some((entries, whole)) = node.entries(log) else {
        node.wrong::<()>(msg!("expected-keys", keys = Arg::list(names())), log);
        return (record, Faults { stray: true, ..Faults::default() });
    };
    let mut faults = Faults { stray: !whole, ..Faults::default() };
    for (key, value) in entries.iter().filter(|entry| !entry.0.text.starts_with("x-")) {
        match record.take(key, value, log) {
            Some(true) => {}
            Some(false) => faults.keys.push(key.text.clone()),
            None => {
                unknown_key::<()>(
                    key,
                    &names().iter().map(String::as_str).collect::<Vec<_>>(),
                    log,
                );
                faults.stray = true;
            }
        }
    }
    for &required in T::REQUIRED {
        if !faults.stray && entries.iter().all(|entry| entry.0.text != required) {
            log.add(Code::MissingKey, node.span, msg!("missing-key", key = required));
            faults.keys.push(required.to_owned());
        }
    }
    (record, faults)
}

pub(super) fn record_schema<T: Record>() -> Value {
    json!({
        "type": "object",
        "properties": T::keys().into_iter().map(|(name, schema)| (name, schema())).collect::<serde_json::Map<_, _>>(),
        "patternProperties": {"^x-": {}},
        "additionalProperties": false,
        "required": T::REQUIRED,
    })
}

/// Whether `key` is how YAML spells the field `name`.
pub(super) fn spells(key: &str, name: &str) -> bool {
    key.bytes().eq(name.bytes().map(|byte| if byte == b'_' { b'-' } else { byte }))
}

/// Declares a struct that is read from a map. Each field's doc comment describes it in the schema.
macro_rules! record {
    ($(#[$meta:meta])* struct $name:ident $(requires $required:tt)? $(includes $part:ident: $part_type:ident)? {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default)]
        pub(crate) struct $name {
            $($(#[doc = $doc])+ pub(crate) $field: $crate::lesson::Key<$type>,)*
            $(pub(crate) $part: $part_type,)?
            #[allow(dead_code, reason = "only some records' faults have consequences")]
            pub(crate) faults: $crate::lesson::read::Faults,
        }

        impl $crate::lesson::read::Record for $name {
            const REQUIRED: &'static [&'static str] = [$(&$required as &[&str],)? &[]][0];

            fn keys() -> Vec<$crate::lesson::read::KeySchema> {
                let own: Vec<$crate::lesson::read::KeySchema> = vec![$(
                    (stringify!($field).replace('_', "-"), || {
                        let mut schema = <$type as $crate::lesson::read::Read>::schema();
                        schema["description"] = concat!($($doc),+).trim().into();
                        schema
                    })
                ),*];
                [own $(, $part_type::keys())?].concat()
            }

            fn take(
                &mut self,
                key: &$crate::lesson::Scalar,
                node: &$crate::lesson::yaml::Node,
                log: &mut $crate::diagnostic::Log,
            ) -> Option<bool> {
                $(if $crate::lesson::read::spells(&key.text, stringify!($field)) {
                    self.$field = $crate::lesson::Field::read(key.span, node, log).map(Box::new);
                    return Some(self.$field.is_some());
                })*
                None $(.or_else(|| self.$part.take(key, node, log)))?
            }
        }

        impl $crate::lesson::read::Read for $name {
            fn read(node: &$crate::lesson::yaml::Node, log: &mut $crate::diagnostic::Log) -> Option<Self> {
                let (record, faults) = $crate::lesson::read::read_record(node, log);
                Some(Self { faults, ..record })
            }

            fn schema() -> serde_json::Value {
                $crate::lesson::read::record_schema::<Self>()
            }
        }
    };
}
pub(super) use record;

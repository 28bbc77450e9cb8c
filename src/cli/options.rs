//! The options that several commands share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::audit::{Order, Reading};
use crate::rules::{Named, Notation, Rules, Setting, Variant};

/// The parser of an option whose values are the names of `T`.
pub(super) fn word<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names())
        .try_map(|name| T::from_name(&name).ok_or("not a known value"))
}

/// The options of the commands that play moves.
#[derive(Args)]
pub(super) struct Playing {
    /// The game [default: zanzibar]
    #[arg(long, value_parser = word::<Variant>())]
    pub(super) variant: Option<Variant>,
    /// Follow another reading of a rule, such as house-in-mtaji=stops. May be repeated
    #[arg(long = "rule", value_name = "SETTING=VALUE", value_parser = reading)]
    readings: Vec<(String, String)>,
    /// The notation of moves
    #[arg(long, value_parser = word::<Notation>())]
    pub(super) notation: Option<Notation>,
}

impl Playing {
    pub(super) fn rules(&self) -> Rules {
        self.over(Rules::default())
    }

    /// `rules`, with whatever these options change.
    pub(super) fn over(&self, rules: Rules) -> Rules {
        let rules = rules.with_variant(self.variant.unwrap_or(rules.variant()));
        self.readings
            .iter()
            .fold(rules, |rules, (setting, value)| rules.with(setting, value).unwrap_or(rules))
    }
}

fn reading(text: &str) -> Result<(String, String), String> {
    let known = text
        .split_once('=')
        .filter(|(setting, value)| Rules::default().with(setting, value).is_ok());
    known.map(|(setting, value)| (setting.to_owned(), value.to_owned())).ok_or_else(|| {
        let settings = Setting::ALL
            .iter()
            .map(|setting| format!("\n  {setting}={}", setting.values().join("|")));
        format!("the settings are:{}", settings.collect::<String>())
    })
}

/// How to read a document.
#[derive(Args)]
pub(super) struct ReadingArgs {
    /// The order of a board's rows [default: the one that explains the most]
    #[arg(long, value_parser = word::<Order>())]
    layout: Option<Order>,
    #[command(flatten)]
    pub(super) playing: Playing,
}

impl ReadingArgs {
    pub(super) fn reading(&self) -> Reading {
        Reading { rules: self.playing.rules(), notation: self.playing.notation, order: self.layout }
    }
}

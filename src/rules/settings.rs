//! The variants, and the points on which rulebooks differ.

use super::{Named, ParseError, named};

named! {
    /// Which game is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// Bao la Kiswahili, by the Zanzibar championship rules.
        #[default]
        Zanzibar = "zanzibar",
        /// Bao la Kujifunza: two seeds in every hole, and no stock, house or takasia.
        Kujifunza = "kujifunza",
    }
}

named! {
    /// A point on which rulebooks differ.
    pub(crate) enum Setting {
        HouseInMtaji = "house-in-mtaji",
        NamuaSingleton = "namua-singleton",
        Takasia = "takasia",
        Ending = "ending",
    }
}

impl Setting {
    /// Its readings. The first is the default.
    pub(crate) fn values(self) -> &'static [&'static str] {
        match self {
            Self::HouseInMtaji => &["ordinary", "stops", "full"],
            Self::NamuaSingleton => &["barred", "allowed"],
            Self::Takasia => &["full", "block-only", "none"],
            Self::Ending => &["at-once", "after-move"],
        }
    }
}

/// A variant, and one reading of each disputed rule.
///
/// ```
/// use ubao::rules::{Rules, Variant};
///
/// let rules = Rules::new(Variant::Zanzibar).with("house-in-mtaji", "stops")?;
/// assert_ne!(rules, Rules::default());
/// assert!(rules.with("takasia", "sometimes").is_err());
/// # Ok::<(), ubao::rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    /// For each setting, an index into its values.
    readings: [u8; 4],
}

impl Rules {
    /// That variant, with the default readings.
    pub fn new(variant: Variant) -> Self {
        Self { variant, readings: [0; 4] }
    }

    /// The variant.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// These rules with one setting changed.
    ///
    /// | Setting | Values, the default first |
    /// |---|---|
    /// | `house-in-mtaji` | `ordinary`, `stops`, `full` |
    /// | `namua-singleton` | `barred`, `allowed` |
    /// | `takasia` | `full`, `block-only`, `none` |
    /// | `ending` | `at-once`, `after-move` |
    pub fn with(mut self, setting: &str, value: &str) -> Result<Self, ParseError> {
        let setting = Setting::from_name(setting).ok_or(ParseError::Setting)?;
        let reading = setting.values().iter().position(|known| known.eq_ignore_ascii_case(value));
        self.readings[setting as usize] = reading.ok_or(ParseError::Setting)? as u8;
        Ok(self)
    }

    pub(crate) fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    pub(crate) fn reading(self, setting: Setting) -> &'static str {
        setting.values()[usize::from(self.readings[setting as usize])]
    }

    /// The settings that are read otherwise than in `base`, each with its value here.
    pub(crate) fn changed_from(self, base: Self) -> impl Iterator<Item = (Setting, &'static str)> {
        let readings = Setting::ALL.iter().map(move |&setting| (setting, self.reading(setting)));
        readings.filter(move |&(setting, value)| value != base.reading(setting))
    }

    /// Every set of rules that differs from this one in a single setting.
    pub(crate) fn other_readings(self) -> impl Iterator<Item = (Setting, Self)> {
        Setting::ALL.iter().flat_map(move |&setting| {
            let with = move |value: &&str| self.with(setting.name(), value).ok();
            let others = setting.values().iter().filter_map(with);
            others.filter(move |&other| other != self).map(move |other| (setting, other))
        })
    }

    pub(super) fn house_stops_mtaji_takasa(self) -> bool {
        self.readings[Setting::HouseInMtaji as usize] >= 1
    }

    pub(super) fn house_stops_mtaji_capture(self) -> bool {
        self.readings[Setting::HouseInMtaji as usize] == 2
    }

    pub(super) fn allows_namua_singleton(self) -> bool {
        self.readings[Setting::NamuaSingleton as usize] == 1
    }

    pub(crate) fn blocks(self) -> bool {
        self.variant == Variant::Zanzibar && self.readings[Setting::Takasia as usize] != 2
    }

    pub(crate) fn blocker_owes_capture(self) -> bool {
        self.blocks() && self.readings[Setting::Takasia as usize] == 0
    }

    pub(super) fn ends_at_once(self) -> bool {
        self.readings[Setting::Ending as usize] == 0
    }
}

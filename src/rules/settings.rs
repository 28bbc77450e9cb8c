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

named! {
    /// Which mtaji moves a functional house stops.
    #[derive(Default)]
    pub(super) enum HouseInMtaji {
        #[default]
        Ordinary = "ordinary",
        Stops = "stops",
        Full = "full",
    }
}

named! {
    /// Whether a namua takasa may begin in a single seed while another hole has more.
    #[derive(Default)]
    pub(super) enum NamuaSingleton {
        #[default]
        Barred = "barred",
        /// It may while the mover owns the house, however few seeds that holds.
        HouseOwned = "house-owned",
        Allowed = "allowed",
    }
}

named! {
    #[derive(Default)]
    pub(super) enum Takasia {
        /// A hole can be blocked, and the blocker must then capture it.
        #[default]
        Full = "full",
        BlockOnly = "block-only",
        None = "none",
    }
}

named! {
    /// When a capture that empties the opponent's front row ends the game.
    #[derive(Default)]
    pub(super) enum GameEnd {
        #[default]
        AtOnce = "at-once",
        AfterMove = "after-move",
    }
}

impl Setting {
    /// The names of its readings. The first is the default.
    pub(crate) fn values(self) -> Vec<&'static str> {
        match self {
            Self::HouseInMtaji => HouseInMtaji::names(),
            Self::NamuaSingleton => NamuaSingleton::names(),
            Self::Takasia => Takasia::names(),
            Self::Ending => GameEnd::names(),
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
    house_in_mtaji: HouseInMtaji,
    namua_singleton: NamuaSingleton,
    takasia: Takasia,
    ending: GameEnd,
}

impl Rules {
    /// That variant, with the default readings.
    pub fn new(variant: Variant) -> Self {
        Self::default().with_variant(variant)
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
    /// | `namua-singleton` | `barred`, `house-owned`, `allowed` |
    /// | `takasia` | `full`, `block-only`, `none` |
    /// | `ending` | `at-once`, `after-move` |
    pub fn with(mut self, setting: &str, value: &str) -> Result<Self, ParseError> {
        fn read<T: Named>(value: &str) -> Result<T, ParseError> {
            T::from_name(value).ok_or(ParseError::Setting)
        }
        match read(setting)? {
            Setting::HouseInMtaji => self.house_in_mtaji = read(value)?,
            Setting::NamuaSingleton => self.namua_singleton = read(value)?,
            Setting::Takasia => self.takasia = read(value)?,
            Setting::Ending => self.ending = read(value)?,
        }
        Ok(self)
    }

    pub(crate) fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    pub(crate) fn reading(self, setting: Setting) -> &'static str {
        match setting {
            Setting::HouseInMtaji => self.house_in_mtaji.name(),
            Setting::NamuaSingleton => self.namua_singleton.name(),
            Setting::Takasia => self.takasia.name(),
            Setting::Ending => self.ending.name(),
        }
    }

    /// Rules of another variant under which play is the same. Kujifunza is mtaji with no house,
    /// which a position can say, and no takasia, which it can't.
    pub(crate) fn played_as(self, variant: Variant) -> Self {
        let takasia = if variant == self.variant { self.takasia } else { Takasia::None };
        Self { variant, takasia, ..self }
    }

    /// The settings that are read otherwise than in `base`, each with its value here.
    pub(crate) fn changed_from(self, base: Self) -> impl Iterator<Item = (Setting, &'static str)> {
        let readings = Setting::ALL.iter().map(move |&setting| (setting, self.reading(setting)));
        readings.filter(move |&(setting, value)| value != base.reading(setting))
    }

    /// Every set of rules that differs from this one in a single setting.
    pub(crate) fn other_readings(self) -> impl Iterator<Item = (Setting, Self)> {
        Setting::ALL.iter().flat_map(move |&setting| {
            let with = move |value| self.with(setting.name(), value).ok();
            let others = setting.values().into_iter().filter_map(with);
            others.filter(move |&other| other != self).map(move |other| (setting, other))
        })
    }

    pub(super) fn house_stops_mtaji_takasa(self) -> bool {
        self.house_in_mtaji != HouseInMtaji::Ordinary
    }

    pub(super) fn house_stops_mtaji_capture(self) -> bool {
        self.house_in_mtaji == HouseInMtaji::Full
    }

    pub(super) fn allows_namua_singleton(self, owns_house: bool) -> bool {
        match self.namua_singleton {
            NamuaSingleton::Barred => false,
            NamuaSingleton::HouseOwned => owns_house,
            NamuaSingleton::Allowed => true,
        }
    }

    pub(crate) fn blocks(self) -> bool {
        self.variant == Variant::Zanzibar && self.takasia != Takasia::None
    }

    pub(crate) fn blocker_owes_capture(self) -> bool {
        self.blocks() && self.takasia == Takasia::Full
    }

    pub(super) fn ends_at_once(self) -> bool {
        self.ending == GameEnd::AtOnce
    }
}

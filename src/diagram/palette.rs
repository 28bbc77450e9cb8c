//! The colours of each theme.

use crate::story::view::{Color, Part, Theme};

#[derive(Clone, Copy)]
pub(super) struct Palette<'a> {
    pub(super) board: &'a str,
    pub(super) edge: &'a str,
    /// The wood's grain, in themes that have one.
    pub(super) grain: Option<&'a str>,
    /// Lettering on the board, and counts in a changed hole.
    pub(super) ink: &'a str,
    pub(super) rim: &'a str,
    pub(super) hole: &'a str,
    pub(super) count: &'a str,
    /// A hole whose count has changed.
    pub(super) changed: &'a str,
    pub(super) changed_count: &'a str,
    pub(super) trail: &'a str,
    pub(super) capture: &'a str,
    /// Badges and the legend, lettered in `print`.
    pub(super) paper: &'a str,
    pub(super) print: &'a str,
    theme: Theme,
}

impl<'a> Palette<'a> {
    pub(super) fn new(theme: Theme, colors: &'a [(Part, String)]) -> Self {
        let plain = Self {
            board: "#fff",
            edge: "#000",
            grain: None,
            ink: "#000",
            rim: "#000",
            hole: "#fff",
            count: "#000",
            changed: "#ddd",
            changed_count: "#000",
            trail: "#000",
            capture: "#000",
            paper: "#fff",
            print: "#000",
            theme,
        };
        let own = |part, otherwise| {
            colors.iter().find(|color| color.0 == part).map_or(otherwise, |color| color.1.as_str())
        };
        match theme {
            Theme::Plain => plain,
            Theme::Contrast => Self {
                board: "#000",
                edge: "#fff",
                ink: "#fff",
                rim: "#fff",
                hole: "#000",
                count: "#fff",
                changed: "#fff",
                trail: "#ffe600",
                capture: "#ff8a80",
                paper: "#000",
                print: "#fff",
                ..plain
            },
            Theme::Wood => Self {
                board: own(Part::Board, "#e0b77f"),
                edge: "#8a5a2b",
                grain: Some("#8a5a2b"),
                ink: own(Part::Ink, "#3b2410"),
                rim: "#b98a50",
                hole: own(Part::Hole, "#5b3a1e"),
                count: if is_light(own(Part::Hole, "#000")) { "#2a1908" } else { "#fff6e3" },
                changed: "#fffaf0",
                changed_count: "#2a1908",
                trail: "#0a4f63",
                capture: "#a31515",
                paper: "#fffaf0",
                print: "#2a1908",
                theme,
            },
        }
    }

    pub(super) fn mark(self, color: Color) -> &'static str {
        let (dark, bright) = match color {
            Color::Blue => ("#1749c8", "#7db4ff"),
            Color::Green => ("#0c6b2d", "#6ee787"),
            Color::Purple => ("#7a2aa8", "#dba3ff"),
            Color::Red => ("#b51616", "#ff8a80"),
            Color::Orange => ("#b34700", "#ffb057"),
            Color::Yellow => ("#806600", "#ffe600"),
            Color::Gray => ("#55595e", "#c4c7cb"),
            Color::Black => ("#111", "#fff"),
        };
        match self.theme {
            Theme::Wood => dark,
            Theme::Plain => "#000",
            Theme::Contrast => bright,
        }
    }
}

/// Whether `#rgb` or `#rrggbb` needs dark lettering.
fn is_light(hex: &str) -> bool {
    let digits: Vec<_> = hex.chars().filter_map(|digit| digit.to_digit(16)).collect();
    let channels = digits.iter().step_by((digits.len() / 3).max(1));
    channels.zip([3, 6, 1]).map(|(channel, weight)| channel * weight).sum::<u32>() >= 75
}

//! How a figure is drawn, and what its author points out on it. Lessons state these, and
//! `diagram` follows them.

use crate::rules::{Hole, Notation, Side, named};

named! {
    /// How a hole's count is shown.
    pub(crate) enum Counts {
        Numbers = "numbers",
        Dots = "dots",
        Both = "both",
    }
}

named! {
    pub(crate) enum Rows {
        All = "all",
        Front = "front",
    }
}

named! {
    pub(crate) enum Theme {
        Wood = "wood",
        Plain = "plain",
        Contrast = "contrast",
    }
}

named! {
    /// Which moments of a move get a picture.
    pub(crate) enum Frames {
        Laps = "laps",
        Result = "result",
        Seeds = "seeds",
        None = "none",
    }
}

named! {
    /// What a figure shows on a page with scripts, until it is played.
    pub(crate) enum Opens {
        Result = "result",
        Start = "start",
        Frames = "frames",
    }
}

named! {
    /// The colour of a mark.
    pub(crate) enum Color {
        Blue = "blue",
        Green = "green",
        Purple = "purple",
        Red = "red",
        Orange = "orange",
        Yellow = "yellow",
        Gray = "gray",
        Black = "black",
    }
}

named! {
    /// A part of the pages or the boards whose colour a course can set.
    pub(crate) enum Part {
        Accent = "accent",
        Background = "background",
        Text = "text",
        DarkAccent = "dark-accent",
        DarkBackground = "dark-background",
        DarkText = "dark-text",
        Board = "board",
        Hole = "hole",
        Ink = "ink",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct View {
    pub(crate) seeds: Counts,
    pub(crate) coordinates: bool,
    pub(crate) stock: bool,
    pub(crate) bottom: Side,
    pub(crate) rows: Rows,
    pub(crate) notation: Notation,
    pub(crate) theme: Theme,
    pub(crate) opens: Opens,
    /// Whether each row has a strip beside it for the marks' badges.
    pub(crate) badges: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            seeds: Counts::Numbers,
            coordinates: true,
            stock: true,
            bottom: Side::South,
            rows: Rows::All,
            notation: Notation::Donkers,
            theme: Theme::Wood,
            opens: Opens::Result,
            badges: false,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) target: Target,
    pub(crate) color: Option<Color>,
    /// A word or a number to draw beside its holes, or nothing.
    pub(crate) badge: String,
}

impl Mark {
    /// The holes that carry its badge: all that it rings, or the one where its arrow begins.
    pub(crate) fn badged(&self) -> &[Hole] {
        match &self.target {
            _ if self.badge.is_empty() => &[],
            Target::Holes(holes) => holes,
            Target::Arrow(holes) => &holes[..1],
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Target {
    Holes(Vec<Hole>),
    /// Through each of these holes in turn.
    Arrow(Vec<Hole>),
}

impl Target {
    /// `None` unless there are two holes or more, and each differs from the one before.
    pub(crate) fn arrow(holes: Vec<Hole>) -> Option<Self> {
        let goes_on = holes.len() > 1 && holes.windows(2).all(|pair| pair[0] != pair[1]);
        (goes_on && holes.len() <= Hole::all().count()).then_some(Self::Arrow(holes))
    }

    pub(crate) fn holes(&self) -> &[Hole] {
        let (Self::Holes(holes) | Self::Arrow(holes)) = self;
        holes
    }
}

/// The holes that a mark's word names: a hole, a kind of hole or a row.
pub(crate) fn holes_named(word: &str) -> Option<Vec<Hole>> {
    let kind = word.to_lowercase();
    let named = |hole: &Hole| match kind.as_str() {
        "nyumba" => hole.is_house(),
        "kichwa" => hole.is_kichwa(),
        "kimbi" => hole.is_kimbi(),
        _ => word.parse() == Ok(*hole) || word.chars().eq([hole.letter()]),
    };
    Some(Hole::all().filter(named).collect::<Vec<_>>()).filter(|holes| !holes.is_empty())
}

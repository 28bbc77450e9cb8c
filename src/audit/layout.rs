//! The ways in which a document may print a board's rows.

use super::Captioned;
use crate::i18n::{Msg, msg};
use crate::rules::{Named, Side, named};
use crate::typed::{Diagram, Kind, RowName, RowPlace, Unreadable};

named! {
    /// The order of the four rows, and which way each runs.
    #[derive(Default)]
    pub(crate) enum Order {
        /// As the board lies in front of South.
        #[default]
        AsDrawn = "as-drawn",
        /// The same, with North's rows from North's own left.
        NorthOwnWay = "north-own-order",
        /// Each player's front row and then the back one, from that player's own left.
        FrontFirstOwnWay = "front-first-own-order",
        FrontFirst = "front-first",
        /// Each player's 16 holes in the order of sowing, from the front row's first.
        Ring = "ring",
        RingFromBack = "ring-from-back",
        RingAnticlockwise = "ring-anticlockwise",
        BackFirstOwnWay = "back-first-own-order",
        BackFirst = "back-first",
        /// As a program that counts the ranks from South's back row has them.
        SouthOnTop = "south-on-top",
    }
}

impl Order {
    /// People type these two. The others are programs', and have to prove more to be chosen.
    pub(super) const USUAL: [Self; 2] = [Self::AsDrawn, Self::NorthOwnWay];

    /// Its rows' letters, and those that run from right to left as South sees the board.
    fn rows(self) -> (&'static str, &'static str) {
        match self {
            Self::AsDrawn => ("baAB", ""),
            Self::NorthOwnWay => ("baAB", "ba"),
            Self::Ring => ("ABab", "Ba"),
            Self::RingFromBack => ("BAba", "Ba"),
            Self::RingAnticlockwise => ("BAba", "Ab"),
            Self::FrontFirstOwnWay => ("ABab", "ab"),
            Self::FrontFirst => ("ABab", ""),
            Self::BackFirstOwnWay => ("BAba", "ba"),
            Self::BackFirst => ("baBA", ""),
            Self::SouthOnTop => ("BAab", ""),
        }
    }

    /// `None` if the names of the rows don't fit those that are shown.
    fn places(self, shown: &str, names: &[RowName]) -> Option<Vec<RowPlace>> {
        let letters = self.rows().0.chars().filter(|&letter| shown.contains(letter));
        let mut free: Vec<_> = letters.filter_map(|letter| self.place(letter)).collect();
        let take = |&name| Some(free.remove(free.iter().position(|place| place.fits(name))?));
        names.iter().map(take).collect()
    }

    fn place(self, letter: char) -> Option<RowPlace> {
        Some(RowPlace::of(letter)?.reversed_if(self.rows().1.contains(letter)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    pub(crate) order: Order,
    /// The side whose rows a part of a board shows, if not the front rows and then South's back one.
    side: Option<Side>,
}

/// A picture of ubao's and a one-line position have only one layout.
pub(super) fn has_several_layouts(diagram: &Diagram) -> bool {
    matches!(diagram.kind, Kind::Board(_) | Kind::Fragment | Kind::Reordered)
        && !diagram.drawn
        && diagram.setup.is_none()
}

/// The letters of that many rows, on that side of the board.
fn rows_shown(count: usize, side: Option<Side>) -> &'static str {
    match (count, side) {
        (1, Some(Side::North)) => "a",
        (1, _) => "A",
        (2, None) => "aA",
        (2, Some(Side::South)) => "AB",
        (2, Some(Side::North)) => "ba",
        (3, Some(Side::North)) => "baA",
        (3, _) => "aAB",
        _ => "baAB",
    }
}

impl Captioned {
    /// The holes of each printed row, from its first to its last.
    pub(super) fn rows(&self) -> String {
        let ends = |place: &RowPlace| format!("{}–{}", place.hole(0), place.hole(7));
        self.diagram.places.iter().map(ends).collect::<Vec<_>>().join(", ")
    }
}

impl Layout {
    /// Every layout, the likeliest first. One player's rows are South's unless they are as drawn,
    /// since nothing else would tell the two players apart.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let usual = Order::USUAL.map(|order| Self { order, side: None });
        let sided = Order::ALL.iter().flat_map(|&order| {
            let north = Order::USUAL.contains(&order).then_some(Some(Side::North));
            [None, Some(Side::South)].into_iter().chain(north).map(move |side| Self { order, side })
        });
        usual.into_iter().chain(sided.filter(move |layout| !usual.contains(layout)))
    }

    pub(super) fn is_usual(self) -> bool {
        self.side.is_none() && Order::USUAL.contains(&self.order)
    }

    /// The place of each of a diagram's rows: by its name, else by the caption, else by the layout.
    pub(super) fn places(self, diagram: &Diagram, caption: Option<&str>) -> Option<Vec<RowPlace>> {
        let Some(names) = &diagram.names else {
            let place = |named: &RowPlace| {
                let own = self.order.place(named.letter())?;
                // People may print the board from North's seat. A program has no seat.
                Some(own.reversed_if(named.is_reversed && Order::USUAL.contains(&self.order)))
            };
            return diagram.places.iter().map(place).collect();
        };
        let said = caption.filter(|_| names.len() <= 2).and_then(RowName::in_caption);
        match (&names[..], said) {
            ([_], Some(said @ RowName { row: Some(_), .. })) => self.order.places("baAB", &[said]),
            _ => {
                // "South's front row is empty" may be said of a diagram of both front rows.
                let said = said.filter(|said| said.row.is_none()).and_then(|said| said.side);
                let sides = [said.or(self.side), None, Some(Side::South), Some(Side::North)];
                let shown = sides.into_iter().map(|side| rows_shown(names.len(), side));
                shown.chain(["baAB"]).find_map(|shown| self.order.places(shown, names))
            }
        }
    }

    /// Gives each cell of a diagram its hole.
    pub(super) fn apply(self, diagram: &mut Diagram, caption: Option<&str>) {
        if has_several_layouts(diagram) {
            match self.places(diagram, caption) {
                Some(places) => diagram.lay_out(places),
                None => diagram.kind = Kind::Unread(Unreadable::Layout),
            }
        }
    }

    /// How well a diagram shows what is unusual about it.
    pub(super) fn says_most_of(self, diagram: &Diagram) -> (bool, usize) {
        (self.side.is_some() && diagram.places.len() < 4, diagram.places.len())
    }

    /// What a reader of the results has to be told of it, given a diagram that is read so.
    pub(super) fn description(self, found: &Captioned) -> Option<Msg> {
        match self.order {
            _ if !self.is_usual() => Some(msg!("audit-layout", rows = found.rows())),
            Order::NorthOwnWay => Some(msg!("audit-north-own-order")),
            _ => None,
        }
    }
}

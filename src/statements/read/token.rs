//! A word, or a phrase that has been gathered into one.

use crate::diagnostic::Span;
use crate::rules::{HoleSet, Side, WrittenMove};
use crate::statements::sense::{Sense, Senses};

#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub(crate) token: Token,
    pub(crate) span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Unknown,
    Sense(Sense),
    Number(u32),
    Ordinal(u32),
    Side(Side),
    /// It looks like a hole or a move, but no board has it.
    NoHole,
    /// One move, or a list of them.
    Moves(Vec<(WrittenMove, Span)>),
    Place(Place),
    Noun(Noun),
}

/// Whose something is, or who does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Owner {
    Side(Side),
    We,
    Rival,
}

/// A noun with the words that go with it. A number on its own has no head.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Noun {
    pub(crate) head: Option<Sense>,
    pub(crate) number: Option<u32>,
    pub(crate) number_span: Span,
    pub(crate) ordinal: Option<u32>,
    pub(crate) owner: Option<Owner>,
    pub(crate) marks: Senses,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    /// By their coordinates.
    Named,
    /// As "the house" or "the hole with 7 seeds".
    Described,
    /// Each part is a row, or either player's.
    Row,
}

/// A hole, or a list of them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    /// Each member of the list: the holes that it may be, and its words.
    pub(crate) parts: Vec<(HoleSet, Span)>,
    pub(crate) shape: Shape,
    pub(crate) noun: Noun,
    /// The seeds that it is known by, as in "the hole with 7 seeds".
    pub(crate) holding: Option<(u32, Span)>,
    /// The holes of the kind that it is said to be, as in "the kichwa A8".
    pub(crate) kind: Option<HoleSet>,
}

impl Place {
    pub(crate) fn of(holes: HoleSet, span: Span, shape: Shape) -> Self {
        Self { parts: vec![(holes, span)], shape, noun: Noun::default(), holding: None, kind: None }
    }

    /// Every hole that it may be.
    pub(crate) fn holes(&self) -> HoleSet {
        self.parts.iter().fold(HoleSet::EMPTY, |all, part| all | part.0)
    }

    pub(crate) fn has(&self, mark: Sense) -> bool {
        self.noun.marks.has(mark)
    }

    /// What must each be so: its members, or all of them as one if it is a list with "or".
    pub(crate) fn members(&self, span: Span) -> Vec<(HoleSet, Span)> {
        if self.has(Sense::Or) { vec![(self.holes(), span)] } else { self.parts.clone() }
    }
}

impl Noun {
    pub(crate) fn is_seeds(&self) -> bool {
        matches!(self.head, Some(Sense::Seed | Sense::Seeds))
    }

    pub(crate) fn has(&self, mark: Sense) -> bool {
        self.marks.has(mark)
    }

    /// Its number, if that is an exact count of seeds.
    pub(crate) fn seeds(&self) -> Option<u32> {
        let is_exact = !self.marks.any(&[Sense::More, Sense::Fewer, Sense::Vague, Sense::Other]);
        // "One of the seven seeds", "either of the two".
        let is_share = self.marks.any(&[Sense::A, Sense::Any]) && self.number > Some(1);
        self.number.filter(|_| is_exact && !is_share && (self.head.is_none() || self.is_seeds()))
    }
}

impl Word {
    pub(crate) fn sense(&self) -> Option<Sense> {
        if let Token::Sense(sense) = self.token { Some(sense) } else { None }
    }

    pub(crate) fn is(&self, sense: Sense) -> bool {
        self.sense() == Some(sense)
    }

    pub(crate) fn is_any(&self, senses: &[Sense]) -> bool {
        self.sense().is_some_and(|sense| senses.contains(&sense))
    }

    pub(crate) fn side(&self) -> Option<Side> {
        if let Token::Side(side) = self.token { Some(side) } else { None }
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        if let Token::Place(place) = &self.token { Some(place) } else { None }
    }

    pub(crate) fn moves(&self) -> &[(WrittenMove, Span)] {
        if let Token::Moves(moves) = &self.token { moves } else { &[] }
    }

    pub(crate) fn noun(&self) -> Option<&Noun> {
        if let Token::Noun(noun) = &self.token { Some(noun) } else { None }
    }
}

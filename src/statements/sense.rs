//! What words can mean to the grammar. A file of words gives each of a language's phrases some of
//! these, and the grammar knows no language beyond them.

use crate::rules::{Named, named};

named! {
    pub(super) enum Sense {
        // Words before a noun.
        The = "the", TheOrIt = "the-or-it", A = "a", One = "one", Any = "any", This = "this", Our = "our",
        Rival = "rival", Whose = "whose", Each = "each", All = "all", Both = "both",
        Other = "other", Same = "same", Last = "last", Only = "only", Lone = "lone",
        // Adjectives.
        Left = "left", Right = "right", Front = "front", Back = "back", Empty = "empty",
        Occupied = "occupied", Functional = "functional", Legal = "legal", Illegal = "illegal",
        Most = "most", Fullest = "fullest", More = "more", Fewer = "fewer", Total = "total",
        // Nouns.
        Seed = "seed", Seeds = "seeds", Hole = "hole", House = "house", Kichwa = "kichwa",
        Kimbi = "kimbi", Row = "row", Stock = "stock", Hand = "hand", Lap = "lap",
        Times = "times", Way = "way", Takasa = "takasa", Safari = "safari", Tax = "tax",
        Turn = "turn", Game = "game", Player = "player", Board = "board", Namua = "namua",
        Mtaji = "mtaji", Figure = "figure", Nothing = "nothing", It = "it", We = "we",
        // Verbs. One is a noun too if `noun` follows it, and only a noun if `thing` does.
        Be = "be", Have = "have", Leave = "leave", Grow = "grow", Gain = "gain", Lose = "lose",
        Own = "own", Face = "face", Play = "play", Reply = "reply", Start = "start", Put = "put",
        Lift = "lift", Sow = "sow", Relay = "relay", Capture = "capture", Take = "take",
        Enter = "enter", Fall = "fall", Reach = "reach", End = "end", Stop = "stop", Pass = "pass",
        Clear = "clear", Touch = "touch", Block = "block", Win = "win", Make = "make", Choose = "choose",
        OrNoun = "noun", Thing = "thing",
        // The form of a verb, and its mood.
        Past = "past", Done = "done", Doing = "doing", Would = "would", Will = "will",
        Unreal = "unreal", Can = "can", Must = "must", Threat = "threat", Not = "not",
        // Words of time.
        Before = "before", After = "after", Now = "now", AtFirst = "at-first", Finally = "finally",
        Then = "then", Still = "still", Also = "also",
        // Prepositions.
        In = "in", Of = "of", From = "from", To = "to", Until = "until", With = "with", By = "by",
        Toward = "toward", Than = "than",
        // What joins clauses.
        And = "and", Or = "or", Comma = "comma", Break = "break", Which = "which", If = "if",
        When = "when",
        // What keeps a sentence, or a part of it, from being a statement.
        Question = "question", Task = "task", General = "general", Suppose = "suppose",
        Elsewhere = "elsewhere", Aside = "aside", Except = "except", Vague = "vague", Meant = "meant",
    }
}

impl Sense {
    pub(super) fn is_verb(self) -> bool {
        (Self::Be..=Self::Choose).contains(&self)
    }

    pub(super) fn is_form(self) -> bool {
        (Self::Past..=Self::Unreal).contains(&self)
    }

    pub(super) fn is_preposition(self) -> bool {
        (Self::In..=Self::Than).contains(&self)
    }

    pub(super) fn joins_clauses(self) -> bool {
        (Self::And..=Self::When).contains(&self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Senses([u64; Sense::ALL.len().div_ceil(64)]);

impl Senses {
    pub(super) fn add(&mut self, sense: Sense) {
        self.0[sense as usize / 64] |= 1 << (sense as usize % 64);
    }

    pub(super) fn add_all(&mut self, others: Self) {
        self.0.iter_mut().zip(others.0).for_each(|(own, other)| *own |= other);
    }

    pub(super) fn has(self, sense: Sense) -> bool {
        (self.0[sense as usize / 64] >> (sense as usize % 64)) & 1 == 1
    }

    pub(super) fn any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.has(sense))
    }

    /// Those of them that are among `senses`.
    pub(super) fn among(self, senses: &[Sense]) -> Self {
        senses.iter().copied().filter(|&sense| self.has(sense)).collect()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl FromIterator<Sense> for Senses {
    fn from_iter<I: IntoIterator<Item = Sense>>(senses: I) -> Self {
        let mut all = Self::default();
        senses.into_iter().for_each(|sense| all.add(sense));
        all
    }
}

//! The rules by name, and which of them a move demonstrates.

use super::{Action, Lap, Phrase, Story};
use crate::rules::{
    Ending, FUNCTIONAL, Hole, Illegal, Lift, Named, Position, Row, Stage, WrittenMove, named,
};

named! {
    /// A rule that a move can demonstrate, by following it or by being refused for it.
    pub(crate) enum Rule {
        Corner = "corner",
        Relay = "relay",
        MustCapture = "must-capture",
        NamuaFrontRow = "namua-front-row",
        NamuaCapture = "namua-capture",
        KichwaChoice = "kichwa-choice",
        KichwaForced = "kichwa-forced",
        ChainedCapture = "chained-capture",
        KichwaOnward = "kichwa-onward",
        Reversal = "reversal",
        NamuaTakasa = "namua-takasa",
        NamuaSingleton = "namua-singleton",
        TakasaNeverCaptures = "takasa-never-captures",
        LoneKichwa = "lone-kichwa",
        HouseProtected = "house-protected",
        TakasaStop = "takasa-stop",
        Stop = "stop",
        Safari = "safari",
        Tax = "tax",
        DormantHouse = "dormant-house",
        HouseLost = "house-lost",
        HouseInMtaji = "house-in-mtaji",
        MtajiCapture = "mtaji-capture",
        SixteenSeeds = "sixteen-seeds",
        MtajiTakasa = "mtaji-takasa",
        MtajiSingleton = "mtaji-singleton",
        BackRowTakasa = "back-row-takasa",
        Takasia = "takasia",
        Blocked = "blocked",
        TakasiaStop = "takasia-stop",
        OwedCapture = "owed-capture",
        ExemptHouse = "exempt-house",
        ExemptOnlyOccupied = "exempt-only-occupied",
        ExemptOnlyPlayable = "exempt-only-playable",
        NeverEnding = "never-ending",
        WinFrontRow = "win-front-row",
        WinNoMove = "win-no-move",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleSet(u64);

impl RuleSet {
    pub(crate) fn has(self, rule: Rule) -> bool {
        (self.0 >> rule as u8) & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    fn add(&mut self, rule: Rule, shown: bool) {
        self.0 |= u64::from(shown) << rule as u8;
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |set, rule| set | (1 << rule as u8)))
    }
}

impl Phrase {
    /// The named rule that a refusal in these words is for.
    pub(crate) fn broken_rule(self) -> Option<Rule> {
        Some(match self {
            Self::NamuaBackRow => Rule::NamuaFrontRow,
            Self::NamuaSingleton => Rule::NamuaSingleton,
            Self::MtajiSingleton => Rule::MtajiSingleton,
            Self::MustCapture => Rule::MustCapture,
            Self::SixteenSeeds => Rule::SixteenSeeds,
            Self::WrongKichwa => Rule::KichwaForced,
            Self::HouseProtected => Rule::HouseProtected,
            Self::FrontRowFirst => Rule::BackRowTakasa,
            Self::LoneKichwa => Rule::LoneKichwa,
            Self::Blocked => Rule::Blocked,
            Self::Endless => Rule::NeverEnding,
            Self::OwedCapture => Rule::OwedCapture,
            _ => return None,
        })
    }
}

impl Story {
    /// The rules that the part of the move that is told demonstrates.
    pub(crate) fn demonstrates(&self) -> RuleSet {
        let mut shown: RuleSet = self.broken_rule().into_iter().collect();
        shown.add(Rule::MustCapture, self.outcome == Err(Illegal::MustCapture));
        if let Ok((legal, _)) = self.outcome {
            self.opening_rules(legal.is_capture(), &mut shown);
            (0..self.beats.len())
                .for_each(|index| self.beat_rules(index, legal.is_capture(), &mut shown));
        }
        if let Some((legal, next)) = self.made() {
            shown.add(Rule::Takasia, legal.blocks());
            if !legal.is_capture() && !legal.blocks() {
                exemption(&next).into_iter().for_each(|rule| shown.add(rule, true));
            }
            let (won, cleared) =
                (next.winner().is_some(), next.board().front_is_empty(next.turn()));
            shown.add(Rule::WinFrontRow, won && cleared);
            shown.add(Rule::WinNoMove, won && !cleared);
        }
        shown
    }

    /// The rule that the move is refused for, if the reason is one of the named rules.
    pub(crate) fn broken_rule(&self) -> Option<Rule> {
        self.refusal()?.phrase.broken_rule()
    }

    fn opening_rules(&self, capture: bool, shown: &mut RuleSet) {
        let hole = self.written.hole(self.mover());
        let begins = match (self.before.stage(), capture) {
            (Stage::Namua, true) => Rule::NamuaCapture,
            (Stage::Namua, false) => Rule::NamuaTakasa,
            (Stage::Mtaji, true) => Rule::MtajiCapture,
            (Stage::Mtaji, false) => Rule::MtajiTakasa,
        };
        shown.add(begins, true);
        let board = self.before.board();
        let alone = board.front(self.mover()).filter(|&seeds| seeds > 0).count() == 1;
        shown.add(Rule::LoneKichwa, !capture && hole.is_kichwa() && alone);
        shown.add(Rule::NamuaSingleton, begins == Rule::NamuaTakasa && board.seeds(hole) == 1);
        shown.add(Rule::BackRowTakasa, !capture && hole.row() == Row::Back);
        shown.add(Rule::SixteenSeeds, !capture && self.is_too_big_to_capture());
        let dormant = self.before.owns_house(self.mover()) && !self.before.house_is_functional();
        shown.add(Rule::DormantHouse, begins == Rule::NamuaTakasa && dormant && hole.is_house());
    }

    /// Whether the first lap, of 16 seeds or more, ends where a smaller one would capture.
    pub(super) fn is_too_big_to_capture(&self) -> bool {
        let (hole, board) = (self.written.hole(self.mover()), self.before.board());
        let Some(way) = WrittenMove::own_direction(self.written, self.mover()) else {
            return false;
        };
        let direction = if hole.row() == Row::Back { way.reversed() } else { way };
        let seeds = board.seeds(hole);
        let last = (0..seeds).fold(hole, |hole, _| hole.next(direction));
        let faces_seeds = last.facing().is_some_and(|facing| board.seeds(facing) > 0);
        self.before.stage() == Stage::Mtaji && seeds >= 16 && faces_seeds
    }

    fn beat_rules(&self, index: usize, capture: bool, shown: &mut RuleSet) {
        let beat = self.beats[index];
        let before = self.scene_before(index).setup;
        let earlier = || self.beats[..index].iter().rev().map(|beat| beat.action);
        shown.add(Rule::HouseLost, before.house != beat.after.setup.house);
        match beat.action {
            Action::Place(_) => {}
            Action::Capture { hole, .. } => {
                shown.add(
                    Rule::ChainedCapture,
                    earlier().any(|action| matches!(action, Action::Capture { .. })),
                );
                shown.add(Rule::OwedCapture, self.before.blocked() == Some(hole));
            }
            Action::Lap(lap) => {
                let start = lap.lifted.map_or(lap.first, |(hole, _)| hole);
                shown.add(Rule::Corner, lap.path().any(|hole| hole.row() != start.row()));
                let board = beat.after.setup.board;
                let faces_seeds = lap.last.facing().is_some_and(|facing| board.seeds(facing) > 0);
                shown.add(
                    Rule::TakasaNeverCaptures,
                    !capture && board.seeds(lap.last) > 1 && faces_seeds,
                );
                match lap.lifted {
                    None => entry_rules(lap, earlier(), shown),
                    Some((_, Lift::Start)) => {}
                    Some((_, Lift::Tax)) => shown.add(Rule::Tax, true),
                    Some((_, Lift::Safari)) => shown.add(Rule::Safari, true),
                    Some((hole, Lift::Relay)) => {
                        let own_house = hole.is_house() && before.house[hole.side()];
                        shown.add(Rule::Relay, true);
                        shown.add(Rule::DormantHouse, own_house && lap.seeds < FUNCTIONAL);
                        shown.add(Rule::HouseInMtaji, own_house && lap.seeds >= FUNCTIONAL);
                    }
                }
            }
        }
        let ending = beat.end.map(|(_, ending)| ending).filter(|_| self.ends().is_some());
        shown.add(
            if capture { Rule::Stop } else { Rule::TakasaStop },
            ending == Some(Ending::House),
        );
        shown.add(Rule::TakasiaStop, ending == Some(Ending::Blocked));
    }
}

/// Which kichwa rule a lap of captured seeds follows, given the beats before it, latest first.
fn entry_rules(lap: Lap, mut earlier: impl Iterator<Item = Action>, shown: &mut RuleSet) {
    let Some(Action::Capture { hole, .. }) = earlier.next() else { return };
    let going = match earlier.next() {
        Some(Action::Lap(previous)) => Some(previous.direction),
        _ => None,
    };
    let forced = hole.is_kichwa() || hole.is_kimbi();
    shown.add(Rule::KichwaForced, forced);
    shown.add(if going.is_some() { Rule::KichwaOnward } else { Rule::KichwaChoice }, !forced);
    shown.add(Rule::Reversal, going == Some(lap.direction.reversed()));
}

/// Why the takasa that left `next` blocks nothing, if it would have but for an exemption.
fn exemption(next: &Position) -> Option<Rule> {
    let hole = next.threatened()?;
    let occupied = next.board().front(hole.side()).filter(|&seeds| seeds > 0).count();
    Some(if hole == Hole::house(hole.side()) && next.house_is_functional() {
        Rule::ExemptHouse
    } else if occupied == 1 {
        Rule::ExemptOnlyOccupied
    } else {
        Rule::ExemptOnlyPlayable
    })
}

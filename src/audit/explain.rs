//! Giving a diagram its verdict, from those before it.

use super::caption::Words;
use super::correction::{PLAIN_SLIP, illegal, likeliest};
use super::find::Diagram;
use super::known::{Certainty, Known, Partial, holes};
use super::misprint::{Correction, Suspect, ends_as_named, names};
use super::outcome::{Line, Moment, Origin, Origins, certain_beats};
use super::sequence::{self, Sequences};
use super::{Explanation, Verdict, rival};
use crate::i18n::msg;
use crate::rules::{Hole, Named, Position, Rules, SEEDS, Setup, Variant};
use crate::story::Story;

/// How many earlier diagrams are searched for a near miss, or for a board with hidden counts.
const WINDOW: usize = 60;
/// The sequences tried: their length, and from how many of the latest diagrams.
const SEQUENCES: [(u32, usize); 5] = [(2, 12), (3, 6), (4, 3), (5, 1), (6, 1)];

pub(super) struct Auditor {
    origins: Origins,
    /// The last board, as it should have been printed.
    previous: Option<(usize, Partial)>,
    rules: Rules,
}

impl Auditor {
    pub(super) fn new(rules: Rules) -> Self {
        Self { origins: Origins::default(), previous: None, rules }
    }

    pub(super) fn add(&mut self, origin: Origin) {
        self.origins.add(origin);
    }

    /// Whether one move leads to that board from some diagram so far.
    pub(super) fn can_reach(&self, board: &Partial) -> bool {
        self.candidates(board).any(|origin| origin.leads_to(board))
    }

    pub(super) fn remember(&mut self, index: usize, printed: Partial, explanation: &Explanation) {
        // The author may have gone on from the misprint.
        let as_printed = explanation
            .known
            .filter(|_| explanation.verdict == Verdict::Wrong && printed.board.total() <= SEEDS);
        let as_printed = as_printed.map(|known| Known {
            certainty: Certainty::Stage,
            setup: Setup {
                turn: known.setup.turn,
                ..Setup::assumed(printed.board, known.setup.rules)
            },
            hidden: printed.hidden,
        });
        for known in as_printed.into_iter().chain(explanation.known) {
            self.origins.add(Origin::new(index, known));
        }
        let shown = explanation.line.as_ref().map_or(printed, |line| line.result);
        self.previous = Some((index, shown));
    }

    pub(super) fn explain(
        &self,
        diagram: &Diagram,
        printed: Partial,
        next: Option<Partial>,
    ) -> Explanation {
        let given = diagram.setup.filter(|setup| setup.validate().is_ok());
        let given = given.map(|setup| Known {
            setup: Setup { rules: self.rules, ..setup },
            hidden: 0,
            certainty: Certainty::Whole,
        });
        let stated = printed.hidden.count_zeros();
        let has_counts =
            Hole::all().any(|hole| !printed.hides(hole) && printed.board.seeds(hole) > 0);
        let explained = (stated >= 8 && has_counts).then(|| {
            let repeated = self.start(diagram, &printed).or_else(|| self.same(&printed));
            repeated.or_else(|| self.by_moves(diagram, printed, next))
        });
        explained.flatten().unwrap_or_else(|| match printed.board.total() {
            ..=SEEDS => Explanation {
                known: given.or(Some(Known::new(printed, self.rules))),
                ..Explanation::of(Verdict::Unverified)
            },
            _ => Explanation::of(Verdict::Impossible),
        })
    }

    fn start(&self, diagram: &Diagram, printed: &Partial) -> Option<Explanation> {
        Variant::ALL.iter().find_map(|&variant| {
            let setup = Position::start(self.rules.with_variant(variant)).setup();
            let known = Known { setup, hidden: 0, certainty: Certainty::Whole };
            let wrong_holes = printed.differences(&known.partial()).count_ones();
            // Other games on this board begin otherwise, but always with both sides alike.
            let sides_alike = printed.board.cells().iter().eq(printed.board.cells().iter().rev());
            let slipped = wrong_holes <= 2
                || (wrong_holes <= 6 && printed.board.total() == setup.board.total());
            let misprinted = slipped
                && !sides_alike
                && self.previous.is_none()
                && diagram.words.call_it_the_start();
            match wrong_holes {
                0 => Some(Explanation { known: Some(known), ..Explanation::of(Verdict::Start) }),
                _ if misprinted => Some(Explanation::misprinted(known, msg!("cause-start"))),
                _ => None,
            }
        })
    }

    /// The earlier diagrams worth comparing with this one, the latest first.
    fn candidates(&self, printed: &Partial) -> impl Iterator<Item = &Origin> {
        let vague = printed.hides_front();
        let by_eye = self
            .origins
            .recent(WINDOW)
            .filter(move |origin| vague || origin.known.partial().hides_front());
        self.origins.leading_to(printed).chain(by_eye)
    }

    fn same(&self, printed: &Partial) -> Option<Explanation> {
        let shows_no_more = |origin: &&Origin| origin.known.hidden & !printed.hidden == 0;
        let origin = self
            .candidates(printed)
            .filter(shows_no_more)
            .find(|origin| origin.known.partial().differences(printed) == 0)?;
        Some(Explanation {
            from: Some(origin.index),
            known: Some(origin.known),
            ..Explanation::of(Verdict::Same)
        })
    }

    fn one_move(&self, diagram: &Diagram, printed: &Partial) -> Option<Explanation> {
        let is_named =
            |line: &Line| diagram.words.named.iter().any(|&written| names(written, line.moves[0]));
        let lines = self.candidates(printed).take(8).flat_map(|origin| origin.near(printed, 0));
        let best = lines.min_by_key(|line| {
            (line.moment != Moment::End, !is_named(line), line.doubts, line.moment)
        });
        let best = best
            .or_else(|| self.candidates(printed).flat_map(|origin| origin.near(printed, 0)).next());
        if best.as_ref().is_none_or(|line| line.moment != Moment::End)
            && let Some(explanation) = self.other_reading(printed)
        {
            return Some(explanation);
        }
        let line = best?;
        let mut explanation =
            self.miscaptioned(diagram, printed, &line).unwrap_or_else(|| Explanation::exact(line));
        if let Some(known) = &mut explanation.known {
            // Counts that were hidden may be shown now.
            for hole in holes(known.hidden & !printed.hidden) {
                known.setup.board.set(hole, printed.board.seeds(hole));
            }
            known.hidden &= printed.hidden;
        }
        Some(explanation)
    }

    /// A board that a legal move gives, under a caption that names another move from the same position.
    fn miscaptioned(
        &self,
        diagram: &Diagram,
        printed: &Partial,
        line: &Line,
    ) -> Option<Explanation> {
        let (words, shown) = (&diagram.words, line.moves[0]);
        let [written] = words.named[..] else { return None };
        // A sentence may name a move only to say that it is not played.
        let is_label = words.call_it_a_diagram()
            && words
                .caption
                .as_ref()
                .is_some_and(|caption| caption.split_whitespace().count() <= 4);
        if !is_label && !words.promise_a_result() {
            return None;
        }
        let mentioned = words
            .led_by
            .iter()
            .chain(&words.followed_by)
            .chain(&words.named)
            .any(|&written| names(written, shown));
        let (played, next) = line
            .opening
            .play(written)
            .ok()
            .filter(|_| !mentioned && line.moment == Moment::End && written.row.is_some())?;
        let meant = Line {
            moves: vec![played],
            result: Partial { board: next.board(), ..line.result },
            ..line.clone()
        };
        let cause = msg!("cause-other-move", shown = shown.to_string(), named = played.to_string());
        (meant.result.differences(printed) != 0 && line.result.hidden == 0)
            .then(|| Explanation::wrong(meant, printed, cause, false))
    }

    fn other_reading(&self, printed: &Partial) -> Option<Explanation> {
        self.origins.recent(4).find_map(|origin| {
            origin.known.setup.rules.other_readings().find_map(|(setting, rules)| {
                let known = Known { setup: Setup { rules, ..origin.known.setup }, ..origin.known };
                known.positions().into_iter().find_map(|(opening, doubts)| {
                    let result =
                        |next: &Position| Partial { board: next.board(), hidden: known.hidden };
                    let (played, next) = opening.moves().find(|&(played, next)| {
                        result(&next).differences(printed) == 0
                            && certain_beats(&Story::of(&opening, played.into()), &known.partial())
                                == usize::MAX
                    })?;
                    let line = Line::new(origin, opening, doubts).then(played, result(&next));
                    Some(Explanation {
                        reading: Some((setting, rules.reading(setting))),
                        ..Explanation::exact(line)
                    })
                })
            })
        })
    }

    /// The moves that give the board, or else the likeliest misprint.
    fn by_moves(
        &self,
        diagram: &Diagram,
        printed: Partial,
        next: Option<Partial>,
    ) -> Option<Explanation> {
        let (words, single) = (&diagram.words, self.one_move(diagram, &printed));
        let is_as_promised = |line: &Line| {
            !words.promise_a_result()
                || (line.moment == Moment::End && ends_as_named(line, &words.named))
        };
        if single.as_ref().is_some_and(|found| {
            found.verdict != Verdict::MidMove || found.line.iter().all(is_as_promised)
        }) {
            return single;
        }
        let sequences = self.sequences(words, &printed);
        let exact = sequences.iter().filter(|line| line.result.differences(&printed) == 0);
        let exact =
            exact.min_by_key(|line| (line.moment, !is_as_promised(line), line.doubts)).cloned();
        if let Some(line) =
            exact.clone().filter(|line| line.moment == Moment::End && is_as_promised(line))
        {
            return Some(Explanation::exact(line));
        }

        // What is left explains the board by a moment in a later move, or against its caption.
        // A plain slip is likelier than either.
        let far_fetched = single.or(exact.map(Explanation::exact));
        let is_unseen = |origin: &Origin| rival::comes_from_hidden_row(&origin.known, &printed);
        if printed.lacks_a_front_row()
            || (printed.hidden != 0 && self.origins.recent(4).any(is_unseen))
        {
            return far_fetched;
        }
        let suspect = Suspect { printed, named: &words.named, previous: self.previous };
        let mut corrections = Vec::new();
        for origin in self.origins.recent(WINDOW) {
            let longer = sequences.iter().filter(|line| {
                line.from == origin.index && line.opening.board() == origin.known.setup.board
            });
            corrections.extend(
                origin
                    .near(&printed, 4)
                    .chain(longer.cloned())
                    .filter_map(|line| suspect.weigh(line, origin)),
            );
        }
        let likeliest = likeliest(corrections, &printed, next, self.rules);
        let is_plain = likeliest.as_ref().is_some_and(|(best, _)| best.cost <= PLAIN_SLIP);
        let illegal =
            || self.origins.recent(4).find_map(|origin| illegal(&printed, origin, &words.named));
        (!is_plain).then(|| far_fetched.or_else(illegal)).flatten().or_else(|| {
            let (Correction { line, slip, .. }, alone) = likeliest?;
            Some(Explanation::wrong(line, &printed, slip.cause(&printed), alone))
        })
    }

    /// The sequences of moves that give the board or come near it.
    fn sequences(&self, words: &Words, printed: &Partial) -> Vec<Line> {
        let mut search = Sequences::new(printed);
        for origin in self.origins.recent(3) {
            search.found.extend(
                [&words.named, &words.led_by]
                    .into_iter()
                    .flat_map(|written| sequence::as_written(origin, written)),
            );
        }
        for (length, origins) in SEQUENCES {
            let is_found = search
                .found
                .iter()
                .any(|line| line.moment == Moment::End && line.result.differences(printed) == 0);
            // With few counts to go by, a long sequence fits almost anything.
            let fits_anything = length > 3 && printed.hidden != 0;
            if !is_found && !fits_anything {
                self.origins.recent(origins).for_each(|origin| search.search(origin, length));
            }
        }
        search.found
    }
}

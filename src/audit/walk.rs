//! Going through a page's diagrams in order, with second thoughts where a later one calls for them.

use super::{Batch, Captioned, Finding, Layout, Unread};
use crate::diagnostic::Source;
use crate::explain::{Effort, Explainer, Explanation, Partial, Printed, Verdict};
use crate::i18n::{Msg, msg};
use crate::rules::Rules;
use crate::typed::{Diagram, Kind, Unreadable};

/// How far ahead a witness is looked for, past repeats and legends.
const LOOK_AHEAD: usize = 4;

pub(super) struct Walk<'a> {
    source: &'a Source,
    rules: Rules,
    layout: Layout,
    /// Whether the document has shown which layout it is in. Nothing is sure until it has.
    pub(super) is_settled: bool,
    explainer: Explainer,
    /// The same for boards of which only one side is known. They could be a part of almost any
    /// other, so nothing but their like follows from them.
    one_sided: Explainer,
    is_last_one_sided: bool,
    /// Where each finding so far begins in the document.
    starts: Vec<u32>,
}

fn board_of(diagram: &Diagram) -> Option<Partial> {
    diagram.grid().map(Partial::from)
}

impl Captioned {
    fn printed(&self, next: Option<Partial>) -> Option<Printed<'_>> {
        Some(Printed {
            board: board_of(&self.diagram)?,
            words: &self.words,
            setup: self.diagram.setup,
            next,
        })
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(source: &'a Source, rules: Rules, layout: Layout, effort: Effort) -> Self {
        Self {
            source,
            rules,
            layout,
            is_settled: true,
            explainer: Explainer::new(rules, effort),
            one_sided: Explainer::new(rules, effort),
            is_last_one_sided: false,
            starts: Vec::new(),
        }
    }

    /// Explains some more diagrams. `after` is the one that follows them.
    pub(super) fn explain(&mut self, mut found: Vec<Captioned>, after: Option<&Diagram>) -> Batch {
        let mut after = after.cloned();
        for Captioned { diagram, words, .. } in &mut found {
            self.layout.apply(diagram, words.caption.as_deref());
        }
        after.iter_mut().for_each(|diagram| self.layout.apply(diagram, None));
        let boards: Vec<_> =
            found.iter().map(|found| &found.diagram).chain(&after).map(board_of).collect();
        let mut batch = Batch { layout: self.layout, ..Batch::default() };
        let mut found = found.into_iter().enumerate().peekable();
        while let Some((index, own)) = found.next() {
            let later = boards[index + 1..].iter().take(LOOK_AHEAD).flatten();
            let witness = later.copied().find(|&later| Some(later) != boards[index]);
            let at = own.diagram.span.start;
            match self.explanation(
                &own,
                witness,
                found.peek().map(|next| &next.1),
                &mut batch.findings,
            ) {
                Ok(mut explanation) => {
                    explanation.is_sure &= self.is_settled;
                    explanation.is_proved |=
                        own.diagram.drawn && explanation.verdict == Verdict::MidMove;
                    boards[index].into_iter().for_each(|board| self.remember(board, &explanation));
                    let from = explanation.from.map_or(at, |from| self.starts[from] as usize);
                    let (line, origin) = (self.source.line_of(at), self.diagram_at(from));
                    self.starts.push(at as u32);
                    batch.findings.push(Finding { found: own, explanation, line, origin });
                }
                Err(why) => batch.unread.extend(why.map(|why| Unread {
                    at,
                    address: None,
                    reason: msg!(format!("unread-{why}")),
                    is_meant: why == Unreadable::Ignored,
                })),
            }
        }
        batch
    }

    fn diagram_at(&self, start: usize) -> Msg {
        let by_line = || msg!("origin-line", line = self.source.line_of(start));
        self.source.landmark(start, "origin").unwrap_or_else(by_line)
    }

    fn remember(&mut self, board: Partial, explanation: &Explanation) {
        let known = explanation.known.map(|known| known.partial());
        let result = explanation.line.as_ref().map(|line| line.result);
        self.is_last_one_sided = known.or(result).unwrap_or(board).lacks_a_front_row();
        let explainer =
            if self.is_last_one_sided { &mut self.one_sided } else { &mut self.explainer };
        explainer.remember(self.starts.len(), board, explanation);
    }

    /// Fails for what is not a diagram, with the reason if it could have been one.
    fn explanation(
        &mut self,
        own: &Captioned,
        witness: Option<Partial>,
        next: Option<&Captioned>,
        earlier: &mut [Finding],
    ) -> Result<Explanation, Option<Unreadable>> {
        let diagram = &own.diagram;
        let explanation = match (&diagram.kind, own.printed(witness)) {
            (_, Some(printed)) => self.of_board(printed, earlier),
            (&Kind::Unread(why), _) => return Err(Some(why)),
            (Kind::Legend, _) => Explanation::of(Verdict::Legend),
            _ => Explanation::of(Verdict::Impossible),
        };
        let is_unexplained =
            matches!(explanation.verdict, Verdict::Unverified | Verdict::Impossible);
        if diagram.doubtful && is_unexplained && !self.is_played_on(diagram, &explanation, next) {
            // One row of numbers is too common in prose to be worth a word.
            return Err((diagram.rows.len() > 1).then_some(Unreadable::Table));
        }
        Ok(explanation)
    }

    fn of_board(&mut self, printed: Printed<'_>, earlier: &mut [Finding]) -> Explanation {
        let explanation = self.explainer.explain(printed);
        if printed.board.lacks_a_front_row() {
            let own = self.one_sided.explain(printed);
            let is_likelier = match own.verdict {
                Verdict::Unverified => false,
                Verdict::Wrong => self.is_last_one_sided && !explanation.is_proved,
                _ => self.is_last_one_sided || !explanation.is_proved,
            };
            return if is_likelier { own } else { explanation };
        }
        let first = self.starts.len() - earlier.len();
        if let Some(index) = explanation.from.and_then(|from| from.checked_sub(first))
            && let Some(blamed) = self.explainer.blame_earlier(printed, &explanation)
        {
            earlier[index].explanation =
                Explanation { is_sure: blamed.is_sure && self.is_settled, ..blamed };
            return self.explainer.explain(printed);
        }
        explanation
    }

    /// Whether a whole move leads from a table to the next diagram, which shows it to be a board.
    fn is_played_on(
        &self,
        table: &Diagram,
        explanation: &Explanation,
        next: Option<&Captioned>,
    ) -> bool {
        let (Some(board), Some(next)) = (board_of(table), next.and_then(|next| next.printed(None)))
        else {
            return false;
        };
        let mut alone = Explainer::new(self.rules, Effort::Near);
        alone.remember(0, board, explanation);
        matches!(alone.explain(next).verdict, Verdict::Follows | Verdict::Wrong)
    }
}

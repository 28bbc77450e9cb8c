//! What is wrong with a board that no moves give as its caption says, if anything surely is.

use super::correction::{Likeliest, illegal, likeliest};
use super::cost::COMMON_SLIP;
use super::explainer::{LATEST, WINDOW, promised_from};
use super::known::Partial;
use super::lines::{LineSearch, NEAR_AS_NAMED, SHORT_LINE};
use super::misprint::{Correction, Unexplained};
use super::outcome::{Line, Moment, Origin, Standing};
use super::slip::Slip;
use super::{Effort, Explainer, Explanation, Printed, Words, innocent, rival};
use crate::diagnostic::Code;
use crate::i18n::msg;

impl Explainer {
    /// `exact` are the lines that give the board against its caption, or within a later move.
    pub(super) fn blame(
        &self,
        printed: Printed<'_>,
        exact: &[Line],
        search: &LineSearch<'_>,
    ) -> Option<Explanation> {
        let Printed { board, words, .. } = printed;
        let is_whole = |line: &&Line| line.moment == Moment::End;
        // A long line may give the board by chance, where the caption's own moves come near it.
        let is_telling = |shown: &&Line| {
            shown.moves.len() <= SHORT_LINE || !self.has_plain_slip(&board, words, search)
        };
        if let Some(shown) = exact.iter().find(is_whole).filter(is_telling) {
            return Some(self.miscaptioned(printed, shown, search));
        }
        let within_a_move = exact.iter().find(|line| words.allow_moves_of(line));
        let innocent = || within_a_move.map(|line| words.accept(line.clone()));
        let is_unseen = |origin: &Origin| rival::comes_from_hidden_row(&origin.known, &board);
        let is_held_to_its_caption = board.lacks_a_front_row() && words.promise_an_end();
        if !is_held_to_its_caption
            && !board.is_whole()
            && self.origins.recent(LATEST).any(is_unseen)
        {
            return innocent();
        }
        let likeliest =
            likeliest(self.corrections(&board, words, search), &board, printed.next, self.rules);
        // A plain slip is likelier than a moment within a move, or than a move that breaks a rule.
        if likeliest.as_ref().is_none_or(|best| best.correction.cost > COMMON_SLIP) {
            let illegal = || {
                self.origins.recent(LATEST).find_map(|origin| illegal(&board, origin, &words.named))
            };
            let other_move =
                || exact.first().map(|shown| self.miscaptioned(printed, shown, search));
            let unless_innocent = |wrong: Explanation| {
                self.innocent_reading(printed, wrong.line.as_ref()?, search).or(Some(wrong))
            };
            if let Some(found) =
                innocent().or_else(other_move).or_else(|| illegal().and_then(unless_innocent))
            {
                return Some(found);
            }
        }
        let Some(best) = likeliest else { return self.unkept_promise(printed) };
        self.innocent_reading(printed, &best.correction.line, search).or_else(|| {
            let is_sure = exact.is_empty() && self.is_sure(printed, &best, search);
            let earlier_may_be_wrong =
                self.earlier_misprint(&best.correction.line, &board).is_some();
            let cause = best.correction.slip.cause(&board);
            Some(Explanation {
                is_sure,
                earlier_may_be_wrong,
                ..Explanation::wrong(best.correction.line, &board, cause)
            })
        })
    }

    fn miscaptioned(
        &self,
        printed: Printed<'_>,
        shown: &Line,
        search: &LineSearch<'_>,
    ) -> Explanation {
        let is_hidden = !(printed.board.hidden | shown.result.hidden).is_empty();
        if shown.moves.len() > 1 && (search.ran_out || is_hidden) {
            let why = msg!("doubt-caption", named = printed.words.promise_for(shown));
            return Explanation {
                warning: Some((Code::NotChecked, why.clone())),
                ..Explanation::in_doubt(why)
            };
        }
        let meant = self.origins.of(shown).and_then(|origin| promised_from(origin, printed.words));
        printed.words.refute(shown.clone(), meant, &printed.board)
    }

    fn corrections(
        &self,
        board: &Partial,
        words: &Words,
        search: &LineSearch<'_>,
    ) -> Vec<Correction> {
        let unexplained = Unexplained { printed: *board, words, previous: self.previous };
        let single =
            self.origins.recent(WINDOW).flat_map(|origin| origin.near(board, NEAR_AS_NAMED));
        let lines = single.chain(search.near.iter().cloned());
        // One side's rows say little. They are held to the moves of their caption, or to one move
        // from a board that shows what there is to capture.
        let is_telling = |line: &Line| {
            !board.lacks_a_front_row()
                || (words.promise_an_end() && words.list(line))
                || (line.moves.len() == 1 && !line.result.lacks_a_front_row())
        };
        lines
            .filter(is_telling)
            .filter_map(|line| unexplained.weigh(self.origins.of(&line)?, line))
            .collect()
    }

    /// Whether a slip has been found that no longer line could be likelier than.
    pub(super) fn has_plain_slip(
        &self,
        board: &Partial,
        words: &Words,
        search: &LineSearch<'_>,
    ) -> bool {
        self.corrections(board, words, search)
            .iter()
            .any(|correction| correction.cost <= COMMON_SLIP)
    }

    fn innocent_reading(
        &self,
        printed: Printed<'_>,
        suspected: &Line,
        search: &LineSearch<'_>,
    ) -> Option<Explanation> {
        let last = self.origins.recent(1).next();
        let own = self
            .origins
            .of(suspected)
            .filter(|own| last.is_some_and(|last| !std::ptr::eq(*own, last)));
        let is_searched =
            self.effort == Effort::Full && !search.ran_out && printed.board.is_whole();
        let origins: Vec<_> = last.into_iter().chain(own).collect();
        innocent::find(&printed.board, printed.words, suspected, &origins, usize::from(is_searched))
    }

    /// Whether retyping the board is the one thing that can be right.
    fn is_sure(&self, printed: Printed<'_>, best: &Likeliest, search: &LineSearch<'_>) -> bool {
        let (line, slip) = (&best.correction.line, &best.correction.slip);
        let is_listed = printed.words.list(line);
        let is_backed = best.is_confirmed || is_listed;
        let is_hidden = !(printed.board.hidden | line.result.hidden).is_empty();
        let is_left_behind = matches!(slip, Slip::LeftBehind(_));
        // Much else could give a board that hides rows, or that stands many moves on.
        let needs_backing = line.moves.len() > SHORT_LINE
            || (line.moves.len() > 1 && line.doubts > 0)
            || line.moment != Moment::End
            || *slip == Slip::Several
            || printed.board.lacks_a_front_row()
            || (is_hidden && (self.may_skip_moves || !is_left_behind));
        let has_sound_origin = self.origins.of(line).is_some_and(|origin| match origin.standing {
            Standing::Proved | Standing::Corrected { is_sure: true } => true,
            Standing::New if is_left_behind => true,
            // After a gap it may be a misprint itself, which a later diagram only carried on.
            Standing::New if origin.is_borne_out && !self.may_skip_moves => true,
            Standing::New => !is_hidden && rival::earlier_misprint(line, &printed.board).is_none(),
            Standing::Corrected { is_sure: false }
            | Standing::Misprinted(_)
            | Standing::Disputed => false,
        });
        best.stands_alone
            && !line.result.lacks_a_front_row()
            && printed.words.allow_moves_of(line)
            && (is_backed || !needs_backing)
            && (is_listed || !search.ran_out)
            && (has_sound_origin || best.is_confirmed)
    }

    /// The new position that a line starts from, as it would have to be for `printed` to be right.
    fn earlier_misprint(&self, line: &Line, printed: &Partial) -> Option<Origin> {
        self.origins
            .of(line)
            .filter(|origin| matches!(origin.standing, Standing::New) && !origin.is_borne_out)?;
        rival::earlier_misprint(line, printed)
    }

    /// Where a wrong diagram would be right if the new position that it comes from were misprinted,
    /// and the next diagram is a second witness to that, moves the blame. Gives the earlier one's
    /// new explanation.
    pub(crate) fn blame_earlier(
        &mut self,
        printed: Printed<'_>,
        wrong: &Explanation,
    ) -> Option<Explanation> {
        let rival = self.earlier_misprint(
            wrong.line.as_ref().filter(|_| wrong.earlier_may_be_wrong)?,
            &printed.board,
        )?;
        let next = printed.next.filter(|next| rival.leads_to(next))?;
        if self.candidates(&next).any(|origin| origin.leads_to(&next)) {
            return None;
        }
        let known = rival.known;
        self.origins.add(rival.reached(None, Standing::Corrected { is_sure: true }));
        Some(Explanation {
            is_sure: known.hidden.is_empty(),
            ..Explanation::misprinted(known, msg!("cause-later"))
        })
    }

    /// A board that is nothing like what its caption's moves give, played from the last diagram.
    fn unkept_promise(&self, Printed { board, words, .. }: Printed<'_>) -> Option<Explanation> {
        let last = self.origins.recent(1).next().filter(|_| words.promise_an_end())?;
        let meant = promised_from(last, words)
            .filter(|meant| (meant.result.hidden | board.hidden).is_empty())?;
        let (before, after) = (last.known.setup.board.total(), meant.result.board.total());
        let named = meant.names();
        let is_surely_its_own = words.ends_with_promise && words.shared_with.is_none();
        // Only the seeds that namua adds can show that no other move came between.
        if after > before && board.board.total() == after && is_surely_its_own {
            let wrong = || {
                Explanation::wrong(meant.clone(), &board, msg!("cause-not-as-named", named = named))
            };
            return Some(innocent::find(&board, words, &meant, &[last], 0).unwrap_or_else(wrong));
        }
        let why = msg!("doubt-caption", named = named);
        let may_be_later = board.board.total() > after;
        Some(Explanation {
            warning: (!may_be_later && is_surely_its_own).then(|| (Code::NotChecked, why.clone())),
            ..Explanation::in_doubt(why)
        })
    }
}

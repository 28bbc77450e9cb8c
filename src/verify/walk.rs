//! Going through a lesson's steps: setting up, playing and checking.

use super::attempt::Attempt;
use super::claims::{self, Judge, is_false};
use super::perform::{Halt, Shown, perform};
use super::repair::repairs;
use super::setup::{Table, set_up};
use super::{Tally, misprint};
use crate::diagnostic::{Code, Limit, Log, Names, suggestion};
use crate::game::{illegal_move, read_move};
use crate::i18n::msg;
use crate::lesson::{Claims, Field, Scalar, Step, step_ids};
use crate::rules::{Notation, Rules, WrittenMove};
use crate::story::Story;
use crate::story::view::Frames;

pub(crate) const STEPS: Limit = Limit::new("limit-steps", 10_000);
/// The frames of all of a lesson's moves, before any is left out.
const FRAMES: Limit = Limit::new("limit-frames", 100_000);

/// What each step shows. A step has nothing if an error, there or earlier, leaves that unknown.
pub(super) fn walk(
    steps: &[Field<Step>],
    start: &Table,
    rules: Rules,
    notation: Notation,
    tally: &mut Tally,
    log: &mut Log,
) -> Vec<Option<Shown>> {
    if let Some(extra) = steps.get(STEPS.most()) {
        log.over::<()>(STEPS, extra.key);
    }
    let (mut within_limits, mut frames) = (steps.len() <= STEPS.most(), 0);
    let ids = Ids::of(steps);
    let mut left: Vec<Option<Table>> = Vec::with_capacity(steps.len());
    let mut shown = Vec::with_capacity(steps.len());
    for (index, step) in steps.iter().enumerate() {
        let claims = step.expect.as_ref().map_or(0, |claims| claims::count(claims))
            + usize::from(step.exercise.is_some());
        if !within_limits {
            tally.unchecked += claims;
            shown.push(None);
            continue;
        }
        let sound = has_sound_keys(step, log) && !step.is_broken();
        let in_hand = match (&step.from, left.last()) {
            (Some(from), _) => {
                ids.earlier(from, index, log).and_then(|earlier| left[earlier].as_ref())
            }
            (None, Some(last)) if step.board.is_none() => last.as_ref(),
            (None, _) => Some(start),
        };
        let (rules, notation) = (step.rules_over(rules), step.notation_over(notation));
        let moves = read_moves(step, notation, log);
        let attempt = in_hand.zip(moves).filter(|_| sound).map(|(in_hand, moves)| Attempt {
            step,
            in_hand,
            rules,
            notation,
            moves,
        });
        let mut result = attempt.and_then(|attempt| run(&attempt, log));
        frames += result.as_ref().map_or(0, |shown| frames_of(step, shown));
        if let Err(limit) = FRAMES.check(frames) {
            (result, within_limits) = (log.over(limit, step.key), false);
        }

        *if result.is_some() { &mut tally.claims } else { &mut tally.unchecked } += claims;
        let predicted = step.exercise.as_ref().is_some_and(|exercise| exercise.ask.is_some());
        let refusal_expected = step.expect.as_ref().is_some_and(|claims| claims.expects_refusal());
        left.push(result.as_ref().map(|shown| shown.leaves(!predicted && !refusal_expected)));
        if let Some(shown) = result.as_ref().filter(|_| !refusal_expected) {
            warn_of_unclaimed_win(shown, &steps[index..], log);
        }
        shown.push(result);
    }
    misprint::check(steps, &shown, rules, notation, log);
    shown
}

/// The frames that a step's moves come to. A page plays every lap, whichever frames it prints.
fn frames_of(step: &Step, shown: &Shown) -> usize {
    let by_seed = step.frames.as_ref().is_some_and(|frames| frames.value == Frames::Seeds);
    let seeds = shown.stories.iter().flat_map(Story::laps).map(|lap| usize::from(lap.seeds));
    let beats = shown.stories.iter().map(|story| story.beats.len());
    beats.chain(seeds.filter(|_| by_seed)).sum()
}

fn has_sound_keys(step: &Step, log: &mut Log) -> bool {
    let before = log.found.len();
    if let Some(from) = step.from.as_ref().filter(|_| step.board.is_some()) {
        log.add(
            Code::ConflictingKeys,
            from.key,
            msg!("conflicting-keys", first = "board", second = "from"),
        );
    }
    if let Some(play) = step.play.as_ref().filter(|play| play.0.is_empty()) {
        log.add(Code::BadValue, play.span, msg!("bad-value", expected = msg!("expected-move")));
    }
    if let Some(until) = step.until.as_ref().filter(|_| step.play.is_none() && !step.is_broken()) {
        log.add(Code::MissingKey, until.key, msg!("needs-key", key = "until", other = "play"));
    }
    log.found.len() == before
}

/// The steps that `from` can name.
struct Ids {
    indices: Names<usize>,
    /// The first step whose id could not be read, and so may be any.
    first_unread: Option<usize>,
}

impl Ids {
    fn of(steps: &[Field<Step>]) -> Self {
        let is_unread = |step: &Field<Step>| step.faults.touch(&["id"]) && step.id.is_none();
        Self { indices: step_ids(steps), first_unread: steps.iter().position(is_unread) }
    }

    /// The index of the step that `from` names, among those before the one with index `own`.
    fn earlier(&self, from: &Field<Scalar>, own: usize, log: &mut Log) -> Option<usize> {
        let found = self.indices.get(&from.text).copied().filter(|&index| index < own);
        if found.is_none() && self.first_unread.is_none_or(|index| index >= own) {
            let earlier = self.indices.near(&from.text).filter(|id| *id.1 < own);
            let hint = suggestion(&from.text, earlier.map(|id| id.0));
            log.add_with(Code::UnknownStep, from.span, msg!("unknown-step", id = &from.text), hint);
        }
        found
    }
}

fn read_moves(step: &Step, notation: Notation, log: &mut Log) -> Option<Vec<WrittenMove>> {
    let read = |typed: &Scalar| {
        read_move(&typed.text, typed.span, notation, log)
            .map_err(|fault| log.found.push(fault))
            .ok()
    };
    step.play.iter().flat_map(|play| &play.0).map(read).collect::<Vec<_>>().into_iter().collect()
}

fn run(attempt: &Attempt<'_>, log: &mut Log) -> Option<Shown> {
    let step = attempt.step;
    let opening = match set_up(step, attempt.in_hand, attempt.rules, false) {
        Ok(opening) => opening,
        Err(fault) => return log.fail(Code::BadSetup, fault.span, fault.message),
    };
    let shown = match perform(opening, &attempt.moves, attempt.until(), attempt.expects_refusal()) {
        Ok(shown) => shown,
        Err(Halt::NotReached) => {
            return log.fail(
                Code::UntilNotReached,
                step.until.as_ref()?.key,
                msg!("until-not-reached"),
            );
        }
        // The claim that could not be read may have been the one that expected this.
        Err(Halt::Refused(..))
            if step
                .expect
                .as_ref()
                .is_some_and(|claims| claims.faults.touch(&["illegal", "period"])) =>
        {
            return None;
        }
        Err(Halt::Refused(index, story)) => {
            let typed = &step.play.as_ref()?.0[index];
            let mut repairs = repairs(attempt, log);
            repairs.retain(|repair| !repair.verdicts.iter().any(is_false));
            let hints = repairs.into_iter().take(2).map(|repair| repair.hint);
            log.found.push(
                illegal_move(&story, &typed.text, attempt.notation, typed.span, log).hints(hints),
            );
            return None;
        }
    };
    if let Some(claims) = &step.expect {
        if claims::count(claims) == 0 && !claims.faults.any() {
            log.add(
                Code::BadValue,
                claims.key,
                msg!("bad-value", expected = msg!("expected-claims")),
            );
        }
        judge(attempt, claims, &shown, log);
    }
    Some(shown)
}

/// Logs each claim that fails, with what would make it hold and leave the true ones true.
fn judge(attempt: &Attempt<'_>, claims: &Claims, shown: &Shown, log: &mut Log) {
    let judge = |shown| Judge { shown, notation: attempt.notation, log }.all(claims);
    let mut verdicts = judge(shown);
    if attempt.expects_refusal() && shown.stories.last().is_some_and(|story| story.outcome.is_ok())
    {
        // The author meant the other claims of a board on which this move was not made.
        let mut unmade = shown.clone();
        unmade.stories.pop();
        unmade.opening.last = None;
        for (verdict, as_meant) in verdicts.iter_mut().zip(judge(&unmade)) {
            if as_meant.is_ok() || is_false(&as_meant) {
                *verdict = as_meant;
            }
        }
    }
    let repairs = if verdicts.iter().any(is_false) { repairs(attempt, log) } else { Vec::new() };
    for (index, verdict) in verdicts.iter().enumerate() {
        let Err(fault) = verdict else { continue };
        let mends = |after: &[claims::Verdict]| {
            after[index].is_ok()
                && verdicts.iter().zip(after).all(|(was, is)| was.is_err() || is.is_ok())
        };
        let hints = repairs.iter().filter(|repair| is_false(verdict) && mends(&repair.verdicts));
        log.found.push(fault.clone().hints(hints.take(2).map(|repair| repair.hint.clone())));
    }
}

/// A sparse example often wins by accident. `steps` are this one and those after it.
fn warn_of_unclaimed_win(shown: &Shown, steps: &[Field<Step>], log: &mut Log) {
    let winner = shown.stories.last().and_then(|story| story.made()?.1.winner());
    let same_position = steps[1..].iter().take_while(|step| !step.sets_up() && step.play.is_none());
    let names_winner = |step: &Field<Step>| {
        step.expect
            .as_ref()
            .is_some_and(|claims| claims.winner.is_some() || claims.faults.touch(&["winner"]))
    };
    if let (Some(winner), Some(play)) = (winner, &steps[0].play)
        && !steps[..1].iter().chain(same_position).any(names_winner)
    {
        let hint = msg!("unclaimed-win-hint", winner = winner.to_string());
        log.add_with(Code::UnclaimedWin, play.key, msg!("unclaimed-win", side = winner), [hint]);
    }
}

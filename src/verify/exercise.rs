//! Finding every answer to an exercise.

use super::claims::{self, Judge, is_false, unknown_stock};
use super::perform::Shown;
use super::win_tree::{POSITIONS, Unproved, WinTree};
use super::{Exercise, Judged, Sequence, Task, Turn, exercise_key, prompt};
use crate::diagnostic::{Code, Log, Span};
use crate::game::{illegal_move, legal_moves, read_move};
use crate::i18n::{Arg, Msg, msg};
use crate::lesson::{self, Ask, Claims, Field, Goal};
use crate::rules::{Move, Notation, Position, Undecided, WrittenMove};
use crate::search::Search;
use crate::story::Story;
use crate::story::view::Frames;

/// How moves are typed in the lesson, and how the page prints and pictures them.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) typed: Notation,
    pub(super) printed: Notation,
    pub(super) frames: Option<Frames>,
}

/// An exercise, still without its author's texts.
pub(super) struct Solved {
    pub(super) exercise: Exercise,
    /// The answer, if there is just one.
    pub(super) only: Option<Story>,
}

pub(super) fn solve(
    keys: &Field<lesson::Exercise>,
    shown: &Shown,
    style: Style,
    log: &mut Log,
) -> Option<Solved> {
    let conflict = |span, first: &str, second: &str, log: &mut Log| {
        log.fail(
            Code::ConflictingKeys,
            span,
            msg!("conflicting-keys", first = first, second = second),
        )
    };
    match (&keys.goal, &keys.ask) {
        (Some(_), Some(ask)) => conflict(ask.key, "goal", "ask", log),
        (Some(goal), None) if shown.is_mid_move() => conflict(goal.key, "until", "goal", log),
        (Some(goal), None) => of_goal(keys, goal, shown, style, log),
        (None, Some(ask)) => match (&keys.answers, &keys.feedback) {
            (Some(answers), _) => conflict(answers.key, "ask", "answers", log),
            (_, Some(feedback)) => conflict(feedback.key, "ask", "feedback", log),
            _ => of_prediction(ask, shown, style, log),
        },
        (None, None) if keys.faults.any() => None,
        (None, None) => log.fail(Code::MissingKey, keys.key, msg!("missing-key", key = "goal")),
    }
}

fn exercise(prompt: Msg, answer: Msg, sequence: Sequence, task: Task) -> Exercise {
    let sequence = sequence.abridged();
    let key = exercise_key::of(&sequence, &task);
    Exercise {
        key,
        prompt,
        answer,
        sequence,
        task,
        hint: None,
        solution: None,
        feedback: Vec::new(),
    }
}

fn of_prediction(ask: &Field<Ask>, shown: &Shown, style: Style, log: &mut Log) -> Option<Solved> {
    let Some(story) = shown.stories.last() else {
        return log.fail(Code::MissingKey, ask.key, msg!("needs-key", key = "ask", other = "play"));
    };
    if story.outcome.is_err() {
        return log.fail(Code::NoMove, ask.key, msg!("no-move-illegal", key = "ask"));
    }
    let answer = match (ask.value, story.ends()) {
        (Ask::Ends, None) => {
            return log.fail(
                Code::MidMoveClaim,
                ask.key,
                msg!("mid-move-claim", key = "ask: ends"),
            );
        }
        (Ask::Ends, Some(hole)) => msg!("answer-ends", hole = hole),
        (Ask::Captured, _) => msg!("answer-captured", n = story.captured()),
        (Ask::Board, _) => msg!("answer-board"),
    };
    // The marks of a takasa or a block would give part of the answer away.
    let bare = WrittenMove { stars: 0, wins: false, ..story.as_played() };
    let key = format!(
        "prompt-{}{}",
        ask.value,
        if story.cut && story.ends().is_none() { "-so-far" } else { "" }
    );
    let (laps, captures) = (story.laps().count(), story.captures().count());
    let prompt = msg!(key, side = story.mover(), move = style.printed.spell(bare, story.mover()), laps = laps, captures = captures);
    let sequence = Sequence::new(
        &story.before,
        std::slice::from_ref(story),
        false,
        style.frames,
        style.printed,
    );
    let exercise = exercise(prompt, answer, sequence, Task::Predict(ask.value));
    Some(Solved { exercise, only: None })
}

fn of_goal(
    keys: &lesson::Exercise,
    goal: &Field<Goal>,
    shown: &Shown,
    style: Style,
    log: &mut Log,
) -> Option<Solved> {
    let position = shown.position();
    if !goal.most_captured && goal.survives.is_none() && claims::count(&goal.claims) == 0 {
        return log.fail(
            Code::BadValue,
            goal.key,
            msg!("bad-value", expected = msg!("expected-claims")),
        );
    }
    let depth = goal.claims.wins_in.as_ref().map(|depth| depth.0);
    if depth.or(goal.survives).is_some() && !position.stocks_are_known() {
        log.found.push(unknown_stock(goal.key, log));
        return None;
    }
    let mut tree = WinTree::default();
    let mut answers = meeting(goal, &position, style.typed, log)?;
    let mut search = Search::default();
    let mut holds = |next: &Position| -> Result<bool, Undecided> {
        let wins = depth.map_or(Ok(true), |depth| tree.wins(next, depth - 1))?;
        let is_lost = goal.survives.map_or(Ok(None), |moves| search.fastest_win(next, moves))?;
        Ok(wins && is_lost.is_none())
    };
    let held: Result<Vec<_>, _> = answers.iter().map(|(_, next)| holds(next)).collect();
    let mut held = proved(held.map_err(Unproved::from), goal.key, log)?.into_iter();
    answers.retain(|_| held.next() == Some(true));
    let answers: Vec<_> = answers.into_iter().map(|(legal, _)| legal).collect();
    let Some(&first) = answers.first() else {
        let legal = msg!("legal-moves", moves = legal_moves(&position, style.typed));
        log.add_with(Code::NoAnswer, goal.key, msg!("no-answer"), [legal]);
        return None;
    };
    check_answers(keys, &answers, shown, style.typed, log);

    let (line, turns) = match depth {
        Some(depth) => {
            let turns = proved(tree.turns(&position, depth, &answers), goal.key, log)?;
            if let Ok(Some(fewer)) = position.wins_in(depth - 1) {
                log.add(Code::FasterWin, goal.key, msg!("faster-win", n = fewer));
            }
            let line = proved(
                tree.main_line(&position, first, depth).map_err(Unproved::from),
                goal.key,
                log,
            )?;
            (line, turns)
        }
        None => {
            let judge = |(legal, _)| {
                (legal, Judged { is_right: answers.contains(&legal), ..Judged::default() })
            };
            let turn = Turn { position, moves: position.moves().map(judge).collect() };
            (vec![Story::of(&position, first.into())], vec![turn])
        }
    };
    let mut sequence = Sequence::new(&position, &line, false, style.frames, style.printed);
    if line.len() > 1 && style.frames.is_none() {
        sequence.frames = line.iter().map(Story::result_frame).collect();
    }
    let names = Arg::list(answers.iter().map(|&legal| style.printed.write(&position, legal)));
    let answer = msg!("answer-moves", moves = names, n = answers.len());
    let exercise = exercise(
        prompt::of_goal(goal, &position),
        answer,
        sequence,
        Task::Find { turns, wins_in: depth },
    );
    Some(Solved { exercise, only: line.into_iter().next().filter(|_| answers.len() == 1) })
}

fn proved<T>(result: Result<T, Unproved>, span: Span, log: &mut Log) -> Option<T> {
    result.map_or_else(
        |unproved| match unproved {
            Unproved::Undecided => log.fail(Code::Undecided, span, msg!("undecided-win")),
            Unproved::TooBig => log.over(POSITIONS, span),
        },
        Some,
    )
}

/// The legal moves that meet all of a goal but its `wins-in` and its `survives`.
fn meeting(
    goal: &Goal,
    position: &Position,
    notation: Notation,
    log: &mut Log,
) -> Option<Vec<(Move, Position)>> {
    let claims = Claims { wins_in: None, ..goal.claims.clone() };
    let attempts = position
        .sorted_moves()
        .into_iter()
        .map(|found| (found, Shown::attempt(position, found.0.into())));
    let attempts: Vec<_> = attempts.collect();
    let captured = |shown: &Shown| shown.last().map_or(0, Story::captured);
    let most = attempts.iter().map(|(_, shown)| captured(shown)).max();
    let mut meeting = Vec::new();
    for (found, shown) in &attempts {
        let verdicts = Judge { shown, notation, log }.all(&claims);
        if let Some(Err(fault)) =
            verdicts.iter().find(|verdict| verdict.is_err() && !is_false(verdict))
        {
            log.found.push(fault.clone());
            return None;
        }
        if verdicts.iter().all(Result::is_ok)
            && (!goal.most_captured || Some(captured(shown)) == most)
        {
            meeting.push(*found);
        }
    }
    Some(meeting)
}

fn check_answers(
    keys: &lesson::Exercise,
    answers: &[Move],
    shown: &Shown,
    notation: Notation,
    log: &mut Log,
) {
    let Some(stated) = &keys.answers else { return };
    let position = shown.position();
    match (Judge { shown, notation, log }).differences(&position, stated, answers) {
        Ok(differences) if differences.is_empty() => {}
        Ok(differences) => {
            let names = Arg::list(answers.iter().map(|&legal| notation.write(&position, legal)));
            log.add_with(
                Code::AnswersMismatch,
                stated.key,
                msg!("answers-mismatch", moves = names),
                differences,
            );
        }
        Err(fault) => log.found.push(fault),
    }
}

/// The legal move that a key of `feedback` names.
pub(super) fn feedback_move(
    typed: &str,
    span: Span,
    position: &Position,
    notation: Notation,
    log: &mut Log,
) -> Option<Story> {
    let fault = match read_move(typed, span, notation, log).map(|read| Story::of(position, read)) {
        Ok(story) if story.outcome.is_ok() => return Some(story),
        Ok(story) => {
            illegal_move(&story, typed, notation, span, log).hint(msg!("feedback-illegal"))
        }
        Err(fault) => fault,
    };
    log.found.push(fault);
    None
}

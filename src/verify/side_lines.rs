//! A step's side lines: those in its `play`, and its `variations`.

use super::attempt::Attempt;
use super::perform::Shown;
use super::run::{has_sound_keys, read_moves, run};
use super::setup::Table;
use super::{Tally, claims};
use crate::diagnostic::Log;
use crate::game::{Branch, Growth, Item, SIDE_MOVES, Tree};
use crate::lesson::{Audience, Field, Scalar, Step, Text, Variation, Version};
use crate::rules::Notation;
use crate::typed::{Part, Token};

type Lines = [Field<Variation>];

fn of_step(step: &Step) -> &Lines {
    step.variations.as_ref().map_or(&[], |lines| &lines.value)
}

fn within(line: &Variation) -> &Lines {
    line.variations.as_ref().map_or(&[], |lines| &lines.0)
}

/// The claims of a step's variations, however deep.
pub(super) fn claims(step: &Step) -> usize {
    of_step(step).iter().map(|line| all_claims(line)).sum()
}

fn own_claims(line: &Variation) -> usize {
    line.expect.as_ref().map_or(0, |claims| claims::count(claims))
}

fn all_claims(line: &Variation) -> usize {
    own_claims(line) + within(line).iter().map(|inner| all_claims(inner)).sum::<usize>()
}

fn moves(lines: &Lines) -> usize {
    let typed = |line: &Variation| {
        let tokens = line.play.iter().flat_map(|play| &play.tokens);
        tokens.filter(|token| token.part == Part::Move).count()
    };
    lines.iter().map(|line| typed(line) + moves(within(line))).sum()
}

/// Verifies a step's side lines, and gives it its tree if it has anything but bare moves.
pub(super) fn add(
    step: &Step,
    shown: &mut Shown,
    notation: Notation,
    tally: &mut Tally,
    log: &mut Log,
) {
    let is_bare = |token: &Token| matches!(token.part, Part::Move | Part::Number(_));
    let is_game = step.game.is_some() || !tokens(step).iter().all(is_bare);
    if !is_game && step.variations.is_none() {
        return;
    }
    if let (Some(lines), Err(limit)) = (&step.variations, SIDE_MOVES.check(moves(of_step(step)))) {
        log.over::<()>(limit, lines.key);
        return tally.unchecked += claims(step);
    }
    let mut tree = grown(step, shown, notation, log);
    shown.opening.ply = tree.nodes.first().map_or(shown.opening.ply, |first| first.ply);
    for line in of_step(step) {
        if let Some((branch, own)) = variation(line, &shown.opening, notation, tally, log) {
            let is_aside = branch == Branch::Instead && shown.stories.is_empty();
            tree.graft(own, 0, if is_aside { Branch::Aside } else { branch });
        }
    }
    shown.tree = Some(tree.into());
}

fn tokens(step: &Step) -> &[Token] {
    step.play.as_ref().map_or(&[], |play| &play.tokens)
}

fn grown(step: &Step, shown: &Shown, notation: Notation, log: &mut Log) -> Tree<Field<Text>> {
    let Table { position: opening, ply, .. } = shown.opening;
    let growth = Growth {
        opening,
        main: &shown.stories,
        ply,
        notation,
        mend: |_| None,
        doubts_numbers: true,
    };
    growth.tree(tokens(step), log).map(|Token { text, span, .. }, _, _| {
        let source = Scalar { text: text.clone(), span: *span };
        let value = Text(vec![Version { audience: Audience::Default, source }]);
        Field { value, key: *span, span: *span }
    })
}

fn variation(
    line: &Variation,
    from: &Table,
    notation: Notation,
    tally: &mut Tally,
    log: &mut Log,
) -> Option<(Branch, Tree<Field<Text>>)> {
    let step = &line.as_step();
    let is_sound = has_sound_keys(step, log) && !line.faults.touch(&["play", "rules"]);
    let rules = step.rules_over(from.position.rules());
    let moves = read_moves(step, notation, log).filter(|_| is_sound);
    let attempt = moves.map(|moves| Attempt { step, in_hand: from, rules, notation, moves });
    let Some(shown) = attempt.and_then(|attempt| run(&attempt, log)) else {
        tally.unchecked += all_claims(line);
        return None;
    };
    tally.claims += own_claims(line);
    let mut tree = grown(step, &shown, notation, log);
    let text = line.text.as_deref().cloned();
    let comment = text.map(|text| Item::Comment { text, about: tree.main_line(), leads: false });
    tree.items.extend(comment);
    let (start, end) = (&shown.opening, &shown.leaves(true));
    for inner in within(line) {
        let first =
            inner.play.as_ref().and_then(|play| notation.parse(&play.moves.first()?.text).ok());
        let (mover, next) = (start.position.turn(), end.position.turn());
        let goes_on = next != mover && first.is_some_and(|first| first.hole(mover).side() == next);
        let from = if goes_on { end } else { start };
        match variation(inner, from, notation, tally, log) {
            Some((Branch::Instead, own)) if goes_on => tree.graft(own, usize::MAX, Branch::Aside),
            Some((branch, own)) => tree.graft(own, if goes_on { usize::MAX } else { 0 }, branch),
            None => {}
        }
    }
    let is_legal = shown.stories.iter().all(|story| story.outcome.is_ok());
    let branch = if !tree.has_comments() {
        Branch::Silent
    } else if is_legal && rules == from.position.rules() {
        Branch::Instead
    } else {
        Branch::Aside
    };
    Some((branch, tree))
}

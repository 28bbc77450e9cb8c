//! What a reader would take each step's sentences to be about.

use std::rc::Rc;

use super::perform::Shown;
use super::{Exercise, Task};
use crate::lesson::{Field, Step};
use crate::rules::{Notation, Position};
use crate::statements::Scope;
use crate::story::Story;

/// The moves of earlier figures that a text may still speak of.
const MOST_EARLIER: usize = 12;

/// A scope for each step whose position is known.
pub(super) fn of_steps(
    steps: &[Field<Step>],
    shown: &[Option<Shown>],
    notation: impl Fn(usize) -> Notation,
) -> Vec<Option<Scope>> {
    let mut earlier: Vec<Rc<Story>> = Vec::new();
    let scope = |(index, (step, shown)): (usize, (&Field<Step>, &Option<Shown>))| {
        let shown = shown.as_ref()?;
        let mut scope = match (&shown.stories[..], shown.last()) {
            // A step that only goes on talking is still about the move that led to it.
            ([], Some(last)) if step.exercise.is_none() => {
                Scope::new(last.before, std::slice::from_ref(last), notation(index))
            }
            (stories, _) => Scope::new(shown.opening.position, stories, notation(index)),
        };
        scope.is_open = shown.stories.is_empty();
        scope.is_new = step.sets_up();
        scope.earlier.clone_from(&earlier);
        if step.has_figure() && !scope.is_open {
            earlier =
                scope.played.iter().rev().chain(&earlier).take(MOST_EARLIER).cloned().collect();
        }
        Some(scope)
    };
    steps.iter().zip(shown).enumerate().map(scope).collect()
}

/// The scope of a goal's hint and solution, in which each right answer is as good as played.
pub(super) fn of_answers(exercise: &Exercise, step: &Scope) -> Scope {
    let Task::Find { turns, .. } = &exercise.task else { return step.clone() };
    let position = exercise.sequence.opening;
    let right =
        turns.iter().take(1).flat_map(|turn| &turn.moves).filter(|(_, judged)| judged.is_right);
    let answers = right.map(|(&legal, _)| Story::of(&position, legal.into()));
    let line = exercise.sequence.stories.iter().skip(1).cloned();
    let mut scope = of_move(position, &exercise.sequence.stories[..1], step);
    scope.answers = answers.skip(1).chain(line).map(Rc::new).collect();
    scope
}

/// The scope of a text about one move of an exercise.
pub(super) fn of_move(position: Position, played: &[Story], step: &Scope) -> Scope {
    let mut scope = Scope::new(position, played, step.notation);
    scope.earlier = step.played.iter().chain(&step.earlier).cloned().collect();
    scope
}

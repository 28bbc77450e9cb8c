//! The exercises that the contents page counts a learner's progress in.

use crate::verify::{Course, Lesson};
use crate::wire::{self, LessonExercises};

/// The script that tells the page which exercises there are now.
pub(super) fn script(course: &Course) -> String {
    let lessons: Vec<_> = course.lessons.iter().map(exercises).collect();
    format!("ubaoExercises({});\n", wire::json(&lessons))
}

fn exercises(lesson: &Lesson) -> LessonExercises<'_> {
    let steps = lesson.steps.iter();
    let named = steps.filter_map(|step| Some((&*step.anchor, &*step.exercise.as_ref()?.key)));
    LessonExercises(&lesson.stem, named.collect())
}

//! The pictures of a step.

use crate::i18n::{Catalog, msg};
use crate::rules::{Illegal, Notation, Position, Row, Variant};
use crate::story::view::{Frames, Mark, Rows, View};
use crate::story::{Frame, Story};

/// A static figure with more frames than this leaves out the middle.
const MOST_FRAMES: usize = 24;

/// The frames of a figure, and the moves that they show.
#[derive(Clone, Debug)]
pub(crate) struct Sequence {
    /// Never empty.
    pub(crate) frames: Vec<Frame>,
    /// How many frames are left out, halfway through.
    pub(crate) omitted: usize,
    pub(crate) opening: Position,
    pub(crate) stories: Vec<Story>,
    /// How the moves are printed.
    pub(crate) notation: Notation,
}

impl Sequence {
    /// The moves from `opening`, which has a frame of its own if `shows_opening`.
    pub(crate) fn new(
        opening: &Position,
        stories: &[Story],
        shows_opening: bool,
        frames: Option<Frames>,
        notation: Notation,
    ) -> Self {
        // A refused move's one picture is the opening position already.
        let opens = stories.first().is_none_or(|first| shows_opening && !first.beats.is_empty());
        let mut pictures: Vec<_> = opens.then(|| Frame::still(opening)).into_iter().collect();
        match frames.unwrap_or(if stories.len() > 1 { Frames::Result } else { Frames::Laps }) {
            Frames::Laps => pictures.extend(stories.iter().flat_map(Story::lap_frames)),
            Frames::Seeds => pictures.extend(stories.iter().flat_map(Story::seed_frames)),
            Frames::Result | Frames::None => {
                pictures.extend(stories.last().map(Story::result_frame))
            }
        }
        Self {
            frames: pictures,
            omitted: 0,
            opening: *opening,
            stories: stories.to_vec(),
            notation,
        }
    }

    /// The moves, as printed.
    pub(crate) fn moves(&self) -> String {
        self.stories.iter().map(|story| story.name(self.notation)).collect::<Vec<_>>().join(" ")
    }

    /// The period of a never-ending last move.
    fn period(&self) -> Option<u32> {
        self.stories.last().and_then(|story| match story.outcome {
            Err(Illegal::Endless { period }) if !story.cut => period,
            _ => None,
        })
    }

    /// Leaves out the middle frames of a long move.
    #[must_use]
    pub(crate) fn abridged(mut self) -> Self {
        self.omitted = self.frames.len().saturating_sub(MOST_FRAMES);
        if self.omitted > 0 {
            self.frames.drain(MOST_FRAMES / 2..MOST_FRAMES / 2 + self.omitted);
        }
        self.frames.shrink_to_fit();
        self
    }

    pub(crate) fn variant(&self) -> Variant {
        self.frames[0].scene.setup.rules.variant()
    }

    /// What the frame with that index shows, in words.
    pub(crate) fn narration(&self, index: usize, words: &Catalog) -> String {
        let told = words.narrate(&self.frames[index].narration);
        match self.period().filter(|_| index + 1 == self.frames.len()) {
            Some(period) => format!("{told} {}", words.say(&msg!("figure-period", n = period))),
            None => told,
        }
    }

    /// The index of the frame that follows those left out.
    pub(crate) fn gap(&self) -> Option<usize> {
        (self.omitted > 0).then_some(MOST_FRAMES / 2)
    }
}

/// `view` for a figure of these moves and marks: it shows the back rows if any of them touches one.
pub(crate) fn wide_enough<'a>(
    view: View,
    stories: &[Story],
    marks: impl Iterator<Item = &'a Mark>,
) -> View {
    let played = stories.iter().flat_map(|story| {
        story.laps().flat_map(|lap| lap.path()).chain([story.written.hole(story.mover())])
    });
    let mut touched = played.chain(marks.flat_map(|mark| mark.target.holes()).copied());
    if touched.any(|hole| hole.row() == Row::Back) {
        View { rows: Rows::All, ..view }
    } else {
        view
    }
}

//! How much ubao takes on. Each limit is far above real use, and `docs/limits.md` states it.

use crate::i18n::{Msg, msg};
use crate::rules::named;

const MIB: usize = 1 << 20;

named! {
    /// Its message is `limit-` and its name.
    pub(crate) enum Limit {
        /// The bytes of a lesson, `course.yaml`, a template or a message file.
        CourseFile = "course-file",
        /// The bytes of a document, a record or an image.
        File = "file",
        /// The lists and maps of a YAML file, one inside another.
        Nesting = "nesting",
        /// The values of a YAML file, with its aliases expanded.
        Values = "values",
        /// The bytes of those values.
        Expansion = "expansion",
        /// The bytes of one of them.
        Text = "text",
        Steps = "steps",
        /// The marks of one figure.
        Marks = "marks",
        /// The frames of all of a lesson's moves, before any is left out.
        Frames = "frames",
        /// The faults in reading a text's `bao` blocks, which each take far more memory than a block.
        Faults = "faults",
        /// The frames of a GIF.
        Animation = "animation",
        /// The positions that a "win in N" can ask the learner to move in. The page holds them all.
        Exercise = "exercise",
    }
}

impl Limit {
    pub(crate) const fn most(self) -> usize {
        match self {
            Self::CourseFile => 4 * MIB,
            Self::File => 32 * MIB,
            Self::Nesting => 32,
            Self::Values => 500_000,
            Self::Expansion => 16 * MIB,
            Self::Text => 100_000,
            Self::Steps => 10_000,
            Self::Marks => 100,
            Self::Frames => 100_000,
            Self::Faults | Self::Animation => 1_000,
            Self::Exercise => 150,
        }
    }

    pub(crate) fn check(self, amount: usize) -> Result<(), Self> {
        if amount <= self.most() { Ok(()) } else { Err(self) }
    }

    pub(crate) fn message(self) -> Msg {
        msg!(format!("limit-{self}"), n = self.most(), megabytes = self.most() / MIB)
    }
}

/// Where a text has a pile of open brackets that is far past [`Limit::Nesting`], if it has one.
pub(crate) fn deep_brackets(text: &str) -> Option<usize> {
    const PILE: usize = 1_200;
    let mut open = 0_usize;
    text.bytes().position(|byte| {
        open = (open + usize::from(b"[{(".contains(&byte)))
            .saturating_sub(usize::from(b"]})".contains(&byte)));
        open > PILE
    })
}

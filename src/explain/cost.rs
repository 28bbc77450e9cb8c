//! How unlikely a correction is, in points. Only their order and their sums matter, and the audit
//! benchmark shows what changing one does.

pub(super) type Cost = i32;

/// Captured seeds left in their hole, or a count off by one: the slips that typists make most.
pub(super) const COMMONEST_SLIP: Cost = 10;
/// A handful that was not lifted, or seeds typed in the next hole.
pub(super) const COMMON_SLIP: Cost = 12;
/// One count that is off by more, which no step of the move explains.
pub(super) const WRONG_COUNT: Cost = 16;
/// A seed in a far hole. That is two slips, which happen to cancel out.
pub(super) const FAR_SEED: Cost = 2 * COMMONEST_SLIP;
/// Each hole of a slip that is of no known kind. It is more than a common slip, so that one of
/// those always wins.
pub(super) const EACH_WRONG_HOLE: Cost = COMMON_SLIP + 1;

/// Few diagrams show a moment within a move, and a move has many moments to come near by chance.
pub(super) const MID_MOVE: Cost = 7;
/// Each move after the first multiplies the lines that can come near.
pub(super) const EACH_FURTHER_MOVE: Cost = 3;
/// A document that skips this many moves may as well skip more.
pub(super) const MOST_FURTHER_MOVES: usize = 3;
/// Each doubtful thing that the line assumes, such as a move out of turn or a house that is lost.
pub(super) const EACH_DOUBT: Cost = 4;
/// Most diagrams come from the one just before.
pub(super) const EARLIER_ORIGIN: Cost = 2;
/// North's `L` and `R` are taken as the reader's. This only settles a tie.
pub(super) const SWAPPED_DIRECTIONS: Cost = 1;

/// The caption names the last move, which outweighs its being shown in the middle.
pub(super) const NAMED: Cost = -MID_MOVE - 1;
/// The caption lists all of several moves. This takes the place of their cost.
pub(super) const LISTED: Cost = -4;
/// The next diagram is played from the corrected board, which is as good as a caption.
pub(super) const CONFIRMED: Cost = NAMED;
/// A correction stands alone if every other is less likely by as much as a caption could change.
pub(super) const MARGIN: Cost = -NAMED;

/// The most that a correction may cost, for a board that shows that many of a line's changes. The
/// more of them it shows, the less likely it is to do so by chance. One is enough for the commonest
/// slips, and nine for three wrong holes.
pub(super) fn allowed(changes_shown: u32) -> Cost {
    const FOR_EACH: Cost = 4;
    const MOST_COUNTED: u32 = 9;
    COMMONEST_SLIP + FOR_EACH * (changes_shown.min(MOST_COUNTED) as Cost - 1)
}

//! The blank rows by which a spreadsheet parts its boards.

use super::diagram::Placed;
use super::{Row, RowName, Sign};

const HEIGHT: usize = 4;
/// No more blank rows than this stand above a board, or between two.
const WIDEST_GAP: usize = 2;

/// There are blank rows on both sides of a board, and either may be one of its own.
pub(super) struct Unclear;

/// What a document has shown of its blank rows.
#[derive(Default)]
pub(super) struct Spacing {
    pub(super) is_sheet: bool,
    /// Where they stood at the last board whose rows could be told.
    habit: Option<Habit>,
}

#[derive(Clone, Copy, PartialEq)]
struct Habit {
    /// How many blank rows stand above the first board.
    lead: usize,
    /// How many part North's rows from South's: none or one.
    river: usize,
}

/// One way of telling a table's boards from its gaps.
struct Parting {
    habit: Habit,
    /// The index of each board's first row.
    tops: Vec<usize>,
}

impl Parting {
    fn all(rows: usize) -> impl Iterator<Item = Self> {
        let habits = (0..=WIDEST_GAP).flat_map(|lead| [0, 1].map(|river| Habit { lead, river }));
        habits.flat_map(move |habit| {
            let height = HEIGHT + habit.river;
            let tops = move |gap| (habit.lead..=rows - height).step_by(height + gap).collect();
            (1..=WIDEST_GAP).map(move |gap| Self { habit, tops: tops(gap) })
        })
    }

    /// How far a row is below the top of a board, if it is within one.
    fn depth(&self, row: usize) -> Option<usize> {
        let top = self.tops[..self.tops.partition_point(|&top| top <= row)].last()?;
        Some(row - top).filter(|&depth| depth < HEIGHT + self.habit.river)
    }

    fn is_river(&self, row: usize) -> bool {
        self.habit.river > 0 && self.depth(row) == Some(HEIGHT / 2)
    }

    fn has(&self, row: usize) -> bool {
        self.depth(row).is_some() && !self.is_river(row)
    }
}

fn is_blank(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.is_blank())
}

fn is_unnamed(row: &Row) -> bool {
    row.letter.is_none() && row.name == RowName::default()
}

fn is_written_out(row: &Row) -> bool {
    row.cells.iter().filter(|cell| !cell.is_blank()).count() >= 8
}

fn is_spare(placed: &Placed) -> bool {
    placed.row.as_ref().is_some_and(|row| is_blank(row) && is_unnamed(row))
}

impl Spacing {
    /// Turns the blank rows that are no board's into blank lines.
    pub(super) fn take_gaps(&mut self, run: &mut Vec<Placed>, text: &str) -> Result<(), Unclear> {
        if !needs_blank_rows(run) {
            // Those that are wider than a board only rule the table.
            let is_wide =
                |placed: &Placed| placed.row.as_ref().is_some_and(|row| row.cells.len() > 8);
            run.retain(|placed| !(is_spare(placed) && is_wide(placed)));
        }
        if has_zeros_typed(run) {
            remove(run, |placed| placed.row.as_ref().is_some_and(is_blank).then_some(1));
            return Ok(());
        }
        if self.is_sheet && run.len() == 3 {
            run.pop_if(|last| is_spare(last));
        }
        let rows: Vec<_> = run.iter().filter(|placed| placed.ruler_start().is_none()).collect();
        let is_one_table = run.iter().skip(1).all(|placed| placed.blanks == 0);
        if rows.len() <= HEIGHT || !is_one_table || has_header(run, text) {
            return Ok(());
        }
        let Some(parting) = self.parting(&rows)? else { return Ok(()) };
        self.habit = Some(parting.habit);
        let mut indices = 0..;
        remove(run, |placed| {
            match placed.ruler_start().is_none().then(|| indices.next()).flatten() {
                Some(row) if parting.is_river(row) => Some(0),
                Some(row) if !parting.has(row) => Some(1),
                _ => None,
            }
        });
        Ok(())
    }

    /// Where empty holes are blank too, so is an empty back row. A front row is hardly ever empty.
    fn parting(&self, rows: &[&Placed]) -> Result<Option<Parting>, Unclear> {
        let fits = |way: &Parting| (0..rows.len()).all(|row| way.has(row) || is_spare(rows[row]));
        let mut ways: Vec<_> = Parting::all(rows.len()).filter(fits).collect();
        ways.retain(|way| !way.tops.is_empty());
        ways.dedup_by(|next, last| next.tops == last.tops && next.habit == last.habit);
        let is_as_before = |way: &Parting| Some(way.habit) == self.habit;
        let has_fronts = |way: &Parting| {
            way.tops
                .iter()
                .all(|top| !is_spare(rows[top + 1]) && !is_spare(rows[top + 2 + way.habit.river]))
        };
        let (was_so, may_be_so) = (ways.iter().any(is_as_before), ways.iter().any(has_fronts));
        ways.retain(|way| (!was_so || is_as_before(way)) && (!may_be_so || has_fronts(way)));
        if ways.len() > 1 || (was_so && ways.is_empty()) { Err(Unclear) } else { Ok(ways.pop()) }
    }
}

/// Whether the empty holes have zeros, so that a blank row is no board's. Four rows may be one
/// whose empty back rows were left out.
fn has_zeros_typed(run: &[Placed]) -> bool {
    let rows = || run.iter().filter_map(|placed| placed.row.as_ref());
    let has_zero = |row: &Row| row.cells.iter().any(|cell| cell.sign == Sign::Number(0));
    (run.len() > HEIGHT || (run.len() == 3 && is_spare(&run[2])))
        && rows().any(has_zero)
        && rows().all(|row| is_blank(row) || is_written_out(row))
}

/// Whether a rule parts the first row from the rest, as Markdown's header is parted.
fn has_header(run: &[Placed], text: &str) -> bool {
    let is_dashes = |row: &Row| row.cells.iter().all(|cell| cell.is_dash());
    text[run[0].line.end..run[1].line.start].contains('-')
        || run[1].row.as_ref().is_some_and(is_dashes)
}

/// Whether a blank row may be a board's, since the others have blank holes and no names.
fn needs_blank_rows(run: &[Placed]) -> bool {
    let rows = run.iter().filter(|placed| !is_spare(placed) && placed.ruler_start().is_none());
    rows.filter_map(|placed| placed.row.as_ref()).any(|row| is_unnamed(row) && !is_written_out(row))
}

/// Takes out each row for which `blanks` gives the number of blank lines that it stands for.
fn remove(run: &mut Vec<Placed>, mut blanks: impl FnMut(&Placed) -> Option<usize>) {
    let mut gap = 0;
    run.retain_mut(|placed| {
        placed.blanks += std::mem::take(&mut gap);
        let own = blanks(placed);
        gap = own.map_or(0, |own| placed.blanks + own);
        own.is_none()
    });
}

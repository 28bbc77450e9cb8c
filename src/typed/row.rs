//! One line of a typed board: its cells, without the notes beside them.

use std::ops::Range;

use super::vocabulary::{PLAYER, RowName, SEEDS, STOCK, is_among};
use super::{Cell, Sign};
use crate::diagnostic::Span;
use crate::rules::Hole;

const SEPARATORS: &str = ",;|/\\│┃║";

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Eight, unless the line is faulty or is not a row at all.
    pub(crate) cells: Vec<Cell>,
    /// The letter beside it, or that of the row which its name stands for.
    pub(crate) letter: Option<char>,
    pub(super) name: RowName,
    /// How many words or fields the line has in all.
    pub(crate) words: usize,
    pub(crate) span: Span,
    /// Whether it is a row of a table, whose cells line up with its neighbours' by column.
    pub(super) tabular: bool,
}

struct Word<'a> {
    text: &'a str,
    cell: Option<Cell>,
    /// What stands between it and the word before.
    gap: &'a str,
}

impl Word<'_> {
    fn is_bracketed(&self) -> bool {
        self.text.starts_with(['(', '['])
    }

    fn is_prose(&self) -> bool {
        self.cell.is_none() && self.text.chars().filter(|c| c.is_alphabetic()).count() >= 2
    }

    fn gap_width(&self) -> usize {
        self.gap.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum()
    }

    fn gap_kind(&self) -> Option<char> {
        self.gap.chars().find(|&c| c == '\t' || !c.is_whitespace())
    }
}

impl Row {
    /// Reads a line that begins `offset` bytes into its file.
    pub(crate) fn read(line: &str, offset: usize) -> Self {
        let row = Self::unnamed(line, offset);
        let cells = row.extent();
        let labels = [&line[..cells.start - offset], &line[cells.end - offset..]];
        let name = labels.into_iter().find_map(RowName::read);
        row.named(name.unwrap_or_default())
    }

    fn named(self, name: RowName) -> Self {
        let first = name.side.zip(name.row).and_then(|(side, row)| Hole::new(side, row, 1));
        Self { letter: self.letter.or(first.map(Hole::letter)), name, ..self }
    }

    /// From its first cell to its last, or its whole line if it has none.
    pub(crate) fn extent(&self) -> Span {
        let ends = self.cells.first().zip(self.cells.last());
        ends.map_or(self.span, |(first, last)| (first.span.start..last.span.end).into())
    }

    fn unnamed(line: &str, offset: usize) -> Self {
        let span = Span::new(offset, line.len());
        let mut words = words(line, offset);
        take_cell_before_full_stop(&mut words, line, offset);
        let run = longest_run(&words);
        let chosen = eight_of(&words, run.clone()).unwrap_or(run);
        let cells = words[chosen.clone()].iter().filter_map(|word| word.cell).collect();
        let texts: Vec<_> = words.iter().map(|word| word.text).collect();
        let spaced = Self {
            cells,
            letter: letter_beside(&texts, chosen),
            name: RowName::default(),
            words: words.len(),
            span,
            tabular: false,
        };
        let Some(fields) = fields(line, offset) else { return spaced };
        let table = Self::of_fields(&fields, span);
        // Tabs that only indent or align a full row are not blank cells.
        let is_full =
            |row: &Self| row.cells.len() == 8 && !row.cells.iter().any(|cell| cell.is_blank());
        let mut filled =
            table.cells.iter().filter(|cell| !cell.is_blank()).map(|cell| cell.column).peekable();
        let steps: Vec<_> =
            std::iter::from_fn(|| Some(filled.next()?.abs_diff(*filled.peek()?))).take(7).collect();
        let is_even = !line.contains('|') && steps.iter().all(|&step| step == steps[0]);
        let aligned = is_full(&spaced) && !is_full(&table) && (is_even || table.cells.len() > 12);
        if aligned || table.cells.len() < spaced.cells.len().min(8) { spaced } else { table }
    }

    /// Reads the fields of a table row, each with its place.
    pub(crate) fn of_fields(fields: &[(&str, Span)], span: Span) -> Self {
        let word = |(column, &(text, span))| Word {
            text,
            cell: Cell::read(text, span).map(|cell| Cell { column, ..cell }),
            gap: "",
        };
        let words: Vec<_> = fields.iter().enumerate().map(word).collect();
        let run = longest_run(&words);
        let texts: Vec<_> = fields.iter().map(|field| field.0).collect();
        let letter = letter_beside(&texts, run.clone());
        let cells = words[run].iter().filter_map(|word| word.cell).collect();
        Self { cells, letter, name: RowName::default(), words: fields.len(), span, tabular: true }
    }

    /// The rows of a board folded onto one line: 16 cells, or 32, or more with its rulers.
    pub(crate) fn unfold(line: &str, offset: usize) -> Option<Vec<Self>> {
        let words = words(line, offset);
        let cells: Vec<_> = (0..words.len()).filter(|&index| words[index].cell.is_some()).collect();
        let is_unbroken = |row: &[usize]| row[7] == row[0] + 7;
        if !matches!(cells.len(), 16 | 32 | 40 | 48) || !cells.chunks(8).all(is_unbroken) {
            return None;
        }
        // Each row has its label on the same side: after it, if the line ends in one.
        let starts = cells.chunks(8).map(|row| row[0]);
        let gaps: Vec<_> = [0]
            .into_iter()
            .chain(starts.clone().map(|start| start + 8))
            .zip(starts.clone().chain([words.len()]))
            .collect();
        let label = |&(from, to): &(usize, usize)| {
            let texts: Vec<_> = words[from..to].iter().map(|word| word.text).collect();
            let letter = texts.last().and_then(|text| letter_of(text)).filter(|_| texts.len() <= 2);
            (letter, RowName::read(&texts.join(" ")).filter(|_| letter.is_none()))
        };
        let labels: Vec<_> = gaps.iter().map(label).collect();
        let after = labels[0] == (None, None) && labels[labels.len() - 1] != (None, None);
        let row = |(start, &(letter, name)): (usize, &(_, Option<RowName>))| {
            let cells: Vec<_> =
                words[start..start + 8].iter().filter_map(|word| word.cell).collect();
            let span = (cells[0].span.start..cells[7].span.end).into();
            let row =
                Self { cells, letter, name: RowName::default(), words: 8, span, tabular: false };
            row.named(name.unwrap_or_default())
        };
        Some(starts.zip(&labels[usize::from(after)..]).map(row).collect())
    }

    /// The word that breaks a line of cells in two, such as a letter typed for a digit.
    pub(crate) fn mistyped_cell(line: &str, offset: usize) -> Option<Span> {
        let words = words(line, offset);
        let cells: Vec<_> = (0..words.len()).filter(|&index| words[index].cell.is_some()).collect();
        let between = &words[*cells.first()?..*cells.last()?];
        let stray = between.iter().find(|word| word.cell.is_none())?;
        let is_divider =
            stray.is_prose() && words.iter().filter_map(|word| word.cell).all(Cell::is_dash);
        let is_row = cells.len() >= 4 && 2 * cells.len() > between.len() && !is_divider;
        is_row.then(|| Span::of(stray.text, line))?.map(|span| span.shifted(offset))
    }

    /// Whether a line has about a row's worth of cells and of short words that may be cells spoilt,
    /// by a slip of the finger or by the wrong encoding.
    pub(super) fn is_damaged(line: &str) -> bool {
        let words = words(line, 0);
        let may_be_cell = |word: &Word<'_>| {
            let letters = word.text.bytes().filter(u8::is_ascii_alphabetic).count();
            word.cell.is_some() || (word.text.chars().count() <= 5 && letters <= 1)
        };
        words.split(|word| !may_be_cell(word)).any(|run| {
            let has_digit = run.iter().any(|word| word.text.contains(|c: char| c.is_ascii_digit()));
            // Dashes alone make a divider.
            let is_count = |cell: &Cell| cell.seeds().is_some() && (has_digit || !cell.is_dash());
            let counts = run.iter().filter_map(|word| word.cell).filter(is_count).count();
            let garbled = run.iter().filter(|word| word.cell.is_none() && !word.text.is_ascii());
            run.len() >= 7
                && counts < run.len()
                && (counts >= 5 || (has_digit && counts + garbled.count() >= 7))
        })
    }

    /// The row of another board that stands to the right of this one, in the text that it was read from.
    pub(crate) fn beside(&self, text: &str) -> Option<Self> {
        let end = self.cells.last()?.span.end;
        Some(Self::read(text.get(end..self.span.end)?, end)).filter(|row| row.cells.len() == 8)
    }

    /// The line as a row of a legend, whose cells may be any letters.
    pub(crate) fn read_labels(line: &str, offset: usize) -> Option<Self> {
        let words = words(line, offset);
        let is_label = |word: &Word<'_>| {
            word.text.chars().count() <= 2
                || ["kichwa", "kimbi", "nyumba"].contains(&word.text.to_lowercase().as_str())
        };
        let span = Span::new(offset, line.len());
        let cell =
            |word: &Word<'_>| word.cell.unwrap_or(Cell { sign: Sign::Label, span, column: 0 });
        let is_row = (8..=10).contains(&words.len()) && words.iter().all(is_label);
        is_row.then(|| Self {
            cells: words[..8].iter().map(cell).collect(),
            letter: None,
            name: RowName::default(),
            words: words.len(),
            span,
            tabular: false,
        })
    }

    /// Whether the line is mostly cells, and so was meant as a row.
    pub(crate) fn is_meant_as_row(&self) -> bool {
        self.cells.len() >= 6 || (self.cells.len() >= 2 && self.cells.len() * 2 > self.words)
    }

    /// Whether it counts 1 to 8 or 0 to 7, up or down.
    pub(crate) fn is_like_ruler(&self) -> bool {
        let counts = self.cells.iter().filter(|cell| !cell.is_blank()).map(|cell| cell.count());
        matches!(counts_from(counts, 8), Some(0 | 1))
    }
}

/// The least of some numbers, if there are `length` of them and they go up or down by one.
pub(crate) fn counts_from(numbers: impl Iterator<Item = u32> + Clone, length: u32) -> Option<u32> {
    let least = numbers.clone().min()?;
    let upward = least..least + length;
    (numbers.clone().eq(upward.clone()) || numbers.eq(upward.rev())).then_some(least)
}

/// The number that stands alone on a line, or with just the word for a stock.
pub(super) fn lone_number(line: &str, offset: usize) -> Option<(u8, Span)> {
    let mut words = words(line, offset);
    let names_stock = words.iter().any(|word| is_among(word.text.trim_end_matches(':'), STOCK));
    words.retain(|word| {
        let text = word.text.trim_end_matches(':');
        text != ">" && !(names_stock && (is_among(text, STOCK) || is_among(text, SEEDS)))
    });
    let [Word { cell: Some(Cell { sign: Sign::Number(count), span, .. }), .. }] = words[..] else {
        return None;
    };
    Some((count.try_into().ok()?, span))
}

/// Splits a line at spaces and separators, and round each bracketed cell.
fn words(line: &str, offset: usize) -> Vec<Word<'_>> {
    let parts = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
    let mut words = Vec::new();
    // The mark of a quotation may touch the first cell.
    let quoted = line.trim_start().trim_start_matches('>');
    let mut end = if quoted.starts_with(parts) || quoted.len() == line.trim_start().len() {
        0
    } else {
        line.len() - quoted.len()
    };
    while let Some(skipped) = line[end..].find(|c| !parts(c)) {
        let (start, rest) = (end + skipped, &line[end + skipped..]);
        let bracketed = rest
            .starts_with(['(', '['])
            .then(|| rest.char_indices().take(7).find(|&(_, c)| c == ')' || c == ']'))
            .flatten();
        let bracketed = bracketed
            .map(|(at, _)| at + 1)
            .filter(|&length| Cell::read(&rest[..length], Span::new(0, length)).is_some());
        let plain = || {
            rest.char_indices().skip(1).find(|&(at, c)| {
                parts(c) || (c == '(' || c == '[') && !rest[..at].ends_with(['*', '[', '('])
            })
        };
        let length = bracketed.unwrap_or_else(|| plain().map_or(rest.len(), |(at, _)| at));
        let (text, span) = (&rest[..length], Span::new(offset + start, length));
        let lone_bracket = text.chars().all(|c| "()[]".contains(c)) && bracketed.is_none();
        if !lone_bracket {
            words.push(Word { text, cell: Cell::read(text, span), gap: &line[end..start] });
        }
        end = start + length;
    }
    words
}

/// The last row of a board may end a sentence, but a number and a full stop are otherwise no cell.
fn take_cell_before_full_stop(words: &mut [Word<'_>], line: &str, offset: usize) -> Option<()> {
    let last = words.len().checked_sub(1).filter(|_| line.trim_end().ends_with('.'))?;
    let text =
        words[last].text.strip_suffix('.').filter(|text| text.ends_with(char::is_alphanumeric))?;
    let cell = Some(Cell::read(text, Span::of(text, line)?.shifted(offset))?);
    let gap = words[last].gap;
    let as_typed = std::mem::replace(&mut words[last], Word { text, cell, gap });
    if longest_run(words).len() != 8 {
        words[last] = as_typed;
    }
    Some(())
}

/// The fields of a line that has enough tabs, pipes, semicolons or commas to be a table row.
fn fields(line: &str, offset: usize) -> Option<Vec<(&str, Span)>> {
    let delimiter =
        ['|', '│', '\t', ';', ','].into_iter().find(|&c| line.matches(c).count() >= 7)?;
    let mut fields: Vec<_> = line
        .split(delimiter)
        .filter_map(|field| Some((field, Span::of(field, line)?.shifted(offset))))
        .collect();
    if "|│".contains(delimiter) {
        fields.pop_if(|last| last.0.trim().is_empty());
        if fields.first().is_some_and(|first| first.0.trim().is_empty()) {
            fields.remove(0);
        }
    }
    Some(fields)
}

fn longest_run(words: &[Word<'_>]) -> Range<usize> {
    let (mut best, mut start) = (0..0, 0);
    for (index, word) in words.iter().enumerate() {
        if word.cell.is_none() {
            start = index + 1;
        } else if index + 1 - start > best.len() {
            best = start..index + 1;
        }
    }
    best
}

/// The cells of a run that has a note's numbers at one end.
///
/// A ninth cell is dropped only if something sets it apart: otherwise the row has a cell too many,
/// and guessing which would let a wrong board pass.
fn eight_of(words: &[Word<'_>], run: Range<usize>) -> Option<Range<usize>> {
    let apart = |cells: &Range<usize>, outside: usize| -> u32 {
        let inner = &words[cells.start + 1..cells.end];
        let gap = &words[if outside < cells.start { cells.start } else { outside }];
        let wider = is_set_apart(words, cells, outside.max(cells.start));
        let other_kind = inner.iter().all(|word| word.gap_kind() != gap.gap_kind());
        let bracketed = words[cells.clone()].iter().filter(|word| word.is_bracketed()).count() > 4;
        let extra = &words[outside];
        let in_a_note = match outside < cells.start {
            true => outside == run.start && run.start > 0 && words[run.start - 1].is_prose(),
            false => words.get(run.end).is_some_and(Word::is_prose),
        };
        let is_number = matches!(extra.cell.map(|cell| cell.sign), Some(Sign::Number(_)));
        let like_its_cells = words[cells.clone()].iter().any(|word| word.text == extra.text);
        let stray_mark = !is_number && !like_its_cells && !"Oo?xX□".contains(extra.text);
        let bullet = outside == 0 && matches!(extra.text, "-" | "*" | "+") && !like_its_cells;
        4 * u32::from(wider || other_kind || bracketed != extra.is_bracketed())
            + 2 * u32::from(stray_mark || bullet)
            + u32::from(in_a_note && extra.text != "0")
    };
    let score = |cells: &Range<usize>| {
        let before = (cells.start > run.start).then(|| apart(cells, cells.start - 1));
        let after = (cells.end < run.end).then(|| apart(cells, cells.end));
        before.into_iter().chain(after).min().unwrap_or(0)
    };
    if run.len() == 8 {
        // Seven cells, then a note that begins with a number.
        let seven = run.start..run.end - 1;
        return (score(&seven) == 5 && !words[run.end - 1].is_bracketed()).then_some(seven);
    }
    let windows = (run.start..run.end.saturating_sub(7)).rev().map(|start| start..start + 8);
    windows.take(40).max_by_key(score).filter(|cells| score(cells) > 0)
}

/// Whether the gap before the word at `after` is wider than the spacing of `cells` can explain.
fn is_set_apart(words: &[Word<'_>], cells: &Range<usize>, after: usize) -> bool {
    let length = |index: usize| words[index].text.chars().count();
    let gap = |index: usize| words[index].gap_width();
    // Cells are evenly spaced, or lined up on their right, or on their left.
    let pitches: [&dyn Fn(usize) -> usize; 3] =
        [&gap, &|index| gap(index) + length(index), &|index| gap(index) + length(index - 1)];
    let inner = || cells.start + 1..cells.end;
    let even =
        pitches.iter().filter(|pitch| inner().all(|index| pitch(index) == pitch(cells.start + 1)));
    let excess = even.map(|pitch| pitch(after) > pitch(cells.start + 1)).min();
    inner().all(|index| gap(after) >= gap(index) + 2) || (excess == Some(true) && gap(after) > 1)
}

/// A word that is one row letter. Rows that are only counted go on to `c` and `d`.
fn letter_of(text: &str) -> Option<char> {
    let mut chars = text.trim_matches(|c: char| !c.is_alphanumeric()).chars();
    chars.next().filter(|&letter| chars.next().is_none() && "abcdABCD".contains(letter))
}

fn letter_beside(texts: &[&str], cells: Range<usize>) -> Option<char> {
    let beside = [cells.start.checked_sub(1), Some(cells.end)].into_iter().flatten();
    let letter = |index: usize| {
        // "A" and "a" followed by more words are the start of a note.
        let starts_note = index == cells.end
            && texts.get(index + 1).is_some_and(|next| next.starts_with(char::is_alphabetic));
        let is_player =
            index > 0 && texts.get(index - 1).is_some_and(|last| is_among(last, PLAYER));
        letter_of(texts.get(index)?).filter(|_| !starts_note && !is_player)
    };
    beside.filter_map(letter).next()
}

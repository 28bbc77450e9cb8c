//! Boards that a style sheet lays out from `div`s. With blank holes, only a few counts are left of
//! one in the text, which nothing else would notice.

/// Two rows' worth.
const FEWEST_HOLES: usize = 16;
/// No hole's content is longer, in bytes, however it is indented.
const LONGEST_CONTENT: usize = 80;

/// The `div`s since the last words that hold a count or nothing.
#[derive(Default)]
pub(super) struct Grid {
    counts: usize,
    blanks: usize,
    is_told: bool,
}

impl Grid {
    /// Takes in the `div` whose content `rest` begins with. True once for each board.
    pub(super) fn completes_a_board(&mut self, rest: &str) -> bool {
        let end = rest.bytes().take(LONGEST_CONTENT).position(|byte| byte == b'<');
        match end.filter(|&end| rest[end..].starts_with("</div")).map(|end| rest[..end].trim()) {
            Some("" | "&nbsp;") => self.blanks += 1,
            Some(count) if count.parse::<u8>().is_ok() => self.counts += 1,
            _ => {}
        }
        let is_a_board =
            self.counts > 0 && self.blanks > 0 && self.counts + self.blanks >= FEWEST_HOLES;
        is_a_board && !std::mem::replace(&mut self.is_told, true)
    }
}

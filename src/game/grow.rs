//! Making the tree of an annotated game, by playing its side lines.

use super::play::play_one;
use super::{Branch, Item, Node, Tree};
use crate::diagnostic::{Code, Limit, Log};
use crate::i18n::msg;
use crate::rules::{Notation, Position, Side};
use crate::story::Story;
use crate::typed::{Part, Token};

/// The moves in the side lines of one game.
pub(crate) const SIDE_MOVES: Limit = Limit::new("limit-side-moves", 5_000);
/// A larger move number is not one.
const LAST_NUMBER: usize = 1_000_000;

/// A main line that has been played, and how to read the rest.
pub(crate) struct Growth<'a> {
    pub(crate) opening: Position,
    pub(crate) main: &'a [Story],
    /// The moves made before the opening, unless a number says otherwise.
    pub(crate) ply: usize,
    pub(crate) notation: Notation,
    /// It may give a legal move for a refused one.
    pub(crate) mend: fn(&Story) -> Option<Story>,
    /// Whether to warn of the main line's numbers. A record's have a stricter check of their own.
    pub(crate) doubts_numbers: bool,
}

/// A line that is being read.
#[derive(Clone, Copy, Default)]
struct Line {
    /// The move that the next one follows.
    at: Option<usize>,
    has_moves: bool,
    /// Whether a fault has left its position unknown.
    is_lost: bool,
}

impl Growth<'_> {
    /// The tree of all that could be played. What could not is logged.
    pub(crate) fn tree(&self, tokens: &[Token], log: &mut Log) -> Tree<Token> {
        let mut tree = Tree { opening: self.opening, nodes: Vec::new(), items: Vec::new() };
        let (mut line, mut outer) = (Line::default(), Vec::new());
        let (mut main, first_ply) = (self.main.iter(), self.first_ply(tokens));
        let (mut number, mut side_moves) = (None, 0);
        let mut numbers =
            Numbers { first_ply, counts_pairs: true, doubts_main_line: self.doubts_numbers };
        let mut leading: Vec<&Token> = Vec::new();
        for token in tokens {
            match token.part {
                Part::Open => {
                    let last = line.at.filter(|_| line.has_moves);
                    if last.is_none() && !line.is_lost {
                        log.add(Code::BadMove, token.span, msg!("side-line-first"));
                    }
                    outer.push(line);
                    let at = last.and_then(|last| tree.nodes[last].parent);
                    line = Line { at, has_moves: false, is_lost: line.is_lost || last.is_none() };
                    tree.items.push(Item::Open(Branch::Instead));
                }
                Part::Close => {
                    line = outer.pop().unwrap_or(line);
                    tree.items.push(Item::Close);
                }
                _ if line.is_lost => {}
                Part::Number(typed) => number = Some((typed, token)),
                Part::Comment if number.is_some() || !(line.has_moves || outer.is_empty()) => {
                    leading.push(token);
                }
                Part::Comment => tree.items.push(comment(token, line.at, false)),
                Part::Diagram => tree.items.push(Item::Diagram(line.at)),
                Part::Mark(mark) => line.at.into_iter().for_each(|at| tree.nodes[at].mark = mark),
                Part::Move => {
                    side_moves += usize::from(!outer.is_empty());
                    let story = match SIDE_MOVES.check(side_moves) {
                        _ if outer.is_empty() => main.next().cloned(),
                        Ok(()) => self.play(&tree.after(line.at), token, log),
                        Err(limit) if side_moves == limit.most() + 1 => log.over(limit, token.span),
                        Err(_) => None,
                    };
                    let (number, index) = (number.take(), tree.nodes.len());
                    let Some(story) = story else {
                        (line.is_lost, leading) = (true, Vec::new());
                        continue;
                    };
                    let ply = line.at.map_or(first_ply, |at| tree.nodes[at].ply + 1);
                    if let Some(number) = number {
                        numbers.check(number, outer.is_empty(), ply, &story, log);
                    }
                    tree.items.extend(leading.drain(..).map(|it| comment(it, Some(index), true)));
                    tree.items.push(Item::Move(index));
                    tree.nodes.push(Node { story, parent: line.at, ply, mark: "" });
                    line = Line { at: Some(index), has_moves: true, is_lost: false };
                }
            }
        }
        tree.items.extend(leading.into_iter().map(|token| comment(token, line.at, false)));
        tree
    }

    /// The first number that is typed, on any line, says where in the game the moves begin.
    fn first_ply(&self, tokens: &[Token]) -> usize {
        let (mut moves, mut outer) = (0_usize, Vec::new());
        for token in tokens {
            match token.part {
                Part::Move => moves += 1,
                Part::Open => {
                    outer.push(moves);
                    moves = moves.saturating_sub(1);
                }
                Part::Close => moves = outer.pop().unwrap_or(moves),
                Part::Number(number @ 1..LAST_NUMBER) => {
                    let is_reply = !(self.ply + moves).is_multiple_of(2);
                    let ply = (2 * (number - 1) + usize::from(is_reply)).checked_sub(moves);
                    // Only the main line can take up a game whose place is known.
                    return ply.filter(|_| outer.is_empty() || self.ply < 2).unwrap_or(self.ply);
                }
                _ => {}
            }
        }
        self.ply
    }

    fn play(&self, position: &Position, token: &Token, log: &mut Log) -> Option<Story> {
        let mend = &mut |story: &Story| (self.mend)(story);
        let played = play_one(position, &token.text, token.span, self.notation, log, mend);
        played.map_err(|fault| log.found.push(fault.hint(msg!("side-line-instead")))).ok()
    }
}

fn comment(token: &Token, about: Option<usize>, leads: bool) -> Item<Token> {
    Item::Comment { text: token.clone(), about: Vec::from_iter(about), leads }
}

/// Holds a game's move numbers to its moves.
struct Numbers {
    first_ply: usize,
    /// Whether the main line has so far had a number for each pair of moves.
    counts_pairs: bool,
    doubts_main_line: bool,
}

impl Numbers {
    fn check(
        &mut self,
        (typed, token): (usize, &Token),
        is_main: bool,
        ply: usize,
        story: &Story,
        log: &mut Log,
    ) {
        let has_dots = token.text.ends_with("..") || token.text.ends_with('…');
        let opens_pair = ply.is_multiple_of(2) && story.mover() == Side::South;
        if !self.counts_pairs || (typed == ply / 2 + 1 && !(has_dots && opens_pair)) {
            return;
        }
        let truth = msg!("false-number", n = ply / 2 + 1, side = story.mover());
        if !is_main {
            return log.add_with(Code::FalseClaim, token.span, truth, [msg!("side-line-instead")]);
        }
        self.counts_pairs = false;
        let counts_moves = typed == self.first_ply / 2 + 1 + ply - self.first_ply;
        if self.doubts_main_line && !counts_moves {
            log.add(Code::FalseStatement, token.span, truth);
        }
    }
}

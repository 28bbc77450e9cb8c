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
        let (mut number, mut counts_pairs, mut side_moves) = (None, true, 0);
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
                    let is_false = |&(typed, token): &(usize, &Token)| {
                        typed != ply / 2 + 1
                            || (is_of_a_reply(token)
                                && ply.is_multiple_of(2)
                                && story.mover() == Side::South)
                    };
                    let truth = || msg!("false-number", n = ply / 2 + 1, side = story.mover());
                    match number.filter(is_false) {
                        Some((typed, token)) if outer.is_empty() => {
                            let counts_moves = typed == first_ply / 2 + 1 + ply - first_ply;
                            if std::mem::take(&mut counts_pairs)
                                && self.doubts_numbers
                                && !counts_moves
                            {
                                log.add(Code::FalseStatement, token.span, truth());
                            }
                        }
                        Some((_, token)) if counts_pairs => {
                            log.add_with(
                                Code::FalseClaim,
                                token.span,
                                truth(),
                                [msg!("side-line-instead")],
                            );
                        }
                        _ => {}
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

/// `12...`
fn is_of_a_reply(number: &Token) -> bool {
    number.text.ends_with("..") || number.text.ends_with('…')
}

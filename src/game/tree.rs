//! A game as a tree of moves, with its annotations in the order in which they are read.

use crate::rules::Position;
use crate::story::Story;

/// `C` is what a comment is made of.
#[derive(Clone, Debug)]
pub(crate) struct Tree<C> {
    pub(crate) opening: Position,
    /// Each comes after its parent.
    pub(crate) nodes: Vec<Node>,
    pub(crate) items: Vec<Item<C>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) story: Story,
    /// The move before it, unless it is played from the opening.
    pub(crate) parent: Option<usize>,
    /// The moves that both sides have made before it in the whole game.
    pub(crate) ply: usize,
    /// `!`, `?` and their like, or nothing.
    pub(crate) mark: &'static str,
}

/// Moves are given by their indices among the nodes.
#[derive(Clone, Debug)]
pub(crate) enum Item<C> {
    Move(usize),
    Comment {
        text: C,
        /// The moves that it speaks of. With none, it speaks of the opening.
        about: Vec<usize>,
        /// Whether it stands between a move's number and the move.
        leads: bool,
    },
    /// Of the position after that move.
    Diagram(Option<usize>),
    Open(Branch),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Branch {
    /// Legal moves that are played instead of the last one, as a record can hold them.
    Instead,
    /// Any other line: one that goes on from the last move, is refused or has rules of its own.
    Aside,
    /// A line that only backs a text, and is not listed.
    Silent,
}

impl Node {
    /// `12.` before the first move of a pair, and `12...` before the second.
    pub(crate) fn number(&self) -> String {
        format!("{}{}", self.ply / 2 + 1, if self.opens_pair() { "." } else { "..." })
    }

    pub(crate) fn opens_pair(&self) -> bool {
        self.ply.is_multiple_of(2)
    }
}

impl<C> Tree<C> {
    pub(crate) fn after(&self, node: Option<usize>) -> Position {
        node.map_or(self.opening, |node| self.nodes[node].story.after())
    }

    /// The moves of the main line, and then those of each side line.
    pub(crate) fn lines(&self) -> Vec<Vec<usize>> {
        let (mut lines, mut open) = (vec![Vec::new()], vec![0]);
        for item in &self.items {
            match item {
                Item::Move(node) => lines[open[open.len() - 1]].push(*node),
                Item::Open(_) => {
                    open.push(lines.len());
                    lines.push(Vec::new());
                }
                Item::Close => drop(open.pop()),
                Item::Comment { .. } | Item::Diagram(_) => {}
            }
        }
        lines
    }

    pub(crate) fn main_line(&self) -> Vec<usize> {
        let mut depth = 0;
        let of_main_line = |item: &Item<C>| {
            depth +=
                i32::from(matches!(item, Item::Open(_))) - i32::from(matches!(item, Item::Close));
            if let (Item::Move(node), 0) = (item, depth) { Some(*node) } else { None }
        };
        self.items.iter().filter_map(of_main_line).collect()
    }

    pub(crate) fn stories(&self, nodes: &[usize]) -> Vec<Story> {
        nodes.iter().map(|&node| self.nodes[node].story.clone()).collect()
    }

    /// The items that a reader is shown, each with whether its move's number goes before it.
    pub(crate) fn listed(&self) -> impl Iterator<Item = (&Item<C>, Option<String>)> {
        let (mut silent, mut follows_move, mut is_numbered) = (0, false, false);
        let shown = self.items.iter().filter(move |item| {
            let was_silent = silent > 0;
            match item {
                Item::Open(branch) if was_silent || *branch == Branch::Silent => silent += 1,
                Item::Close if was_silent => silent -= 1,
                _ => {}
            }
            !was_silent && silent == 0
        });
        shown.map(move |item| {
            let numbered = match item {
                Item::Move(node) => {
                    Some(&self.nodes[*node]).filter(|node| node.opens_pair() || !follows_move)
                }
                Item::Comment { about, leads: true, .. } => about.last().map(|&at| &self.nodes[at]),
                _ => None,
            };
            let number = numbered.filter(|_| !is_numbered).map(Node::number);
            follows_move = matches!(item, Item::Move(_));
            is_numbered = matches!(item, Item::Comment { leads: true, .. });
            (item, number)
        })
    }

    pub(crate) fn has_comments(&self) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Comment { .. } | Item::Diagram(_)))
    }

    /// Adds a side line that is played instead of the main line's move with that index. Past the
    /// last move, it goes on from there.
    pub(crate) fn graft(&mut self, line: Self, index: usize, branch: Branch) {
        let (main, shift) = (self.main_line(), self.nodes.len());
        let parent = main[..index.min(main.len())].last().copied();
        let next = main.get(index.saturating_add(1));
        let begins_next = |item: &Item<C>| match item {
            Item::Move(node) => Some(node) == next,
            Item::Comment { about, leads: true, .. } => about.last() == next,
            _ => false,
        };
        let at = self.items.iter().position(begins_next).unwrap_or(self.items.len());
        let moved = |node: Option<usize>| node.map(|node| node + shift).or(parent);
        self.nodes
            .extend(line.nodes.into_iter().map(|node| Node { parent: moved(node.parent), ..node }));
        let items = line.items.into_iter().map(|item| match item {
            Item::Move(node) => Item::Move(node + shift),
            Item::Comment { text, about, leads } => {
                Item::Comment { text, about: about.iter().map(|at| at + shift).collect(), leads }
            }
            Item::Diagram(node) => Item::Diagram(moved(node)),
            bracket => bracket,
        });
        let items = [Item::Open(branch)].into_iter().chain(items).chain([Item::Close]);
        self.items.splice(at..at, items);
    }

    /// The same tree with other comments. `remake` is told which moves each speaks of, and whether
    /// it leads to its move.
    pub(crate) fn map<D>(&self, mut remake: impl FnMut(&C, &[usize], bool) -> D) -> Tree<D> {
        let items = self.items.iter().map(|item| match *item {
            Item::Comment { ref text, ref about, leads } => {
                Item::Comment { text: remake(text, about, leads), about: about.clone(), leads }
            }
            Item::Move(node) => Item::Move(node),
            Item::Diagram(node) => Item::Diagram(node),
            Item::Open(branch) => Item::Open(branch),
            Item::Close => Item::Close,
        });
        Tree { opening: self.opening, nodes: self.nodes.clone(), items: items.collect() }
    }
}

//! An analysed game as a lesson.

use super::chart::chart;
use super::record::{add_game, add_heading, begin, notation_of, rules_of, with_words};
use super::text::literal;
use crate::game::record::Game;
use crate::game::review::Reviewed;
use crate::game::{Branch, Item, Node, Tree, play};
use crate::i18n::{Catalog, msg};
use crate::lesson::draft::Draft;
use crate::rules::{Move, Rules};
use crate::search::analysis::Mistake;

/// A win of more moves than this has too many ways to go for an exercise to play it out.
const LONGEST_PLAYED_OUT: u8 = 2;

/// The lesson, which will be called `stem`, and its charts by their file names.
pub(crate) fn lesson(
    games: &[Game],
    reviews: &[Vec<Reviewed>],
    name: &str,
    stem: &str,
    words: &Catalog,
) -> (String, Vec<(String, Vec<u8>)>) {
    let (mut draft, mut charts) = (begin(games, name, &words.language), Vec::new());
    for (number, (game, reviews)) in (1..).zip(games.iter().zip(reviews)) {
        let suffix = if games.len() > 1 { format!("-{number}") } else { String::new() };
        draft.step();
        if games.len() > 1 {
            add_heading(&mut draft, game, number);
        }
        add_game(&mut draft, &annotated(game, reviews, words), game, games);
        let nodes = game.tree.main_line().into_iter().map(|node| &game.tree.nodes[node]);
        let moves: Vec<_> = nodes.zip(reviews).collect();
        let file = format!("{stem}-chart{suffix}.svg");
        let [title, key] = ["analysis-chart", "analysis-chart-key"].map(|key| words.word(key));
        draft.step();
        draft.text("text", &format!("![{title}](<{}>)\n\n{key}", literal(&file)));
        charts.push((file, chart(&moves, words).into_bytes()));
        for (node, reviewed) in moves {
            add_exercise(&mut draft, node, reviewed, &suffix, rules_of(games), words);
        }
    }
    (draft.finish(), charts)
}

/// The game, with a mark, a comment, a diagram and the side lines at each mistake. The record's own
/// marks stay.
fn annotated(game: &Game, reviews: &[Reviewed], words: &Catalog) -> Tree<String> {
    let mut tree = with_words(game);
    for (index, (node, reviewed)) in tree.main_line().into_iter().zip(reviews).enumerate() {
        let Some(verdict) = reviewed.verdict(&tree.nodes[node].number(), notation_of(game)) else {
            continue;
        };
        if tree.nodes[node].mark.is_empty() {
            tree.nodes[node].mark = reviewed.mark();
        }
        let comment = Item::Comment { text: words.say(&verdict), about: vec![node], leads: false };
        let is_the_move = |item: &Item<_>| matches!(item, Item::Move(own) if *own == node);
        let after = tree.items.iter().position(is_the_move).map_or(0, |at| at + 1);
        tree.items.splice(after..after, [comment, Item::Diagram(Some(node))]);
        let best = reviewed.judged.better.first().map(|best| vec![best.0]);
        let is_given = |best: &Vec<Move>| {
            let mut others =
                tree.nodes.iter().filter(|other| other.parent == tree.nodes[node].parent);
            others.any(|other| other.story.made().is_some_and(|made| made.0 == best[0]))
        };
        let best = best.filter(|best| reviewed.proof.first() != best.first() && !is_given(best));
        for line in best.iter().chain([&reviewed.proof]).filter(|line| !line.is_empty()) {
            tree.graft(side_line(&tree.nodes[node], line), index, Branch::Instead);
        }
    }
    tree
}

fn side_line(instead_of: &Node, moves: &[Move]) -> Tree<String> {
    let opening = instead_of.story.before;
    let stories = play(opening, moves.iter().map(|&legal| legal.into())).enumerate();
    let node = |(index, story): (usize, _)| Node {
        story,
        parent: index.checked_sub(1),
        ply: instead_of.ply + index,
        mark: "",
    };
    Tree {
        opening,
        nodes: stories.map(node).collect(),
        items: (0..moves.len()).map(Item::Move).collect(),
    }
}

/// The position before a mistake. Its goal has `check` prove the analysis again.
fn add_exercise(
    draft: &mut Draft,
    node: &Node,
    reviewed: &Reviewed,
    suffix: &str,
    rules: Rules,
    words: &Catalog,
) {
    let goal = match reviewed.mistake() {
        None => return,
        Some((Mistake::Missed, moves @ ..=LONGEST_PLAYED_OUT)) => format!("wins-in: {moves}"),
        Some((Mistake::Missed, moves)) => format!("loses-in: {}", moves - 1),
        Some((_, moves)) => format!("survives: {moves}"),
    };
    let (number, side) = (node.ply / 2 + 1, reviewed.before.turn());
    draft.step();
    draft.key("id", &format!("move-{number}-{side}{suffix}"));
    draft.text("caption", &words.say(&msg!("analysis-exercise", n = number, side = side)));
    draft.rules(reviewed.before.rules(), rules);
    draft.key("board", &reviewed.before.to_string());
    draft.key("exercise", &format!("{{goal: {{{goal}}}}}"));
}

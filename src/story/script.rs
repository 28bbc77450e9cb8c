//! What the engine computed, as JSON for the site's scripts to show.
//!
//! `templates/scripts/types.d.ts` describes these shapes. Holes are indices in drawn order, and
//! sides are 0 for South and 1 for North. It is written by hand because the WebAssembly module
//! has a size limit and no dependencies, and every string here is one of the engine's own.

use std::fmt::Display;

use super::{Action, Scene, Sentence, Story};
use crate::rules::{Direction, Hole, Move, Notation, Position, Row, Side, Stage, WrittenMove};

pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut json = String::from("[");
    for (index, item) in items.into_iter().enumerate() {
        json += if index > 0 { "," } else { "" };
        json += &item.to_string();
    }
    json + "]"
}

fn cell(hole: Option<Hole>) -> i32 {
    hole.map_or(-1, |hole| hole.cell() as i32)
}

fn houses(scene: &Scene) -> u8 {
    u8::from(scene.setup.house[Side::South]) + 2 * u8::from(scene.setup.house[Side::North])
}

fn sentences(told: &[Sentence]) -> String {
    list(told.iter().map(|&Sentence { phrase, side, seeds, holes }| {
        let given = holes.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let holes = list(holes[..given].iter().map(|&hole| cell(hole)));
        format!("[\"{phrase}\",{},{seeds},{holes}]", side as u8)
    }))
}

/// A position between moves.
pub(crate) fn table(position: &Position) -> String {
    let scene = Scene::from(position);
    format!(
        "{{\"cells\":{},\"stock\":{},\"turn\":{},\"houses\":{},\"blocked\":{},\"say\":{}}}",
        list(scene.setup.board.cells()),
        list(Side::BOTH.map(|side| position.stock(side).known().map_or(-1, i32::from))),
        position.turn() as u8,
        houses(&scene),
        cell(position.blocked()),
        sentences(&Sentence::of_position(position)),
    )
}

/// A move, beat by beat. `more` is further members, each after a comma.
pub(crate) fn play(story: &Story, notation: Notation, more: &str) -> String {
    let beats = story.beats.iter().enumerate().map(|(index, beat)| {
        let (kind, source, seeds, path) = match beat.action {
            Action::Place(hole) => ("place", None, 1, vec![hole]),
            Action::Capture { hole, seeds } => ("capture", Some(hole), seeds, Vec::new()),
            Action::Lap(lap) => {
                ("lap", lap.lifted.map(|lifted| lifted.0), lap.seeds, lap.path().collect())
            }
        };
        let path = list(path.iter().map(|hole| hole.cell()));
        let told = sentences(&story.tell(index));
        format!("[\"{kind}\",{},{seeds},{path},{},{told}]", cell(source), houses(&beat.after))
    });
    format!(
        "{{\"move\":\"{}\",\"side\":{},\"beats\":{},\"blocked\":{}{more}}}",
        // The JSON goes inside an HTML script element.
        name(story, notation).replace('<', "\\u003c"),
        story.mover() as u8,
        list(beats),
        cell(story.scene().setup.blocked),
    )
}

/// The move as a page prints it.
pub(crate) fn name(story: &Story, notation: Notation) -> String {
    match story.made() {
        Some((legal, _)) => notation.write(&story.before, legal),
        None => notation.spell(story.written, story.mover()),
    }
}

/// What comes of picking each hole, then each direction. `judge` gives each legal move's `more`.
pub(crate) fn turn(
    position: &Position,
    notation: Notation,
    judge: &mut dyn FnMut(Move, &Position) -> String,
) -> String {
    let picks = Hole::all().map(|hole| {
        let story = |direction| Story::of(position, WrittenMove::new(hole, direction));
        let [left, right] = Direction::BOTH.map(|direction| story(Some(direction)));
        if left.outcome.is_err() && left.outcome == right.outcome {
            return format!("{{\"refused\":{}}}", refusal(&left));
        }
        let faces_seeds = hole.facing().is_some_and(|facing| position.board().seeds(facing) > 0);
        let enters = position.stage() == Stage::Namua && faces_seeds;
        let ways =
            [(Direction::Left, left), (Direction::Right, right)].map(|(direction, story)| {
                let toward = match (enters, hole.row()) {
                    (true, _) => Hole::new(hole.side(), Row::Front, 1 + 7 * direction as u8),
                    (false, Row::Front) => Some(hole.next(direction)),
                    (false, Row::Back) => Some(hole.next(direction.reversed())),
                };
                format!("{{\"toward\":{},{}}}", cell(toward), way(&story, notation, judge))
            });
        format!("{{\"enters\":{enters},\"ways\":{}}}", list(ways))
    });
    format!("{{\"table\":{},\"picks\":{}}}", table(position), list(picks))
}

/// The members that say what a hole and a direction lead to: a refusal, a move, or a choice.
fn way(
    stop: &Story,
    notation: Notation,
    judge: &mut dyn FnMut(Move, &Position) -> String,
) -> String {
    let safari = Story::of(&stop.before, WrittenMove { safari: true, ..stop.written });
    let mut branch = |story: &Story| match story.outcome {
        Ok((legal, next)) => {
            format!("{{\"play\":{}}}", play(story, notation, &judge(legal, &next)))
        }
        Err(_) => format!("{{\"refused\":{}}}", refusal(story)),
    };
    let choice =
        [stop, &safari].iter().find_map(|story| story.beats.iter().position(|beat| beat.choice));
    match choice {
        Some(beat) => format!("\"choice\":{beat},\"ends\":[{},{}]", branch(stop), branch(&safari)),
        None => format!("\"ends\":[{}]", branch(stop)),
    }
}

pub(crate) fn refusal(story: &Story) -> String {
    sentences(story.refusal().as_slice())
}

//! A game from the practice board, as a lesson or a record can hold it.
//!
//! On that board an unknown stock runs out once every seed is in play. In a lesson or a record it
//! never does, so such a game is written with the stocks that it turned out to have.

use crate::game::{self, record};
use crate::rules::{BySide, Notation, Position, Setup, Stock, WrittenMove};
use crate::story::Story;

/// Some moves, with the position that they begin from.
pub(super) type Part = (Position, Vec<Story>);

/// The position with no stock, if its unknown stock has no seed left.
pub(super) fn spent(position: &Position) -> Option<Position> {
    let spent = Setup { stock: BySide::each(|_| Stock::Seeds(0)), ..position.setup() };
    spent.validate().ok().filter(|_| position.lacks_seed_to_place())
}

/// The game in one part, or in two if no stocks explain it: a last namua move blocks a hole only
/// where the stocks are known. `None` if a move is illegal.
pub(super) fn parts(opening: Position, moves: &[WrittenMove]) -> Option<Vec<Part>> {
    let legal = |from: Position, moves: &[WrittenMove]| -> Part {
        let stories = game::play(from, moves.iter().copied());
        (from, stories.take_while(|story| story.outcome.is_ok()).collect())
    };
    let end = |(from, stories): &Part| Story::position_after(from, stories);
    let namua = legal(opening, moves);
    let rest = &moves[namua.1.len()..];
    let Some(spent) = spent(&end(&namua)) else { return rest.is_empty().then(|| vec![namua]) };
    let mtaji = Some(legal(spent, rest)).filter(|part| part.1.len() == rest.len())?;
    let placed = |side| {
        let placing =
            |story: &&Story| story.mover() == side && !story.before.stock(side).is_empty();
        Stock::Seeds(namua.1.iter().filter(placing).count() as u8)
    };
    let dealt = Setup { stock: BySide::each(placed), ..opening.setup() }.validate().ok();
    let whole = dealt.map(|dealt| legal(dealt, moves));
    let is_same = |whole: &Part| whole.1.len() == moves.len() && end(whole) == end(&mtaji);
    Some(whole.filter(is_same).map_or_else(|| vec![namua, mtaji.clone()], |whole| vec![whole]))
}

/// A record has one opening, so the moves of an earlier part are kept in a comment.
pub(super) fn as_record(parts: &[Part]) -> String {
    let with_moves = parts.iter().rposition(|part| !part.1.is_empty()).unwrap_or(0);
    let mut text = record::write(&parts[with_moves].0, &parts[with_moves].1);
    for (opening, stories) in &parts[..with_moves] {
        let names: Vec<_> = stories.iter().map(|story| story.name(Notation::Donkers)).collect();
        text += &format!("\n{{{opening}: {}}}\n", names.join(" "));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Source;
    use crate::lesson::{Files, Scope, draft};
    use crate::rules::{Hole, Named, Rules, Setting, Variant};
    use crate::typed::Record;

    fn any_rules(random: &mut fastrand::Rng) -> Rules {
        let variant = random.choice([Variant::Zanzibar, Variant::Zanzibar, Variant::Kujifunza]);
        Setting::ALL.iter().fold(Rules::new(variant.unwrap()), |rules, setting| {
            rules.with(setting.name(), random.choice(setting.values()).unwrap()).unwrap()
        })
    }

    /// Some moves as the practice board plays them, and the position that they lead to.
    fn play_on(from: Position, random: &mut fastrand::Rng) -> (Vec<WrittenMove>, Position) {
        let (mut moves, mut position) = (Vec::new(), from);
        for _ in 0..random.usize(1..70) {
            let Some((legal, next)) = random.choice(position.sorted_moves()) else { break };
            moves.push(legal.into());
            position = spent(&next).unwrap_or(next);
        }
        (moves, position)
    }

    /// A late position with unknown stocks, in which the next move is the last of namua.
    fn with_one_seed_to_place(random: &mut fastrand::Rng) -> Option<Position> {
        let late = play_on(Position::start(Rules::new(Variant::Zanzibar)), random).1;
        let mut setup = Setup { stock: BySide::each(|_| Stock::Unknown), ..late.setup() };
        let mut back = Hole::all().filter(|hole| hole.facing().is_none()).cycle();
        setup.board.set(back.clone().next()?, 0);
        while setup.board.total() < 63 {
            let hole = back.next()?;
            setup.board.set(hole, setup.board.seeds(hole) + 1);
        }
        setup.validate().ok().filter(|it| it.moves().next().is_some())
    }

    #[test]
    fn a_copied_game_is_accepted_in_any_lesson_and_as_a_record() {
        let mut random = fastrand::Rng::with_seed(13);
        let (mut dealt, mut split) = (0, 0);
        for round in 0..900 {
            let mut opening = Position::start(any_rules(&mut random));
            if opening.rules().variant() == Variant::Zanzibar && random.u8(..4) > 0 {
                let setup = play_on(opening, &mut random).1.setup();
                let north =
                    random.choice([Stock::Unknown, Stock::Unknown, Stock::Seeds(1)]).unwrap();
                let unknown =
                    Setup { stock: BySide::new(Stock::Unknown, north), ..setup }.validate();
                opening = unknown.ok().filter(|it| it.moves().next().is_some()).unwrap_or(opening);
            }
            if round % 2 == 0 {
                opening = with_one_seed_to_place(&mut random).unwrap_or(opening);
            }
            let (moves, end) = play_on(opening, &mut random);
            let parts = parts(opening, &moves).unwrap();
            dealt += usize::from(parts[0].0 != opening);
            split += parts.len() - 1;

            let rules = any_rules(&mut random);
            let notation = random.choice([Notation::Donkers, Notation::Kiba, Notation::Screen]);
            let head =
                draft::Draft::new("T", &crate::i18n::Language::english(), rules, notation.unwrap());
            let steps = draft::steps_of(&parts, &[(rules, notation.unwrap())]);
            let lesson = head.finish().replace(" []\n", "\n") + &steps;
            let files = Files([("a.yaml".to_owned(), lesson.clone().into_bytes())].into());
            let checked = crate::verify::check(&files, Scope::All, &());
            assert!(checked.diagnostics.is_empty(), "{lesson}{:?}", checked.diagnostics[0].code);
            let steps = &checked.course.unwrap().lessons[0].steps;
            let played =
                steps.iter().map(|step| step.figure.as_ref().unwrap().sequence.stories.len());
            assert_eq!(played.sum::<usize>(), moves.len(), "{lesson}");

            let source = Source::new("record", as_record(&parts));
            let game = record::replay(
                &source,
                &Record::all(&source.text).next().unwrap(),
                None,
                &|rules| rules,
            );
            let game = game.ok().filter(|game| game.fault.is_none() && game.remarks.is_empty());
            assert_eq!(
                game.map(|game| game.position().board()),
                Some(end.board()),
                "{}",
                source.text
            );
        }
        assert!(dealt > 30 && split > 0, "{dealt} {split}");
    }
}

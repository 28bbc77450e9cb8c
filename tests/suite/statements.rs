//! What a lesson's sentences state is held against its positions.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};
use ubao::Format;
use ubao::rules::Hole;

use crate::documents::{random_move, random_position};
use crate::support::{FACING, Sandbox, lesson, of_steps, problems, repository, site};

const FALSE: &str = "false-statement";

/// A lesson with one step, on line 3, in which A5 goes from 7 to 8, takes 1 and ends in A1.
fn after_capture(text: &str) -> String {
    lesson(&[&format!("board: FACING, play: A5L, text: {}", json!(text))])
}

fn checked(lesson: &str) -> Value {
    Sandbox::with(&[("a.yaml", lesson)]).run("check a.yaml --json --unchecked").exits(0).json()
}

/// The characters that are underlined in each of a lesson's problems.
fn underlined(lesson: &str) -> Vec<String> {
    let words = |problem: &ubao::Problem| {
        let line = lesson.lines().nth(problem.line() - 1).unwrap();
        let length = problem.to_string().matches('^').count();
        line.chars().skip(problem.column() - 1).take(length).collect()
    };
    ubao::check([("a.yaml", lesson)]).problems().iter().map(words).collect()
}

/// The lines that are flagged, in a lesson whose first step is on line 4.
fn flagged(language: &str, steps: &[Value]) -> BTreeSet<usize> {
    let steps: String = steps.iter().map(|step| format!("  - {step}\n")).collect();
    let found = problems(&format!("title: T\nlanguage: {language}\nsteps:\n{steps}"));
    assert!(found.iter().all(|found| [FALSE, "unclaimed-win"].contains(&found.0)), "{found:?}");
    found.into_iter().filter(|found| found.0 == FALSE).map(|found| found.1).collect()
}

/// The cells of the table in `docs/lessons.md` that has this heading.
fn documented(heading: &str) -> Vec<Vec<String>> {
    let docs = include_str!("../../docs/lessons.md");
    let rows = docs.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let cells = |row: &str| row.split('|').skip(1).map(|c| c.trim().replace('`', "")).collect();
    let rows: Vec<_> = rows.take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "no table `{heading}`");
    rows
}

#[test]
fn what_the_docs_say_is_read_is_read() {
    for row in documented("What is read") {
        let language = match row[0].as_str() {
            "Spanish" => "es",
            "Catalan" => "ca",
            _ => "en",
        };
        let lesson = |text| after_capture(text) + "language: " + language;
        let sound = checked(&lesson(&row[1]));
        assert_eq!(sound["diagnostics"], json!([]), "{}", row[1]);
        assert_eq!(sound["unchecked"], json!([]), "{}", row[1]);
        assert_eq!(problems(&lesson(&row[2])), [(FALSE, 3)], "{}", row[2]);
    }
}

#[test]
fn rules_questions_tasks_and_hypotheses_state_nothing() {
    let others = [
        ("en", "The player takes the seeds opposite and sows them from one of the own kichwas."),
        ("es", "¿Tiene A5 tres semillas?"),
        ("es", "Busca una jugada que termine en A3."),
        ("es", "Supongamos que A5 tiene 3 semillas."),
        ("ca", "A5 té tres llavors?"),
        ("ca", "Troba una jugada que acabi a A3."),
        ("ca", "Una casa amb sis llavors sempre és activa."),
    ];
    let rows = documented("What is not checked");
    for (language, text) in rows.iter().map(|row| ("en", &*row[1])).chain(others) {
        let found = checked(&(after_capture(text) + "language: " + language));
        assert_eq!(found["diagnostics"], json!([]), "{text}");
        assert_eq!(found["statements"]["checked"], 0, "{text}");
    }
}

#[test]
fn a_fault_is_placed_on_its_words() {
    for (text, words) in [
        ("A5 goes from 7 to 9.", &["9"][..]),
        ("So — *at last* — A7 holds **nine** seeds.", &["nine"]),
        ("A7 holds two seeds and A8 holds three.", &["three"]),
        ("A2, A3 and A7 are empty.", &["A7"]),
        ("A7 holds 5 seeds. The move ends in A2.", &["5", "A2"]),
        ("A5 holds {{ A7 }} seeds.", &["{{ A7 }}"]),
    ] {
        assert_eq!(underlined(&after_capture(text)), words, "{text}");
    }
    let folded = "title: T\nsteps:\n  - play: A6L\n    text: >-\n      The move\n      ends in A2.";
    assert_eq!((problems(folded), underlined(folded)), (vec![(FALSE, 6)], vec!["A2".to_owned()]));
}

#[test]
fn a_fault_gives_the_true_value_and_a_placeholder_that_mends_it() {
    for (text, wrong, truth, placeholder) in [
        ("A5 goes from 7 to #.", "9", "8 after", "{{ A5 }}"),
        ("A5 goes from # to 8.", "5", "7 before", "{{ before.A5 }}"),
        ("South captures # seeds.", "three", "captures 1 seed", "{{ captured }}"),
        ("The move ends in #.", "A2", "ends in A1", "{{ ends }}"),
    ] {
        let found = &checked(&after_capture(&text.replace('#', wrong)))["diagnostics"][0];
        assert!(found["message"].as_str().unwrap().contains(truth), "{found}");
        assert!(found["hints"][0].as_str().unwrap().contains(placeholder), "{found}");
        assert_eq!(problems(&after_capture(&text.replace('#', placeholder))), []);
    }
}

#[test]
fn every_kind_of_text_is_read() {
    for (keys, right, wrong) in [
        ("play: A5L, heading: A5 holds # seeds", "8", "9"),
        ("play: A5L, text: The move ends in #.", "A1", "A6"),
        ("play: A5L, caption: The move ends in #.", "A1", "A6"),
        ("play: A5L, caption: #", "A5L", "A5R"),
        ("marks: [{holes: [A5], label: holds # seeds}]", "7", "9"),
        ("exercise: {goal: {ends: A6}, hint: The move ends in #.}", "A6", "A1"),
        ("exercise: {goal: {ends: A6}, solution: The move ends in #.}", "A6", "A1"),
        ("exercise: {goal: {ends: A6}, feedback: {A5L: The move ends in #.}}", "A1", "A6"),
    ] {
        let with = |value| of_steps(&[&format!("board: FACING, {}", keys.replace('#', value))]);
        assert_eq!((with(right), with(wrong)), (vec![], vec![(FALSE, 3)]), "{keys}");
    }
}

#[test]
fn a_board_with_no_move_is_held_to_its_turn() {
    for (language, right, wrong) in [
        ("en", "It is South's move.", "It is North's move."),
        ("en", "South moves here.", "North moves here."),
        ("es", "Aquí mueve Sur.", "Aquí mueve Norte."),
        ("ca", "Ara juga Sud.", "Ara juga Nord."),
    ] {
        let steps = [right, wrong].map(|text| json!({"board": FACING, "text": text}));
        assert_eq!(flagged(language, &steps), [5].into(), "{right}");
    }
}

#[test]
fn se_captura_is_a_passive() {
    for (language, right, wrong) in [
        ("es", "a4 se captura.", "a3 se captura."),
        ("es", "a3 no se captura.", "a4 no se captura."),
        ("ca", "a4 es captura.", "a3 es captura."),
    ] {
        let steps =
            [right, wrong].map(|text| json!({"board": FACING, "play": "A5L", "text": text}));
        assert_eq!(flagged(language, &steps), [5].into(), "{right}");
    }
}

#[test]
fn a_true_sentence_is_not_taken_for_a_narrower_one() {
    for (board, play, text) in [
        (
            "4,3,2,6,1,0,3,1/0,5,4,7,1,3,1,0/0,0,0,1,6,3,4,1/1,0,0,1,2,0,1,3 south 0,0 - -",
            Some("B8R"),
            "Dos vueltas seguidas terminan en A6.",
        ),
        (
            "1,1,0,1,1,0,2,2/0,0,0,12,0,1,0,1/1,1,1,0,12,0,0,0/1,1,1,1,0,2,0,3 south 9,9 Aa -",
            Some("A3R*"),
            "La última semilla entra en la casa y la jugada se detiene.",
        ),
        (
            "1,1,0,0,0,0,0,0/1,0,0,7,0,0,1,3/0,0,2,0,7,1,1,0/0,0,0,0,0,0,0,1 south 19,19 Aa -",
            None,
            "Después de capturar habrá dos semillas en A7.",
        ),
    ] {
        let mut step = json!({"board": board, "text": text});
        if let Some(play) = play {
            step["play"] = json!(play);
        }
        assert_eq!(flagged("es", &[step]), [].into(), "{text}");
    }
}

#[test]
fn a_step_of_prose_is_about_the_move_before_it() {
    let with = |text| of_steps(&["board: FACING, play: A5L", text]);
    assert_eq!(with("text: The move ends in A1."), []);
    assert_eq!(with("text: The move ends in A2."), [(FALSE, 4)]);
}

#[test]
fn a_hole_or_a_figure_that_does_not_exist_is_false() {
    assert_eq!(underlined(&after_capture("See Figure 1. See Figure 9. A9 is empty.")), ["9", "A9"]);
}

#[test]
fn a_false_sentence_fails_only_a_strict_run_and_the_footer_does_not_vouch_for_it() {
    let (right, wrong) = (after_capture("A7 holds 2 seeds."), after_capture("A7 holds 3 seeds."));
    let sandbox = Sandbox::with(&[("a.yaml", &right), ("b.yaml", &wrong)]);
    sandbox.run("check a.yaml --strict").exits(0);
    sandbox.run("check b.yaml").exits(0).says("warning[false-statement]");
    sandbox.run("check b.yaml --strict").exits(1);

    let pages = site(&[("a.yaml", &right), ("b.yaml", &wrong)], Format::Html);
    let is_in_doubt = |page: &str| pages[page].contains("does not vouch");
    assert_eq!(["en/a.html", "en/b.html"].map(is_in_doubt), [false, true]);
}

#[test]
fn meant_covers_one_sentence_and_is_not_shown() {
    for first in ["A5 holds 9 seeds {{ meant }}.", "A5 holds 9 seeds. {{ meant }}"] {
        assert_eq!(underlined(&after_capture(&format!("{first} A7 holds 3 seeds."))), ["3"]);
        let lesson = after_capture(first);
        assert_eq!(checked(&lesson)["statements"], json!({"checked": 0, "unchecked": 1}));
        let page = &site(&[("a.yaml", &lesson)], Format::Markdown)["en/a.md"];
        assert!(page.contains("A5 holds 9 seeds") && !page.contains("meant"), "{page}");
    }
}

#[test]
fn unchecked_sentences_are_counted_and_listed_on_request() {
    let lesson = "title: T\nsteps:\n  - play: A6L\n    text: |\n      Welcome. A5 holds 7 seeds.\n      \
                  A5 is the key\n      to this position.\n";
    let sandbox = Sandbox::with(&[("a.yaml", lesson)]);
    let plain = sandbox.run("check a.yaml --strict").exits(0).says("1 checked, 1 unchecked");
    assert!(!plain.out.contains("the key"));
    assert_eq!(sandbox.run("check a.yaml --json").json().get("unchecked"), None);

    sandbox.run("check a.yaml --unchecked").exits(0).says("a.yaml:6:7: A5 is the key to this");
    let found = checked(lesson);
    assert_eq!(found["statements"], json!({"checked": 1, "unchecked": 1}));
    let text = "A5 is the key to this position.";
    assert_eq!(
        found["unchecked"],
        json!([{"file": "a.yaml", "line": 6, "column": 7, "text": text}])
    );
}

#[test]
fn translations_must_state_the_same_numbers() {
    let with = |english: &str| {
        let spanish = "Un maestro siempre calcula tres jugadas.";
        format!("title: {{all: T}}\nsteps:\n  - text:\n      es: {spanish}\n      en: {english}\n")
    };
    assert_eq!(problems(&with("A master always counts 3 moves.")), []);
    assert_eq!(problems(&with("A master always counts the moves.")), []);
    let differing = with("A master always counts four moves.");
    assert_eq!(problems(&differing), [("translation-mismatch", 5)]);
    assert_eq!(underlined(&differing), ["four"]);
    let message = &checked(&differing)["diagnostics"][0]["message"];
    assert_eq!(message, "the en version says 4 where the es one, on line 4, says 3");
}

#[test]
fn a_course_adds_a_language_or_words_to_one() {
    let dutch = "8 = acht\n9 = negen\nseeds = zaden\nhave = (heeft|bevat)\nnow = nu\n";
    for (language, words, right, wrong) in [
        ("nl", dutch, "A5 bevat nu acht zaden.", "A5 bevat nu negen zaden."),
        ("en", "end = conk@v out", "The move conks out in A1.", "The move conked out in A2."),
    ] {
        let file = format!("words/{language}.txt");
        let codes = |text, words: &str| {
            let lesson = after_capture(text) + "language: " + language;
            let report = ubao::check([("a.yaml", &*lesson), (&*file, words)]);
            report.problems().iter().map(ubao::Problem::code).collect::<Vec<_>>()
        };
        assert!(codes(wrong, "").is_empty() && codes(right, words).is_empty(), "{language}");
        assert_eq!(codes(wrong, words), [FALSE]);
    }
}

#[test]
fn a_fault_in_a_file_of_words_is_an_error_on_its_line() {
    let (long, many) = ("word ".repeat(13), "(a|b)".repeat(9));
    let lines = ["grab = nicks", "no sign", "seeds = nut(s", "- = #", "- = %"];
    for line in lines.map(|line| line.replace('#', &long).replace('%', &many)) {
        let words = format!("seed = nut\n{line}\n");
        let report = ubao::check([("a.yaml", lesson(&["play: A6L"])), ("words/en.txt", words)]);
        let found: Vec<_> =
            report.problems().iter().map(|p| (p.code(), p.file(), p.line())).collect();
        assert_eq!(found, [("bad-words", "words/en.txt", 2)], "{line}");
        assert!(report.course().is_none());
    }
}

#[test]
fn a_sentence_that_is_too_long_is_unchecked() {
    let text = "A7 holds 3 seeds and ".repeat(40) + "A8 holds 3.";
    let found = checked(&after_capture(&text));
    assert_eq!(found["statements"], json!({"checked": 0, "unchecked": 1}));
}

#[test]
fn the_starter_courses_state_nothing_false() {
    for language in ["es", "ca", "en"] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("init c --lang {language}")).exits(0);
        let found = sandbox.run("check c --strict --json").exits(0).json();
        assert!(found["statements"]["checked"].as_u64() > Some(0), "{language}");
    }
}

/// Ways of stating a hole's count after a move, its change, and what the move captures.
const FORMS: [(&str, [&str; 3]); 3] = [
    (
        "en",
        [
            "After the move, HOLE holds N seeds.",
            "HOLE goes from OLD to N.",
            "MOVE captures N seeds.",
        ],
    ),
    (
        "es",
        [
            "Tras la jugada, HOLE tiene N semillas.",
            "HOLE pasa de OLD a N.",
            "MOVE captura N semillas.",
        ],
    ),
    (
        "ca",
        [
            "Després de la jugada, HOLE té N llavors.",
            "HOLE passa de OLD a N.",
            "MOVE captura N llavors.",
        ],
    ),
];

#[test]
fn generated_statements_are_flagged_just_when_they_are_false() {
    /// No hole or capture of these games comes near it, so a value this far off is true at no time.
    const FAR_OFF: u32 = 30;
    let mut random = Rng::with_seed(1994);
    for (language, forms) in FORMS {
        let (mut steps, mut false_lines) = (Vec::new(), BTreeSet::new());
        while steps.len() < 150 {
            let before = random_position(&mut random);
            let Some((played, after, taken)) = random_move(&before, &mut random) else { continue };
            let (old, new) = (before.board(), after.board());
            let changed = Hole::all().filter(|&hole| old.seeds(hole) != new.seeds(hole));
            let Some(hole) = random.choice(changed.collect::<Vec<_>>()) else { continue };
            let count = u32::from(new.seeds(hole));
            let captured = taken.iter().map(|taken| u32::from(taken.1)).sum();
            for (form, value) in forms.into_iter().zip([count, count, captured]) {
                let is_false = random.bool();
                let text = form
                    .replace('N', &(value + u32::from(is_false) * FAR_OFF).to_string())
                    .replace("HOLE", &hole.to_string())
                    .replace("OLD", &old.seeds(hole).to_string())
                    .replace("MOVE", &played);
                false_lines.extend(is_false.then_some(steps.len() + 4));
                steps.push(json!({"board": before.to_string(), "play": played, "text": text}));
            }
        }
        let flagged = flagged(language, &steps);
        let misjudged = flagged.symmetric_difference(&false_lines);
        let misjudged: Vec<_> = misjudged.map(|line| steps[line - 4].to_string()).collect();
        assert!(misjudged.is_empty(), "{misjudged:#?}");
    }
}

#[test]
fn any_run_of_known_words_is_read_without_a_panic() {
    let mut random = Rng::with_seed(1994);
    for language in ["es", "ca", "en"] {
        let sentences = sentences("tuned", language);
        let texts = sentences.iter().filter_map(|(step, _)| step["text"].as_str());
        let words: Vec<_> = texts.flat_map(str::split_whitespace).collect();
        let step = |_| {
            let length = random.usize(1..25);
            let text: Vec<_> = (0..length).filter_map(|_| random.choice(&words).copied()).collect();
            json!({"board": FACING, "play": "A5R", "text": text.join(" ")})
        };
        let steps: Vec<_> = (0..300).map(step).collect();
        assert!(!flagged(language, &steps).is_empty(), "none was held against the board");
    }
}

/// Each model-written sentence as a step, and whether it is true.
fn sentences(set: &str, language: &str) -> Vec<(Value, bool)> {
    let path = repository(&format!("tests/data/statements/{set}/{language}.tsv"));
    let (mut step, mut sentences) = (json!({}), Vec::new());
    for (key, value) in
        std::fs::read_to_string(path).unwrap().lines().filter_map(|l| l.split_once('\t'))
    {
        match key {
            "board" => step = json!({"board": value}),
            "play" => step["play"] = json!(value),
            truth => {
                step["text"] = json!(value);
                sentences.push((step.clone(), truth.parse().unwrap()));
            }
        }
    }
    sentences
}

#[test]
fn most_false_sentences_are_caught_and_few_true_ones_are_flagged() {
    let languages = |set| ["es", "ca", "en"].map(|language| (set, language));
    for (set, language) in ["tuned", "unseen"].into_iter().flat_map(languages) {
        let (steps, truths): (Vec<_>, Vec<_>) = sentences(set, language).into_iter().unzip();
        let flagged = flagged(language, &steps);
        let percent_flagged = |truth: bool| {
            let part = flagged.iter().filter(|&line| truths[line - 4] == truth).count();
            100.0 * part as f64 / truths.iter().filter(|&&own| own == truth).count() as f64
        };
        let (caught, alarms) = (percent_flagged(false), percent_flagged(true));
        println!("{set}, {language}: {caught:.1}% caught, {alarms:.1}% false alarms");
        assert!(caught >= 85.0 && alarms <= 1.0, "{set}, {language}");
    }
}

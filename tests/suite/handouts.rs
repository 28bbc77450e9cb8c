//! Short games, each with one misprint, printed in every layout and format that the audit reads.
//! The audit's tests and its benchmark share them.

use fastrand::Rng;
use serde_json::Value;
use ubao::rules::{Position, Rules, Side};

use crate::documents::{Cells, cells, misprint, random_move, random_position};

const DIAGRAMS: usize = 8;
const PROSE: &str = "Set the position up on a board of your own before you read on.";

/// One diagram of a handout.
pub(crate) struct Shown {
    cells: Cells,
    /// Its caption, which may name the move.
    caption: String,
    /// The side whose move led to it.
    mover: Side,
}

pub(crate) struct Handout {
    sound: Vec<Shown>,
    misprinted: Vec<Shown>,
    wrong: usize,
}

impl Handout {
    /// Half of the games begin at the start. The misprint is after one of South's moves, in the
    /// cells of `visible`.
    pub(crate) fn new(seed: u64, visible: std::ops::Range<usize>, names_moves: bool) -> Self {
        let mut random = Rng::with_seed(seed);
        loop {
            let start = Position::start(Rules::default());
            let mut position = if random.bool() { start } else { random_position(&mut random) };
            let mut game = vec![(position, String::new(), Vec::new())];
            while game.len() < DIAGRAMS
                && let Some((name, next, taken)) = random_move(&position, &mut random)
            {
                game.push((next, name, taken));
                position = next;
            }
            if game.len() < DIAGRAMS || game[0].0.turn() != Side::South {
                continue;
            }
            let wrong = [1, 3, 5][random.usize(..3)];
            let taken = game[wrong].2.iter().copied().filter(|own| visible.contains(&own.0));
            let slip =
                misprint(cells(&game[wrong].0), &Vec::from_iter(taken), visible, &mut random);
            let shown = |slip: Option<Cells>| {
                let diagram = |(index, (position, name, _)): (usize, &(Position, String, _))| {
                    let after = if names_moves && index > 0 {
                        format!(": after {name}")
                    } else {
                        String::new()
                    };
                    Shown {
                        cells: slip.filter(|_| index == wrong).unwrap_or(cells(position)),
                        caption: format!("Diagram {}{after}", index + 1),
                        mover: position.turn().opponent(),
                    }
                };
                game.iter().enumerate().map(diagram).collect()
            };
            return Self { sound: shown(None), misprinted: shown(Some(slip)), wrong };
        }
    }

    /// Its sound text and its misprinted one.
    pub(crate) fn texts(&self, form: &Form) -> [String; 2] {
        [&self.sound, &self.misprinted].map(|shown| (form.write)(shown))
    }
}

impl Shown {
    /// The rows with those letters. One with a `'` after it runs from right to left.
    fn rows(&self, letters: &str, empty: &str) -> Vec<Vec<String>> {
        let row = |letter: &str| {
            let first = 8 * "baAB".find(&letter[..1]).unwrap();
            let count = |&seeds: &u8| if seeds == 0 { empty.to_owned() } else { seeds.to_string() };
            let mut row: Vec<_> = self.cells[first..first + 8].iter().map(count).collect();
            if letter.len() > 1 {
                row.reverse();
            }
            row
        };
        letters.split(' ').map(row).collect()
    }

    fn lines(&self, letters: &str, gap: &str) -> Vec<String> {
        self.rows(letters, "0").iter().map(|row| row.join(gap)).collect()
    }

    fn typed(&self, letters: &str) -> String {
        self.lines(letters, " ").join("\n")
    }

    /// Each row between `open` and `close`.
    fn table(&self, empty: &str, [open, gap, close]: [&str; 3]) -> String {
        self.rows(DRAWN, empty)
            .iter()
            .map(|row| format!("{open}{}{close}", row.join(gap)))
            .collect()
    }
}

const DRAWN: &str = "b a A B";
/// A spreadsheet's blank row.
const BLANK: &str = ",,,,,,,\n";

fn each(shown: &[Shown], part: impl Fn(&Shown) -> String) -> String {
    shown.iter().map(part).collect()
}

fn text(shown: &[Shown], board: impl Fn(&Shown) -> String) -> String {
    each(shown, |own| format!("{PROSE}\n\n{}\n\n{}\n\n", own.caption, board(own)))
}

/// The whole board after North's moves, and some of its rows after South's.
fn partly(shown: &[Shown], letters: &str) -> String {
    text(shown, |own| own.typed(if own.mover == Side::South { letters } else { DRAWN }))
}

fn side_by_side(shown: &[Shown]) -> String {
    let pair = |two: &[Shown]| {
        let rows = two[0].lines(DRAWN, " ").into_iter().zip(two[1].lines(DRAWN, " "));
        let rows: String =
            rows.map(|(left, right)| format!("{left}             {right}\n")).collect();
        format!("{:<28}{}\n{rows}\n", two[0].caption, two[1].caption)
    };
    shown.chunks(2).map(pair).collect()
}

/// A sheet with blank holes, in which each row stands for the `#` of its line.
fn with_stocks(shown: &[Shown], lines: [&str; 4]) -> String {
    each(shown, |own| {
        let rows = own.rows(DRAWN, "").into_iter().zip(lines);
        let rows: String =
            rows.map(|(row, line)| line.replace('#', &row.join(",")) + "\n").collect();
        format!("{}\n{rows}", own.caption)
    })
}

fn html(shown: &[Shown], style: &str, board: impl Fn(&Shown) -> String) -> String {
    let body =
        each(shown, |own| format!("<p>{PROSE}</p>\n<p>{}</p>\n{}\n", own.caption, board(own)));
    format!("<!doctype html><meta charset=utf-8><style>{style}</style>\n<h1>A game</h1>\n{body}")
}

fn html_table(shown: &Shown, empty: &str) -> String {
    format!(
        "<table border=1>{}</table>",
        shown.table(empty, ["<tr><td>", "</td><td>", "</td></tr>\n"])
    )
}

fn latex(shown: &[Shown], board: impl Fn(&Shown) -> String) -> String {
    let figure = |own: &Shown| {
        let caption = own.caption.split_once(": ").map_or("A position", |(_, words)| words);
        format!(
            "{PROSE}\n\\begin{{figure}}[h]\n{}\n\\caption{{{caption}}}\n\\end{{figure}}\n\n",
            board(own)
        )
    };
    format!(
        "\\documentclass{{article}}\n\\begin{{document}}\n{}\\end{{document}}\n",
        each(shown, figure)
    )
}

fn json(shown: &[Shown], board: impl Fn(&Shown) -> String) -> String {
    let entries: Vec<_> =
        shown.iter().map(|own| format!("{{\"seen\": 3, {}}}", board(own))).collect();
    format!("{{\"history\": [{}]}}", entries.join(", "))
}

fn svg(shown: &[Shown]) -> String {
    let board = |(index, own): (usize, &Shown)| {
        let hole = |cell: usize| {
            let count =
                if own.cells[cell] == 0 { String::new() } else { own.cells[cell].to_string() };
            let (x, y) = (cell % 8 * 50, cell / 8 * 50 + cell / 16 * 14);
            format!(
                "<g transform=\"translate({x} {y})\"><circle r=\"22\"/><text y=\"6\">{count}</text></g>\n"
            )
        };
        // It is drawn column by column.
        let holes: String = (0..32).map(|at| hole(at % 4 * 8 + at / 4)).collect();
        let (y, caption) = (index * 150 + 40, &own.caption);
        format!(
            "<g transform=\"translate(20 {y}) scale(.5)\"><text x=\"175\" y=\"-45\">{caption}</text>\n{holes}</g>"
        )
    };
    let boards: String = shown.iter().enumerate().map(board).collect();
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" text-anchor=\"middle\">{boards}</svg>")
}

/// A way to write a handout.
pub(crate) struct Form {
    pub(crate) name: &'static str,
    /// The cells that are shown after South's moves.
    pub(crate) visible: std::ops::Range<usize>,
    write: fn(&[Shown]) -> String,
}

const fn whole(name: &'static str, write: fn(&[Shown]) -> String) -> Form {
    Form { name, visible: 0..32, write }
}

pub(crate) const FORMS: [Form; 31] = [
    whole("north-own-order.txt", |shown| text(shown, |own| own.typed("b' a' A B"))),
    whole("named-rows.txt", |shown| {
        let names = ["South front", "North front", "North back", "South back"];
        text(shown, |own| {
            let rows = names.iter().zip(own.lines("A a b B", " "));
            rows.map(|(name, row)| format!("{name}: {row}\n")).collect()
        })
    }),
    whole("note.txt", |shown| {
        text(shown, |own| format!("{}\n   (the river)\n{}", own.typed("b a"), own.typed("A B")))
    }),
    whole("boxes.txt", |shown| {
        let rule = "├───┼───┼───┼───┼───┼───┼───┼───┤\n";
        text(shown, |own| rule.to_owned() + &own.table("0", ["│ ", " │ ", &format!(" │\n{rule}")]))
    }),
    whole("side-by-side.txt", side_by_side),
    Form { name: "three-rows.txt", visible: 8..32, write: |shown| partly(shown, "a A B") },
    Form { name: "one-row.txt", visible: 16..24, write: |shown| partly(shown, "A") },
    Form { name: "own-rows.txt", visible: 16..32, write: |shown| partly(shown, "A B") },
    whole("one-line.txt", |shown| {
        text(shown, |own| format!("board([{}])", own.lines(DRAWN, ", ").join("], [")))
    }),
    whole("rings.txt", |shown| {
        let ring = |own: &Shown, letters| own.lines(letters, ", ").join(", ");
        text(shown, |own| format!("South: [{}]\nNorth: [{}]", ring(own, "A B'"), ring(own, "a' b")))
    }),
    whole("south-on-top.txt", |shown| text(shown, |own| own.typed("B A a b"))),
    whole("tabular.tex", |shown| {
        latex(shown, |own| {
            let rows = own.table("", ["", " & ", " \\\\ \\hline\n"]);
            format!("\\begin{{tabular}}{{|*{{8}}{{c|}}}}\n\\hline\n{rows}\\end{{tabular}}")
        })
    }),
    whole("array.tex", |shown| {
        latex(shown, |own| {
            let rows = own.table("0", ["", "&", "\\\\\n"]);
            format!("\\[\\begin{{array}}{{cccccccc}}\n{rows}\\end{{array}}\\]")
        })
    }),
    whole("verbatim.tex", |shown| {
        latex(shown, |own| format!("\\begin{{verbatim}}\n{}\n\\end{{verbatim}}", own.typed(DRAWN)))
    }),
    whole("quoted.csv", |shown| {
        each(shown, |own| {
            format!("\"{}\",,,,,,,\r\n{}", own.caption, own.table("0", ["\"", "\",\"", "\"\r\n"]))
        })
    }),
    whole("blanks.csv", |shown| {
        each(shown, |own| format!("{};;;;;;;\n{}", own.caption, own.table("", ["", ";", "\n"])))
    }),
    whole("spaced.csv", |shown| {
        each(shown, |own| format!("{}\n{}{BLANK}", own.caption, own.table("", ["", ",", "\n"])))
    }),
    whole("margins.csv", |shown| {
        each(shown, |own| format!(",{}\n,{BLANK}{}", own.caption, own.table("", [",", ",", "\n"])))
    }),
    whole("uncaptioned.csv", |shown| each(shown, |own| own.table("", ["", ",", "\n"]) + BLANK)),
    whole("river.csv", |shown| {
        let half = |own: &Shown, letters| {
            own.rows(letters, "").iter().map(|row| row.join(",") + "\n").collect::<String>()
        };
        each(shown, |own| {
            format!("{}\n{}{BLANK}{}", own.caption, half(own, "b a"), half(own, "A B"))
        })
    }),
    whole("stocks-right.csv", |shown| with_stocks(shown, ["#,", "#,20", "#,19", "#,"])),
    whole("stocks-round.csv", |shown| with_stocks(shown, ["20,#,", ",#,", ",#,", ",#,19"])),
    whole("players.json", |shown| {
        let side =
            |own: &Shown, letters| format!("[[{}]]", own.lines(letters, ",\n").join("],\n["));
        json(shown, |own| format!("\"pits\": [{}, {}]", side(own, "A B"), side(own, "a' b'")))
    }),
    whole("flat.json", |shown| {
        json(shown, |own| format!("\"board\": [{}]", own.lines(DRAWN, ",").join(",")))
    }),
    whole("keys.json", |shown| {
        json(shown, |own| {
            let rows = ["southFront", "south_back", "northFront", "north_back"]
                .iter()
                .zip(own.lines("A B a b", ","));
            rows.map(|(key, row)| format!("\"{key}\": [{row}]")).collect::<Vec<_>>().join(", ")
        })
    }),
    whole("drawn.svg", svg),
    whole("table.html", |shown| html(shown, "", |own| html_table(own, "0"))),
    whole("blanks.html", |shown| {
        let style = "table{border-collapse:collapse}td{width:2em;height:1.5em;text-align:center}";
        html(shown, style, |own| html_table(own, ""))
    }),
    whole("abreast.html", |shown| {
        let style = "figure{display:inline-block;margin:6px}table{border-collapse:collapse}\
            td{width:1.8em;height:1.5em;text-align:center}";
        let figure = |own: &Shown| {
            format!(
                "<figure>{}<figcaption>{}</figcaption></figure>\n",
                html_table(own, ""),
                own.caption
            )
        };
        format!(
            "<!doctype html><meta charset=utf-8><style>{style}</style>\n{}",
            each(shown, figure)
        )
    }),
    whole("monospaced.html", |shown| {
        html(shown, "", |own| format!("<pre>{}</pre>", own.typed(DRAWN)))
    }),
    whole("columns.html", |shown| {
        html(shown, "body{columns:2}table{break-inside:avoid}", |own| html_table(own, "0"))
    }),
];

/// How the audit did on some handouts in one form.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// The diagrams of the sound ones, less the first of each.
    pub(crate) diagrams: usize,
    pub(crate) proved: usize,
    pub(crate) flagged: usize,
    pub(crate) misprints: usize,
    pub(crate) caught: usize,
}

impl Tally {
    /// Counts a handout, given the entries of `diagrams` for its sound file and its misprinted one.
    pub(crate) fn add(&mut self, handout: &Handout, [sound, misprinted]: [&[&Value]; 2]) {
        let is_flagged =
            |found: &&Value| found["verdict"] == "wrong" || found["verdict"] == "impossible";
        self.diagrams += DIAGRAMS - 1;
        self.misprints += 1;
        self.flagged += sound.iter().copied().filter(is_flagged).count();
        if sound.len() == DIAGRAMS {
            self.proved += sound[1..].iter().filter(|found| found["proved"] == true).count();
        }
        self.caught +=
            usize::from(misprinted.len() == DIAGRAMS && is_flagged(&misprinted[handout.wrong]));
    }

    pub(crate) fn meets_the_target(&self) -> bool {
        10 * self.proved >= 9 * self.diagrams
            && 10 * self.caught >= 9 * self.misprints
            && self.flagged == 0
    }
}

/// The handouts for a form. A part of a board is held only to a caption that names its move, so
/// those all have one, and so do half of the others.
pub(crate) fn handouts(form: &Form, seeds: std::ops::Range<u64>) -> Vec<Handout> {
    let is_partial = form.visible != (0..32);
    seeds
        .map(|seed| Handout::new(seed, form.visible.clone(), is_partial || seed % 2 == 0))
        .collect()
}

/// The names of a handout's sound file and its misprinted one.
pub(crate) fn names(index: usize, ending: &str) -> [String; 2] {
    ["sound", "misprinted"].map(|kind| format!("{index}-{kind}-{ending}"))
}

/// The score of some handouts, given the JSON of an audit of their files.
pub(crate) fn tally(handouts: &[Handout], ending: &str, json: &Value) -> Tally {
    let mut tally = Tally::default();
    for (index, handout) in handouts.iter().enumerate() {
        let [sound, misprinted] = names(index, ending).map(|name| {
            let is_own = |found: &&Value| {
                found["file"].as_str().unwrap().rsplit(['/', '\\']).next() == Some(&name)
            };
            json["diagrams"].as_array().unwrap().iter().filter(is_own).collect::<Vec<_>>()
        });
        tally.add(handout, [&sound, &misprinted]);
    }
    tally
}

//! Documents made from random games, in the styles of published pages, with misprints planted.
//! The audit's tests and its benchmark share them.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::Value;
use ubao::rules::{Event, Hole, Position, Rules};

pub(crate) const STYLES: usize = 12;

pub(crate) type Cells = [u8; 32];
/// The cells that a move captures, each with its seeds.
type Taken = Vec<(usize, u8)>;

/// A diagram as printed and as it should be.
pub(crate) struct Planted {
    printed: Cells,
    right: Cells,
    caption: String,
}

pub(crate) struct Document {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The same document with no misprint.
    pub(crate) sound_text: String,
    diagrams: Vec<Planted>,
    pub(crate) front_only: bool,
}

impl Document {
    /// The same document with no misprint.
    pub(crate) fn mended(mut self) -> Self {
        self.diagrams.iter_mut().for_each(|planted| planted.printed = planted.right);
        Self { text: self.sound_text.clone(), ..self }
    }
}

pub(crate) fn cells(position: &Position) -> Cells {
    position.board().rows().concat().try_into().unwrap()
}

fn index(hole: Hole) -> usize {
    Hole::all().position(|other| other == hole).unwrap()
}

/// A move that does not end the game, with the holes that it takes.
pub(crate) fn random_move(
    position: &Position,
    random: &mut Rng,
) -> Option<(String, Position, Taken)> {
    let open: Vec<_> = position.moves().filter(|(_, next)| next.winner().is_none()).collect();
    let (played, next) = random.choice(open)?;
    let mut taken = Vec::new();
    let note = |event| {
        if let Event::Capture { hole, seeds, .. } = event {
            taken.push((index(hole), seeds));
        }
    };
    position.play_observed(played.into(), note).unwrap();
    Some((played.to_string(), next, taken))
}

pub(crate) fn random_position(random: &mut Rng) -> Position {
    let mut position = Position::start(Rules::default());
    for _ in 0..random.u32(5..70) {
        position = random_move(&position, random).map_or(position, |found| found.1);
    }
    position
}

/// A count off by one, a seed in the next hole, or captured seeds left behind.
pub(crate) fn misprint(
    right: Cells,
    taken: &[(usize, u8)],
    shown: std::ops::Range<usize>,
    random: &mut Rng,
) -> Cells {
    let mut cells = right;
    let occupied =
        random.choice(shown.clone().filter(|&cell| right[cell] > 0).collect::<Vec<_>>()).unwrap();
    match (random.u8(..3), taken.first()) {
        (0, Some(&(cell, seeds))) => cells[cell] += seeds,
        (1, _) => {
            cells[occupied] -= 1;
            cells[if occupied % 8 == 7 || (!occupied.is_multiple_of(8) && random.bool()) {
                occupied - 1
            } else {
                occupied + 1
            }] += 1;
        }
        _ if random.bool() => cells[occupied] -= 1,
        _ => cells[random.usize(shown)] += 1,
    }
    cells
}

/// A page of `count` diagrams in one of the [`STYLES`]. Half of the pages leave up to 8 moves between
/// diagrams, and a quarter print North's rows from North's own left.
pub(crate) fn document(seed: u64, style: usize, count: usize) -> Document {
    let mut random = Rng::with_seed(seed);
    let front_only = style == 11;
    // Captions name no move, the last one, or all that were played since the diagram before.
    let named = [0, 0, 1, usize::MAX, usize::MAX][random.usize(..5)];
    let (has_long_gaps, north_own_order) = (random.bool(), random.u8(..4) == 0);
    let cells = |position: &Position| {
        let mut cells = cells(position);
        cells[..16].chunks_mut(8).filter(|_| north_own_order).for_each(<[u8]>::reverse);
        cells
    };
    let as_printed = |cell: usize| if north_own_order && cell < 16 { cell ^ 7 } else { cell };
    let mut position = if front_only || random.bool() {
        Position::start(Rules::default())
    } else {
        random_position(&mut random)
    };
    let mut shown = vec![position];
    let mut diagrams = vec![Planted {
        printed: cells(&position),
        right: cells(&position),
        caption: "Diagram 1".into(),
    }];
    while diagrams.len() < count {
        let (from, length) = match random.u8(..20) {
            0..=2 if !front_only => (position, 0),
            3..=5 => (shown[shown.len() - 1 - random.usize(..shown.len().min(4))], 1),
            6.. if has_long_gaps => (position, random.usize(1..=8)),
            6 | 7 => (position, 2),
            _ => (position, 1),
        };
        let (mut names, mut taken) = (Vec::new(), Vec::new());
        position = from;
        while names.len() < length
            && let Some((name, next, holes)) = random_move(&position, &mut random)
        {
            names.push(name);
            position = next;
            taken = holes.into_iter().map(|(cell, seeds)| (as_printed(cell), seeds)).collect();
        }
        if names.is_empty() {
            position = if front_only {
                Position::start(Rules::default())
            } else {
                random_position(&mut random)
            };
        }
        let right = cells(&position);
        let planted = !names.is_empty() && random.u8(..5) == 0;
        let printed = if planted {
            misprint(right, &taken, if front_only { 8..24 } else { 0..32 }, &mut random)
        } else {
            right
        };
        let after = if named > 0 && !names.is_empty() {
            format!(": after {}", names[names.len().saturating_sub(named)..].join(" "))
        } else {
            String::new()
        };
        diagrams.push(Planted {
            printed,
            right,
            caption: format!("Diagram {}{after}", diagrams.len() + 1),
        });
        shown.push(position);
    }
    let page = |cells: fn(&Planted) -> &Cells| {
        let prose = "Each player began with 32 seeds, and 22 of them are in stock. Look at the front rows again.";
        let part = |diagram| {
            format!(
                "{}\n\n{}\n",
                if style == 8 { format!("<p>{prose}") } else { prose.into() },
                typed(cells(diagram), &diagram.caption, style)
            )
        };
        diagrams.iter().map(part).collect::<Vec<_>>().join("\n")
    };
    let extension =
        ["txt", "txt", "txt", "txt", "txt", "md", "md", "md", "html", "html", "md", "txt"][style];
    let (text, sound_text) = (page(|diagram| &diagram.printed), page(|diagram| &diagram.right));
    Document { name: format!("{seed:05}.{extension}"), text, sound_text, diagrams, front_only }
}

fn typed(cells: &Cells, caption: &str, style: usize) -> String {
    let rows = |empty: &str,
                cell: &dyn Fn(usize, String) -> String,
                row: &dyn Fn(usize, Vec<String>) -> String| {
        let text = |at: usize| {
            cell(at, if cells[at] == 0 { empty.to_owned() } else { cells[at].to_string() })
        };
        (0..4)
            .map(|line| row(line, (line * 8..line * 8 + 8).map(text).collect()))
            .collect::<Vec<_>>()
    };
    let (plain, letter) = (&|_, text| text, |row: usize| ["b", "a", "A", "B"][row]);
    let spaced = rows("0", plain, &|_, cells| cells.join(" "));
    match style {
        0 => {
            let lines =
                rows("O", plain, &|row, cells| format!("{}\t{}", cells.join("\t"), letter(row)))
                    .join("\n");
            format!(
                "8\t7\t6\t5\t4\t3\t2\t1\n{lines}\n1\t2\t3\t4\t5\t6\t7\t8\n\n\u{a0}\n\n{caption}"
            )
        }
        1 => format!("{caption}\n{}", spaced.join("\n")),
        2 => {
            let lines = rows("0", &|_, text| format!("{text:>3}"), &|_, cells| cells.concat());
            format!(
                "{caption}\n\n{}\n{}\n{}",
                lines[..2].join("\n"),
                "-".repeat(24),
                lines[2..].join("\n")
            )
        }
        3 => {
            let cell = &|at, text| {
                if at == 11 || at == 20 { format!("[{text}]") } else { format!("({text})") }
            };
            let words =
                ["back row of player 2", "front row", "front row, 8 holes", "back row of player 1"];
            format!(
                "{}\n{caption}",
                rows("0", cell, &|row, cells| format!("{} {}", cells.concat(), words[row]))
                    .join("\n")
            )
        }
        4 => {
            let (prefix, notes) = (
                ["Before:", "", "", ""],
                ["", "   3 holes count", "   <- 22 in stock at move 1", ""],
            );
            let line = &|row: usize, cells: Vec<String>| {
                format!("{:<9}{}{}", prefix[row], cells.join(" "), notes[row])
            };
            format!("{}\n\n{caption}", rows(".", plain, line).join("\n"))
        }
        5 => format!("```text\n{}\n```\n\n*{caption}*", spaced.join("\n")),
        6 => format!(
            "- **{caption}**\n\n{}",
            spaced.iter().map(|row| format!("  > {row}")).collect::<Vec<_>>().join("\n")
        ),
        7 => {
            let lines = rows("", plain, &|row, cells| {
                format!("| {} | {} |", letter(row), cells.join(" | "))
            });
            format!(
                "{caption}\n\n|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |\n|{}\n{}",
                "---|".repeat(9),
                lines.join("\n")
            )
        }
        8 => {
            let lines = rows(
                "&nbsp;",
                &|_, text| format!("<TD ALIGN=center><B>{text}</B>"),
                &|_, cells| format!("<TR>\n{}", cells.join("\n")),
            );
            format!("<TABLE BORDER=1>\n{}\n</TABLE>\n<P>{caption}", lines.join("\n"))
        }
        9 => {
            format!("<h3>{caption}</h3><pre>\n{}\n</pre>", spaced.join("\n").replace(' ', "&nbsp;"))
        }
        10 => {
            let lines = rows("-", plain, &|row, cells| {
                format!(
                    "* {}: {}",
                    ["North back", "North front", "South front", "South back"][row],
                    cells.join(", ")
                )
            });
            format!("{}\n\n{caption}", lines.join("\n"))
        }
        _ => format!("{}\n{caption}", spaced[1..3].join("\n")),
    }
}

/// How an audit did.
#[derive(Debug, Default)]
pub(crate) struct Score {
    pub(crate) misread: usize,
    pub(crate) misprints: usize,
    pub(crate) corrected: usize,
    /// Misprints that `--fix` rewrote, and diagrams of any kind that it rewrote wrongly.
    pub(crate) fixed: usize,
    pub(crate) misfixed: usize,
    pub(crate) sound: usize,
    pub(crate) flagged: usize,
}

impl Score {
    /// The score of some documents, given the JSON of `ubao audit --fix` on their folder.
    pub(crate) fn of(documents: &[Document], json: &Value) -> Self {
        let mut by_name: HashMap<&str, Vec<&Value>> = HashMap::new();
        for found in json["diagrams"].as_array().unwrap() {
            let name = found["file"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap();
            by_name.entry(name).or_default().push(found);
        }
        let mut score = Self::default();
        for document in documents {
            score.add(document, &by_name.remove(document.name.as_str()).unwrap_or_default());
        }
        score
    }

    fn add(&mut self, document: &Document, found: &[&Value]) {
        let rows = |cells: &Cells| {
            Value::from(
                cells[if document.front_only { 8..24 } else { 0..32 }]
                    .chunks(8)
                    .collect::<Vec<_>>(),
            )
        };
        self.misread += document.diagrams.len().abs_diff(found.len());
        for (planted, found) in document.diagrams.iter().zip(found) {
            self.misread += usize::from(found["rows"] != rows(&planted.printed));
            if planted.printed == planted.right {
                self.sound += 1;
                self.misfixed += usize::from(found["fixed"] == true);
                self.flagged +=
                    usize::from(found["verdict"] == "wrong" || found["verdict"] == "impossible");
            } else {
                let corrected = found["corrected"] == rows(&planted.right);
                self.misprints += 1;
                self.corrected += usize::from(corrected);
                self.fixed += usize::from(found["fixed"] == true);
                self.misfixed += usize::from(found["fixed"] == true && !corrected);
            }
        }
    }
}

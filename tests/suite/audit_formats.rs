//! Auditing the files of word processors, PDFs, LaTeX, data and drawings.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::audit::verdicts;
use crate::limits::stated;
use crate::support::{Run, Sandbox, files_in, repository};

const ROWS: [&str; 4] =
    ["0 0 0 0 0 0 0 0", "0 2 2 6 0 0 0 0", "0 0 0 0 6 2 2 0", "0 0 0 0 0 0 0 0"];

/// A folder with the handout in each format, and the names of its documents.
pub(crate) fn handout() -> (Sandbox, Vec<String>) {
    let (sandbox, files) = (Sandbox::new(), files_in(&repository("tests/data/formats")));
    files.iter().for_each(|(name, bytes)| sandbox.write(name, bytes));
    let names: Vec<_> =
        files.into_keys().filter(|name| !["make", "photo.png"].contains(&&**name)).collect();
    assert_eq!(names.len(), 10);
    (sandbox, names)
}

fn audit_bytes(name: &str, bytes: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write(name, bytes);
    sandbox.run(&format!("audit {name} --json"))
}

fn members(json: &Value, list: &str, key: &str) -> Value {
    json[list].as_array().unwrap().iter().map(|entry| entry[key].clone()).collect()
}

#[test]
fn a_handout_reads_the_same_from_each_program() {
    let (sandbox, names) = handout();
    for name in names {
        let before = std::fs::read(sandbox.path(&name)).unwrap();
        let json = sandbox.run(&format!("audit {name} --json")).exits(1).json();
        assert_eq!(
            members(&json, "diagrams", "verdict"),
            json!(["start", "follows", "wrong"]),
            "{name}"
        );
        assert_eq!(json["diagrams"][2]["corrected"][1], json!([1, 2, 3, 6, 0, 0, 0, 0]), "{name}");
        let summary = json!({"proved": 2, "wrong": 1, "unproved": 0, "legends": 0, "unread": 1});
        assert_eq!(json["summary"], summary, "{name}");
        let is_paged = name.ends_with(".pdf") || name == "libreoffice.odt";
        for entry in [&json["diagrams"][2], &json["unread"][0], &json["diagnostics"][0]] {
            assert_eq!(entry["page"].is_u64(), is_paged, "{name}");
        }
        let fixed = sandbox.run(&format!("audit {name} --fix"));
        if [".md", ".html", ".tex"].iter().any(|ending| name.ends_with(ending)) {
            fixed.exits(0);
            sandbox.run(&format!("audit {name}")).exits(0).says("Proved: 3.");
        } else {
            fixed.exits(1).says("row 2 cell 7 from 1 to 0").says(if is_paged {
                ", page "
            } else {
                "below “"
            });
            assert!(std::fs::read(sandbox.path(&name)).unwrap() == before, "{name}");
        }
    }
}

#[test]
fn a_report_draws_a_pdfs_misprint_and_gives_its_page() {
    let (sandbox, _) = handout();
    sandbox
        .run("audit pdflatex.pdf --report r.html --github")
        .exits(1)
        .says("::error file=pdflatex.pdf,line=1,");
    let report = sandbox.read("r.html");
    for part in ["pdflatex.pdf, page 1", "As it should be", "row 2 cell 7", "pictures are not read"]
    {
        assert!(report.contains(part), "{part}");
    }
}

/// A PDF whose pages have those contents, with the font `F` and the picture `P`.
pub(crate) fn pdf(pages: &[Vec<u8>]) -> Vec<u8> {
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 5 + 2 * page)).collect();
    let mut objects = vec![
        b"<</Type/Catalog/Pages 2 0 R>>".to_vec(),
        format!(
            "<</Type/Pages/Kids[{kids}]/Count {}/MediaBox[0 0 600 800]\
             /Resources<</Font<</F 3 0 R>>/XObject<</P 4 0 R>>>>>>",
            pages.len()
        )
        .into(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Courier>>".to_vec(),
        b"<</Subtype/Image/Width 1/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8/Length 1>>\nstream\na\nendstream".to_vec(),
    ];
    for (page, content) in pages.iter().enumerate() {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        packer.write_all(content).unwrap();
        let packed = packer.finish().unwrap();
        objects.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", 6 + 2 * page).into());
        let head = format!("<</Filter/FlateDecode/Length {}>>\nstream\n", packed.len());
        objects.push([head.as_bytes(), &packed, b"\nendstream"].concat());
    }
    let (mut file, mut table) = (b"%PDF-1.4\n".to_vec(), String::new());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let (size, start) = (objects.len() + 1, file.len());
    let trailer = format!("trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n");
    [file, format!("xref\n0 {size}\n0000000000 65535 f \n{table}{trailer}").into()].concat()
}

fn typed(lines: &[&str], top: u32) -> String {
    let lines: String = lines.iter().map(|line| format!("({line}) Tj T* ")).collect();
    format!("BT /F 10 Tf 12 TL 100 {top} Td {lines}ET ")
}

#[test]
fn a_pdfs_pictures_and_scans_are_listed_by_page() {
    let picture = |width: u32, height: u32| format!("q {width} 0 0 {height} 0 0 cm /P Do Q ");
    let circles =
        (0..32).map(|at| format!("{} {} 20 20 re S ", 100 + at % 8 * 22, 100 + at / 8 * 22));
    let pages = [
        typed(&ROWS, 700) + &picture(12, 12),
        String::new(),
        typed(&["A photograph"], 700) + &picture(200, 100),
        picture(600, 800) + "3 Tr " + &typed(&ROWS, 700),
        typed(&["A drawing"], 700) + &String::from_iter(circles),
    ];
    let json = audit_bytes("a.pdf", pdf(&pages.map(Vec::from))).exits(0).json();
    assert_eq!(members(&json, "diagrams", "page"), json!([1]));
    assert_eq!(members(&json, "unread", "page"), json!([3, 4, 5]));
    for (index, word) in ["picture", "scan", "drawing"].into_iter().enumerate() {
        assert!(json["unread"][index]["reason"].as_str().unwrap().contains(word), "{word}");
    }
}

#[test]
fn a_board_goes_on_over_a_page_break_and_its_footer() {
    let footer = |number: u32| typed(&[&format!("Club sheet, page {number}")], 30);
    let pages = [typed(&ROWS[..1], 100) + &footer(1), typed(&ROWS[1..], 760) + &footer(2)];
    let json = audit_bytes("a.pdf", pdf(&pages.map(Vec::from))).exits(0).json();
    assert_eq!(members(&json, "diagrams", "verdict"), json!(["start"]));
    assert_eq!(json["diagrams"][0]["rows"].as_array().unwrap().len(), 4);
}

#[test]
fn blank_cells_with_no_lines_are_read_only_if_the_columns_show() {
    let rows = ["   2  2  6", "            6  2  2"];
    let run = audit_bytes("a.pdf", pdf(&[typed(&rows, 700).into()]));
    assert_eq!(
        (run.json()["diagrams"].clone(), members(&run.json(), "unread", "page")),
        (json!([]), json!([1]))
    );
    let ruled = ["8  7  6  5  4  3  2  1", rows[0], rows[1]];
    let json = audit_bytes("a.pdf", pdf(&[typed(&ruled, 700).into()])).json();
    assert_eq!(members(&json, "diagrams", "verdict"), json!(["start"]));
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn docx(body: &str) -> Vec<u8> {
    let xml = format!("<w:document xmlns:w=\"w\"><w:body>{body}</w:body></w:document>");
    archive(&[("word/document.xml", xml.as_bytes())])
}

#[test]
fn a_word_files_changes_and_notes_are_not_counts() {
    let run = |text: &str, set: &str| format!("<w:r><w:rPr>{set}</w:rPr><w:t>{text}</w:t></w:r>");
    let six = run("6", "");
    for house in [
        format!("<w:del><w:r><w:delText>5</w:delText></w:r></w:del><w:ins>{six}</w:ins>"),
        six.clone() + &run("1", "<w:vertAlign w:val=\"superscript\"/>"),
        run("5", "<w:strike/>") + &six + &run("0", "<w:vanish/>"),
        format!("<w:r><w:lastRenderedPageBreak/></w:r>{six}"),
    ] {
        let cell = |count: &str| {
            format!(
                "<w:tc><w:p>{}</w:p></w:tc>",
                if count == "6" { house.clone() } else { run(count, "") }
            )
        };
        let rows =
            ROWS.map(|row| format!("<w:tr>{}</w:tr>", String::from_iter(row.split(' ').map(cell))));
        let table = format!("<w:tbl>{}</w:tbl>", rows.concat());
        // A table that only sets two boards side by side is not one.
        let outer = format!("<w:tbl><w:tr><w:tc>{table}</w:tc><w:tc>{table}</w:tc></w:tr></w:tbl>");
        let json = audit_bytes("a.docx", docx(&outer)).exits(0).json();
        assert_eq!(members(&json, "diagrams", "verdict"), json!(["start", "start"]), "{house}");
        let pages = if house.contains("PageBreak") { json!([1, 3]) } else { json!([null, null]) };
        assert_eq!(members(&json, "diagrams", "page"), pages);
    }
}

#[test]
fn a_bad_file_gets_its_cause_and_no_panic() {
    let files = files_in(&repository("tests/data/formats"));
    let (pdf, word) = (&files["libreoffice.pdf"], &files["pandoc.docx"]);
    for (name, bytes, code, says) in [
        ("a.pdf", pdf[..pdf.len() / 2].to_vec(), "bad-document", "cut short"),
        ("a.pdf", b"%PDF-1.7\nnothing\n%%EOF".to_vec(), "bad-document", "damaged"),
        ("a.pdf", Vec::new(), "bad-document", "not a PDF"),
        ("a.docx", word[..word.len() / 2].to_vec(), "bad-document", "damaged"),
        ("a.docx", docx("<w:p>"), "bad-document", "damaged"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1".to_vec(), "bad-document", "save it as a .docx"),
        ("a.xlsx", archive(&[("xl/workbook.xml", b"<a/>")]), "not-text", "as CSV"),
    ] {
        assert_eq!(audit_bytes(name, bytes).exits(1).says(says).faults()[0].0, code, "{name}");
    }
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(1994));
    let content = typed(&ROWS, 700).into_bytes();
    for (index, sound) in
        [pdf, word, &self::pdf(&[content])].into_iter().cycle().take(90).enumerate()
    {
        let mut bytes = sound.clone();
        (0..6).for_each(|_| bytes[random.usize(..sound.len())] = random.u8(..));
        sandbox.write(&format!("{index}.{}", if index % 3 == 1 { "docx" } else { "pdf" }), bytes);
    }
    let json = sandbox.run("audit . --json").json();
    let lists = ["diagrams", "unread", "diagnostics"].map(|list| members(&json, list, "file"));
    let told: std::collections::HashSet<_> =
        lists.iter().flat_map(|list| list.as_array().unwrap()).collect();
    assert_eq!(told.len(), 90);
}

#[test]
fn what_unpacks_to_too_much_is_refused() {
    let spaces = vec![b' '; stated("An archive or a PDF") + 1];
    let pages = |count| pdf(&vec![Vec::new(); count]);
    let nested = |depth: usize| docx(&("<a>".repeat(depth) + &"</a>".repeat(depth)));
    let (most, deepest) = (stated("Pages of a PDF"), stated("Elements of XML, one inside"));
    for (name, bytes, code) in [
        ("a.docx", archive(&[("word/document.xml", &spaces)]), "over-limit"),
        ("a.pdf", pdf(&[spaces]), "over-limit"),
        ("a.pdf", pages(most + 1), "over-limit"),
        ("a.pdf", pages(most), "bad-document"),
        ("a.docx", nested(deepest), "over-limit"),
        ("a.docx", nested(deepest - 3), "no-diagrams"),
    ] {
        assert_eq!(audit_bytes(name, bytes).exits(1).faults()[0].0, code, "{name}");
    }
}

#[test]
fn a_page_is_read_and_saved_in_the_encoding_that_it_declares() {
    let (wrong, right) = ("0 0 1 1 7 0 3 0", "0 0 1 1 7 0 2 0");
    for (declaration, encoding, caption) in [
        ("<meta charset=iso-8859-7>", encoding_rs::ISO_8859_7, "Β"),
        (
            "<meta http-equiv=Content-Type content='text/html; charset=koi8-r'>",
            encoding_rs::KOI8_R,
            "Б",
        ),
        ("<?xml version=\"1.0\" encoding=\"ISO-8859-15\"?>", encoding_rs::ISO_8859_15, "œ"),
        ("<meta charset=iso-8859-1>", encoding_rs::UTF_8, "lliçó"),
    ] {
        let (start, sandbox) = (ROWS.join("\n"), Sandbox::new());
        let page = |south| {
            let after = start.replace(ROWS[2], south);
            encoding
                .encode(&format!(
                    "{declaration}<p>{caption}:<pre>{start}</pre><p>After A6L:<pre>{after}</pre>"
                ))
                .0
                .to_vec()
        };
        sandbox.write("a.html", page(wrong));
        assert_eq!(
            sandbox.run("audit a.html --fix --json").json()["diagrams"][0]["caption"],
            format!("{caption}:")
        );
        assert_eq!(std::fs::read(sandbox.path("a.html")).unwrap(), page(right));
    }
}

#[test]
fn latex_is_read_as_it_prints() {
    let rows = |empty: &str| ROWS.map(|row| row.replace(' ', " & ").replace('0', empty));
    let table = |empty: &str| {
        format!("\\begin{{tabular}}{{*8c}}{}\\end{{tabular}}", rows(empty).join("\\\\[2pt]\n"))
    };
    for (text, expected) in [
        (table("$\\cdot$").replace('6', "\\textbf{6}$^{1}$\\cellcolor{gray!20}"), "start"),
        (format!("\\newcommand{{\\e}}{{$\\circ$}}\n{}", table("\\e")), "start"),
        (format!("\\board{{{}}}", rows("").join("}\n{")), "start"),
        (format!("\\begin{{tabular}}{{cc}}{0} & {0}\\end{{tabular}}", table("0")), "start start"),
        (format!("% {}\n\\iffalse {}\\fi", table("0").replace('\n', " "), table("0")), ""),
    ] {
        assert_eq!(verdicts("a.tex", &text), expected, "{text}");
    }
    for text in [
        table("\\hole"),
        "\\begin{tikzpicture}\\draw (0,0) circle (1);\\end{tikzpicture}".to_owned(),
        "\\includegraphics[width=5cm]{board}".to_owned(),
        "\\input{chapter}".to_owned(),
        format!("\\newcommand{{\\start}}{{{}}}", table("0")),
        format!("\\begin{{verbatim}}\n{}", ROWS.join("\n")),
    ] {
        let json = audit_bytes("a.tex", &text).json();
        assert_eq!(
            (&json["diagrams"], &json["summary"]["unread"]),
            (&json!([]), &json!(1)),
            "{text}"
        );
    }
}

#[test]
fn a_sheet_may_have_a_column_for_each_hole() {
    let names = "baAB".chars().flat_map(|row| (1..=8).map(move |number| format!("{row}{number}")));
    let own = "0,0,0,0,0,0,0,0,0,0,0,0,6,2,2,0";
    let sheet = |south| {
        format!(
            "ply,{}\n0,{own},0,0,0,0,6,2,2,0,0,0,0,0,0,0,0,0\n1,{own},{south},0,0,0,0,0,0,0,0\n",
            Vec::from_iter(names.clone()).join(",")
        )
    };
    let sandbox = Sandbox::with(&[("a.csv", &sheet("0,0,1,1,7,0,3,0"))]);
    sandbox.run("audit a.csv --fix").exits(0).says("start: the starting position");
    assert_eq!(sandbox.read("a.csv"), sheet("0,0,1,1,7,0,2,0"));
}

#[test]
fn a_drawing_is_read_by_where_its_text_stands() {
    let front = [("a", "87654321", ROWS[1], 40), ("A", "12345678", ROWS[2], 140)];
    let row = |(letter, numbers, counts, y): (&str, &str, &str, u32)| {
        let hole = |(at, (number, count)): (usize, (char, &str))| {
            let x = 50 * at;
            format!(
                "<use href=\"#h\" x=\"{x}\" y=\"{y}\"/><text x=\"{x}\" y=\"{y}\">{count}<tspan x=\"{x}\" dy=\"2em\">{letter}{number}</tspan></text>"
            )
        };
        numbers.chars().zip(counts.split(' ')).enumerate().map(hole).collect::<String>()
    };
    let picture = format!(
        "<svg><defs><circle id=\"h\" r=\"20\"/></defs><text x=\"170\" y=\"105\">SOUTH</text>{}\
         <text y=\"90\" display=\"none\">9 9 9 9 9 9 9 9</text></svg>",
        front.map(row).concat()
    );
    assert_eq!(verdicts("a.svg", &picture), "start");
    assert_eq!(
        verdicts("a.html", &format!("<p>An icon <svg><path d=\"M0 0h9\"/></svg></p>{picture}")),
        "start"
    );
    for unread in [
        "<svg><path d=\"M0 0h9\"/></svg>",
        "<svg><text>0 2 2 6",
        "<svg><g id=\"g\"><use href=\"#g\"/><use href=\"#g\"/></g></svg>",
    ] {
        assert_eq!(audit_bytes("a.svg", unread).json()["summary"]["unread"], 1, "{unread}");
    }
}

#[test]
fn a_pages_pictures_are_listed_once_unless_they_are_too_small_for_a_board() {
    let page = format!(
        "{}\n\n![A board](b.png) ![](https://img.shields.io/x.svg) <img src=i.png width=16>\n\n\
         <!-- ubao: ignore -->\n![](https://example.org/logo.png)\n",
        ROWS.join("\n")
    );
    let sandbox = Sandbox::with(&[("d/a.md", &page), ("d/b.png", "")]);
    assert_eq!(
        members(&sandbox.run("audit d/a.md --json").json(), "unread", "line"),
        json!([6, 9])
    );
    assert_eq!(members(&sandbox.run("audit d --json").json(), "unread", "line"), json!([9, 1]));
    sandbox.write("d/a.md", page.replace("![A board](b.png)", ""));
    sandbox.run("audit d/a.md --strict").exits(0);
}

#[test]
fn a_blank_last_field_is_filled_on_its_own_line() {
    let rows = |last: &str| {
        format!(
            "Diagram 1\n;;;;;;;\n;2;2;6;;;;\n;;;;6;2;2;\n;;;;;;;\n\
            Diagram 2: after A6R*\n;;;;;;;\n;2;2;6;;;;\n;;;;6;;{last}\n;;;;;;;1\n"
        )
    };
    for end in ["\n", "\r\n"] {
        let sandbox = Sandbox::with(&[("a.csv", &rows("4;").replace('\n', end))]);
        sandbox.run("audit a.csv --fix");
        assert_eq!(sandbox.read("a.csv"), rows("3;1").replace('\n', end));
    }
}

#[test]
fn a_blank_row_that_may_be_a_gap_is_never_filled() {
    let middle = ",2,4,,,,,1\n,2,1,,9,2,3,1\n";
    let unclear = format!("Diagram 1\n,,,,,,,\n{middle}1,,,,,,,\n,,,,,,,\n");
    let run = audit_bytes("a.csv", unclear).exits(1);
    assert!(run.json()["unread"][0]["reason"].as_str().unwrap().contains("blank cells"));
    // A7R* leaves two seeds in the back row, which these diagrams don't show.
    let fronts = "Diagram 1\n,2,2,6,,,,\n,,,,6,2,2,\n,,,,,,,\n\
        Diagram 2: after A7R*\n,2,2,6,,,,\n,,,,6,2,,1\n,,,,,,,\n";
    let sandbox = Sandbox::with(&[("a.csv", fronts)]);
    sandbox.run("audit a.csv --fix");
    assert_eq!(sandbox.read("a.csv"), fronts);
}

#[test]
fn the_move_that_data_gives_a_board_is_held_to_it() {
    let after = [ROWS[0], ROWS[1], "0 0 0 1 7 3 0 0", ROWS[3]];
    let counts = |rows: [&str; 4]| rows.join(" ").replace(' ', ",");
    let holes = "b8,b7,b6,b5,b4,b3,b2,b1,a8,a7,a6,a5,a4,a3,a2,a1,A1,A2,A3,A4,A5,A6,A7,A8,B1,B2,B3,B4,B5,B6,B7,B8";
    for (named, verdict) in [("A7L*", "follows"), ("A6L*", "wrong"), ("a5L", "follows")] {
        let (start, after) = (counts(ROWS), counts(after));
        for (name, text) in [
            ("a.csv", format!("move,{holes}\n,{start}\n{named},{after}\n")),
            (
                "a.json",
                format!(
                    r#"[{{"board": [{start}]}}, {{"board": [{after}], "move": "{named}"}}, {{}}]"#
                ),
            ),
        ] {
            let json = audit_bytes(name, text).json();
            assert_eq!(
                members(&json, "diagrams", "verdict"),
                json!(["start", verdict]),
                "{name} {named}"
            );
        }
    }
}

#[test]
fn what_may_be_a_board_in_no_known_layout_is_listed() {
    let holes = || "baAB".chars().flat_map(|row| (1..=8).map(move |at| format!("{row}{at}")));
    let keys = Vec::from_iter(holes().map(|hole| format!("\"{hole}\": 2")));
    let dots = "| | | | | | | | |\n| |●●|●●|●●●●●●| | | | |\n| | | | |●●●●●●|●●|●●| |\n| | | | | | | | |\n";
    for (name, text) in [
        ("a.csv", String::from_iter(holes().map(|hole| format!("{hole},2\n")))),
        ("a.json", format!("{{{}}}", keys.join(","))),
        ("a.txt", dots.to_owned()),
        (
            "a.html",
            ROWS.join(" ")
                .split(' ')
                .map(|count| format!("<div>{}</div>", count.trim_matches('0')))
                .collect(),
        ),
        ("totals.csv", "0,2,2,6,0,0,0,0,10\n0,0,0,0,6,2,0,1,9\n".repeat(2)),
    ] {
        assert_eq!(audit_bytes(name, text).json()["summary"]["unread"], 1, "{name}");
    }
}

#[test]
fn a_browsers_raised_mark_is_no_digit() {
    let marked =
        "BT /F 12 Tf 100 688 Td (0) Tj /F 10 Tf 4 Ts (1) Tj 0 Ts /F 12 Tf ( 2 2 6 0 0 0 0) Tj ET ";
    let page = typed(&ROWS[..1], 700) + marked + &typed(&ROWS[2..], 676);
    let json = audit_bytes("a.pdf", pdf(&[page.into()])).json();
    assert_eq!(members(&json, "diagrams", "verdict"), json!(["start"]));
}

#[test]
fn boards_side_by_side_keep_their_own_blank_cells() {
    let board = |(left, top): (usize, usize), rows: [&str; 4]| -> String {
        let counts = rows.into_iter().flat_map(|row| row.split(' ')).enumerate();
        let draw = |(at, count): (usize, &str)| {
            let ((x, y), count) =
                ((left + at % 8 * 20, top - at / 8 * 20), count.trim_matches('0'));
            format!("{x} {y} 20 20 re S BT /F 10 Tf {} {} Td ({count}) Tj ET ", x + 7, y + 6)
        };
        let caption = format!("BT /F 10 Tf {left} {} Td (Diagram {}) Tj ET ", top - 74, left + top);
        counts.map(draw).chain([caption]).collect()
    };
    let after = [ROWS[0], ROWS[1], "0 0 0 1 7 3 0 0", ROWS[3]];
    let page = [((100, 700), ROWS), ((270, 700), after), ((100, 600), ROWS), ((270, 600), after)]
        .map(|(corner, rows)| board(corner, rows))
        .concat();
    let json = audit_bytes("a.pdf", pdf(&[page.into()])).json();
    assert_eq!(members(&json, "diagrams", "verdict"), json!(["start", "follows", "start", "same"]));
    assert_eq!(
        members(&json, "diagrams", "caption"),
        json!([800, 970, 700, 870].map(|number| format!("Diagram {number}")))
    );
}

#[test]
fn an_accent_that_tex_draws_apart_joins_its_letter() {
    // In the standard encoding, \302 is the acute accent and \365 the i with no dot.
    let words = r"BT /F 10 Tf 100 720 Td [(Posici\302) 600 (on aqu\302) 600 (\365.)] TJ ET ";
    let sandbox = Sandbox::new();
    sandbox.write("a.pdf", pdf(&[(words.to_owned() + &typed(&ROWS, 700)).into()]));
    sandbox.run("import a.pdf --out a.yaml").exits(0);
    assert!(sandbox.read("a.yaml").contains("Posición aquí."), "{}", sandbox.read("a.yaml"));
}

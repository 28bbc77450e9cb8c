//! Placeholders, terms, links, images, translations, and text that stays text.

use pulldown_cmark::{Event, Options, Parser, Tag};
use ubao::Format;

use crate::support::{FACING, Sandbox, lesson, of_steps, problems, site};

const GLOSSARY: &str = "glossary:\n  nyumba: {term: house, definition: The square hole.}";

/// The HTML of a step's text.
fn html(text: &str) -> String {
    let steps = format!(
        "title: T\nsteps:\n  - {{id: first, board: {FACING}, stock: 9}}\n  - id: it\n    play: A5R\n    text: {}\n",
        serde_json::json!(text)
    );
    let page =
        &site(&[("course.yaml", GLOSSARY), ("a.yaml", &steps), ("img/é b.png", "x")], Format::Html)
            ["en/a.html"];
    page.split("class=\"prose\">")
        .nth(2)
        .unwrap()
        .split("\n</div>\n<figure")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn references_are_filled_in() {
    for (text, expected) in [
        (
            "{{ before.A5 }} {{A5|seeds}} {{ captured | seeds }} {{ laps }} {{ ends }} {{ move }}",
            "7 8 seeds 1 seed 2 A6 A5R",
        ),
        (
            "{{ stock.south }} {{ hand }} {{ figure }} {{ first.figure }} {{ first.a4 }}",
            "8 0 2 1 1",
        ),
        ("`{{ A5 }} [[x]]` \\{{ x }} {% raw %}", "<code>{{ A5 }} [[x]]</code> {{ x }} {% raw %}"),
        (
            "[[nyumba]] [[nyumba|homes]]",
            "<a class=\"term\" href=\"glossary.html#nyumba\">house</a> <a class=\"term\" href=\"glossary.html#nyumba\">homes</a>",
        ),
        (
            "[x](#first) [y](reference#tax)",
            "<a href=\"a.html#first\">x</a> <a href=\"reference.html#tax\">y</a>",
        ),
        ("![it](<./img/é b.png>)", "<img src=\"../images/img/%C3%A9%20b.png\" alt=\"it\">"),
        ("A6L* a6R* and A7L**, then 7L* 5R*", "A6L* a6R* and A7L**, then 7L* 5R*"),
        (
            "**A6L*** or **A5** or *A5L* or *play A6L* now*",
            "<strong>A6L*</strong> or <strong>A5</strong> or <em>A5L</em> or <em>play A6L* now</em>",
        ),
        ("![it](img/é b.png)", "<img src=\"../images/img/%C3%A9%20b.png\" alt=\"it\">"),
        ("[1]: Voogt", "[1]: Voogt"),
        ("2*3*4", "2*3*4"),
        ("**{{ move }}** <b>x</b>", "<strong>A5R</strong> &lt;b&gt;x&lt;/b&gt;"),
    ] {
        assert_eq!(html(text), format!("<p>{expected}</p>"));
    }
}

#[test]
fn a_reference_to_nothing_is_an_error() {
    for (text, code) in [
        ("{{ A9 }}", "unknown-placeholder"),
        ("{{ captured }}", "unknown-placeholder"),
        ("{{ stock.south }}", "unknown-placeholder"),
        ("{{ figure | seeds }}", "unknown-placeholder"),
        ("{{ 1 + 1 }}", "unknown-placeholder"),
        ("{{ A5 }", "unknown-placeholder"),
        ("[[casa]]", "unknown-term"),
        ("[x](other)", "unknown-link"),
        ("[x](#other)", "unknown-link"),
        ("![x](none.png)", "unknown-image"),
        ("![x](lesson.yaml)", "unknown-image"),
        ("[x](javascript:alert(1))", "unsafe-link"),
        ("[x](JAVAscript&#58;alert(1))", "unsafe-link"),
        ("[x](../secret)", "unsafe-link"),
        ("![x](a/../../secret.png)", "unsafe-link"),
        ("![x](%2e%2e/secret.png)", "unsafe-link"),
        ("![x](/etc/secret.png)", "unsafe-link"),
        ("![x](https://example.org/x.png)", "unsafe-link"),
    ] {
        assert_eq!(of_steps(&[&format!("board: FACING, text: '{text}'")]), [(code, 3)], "{text}");
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_does_not_lead_out_of_the_course() {
    let sandbox = Sandbox::with(&[
        ("secret/x.png", "secret"),
        ("c/a.yaml", &lesson(&["text: '![a](link.png) ![b](folder/x.png)'"])),
    ]);
    std::os::unix::fs::symlink(sandbox.path("secret/x.png"), sandbox.path("c/link.png")).unwrap();
    std::os::unix::fs::symlink(sandbox.path("secret"), sandbox.path("c/folder")).unwrap();
    assert_eq!(
        sandbox.run("build c --json").exits(1).faults(),
        vec![("unsafe-link".to_owned(), 3); 2]
    );
}

#[test]
fn a_missing_translation_falls_back_is_marked_and_is_counted() {
    let text = "title: {es: Uno, en: One}\nsteps:\n  - text: Hay {{ A5 | seeds }}.\n    caption: {all: Bao}\n    marks: [{holes: A5, label: nyumba}]\n";
    let sandbox =
        Sandbox::with(&[("c/course.yaml", "languages: [es, ca, en]"), ("c/a.yaml", text)]);
    sandbox.run("check c").exits(0).says("Missing translations: ca: 2, en: 1.");
    sandbox.run("check c --strict").exits(1);
    sandbox.run("build c").exits(0);
    let page = sandbox.read("site/en/a.html");
    assert!(
        page.contains("not yet translated</p><div lang=\"es\"><p>Hay 6 semillas.</p>"),
        "{page}"
    );
    assert_eq!(page.matches("not yet translated").count(), 1);
}

#[test]
fn translations_must_speak_of_the_same_things() {
    let with = |es: &str, en: &str| {
        problems(&format!(
            "title: {{all: T}}\nsteps:\n  - text:\n      es: '{es}'\n      en: '{en}'\n"
        ))
    };
    assert_eq!(
        with("Juega A6L* y **A5** llega a 7: {{ A5 }}.", "{{ A5 | seeds }}: A5, after A6L*."),
        []
    );
    for en in ["Play A6R {{ A5 }}", "Play A6L {{ A6 }}", "Play A6L, not a4 {{ A5 }}"] {
        assert_eq!(with("Juega A6L {{ A5 }}", en), [("translation-mismatch", 5)], "{en}");
    }
}

#[test]
fn a_course_can_add_a_language() {
    let files = [
        ("course.yaml", "languages: [sw]"),
        (
            "messages/sw.ftl",
            "language-name = Kiswahili\nsouth = Kusini\npage-contents = Yaliyomo\npage-next = { $broken }\n",
        ),
        ("a.yaml", &lesson(&["play: A6L"])),
        ("b.yaml", &lesson(&["play: A6L"])),
    ];
    let pages = site(&files, Format::Html);
    for expected in ["<html lang=\"sw\">", ">Yaliyomo<", "Kusini puts a seed", ">Next<"] {
        assert!(pages["sw/a.html"].contains(expected), "{expected}");
    }
    assert!(pages["index.html"].contains("Kiswahili"));
}

#[test]
fn no_text_can_inject_markup() {
    let attack = "</title></script></text><img src=x onerror=alert(1)> \\\"' ]]> \\\\[x\\\\](y) &lt;i&gt; | <!-- `<u>`";
    let course = format!(
        "title: \"{attack}\"\nsummary: \"{attack}\"\nauthors: [\"{attack} [a](b)\"]\nsource: \"{attack}\"\nglossary:\n  'a\"><u>': {{term: \"{attack}\", definition: \"{attack}\"}}"
    );
    let keys = format!(
        "heading: \"{attack}\", text: \"<div>\\n\\n{attack}\", caption: \"{attack}\", marks: [{{holes: A5, label: \"{attack}\"}}]"
    );
    let exercise = format!(
        "exercise: {{goal: {{ends: A3}}, hint: \"{attack}\", solution: \"{attack}\", feedback: {{A6R: \"{attack}\"}}}}"
    );
    let text = lesson(&[&keys, &exercise]).replace("Test", &format!("\"{attack}\""));
    for format in [Format::Html, Format::Worksheet, Format::Markdown] {
        for (path, page) in site(&[("course.yaml", &course), ("a\"><u>.yaml", &text)], format) {
            if path.ends_with(".md") {
                for event in Parser::new_ext(&page, Options::all()) {
                    match event {
                        Event::Html(html) | Event::InlineHtml(html) => {
                            assert!(
                                ["<a id=", "</a>", "<details><summary>", "</details>"]
                                    .iter()
                                    .any(|ours| html.starts_with(ours))
                                    && !html.contains("<u>"),
                                "{path}: {html}"
                            );
                        }
                        Event::Start(Tag::Link { dest_url, .. }) => {
                            assert!(dest_url.contains(".md"), "{path}: {dest_url}")
                        }
                        _ => {}
                    }
                }
            } else if path.ends_with(".svg") {
                assert!(
                    roxmltree::Document::parse(&page)
                        .unwrap()
                        .descendants()
                        .all(|node| !node.has_tag_name("img"))
                );
            } else if path.ends_with(".html") {
                for token in html5gum::Tokenizer::new(&page).flatten() {
                    let is_injected = |name: &[u8]| [&b"img"[..], b"u", b"i"].contains(&name);
                    assert!(
                        !matches!(&token, html5gum::Token::StartTag(tag) if is_injected(&tag.name))
                            && !matches!(token, html5gum::Token::Comment(_)),
                        "{path}: {token:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn markdown_comes_out_with_the_structure_that_went_in() {
    let text = "1\\. not a list *em* **strong** `a|b`\n\n> quoted\n> - one\n> - two\n\n3. three\n4. four\n\n| a | b |\n|---|---|\n| x \\| y | `c` |\n\n```\n<code> {{ A5 }}\n```\n\nWow\\![x](https://example.org/a_(b))";
    let page = &site(
        &[("a.yaml", &format!("title: T\nsteps:\n  - text: {}", serde_json::json!(text)))],
        Format::Markdown,
    )["en/a.md"];
    let written = page.split("</a>\n\n").nth(1).unwrap().split("\n---\n").next().unwrap();
    let events = |text| {
        pulldown_cmark::TextMergeStream::new(Parser::new_ext(text, Options::ENABLE_TABLES))
            .map(|event| format!("{event:?}").replace("Boxed", "").replace("Borrowed", ""))
            .filter(|event| !event.contains("Link {"))
            .collect::<Vec<_>>()
    };
    assert_eq!(events(written), events(text));
}

#[test]
fn markdown_keeps_its_breaks_spaces_alignment_strikes_and_notes() {
    let lesson = "title: T\nsteps:\n  - text: |\n      One  \n      8\u{a0}seeds ~~gone~~[^a]\n\n      \
        | l | c | r |\n      |:--|:-:|--:|\n      | 1 | 2 | 3 |\n\n      [^A]: First.\n  \
        - text: \"More.[^a]\\n\\n[^a]: Second.\"\n    caption: |\n      Up\\\n      - down\n";
    let page = &site(&[("a.yaml", lesson)], Format::Html)["en/a.html"];
    for expected in [
        "One<br>8\u{a0}seeds <del>gone</del><sup><a href=\"#_note-1\">1</a></sup>",
        "<td style=\"text-align:center\">2</td><td style=\"text-align:right\">3</td>",
        "id=\"_note-1\"><sup>1</sup><div><p>First.",
        "id=\"_note-2\"><sup>2</sup><div><p>Second.",
        "Up<br>- down",
    ] {
        assert!(page.contains(expected), "{expected} in {page}");
    }
    let page = &site(&[("a.yaml", lesson)], Format::Markdown)["en/a.md"];
    for expected in
        ["One\\\n8\u{a0}seeds ~~gone~~[^1]", "|:--|:-:|--:|", "[^1]: First.", "[^2]: Second."]
    {
        assert!(page.contains(expected), "{expected} in {page}");
    }
    let handout = &site(&[("a.yaml", lesson), ("b.yaml", lesson)], Format::Html)["en/print.html"];
    assert!(handout.contains("id=\"_note-1-2\"") && handout.contains("id=\"_note-2-2\""));
}

//! The course that ships in `lessons/`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Write;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Parser, Tag};
use ubao::Format;

use crate::support::{Sandbox, files_in, repository};

type Site = BTreeMap<String, Vec<u8>>;

fn build(format: Format) -> Site {
    ubao::check(files_in(&repository("lessons"))).course().unwrap().render(format).unwrap()
}

static HTML: LazyLock<Site> = LazyLock::new(|| build(Format::Html));

#[test]
fn it_passes_strictly_and_shows_every_rule() {
    let (sandbox, lessons) = (Sandbox::new(), repository("lessons"));
    let checked = sandbox
        .run_with(&["check", lessons.to_str().unwrap(), "--strict", "--json"], "")
        .exits(0)
        .json();
    for (count, least) in [("claims", 300), ("exercises", 50), ("lessons", 16)] {
        assert!(checked[count].as_u64().unwrap() >= least, "{checked}");
    }
    let coverage =
        sandbox.run_with(&["coverage", lessons.to_str().unwrap(), "--json"], "").exits(0).json();
    let rules = coverage["rules"].as_array().unwrap();
    assert!(rules.len() >= 20);
    assert_eq!(rules.iter().find(|rule| rule["lessons"] == serde_json::json!([])), None);
}

/// A page's ids, and the addresses that it refers to.
fn anchors_and_links(path: &str, page: &str) -> (Vec<String>, Vec<String>) {
    let (mut ids, mut links) = (Vec::new(), Vec::new());
    let mut html = if path.ends_with(".html") { page.to_owned() } else { String::new() };
    for event in Parser::new(if path.ends_with(".md") { page } else { "" }) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                links.push(dest_url.to_string())
            }
            Event::Html(text) | Event::InlineHtml(text) => html += &text,
            _ => {}
        }
    }
    for token in html5gum::Tokenizer::new(&html).flatten() {
        let html5gum::Token::StartTag(tag) = token else { continue };
        let attribute = |name: &str| {
            tag.attributes
                .get(name.as_bytes())
                .map(|value| String::from_utf8_lossy(value).into_owned())
        };
        ids.extend(attribute("id"));
        links.extend(attribute("href").or(attribute("src")));
    }
    (ids, links)
}

#[test]
fn no_link_or_anchor_is_dead_and_no_id_is_repeated() {
    for site in [&*HTML, &build(Format::Markdown), &build(Format::Worksheet)] {
        let pages: HashMap<_, _> = site
            .iter()
            .map(|(path, bytes)| {
                (path.clone(), anchors_and_links(path, &String::from_utf8_lossy(bytes)))
            })
            .collect();
        let mut followed = 0;
        for (path, (ids, links)) in &pages {
            assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len(), "{path}");
            for link in links.iter().filter(|link| !link.starts_with("data:")) {
                let decoded = percent_decode_str(link).decode_utf8_lossy();
                let (file, anchor) = decoded
                    .split_once('#')
                    .map_or((&*decoded, None), |(file, anchor)| (file, Some(anchor)));
                let mut parts: Vec<_> = path.split('/').collect();
                if !file.is_empty() {
                    parts.pop();
                    file.split('/').for_each(|part| {
                        if part == ".." {
                            parts.pop().map(drop).expect(link)
                        } else {
                            parts.push(part)
                        }
                    });
                }
                let target =
                    pages.get(&parts.join("/")).unwrap_or_else(|| panic!("{path}: {link}"));
                assert!(
                    anchor.is_none_or(|anchor| target.0.iter().any(|id| id == anchor)),
                    "{path}: {link}"
                );
                followed += 1;
            }
        }
        assert!(followed > 40);
    }
}

#[test]
fn the_same_input_gives_the_same_bytes() {
    assert!(build(Format::Html) == *HTML);
}

#[test]
fn a_lesson_is_light() {
    let gzipped = |path: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        encoder.write_all(&HTML[path]).unwrap();
        encoder.finish().unwrap().len()
    };
    let shared: usize =
        ["assets/ubao.css", "assets/ubao.js", "assets/words-ca.js"].map(gzipped).iter().sum();
    let lessons = HTML.keys().filter(|path| {
        path.strip_prefix("ca/").is_some_and(|name| name.starts_with(|c: char| c.is_ascii_digit()))
    });
    let mut weights: Vec<_> = lessons.map(|path| shared + gzipped(path)).collect();
    weights.sort_unstable();
    println!("gzipped lessons weigh {weights:?}");
    assert!(weights[weights.len() / 2] <= 32_000, "{weights:?}");
    assert!(weights[weights.len() * 3 / 4] <= 40_000, "{weights:?}");
}

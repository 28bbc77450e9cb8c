//! What HTML's elements say of how their text is set, and its pictures.

use super::marks::{is_badge, is_large_enough_for_a_board};
use super::{Image, Page, Style, Unseen};

/// Elements that are never closed would otherwise pile up.
const MOST_OPEN: usize = 64;
const POINTS_IN_A_PIXEL: f64 = 0.75;

pub(super) type Attributes<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub(super) struct Styles {
    /// Each open element, where its text begins, and its style.
    open: Vec<(String, usize, Style)>,
    /// Whether each open list is numbered.
    lists: Vec<bool>,
}

impl Styles {
    pub(super) fn start(
        &mut self,
        name: &str,
        attribute: Attributes<'_>,
        at: usize,
        page: &mut Page,
    ) {
        let style = match name {
            "em" | "i" => Style::Emphasis,
            "strong" | "b" => Style::Strong,
            "code" | "tt" => Style::Code,
            "a" => Style::Link(attribute("href").unwrap_or_default().into()),
            "title" => Style::Title,
            "blockquote" => Style::Quotation,
            "figcaption" | "caption" => Style::Caption,
            "pre" => Style::Preformatted,
            "ul" | "ol" => return self.lists.push(name == "ol"),
            "li" => {
                let depth = self.lists.len().saturating_sub(1).min(MOST_OPEN) as u8;
                let is_numbered = self.lists.last() == Some(&true);
                return page.set(page.text.len(), Style::Item { depth, is_numbered });
            }
            "img" => return picture(attribute, at, page),
            "object" | "embed" | "iframe" | "canvas" => {
                let address = attribute("data").or(attribute("src"));
                return page.add_gap_for(Unseen::Included, at, address);
            }
            _ => match name.as_bytes() {
                &[b'h', level @ b'1'..=b'6'] => Style::Heading(level - b'0'),
                _ => return,
            },
        };
        if self.open.len() == MOST_OPEN {
            self.open.remove(0);
        }
        self.open.push((name.to_owned(), page.text.len(), style));
    }

    pub(super) fn end(&mut self, name: &str, page: &mut Page) {
        if ["ul", "ol"].contains(&name) {
            self.lists.pop();
        } else if let Some(at) = self.open.iter().rposition(|open| open.0 == name) {
            let (_, start, style) = self.open.remove(at);
            page.set(start, style);
        }
    }
}

fn picture(attribute: Attributes<'_>, at: usize, page: &mut Page) {
    let address = attribute("src").unwrap_or_default();
    let points = |side| Some(POINTS_IN_A_PIXEL * attribute(side)?.parse::<f64>().ok()?);
    let size = points("width").map(|width| (width, points("height").unwrap_or(width)));
    let is_large = size.is_none_or(|(width, height)| is_large_enough_for_a_board(width, height));
    let may_be_a_board = is_large && !is_badge(&address);
    page.add_picture(
        Image::Linked(address),
        &attribute("alt").unwrap_or_default(),
        may_be_a_board,
        at,
    );
}

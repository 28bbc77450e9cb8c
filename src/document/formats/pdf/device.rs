//! Taking down what one page of a PDF draws.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::{self, Array, Dict, Stream};
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::pattern::Pattern;
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, InterpreterWarning, Paint, RasterImage, RectExt,
    SoftMask, TransformExt, interpret_page,
};
use kurbo::{Affine, BezPath, Point, Rect, Shape};
use unicode_normalization::UnicodeNormalization;

use super::super::sheet::{Figure, Line, Sheet, Word};
use super::images;
use super::limits::{self, Budget};
use crate::document::marks::is_large_enough_for_a_board;
use crate::document::{self, Purpose, Style, Unseen};

/// The units of a glyph, in its size.
const UNITS: f64 = 1_000.0;
/// A picture that covers this much of a page is the page.
const WHOLE_PAGE: f64 = 0.7;
/// This many glyphs with no character may be a row. Fewer are bullets and signs.
const MANY_UNKNOWN: usize = 8;
/// A page with no text and this many shapes has its letters drawn as outlines, or is a drawing.
const MANY_SHAPES: usize = 32;

/// The page's height, and its lines.
pub(super) fn read<'a>(
    page: &Page<'a>,
    cache: &InterpreterCache<'a>,
    purpose: Purpose,
    budget: &mut Budget,
) -> (f64, Vec<Line>) {
    budget.unpack(page.page_stream().map_or(0, <[u8]>::len));
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let transform = page.initial_transform(true).to_kurbo();
    let lacks_font = Arc::new(AtomicBool::new(false));
    let noted = Arc::clone(&lacks_font);
    let settings = InterpreterSettings {
        warning_sink: Arc::new(move |warning| {
            noted.fetch_or(matches!(warning, InterpreterWarning::UnsupportedFont), Relaxed);
        }),
        ..InterpreterSettings::default()
    };
    let mut notes = Notes {
        sheet: Sheet::default(),
        links: if purpose == Purpose::Import { links(page, transform) } else { Vec::new() },
        bounds,
        purpose,
        budget,
        is_in_a_word: false,
        last_width: 0.0,
        unknown: 0,
    };
    interpret_page(
        page,
        &mut Context::new(transform, bounds, cache, page.xref(), settings),
        &mut notes,
    );
    let Notes { mut sheet, unknown, .. } = notes;
    let has_no_text = sheet.words.is_empty();
    let covers_page = |figure: &(Rect, Figure)| figure.0.area() > WHOLE_PAGE * bounds.area();
    let is_scan = has_no_text && sheet.figures.iter().any(covers_page);
    if is_scan {
        sheet.figures.retain(|figure| matches!(figure.1, Figure::Picture(Some(_), _)));
        for (_, figure) in &mut sheet.figures {
            if let Figure::Picture(_, may_be_a_board) = figure {
                *may_be_a_board = false;
            }
        }
    }
    let whys = [
        (is_scan, Unseen::Scan),
        (has_no_text && !is_scan && sheet.shape_count() >= MANY_SHAPES, Unseen::Scan),
        (unknown >= MANY_UNKNOWN || lacks_font.load(Relaxed), Unseen::Font),
        (is_damaged(page), Unseen::Damaged),
    ];
    let whys = whys.into_iter().filter_map(|(holds, why)| holds.then_some(why));
    sheet.figures.extend(whys.map(|why| (Rect::ZERO, Figure::Unseen(why))));
    (bounds.height(), sheet.lines(true))
}

/// The library draws what it can of a page, and says nothing of the rest.
fn is_damaged(page: &Page<'_>) -> bool {
    let several = page.raw().get::<Array<'_>>("Contents");
    let several = several.iter().flat_map(|all| all.filter_iter::<Stream<'_>>());
    let mut streams = page.raw().get::<Stream<'_>>("Contents").into_iter().chain(several);
    (page.page_stream().is_none() && page.raw().contains_key("Contents"))
        || streams.any(|stream| limits::is_damaged(&stream))
}

/// The place and the address of each link to the outside.
fn links(page: &Page<'_>, transform: Affine) -> Vec<(Rect, Style)> {
    let link = |annotation: Dict<'_>| {
        let address = annotation.get::<Dict<'_>>("A")?.get::<object::String<'_>>("URI")?;
        let place =
            transform.transform_rect_bbox(annotation.get::<object::Rect>("Rect")?.to_kurbo());
        Some((place, Style::Link(String::from_utf8_lossy(&address).into())))
    };
    let annotations = page.raw().get::<Array<'_>>("Annots");
    annotations.iter().flat_map(|all| all.filter_iter::<Dict<'_>>()).filter_map(link).collect()
}

/// What the name and the descriptor of a glyph's font say of it.
fn styles_of(glyph: &Glyph<'_>) -> Vec<Style> {
    let Glyph::Outline(glyph) = glyph else { return Vec::new() };
    let Some(font) = glyph.font_data() else { return Vec::new() };
    let name = font.postscript_name.unwrap_or_default();
    let says = |signs: &[&str]| signs.iter().any(|sign| name.contains(sign));
    let is_bold = font.weight.is_some_and(|weight| weight >= 600) || says(&["Bold", "BX"]);
    let is_italic = font.is_italic || says(&["Italic", "Oblique", "CMTI", "SFTI"]);
    [is_bold.then_some(Style::Strong), is_italic.then_some(Style::Emphasis)]
        .into_iter()
        .flatten()
        .collect()
}

struct Notes<'b> {
    sheet: Sheet,
    links: Vec<(Rect, Style)>,
    bounds: Rect,
    purpose: Purpose,
    budget: &'b mut Budget,
    /// Whether the last glyph was not a space.
    is_in_a_word: bool,
    last_width: f64,
    unknown: usize,
}

impl Notes<'_> {
    fn glyph(&mut self, glyph: &Glyph<'_>, transform: Affine, styles: &[Style]) {
        let text = match glyph.as_unicode() {
            Some(BfString::Char(c)) => c.to_string(),
            Some(BfString::String(text)) => text,
            None => char::REPLACEMENT_CHARACTER.to_string(),
        };
        let is_unknown =
            |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
        self.unknown += usize::from(text.contains(is_unknown));
        let is_seen = self.bounds.inflate(1.0, 1.0).contains(transform * Point::ZERO);
        if text.trim().is_empty() || !is_seen {
            self.is_in_a_word = false;
            return;
        }
        let advance = match glyph {
            Glyph::Outline(glyph) => glyph.advance_width(),
            Glyph::Type3(glyph) => glyph.advance_width(),
        };
        // A table that is set sideways is read as if the page were turned.
        let [a, b, ..] = transform.as_coeffs();
        let quarter = std::f64::consts::FRAC_PI_2;
        let upright = Affine::rotate(-(b.atan2(a) / quarter).round() * quarter) * transform;
        let start = upright * Point::ZERO;
        let size = (upright * Point::new(0.0, UNITS)).distance(start);
        let end = upright * Point::new(advance.map_or(UNITS / 2.0, f64::from), 0.0);
        let is_ligature = text.contains(|c| ('\u{fb00}'..='\u{fb06}').contains(&c));
        let mut word = Word {
            text: if is_ligature {
                text.nfkc().collect()
            } else {
                text.replace(is_unknown, "\u{fffd}")
            },
            left: start.x,
            right: end.x.max(start.x),
            middle: start.y - 0.35 * size,
            size,
            origin: 0..0,
            styles: Vec::new(),
        };
        self.put_accent_on(&mut word);
        self.last_width = word.right - word.left;
        let last = self.sheet.words.last_mut().filter(|_| self.is_in_a_word);
        if !last.is_some_and(|last| last.extend(&word)) {
            let centre = Point::new(word.left.midpoint(word.right), word.middle);
            let link = self.links.iter().find(|link| link.0.contains(centre));
            word.styles = styles.iter().chain(link.map(|link| &link.1)).cloned().collect();
            self.sheet.words.push(word);
        }
        self.is_in_a_word = true;
    }

    /// Joins a letter to the accent that was drawn just before it.
    fn put_accent_on(&mut self, letter: &mut Word) {
        let Some(last) = self.sheet.words.last_mut() else { return };
        let Some(accent) = last.take_accent(letter, self.last_width) else { return };
        letter.text = letter.text.replace('ı', "i").chars().chain([accent]).nfc().collect();
        if last.text.is_empty() {
            self.sheet.words.pop();
        }
    }

    fn picture(&mut self, bounds: Rect, image: Option<&RasterImage<'_>>) {
        if !is_large_enough_for_a_board(bounds.width(), bounds.height()) {
            // It may be one hole, or one seed.
            return self.sheet.add_shape(bounds);
        }
        let file = image.filter(|_| self.purpose == Purpose::Import).and_then(images::file_of);
        if let Some(document::Image::Embedded(_, bytes)) = &file {
            self.budget.unpack(bytes.len());
        }
        // Each is placed among the lines by going through all before it.
        self.budget.draw(self.sheet.figures.len());
        self.sheet.figures.push((bounds, Figure::Picture(file, true)));
    }
}

impl<'a> Device<'a> for Notes<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.budget.draw(run.glyphs().len());
        // Text that can't be seen is a machine's guess at a scan, and proves nothing of it.
        if matches!(mode, DrawMode::Invisible) {
            return;
        }
        let first = run.glyphs().first().filter(|_| self.purpose == Purpose::Import);
        let styles = first.map(|glyph| styles_of(glyph)).unwrap_or_default();
        for glyph in run.glyphs() {
            self.glyph(glyph, props.transform * glyph.transform(), &styles);
        }
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, _: &DrawMode) {
        self.budget.draw(1);
        let path = props.transform * path;
        match &props.paint {
            Paint::Pattern(pattern) if matches!(**pattern, Pattern::Tiling(_)) => {
                self.picture(path.bounding_box(), None);
            }
            _ => self.sheet.add_path(&path),
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.budget.draw(1);
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let raster = if let Image::Raster(raster) = &image { Some(raster) } else { None };
        self.picture(props.transform.transform_rect_bbox(pixels), raster);
    }

    // Each form has a clip, so forms that only draw each other are counted too.
    fn push_clip_path(&mut self, _: &ClipPath) {
        self.budget.draw(1);
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
        self.budget.draw(1);
    }

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}

//! Drawings as PNG and as animated GIF.

mod own;

pub(super) use own::is_own;

use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{self, fontdb};
use skrifa::{FontRef, MetadataProvider};

use super::Drawing;

/// More pixels than this are refused, before they exhaust the memory.
const MOST_PIXELS: f32 = 200e6;

/// How long a GIF's frames stay, in hundredths of a second.
const SEED_DELAY: u16 = 45;
const LAP_DELAY: u16 = 150;
const LAST_DELAY: u16 = 300;

static FONT_FILES: [&[u8]; 2] = [
    include_bytes!("../../../templates/fonts/DejaVuSans.ttf"),
    include_bytes!("../../../templates/fonts/DejaVuSans-Bold.ttf"),
];

/// Whether the embedded font has all of a text's letters. It would draw a box for any other.
pub(crate) fn can_draw(text: &str) -> bool {
    let fonts = FONT_FILES.iter().filter_map(|file| FontRef::new(file).ok());
    let mut letters = fonts.map(|font| font.charmap());
    letters.all(|letters| text.chars().all(|c| c.is_whitespace() || letters.map(c).is_some()))
}

/// Only the embedded font is used, so that every machine draws the same text.
static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for file in FONT_FILES {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    fonts.set_sans_serif_family("DejaVu Sans");
    usvg::FontdbResolver::new(move || fonts)
});

/// The drawing at `width` pixels, on a sheet that is `height` of its own units tall.
fn pixels(drawing: &Drawing, width: Option<u32>, height: i32, background: Color) -> Option<Pixmap> {
    let fonts = usvg::Resolvers { font: &*FONTS, ..usvg::Resolvers::default() };
    let tree =
        usvg::Tree::from_str(&drawing.to_string(), &usvg::Options::default(), &fonts).ok()?;
    let width = width.map_or(tree.size().width(), |width| width as f32);
    let scale = width / tree.size().width();
    let height = (height as f32 * scale).ceil();
    let mut pixmap =
        Pixmap::new(width as u32, (width * height <= MOST_PIXELS).then_some(height as u32)?)?;
    pixmap.fill(background);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

/// `None` if the picture would be too large.
pub(crate) fn png(drawing: &Drawing, width: Option<u32>) -> Option<Vec<u8>> {
    pixels(drawing, width, drawing.height, Color::TRANSPARENT)?.encode_png().ok()
}

/// The frames go by faster if each is one seed.
pub(crate) fn gif(frames: &[Drawing], by_seed: bool, width: Option<u32>) -> Option<Vec<u8>> {
    let height = frames.iter().map(|drawing| drawing.height).max()?;
    let encode = |(index, drawing)| {
        let delay = match index {
            _ if index + 1 == frames.len() => LAST_DELAY,
            1.. if by_seed => SEED_DELAY,
            _ => LAP_DELAY,
        };
        let mut pixmap = pixels(drawing, width, height, Color::WHITE)?;
        let (width, height) = (pixmap.width().try_into().ok()?, pixmap.height().try_into().ok()?);
        let mut frame = gif::Frame {
            delay,
            ..gif::Frame::from_rgba_speed(width, height, pixmap.data_mut(), 10)
        };
        frame.make_lzw_pre_encoded();
        Some(frame)
    };
    let frames: Vec<_> = frames.par_iter().enumerate().map(encode).collect::<Option<_>>()?;
    let mut encoder = gif::Encoder::new(Vec::new(), frames[0].width, frames[0].height, &[]).ok()?;
    encoder.set_repeat(gif::Repeat::Infinite).ok()?;
    frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame)).ok()?;
    encoder.into_inner().ok()
}

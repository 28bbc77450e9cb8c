//! Telling ubao's own pictures from other people's. A PNG or a GIF has no signature, so it is known
//! by how it is made.

use resvg::tiny_skia::Pixmap;

use super::{LAP_DELAY, LAST_DELAY, MOST_PIXELS, SEED_DELAY};
use crate::diagram::palette::Palette;
use crate::rules::Named;
use crate::story::view::Theme;

/// How far a colour may drift where a pixel is partly see-through.
const ROUNDING: u8 = 8;

pub(in crate::diagram) fn is_own(bytes: &[u8]) -> bool {
    is_png(bytes) == Some(true) || is_gif(bytes) == Some(true)
}

/// It holds nothing but its pixels, and begins with a board's round corner and its edge.
fn is_png(bytes: &[u8]) -> Option<bool> {
    let number = |at: usize| Some(u32::from_be_bytes(bytes.get(at..at + 4)?.try_into().ok()?));
    let (width, height, second_chunk) = (number(16)?, number(20)?, bytes.get(37..41)?);
    if second_chunk != b"IDAT" || width as f32 * height as f32 > MOST_PIXELS {
        return None;
    }
    let pixmap = Pixmap::decode_png(bytes).ok()?;
    // A strip has up to three boards in a row, so this is above the first of them.
    let (corner, top) = (pixmap.pixel(0, 0)?, pixmap.pixel(width / 6, 0)?.demultiply());
    // In a small picture, the edge and the board share a pixel.
    let is_edge = |theme: &Theme| {
        let palette = Palette::new(*theme, &[]);
        let (Some(edge), Some(board)) = (channels(palette.edge), channels(palette.board)) else {
            return false;
        };
        let seen = [top.red(), top.green(), top.blue()];
        (0..=u8::MAX).any(|share| {
            let mixed = |at: usize| {
                let parts = u32::from(edge[at]) * u32::from(share)
                    + u32::from(board[at]) * u32::from(!share);
                (parts / 255) as u8
            };
            (0..3).all(|at| mixed(at).abs_diff(seen[at]) <= ROUNDING)
        })
    };
    Some(corner.alpha() < top.alpha() && Theme::ALL.iter().any(is_edge))
}

/// The red, green and blue of `#rgb` or `#rrggbb`.
fn channels(hex: &str) -> Option<[u8; 3]> {
    let digits = hex.strip_prefix('#')?;
    let long: String = digits.chars().flat_map(|digit| vec![digit; 6 / digits.len()]).collect();
    let [_, channels @ ..] = u32::from_str_radix(&long, 16).ok()?.to_be_bytes();
    Some(channels)
}

/// Its frames stay for the times that ubao gives them.
fn is_gif(bytes: &[u8]) -> Option<bool> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut decoder = options.read_info(bytes).ok()?;
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().ok()? {
        delays.push(frame.delay);
    }
    let (&last, others) = delays.split_last()?;
    Some(last == LAST_DELAY && others.iter().all(|delay| [SEED_DELAY, LAP_DELAY].contains(delay)))
}

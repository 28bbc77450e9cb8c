//! A PDF's pictures as files.

use hayro_interpret::hayro_syntax::Filter;
use hayro_interpret::{ImageData, LumaData, RasterImage};

use crate::document::Image;

/// A larger picture is not unpacked.
const MOST_PIXELS: u64 = 50_000_000;

pub(super) fn file_of(image: &RasterImage<'_>) -> Option<Image> {
    let stream = image.stream();
    if stream.filters()[..] == [Filter::DctDecode] && !stream.dict().contains_key("SMask") {
        return Some(Image::Embedded("jpg".to_owned(), stream.raw_data().into_owned()));
    }
    let mut file = None;
    if u64::from(image.width()) * u64::from(image.height()) <= MOST_PIXELS {
        image.with_rgba(|pixels, alpha| file = png(pixels, alpha), None);
    }
    Some(Image::Embedded("png".to_owned(), file?))
}

fn png(pixels: ImageData, alpha: Option<LumaData>) -> Option<Vec<u8>> {
    let (width, height) = (pixels.width(), pixels.height());
    let (data, channels) = match pixels {
        ImageData::Rgb(pixels) => (pixels.data, 3),
        ImageData::Luma(pixels) => (pixels.data, 1),
    };
    let alpha = alpha.filter(|alpha| (alpha.width, alpha.height) == (width, height));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(match (channels, &alpha) {
        (1, None) => png::ColorType::Grayscale,
        (1, Some(_)) => png::ColorType::GrayscaleAlpha,
        (_, None) => png::ColorType::Rgb,
        (_, Some(_)) => png::ColorType::Rgba,
    });
    let with_alpha = alpha.map(|alpha| {
        let pixels = data.chunks(channels).zip(alpha.data);
        pixels.flat_map(|(colour, alpha)| colour.iter().copied().chain([alpha])).collect::<Vec<_>>()
    });
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(with_alpha.as_ref().unwrap_or(&data)).ok()?;
    writer.finish().ok()?;
    Some(file)
}

//! A picture file becomes a [`Photo`], or a reason to skip it.

use std::{fs, io::Cursor, panic, path::Path};

use bevy::prelude::*;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, metadata::Orientation};
use resvg::tiny_skia::{ColorU8, Pixmap};

use super::Photo;
use crate::{formats::PictureFit, game::art::Svg, modes::PictureSource};

pub(super) const MAX_MEGAPIXELS: usize = 64;
pub(super) const MAX_MEBIBYTES: usize = 64;
pub(super) const MAX_SVG_MEBIBYTES: usize = 4;

/// A picture is first scaled down to this. Twice the need leaves room for the crop.
const WORKING_SIDE: f32 = 2.0 * Photo::SIDE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Skip {
    Unreadable,
    Oversized,
    Blank,
    Duplicate,
    /// There are enough without it.
    Surplus,
}

pub(super) fn read(path: &Path, fit: PictureFit) -> Result<Photo, Skip> {
    Photo::of(pixels(path)?, fit).ok_or(Skip::Blank)
}

pub(super) fn pixels(path: &Path) -> Result<Pixmap, Skip> {
    let is_svg = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
    let most = if is_svg { MAX_SVG_MEBIBYTES } else { MAX_MEBIBYTES } << 20;
    // Opening a pipe would wait for ever.
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file).ok_or(Skip::Unreadable)?;
    if file.len() > most as u64 {
        return Err(Skip::Oversized);
    }
    let bytes = fs::read(path).map_err(|_| Skip::Unreadable)?;
    // A decoder's bug on one strange file must not cost the rest of the folder.
    let decoded =
        panic::catch_unwind(
            || if is_svg { vector(&bytes) } else { raster(&bytes, MAX_MEGAPIXELS) },
        );
    decoded.unwrap_or(Err(Skip::Unreadable))
}

/// Returns the picture of one side of a pair list.
pub(super) fn side_of_a_list(source: &PictureSource) -> Option<Photo> {
    let pixels = match source {
        PictureSource::File(path) => pixels(path),
        // A few kilobytes from a server could claim to hold a huge picture.
        PictureSource::Sent(jpeg) => {
            panic::catch_unwind(|| raster(jpeg.bytes(), 1)).unwrap_or(Err(Skip::Unreadable))
        }
    };
    pixels.ok().and_then(Photo::of_any_shape)
}

fn vector(bytes: &[u8]) -> Result<Pixmap, Skip> {
    let svg = Svg::parse(bytes).map_err(|_| Skip::Unreadable)?;
    let size = (svg.size() * (WORKING_SIDE / svg.size().max_element()))
        .ceil()
        .min(Vec2::splat(WORKING_SIDE));
    Ok(svg.picture(size))
}

/// The format is told from the content, as a file's name is often wrong.
fn raster(bytes: &[u8], max_megapixels: usize) -> Result<Pixmap, Skip> {
    let skip = |error| {
        if matches!(error, ImageError::Limits(_)) { Skip::Oversized } else { Skip::Unreadable }
    };
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.map_err(|_| Skip::Unreadable)?.into_decoder().map_err(skip)?;
    let size = UVec2::from(decoder.dimensions());
    if size.as_u64vec2().element_product() > max_megapixels as u64 * 1_000_000 {
        return Err(Skip::Oversized);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(skip)?;
    let scale = WORKING_SIDE / size.min_element() as f32;
    if scale < 1.0 {
        let smaller = (size.as_vec2() * scale).round().as_uvec2();
        picture = picture.thumbnail_exact(smaller.x, smaller.y);
    }
    picture.apply_orientation(orientation);
    let picture = picture.into_rgba8();
    let mut pixmap = Pixmap::new(picture.width(), picture.height()).ok_or(Skip::Unreadable)?;
    for (pixel, &image::Rgba([red, green, blue, alpha])) in
        pixmap.pixels_mut().iter_mut().zip(picture.pixels())
    {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixmap)
}

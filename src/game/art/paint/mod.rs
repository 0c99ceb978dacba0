//! Rasterises vector art at the exact size that it has on screen.

mod bars;
mod chart;
mod digits;
mod drawing;
mod faces;
mod pieces;
mod qr;
pub(super) mod scene;
pub(crate) mod shapes;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::tiny_skia::Pixmap;

use super::canvas;
pub(crate) use bars::Bar;
pub(crate) use digits::DIGIT_ADVANCE;
pub(crate) use drawing::{Drawing, Emblem, Portrait};
pub(crate) use faces::Faces;
pub(crate) use pieces::{Painter, Piece, padded};
pub(crate) use scene::Road;

pub(crate) fn image_from_canvas(canvas: Pixmap) -> Image {
    image(canvas.width(), canvas.height(), canvas.take_demultiplied())
}

/// Makes a square image from the colour at the centre of each pixel.
pub(crate) fn image_from_fn(side: u32, mut colour_at: impl FnMut(Vec2) -> Srgba) -> Image {
    let mut bytes = Vec::with_capacity(4 * (side * side) as usize);
    for index in 0..side * side {
        let colour = colour_at(UVec2::new(index % side, index / side).as_vec2() + 0.5);
        // The cast saturates, and is several times quicker than rounding by the library.
        bytes.extend(colour.to_f32_array().map(|share| (share * 255.0 + 0.5) as u8));
    }
    image(side, side, bytes)
}

fn image(width: u32, height: u32, bytes: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    // The renderer takes the pixels instead of a copy of them.
    let usage = RenderAssetUsages::RENDER_WORLD;
    Image::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, usage)
}

//! A QR code, black on white in every theme, since not every camera reads it the other way round.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use resvg::tiny_skia::Pixmap;

use super::shapes::fill_rect;

/// The standard asks for a blank margin of so many modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn draw(canvas: &mut Pixmap, text: &str, size: Vec2) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return };
    let count = (code.size() + 2 * QUIET_ZONE) as f32;
    // The modules are whole pixels, so that they are all alike and sharp.
    let module = (size.min_element() / count).floor().max(1.0);
    let corner = ((size - count * module) / 2.0).floor();
    fill_rect(canvas, Rect::from_corners(corner, corner + count * module), Color::WHITE);
    for (x, y) in (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))) {
        if code.get_module(x, y) {
            let min = corner + (IVec2::new(x, y) + QUIET_ZONE).as_vec2() * module;
            fill_rect(canvas, Rect { min, max: min + module }, Color::BLACK);
        }
    }
}

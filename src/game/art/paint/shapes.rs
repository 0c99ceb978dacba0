//! Plain shapes on a canvas, placed in its pixels.

use bevy::prelude::*;
use resvg::tiny_skia::{self, FillRule, Paint, PathBuilder, Pixmap, Stroke};

pub(crate) fn size_of(canvas: &Pixmap) -> Vec2 {
    UVec2::new(canvas.width(), canvas.height()).as_vec2()
}

pub(super) fn paint_of(colour: Color) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_srgba().to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

pub(crate) fn whole(canvas: &Pixmap) -> tiny_skia::Rect {
    let size = size_of(canvas);
    tiny_skia::Rect::from_xywh(0.0, 0.0, size.x, size.y).expect("a canvas has a pixel")
}

pub(crate) fn fill_rect(canvas: &mut Pixmap, Rect { min, max }: Rect, colour: Color) {
    if let Some(area) = tiny_skia::Rect::from_ltrb(min.x, min.y, max.x, max.y) {
        canvas.fill_rect(area, &paint_of(colour), default(), None);
    }
}

pub(super) fn fill_disc(canvas: &mut Pixmap, centre: Vec2, radius: f32, colour: Color) {
    if let Some(disc) = PathBuilder::from_circle(centre.x, centre.y, radius) {
        canvas.fill_path(&disc, &paint_of(colour), FillRule::Winding, default(), None);
    }
}

pub(super) fn stroke_path(canvas: &mut Pixmap, path: PathBuilder, stroke: &Stroke, colour: Color) {
    if let Some(path) = path.finish() {
        canvas.stroke_path(&path, &paint_of(colour), stroke, default(), None);
    }
}

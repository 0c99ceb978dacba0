//! A row of bars, with a second series as a line of steps over them.

use bevy::prelude::*;
use resvg::tiny_skia::{LineJoin, PathBuilder, Pixmap, Stroke};

use super::shapes::{fill_rect, stroke_path};
use crate::game::art::{Hue, Palette};

/// Both of its values are from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Bar {
    pub(crate) height: f32,
    pub(crate) hue: Hue,
    /// The line stands this high over it.
    pub(crate) line: f32,
}

/// The bars have this share of the height, and the line has the rest.
const BARS: f32 = 0.6;

pub(super) fn draw(canvas: &mut Pixmap, bars: &[Bar], size: Vec2, palette: Palette) {
    let (pitch, unit) = (size.x / bars.len() as f32, (size.y / 56.0).max(1.0));
    let gap = if pitch >= 4.0 { (pitch / 5.0).round() } else { 0.0 };
    let mut line = PathBuilder::new();
    for (index, bar) in bars.iter().enumerate() {
        let [left, right] = [index, index + 1].map(|edge| (edge as f32 * pitch).round());
        let height = (bar.height * BARS * size.y).max(unit).round();
        let width = (right - left - gap).max(1.0);
        let min = Vec2::new(left + (gap / 2.0).floor(), size.y - height);
        fill_rect(canvas, Rect { min, max: min + Vec2::new(width, height) }, palette.of(bar.hue));
        let level = ((1.0 - BARS) * size.y - 2.0 * unit).lerp(unit, bar.line).round();
        if index == 0 {
            line.move_to(left, level);
        }
        line.line_to(left, level);
        line.line_to(right, level);
    }
    let stroke = Stroke { width: 1.5 * unit, line_join: LineJoin::Round, ..default() };
    stroke_path(canvas, line, &stroke, palette.of(Hue::Sky));
}

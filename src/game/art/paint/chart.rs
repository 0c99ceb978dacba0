//! A line chart of a few values, with the lowest one marked.

use bevy::prelude::*;
use resvg::tiny_skia::{LineJoin, PathBuilder, Pixmap, Stroke, StrokeDash};

use super::shapes::{fill_disc, stroke_path};
use crate::game::art::{Hue, Palette};

/// The values are shares of the height, and stand evenly apart.
pub(super) fn draw(canvas: &mut Pixmap, values: &[f32], size: Vec2, palette: Palette) {
    let unit = (size.x / 600.0).max(1.0);
    let area = Rect::from_corners(Vec2::ZERO, size).inflate(-6.0 * unit);
    let point = |(index, value): (usize, &f32)| {
        let along = (index as f32 + 0.5) / values.len() as f32;
        area.min + area.size() * Vec2::new(along, 1.0 - value)
    };
    let points = Vec::from_iter(values.iter().enumerate().map(point));
    let Some(&best) = points.iter().rev().max_by(|a, b| a.y.total_cmp(&b.y)) else { return };
    let level = |y| [Vec2::new(0.0, y), Vec2::new(size.x, y)];
    let thin = Stroke { width: unit, line_join: LineJoin::Round, ..default() };
    let dashed = Stroke { dash: StrokeDash::new(vec![4.0 * unit; 2], 0.0), ..thin.clone() };
    let thick = Stroke { width: 2.0 * unit, ..thin.clone() };
    for (through, hue, stroke) in [
        (&level(area.min.y)[..], Hue::Edge, &thin),
        (&level(area.max.y), Hue::Edge, &thin),
        (&level(best.y), Hue::Accent, &dashed),
        (&points, Hue::QuietText, &thick),
    ] {
        let mut path = PathBuilder::new();
        path.move_to(through[0].x, through[0].y);
        through.iter().for_each(|next| path.line_to(next.x, next.y));
        stroke_path(canvas, path, stroke, palette.of(hue));
    }
    let dots = points.iter().map(|&point| (point, 2.5, Hue::Text));
    for (centre, radius, hue) in dots.chain([(best, 5.0, Hue::Accent)]) {
        fill_disc(canvas, centre, radius * unit, palette.of(hue));
    }
}

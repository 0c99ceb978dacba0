//! What lies behind a screen: a scene or the plain table, and on the map a road.

use std::array::from_fn;

use bevy::prelude::*;
use rand::RngExt;
use resvg::tiny_skia::{LineCap, PathBuilder, Pixmap, Stroke, StrokeDash};

use super::{
    image_from_fn,
    shapes::{fill_disc, paint_of, size_of, stroke_path, whole},
};
use crate::{
    deal::Seed,
    formats::Theme,
    game::art::{Hue, Palette, Svg},
};

/// Fills the canvas with the middle of the scene, and cuts off what does not fit.
pub(crate) fn cover(canvas: &mut Pixmap, scene: &Svg) {
    let size = size_of(canvas);
    // The extra pixels keep the scene's own smoothed edge out of the canvas.
    let scale = ((size + 2.0) / scene.size()).max_element();
    scene.draw(canvas, Rect::from_center_size(size / 2.0, scene.size() * scale), default());
}

/// Calms a scene, so that text and the line stand out from every part of it. A part that is too
/// bright or too dark changes only its brightness, so a moon or a lantern keeps its colour.
pub(crate) fn veil(canvas: &mut Pixmap, palette: Palette) {
    const STEPS: usize = 4096;
    canvas.fill_rect(whole(canvas), &paint_of(palette.of(Hue::Veil)), default(), None);
    let (limit, is_light) = (palette.of(Hue::VeiledLimit).luminance(), palette.0 == Theme::Light);
    let linear: [f32; 256] = from_fn(|byte| Srgba::gamma_function(byte as f32 / 255.0));
    let bytes: [u8; STEPS + 1] =
        from_fn(|step| (255.0 * Srgba::gamma_function_inverse(step as f32 / STEPS as f32)) as u8);
    for [colour @ .., _] in canvas.data_mut().as_chunks_mut::<4>().0 {
        let light = Vec3::from(colour.map(|byte| linear[usize::from(byte)]));
        let luminance = LinearRgba::from_vec3(light).luminance();
        let limited = match is_light {
            true if luminance < limit => {
                light.lerp(Vec3::ONE, (limit - luminance) / (1.0 - luminance))
            }
            false if luminance > limit => light * limit / luminance,
            _ => continue,
        };
        *colour = limited.to_array().map(|share| bytes[(share * STEPS as f32) as usize]);
    }
}

/// Returns the plain table. A little grain hides the bands of so slow a gradient.
pub(crate) fn table(palette: Palette) -> Image {
    const SIDE: u32 = 512;
    let [centre, edge] =
        [Hue::BackdropCentre, Hue::BackdropEdge].map(|hue| palette.of(hue).to_srgba());
    let mut grain = Seed(0).rng();
    image_from_fn(SIDE, |point| {
        let distance = (point / SIDE as f32).distance(Vec2::new(0.5, 0.45)) / 0.8;
        let shade = centre.mix(&edge, EaseFunction::SmoothStep.sample_clamped(distance));
        (shade + Srgba::WHITE * grain.random_range(-0.004..0.004)).with_alpha(1.0)
    })
}

/// A winding road from the left edge of a picture to the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Road {
    /// The index of its chapter, which gives the road its course.
    pub(crate) chapter: usize,
    pub(crate) stops: usize,
    /// How many stretches are lit. The first leads to the first stop, and the last to the edge.
    pub(crate) travelled: usize,
}

impl Road {
    const AT_THE_EDGES: f32 = 0.62;
    /// The heights of each chapter's stops, in hundredths from the top.
    const COURSES: [[u8; 6]; 14] = [
        [70, 50, 71, 56, 69, 46],
        [58, 64, 69, 71, 68, 62],
        [46, 70, 44, 70, 46, 68],
        [71, 63, 55, 47, 39, 52],
        [70, 70, 42, 42, 70, 70],
        [55, 45, 38, 38, 45, 55],
        [71, 66, 54, 42, 34, 48],
        [60, 71, 58, 70, 56, 69],
        [38, 44, 53, 62, 70, 71],
        [48, 40, 56, 71, 60, 44],
        [44, 46, 70, 70, 46, 44],
        [69, 69, 69, 52, 52, 52],
        [42, 58, 71, 71, 58, 42],
        [70, 38, 66, 44, 60, 50],
    ];

    /// Returns where a stop is, in shares of the picture's width and height.
    pub(crate) fn stop(self, index: usize) -> Vec2 {
        let heights = Self::COURSES[self.chapter % Self::COURSES.len()];
        let along = (index as f32 + 0.55) / (self.stops as f32 + 0.1);
        Vec2::new(along, f32::from(heights[index % heights.len()]) / 100.0)
    }

    /// Whether the road bends upwards at this stop, which leaves the room below it free.
    pub(crate) fn dips_at(self, index: usize) -> bool {
        let height = |index: Option<usize>| {
            index.filter(|&it| it < self.stops).map_or(Self::AT_THE_EDGES, |it| self.stop(it).y)
        };
        2.0 * self.stop(index).y >= height(index.checked_sub(1)) + height(Some(index + 1))
    }

    pub(crate) fn draw(self, canvas: &mut Pixmap, palette: Palette) {
        let size = size_of(canvas);
        let stops = (0..self.stops).map(|index| self.stop(index));
        let shares = [Vec2::new(-0.02, Self::AT_THE_EDGES)].into_iter().chain(stops);
        let points =
            Vec::from_iter(shares.chain([Vec2::new(1.02, Self::AT_THE_EDGES)]).map(|it| it * size));
        let unit = size.x / 840.0;
        let solid = |width| Stroke { width: width * unit, line_cap: LineCap::Round, ..default() };
        let dotted = Stroke { dash: StrokeDash::new(vec![0.1, 13.0 * unit], 0.0), ..solid(5.0) };
        let reached = self.travelled.min(points.len() - 1);
        for (through, hue, stroke) in [
            (&points[..], Hue::Panel, solid(16.0)),
            (&points[reached..], Hue::QuietText, dotted),
            (&points[..=reached], Hue::Accent, solid(8.0)),
        ] {
            let mut path = PathBuilder::new();
            path.move_to(through[0].x, through[0].y);
            for [from, to] in through.array_windows() {
                let bend = 0.6 * (to.x - from.x);
                path.cubic_to(from.x + bend, from.y, to.x - bend, to.y, to.x, to.y);
            }
            stroke_path(canvas, path, &stroke, palette.of(hue));
        }
        for (&point, number) in points[1..=self.stops].iter().zip(1..) {
            let middle = if number <= reached { Hue::Accent } else { Hue::QuietText };
            fill_disc(canvas, point, 14.0 * unit, palette.of(Hue::Panel));
            fill_disc(canvas, point, 9.0 * unit, palette.of(middle));
        }
    }
}

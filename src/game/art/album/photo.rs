//! A picture in pixels that is ready to be drawn at any size. The player's are square and opaque.

use bevy::prelude::*;
use resvg::tiny_skia::{
    self, BlendMode, FillRule, FilterQuality, Paint, Path, PathBuilder, Pattern, Pixmap,
    SpreadMode, Transform,
};

use crate::{
    formats::PictureFit,
    game::art::{
        canvas,
        paint::shapes::{size_of, whole},
    },
};

/// Each copy is half as wide as the one before, as scaling down by more than that at once would
/// shimmer.
pub(crate) struct Photo(Vec<Pixmap>);

impl Photo {
    /// Enough pixels for the largest tile on a 4K screen.
    pub(super) const SIDE: u32 = 384;
    const SMALLEST: u32 = 12;

    /// A photograph is cropped if that is asked for. A cut-out is always kept whole, on a ground that
    /// sets it off.
    /// Returns `None` if there is nothing to see.
    pub(super) fn of(source: Pixmap, fit: PictureFit) -> Option<Self> {
        let size = size_of(&source);
        let seen = Seen::in_picture(&source)?;
        let (middle, side) = if seen.is_opaque && fit == PictureFit::Whole {
            // A tile's face is not quite square, and has round corners.
            (size / 2.0, size.max_element() / 0.92)
        } else if seen.is_opaque {
            // In an upright photograph the face is above the middle.
            let side = size.min_element();
            ((size - side) * Vec2::new(0.5, 0.35) + side / 2.0, side)
        } else {
            (seen.bounds.center(), seen.bounds.size().max_element() / 0.86)
        };
        let (mut source, mut scale) = (source, Self::SIDE as f32 / side);
        let corner = (side / 2.0 - middle) * scale;
        while scale < 0.5 {
            (source, scale) = (halved(&source), 2.0 * scale);
        }
        let mut square = canvas(Vec2::splat(Self::SIDE as f32));
        let [red, green, blue] = if seen.is_pale { [0x2f, 0x48, 0x58] } else { [0xdf, 0xeb, 0xf0] };
        square.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        let place = Transform::from_scale(scale, scale).post_translate(corner.x, corner.y);
        square.fill_rect(whole(&source), &paint_of(&source, Transform::identity()), place, None);
        Some(Self::as_it_is(square))
    }

    /// Keeps a wide picture's shape, for a tile that is as wide. Any other is shown whole.
    pub(super) fn of_any_shape(source: Pixmap) -> Option<Self> {
        let size = size_of(&source);
        match Seen::in_picture(&source)? {
            seen if size.x > 1.2 * size.y && (seen.is_opaque || !seen.is_pale) => {
                Some(Self::as_it_is(source))
            }
            _ => Self::of(source, PictureFit::Whole),
        }
    }

    /// Returns the width over the height.
    pub(super) fn shape(&self) -> f32 {
        size_of(&self.0[0]).x / size_of(&self.0[0]).y
    }

    pub(super) fn as_it_is(picture: Pixmap) -> Self {
        let halves = |larger: &Pixmap| (larger.width() > Self::SMALLEST).then(|| halved(larger));
        Self(std::iter::successors(Some(picture), halves).collect())
    }

    /// Tells whether a player could not tell them apart, as with a copy in another size or format.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        const NOTICEABLE: u8 = 20;
        let [own, others] = [self, other].map(|photo| photo.at_least(0.0).data());
        own.iter().zip(others).all(|(a, b)| a.abs_diff(*b) < NOTICEABLE)
    }

    pub(super) fn at_least(&self, side: f32) -> &Pixmap {
        self.0.iter().rfind(|size| size.width() as f32 >= side).unwrap_or(&self.0[0])
    }

    /// Shows all of it, as large as the frame allows.
    pub(crate) fn draw_within(&self, canvas: &mut Pixmap, frame: Rect, transform: Transform) {
        let size = size_of(&self.0[0]);
        let fitted = size * (frame.size() / size).min_element();
        self.draw(canvas, Rect::from_center_size(frame.center(), fitted), transform);
    }

    /// Covers the frame, with rounded corners.
    pub(crate) fn draw(&self, canvas: &mut Pixmap, frame: Rect, transform: Transform) {
        let size = size_of(&self.0[0]) * (frame.size() / size_of(&self.0[0])).max_element();
        let (picture, corner) = (self.at_least(size.x), frame.center() - size / 2.0);
        let scale = size / size_of(picture);
        let place = Transform::from_scale(scale.x, scale.y).post_translate(corner.x, corner.y);
        let paint = Paint { anti_alias: true, ..paint_of(picture, place) };
        if let Some(outline) = rounded(frame, 0.11 * size.min_element()) {
            canvas.fill_path(&outline, &paint, FillRule::Winding, transform, None);
        }
    }
}

/// What is not transparent in a picture.
struct Seen {
    bounds: Rect,
    is_opaque: bool,
    is_pale: bool,
}

impl Seen {
    fn in_picture(picture: &Pixmap) -> Option<Self> {
        const FAINT: u8 = 16;
        let (mut bounds, mut opacity, mut paleness) = (Rect::EMPTY, 0, 0);
        for (index, pixel) in (0..).zip(picture.pixels()).filter(|(_, pixel)| pixel.alpha() > FAINT)
        {
            let at = UVec2::new(index % picture.width(), index / picture.width()).as_vec2();
            bounds = bounds.union(Rect::from_corners(at, at + 1.0));
            opacity += u64::from(pixel.alpha());
            paleness += u64::from(pixel.red().min(pixel.green()).min(pixel.blue()));
        }
        let solid = picture.pixels().len() as u64 * u64::from(u8::MAX);
        (opacity > 0).then_some(Self {
            bounds,
            is_opaque: 100 * opacity >= 99 * solid,
            is_pale: 4 * paleness > 3 * opacity,
        })
    }
}

fn paint_of(picture: &Pixmap, place: Transform) -> Paint<'_> {
    let shader =
        Pattern::new(picture.as_ref(), SpreadMode::Pad, FilterQuality::Bilinear, 1.0, place);
    Paint { shader, anti_alias: false, ..default() }
}

fn halved(picture: &Pixmap) -> Pixmap {
    let mut half = canvas((size_of(picture) / 2.0).ceil());
    let mut paint = paint_of(picture, Transform::from_scale(0.5, 0.5));
    paint.blend_mode = BlendMode::Source;
    half.fill_rect(whole(&half), &paint, Transform::identity(), None);
    half
}

fn rounded(frame: Rect, radius: f32) -> Option<Path> {
    let Rect { min, max } = frame;
    let corners = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    let mut outline = PathBuilder::new();
    outline.move_to(min.x, frame.center().y);
    for (corner, onwards) in corners.into_iter().zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
        let (before, after) = (corner + onwards.perp() * radius, corner + onwards * radius);
        outline.line_to(before.x, before.y);
        outline.quad_to(corner.x, corner.y, after.x, after.y);
    }
    outline.close();
    outline.finish()
}

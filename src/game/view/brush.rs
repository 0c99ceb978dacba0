//! A line's parts are cut from round images, which are painted for the size of the view's tiles.

use bevy::prelude::*;

use super::{Draw, Layout};
use crate::{
    game::art::{Hue, paint},
    records::LineColour,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, repaint.in_set(Draw::Spawn));
}

/// The layers of a line, from back to front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Glow,
    /// Without this dark edge the line would be lost on an ivory tile.
    Edge,
    Body,
    Gleam,
}

impl Brush {
    pub(crate) const ALL: [Self; 4] = [Self::Glow, Self::Edge, Self::Body, Self::Gleam];

    pub(crate) fn hue(self, colour: LineColour) -> Hue {
        match self {
            Self::Glow | Self::Body => Hue::Line(colour),
            Self::Edge => Hue::LineDark(colour),
            Self::Gleam => Hue::LineLight(colour),
        }
    }

    pub(crate) fn above(self) -> f32 {
        f32::from(self as u8) / Self::ALL.len() as f32
    }

    fn radius(self, cell_width: f32) -> f32 {
        let body = (cell_width * 0.055).max(1.5);
        body * match self {
            Self::Glow => 4.5,
            Self::Edge => 1.3,
            Self::Body => 1.0,
            Self::Gleam => 0.36,
        }
    }

    fn opacity(self, distance: f32, radius: f32) -> f32 {
        match self {
            Self::Glow => 0.5 * (1.0 - distance / radius).max(0.0).powi(3),
            Self::Edge | Self::Body | Self::Gleam => (radius - distance + 0.5).clamp(0.0, 1.0),
        }
    }
}

#[derive(Component, Default)]
pub(super) struct Brushes {
    /// The cell size that the images were painted for.
    cell: Vec2,
    /// Each brush has a white image, and that image's width in pixels.
    images: [(Handle<Image>, f32); Brush::ALL.len()],
}

impl Brushes {
    pub(super) fn get(&self, brush: Brush) -> (&Handle<Image>, f32) {
        let (image, width) = &self.images[brush as usize];
        (image, *width)
    }
}

fn repaint(mut views: Query<(&Layout, &mut Brushes)>, mut images: ResMut<Assets<Image>>) {
    for (layout, mut brushes) in views.iter_mut().filter(|(new, old)| new.pitch() != old.cell) {
        let images = Brush::ALL.map(|brush| {
            let radius = brush.radius(layout.unit());
            let middle = radius.ceil() + 1.0;
            let spot = |point: Vec2| {
                Srgba::WHITE.with_alpha(brush.opacity(point.distance(Vec2::splat(middle)), radius))
            };
            (images.add(paint::image_from_fn(2 * middle as u32, spot)), 2.0 * middle)
        });
        *brushes = Brushes { cell: layout.pitch(), images };
    }
}

//! The round dabs that a line's pieces are cut from, made for the size of the tiles.

use bevy::prelude::*;

use super::Draw;
use crate::game::{Step, layout::Layout, paint, theme::Hue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brushes>();
    app.add_systems(
        Update,
        repaint.in_set(Step::Show).before(Draw::Move).run_if(resource_changed::<Layout>),
    );
}

/// The layers of a line, from back to front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Brush {
    Glow,
    /// A dark edge, without which the line would be lost on an ivory tile.
    Edge,
    Body,
    Gleam,
}

impl Brush {
    pub(super) const ALL: [Self; 4] = [Self::Glow, Self::Edge, Self::Body, Self::Gleam];

    pub(super) fn hue(self) -> Hue {
        match self {
            Self::Glow | Self::Body => Hue::Accent,
            Self::Edge => Hue::AccentDark,
            Self::Gleam => Hue::AccentLight,
        }
    }

    pub(super) fn above(self) -> f32 {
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

/// Each brush's white image, and its width in pixels.
#[derive(Resource, Default)]
pub(super) struct Brushes([(Handle<Image>, f32); Brush::ALL.len()]);

impl Brushes {
    pub(super) fn get(&self, brush: Brush) -> (&Handle<Image>, f32) {
        let (image, width) = &self.0[brush as usize];
        (image, *width)
    }
}

fn repaint(
    layout: Res<Layout>,
    mut painted_for: Local<Vec2>,
    mut brushes: ResMut<Brushes>,
    mut images: ResMut<Assets<Image>>,
) {
    if std::mem::replace(&mut *painted_for, layout.pitch()) == layout.pitch() {
        return;
    }
    brushes.0 = Brush::ALL.map(|brush| {
        let radius = brush.radius(layout.pitch().x);
        let middle = radius.ceil() + 1.0;
        let dab = |point: Vec2| {
            Srgba::WHITE.with_alpha(brush.opacity(point.distance(Vec2::splat(middle)), radius))
        };
        (images.add(paint::image_from_fn(2 * middle as u32, dab)), 2.0 * middle)
    });
}

//! Two slim bars at the edges that tell which part of a zoomed board is in sight.

use bevy::{prelude::*, sprite::Anchor};

use super::Draw;
use crate::game::{
    layout::Layout,
    states::Phase,
    table::{Depth, world_point},
    theme::{Hue, Palette},
    visible_if,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), spawn);
    app.add_systems(Update, follow.in_set(Draw::Move));
}

/// The axis that it slides along.
#[derive(Component)]
struct Thumb(Vec2);

/// The strip that a thumb slides in.
#[derive(Component)]
struct Track;

fn spawn(mut commands: Commands) {
    for axis in Vec2::AXES {
        let bar = || {
            (
                Name::new("Thumb"),
                Thumb(axis),
                Sprite::default(),
                Anchor::TOP_LEFT,
                DespawnOnExit(Phase::Running),
            )
        };
        commands.spawn(bar());
        commands.spawn((bar(), Track));
    }
}

fn follow(
    layout: Res<Layout>,
    palette: Res<Palette>,
    mut bars: Query<(&Thumb, Has<Track>, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let area = layout.area();
    let thickness = (area.size().min_element() / 120.0).ceil();
    let [from, to] = [area.min, area.max]
        .map(|corner| (layout.depth_of(corner) / layout.cells()).clamp(Vec2::ZERO, Vec2::ONE));
    for (&Thumb(along), is_track, mut sprite, mut transform, mut visibility) in &mut bars {
        let (across, seen) = (Vec2::ONE - along, (to - from).dot(along));
        visibility.set_if_neq(visible_if(layout.is_zoomed() && seen < 1.0));
        let (start, length, hue, above) = if is_track {
            (0.0, 1.0, Hue::Bar, 0.8)
        } else {
            (from.dot(along), seen, Hue::Accent, 0.9)
        };
        let corner = along * (area.min + start * area.size()) + across * (area.max - thickness);
        sprite.custom_size = Some(along * length * area.size() + across * thickness);
        sprite.color = palette.of(hue);
        transform.translation = world_point(corner, Depth::Spark, above);
    }
}

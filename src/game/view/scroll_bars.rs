//! Two slim bars at the edges that tell which part of a zoomed board is in sight.

use bevy::{prelude::*, sprite::Anchor};

use super::{Depth, Draw, InView, Layout, View, world_point};
use crate::game::{
    art::{Hue, Palette},
    shell::visible_if,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Draw::Spawn), place.in_set(Draw::Move)));
}

#[derive(Component)]
struct ScrollBar {
    /// The axis that the bar lies along.
    along: Vec2,
    /// Whether this is the strip that the thumb slides in.
    is_track: bool,
}

fn spawn(
    mut commands: Commands,
    views: Query<(Entity, &Layout), With<View>>,
    bars: Query<&InView, With<ScrollBar>>,
) {
    let zoomed =
        views.iter().filter(|(_, layout)| layout.is_zoomed()).map(|(view, _)| InView(view));
    for view in zoomed.filter(|view| !bars.iter().any(|its| its == view)) {
        for along in Vec2::AXES {
            for (name, is_track) in [("Thumb", false), ("Track", true)] {
                let bar = ScrollBar { along, is_track };
                commands.spawn((Name::new(name), bar, Sprite::default(), Anchor::TOP_LEFT, view));
            }
        }
    }
}

fn place(
    palette: Res<Palette>,
    layouts: Query<&Layout>,
    mut bars: Query<(&InView, &ScrollBar, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (view, &ScrollBar { along, is_track }, mut sprite, mut transform, mut visibility) in
        &mut bars
    {
        let Ok(layout) = layouts.get(view.0) else { continue };
        let area = layout.area();
        let thickness = (area.size().min_element() / 120.0).ceil();
        let [from, to] = [area.min, area.max]
            .map(|corner| (layout.in_cells(corner) / layout.cells()).clamp(Vec2::ZERO, Vec2::ONE));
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

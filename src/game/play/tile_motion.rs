//! Puts each tile's sprite where its [`Pose`] has it, and tells which tile is seen at a pixel.

use bevy::prelude::*;

use super::{
    Draw, Outcome, Replay,
    lights::Lighting,
    pose::{Frame, Pose},
    spawning::TileSprite,
};
use crate::{
    game::{
        input::{Pointer, Target},
        layout::Layout,
        pace::Pace,
        settings::Settings,
        table::{Depth, world_point},
        theme::{Hue, Palette},
    },
    round::TileId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (shake_refused, stand).chain().in_set(Draw::Move));
}

/// Heights, as shares of a cell's.
const HOVER_HEIGHT: f32 = 0.035;
pub(super) const SELECTED_HEIGHT: f32 = 0.08;

/// The tile that the player sees at a pixel. Where tiles cross, the lower one lies on top.
pub(super) fn seen_at<'a>(
    pixel: Vec2,
    layout: &Layout,
    sprites: impl IntoIterator<Item = (&'a TileSprite, &'a Pose)>,
) -> Option<TileId> {
    let under = sprites.into_iter().filter(|(_, pose)| layout.covers(pose.seen(), pixel));
    under.max_by(|(_, a), (_, b)| a.seen().y.total_cmp(&b.seen().y)).map(|(sprite, _)| sprite.0)
}

/// Where a piece stands in the world, moved from its place by these shares of a cell.
pub(super) fn standing_point(layout: &Layout, place: Vec2, offset: Vec2, depth: Depth) -> Vec3 {
    let pixel = layout.centre_of_place(place) + (offset * layout.pitch()).round();
    // A row covers the shadows of the row behind it.
    world_point(pixel, depth, place.y / 128.0)
}

fn shake_refused(
    mut outcomes: MessageReader<Outcome>,
    time: Res<Time<Real>>,
    mut sprites: Query<(&TileSprite, &mut Pose)>,
) {
    for outcome in outcomes.read() {
        if let Some(attempt) = outcome.attempt().filter(|attempt| attempt.result.is_err()) {
            for (_, mut pose) in sprites
                .iter_mut()
                .filter(|(sprite, _)| attempt.tiles.iter().any(|tile| tile.id == sprite.0))
            {
                pose.shake_from(time.elapsed());
            }
        }
    }
}

pub(super) fn stand(
    mut pace: Pace,
    settings: Res<Settings>,
    (replay, palette): (Res<Replay>, Res<Palette>),
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    mut pieces: Query<(Option<(&TileSprite, &Lighting)>, &mut Pose, &mut Transform, &mut Sprite)>,
) {
    let now = pace.now();
    let hover_height = if settings.has_motion() { HOVER_HEIGHT } else { 0.0 };
    let hovered = match pointer.over {
        Target::Table(pixel) => seen_at(
            pixel,
            &layout,
            pieces.iter().filter_map(|(tile, pose, ..)| Some((tile?.0, pose))),
        ),
        Target::Nothing | Target::Button(_) => None,
    };
    let line_ends = (!replay.holds_a_link()).then(|| now + settings.line_time());
    let frame = Frame { now, line_ends, has_motion: settings.has_motion() };
    let [face, dimmed, under_the_pointer, selected] =
        [Hue::Face, Hue::DimmedFace, Hue::HoveredFace, Hue::SelectedFace]
            .map(|hue| palette.of(hue));
    for (tile, mut pose, mut transform, sprite) in &mut pieces {
        let (height, depth, tint) = match tile {
            Some((_, Lighting::Selected)) => (SELECTED_HEIGHT, Depth::Lifted, selected),
            Some((_, Lighting::Lit(_))) => (HOVER_HEIGHT, Depth::Lifted, face),
            Some((_, Lighting::Dimmed)) => (0.0, Depth::Tile, dimmed),
            Some((tile, _)) if Some(tile.0) == hovered => {
                (hover_height, Depth::Tile, under_the_pointer)
            }
            _ => (0.0, Depth::Tile, face),
        };
        let stance = pose.advance(height, &frame);
        let point = standing_point(&layout, pose.seen(), stance.offset, depth);
        let scale = Vec2::splat(stance.scale).extend(1.0);
        transform.set_if_neq(Transform::from_translation(point).with_scale(scale));
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(tint);
        if stance.is_moving {
            pace.stay_awake();
        }
    }
}

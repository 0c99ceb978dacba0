//! Puts each tile's sprite where its [`Pose`] has it.

use bevy::prelude::*;

use super::{
    Depth, Draw, InView, Layout, Lighting, Pose, picking::seen_at, pose::Frame,
    spawning::TileSprite, world_point,
};
use crate::{
    game::{
        art::{Hue, Palette},
        input::Pointer,
        shell::{Pace, Settings},
    },
    round::{Tile, TileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Shake>();
    app.add_systems(Update, (shake, drag, stand).chain().in_set(Draw::Move));
}

/// Heights are fractions of a cell's height.
const HOVER_HEIGHT: f32 = 0.035;
pub(super) const SELECTED_HEIGHT: f32 = 0.08;

/// Asks a view to shake two tiles that do not link.
#[derive(Message)]
pub(crate) struct Shake {
    pub(crate) view: Entity,
    pub(crate) tiles: [Tile; 2],
}

/// While it is true, the line of the last link is still to come, and no tile slides.
#[derive(Component, Default)]
pub(crate) struct HoldsSlides(pub(crate) bool);

/// The tiles that the pointer is pushing, and by how many cells.
#[derive(Component, Default, PartialEq)]
pub(crate) struct Dragged {
    pub(crate) tiles: Vec<TileId>,
    pub(crate) by: Vec2,
}

/// Returns where a piece stands in the world. The offset from its place is in shares of a cell.
pub(super) fn standing_point(layout: &Layout, place: Vec2, offset: Vec2, depth: Depth) -> Vec3 {
    let pixel = layout.centre_of_place(place) + (offset * layout.pitch()).round();
    // A row covers the shadows of the row behind it.
    world_point(pixel, depth, place.y / 128.0)
}

fn shake(
    mut shakes: MessageReader<Shake>,
    time: Res<Time<Real>>,
    mut sprites: Query<(&InView, &TileSprite, &mut Pose)>,
) {
    for Shake { view, tiles } in shakes.read() {
        for (its, sprite, mut pose) in &mut sprites {
            if its.0 == *view && tiles.iter().any(|tile| tile.id == sprite.0) {
                pose.shake_from(time.elapsed());
            }
        }
    }
}

fn drag(
    time: Res<Time<Real>>,
    views: Query<(Entity, &Dragged), Changed<Dragged>>,
    mut sprites: Query<(&InView, &TileSprite, &mut Pose)>,
) {
    for (view, Dragged { tiles, by }) in &views {
        for (_, id, mut pose) in sprites.iter_mut().filter(|(its, ..)| its.0 == view) {
            pose.drag(tiles.contains(&id.0).then_some(*by), time.elapsed());
        }
    }
}

pub(super) fn stand(
    mut pace: Pace,
    (settings, palette, pointer): (Res<Settings>, Res<Palette>, Res<Pointer>),
    views: Query<(Entity, &Layout, &HoldsSlides)>,
    mut pieces: Query<(&InView, Option<&Lighting>, &mut Pose, &mut Transform, &mut Sprite)>,
) {
    let (now, has_motion) = (pace.now(), settings.has_motion());
    let hover_height = if has_motion { HOVER_HEIGHT } else { 0.0 };
    let [face, dimmed, under_the_pointer, selected, fogged, frozen] = [
        Hue::Face,
        Hue::DimmedFace,
        Hue::HoveredFace,
        Hue::SelectedFace,
        Hue::FoggedFace,
        Hue::FrozenFace,
    ]
    .map(|hue| palette.of(hue));
    for (view, layout, &HoldsSlides(is_held)) in &views {
        let tiles = pieces.iter().filter(|(its, lighting, ..)| its.0 == view && lighting.is_some());
        let poses = tiles.map(|(_, _, pose, ..)| pose);
        let hovered = pointer.on_board().and_then(|pixel| seen_at(pixel, layout, poses));
        let frame =
            Frame { now, line_ends: (!is_held).then(|| now + settings.line_time()), has_motion };
        for (_, lighting, mut pose, mut transform, sprite) in
            pieces.iter_mut().filter(|(its, ..)| its.0 == view)
        {
            let (height, depth, tint) = match lighting {
                Some(Lighting::Fogged) => (0.0, Depth::Tile, fogged),
                Some(Lighting::Frozen) => (0.0, Depth::Tile, frozen),
                Some(Lighting::Selected(_)) => (SELECTED_HEIGHT, Depth::Lifted, selected),
                Some(Lighting::Lit(_)) => (HOVER_HEIGHT, Depth::Lifted, face),
                Some(Lighting::Dimmed) => (0.0, Depth::Tile, dimmed),
                _ if Some(pose.cell()) == hovered => (hover_height, Depth::Tile, under_the_pointer),
                _ => (0.0, Depth::Tile, face),
            };
            let stance = pose.advance(height, &frame);
            let point = standing_point(layout, pose.seen(), stance.offset, depth);
            let scale = stance.scale.extend(1.0);
            transform.set_if_neq(Transform::from_translation(point).with_scale(scale));
            sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(tint);
            if stance.is_moving {
                pace.stay_awake();
            }
        }
    }
}

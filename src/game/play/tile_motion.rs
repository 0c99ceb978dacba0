//! How a tile stands: gliding to its cell, lifted by hover or selection, shaken by a refusal.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{Board, Draw, Outcome, spawning::TileSprite};
use crate::{
    board::Cell,
    game::{
        input::{Pointer, Target},
        layout::Layout,
        motion::{Eased, progress},
        pace::Pace,
        paint::Piece,
        states::Phase,
        table::{Depth, world_point},
        theme, visible_if,
    },
    round::{Moment, Pick, TileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), spawn_halo);
    app.add_systems(
        Update,
        (shake_refused, stand, glow_behind_selection).chain().in_set(Draw::Move),
    );
}

const GLIDE: Duration = Duration::from_millis(240);
const LIFT: Duration = Duration::from_millis(90);
const SHAKE: Duration = Duration::from_millis(280);

/// Heights, as shares of a cell's.
const HOVER_HEIGHT: f32 = 0.035;
pub(super) const SELECTED_HEIGHT: f32 = 0.08;

#[derive(Component)]
pub(super) struct Pose {
    place: Eased<Vec2>,
    /// A slide that waits for a line to be drawn: where to, and from when.
    slide: Option<(Vec2, Moment)>,
    cell: Cell,
    /// Its place in the last frame, which is where the player sees it.
    seen: Vec2,
    height: Eased<f32>,
    shaken_at: Option<Moment>,
}

/// A place that eases in and out, as a tile's does.
pub(super) fn gliding_from(place: Vec2) -> Eased<Vec2> {
    Eased::resting_at(place, GLIDE).along(EaseFunction::CubicInOut)
}

impl Pose {
    pub(super) fn on(cell: Cell) -> Self {
        Self {
            place: gliding_from(Layout::place(cell)),
            slide: None,
            cell,
            seen: Layout::place(cell),
            height: Eased::resting_at(0.0, LIFT),
            shaken_at: None,
        }
    }

    pub(super) fn seen(&self) -> Vec2 {
        self.seen
    }

    pub(super) fn move_to(&mut self, cell: Cell, start: Moment) {
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.slide = Some((Layout::place(cell), start));
        }
    }

    /// Starts a slide that is still waiting.
    pub(super) fn hurry(&mut self, now: Moment) {
        if let Some((place, start)) = self.slide.take() {
            self.place.aim(place, start.min(now));
        }
    }

    pub(super) fn is_gliding(&self, now: Moment) -> bool {
        self.slide.is_some() || self.place.is_moving(now)
    }

    fn shake(&self, now: Moment) -> Option<f32> {
        let done = progress(now, self.shaken_at?, SHAKE);
        (done < 1.0).then(|| 0.07 * (1.0 - done) * (3.0 * TAU * done).sin())
    }
}

/// The tile that the player sees at a pixel. Where tiles cross, the lower one lies on top.
pub(super) fn seen_at<'a>(
    pixel: Vec2,
    layout: &Layout,
    sprites: impl IntoIterator<Item = (&'a TileSprite, &'a Pose)>,
) -> Option<TileId> {
    let under = sprites.into_iter().filter(|(_, pose)| layout.covers(pose.seen, pixel));
    under.max_by(|(_, a), (_, b)| a.seen.y.total_cmp(&b.seen.y)).map(|(sprite, _)| sprite.0)
}

/// Where a piece stands in the world, moved from its place by these shares of a cell.
pub(super) fn standing_point(layout: &Layout, place: Vec2, offset: Vec2, depth: Depth) -> Vec3 {
    let pixel = layout.centre_of_place(place) + (offset * layout.pitch()).round();
    // A row covers the shadows of the row behind it.
    world_point(pixel, depth, place.y / 128.0)
}

#[derive(Component)]
struct SelectionHalo;

pub(super) fn halo() -> impl Bundle {
    (Piece::Halo, Sprite { color: theme::ACCENT, ..default() })
}

fn spawn_halo(mut commands: Commands) {
    commands.spawn((
        Name::new("Halo"),
        SelectionHalo,
        halo(),
        Visibility::Hidden,
        DespawnOnExit(Phase::Running),
    ));
}

fn shake_refused(
    mut outcomes: MessageReader<Outcome>,
    time: Res<Time<Real>>,
    mut sprites: Query<(&TileSprite, &mut Pose)>,
) {
    for outcome in outcomes.read() {
        if let Outcome::Picked(Pick::Refused { tiles, .. }) = outcome {
            for (_, mut pose) in sprites
                .iter_mut()
                .filter(|(sprite, _)| tiles.iter().any(|tile| tile.id == sprite.0))
            {
                pose.shaken_at = Some(time.elapsed());
            }
        }
    }
}

fn stand(
    mut pace: Pace,
    board: Res<Board>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    mut pieces: Query<(Option<&TileSprite>, &mut Pose, &mut Transform, &mut Sprite)>,
) {
    let now = pace.now();
    let hovered = match pointer.over {
        Target::Table(pixel) => seen_at(
            pixel,
            &layout,
            pieces.iter().filter_map(|(tile, pose, ..)| Some((tile?, pose))),
        ),
        Target::Nothing | Target::Button(_) => None,
    };
    for (tile, mut pose, mut transform, sprite) in &mut pieces {
        let (height, depth, tint) = match tile.map(|tile| Some(tile.0)) {
            Some(id) if id == board.round.selected() => {
                (SELECTED_HEIGHT, Depth::Lifted, theme::SELECTED_FACE)
            }
            Some(id) if id == hovered => (HOVER_HEIGHT, Depth::Tile, theme::HOVERED_FACE),
            _ => (0.0, Depth::Tile, Color::WHITE),
        };
        pose.height.aim(height, now);
        if pose.slide.is_some_and(|(_, start)| start <= now) {
            pose.hurry(now);
        }
        pose.seen = pose.place.value(now);
        let shake = pose.shake(now);
        let offset = Vec2::new(shake.unwrap_or(0.0), -pose.height.value(now));
        let point = standing_point(&layout, pose.seen, offset, depth);
        transform.set_if_neq(Transform::from_translation(point));
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(tint);
        if pose.is_gliding(now) || pose.height.is_moving(now) || shake.is_some() {
            pace.stay_awake();
        }
    }
}

fn glow_behind_selection(
    board: Res<Board>,
    sprites: Query<(&TileSprite, &Transform), Without<SelectionHalo>>,
    halo: Single<(&mut Transform, &mut Visibility), With<SelectionHalo>>,
) {
    let (mut transform, mut visibility) = halo.into_inner();
    let selected =
        board.round.selected().and_then(|id| sprites.iter().find(|(sprite, _)| sprite.0 == id));
    visibility.set_if_neq(visible_if(selected.is_some()));
    if let Some((_, tile)) = selected {
        transform.translation =
            tile.translation.with_z(world_point(Vec2::ZERO, Depth::Halo, 0.0).z);
    }
}

//! How a tile stands: gliding, lifted, shaken by a refusal, or growing after a deal or an undo.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{Draw, Outcome, Replay, lights::Lighting, spawning::TileSprite};
use crate::{
    board::Cell,
    game::{
        input::{Pointer, Target},
        layout::Layout,
        motion::{Eased, progress},
        pace::Pace,
        settings::Settings,
        table::{Depth, world_point},
        theme::{Hue, Palette},
    },
    round::{Moment, TileId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (shake_refused, stand).chain().in_set(Draw::Move));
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
    slide: Option<(Vec2, Start)>,
    cell: Cell,
    /// Its place in the last frame, which is where the player sees it.
    seen: Vec2,
    height: Eased<f32>,
    shaken_at: Option<Moment>,
    grows_at: Option<Moment>,
}

#[derive(Clone, Copy)]
pub(super) enum Start {
    At(Moment),
    /// The line itself may still be waiting for a search to be replayed.
    AfterTheLine,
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
            grows_at: None,
        }
    }

    pub(super) fn growing_from(self, grows_at: Option<Moment>) -> Self {
        Self { grows_at, ..self }
    }

    pub(super) fn seen(&self) -> Vec2 {
        self.seen
    }

    pub(super) fn move_to(&mut self, cell: Cell, start: Start) {
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.slide = Some((Layout::place(cell), start));
        }
    }

    /// Starts a slide that is still waiting.
    pub(super) fn hurry(&mut self, now: Moment) {
        match self.slide.take() {
            Some((place, Start::At(start))) => self.place.aim(place, start.min(now)),
            Some((place, Start::AfterTheLine)) => self.place.aim(place, now),
            None => {}
        }
    }

    /// Whether it needs the next frame. One that waits for a line that has not begun does not.
    fn slide_when_due(&mut self, line_ends: Option<Moment>, now: Moment) -> bool {
        if let (Some((_, start @ Start::AfterTheLine)), Some(end)) = (&mut self.slide, line_ends) {
            *start = Start::At(end);
        }
        match self.slide {
            Some((_, Start::At(start))) if start <= now => self.hurry(now),
            Some((_, Start::At(_))) => return true,
            _ => {}
        }
        self.place.is_moving(now)
    }

    fn come_to_rest(&mut self) {
        self.place.arrive();
        self.height.arrive();
        (self.shaken_at, self.grows_at) = (None, None);
    }

    fn growth(&self, now: Moment) -> Option<f32> {
        let done = progress(now, self.grows_at?, GLIDE);
        (done < 1.0).then(|| EaseFunction::BackOut.sample_clamped(done))
    }

    pub(super) fn is_gliding(&self, now: Moment) -> bool {
        self.slide.is_some() || self.place.is_moving(now) || self.growth(now).is_some()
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
                pose.shaken_at = Some(time.elapsed());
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
    for (tile, mut pose, mut transform, sprite) in &mut pieces {
        let (height, depth, tint) = match tile {
            Some((_, Lighting::Selected)) => (SELECTED_HEIGHT, Depth::Lifted, Hue::SelectedFace),
            Some((_, Lighting::Lit(_))) => (HOVER_HEIGHT, Depth::Lifted, Hue::Face),
            Some((_, Lighting::Dimmed)) => (0.0, Depth::Tile, Hue::DimmedFace),
            Some((tile, _)) if Some(tile.0) == hovered => {
                (hover_height, Depth::Tile, Hue::HoveredFace)
            }
            _ => (0.0, Depth::Tile, Hue::Face),
        };
        pose.height.aim(height, now);
        let is_sliding = pose.slide_when_due(line_ends, now);
        if !settings.has_motion() {
            pose.come_to_rest();
        }
        pose.seen = pose.place.value(now);
        let (shake, growth) = (pose.shake(now), pose.growth(now));
        let offset = Vec2::new(shake.unwrap_or(0.0), -pose.height.value(now));
        let point = standing_point(&layout, pose.seen, offset, depth);
        let scale = Vec2::splat(growth.unwrap_or(1.0)).extend(1.0);
        transform.set_if_neq(Transform::from_translation(point).with_scale(scale));
        sprite.map_unchanged(|sprite| &mut sprite.color).set_if_neq(palette.of(tint));
        if is_sliding || pose.height.is_moving(now) || shake.or(growth).is_some() {
            pace.stay_awake();
        }
    }
}

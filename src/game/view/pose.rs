//! How a tile stands: gliding, lifted, shaken by a refusal, or growing after a deal or an undo.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::Layout;
use crate::{
    board::Cell,
    game::art::{Eased, progress},
    modes::Moment,
};

const GLIDE: Duration = Duration::from_millis(240);
const LIFT: Duration = Duration::from_millis(90);
const FLIP: Duration = Duration::from_millis(140);
const SHAKE: Duration = Duration::from_millis(280);

#[derive(Component)]
pub(crate) struct Pose {
    place: Eased<Vec2>,
    /// A slide that waits for a line to be drawn: where the tile goes, and from when.
    slide: Option<(Vec2, SlideStart)>,
    cell: Cell,
    /// The tile's place in the last frame, which is where the player sees it.
    seen: Vec2,
    height: Eased<f32>,
    shaken_at: Option<Moment>,
    grows_at: Option<Moment>,
    flipped_at: Option<Moment>,
    is_dragged: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum SlideStart {
    At(Moment),
    /// The line itself may still be waiting for its search to be shown.
    AfterTheLine,
}

/// What all the poses of one frame depend on.
pub(crate) struct Frame {
    pub(crate) now: Moment,
    /// A line that begins now would end then. It is `None` while a search holds the line back.
    pub(crate) line_ends: Option<Moment>,
    pub(crate) has_motion: bool,
}

pub(crate) struct Stance {
    /// The offset from the tile's place, in fractions of a cell.
    pub(crate) offset: Vec2,
    pub(crate) scale: Vec2,
    pub(crate) is_moving: bool,
}

/// Returns a place that eases in and out, as a tile's does.
pub(crate) fn gliding_from(place: Vec2) -> Eased<Vec2> {
    Eased::resting_at(place, GLIDE).along(EaseFunction::CubicInOut)
}

impl Pose {
    pub(crate) fn on(cell: Cell, grows_at: Option<Moment>) -> Self {
        Self {
            place: gliding_from(Layout::place(cell)),
            slide: None,
            cell,
            seen: Layout::place(cell),
            height: Eased::resting_at(0.0, LIFT),
            shaken_at: None,
            grows_at,
            flipped_at: None,
            is_dragged: false,
        }
    }

    pub(crate) fn seen(&self) -> Vec2 {
        self.seen
    }

    /// Returns the cell where the tile stands, or to which it is moving.
    pub(crate) fn cell(&self) -> Cell {
        self.cell
    }

    pub(crate) fn move_to(&mut self, cell: Cell, start: SlideStart) {
        if std::mem::replace(&mut self.cell, cell) != cell {
            self.slide = Some((Layout::place(cell), start));
        }
    }

    /// Starts a slide that is still waiting.
    pub(crate) fn hurry(&mut self, now: Moment) {
        match self.slide.take() {
            Some((place, SlideStart::At(start))) => self.place.aim(place, start.min(now)),
            Some((place, SlideStart::AfterTheLine)) => self.place.aim(place, now),
            None => {}
        }
    }

    /// Tells whether the tile needs the next frame. One that waits for a line that has not begun
    /// does not.
    fn slide_when_due(&mut self, line_ends: Option<Moment>, now: Moment) -> bool {
        if let (Some((_, start @ SlideStart::AfterTheLine)), Some(end)) =
            (&mut self.slide, line_ends)
        {
            *start = SlideStart::At(end);
        }
        match self.slide {
            Some((_, SlideStart::At(start))) if start <= now => self.hurry(now),
            Some((_, SlideStart::At(_))) => return true,
            _ => {}
        }
        self.place.is_moving(now)
    }

    /// Holds the tile so many cells from its own, or with `None` lets it glide back.
    pub(crate) fn drag(&mut self, by: Option<Vec2>, now: Moment) {
        let home = Layout::place(self.cell);
        match by {
            Some(by) => (self.place, self.slide) = (gliding_from(home + by), None),
            None if self.is_dragged && self.slide.is_none() => self.place.aim(home, now),
            None => {}
        }
        self.is_dragged = by.is_some();
    }

    /// Moves the tile on to this frame's moment, on its way to this height.
    pub(crate) fn advance(&mut self, height: f32, frame: &Frame) -> Stance {
        let Frame { now, line_ends, has_motion } = *frame;
        self.height.aim(height, now);
        let is_sliding = self.slide_when_due(line_ends, now);
        if !has_motion {
            self.come_to_rest();
        }
        self.seen = self.place.value(now);
        let (shake, growth) = (self.shake(now), self.growth(now));
        let flip = self.flipped_at.map(|at| progress(now, at, FLIP)).filter(|&done| done < 1.0);
        Stance {
            offset: Vec2::new(shake.unwrap_or(0.0), -self.height.value(now)),
            scale: Vec2::new(flip.unwrap_or(1.0).sqrt(), 1.0) * growth.unwrap_or(1.0),
            is_moving: is_sliding
                || self.height.is_moving(now)
                || shake.or(growth).or(flip).is_some(),
        }
    }

    pub(crate) fn shake_from(&mut self, now: Moment) {
        self.shaken_at = Some(now);
    }

    pub(crate) fn flip_from(&mut self, now: Moment) {
        self.flipped_at = Some(now);
    }

    fn come_to_rest(&mut self) {
        self.place.arrive();
        self.height.arrive();
        (self.shaken_at, self.grows_at, self.flipped_at) = (None, None, None);
    }

    fn growth(&self, now: Moment) -> Option<f32> {
        let done = progress(now, self.grows_at?, GLIDE);
        (done < 1.0).then(|| EaseFunction::BackOut.sample_clamped(done))
    }

    pub(crate) fn is_gliding(&self, now: Moment) -> bool {
        self.slide.is_some() || self.place.is_moving(now) || self.growth(now).is_some()
    }

    fn shake(&self, now: Moment) -> Option<f32> {
        let done = progress(now, self.shaken_at?, SHAKE);
        (done < 1.0).then(|| 0.07 * (1.0 - done) * (3.0 * TAU * done).sin())
    }
}

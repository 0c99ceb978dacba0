//! How much of the board is seen, and which part.

use bevy::prelude::*;

use super::Layout;
use crate::{board::Cell, game::input::Look};

/// Relative to the whole board, so that the zoom survives a resize of the window.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Zoom {
    factor: f32,
    /// The point at the middle of the area, in cells from the board's corner.
    middle: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, middle: Vec2::ZERO }
    }
}

impl Zoom {
    const STEP: f32 = 1.5;
    /// A key pans by this share of the area.
    const STRIDE: f32 = 0.125;

    pub(crate) fn of(&self, whole: &Layout) -> Layout {
        whole.zoomed(self.factor, |pitch| whole.area().center() - self.middle * pitch)
    }

    /// A key zooms about the cursor if that is in use, and otherwise about the middle.
    pub(crate) fn obey(
        &mut self,
        look: Look,
        whole: &Layout,
        tallest_cell: impl FnOnce() -> f32,
        cursor: Option<Cell>,
    ) {
        self.drag(Vec2::ZERO, whole);
        let seen = self.of(whole);
        let centre = cursor.map_or(whole.area().center(), |cell| seen.centre(cell));
        let (factor, pixel) = match look {
            Look::Closer => (Self::STEP, centre),
            Look::Further => (Self::STEP.recip(), centre),
            Look::Zoom(factor, pixel) => (factor, pixel),
            Look::Whole => return *self = default(),
            Look::Drag(by) => return self.drag(by, whole),
            Look::Towards(way) => {
                let onwards = *Dir2::from(way) * Vec2::new(1.0, -1.0);
                return self.drag(-onwards * Self::STRIDE * whole.area().size(), whole);
            }
        };
        self.factor *= factor;
        self.limit(whole, tallest_cell());
        self.middle += (pixel - whole.area().center())
            * (seen.pitch().recip() - self.of(whole).pitch().recip());
        match cursor.filter(|_| matches!(look, Look::Closer | Look::Further)) {
            Some(cell) => self.bring_into_sight(&[cell], whole),
            None => self.drag(Vec2::ZERO, whole),
        }
    }

    pub(crate) fn limit(&mut self, whole: &Layout, tallest_cell: f32) {
        self.factor = self.factor.min(tallest_cell / whole.pitch().y).max(1.0);
    }

    fn drag(&mut self, by: Vec2, whole: &Layout) {
        let pitch = self.of(whole).pitch();
        let wanted = self.middle - by / pitch;
        self.middle = wanted;
        // Only what an edge has held back is dropped: a slow finger moves by less than a pixel.
        let shown = self.of(whole).in_cells(whole.area().center());
        self.middle = wanted.clamp(shown - 0.5 / pitch, shown + 0.5 / pitch);
    }

    /// Pans and zooms out as little as possible to show the cells, with a margin of one cell.
    pub(crate) fn bring_into_sight(&mut self, cells: &[Cell], whole: &Layout) {
        let places = cells.iter().map(|&cell| Layout::place(cell) - 0.5);
        let wanted = places.fold(Rect::EMPTY, |all, place| all.union_point(place)).inflate(1.5);
        let room = |zoom: &Self| whole.area().size() / zoom.of(whole).pitch();
        while self.factor > 1.0 && wanted.size().cmpgt(room(self)).any() {
            self.factor = (self.factor / 1.05).max(1.0);
        }
        let reach = room(self) / 2.0;
        self.middle = self.middle.min(wanted.min + reach).max(wanted.max - reach);
        self.drag(Vec2::ZERO, whole);
    }
}

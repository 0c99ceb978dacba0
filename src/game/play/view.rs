//! How much of the board is seen, and which part.

use bevy::prelude::*;

use crate::{
    board::Cell,
    game::{input::Look, layout::Layout},
    round::Moment,
};

/// It is relative to the whole board, so it outlasts a change of the window's size.
#[derive(Resource)]
pub(super) struct View {
    zoom: f32,
    /// What lies in the middle of the area, in cells from the board's corner.
    middle: Vec2,
    pub(super) zoomed_at: Option<Moment>,
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: 1.0, middle: Vec2::ZERO, zoomed_at: None }
    }
}

impl View {
    const STEP: f32 = 1.5;
    /// Of the area.
    const STRIDE: f32 = 0.125;

    pub(super) fn of(&self, whole: &Layout) -> Layout {
        whole.zoomed(self.zoom, |pitch| whole.area().center() - self.middle * pitch)
    }

    /// A step is about the cursor if that is in use, and else about the middle.
    pub(super) fn obey(
        &mut self,
        look: Look,
        whole: &Layout,
        tallest_cell: impl FnOnce() -> f32,
        cursor: Option<Cell>,
        now: Moment,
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
        self.zoom *= factor;
        self.limit(whole, tallest_cell());
        self.middle += (pixel - whole.area().center())
            * (seen.pitch().recip() - self.of(whole).pitch().recip());
        self.zoomed_at = Some(now);
        match cursor.filter(|_| matches!(look, Look::Closer | Look::Further)) {
            Some(cell) => self.bring_into_sight(&[cell], whole),
            None => self.drag(Vec2::ZERO, whole),
        }
    }

    pub(super) fn limit(&mut self, whole: &Layout, tallest_cell: f32) {
        self.zoom = self.zoom.min(tallest_cell / whole.pitch().y).max(1.0);
    }

    fn drag(&mut self, by: Vec2, whole: &Layout) {
        let pitch = self.of(whole).pitch();
        let wanted = self.middle - by / pitch;
        self.middle = wanted;
        // Only what an edge has held back is dropped: a slow finger moves by less than a pixel.
        let shown = self.of(whole).depth_of(whole.area().center());
        self.middle = wanted.clamp(shown - 0.5 / pitch, shown + 0.5 / pitch);
    }

    /// With the least change, and a cell's room around them.
    pub(super) fn bring_into_sight(&mut self, cells: &[Cell], whole: &Layout) {
        let places = cells.iter().map(|&cell| Layout::place(cell) - 0.5);
        let wanted = places.fold(Rect::EMPTY, |all, place| all.union_point(place)).inflate(1.5);
        let room = |view: &Self| whole.area().size() / view.of(whole).pitch();
        while self.zoom > 1.0 && wanted.size().cmpgt(room(self)).any() {
            self.zoom = (self.zoom / 1.05).max(1.0);
        }
        let reach = room(self) / 2.0;
        self.middle = self.middle.min(wanted.min + reach).max(wanted.max - reach);
        self.drag(Vec2::ZERO, whole);
    }
}

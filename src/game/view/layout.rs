//! The one mapping between cells and pixels, for drawing, picking and the log alike.

use std::{fmt, ops::RangeInclusive};

use bevy::prelude::*;

use crate::board::{Cell, Size};

/// Pixels are physical ones, from the top left. Cells are a whole number of them wide and high, so
/// that every tile is drawn exactly as it was rasterised.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    size: Size,
    /// The top left corner of cell 1,1.
    corner: Vec2,
    pitch: Vec2,
    /// The board may take this part of the window.
    area: Rect,
    is_zoomed: bool,
    /// The cells' width relative to the usual.
    widening: f32,
}

impl Layout {
    /// The ring holds only the line, so it gets this share of a cell and the tiles get the rest.
    const RING: f32 = 0.6;
    /// A cell's width over its height may vary this much, to fill the area.
    const SHAPES: RangeInclusive<f32> = 0.84..=0.94;

    /// Returns the largest layout that fits the area with the ring around the board, in the area's
    /// middle.
    pub(crate) fn fit(size: Size, area: Rect, tallest_cell: f32) -> Self {
        Self::fit_wide(size, area, tallest_cell, 1.0)
    }

    /// Does the same with cells that are so many times as wide, as words need them.
    pub(crate) fn fit_wide(size: Size, area: Rect, tallest_cell: f32, widening: f32) -> Self {
        let cells = Vec2::new(size.columns().into(), size.rows().into());
        let room = area.size() / (cells + 2.0 * Self::RING);
        let height = room.y.min(room.x / widening / Self::SHAPES.start()).min(tallest_cell);
        let width = room.x.min(height * widening * Self::SHAPES.end());
        let pitch = Vec2::new(width, height).floor().max(Vec2::ONE);
        let corner = (area.center() - cells * pitch / 2.0).round();
        Self { size, corner, pitch, area, is_zoomed: false, widening }
    }

    /// Returns the same board with cells `zoom` times as high. Its corner comes as near to the
    /// wanted one as it can without leaving more empty room around the board than the unzoomed one
    /// does.
    pub(crate) fn zoomed(&self, zoom: f32, corner_at: impl FnOnce(Vec2) -> Vec2) -> Self {
        let height = (self.pitch.y * zoom).round();
        if height <= self.pitch.y {
            return *self;
        }
        let pitch = Vec2::new((height * 0.9 * self.widening).round().max(self.pitch.x), height);
        let (ring, far_corner) = (Self::RING * pitch, self.corner + self.cells() * self.pitch);
        let first = self.corner.max(self.area.min + ring);
        let last = far_corner.min(self.area.max - ring) - self.cells() * pitch;
        let corner = corner_at(pitch).clamp(first.min(last), first.max(last)).round();
        Self { corner, pitch, is_zoomed: true, ..*self }
    }

    pub(crate) fn is_zoomed(&self) -> bool {
        self.is_zoomed
    }

    pub(crate) fn area(&self) -> Rect {
        self.area
    }

    /// Returns how many cells there are across and down.
    pub(crate) fn cells(&self) -> Vec2 {
        Vec2::new(self.size.columns().into(), self.size.rows().into())
    }

    /// Returns how many cells a pixel lies from the board's corner.
    pub(crate) fn in_cells(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner) / self.pitch
    }

    /// Returns the nearest cell that lies wholly within the area.
    pub(crate) fn nearest_in_sight(&self, cell: Cell) -> Cell {
        let (first, last) =
            (self.in_cells(self.area.min).ceil() + 1.0, self.in_cells(self.area.max).floor());
        let place = Self::place(cell).max(first).min(last).clamp(Vec2::ONE, self.cells());
        Cell::new(place.y as u8, place.x as u8)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Returns the distance to the next column and the next row.
    pub(crate) fn pitch(&self) -> Vec2 {
        self.pitch
    }

    /// Returns the width that a cell would have if it were not widened. Lines and marks go by it.
    pub(crate) fn unit(&self) -> f32 {
        self.pitch.x / self.widening
    }

    /// Returns a cell as a column and a row that can be eased between.
    pub(crate) fn place(cell: Cell) -> Vec2 {
        Vec2::new(cell.column().into(), cell.row().into())
    }

    pub(crate) fn centre_of_place(&self, place: Vec2) -> Vec2 {
        let reach = Self::RING / 2.0;
        self.corner + (place - 0.5).clamp(Vec2::splat(-reach), self.cells() + reach) * self.pitch
    }

    pub(crate) fn centre(&self, cell: Cell) -> Vec2 {
        self.centre_of_place(Self::place(cell))
    }

    /// Returns the share of a whole cell's width and height that this one has.
    pub(crate) fn share_of(&self, cell: Cell) -> Vec2 {
        let share = |at, last| if (1..=last).contains(&at) { 1.0 } else { Self::RING };
        Vec2::new(share(cell.column(), self.size.columns()), share(cell.row(), self.size.rows()))
    }

    /// Tells whether a tile at this place, which may be between cells, lies under a pixel.
    pub(crate) fn covers(&self, place: Vec2, pixel: Vec2) -> bool {
        (self.in_cells(pixel) - (place - 1.0)).floor() == Vec2::ZERO
    }

    /// Returns the cell under a pixel. Cells meet edge to edge, so a click between two tiles hits
    /// one.
    pub(crate) fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let place = self.in_cells(pixel).floor() + 1.0;
        // Casts saturate, and both ends of their range lie off the board.
        Some(Cell::new(place.y as u8, place.x as u8)).filter(|&cell| self.size.contains(cell))
    }
}

/// Prints the layout for the log.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, pitch) = (self.centre(Cell::new(1, 1)), self.pitch);
        write!(f, "x={:.1} y={:.1} dx={:.1} dy={:.1}", first.x, first.y, pitch.x, pitch.y)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::deal::Seed;

    #[test]
    fn the_board_fits_and_every_pixel_of_a_cell_picks_it() {
        let mut rng = Seed(1).rng();
        for _ in 0..200 {
            let size = Size::new(rng.random_range(1..=100), rng.random_range(1..=100)).unwrap();
            let area = Rect::new(
                0.0,
                42.0,
                rng.random_range(640..4000) as f32,
                rng.random_range(480..2200) as f32,
            );
            let layout = Layout::fit(size, area, 160.0);
            for ring in [Cell::new(0, 0), Cell::new(size.rows() + 1, size.columns() + 1)] {
                assert!(area.contains(layout.centre(ring)), "{size} in {area:?}");
                assert_eq!(layout.cell_at(layout.centre(ring)), None);
            }
            for cell in size.cells() {
                let first_pixel = layout.centre(cell) - layout.pitch() / 2.0;
                assert_eq!(first_pixel.fract(), Vec2::ZERO);
                let covers = |pixel| layout.covers(Layout::place(cell), pixel);
                assert!(covers(first_pixel) && covers(first_pixel + layout.pitch() - 1.0));
                assert!(
                    !covers(first_pixel - Vec2::X)
                        && !covers(first_pixel + layout.pitch() * Vec2::Y)
                );
                assert_eq!(layout.cell_at(first_pixel), Some(cell));
                assert_eq!(layout.cell_at(first_pixel + layout.pitch() - 1.0), Some(cell));
            }
        }
    }
}

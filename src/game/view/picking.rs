//! Tells which cell of a view the player means by a pixel.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{InView, Layout, Pose, View, spawning::TileSprite};
use crate::board::Cell;

#[derive(SystemParam)]
pub(crate) struct Picker<'w, 's> {
    views: Query<'w, 's, (&'static View, &'static Layout)>,
    sprites: Query<'w, 's, (&'static InView, &'static Pose), With<TileSprite>>,
}

impl Picker<'_, '_> {
    /// A tile that is on its way to a cell stands for that cell wherever it is seen. The cell
    /// itself cannot be picked until the tile has arrived.
    pub(crate) fn cell_at(&self, view: Entity, pixel: Vec2) -> Option<Cell> {
        let (shown, layout) = self.views.get(view).ok()?;
        let poses = self.sprites.iter().filter(|(its, _)| its.0 == view).map(|(_, pose)| pose);
        let has_no_tile = |cell: &Cell| shown.tiles.on(*cell).is_none();
        seen_at(pixel, layout, poses).or_else(|| layout.cell_at(pixel).filter(has_no_tile))
    }
}

/// Returns the cell of the tile that is seen at a pixel. Where tiles cross, the lower one is on
/// top.
pub(super) fn seen_at<'a>(
    pixel: Vec2,
    layout: &Layout,
    poses: impl Iterator<Item = &'a Pose>,
) -> Option<Cell> {
    let under = poses.filter(|pose| layout.covers(pose.seen(), pixel));
    under.max_by(|a, b| a.seen().y.total_cmp(&b.seen().y)).map(Pose::cell)
}

//! Keeps the [`Layout`] fitted to the board and the window.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Board;
use crate::game::{Step, layout::Layout, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    let size = app.world().resource::<Board>().round().grid().size();
    app.insert_resource(Layout::fit(size, Rect::default(), 1.0));
    app.add_systems(Update, fit.in_set(Step::Fit));
}

fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    interface: Res<UiScale>,
    board: Res<Board>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
) {
    /// Two tiles should not fill a screen.
    const TALLEST_CELL: f32 = 128.0;
    let (pixels, scale) = (window.physical_size().as_vec2(), window.scale_factor() * interface.0);
    let top = (board.head_height() * scale).min(pixels.y);
    let bottom = (pixels.y - board.foot_height(&settings) * scale).max(top);
    let area = Rect::new(0.0, top, pixels.x, bottom);
    layout.set_if_neq(Layout::fit(board.round().grid().size(), area, TALLEST_CELL * scale));
}

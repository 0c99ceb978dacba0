//! The window's icon. Wayland and macOS take none, and go by the application's id instead.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::PrimaryWindow, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::game::assets::{Art, Svg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set.run_if(resource_added::<Art>));
}

fn set(
    window: Single<Entity, With<PrimaryWindow>>,
    (art, svgs): (Res<Art>, Res<Assets<Svg>>),
    _on_the_main_thread: NonSendMarker,
) {
    const SIDE: u32 = 128;
    let Some(svg) = svgs.get(&art.app_icon) else { return };
    let pixels = svg.picture(Vec2::splat(SIDE as f32)).take_demultiplied();
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window) {
            window.set_window_icon(Icon::from_rgba(pixels, SIDE, SIDE).ok());
        }
    });
}

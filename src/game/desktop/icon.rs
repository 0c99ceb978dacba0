//! The window's icon. Wayland and macOS take none, and go by the application's id instead.

use bevy::prelude::*;
use winit::window::Icon;

use super::SystemWindow;
use crate::game::art::{Art, Svg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set.run_if(resource_added::<Art>));
}

fn set(window: SystemWindow, art: Res<Art>, svgs: Res<Assets<Svg>>) {
    const SIDE: u32 = 128;
    let Some(svg) = svgs.get(art.named("lianliankan")) else { return };
    let pixels = svg.picture(Vec2::splat(SIDE as f32)).take_demultiplied();
    let icon = Icon::from_rgba(pixels, SIDE, SIDE).ok();
    #[cfg(windows)]
    window.with(|window| {
        winit::platform::windows::WindowExtWindows::set_taskbar_icon(window, icon.clone())
    });
    window.with(|window| window.set_window_icon(icon));
}

//! The camera and the backdrop behind everything, which are kept to the size of the window.

use bevy::{prelude::*, sprite::Anchor, window::PrimaryWindow};
use rand::RngExt;

use crate::{
    deal::Seed,
    game::{
        art::{Hue, Palette, paint},
        shell::{Screen, Step},
        ui::LEAST_ROOM,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    // Until then a frame only clears the window, and the loading takes several.
    app.add_systems(OnExit(Screen::Loading), |mut camera: Single<&mut Camera>| {
        camera.is_active = true
    });
    app.add_systems(
        Update,
        (
            follow_window.before(Step::Input),
            paint_backdrop.after(Step::Fit).run_if(resource_changed::<Palette>),
        ),
    );
}

/// The depths are listed from back to front.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    Tile,
    Halo,
    Lifted,
    Mark,
    Cursor,
    Line,
    Spark,
}

/// Returns where in the world a physical pixel is. `above` orders what shares a depth, from 0 to 1.
pub(crate) fn world_point(pixel: Vec2, depth: Depth, above: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, f32::from(depth as u8) + above)
}

#[derive(Component)]
struct Backdrop;

fn spawn(mut commands: Commands) {
    // Sprites carry their own smooth edges, and multisampling would show seams between a line's
    // pieces.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Camera { is_active: false, ..default() },
        Msaa::Off,
    ));
    commands.spawn((
        Name::new("Backdrop"),
        Backdrop,
        Sprite { custom_size: Some(Vec2::ONE), ..default() },
        Anchor::TOP_LEFT,
        Transform::from_translation(world_point(Vec2::ZERO, Depth::Backdrop, 0.0)),
    ));
}

fn paint_backdrop(
    palette: Res<Palette>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
    mut beyond: ResMut<ClearColor>,
) {
    backdrop.image = images.add(pool_of_light(*palette));
    beyond.0 = palette.of(Hue::BackdropEdge);
}

/// A little grain hides the bands of so slow a gradient.
fn pool_of_light(palette: Palette) -> Image {
    const SIDE: u32 = 512;
    let [centre, edge] =
        [Hue::BackdropCentre, Hue::BackdropEdge].map(|hue| palette.of(hue).to_srgba());
    let mut grain = Seed(0).rng();
    paint::image_from_fn(SIDE, |point| {
        let distance = (point / SIDE as f32).distance(Vec2::new(0.5, 0.45)) / 0.8;
        let shade = centre.mix(&edge, EaseFunction::SmoothStep.sample_clamped(distance));
        (shade + Srgba::WHITE * grain.random_range(-0.004..0.004)).with_alpha(1.0)
    })
}

/// One world unit is one physical pixel, from the window's top left.
fn follow_window(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    mut projection: Single<&mut Projection>,
    mut backdrop: Single<&mut Transform, With<Backdrop>>,
    interface: ResMut<UiScale>,
) {
    if let Projection::Orthographic(view) = &mut **projection {
        view.viewport_origin = Vec2::Y;
        view.scale = window.scale_factor();
    }
    backdrop.scale = window.physical_size().as_vec2().max(Vec2::ONE).extend(1.0);

    let scale = interface_scale(window.size());
    interface.map_unchanged(|interface| &mut interface.0).set_if_neq(scale);
}

/// The scale goes in steps of an eighth, as each new size of text fills a new glyph atlas.
fn interface_scale(window: Vec2) -> f32 {
    let fitting = |room: Vec2| ((window / room).min_element() * 8.0).floor() / 8.0;
    // A tiling window manager may give less than the smallest size that the window asks for.
    fitting(Vec2::new(960.0, 600.0)).max(0.875).min(fitting(LEAST_ROOM)).max(0.25)
}

//! The camera and the backdrop behind everything, which are kept to the size of the window.

use std::time::Duration;

use bevy::{prelude::*, sprite::Anchor, window::PrimaryWindow};

use crate::{
    game::{
        art::{Hue, Palette, Scenery, Subject, progress},
        shell::{Expires, Pace, Settings, Step},
        ui::LEAST_ROOM,
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (follow_window.before(Step::Input), (show_painting, fade).chain().in_set(Step::Show)),
    );
}

const FADE: Duration = Duration::from_millis(240);

/// The depths are listed from back to front.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    Tile,
    Halo,
    Lifted,
    Sign,
    Cursor,
    Line,
    Spark,
}

/// Returns where in the world a physical pixel is. `above` orders what shares a depth, from 0 to 1.
pub(crate) fn world_point(pixel: Vec2, depth: Depth, above: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, f32::from(depth as u8) + above)
}

/// The [`Scenery`] behind everything, with the subject of the picture that it shows.
#[derive(Component)]
#[require(Scenery)]
pub(crate) struct Backdrop(Option<Subject>);

/// The picture before lies over the new one, and has been fading since this moment.
#[derive(Component)]
struct Fading(Moment);

fn spawn(mut commands: Commands) {
    // Sprites carry their own smooth edges, and multisampling would show seams between a line's
    // pieces.
    let camera = Camera { is_active: false, ..default() };
    commands.spawn((Name::new("Camera"), Camera2d, camera, Msaa::Off));
    commands.spawn((
        Name::new("Backdrop"),
        Backdrop(None),
        Sprite { custom_size: Some(Vec2::ONE), ..default() },
        Anchor::TOP_LEFT,
        Transform::from_translation(world_point(Vec2::ZERO, Depth::Backdrop, 0.0)),
    ));
}

fn show_painting(
    mut commands: Commands,
    (palette, settings, time): (Res<Palette>, Res<Settings>, Res<Time<Real>>),
    backdrop: Single<(Entity, &mut Backdrop, &Scenery, &mut Sprite)>,
    (mut beyond, mut camera): (ResMut<ClearColor>, Single<&mut Camera>),
) {
    let ((entity, mut shown, scenery, mut sprite), now) = (backdrop.into_inner(), time.elapsed());
    beyond.0 = palette.of(Hue::BackdropEdge);
    let Some((subject, image)) = scenery.painted().filter(|(_, new)| **new != sprite.image) else {
        return;
    };
    // Any picture before the first backdrop would have to be drawn again, whole.
    camera.is_active = true;
    let is_another = shown.0.replace(subject).is_some_and(|before| before != subject);
    if is_another && settings.has_motion() && palette.has_scenes() {
        let over = (Anchor::TOP_LEFT, Transform::from_xyz(0.0, 0.0, 0.5));
        let fading = (Fading(now), Expires(now + FADE), sprite.clone(), over);
        commands.entity(entity).despawn_children().with_child(fading);
    }
    sprite.image = image.clone();
}

fn fade(mut pace: Pace, fading: Single<(&Fading, &mut Sprite)>) {
    let (&Fading(since), mut sprite) = fading.into_inner();
    let done = EaseFunction::SmoothStep.sample_clamped(progress(pace.now(), since, FADE));
    sprite.color.set_alpha(1.0 - done);
    pace.stay_awake();
}

/// One world unit is one physical pixel, from the window's top left.
fn follow_window(
    window: Single<&Window, (With<PrimaryWindow>, Changed<Window>)>,
    mut projection: Single<&mut Projection>,
    backdrop: Single<(&mut Transform, &mut Scenery), With<Backdrop>>,
    interface: ResMut<UiScale>,
) {
    if let Projection::Orthographic(view) = &mut **projection {
        view.viewport_origin = Vec2::Y;
        view.scale = window.scale_factor();
    }
    let (mut transform, mut scenery) = backdrop.into_inner();
    let size = window.physical_size().as_vec2().max(Vec2::ONE);
    (transform.scale, scenery.size) = (size.extend(1.0), Some(size));

    let scale = interface_scale(window.size());
    interface.map_unchanged(|interface| &mut interface.0).set_if_neq(scale);
}

/// The scale goes in steps of an eighth, as each new size of text fills a new glyph atlas.
fn interface_scale(window: Vec2) -> f32 {
    let fitting = |room: Vec2| ((window / room).min_element() * 8.0).floor() / 8.0;
    // A tiling window manager may give less than the smallest size that the window asks for.
    fitting(Vec2::new(960.0, 600.0)).max(0.875).min(fitting(LEAST_ROOM)).max(0.25)
}

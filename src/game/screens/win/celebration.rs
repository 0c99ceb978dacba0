//! What flies over the scene after a win: confetti, fireworks, rising lanterns or falling petals.

use std::{f32::consts::TAU, time::Duration};

use bevy::{prelude::*, window::PrimaryWindow};
use rand::RngExt;

use super::Occasion;
use crate::{
    deal::Seed,
    game::{
        art::{Drawing, Emblem, Hue, Painter, Palette, Speaker, paint, progress},
        input::AnyPress,
        shell::{Expires, Pace, Screen, Settings, Step},
        view::{Depth, world_point},
    },
    modes::{Moment, Stars},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (skip, begin, fly).chain().in_set(Step::Show));
}

const FLIGHT: Duration = Duration::from_millis(2400);
/// The latest time at which a scrap starts.
const LAST_START: Duration = Duration::from_millis(800);

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Confetti,
    Fireworks,
    Lanterns,
    Petals,
}

/// Positions are fractions of the window's width and height.
#[derive(Component)]
pub(crate) struct Scrap {
    style: Style,
    since: Moment,
    from: Vec2,
    /// How far the scrap flies.
    throw: Vec2,
    /// How many times the scrap turns or sways during its flight.
    spin: f32,
    /// A fraction of the window's shorter side.
    size: f32,
}

fn style_of(occasion: Occasion) -> Option<Style> {
    match occasion {
        Occasion::BestTime
        | Occasion::Stars(Stars::Three)
        | Occasion::Victory
        | Occasion::GhostBeaten
        | Occasion::Contest(Some(_)) => Some(Style::Fireworks),
        Occasion::Win | Occasion::Stars(_) | Occasion::Contest(None) => Some(Style::Confetti),
        Occasion::Streak(_) => Some(Style::Lanterns),
        Occasion::ChapterEnd { .. } => Some(Style::Petals),
        Occasion::TimeUp | Occasion::RaceLost(_) | Occasion::GhostWon | Occasion::Demonstration => {
            None
        }
    }
}

fn begin(
    mut commands: Commands,
    occasion: Single<&Occasion, Added<Occasion>>,
    (time, settings, palette): (Res<Time<Real>>, Res<Settings>, Res<Palette>),
    (painter, mut speaker, mut images): (Painter, Speaker, ResMut<Assets<Image>>),
) {
    let Some(style) = style_of(**occasion) else { return };
    match style {
        Style::Confetti | Style::Lanterns => speaker.play(|sounds| &sounds.win),
        Style::Fireworks | Style::Petals => speaker.play(|sounds| &sounds.fanfare),
    }
    if !settings.has_motion() {
        return;
    }
    let mut picture = |emblem| {
        let canvas = painter.drawing(&Drawing::Emblem(emblem), Vec2::splat(128.0));
        let image = images.add(paint::image_from_canvas(canvas));
        Sprite { image, custom_size: Some(Vec2::ONE), ..default() }
    };
    let paper = |hue| Sprite::from_color(palette.of(hue), Vec2::new(1.0, 0.6));
    let hues = [Hue::Accent, Hue::Danger, Hue::Sky, Hue::Safe, Hue::Unproved];
    let (count, sprites) = match style {
        Style::Confetti => (160, hues.map(paper).to_vec()),
        Style::Fireworks => (144, vec![picture(Emblem::GoldStar)]),
        Style::Lanterns => (28, vec![picture(Emblem::Lantern)]),
        Style::Petals => (90, vec![picture(Emblem::Petal)]),
    };
    let mut rng = Seed(time.elapsed().subsec_nanos().into()).rng();
    for (index, sprite) in sprites.into_iter().cycle().take(count).enumerate() {
        let scrap = Scrap::new(style, index, time.elapsed(), &mut rng);
        let expires = Expires(scrap.since + FLIGHT);
        commands.spawn((Name::new("Scrap"), expires, scrap, sprite, DespawnOnExit(Screen::Win)));
    }
}

impl Scrap {
    fn new(style: Style, index: usize, now: Moment, rng: &mut impl RngExt) -> Self {
        /// Where the fireworks burst, one after another, beside the card.
        const BURSTS: [[f32; 2]; 6] =
            [[0.14, 0.3], [0.86, 0.24], [0.2, 0.68], [0.84, 0.62], [0.3, 0.12], [0.7, 0.1]];
        let mut within = |least: f32, most| rng.random_range(least..most);
        let (start, from, throw, size) = match style {
            Style::Confetti => {
                let (corner, inwards) =
                    if index.is_multiple_of(2) { (0.0, 1.0) } else { (1.0, -1.0) };
                let heading = Vec2::from_angle(within(-1.5, -0.95)) * Vec2::new(inwards, 1.0);
                (within(0.0, 0.25), Vec2::new(corner, 1.05), heading * within(0.5, 1.3), 0.022)
            }
            Style::Fireworks => {
                let burst = index % BURSTS.len();
                let heading = Vec2::from_angle(within(0.0, TAU)) * Vec2::new(0.13, 0.2);
                let start = burst as f32 / BURSTS.len() as f32;
                (start, BURSTS[burst].into(), heading * within(0.5, 1.0), within(0.016, 0.036))
            }
            Style::Lanterns => {
                let size = within(0.05, 0.13);
                let throw = Vec2::new(0.03, -9.0 * size);
                (within(0.0, 1.0), Vec2::new(within(0.0, 1.0), 1.1), throw, size)
            }
            Style::Petals => {
                let throw = Vec2::new(0.2, within(0.6, 1.2));
                (within(0.0, 1.0), Vec2::new(within(-0.2, 1.0), -0.05), throw, within(0.02, 0.045))
            }
        };
        let since = now + LAST_START.mul_f32(start);
        Self { style, since, from, throw, spin: within(2.0, 5.0), size }
    }
}

fn skip(
    mut commands: Commands,
    mut presses: MessageReader<AnyPress>,
    scraps: Query<Entity, With<Scrap>>,
) {
    if presses.read().count() > 0 {
        scraps.iter().for_each(|scrap| commands.entity(scrap).despawn());
    }
}

fn fly(
    mut pace: Pace,
    window: Single<&Window, With<PrimaryWindow>>,
    mut scraps: Query<(&Scrap, &mut Transform)>,
) {
    let pixels = window.physical_size().as_vec2();
    for (scrap, mut transform) in &mut scraps {
        pace.stay_awake();
        let done = progress(pace.now(), scrap.since, FLIGHT);
        let angle = TAU * scrap.spin * done;
        let thrown = EaseFunction::ExponentialOut.sample_clamped(done);
        // A tumbling scrap is seen edge on now and then.
        let (turning, tumbling) = (0.4 * angle + 40.0 * scrap.spin, angle.cos().abs().max(0.15));
        let (flown, fall, turn, height) = match scrap.style {
            Style::Confetti => (thrown, 0.55, turning, tumbling),
            Style::Fireworks => (thrown, 0.12, turning, 1.0),
            Style::Lanterns => (done, 0.0, 0.08 * (0.4 * angle).sin(), 1.0),
            Style::Petals => (done, 0.0, turning, tumbling),
        };
        let place =
            scrap.from + scrap.throw * flown + Vec2::new(0.004 * angle.sin(), fall * done * done);
        let side =
            scrap.size * pixels.min_element() * (5.0 * (1.0 - done)).min(40.0 * done).min(1.0);
        *transform = Transform {
            translation: world_point(place * pixels, Depth::Spark, 0.0),
            rotation: Quat::from_rotation_z(turn),
            scale: Vec3::new(side, side * height, 1.0),
        };
    }
}

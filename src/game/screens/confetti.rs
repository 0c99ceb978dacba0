//! The celebration of a win: two bursts of confetti from the window's lower corners.

use std::{f32::consts::TAU, time::Duration};

use bevy::{prelude::*, window::PrimaryWindow};
use rand::RngExt;

use crate::{
    deal::Seed,
    game::{
        art::{Hue, Palette, progress},
        play::LastResult,
        shell::{Expires, Pace, Screen, Settings, Step},
        view::{Depth, world_point},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Win),
        throw.run_if(|settings: Res<Settings>, last: Res<LastResult>| {
            settings.has_motion() && !last.record.is_demonstration()
        }),
    );
    app.add_systems(Update, fly.in_set(Step::Show));
}

const SCRAPS: usize = 160;
const FLIGHT: Duration = Duration::from_millis(2400);
const HUES: [Hue; 5] = [Hue::Accent, Hue::Danger, Hue::Sky, Hue::Safe, Hue::Unproved];

/// Places are shares of the window's width and height.
#[derive(Component)]
pub(crate) struct Scrap {
    since: Moment,
    from: Vec2,
    /// The air lets it fly this far.
    throw: Vec2,
    /// It turns this many times in the whole flight.
    spin: f32,
}

fn throw(mut commands: Commands, time: Res<Time<Real>>, palette: Res<Palette>) {
    let mut rng = Seed(time.elapsed().subsec_nanos().into()).rng();
    for index in 0..SCRAPS {
        let (corner, inwards) = if index % 2 == 0 { (0.0, 1.0) } else { (1.0, -1.0) };
        let heading = Vec2::from_angle(rng.random_range(-1.5..-0.95)) * Vec2::new(inwards, 1.0);
        let scrap = Scrap {
            since: time.elapsed() + FLIGHT.mul_f32(rng.random_range(0.0..0.08)),
            from: Vec2::new(corner, 1.05),
            throw: heading * rng.random_range(0.5..1.3),
            spin: rng.random_range(2.0..5.0),
        };
        let paper = Sprite::from_color(palette.of(HUES[index % HUES.len()]), Vec2::new(1.0, 0.6));
        commands.spawn((
            Name::new("Confetti"),
            Expires(scrap.since + FLIGHT),
            scrap,
            paper,
            DespawnOnExit(Screen::Win),
        ));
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
        let fall = Vec2::new(0.008 * angle.sin(), 0.55 * done * done);
        let place =
            scrap.from + scrap.throw * EaseFunction::ExponentialOut.sample_clamped(done) + fall;
        let side = 0.022 * pixels.min_element() * (5.0 * (1.0 - done)).min(1.0);
        *transform = Transform {
            translation: world_point(place * pixels, Depth::Spark, 0.0),
            rotation: Quat::from_rotation_z(0.4 * angle + 40.0 * scrap.spin),
            // It tumbles, and so is seen edge on now and then.
            scale: Vec3::new(side, side * angle.cos().abs().max(0.15), 1.0),
        };
    }
}

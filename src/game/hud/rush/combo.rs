//! The combo meter, which drains until the combo lapses and glows more as the combo grows.

use std::time::Duration;

use bevy::prelude::*;

use super::{badge, track};
use crate::{
    game::{
        art::Hue,
        play::Playing,
        shell::{Pace, Settings, Step},
        ui::{Ground, Ink, NodeLayout, Shade, Type, Words, row, text, words},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Step::Show).run_if(any_with_component::<ComboMeter>));
}

/// With reduced motion the meter drains in steps of this length.
const STEP: Duration = Duration::from_millis(500);

#[derive(Component)]
pub(crate) struct ComboMeter;

#[derive(Component)]
struct Badge;

#[derive(Component)]
struct Multiplier;

pub(super) fn meter() -> impl Bundle {
    let multiplier = (Multiplier, text(Phrase::NOTHING, Type::Heading));
    (
        Node { width: percent(36), ..row(8).centred() },
        children![
            text(say!("figure-combo"), Type::Caption),
            (Badge, badge(), Ground(Hue::Button), glow(1), children![multiplier]),
            track((ComboMeter, glow(1))),
        ],
    )
}

/// Returns a combo's background and text colours.
pub(super) fn hues(multiplier: u32) -> (Hue, Hue) {
    match multiplier {
        ..=1 => (Hue::Button, Hue::Text),
        2..=3 => (Hue::Sky, Hue::OnAccent),
        4..=6 => (Hue::Accent, Hue::OnAccent),
        _ => (Hue::Blaze, Hue::OnAccent),
    }
}

fn reach(multiplier: u32) -> Val {
    px(multiplier.saturating_sub(1) as f32 * 1.5)
}

pub(super) fn glow(multiplier: u32) -> (BoxShadow, Shade) {
    (BoxShadow::new(Color::NONE, px(0), px(0), px(0), reach(multiplier)), Shade(hues(multiplier).0))
}

fn show(
    (mut pace, settings, board): (Pace, Res<Settings>, Playing),
    mut fill: Single<&mut Node, With<ComboMeter>>,
    label: Single<(&mut Words, &mut Ink), With<Multiplier>>,
    mut lit: Query<
        (&mut Ground, &mut BoxShadow, &mut Shade, Has<Badge>),
        Or<(With<Badge>, With<ComboMeter>)>,
    >,
) {
    let time = board.time(pace.now());
    let combo = board.run().rules().combo().filter(|combo| time < combo.lapses_at);
    let multiplier = combo.map_or(1, |combo| combo.multiplier);
    let left = combo.map_or(Duration::ZERO, |combo| combo.lapses_at - time);
    let (shown, next_change) = if settings.has_motion() {
        (left, time)
    } else {
        let shown = STEP * left.as_millis().div_ceil(STEP.as_millis()) as u32;
        (shown, (time + left + STEP).saturating_sub(shown))
    };
    let share = combo.map_or(0.0, |combo| shown.div_duration_f32(combo.window).min(1.0));
    let width = percent(100.0 * share);
    fill.reborrow().map_unchanged(|node| &mut node.width).set_if_neq(width);
    pace.wake_at_any(combo.and_then(|_| board.moment_of(next_change)));

    let ((hue, ink), (mut words, mut shown_ink)) = (hues(multiplier), label.into_inner());
    words.set_if_neq(Words(words::times(multiplier)));
    shown_ink.set_if_neq(Ink(ink));
    for (mut ground, mut shadow, mut shade, is_badge) in &mut lit {
        // A single link has no colour of its own, but its meter must show on the track.
        ground.set_if_neq(Ground(if is_badge || multiplier > 1 { hue } else { Hue::QuietText }));
        shade.set_if_neq(Shade(hue));
        if shadow[0].blur_radius != reach(multiplier) {
            shadow[0].blur_radius = reach(multiplier);
        }
    }
}

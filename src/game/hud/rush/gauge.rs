//! The draining time bar with its seconds, and the warning as they run out.

use std::time::Duration;

use bevy::prelude::*;

use super::{badge, track};
use crate::{
    game::{
        art::{Hue, Speaker},
        hud::{in_seconds, seconds_until, whole_seconds},
        play::{Margins, Playing},
        shell::{Pace, Phase, Step},
        ui::{Border, Ground, Ink, NodeLayout, Rebuilt, Type, Words, row, text},
        view::Draw,
    },
    language::Phrase,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (drain, warn).run_if(any_with_component::<Gauge>);
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Feed));
}

/// The bar turns red at `NEARLY_OUT` seconds, and each second is counted out from `LAST_SECONDS`.
const NEARLY_OUT: u64 = 10;
const LAST_SECONDS: u64 = 5;

#[derive(Component)]
pub(crate) struct Gauge;

#[derive(Component)]
struct Badge;

#[derive(Component)]
struct Seconds;

/// The frame around the board in the last seconds.
#[derive(Component, PartialEq)]
struct Alarm;

pub(super) fn gauge() -> impl Bundle {
    let seconds = (Seconds, text(Phrase::NOTHING, Type::Strong));
    let badge = (Badge, badge(), Ground(Hue::Button), children![seconds]);
    (row(8).centred().growing(), children![badge, track(Gauge)])
}

/// Steps the bar once a second, so that the game can sleep in between.
fn drain(
    mut pace: Pace,
    board: Playing,
    gauge: Single<(&mut Node, &mut Ground), With<Gauge>>,
    mut label: Single<&mut Words, With<Seconds>>,
) {
    let Some(limit) = board.run().rules().time_limit() else { return };
    let seconds = seconds_until(limit.runs_out_at, &board, &mut pace).unwrap_or_default();
    let (node, mut ground) = gauge.into_inner();
    let share = Duration::from_secs(seconds).div_duration_f32(limit.full).min(1.0);
    node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    ground.set_if_neq(Ground(if seconds <= NEARLY_OUT { Hue::Danger } else { Hue::Accent }));
    label.set_if_neq(Words(in_seconds(seconds)));
}

fn warn(
    mut alarm: Rebuilt<Alarm>,
    (board, time, mut speaker): (Playing, Res<Time<Real>>, Speaker),
    mut badge: Single<&mut Ground, With<Badge>>,
    mut label: Single<&mut Ink, With<Seconds>>,
    margins: Res<Margins>,
    mut counted: Local<Option<u64>>,
) {
    let left = board.run().runs_out_in(time.elapsed()).map(whole_seconds);
    let left = left.filter(|seconds| (1..=LAST_SECONDS).contains(seconds));
    badge.set_if_neq(Ground(left.map_or(Hue::Button, |_| Hue::Danger)));
    label.set_if_neq(Ink(left.map_or(Hue::Text, |_| Hue::OnAccent)));
    if std::mem::replace(&mut *counted, left) != left
        && let Some(seconds) = left
    {
        speaker.play_raised(|sounds| &sounds.tick, (LAST_SECONDS - seconds) as u32);
    }
    alarm.show(left.map(|_| Alarm), |_| {
        let frame = Node {
            top: px(margins.top),
            bottom: px(0),
            border: UiRect::all(px(6)),
            ..row(0).floating().full_width()
        };
        (Name::new("Alarm"), frame, Border(Hue::Danger), DespawnOnExit(Phase::Running))
    });
}

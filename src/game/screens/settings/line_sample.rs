//! A line under the choice of its speed, which is drawn anew at each choice.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, progress},
        input::Action,
        shell::{Pace, Setting, Settings, Step},
        ui::{Ground, NodeLayout, row},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, grow.in_set(Step::Show));
}

/// A setting's name gets this much room.
pub(super) const INDENT: f32 = 112.0;

/// When the line began to grow.
#[derive(Component)]
struct Sample(Option<Moment>);

pub(super) fn sample() -> impl Bundle {
    let line = Node { border_radius: BorderRadius::MAX, ..default() };
    (
        row(0).high(4).with_margin(UiRect::left(px(INDENT))).rigid(),
        children![(Sample(None), line, Ground(Hue::Accent))],
    )
}

fn grow(
    mut pace: Pace,
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    line: Single<(&mut Sample, &mut Node)>,
) {
    let (mut sample, mut node) = line.into_inner();
    if actions.read().filter(|action| matches!(action, Action::Set(Setting::Line(_)))).count() > 0 {
        sample.0 = Some(pace.now());
    }
    if let Some(since) = sample.0 {
        let done = progress(pace.now(), since, settings.line_time());
        node.width = percent(100.0 * done);
        sample.0.take_if(|_| done == 1.0);
        pace.stay_awake();
    }
}

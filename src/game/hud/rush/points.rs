//! The points that rise from each link, with the charms that have acted on it.

use std::time::Duration;

use bevy::prelude::*;

use super::combo;
use crate::{
    game::{
        art::progress,
        play::{Board, MainView, Outcome},
        shell::{Expires, Pace, Phase, Settings, Step},
        ui::{Ground, Layer, NodeLayout, Type, charms, inked_text, row, words},
        view::{Draw, Layout},
    },
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (throw_points, raise_points).chain().run_if(in_state(Phase::Running));
    app.add_systems(Update, systems.in_set(Step::Show).after(Draw::Feed));
}

const RISE: Duration = Duration::from_millis(800);
/// From this combo on, the points are in large type.
const LARGE_FROM: u32 = 4;

#[derive(Component)]
struct Points {
    since: Moment,
    /// In UI units.
    from: Vec2,
}

fn throw_points(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (board, interface): (Res<Board>, Res<UiScale>),
    layout: Single<&Layout, With<MainView>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
) {
    let linked =
        outcomes.read().filter_map(|outcome| outcome.link()?.points().last().copied()).last();
    let (Some(cell), Some(combo)) = (linked, board.run().rules().combo()) else { return };
    let (ground, ink) = combo::hues(combo.multiplier);
    let style = if combo.multiplier < LARGE_FROM { Type::Strong } else { Type::Heading };
    let pill =
        Node { border_radius: BorderRadius::MAX, ..row(2).centred().floating().padded(8, 0) };
    let from = layout.centre(cell) / (window.scale_factor() * interface.0);
    let acting = board.run().rules().hand().held().iter().filter(|held| held.gain.is_some());
    commands.spawn((
        (Name::new("Points"), Points { since: time.elapsed(), from }),
        (pill, Ground(ground), combo::glow(combo.multiplier), GlobalZIndex::from(Layer::Note)),
        (Expires(time.elapsed() + RISE), DespawnOnExit(Phase::Running)),
        Children::spawn((
            Spawn(inked_text(words::gain(combo.points), style, ink)),
            SpawnIter(
                Vec::from_iter(acting.map(|held| charms::picture(held.token, 24))).into_iter(),
            ),
        )),
    ));
}

fn raise_points(
    mut pace: Pace,
    settings: Res<Settings>,
    mut points: Query<(&Points, &mut Node, &mut UiTransform)>,
) {
    for (&Points { since, from }, mut node, mut transform) in &mut points {
        let done = progress(pace.now(), since, RISE);
        let done = if settings.has_motion() { done } else { 0.0 };
        let height = 28.0 * EaseFunction::CubicOut.sample_clamped(done);
        let scale = Vec2::splat((5.0 * (1.0 - done)).min(1.0));
        (node.left, node.top) = (px(from.x), px(from.y - height));
        *transform = UiTransform { translation: Val2::percent(-50, -50), scale, ..default() };
        pace.stay_awake();
    }
}

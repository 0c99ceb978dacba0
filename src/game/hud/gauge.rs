//! Rush's draining bar, the points that rise from each link, and the call of time.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, progress},
        input::Solid,
        play::{Board, MainView, Outcome, Playing},
        shell::{Expires, Pace, Phase, Screen, Settings, Step},
        ui::{self, Ground, Layer, NodeLayout, Type, row, text, theme},
        view::{Draw, Effect, InView, Layout},
    },
    language::{Phrase, say},
    modes::Moment,
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(
        Update,
        (
            drain.run_if(resource_exists::<Board>),
            (throw_points, raise_points, call_time).chain().run_if(in_state(Phase::Running)),
        )
            .in_set(Step::Show)
            .after(Draw::Feed),
    );
}

const NEARLY_OUT: Duration = Duration::from_secs(10);
const CALL: Duration = Duration::from_millis(1200);
const RISE: Duration = Duration::from_millis(800);

#[derive(Component)]
pub(crate) struct Gauge;

#[derive(Component)]
struct Points {
    since: Moment,
    /// It is in the interface's units.
    from: Vec2,
}

fn spawn(mut commands: Commands, board: Res<Board>, screen: Res<State<Screen>>) {
    let track = Node {
        top: px(theme::BAR_HEIGHT),
        height: px(theme::GAUGE_HEIGHT),
        ..row(0).floating().full_width()
    };
    let fill = Node { border_radius: BorderRadius::right(px(6)), ..default() };
    if board.run().rules().time_limit().is_some() {
        commands.spawn((
            Name::new("Gauge"),
            (track, Solid),
            Ground(Hue::Button),
            DespawnOnExit(*screen.get()),
            children![(Gauge, fill, Ground(Hue::Accent))],
        ));
    }
}

/// It steps at each second of the clock, which has a frame anyway, and the game sleeps in between.
fn drain(mut pace: Pace, board: Playing, gauge: Single<(&mut Node, &mut Ground), With<Gauge>>) {
    let (Some(limit), time) = (board.run().rules().time_limit(), board.time(pace.now())) else {
        return;
    };
    let (node, mut ground) = gauge.into_inner();
    let second = Duration::from_secs(time.as_secs());
    let shown = if limit.left(time).is_zero() { time } else { second };
    node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * limit.share_left(shown)));
    let is_nearly_out = limit.left(shown) < NEARLY_OUT;
    ground.set_if_neq(Ground(if is_nearly_out { Hue::Danger } else { Hue::Accent }));
    pace.wake_at_any(board.moment_of(second + Duration::from_secs(1), pace.now()));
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
    let pill = Node { border_radius: BorderRadius::MAX, ..row(0).floating().padded(8, 0) };
    commands.spawn((
        Name::new("Points"),
        Points {
            since: time.elapsed(),
            from: layout.centre(cell) / (window.scale_factor() * interface.0),
        },
        (pill, Ground(Hue::Bar), GlobalZIndex::from(Layer::Note)),
        (Expires(time.elapsed() + RISE), DespawnOnExit(Phase::Running)),
        children![text(Phrase::Verbatim(format!("+{}", combo.points)), Type::Strong)],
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
        let scale = (5.0 * (1.0 - done)).min(1.0);
        (node.left, node.top) = (px(from.x), px(from.y - height));
        *transform = UiTransform {
            translation: Val2::percent(-50, -50),
            scale: Vec2::splat(scale),
            ..default()
        };
        pace.stay_awake();
    }
}

/// As an effect it holds the end screen back, so that a last hurried click presses no button there.
fn call_time(
    mut commands: Commands,
    time: Res<Time<Real>>,
    mut outcomes: MessageReader<Outcome>,
    view: Single<Entity, With<MainView>>,
) {
    for _ in outcomes.read().filter(|outcome| matches!(outcome, Outcome::OutOfTime)) {
        let card = ui::panel(row(0).padded(32, 8));
        commands.spawn((
            (Effect, Expires(time.elapsed() + CALL), InView(*view)),
            ui::screen("Call", Layer::Note),
            children![(card, children![text(say!("time-up"), Type::Huge)])],
        ));
    }
}

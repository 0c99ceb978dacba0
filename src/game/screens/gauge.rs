//! Rush's draining bar, the points that rise from each link, and the call of time.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        Step,
        input::Solid,
        layout::Layout,
        motion::progress,
        pace::Pace,
        play::{Board, Fleeting, Outcome},
        settings::Settings,
        states::{Phase, Screen},
        theme::{self, Hue, Type},
        widgets::{self, Ground, Layer, text},
    },
    language::{Phrase, say},
    modes::Rush,
    round::Moment,
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_systems(
        Update,
        (drain, (throw_points, raise_points, call_time).chain().run_if(in_state(Phase::Running)))
            .in_set(Step::Show),
    );
}

const NEARLY_OUT: Duration = Duration::from_secs(10);
const CALL: Duration = Duration::from_millis(1200);
const RISE: Duration = Duration::from_millis(800);

#[derive(Component)]
pub(in crate::game) struct Gauge;

/// It holds the end screen back, so that a last hurried click presses none of its buttons.
#[derive(Component)]
#[require(Fleeting)]
struct Call {
    until: Moment,
}

#[derive(Component)]
struct Points {
    since: Moment,
    /// In the interface's units.
    from: Vec2,
}

fn spawn(mut commands: Commands, board: Res<Board>, screen: Res<State<Screen>>) {
    let track = Node {
        position_type: PositionType::Absolute,
        top: px(theme::BAR_HEIGHT),
        width: percent(100),
        height: px(theme::GAUGE_HEIGHT),
        ..default()
    };
    let fill = Node { border_radius: BorderRadius::right(px(6)), ..default() };
    if board.run().rush().is_some() {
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
fn drain(mut pace: Pace, board: Res<Board>, gauge: Single<(&mut Node, &mut Ground), With<Gauge>>) {
    let (Some(rush), time) = (board.run().rush(), board.time(pace.now())) else { return };
    let (node, mut ground) = gauge.into_inner();
    let second = Duration::from_secs(time.as_secs());
    let shown = if rush.time_left(time).is_zero() { time } else { second };
    node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * rush.share_left(shown)));
    ground.set_if_neq(Ground(if rush.time_left(shown) < NEARLY_OUT {
        Hue::Danger
    } else {
        Hue::Accent
    }));
    pace.wake_at_any(board.moment_of(second + Duration::from_secs(1), pace.now()));
}

fn throw_points(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    (board, layout, interface): (Res<Board>, Res<Layout>, Res<UiScale>),
    window: Single<&Window>,
    time: Res<Time<Real>>,
) {
    let linked =
        outcomes.read().filter_map(|outcome| outcome.link()?.points().last().copied()).last();
    let (Some(cell), Some(rush)) = (linked, board.run().rush()) else { return };
    let pill = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    commands.spawn((
        Name::new("Points"),
        Points {
            since: time.elapsed(),
            from: layout.centre(cell) / (window.scale_factor() * interface.0),
        },
        (pill, Ground(Hue::Bar), GlobalZIndex::from(Layer::Note)),
        DespawnOnExit(Phase::Running),
        children![text(
            Phrase::Verbatim(format!("+{}", Rush::POINTS_A_LINK * rush.last_multiplier())),
            Type::Strong
        )],
    ));
}

fn raise_points(
    mut commands: Commands,
    mut pace: Pace,
    settings: Res<Settings>,
    mut points: Query<(Entity, &Points, &mut Node, &mut UiTransform)>,
) {
    for (entity, &Points { since, from }, mut node, mut transform) in &mut points {
        let done = progress(pace.now(), since, RISE);
        let (height, scale) = match settings.has_motion() {
            true => {
                (28.0 * EaseFunction::CubicOut.sample_clamped(done), (5.0 * (1.0 - done)).min(1.0))
            }
            false => (0.0, 1.0),
        };
        (node.left, node.top) = (px(from.x), px(from.y - height));
        *transform = UiTransform {
            translation: Val2::percent(-50, -50),
            scale: Vec2::splat(scale),
            ..default()
        };
        pace.stay_awake();
        if done == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn call_time(
    mut commands: Commands,
    mut pace: Pace,
    mut outcomes: MessageReader<Outcome>,
    calls: Query<(Entity, &Call)>,
) {
    for _ in outcomes.read().filter(|outcome| matches!(outcome, Outcome::OutOfTime)) {
        let card = widgets::panel(Node { padding: UiRect::axes(px(32), px(8)), ..default() });
        commands.spawn((
            Call { until: pace.now() + CALL },
            widgets::screen("Call", Layer::Note),
            children![(card, children![text(say!("time-up"), Type::Huge)])],
        ));
    }
    for (entity, call) in &calls {
        pace.wake_at(call.until);
        if pace.now() >= call.until {
            commands.entity(entity).despawn();
        }
    }
}

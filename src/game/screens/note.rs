//! A few words at the foot of the table, for a moment. Clicks pass through them.

use std::time::Duration;

use bevy::prelude::*;

use super::{advice, words};
use crate::{
    board::{Route, WhyNot},
    game::{
        Launch, Step,
        assets::Levels,
        pace::Pace,
        play::{Board, Draw, Outcome, Reveal, WHY_NOT_STAYS},
        settings::Settings,
        states::{Phase, Screen},
        theme::{self, Type},
        widgets::{Layer, paragraph},
    },
    round::{Event, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), warn_of_config.run_if(run_once));
    app.add_systems(
        Update,
        (explain, introduce, place, expire).chain().in_set(Step::Show).after(Draw::Cue),
    );
}

const GLIMPSE: Duration = Duration::from_secs(2);
const BRIEFLY: Duration = Duration::from_secs(6);
const LONG_ENOUGH_TO_READ: Duration = Duration::from_secs(15);

const CANNOT_DEAL: &str =
    "Found no deal on this shape that can be cleared. Try another rule or gravity.";

/// What the rule and the buttons take of the bar.
const BESIDE_THE_FIGURES: UiRect = UiRect::px(128.0, 328.0, 0.0, 0.0);

const NO_TILE: &str = "Right-click a tile, or select it first, to light up its twins";
const CANNOT_SHUFFLE: &str = "Found no way to arrange these tiles that can be cleared";

/// At the foot it would hide the route that it is about, so it stands on a strip instead.
#[derive(Component)]
pub(super) struct OffTheTable;

#[derive(Component)]
pub(super) struct Note {
    until: Moment,
}

fn note(words: String, ground: Color, until: Moment) -> impl Bundle {
    let foot = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        ..default()
    };
    let pill = Node {
        max_width: percent(92),
        padding: UiRect::axes(px(16), px(4)),
        border_radius: BorderRadius::all(px(16)),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    (
        Name::new("Note"),
        Note { until },
        foot,
        GlobalZIndex::from(Layer::Note),
        DespawnOnExit(Phase::Running),
        children![(
            pill,
            BackgroundColor(ground),
            children![paragraph(words, Type::Body, Justify::Center)]
        )],
    )
}

/// A game that starts without the menu has not shown the fault yet.
fn warn_of_config(mut commands: Commands, launch: Res<Launch>, time: Res<Time<Real>>) {
    if let (Some(fault), Some(_)) = (&launch.config_fault, &launch.opening) {
        commands.spawn(note(
            words::config_fault(fault),
            theme::WARNING,
            time.elapsed() + LONG_ENOUGH_TO_READ,
        ));
    }
}

/// Each outcome takes the last note away, and may leave its own.
fn explain(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut reveals: MessageReader<Reveal>,
    board: Res<Board>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    notes: Query<Entity, With<Note>>,
) {
    let outcome = outcomes.read().last();
    let refusal = reveals.read().last().and_then(|Reveal(attempt)| attempt.result.as_ref().err());
    if outcome.is_some() || refusal.is_some() {
        notes.iter().for_each(|note| commands.entity(note).despawn());
    }
    let is_rush = board.run().rush().is_some();
    let (words, stay) = match (refusal, outcome) {
        (Some(why), _) => (Some(advice::why_not(why)), WHY_NOT_STAYS),
        (_, Some(Outcome::Round(Event::Advised(given)))) if !is_rush => {
            (advice::advice(given), LONG_ENOUGH_TO_READ)
        }
        (_, Some(Outcome::Thinking)) => (Some("Working it out…".to_owned()), LONG_ENOUGH_TO_READ),
        (_, Some(Outcome::Refused(aid))) => (Some(advice::refusal(*aid).to_owned()), BRIEFLY),
        (_, Some(Outcome::Round(Event::Shuffled))) if is_rush => {
            (Some("Shuffled".to_owned()), GLIMPSE)
        }
        (_, Some(Outcome::NoTile)) => (Some(NO_TILE.to_owned()), BRIEFLY),
        (_, Some(Outcome::CannotShuffle)) => (Some(CANNOT_SHUFFLE.to_owned()), BRIEFLY),
        (_, Some(Outcome::CannotDeal)) => (Some(CANNOT_DEAL.to_owned()), BRIEFLY),
        _ => return,
    };
    let Some(words) = words else { return };
    let mut note = commands
        .spawn((note(words, theme::BUTTON, time.elapsed() + stay), DespawnOnExit(*screen.get())));
    let drawn = match refusal {
        Some(WhyNot::TooManyTurns { route, .. }) => Some(route),
        _ => board.round().marked().and_then(|marked| marked.route.as_ref()),
    };
    let rows = board.round().grid().size().rows();
    let runs_below = |route: &Route| route.points().iter().any(|point| point.row() > rows);
    if drawn.is_some_and(runs_below) {
        note.insert(OffTheTable);
    }
}

/// Once a new board is on show, as its start may have come before the table was.
fn introduce(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut is_due: Local<bool>,
    (board, levels, time): (Res<Board>, Res<Levels>, Res<Time<Real>>),
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
) {
    *is_due |= Outcome::has_started(&mut outcomes);
    let is_on_show =
        *screen.get() == Screen::Play && phase.is_some_and(|phase| *phase.get() == Phase::Running);
    if is_on_show
        && std::mem::take(&mut *is_due)
        && let Some(words) = advice::introduction(board.run(), &levels)
    {
        commands.spawn(note(words, theme::BUTTON, time.elapsed() + LONG_ENOUGH_TO_READ));
    }
}

fn place(
    board: Res<Board>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    mut notes: Query<(&mut Node, Has<OffTheTable>), With<Note>>,
) {
    let foot = if *screen.get() == Screen::Menu { 0.0 } else { board.foot_height(&settings) };
    for (mut node, is_off_the_table) in &mut notes {
        let (strip, auto) = (px(theme::BAR_HEIGHT), Val::Auto);
        let (top, bottom, height, padding) = match (is_off_the_table, board.lesson()) {
            (false, _) => (auto, px(foot + 4.0), auto, UiRect::ZERO),
            (true, Some(_)) => (auto, px(0), strip, UiRect::ZERO),
            (true, None) => (px(0), auto, strip, BESIDE_THE_FIGURES),
        };
        node.set_if_neq(Node { top, bottom, height, padding, ..node.clone() });
    }
}

fn expire(mut commands: Commands, mut pace: Pace, notes: Query<(Entity, &Note)>) {
    for (entity, note) in &notes {
        if pace.now() < note.until {
            pace.wake_at(note.until);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

//! A few words at the foot of the table, for a moment. Clicks pass through them.

use std::time::Duration;

use bevy::prelude::*;

use super::{advice, words};
use crate::{
    board::{Route, WhyNot},
    game::{
        Launch, Step,
        assets::Levels,
        layout::Layout,
        pace::Pace,
        play::{Board, Draw, Outcome, Reveal, WHY_NOT_STAYS},
        settings::Settings,
        states::{Phase, Screen},
        theme::{self, Hue, Type},
        toast::KeptClear,
        widgets::{Ground, Layer, Ring, paragraph},
    },
    language::{Phrase, say},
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

/// What the rule and the buttons take of the bar.
const BESIDE_THE_FIGURES: UiRect = UiRect::px(128.0, 328.0, 0.0, 0.0);

/// At the foot it would hide the route that it is about, so it stands on a strip instead.
#[derive(Component)]
pub(super) struct OffTheTable;

#[derive(Component)]
pub(super) struct Note {
    until: Moment,
}

fn note(words: Phrase, ground: Hue, until: Moment) -> impl Bundle {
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
        (Note { until }, KeptClear),
        foot,
        GlobalZIndex::from(Layer::Note),
        DespawnOnExit(Phase::Running),
        children![(
            pill,
            Ground(ground),
            (Outline::new(px(1), px(0), Color::NONE), Ring(Hue::Rim)),
            children![paragraph(words, Type::Body, Justify::Center)]
        )],
    )
}

/// A game that starts without the menu has not shown the fault yet.
fn warn_of_config(mut commands: Commands, launch: Res<Launch>, time: Res<Time<Real>>) {
    if let (Some(fault), Some(_)) = (&launch.config_fault, &launch.opening) {
        commands.spawn(note(
            words::config_fault(fault),
            Hue::Warning,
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
        (_, Some(Outcome::Thinking)) => (Some(say!("thinking")), LONG_ENOUGH_TO_READ),
        (_, Some(Outcome::Refused(aid))) => (Some(advice::refusal(*aid)), BRIEFLY),
        (_, Some(Outcome::Round(Event::Shuffled))) if is_rush => (Some(say!("shuffled")), GLIMPSE),
        (_, Some(Outcome::NoTile)) => (Some(say!("no-tile")), BRIEFLY),
        (_, Some(Outcome::CannotShuffle)) => (Some(say!("cannot-shuffle")), BRIEFLY),
        (_, Some(Outcome::CannotDeal)) => (Some(say!("cannot-deal")), BRIEFLY),
        _ => return,
    };
    let Some(words) = words else { return };
    let mut note = commands
        .spawn((note(words, Hue::Button, time.elapsed() + stay), DespawnOnExit(*screen.get())));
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

#[derive(Default)]
struct Told {
    board: bool,
    zoom: bool,
}

/// Once a new board is on show, as its start may have come before the table was.
fn introduce(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut was_told_of: Local<Told>,
    layout: Res<Layout>,
    window: Single<&Window>,
    (board, levels, launch, time): (Res<Board>, Res<Levels>, Res<Launch>, Res<Time<Real>>),
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
) {
    /// In logical pixels. A lower tile is hard to make out and to hit.
    const SMALL: f32 = 24.0;
    was_told_of.board &= !Outcome::has_started(&mut outcomes);
    let is_on_show =
        *screen.get() == Screen::Play && phase.is_some_and(|phase| *phase.get() == Phase::Running);
    if !is_on_show || std::mem::replace(&mut was_told_of.board, true) {
        return;
    }
    let is_small =
        layout.pitch().y < SMALL * window.scale_factor() && launch.config_fault.is_none();
    let zoom = || {
        (is_small && !std::mem::replace(&mut was_told_of.zoom, true)).then(|| say!("how-to-zoom"))
    };
    if let Some(words) = advice::introduction(board.run(), &levels).or_else(zoom) {
        commands.spawn(note(words, Hue::Button, time.elapsed() + LONG_ENOUGH_TO_READ));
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

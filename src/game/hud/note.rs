//! A note shows a few words at the foot of the board for a moment. Clicks pass through it.

use std::time::Duration;

use bevy::prelude::*;

use super::advice;
use crate::{
    board::{Route, WhyNot},
    game::{
        art::{Album, Hue, Levels},
        play::{Board, MainView, Margins, Outcome, Reveal, WHY_NOT_STAYS},
        shell::{Expires, Launch, Phase, Screen, Step},
        ui::{
            Ground, KeptClear, Layer, NodeLayout, Type, column, outline, paragraph, row, theme,
            words,
        },
        view::{Draw, Layout, View},
    },
    language::{Phrase, say},
    modes::Moment,
    round::{Act, Played},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), warn_of_config.run_if(run_once));
    app.add_systems(
        Update,
        (explain, introduce, place).chain().in_set(Step::Show).after(Draw::Feed),
    );
}

const GLIMPSE: Duration = Duration::from_secs(2);
const BRIEFLY: Duration = Duration::from_secs(6);
const LONG_ENOUGH_TO_READ: Duration = Duration::from_secs(15);

/// The parts of the bar that the rule and the buttons take up.
pub(super) const BESIDE_THE_FIGURES: UiRect = UiRect::px(128.0, 264.0, 0.0, 0.0);

/// Marks a note that is shown on a strip, hiding the bar's figures. A note goes there if at the
/// foot it would hide the route that it explains.
#[derive(Component)]
pub(super) struct OnAStrip;

#[derive(Component)]
pub(crate) struct Note;

fn note(words: Phrase, ground: Hue, until: Moment) -> impl Bundle {
    let foot = row(0).floating().full_width().fully_centred();
    let pill = Node { max_width: percent(92), ..column(0).padded(16, 4).rounded(16) };
    let words = children![paragraph(words, Type::Body, Justify::Center)];
    (
        (Name::new("Note"), Note, Expires(until), KeptClear),
        (foot, GlobalZIndex::from(Layer::Note), DespawnOnExit(Phase::Running)),
        children![(pill, Ground(ground), outline(1, Hue::Rim), words)],
    )
}

/// Shows a config error when a game starts without the menu, which would have shown it.
fn warn_of_config(mut commands: Commands, launch: Res<Launch>, time: Res<Time<Real>>) {
    if let (Some(fault), Some(_)) = (&launch.config_fault, &launch.opening) {
        let until = time.elapsed() + LONG_ENOUGH_TO_READ;
        commands.spawn(note(words::config_fault(fault), Hue::Warning, until));
    }
}

/// Each outcome removes the last note, and may add its own.
fn explain(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut reveals: MessageReader<Reveal>,
    board: Option<Res<Board>>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    notes: Query<Entity, With<Note>>,
) {
    let outcome = outcomes.read().last();
    let refusal = reveals.read().last().and_then(|Reveal(attempt)| attempt.result.as_ref().err());
    if outcome.is_some() || refusal.is_some() {
        notes.iter().for_each(|note| commands.entity(note).despawn());
    }
    // Where a dead end cannot lose the game, it does not matter whether a hint is safe.
    let is_forgiving =
        board.as_ref().is_some_and(|board| board.run().rules().shuffles_when_stuck());
    let position = board.as_ref().map(|board| board.round().position());
    let has_sliding = position.is_some_and(|position| position.variant().has_sliding);
    let is_words = board.as_ref().is_some_and(|board| board.run().mode().words().is_some());
    let (words, stay) = match (refusal, outcome) {
        (Some(why), _) => (Some(why.phrase(has_sliding, is_words)), WHY_NOT_STAYS),
        (_, Some(Outcome::Seat(Event::Mistaken(_)))) => (Some(say!("not-that-one")), GLIMPSE),
        (_, Some(&Outcome::Seat(Event::Held(tile)))) => {
            (position.map(|position| tile.why_held(position)), WHY_NOT_STAYS)
        }
        (_, Some(Outcome::Seat(Event::Advised(given, _)))) if !is_forgiving => {
            (advice::advice(given), LONG_ENOUGH_TO_READ)
        }
        (_, Some(Outcome::Thinking)) => (Some(say!("thinking")), LONG_ENOUGH_TO_READ),
        (_, Some(Outcome::Refused(allowance))) => {
            (board.as_ref().map(|board| advice::refusal(*allowance, board.run())), BRIEFLY)
        }
        (_, Some(Outcome::NoItem)) => (Some(say!("no-item")), BRIEFLY),
        (_, Some(Outcome::Seat(Event::Played(Played { act: Act::Shuffled, .. }))))
            if is_forgiving =>
        {
            (Some(say!("shuffled")), GLIMPSE)
        }
        (_, Some(Outcome::NoTile)) => (Some(say!("no-tile")), BRIEFLY),
        (_, Some(Outcome::CannotShuffle)) => (Some(say!("cannot-shuffle")), BRIEFLY),
        (_, Some(Outcome::CannotDeal)) => (Some(say!("cannot-deal")), BRIEFLY),
        _ => return,
    };
    let Some(words) = words else { return };
    let mut note = commands
        .spawn((note(words, Hue::Button, time.elapsed() + stay), DespawnOnExit(*screen.get())));
    let Some(board) = board else { return };
    let drawn = match refusal {
        Some(WhyNot::TooManyTurns { route, .. }) => Some(route),
        _ => board.seat().marked().and_then(|marked| marked.route.as_ref()),
    };
    let rows = board.round().grid().size().rows();
    let runs_below = |route: &Route| route.points().iter().any(|point| point.row() > rows);
    if drawn.is_some_and(runs_below) {
        note.insert(OnAStrip);
    }
}

#[derive(Default)]
struct Told {
    board: bool,
    zoom: bool,
}

/// Introduces a new board once it is visible, which may be a frame after it starts.
fn introduce(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut was_told_of: Local<Told>,
    layouts: Query<&Layout, (With<MainView>, With<View>)>,
    window: Single<&Window>,
    (board, levels, launch, time): (Option<Res<Board>>, Res<Levels>, Res<Launch>, Res<Time<Real>>),
    (screen, album): (Res<State<Screen>>, Res<Album>),
) {
    /// A tile less than this many logical pixels high is hard to see and to hit.
    const SMALL: f32 = 24.0;
    was_told_of.board &= outcomes.read().filter(|outcome| outcome.starts_a_round()).count() == 0;
    let (Some(board), Ok(layout), Screen::Play) = (board, layouts.single(), screen.get()) else {
        return;
    };
    if std::mem::replace(&mut was_told_of.board, true) {
        return;
    }
    let is_small =
        layout.pitch().y < SMALL * window.scale_factor() && launch.config_fault.is_none();
    let zoom = || {
        (is_small && !std::mem::replace(&mut was_told_of.zoom, true)).then(|| say!("how-to-zoom"))
    };
    if let Some(words) = advice::introduction(board.run(), &levels, &album).or_else(zoom) {
        commands.spawn(note(words, Hue::Button, time.elapsed() + LONG_ENOUGH_TO_READ));
    }
}

fn place(
    margins: Res<Margins>,
    screen: Res<State<Screen>>,
    mut notes: Query<(&mut Node, Has<OnAStrip>), With<Note>>,
) {
    for (mut node, is_on_a_strip) in &mut notes {
        let (strip, auto) = (px(theme::BAR_HEIGHT), Val::Auto);
        let (top, bottom, height, padding) = match (is_on_a_strip, screen.get()) {
            (false, _) => (auto, px(margins.bottom + 4.0), auto, UiRect::right(px(margins.right))),
            (true, Screen::Lesson) => (auto, px(0), strip, UiRect::ZERO),
            (true, _) => (px(0), auto, strip, BESIDE_THE_FIGURES),
        };
        node.set_if_neq(Node { top, bottom, height, padding, ..node.clone() });
    }
}

//! The strip under practice: the goal, how the player has done, and what they can do next.

use bevy::prelude::*;

use super::upper_strip;
use crate::{
    game::{
        art::Hue,
        input::{Action, ReviewAction, Strip},
        play::{BackStack, Playing},
        shell::{Phase, Screen, Step},
        ui::{self, NodeLayout, Type, column, listed, row, text, theme},
    },
    language::{Phrase, say},
    modes::{Goal, Grade},
};

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Screen::Play).and_then(in_state(Phase::Running));
    app.add_systems(Update, follow.in_set(Step::Show).run_if(is_running));
}

/// What the strip shows. The strip is rebuilt whenever any field changes.
#[derive(Component, PartialEq)]
struct Shown {
    goal: Goal,
    grade: Grade,
    place: usize,
    /// Whether the search view's strip lies beneath this one.
    is_raised: bool,
}

fn follow(
    mut commands: Commands,
    (playing, stack): (Playing, Res<BackStack>),
    shown: Option<Single<(Entity, &Shown)>>,
) {
    let Some((goal, practising)) = playing.run().mode().goal().zip(playing.session().practising())
    else {
        return;
    };
    let (grade, place, puzzles) =
        (goal.grade(playing.round()), practising.place, &practising.puzzles);
    let wanted = Shown { goal, grade, place, is_raised: playing.shows_searches() };
    if shown.as_ref().is_some_and(|shown| *shown.1 == wanted) {
        return;
    }
    shown.inspect(|shown| commands.entity(shown.0).despawn());
    let (words, hue) = match (goal, grade) {
        (Goal::Clear, Grade::Reached) => (say!("practice-cleared"), Hue::Accent),
        (Goal::Clear, _) if stack.beneath() == Some(Screen::Editor) => {
            (say!("practice-own-board"), Hue::Text)
        }
        (Goal::Clear, _) => (say!("practice-free"), Hue::Text),
        (Goal::FindALink, Grade::Open) => (say!("practice-find"), Hue::Text),
        (_, Grade::Open) => (say!("practice-stay", count = Goal::SAFE_LINKS), Hue::Text),
        (_, Grade::Reached) => (say!("practice-solved"), Hue::Accent),
        (_, Grade::Missed) => (say!("practice-missed"), Hue::Text),
        (_, Grade::Undecided) => (say!("practice-undecided"), Hue::Text),
    };
    let about = match puzzles.len() {
        1 => say!("practice-no-table"),
        all => Phrase::series([
            say!("so-many-of", count = place + 1, all = all),
            say!("practice-no-table"),
        ]),
    };
    let buttons = [
        Some((say!("try-again"), Action::Restart)),
        (goal != Goal::Clear)
            .then(|| (say!("show-answer"), Action::Review(ReviewAction::ShowAnswer))),
        (place + 1 < puzzles.len())
            .then(|| (say!("next-puzzle"), Action::Review(ReviewAction::NextPuzzle))),
        Some((say!("back"), Action::Leave)),
    ];
    let buttons = buttons.into_iter().flatten().map(|(name, action)| ui::slim_button(name, action));
    let node = Node { padding: UiRect::px(16.0, 8.0, 0.0, 0.0), ..row(8).centred().spread() };
    let bottom = if wanted.is_raised { theme::BAR_HEIGHT } else { 0.0 };
    commands.spawn((
        (upper_strip("Practice", bottom, theme::BAR_HEIGHT, node), Strip, wanted),
        (DespawnOnExit(Screen::Play), DespawnOnExit(Phase::Running)),
        children![
            (
                column(0),
                children![ui::inked_text(words, Type::Strong, hue), text(about, Type::Caption)]
            ),
            listed(row(4), buttons)
        ],
    ));
}

//! The strip under practice: the goal, how the player has done, and what they can do next.

use bevy::prelude::*;

use super::{upper_strip, while_running};
use crate::{
    game::{
        art::Hue,
        input::{Action, ReviewAction, Strip},
        play::{BackStack, Playing},
        shell::{Phase, Screen, Step},
        ui::{self, NodeLayout, Rebuilt, Type, column, listed, row, text, theme},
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

fn follow(mut shown: Rebuilt<Shown>, playing: Playing, stack: Res<BackStack>) {
    if let (Some(goal), Some(practising)) =
        (playing.run().mode().goal(), playing.session().practising())
    {
        let (grade, place) = (goal.grade(playing.round()), practising.place);
        let wanted = Shown { goal, grade, place, is_raised: playing.shows_searches() };
        shown.show(Some(wanted), |wanted| strip(wanted, practising.puzzles.len(), &stack));
    }
}

fn strip(shown: &Shown, puzzles: usize, stack: &BackStack) -> impl Bundle + use<> {
    let Shown { goal, grade, place, is_raised } = *shown;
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
    let about = match puzzles {
        1 => say!("practice-no-table"),
        all => Phrase::series([
            say!("so-many-of", count = place + 1, all = all),
            say!("practice-no-table"),
        ]),
    };
    let buttons = [
        Some((say!("try-again"), Action::Restart)),
        (goal != Goal::Clear).then(|| (say!("show-answer"), ReviewAction::ShowAnswer.into())),
        (goal != Goal::Clear).then(|| (say!("next-puzzle"), ReviewAction::NextPuzzle.into())),
        Some((say!("back"), Action::Leave)),
    ];
    let buttons = buttons.into_iter().flatten().map(|(name, action)| ui::slim_button(name, action));
    let node = Node { padding: UiRect::px(16.0, 8.0, 0.0, 0.0), ..row(8).centred().spread() };
    let bottom = if is_raised { theme::BAR_HEIGHT } else { 0.0 };
    let words = children![ui::inked_text(words, Type::Strong, hue), text(about, Type::Caption)];
    let content = children![(column(0), words), listed(row(4), buttons)];
    let strip = upper_strip("Practice", bottom, theme::BAR_HEIGHT, node);
    (strip, Strip, while_running(Screen::Play), content)
}

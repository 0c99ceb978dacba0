//! The lesson: a few words over each of its boards, and a question at the end.

use bevy::prelude::*;

use super::options::rule_card;
use crate::{
    board::Rule,
    game::{
        input::{Action, MainButton},
        play::{Playing, Start},
        shell::{Screen, Step},
        ui::{self, Layer, NodeLayout, Type, Words, column, paragraph, row, text, theme},
        view::Effect,
    },
    language::{Phrase, say},
    seat::{Lesson, Topic},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lesson), spawn);
    let is_open = in_state(Screen::Lesson);
    app.add_systems(
        Update,
        (show_what_is_next.in_set(Step::Intent), narrate.in_set(Step::Show)).run_if(is_open),
    );
}

#[derive(Component, Clone, Copy)]
enum Line {
    Title,
    Task,
    Progress,
}

/// The lesson's heading, which is removed when the question appears.
#[derive(Component)]
struct Head;

fn spawn(mut commands: Commands) {
    let head =
        column(8).floating().full_width().centred().padded(24, 24).high(theme::LESSON_HEIGHT);
    let title = (Line::Title, text(Phrase::NOTHING, Type::Heading));
    let task = (Line::Task, paragraph(Phrase::NOTHING, Type::Body, Justify::Center));
    let lines = children![title, task];
    commands.spawn((Name::new("Lesson"), Head, head, DespawnOnExit(Screen::Lesson), lines));
    let progress = (Line::Progress, text(Phrase::NOTHING, Type::Caption));
    let foot = children![progress, ui::slim_button(say!("skip-lesson"), Action::MENU)];
    commands.spawn((ui::foot("Progress"), DespawnOnExit(Screen::Lesson), foot));
}

fn narrate(playing: Playing, mut lines: Query<(&Line, &mut Words)>) {
    let Some(lesson) = playing.session().lesson() else { return };
    let (title, task) = words(lesson);
    for (line, mut shown) in &mut lines {
        shown.set_if_neq(Words(match line {
            Line::Title => title.clone(),
            Line::Task => task.clone(),
            Line::Progress => {
                say!("lesson-progress", number = lesson.topic as usize + 1, all = Topic::ALL.len())
            }
        }));
    }
}

fn words(lesson: Lesson) -> (Phrase, Phrase) {
    match (lesson.topic, lesson.to_try) {
        (Topic::StraightLink, _) => (say!("lesson-link"), say!("lesson-link-task")),
        (Topic::AroundTheEdge, _) => (say!("lesson-edge"), say!("lesson-edge-task")),
        (Topic::RefusedPair, Some(_)) => (say!("lesson-refusal"), say!("lesson-refusal-task")),
        (Topic::RefusedPair, None) => (say!("lesson-refusal"), say!("lesson-refusal-why")),
        (Topic::TurnLimit, Some(_)) => (say!("lesson-turns"), say!("lesson-turns-task")),
        (Topic::TurnLimit, None) => (say!("lesson-turns"), say!("lesson-turns-why")),
    }
}

/// Waits until a board's last pop is over.
fn show_what_is_next(
    mut commands: Commands,
    playing: Playing,
    effects: Query<(), With<Effect>>,
    head: Single<Entity, With<Head>>,
    mut starts: MessageWriter<Start>,
) {
    let is_done = playing.round().is_won() && effects.is_empty();
    match playing.session().lesson().filter(|_| is_done).map(Lesson::next_topic) {
        Some(Some(topic)) => drop(starts.write(Start::Lesson(topic))),
        Some(None) => {
            commands.entity(*head).despawn();
            commands.spawn(question());
        }
        None => {}
    }
}

fn question() -> impl Bundle {
    let card = column(8).centred().padded(24, 24).wide(480);
    let cards = children![(rule_card(Rule::FREE, 112), MainButton), rule_card(Rule::CLASSIC, 112)];
    let content = children![
        text(say!("lesson-question"), Type::Heading),
        text(say!("lesson-rules"), Type::Body),
        (row(16).full_width().with_margin(UiRect::vertical(px(8))), cards),
        text(say!("lesson-change-later"), Type::Caption),
    ];
    let screen = ui::screen("Question", Layer::Screen);
    (screen, DespawnOnExit(Screen::Lesson), children![(ui::panel(card), content)])
}

//! The lesson: a few words over each of its boards, and a question at the end.

use bevy::prelude::*;

use super::options::rule_card;
use crate::{
    board::Rule,
    game::{
        Step,
        input::{Action, MainButton},
        play::{Board, Fleeting, Intent},
        states::Screen,
        theme::{self, Type},
        toast::KeptClear,
        widgets::{self, Layer, Words, column, paragraph, row, text},
    },
    language::{Phrase, say},
    round::{Lesson, Topic},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lesson), spawn);
    let is_open = in_state(Screen::Lesson);
    app.add_systems(
        Update,
        (go_on.in_set(Step::Intent), narrate.in_set(Step::Show)).run_if(is_open),
    );
}

#[derive(Component, Clone, Copy)]
enum Line {
    Title,
    Task,
    Progress,
}

/// Goes when the question comes.
#[derive(Component)]
struct Head;

fn spawn(mut commands: Commands) {
    let head = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(theme::LESSON_HEIGHT),
        padding: UiRect::axes(px(24), px(24)),
        align_items: AlignItems::Center,
        ..column(8)
    };
    commands.spawn((
        Name::new("Lesson"),
        Head,
        head,
        DespawnOnExit(Screen::Lesson),
        children![
            (Line::Title, text(Phrase::NOTHING, Type::Heading)),
            (Line::Task, paragraph(Phrase::NOTHING, Type::Body, Justify::Center))
        ],
    ));
    commands.spawn((
        (widgets::foot("Progress"), KeptClear),
        DespawnOnExit(Screen::Lesson),
        children![
            (Line::Progress, text(Phrase::NOTHING, Type::Caption)),
            widgets::slim_button(say!("skip-lesson"), Action::OpenMenu)
        ],
    ));
}

fn narrate(board: Res<Board>, mut lines: Query<(&Line, &mut Words)>) {
    let Some(lesson) = board.lesson() else { return };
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

/// Once the last pop of a board is over.
fn go_on(
    mut commands: Commands,
    board: Res<Board>,
    fleeting: Query<(), With<Fleeting>>,
    head: Single<Entity, With<Head>>,
    mut intents: MessageWriter<Intent>,
) {
    let is_done = board.round().is_won() && fleeting.is_empty();
    match board.lesson().filter(|_| is_done).map(Lesson::next_topic) {
        Some(Some(topic)) => drop(intents.write(Intent::Teach(topic))),
        Some(None) => {
            commands.entity(*head).despawn();
            commands.spawn(question());
        }
        None => {}
    }
}

fn question() -> impl Bundle {
    let card = Node {
        width: px(480),
        padding: UiRect::all(px(24)),
        align_items: AlignItems::Center,
        ..column(8)
    };
    let cards = children![(rule_card(Rule::FREE, 112), MainButton), rule_card(Rule::CLASSIC, 112)];
    (
        widgets::screen("Question", Layer::Screen),
        DespawnOnExit(Screen::Lesson),
        children![(
            widgets::panel(card),
            children![
                text(say!("lesson-question"), Type::Heading),
                text(say!("lesson-rules"), Type::Body),
                (Node { width: percent(100), margin: UiRect::vertical(px(8)), ..row(16) }, cards),
                text(say!("lesson-change-later"), Type::Caption),
            ],
        )],
    )
}

//! The lesson: a few words over each of its boards, and a question at the end.

use bevy::prelude::*;

use super::menu::rule_card;
use crate::{
    board::Rule,
    game::{
        Step,
        assets::Art,
        input::{Action, MainButton},
        play::{Board, Fleeting, Intent},
        states::Screen,
        theme::{self, Type},
        widgets::{self, Layer, column, paragraph, row, text},
    },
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
struct Words;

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
        Words,
        head,
        DespawnOnExit(Screen::Lesson),
        children![
            (Line::Title, text("", Type::Heading)),
            (Line::Task, paragraph("", Type::Body, Justify::Center))
        ],
    ));
    commands.spawn((
        widgets::foot("Progress"),
        DespawnOnExit(Screen::Lesson),
        children![
            (Line::Progress, text("", Type::Caption)),
            widgets::slim_button("Skip the lesson", Action::OpenMenu)
        ],
    ));
}

fn narrate(board: Res<Board>, mut lines: Query<(&Line, &mut Text)>) {
    let Some(lesson) = board.lesson() else { return };
    let (title, task) = words(lesson);
    for (line, mut shown) in &mut lines {
        shown.set_if_neq(Text(match line {
            Line::Title => title.to_owned(),
            Line::Task => task.to_owned(),
            Line::Progress => {
                format!("How to play · {} of {}", lesson.topic as usize + 1, Topic::ALL.len())
            }
        }));
    }
}

fn words(lesson: Lesson) -> (&'static str, &'static str) {
    match (lesson.topic, lesson.to_try) {
        (Topic::StraightLink, _) => {
            ("Link the pairs", "Click two equal tiles. If a clear path joins them, both go.")
        }
        (Topic::AroundTheEdge, _) => {
            ("Around the edge", "A path may turn, and it may run around the outside of the board.")
        }
        (Topic::RefusedPair, Some(_)) => ("Not every pair links", "Try the two bright tiles."),
        (Topic::RefusedPair, None) => (
            "Not every pair links",
            "One of them is walled in; the dots show where the other can reach.\nClear a way, and try again.",
        ),
        (Topic::TurnLimit, Some(_)) => (
            "Two turns",
            "Under the classic rule a path may turn only twice. Try the two bright tiles.",
        ),
        (Topic::TurnLimit, None) => (
            "Two turns",
            "Their best path turns three times.\nClear another pair to open a simpler one.",
        ),
    }
}

/// Once the last pop of a board is over.
fn go_on(
    mut commands: Commands,
    board: Res<Board>,
    art: Res<Art>,
    fleeting: Query<(), With<Fleeting>>,
    words: Single<Entity, With<Words>>,
    mut intents: MessageWriter<Intent>,
) {
    let is_done = board.round().is_won() && fleeting.is_empty();
    match board.lesson().filter(|_| is_done).map(Lesson::next_topic) {
        Some(Some(topic)) => drop(intents.write(Intent::Teach(topic))),
        Some(None) => {
            commands.entity(*words).despawn();
            commands.spawn(question(&art));
        }
        None => {}
    }
}

fn question(art: &Art) -> impl Bundle + use<> {
    let card = Node {
        width: px(480),
        padding: UiRect::all(px(24)),
        align_items: AlignItems::Center,
        ..column(8)
    };
    let cards = children![
        (rule_card(Rule::FREE, art, 112), MainButton),
        rule_card(Rule::CLASSIC, art, 112)
    ];
    (
        widgets::screen("Question", Layer::Screen),
        DespawnOnExit(Screen::Lesson),
        children![(
            widgets::panel(card),
            children![
                text("Which rule do you prefer?", Type::Heading),
                text("Any path is gentler. Two turns is the classic game.", Type::Body),
                (Node { width: percent(100), margin: UiRect::vertical(px(8)), ..row(16) }, cards),
                text("You can change it in the menu at any time.", Type::Caption),
            ],
        )],
    )
}

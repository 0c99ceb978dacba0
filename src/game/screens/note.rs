//! A few words at the foot of the table, for a moment. Clicks pass through them.

use std::time::Duration;

use bevy::prelude::*;

use super::words;
use crate::{
    board::{Refusal, Rule},
    game::{
        Launch, Step,
        pace::Pace,
        play::{Board, Outcome},
        states::{Phase, Screen},
        theme::{self, Type},
        widgets::{Layer, paragraph},
    },
    round::{Moment, Pick},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Running), warn_of_config.run_if(run_once));
    app.add_systems(Update, (explain, expire).chain().in_set(Step::Show));
}

const BRIEFLY: Duration = Duration::from_millis(2200);
const LONG_ENOUGH_TO_READ: Duration = Duration::from_secs(15);

const CANNOT_DEAL: &str =
    "Found no deal on this shape that can be cleared. Try another rule or gravity.";

#[derive(Component)]
pub(super) struct Note {
    until: Moment,
}

fn note(words: String, ground: Color, until: Moment) -> impl Bundle {
    let foot = Node {
        position_type: PositionType::Absolute,
        bottom: px(4),
        width: percent(100),
        justify_content: JustifyContent::Center,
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
    board: Res<Board>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    notes: Query<Entity, With<Note>>,
) {
    let Some(outcome) = outcomes.read().last() else { return };
    notes.iter().for_each(|note| commands.entity(note).despawn());
    let (words, stay) = match outcome {
        Outcome::Picked(Pick::Refused { why, .. }) => {
            (why_not(*why, board.round().rule()), BRIEFLY)
        }
        Outcome::CannotShuffle => {
            ("Found no way to arrange these tiles that can be cleared".to_owned(), BRIEFLY)
        }
        Outcome::CannotDeal => (CANNOT_DEAL.to_owned(), 3 * BRIEFLY),
        _ => return,
    };
    commands.spawn((note(words, theme::BAR, time.elapsed() + stay), DespawnOnExit(*screen.get())));
}

fn why_not(why: Refusal, rule: Rule) -> String {
    match (why, rule.max_turns()) {
        (Refusal::TooManyTurns, Some(0)) => "Those two are not on one clear line".to_owned(),
        (Refusal::TooManyTurns, Some(limit)) => {
            format!("Those two need more than {}", words::count(limit.into(), "turn"))
        }
        _ => "No clear path joins those two yet".to_owned(),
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

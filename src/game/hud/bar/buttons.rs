//! The bar's buttons, lit or dimmed by what they would do.

use bevy::prelude::*;

use super::{Follow, figures::Figure};
use crate::{
    game::{
        art::{Hue, Icon, Levels},
        input::{Action, BoardInput},
        play::{Board, Outcome},
        shell::OwnProgress,
        ui::{self, IconOf, Ink, NodeLayout, Type, icon_button, row, text},
    },
    language::{Phrase, say},
    modes::{Allowance, Family, Run, Stock},
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (offer, show_buttons).chain().in_set(Follow));
}

/// Holds the buttons of these helps.
#[derive(Component, Default, PartialEq)]
struct Helps(Vec<Allowance>);

pub(super) fn buttons(end: &mut ChildSpawnerCommands) {
    end.spawn((Helps::default(), row(0).centred().rigid()));
    end.spawn(icon_button(Icon::Pause, say!("pause"), Action::TogglePause));
    end.spawn(ui::more_button());
}

/// Someone whose first games are the journey's meets the helps one by one. Their keys always work.
fn offer(
    mut commands: Commands,
    (board, progress, levels): (Res<Board>, Res<OwnProgress>, Res<Levels>),
    helps: Single<(Entity, &mut Helps)>,
    mut outcomes: MessageReader<Outcome>,
) {
    let (run, (holder, mut helps)) = (board.run(), helps.into_inner());
    let level = run.mode().level().and_then(|(id, _)| levels.index_of(id));
    let wins = Family::ALL.map(|family| progress.wins_in(family)).into_iter().sum();
    let experience = level.map_or(usize::MAX, |index| index.max(wins));
    let is_refusal = |outcome: &&Outcome| matches!(outcome, Outcome::Seat(Event::Blocked(_)));
    let was_refused = outcomes.read().filter(is_refusal).count() > 0;
    let is_of_use = |allowance| match allowance {
        Allowance::Study => experience >= 1 || board.round().can_undo(),
        Allowance::Hint => experience >= 1 || was_refused,
        Allowance::Shuffle => experience >= 3 || board.round().is_stuck(),
    };
    // A race has its hints and shuffles among its items.
    let is_offered = |it| run.rules().stock(it) != Stock::NotOffered && !run.rules().has_items();
    let all = [Allowance::Study, Allowance::Hint, Allowance::Shuffle].into_iter();
    let wanted = all.filter(|&it| is_offered(it) && (helps.0.contains(&it) || is_of_use(it)));
    let wanted = Helps(wanted.collect());
    if helps.set_if_neq(wanted) {
        commands.entity(holder).despawn_children().with_children(|line| {
            helps.0.iter().for_each(|&allowance| help_button(line, allowance, run));
        });
    }
}

fn help_button(line: &mut ChildSpawnerCommands, allowance: Allowance, run: &Run) {
    line.spawn(match allowance {
        Allowance::Study => icon_button(Icon::Undo, say!("undo"), Action::Board(BoardInput::Undo)),
        Allowance::Hint => icon_button(Icon::Hint, say!("hint"), Action::HINT),
        Allowance::Shuffle => icon_button(Icon::Shuffle, say!("shuffle"), Action::SHUFFLE),
    });
    if let Stock::Left(left) = run.rules().stock(allowance) {
        let room = Node { min_width: px(24), ..default() };
        line.spawn((Figure::Left(allowance), text(Phrase::verbatim(left), Type::Strong), room));
    }
}

fn show_buttons(board: Res<Board>, mut shown: Query<(&IconOf, &mut Ink)>) {
    for (&IconOf(action), mut ink) in &mut shown {
        let is_usable = match action {
            Action::Board(BoardInput::Undo) => board.round().can_undo(),
            Action::HINT => board.run().allows(Allowance::Hint),
            Action::SHUFFLE => board.run().allows(Allowance::Shuffle),
            _ => continue,
        };
        ink.set_if_neq(Ink(if is_usable { Hue::Text } else { Hue::Idle }));
    }
}

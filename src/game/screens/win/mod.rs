//! The end of a game: its result, and where that stands among the records.

mod rank;
mod result;

use bevy::prelude::*;

use super::name;
use crate::{
    board::Kind,
    game::{
        art::{Drawing, Levels, Speaker},
        input::{Action, MenuAction},
        play::{Board, LastRecord},
        shell::{Player, Screen},
        ui::{
            self, Layer, NodeLayout, Type, column, drawing, grid, paragraph, row, stars, text,
            words,
        },
    },
    language::{Phrase, say},
    modes::{Family, Mode, Run},
    round::Round,
};
use rank::{Ended, Rank};
use result::{heading, remark, summary};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Win, Screen::TimeUp] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_plugins(rank::plugin);
}

fn spawn(
    mut commands: Commands,
    (board, last, player, screen): (Res<Board>, Res<LastRecord>, Res<Player>, Res<State<Screen>>),
    mut speaker: Speaker,
    levels: Res<Levels>,
) {
    let run = board.run();
    let Some(record) = &last.0 else { return };
    let card =
        Node { width: px(480), margin: UiRect::top(px(48)), ..column(0).centred().padded(24, 16) };
    // The fan rises out of the top of the card.
    let fan = Node {
        width: px(424),
        height: px(144),
        margin: UiRect { top: px(-80), bottom: px(-16), ..default() },
        ..default()
    };
    let gap = |height: u8| Node { height: px(height), ..default() };
    let root =
        commands.spawn((ui::screen("End", Layer::Screen), DespawnOnExit(*screen.get()))).id();
    commands
        .spawn((ui::panel(card), ChildOf(root), Ended(record.clone(), record.category())))
        .with_children(|card| {
            card.spawn(drawing(Drawing::Fan(keepsakes(run.round())), fan));
            card.spawn(text(heading(run, record, &levels), Type::Heading));
            let mut result = card.spawn((
                row(16).centred(),
                children![text(words::score(record.score), Type::Huge)],
            ));
            if let Some(earned) = record.stars() {
                result.with_child(stars(earned, 32));
            }
            card.spawn(text(summary(run, record), Type::Caption));
            card.spawn(paragraph(remark(run, record), Type::Caption, Justify::Center));
            card.spawn(gap(8));
            card.spawn((Rank::Place, text(Phrase::verbatim(" "), Type::Strong)));
            card.spawn((Rank::Totals, text(Phrase::verbatim(" "), Type::Caption)));
            card.spawn(gap(12));
            if player.name.is_none() {
                card.spawn(name::question());
                card.spawn(gap(12));
            }
            card.spawn(column(8).full_width()).with_children(|foot| buttons(foot, run, &levels));
        });
    if record.is_won {
        speaker.play(|sounds| &sounds.win);
    }
}

fn buttons(foot: &mut ChildSpawnerCommands, run: &Run, levels: &Levels) {
    let next_level = match run.mode() {
        Mode::Journey { level, .. } => levels
            .index_of(level)
            .map(|index| index + 1)
            .filter(|&next| next < levels.levels().count()),
        _ => None,
    };
    foot.spawn(Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        ..row(8)
    })
    .with_children(|line| {
        match (next_level, run.mode().family()) {
            (Some(next), _) => {
                line.spawn(ui::main_button(
                    say!("next-level"),
                    Action::Menu(MenuAction::PlayLevel(next)),
                ));
                line.spawn(ui::button(say!("play-again"), Action::Restart));
                line.spawn(ui::button(say!("menu"), Action::OpenMenu))
            }
            (None, Family::Journey | Family::Daily) => {
                line.spawn(ui::main_button(say!("menu"), Action::OpenMenu));
                line.spawn(ui::button(say!("play-again"), Action::Restart))
            }
            (None, Family::Relaxed | Family::Rush) => {
                line.spawn(ui::main_button(say!("play-again"), Action::NewDeal));
                line.spawn(ui::button(say!("menu"), Action::OpenMenu))
            }
        };
    });
    let others = [(say!("records"), Action::OpenRecords), (say!("copy-code"), Action::CopyCode)];
    foot.spawn(grid(2, 8, others.map(|(name, action)| ui::slim_button(name, action))));
}

/// Returns a few different tiles of the last board.
fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().grid().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

//! The end of a game: its result, and where that stands among the records.

mod result;
mod standing;

use bevy::prelude::*;

use super::{name, words};
use crate::{
    board::Kind,
    game::{
        assets::{Icons, Levels},
        input::Action,
        keeping::Player,
        paint::Drawing,
        play::{Board, LastSave},
        sound::Speaker,
        states::Screen,
        theme::Type,
        widgets::{self, Layer, column, drawing, paragraph, row, stars, table, text},
    },
    language::{Phrase, say},
    modes::{Family, Mode, Run},
    round::Round,
};
use result::{heading, remark, summary};
use standing::{Ended, Standing};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Win, Screen::TimeUp] {
        app.add_systems(OnEnter(screen), spawn);
    }
    app.add_plugins(standing::plugin);
}

fn spawn(
    mut commands: Commands,
    (board, last, player, screen): (Res<Board>, Res<LastSave>, Res<Player>, Res<State<Screen>>),
    mut speaker: Speaker,
    (icons, levels): (Res<Icons>, Res<Levels>),
) {
    let run = board.run();
    let Some(record) = last.ended().and_then(|when| run.record(default(), when)) else { return };
    let card = Node {
        width: px(480),
        margin: UiRect::top(px(48)),
        padding: UiRect::axes(px(24), px(16)),
        align_items: AlignItems::Center,
        ..column(0)
    };
    // The fan rises out of the top of the card.
    let fan = Node {
        width: px(424),
        height: px(144),
        margin: UiRect { top: px(-80), bottom: px(-16), ..default() },
        ..default()
    };
    let gap = |height: u8| Node { height: px(height), ..default() };
    let root =
        commands.spawn((widgets::screen("End", Layer::Screen), DespawnOnExit(*screen.get()))).id();
    commands
        .spawn((widgets::panel(card), ChildOf(root), Ended(record.clone(), record.category())))
        .with_children(|card| {
            card.spawn(drawing(Drawing::Fan(keepsakes(run.round())), fan));
            card.spawn(text(heading(run, &record, &levels), Type::Heading));
            let mut result = card.spawn((
                Node { align_items: AlignItems::Center, ..row(16) },
                children![text(words::score(record.score), Type::Huge)],
            ));
            if let Some(earned) = record.stars() {
                result.with_child(stars(earned, 32, &icons));
            }
            card.spawn(text(summary(run, &record), Type::Caption));
            card.spawn(paragraph(remark(run, &record), Type::Caption, Justify::Center));
            card.spawn(gap(8));
            card.spawn((Standing::Place, text(Phrase::verbatim(" "), Type::Strong)));
            card.spawn((Standing::Totals, text(Phrase::verbatim(" "), Type::Caption)));
            card.spawn(gap(12));
            if player.name.is_none() {
                card.spawn(name::question());
                card.spawn(gap(12));
            }
            card.spawn(Node { width: percent(100), ..column(8) })
                .with_children(|foot| buttons(foot, run, &levels));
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
                line.spawn(widgets::main_button(say!("next-level"), Action::PlayLevel(next)));
                line.spawn(widgets::button(say!("play-again"), Action::Restart));
                line.spawn(widgets::button(say!("menu"), Action::OpenMenu))
            }
            (None, Family::Journey | Family::Daily) => {
                line.spawn(widgets::main_button(say!("menu"), Action::OpenMenu));
                line.spawn(widgets::button(say!("play-again"), Action::Restart))
            }
            (None, Family::Relaxed | Family::Rush) => {
                line.spawn(widgets::main_button(say!("play-again"), Action::NewDeal));
                line.spawn(widgets::button(say!("menu"), Action::OpenMenu))
            }
        };
    });
    let others = [(say!("records"), Action::OpenRecords), (say!("copy-code"), Action::CopyCode)];
    foot.spawn(table(2, 8, others.map(|(name, action)| widgets::slim_button(name, action))));
}

/// A few different tiles of the last board.
fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().grid().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

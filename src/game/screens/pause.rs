//! The pause panel.

use bevy::prelude::*;

use super::words;
use crate::{
    game::{
        assets::Levels,
        input::Action,
        play::Board,
        states::Phase,
        theme::Type,
        widgets::{self, Layer, column, text},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Paused), spawn);
}

fn spawn(mut commands: Commands, board: Res<Board>, levels: Res<Levels>) {
    let screen = commands
        .spawn((widgets::screen("Pause", Layer::Screen), DespawnOnExit(Phase::Paused)))
        .id();
    let heading =
        Node { align_items: AlignItems::Center, margin: UiRect::bottom(px(8)), ..column(0) };
    let progress = text(words::progress(board.run(), &levels), Type::Caption);
    let mut panel = commands.spawn((
        widgets::panel(Node { width: px(304), padding: UiRect::all(px(24)), ..column(8) }),
        ChildOf(screen),
        children![
            (heading, children![text(say!("paused"), Type::Heading), progress]),
            widgets::main_button(say!("resume"), Action::TogglePause),
            widgets::button(say!("restart"), Action::Restart),
        ],
    ));
    if board.can_deal() {
        panel.with_child(widgets::button(say!("new-deal"), Action::NewDeal));
    }
    panel.with_child(widgets::button(say!("settings"), Action::ToggleSettings));
    panel.with_child(widgets::button(say!("menu"), Action::OpenMenu));
    panel.with_child(widgets::slim_button(say!("copy-code"), Action::CopyCode));
}

//! The pause panel.

use bevy::prelude::*;

use crate::{
    game::{
        art::Levels,
        input::Action,
        play::{Board, Margins},
        shell::Phase,
        ui::{self, Layer, NodeLayout, Type, column, text, words},
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Paused), spawn);
}

fn spawn(mut commands: Commands, board: Res<Board>, levels: Res<Levels>, margins: Res<Margins>) {
    let screen =
        commands.spawn((ui::screen("Pause", Layer::Screen), DespawnOnExit(Phase::Paused))).id();
    let heading = column(0).centred().with_margin(UiRect::bottom(px(8)));
    let (run, tiles_left) = (board.run(), board.round().tiles_left());
    let progress =
        text(words::progress(run.mode(), run.stage(), tiles_left, &levels), Type::Caption);
    let is_online = board.session().is_online();
    let title = if is_online { say!("clock-runs-on") } else { say!("paused") };
    let mut panel = commands.spawn((
        // The panel keeps clear of the bar and of the gauges under it.
        ui::panel(column(8).padded(24, 16).wide(304).with_margin(UiRect::top(px(margins.top)))),
        ChildOf(screen),
        children![
            (heading, children![text(title, Type::Heading), progress]),
            ui::main_button(say!("resume"), Action::TogglePause),
        ],
    ));
    if is_online {
        panel.with_child(ui::button(say!("settings"), Action::ToggleSettings));
        panel.with_child(ui::button(say!("leave-game"), Action::ONLINE));
        return;
    }
    panel.with_child(ui::button(say!("restart"), Action::Restart));
    if board.can_deal() {
        panel.with_child(ui::button(say!("new-deal"), Action::NewDeal));
    }
    panel.with_child(ui::button(say!("settings"), Action::ToggleSettings));
    panel.with_child(ui::button(say!("menu"), Action::MENU));
    panel.with_child(ui::slim_button(say!("copy-code"), Action::CopyCode));
}

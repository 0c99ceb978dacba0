//! The list that drops from the bar: all that a game can do beyond the bar's few buttons.

use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        input::{Action, BoardInput, Look, MainButton},
        play::{Playing, Replaced},
        shell::{More, Screen, Switch},
        ui::{
            self, AccessibleName, NodeLayout, icon, list_button, listed, row, row_button, theme,
            words,
        },
    },
    language::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(More::Open), spawn.run_if(in_state(Screen::Play)));
}

fn spawn(mut commands: Commands, board: Playing, replaced: Res<Replaced>) {
    let zooms = [
        (Icon::ZoomOut, say!("zoom-out"), Look::Further),
        (Icon::Fit, say!("zoom-fit"), Look::Whole),
        (Icon::ZoomIn, say!("zoom-in"), Look::Closer),
    ];
    let zooms = zooms.map(|(picture, name, look)| {
        (row_button(Action::look(look)), AccessibleName(name), children![icon(picture, ())])
    });
    let zooms = listed(row(4).with_margin(UiRect::bottom(px(8))), zooms);
    let twins =
        list_button(Icon::Twins, say!("light-twins"), Action::Board(BoardInput::LightTwins));
    let mut list = commands
        .spawn((ui::more_list(theme::BAR_HEIGHT + 8.0), children![zooms, (twins, MainButton)]));
    let lines = [
        (board.can_study() && board.round().can_redo())
            .then(|| (Icon::Redo, say!("redo"), Action::Board(BoardInput::Redo))),
        board.can_study().then(|| match board.seat().is_showing() {
            true => (Icon::Stop, say!("stop-showing"), Action::SHOW_ME),
            false => (Icon::ShowMe, say!("show-me"), Action::SHOW_ME),
        }),
        board.can_study().then(|| (Icon::Rewind, say!("rewind-from-dead-end"), Action::REWIND)),
        Some(match board.session().is_online() {
            true => (Icon::Quit, say!("leave-game"), Action::ONLINE),
            false => (Icon::Restart, say!("restart-deal"), Action::Restart),
        }),
        board.can_deal().then(|| (Icon::NewDeal, say!("new-deal"), Action::NewDeal)),
        replaced.0.map(|_| (Icon::BringBack, say!("bring-back"), Action::BringBack)),
        Some((Icon::Settings, say!("settings"), Action::ToggleSettings)),
        Some((Icon::Help, say!("help"), Action::ToggleHelp)),
    ];
    for (icon, name, action) in lines.into_iter().flatten() {
        list.with_child(list_button(icon, name, action));
    }
    if board.can_study() {
        let search = Switch::Search;
        list.with_child(ui::switch_button(words::switch_name(search), Action::Flip(search)));
    }
}

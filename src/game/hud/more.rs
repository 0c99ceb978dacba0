//! The list that drops from the bar: the helps and switches that it has no room for.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, BoardInput, Look, MainButton},
        play::{Playing, Replaced},
        shell::{More, Screen, Switch},
        ui::{
            self, AccessibleName, Ground, NodeLayout, icon, list_button, listed, row, row_button,
            theme, words,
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
    let rule = row(0).high(2).with_margin(UiRect::all(px(8)));
    if board.can_study() {
        list.with_child((rule, Ground(Hue::Button)));
        for switch in [Switch::EarlyWarning, Switch::Clock, Switch::OpenLinks] {
            list.with_child(ui::switch_button(words::switch_name(switch), Action::Flip(switch)));
        }
    }
}

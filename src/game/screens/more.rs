//! The list that drops from the bar: the helps and switches that it has no room for.

use bevy::prelude::*;

use super::words;
use crate::{
    game::{
        assets::Icons,
        input::{Action, FocusScope, Look, MainButton},
        play::Board,
        settings::Switch,
        states::More,
        theme::{self, Hue},
        widgets::{
            self, Ground, Layer, Spoken, column, icon, list_button, listed, row, row_button,
        },
    },
    language::say,
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(More::Open), spawn);
}

fn spawn(mut commands: Commands, icons: Res<Icons>, board: Res<Board>) {
    let card = Node {
        position_type: PositionType::Absolute,
        top: px(theme::BAR_HEIGHT + 8.0),
        right: px(8),
        width: px(328),
        padding: UiRect::all(px(8)),
        ..column(0)
    };
    let zooms = [
        (&icons.zoom_out, say!("zoom-out"), Look::Further),
        (&icons.fit, say!("zoom-fit"), Look::Whole),
        (&icons.zoom_in, say!("zoom-in"), Look::Closer),
    ];
    let zooms = zooms.map(|(svg, name, look)| {
        (row_button(Action::Look(look)), Spoken(name), children![icon(svg, ())])
    });
    let mut list = commands.spawn((
        Name::new("More"),
        widgets::panel(card),
        FocusScope,
        GlobalZIndex::from(Layer::List),
        DespawnOnExit(More::Open),
        children![
            listed(Node { margin: UiRect::bottom(px(8)), ..row(4) }, zooms),
            (list_button(&icons.twins, say!("light-twins"), Action::LightTwins), MainButton),
        ],
    ));
    if board.can_study() {
        list.with_child(list_button(
            &icons.rewind,
            say!("rewind-from-dead-end"),
            Action::Ask(Wish::Rewind),
        ));
    }
    list.with_child(list_button(&icons.restart, say!("restart-deal"), Action::Restart));
    if board.can_deal() {
        list.with_child(list_button(&icons.new_deal, say!("new-deal"), Action::NewDeal));
    }
    list.with_child(list_button(&icons.settings, say!("settings"), Action::ToggleSettings));
    list.with_child(list_button(&icons.help, say!("help"), Action::ToggleHelp));
    let rule = Node { height: px(2), margin: UiRect::all(px(8)), ..default() };
    if board.can_study() {
        list.with_child((rule, Ground(Hue::Button)));
        for switch in [Switch::EarlyWarning, Switch::Clock, Switch::OpenLinks] {
            list.with_child(widgets::switch_button(
                words::switch_name(switch),
                Action::Flip(switch),
                &icons,
            ));
        }
    }
}

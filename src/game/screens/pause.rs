//! The pause panel.

use bevy::prelude::*;

use crate::{
    game::{
        art::Levels,
        input::{Action, RoomAction},
        network::Network,
        play::{Board, Margins},
        shell::Phase,
        ui::{self, Layer, NodeLayout, Type, charms, column, row, text, theme, words},
    },
    language::{Phrase, say},
    modes::{Family, Run},
    protocol::Lobby,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Paused), spawn);
}

fn spawn(
    mut commands: Commands,
    board: Res<Board>,
    levels: Res<Levels>,
    margins: Res<Margins>,
    network: Res<Network>,
) {
    let screen =
        commands.spawn((ui::screen("Pause", Layer::Screen), DespawnOnExit(Phase::Paused))).id();
    // The panels keep clear of the bar and of the gauges under it.
    let panels = row(16).centred().with_margin(UiRect::top(px(margins.top)));
    let screen = commands.spawn((panels, ChildOf(screen))).id();
    describe_the_hand(&mut commands, screen, board.run());
    let heading = column(0).centred().with_margin(UiRect::bottom(px(8)));
    let (run, tiles_left) = (board.run(), board.round().tiles_left());
    let progress =
        text(words::progress(run.mode(), run.stage(), tiles_left, &levels), Type::Caption);
    let is_crowded = margins.top > theme::BAR_HEIGHT + theme::GAUGE_HEIGHT;
    let is_online = board.session().is_online();
    let title = if is_online { say!("clock-runs-on") } else { say!("paused") };
    let mut panel = commands.spawn((
        ui::panel(
            column(if is_crowded { 4 } else { 8 })
                .padded(24, if is_crowded { 8 } else { 16 })
                .wide(304),
        ),
        ChildOf(screen),
        children![
            (heading, children![text(title, Type::Heading), progress]),
            ui::main_button(say!("resume"), Action::TogglePause),
        ],
    ));
    if is_online {
        panel.with_child(ui::button(say!("settings"), Action::ToggleSettings));
        if network.lobby().is_some_and(Lobby::is_own) {
            panel.with_child(ui::button(say!("end-race"), RoomAction::EndRace));
        }
        panel.with_child(ui::button(say!("leave-game"), Action::ONLINE));
        return;
    }
    panel.with_child(ui::button(say!("restart"), Action::Restart));
    let is_a_run = run.mode().run_seed().is_some();
    if board.can_deal() {
        panel.with_child(ui::button(
            if is_a_run { say!("new-run") } else { say!("new-deal") },
            Action::NewDeal,
        ));
    }
    if run.mode().level().is_some() {
        panel.with_child(ui::button(say!("map"), Action::ChooseFamily(Family::Journey)));
    }
    panel.with_child(ui::button(say!("settings"), Action::ToggleSettings));
    panel.with_child(ui::button(say!("menu"), Action::MENU));
    let copy = if is_a_run { say!("copy-run-code") } else { say!("copy-code") };
    panel.with_child(ui::slim_button(copy, Action::CopyCode));
}

/// A pause is the time to read what the charms and the boss do.
fn describe_the_hand(commands: &mut Commands, parent: Entity, run: &Run) {
    let (held, boss) = (run.rules().hand().held(), run.rules().boss_of(run.stage()));
    if held.is_empty() && boss.is_none() {
        return;
    }
    let mut panel = commands.spawn((ui::panel(column(0).padded(12, 8).wide(376)), ChildOf(parent)));
    for token in held.iter().map(|held| held.token) {
        let picture = charms::picture(token, 40);
        panel.with_child(charms::described(picture, charms::name(token), charms::line(token)));
    }
    if let Some(boss) = boss {
        let (name, rule) = (Phrase::of_family("boss", boss), Phrase::of_family("upsets", boss));
        panel.with_child(charms::described(charms::boss_picture(boss, 40), name, rule));
    }
}

//! The screen on which a player is chosen, added or named.

use bevy::prelude::*;

use super::name;
use crate::{
    game::{
        art::Icon,
        input::{Action, Actions},
        shell::{OwnProgress, Saver, Screen, Step},
        ui::{self, Layer, NodeLayout, Type, column, paragraph, row, text},
    },
    language::say,
    records::{Player, PlayerId},
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Players), spawn);
    let systems = (choose.in_set(Step::Intent), fill.in_set(Step::Fit));
    app.add_systems(Update, systems.run_if(in_state(Screen::Players)));
}

#[derive(Component)]
struct List;

/// Holds the field for this player's name. It is built again only for another player, as it may be
/// in use.
#[derive(Component)]
struct NameOf(Option<PlayerId>);

fn spawn(mut commands: Commands, saver: Res<Saver>) {
    saver.send(Request::Refresh);
    let list = Node { grid_auto_rows: GridTrack::px(64.0), ..ui::equal_columns(3, 8) };
    let menu = ui::wide_main_button(160, say!("menu"), Action::MENU);
    let foot = children![(NameOf(None), row(0)), menu];
    let content = children![
        text(say!("players"), Type::Heading),
        paragraph(say!("players-about"), Type::Body, Justify::Left),
        (List, list.with_margin(UiRect::vertical(px(8)))),
        (row(8).spread().rigid(), foot),
    ];
    let card = column(8).padded(24, 24).wide(640);
    commands.spawn((
        ui::screen("Players", Layer::Screen),
        DespawnOnExit(Screen::Players),
        children![(ui::panel(card), content)],
    ));
}

fn choose(mut actions: Actions, saver: Res<Saver>) {
    for action in actions.read() {
        match *action {
            Action::ChoosePlayer(player) => saver.send(Request::ChoosePlayer(player)),
            Action::AddPlayer => saver.send(Request::ChoosePlayer(PlayerId::random())),
            _ => {}
        }
    }
}

fn fill(
    mut commands: Commands,
    progress: Res<OwnProgress>,
    list: Single<Entity, With<List>>,
    field: Single<(Entity, &mut NameOf)>,
) {
    let (chosen, (field, mut name_of)) = (&progress.player, field.into_inner());
    if !progress.is_changed() && name_of.0.is_some() {
        return;
    }
    commands.entity(*list).despawn_children().with_children(|list| {
        for player in &progress.players {
            let name = ui::clipped_text(player.title(), Type::Strong);
            let face = children![ui::icon(Icon::Player, ()), name];
            list.spawn((
                ui::tight_option(Action::ChoosePlayer(player.id), player.id == chosen.id),
                children![(row(8).full_width().centred().padded(12, 0), face)],
            ));
        }
        if progress.players.len() < Player::MAX_COUNT {
            list.spawn(ui::button(say!("add-player"), Action::AddPlayer));
        }
    });
    let before = name_of.0.replace(chosen.id);
    if before != name_of.0 {
        let mut field = commands.entity(field);
        match before.is_some() && chosen.name.is_none() {
            true => field.despawn_children().with_child(name::focused_editor(chosen)),
            false => field.despawn_children().with_child(name::editor(chosen)),
        };
    }
}

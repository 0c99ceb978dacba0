//! The menu: the ways into a game on the left, and the chosen mode's page on the right.

mod daily;
mod journey;
mod page;
mod preview;
mod relaxed;
mod rush;
mod starting;
mod welcome;

use bevy::{camera::visibility::VisibilitySystems, prelude::*};

use super::{note::Note, options::family_tab, pictures, words};
use crate::{
    game::{
        Launch, Step,
        assets::{Icons, Levels, Shapes},
        input::Action,
        keeping::{Player, Tables},
        play::Board,
        settings::Settings,
        states::Screen,
        theme::{Hue, Type},
        toast::Toasts,
        visible_if,
        widgets::{self, Ground, Layer, column, drawing, paragraph, row, table, text},
    },
    language::{Phrase, say},
    modes::Family,
};
pub(super) use page::Page;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        page::plugin,
        starting::plugin,
        relaxed::plugin,
        preview::plugin,
        welcome::plugin,
    ));
    app.add_systems(OnEnter(Screen::Menu), spawn);
    let is_outdated = resource_changed::<Page>.or_eager(resource_changed::<Tables>);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(is_outdated));
    app.add_systems(PostUpdate, make_way_for_a_note.before(VisibilitySystems::VisibilityPropagate));
}

/// Holds the two columns.
#[derive(Component)]
struct Body;

/// Names the config in use, or its fault. It stands where a note would.
#[derive(Component)]
struct SourceLine;

fn make_way_for_a_note(
    mut line: Single<&mut Visibility, With<SourceLine>>,
    notes: Query<(), Or<(With<Note>, With<Toasts>)>>,
) {
    line.set_if_neq(visible_if(notes.is_empty()));
}

fn spawn(mut commands: Commands, launch: Res<Launch>, mut page: ResMut<Page>) {
    page.set_changed();
    let body = Node {
        width: percent(100),
        max_width: px(944),
        max_height: px(576),
        flex_grow: 1.0,
        min_height: px(0),
        ..row(16)
    };
    let mut menu = commands.spawn((
        widgets::screen("Menu", Layer::Screen),
        DespawnOnExit(Screen::Menu),
        children![(Body, body)],
    ));
    match &launch.config_fault {
        Some(fault) => menu.with_child((SourceLine, config_warning(fault))),
        None => menu.with_child((
            SourceLine,
            paragraph(launch.source.phrase(), Type::Caption, Justify::Center),
            Node { max_width: percent(100), ..default() },
        )),
    };
}

fn fill(
    mut commands: Commands,
    body: Single<Entity, With<Body>>,
    (page, launch, board, tables, player): (
        Res<Page>,
        Res<Launch>,
        Res<Board>,
        Res<Tables>,
        Res<Player>,
    ),
    (icons, levels, shapes): (Res<Icons>, Res<Levels>, Res<Shapes>),
    mut settings: ResMut<Settings>,
) {
    let side = Node {
        width: percent(30),
        min_width: px(232),
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        ..column(12)
    };
    let card = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        padding: UiRect::all(px(16)),
        ..column(8)
    };
    commands.entity(*body).despawn_children().with_children(|body| {
        body.spawn(side).with_children(|side| {
            side.spawn(title());
            side.spawn(Node { flex_shrink: 0.0, ..column(8) }).with_children(|ways| {
                match board.to_continue(page.family) {
                    Some(game) => {
                        ways.spawn(widgets::main_button_with(
                            say!("continue"),
                            words::progress(game, &levels),
                            Action::Continue,
                        ));
                        ways.spawn(widgets::outlined_button(say!("play"), Action::NewDeal))
                    }
                    None => ways.spawn(widgets::main_button(say!("play"), Action::NewDeal)),
                };
            });
            side.spawn(table(
                2,
                8,
                Family::ALL.map(|family| family_tab(family, family == page.family, &icons)),
            ));
            let others = [
                (say!("records"), Action::OpenRecords),
                (say!("settings"), Action::ToggleSettings),
                (say!("how-to-play"), Action::OpenLesson),
                (say!("help-and-keys"), Action::ToggleHelp),
                (say!("paste-a-code"), Action::PasteCode),
                (say!("quit"), Action::Quit),
            ];
            side.spawn(table(
                2,
                8,
                others.map(|(name, action)| widgets::slim_button(name, action)),
            ));
        });
        body.spawn(widgets::panel(card)).with_children(|card| match page.family {
            Family::Relaxed => {
                if player.is_new {
                    card.spawn(welcome::offer());
                }
                relaxed::fill(card, [&launch.config, &launch.settings.config], &icons, &shapes);
                settings.set_changed();
            }
            Family::Rush => rush::fill(card, &tables, &icons),
            Family::Journey => journey::fill(card, &levels, &tables, &icons),
            Family::Daily => daily::fill(card, &page, &tables, &icons),
        });
    });
}

fn title() -> impl Bundle {
    let room = Node { width: percent(100), height: px(132), min_height: px(48), ..default() };
    // The picture has an empty ring under its tiles, and that hangs out of the room.
    let tiles = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(127),
        ..default()
    };
    (
        Node { align_items: AlignItems::Center, min_height: px(0), ..column(0) },
        children![
            (room, children![drawing(pictures::title(), tiles)]),
            text(Phrase::verbatim("Lianliankan"), Type::Heading)
        ],
    )
}

/// A page's name, with a figure at the other end of its line.
fn heading(family: Family, figure: impl Bundle) -> impl Bundle {
    let line = Node {
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Center,
        ..row(8)
    };
    (line, children![text(words::family_name(family), Type::Heading), figure])
}

fn config_warning(fault: &Phrase) -> impl Bundle + use<> {
    (
        Node {
            width: percent(100),
            max_width: px(944),
            flex_shrink: 0.0,
            padding: UiRect::axes(px(16), px(8)),
            border_radius: BorderRadius::all(px(10)),
            ..column(0)
        },
        Ground(Hue::Warning),
        children![paragraph(words::config_fault(fault), Type::Small, Justify::Left)],
    )
}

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

use super::{options::family_tabs, pictures};
use crate::{
    game::{
        art::{Hue, Icon, Levels, Shapes},
        hud::Note,
        input::{Action, MenuAction},
        shell::{Launch, Newcomer, OwnProgress, Screen, Settings, Step, visible_if},
        ui::{
            self, AccessibleName, Ground, Layer, NodeLayout, Toasts, Type, column, drawing, grid,
            paragraph, row, text, words,
        },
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
    let is_outdated = resource_changed::<Page>.or_eager(resource_changed::<OwnProgress>);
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
    let body = Node { max_width: px(944), max_height: px(576), ..row(16).full_width().elastic() };
    let mut menu = commands.spawn((
        ui::screen("Menu", Layer::Screen),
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
    (page, launch, newcomer): (Res<Page>, Res<Launch>, Option<Res<Newcomer>>),
    (progress, levels, shapes): (Res<OwnProgress>, Res<Levels>, Res<Shapes>),
    mut settings: ResMut<Settings>,
) {
    let side =
        Node { width: percent(30), min_width: px(232), flex_shrink: 0.0, ..column(12).spread() };
    let card = column(8).equal_share().padded(16, 16);
    commands.entity(*body).despawn_children().with_children(|body| {
        body.spawn(side).with_children(|side| {
            side.spawn(title());
            side.spawn(Node { flex_shrink: 0.0, ..column(8) }).with_children(|ways| {
                match progress.shelf.to_continue(page.family) {
                    Some(game) => {
                        ways.spawn(ui::main_button_with(
                            say!("continue"),
                            words::unfinished(game, &levels),
                            Action::Menu(MenuAction::Continue),
                        ));
                        ways.spawn(ui::outlined_button(say!("play"), Action::NewDeal))
                    }
                    None => ways.spawn(ui::main_button(say!("play"), Action::NewDeal)),
                };
            });
            side.spawn(family_tabs(2, page.family));
            let others = [
                (say!("games-short"), Action::OpenGames),
                (say!("records"), Action::OpenRecords),
                (say!("settings"), Action::ToggleSettings),
                (say!("how-to-play"), Action::OpenLesson),
                (say!("help-and-keys"), Action::ToggleHelp),
                (say!("paste-a-code"), Action::PasteCode),
                (say!("quit"), Action::Quit),
            ];
            let player = ui::player_button(words::player(&progress.player), Action::OpenPlayers);
            let mut buttons = side.spawn(grid(2, 8, [player]));
            for (name, action) in others {
                buttons.with_child(ui::slim_button(name, action));
            }
        });
        body.spawn(ui::panel(card)).with_children(|card| match page.family {
            Family::Relaxed => {
                if newcomer.is_some() {
                    card.spawn(welcome::offer());
                }
                relaxed::fill(card, [&launch.config, &launch.settings.config], &shapes);
                settings.set_changed();
            }
            Family::Rush => rush::fill(card, &progress),
            Family::Journey => journey::fill(card, &levels, &progress),
            Family::Daily => daily::fill(card, &page, &progress),
        });
    });
}

fn title() -> impl Bundle {
    let room = Node { height: px(132), min_height: px(48), ..row(0).full_width() };
    // The picture has an empty ring under its tiles, and that hangs out of the room.
    let tiles = Node { height: percent(127), ..row(0).floating().full_width() };
    (
        Node { min_height: px(0), ..column(0).centred() },
        children![
            (room, children![drawing(pictures::title(), tiles)]),
            text(Phrase::verbatim("Lianliankan"), Type::Heading)
        ],
    )
}

/// Returns a page's name, with a figure at the other end of its line.
fn heading(family: Family, figure: impl Bundle) -> impl Bundle {
    let line = Node { flex_shrink: 0.0, ..row(8).centred().spread() };
    (line, children![text(words::family_name(family), Type::Heading), figure])
}

/// Returns the number of a level or a day, with a sign if it has an unfinished game.
fn numbered(number: Phrase, is_begun: bool) -> impl Bundle {
    let sign = is_begun.then(|| {
        (ui::tinted_icon(Icon::Pause, 14, Hue::Accent), AccessibleName(say!("games-short")))
    });
    (
        row(2).centred(),
        Children::spawn((Spawn(text(number, Type::Small)), SpawnIter(sign.into_iter()))),
    )
}

fn config_warning(fault: &Phrase) -> impl Bundle + use<> {
    let card = column(0).full_width().padded(16, 8).rounded(10);
    let words = paragraph(words::config_fault(fault), Type::Small, Justify::Left);
    (Node { max_width: px(944), flex_shrink: 0.0, ..card }, Ground(Hue::Warning), children![words])
}

//! The menu: the ways into a game on the left, and the chosen mode's page on the right.

mod daily;
mod journey;
mod pictures;
mod preview;
mod relaxed;
mod rush;
mod starting;
mod welcome;

use bevy::{camera::visibility::VisibilitySystems, prelude::*};
use jiff::civil::Date;

use super::{note::Note, words};
use crate::{
    game::{
        Launch, Step,
        assets::{Icons, Levels, Shapes},
        input::{Action, Actions, Turn},
        keeping::{Player, Tables},
        play::{Board, Outcome},
        settings::Settings,
        states::Screen,
        theme::{Hue, Type},
        toast::Toasts,
        visible_if,
        widgets::{self, Ground, Layer, column, drawing, icon, paragraph, row, table, text},
    },
    language::{Phrase, say},
    modes::Family,
};
pub(super) use relaxed::rule_card;

pub(super) fn plugin(app: &mut App) {
    let latest =
        app.world().resource::<Board>().unfinished().last().map(|game| game.mode().family());
    let today = app.world().resource::<Launch>().today();
    app.insert_resource(Page {
        family: latest.unwrap_or_default(),
        month: today.first_of_month(),
        today,
    });
    app.add_plugins((starting::plugin, relaxed::plugin, preview::plugin, welcome::plugin));
    app.add_systems(OnEnter(Screen::Menu), spawn);
    app.add_systems(
        Update,
        (
            turn_page.in_set(Step::Intent).run_if(in_state(Screen::Menu)),
            follow_game.in_set(Step::Show),
        ),
    );
    let is_outdated = resource_changed::<Page>.or_eager(resource_changed::<Tables>);
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(is_outdated));
    app.add_systems(PostUpdate, make_way_for_a_note.before(VisibilitySystems::VisibilityPropagate));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct Page {
    pub(super) family: Family,
    /// The first day of the one that the calendar shows.
    month: Date,
    today: Date,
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

/// The menu comes back to the mode that was played.
fn follow_game(mut outcomes: MessageReader<Outcome>, board: Res<Board>, mut page: ResMut<Page>) {
    let is_new = outcomes.read().filter(|outcome| outcome.lays_a_board()).count() > 0;
    if let Some(game) = board.game().filter(|_| is_new) {
        page.family = game.mode().family();
    }
}

fn turn_page(mut actions: Actions, launch: Res<Launch>, mut page: ResMut<Page>) {
    let mut next = Page { today: launch.today(), ..*page };
    if next.today != page.today {
        next.month = next.today.first_of_month();
    }
    for action in actions.read() {
        let month = match *action {
            Action::ChooseFamily(family) => {
                next.family = family;
                continue;
            }
            Action::Turn(Turn::Back) => next.month.yesterday().map(Date::first_of_month),
            Action::Turn(Turn::On) => next.month.last_of_month().tomorrow(),
            _ => continue,
        };
        next.month = month.unwrap_or(next.month).min(next.today.first_of_month());
    }
    page.set_if_neq(next);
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
                Family::ALL.map(|family| tab(family, family == page.family, &icons)),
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

pub(super) fn tab(family: Family, is_chosen: bool, icons: &Icons) -> impl Bundle + use<> {
    let label =
        children![icon(icons.family(family), ()), text(words::family_name(family), Type::Strong)];
    (
        widgets::option(Action::ChooseFamily(family), is_chosen),
        children![(
            Node { align_items: AlignItems::Center, padding: UiRect::vertical(px(4)), ..row(4) },
            label
        )],
    )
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

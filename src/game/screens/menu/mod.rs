//! The menu: the title, the choices with a preview, and the way into a game.

mod choices;
mod options;
mod pictures;
mod preview;
mod welcome;

use bevy::prelude::*;

use super::{note::Note, words};
use crate::game::{
    Launch, Step,
    assets::{Art, Icons, NamedShape, Shapes},
    input::Action,
    play::Board,
    states::Screen,
    theme::{self, Type},
    visible_if,
    widgets::{self, Layer, column, drawing, paragraph, row, text},
};
use choices::Choices;
pub(super) use options::rule_card;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, options::plugin, preview::plugin, welcome::plugin));
    app.add_systems(OnEnter(Screen::Menu), spawn);
    app.add_systems(Update, make_way_for_a_note.after(Step::Show));
}

/// Names the config in use. It stands where a note would.
#[derive(Component)]
struct SourceLine;

fn make_way_for_a_note(mut line: Single<&mut Visibility, With<SourceLine>>, notes: Query<&Note>) {
    line.set_if_neq(visible_if(notes.is_empty()));
}

fn spawn(
    mut commands: Commands,
    launch: Res<Launch>,
    board: Res<Board>,
    art: Res<Art>,
    icons: Res<Icons>,
    shapes: Res<Shapes>,
    loaded: Res<Assets<NamedShape>>,
    newcomer: Option<Res<welcome::Newcomer>>,
    mut choices: ResMut<Choices>,
) {
    choices.set_changed();
    let menu =
        commands.spawn((widgets::screen("Menu", Layer::Screen), DespawnOnExit(Screen::Menu))).id();
    let body = Node {
        width: percent(100),
        max_width: px(944),
        max_height: px(576),
        flex_grow: 1.0,
        min_height: px(0),
        ..row(24)
    };
    let body = commands.spawn((body, ChildOf(menu))).id();

    let controls = Node {
        width: px(336),
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        ..column(12)
    };
    let controls = commands
        .spawn((
            controls,
            ChildOf(body),
            children![
                title(&art),
                options::rules(&launch.config, &art),
                options::gravities(&icons),
                options::difficulties()
            ],
        ))
        .id();
    let actions = commands.spawn((Node { flex_shrink: 0.0, ..column(8) }, ChildOf(controls))).id();
    let mut buttons = commands.spawn((row(8), ChildOf(actions)));
    if board.round().tiles_left() > 0 {
        buttons.with_child(widgets::main_button("Continue", Action::Continue));
        buttons.with_child(widgets::button("New game", Action::NewDeal));
    } else {
        buttons.with_child(widgets::main_button("Play", Action::NewDeal));
    }

    let card = Node { flex_grow: 1.0, min_width: px(0), padding: UiRect::all(px(16)), ..column(8) };
    commands.spawn((widgets::panel(card), ChildOf(body))).with_children(|card| {
        if newcomer.is_some() {
            card.spawn(welcome::offer());
        }
        card.spawn(preview::preview());
        card.spawn(options::sizes(&launch.config));
        card.spawn(options::shapes(&shapes, &loaded));
    });
    let ways_to_learn = children![
        widgets::slim_button("How to play", Action::OpenLesson),
        widgets::slim_button("Help and keys", Action::ToggleHelp)
    ];
    let halves = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
        ..row(8)
    };
    commands.spawn((halves, ways_to_learn, ChildOf(actions)));
    match &launch.config_fault {
        Some(fault) => commands.spawn((config_warning(fault), ChildOf(menu))),
        None => commands.spawn((
            SourceLine,
            paragraph(launch.source.to_string(), Type::Caption, Justify::Center),
            Node { margin: UiRect::top(px(8)), max_width: percent(100), ..default() },
            ChildOf(menu),
        )),
    };
}

fn title(art: &Art) -> impl Bundle + use<> {
    let tiles = Node {
        width: percent(100),
        height: px(176),
        min_height: px(64),
        margin: UiRect::bottom(px(-40)),
        ..default()
    };
    (
        Node { align_items: AlignItems::Center, min_height: px(0), ..column(0) },
        children![drawing(pictures::title(art), tiles), text("Lianliankan", Type::Heading)],
    )
}

fn config_warning(fault: &str) -> impl Bundle {
    (
        Node {
            width: percent(100),
            max_width: px(944),
            flex_shrink: 0.0,
            padding: UiRect::axes(px(16), px(8)),
            border_radius: BorderRadius::all(px(10)),
            ..column(0)
        },
        BackgroundColor(theme::WARNING),
        children![paragraph(words::config_fault(fault), Type::Small, Justify::Left)],
    )
}

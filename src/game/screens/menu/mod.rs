//! The menu: the title, the choices with a preview, and the way into a game.

mod choices;
mod pictures;

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::words;
use crate::board::Size;
use crate::game::{
    Launch, Step,
    assets::Art,
    input::Action,
    paint::Drawing,
    play::Board,
    states::Screen,
    theme::{self, Type},
    widgets::{self, Chosen, Layer, column, drawing, paragraph, row, text},
};
use choices::Choices;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(choices::plugin);
    app.add_systems(OnEnter(Screen::Menu), spawn);
    app.add_systems(Update, show_choices.in_set(Step::Show).run_if(resource_changed::<Choices>));
}

#[derive(Component)]
struct Preview;

#[derive(Component)]
struct PreviewCaption;

fn spawn(
    mut commands: Commands,
    launch: Res<Launch>,
    board: Res<Board>,
    art: Res<Art>,
    mut choices: ResMut<Choices>,
) {
    choices.set_changed();
    let menu =
        commands.spawn((widgets::screen("Menu", Layer::Screen), DespawnOnExit(Screen::Menu))).id();
    let body = Node {
        width: percent(100),
        max_width: px(944),
        max_height: px(504),
        flex_grow: 1.0,
        min_height: px(0),
        ..row(24)
    };
    let body = commands.spawn((body, ChildOf(menu))).id();

    let controls = Node {
        width: px(336),
        flex_shrink: 0.0,
        justify_content: JustifyContent::SpaceBetween,
        ..column(16)
    };
    let controls = commands
        .spawn((
            controls,
            ChildOf(body),
            children![title(&art), sizes(&launch), rules(&launch, &art)],
        ))
        .id();
    let mut buttons = commands.spawn((row(8), ChildOf(controls)));
    if board.round().tiles_left() > 0 {
        buttons.with_child(widgets::main_button("Continue", Action::Continue));
        buttons.with_child(widgets::button("New game", Action::NewDeal));
    } else {
        buttons.with_child(widgets::main_button("Play", Action::NewDeal));
    }
    buttons.with_child(widgets::small_button("Help", Action::ToggleHelp));

    commands.spawn((preview(), ChildOf(body)));
    match &launch.config_fault {
        Some(fault) => commands.spawn((config_warning(fault), ChildOf(menu))),
        None => commands.spawn((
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

fn choice(name: &str, options: Vec<impl Bundle>) -> impl Bundle {
    (
        Node { flex_shrink: 0.0, ..column(8) },
        children![
            text(name, Type::Caption),
            (row(8), Children::spawn(SpawnIter(options.into_iter())))
        ],
    )
}

fn sizes(launch: &Launch) -> impl Bundle + use<> {
    let option = |size: Size| {
        (widgets::option(Action::ChooseSize(size)), children![text(size.to_string(), Type::Strong)])
    };
    choice("Board", choices::sizes(&launch.config).into_iter().map(option).collect())
}

fn rules(launch: &Launch, art: &Art) -> impl Bundle + use<> {
    let option = |rule| {
        let picture = drawing(
            pictures::rule(rule, art),
            Node { width: percent(100), height: px(88), ..default() },
        );
        (
            widgets::option(Action::ChooseRule(rule)),
            children![picture, text(words::rule_name(rule), Type::Strong)],
        )
    };
    choice("A link may take", choices::rules(&launch.config).into_iter().map(option).collect())
}

fn preview() -> impl Bundle {
    let card = Node {
        flex_grow: 1.0,
        min_width: px(0),
        padding: UiRect::all(px(16)),
        align_items: AlignItems::Center,
        ..column(0)
    };
    let board = Node { width: percent(100), flex_grow: 1.0, ..default() };
    (
        widgets::panel(card),
        children![
            drawing((Preview, Drawing::Fan(Vec::new())), board),
            (PreviewCaption, text("", Type::Caption))
        ],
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

fn show_choices(
    choices: Res<Choices>,
    art: Res<Art>,
    mut options: Query<(&Action, &mut Chosen)>,
    mut preview: Single<&mut Drawing, With<Preview>>,
    mut caption: Single<&mut Text, With<PreviewCaption>>,
) {
    for (&action, mut chosen) in &mut options {
        chosen.0 = choices.includes(action);
    }
    if let Some(grid) = choices.sample() {
        let kinds = grid.tiles().map(|(_, kind)| kind.number()).max().unwrap_or(0);
        caption.0 = format!(
            "{} · {}",
            words::count(grid.size().area() / 2, "pair"),
            words::count(kinds.into(), "picture")
        );
        **preview = pictures::with_a_link(grid, choices.rule(), &art);
    }
}

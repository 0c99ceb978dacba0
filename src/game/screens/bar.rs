//! The play screen's one bar: the rule, the figures and the buttons.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{note::OffTheTable, words};
use crate::{
    board::Gravity,
    game::{
        Step,
        assets::Icons,
        input::Action,
        pace::Pace,
        paint::Drawing,
        play::Board,
        settings::{Settings, Switch},
        states::{More, Screen},
        theme::{self, Type},
        visible_if,
        widgets::{self, IconOf, icon, icon_button, row, text},
    },
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn);
    app.add_systems(
        Update,
        (arrange_figures, show_figures, show_gravity, show_buttons)
            .after(Step::Show)
            .run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
struct GravitySign;

#[derive(Component, Clone, Copy)]
enum Figure {
    Rule,
    Time,
    Pairs,
    Links,
}

/// A figure with its name.
#[derive(Component)]
struct Labelled(Figure);

fn spawn(mut commands: Commands, icons: Res<Icons>) {
    // Equal sides keep the figures over the middle of the board where there is room.
    let side = |justify_content, gap| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content,
        ..row(gap)
    };
    let rules = children![
        (Figure::Rule, text("", Type::Strong)),
        icon(icons.gravity(Gravity::Off), GravitySign)
    ];
    let buttons = children![
        icon_button(&icons.undo, "Undo", Action::Undo),
        icon_button(&icons.redo, "Redo", Action::Redo),
        icon_button(&icons.hint, "Hint", Action::Ask(Wish::Hint)),
        icon_button(&icons.play, "Show me", Action::Ask(Wish::ShowMe)),
        icon_button(&icons.search, "Show the search", Action::Flip(Switch::Search)),
        icon_button(&icons.shuffle, "Shuffle", Action::Shuffle),
        icon_button(&icons.more, "More", Action::ToggleMore),
        icon_button(&icons.pause, "Pause", Action::TogglePause),
    ];
    commands.spawn((
        widgets::strip("Bar", row(8)),
        DespawnOnExit(Screen::Play),
        children![
            (side(JustifyContent::Start, 8), rules),
            figure("Time", Figure::Time),
            figure("Pairs left", Figure::Pairs),
            figure("Open links", Figure::Links),
            (side(JustifyContent::End, 0), buttons),
        ],
    ));
}

fn figure(name: &str, figure: Figure) -> impl Bundle {
    (
        Labelled(figure),
        Node::default(),
        children![text(name, Type::Caption), (figure, text("", Type::Strong))],
    )
}

/// Each has room to spare, so that a number which changes moves nothing.
fn arrange_figures(
    window: Single<&Window, With<PrimaryWindow>>,
    interface: Res<UiScale>,
    settings: Res<Settings>,
    notes: Query<(), With<OffTheTable>>,
    mut figures: Query<(&Labelled, &mut Node, &mut Visibility)>,
) {
    /// In a narrower window each name stands over its figure.
    const ROOMY: f32 = 880.0;
    let (shape, width) = if window.width() >= ROOMY * interface.0 {
        (row(8), 112)
    } else {
        (widgets::column(0), 72)
    };
    for (Labelled(figure), mut node, mut visibility) in &mut figures {
        visibility.set_if_neq(visible_if(notes.is_empty()));
        let is_shown = match figure {
            Figure::Time => settings.is_on(Switch::Clock),
            Figure::Links => settings.is_on(Switch::OpenLinks),
            Figure::Rule | Figure::Pairs => true,
        };
        node.set_if_neq(Node {
            display: if is_shown { Display::Flex } else { Display::None },
            min_width: px(width),
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            ..shape.clone()
        });
    }
}

fn show_buttons(
    board: Res<Board>,
    settings: Res<Settings>,
    more: Res<State<More>>,
    icons: Res<Icons>,
    mut shown: Query<(&IconOf, &mut Drawing, &mut ImageNode)>,
) {
    let round = board.round();
    let usable_if = |can| if can { Color::WHITE } else { theme::IDLE };
    let lit_if = |is_on| if is_on { theme::ACCENT } else { Color::WHITE };
    for (&IconOf(action), mut drawing, image) in &mut shown {
        let tint = match action {
            Action::Undo => usable_if(round.can_undo()),
            Action::Redo => usable_if(round.can_redo()),
            Action::Flip(Switch::Search) => lit_if(settings.is_on(Switch::Search)),
            Action::ToggleMore => lit_if(*more.get() == More::Open),
            Action::Ask(Wish::ShowMe) => {
                let icon = if round.is_showing() { &icons.stop } else { &icons.play };
                drawing.set_if_neq(Drawing::Icon(icon.clone()));
                lit_if(round.is_showing())
            }
            _ => continue,
        };
        image.map_unchanged(|image| &mut image.color).set_if_neq(tint);
    }
}

fn show_gravity(
    board: Res<Board>,
    icons: Res<Icons>,
    sign: Single<(&mut Drawing, &mut Visibility), With<GravitySign>>,
) {
    let (gravity, (mut drawing, mut visibility)) =
        (board.round().position().gravity(), sign.into_inner());
    drawing.set_if_neq(Drawing::Icon(icons.gravity(gravity).clone()));
    visibility.set_if_neq(visible_if(gravity != Gravity::Off));
}

fn show_figures(
    mut pace: Pace,
    board: Res<Board>,
    settings: Res<Settings>,
    mut figures: Query<(&Figure, &mut Text)>,
) {
    let round = board.round();
    let time = round.clock().elapsed(pace.now());
    for (figure, mut shown) in &mut figures {
        shown.set_if_neq(Text(match figure {
            Figure::Rule => words::rule_name(round.rule()),
            Figure::Time => words::clock(time),
            Figure::Pairs => (round.tiles_left() / 2).to_string(),
            Figure::Links => round.open_links().to_string(),
        }));
    }
    if round.clock().is_running() && settings.is_on(Switch::Clock) {
        pace.wake_at(pace.now() + Duration::from_secs(time.as_secs() + 1) - time);
    }
}

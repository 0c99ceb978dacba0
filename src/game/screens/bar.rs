//! The play screen's one bar: the rule, the figures and the buttons.

use std::time::Duration;

use bevy::prelude::*;

use super::words;
use crate::board::Gravity;
use crate::game::{
    Step,
    assets::Icons,
    input::{Action, Solid},
    pace::Pace,
    paint::Drawing,
    play::Board,
    states::Screen,
    theme::{self, Type},
    visible_if,
    widgets::{Layer, icon, icon_button, row, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn);
    app.add_systems(
        Update,
        (show_figures, show_gravity).in_set(Step::Show).run_if(in_state(Screen::Play)),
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

fn spawn(mut commands: Commands, icons: Res<Icons>, board: Res<Board>) {
    let bar = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(theme::BAR_HEIGHT),
        padding: UiRect { left: px(16), right: px(8), ..default() },
        align_items: AlignItems::Center,
        ..row(8)
    };
    // Equal sides keep the figures over the middle of the board where there is room.
    let side =
        |justify_content| Node { flex_grow: 1.0, flex_basis: px(0), justify_content, ..row(0) };
    let mut bar = commands.spawn((
        Name::new("Bar"),
        bar,
        Solid,
        BackgroundColor(theme::BAR),
        GlobalZIndex::from(Layer::Bar),
        DespawnOnExit(Screen::Play),
        children![
            (
                Node {
                    align_items: AlignItems::Center,
                    column_gap: px(8),
                    ..side(JustifyContent::Start)
                },
                children![
                    (Figure::Rule, text("", Type::Strong)),
                    icon(icons.gravity(Gravity::Off), GravitySign)
                ]
            ),
            figure("Time", Figure::Time, 104),
            figure("Pairs left", Figure::Pairs, 112),
            figure("Open links", Figure::Links, 112),
        ],
    ));
    bar.with_children(|bar| {
        let mut buttons = bar.spawn(side(JustifyContent::End));
        buttons.with_child(icon_button(&icons.shuffle, "Shuffle", "S", Action::Shuffle));
        buttons.with_child(icon_button(&icons.restart, "Restart", "F5", Action::Restart));
        if board.can_deal() {
            buttons.with_child(icon_button(
                &icons.new_deal,
                "New deal",
                words::NEW_DEAL_KEY,
                Action::NewDeal,
            ));
        }
        buttons.with_child(icon_button(&icons.help, "Help", "F1", Action::ToggleHelp));
        buttons.with_child(icon_button(&icons.pause, "Pause", "P", Action::TogglePause));
    });
}

/// It has room to spare, so that a number which changes moves nothing.
fn figure(name: &str, figure: Figure, width: u8) -> impl Bundle {
    (
        Node { min_width: px(width), flex_shrink: 0.0, align_items: AlignItems::Center, ..row(8) },
        children![text(name, Type::Caption), (figure, text("", Type::Strong))],
    )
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

fn show_figures(mut pace: Pace, board: Res<Board>, mut figures: Query<(&Figure, &mut Text)>) {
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
    if round.clock().is_running() {
        pace.wake_at(pace.now() + Duration::from_secs(time.as_secs() + 1) - time);
    }
}

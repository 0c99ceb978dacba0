//! The play screen's one bar: the rule, the figures and the buttons.

mod buttons;
mod figures;

use bevy::prelude::*;

use crate::{
    board::Gravity,
    game::{
        Step,
        assets::Icons,
        play::Board,
        states::Screen,
        theme::Type,
        widgets::{self, column, icon, row, text},
    },
    language::{Phrase, say},
};
use buttons::buttons;
use figures::{Figure, GravitySign, figure};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch] {
        app.add_systems(OnEnter(screen), spawn);
    }
    let is_shown = in_state(Screen::Play).or_else(in_state(Screen::Watch));
    app.configure_sets(Update, Follow.after(Step::Show).run_if(is_shown));
    app.add_plugins((buttons::plugin, figures::plugin));
}

/// Where the bar's parts follow the board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Follow;

fn spawn(mut commands: Commands, icons: Res<Icons>, board: Res<Board>, screen: Res<State<Screen>>) {
    // Equal sides keep the figures over the middle of the board where there is room.
    let side = |justify_content, gap| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content,
        ..row(gap)
    };
    let rules = (
        Node { align_items: AlignItems::Center, margin: UiRect::top(px(-2)), ..row(4) },
        children![
            (Figure::Rule, text(Phrase::NOTHING, Type::Strong)),
            icon(icons.gravity(Gravity::Off), GravitySign)
        ],
    );
    let titles = children![(
        column(0),
        children![(Figure::Game, text(Phrase::NOTHING, Type::Caption)), rules]
    )];
    let figures = match board.run().rush() {
        Some(_) => [
            (say!("figure-score"), Figure::Score),
            (say!("figure-combo"), Figure::Combo),
            (say!("figure-pairs"), Figure::Pairs),
        ],
        None => [
            (say!("figure-time"), Figure::Time),
            (say!("figure-pairs"), Figure::Pairs),
            (say!("figure-links"), Figure::Links),
        ],
    };
    commands.spawn((widgets::strip("Bar", row(8)), DespawnOnExit(*screen.get()))).with_children(
        |bar| {
            bar.spawn((side(JustifyContent::Start, 0), titles));
            for (name, shown) in figures {
                bar.spawn(figure(name, shown));
            }
            let mut end = bar.spawn(side(JustifyContent::End, 0));
            if let Some(game) = board.game() {
                end.with_children(|end| buttons(end, game, &icons));
            }
        },
    );
}

//! The play screen's one bar: the rule, the figures and the buttons.

mod buttons;
mod figures;

use bevy::prelude::*;

use crate::{
    board::Gravity,
    game::{
        art::Icon,
        play::Board,
        shell::{Screen, Step},
        ui::{self, NodeLayout, Type, column, icon, row, text},
    },
    language::{Phrase, say},
};
use buttons::buttons;
use figures::{Figure, GravitySign, SlidingSign, figure, score};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Play, Screen::Watch, Screen::Review] {
        app.add_systems(OnEnter(screen), spawn);
    }
    let is_shown = |screen: Res<State<Screen>>| *screen.get() == Screen::Play || screen.has_tape();
    app.configure_sets(Update, Follow.after(Step::Show).run_if(is_shown));
    app.add_plugins((buttons::plugin, figures::plugin));
}

/// The systems that update the bar from the board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Follow;

fn spawn(mut commands: Commands, board: Res<Board>, screen: Res<State<Screen>>) {
    // Equal sides keep the figures over the middle of the board where there is room.
    let side = |justify_content, gap| Node {
        flex_basis: px(0),
        justify_content,
        ..row(gap).centred().growing()
    };
    let rule = (Figure::Rule, text(Phrase::NOTHING, Type::Strong));
    let gravity = icon(Icon::Gravity(Gravity::Off), GravitySign);
    let signs = children![rule, (SlidingSign, icon(Icon::Sliding, ())), gravity];
    let rules = (row(4).centred(), signs);
    let game = (Figure::Game, text(Phrase::NOTHING, Type::Caption));
    let titles = children![(column(0), children![game, rules])];
    let figures = match board.run().rules().time_limit() {
        Some(_) => vec![(say!("figure-pairs"), Figure::Pairs)],
        None => vec![
            (say!("figure-time"), Figure::Time),
            (say!("figure-pairs"), Figure::Pairs),
            (say!("figure-links-made"), Figure::LinksMade),
            (say!("figure-links"), Figure::Links),
        ],
    };
    commands.spawn((ui::strip("Bar", row(8)), DespawnOnExit(*screen.get()))).with_children(|bar| {
        // A pair list's title is the player's own, and must not push the buttons out.
        let mut start = side(JustifyContent::Start, 0);
        if board.run().mode().words().is_some() {
            (start.min_width, start.overflow) = (px(0), Overflow::clip_x());
        }
        bar.spawn((start, titles));
        if board.run().rules().time_limit().is_some() {
            bar.spawn(score());
        }
        for (name, shown) in figures {
            bar.spawn(figure(name, shown));
        }
        let mut end = bar.spawn(side(JustifyContent::End, 0));
        if *screen.get() == Screen::Play {
            end.with_children(buttons);
        }
    });
}

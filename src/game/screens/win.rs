//! The win screen.

use bevy::prelude::*;

use super::words;
use crate::{
    board::Kind,
    game::{
        assets::Sounds,
        input::Action,
        paint::Drawing,
        play::Board,
        sound,
        states::Screen,
        theme::Type,
        widgets::{self, Layer, column, drawing, row, text},
    },
    round::{Helps, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Win), spawn);
}

fn spawn(mut commands: Commands, board: Res<Board>, time: Res<Time<Real>>, sounds: Res<Sounds>) {
    let round = board.round();
    let card = Node {
        width: px(416),
        margin: UiRect::top(px(72)),
        padding: UiRect::all(px(24)),
        align_items: AlignItems::Center,
        ..column(0)
    };
    // The fan rises out of the top of the card.
    let fan = Node {
        width: px(520),
        height: px(176),
        margin: UiRect { top: px(-104), bottom: px(-16), ..default() },
        ..default()
    };
    commands.spawn((
        widgets::screen("Win", Layer::Screen),
        DespawnOnExit(Screen::Win),
        children![(
            widgets::panel(card),
            children![
                drawing(Drawing::Fan(keepsakes(round)), fan),
                text("Board cleared!", Type::Heading),
                text(words::clock(round.clock().elapsed(time.elapsed())), Type::Huge),
                text(summary(round), Type::Caption),
                text(helps_taken(round.helps()), Type::Caption),
                (
                    Node { width: percent(100), margin: UiRect::top(px(24)), ..row(8) },
                    children![
                        widgets::main_button("Play again", Action::NewDeal),
                        widgets::button("Menu", Action::OpenMenu)
                    ],
                ),
            ],
        )],
    ));
    commands.spawn(sound::effect(&sounds.win));
}

/// A few different tiles of the board that was cleared.
fn keepsakes(round: &Round) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in round.start().tiles() {
        if kinds.len() < 5 && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

fn summary(round: &Round) -> String {
    let pairs = words::count(round.start().tiles().count() / 2, "pair");
    format!("{} · {} · {pairs}", round.grid().size(), words::rule_name(round.rule()))
}

fn helps_taken(Helps { hints, undos, shuffles, shown }: Helps) -> String {
    let counts = [(hints, "hint"), (undos, "undo"), (shuffles, "shuffle"), (shown, "shown link")];
    let taken = counts.into_iter().filter(|&(count, _)| count > 0);
    let taken: Vec<_> = taken.map(|(count, help)| words::count(count, help)).collect();
    if taken.is_empty() { "Without any help".to_owned() } else { taken.join(" · ") }
}

//! The buttons of a race's items. Those that the player holds are lit.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, BoardInput},
        play::Board,
        ui::{
            IconOf, Ink, NodeLayout, Type, Words, column, icon_button, inked_text, listed, row,
            text, words,
        },
    },
    language::Phrase,
    round::{Item, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Hud::Follow));
}

/// It is blank unless the player holds several.
#[derive(Component)]
struct Count(Item);

pub(super) fn buttons() -> impl Bundle {
    let button = |item| {
        let key = text(Phrase::Verbatim(Action::item(item).key_name()), Type::Caption);
        let count = (Count(item), inked_text(Phrase::NOTHING, Type::Small, Hue::Accent));
        let figures = (Node { min_width: px(8), ..column(0).centred() }, children![key, count]);
        let button = icon_button(Icon::Item(item), words::item_help(item), Action::item(item));
        (row(0).centred(), children![figures, button])
    };
    listed(Node { flex_shrink: 0.0, ..row(2) }, Item::ALL.map(button))
}

fn show(
    board: Res<Board>,
    mut icons: Query<(&IconOf, &mut Ink)>,
    mut counts: Query<(&Count, &mut Words)>,
) {
    let Some(racer) = board.run().rules().race().map(|race| race.racer(SeatId::FIRST)) else {
        return;
    };
    for (&IconOf(action), mut ink) in &mut icons {
        if let Action::Board(BoardInput::Use(item)) = action {
            ink.set_if_neq(Ink(if racer.count(item) > 0 { Hue::Accent } else { Hue::Idle }));
        }
    }
    for (&Count(item), mut shown) in &mut counts {
        shown.set_if_neq(Words(match racer.count(item) {
            0 | 1 => Phrase::NOTHING,
            count => words::times(count as u32),
        }));
    }
}

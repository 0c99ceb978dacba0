//! The buttons of a race's items. Those that the player holds are lit.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, BoardInput},
        play::Board,
        ui::{IconOf, Ink, NodeLayout, Type, Words, icon_button, row, text, words},
    },
    language::Phrase,
    round::{Item, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Hud::Follow));
}

/// An item's count, blank unless the player holds several.
#[derive(Component)]
struct Count(Item);

/// Each button has its key in one corner, and its count in the opposite one.
pub(super) fn buttons() -> impl Bundle {
    let spawn = |line: &mut ChildSpawner| {
        for item in Item::ALL {
            let key = text(words::key(Action::item(item)), Type::Caption);
            let count = (Count(item), text(Phrase::NOTHING, Type::Small));
            line.spawn(icon_button(Icon::Item(item), words::item_help(item), Action::item(item)))
                .with_child((key, Node { left: px(0), top: px(0), ..row(0).floating() }))
                .with_child((count, Node { right: px(0), bottom: px(0), ..row(0).floating() }));
        }
    };
    (row(8).rigid(), Children::spawn(SpawnWith(spawn)))
}

fn show(
    board: Res<Board>,
    mut icons: Query<(&IconOf, &mut Ink)>,
    mut counts: Query<(&Count, &mut Words)>,
) {
    let racer = board.run().rules().racer(SeatId::FIRST);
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

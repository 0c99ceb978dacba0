//! The bar's buttons, lit or dimmed by what they would do.

use bevy::prelude::*;

use super::{Follow, figures::Figure};
use crate::{
    game::{
        art::{Drawing, Hue, Icon},
        input::{Action, BoardInput},
        play::Board,
        shell::{More, Settings, Switch},
        ui::{IconOf, Ink, Type, icon_button, text},
    },
    language::{Phrase, say},
    modes::{Allowance, Run, Stock},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_buttons.in_set(Follow));
}

pub(super) fn buttons(end: &mut ChildSpawnerCommands, game: &Run) {
    let study = Some(Allowance::Study);
    for (picture, name, action, allowance) in [
        (Icon::Undo, say!("undo"), Action::Board(BoardInput::Undo), study),
        (Icon::Redo, say!("redo"), Action::Board(BoardInput::Redo), study),
        (Icon::Hint, say!("hint"), Action::HINT, Some(Allowance::Hint)),
        (Icon::ShowMe, say!("show-me"), Action::SHOW_ME, study),
        (Icon::Search, say!("switch-search"), Action::Flip(Switch::Search), study),
        (Icon::Shuffle, say!("shuffle"), Action::SHUFFLE, Some(Allowance::Shuffle)),
        (Icon::More, say!("more"), Action::ToggleMore, None),
        (Icon::Pause, say!("pause"), Action::TogglePause, None),
    ] {
        let stock = allowance.map(|allowance| (allowance, game.rules().stock(allowance)));
        // A race has its hints and shuffles among its items.
        if stock.is_some_and(|(_, stock)| stock == Stock::NotOffered || game.rules().has_items()) {
            continue;
        }
        end.spawn(icon_button(picture, name, action));
        if let Some((allowance, Stock::Left(_))) = stock {
            let room = Node { min_width: px(24), ..default() };
            end.spawn((Figure::Left(allowance), text(Phrase::NOTHING, Type::Strong), room));
        }
    }
}

fn show_buttons(
    board: Res<Board>,
    settings: Res<Settings>,
    more: Res<State<More>>,
    mut shown: Query<(&IconOf, &mut Drawing, &mut Ink)>,
) {
    let round = board.round();
    let usable_if = |can| if can { Hue::Text } else { Hue::Idle };
    let lit_if = |is_on| if is_on { Hue::Accent } else { Hue::Text };
    for (&IconOf(action), mut drawing, mut ink) in &mut shown {
        let tint = match action {
            Action::Board(BoardInput::Undo) => usable_if(round.can_undo()),
            Action::Board(BoardInput::Redo) => usable_if(round.can_redo()),
            Action::HINT => usable_if(board.run().allows(Allowance::Hint)),
            Action::SHUFFLE => usable_if(board.run().allows(Allowance::Shuffle)),
            Action::Flip(Switch::Search) => lit_if(settings.is_on(Switch::Search)),
            Action::ToggleMore => lit_if(*more.get() == More::Open),
            Action::SHOW_ME => {
                let icon = if board.seat().is_showing() { Icon::Stop } else { Icon::ShowMe };
                drawing.set_if_neq(Drawing::Icon(icon));
                lit_if(board.seat().is_showing())
            }
            _ => continue,
        };
        ink.set_if_neq(Ink(tint));
    }
}

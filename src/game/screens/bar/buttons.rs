//! The bar's buttons, lit or dimmed by what they would do.

use bevy::prelude::*;

use super::{Follow, figures::Figure};
use crate::{
    game::{
        assets::Icons,
        input::Action,
        paint::Drawing,
        play::Board,
        settings::{Settings, Switch},
        states::More,
        theme::{Hue, Type},
        widgets::{IconOf, Ink, icon_button, text},
    },
    language::{Phrase, say},
    modes::{Aid, Run, Stock},
    round::Wish,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_buttons.in_set(Follow));
}

pub(super) fn buttons(end: &mut ChildSpawnerCommands, game: &Run, icons: &Icons) {
    let study = Some(Aid::Study);
    for (svg, name, action, aid) in [
        (&icons.undo, say!("undo"), Action::Undo, study),
        (&icons.redo, say!("redo"), Action::Redo, study),
        (&icons.hint, say!("hint"), Action::Ask(Wish::Hint), Some(Aid::Hint)),
        (&icons.play, say!("show-me"), Action::Ask(Wish::ShowMe), study),
        (&icons.search, say!("switch-search"), Action::Flip(Switch::Search), study),
        (&icons.shuffle, say!("shuffle"), Action::Shuffle, Some(Aid::Shuffle)),
        (&icons.more, say!("more"), Action::ToggleMore, None),
        (&icons.pause, say!("pause"), Action::TogglePause, None),
    ] {
        let stock = aid.map(|aid| (aid, game.stock(aid)));
        if !matches!(stock, Some((_, Stock::NotOffered))) {
            end.spawn(icon_button(svg, name, action));
        }
        if let Some((aid, Stock::Left(_))) = stock {
            end.spawn((
                Figure::Left(aid),
                text(Phrase::NOTHING, Type::Strong),
                Node { min_width: px(24), ..default() },
            ));
        }
    }
}

fn show_buttons(
    board: Res<Board>,
    settings: Res<Settings>,
    more: Res<State<More>>,
    icons: Res<Icons>,
    mut shown: Query<(&IconOf, &mut Drawing, &mut Ink)>,
) {
    let round = board.round();
    let usable_if = |can| if can { Hue::Text } else { Hue::Idle };
    let lit_if = |is_on| if is_on { Hue::Accent } else { Hue::Text };
    for (&IconOf(action), mut drawing, mut ink) in &mut shown {
        let tint = match action {
            Action::Undo => usable_if(round.can_undo()),
            Action::Redo => usable_if(round.can_redo()),
            Action::Ask(Wish::Hint) => usable_if(board.run().allows(Aid::Hint)),
            Action::Shuffle => usable_if(board.run().allows(Aid::Shuffle)),
            Action::Flip(Switch::Search) => lit_if(settings.is_on(Switch::Search)),
            Action::ToggleMore => lit_if(*more.get() == More::Open),
            Action::Ask(Wish::ShowMe) => {
                let icon = if round.is_showing() { &icons.stop } else { &icons.play };
                drawing.set_if_neq(Drawing::Icon(icon.clone()));
                lit_if(round.is_showing())
            }
            _ => continue,
        };
        ink.set_if_neq(Ink(tint));
    }
}

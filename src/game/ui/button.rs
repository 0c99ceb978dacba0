//! The kinds of button.

use bevy::prelude::*;

use super::{
    AccessibleName, Chosen, Ground, Layer, NodeLayout, Type,
    button_state::{Checkbox, Fill, Tooltip},
    clipped_text, column, icon, inked_text,
    node::square,
    paragraph, row, text, tinted_icon, words,
};
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MainButton, Turn},
    },
    language::{Phrase, say},
};

/// The picture on the button that does this.
#[derive(Component)]
pub(crate) struct IconOf(pub(crate) Action);

fn pressable(action: impl Into<Action>, fill: Hue, node: Node) -> impl Bundle {
    (action.into(), Fill(fill), node.fully_centred().rounded(10), Outline::default())
}

fn labelled() -> Node {
    Node { min_height: px(48), flex_grow: 1.0, ..row(0).padded(16, 0) }
}

fn key_of(action: Action) -> impl Bundle {
    text(words::key(action), Type::Caption)
}

fn on_accent(words: Phrase, style: Type) -> impl Bundle {
    inked_text(words, style, Hue::OnAccent)
}

pub(crate) fn main_button(label: Phrase, action: impl Into<Action>) -> impl Bundle {
    let label = on_accent(label, Type::Strong);
    (pressable(action, Hue::Accent, labelled()), MainButton, children![label])
}

pub(crate) fn wide_main_button(width: u16, label: Phrase, action: Action) -> impl Bundle {
    (row(0).wide(width), children![main_button(label, action)])
}

/// A second line under its label says what it leads to.
pub(crate) fn main_button_with(
    label: Phrase,
    detail: Phrase,
    action: impl Into<Action>,
) -> impl Bundle {
    let node = Node { flex_direction: FlexDirection::Column, ..labelled().padded(16, 3) };
    let lines = children![on_accent(label, Type::Strong), on_accent(detail, Type::Small)];
    (pressable(action, Hue::Accent, node), MainButton, lines)
}

pub(crate) fn button(label: Phrase, action: impl Into<Action>) -> impl Bundle {
    (pressable(action, Hue::Button, labelled()), children![text(label, Type::Strong)])
}

/// Returns a button of any layout that stands on a scene.
pub(crate) fn card_button(action: impl Into<Action>, node: Node) -> impl Bundle {
    pressable(action, Hue::Panel, node.bordered(2))
}

/// Returns a button that is low enough for a strip.
pub(crate) fn slim_button(label: Phrase, action: impl Into<Action>) -> impl Bundle {
    let node = Node { min_height: px(36), flex_grow: 0.0, ..labelled().padded(10, 0) };
    (pressable(action, Hue::Button, node), children![text(label, Type::Small)])
}

/// Returns the button that opens a screen's list of all else that it can do.
pub(crate) fn more_button() -> impl Bundle {
    let content =
        children![text(say!("more"), Type::Small), tinted_icon(Icon::More, 18, Hue::Text)];
    (pressable(Action::ToggleMore, Hue::Bar, row(4).padded(10, 0).high(40).rigid()), content)
}

/// Returns a slim button that shows who is playing.
pub(crate) fn player_button(name: Phrase, action: Action) -> impl Bundle {
    let node = row(8).padded(12, 0).wide(144).high(40);
    (
        pressable(action, Hue::Bar, node),
        AccessibleName(say!("change-player", name = name.clone())),
        children![tinted_icon(Icon::Player, 18, Hue::Text), clipped_text(name, Type::Small)],
    )
}

/// Returns a line of a list, with an icon, its name and its key.
pub(crate) fn list_button(picture: Icon, name: Phrase, action: Action) -> impl Bundle {
    let line = row(12).padded(8, 0).high(40);
    let label = (text(name.clone(), Type::Body), row(0).growing());
    let content = children![icon(picture, ()), label, key_of(action)];
    (pressable(action, Hue::Panel, line), AccessibleName(name), content)
}

/// Returns a line of a list with a box that is ticked while it is [`Chosen`].
pub(crate) fn switch_button(name: Phrase, action: impl Into<Action>) -> impl Bundle {
    (list_button(Icon::Unchecked, name, action.into()), Chosen(false), Checkbox)
}

fn share_of_a_row() -> Node {
    Node { min_height: px(0), border: UiRect::all(px(2)), ..column(0).equal_share() }
}

/// Returns one of a row of equal options. Its content is stacked in the middle.
pub(crate) fn option(action: impl Into<Action>, is_chosen: bool) -> impl Bundle {
    (row_button(action), Chosen(is_chosen))
}

/// Returns an option with a few small words.
pub(crate) fn tab(label: Phrase, action: impl Into<Action>, is_chosen: bool) -> impl Bundle {
    (option(action, is_chosen), children![text(label, Type::Small)])
}

/// A button that looks like an option, but is never the chosen one.
pub(crate) fn row_button(action: impl Into<Action>) -> impl Bundle {
    let node = Node { min_height: px(36), ..share_of_a_row().padded(0, 4) };
    pressable(action, Hue::Panel, node)
}

/// Returns an option that is only as high as its row lets it be.
pub(crate) fn tight_option(action: impl Into<Action>, is_chosen: bool) -> impl Bundle {
    (pressable(action, Hue::Panel, share_of_a_row()), Chosen(is_chosen))
}

/// Returns a tight option with a few small words.
pub(crate) fn tight_tab(label: Phrase, action: impl Into<Action>) -> impl Bundle {
    (tight_option(action, false), children![text(label, Type::Small)])
}

/// Returns a tight option whose cells stand in a row.
pub(crate) fn list_option(action: Action, is_chosen: bool, cells: impl Bundle) -> impl Bundle {
    let line = row(8).full_width().centred().padded(8, 0);
    (tight_option(action, is_chosen), children![(line, cells)])
}

/// Returns the place of an option that cannot be chosen yet.
pub(crate) fn closed_option(label: Phrase) -> impl Bundle {
    let node = share_of_a_row().fully_centred().rounded(10);
    (node, Ground(Hue::Bar), children![text(label, Type::Caption)])
}

/// Returns a title between two arrows. An arrow that leads nowhere is dim.
pub(crate) fn pager(title: Phrase, can_turn: [bool; 2]) -> impl Bundle {
    let arrow = |picture, turn, name, can: bool| {
        let icon = tinted_icon(picture, 24, if can { Hue::Text } else { Hue::Idle });
        let button = pressable(Action::Turn(turn), Hue::Panel, square(36));
        (button, AccessibleName(name), children![icon])
    };
    let back = arrow(Icon::Earlier, Turn::Back, say!("previous"), can_turn[0]);
    let on = arrow(Icon::Later, Turn::On, say!("next"), can_turn[1]);
    let title = (paragraph(title, Type::Strong, Justify::Center), row(0).growing());
    (row(8).centred().rigid(), children![back, title, on])
}

/// Returns a pager that says which of so many pages is shown. The first page is 0.
pub(crate) fn numbered_pager(page: usize, pages: usize) -> impl Bundle {
    pager(say!("so-many-of", count = page + 1, all = pages), [page > 0, page + 1 < pages])
}

/// Returns a square button that has an icon in place of its name.
pub(crate) fn square_button(picture: Icon, name: Phrase, action: impl Into<Action>) -> impl Bundle {
    (pressable(action, Hue::Button, square(40)), AccessibleName(name), children![icon(picture, ())])
}

/// Returns a square button in a strip, with a tooltip that names it and its key.
pub(crate) fn icon_button(picture: Icon, name: Phrase, action: impl Into<Action>) -> impl Bundle {
    let action = action.into();
    let node = Node { right: px(0), ..row(8).floating().centred().padded(12, 8).rounded(8) };
    let words = children![text(name.clone(), Type::Body), key_of(action)];
    let layer = GlobalZIndex::from(Layer::List);
    let tooltip = (Tooltip, node, Visibility::Hidden, Ground(Hue::Bar), layer, words);
    let content = children![icon(picture, IconOf(action)), tooltip];
    (pressable(action, Hue::Bar, square(40)), AccessibleName(name), content)
}

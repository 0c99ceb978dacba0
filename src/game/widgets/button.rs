//! The kinds of button.

use bevy::prelude::*;

use super::{
    Chosen, Ground, Ink, Layer, Spoken, Words,
    button_state::{Fill, Switch, Tooltip},
    column, icon, paragraph, row, text, tinted_icon,
};
use crate::{
    game::{
        assets::{Icons, Svg},
        input::{Action, MainButton, Turn},
        theme::{Hue, Type},
    },
    language::{Phrase, say},
};

/// The picture on the button that does this.
#[derive(Component)]
pub(in crate::game) struct IconOf(pub(in crate::game) Action);

fn rounded(node: Node) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(10)),
        ..node
    }
}

fn pressable(action: Action, fill: Hue, node: Node) -> impl Bundle {
    (action, Fill(fill), rounded(node), Outline::default())
}

fn labelled() -> Node {
    Node { min_height: px(48), padding: UiRect::horizontal(px(16)), flex_grow: 1.0, ..default() }
}

fn on_accent(words: Phrase, style: Type) -> impl Bundle {
    (Words(words), style, Ink(Hue::OnAccent), TextLayout::no_wrap())
}

pub(in crate::game) fn main_button(label: Phrase, action: Action) -> impl Bundle {
    (
        pressable(action, Hue::Accent, labelled()),
        MainButton,
        children![on_accent(label, Type::Strong)],
    )
}

/// With a line under its label that says what it leads to.
pub(in crate::game) fn main_button_with(
    label: Phrase,
    detail: Phrase,
    action: Action,
) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding: UiRect::vertical(px(6)),
        ..labelled()
    };
    (
        pressable(action, Hue::Accent, node),
        MainButton,
        children![on_accent(label, Type::Strong), on_accent(detail, Type::Small)],
    )
}

pub(in crate::game) fn button(label: Phrase, action: Action) -> impl Bundle {
    (pressable(action, Hue::Button, labelled()), children![text(label, Type::Strong)])
}

/// For the bare table, whose colour is too close to a plain button's.
pub(in crate::game) fn outlined_button(label: Phrase, action: Action) -> impl Bundle {
    let node = Node { border: UiRect::all(px(2)), ..labelled() };
    (pressable(action, Hue::Panel, node), children![text(label, Type::Strong)])
}

/// A button that is low enough for a strip.
pub(in crate::game) fn slim_button(label: Phrase, action: Action) -> impl Bundle {
    let node = Node {
        min_height: px(36),
        flex_grow: 0.0,
        padding: UiRect::horizontal(px(10)),
        ..labelled()
    };
    (pressable(action, Hue::Button, node), children![text(label, Type::Small)])
}

/// A line of a list: an icon, its name and its key.
pub(in crate::game) fn list_button(
    svg: &Handle<Svg>,
    name: Phrase,
    action: Action,
) -> impl Bundle + use<> {
    let line = Node { height: px(40), padding: UiRect::horizontal(px(8)), ..row(12) };
    (
        pressable(action, Hue::Panel, line),
        Spoken(name.clone()),
        children![
            icon(svg, ()),
            (text(name, Type::Body), Node { flex_grow: 1.0, ..default() }),
            text(Phrase::Verbatim(action.key_name()), Type::Caption)
        ],
    )
}

/// A line of a list with a box that is ticked while it is [`Chosen`].
pub(in crate::game) fn switch_button(
    name: Phrase,
    action: Action,
    icons: &Icons,
) -> impl Bundle + use<> {
    (list_button(&icons.unchecked, name, action), Chosen(false), Switch)
}

fn share_of_a_row() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        border: UiRect::all(px(2)),
        ..column(0)
    }
}

/// One of a row of equal options. Its content is stacked in the middle.
pub(in crate::game) fn option(action: Action, is_chosen: bool) -> impl Bundle {
    (row_button(action), Chosen(is_chosen))
}

/// It looks like an option, but is never the chosen one.
pub(in crate::game) fn row_button(action: Action) -> impl Bundle {
    let node = Node { padding: UiRect::vertical(px(4)), min_height: px(36), ..share_of_a_row() };
    pressable(action, Hue::Panel, node)
}

/// An option that is only as high as its row lets it be.
pub(in crate::game) fn tight_option(action: Action, is_chosen: bool) -> impl Bundle {
    (pressable(action, Hue::Panel, share_of_a_row()), Chosen(is_chosen))
}

/// The place of an option that cannot be chosen yet.
pub(in crate::game) fn closed_option(label: Phrase) -> impl Bundle {
    (rounded(share_of_a_row()), Ground(Hue::Bar), children![text(label, Type::Caption)])
}

/// A title between two arrows. An arrow that leads nowhere is dim.
pub(in crate::game) fn pager(
    title: Phrase,
    can_turn: [bool; 2],
    icons: &Icons,
) -> impl Bundle + use<> {
    let arrow = |svg, turn, name, can: bool| {
        let square = Node { width: px(36), height: px(36), flex_shrink: 0.0, ..default() };
        (
            pressable(Action::Turn(turn), Hue::Panel, square),
            Spoken(name),
            children![tinted_icon(svg, 24, if can { Hue::Text } else { Hue::Idle })],
        )
    };
    (
        Node { flex_shrink: 0.0, align_items: AlignItems::Center, ..row(8) },
        children![
            arrow(&icons.earlier, Turn::Back, say!("previous"), can_turn[0]),
            (paragraph(title, Type::Strong, Justify::Center), Node { flex_grow: 1.0, ..default() }),
            arrow(&icons.later, Turn::On, say!("next"), can_turn[1]),
        ],
    )
}

/// A square button in a strip, with a tooltip that names it and its key.
pub(in crate::game) fn icon_button(
    svg: &Handle<Svg>,
    name: Phrase,
    action: Action,
) -> impl Bundle + use<> {
    let tooltip = Node {
        position_type: PositionType::Absolute,
        right: px(0),
        padding: UiRect::axes(px(12), px(8)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(8)),
        ..row(8)
    };
    (
        pressable(
            action,
            Hue::Bar,
            Node { width: px(40), height: px(40), flex_shrink: 0.0, ..default() },
        ),
        Spoken(name.clone()),
        children![
            icon(svg, IconOf(action)),
            (
                Tooltip,
                tooltip,
                Visibility::Hidden,
                Ground(Hue::Bar),
                GlobalZIndex::from(Layer::List),
                children![
                    text(name, Type::Body),
                    text(Phrase::Verbatim(action.key_name()), Type::Caption)
                ]
            ),
        ],
    )
}

//! The few parts that every screen is built from.

mod button;
mod button_state;
mod colour;
mod drawing;
mod spoken;
mod text;

use bevy::{
    ecs::spawn::{SpawnIter, SpawnRelatedBundle},
    prelude::*,
};

use super::{
    input::{Action, FocusScope, Solid, Strip},
    theme::{self, Hue, Type},
};
use crate::language::{Phrase, say};
pub(super) use button::{
    IconOf, button, closed_option, icon_button, list_button, main_button, main_button_with, option,
    outlined_button, pager, row_button, slim_button, switch_button, tight_option,
};
pub(super) use button_state::Chosen;
use colour::Shade;
pub(super) use colour::{Border, Ground, Ink, Ring};
pub(super) use drawing::{drawing, icon, stars, tinted_icon};
pub(super) use spoken::Spoken;
pub(super) use text::{Words, paragraph, text};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button_state::plugin,
        colour::plugin,
        drawing::plugin,
        spoken::plugin,
        text::plugin,
    ));
}

/// From back to front.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Screen,
    Bar,
    Note,
    List,
    Waiting,
    Overlay,
    Toast,
}

impl From<Layer> for GlobalZIndex {
    fn from(layer: Layer) -> Self {
        Self(layer as i32)
    }
}

/// Covers the window and holds its children in the middle.
pub(super) fn screen(name: &'static str, layer: Layer) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        // Squeezed further, a grid gets a negative size, and Bevy panics on that.
        min_width: px(theme::LEAST_ROOM.x),
        min_height: px(theme::LEAST_ROOM.y),
        padding: UiRect::all(px(16)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(8)
    };
    (Name::new(name), node, FocusScope, GlobalZIndex::from(layer))
}

/// Hides the screen under it, and holds one panel with this content.
pub(super) fn overlay(name: &'static str, content: impl Bundle) -> impl Bundle {
    let card =
        Node { width: px(704), max_width: percent(100), padding: UiRect::all(px(16)), ..column(8) };
    (screen(name, Layer::Overlay), Solid, Ground(Hue::Scrim), children![(panel(card), content)])
}

/// An overlay's name, and the button that closes it.
pub(super) fn title_line(name: Phrase, close: Action) -> impl Bundle {
    let line = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        ..row(8)
    };
    (
        line,
        children![
            text(name, Type::Heading),
            (Node { width: px(120), ..default() }, children![main_button(say!("close"), close)])
        ],
    )
}

/// A strip across the foot of the window, with one child at each end.
pub(super) fn foot(name: &'static str) -> impl Bundle {
    let node = Node { bottom: px(0), justify_content: JustifyContent::SpaceBetween, ..default() };
    strip(name, node)
}

/// A strip across the window, at its top unless the node says otherwise.
pub(super) fn strip(name: &'static str, node: Node) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: px(theme::BAR_HEIGHT),
        padding: UiRect { left: px(16), right: px(8), ..default() },
        align_items: AlignItems::Center,
        ..node
    };
    (Name::new(name), node, Solid, Strip, Ground(Hue::Bar), GlobalZIndex::from(Layer::Bar))
}

/// A raised card with this layout inside.
pub(super) fn panel(node: Node) -> impl Bundle {
    (
        Node { border_radius: BorderRadius::all(px(16)), ..node },
        Solid,
        Ground(Hue::Panel),
        // A border this thin would be rounded away on some sides in a small window.
        (Outline::new(px(1), px(0), Color::NONE), Ring(Hue::Edge)),
        (BoxShadow::new(Color::NONE, px(0), px(8), px(0), px(16)), Shade(Hue::Shadow)),
    )
}

type Listed<Item> = (Node, SpawnRelatedBundle<ChildOf, SpawnIter<std::vec::IntoIter<Item>>>);

pub(super) fn listed<Item: Bundle>(
    node: Node,
    items: impl IntoIterator<Item = Item>,
) -> Listed<Item> {
    (node, Children::spawn(SpawnIter(Vec::from_iter(items).into_iter())))
}

/// In equal columns.
pub(super) fn table<Item: Bundle>(
    columns: u16,
    gap: u8,
    items: impl IntoIterator<Item = Item>,
) -> Listed<Item> {
    let node = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        flex_shrink: 0.0,
        row_gap: px(gap),
        ..row(gap)
    };
    listed(node, items)
}

pub(super) fn column(gap: u8) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub(super) fn row(gap: u8) -> Node {
    Node { column_gap: px(gap), ..default() }
}

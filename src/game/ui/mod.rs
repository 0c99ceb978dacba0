//! The few parts that every screen is built from.

mod button;
mod button_state;
pub(crate) mod charms;
mod colour;
mod drawing;
mod field;
mod mode_table;
mod node;
mod person;
mod pop_in;
mod rebuilt;
mod screen_reader;
mod scroll;
mod speech;
mod stepper;
mod text;
pub(crate) mod theme;
mod toast;
mod word_tiles;
pub(crate) mod words;

use bevy::{
    ecs::spawn::{SpawnIter, SpawnRelatedBundle},
    prelude::*,
};

use crate::{
    game::{
        art::Hue,
        input::{Action, FocusScope, OnBack, Solid, Strip},
        shell::More,
    },
    language::{Phrase, say},
};

pub(crate) use button::{
    IconOf, button, card_button, closed_option, icon_button, list_button, list_option, main_button,
    main_button_with, more_button, numbered_pager, option, pager, player_button, row_button,
    slim_button, square_button, switch_button, tab, tight_option, tight_tab, wide_main_button,
};
pub(crate) use button_state::Chosen;
pub(crate) use colour::{Border, Ground, Ink, Ring, Shade, outline};
pub(crate) use drawing::{drawing, icon, portrait, stars, tinted_icon};
pub(crate) use field::{TakesFocus, field, replace_text};
pub(crate) use mode_table::ModeRow;
pub(crate) use node::{NodeLayout, column, equal_columns, row};
pub(crate) use person::{marked_person, name_parts, person};
pub(crate) use pop_in::PopIn;
pub(crate) use rebuilt::Rebuilt;
pub(crate) use screen_reader::AccessibleName;
pub(crate) use scroll::{Scroller, is_near_window};
pub(crate) use speech::speech;
pub(crate) use stepper::{ValueOf, chooser, stepper};
pub(crate) use text::{Words, cell, clipped_text, inked_text, paragraph, text, wrapped_text};
pub(crate) use theme::{LEAST_ROOM, Type};
pub(crate) use toast::{KeptClear, Toasts};
pub(crate) use word_tiles::word_tiles;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button_state::plugin,
        colour::plugin,
        drawing::plugin,
        field::plugin,
        pop_in::plugin,
        screen_reader::plugin,
        scroll::plugin,
        text::plugin,
        toast::plugin,
    ));
}

/// The layers are listed from back to front.
#[derive(Clone, Copy)]
pub(crate) enum Layer {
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

/// Covers the window, holds its children in the middle, and keeps the focus among them.
pub(crate) fn screen(name: &'static str, layer: Layer) -> impl Bundle {
    (centrepiece(name, layer), FocusScope)
}

/// Does the same for children that have no buttons.
pub(crate) fn centrepiece(name: &'static str, layer: Layer) -> impl Bundle {
    // Squeezed below the least room, a grid gets a negative size, and Bevy panics on that.
    let node = Node {
        height: percent(100),
        min_width: px(theme::LEAST_ROOM.x),
        min_height: px(theme::LEAST_ROOM.y),
        ..column(8).floating().full_width().fully_centred().padded(16, 16)
    };
    (Name::new(name), node, GlobalZIndex::from(layer))
}

/// Returns a screen that is one large panel with this content.
pub(crate) fn page(name: &'static str, content: impl Bundle) -> impl Bundle {
    (screen(name, Layer::Screen), children![(page_panel(848, 576), content)])
}

/// Returns the panel of a page, which is at most this large.
pub(crate) fn page_panel(width: u16, height: u16) -> impl Bundle {
    let card = column(8).full_width().elastic().padded(16, 16);
    panel(Node { max_width: px(width), max_height: px(height), ..card })
}

/// Returns words that stand in the middle of an empty part of a page.
pub(crate) fn blank(words: Phrase) -> impl Bundle {
    let middle = row(0).fully_centred().padded(24, 0).growing();
    (middle, children![paragraph(words, Type::Body, Justify::Center)])
}

/// Returns a question that fills a part of a page. The main button and Esc give the safe answer.
pub(crate) fn question(words: Phrase, [safe, other]: [(Phrase, Action); 2]) -> impl Bundle {
    let answers = children![(main_button(safe.0, safe.1), TakesFocus), button(other.0, other.1)];
    let words = (column(0).wide(480), children![paragraph(words, Type::Strong, Justify::Center)]);
    (
        column(24).elastic().fully_centred(),
        OnBack(safe.1),
        children![words, (row(8).wide(400), answers)],
    )
}

/// Shows the picture that lies behind everything, over whatever stands in front of that.
#[derive(Component)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch))]
pub(crate) struct CopyOfBackdrop;

/// Hides the screen under it, and holds one panel with this content.
pub(crate) fn overlay(name: &'static str, content: impl Bundle) -> impl Bundle {
    let card = Node { width: px(704), max_width: percent(100), ..column(8).padded(16, 16) };
    let scene = (CopyOfBackdrop, Node { height: percent(100), ..row(0).floating().full_width() });
    let content = children![scene, (panel(card), content)];
    (screen(name, Layer::Overlay), Solid, Ground(Hue::Scrim), content)
}

/// Returns an overlay's name, and the button that closes it.
pub(crate) fn title_line(name: Phrase, close: Action) -> impl Bundle {
    let close = wide_main_button(120, say!("close"), close);
    (row(8).centred().spread(), children![text(name, Type::Heading), close])
}

/// Returns a strip across the foot of the window, with one child at each end.
pub(crate) fn foot(name: &'static str) -> impl Bundle {
    (strip(name, Node { bottom: px(0), ..row(0).spread() }), KeptClear)
}

/// Returns a strip across the window, at its top unless the node says otherwise.
pub(crate) fn strip(name: &'static str, node: Node) -> impl Bundle {
    let node = Node {
        height: px(theme::BAR_HEIGHT),
        padding: UiRect { left: px(16), right: px(8), ..default() },
        ..node.floating().full_width().centred()
    };
    (Name::new(name), node, Solid, Strip, Ground(Hue::Bar), GlobalZIndex::from(Layer::Bar))
}

/// Returns a raised card with this layout inside.
pub(crate) fn panel(node: Node) -> impl Bundle {
    (
        node.rounded(16),
        Solid,
        Ground(Hue::Panel),
        // A border this thin would be rounded away on some sides in a small window.
        outline(1, Hue::Edge),
        (BoxShadow::new(Color::NONE, px(0), px(8), px(0), px(16)), Shade(Hue::Shadow)),
    )
}

/// Returns the panel that drops from the button More, this far down the window.
pub(crate) fn more_list(top: f32) -> impl Bundle {
    let card = Node { top: px(top), right: px(8), ..column(0).floating().padded(8, 8).wide(328) };
    let layer = GlobalZIndex::from(Layer::List);
    (Name::new("More"), panel(card), FocusScope, layer, DespawnOnExit(More::Open))
}

type Listed<Item> = (Node, SpawnRelatedBundle<ChildOf, SpawnIter<std::vec::IntoIter<Item>>>);

pub(crate) fn listed<Item: Bundle>(
    node: Node,
    items: impl IntoIterator<Item = Item>,
) -> Listed<Item> {
    (node, Children::spawn(SpawnIter(Vec::from_iter(items).into_iter())))
}

/// Lays the items out in equal columns.
pub(crate) fn grid<Item: Bundle>(
    columns: u16,
    gap: u8,
    items: impl IntoIterator<Item = Item>,
) -> Listed<Item> {
    listed(equal_columns(columns, gap).rigid(), items)
}

/// Lays the items out down two columns, which have so many places in all and fill their room.
pub(crate) fn two_columns<Item: Bundle>(
    places: usize,
    items: impl IntoIterator<Item = Item>,
) -> Listed<Item> {
    listed(down_columns(places / 2), items)
}

/// Returns a grid that is filled column by column, with so many lines that share its room.
pub(crate) fn down_columns(lines: usize) -> Node {
    Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        grid_template_rows: RepeatedGridTrack::flex(lines.max(1) as u16, 1.0),
        row_gap: px(1),
        ..row(8).elastic()
    }
}

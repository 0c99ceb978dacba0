//! Short names for the layouts that many nodes share.

use bevy::{prelude::*, ui::ValNum};

pub(crate) fn column(gap: u8) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }
}

pub(crate) fn row(gap: u8) -> Node {
    Node { column_gap: px(gap), ..default() }
}

/// Returns a grid of equal columns, with the same gap in both directions.
pub(crate) fn equal_columns(count: u16, gap: u8) -> Node {
    let grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
    Node { display: Display::Grid, grid_template_columns, row_gap: px(gap), ..row(gap) }
}

pub(super) fn square(side: u8) -> Node {
    row(0).wide(side).high(side).rigid()
}

pub(crate) trait NodeLayout: Into<Node> {
    /// Centres the children across the node's direction.
    fn centred(self) -> Node {
        Node { align_items: AlignItems::Center, ..self.into() }
    }

    /// Centres the children in both directions.
    fn fully_centred(self) -> Node {
        Node { justify_content: JustifyContent::Center, ..self.centred() }
    }

    /// Puts the first child at one end and the last at the other.
    fn spread(self) -> Node {
        Node { justify_content: JustifyContent::SpaceBetween, ..self.into() }
    }

    /// Takes the node out of the flow, so that it moves no other.
    fn floating(self) -> Node {
        Node { position_type: PositionType::Absolute, ..self.into() }
    }

    fn full_width(self) -> Node {
        Node { width: percent(100), ..self.into() }
    }

    fn wide(self, width: impl ValNum) -> Node {
        Node { width: px(width), ..self.into() }
    }

    fn high(self, height: impl ValNum) -> Node {
        Node { height: px(height), ..self.into() }
    }

    /// Keeps the node from shrinking when its parent is short of room.
    fn rigid(self) -> Node {
        Node { flex_shrink: 0.0, ..self.into() }
    }

    /// Lets the node grow into its parent's spare room.
    fn growing(self) -> Node {
        Node { flex_grow: 1.0, ..self.into() }
    }

    /// Takes whatever height is left in a column, however little.
    fn elastic(self) -> Node {
        Node { flex_grow: 1.0, min_height: px(0), ..self.into() }
    }

    /// Takes an equal share of a row, whatever the node holds.
    fn equal_share(self) -> Node {
        Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..self.into() }
    }

    fn padded(self, horizontal: u8, vertical: u8) -> Node {
        Node { padding: UiRect::axes(px(horizontal), px(vertical)), ..self.into() }
    }

    fn with_margin(self, margin: UiRect) -> Node {
        Node { margin, ..self.into() }
    }

    fn bordered(self, width: u8) -> Node {
        Node { border: UiRect::all(px(width)), ..self.into() }
    }

    fn rounded(self, radius: u8) -> Node {
        Node { border_radius: BorderRadius::all(px(radius)), ..self.into() }
    }
}

impl NodeLayout for Node {}

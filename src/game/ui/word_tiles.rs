//! Rows of a pair list, shown as their tiles.

use bevy::prelude::*;

use super::{AccessibleName, NodeLayout, column, drawing, equal_columns, listed, row};
use crate::{board::Kind, game::art::Drawing, language::Phrase, modes::WordSet, round::Face};

/// Lays out each row's two tiles side by side, as large as the room allows. The album must hold the
/// faces of `words`.
pub(crate) fn word_tiles(words: &WordSet, kinds: &[Kind], per_line: u8) -> impl Bundle + use<> {
    const MAX_HEIGHT: f32 = 72.0;
    let pair = |&kind: &Kind| {
        let name = Phrase::Verbatim(words.row_of(kind)?.join(" = "));
        let tile = |face| drawing(Drawing::Side(kind, face), row(0).equal_share());
        Some((row(0), AccessibleName(name), children![tile(Face::ALL[0]), tile(Face::ALL[1])]))
    };
    let pairs = Vec::from_iter(kinds.iter().filter_map(pair));
    let lines = pairs.len().div_ceil(per_line.into()) as f32;
    let grid = Node {
        grid_auto_rows: GridTrack::flex(1.0),
        row_gap: px(0),
        max_width: px(2.0 * MAX_HEIGHT * (words.widening() + 0.1) * f32::from(per_line)),
        max_height: px(MAX_HEIGHT * lines),
        ..equal_columns(per_line.into(), 12).full_width().elastic()
    };
    (column(0).full_width().fully_centred().elastic(), children![listed(grid, pairs)])
}

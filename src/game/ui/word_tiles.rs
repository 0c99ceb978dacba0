//! Rows of a pair list, shown as their tiles.

use bevy::prelude::*;

use super::{AccessibleName, NodeLayout, drawing, listed, row};
use crate::{board::Kind, game::art::Drawing, language::Phrase, modes::WordSet, round::Face};

/// Lays out each row's two tiles side by side, in as many lines as they need. The album must hold
/// the faces of `words`.
pub(crate) fn word_tiles(words: &WordSet, kinds: &[Kind], height: f32) -> impl Bundle + use<> {
    let node = row(0).wide(height * (words.widening() + 0.1)).high(height).rigid();
    let pair = |&kind: &Kind| {
        let name = Phrase::Verbatim(words.row_of(kind)?.join(" = "));
        let [left, right, ..] =
            Face::ALL.map(|face| drawing(Drawing::Side(kind, face), node.clone()));
        Some((row(0), AccessibleName(name), children![left, right]))
    };
    let lines = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        ..row(12).fully_centred().full_width().elastic()
    };
    listed(lines, kinds.iter().filter_map(pair))
}

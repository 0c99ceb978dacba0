//! The end of a board of words on which some were missed. Those matter more than the time.

use bevy::prelude::*;

use crate::{
    game::ui::{self, NodeLayout, Type, column, paragraph, text},
    language::{Phrase, say},
    modes::{Run, WordSet},
};

const LINES: usize = 4;
const TILE_HEIGHT: usize = 56;

pub(super) fn fill(
    part: &mut ChildSpawnerCommands,
    words: &WordSet,
    run: &Run,
    result: [Phrase; 2],
) {
    let per_line = match words.widening() {
        ..1.1 => 3_u8,
        ..1.6 => 2,
        _ => 1,
    };
    let missed = run.answers.missed();
    let (shown, rest) = missed.split_at(missed.len().min(LINES * usize::from(per_line)));
    part.spawn(text(say!("look-again"), Type::Heading));
    let tiles = ui::word_tiles(words, shown, per_line);
    let height = TILE_HEIGHT * shown.len().div_ceil(per_line.into()) + 16;
    part.spawn((column(0).full_width().high(height as u16).padded(0, 8), children![tiles]));
    let more = (!rest.is_empty()).then(|| say!("and-more", count = rest.len()).capitalised());
    let line = Phrase::series(more.into_iter().chain(result));
    part.spawn(paragraph(line, Type::Small, Justify::Center));
}

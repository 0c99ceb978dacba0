//! The chart of a player's seconds a pair, from game to game.

use bevy::prelude::*;

use crate::{
    game::{
        art::Drawing,
        ui::{NodeLayout, Type, cell, column, drawing, listed, row, text, words},
    },
    language::{Phrase, say},
    records::Speed,
};

/// The speeds must not be empty.
pub(super) fn chart(speeds: &[Speed], node: Node) -> impl Bundle + use<> {
    let times = || speeds.iter().map(|speed| speed.per_pair);
    let (best, slowest) = (times().min().unwrap_or_default(), times().max().unwrap_or_default());
    let top = (2.0 * slowest.as_secs_f32()).ceil().max(1.0) / 2.0;
    let line = Drawing::Chart(times().map(|time| time.as_secs_f32() / top).collect());
    let scale = [top, 0.0].map(|seconds| {
        cell(0, say!("seconds", seconds = Phrase::verbatim(seconds)), Type::Caption)
    });
    let date = |speed: &Speed| text(words::date(speed.when.date()), Type::Caption);
    let title = say!("chart-title", best = words::tenths(best));
    let plot = children![listed(column(0).spread(), scale), drawing(line, row(0).equal_share())];
    let (first, last) = (date(&speeds[0]), date(&speeds[speeds.len() - 1]));
    let axis = children![first, text(title, Type::Small), last];
    (node, children![(row(8).elastic(), plot), (row(8).spread(), axis)])
}

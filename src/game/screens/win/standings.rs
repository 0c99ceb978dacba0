//! How a race or a duel has ended for each player, and the running score of its series.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Portrait},
        ui::{self, Ground, NodeLayout, Type, cell, column, listed, row, words},
    },
    language::say,
    modes::{Moment, Occupant, Pairs, Placing, Run},
};

pub(super) fn table(run: &Run) -> impl Bundle + use<> {
    let line = |Placing { seat, place, pairs }| {
        let result = match pairs {
            Pairs::Left(0) => words::score(run.score(Moment::ZERO)),
            Pairs::Left(count) => say!("pairs-left", count = count),
            Pairs::Taken(count) => say!("pairs", count = count),
        };
        let is_own = run.occupant(seat) == Occupant::You;
        (
            row(8).centred().padded(8, 0).rounded(8).high(26),
            Ground(if is_own { Hue::Chosen } else { Hue::Panel }),
            children![
                cell(40, words::place(place), Type::Strong),
                ui::portrait(Portrait::of(run.occupant(seat)), 22),
                ui::clipped_text(words::seat_name(run, seat), Type::Body),
                cell(96, result, Type::Body),
                cell(72, say!("wins", count = run.wins(seat)), Type::Caption),
            ],
        )
    };
    listed(column(0).full_width().padded(0, 4), run.rules().standings().into_iter().map(line))
}

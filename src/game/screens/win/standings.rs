//! How a race or a duel has ended for each player, and the running score of its series.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Portrait},
        ui::{self, Ground, NodeLayout, Type, cell, column, listed, row, words},
    },
    language::{Phrase, say},
    modes::{Moment, Occupant, Pairs, Placing, Run, Score},
    protocol::{Presence, USUAL_SEATS},
    round::SeatId,
};

#[derive(PartialEq)]
pub(super) struct Line {
    place: usize,
    portrait: Option<Portrait>,
    name: Phrase,
    result: Phrase,
    /// The wins so far, or that the racer is not there.
    remark: Phrase,
    is_own: bool,
}

/// Of a large race only the leaders and the player have a line.
pub(super) fn lines(run: &Run, presence: impl Fn(SeatId) -> Presence) -> Vec<Line> {
    let line = |Placing { seat, place, pairs }| {
        let time =
            run.rules().racer(seat).finished_at().map_or(run.score(Moment::ZERO), Score::Time);
        Line {
            place,
            portrait: Portrait::of(run.occupant(seat)),
            name: words::seat_name(run, seat),
            result: match pairs {
                Pairs::Left(0) => words::score(time),
                Pairs::Left(count) => say!("pairs-left", count = count),
                Pairs::Taken(count) => say!("pairs", count = count),
            },
            remark: words::absence(presence(seat)).unwrap_or(say!("wins", count = run.wins(seat))),
            is_own: run.occupant(seat) == Occupant::You,
        }
    };
    let mut lines = Vec::from_iter(run.rules().standings().into_iter().map(line));
    if let Some(own) = lines.iter().position(|line| line.is_own).filter(|&own| own >= USUAL_SEATS) {
        lines.swap(own, USUAL_SEATS - 1);
    }
    lines.truncate(USUAL_SEATS);
    lines
}

pub(super) fn table(lines: &[Line]) -> impl Bundle + use<> {
    let line = |line: &Line| {
        (
            row(8).centred().padded(8, 0).rounded(8).high(26),
            Ground(if line.is_own { Hue::Chosen } else { Hue::Panel }),
            children![
                cell(40, words::place(line.place), Type::Strong),
                ui::portrait(line.portrait, 22),
                ui::person(line.name.clone(), Type::Body),
                cell(96, line.result.clone(), Type::Body),
                cell(72, line.remark.clone(), Type::Caption),
            ],
        )
    };
    listed(column(0).full_width().padded(0, 4), lines.iter().map(line))
}

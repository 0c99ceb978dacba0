//! How a race or a duel has ended for each player, and the running score of its series.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Portrait},
        ui::{self, Ground, NodeLayout, Type, cell, column, listed, row, words},
    },
    language::{Phrase, say},
    modes::{Duel, Moment, Online, Run},
    round::SeatId,
};

pub(super) fn portrait_of(run: &Run, seat: SeatId) -> Option<Portrait> {
    match run.rules().race() {
        Some(race) => race.racer(seat).bot.map(Portrait::Bot),
        None => Some(Portrait::Duellist(seat)),
    }
}

/// Returns each seat with its place from 0 and its result, the best first.
fn results(run: &Run) -> Vec<(usize, SeatId, Phrase)> {
    let rules = run.rules();
    let racers = rules.race().into_iter().flat_map(|race| {
        race.standings().into_iter().map(|seat| {
            let result = match race.racer(seat).pairs_left {
                0 => words::score(run.score(Moment::ZERO)),
                count => say!("pairs-left", count = count),
            };
            (race.place_of(seat), seat, result)
        })
    });
    let duellists = rules.duel().into_iter().flat_map(|duel| {
        let mut seats = Duel::SEATS;
        seats.sort_by_key(|&seat| Reverse(duel.pairs(seat)));
        seats.map(|seat| {
            let place = usize::from(rules.winner().is_some_and(|winner| winner != seat));
            (place, seat, say!("pairs", count = duel.pairs(seat) as usize))
        })
    });
    racers.chain(duellists).collect()
}

pub(super) fn table(run: &Run) -> impl Bundle + use<> {
    let (series, field) = (run.next_mode(), run.mode().online().and_then(Online::field));

    let line = |(place, seat, result)| {
        let is_own = seat == SeatId::FIRST && run.rules().race().is_some();
        let wins = match field {
            Some(field) => {
                field.entrant(seat).wins.saturating_add((run.rules().winner() == Some(seat)).into())
            }
            None => series.versus().map_or(0, |series| series.wins(seat)),
        };
        (
            Node { height: px(26), ..row(8).centred().padded(8, 0).rounded(8) },
            Ground(if is_own { Hue::Chosen } else { Hue::Panel }),
            children![
                cell(40, words::place(place), Type::Strong),
                ui::portrait(portrait_of(run, seat), 22),
                ui::clipped_text(words::seat_name(run, seat), Type::Body),
                cell(96, result, Type::Body),
                cell(72, say!("wins", count = wins), Type::Caption),
            ],
        )
    };
    listed(column(0).full_width().padded(0, 4), results(run).into_iter().map(line))
}

//! Where the game that has ended stands among the records.

use bevy::prelude::*;

use crate::{
    game::{Launch, Step, keeping::Tables, screens::words, widgets::Words},
    language::{Phrase, say},
    modes::{Category, Ranking, Record, Score, Table},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_standing.in_set(Step::Show));
}

/// The lines that wait for the record to be entered.
#[derive(Component)]
pub(super) enum Standing {
    Place,
    Totals,
}

/// The game that the screen is about.
#[derive(Component)]
pub(super) struct Ended(pub(super) Record, pub(super) Category);

fn show_standing(
    ended: Single<&Ended>,
    tables: Res<Tables>,
    launch: Res<Launch>,
    mut lines: Query<(&Standing, &mut Words)>,
) {
    let Ended(record, category) = *ended;
    let is_entered = |table: &&Table| table.ranking(record.is_helped()).has_entered(record.when);
    let Some(table) = tables.get(category).filter(is_entered) else { return };
    let streak = Some(table.days.streak(launch.today())).filter(|&days| days > 0);
    for (line, mut shown) in &mut lines {
        shown.set_if_neq(Words(match line {
            Standing::Place => Phrase::series(
                [place(record, table)]
                    .into_iter()
                    .chain(streak.map(|days| say!("streak", days = days))),
            ),
            Standing::Totals => words::totals(table, record.is_helped()),
        }));
    }
}

fn place(record: &Record, table: &Table) -> Phrase {
    let ranking = table.ranking(record.is_helped());
    let best = ranking.best.first().map_or(Phrase::NOTHING, |best| words::score(best.score));
    let place = match (ranking.place_of(record.when), record.score, record.is_helped()) {
        (Some(0), Score::Points(_), _) => return say!("best-score"),
        (Some(0), Score::Time(_), false) => return say!("best-time"),
        (Some(0), Score::Time(_), true) => return say!("best-time-helped"),
        (Some(place), ..) => say!("place", number = place + 1),
        (None, ..) => say!("place-outside", count = Ranking::PLACES),
    };
    let place = if record.is_helped() { say!("place-helped", place = place) } else { place };
    Phrase::series([place, say!("the-best-is", score = best)])
}

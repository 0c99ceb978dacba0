//! Where the game that has ended stands among the records.

use bevy::prelude::*;

use crate::{
    game::{
        shell::{Launch, Leaderboards, Step},
        ui::{Words, words},
    },
    language::{Phrase, say},
    modes::Score,
    records::{Category, Leaderboard, Ranking, Record},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_rank.in_set(Step::Show));
}

/// The lines that wait for the record to be entered.
#[derive(Component)]
pub(super) enum Rank {
    Place,
    Totals,
}

/// The game that the screen is about.
#[derive(Component)]
pub(super) struct Ended(pub(super) Record, pub(super) Category);

fn show_rank(
    ended: Single<&Ended>,
    leaderboards: Res<Leaderboards>,
    launch: Res<Launch>,
    mut lines: Query<(&Rank, &mut Words)>,
) {
    let Ended(record, category) = *ended;
    let is_entered = |leaderboard: &&Leaderboard| {
        leaderboard.ranking(record.is_helped()).has_entered(record.when)
    };
    let Some(leaderboard) = leaderboards.get(category).filter(is_entered) else { return };
    let streak = Some(leaderboard.days.streak(launch.today())).filter(|&days| days > 0);
    for (line, mut shown) in &mut lines {
        shown.set_if_neq(Words(match line {
            Rank::Place => Phrase::series(
                [place(record, leaderboard)]
                    .into_iter()
                    .chain(streak.map(|days| say!("streak", days = days))),
            ),
            Rank::Totals => words::totals(leaderboard, record.is_helped()),
        }));
    }
}

fn place(record: &Record, leaderboard: &Leaderboard) -> Phrase {
    let ranking = leaderboard.ranking(record.is_helped());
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

//! Where the game that has ended stands among the records.

use super::occasion::has_lost_to_a_ghost;
use crate::{
    game::{play::LastResult, ui::words},
    language::{Phrase, say},
    modes::{Run, Score},
    records::{GameId, Ladder, Progress, Ranking, Record},
};

/// Returns the game's place, and the player's totals. Both are blank until the store has answered.
pub(super) fn lines(LastResult { record, entered }: &LastResult, run: &Run) -> [Phrase; 2] {
    match entered {
        _ if record.is_demonstration() => [say!("demonstration-earns"), say!("demonstration-why")],
        Some((game, leaderboard)) => {
            let ranking = leaderboard.ranking(record.is_helped());
            let place = match ranking.place_of(*game) {
                _ if record.score == Score::Points(0) => say!("no-points-no-place"),
                // A challenge's own time is on no leaderboard here, and is the best all the same.
                Some(0) if has_lost_to_a_ghost(run, record) => {
                    return [" "; 2].map(Phrase::verbatim);
                }
                _ => place(*game, record, ranking),
            };
            [place, words::totals(leaderboard, record.is_helped())]
        }
        None => [" "; 2].map(Phrase::verbatim),
    }
}

/// Returns the title and the rating after a race, with what the race has changed if it was rated.
pub(super) fn rating(record: &Record, progress: &Progress) -> Phrase {
    let now = progress.ladder().rating();
    match progress.races.split_last() {
        Some((last, earlier)) if last.when == record.when => {
            let change = now.0 - Ladder::after(earlier).rating().0;
            let change = Phrase::Verbatim(format!("{change:+}").replace('-', "−"));
            say!("rating-change", standing = words::standing(now), change = change)
        }
        _ => words::standing(now),
    }
}

fn place(game: GameId, record: &Record, ranking: &Ranking) -> Phrase {
    let best = ranking.best.first().map_or(Phrase::NOTHING, |best| words::score(best.score));
    let place = match (ranking.place_of(game), record.score, record.is_helped()) {
        (Some(0), ..) if ranking.best.len() == 1 => return say!("first-result"),
        (Some(0), Score::Points(_), _) => return say!("best-score"),
        (Some(0), Score::Time(_), false) => return say!("best-time"),
        (Some(0), Score::Time(_), true) => return say!("best-time-helped"),
        (Some(place), ..) => say!("place", number = place + 1),
        (None, ..) => say!("place-outside", count = Ranking::PLACES),
    };
    let place = if record.is_helped() { say!("place-helped", place = place) } else { place };
    Phrase::series([place, say!("the-best-is", score = best)])
}

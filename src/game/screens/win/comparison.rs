//! The one thing that an ending compares its result with.

use super::{rank, result};
use crate::{
    game::{play::LastResult, ui::words},
    language::{Phrase, say},
    modes::{Bot, Par, Run, Score, Stars},
    records::Record,
};

/// Returns the words, and the bot if they are about one. What the player set out to beat comes first.
pub(super) fn of(last: &LastResult, run: &Run, rescue_par: Option<usize>) -> (Option<Bot>, Phrase) {
    let record = &last.record;
    let words = match (run.to_beat(), record.mode.day(), rescue_par) {
        _ if record.is_demonstration() => say!("demonstration-earns"),
        (Some(rival), ..) => with_a_rival(run, record, rival),
        (_, Some((day, _)), _) => {
            let beaten = Bot::best_beaten(day, record.time);
            let time = words::clock(Bot::Shell.time_on(day));
            let slowest = || say!("bot-takes", name = Bot::Shell.name(), time = time);
            return (beaten.or(Some(Bot::Shell)), beaten.map_or_else(slowest, words::faster_than));
        }
        _ if record.stars() == Some(Stars::One) => say!("aim-two-stars"),
        (.., Some(par)) if record.pairs <= par => say!("shortest-way"),
        (.., Some(par)) => say!("shorter-way", par = par),
        _ => match (record.stars(), run.mode().level()) {
            (Some(Stars::Three), Some((_, Par::Time(par)))) => {
                say!("within-par", par = words::clock(par))
            }
            (_, Some((_, Par::Time(par)))) => say!("aim-three-stars", par = words::clock(par)),
            _ => with_earlier_games(last, run),
        },
    };
    (None, words.capitalised())
}

fn with_a_rival(run: &Run, record: &Record, rival: Score) -> Phrase {
    let theirs = match (result::sender(run), words::score(rival)) {
        (Some(name), score) => say!("score-of", name = Phrase::verbatim(name), score = score),
        (None, score) => score,
    };
    match (record.score, rival) {
        _ if !record.score.beats(rival) => say!("aim-stands", score = theirs),
        (Score::Time(own), Score::Time(rival)) => {
            say!("aim-ahead", seconds = words::tenths(rival - own), score = theirs)
        }
        _ => say!("aim-beaten", score = theirs),
    }
}

/// A first game is no record, so it is told by its pace or by how far it came.
fn with_earlier_games(last @ LastResult { record, entered }: &LastResult, run: &Run) -> Phrase {
    let Some((game, leaderboard)) = entered else { return Phrase::verbatim(" ") };
    let ranking = leaderboard.ranking(record.is_helped());
    match (ranking.place_of(*game), ranking.best.get(1), record.score) {
        (Some(0), Some(second), _) => say!("best-before", score = words::score(second.score)),
        (Some(0), None, Score::Time(time)) => {
            say!("first-pace", seconds = words::tenths(time / record.pairs.max(1) as u32))
        }
        (Some(0), None, Score::Points(1..)) => say!("first-run", count = run.stages_cleared()),
        _ => rank::lines(last, run)[0].clone(),
    }
}

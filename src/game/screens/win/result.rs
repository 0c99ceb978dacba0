//! The words for how a game has ended.

use std::{collections::BTreeSet, time::Duration};

use super::Occasion;
use crate::{
    game::{
        art::{Levels, Shapes},
        ui::words,
    },
    language::{Phrase, say},
    modes::{Family, Name, Past, Run, Source, Stage, Stars},
    records::{Record, Setup},
    round::HelpCounts,
};

pub(super) fn heading(occasion: Occasion, run: &Run, levels: &Levels) -> Phrase {
    match (occasion, run.mode().level()) {
        (Occasion::Demonstration, _) => say!("demonstration"),
        (Occasion::Contest(None), _) => say!("drawn"),
        (Occasion::Contest(_), _) if run.rules().has_rival_boards() => say!("race-won"),
        (Occasion::Contest(Some(seat)) | Occasion::RaceLost(seat), _) => {
            say!("has-won", name = words::short_seat_name(run, seat))
        }
        (Occasion::GhostWon, _) => say!("ghost-has-won"),
        (Occasion::GhostBeaten, _) => match sender(run) {
            Some(name) => say!("friend-beaten", name = words::short(&name.to_string(), 14)),
            None => say!("ghost-beaten"),
        },
        (Occasion::TimeUp, _) => say!("time-up"),
        (Occasion::Victory, None) => say!("victory"),
        (Occasion::Victory, _) => say!("journeys-end"),
        (Occasion::BestTime, _) => say!("new-best"),
        (Occasion::Stars(Stars::Three), _) => say!("three-stars"),
        (Occasion::Streak(days), _) => say!("streak", days = days),
        (Occasion::ChapterEnd { chapter, .. }, _) => say!("end-of-chapter", number = chapter + 1),
        _ if run.round().start().is_rescue() => say!("rescued"),
        (_, Some((level, _))) => say!("cleared", what = words::level(level, levels)),
        _ => say!("board-cleared"),
    }
}

/// Returns the name of whoever has sent the game as a challenge.
pub(super) fn sender(run: &Run) -> Option<&Name> {
    run.ghost().and_then(|ghost| ghost.name.as_ref()).filter(|name| !name.is_empty())
}

/// Returns two lines: which game and board it was, and under which rules.
pub(super) fn setting(run: &Run, levels: &Levels, shapes: &Shapes) -> [Phrase; 2] {
    let setup = Setup::of(run.round().start());
    let gravity = words::gravity_or_none(setup.variant.gravity);
    let kinds = BTreeSet::from_iter(run.round().start().grid().tiles().map(|(_, kind)| kind));
    let mut rules = vec![words::rule_name(setup.variant.rule), gravity];
    rules.extend(words::twists(setup.variant, setup.marks));
    let mut game = vec![words::game_name(run, levels)];
    let mut board = vec![Phrase::verbatim(setup.size), say!("pictures", count = kinds.len())];
    match (run.mode().parts().source, run.stages_cleared()) {
        (Source::Stages, cleared) => {
            game = vec![words::family_name(Family::Rush)];
            board = vec![
                say!("stages-cleared", count = cleared.min(Stage::TO_WIN), all = Stage::TO_WIN),
                words::clock(run.time(Duration::ZERO)),
            ];
            board.extend(
                (cleared > Stage::TO_WIN)
                    .then(|| say!("endless-stages", count = cleared - Stage::TO_WIN)),
            );
            let best = run.rules().tally().map_or(0, |tally| tally.best_link);
            rules = vec![say!("best-link", points = words::gain(best))];
        }
        (Source::Level { id, .. }, _) => game.extend(levels.chapter_of(id).map(|it| it.title())),
        (Source::Dealt(difficulty), _) => {
            board[0] = words::outline(&setup, shapes);
            rules.push(words::difficulty_name(difficulty));
        }
        _ => {}
    }
    [Phrase::series(game.into_iter().chain(board)), Phrase::series(rules)]
}

/// A rescue is judged by its links, and any other game by its score.
pub(super) fn main_figure(run: &Run, record: &Record) -> Phrase {
    let is_rescue = run.round().start().is_rescue();
    if is_rescue { say!("links-made", count = record.pairs) } else { words::score(record.score) }
}

/// Says how the game was played: with which help, and whether for the first time.
pub(super) fn remark(run: &Run, record: &Record) -> Phrase {
    let retry = record.past.is_retry.then(|| say!("second-try"));
    // Rush's rationed hints and shuffles are part of the game.
    let helps = run.rules().stage().is_none().then(|| helps_taken(record.helps, record.past));
    let time = run.round().start().is_rescue().then(|| words::score(record.score));
    Phrase::series(time.into_iter().chain(retry).chain(helps.into_iter().flatten()))
}

fn helps_taken(
    HelpCounts { hints, undos, shuffles, shown }: HelpCounts,
    past: Past,
) -> Vec<Phrase> {
    let counts = [
        (hints, say!("hints", count = hints)),
        (undos, say!("undos", count = undos)),
        (shuffles, say!("shuffles", count = shuffles)),
        (shown, say!("shown-links", count = shown)),
    ];
    let taken = counts.into_iter().filter(|&(count, _)| count > 0);
    let earlier = past.was_helped.then(|| say!("helped-before"));
    let taken = Vec::from_iter(taken.map(|(_, words)| words).chain(earlier));
    if taken.is_empty() { vec![say!("no-help-taken")] } else { taken }
}

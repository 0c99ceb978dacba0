//! Wording that more than one screen uses.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    board::{Gravity, Position, Rule},
    deal::Difficulty,
    game::{
        art::{NamedShape, Shapes},
        shell::Switch,
    },
    language::{Phrase, say},
    modes::{Family, Journey, LevelId, Mode, Run, SceneChoice, Score},
    records::{Category, Leaderboard, Player, Setup, Summary, Unfinished},
};

pub(crate) fn rule_name(rule: Rule) -> Phrase {
    rule.max_turns()
        .map_or(say!("rule-free"), |turns| say!("rule-turns", turns = usize::from(turns)))
}

/// The name is in lower case.
pub(crate) fn gravity_name(gravity: Gravity) -> Phrase {
    Phrase::of_family("gravity", gravity)
}

pub(crate) fn difficulty_name(difficulty: Difficulty) -> Phrase {
    Phrase::of_family("difficulty", difficulty)
}

pub(crate) fn family_name(family: Family) -> Phrase {
    Phrase::of_family("mode", family)
}

pub(crate) fn scene_name(choice: SceneChoice) -> Phrase {
    choice.scene().map_or(say!("plain-table"), |scene| Phrase::of_family("scene", scene))
}

pub(crate) fn switch_name(switch: Switch) -> Phrase {
    Phrase::of_family("switch", switch)
}

pub(crate) fn clock(time: Duration) -> Phrase {
    let seconds = time.as_secs();
    Phrase::Verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

pub(crate) fn config_fault(fault: &Phrase) -> Phrase {
    say!("config-not-in-use", fault = fault.clone())
}

/// A time has its tenths, as records are often closer than a second.
pub(crate) fn score(score: Score) -> Phrase {
    match score {
        Score::Time(time) => {
            Phrase::Verbatim(format!("{}.{}", clock(time), time.subsec_millis() / 100))
        }
        Score::Points(points) => Phrase::verbatim(points),
    }
}

pub(crate) fn player(player: &Player) -> Phrase {
    let name = player.name.as_ref().filter(|name| !name.is_empty());
    name.map_or_else(|| say!("player-number", number = player.number), Phrase::verbatim)
}

fn month_name(date: Date) -> Phrase {
    say!("month-name", month = date.month() as usize)
}

pub(crate) fn short_day(date: Date) -> Phrase {
    say!(
        "day",
        day = Phrase::verbatim(date.day()),
        month = say!("month-short", month = date.month() as usize)
    )
}

pub(crate) fn day(date: Date) -> Phrase {
    say!("day", day = Phrase::verbatim(date.day()), month = month_name(date))
}

pub(crate) fn date(date: Date) -> Phrase {
    say!("in-year", date = short_day(date), year = Phrase::verbatim(date.year()))
}

pub(crate) fn month(date: Date) -> Phrase {
    say!("in-year", date = month_name(date), year = Phrase::verbatim(date.year()))
}

pub(crate) fn level(id: &LevelId, journey: &Journey) -> Phrase {
    say!(
        "level",
        number =
            journey.index_of(id).map_or_else(|| Phrase::verbatim(id), |index| (index + 1).into())
    )
}

/// Says which game it is within its mode.
pub(crate) fn game_name(game: &Run, journey: &Journey) -> Phrase {
    name_at_stage(game.mode(), game.stage(), journey)
}

fn name_at_stage(mode: &Mode, stage: usize, journey: &Journey) -> Phrase {
    match (mode, mode.rules().stages()) {
        (_, Some((all, _))) => say!("game-rush", stage = stage + 1, all = all.len()),
        (Mode::Journey { level: id, .. }, _) => level(id, journey),
        (Mode::Daily { day, .. }, _) => say!("game-daily", day = short_day(*day)),
        (Mode::Given, _) => say!("game-puzzle"),
        _ => family_name(Family::Relaxed),
    }
}

pub(crate) fn progress(mode: &Mode, stage: usize, tiles_left: usize, journey: &Journey) -> Phrase {
    let left = mode.rules().stages().is_none().then(|| say!("pairs-left", count = tiles_left / 2));
    Phrase::series([name_at_stage(mode, stage, journey)].into_iter().chain(left))
}

pub(crate) fn unfinished(game: &Unfinished, journey: &Journey) -> Phrase {
    progress(&game.mode, game.checkpoint.stage, game.checkpoint.tiles_left, journey)
}

pub(crate) fn counts(summary: &Summary) -> Phrase {
    say!("totals", played = Phrase::verbatim(summary.played), won = Phrase::verbatim(summary.won))
}

pub(crate) fn totals(leaderboard: &Leaderboard, is_helped: bool) -> Phrase {
    let average = leaderboard.ranking(is_helped).recent_average;
    let average = average.map(|mean| say!("recent-average", score = score(mean)));
    Phrase::series([counts(&leaderboard.summary)].into_iter().chain(average))
}

pub(crate) fn category(category: &Category, journey: &Journey, shapes: &Shapes) -> Phrase {
    let (board, setup, difficulty) = match category {
        Category::Rush => return say!("category-rush"),
        Category::Daily => return say!("category-daily"),
        Category::Journey(id) => {
            let chapter = journey.chapter_of(id).map(|chapter| chapter.title());
            return Phrase::series([level(id, journey)].into_iter().chain(chapter));
        }
        Category::Given(setup, sum) => {
            let mark = Phrase::Verbatim(format!("{:04X}", sum >> 16));
            (say!("category-puzzle", mark = mark, size = Phrase::verbatim(setup.size)), setup, None)
        }
        Category::Relaxed(setup, difficulty) => (outline(setup, shapes), setup, Some(*difficulty)),
    };
    let gravity =
        (setup.gravity != Gravity::Off).then(|| gravity_name(setup.gravity).capitalised());
    let difficulty = difficulty.filter(|&level| level != Difficulty::Normal).map(difficulty_name);
    let pictures = say!("pictures", count = usize::from(setup.kinds.number()));
    Phrase::series(
        [board, pictures, rule_name(setup.rule)].into_iter().chain(gravity).chain(difficulty),
    )
}

/// Returns the board's size, or the name of its shape.
pub(crate) fn outline(setup: &Setup, shapes: &Shapes) -> Phrase {
    let is_it = |named: &&NamedShape| {
        let settled =
            Setup::of(&Position::new(named.shape.blank().clone(), setup.rule, setup.gravity));
        (settled.size, settled.shape) == (setup.size, setup.shape)
    };
    match (setup.shape, shapes.iter().find(is_it)) {
        (None, _) => Phrase::verbatim(setup.size),
        (_, Some(named)) => named.title(),
        (_, None) => say!("own-shape", size = Phrase::verbatim(setup.size)),
    }
}

pub(crate) fn times(factor: u32) -> Phrase {
    Phrase::Verbatim(format!("×{factor}"))
}

pub(crate) fn gain(points: u32) -> Phrase {
    Phrase::Verbatim(format!("+{points}"))
}

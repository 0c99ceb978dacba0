//! Wording that more than one screen uses.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    board::{Gravity, Position, Rule},
    deal::Difficulty,
    game::{
        assets::{NamedShape, Shapes},
        settings::Switch,
    },
    language::{Phrase, say},
    modes::{Category, Family, Journey, LevelId, Mode, Name, Run, STAGES, Score, Setting, Table},
};

pub(super) fn rule_name(rule: Rule) -> Phrase {
    rule.max_turns()
        .map_or(say!("rule-free"), |turns| say!("rule-turns", turns = usize::from(turns)))
}

/// In lower case.
pub(super) fn gravity_name(gravity: Gravity) -> Phrase {
    Phrase::of_family("gravity", gravity)
}

pub(super) fn difficulty_name(difficulty: Difficulty) -> Phrase {
    Phrase::of_family("difficulty", difficulty)
}

pub(super) fn family_name(family: Family) -> Phrase {
    Phrase::of_family("mode", format_args!("{family:?}"))
}

pub(super) fn switch_name(switch: Switch) -> Phrase {
    match switch {
        Switch::Search => say!("switch-search"),
        Switch::Clock => say!("switch-clock"),
        Switch::OpenLinks => say!("switch-open-links"),
        Switch::EarlyWarning => say!("switch-early-warning"),
        Switch::Mute => say!("switch-mute"),
        Switch::ReduceMotion => say!("switch-reduce-motion"),
    }
}

pub(super) fn clock(time: Duration) -> Phrase {
    let seconds = time.as_secs();
    Phrase::Verbatim(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}

pub(super) fn config_fault(fault: &Phrase) -> Phrase {
    say!("config-not-in-use", fault = fault.clone())
}

/// A time has its tenths, as records are often closer than a second.
pub(super) fn score(score: Score) -> Phrase {
    match score {
        Score::Time(time) => {
            Phrase::Verbatim(format!("{}.{}", clock(time), time.subsec_millis() / 100))
        }
        Score::Points(points) => Phrase::verbatim(points),
    }
}

pub(super) fn name(name: &Name) -> Phrase {
    if name.is_empty() { say!("no-name") } else { Phrase::verbatim(name) }
}

fn month_name(date: Date) -> Phrase {
    say!("month-name", month = date.month() as usize)
}

fn short_day(date: Date) -> Phrase {
    say!(
        "day",
        day = Phrase::verbatim(date.day()),
        month = say!("month-short", month = date.month() as usize)
    )
}

pub(super) fn day(date: Date) -> Phrase {
    say!("day", day = Phrase::verbatim(date.day()), month = month_name(date))
}

pub(super) fn date(date: Date) -> Phrase {
    say!("in-year", date = short_day(date), year = Phrase::verbatim(date.year()))
}

pub(super) fn month(date: Date) -> Phrase {
    say!("in-year", date = month_name(date), year = Phrase::verbatim(date.year()))
}

pub(super) fn level(id: &LevelId, journey: &Journey) -> Phrase {
    say!(
        "level",
        number =
            journey.index_of(id).map_or_else(|| Phrase::verbatim(id), |index| (index + 1).into())
    )
}

/// Which game it is within its mode.
pub(super) fn game_name(game: &Run, journey: &Journey) -> Phrase {
    match (game.mode(), game.rush()) {
        (_, Some(rush)) => say!("game-rush", stage = rush.stage + 1, all = STAGES.len()),
        (Mode::Journey { level: id, .. }, _) => level(id, journey),
        (Mode::Daily { day, .. }, _) => say!("game-daily", day = short_day(*day)),
        (Mode::Given, _) => say!("game-puzzle"),
        _ => family_name(Family::Relaxed),
    }
}

pub(super) fn progress(game: &Run, journey: &Journey) -> Phrase {
    let left =
        game.rush().is_none().then(|| say!("pairs-left", count = game.round().tiles_left() / 2));
    Phrase::series([game_name(game, journey)].into_iter().chain(left))
}

pub(super) fn totals(table: &Table, is_helped: bool) -> Phrase {
    let average = table
        .ranking(is_helped)
        .recent_average()
        .map(|mean| say!("recent-average", score = score(mean)));
    let counts =
        say!("totals", played = Phrase::verbatim(table.played), won = Phrase::verbatim(table.won));
    Phrase::series([counts].into_iter().chain(average))
}

pub(super) fn category(category: &Category, journey: &Journey, shapes: &Shapes) -> Phrase {
    let (board, setting, difficulty) = match category {
        Category::Rush => return say!("table-rush"),
        Category::Daily => return say!("table-daily"),
        Category::Journey(id) => {
            let chapter = journey.chapter_of(id).map(|chapter| chapter.title());
            return Phrase::series([level(id, journey)].into_iter().chain(chapter));
        }
        Category::Given(setting, sum) => {
            let mark = Phrase::Verbatim(format!("{:04X}", sum >> 16));
            (
                say!("table-puzzle", mark = mark, size = Phrase::verbatim(setting.size)),
                setting,
                None,
            )
        }
        Category::Relaxed(setting, difficulty) => {
            (outline(setting, shapes), setting, Some(*difficulty))
        }
    };
    let gravity =
        (setting.gravity != Gravity::Off).then(|| gravity_name(setting.gravity).capitalised());
    let difficulty = difficulty.filter(|&level| level != Difficulty::Normal).map(difficulty_name);
    let pictures = say!("pictures", count = usize::from(setting.kinds.number()));
    Phrase::series(
        [board, pictures, rule_name(setting.rule)].into_iter().chain(gravity).chain(difficulty),
    )
}

fn outline(setting: &Setting, shapes: &Shapes) -> Phrase {
    let is_it = |named: &&NamedShape| {
        let settled =
            Setting::of(&Position::new(named.shape.blank().clone(), setting.rule, setting.gravity));
        (settled.size, settled.shape) == (setting.size, setting.shape)
    };
    match (setting.shape, shapes.iter().find(is_it)) {
        (None, _) => Phrase::verbatim(setting.size),
        (_, Some(named)) => named.title(),
        (_, None) => say!("own-shape", size = Phrase::verbatim(setting.size)),
    }
}

pub(super) fn times(factor: u32) -> Phrase {
    Phrase::Verbatim(format!("×{factor}"))
}

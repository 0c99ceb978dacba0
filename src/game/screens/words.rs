//! Wording that more than one screen uses.

use std::time::Duration;

use jiff::civil::Date;

use crate::{
    board::{Gravity, Position, Rule},
    deal::Difficulty,
    game::{
        assets::{NamedShape, Shapes},
        widgets::without_backticks,
    },
    modes::{Category, Family, Journey, LevelId, Mode, Name, Run, STAGES, Score, Setting, Table},
};

pub(super) const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub(super) fn rule_name(rule: Rule) -> String {
    match rule.max_turns() {
        None => "Any path".to_owned(),
        Some(0) => "No turns".to_owned(),
        Some(1) => "One turn".to_owned(),
        Some(2) => "Two turns".to_owned(),
        Some(turns) => format!("{turns} turns"),
    }
}

pub(super) fn gravity_name(gravity: Gravity) -> &'static str {
    match gravity {
        Gravity::Off => "Tiles stay put",
        Gravity::Down => "Tiles fall down",
        Gravity::Up => "Tiles rise",
        Gravity::Left => "Tiles slide left",
        Gravity::Right => "Tiles slide right",
        Gravity::SplitLeftRight => "Halves part left and right",
        Gravity::MeetLeftRight => "Halves meet from left and right",
        Gravity::SplitUpDown => "Halves part up and down",
        Gravity::MeetUpDown => "Halves meet from top and bottom",
    }
}

pub(super) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub(super) fn config_fault(fault: &str) -> String {
    let fault = without_backticks(fault);
    format!("{fault}\nThe file is not in use until that is mended.")
}

pub(super) fn family_name(family: Family) -> &'static str {
    match family {
        Family::Relaxed => "Relaxed",
        Family::Rush => "Rush",
        Family::Journey => "Journey",
        Family::Daily => "Daily",
    }
}

/// A time has its tenths, as records are often closer than a second.
pub(super) fn score(score: Score) -> String {
    match score {
        Score::Time(time) => format!("{}.{}", clock(time), time.subsec_millis() / 100),
        Score::Points(points) => points.to_string(),
    }
}

pub(super) fn name(name: &Name) -> String {
    if name.is_empty() { "No name".to_owned() } else { name.to_string() }
}

pub(super) fn day(date: Date) -> String {
    date.strftime("%-d %B").to_string()
}

pub(super) fn date(date: Date) -> String {
    date.strftime("%-d %b %Y").to_string()
}

pub(super) fn month(date: Date) -> String {
    date.strftime("%B %Y").to_string()
}

pub(super) fn level(id: &LevelId, journey: &Journey) -> String {
    journey
        .index_of(id)
        .map_or_else(|| format!("Level {id}"), |index| format!("Level {}", index + 1))
}

/// Which game it is within its mode.
pub(super) fn game_name(game: &Run, journey: &Journey) -> String {
    match (game.mode(), game.rush()) {
        (_, Some(rush)) => format!("Rush, stage {} of {}", rush.stage + 1, STAGES.len()),
        (Mode::Journey { level: id, .. }, _) => level(id, journey),
        (Mode::Daily { day, .. }, _) => format!("Daily, {}", day.strftime("%-d %b")),
        (Mode::Given, _) => "Puzzle".to_owned(),
        _ => family_name(Family::Relaxed).to_owned(),
    }
}

pub(super) fn progress(game: &Run, journey: &Journey) -> String {
    match game.rush() {
        Some(_) => game_name(game, journey),
        None => format!(
            "{} · {} left",
            game_name(game, journey),
            count(game.round().tiles_left() / 2, "pair")
        ),
    }
}

pub(super) fn totals(table: &Table, is_helped: bool) -> String {
    let average = table
        .ranking(is_helped)
        .recent_average()
        .map(|mean| format!(" · recent average {}", score(mean)));
    format!("Played {} · won {}{}", table.played, table.won, average.unwrap_or_default())
}

pub(super) fn category(category: &Category, journey: &Journey, shapes: &Shapes) -> String {
    let (board, setting, difficulty) = match category {
        Category::Rush => return "The best scores".to_owned(),
        Category::Daily => return "The best times, over all days".to_owned(),
        Category::Journey(id) => {
            let chapter = journey.chapter_of(id).map(|chapter| format!(" · {}", chapter.title));
            return level(id, journey) + &chapter.unwrap_or_default();
        }
        Category::Given(setting, sum) => {
            (format!("Puzzle {:04X} · {}", sum >> 16, setting.size), setting, None)
        }
        Category::Relaxed(setting, difficulty) => {
            (outline(setting, shapes), setting, Some(*difficulty))
        }
    };
    let gravity =
        (setting.gravity != Gravity::Off).then(|| gravity_name(setting.gravity).to_owned());
    let difficulty =
        difficulty.filter(|&level| level != Difficulty::Normal).map(|level| level.to_string());
    let pictures = count(setting.kinds.number().into(), "picture");
    Vec::from_iter(
        [board, pictures, rule_name(setting.rule)].into_iter().chain(gravity).chain(difficulty),
    )
    .join(" · ")
}

fn outline(setting: &Setting, shapes: &Shapes) -> String {
    let is_it = |named: &&NamedShape| {
        let settled =
            Setting::of(&Position::new(named.shape.blank().clone(), setting.rule, setting.gravity));
        (settled.size, settled.shape) == (setting.size, setting.shape)
    };
    match (setting.shape, shapes.iter().find(is_it)) {
        (None, _) => setting.size.to_string(),
        (_, Some(named)) => named.name.clone(),
        (_, None) => format!("Own shape, {}", setting.size),
    }
}

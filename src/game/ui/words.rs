//! Wording that more than one screen uses.

use std::time::Duration;

use jiff::civil::Date;

use super::ModeRow;
use crate::{
    board::{Gravity, Mark, MarkFamilies, Position, Rule, Variant},
    deal::Difficulty,
    game::{
        art::{NamedShape, Shapes},
        input::{Action, Device},
        shell::Switch,
    },
    language::{Phrase, say, shortened, width_of},
    modes::{
        Bot, DuelStyle, Family, Journey, LevelId, Mode, Name, Occupant, Run, SceneChoice, Score,
        Source, Table, WordSet,
    },
    protocol::{BestGame, Lobby, Presence},
    records::{Category, Leaderboard, Rating, Setup, Summary, Unfinished},
    round::SeatId,
};

pub(crate) fn rule_name(rule: Rule) -> Phrase {
    rule.max_turns()
        .map_or(say!("rule-free"), |turns| say!("rule-turns", turns = usize::from(turns)))
}

/// The name is in lower case.
pub(crate) fn gravity_name(gravity: Gravity) -> Phrase {
    Phrase::of_family("gravity", gravity)
}

/// Returns the name with a capital, or `None` if gravity is off.
pub(crate) fn gravity_if_any(gravity: Gravity) -> Option<Phrase> {
    (gravity != Gravity::Off).then(|| gravity_name(gravity).capitalised())
}

pub(crate) fn gravity_or_none(gravity: Gravity) -> Phrase {
    gravity_if_any(gravity).unwrap_or(say!("no-gravity"))
}

/// Names the marks and the sliding of a board. Its gravity has a name of its own.
pub(crate) fn twists(variant: Variant, marks: MarkFamilies) -> impl Iterator<Item = Phrase> {
    let sliding = variant.has_sliding.then(|| say!("twist-sliding"));
    marks.iter().map(|family| Phrase::of_family("twist", family)).chain(sliding)
}

/// Names the one twist, or counts several, for a place with little room.
pub(crate) fn twist_count(variant: Variant, marks: MarkFamilies) -> Option<Phrase> {
    match twists(variant, marks).count() {
        count @ 2.. => Some(say!("so-many-twists", count = count)),
        _ => twists(variant, marks).next(),
    }
}

pub(crate) fn mark_name(mark: Mark) -> Phrase {
    let name = Phrase::of_family("mark", mark.name());
    match mark.number() {
        Some(number) => say!("numbered-mark", name = name, number = usize::from(number)),
        None => name,
    }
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

pub(crate) fn device_name(device: Device) -> Phrase {
    Phrase::of_family("device", device)
}

pub(crate) fn key(action: Action) -> Phrase {
    Phrase::Verbatim(action.key_name())
}

pub(crate) fn switch_name(switch: Switch) -> Phrase {
    Phrase::of_family("switch", switch)
}

pub(crate) fn race_name(has_items: bool) -> Phrase {
    if has_items { say!("race-with-items") } else { say!("race") }
}

pub(crate) fn duel_name(style: DuelStyle) -> Phrase {
    Phrase::of_family("duel", style)
}

pub(crate) fn table_name(table: Table) -> Phrase {
    table.day().map_or(table.title(), |day| say!("game-daily", day = short_day(day)))
}

pub(crate) fn seat_name(run: &Run, seat: SeatId) -> Phrase {
    match run.occupant(seat) {
        Occupant::You => say!("you"),
        Occupant::Bot(bot) => bot.name(),
        Occupant::Remote(name) => Phrase::verbatim(name),
        Occupant::Duellist(SeatId::FIRST) => say!("first-duellist"),
        Occupant::Duellist(_) => say!("second-duellist"),
    }
}

/// Returns a name that fits a heading. The number that tells equal names apart stays.
pub(crate) fn short_seat_name(run: &Run, seat: SeatId) -> Phrase {
    let Occupant::Remote(name) = run.occupant(seat) else { return seat_name(run, seat) };
    let name = name.to_string();
    let (start, number) = Name::split_number(&name);
    Phrase::Verbatim(format!("{}{number}", short(start, 12)))
}

/// Returns `None` for a racer who is there.
pub(crate) fn absence(presence: Presence) -> Option<Phrase> {
    match presence {
        Presence::Here => None,
        Presence::Away => Some(say!("member-away")),
        Presence::Gone => Some(say!("member-gone")),
    }
}

/// Says that others are ready for a rematch, if any are.
pub(crate) fn rematch_waits(lobby: &Lobby) -> Option<Phrase> {
    let (count, all) = (lobby.ready_count(), lobby.seated().len());
    (count > 0).then(|| say!("rematch-waits", count = count, all = all))
}

pub(crate) fn ghost_name(run: &Run) -> Phrase {
    match run.ghost().and_then(|ghost| ghost.name.as_ref()) {
        Some(name) if name.is_empty() => say!("ghost-of-a-friend"),
        Some(name) => Phrase::verbatim(name),
        None => say!("ghost-of-the-record"),
    }
}

/// The first place is 0.
pub(crate) fn place(place: usize) -> Phrase {
    say!("ordinal", number = place + 1)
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
        Score::Points(points) => Phrase::Verbatim(grouped(points)),
    }
}

/// Sets a number of five digits or more in threes.
fn grouped(number: u32) -> String {
    let digits = Vec::from_iter(number.to_string().chars());
    let groups = digits.rchunks(if digits.len() > 4 { 3 } else { 4 }).rev();
    Vec::from_iter(groups.map(String::from_iter)).join(",")
}

pub(crate) fn standing(rating: Rating) -> Phrase {
    let title = Phrase::of_family("title", rating.title());
    Phrase::series([title, say!("rating", rating = Phrase::verbatim(rating))])
}

pub(crate) fn faster_than(bot: Bot) -> Phrase {
    say!("faster-than", name = bot.name())
}

pub(crate) fn own_place(BestGame { rank, time, .. }: BestGame) -> Phrase {
    say!("own-place", rank = Phrase::verbatim(rank), time = score(Score::Time(time)))
}

fn month_name(date: Date) -> Phrase {
    say!("month-name", month = date.month() as usize)
}

pub(crate) fn short_day(date: Date) -> Phrase {
    let month = say!("month-short", month = date.month() as usize);
    say!("day", day = Phrase::verbatim(date.day()), month = month)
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
    let number = journey.index_of(id).map(|index| Phrase::from(index + 1));
    say!("level", number = number.unwrap_or_else(|| Phrase::verbatim(id)))
}

/// Says which game it is within its mode.
pub(crate) fn game_name(game: &Run, journey: &Journey) -> Phrase {
    ModeRow::of_game(game, journey).name
}

pub(crate) fn progress(mode: &Mode, stage: usize, tiles_left: usize, journey: &Journey) -> Phrase {
    let has_stages = matches!(mode.parts().source, Source::Stages);
    let left = (!has_stages).then(|| say!("pairs-left", count = tiles_left / 2));
    Phrase::series([ModeRow::of(mode, stage, false, journey).name].into_iter().chain(left))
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
    let mark = |sum: u32| Phrase::Verbatim(format!("{:04X}", sum >> 16));
    let (board, setup, difficulty) = match category {
        Category::PlainRush => return say!("category-plain-rush"),
        Category::Rush => return say!("category-rush"),
        Category::Daily => return say!("category-daily"),
        Category::Journey(id) => {
            let chapter = journey.chapter_of(id).map(|chapter| chapter.title());
            return Phrase::series([level(id, journey)].into_iter().chain(chapter));
        }
        Category::Given(setup, sum) => {
            let size = Phrase::verbatim(setup.size);
            (say!("category-puzzle", mark = mark(*sum), size = size), setup, None)
        }
        Category::Words(setup, sum, title) => {
            let rule = rule_name(setup.variant.rule);
            let untitled = || Phrase::series([say!("pair-list"), mark(*sum)]);
            return Phrase::series([
                title.as_ref().map_or_else(untitled, |title| short(title, 48)),
                rule,
            ]);
        }
        Category::Race { setup, has_words: true, .. } => {
            let pairs = say!("pairs", count = usize::from(setup.kinds.number()));
            let rule = rule_name(setup.variant.rule);
            return Phrase::series([race_name(false), say!("words"), pairs, rule]);
        }
        Category::Race { setup, has_items, .. } => {
            (Phrase::series([race_name(*has_items), outline(setup, shapes)]), setup, None)
        }
        Category::Duel(setup, style) => {
            (Phrase::series([duel_name(*style), outline(setup, shapes)]), setup, None)
        }
        Category::Relaxed(setup, difficulty) => (outline(setup, shapes), setup, Some(*difficulty)),
    };
    let gravity = gravity_if_any(setup.variant.gravity);
    let difficulty = difficulty.filter(|&level| level != Difficulty::Normal).map(difficulty_name);
    let pictures = say!("pictures", count = usize::from(setup.kinds.number()));
    let always = [board, pictures, rule_name(setup.variant.rule)];
    let twists = twists(setup.variant, setup.marks);
    Phrase::series(always.into_iter().chain(gravity).chain(twists).chain(difficulty))
}

/// Cuts a player's text to the width of so many letters.
pub(crate) fn short(text: &str, width: usize) -> Phrase {
    let widths = text.chars().scan(0, |so_far, letter| {
        *so_far += width_of(letter);
        Some(*so_far)
    });
    Phrase::Verbatim(shortened(text, widths.take_while(|&so_far| so_far <= width).count()))
}

pub(crate) fn set_name(words: &WordSet) -> Phrase {
    let part = words.part.filter(|part| part.count > 1);
    let part =
        part.map(|it| say!("so-many-of", count = it.index.saturating_add(1), all = it.count));
    Phrase::series([short(&words.name, 16)].into_iter().chain(part))
}

/// Returns the board's size, or the name of its shape.
pub(crate) fn outline(setup: &Setup, shapes: &Shapes) -> Phrase {
    let is_it = |named: &&NamedShape| {
        let settled = Setup::of(&Position::of(named.shape.blank().clone(), setup.variant));
        (settled.size, settled.shape) == (setup.size, setup.shape)
    };
    match (setup.shape, shapes.iter().find(is_it)) {
        (None, _) => Phrase::verbatim(setup.size),
        (_, Some(named)) => named.title(),
        (_, None) => say!("own-shape", size = Phrase::verbatim(setup.size)),
    }
}

/// Returns the figure for a number of seconds, with its tenths.
pub(crate) fn tenths(time: Duration) -> Phrase {
    Phrase::Verbatim(format!("{:.1}", time.as_secs_f32()))
}

pub(crate) fn times(factor: u32) -> Phrase {
    Phrase::Verbatim(format!("×{factor}"))
}

pub(crate) fn gain(points: u32) -> Phrase {
    Phrase::Verbatim(format!("+{}", grouped(points)))
}

//! The menu's page for Daily: the streak and the calendar.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Content, frame};
use crate::{
    game::{
        art::{Hue, Icon, Portrait},
        input::MenuAction,
        ui::{
            self, AccessibleName, NodeLayout, Type, grid, paragraph, row, text, tinted_icon, words,
        },
    },
    language::{Phrase, say},
    modes::{Bot, Family, Mode, Timing},
    records::Progress,
};

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    root.spawn(ui::page_panel(600, 536)).with_children(|card| calendar(card, content));
}

fn calendar(card: &mut ChildSpawnerCommands, content: &Content) {
    let Content { page, progress, .. } = content;
    let days = &progress.days;
    let streaks =
        say!("daily-streaks", streak = days.streak(page.today), longest = days.longest_streak());
    card.spawn(frame::heading(Family::Daily, text(streaks, Type::Strong)));
    let is_done = days.get(page.today).is_some();
    let about = if is_done { say!("daily-done") } else { say!("daily-about") };
    card.spawn(paragraph(about, Type::Body, Justify::Left));
    let month = words::month(page.month);
    card.spawn(ui::pager(month, [true, page.month.last_of_month() < page.today]));
    let weekday = |day| paragraph(say!("weekday", day = day), Type::Caption, Justify::Center);
    card.spawn(grid(7, 4, (1..=7_usize).map(weekday)));

    let weeks = Node { grid_auto_rows: GridTrack::flex(1.0), ..ui::equal_columns(7, 4).elastic() };
    card.spawn(weeks).with_children(|weeks| {
        for _ in 0..page.month.weekday().to_monday_zero_offset() {
            weeks.spawn(Node::default());
        }
        let dates = std::iter::successors(Some(page.month), |date| date.tomorrow().ok());
        dates
            .take(page.month.days_in_month() as usize)
            .for_each(|date| day(weeks, date, page.today, progress));
    });
    let play = if is_done { say!("play-again") } else { say!("play-today") };
    frame::foot(card, content, say!("daily-catch-up"), play);
}

fn day(weeks: &mut ChildSpawnerCommands, date: Date, today: Date, progress: &Progress) {
    let number = Phrase::verbatim(date.day());
    if date > today {
        weeks.spawn(ui::closed_option(number));
        return;
    }
    let is_begun = progress.shelf.begun(&Mode::daily(date, today)).is_some();
    let mut cell = weeks.spawn((
        ui::tight_option(MenuAction::PlayDay(date), date == today),
        children![frame::numbered(number, Type::Small, is_begun)],
    ));
    let time = progress.day_times.get(&date).map(|&time| words::clock(time));
    let beaten = progress.day_times.get(&date).and_then(|&time| Bot::best_beaten(date, time));
    let said =
        [words::day(date)].into_iter().chain(time.clone()).chain(beaten.map(words::faster_than));
    cell.insert(AccessibleName(Phrase::list(said)));
    let sign = match progress.days.get(date) {
        Some(Timing::OnTheDay) => tinted_icon(Icon::Star, 12, Hue::Accent),
        Some(Timing::Later) => tinted_icon(Icon::Checked, 12, Hue::QuietText),
        None => return,
    };
    let time = text(time.unwrap_or(Phrase::NOTHING), Type::Caption);
    let face = beaten.map(|bot| ui::portrait(Some(Portrait::Bot(bot)), 16));
    let result = Children::spawn((Spawn(sign), Spawn(time), SpawnIter(face.into_iter())));
    cell.with_child((row(2).centred(), result));
}

//! The menu's page for Daily: the streak and the calendar.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Page, heading};
use crate::{
    game::{
        assets::Icons,
        input::Action,
        screens::words,
        theme::{self, Type},
        widgets::{self, paragraph, table, text, tinted_icon},
    },
    modes::{Category, Days, Family, Records, Timing},
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, page: &Page, records: &Records, icons: &Icons) {
    let days = records.get(&Category::Daily).map(|table| table.days.clone()).unwrap_or_default();
    let streaks = format!("Streak {} · longest {}", days.streak(page.today), days.longest_streak());
    card.spawn(heading(Family::Daily, text(streaks, Type::Strong)));
    let is_done = days.get(page.today).is_some();
    let about = if is_done {
        "Today’s board is cleared. A new one comes at midnight."
    } else {
        "One board a day, the same for everyone."
    };
    card.spawn(paragraph(about, Type::Body, Justify::Left));
    let month = words::month(page.month);
    card.spawn(widgets::pager(month, [true, page.month.last_of_month() < page.today], icons));
    card.spawn(table(
        7,
        4,
        words::WEEKDAYS.map(|name| paragraph(name, Type::Caption, Justify::Center)),
    ));

    let weeks = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(7, 1.0),
        grid_auto_rows: GridTrack::flex(1.0),
        row_gap: px(4),
        column_gap: px(4),
        flex_grow: 1.0,
        min_height: px(0),
        ..default()
    };
    card.spawn(weeks).with_children(|weeks| {
        for _ in 0..page.month.weekday().to_monday_zero_offset() {
            weeks.spawn(Node::default());
        }
        let dates = std::iter::successors(Some(page.month), |date| date.tomorrow().ok());
        dates
            .take(page.month.days_in_month() as usize)
            .for_each(|date| day(weeks, date, page.today, &days, icons));
    });
    card.spawn(paragraph(
        "An earlier day can be caught up on, but adds to no streak.",
        Type::Caption,
        Justify::Left,
    ));
}

fn day(weeks: &mut ChildSpawnerCommands, date: Date, today: Date, days: &Days, icons: &Icons) {
    let number = date.day().to_string();
    if date > today {
        weeks.spawn(widgets::closed_option(number));
        return;
    }
    let mut cell = weeks.spawn((
        widgets::tight_option(Action::PlayDay(date), date == today),
        children![text(number, Type::Small)],
    ));
    match days.get(date) {
        Some(Timing::OnTheDay) => cell.with_child(tinted_icon(&icons.star, 14, theme::ACCENT)),
        Some(Timing::Later) => cell.with_child(tinted_icon(&icons.checked, 14, theme::QUIET_TEXT)),
        None => &mut cell,
    };
}

//! The menu's page for Daily: the streak and the calendar.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Page, heading};
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MenuAction},
        ui::{
            self, AccessibleName, NodeLayout, Type, grid, paragraph, row, text, tinted_icon, words,
        },
    },
    language::{Phrase, say},
    modes::{Days, Family, Timing},
    records::{Category, Records},
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, page: &Page, records: &Records) {
    let days = records
        .get(&Category::Daily)
        .map(|leaderboard| leaderboard.days.clone())
        .unwrap_or_default();
    let streaks =
        say!("daily-streaks", streak = days.streak(page.today), longest = days.longest_streak());
    card.spawn(heading(Family::Daily, text(streaks, Type::Strong)));
    let is_done = days.get(page.today).is_some();
    let about = if is_done { say!("daily-done") } else { say!("daily-about") };
    card.spawn(paragraph(about, Type::Body, Justify::Left));
    let month = words::month(page.month);
    card.spawn(ui::pager(month, [true, page.month.last_of_month() < page.today]));
    card.spawn(grid(
        7,
        4,
        (1..=7).map(|day| paragraph(say!("weekday", day = day), Type::Caption, Justify::Center)),
    ));

    let weeks = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(7, 1.0),
        grid_auto_rows: GridTrack::flex(1.0),
        row_gap: px(4),
        column_gap: px(4),
        ..row(0).elastic()
    };
    card.spawn(weeks).with_children(|weeks| {
        for _ in 0..page.month.weekday().to_monday_zero_offset() {
            weeks.spawn(Node::default());
        }
        let dates = std::iter::successors(Some(page.month), |date| date.tomorrow().ok());
        dates
            .take(page.month.days_in_month() as usize)
            .for_each(|date| day(weeks, date, page.today, &days));
    });
    card.spawn(paragraph(say!("daily-catch-up"), Type::Caption, Justify::Left));
}

fn day(weeks: &mut ChildSpawnerCommands, date: Date, today: Date, days: &Days) {
    let number = Phrase::verbatim(date.day());
    if date > today {
        weeks.spawn(ui::closed_option(number));
        return;
    }
    let mut cell = weeks.spawn((
        ui::tight_option(Action::Menu(MenuAction::PlayDay(date)), date == today),
        AccessibleName(words::day(date)),
        children![text(number, Type::Small)],
    ));
    match days.get(date) {
        Some(Timing::OnTheDay) => cell.with_child(tinted_icon(Icon::Star, 14, Hue::Accent)),
        Some(Timing::Later) => cell.with_child(tinted_icon(Icon::Checked, 14, Hue::QuietText)),
        None => &mut cell,
    };
}

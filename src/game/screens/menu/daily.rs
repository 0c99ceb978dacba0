//! The menu's page for Daily: the day's board, the streak and the calendar.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{Content, frame};
use crate::{
    deal::Deal,
    game::{
        art::{Drawing, Faces, Hue, Icon, Portrait},
        input::{Action, MenuAction},
        shell::{Jobs, Pending, Step},
        ui::{
            self, AccessibleName, NodeLayout, Type, column, grid, paragraph, row, text,
            tinted_icon, words,
        },
        view::{Still, View},
    },
    language::{Phrase, say},
    modes::{Bot, Family, Mode, Scene, Timing, dealer_of, seed_of},
    records::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_board.in_set(Step::Show));
}

/// The picture of this day's board.
#[derive(Component)]
struct BoardOf(Date);

pub(super) fn fill(root: &mut ChildSpawnerCommands, content: &Content) {
    let Content { page, progress, .. } = content;
    let (days, is_done) = (&progress.days, progress.days.get(page.today).is_some());
    root.spawn(ui::page_panel(848, 536)).with_children(|card| {
        let streaks = say!(
            "daily-streaks",
            streak = days.streak(page.today),
            longest = days.longest_streak()
        );
        card.spawn(frame::heading(Family::Daily, text(streaks, Type::Strong)));
        card.spawn(row(16).elastic()).with_children(|columns| {
            columns.spawn(column(8).equal_share()).with_children(|left| today(left, content));
            columns
                .spawn(column(4).wide(464).rigid())
                .with_children(|right| calendar(right, content));
        });
        let play = if is_done { say!("play-again") } else { say!("play-today") };
        frame::foot(card, content, say!("daily-catch-up"), play);
    });
}

fn today(side: &mut ChildSpawnerCommands, Content { page, progress, .. }: &Content) {
    let whole = || Node { height: percent(100), ..row(0).floating().full_width().rounded(12) };
    let scene = ui::drawing(Drawing::Scene(Scene::of_season(page.today)), whole());
    side.spawn((row(0).elastic(), children![scene, ui::drawing(BoardOf(page.today), whole())]));
    side.spawn(text(words::day(page.today), Type::Strong));
    let is_done = progress.days.get(page.today).is_some();
    let about = if is_done { say!("daily-done") } else { say!("daily-about") };
    side.spawn(paragraph(about, Type::Small, Justify::Left));
    if let Some((_, game)) = progress.latest_daily.filter(|&(day, _)| day == page.today) {
        side.spawn(ui::slim_button(say!("share"), Action::Share(Some(game))));
    }
}

fn show_board(
    mut commands: Commands,
    picture: Single<(Entity, &BoardOf), Without<View>>,
    jobs: Res<Jobs>,
    mut latest: Local<Option<(Date, Pending<Option<Deal>>)>>,
) {
    let (entity, &BoardOf(day)) = *picture;
    latest.take_if(|(dealt, _)| *dealt != day);
    let (_, deal) = latest.get_or_insert_with(|| {
        let job = jobs.compute(move |stop| dealer_of(day).deal_until(seed_of(day), stop).ok());
        (day, Pending::Running(job))
    });
    deal.poll();
    if let Some(Some(deal)) = deal.get() {
        let still = Still { faces: Faces::Chosen, line: Some(Vec::new()) };
        commands.entity(entity).insert((View::new(deal.position().clone()), still));
    }
}

fn calendar(card: &mut ChildSpawnerCommands, Content { page, progress, .. }: &Content) {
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

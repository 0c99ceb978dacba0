//! The class reports of a list: the words most missed on the left, and who missed the chosen one.

use bevy::prelude::*;

use super::page::way_back;
use crate::{
    game::{
        art::Icon,
        input::{Action, Actions, ReportAction, Turn},
        network::Network,
        play::BackStack,
        screens::{menu::frame, online::HostWords},
        shell::{FileKind, Saver, Screen, Step, StoreNews, Toast},
        ui::{self, NodeLayout, Type, cell, column, listed, row, text, words},
    },
    language::{Phrase, say},
    modes::PairList,
    records::{MissedRow, Report, StoredReport},
    store::data::{ListEdit, ListQuery, Lists, News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenReports>();
    app.add_systems(Update, (take_reports, act).chain().in_set(Step::Intent));
    app.add_systems(Update, fill.in_set(Step::Fit).run_if(in_state(Screen::Report)));
    app.add_systems(OnExit(Screen::Report), |mut open: ResMut<OpenReports>| *open = default());
}

const LINES: usize = 12;

#[derive(Resource, Default)]
pub(super) struct OpenReports {
    /// `None` until the store has answered.
    stored: Option<Lists>,
    /// The report's index, the latest being the first.
    index: usize,
    /// The chosen row's place among the most missed.
    chosen: usize,
    is_pending_delete: bool,
}

impl OpenReports {
    pub(super) fn current(&self) -> Option<&StoredReport> {
        self.stored.as_ref()?.reports.get(self.index)
    }

    fn count(&self) -> usize {
        self.stored.as_ref().map_or(0, |stored| stored.reports.len())
    }

    fn list(&self) -> Option<&PairList> {
        self.stored.as_ref()?.lists.first()
    }

    pub(super) fn list_name(&self) -> String {
        self.list().map(PairList::name).unwrap_or_default()
    }
}

fn take_reports(
    mut news: MessageReader<StoreNews>,
    mut open: ResMut<OpenReports>,
    stack: Res<BackStack>,
) {
    for StoreNews(news) in news.read() {
        if let (News::Lists(ListQuery::Reports(_), stored), Screen::Report) = (news, stack.top()) {
            *open = OpenReports { stored: Some(Lists::clone(stored)), ..default() };
        }
    }
}

fn act(
    mut actions: Actions,
    (mut open, mut stack, saver): (ResMut<OpenReports>, ResMut<BackStack>, Res<Saver>),
    (mut hosted, mut toasts): (MessageWriter<HostWords>, MessageWriter<Toast>),
) {
    for &action in actions.read() {
        if let Action::Report(ReportAction::Open(list)) = action {
            saver.send(Request::ReadLists(ListQuery::Reports(list)));
            stack.open(Screen::Report);
        }
        let Some(report) = open.current().map(|it| it.report.clone()) else { continue };
        let first = open.chosen / LINES * LINES;
        let action = match action {
            Action::Report(action) => action,
            Action::Turn(Turn::Back) if first > 0 => ReportAction::Choose(first - LINES),
            Action::Turn(Turn::On) if first + LINES < report.rows.len() => {
                ReportAction::Choose(first + LINES)
            }
            _ => continue,
        };
        let was_asked = std::mem::take(&mut open.is_pending_delete);
        match action {
            ReportAction::Open(_) => {}
            ReportAction::Turn(by) => {
                let index =
                    open.index.saturating_add_signed(-isize::from(by)).min(open.count() - 1);
                (open.index, open.chosen) = (index, 0);
            }
            ReportAction::Choose(place) => open.chosen = place,
            ReportAction::RaceAgain => match open.list().and_then(|list| report.next_race(list)) {
                Some(set) => _ = hosted.write(HostWords(set)),
                None => _ = toasts.write(Toast::Refusal(say!("report-rows-gone"))),
            },
            ReportAction::Delete if !was_asked => open.is_pending_delete = true,
            ReportAction::Delete => {
                saver.send(Request::EditList(ListEdit::DeleteReport(report.id)));
                saver.send(Request::ReadLists(ListQuery::Reports(report.list)));
            }
        }
    }
}

#[derive(Component)]
struct Card;

fn fill(
    mut commands: Commands,
    card: Option<Single<Entity, With<Card>>>,
    (open, network): (Res<OpenReports>, Res<Network>),
) {
    if open.stored.is_none() || card.is_some() && !open.is_changed() {
        return;
    }
    let card = card.map(Single::into_inner).unwrap_or_else(|| {
        let screen = commands
            .spawn((ui::screen("Report", ui::Layer::Screen), DespawnOnExit(Screen::Report)))
            .id();
        commands.spawn((Card, ui::page_panel(848, 576), ChildOf(screen))).id()
    });
    commands.entity(card).despawn_children().with_children(|card| {
        card.spawn(row(8).centred().rigid())
            .with_children(|line| head(line, &open, network.lobby().is_some()));
        let Some(StoredReport { report, .. }) = open.current() else {
            card.spawn(ui::blank(say!("no-reports")));
            let back = if network.lobby().is_some() { Action::ROOM } else { Action::WORDS };
            card.spawn(frame::foot_line(Phrase::NOTHING)).with_child(ui::wide_main_button(
                208,
                say!("back"),
                back,
            ));
            return;
        };
        let rows = report.by_misses();
        card.spawn(row(20).elastic()).with_children(|halves| {
            halves
                .spawn(column(4).wide(300).rigid())
                .with_children(|half| most_missed(half, &rows, open.chosen));
            if let Some(missed) = rows.get(open.chosen) {
                halves.spawn(column(4).equal_share()).with_children(|half| by_whom(half, missed));
            }
        });
        let again =
            ui::wide_main_button(240, say!("race-missed-words"), ReportAction::RaceAgain.into());
        card.spawn(frame::foot_line(remark(report, &open.list_name()))).with_child(again);
    });
}

fn head(line: &mut ChildSpawnerCommands, open: &OpenReports, is_in_a_room: bool) {
    line.spawn(way_back(is_in_a_room, (Icon::Earlier, say!("words"), Action::WORDS)));
    line.spawn((text(say!("class-report"), Type::Heading), row(0).growing()));
    let Some(StoredReport { when, .. }) = open.current() else { return };
    let when = Phrase::series([words::date(when.date()), Phrase::verbatim(when.strftime("%H:%M"))]);
    let strides: &[i8] = if open.count() > 1 { &[1] } else { &[] };
    let chooser =
        ui::chooser([say!("class-report"), when], strides, |by| ReportAction::Turn(by).into());
    line.spawn((column(0).wide(240), children![chooser]));
    if open.is_pending_delete {
        line.spawn(ui::slim_button(say!("delete-for-good"), ReportAction::Delete));
    } else {
        line.spawn(ui::square_button(
            Icon::Export,
            say!("export"),
            Action::Browse(FileKind::Export),
        ));
        line.spawn(ui::square_button(Icon::Delete, say!("delete"), ReportAction::Delete));
    }
}

fn sides([left, right]: &[String; 2], width: usize) -> Phrase {
    Phrase::Verbatim(format!("{} = {}", words::short(left, width), words::short(right, width)))
}

fn most_missed(half: &mut ChildSpawnerCommands, rows: &[MissedRow], chosen: usize) {
    let line = |(place, MissedRow { row, by }): (usize, &MissedRow)| {
        let cells = children![
            ui::clipped_text(sides(row, 12), Type::Small),
            cell(20, by.len().into(), Type::Strong)
        ];
        ui::list_option(ReportAction::Choose(place).into(), place == chosen, cells)
    };
    let page = chosen / LINES;
    half.spawn(listed(
        ui::down_columns(LINES),
        rows.iter().enumerate().skip(page * LINES).take(LINES).map(line),
    ));
    if rows.len() > LINES {
        half.spawn(ui::numbered_pager(page, rows.len().div_ceil(LINES)));
    }
}

fn by_whom(half: &mut ChildSpawnerCommands, MissedRow { row: words, by }: &MissedRow) {
    const NAMES_IN_A_COLUMN: usize = 14;
    half.spawn((row(0).rigid(), children![ui::wrapped_text(sides(words, 30), Type::Strong)]));
    half.spawn(text(say!("missed-by", count = by.len()), Type::Caption));
    let name = |&(name, times): &(_, usize)| {
        let times = if times > 1 { words::times(times.min(99) as u32) } else { Phrase::NOTHING };
        let node = Node { min_width: px(0), min_height: px(0), ..row(2).centred() };
        (
            node,
            children![
                ui::person(Phrase::verbatim(name), Type::Small),
                cell(0, times, Type::Caption)
            ],
        )
    };
    half.spawn(listed(ui::down_columns(NAMES_IN_A_COLUMN), by.iter().map(name)));
}

fn remark(report: &Report, list: &str) -> Phrase {
    let finished = report.racers.iter().filter(|racer| racer.time.is_some()).count();
    Phrase::series([
        words::short(list, 24),
        say!("so-many-finished", count = finished, all = report.racers.len()),
    ])
}

//! All of a player's leaderboards at a glance: a line for each, and a grid for the journey's
//! levels.

use bevy::prelude::*;

use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MainButton, RecordsAction},
        ui::{self, AccessibleName, NodeLayout, Type, cell, row, text, words},
    },
    language::{Phrase, say},
    modes::{Family, Journey},
    records::{Category, Progress, Summary},
};

const LINES: usize = 5;

/// Returns the summaries that get a line, each with its index among all.
fn lines(progress: &Progress) -> impl Iterator<Item = (usize, &Summary)> {
    let summaries = progress.summaries.iter().enumerate();
    summaries.filter(|(_, summary)| !matches!(summary.category, Category::Journey(_)))
}

pub(super) fn last_page(progress: &Progress) -> usize {
    lines(progress).count().saturating_sub(1) / LINES
}

pub(super) fn fill(
    card: &mut ChildSpawnerCommands,
    page: usize,
    progress: &Progress,
    journey: &Journey,
    title_of: impl Fn(&Category) -> Phrase,
) {
    let (last, is_empty) = (last_page(progress), progress.summaries.is_empty());
    let (page, has_lines) = (page.min(last), lines(progress).next().is_some());
    card.spawn(row(16).centred().rigid()).with_children(|head| {
        head.spawn(text(say!("leaderboards"), Type::Heading));
        head.spawn(ui::clipped_text(progress.player.title(), Type::Strong));
        if last > 0 {
            head.spawn(ui::numbered_pager(page, last + 1));
        }
        head.spawn(row(4).wide(224)).with_children(|end| {
            end.spawn(ui::button(say!("back"), super::TO_THE_PAGE));
            end.spawn(ui::button(say!("menu"), Action::MENU)).insert_if(MainButton, || !has_lines);
        });
    });
    if is_empty {
        card.spawn(ui::blank(say!("no-records")));
        return;
    }
    let rows = RepeatedGridTrack::flex(LINES as u16, 1.0);
    let list = Node { grid_template_rows: rows, ..ui::equal_columns(1, 4).elastic() };
    card.spawn(list).with_children(|list| {
        for (place, (index, summary)) in lines(progress).skip(page * LINES).take(LINES).enumerate()
        {
            list.spawn(line(index, summary, title_of(&summary.category)))
                .insert_if(MainButton, || place == 0);
        }
    });
    if lines(progress).count() < progress.summaries.len() {
        card.spawn(text(words::family_name(Family::Journey), Type::Caption));
        levels(card, progress, journey);
    }
}

fn open(index: usize) -> Action {
    Action::Records(RecordsAction::OpenLeaderboard(index))
}

fn line(index: usize, summary: &Summary, title: Phrase) -> impl Bundle + use<> {
    let cells = children![
        ui::tinted_icon(Icon::Family(summary.category.family()), 20, Hue::Text),
        ui::wrapped_text(title, Type::Small),
        cell(0, words::counts(summary), Type::Caption),
        cell(64, summary.best.map_or(Phrase::NOTHING, words::score), Type::Strong),
    ];
    ui::list_option(open(index), false, cells)
}

fn levels(card: &mut ChildSpawnerCommands, progress: &Progress, journey: &Journey) {
    let grid = Node { grid_auto_rows: GridTrack::px(32.0), ..ui::equal_columns(21, 2).rigid() };
    card.spawn(grid).with_children(|grid| {
        for (number, (_, level)) in (1..).zip(journey.levels()) {
            let category = Category::Journey(level.id.clone());
            match progress.summaries.iter().position(|summary| summary.category == category) {
                Some(index) => grid.spawn((
                    ui::tight_option(open(index), false),
                    AccessibleName(words::level(&level.id, journey)),
                    children![
                        text(Phrase::Number(number), Type::Small),
                        ui::stars(progress.summaries[index].stars, 8)
                    ],
                )),
                None => grid.spawn(ui::closed_option(Phrase::Number(number))),
            };
        }
    });
}

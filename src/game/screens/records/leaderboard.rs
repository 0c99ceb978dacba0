//! The page of one leaderboard: everyone's best games, and the player's own pace.

use bevy::prelude::*;

use super::{Open, chart};
use crate::{
    game::{
        art::{Hue, Icon},
        input::{Action, MainButton, RecordsAction},
        ui::{self, AccessibleName, NodeLayout, Type, cell, column, listed, row, tab, text, words},
    },
    language::{Phrase, say},
    modes::Family,
    records::{Category, Entry, PlayerId, Ranking},
};

pub(super) fn fill(card: &mut ChildSpawnerCommands, title: Phrase, open: &Open, player: PlayerId) {
    let ranking = open.ranking();
    let mut head =
        card.spawn((row(4).centred().rigid(), children![ui::wrapped_text(title, Type::Strong)]));
    if ranking.best.iter().any(|entry| entry.is_retry) {
        head.with_child(retry_sign()).with_child(text(say!("second-try"), Type::Caption));
    }
    totals(card, open);
    if ranking.best.is_empty() {
        card.spawn(ui::blank(say!("no-game-ended")));
    } else {
        card.spawn(places(ranking, open.entry()));
    }
    if !ranking.speeds.is_empty() {
        card.spawn(chart::chart(
            &ranking.speeds,
            Node { height: percent(20), ..column(0).rigid() },
        ));
    }
    card.spawn(row(4).centred().rigid()).with_children(|foot| buttons(foot, open, player));
}

fn totals(card: &mut ChildSpawnerCommands, Open { leaderboard, is_helped, .. }: &Open) {
    let line = row(8).centred().spread().rigid();
    let mut line =
        card.spawn((line, children![text(words::totals(leaderboard, *is_helped), Type::Small)]));
    // Rush and Versus have no help of their own, but a puzzle can bring some from an earlier try.
    let has_help = !matches!(leaderboard.summary.category.family(), Family::Rush | Family::Versus);
    if has_help || !leaderboard.helped.best.is_empty() {
        let side = |(side, name)| tab(name, RecordsAction::ShowHelped(side), side == *is_helped);
        let sides = [(false, say!("without-help")), (true, say!("with-help"))];
        line.with_child(listed(row(4).wide(240), sides.map(side)));
    }
}

fn places(ranking: &Ranking, chosen: Option<&Entry>) -> impl Bundle + use<> {
    let line = |(index, entry): (usize, &Entry)| {
        let place = ranking.place_of(entry.game).unwrap_or(index);
        let action = Action::Records(RecordsAction::ChooseRecord(index));
        ui::list_option(action, Some(entry) == chosen, cells(place, entry))
    };
    ui::two_columns(Ranking::PLACES, ranking.best.iter().enumerate().map(line))
}

fn cells(place: usize, entry: &Entry) -> impl Bundle + use<> {
    let (place, score, style) = match entry.is_lost_race {
        true => (Phrase::NOTHING, say!("race-lost"), Type::Caption),
        false => ((place + 1).into(), words::score(entry.score), Type::Strong),
    };
    Children::spawn((
        Spawn(cell(16, place, Type::Caption)),
        Spawn(ui::clipped_text(entry.player.title(), Type::Small)),
        SpawnIter(entry.is_retry.then(retry_sign).into_iter()),
        Spawn(cell(52, score, style)),
        Spawn(cell(84, words::date(entry.day.unwrap_or(entry.when.date())), Type::Caption)),
    ))
}

fn retry_sign() -> impl Bundle {
    (ui::tinted_icon(Icon::Restart, 14, Hue::QuietText), AccessibleName(say!("second-try")))
}

fn buttons(foot: &mut ChildSpawnerCommands, open: &Open, player: PlayerId) {
    let has_tape = open.entry().is_some_and(|entry| entry.has_tape);
    if has_tape {
        foot.spawn(ui::main_button(say!("watch"), RecordsAction::Watch));
        foot.spawn(ui::button(say!("review"), RecordsAction::Review));
        let has_no_score = matches!(open.leaderboard.summary.category, Category::Duel(..))
            || open.entry().is_some_and(|entry| entry.is_lost_race);
        let label = if has_no_score { say!("play-again") } else { say!("beat-it") };
        foot.spawn(ui::button(label, RecordsAction::Challenge));
        if let Some(own) = open.entry().filter(|it| it.player.id == player && !has_no_score) {
            foot.spawn(ui::button(say!("share"), Action::Share(Some(own.game))));
        }
    }
    if open.entry().is_some_and(|entry| entry.player.id == player) {
        let label = if open.is_about_to_delete { say!("delete-for-good") } else { say!("delete") };
        foot.spawn(ui::button(label, RecordsAction::Delete));
    }
    foot.spawn(ui::square_button(Icon::Records, say!("all-records"), RecordsAction::ShowList))
        .insert_if(MainButton, || !has_tape);
    foot.spawn(ui::square_button(Icon::Home, say!("menu"), Action::MENU));
}

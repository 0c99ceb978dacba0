//! The screen of a player's unfinished games, and of those that others have replaced.

use bevy::prelude::*;

use crate::{
    game::{
        art::Levels,
        input::{Action, Actions, MenuAction, Turn},
        shell::{OwnProgress, Saver, Screen, Step, StoreNews},
        ui::{self, NodeLayout, Type, column, row, text, words},
    },
    language::{Phrase, say},
    records::{Checkpoint, Shelf, Unfinished},
    store::data::{News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Games), spawn);
    app.add_systems(Update, (turn.in_set(Step::Intent), fill.in_set(Step::Fit)));
}

/// Both lists turn together. The replaced games of a later page come from the store.
#[derive(Component, Default)]
struct Lists {
    page: usize,
    replaced: Vec<Unfinished>,
}

fn spawn(mut commands: Commands, saver: Res<Saver>) {
    saver.send(Request::Refresh);
    let lists = (Lists::default(), column(4).elastic());
    let content = children![ui::title_line(say!("games"), Action::MENU), lists];
    commands.spawn((ui::page("Games", content), DespawnOnExit(Screen::Games)));
}

fn pages_of(shelf: &Shelf) -> usize {
    shelf.open.len().max(shelf.replaced_count).div_ceil(Shelf::PAGE)
}

fn turn(
    (mut actions, mut news): (Actions, MessageReader<StoreNews>),
    mut lists: Single<&mut Lists>,
    (progress, saver): (Res<OwnProgress>, Res<Saver>),
) {
    for action in actions.read() {
        let page = match action {
            Action::Turn(Turn::Back) => lists.page.checked_sub(1),
            Action::Turn(Turn::On) => Some(lists.page + 1),
            _ => None,
        };
        if let Some(page) = page.filter(|&page| page < pages_of(&progress.shelf)) {
            saver.send(Request::ReadReplaced(page));
        }
    }
    for StoreNews(news) in news.read() {
        if let News::ReplacedPage(page, games) = news {
            **lists = Lists { page: *page, replaced: games.clone() };
        }
    }
}

fn fill(
    mut commands: Commands,
    lists: Single<(Entity, Ref<Lists>)>,
    (progress, levels): (Res<OwnProgress>, Res<Levels>),
) {
    let ((root, lists), shelf) = (lists.into_inner(), &progress.shelf);
    if !progress.is_changed() && !lists.is_changed() {
        return;
    }
    let (page, pages) = (lists.page, pages_of(shelf));
    let open = shelf.open.chunks(Shelf::PAGE).nth(page).unwrap_or_default();
    let replaced = if page == 0 { &shelf.replaced } else { &lists.replaced };
    commands.entity(root).despawn_children().with_children(|root| {
        root.spawn(row(16).elastic()).with_children(|lists| {
            for (title, games, if_none) in [
                (say!("games-open"), open, say!("games-none-open")),
                (say!("games-replaced"), replaced, say!("games-none-replaced")),
            ] {
                let mut list =
                    lists.spawn((column(4).equal_share(), children![text(title, Type::Strong)]));
                if games.is_empty() && page == 0 {
                    list.with_child(ui::blank(if_none));
                }
                for game in games {
                    list.with_child(line(game, &levels));
                }
            }
        });
        if pages > 1 {
            root.spawn(ui::numbered_pager(page, pages));
        }
    });
}

fn line(game: &Unfinished, levels: &Levels) -> impl Bundle + use<> {
    let Checkpoint { when, time, .. } = game.checkpoint;
    let left_at = Phrase::verbatim(when.strftime("%H:%M"));
    let day = words::short_day(when.date());
    let detail = say!("games-detail", time = words::clock(time), day = day, at = left_at);
    let button = (
        ui::row_button(MenuAction::ContinueGame(game.id)),
        children![text(words::unfinished(game, levels), Type::Strong), text(detail, Type::Caption)],
    );
    (Node { height: px(64), min_height: px(0), ..row(0) }, children![button])
}

//! The screen of a player's unfinished games, and of those that others have replaced.

use bevy::prelude::*;

use crate::{
    game::{
        art::Levels,
        input::{Action, MenuAction},
        shell::{OwnProgress, Saver, Screen, Step},
        ui::{self, NodeLayout, Type, column, row, text, words},
    },
    language::{Phrase, say},
    records::{Checkpoint, Shelf, Unfinished},
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Games), spawn);
    app.add_systems(Update, fill.in_set(Step::Fit));
}

#[derive(Component)]
struct Lists;

fn spawn(mut commands: Commands, saver: Res<Saver>) {
    saver.send(Request::Refresh);
    let content =
        children![ui::title_line(say!("games"), Action::OpenMenu), (Lists, row(16).elastic())];
    commands.spawn((ui::page("Games", content), DespawnOnExit(Screen::Games)));
}

fn fill(
    mut commands: Commands,
    lists: Single<(Entity, Ref<Lists>)>,
    (progress, levels): (Res<OwnProgress>, Res<Levels>),
) {
    if !progress.is_changed() && !lists.1.is_added() {
        return;
    }
    let Shelf { open, replaced } = &progress.shelf;
    commands.entity(lists.0).despawn_children().with_children(|lists| {
        for (title, games, if_none) in [
            (say!("games-open"), open, say!("games-none-open")),
            (say!("games-replaced"), replaced, say!("games-none-replaced")),
        ] {
            let mut list =
                lists.spawn((column(4).equal_share(), children![text(title, Type::Strong)]));
            if games.is_empty() {
                list.with_child(ui::blank(if_none));
            }
            // Older ones are found where they were begun: on the map, in the calendar or by
            // Continue.
            for game in games.iter().take(Shelf::MOST_REPLACED) {
                list.with_child(line(game, &levels));
            }
        }
    });
}

fn line(game: &Unfinished, levels: &Levels) -> impl Bundle + use<> {
    let Checkpoint { when, time, .. } = game.checkpoint;
    let left_at = Phrase::verbatim(when.strftime("%H:%M"));
    let detail = say!(
        "games-detail",
        time = words::clock(time),
        day = words::short_day(when.date()),
        at = left_at
    );
    let button = (
        ui::row_button(Action::Menu(MenuAction::ContinueGame(game.id))),
        children![text(words::unfinished(game, levels), Type::Strong), text(detail, Type::Caption)],
    );
    (Node { height: px(64), min_height: px(0), ..row(0) }, children![button])
}

//! Which mode's page the menu is open at.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::{
    game::{
        Launch, Step,
        input::{Action, Actions, Turn},
        play::{Board, Outcome},
        states::Screen,
    },
    modes::Family,
};

pub(super) fn plugin(app: &mut App) {
    let latest =
        app.world().resource::<Board>().unfinished().last().map(|game| game.mode().family());
    let today = app.world().resource::<Launch>().today();
    app.insert_resource(Page {
        family: latest.unwrap_or_default(),
        month: today.first_of_month(),
        today,
    });
    app.add_systems(
        Update,
        (
            turn_page.in_set(Step::Intent).run_if(in_state(Screen::Menu)),
            follow_game.in_set(Step::Show),
        ),
    );
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(in crate::game::screens) struct Page {
    pub(in crate::game::screens) family: Family,
    /// The first day of the one that the calendar shows.
    pub(super) month: Date,
    pub(super) today: Date,
}

/// The menu comes back to the mode that was played.
fn follow_game(mut outcomes: MessageReader<Outcome>, board: Res<Board>, mut page: ResMut<Page>) {
    let is_new = outcomes.read().filter(|outcome| outcome.lays_a_board()).count() > 0;
    if let Some(game) = board.game().filter(|_| is_new) {
        page.family = game.mode().family();
    }
}

pub(super) fn turn_page(mut actions: Actions, launch: Res<Launch>, mut page: ResMut<Page>) {
    let mut next = Page { today: launch.today(), ..*page };
    if next.today != page.today {
        next.month = next.today.first_of_month();
    }
    for action in actions.read() {
        let month = match *action {
            Action::ChooseFamily(family) => {
                next.family = family;
                continue;
            }
            Action::Turn(Turn::Back) => next.month.yesterday().map(Date::first_of_month),
            Action::Turn(Turn::On) => next.month.last_of_month().tomorrow(),
            _ => continue,
        };
        next.month = month.unwrap_or(next.month).min(next.today.first_of_month());
    }
    page.set_if_neq(next);
}

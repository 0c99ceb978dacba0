//! Which mode's page the menu is open at.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::{Date, DateTime};

use crate::{
    game::{
        input::{Action, Actions, Turn},
        play::Board,
        shell::{Launch, OwnProgress, Pace, Screen, Step},
    },
    modes::Family,
};

pub(super) fn plugin(app: &mut App) {
    let latest =
        app.world().resource::<OwnProgress>().shelf.open.first().map(|game| game.mode.family());
    let today = app.world().resource::<Launch>().today();
    app.insert_resource(Page {
        family: latest.unwrap_or_default(),
        month: today.first_of_month(),
        today,
    });
    app.add_systems(Update, turn_page.in_set(Step::Intent).run_if(in_state(Screen::Menu)));
    // The menu comes back to the mode that was played.
    app.add_systems(OnEnter(Screen::Play), |board: Res<Board>, mut page: ResMut<Page>| {
        page.family = board.run().mode().family();
    });
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Page {
    pub(crate) family: Family,
    /// This is the first day of the month that the calendar shows.
    pub(super) month: Date,
    pub(super) today: Date,
}

pub(super) fn turn_page(
    mut pace: Pace,
    mut actions: Actions,
    launch: Res<Launch>,
    mut page: ResMut<Page>,
) {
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
    if next.family == Family::Daily {
        pace.wake_at(pace.now() + until_midnight((launch.calendar)()).min(LONGEST_WAIT));
    }
}

/// A suspension or a change of the clocks moves midnight, so the date is looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

fn until_midnight(now: DateTime) -> Duration {
    now.duration_until(now.end_of_day()).unsigned_abs() + Duration::from_millis(1)
}

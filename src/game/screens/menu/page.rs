//! Which page the menu is open at, and which game its main button leads to.

use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::{Date, DateTime};

use crate::{
    game::{
        input::{Action, Actions, MenuAction, Turn, VersusTab},
        play::{BackStack, Board},
        shell::{Launch, OwnProgress, Pace, Screen, Settings, Step},
    },
    modes::{Contest, Family, Mode},
    records::{Progress, Shelf, Unfinished},
};

pub(super) fn plugin(app: &mut App) {
    let latest =
        app.world().resource::<OwnProgress>().shelf.open.first().map(|game| game.mode.family());
    let today = app.world().resource::<Launch>().today();
    app.insert_resource(Page {
        open: None,
        latest: latest.unwrap_or_default(),
        level: None,
        shows_board_options: false,
        is_for_a_duel: false,
        month: today.first_of_month(),
        today,
    });
    app.add_systems(Update, turn_page.in_set(Step::Intent).after(super::versus::choose));
    app.add_systems(OnEnter(Screen::Play), |board: Res<Board>, mut page: ResMut<Page>| {
        if board.session().is_local() {
            page.latest = board.run().mode().family();
        }
    });
    app.add_systems(OnExit(Screen::Menu), |mut page: ResMut<Page>| {
        (page.open, page.level, page.shows_board_options) = (None, None, false)
    });
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Page {
    /// With `None` the menu is at Home.
    pub(crate) open: Option<Family>,
    /// The mode that was played last.
    latest: Family,
    /// The map has been asked to open at the level with this index.
    pub(super) level: Option<usize>,
    /// The page of Versus is turned to the options for its board.
    pub(super) shows_board_options: bool,
    is_for_a_duel: bool,

    /// The first day of the month that the calendar shows.
    pub(super) month: Date,
    pub(crate) today: Date,
}

impl Page {
    /// A mode's page continues only its own game, and Daily's only today's.
    pub(super) fn to_continue(self, shelf: &Shelf) -> Option<&Unfinished> {
        match self.open {
            None => shelf.latest_of(self.latest).or(shelf.open.first()),
            Some(Family::Daily) => shelf.begun(&Mode::daily(self.today, self.today)),
            Some(Family::Versus) => shelf.open.iter().find(|game| {
                let is_duel = matches!(game.mode.parts().contest, Contest::Duel { .. });
                game.mode.family() == Family::Versus && is_duel == self.is_for_a_duel
            }),
            Some(family) => shelf.latest_of(family),
        }
    }

    /// Returns the mode of a new game. Home does not offer a Daily board that is already cleared.
    pub(super) fn to_play(self, progress: &Progress) -> Family {
        let is_done = self.latest == Family::Daily && progress.days.get(self.today).is_some();
        self.open.unwrap_or(if is_done { Family::Relaxed } else { self.latest })
    }
}

pub(super) fn turn_page(
    mut pace: Pace,
    mut actions: Actions,
    (launch, settings): (Res<Launch>, Res<Settings>),
    (mut page, mut stack): (ResMut<Page>, ResMut<BackStack>),
) {
    let mut next =
        Page { today: launch.today(), is_for_a_duel: settings.versus.duel.is_some(), ..*page };
    if next.today != page.today {
        next.month = next.today.first_of_month();
    }
    for action in actions.read() {
        match *action {
            Action::ChooseFamily(family) => {
                next.open = Some(family);
                stack.open(Screen::Menu);
            }
            Action::Menu(MenuAction::OpenVersus(VersusTab::Online)) => stack.open(Screen::Online),
            Action::Menu(MenuAction::OpenVersus(_)) => {
                next.open = Some(Family::Versus);
                stack.open(Screen::Menu);
            }
            Action::Menu(MenuAction::ShowLevel(index)) => {
                (next.open, next.level) = (Some(Family::Journey), Some(index));
                stack.open(Screen::Menu);
            }
            Action::Menu(MenuAction::ToggleBoardOptions) => next.shows_board_options ^= true,
            Action::MENU => (next.open, next.level) = (None, None),
            Action::Turn(turn) if next.open == Some(Family::Daily) => {
                let month = match turn {
                    Turn::Back => next.month.yesterday().map(Date::first_of_month),
                    Turn::On => next.month.last_of_month().tomorrow(),
                };
                next.month = month.unwrap_or(next.month).min(next.today.first_of_month());
            }
            _ => {}
        }
    }
    next.shows_board_options &= next.open == Some(Family::Versus);
    page.set_if_neq(next);
    if matches!(next.open, Some(Family::Daily | Family::Rush)) {
        pace.wake_at(pace.now() + until_midnight((launch.calendar)()).min(LONGEST_WAIT));
    }
}

/// A suspension or a change of the clocks moves midnight, so the date is looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

fn until_midnight(now: DateTime) -> Duration {
    now.duration_until(now.end_of_day()).unsigned_abs() + Duration::from_millis(1)
}

//! The buttons that start a game.

use bevy::prelude::*;

use super::{Page, relaxed};
use crate::{
    game::{
        art::{Levels, Shapes},
        input::{Action, Actions, MenuAction},
        play::Start,
        shell::{Launch, Leaderboards, Screen, Settings, Step},
    },
    modes::{Family, Mode, Rush, dealer_of},
};

pub(super) fn plugin(app: &mut App) {
    // It runs after the choices, so that a frame's last choice counts for its deal.
    app.add_systems(
        Update,
        start.in_set(Step::Intent).after(relaxed::choose).after(super::page::turn_page),
    );
}

fn start(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (page, launch, settings, leaderboards): (
        Res<Page>,
        Res<Launch>,
        Res<Settings>,
        Res<Leaderboards>,
    ),
    (shapes, levels): (Res<Shapes>, Res<Levels>),
    mut starts: MessageWriter<Start>,
) {
    let level =
        |index| levels.levels().nth(index).map(|(_, level)| Start::Game(level.begin().into()));
    let day = |day| Some(Start::Deal(dealer_of(day), Mode::daily(day, launch.today())));
    for &action in actions.read() {
        starts.write_batch(match (action, page.family) {
            // The win screen has this too.
            (Action::Menu(MenuAction::PlayLevel(index)), _) => level(index),
            _ if *screen.get() != Screen::Menu => None,
            (Action::Menu(MenuAction::Continue), family) => Some(Start::Continue(family)),
            (Action::Menu(MenuAction::PlayDay(date)), _) => day(date),
            (Action::NewDeal, Family::Relaxed) => relaxed::dealer(&settings, &shapes)
                .map(|dealer| Start::Deal(dealer, Mode::Relaxed(settings.config.difficulty))),
            (Action::NewDeal, Family::Rush) => {
                Some(Start::Deal(Rush::STAGES[0].dealer(), Mode::Rush))
            }
            (Action::NewDeal, Family::Journey) => leaderboards.next_level(&levels).and_then(level),
            (Action::NewDeal, Family::Daily) => day(launch.today()),
            _ => None,
        });
    }
}

//! The buttons that put a game on the table.

use bevy::prelude::*;

use super::{Page, relaxed};
use crate::{
    game::{
        Launch, Step,
        assets::{Levels, Shapes},
        input::{Action, Actions},
        keeping::Tables,
        play::Intent,
        settings::Settings,
        states::Screen,
    },
    modes::{Family, Mode, STAGES, dealer_of},
};

pub(super) fn plugin(app: &mut App) {
    // After the choices, so that a frame's last choice counts for its deal.
    app.add_systems(
        Update,
        start.in_set(Step::Intent).after(relaxed::choose).after(super::page::turn_page),
    );
}

fn start(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (page, launch, settings, tables): (Res<Page>, Res<Launch>, Res<Settings>, Res<Tables>),
    (shapes, levels): (Res<Shapes>, Res<Levels>),
    mut intents: MessageWriter<Intent>,
) {
    let level =
        |index| levels.levels().nth(index).map(|(_, level)| Intent::Begin(level.begin().into()));
    let day = |day| Some(Intent::Deal(dealer_of(day), Mode::daily(day, launch.today())));
    for &action in actions.read() {
        intents.write_batch(match (action, page.family) {
            // The win screen has this too.
            (Action::PlayLevel(index), _) => level(index),
            _ if *screen.get() != Screen::Menu => None,
            (Action::Continue, family) => Some(Intent::Continue(family)),
            (Action::PlayDay(date), _) => day(date),
            (Action::NewDeal, Family::Relaxed) => relaxed::dealer(&settings, &shapes)
                .map(|dealer| Intent::Deal(dealer, Mode::Relaxed(settings.config.difficulty))),
            (Action::NewDeal, Family::Rush) => Some(Intent::Deal(STAGES[0].dealer(), Mode::Rush)),
            (Action::NewDeal, Family::Journey) => levels.next(&tables).and_then(level),
            (Action::NewDeal, Family::Daily) => day(launch.today()),
            _ => None,
        });
    }
}

//! The buttons that start a game.

use bevy::prelude::*;

use super::{Page, relaxed, versus};
use crate::{
    game::{
        art::{Levels, Shapes},
        input::{Action, Actions, MenuAction},
        play::{Dealing, Start},
        shell::{Launch, OwnProgress, Screen, Settings, Step},
    },
    modes::{Boards, Family, Level, Mode, RunSeed, Versus, dealer_of},
    records::Unfinished,
    store::data::Purpose,
};

pub(super) fn plugin(app: &mut App) {
    // Runs after the choices, so that a frame's last choice counts for its deal.
    let start = start.after(relaxed::choose).after(versus::choose).after(super::page::turn_page);
    app.add_systems(Update, start.in_set(Step::Intent));
}

fn start(
    mut actions: Actions,
    screen: Res<State<Screen>>,
    (page, launch, settings, progress): (Res<Page>, Res<Launch>, Res<Settings>, Res<OwnProgress>),
    (shapes, levels): (Res<Shapes>, Res<Levels>),
    mut dealing: ResMut<Dealing>,
    mut starts: MessageWriter<Start>,
) {
    let level = |index| levels.levels().nth(index).map(|(_, level)| level);
    let new_level = |level: &Level| Start::Game(level.begin().into());
    let daily = |day| Mode::daily(day, launch.today());
    let new_day = |day| Start::Deal(dealer_of(day), daily(day));
    let resume = |game: &Unfinished| Start::Stored(game.id, Purpose::Continue);
    let resume_if_begun = |mode| progress.shelf.begun(&mode).map(resume);
    let play_level =
        |level: &Level| resume_if_begun(level.mode()).unwrap_or_else(|| new_level(level));
    for &action in actions.read() {
        starts.write_batch(match (action, page.to_play(&progress)) {
            // Other screens have these two as well.
            (Action::Menu(MenuAction::PlayLevel(index)), _) => level(index).map(play_level),
            (Action::Menu(MenuAction::ChooseRule(_)), _) if *screen.get() == Screen::Lesson => {
                level(0).map(play_level)
            }
            (Action::Menu(MenuAction::ContinueGame(id)), _) => {
                Some(Start::Stored(id, Purpose::Continue))
            }
            _ if *screen.get() != Screen::Menu => None,
            (Action::Menu(MenuAction::Continue), _) => {
                page.to_continue(&progress.shelf).map(resume)
            }
            (Action::Menu(MenuAction::PlayDay(day)), _) => {
                resume_if_begun(daily(day)).or_else(|| Some(new_day(day)))
            }
            (Action::NewDeal, Family::Relaxed) => relaxed::dealer(&settings, &shapes)
                .map(|dealer| Start::Deal(dealer, Mode::Relaxed(settings.config.difficulty))),
            (Action::NewDeal, Family::Versus) => {
                let matchup =
                    settings.versus.matchup(versus::close_match(&progress, &settings, &shapes));
                let versus = Versus::new(matchup, Boards::Dealt(settings.config.difficulty));
                relaxed::dealer(&settings, &shapes)
                    .map(|dealer| Start::Deal(dealer, Mode::Versus(versus)))
            }
            (Action::NewDeal, Family::Rush) => Some(Start::rush(dealing.next_seed().into())),
            (Action::Menu(MenuAction::PlayRunOfTheDay), _) => {
                let seed = RunSeed::Day(launch.today());
                let begun = progress.shelf.begun(&Mode::Rush(seed));
                let begun = begun.filter(|game| game.mode.run_seed() == Some(seed));
                Some(begun.map_or(Start::rush(seed), resume))
            }
            (Action::NewDeal, Family::Journey) => {
                progress.next_level(&levels).and_then(level).map(new_level)
            }
            (Action::NewDeal, Family::Daily) => Some(new_day(launch.today())),
            _ => None,
        });
    }
}

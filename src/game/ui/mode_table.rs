//! How each way to play is presented: its name, its scene and the buttons at its end.

use super::words;
use crate::{
    game::input::{Action, MenuAction, OnlineAction, RoomAction},
    language::{Phrase, say},
    modes::{
        Contest, Family, GameParts, Journey, Mode, Run, RunSeed, Scene, Source, Stage, Table,
        Timekeeper,
    },
};

type Button = (Phrase, Action);

pub(crate) struct ModeRow {
    pub(crate) name: Phrase,
    /// With `None` the scene is the one that the player has chosen.
    pub(crate) scene: Option<Scene>,
    /// The ways on from the game's end, the natural next step first.
    pub(crate) buttons: Vec<(Phrase, Action)>,
}

impl ModeRow {
    pub(crate) fn of_game(run: &Run, journey: &Journey) -> Self {
        Self::of(run.mode(), run.stage(), run.helps().shown > 0, journey)
    }

    /// In a demonstration, "show me" has made a link.
    pub(crate) fn of(mode: &Mode, stage: usize, is_demonstration: bool, journey: &Journey) -> Self {
        let same_board = || (say!("same-board"), Action::Restart);
        let new_deal = |label| (label, Action::NewDeal);
        let page = |label, family| (label, Action::ChooseFamily(family));
        let other_lists = || (say!("other-lists"), Action::WORDS);
        let series = || match mode.words() {
            Some(_) => vec![new_deal(say!("rematch")), other_lists()],
            None => vec![new_deal(say!("rematch")), page(say!("other-rivals"), Family::Versus)],
        };
        let GameParts { contest, source, timekeeper, .. } = mode.parts();
        let (name, scene, buttons) = match (contest, source) {
            (Contest::Race { has_items, .. }, _) if timekeeper == Timekeeper::Server => {
                (words::race_name(has_items), Some(Scene::ONLINE), after_a_rooms_race())
            }
            (Contest::Race { has_items, .. }, _) => {
                (words::race_name(has_items), Some(Scene::VERSUS), series())
            }
            (Contest::Duel { style, .. }, _) => {
                (words::duel_name(style), Some(Scene::VERSUS), series())
            }
            (Contest::Ranked(table), _) => {
                let name = say!("game-ranked", table = words::table_name(table));
                (name, Some(Scene::ONLINE), after_a_ranked_game(table))
            }
            (Contest::Practice(_), _) => (say!("practice"), None, Vec::new()),
            (_, Source::Dealt(_)) => {
                let buttons = vec![new_deal(say!("new-deal")), same_board()];
                (words::family_name(Family::Relaxed), None, buttons)
            }
            (_, Source::Given) => {
                let name = mode
                    .board_name()
                    .map_or(say!("game-puzzle"), |name| words::short(&name.to_string(), 16));
                (name, None, vec![same_board()])
            }
            (_, Source::Stages) => {
                let (number, all) = (stage + 1, Stage::TO_WIN);
                let name = match mode.run_seed() {
                    _ if number > all => say!("game-endless", stage = number),
                    Some(RunSeed::Day(_)) => say!("game-day-run", stage = number, all = all),
                    _ => say!("game-rush", stage = number, all = all),
                };
                (
                    name,
                    Some(Scene::at(stage)),
                    vec![new_deal(say!("new-run")), (say!("same-run"), Action::Restart)],
                )
            }
            (_, Source::Level { id, .. }) => {
                let index = journey.index_of(id);
                let buttons = index.map(|index| after_a_level(index, is_demonstration, journey));
                let scene = journey.chapter_of(id).map(|chapter| chapter.scene);
                (words::level(id, journey), scene, buttons.unwrap_or_else(|| vec![same_board()]))
            }
            (_, Source::Day { day, .. }) => {
                let calendar = (!is_demonstration).then(|| page(say!("calendar"), Family::Daily));
                let name = say!("game-daily", day = words::short_day(day));
                let buttons = calendar.into_iter().chain([same_board()]).collect();
                (name, Some(Scene::of_season(day)), buttons)
            }
            (_, Source::List(set)) => {
                let onwards = set.next_part().map_or(say!("keep-learning"), |_| say!("next-part"));
                (words::set_name(set), None, vec![new_deal(onwards), same_board(), other_lists()])
            }
        };
        Self { name, scene, buttons }
    }
}

fn after_a_rooms_race() -> Vec<Button> {
    vec![
        (say!("rematch"), RoomAction::SetReady(true).into()),
        (say!("to-the-room"), Action::Leave),
        (say!("leave-room"), Action::ONLINE),
    ]
}

/// A Daily has one try.
fn after_a_ranked_game(table: Table) -> Vec<Button> {
    let again = (say!("new-deal"), Action::Online(OnlineAction::PlayRanked(table)));
    let again = table.day().is_none().then_some(again);
    again.into_iter().chain([(say!("leaderboard"), Action::ONLINE)]).collect()
}

fn after_a_level(index: usize, is_demonstration: bool, journey: &Journey) -> Vec<Button> {
    // A restart would carry this game's help with it, and no later try could earn a second star.
    let again = (say!("play-again"), Action::Menu(MenuAction::PlayLevel(index)));
    let (map, next) = ((say!("map"), Action::ChooseFamily(Family::Journey)), index + 1);
    if is_demonstration {
        vec![again, map]
    } else if next == journey.levels().count() {
        vec![map, again]
    } else if journey.chapter_at(next) != journey.chapter_at(index) {
        vec![(say!("next-chapter"), Action::Menu(MenuAction::ShowLevel(next))), again]
    } else {
        vec![(say!("next-level"), Action::Menu(MenuAction::PlayLevel(next))), again, map]
    }
}

//! Which scene lies behind each screen.

use bevy::prelude::*;

use super::menu::Page;
use crate::{
    game::{
        art::{Levels, Scenery, Subject},
        play::Board,
        shell::{OwnProgress, Screen, Settings, Step, is_loaded},
        ui::{CopyOfBackdrop, ModeRow},
        view::Backdrop,
    },
    modes::{Family, Question, Scene},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose, copy_backdrop).after(Step::Show).run_if(is_loaded));
}

pub(super) fn choose(
    (screen, page, board): (Res<State<Screen>>, Res<Page>, Option<Res<Board>>),
    (settings, progress, levels): (Res<Settings>, Res<OwnProgress>, Res<Levels>),
    mut backdrop: Single<&mut Scenery, With<Backdrop>>,
    mut of_relaxed: Local<Option<Scene>>,
) {
    if settings.is_changed() || progress.is_changed() {
        *of_relaxed = progress.usable(settings.scene, &levels).scene();
    }
    let played = board.as_deref().filter(|board| board.replay().is_none());
    let (screen, rules) = (*screen.get(), played.map(|board| board.run().rules()));
    let question = rules.and_then(|rules| rules.offer()).map(|offer| offer.question);
    let is_entering =
        question == Some(Question::Way) || rules.is_some_and(|rules| rules.next_stage().is_some());
    let is_between_stages = question.is_some() || is_entering;
    let scene = match (screen, board.as_deref().map(Board::run)) {
        (Screen::Menu, _) => match page.open {
            Some(Family::Relaxed) => *of_relaxed,
            Some(Family::Versus) => Some(Scene::VERSUS),
            Some(Family::Rush) => Some(Scene::Street),
            Some(Family::Daily) => Some(Scene::of_season(page.today)),
            // The map paints its own scenes, and no other may show while it does so.
            Some(Family::Journey) => None,
            None => Some(Scene::HOME),
        },
        (Screen::Online | Screen::Room, _) => Some(Scene::ONLINE),
        (Screen::Library | Screen::Editor, _) => *of_relaxed,
        (Screen::Words | Screen::ListEditor | Screen::Preview | Screen::Report, _) => {
            Some(Scene::WORDS)
        }
        (Screen::Lesson, _) | (_, None) => Some(Scene::HOME),
        (_, Some(run)) => {
            let stage = run.stage() + usize::from(is_entering);
            ModeRow::of(run.mode(), stage, false, &levels).scene.or(*of_relaxed)
        }
    };
    let has_tiles = matches!(
        screen,
        Screen::Play | Screen::Editor | Screen::Watch | Screen::Review | Screen::Lesson
    ) && !is_between_stages;
    let is_veiled =
        scene.is_some() && (has_tiles || matches!(screen, Screen::TimeUp | Screen::Lost));
    backdrop.subject = Subject { scene, is_veiled, road: None };
}

fn copy_backdrop(
    backdrop: Single<&Scenery, With<Backdrop>>,
    copies: Query<&mut ImageNode, With<CopyOfBackdrop>>,
) {
    let Some((_, image)) = backdrop.painted() else { return };
    for copy in copies {
        copy.map_unchanged(|copy| &mut copy.image).clone_from_if_neq(image);
    }
}

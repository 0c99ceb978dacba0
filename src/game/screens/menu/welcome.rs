//! The offer of the lesson to a new player. It stands until they take it, decline it or play.

use bevy::prelude::*;

use crate::{
    game::{
        input::{Action, MenuAction, OnBack},
        shell::{Newcomer, Saver, Screen, Step},
        ui::{self, NodeLayout, Type, column, row, text},
    },
    language::say,
    store::data::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, withdraw.in_set(Step::Intent).run_if(resource_exists::<Newcomer>));
}

#[derive(Component)]
struct Offer;

pub(super) fn offer() -> impl Bundle {
    let card = row(8).centred().padded(16, 8).rigid();
    let words =
        children![text(say!("welcome"), Type::Strong), text(say!("welcome-offer"), Type::Caption)];
    (
        (Offer, OnBack(Action::Menu(MenuAction::DeclineLesson))),
        ui::panel(card),
        children![
            (column(0).with_margin(UiRect::right(px(8))), words),
            ui::slim_button(say!("start-lesson"), Action::LESSON),
            ui::slim_button(say!("skip"), MenuAction::DeclineLesson),
        ],
    )
}

fn withdraw(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    screen: Res<State<Screen>>,
    offers: Query<Entity, With<Offer>>,
    saver: Res<Saver>,
) {
    let is_an_answer = |action: &&Action| match action {
        Action::Menu(choice) => matches!(
            choice,
            MenuAction::DeclineLesson | MenuAction::PlayLevel(_) | MenuAction::PlayDay(_)
        ),
        _ => matches!(**action, Action::LESSON | Action::NewDeal),
    };
    if actions.read().filter(is_an_answer).count() > 0 && *screen.get() == Screen::Menu {
        commands.remove_resource::<Newcomer>();
        offers.iter().for_each(|offer| commands.entity(offer).despawn());
        saver.send(Request::settings(|file| file.was_lesson_offered = true));
    }
}

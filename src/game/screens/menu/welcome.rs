//! The offer of the lesson to a new player. It stands until they take it, decline it or play.

use bevy::prelude::*;

use crate::{
    game::{
        art::Hue,
        input::{Action, Actions, MenuAction},
        shell::{Newcomer, Saver, Screen, Step},
        ui::{self, Border, NodeLayout, Type, column, row, text},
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
    let card = Node {
        flex_shrink: 0.0,
        border: UiRect::all(px(2)),
        ..row(8).centred().padded(12, 8).rounded(10)
    };
    let words =
        children![text(say!("welcome"), Type::Strong), text(say!("welcome-offer"), Type::Caption)];
    (
        Offer,
        card,
        Border(Hue::Accent),
        children![
            (Node { flex_grow: 1.0, ..column(0) }, words),
            ui::slim_button(say!("start-lesson"), Action::OpenLesson),
            ui::slim_button(say!("skip"), Action::Menu(MenuAction::DeclineLesson)),
        ],
    )
}

fn withdraw(
    mut commands: Commands,
    mut actions: Actions,
    screen: Res<State<Screen>>,
    offers: Query<Entity, With<Offer>>,
    saver: Res<Saver>,
) {
    let answers = [
        Action::OpenLesson,
        Action::Menu(MenuAction::DeclineLesson),
        Action::Back,
        Action::NewDeal,
    ];
    let is_answered = actions.read().filter(|action| answers.contains(action)).count() > 0;
    if is_answered && *screen.get() == Screen::Menu {
        commands.remove_resource::<Newcomer>();
        offers.iter().for_each(|offer| commands.entity(offer).despawn());
        saver.send(Request::LessonOffered);
    }
}

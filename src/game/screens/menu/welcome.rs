//! The offer of the lesson to a new player. It stands until they take it, decline it or play.

use bevy::prelude::*;

use crate::game::{
    Launch, Step,
    input::Action,
    states::{Help, Screen},
    theme::{self, Type},
    widgets::{self, column, paragraph, row, text},
};

pub(super) fn plugin(app: &mut App) {
    let data = &app.world().resource::<Launch>().data;
    if data.as_ref().is_some_and(|data| !data.was_lesson_offered()) {
        app.insert_resource(Newcomer);
    }
    app.add_systems(Update, withdraw.in_set(Step::Intent).run_if(resource_exists::<Newcomer>));
}

#[derive(Resource)]
pub(super) struct Newcomer;

#[derive(Component)]
struct Offer;

pub(super) fn offer() -> impl Bundle {
    let card = Node {
        flex_shrink: 0.0,
        padding: UiRect::all(px(16)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(10)),
        ..column(4)
    };
    let buttons = children![
        widgets::button("Start the lesson", Action::OpenLesson),
        widgets::small_button("Skip", Action::DeclineLesson)
    ];
    (
        Offer,
        card,
        BorderColor::all(theme::ACCENT),
        children![
            text("New to the game?", Type::Strong),
            paragraph("Four tiny boards teach it in a minute.", Type::Body, Justify::Left),
            (Node { margin: UiRect::top(px(8)), ..row(8) }, buttons),
        ],
    )
}

fn withdraw(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    launch: Res<Launch>,
    (screen, help): (Res<State<Screen>>, Res<State<Help>>),
    offers: Query<Entity, With<Offer>>,
) {
    let answers = [Action::OpenLesson, Action::DeclineLesson, Action::Back, Action::NewDeal];
    let is_answered = actions.read().filter(|action| answers.contains(action)).count() > 0;
    if is_answered && (*screen.get(), *help.get()) == (Screen::Menu, Help::Closed) {
        commands.remove_resource::<Newcomer>();
        offers.iter().for_each(|offer| commands.entity(offer).despawn());
        // All that a failure costs is that the offer is made again.
        if let Some(Err(error)) = launch.data.as_ref().map(|data| data.note_lesson_offered()) {
            warn!("cannot note that the lesson was offered: {error}");
        }
    }
}

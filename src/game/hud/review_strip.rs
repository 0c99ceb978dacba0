//! The strip at the foot of a review: which move it shows, the steps, and the ways into practice.

use bevy::prelude::*;

use crate::{
    game::{
        art::Icon,
        input::{Action, BoardInput, ReviewAction, Transport},
        play::Board,
        shell::{Screen, Step},
        ui::{self, NodeLayout, Type, Words, icon_button, row, text},
    },
    language::{Phrase, say},
    review::Remark,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), spawn);
    app.add_systems(Update, follow.in_set(Step::Show).run_if(in_state(Screen::Review)));
}

#[derive(Component)]
struct Place;

/// The offers that currently have a button.
#[derive(Component, Default, PartialEq)]
struct Offers(Vec<(Phrase, ReviewAction)>);

fn spawn(mut commands: Commands) {
    let step = |icon, name, transport| icon_button(icon, name, BoardInput::SearchView(transport));
    let place = (row(0).wide(136), children![(Place, text(Phrase::NOTHING, Type::Body))]);
    let steps = children![
        place,
        step(Icon::StepBack, say!("step-back"), Transport::StepBack),
        icon_button(Icon::Play, say!("pause-or-run"), Action::TogglePause),
        step(Icon::StepOn, say!("step-on"), Transport::StepOn),
    ];
    let ways = children![(Offers::default(), row(4)), ui::slim_button(say!("back"), Action::Leave)];
    commands.spawn((
        ui::foot("Review"),
        DespawnOnExit(Screen::Review),
        children![(row(0).centred(), steps), (row(4), ways)],
    ));
}

fn follow(
    mut commands: Commands,
    board: Res<Board>,
    mut place: Single<&mut Words, With<Place>>,
    offers: Single<(Entity, &mut Offers)>,
) {
    let Some(((timeline, step), reviewing)) = board.timeline().zip(board.session().reviewing())
    else {
        return;
    };
    place.set_if_neq(Words(match timeline.last() {
        last if last == step => say!("review-end"),
        last => say!("review-move", number = step.0 + 1, all = last.0),
    }));
    let is_losing =
        board.finding().is_some_and(|finding| matches!(finding.remark, Remark::LosingLink(_)));
    let wanted = [
        is_losing.then(|| (say!("try-again"), ReviewAction::TryAgain)),
        is_losing.then(|| (say!("show-answer"), ReviewAction::ShowAnswer)),
        (reviewing.review().is_some() && !board.round().is_won())
            .then(|| (say!("play-on-from-here"), ReviewAction::PlayOn)),
    ];
    let (holder, mut offers) = offers.into_inner();
    if offers.set_if_neq(Offers(wanted.into_iter().flatten().collect())) {
        commands.entity(holder).despawn_children().with_children(|holder| {
            for (name, action) in offers.0.iter().cloned() {
                holder.spawn(ui::slim_button(name, action));
            }
        });
    }
}

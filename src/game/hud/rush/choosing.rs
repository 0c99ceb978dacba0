//! Puts Rush's questions between two stages, and takes the answers. The clock is stopped meanwhile.

use std::time::Duration;

use bevy::prelude::*;

use super::offer_card;
use crate::{
    game::{
        art::Speaker,
        hud::while_running,
        input::{Action, Actions, BoardInput},
        play::{Board, Intent, Margins, Outcome},
        shell::{Pace, Phase, Screen, Step},
        ui::{self, Layer},
        view::{Draw, Effect},
    },
    modes::{Moment, Offer},
    round::{Choice, Item},
};

pub(super) fn plugin(app: &mut App) {
    let is_in_play = || in_state(Screen::Play).and_then(in_state(Phase::Running));
    app.add_systems(Update, answer.in_set(Step::Intent).run_if(is_in_play()));
    app.add_systems(Update, ask.in_set(Step::Show).after(Draw::Dress).run_if(is_in_play()));
}

/// A new card's buttons ignore presses for this long, so that a double press makes one choice.
const GRACE: Duration = Duration::from_millis(350);

#[derive(Component)]
struct Asked {
    offer: Offer,
    since: Moment,
}

fn ask(
    mut commands: Commands,
    (mut pace, mut speaker): (Pace, Speaker),
    (board, margins): (Res<Board>, Res<Margins>),
    mut outcomes: MessageReader<Outcome>,
    asked: Option<Single<(Entity, &Asked)>>,
    effects: Query<(), With<Effect>>,
) {
    // The last link is seen to its end first.
    let offer = board.run().rules().offer().filter(|_| effects.is_empty());
    let is_new_game = outcomes.read().filter(|outcome| outcome.starts_a_round()).count() > 0;
    let asked = asked.map(Single::into_inner);
    if asked.map(|(_, asked)| &asked.offer) == offer.as_ref() && !is_new_game {
        return;
    }
    asked.inspect(|&(card, _)| commands.entity(card).despawn());
    let Some(offer) = offer else { return };
    debug!("offer={}", Vec::from_iter(offer.choices.iter().map(Choice::to_string)).join(","));
    if asked.is_none() {
        speaker.play(|sounds| &sounds.stage);
    }
    let mut screen =
        commands.spawn((ui::screen("Offer", Layer::Screen), while_running(Screen::Play)));
    screen.with_children(|screen| offer_card::fill(screen, &offer, board.run(), margins.top));
    screen.insert(Asked { offer, since: pace.now() });
    // The next frame gives the card its focus.
    pace.stay_awake();
}

/// The number keys take the choices in order, and the next number passes.
fn answer(
    mut actions: Actions,
    (asked, time): (Option<Single<&Asked>>, Res<Time<Real>>),
    mut intents: MessageWriter<Intent>,
) {
    let choice_of = |action: &Action| {
        let Asked { offer, since } = asked.as_deref()?;
        match *action {
            Action::Choose(choice) if time.elapsed() >= *since + GRACE => Some(choice),
            Action::Board(BoardInput::Use(item)) => {
                let mut numbered = Item::ALL.into_iter().zip(offer.with_the_pass());
                numbered.find(|&(key, _)| key == item).map(|(_, choice)| choice)
            }
            _ => None,
        }
    };
    // A second choice in one frame would answer a question that has not been seen.
    intents.write_batch(
        actions.read().filter_map(choice_of).reduce(|first, _| first).map(Intent::Choose),
    );
}

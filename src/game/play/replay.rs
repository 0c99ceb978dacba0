//! While a record is watched, its moves are made on the board and the player's are not.

use bevy::prelude::*;

use super::{Board, Outcome, board::Watching, matching::Matching, messages::RivalChanged};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, Transport},
        shell::{Pace, Screen},
        view::Effect,
    },
    round::Played,
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (control, make_next_move).chain().in_set(Matching);
    app.add_systems(
        Update,
        systems.run_if(in_state(Screen::Watch).and_then(resource_exists::<Watching>)),
    );
}

fn control(mut actions: Actions, time: Res<Time<Real>>, mut replay: ResMut<Watching>) {
    for action in actions.read() {
        match action {
            Action::TogglePause
            | Action::Board(
                BoardInput::PickAtCursor(_) | BoardInput::SearchView(Transport::TogglePause),
            ) => replay.toggle_pause(time.elapsed()),
            Action::Board(BoardInput::ChangeSpeed) => replay.change_speed(time.elapsed()),
            _ => {}
        }
    }
}

fn make_next_move(
    mut pace: Pace,
    mut replay: ResMut<Watching>,
    mut board: ResMut<Board>,
    effects: Query<(), With<Effect>>,
    (mut outcomes, mut changes): (MessageWriter<Outcome>, MessageWriter<RivalChanged>),
) {
    // The next stage or a shuffle waits for the last link's pop, as it did in play.
    if !effects.is_empty() && board.round().open_links() == 0 {
        return pace.stay_awake();
    }
    // A frame shows one move of the player's, and all those of rivals that come before it.
    while replay.due(&board.run).is_some_and(|due| due <= pace.now()) {
        match replay.step(&mut board.run, pace.now()) {
            Some(played @ Played::Rival(..)) => {
                _ = changes.write_batch(RivalChanged::by(&played, &board.run))
            }
            // The record does not say which tiles a hint showed.
            Some(Played::Hinted) | None => break,
            Some(played) => {
                outcomes.write(Outcome::Seat(Event::Played(played)));
                break;
            }
        }
    }
    pace.wake_at_any(replay.due(&board.run));
}

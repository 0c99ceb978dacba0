//! While a game is watched or reviewed, its moves are made on the board and the player's are not.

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
    let has_tape = |screen: Res<State<Screen>>| screen.has_tape();
    app.add_systems(Update, systems.run_if(has_tape.and_then(resource_exists::<Watching>)));
}

pub(super) fn control(mut actions: Actions, time: Res<Time<Real>>, mut replay: ResMut<Watching>) {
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
    (effects, screen): (Query<(), With<Effect>>, Res<State<Screen>>),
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
    // A review stays open at the end of its game.
    if *screen.get() == Screen::Review && replay.is_over(&board.run, pace.now()) {
        replay.toggle_pause(pace.now());
    }
    pace.wake_at_any(replay.due(&board.run));
}

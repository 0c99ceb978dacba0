//! While a record is watched, its moves are made on the board and the player's are not.

use bevy::prelude::*;

use super::{Board, Outcome, board::Watching, matching::Matching};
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
                BoardInput::PickAtCursor | BoardInput::SearchView(Transport::TogglePause),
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
    mut outcomes: MessageWriter<Outcome>,
) {
    // The next stage or a shuffle waits for the last link's pop, as it did in play.
    if !effects.is_empty() && board.round().open_links() == 0 {
        return pace.stay_awake();
    }
    if replay.due(&board.run).is_some_and(|due| due <= pace.now()) {
        // The record does not say which tiles a hint showed.
        let played =
            replay.step(&mut board.run, pace.now()).filter(|played| *played != Played::Hinted);
        outcomes.write_batch(played.map(Event::Played).map(Outcome::Seat));
    }
    pace.wake_at_any(replay.due(&board.run));
}

//! The changes of screen that the player has not asked for: a game's end, and a room's opening.

use bevy::prelude::*;

use crate::{
    game::{
        network::{Network, Visit},
        play::{BackStack, Board, Outcome, Session},
        shell::{Overlay, Phase, Screen, Step, WindowState, is_loaded},
        view::Effect,
    },
    modes::Ending,
};

pub(super) fn plugin(app: &mut App) {
    let with_board =
        (run_new_board, show_ending, pause_unseen).chain().run_if(resource_exists::<Board>);
    let systems = (with_board, follow_network, show_top_screen).chain();
    app.add_systems(Update, systems.after(Step::Show).run_if(is_loaded));
}

/// A new board is played at once, and a saved one comes back paused.
fn run_new_board(
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) {
    let phase_of = |outcome: &Outcome| match outcome {
        _ if outcome.starts_a_round() => Some(Phase::Running),
        Outcome::Resumed => Some(Phase::Paused),
        _ => None,
    };
    let Some(phase) = outcomes.read().filter_map(phase_of).last() else { return };
    NextState::set_if_neq(&mut next_phase, phase);
    // A server's race waits for nobody.
    if board.session().is_online() {
        NextState::set_if_neq(&mut next_overlay, Overlay::Closed);
    }
}

/// Shows the ending once the last pop is over, though the game ended at the last click. A server's
/// game waits for the server's result.
fn show_ending(
    (board, network): (Res<Board>, Res<Network>),
    effects: Query<(), With<Effect>>,
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    mut stack: ResMut<BackStack>,
) {
    if !effects.is_empty() || stack.top() != *screen.get() {
        return;
    }
    let has_result = match board.session() {
        Session::Local(_) => true,
        Session::Online => network.visit.as_ref().is_some_and(Visit::has_result),
        Session::Lesson(_) | Session::Watch(..) | Session::Review(..) | Session::Practice(_) => {
            false
        }
    };
    let is_over = board.replay().is_some_and(|replay| replay.is_over(board.run(), time.elapsed()));
    match (stack.top(), board.run().ending().filter(|_| has_result)) {
        (Screen::Play, Some(Ending::Won)) => stack.replace(Screen::Win),
        (Screen::Play, Some(Ending::OutOfTime)) => stack.replace(Screen::TimeUp),
        (Screen::Play, Some(Ending::Lost)) => stack.replace(Screen::Lost),
        (Screen::Watch, _) if is_over => stack.pop(),
        _ => {}
    }
}

/// Hiding the window pauses the game once. This system keeps it paused, in case a gamepad or a
/// finished deal restarts the clock before the window is back.
fn pause_unseen(
    window: Res<WindowState>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    if window.is_hidden() && *screen.get() == Screen::Play && board.run().is_clock_running() {
        NextState::set_if_neq(&mut next_phase, Phase::Paused);
    }
}

/// A room opens when the server has let the player in, and closes with its connection.
fn follow_network(
    (network, board): (Res<Network>, Option<Res<Board>>),
    screen: Res<State<Screen>>,
    mut stack: ResMut<BackStack>,
) {
    let is_online = board.is_some_and(|board| board.session().is_online());
    match stack.top() {
        // A player who has just left a room is still in it until this screen has opened.
        Screen::Online if *screen.get() != Screen::Online => {}
        Screen::Online if network.lobby().is_some() => stack.open(Screen::Room),
        Screen::Room if network.lobby().is_none() => stack.pop(),
        Screen::Play if is_online && network.visit.is_none() => stack.open(Screen::Online),
        _ => {}
    }
}

fn show_top_screen(
    stack: Res<BackStack>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    if stack.top() != *screen.get() {
        next_screen.set(stack.top());
    }
}

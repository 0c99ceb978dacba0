//! The state machine: every way from one screen to another.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::game::{
    Step,
    input::Action,
    play::{Board, Dealing, Fleeting, Outcome},
    states::{Help, Phase, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_actions, toggle_full_screen).in_set(Step::Intent));
    app.add_systems(Update, follow_board.after(Step::Show));
}

fn follow_actions(
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    dealing: Res<Dealing>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (phase, mut next_phase): (Option<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    (help, mut next_help): (Res<State<Help>>, ResMut<NextState<Help>>),
) {
    // Followed through the frame's actions, so that two presses of a key undo each other.
    let (mut screen, mut phase, mut help) =
        (*screen.get(), phase.map(|phase| *phase.get()), *help.get());
    if actions.is_empty() {
        return;
    }
    let mut has_selection = board.round().selected().is_some();
    let mut is_dealing = dealing.under_way().is_some();
    let paused = |phase: Option<Phase>| phase.map(|_| Phase::Paused);
    for action in actions.read() {
        match (action, help) {
            (Action::ToggleHelp | Action::Back, Help::Open) => help = Help::Closed,
            (_, Help::Open) => {}
            (Action::ToggleHelp, _) => (help, phase) = (Help::Open, paused(phase)),
            (Action::PressAt(_) | Action::PickAtCursor, _) => has_selection = true,
            (Action::Back, _) if is_dealing => is_dealing = false,
            (Action::Back, _) if has_selection && phase == Some(Phase::Running) => {
                has_selection = false
            }
            (Action::Back, _) if screen == Screen::Win => screen = Screen::Menu,
            (Action::Back | Action::TogglePause, _) if phase == Some(Phase::Paused) => {
                phase = Some(Phase::Running)
            }
            (Action::Back | Action::TogglePause | Action::Hide, _) => phase = paused(phase),
            (Action::Continue, _) => screen = Screen::Play,
            (Action::OpenMenu, _) => screen = Screen::Menu,
            _ => {}
        }
    }
    NextState::set_if_neq(&mut next_screen, screen);
    NextState::set_if_neq(&mut next_help, help);
    if let Some(phase) = phase {
        NextState::set_if_neq(&mut next_phase, phase);
    }
}

/// A new board is played at once. A cleared one is won at the click, and says so after its last pop.
fn follow_board(
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    fleeting: Query<(), With<Fleeting>>,
    screen: Res<State<Screen>>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    if Outcome::has_started(&mut outcomes) {
        NextState::set_if_neq(&mut next_screen, Screen::Play);
        NextState::set_if_neq(&mut next_phase, Phase::Running);
    } else if *screen.get() == Screen::Play && board.round().is_won() && fleeting.is_empty() {
        next_screen.set(Screen::Win);
    }
}

fn toggle_full_screen(
    mut actions: MessageReader<Action>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    for _ in actions.read().filter(|&&action| action == Action::ToggleFullScreen) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }
}

//! The state machine: every way from one screen to another.

use bevy::prelude::*;

use crate::{
    game::{
        Step,
        input::Action,
        play::{Board, Dealing, Fleeting, Outcome, Replay},
        settings::Settings,
        states::{More, Overlay, Phase, Screen},
        window::WindowState,
    },
    modes::Ending,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_actions.in_set(Step::Intent));
    app.add_systems(Update, (follow_board, pause_unseen).chain().after(Step::Show));
    app.add_systems(OnExit(Phase::Running), |mut more: ResMut<NextState<More>>| {
        NextState::set_if_neq(&mut more, More::Closed)
    });
}

fn follow_actions(
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    dealing: Res<Dealing>,
    replay: Res<Replay>,
    settings: Res<Settings>,
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    (phase, mut next_phase): (Option<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    (overlay, mut next_overlay): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
    (more, mut next_more): (Res<State<More>>, ResMut<NextState<More>>),
) {
    if actions.is_empty() {
        return;
    }
    let mut place = Place {
        screen: *screen.get(),
        phase: phase.map(|phase| *phase.get()),
        overlay: *overlay.get(),
        more: *more.get(),
        has_hold: board.round().has_hold(board.warns_early(&settings))
            || replay.showing().is_some(),
        is_dealing: dealing.can_be_called_off(),
        is_timed: board.round().clock().is_running(),
    };
    actions.read().for_each(|&action| place.follow(action));
    NextState::set_if_neq(&mut next_screen, place.screen);
    NextState::set_if_neq(&mut next_overlay, place.overlay);
    NextState::set_if_neq(&mut next_more, place.more);
    if let Some(phase) = place.phase {
        NextState::set_if_neq(&mut next_phase, phase);
    }
}

/// It is followed through the frame's actions, so that two presses of a key undo each other.
struct Place {
    screen: Screen,
    phase: Option<Phase>,
    overlay: Overlay,
    more: More,
    /// Whether Esc has something on the board to let go of first.
    has_hold: bool,
    is_dealing: bool,
    /// Whether the clock is running.
    is_timed: bool,
}

impl Place {
    fn follow(&mut self, action: Action) {
        // The list stays open while its switches are flipped, or the board is zoomed.
        let had_list = !matches!(action, Action::Flip(_) | Action::Look(_))
            && std::mem::take(&mut self.more) == More::Open;
        let is_running = self.phase == Some(Phase::Running);
        match (action, self.screen) {
            (Action::ToggleHelp, _) => self.toggle(Overlay::Help),
            (Action::ToggleSettings, _) => self.toggle(Overlay::Settings),
            (Action::Back, _) if self.overlay != Overlay::Closed => self.overlay = Overlay::Closed,
            _ if self.overlay != Overlay::Closed => {}
            (Action::Back, Screen::Watch) | (Action::OpenRecords, _) => {
                self.screen = Screen::Records
            }
            (Action::Back, _) if self.is_dealing => self.is_dealing = false,
            (Action::Back | Action::ToggleMore | Action::PressAt(_), _) if had_list => {}
            (Action::ToggleMore, Screen::Play) if is_running => self.more = More::Open,
            (Action::PressAt(_) | Action::PickAtCursor, _) => self.has_hold = true,
            (Action::Back, _) if self.has_hold && is_running => self.has_hold = false,
            (Action::Back, Screen::Win | Screen::TimeUp | Screen::Lesson | Screen::Records)
            | (Action::ChooseRule(_), Screen::Lesson)
            | (Action::OpenMenu, _) => self.screen = Screen::Menu,
            (Action::Back | Action::TogglePause, _) if self.phase == Some(Phase::Paused) => {
                self.phase = Some(Phase::Running)
            }
            (Action::Back | Action::TogglePause | Action::Hide, _) => self.pause(),
            (Action::Suspended, _) if self.is_timed => self.pause(),
            (Action::OpenLesson, Screen::Menu) if self.phase.is_none() => {
                self.screen = Screen::Lesson
            }
            _ => {}
        }
    }

    fn toggle(&mut self, overlay: Overlay) {
        self.overlay = if self.overlay == overlay { Overlay::Closed } else { overlay };
        self.pause();
    }

    /// The lesson has no clock to stop.
    fn pause(&mut self) {
        if self.screen == Screen::Play {
            self.phase = self.phase.map(|_| Phase::Paused);
        }
    }
}

/// Hiding the window pauses the game once. This holds it paused, should a gamepad or a finished deal
/// start the clock again before the window is back.
fn pause_unseen(
    window: Res<WindowState>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    if window.is_hidden() && *screen.get() == Screen::Play && board.round().clock().is_running() {
        NextState::set_if_neq(&mut next_phase, Phase::Paused);
    }
}

/// A new board is played at once. A game ends at its last click, and says so after its last pop.
fn follow_board(
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    fleeting: Query<(), With<Fleeting>>,
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    let phase_of = |outcome: &Outcome| match outcome {
        Outcome::Started => Some(Phase::Running),
        Outcome::Resumed => Some(Phase::Paused),
        _ => None,
    };
    if let Some(phase) =
        outcomes.read().filter_map(phase_of).last().filter(|_| board.lesson().is_none())
    {
        let screen = if board.playback().is_some() { Screen::Watch } else { Screen::Play };
        NextState::set_if_neq(&mut next_screen, screen);
        NextState::set_if_neq(&mut next_phase, phase);
    } else if fleeting.is_empty() {
        let is_over =
            board.playback().is_some_and(|playback| playback.is_over(board.run(), time.elapsed()));
        match (screen.get(), board.run().ending()) {
            (Screen::Play, Some(Ending::Won)) => next_screen.set(Screen::Win),
            (Screen::Play, Some(Ending::OutOfTime)) => next_screen.set(Screen::TimeUp),
            (Screen::Watch, _) if is_over => next_screen.set(Screen::Records),
            _ => {}
        }
    }
}

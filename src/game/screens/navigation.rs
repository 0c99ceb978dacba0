//! The state machine: every way from one screen to another.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::game::{
    Step,
    input::Action,
    play::{Board, Dealing, Fleeting, Outcome, Replay},
    settings::{Settings, Switch},
    states::{Help, More, Phase, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_actions, toggle_full_screen).in_set(Step::Intent));
    app.add_systems(Update, follow_board.after(Step::Show));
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
    (help, mut next_help): (Res<State<Help>>, ResMut<NextState<Help>>),
    (more, mut next_more): (Res<State<More>>, ResMut<NextState<More>>),
) {
    if actions.is_empty() {
        return;
    }
    let mut place = Place {
        screen: *screen.get(),
        phase: phase.map(|phase| *phase.get()),
        help: *help.get(),
        more: *more.get(),
        has_hold: board.round().has_hold(settings.is_on(Switch::EarlyWarning))
            || replay.showing().is_some(),
        is_dealing: dealing.under_way().is_some(),
    };
    actions.read().for_each(|&action| place.follow(action));
    NextState::set_if_neq(&mut next_screen, place.screen);
    NextState::set_if_neq(&mut next_help, place.help);
    NextState::set_if_neq(&mut next_more, place.more);
    if let Some(phase) = place.phase {
        NextState::set_if_neq(&mut next_phase, phase);
    }
}

/// It is followed through the frame's actions, so that two presses of a key undo each other.
struct Place {
    screen: Screen,
    phase: Option<Phase>,
    help: Help,
    more: More,
    /// Whether Esc has something on the board to let go of first.
    has_hold: bool,
    is_dealing: bool,
}

impl Place {
    fn follow(&mut self, action: Action) {
        // The list stays open while its switches are flipped.
        let had_list =
            !matches!(action, Action::Flip(_)) && std::mem::take(&mut self.more) == More::Open;
        let is_running = self.phase == Some(Phase::Running);
        match (action, self.screen) {
            (Action::ToggleHelp | Action::Back, _) if self.help == Help::Open => {
                self.help = Help::Closed
            }
            _ if self.help == Help::Open => {}
            (Action::ToggleHelp, _) => {
                self.help = Help::Open;
                self.pause();
            }
            (Action::Back, _) if self.is_dealing => self.is_dealing = false,
            (Action::Back | Action::ToggleMore | Action::PressAt(_), _) if had_list => {}
            (Action::ToggleMore, Screen::Play) if is_running => self.more = More::Open,
            (Action::PressAt(_) | Action::PickAtCursor, _) => self.has_hold = true,
            (Action::Back, _) if self.has_hold && is_running => self.has_hold = false,
            (Action::Back, Screen::Win | Screen::Lesson)
            | (Action::ChooseRule(_), Screen::Lesson)
            | (Action::OpenMenu, _) => self.screen = Screen::Menu,
            (Action::Back | Action::TogglePause, _) if self.phase == Some(Phase::Paused) => {
                self.phase = Some(Phase::Running)
            }
            (Action::Back | Action::TogglePause | Action::Hide, _) => self.pause(),
            (Action::Continue, _) => self.screen = Screen::Play,
            (Action::OpenLesson, Screen::Menu) if self.phase.is_none() => {
                self.screen = Screen::Lesson
            }
            _ => {}
        }
    }

    /// The lesson has no clock to stop.
    fn pause(&mut self) {
        if self.screen == Screen::Play {
            self.phase = self.phase.map(|_| Phase::Paused);
        }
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
    if Outcome::has_started(&mut outcomes) && *screen.get() != Screen::Lesson {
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

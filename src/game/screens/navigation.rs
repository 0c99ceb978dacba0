//! The actions that open and close screens, the pause and the panels. Only this file reads Esc.

use bevy::prelude::*;

use super::menu::Page;
use crate::game::{
    input::{Action, BoardInput, Focus, OnBack},
    play::{BackStack, Dealing, Playing, SearchView},
    shell::{More, Overlay, Phase, Screen, SetFullScreen, Step, WindowState},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_actions, control_window).in_set(Step::Navigate));
    let close_list =
        |mut more: ResMut<NextState<More>>| NextState::set_if_neq(&mut more, More::Closed);
    app.add_systems(OnExit(Phase::Running), close_list);
    for screen in Screen::ENDINGS.into_iter().chain([Screen::Menu]) {
        app.add_systems(OnExit(screen), close_list);
    }
}

fn follow_actions(
    mut actions: MessageMutator<Action>,
    (mut stack, mut focus): (ResMut<BackStack>, Focus),
    (playing, dealing, search): (Option<Playing>, Res<Dealing>, Res<SearchView>),
    (pages, menu): (Query<&OnBack>, Res<Page>),
    (phase, mut next_phase): (Option<Res<State<Phase>>>, ResMut<NextState<Phase>>),
    (overlay, mut next_overlay): (Res<State<Overlay>>, ResMut<NextState<Overlay>>),
    (more, mut next_more): (Res<State<More>>, ResMut<NextState<More>>),
) {
    if actions.is_empty() {
        return;
    }
    let played = playing.filter(|playing| playing.replay().is_none());
    let mut layers = Layers {
        overlay: *overlay.get(),
        is_dealing: dealing.can_be_called_off(),
        more: *more.get(),
        page: pages.iter().next().map(|&OnBack(action)| action),
        can_cancel: played.as_ref().is_some_and(|it| it.can_cancel() || search.showing().is_some()),
        phase: phase.map(|phase| *phase.get()),
        is_at_home: menu.open.is_none(),
        is_practice: played.as_ref().is_some_and(|it| it.session().practising().is_some()),
        is_online: played.as_ref().is_some_and(|it| it.session().is_online()),
        is_timed: played.is_some_and(|it| it.run().is_clock_running()),
    };
    for action in actions.read() {
        // The layers are those of the board that is being left.
        if stack.is_restoring() {
            continue;
        }
        if *action == Action::Back && !focus.leave_strip() {
            *action = layers.meaning_of_back(&stack);
        }
        layers.follow(*action, &mut stack);
    }
    NextState::set_if_neq(&mut next_overlay, layers.overlay);
    NextState::set_if_neq(&mut next_more, layers.more);
    if let Some(phase) = layers.phase {
        NextState::set_if_neq(&mut next_phase, phase);
    }
}

/// What lies over the open screen, from the top down. The layers are updated after each of the
/// frame's actions, so that two presses of a key undo each other.
struct Layers {
    overlay: Overlay,
    is_dealing: bool,
    more: More,
    /// The action that closes the screen's open page or question.
    page: Option<Action>,
    /// Whether the board has a selection, a help or a warning.
    can_cancel: bool,
    phase: Option<Phase>,
    is_at_home: bool,
    is_practice: bool,
    is_online: bool,
    /// Whether the clock is running.
    is_timed: bool,
}

impl Layers {
    /// Returns the action that closes the top layer.
    fn meaning_of_back(&mut self, stack: &BackStack) -> Action {
        let is_running = self.phase == Some(Phase::Running);
        match self.overlay {
            Overlay::Help => Action::ToggleHelp,
            Overlay::Settings => Action::ToggleSettings,
            Overlay::Share => Action::CloseShare,
            Overlay::Closed if std::mem::take(&mut self.is_dealing) => Action::CancelDeal,
            Overlay::Closed if self.more == More::Open => Action::ToggleMore,
            Overlay::Closed if let Some(close) = self.page.take() => close,
            Overlay::Closed => match stack.top() {
                screen if screen.has_tape() => Action::Leave,
                _ if is_running && std::mem::take(&mut self.can_cancel) => Action::CANCEL,
                Screen::Play if !(self.is_practice && is_running) => Action::TogglePause,
                Screen::Menu => Action::MENU,
                _ => Action::Leave,
            },
        }
    }

    fn follow(&mut self, action: Action, stack: &mut BackStack) {
        // The list stays open while its switches are flipped, or the board is zoomed.
        let had_list = !matches!(action, Action::Flip(_) | Action::Board(BoardInput::Look(_)))
            && std::mem::take(&mut self.more) == More::Open;
        let screen = stack.top();
        match action {
            Action::ToggleHelp => self.toggle(Overlay::Help, screen),
            Action::ToggleSettings => self.toggle(Overlay::Settings, screen),
            Action::CloseShare if self.overlay == Overlay::Share => self.overlay = Overlay::Closed,
            Action::LESSON if (self.overlay, screen) == (Overlay::Help, Screen::Menu) => {
                self.overlay = Overlay::Closed;
                stack.open(Screen::Lesson);
            }
            _ if self.overlay != Overlay::Closed => {}
            // The lesson's key works on every screen, and must not end a game.
            Action::LESSON if screen != Screen::Menu || self.phase.is_some() => {}
            Action::Open(wanted) => stack.open(wanted),
            Action::Leave => stack.pop(),
            Action::ToggleMore | Action::Board(BoardInput::PressAt(_)) if had_list => {}
            Action::ToggleMore if self.has_list(screen) => self.more = More::Open,
            Action::Board(BoardInput::PressAt(_) | BoardInput::PickAtCursor(_)) => {
                self.can_cancel = true
            }
            Action::TogglePause if self.phase == Some(Phase::Paused) => {
                self.phase = Some(Phase::Running)
            }
            Action::TogglePause | Action::Hide => self.pause(screen),
            Action::Suspended if self.is_timed => self.pause(screen),
            _ => {}
        }
    }

    fn has_list(&self, screen: Screen) -> bool {
        match screen {
            Screen::Play => self.phase == Some(Phase::Running),
            Screen::Menu => self.is_at_home,
            _ => Screen::ENDINGS.contains(&screen) && !self.is_online,
        }
    }

    fn toggle(&mut self, overlay: Overlay, screen: Screen) {
        self.overlay = if self.overlay == overlay { Overlay::Closed } else { overlay };
        self.pause(screen);
    }

    /// The lesson has no clock to stop, and a tape pauses by itself.
    fn pause(&mut self, screen: Screen) {
        if screen == Screen::Play {
            self.phase = self.phase.map(|_| Phase::Paused);
        }
    }
}

fn control_window(
    mut actions: MessageReader<Action>,
    state: Res<WindowState>,
    mut full_screen: MessageWriter<SetFullScreen>,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action {
            Action::ToggleFullScreen => _ = full_screen.write(SetFullScreen(!state.is_full_screen)),
            Action::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

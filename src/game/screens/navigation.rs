//! The state machine: every way from one screen to another.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    editor::Editing,
    menu::Page,
    online::{RoomPage, Transfer},
    records::Browsing,
};
use crate::{
    game::{
        input::{Action, BoardInput, LibraryAction, MenuAction, OnlineAction, ReviewAction},
        network::{Network, Visit},
        play::{Board, Dealing, Outcome, Playing, Practising, Reviewing, SearchView, Watched},
        shell::{More, Overlay, Phase, Screen, SetFullScreen, Step, WindowState},
        view::Effect,
    },
    modes::Ending,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_actions, control_window).in_set(Step::Intent));
    app.add_systems(
        Update,
        (follow_board, pause_unseen).chain().after(Step::Show).run_if(resource_exists::<Board>),
    );
    app.add_systems(Update, follow_network.after(Step::Show).after(follow_board));
    let close_list =
        |mut more: ResMut<NextState<More>>| NextState::set_if_neq(&mut more, More::Closed);
    app.add_systems(OnExit(Phase::Running), close_list)
        .add_systems(OnExit(Screen::Menu), close_list);
}

pub(super) fn follow_actions(
    mut actions: MessageReader<Action>,
    (playing, dealing, search): (Option<Playing>, Res<Dealing>, Res<SearchView>),
    (browsing, page, room_page): (Res<Browsing>, Res<Page>, Res<RoomPage>),
    (editing, transfer): (Res<Editing>, Res<Transfer>),
    origins: Origins,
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
        can_cancel: playing.as_ref().is_some_and(Playing::can_cancel) || search.showing().is_some(),
        is_past_overview: browsing.is_past_overview(),
        is_at_home: page.open.is_none(),
        has_a_page_open: match screen.get() {
            Screen::Room => room_page.shows_board_options,
            Screen::Online => *transfer != Transfer::Closed,
            Screen::Editor => editing.is_asking(),
            _ => false,
        },
        way_out: origins.way_out(playing.as_ref()),
        has_left: false,
        is_practice: origins.practising.is_some(),
        is_dealing: dealing.can_be_called_off(),
        is_timed: playing.is_some_and(|playing| playing.run().is_clock_running()),
    };
    actions.read().for_each(|&action| place.follow(action));
    NextState::set_if_neq(&mut next_screen, place.screen);
    NextState::set_if_neq(&mut next_overlay, place.overlay);
    NextState::set_if_neq(&mut next_more, place.more);
    if let Some(phase) = place.phase {
        NextState::set_if_neq(&mut next_phase, phase);
    }
}

/// Tells how the player has come to the board.
#[derive(SystemParam)]
pub(super) struct Origins<'w> {
    network: Res<'w, Network>,
    watched: Option<Res<'w, Watched>>,
    reviewing: Option<Res<'w, Reviewing>>,
    practising: Option<Res<'w, Practising>>,
}

impl Origins<'_> {
    fn way_out(&self, playing: Option<&Playing>) -> Screen {
        let is_online = playing.is_some_and(|playing| playing.run().mode().online().is_some());
        let is_watched = playing.is_some_and(|playing| playing.replay().is_some());
        let practice = self.practising.as_ref().map(|practising| practising.came_from);
        let came_from = practice.or(self.reviewing.as_ref().map(|reviewing| reviewing.came_from));
        match (came_from.or(is_watched.then_some(Screen::Watch)), self.watched.as_deref()) {
            (Some(Screen::Watch), Some(Watched::Record(_))) => Screen::Records,
            (Some(Screen::Watch), _) => Screen::Online,
            // What a server has said at the end of its game is gone by now.
            (Some(screen), _) if !is_online => screen,
            _ if self.network.lobby().is_some() => Screen::Room,
            _ if is_online => Screen::Online,
            _ => Screen::Menu,
        }
    }
}

/// A room opens when the server has let the player in, and closes with its connection.
fn follow_network(
    (network, board): (Res<Network>, Option<Res<Board>>),
    (screen, mut next_screen): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    let is_online = board.is_some_and(|board| board.run().mode().online().is_some());
    match screen.get() {
        _ if !matches!(*next_screen, NextState::Unchanged) => {}
        Screen::Online if network.lobby().is_some() => next_screen.set(Screen::Room),
        Screen::Room if network.lobby().is_none() => next_screen.set(Screen::Online),
        Screen::Play if is_online && network.visit.is_none() => next_screen.set(Screen::Online),
        _ => {}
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

/// The states are followed here through the frame's actions, so that two presses of a key undo each
/// other.
struct Place {
    screen: Screen,
    phase: Option<Phase>,
    overlay: Overlay,
    more: More,
    /// It is true if Esc has something on the board to cancel first.
    can_cancel: bool,
    /// It is true if Esc leads from a leaderboard back to the overview of the records.
    is_past_overview: bool,
    is_at_home: bool,
    /// It is true if Esc leads from a page or a question back to the screen that it is on.
    has_a_page_open: bool,
    /// Esc leads there from a replay, a review, practice or the end of a game.
    way_out: Screen,
    has_left: bool,
    is_practice: bool,
    is_dealing: bool,
    /// It is true while the clock is running.
    is_timed: bool,
}

impl Place {
    fn follow(&mut self, action: Action) {
        // The list stays open while its switches are flipped, or the board is zoomed.
        let had_list = !matches!(action, Action::Flip(_) | Action::Board(BoardInput::Look(_)))
            && std::mem::take(&mut self.more) == More::Open;
        let is_running = self.phase == Some(Phase::Running);
        match (action, self.screen) {
            _ if self.has_left => {}
            (Action::ToggleHelp, _) => self.toggle(Overlay::Help),
            (Action::ToggleSettings, _) => self.toggle(Overlay::Settings),
            (Action::Back, _) if self.overlay != Overlay::Closed => self.overlay = Overlay::Closed,
            _ if self.overlay != Overlay::Closed => {}
            (Action::Back, Screen::Watch | Screen::Review)
            | (Action::Review(ReviewAction::LeavePractice), Screen::Play) => self.leave(),
            (Action::Back, _) if self.has_a_page_open => self.has_a_page_open = false,
            (Action::OpenRecords, _) => self.screen = Screen::Records,
            (Action::OpenLibrary, _) | (Action::Back, Screen::Editor) => {
                self.screen = Screen::Library
            }
            (Action::OpenEditor | Action::Library(LibraryAction::Edit(_)), Screen::Library) => {
                self.screen = Screen::Editor
            }
            (Action::Back, Screen::Room)
            | (Action::OpenOnline | Action::Online(OnlineAction::Rejoin), _) => {
                self.screen = Screen::Online
            }
            (
                Action::OpenRoom | Action::Online(OnlineAction::SetReady(_)),
                Screen::Win | Screen::Lost,
            ) => self.screen = self.way_out,
            (Action::Back, _) if self.is_dealing => self.is_dealing = false,
            (Action::Back | Action::ToggleMore | Action::Board(BoardInput::PressAt(_)), _)
                if had_list => {}
            (Action::ToggleMore, Screen::Play) if is_running => self.more = More::Open,
            (Action::ToggleMore, Screen::Menu) if self.is_at_home => self.more = More::Open,
            (
                Action::Board(BoardInput::PressAt(_)) | Action::Board(BoardInput::PickAtCursor(_)),
                _,
            ) => self.can_cancel = true,
            (Action::Back, _) if self.can_cancel && is_running => self.can_cancel = false,
            (Action::Back, Screen::Play) if self.is_practice && is_running => self.leave(),
            (Action::Back, Screen::Records) if self.is_past_overview => {
                self.is_past_overview = false
            }
            (Action::Back, Screen::Win | Screen::TimeUp | Screen::Lost) => {
                self.screen = self.way_out
            }
            (
                Action::Back,
                Screen::Online
                | Screen::Lesson
                | Screen::Records
                | Screen::Players
                | Screen::Games
                | Screen::Library,
            )
            | (Action::Menu(MenuAction::ChooseRule(_)), Screen::Lesson)
            | (
                Action::OpenMenu | Action::ChooseFamily(_) | Action::Menu(MenuAction::ShowLevel(_)),
                _,
            ) => self.screen = Screen::Menu,
            (Action::Back | Action::TogglePause, _) if self.phase == Some(Phase::Paused) => {
                self.phase = Some(Phase::Running)
            }
            (Action::Back | Action::TogglePause | Action::Hide, _) => self.pause(),
            (Action::Suspended, _) if self.is_timed => self.pause(),
            (Action::OpenPlayers, Screen::Menu) => self.screen = Screen::Players,
            (Action::OpenGames, Screen::Menu) => self.screen = Screen::Games,
            (Action::OpenLesson, Screen::Menu) if self.phase.is_none() => {
                self.screen = Screen::Lesson
            }
            _ => {}
        }
    }

    /// Only one way out is known, so a second press in the same frame leads no further.
    fn leave(&mut self) {
        self.screen = self.way_out;
        self.has_left = true;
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

/// Hiding the window pauses the game once. This holds it paused, should a gamepad or a finished
/// deal start the clock again before the window is back.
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

/// A new board is played at once. A game ends at its last click, and says so after its last pop. A
/// server's game ends when the server says so.
fn follow_board(
    mut outcomes: MessageReader<Outcome>,
    playing: Playing,
    effects: Query<(), With<Effect>>,
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    origins: Origins,
    mut next_screen: ResMut<NextState<Screen>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut next_overlay: ResMut<NextState<Overlay>>,
) {
    let is_online = playing.run().mode().online().is_some() && playing.replay().is_none();
    let phase_of = |outcome: &Outcome| match outcome {
        _ if outcome.starts_a_round() => Some(Phase::Running),
        Outcome::Resumed => Some(Phase::Paused),
        _ => None,
    };
    if let Some(phase) =
        outcomes.read().filter_map(phase_of).last().filter(|_| playing.lesson().is_none())
    {
        let screen = match playing.replay() {
            Some(_) if origins.reviewing.is_some() => Screen::Review,
            Some(_) => Screen::Watch,
            None => Screen::Play,
        };
        NextState::set_if_neq(&mut next_screen, screen);
        NextState::set_if_neq(&mut next_phase, phase);
        // A server's race waits for nobody.
        if is_online {
            NextState::set_if_neq(&mut next_overlay, Overlay::Closed);
        }
    } else if effects.is_empty()
        && (!is_online || origins.network.visit.as_ref().is_some_and(Visit::has_result))
    {
        let is_over =
            playing.replay().is_some_and(|replay| replay.is_over(playing.run(), time.elapsed()));
        match (screen.get(), playing.run().ending()) {
            // Practice has no result to show.
            _ if playing.run().mode().goal().is_some() => {}
            (Screen::Play, Some(Ending::Won)) => next_screen.set(Screen::Win),
            (Screen::Play, Some(Ending::OutOfTime)) => next_screen.set(Screen::TimeUp),
            (Screen::Play, Some(Ending::Lost)) => next_screen.set(Screen::Lost),
            (Screen::Watch, _) if is_over => next_screen.set(origins.way_out(Some(&playing))),
            _ => {}
        }
    }
}

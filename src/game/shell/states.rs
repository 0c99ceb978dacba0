//! Which screen is open.

use bevy::prelude::*;
use strum::{Display, EnumIter, IntoEnumIterator};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Overlay>()
        .init_state::<More>();
    for screen in Screen::iter().skip_while(|&screen| screen != Screen::Menu) {
        app.add_systems(OnEnter(screen), move || debug!("screen={screen}"));
    }
}

/// These names appear in the log, so they must not change.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Screen {
    #[default]
    Loading,
    LoadingFailed,
    Menu,
    Play,
    Win,
    /// Rush's bar has run out.
    TimeUp,
    Lesson,
    Records,
    /// A record is played back.
    Watch,
    Players,
    /// The unfinished games are listed.
    Games,
    /// A rival has won the race.
    Lost,
    /// A server is chosen, and its tables are shown.
    Online,
    /// The players of a room wait for its next race.
    Room,
    /// The player steps through a game and what it can teach.
    Review,
    /// The player's own boards are offered.
    Library,
    Editor,
    /// The player's pair lists are offered.
    Words,
    /// A list's rows are typed or corrected.
    ListEditor,
    /// A list's file is shown as it is read.
    Preview,
    /// A class report on a list is shown.
    Report,
}

impl Screen {
    /// Returns the screen that Esc leads to from this one, when it has been opened by a button.
    pub(crate) fn parent(self) -> Option<Self> {
        match self {
            Self::Menu => None,
            Self::Editor => Some(Self::Library),
            Self::ListEditor | Self::Preview | Self::Report => Some(Self::Words),
            Self::Room => Some(Self::Online),
            _ => Some(Self::Menu),
        }
    }

    pub(crate) fn has_board(self) -> bool {
        self.has_game() || self.has_tape() || self == Self::Lesson
    }

    /// Whether the screen is about the player's own game.
    pub(crate) fn has_game(self) -> bool {
        matches!(self, Self::Play | Self::Win | Self::TimeUp | Self::Lost)
    }

    pub(crate) const ENDINGS: [Self; 3] = [Self::Win, Self::TimeUp, Self::Lost];

    /// Whether the board shows a tape, and takes no moves from the player.
    pub(crate) fn has_tape(self) -> bool {
        matches!(self, Self::Watch | Self::Review)
    }
}

/// The board is drawn only while `Running`, so a pause leaves nothing to see or click.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play | Screen::Lesson | Screen::Watch | Screen::Review)]
pub(crate) enum Phase {
    #[default]
    Running,
    Paused,
}

/// What lies over whichever screen is open.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Overlay {
    #[default]
    Closed,
    Help,
    Settings,
    Share,
}

/// The list of all else that a screen can do.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum More {
    #[default]
    Closed,
    Open,
}

pub(crate) fn is_loaded(screen: Res<State<Screen>>) -> bool {
    !matches!(screen.get(), Screen::Loading | Screen::LoadingFailed)
}

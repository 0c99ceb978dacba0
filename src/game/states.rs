//! Which screen is open.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Overlay>()
        .init_state::<More>();
    for (screen, name) in [
        (Screen::Menu, "menu"),
        (Screen::Play, "play"),
        (Screen::Win, "win"),
        (Screen::TimeUp, "time-up"),
        (Screen::Lesson, "lesson"),
        (Screen::Records, "records"),
        (Screen::Watch, "watch"),
    ] {
        app.add_systems(OnEnter(screen), move || debug!("screen={name}"));
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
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
}

impl Screen {
    /// Whether it is about the player's game on the table.
    pub(super) fn has_game(self) -> bool {
        matches!(self, Self::Play | Self::Win | Self::TimeUp)
    }
}

/// All that lies on the table is scoped to `Running`, so a pause leaves nothing to see or click.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play | Screen::Lesson | Screen::Watch)]
pub(super) enum Phase {
    #[default]
    Running,
    Paused,
}

/// What lies over whichever screen is open.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Overlay {
    #[default]
    Closed,
    Help,
    Settings,
}

/// The list of helps that drops from the bar.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum More {
    #[default]
    Closed,
    Open,
}

pub(super) fn is_loaded(screen: Res<State<Screen>>) -> bool {
    !matches!(screen.get(), Screen::Loading | Screen::LoadingFailed)
}

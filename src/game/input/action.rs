//! What the player can ask for, by any device.

use bevy::{ecs::system::SystemParam, math::CompassQuadrant, prelude::*};
use jiff::civil::Date;

use super::Device;
use crate::{
    board::{Gravity, Rule, Size},
    deal::Difficulty,
    game::{
        settings::{Setting, Switch},
        states::Overlay,
    },
    modes::Family,
    round::Wish,
};

/// Something that the player asks for. As a component, it is a button that asks for it.
#[derive(Message, Component, Clone, Copy, Debug, PartialEq)]
#[require(Button)]
pub(in crate::game) enum Action {
    /// A press on the table, at this physical pixel.
    PressAt(Vec2),
    /// A press of the other button there.
    TwinsAt(Vec2),
    MoveCursor(CompassQuadrant),
    PickAtCursor,
    Back,
    TogglePause,
    /// The window can no longer be seen.
    Hide,
    /// The game has not been running for a while.
    Suspended,
    Undo,
    Redo,
    Ask(Wish),
    /// Those of the selected tile, or else of the one under the cursor.
    LightTwins,
    Look(Look),
    Flip(Switch),
    Set(Setting),
    Replay(Transport),
    ToggleMore,
    OpenLesson,
    DeclineLesson,
    Shuffle,
    Restart,
    NewDeal,
    Continue,
    OpenMenu,
    ToggleHelp,
    /// The help's page for that device.
    ShowControls(Device),
    ToggleSettings,
    ToggleFullScreen,
    ChooseSize(Size),
    /// By its index among the menu's.
    ChooseShape(usize),
    ChooseRule(Rule),
    ChooseGravity(Gravity),
    ChooseDifficulty(Difficulty),
    ChooseFamily(Family),
    /// By its index in the journey.
    PlayLevel(usize),
    PlayDay(Date),
    /// To another month, or another table of records.
    Turn(Turn),
    OpenRecords,
    /// The records of games with help, or of those without.
    ShowHelped(bool),
    /// By its place, from 0.
    ChooseRecord(usize),
    Watch,
    ChangeSpeed,
    /// The chosen record's board, with its score to beat.
    Challenge,
    EditName,
    CopyCode,
    PasteCode,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Turn {
    Back,
    On,
}

/// The frame's actions, for whatever lies under an overlay: while that is open there are none.
#[derive(SystemParam)]
pub(in crate::game) struct Actions<'w, 's> {
    unread: MessageReader<'w, 's, Action>,
    overlay: Res<'w, State<Overlay>>,
}

impl Actions<'_, '_> {
    pub(in crate::game) fn read(&mut self) -> impl Iterator<Item = &Action> {
        self.unread.read().filter(|_| *self.overlay.get() == Overlay::Closed)
    }
}

/// The controls of a search's replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) enum Transport {
    StepBack,
    TogglePause,
    StepOn,
}

/// A change to what is seen of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Look {
    Closer,
    Further,
    Whole,
    /// By this factor, about this physical pixel.
    Zoom(f32, Vec2),
    /// The board is moved by so many physical pixels.
    Drag(Vec2),
    Towards(CompassQuadrant),
}

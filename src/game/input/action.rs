//! What the player can ask for, by any device.

use bevy::{ecs::system::SystemParam, math::CompassQuadrant, prelude::*};
use jiff::civil::Date;

use super::{Controller, Device};
use crate::{
    board::{Gravity, Kind, MarkFamily, Rule, Size},
    deal::Difficulty,
    editor::{Brush, Symmetry},
    game::shell::{FileKind, Overlay, Screen, Setting, Switch},
    modes::{Bot, DuelStyle, Family, ListId, SceneChoice, Table},
    records::{Feat, GameId, Keepsake, PlayerId},
    round::{Charm, Choice, Item},
    seat::HelpRequest,
    store::data::Keeping,
};

/// Something that the player asks for. As a component, marks a button that asks for it.
#[derive(Message, Component, Clone, Copy, Debug, PartialEq, derive_more::From)]
#[require(Button)]
pub(crate) enum Action {
    /// Board input travels with the other actions, because what Esc does depends on their order.
    #[from]
    Board(BoardInput),
    #[from]
    Menu(MenuAction),
    #[from]
    Records(RecordsAction),
    #[from]
    Online(OnlineAction),
    #[from]
    Room(RoomAction),
    #[from]
    Report(ReportAction),
    #[from]
    Review(ReviewAction),
    #[from]
    Library(LibraryAction),
    #[from]
    Editor(EditorAction),
    #[from]
    Words(WordsAction),
    #[from]
    Preview(PreviewAction),
    #[from]
    Rows(RowsAction),
    /// The pointer is held on the timeline or the editor's board, at these fractions of its size.
    PointAt(Vec2, Stroke),
    /// Raises or lowers a figure of a board by the given amount.
    Step(Figure, i8),
    /// Answers the question between two of Rush's stages.
    Choose(Choice),
    /// Opens the system's dialog.
    Browse(FileKind),
    /// An index among the installed sets, or `None` for the built-in set.
    ChooseTileSet(Option<usize>),
    /// Esc. `screens/navigation` turns it into another action before any other system reads it.
    Back,
    /// Goes back to the screen beneath this one.
    Leave,
    /// Cancels the deal or the shuffle in progress.
    CancelDeal,
    TogglePause,
    /// The window can no longer be seen.
    Hide,
    /// The game has not been running for a while.
    Suspended,
    Flip(Switch),
    Set(Setting),
    Restart,
    NewDeal,
    /// Goes back to the game that the last new one has replaced.
    BringBack,
    /// Goes to a screen. From a room or a server's game, `Online` leaves it.
    Open(Screen),
    ChoosePlayer(PlayerId),
    AddPlayer,
    ToggleMore,
    ToggleHelp,
    ToggleSettings,
    ToggleFullScreen,
    /// Turns the help to the page for that device.
    ShowControls(Device),
    ShowAllKeys,
    /// Opens that mode's page of the menu.
    ChooseFamily(Family),
    /// Turns to another month, another chapter of the map, or another page of the records.
    Turn(Turn),
    /// The wheel has turned by this many notches over something that scrolls.
    Scroll(f32),
    EditName,
    EditAddress,
    EditTitle,
    EditList(ListField),
    CopyCode,
    /// Opens the panel that shares the game that has just ended, or else this stored one.
    Share(Option<GameId>),
    CopyShared,
    SavePicture,
    CloseShare,
    PasteCode,
    Quit,
}

/// While an entity has this component, Esc triggers its action instead of leaving the screen.
#[derive(Component)]
pub(crate) struct OnBack(pub(crate) Action);

impl Action {
    pub(crate) const MENU: Self = Self::Open(Screen::Menu);
    pub(crate) const RECORDS: Self = Self::Open(Screen::Records);
    pub(crate) const ONLINE: Self = Self::Open(Screen::Online);
    pub(crate) const LIBRARY: Self = Self::Open(Screen::Library);
    pub(crate) const ROOM: Self = Self::Open(Screen::Room);
    pub(crate) const WORDS: Self = Self::Open(Screen::Words);
    pub(crate) const LESSON: Self = Self::Open(Screen::Lesson);
    pub(crate) const CANCEL: Self = Self::Board(BoardInput::Cancel);
    pub(crate) const HINT: Self = Self::Board(BoardInput::Ask(HelpRequest::Hint));
    pub(crate) const REWIND: Self = Self::Board(BoardInput::Ask(HelpRequest::Rewind));
    pub(crate) const SHOW_ME: Self = Self::Board(BoardInput::Ask(HelpRequest::ShowMe));
    pub(crate) const SHUFFLE: Self = Self::Board(BoardInput::Shuffle);
    pub(crate) const REVIEW: Self = Self::Review(ReviewAction::Open);

    pub(crate) fn is_a_field(self) -> bool {
        matches!(self, Self::EditName | Self::EditAddress | Self::EditTitle | Self::EditList(_))
    }

    pub(crate) const fn item(item: Item) -> Self {
        Self::Board(BoardInput::Use(item))
    }

    pub(crate) const fn look(look: Look) -> Self {
        Self::Board(BoardInput::Look(look))
    }
}

/// Input for the board. Positions are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BoardInput {
    PressAt(Vec2),
    /// A tile has been dragged from the first pixel, and let go at the second.
    Push([Vec2; 2]),
    /// The right button is pressed.
    TwinsAt(Vec2),
    MoveCursor(Controller, CompassQuadrant),
    PickAtCursor(Controller),
    /// Drops the selection, and dismisses any help or warning.
    Cancel,
    /// Lights the twins of the selected tile, or else of the one under the cursor.
    LightTwins,
    Look(Look),
    Undo,
    Redo,
    Shuffle,
    Ask(HelpRequest),
    Use(Item),
    /// Uses the item that has been held longest, other than a shield.
    UseOldest,
    SearchView(Transport),
    ChangeSpeed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MenuAction {
    Continue,
    ContinueGame(GameId),
    DeclineLesson,
    ChooseSize(Size),
    /// An index into the menu's shapes.
    ChooseShape(usize),
    /// Switches between the menu's shapes and the figures for a board of any size.
    ToggleAnySize,
    ChooseRule(Rule),
    ChooseGravity(Gravity),
    /// Opens the panel of twists, or closes it.
    ToggleTwists,
    ToggleMarks(MarkFamily),
    ToggleSliding,
    ChooseDifficulty(Difficulty),
    ChooseScene(SceneChoice),
    OpenVersus(VersusTab),
    ChooseDuel(DuelStyle),
    /// Opens the config file in use, or says where to save one.
    OpenConfig,
    ToggleRival(Bot),
    ToggleItems,
    /// Turns the page of Versus to the options for its board, or back.
    ToggleBoardOptions,
    /// Opens the map at the level with this index.
    ShowLevel(usize),
    /// The level's index in the journey.
    PlayLevel(usize),
    PlayDay(Date),
    PlayRunOfTheDay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VersusTab {
    Bots,
    TwoHere,
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RecordsAction {
    /// The index of the player's summary of that category.
    OpenLeaderboard(usize),
    /// Shows the list of the player's leaderboards.
    ShowList,
    /// Shows the player's page at this tab.
    ShowTab(PlayerTab),
    /// Describes a thing on that page, and uses it if it is a keepsake that is unlocked.
    Show(Exhibit),
    /// Shows the records of games with help, or of those without.
    ShowHelped(bool),
    /// The record's place, from 0.
    ChooseRecord(usize),
    Watch,
    Review,
    /// Plays the chosen record's board, with its score to beat.
    Challenge,
    /// The first press asks, and the second deletes the chosen record.
    Delete,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PlayerTab {
    #[default]
    Progress,
    Feats,
    Charms,
    Keepsakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exhibit {
    Feat(Feat),
    Charm(Charm),
    Keepsake(Keepsake),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum OnlineAction {
    /// Goes to the server or the room that the address field names.
    Connect,
    Host,
    Disconnect,
    /// Goes back to the seat that the player had when the game last ended.
    Rejoin,
    /// Shows a code for another computer, or the table again.
    ToggleTransfer,
    CopyInvitation,
    ShowTable(Table),
    /// The entry's place, from 0.
    ChooseEntry(usize),
    Watch,
    RaceGhost,
    PlayRanked(Table),
    OpenARoom,
    /// Answers the question whether to stop hosting with no.
    KeepHosting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoomAction {
    Show(RoomView),
    SetReady(bool),
    Start,
    EndRace,
    /// Removes the member whom the open question is about.
    Remove,
    ToggleLock,
    TogglePresenting,
    ToggleBot(Bot),
    ToggleItems,
    /// Gives the room the board of Relaxed.
    TakeBoard,
    FitPhones,
    /// Deals pictures again in place of words.
    DropWords,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RoomView {
    #[default]
    Lobby,
    /// The QR code and the link fill the page.
    Invitation,
    Options,
    Board,
    /// Everyone's progress, or the podium.
    Race,
    AskToLeave,
    AskToEnd,
    /// The index is the member's.
    AskToRemove(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReportAction {
    /// Opens the reports of a list at the latest.
    Open(ListId),
    /// Goes on by this many reports, towards the later ones.
    Turn(i8),
    /// The row's place among the most missed.
    Choose(usize),
    RaceAgain,
    /// The first press asks, and the second deletes.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReviewAction {
    /// Opens the review of the game that is on the board.
    Open,
    /// The finding's index in the review.
    ShowFinding(usize),
    TryAgain,
    ShowAnswer,
    PlayOn,
    /// Makes puzzles of the player's latest games.
    OpenPuzzles,
    NextPuzzle,
}

/// Each number is an index into the player's drafts and boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LibraryAction {
    Play(usize),
    Edit(usize),
    /// The first press asks, and the second deletes.
    Delete(usize),
}

/// All but the first two are about the chosen list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WordsAction {
    /// The list's index on the page.
    Choose(usize),
    New,
    /// Goes on by this many parts. The rows that are due come before the first part.
    TurnPart(i8),
    Play,
    Race,
    Duel,
    Ghost,
    /// Deals the rows in the room that the player hosts, and opens one if need be.
    Host,
    Edit,
    /// The first press asks, and the second deletes.
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PreviewAction {
    /// Goes on by this many of a question's answers.
    Turn(ListQuestion, i8),
    /// Takes the answer that has this index.
    Answer(ListQuestion, usize),
    ToggleHeadings,
    Play,
    /// Keeps the list, and goes to its page.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum ListQuestion {
    Sheet,
    Encoding,
    Separator,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowsAction {
    /// Puts the row with this index in the fields.
    Choose(usize),
    /// Empties the fields.
    Cancel,
    /// Corrects the chosen row, or else adds one.
    Save,
    /// The first press asks, and the second deletes the chosen row.
    Delete,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListField {
    Title,
    Find,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorAction {
    Brush(Brush),
    Picture(Kind),
    Symmetry(Symmetry),
    ToggleSliding,
    ToggleByHand,
    StartAfresh,
    Try,
    Keep,
    /// Answers the question that Keep has asked.
    Answer(Keeping),
    KeepNeither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Begins,
    GoesOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Figure {
    Rows,
    Columns,
    /// On the menu, the number of pictures; in the editor, the picture to paint with.
    Pictures,
    Turns,
    Gravity,
    /// The number of the editor's key, lock and step.
    MarkNumber,
    /// The volume of the music.
    Music,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Back,
    On,
}

/// Reads the frame's actions for a screen or a board. Yields none while an overlay is open.
#[derive(SystemParam)]
pub(crate) struct Actions<'w, 's> {
    unread: MessageReader<'w, 's, Action>,
    overlay: Res<'w, State<Overlay>>,
}

impl Actions<'_, '_> {
    pub(crate) fn read(&mut self) -> impl Iterator<Item = &Action> {
        self.unread.read().filter(|_| *self.overlay.get() == Overlay::Closed)
    }

    pub(crate) fn board_input(&mut self) -> impl Iterator<Item = BoardInput> {
        self.read().filter_map(
            |&action| if let Action::Board(input) = action { Some(input) } else { None },
        )
    }
}

/// The controls of the search view, and of a tape on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    StepBack,
    TogglePause,
    StepOn,
}

/// A change to what is seen of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Look {
    Closer,
    Further,
    Whole,
    /// Zooms by a factor, centred on a physical pixel.
    Zoom(f32, Vec2),
    /// Moves the board by an offset in physical pixels.
    Drag(Vec2),
    Towards(CompassQuadrant),
}

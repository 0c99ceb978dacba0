//! What the game asks of the store, and what the store answers.

use jiff::civil::{Date, DateTime};

use super::{ImportReport, Keeping, ListEdit, ListQuery, Lists, Notice, OwnBoard, SavedDraft};
use crate::{
    board::Link,
    editor::{Draft, DraftId},
    formats::{Identity, KeptSeat, Preferences, Puzzle},
    modes::{Answers, Opening, Run, Saved, Timed},
    records::{
        Category, Checkpoint, GameId, Leaderboard, Name, PlayerId, Progress, PuzzleSources,
        PuzzleTry, Record, Unfinished,
    },
};

pub(crate) enum Request {
    /// Edits the settings file. The edit may run more than once, on the file's latest content.
    Settings(Box<dyn Fn(&mut Preferences) + Send>),
    Library(LibraryRequest),
    Identity(Identity),
    /// The player has taken this seat on a server, or has none any more.
    Seat(PlayerId, Option<KeptSeat>),
    /// Chooses a player, adding them if they do not exist yet.
    ChoosePlayer(PlayerId),
    Name(PlayerId, Name),
    /// Opens a new game, or the stored one with this id. The next four requests apply to it.
    Open(Option<GameId>, Box<Saved>, Checkpoint),
    /// Records a move, or with `None` only the clock's progress.
    Advance(Option<Timed>, Checkpoint),
    /// Links that are known to clear the board.
    Order(Vec<Link>),
    /// All answers so far, on this day.
    Answers(Answers, Date),
    /// The game has ended, with this last move if it did not run out of time.
    End(Option<Timed>, Checkpoint, Box<Record>),
    /// The player has had help with the deal that starts like this, outside any stored game.
    NoteHelp(Box<Opening>),
    Delete(GameId),
    /// Reads this page of the player's replaced games.
    ReadReplaced(usize),
    /// Reads the progress again, with whatever other copies of the game have stored.
    Refresh,
    ReadLeaderboard(Category),
    ReadGame(GameId, Purpose),
    /// Reads a player's latest games, ended or not.
    ReadRecent(PlayerId),
    ReadPuzzles,
    TryPuzzle(PuzzleTry, DateTime),
    EditList(ListEdit),
    ReadLists(ListQuery),
    Import(ImportReport),
}

impl Request {
    pub(crate) fn settings(edit: impl Fn(&mut Preferences) + Send + 'static) -> Self {
        Self::Settings(Box::new(edit))
    }

    /// An unfinished game waits for the next backup that something else calls for.
    pub(super) fn calls_for_a_backup(&self) -> bool {
        matches!(
            self,
            Self::End(..) | Self::Name(..) | Self::Delete(_) | Self::EditList(_) | Self::Import(_)
        )
    }
}

/// What the editor and "My boards" ask for.
pub(crate) enum LibraryRequest {
    OpenDraft(DraftId, Box<SavedDraft>),
    /// The editor's draft after an edit, an undo or a redo.
    ShowDraft(DraftId, Box<Draft>),
    /// Writes the draft that is shown as a board.
    Keep(Box<Puzzle>, Keeping),
    DeleteBoard(String),
    DeleteDraft(Box<SavedDraft>),
    Read,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// The drafts that hold work which no board has, the latest first.
    pub(crate) drafts: Vec<SavedDraft>,
    pub(crate) boards: Vec<OwnBoard>,
}

/// Why a game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Continue,
    Watch,
    Share,
    /// Reviews the game of this player.
    Review(PlayerId),
    /// Plays the game's boards again on this day, with its score to beat.
    Beat(Date),
}

pub(crate) enum News {
    Progress(Box<Progress>),
    Leaderboard(Box<Leaderboard>),
    Ended(Box<Ended>),
    /// The newly opened game has replaced this one, which had moves in it.
    Replaced(GameId),
    /// For watching or reviewing, the run is at its end. For beating, it is a new game.
    Game(GameId, Purpose, Box<Run>),
    /// A player's recent games, latest first.
    Recent(PlayerId, Vec<Saved>),
    Puzzles(PuzzleSources),
    Lists(ListQuery, Box<Lists>),
    /// A page of the player's replaced games.
    ReplacedPage(usize, Vec<Unfinished>),
    Library(Library),
    /// The draft has been written as a board of this name.
    BoardKept(DraftId, Name),
    /// Keep would replace the board of this name, and waits for the player to confirm.
    AskBeforeKeeping(Name),
    /// How many old files are imported, and of how many. `None` once the import is over.
    Importing(Option<(usize, usize)>),
    Notice(Notice),
}

/// A game that has just been stored as ended.
#[derive(Clone, Debug)]
pub(crate) struct Ended {
    pub(crate) id: GameId,
    /// Includes what the store knows of earlier tries at the deal.
    pub(crate) record: Record,
    /// For Daily, holds only that day's games.
    pub(crate) leaderboard: Leaderboard,
}

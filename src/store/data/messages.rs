//! What the game asks of the store, and what the store answers.

use jiff::civil::Date;

use super::{ImportReport, Notice, OwnBoard};
use crate::{
    board::Link,
    editor::Draft,
    formats::{KeptSecret, Patch, Puzzle, WindowShape},
    modes::{Run, Saved, SceneChoice, Timed, VersusChoice},
    records::{Category, Checkpoint, GameId, Leaderboard, Name, PlayerId, Progress, Record},
};

pub(crate) enum Request {
    /// This config file, known by its path, has these fields. With `None` there is no such file.
    Config(String, Option<Patch>),
    Choose(Patch),
    Shape(Option<String>),
    Scene(SceneChoice),
    Versus(VersusChoice),
    Pictures(Option<String>),
    TileSet(Option<String>),
    /// The number of pictures is left to the config again.
    ForgetKinds,
    Draft(Box<Draft>),
    /// Writes a file of "My boards" with this name, in place of any that has it if `replaces`.
    KeepBoard {
        name: String,
        puzzle: Box<Puzzle>,
        replaces: bool,
    },
    DeleteBoard(String),
    ReadBoards,
    Window(WindowShape),
    LessonOffered,
    Server(String),
    Secret(KeptSecret),
    /// A player who does not exist yet is added.
    ChoosePlayer(PlayerId),
    Name(PlayerId, Name),
    /// A new game is played, or the stored one with this id. The next three requests are about it.
    Open(Option<GameId>, Box<Saved>, Checkpoint),
    /// The game has had this move, or else its clock has run.
    Advance(Option<Timed>, Checkpoint),
    /// These links are known to clear the board.
    Order(Vec<Link>),
    /// The game has ended, with this last move if it did not run out of time.
    End(Option<Timed>, Checkpoint, Box<Record>),
    Delete(GameId),
    /// Reads the progress again, with whatever other copies of the game have stored.
    Refresh,
    ReadLeaderboard(Category),
    ReadGame(GameId, Purpose),
    /// Reads a player's latest games, ended or not.
    ReadRecent(PlayerId),
    Import(ImportReport),
}

/// Why a game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Continue,
    Watch,
    /// It is this player's game.
    Review(PlayerId),
    /// Its boards are played again on this day, with its score to beat.
    Beat(Date),
}

pub(crate) enum News {
    Progress(Box<Progress>),
    Leaderboard(Box<Leaderboard>),
    Ended(Box<Ended>),
    /// The game that was opened has taken the place of this one, which had moves in it.
    Replaced(GameId),
    /// To be watched or reviewed, the game is at its end. To be beaten, it is a new one.
    Game(GameId, Purpose, Box<Run>),
    /// The latest comes first.
    Recent(PlayerId, Vec<Saved>),
    Boards(Vec<OwnBoard>),
    /// A board has been written under this name.
    BoardKept(String),
    /// So many old files of so many have been imported. With `None` the import is over.
    Importing(Option<(usize, usize)>),
    Notice(Notice),
}

/// A game that has just been stored as ended.
#[derive(Clone, Debug)]
pub(crate) struct Ended {
    pub(crate) id: GameId,
    /// It includes what the store knows of earlier tries at the deal.
    pub(crate) record: Record,
    /// For Daily it holds only that day's games.
    pub(crate) leaderboard: Leaderboard,
}

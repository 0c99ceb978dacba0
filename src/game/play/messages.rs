//! What goes into the resolve step, and what comes out of it.

use bevy::prelude::*;

use crate::{
    board::{Route, Variant},
    deal::Dealer,
    game::view::TileChange,
    language::Phrase,
    modes::{Allowance, Matchup, Mode, Run, RunSeed, Stage, WordSet},
    records::{Entry, GameId, PlayerId},
    review::Exercise,
    round::{Act, Attempt, Choice, Item, Played, SeatId, TileId},
    seat::{Event, HelpRequest, Topic},
    store::data::Purpose,
};

/// An action to perform on the board that is being played.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Intent {
    /// The seat is the first, unless two players each have a cursor.
    Pick(SeatId, TileId),
    /// Picks a dragged tile and its twin.
    Push(SeatId, [TileId; 2]),
    /// Drops the selection, and cancels any help in progress.
    Cancel(SeatId),
    Undo,
    Redo,
    Ask(HelpRequest),
    /// Makes the next link of "show me".
    ShowNext,
    LightTwins(Option<TileId>),
    Shuffle,
    Use(Item),
    Choose(Choice),
}

/// Asks for another board in place of the one that is being played, if there is one.
#[derive(Message, Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "A game is started only once.")]
pub(crate) enum Start {
    Deal(Dealer, Mode),
    /// Reads a pair list from the store first.
    FromList(Box<super::ListDeal>),
    /// Starts a game whose board needs no dealing.
    Game(Box<Run>),
    /// Reads a game from the store first.
    Stored(GameId, Purpose),
    Watch(Box<Entry>),
    /// Plays back a game from a server, with these words under it.
    WatchGame(Box<Run>, Phrase),
    /// Reviews a game whose player is not known here.
    Review(Box<Run>),
    /// Reviews this player's game on the board, with any move that the same frame has made.
    ReviewOwn(PlayerId),
    Lesson(Topic),
    /// There must be at least one puzzle.
    Practice(Vec<Exercise>),
}

impl Start {
    pub(crate) fn words(words: WordSet, matchup: Option<Matchup>, variant: Variant) -> Self {
        Self::Deal(words.dealer(variant), Mode::on_words(words, matchup))
    }

    pub(crate) fn rush(seed: RunSeed) -> Self {
        Self::Deal(Stage::default().dealer(), Mode::Rush(seed))
    }
}

/// What has happened to the board. The board has already changed when this is read.
#[derive(Message, Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "Nearly every outcome is the large one.")]
pub(crate) enum Outcome {
    Started,
    /// An unfinished game is back, with its clock stopped.
    Resumed,
    /// The board has jumped to another position of the same round of its tape.
    Sought,
    Seat(Event),
    /// A request for help is waiting for the solver.
    Thinking,
    Cancelled,
    OutOfTime,
    /// This rival has cleared their board first.
    Beaten(SeatId),
    /// The player does not hold the item that they have asked for.
    NoItem,
    /// The player asked for twins without indicating a tile.
    NoTile,
    /// The mode has no such help, or none of it is left.
    Refused(Allowance),
    CannotShuffle,
    CannotDeal,
}

impl Outcome {
    /// Reads the unread outcomes, less those of a round that was replaced within the same frame.
    pub(super) fn of_this_round<'a>(unread: &'a mut MessageReader<Self>) -> Vec<&'a Self> {
        let mut outcomes: Vec<&Self> = unread.read().collect();
        let start = outcomes.iter().rposition(|outcome| outcome.starts_a_round());
        outcomes.split_off(start.unwrap_or(0))
    }

    pub(crate) fn played(&self) -> Option<&Played> {
        if let Self::Seat(event) = self { event.played() } else { None }
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        if let Self::Seat(event) = self { event.attempt() } else { None }
    }

    pub(crate) fn link(&self) -> Option<&Route> {
        self.attempt()?.result.as_ref().ok()
    }

    pub(crate) fn starts_a_round(&self) -> bool {
        self.tile_change() == Some(TileChange::Dealt)
    }

    pub(super) fn tile_change(&self) -> Option<TileChange> {
        let played = match self {
            Self::Started => return Some(TileChange::Dealt),
            Self::Sought => return Some(TileChange::Undone),
            _ => self.played().filter(|played| played.change.is_some())?,
        };
        Some(match played.act {
            Act::NextStage => TileChange::Dealt,
            Act::Undone | Act::Corrected => TileChange::Undone,
            _ if !played.removed().is_empty() => TileChange::Linked,
            _ if !played.added().is_empty() => TileChange::Added,
            _ => TileChange::Shuffled,
        })
    }

    /// Whether the links that are still being shown are no longer part of the game.
    pub(super) fn voids_links(&self) -> bool {
        matches!(self.tile_change(), Some(TileChange::Dealt | TileChange::Undone))
    }
}

/// The tiles of a rival or a ghost have changed.
#[derive(Message, Clone, Copy, Debug)]
pub(super) struct RivalChanged {
    /// Rivals count from 1, and a ghost comes after them.
    pub(super) number: usize,
    pub(super) tiles_left: usize,
}

impl RivalChanged {
    pub(super) fn by(played: &Played, run: &Run) -> Option<Self> {
        let tiles_left = run.round_of(played.board).tiles_left();
        played.change.is_some().then_some(Self { number: played.board.index(), tiles_left })
    }
}

/// Shows how an attempt ended. Sent at once, unless the attempt's search is shown first.
#[derive(Message, Clone, Debug)]
pub(crate) struct Reveal(pub(crate) Attempt);

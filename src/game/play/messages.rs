//! What goes into the resolve step, and what comes out of it.

use bevy::prelude::*;

use crate::{
    board::Route,
    deal::Dealer,
    modes::{Aid, Family, Mode, Record, Run},
    round::{Advice, Attempt, Event, TileId, Topic, Wish},
};

/// What the player wants done to the board.
#[derive(Message, Clone, Debug)]
pub(in crate::game) enum Intent {
    Pick(TileId),
    /// Drop the selection, and call off whatever help is under way.
    LetGo,
    Undo,
    Redo,
    Ask(Wish),
    /// The next link of "show me".
    ShowNext,
    LightTwins(Option<TileId>),
    Shuffle,
    Restart,
    /// Another board like this one.
    DealAgain,
    Deal(Dealer, Mode),
    /// A game whose board needs no dealing.
    Begin(Box<Run>),
    /// That family's unfinished game, or else the latest.
    Continue(Family),
    /// Whatever is due without the player.
    GoOn,
    Watch(Box<Record>),
    HoldPlayback,
    ChangeSpeed,
    StopDealing,
    /// Another board of the lesson.
    Teach(Topic),
}

/// What has happened to the board. It is already so when this is read.
#[derive(Message, Clone, Debug)]
pub(in crate::game) enum Outcome {
    /// A new board is on the table.
    Started,
    /// An unfinished game is back on the table, with its clock stopped.
    Resumed,
    Round(Event),
    /// A wish is waiting for the solver.
    Thinking,
    LetGo,
    OutOfTime,
    /// Twins were asked for, but of no tile.
    NoTile,
    /// The mode has no such help, or none of it left.
    Refused(Aid),
    CannotShuffle,
    CannotDeal,
}

impl Outcome {
    /// Reads all the unread outcomes, and tells whether a new round is among them.
    pub(in crate::game) fn has_started(unread: &mut MessageReader<Self>) -> bool {
        matches!(Self::of_this_round(unread).next(), Some(Self::Started))
    }

    /// The unread outcomes, less those of a round that was replaced within the same frame.
    pub(super) fn of_this_round<'a>(
        unread: &'a mut MessageReader<Self>,
    ) -> impl Iterator<Item = &'a Self> {
        let mut outcomes: Vec<&Self> = unread.read().collect();
        let start = outcomes.iter().rposition(|outcome| matches!(outcome, Self::Started));
        outcomes.split_off(start.unwrap_or(0)).into_iter()
    }

    /// Whether another board is on the table, new or unfinished.
    pub(in crate::game) fn lays_a_board(&self) -> bool {
        matches!(self, Self::Started | Self::Resumed)
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Round(Event::Tried(attempt)) => Some(attempt),
            _ => None,
        }
    }

    pub(in crate::game) fn link(&self) -> Option<&Route> {
        self.attempt()?.result.as_ref().ok()
    }

    /// How many tiles have come back, if moves were taken back.
    pub(super) fn tiles_back(&self) -> Option<usize> {
        match self {
            Self::Round(Event::Undone { tiles }) => Some(*tiles),
            Self::Round(Event::Advised(Advice::Rewound(way_back))) => Some(2 * way_back.links),
            _ => None,
        }
    }

    /// Whether the links that are still being shown have ceased to be part of the game.
    pub(super) fn voids_links(&self) -> bool {
        matches!(self, Self::Started) || self.tiles_back().is_some()
    }

    pub(super) fn changes_tiles(&self) -> bool {
        matches!(self, Self::Started | Self::Round(Event::Shuffled))
            || self.link().is_some()
            || self.tiles_back().is_some()
    }
}

/// The moment to show how an attempt ended: at once, or when its search has been replayed.
#[derive(Message, Clone, Debug)]
pub(in crate::game) struct Reveal(pub(in crate::game) Attempt);

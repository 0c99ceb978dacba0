//! The [`Board`] resource and the systems around it.

mod brush;
mod cursor;
mod dealing;
mod fitting;
mod line;
mod log;
mod matching;
mod picking;
mod pop;
mod sheet;
mod sounds;
mod spawning;
mod tile_motion;

use std::time::Duration;

use bevy::prelude::*;

use super::{Launch, Opening, Step, states::Phase};
use crate::{
    board::{Gravity, Grid, Position, Route, Rule, Size, Space},
    deal::Dealer,
    round::{Pick, Round, TileId},
};
pub(super) use dealing::{Dealing, Work};
#[cfg(test)]
pub(super) use {brush::Brush, dealing::Collect, line::Part, spawning::TileSprite};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>().add_message::<Intent>().add_message::<Outcome>();
    app.configure_sets(
        Update,
        (Draw::Spawn, Draw::Move, Draw::Dress)
            .chain()
            .in_set(Step::Show)
            .run_if(in_state(Phase::Running)),
    );
    app.add_plugins((
        picking::plugin,
        dealing::plugin,
        matching::plugin,
        fitting::plugin,
        sheet::plugin,
        spawning::plugin,
        tile_motion::plugin,
        cursor::plugin,
        brush::plugin,
        line::plugin,
        pop::plugin,
        sounds::plugin,
        log::plugin,
    ));
}

/// The one truth about the game in progress. Only [`matching`] changes it.
#[derive(Resource)]
pub(super) struct Board {
    round: Round,
    /// What deals the next board. A puzzle with a fixed grid has none.
    dealer: Option<Dealer>,
    revision: Revision,
}

/// Differs after every change to the tiles, so that a late answer about them can be told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Revision(u64);

impl Revision {
    fn advance(&mut self) {
        self.0 += 1;
    }
}

impl Board {
    pub(super) fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn can_deal(&self) -> bool {
        self.dealer.is_some()
    }

    /// Whether a link must cut short what is still being shown of the last, as the tiles move on.
    fn has_gravity(&self) -> bool {
        self.round.position().gravity() != Gravity::Off
    }
}

/// The board given on the command line, or an empty one until the menu deals.
impl FromWorld for Board {
    fn from_world(world: &mut World) -> Self {
        let Opening { round, dealer } =
            world.resource::<Launch>().opening.clone().unwrap_or_else(|| {
                let empty = Grid::filled(Size::of::<1, 1>(), Space::Empty);
                Opening {
                    round: Round::new(Position::new(empty, Rule::FREE, Gravity::Off)),
                    dealer: None,
                }
            });
        Self { round, dealer, revision: default() }
    }
}

/// What the player wants done to the board.
#[derive(Message, Clone, Debug)]
pub(super) enum Intent {
    Pick(TileId),
    Deselect,
    Shuffle,
    Restart,
    /// Another board like this one.
    DealAgain,
    Deal(Dealer),
    StopDealing,
}

/// What has happened to the board. It is already so when this is read.
#[derive(Message, Clone, Debug)]
pub(super) enum Outcome {
    Started,
    Picked(Pick),
    Shuffled,
    CannotShuffle,
    CannotDeal,
}

impl Outcome {
    /// Reads all the unread outcomes, and tells whether a new round is among them.
    pub(super) fn has_started(unread: &mut MessageReader<Self>) -> bool {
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

    fn link(&self) -> Option<&Route> {
        match self {
            Self::Picked(Pick::Linked { route, .. }) => Some(route),
            _ => None,
        }
    }
}

/// The order within [`Step::Show`] of what lies on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Draw {
    Spawn,
    Move,
    /// Pieces get their part of the sheet.
    Dress,
}

/// A line or a pop: it shows a move that has been made, and despawns itself.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Phase>(Phase::Running))]
pub(super) struct Fleeting;

fn line_time(launch: &Launch) -> Duration {
    launch.config.line_time.0
}

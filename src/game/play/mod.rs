//! The [`Board`] resource and the systems around it.

mod brush;
mod cursor;
mod dealing;
mod explain;
mod fitting;
mod job;
mod judging;
mod lights;
mod line;
mod log;
mod matching;
mod messages;
mod picking;
mod pop;
mod sheet;
mod show_me;
mod sounds;
mod spawning;
mod tile_motion;

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Launch, Opening, Step,
    settings::{Settings, Switch},
    states::Phase,
    theme,
};
use crate::{
    board::{Gravity, Grid, Position, Rule, Size, Space},
    deal::Dealer,
    round::{Lesson, Round},
};
pub(super) use dealing::{Dealing, Work};
pub(super) use explain::{Replay, WHY_NOT_STAYS};
pub(super) use judging::Judging;
pub(super) use messages::{Intent, Outcome, Reveal};
#[cfg(test)]
pub(super) use {
    brush::Brush,
    explain::{Mark, Sketch},
    job::Collect,
    lights::Lighting,
    line::Part,
    spawning::TileSprite,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_message::<Intent>()
        .add_message::<Outcome>()
        .add_message::<Reveal>();
    app.configure_sets(
        Update,
        (Draw::Cue, Draw::Spawn, Draw::Move, Draw::Dress)
            .chain()
            .in_set(Step::Show)
            .run_if(in_state(Phase::Running)),
    );
    app.add_plugins((
        picking::plugin,
        show_me::plugin,
        job::plugin,
        dealing::plugin,
        judging::plugin,
        matching::plugin,
        fitting::plugin,
    ));
    app.add_plugins((
        sheet::plugin,
        spawning::plugin,
        tile_motion::plugin,
        lights::plugin,
        cursor::plugin,
        brush::plugin,
        line::plugin,
        pop::plugin,
        explain::plugin,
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
    /// While the round is a board of the lesson: how far it has come, and the game set aside.
    lesson: Option<(Lesson, Round)>,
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

    pub(super) fn lesson(&self) -> Option<Lesson> {
        self.lesson.as_ref().map(|&(lesson, _)| lesson)
    }

    pub(super) fn replays_searches(&self, settings: &Settings) -> bool {
        settings.is_on(Switch::Search) && self.lesson.is_none()
    }

    /// The height of the strip under the table, before the interface is scaled.
    pub(super) fn foot_height(&self, settings: &Settings) -> f32 {
        if settings.is_on(Switch::Search) || self.lesson.is_some() {
            theme::BAR_HEIGHT
        } else {
            0.0
        }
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
        Self { round, dealer, lesson: None, revision: default() }
    }
}

/// The order within [`Step::Show`] of what lies on the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Draw {
    /// What is over is cleared away, and attempts are revealed.
    Cue,
    Spawn,
    Move,
    /// Pieces get their part of the sheet.
    Dress,
}

/// A line, a pop or a search: it shows a move that has been made, and despawns itself.
#[derive(Component, Default)]
#[require(DespawnOnExit::<Phase>(Phase::Running))]
pub(super) struct Fleeting;

fn line_time(launch: &Launch) -> Duration {
    launch.config.line_time.0
}

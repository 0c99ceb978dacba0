//! The lesson: a few tiny boards, each of which teaches one idea that is needed to clear it.

use super::Event;
use crate::{
    board::{Grid, Kind, Position, Rule, Variant},
    modes::{Mode, Run},
    round::Round,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    StraightLink,
    AroundTheEdge,
    RefusedPair,
    TurnLimit,
}

impl Topic {
    pub(crate) const ALL: [Self; 4] =
        [Self::StraightLink, Self::AroundTheEdge, Self::RefusedPair, Self::TurnLimit];

    fn start(self) -> Position {
        let (rows, rule): (&[&str], _) = match self {
            Self::StraightLink => (&["1 . . 1", ". 2 2 ."], Rule::FREE),
            Self::AroundTheEdge => (&["1 2 1 2"], Rule::FREE),
            Self::RefusedPair => (&[". 2 . . .", "3 1 3 . 1", ". 2 . . ."], Rule::FREE),
            Self::TurnLimit => (&["1 2 2", "3 3 1"], Rule::CLASSIC),
        };
        let grid = Grid::from_rows(rows).expect("the rows are written out");
        Position::of(grid, Variant::without_gravity(rule))
    }

    /// Returns the kind whose refusal is the point of the board.
    fn refused_kind(self) -> Option<Kind> {
        matches!(self, Self::RefusedPair | Self::TurnLimit).then_some(Kind::FIRST)
    }
}

/// The player's progress through the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) topic: Topic,
    /// The kind that the player must try before any other can be picked.
    pub(crate) to_try: Option<Kind>,
}

impl Lesson {
    pub(crate) fn begin(topic: Topic) -> (Self, Run) {
        let run = Run::new(Mode::Given, Round::new(topic.start()));
        (Self { topic, to_try: topic.refused_kind() }, run)
    }

    pub(crate) fn next_topic(self) -> Option<Topic> {
        Topic::ALL.get(self.topic as usize + 1).copied()
    }

    /// Calls `pick` for a tile of this kind, unless the lesson requires another kind first.
    pub(crate) fn pick(
        &mut self,
        kind: Kind,
        pick: impl FnOnce() -> Option<Event>,
    ) -> Option<Event> {
        if self.to_try.is_some_and(|wanted| wanted != kind) {
            return None;
        }
        let event = pick()?;
        self.to_try.take_if(|_| event.attempt().is_some());
        Some(event)
    }
}

//! A game as the positions that its player has faced, one after another.

use std::{ops::Index, time::Duration};

use crate::{
    board::Route,
    deal::Deal,
    modes::{Moment, Run, Tape, Timed},
    round::{Act, Item, Move, SeatId},
};

/// Numbers a game's positions from 0. A position that an undo brings back gets a new number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StepIndex(pub(crate) usize);

/// One position, and what the player did in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TimelineStep {
    /// How many of the tape's moves lead to this position, including those of rivals.
    moves: usize,
    /// The clock's reading when the position arose.
    pub(crate) since: Duration,
    /// How long the position lasted.
    pub(crate) duration: Duration,
    pub(crate) open_links: usize,
    /// The link that ended the position, if a link did.
    pub(crate) link: Option<Route>,
    pub(crate) incidents: Vec<Incident>,
    /// Whether the board was fogged or frozen for some of the time.
    pub(super) was_hindered: bool,
}

/// Anything but a link of the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Incident {
    Hint,
    Shown,
    Shuffle,
    Undo,
    Redo,
    /// The player used the item, or was hit by it.
    Item(Item),
}

pub(crate) struct Timeline {
    /// Never empty. The last step is the position in which the game was left.
    steps: Vec<TimelineStep>,
    tape: Tape,
    /// Copies of the game at regular intervals, so that any step is quick to reach.
    waypoints: Vec<Run>,
    /// A clearing order that the game knew, which saves the solver from finding it again.
    pub(super) known: Option<Deal>,
}

impl Timeline {
    const STEPS_PER_WAYPOINT: usize = 256;

    pub(crate) fn of(game: &Run) -> Self {
        let tape = game.tape_at(Moment::ZERO);
        let mut run = Run::at_start_of(&tape);
        let (mut steps, mut waypoints, mut step) =
            (Vec::new(), vec![run.clone()], TimelineStep::of(&run));
        for Timed(time, made) in &tape.moves {
            let played = run.advance(&tape).expect("the game has made these moves");
            let racer = run.rules().racer(SeatId::FIRST);
            step.was_hindered |= racer.fogged_until.max(racer.frozen_until) > step.since;
            if !played.is_own() {
                continue;
            }
            step.incidents.extend(Incident::of(made, &played.act));
            if played.change.is_some() {
                step.duration = *time - step.since;
                if let Act::Linked(attempt) = played.act {
                    step.link = attempt.result.ok();
                }
                steps.push(std::mem::replace(&mut step, TimelineStep::of(&run)));
                if steps.len().is_multiple_of(Self::STEPS_PER_WAYPOINT) {
                    waypoints.push(run.clone());
                }
            }
        }
        steps.push(TimelineStep { duration: tape.time.saturating_sub(step.since), ..step });
        Self { steps, tape, waypoints, known: game.round().latest_deal() }
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = (StepIndex, &TimelineStep)> {
        self.steps.iter().enumerate().map(|(index, step)| (StepIndex(index), step))
    }

    pub(crate) fn last(&self) -> StepIndex {
        StepIndex(self.steps.len() - 1)
    }

    /// Returns the step that `run` has reached. Its moves must be a prefix of the tape's.
    pub(crate) fn step_of(&self, run: &Run) -> StepIndex {
        StepIndex(self.steps.partition_point(|step| step.moves <= run.tape().moves.len()) - 1)
    }

    /// Returns the game as it was at `step`, with its clock stopped.
    pub(crate) fn run_at(&self, step: StepIndex) -> Run {
        let mut run = self.waypoints[step.0 / Self::STEPS_PER_WAYPOINT].clone();
        self.advance(&mut run, step);
        run
    }

    /// Plays `run` forward to `step`, which it must not have passed.
    pub(super) fn advance(&self, run: &mut Run, step: StepIndex) {
        for _ in run.tape().moves.len()..self[step].moves {
            run.advance(&self.tape);
        }
        run.stop_at(self[step].since);
    }
}

impl Index<StepIndex> for Timeline {
    type Output = TimelineStep;

    fn index(&self, step: StepIndex) -> &TimelineStep {
        &self.steps[step.0]
    }
}

impl TimelineStep {
    fn of(run: &Run) -> Self {
        Self {
            moves: run.tape().moves.len(),
            since: run.time_of_last_move(),
            duration: Duration::ZERO,
            open_links: run.round().open_links(),
            link: None,
            incidents: Vec::new(),
            was_hindered: false,
        }
    }

    /// Returns the link, if the player found it with no help and no hindrance.
    pub(super) fn own_link(&self) -> Option<&Route> {
        self.link.as_ref().filter(|_| self.incidents.is_empty() && !self.was_hindered)
    }
}

impl Incident {
    fn of(made: &Move, act: &Act) -> Option<Self> {
        Some(match (made, act) {
            (Move::Shown(_), _) => Self::Shown,
            (Move::Redo, _) => Self::Redo,
            (_, Act::Hinted) => Self::Hint,
            (_, Act::Shuffled) => Self::Shuffle,
            (_, Act::Undone) => Self::Undo,
            (_, Act::Bombed) => Self::Item(Item::Bomb),
            (_, Act::Shielded | Act::Blocked(_)) => Self::Item(Item::Shield),
            (_, &Act::Attacked(attack, _) | &Act::Hit(attack)) => Self::Item(Item::Attack(attack)),
            (_, Act::Linked(_) | Act::NextStage | Act::Chose(_) | Act::Corrected) => return None,
        })
    }
}

//! One game of any mode: the round on the table, and the tape of all that led to it.

mod aids;
mod stored;

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Category, Mode, Opening, Rush, STAGES, Score, Tape,
    tape::{Rival, Timed, whole_millis},
};
use crate::{
    deal::{Deal, Dealer, Shape},
    round::{Advice, Answer, Event, Moment, Move, Round, Tile, TileId, Wish},
};
pub(crate) use aids::{Aid, Stock};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    tape: Tape,
    round: Round,
    rush: Option<Rush>,
    rival: Option<Rival>,
}

/// What is done to a game that may end up on its tape.
pub(crate) enum Act {
    Pick(TileId),
    Undo,
    Redo,
    Wish(Wish),
    ShowNext,
    Learn(Answer),
    Shuffle(Deal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    OutOfTime,
}

/// What a game must be given before the player can go on.
pub(crate) enum Need {
    Shuffle,
    Deal(Dealer),
    /// The next stage is that of the record to beat.
    Stage(Opening),
}

impl Run {
    /// The round must not have been played yet.
    pub(crate) fn new(mode: Mode, round: Round) -> Self {
        let rush = (mode == Mode::Rush).then(Rush::default);
        let start = Opening(round.start().clone());
        let tape = Tape { mode, start, moves: Vec::new(), time: Duration::ZERO };
        Self { tape, round, rush, rival: None }
    }

    pub(crate) fn given(Opening(board): Opening) -> Self {
        Self::new(Mode::Given, Round::new(board))
    }

    pub(crate) fn restarted(&self, today: Date) -> Self {
        let round = match &self.rush {
            Some(rush) if rush.stage > 0 => Round::new(self.tape.start.0.clone()),
            _ => self.round.restarted(),
        };
        let mode = match self.tape.mode {
            Mode::Daily { day, .. } => Mode::daily(day, today),
            ref mode => mode.clone(),
        };
        Self { rival: self.rival.clone(), ..Self::new(mode, round) }
    }

    pub(crate) fn act(&mut self, act: Act, now: Moment) -> Option<Event> {
        self.expire(now);
        if self.ending().is_some() || act.aid().is_some_and(|aid| !self.allows(aid)) {
            return None;
        }
        let (hints, was_stuck) = (self.round.helps().hints, self.round.is_stuck());
        let mut made = match &act {
            Act::Undo => Some(Move::Undo(1)),
            Act::Redo => Some(Move::Redo),
            Act::Shuffle(deal) => Some(Move::Shuffle(deal.position().grid().clone().into())),
            _ => None,
        };
        let link = if matches!(act, Act::ShowNext) { Move::Shown } else { Move::Link };
        let round = &mut self.round;
        let event = match act {
            Act::Pick(tile) => round.pick(tile, now),
            Act::Undo => round.undo(),
            Act::Redo => round.redo(),
            Act::Wish(Wish::Hint) if self.rush.is_some() => round.wish(Wish::QuickHint),
            Act::Wish(wish) => round.wish(wish),
            Act::ShowNext => round.show_next(now),
            Act::Learn(answer) => round.learn(answer),
            Act::Shuffle(deal) => Some(round.take_shuffle(&deal)),
        }?;
        made = made.or(match &event {
            Event::Tried(tried) if tried.result.is_ok() => Some(link(Tile::cells(tried.tiles))),
            Event::Advised(Advice::Rewound(way_back)) => Some(Move::Undo(way_back.links)),
            _ => (round.helps().hints > hints).then_some(Move::Hint),
        });
        if let Some(made) = made {
            self.note(Timed(self.time(now), made), was_stuck);
        }
        Some(event)
    }

    /// For a move that the round has already made.
    fn note(&mut self, timed: Timed, was_stuck: bool) {
        match (&mut self.rush, &timed) {
            (Some(rush), Timed(time, Move::Link(_))) => rush.link(*time, self.round.is_won()),
            (Some(rush), Timed(_, Move::Hint)) => rush.hints -= 1,
            (Some(rush), Timed(_, Move::Shuffle(_))) if !was_stuck => rush.shuffles -= 1,
            (Some(rush), Timed(time, Move::Stage(_))) => rush.enter_next_stage(*time),
            _ => {}
        }
        self.tape.moves.push(timed);
    }

    /// Takes the round that [`Run::need`] asked for, and only then.
    pub(crate) fn enter_stage(&mut self, round: Round) -> Option<()> {
        self.rush.as_ref()?.next_stage().filter(|_| self.round.is_won())?;
        let time = self.time_of_last_move();
        self.round = round.with_clock_at(time);
        self.note(Timed(time, Move::Stage(self.round.grid().clone().into())), false);
        Some(())
    }

    /// Ends a game whose time has run out, at the moment when it did.
    pub(crate) fn expire(&mut self, now: Moment) {
        if self.runs_out_in(now) == Some(Duration::ZERO) {
            self.catch_up(self.time(now));
        }
    }

    /// While a time limit is running.
    pub(crate) fn runs_out_in(&self, now: Moment) -> Option<Duration> {
        let rush = self.rush.as_ref().filter(|_| self.round.clock().is_running())?;
        Some(rush.time_left(self.time(now)))
    }

    pub(crate) fn pause(&mut self, now: Moment) {
        self.expire(now);
        self.round.pause(now);
    }

    pub(crate) fn resume(&mut self, now: Moment) {
        if self.ending().is_none() {
            self.round.resume(now);
        }
    }

    pub(crate) fn let_go(&mut self, warns_early: bool) {
        self.round.let_go(warns_early);
    }

    pub(crate) fn toggle_twins(&mut self, tile: Option<TileId>) {
        self.round.toggle_twins(tile);
    }

    pub(crate) fn need(&self) -> Option<Need> {
        let rush = self.rush.as_ref().filter(|_| self.ending().is_none())?;
        if !self.round.is_won() {
            return self.round.is_stuck().then_some(Need::Shuffle);
        }
        Some(match self.rival.as_ref().and_then(|rival| rival.stages.get(rush.stage)) {
            Some(board) => Need::Stage(board.clone()),
            None => Need::Deal(rush.next_stage()?.dealer()),
        })
    }

    /// What deals another game like this one. A mode with a fixed board has none.
    pub(crate) fn dealer(&self) -> Option<Dealer> {
        let start = self.tape.start.position();
        match self.tape.mode {
            Mode::Rush => Some(STAGES[0].dealer()),
            Mode::Relaxed(difficulty) => Some(
                Dealer::new(Shape::of(start.grid()).ok()?, start.rule())
                    .with_gravity(start.gravity())
                    .with_difficulty(difficulty)
                    .with_kinds(start.grid().last_kind()),
            ),
            Mode::Given | Mode::Journey { .. } | Mode::Daily { .. } => None,
        }
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let clock = self.round.clock();
        match &self.rush {
            Some(rush) if self.round.is_won() => rush.next_stage().is_none().then_some(Ending::Won),
            Some(rush) => (!clock.is_running() && clock.elapsed(Moment::ZERO) >= rush.runs_out_at)
                .then_some(Ending::OutOfTime),
            None => self.round.is_won().then_some(Ending::Won),
        }
    }

    pub(crate) fn time(&self, now: Moment) -> Duration {
        let time = whole_millis(self.round.clock().elapsed(now));
        self.rush.as_ref().map_or(time, |rush| time.min(rush.runs_out_at))
    }

    fn time_of_last_move(&self) -> Duration {
        self.tape.moves.last().map_or(Duration::ZERO, |last| last.0)
    }

    pub(crate) fn score(&self, now: Moment) -> Score {
        self.rush.as_ref().map_or(Score::Time(self.time(now)), |rush| Score::Points(rush.points))
    }

    pub(crate) fn to_beat(&self) -> Option<Score> {
        self.rival.as_ref().map(|rival| rival.score)
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.tape.moves.len()
    }

    pub(crate) fn category(&self) -> Category {
        Category::of(&self.tape)
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.tape.mode
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) fn rush(&self) -> Option<&Rush> {
        self.rush.as_ref()
    }
}

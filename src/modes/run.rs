//! One game of any mode: its current board, its clock, and the tape of all its moves.

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Allowance, Mode, Moment, Opening, Past, Rules, Score, Stage, Stock, Tape, Timed, ToBeat,
    clock::Clock, tape::whole_millis,
};
use crate::{
    deal::{Deal, Dealer},
    round::{Answer, HelpCounts, Move, Played, Round},
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(super) tape: Tape,
    pub(super) round: Round,
    pub(super) to_beat: Option<ToBeat>,
    pub(super) past: Past,
    rules: Box<dyn Rules>,
    clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    OutOfTime,
}

/// What a game must be given before the player can go on.
pub(crate) enum Need {
    Shuffle,
    /// The next stage is to be dealt.
    Deal(Dealer),
    /// The next stage is the one that the record to beat had.
    Move(Move),
}

impl Run {
    /// The round must not have been played yet.
    pub(crate) fn new(mode: Mode, mut round: Round) -> Self {
        round.learn_if_stuck();
        let (rules, start) = (mode.rules(), Opening(round.start().clone()));
        let tape = Tape { mode, start, moves: Vec::new(), time: Duration::ZERO };
        Self { tape, round, to_beat: None, past: Past::default(), rules, clock: Clock::default() }
    }

    pub(crate) fn given(Opening(board): Opening) -> Self {
        Self::new(Mode::Given, Round::new(board))
    }

    pub(crate) fn restarted(&self, today: Date) -> Self {
        let start = self.tape.start.position();
        let is_first_board = self.round.start() == start;
        let round = if is_first_board { self.round.restarted() } else { Round::new(start.clone()) };
        let own = Past { is_retry: !self.tape.moves.is_empty(), was_helped: self.helps().any() };
        Self {
            to_beat: self.to_beat.clone(),
            past: self.past | own,
            ..Self::new(self.mode().restarted(today), round)
        }
    }

    /// Checks a move, makes it and puts it on the tape. Every move comes through here, whether it
    /// is played, loaded or replayed. A forbidden one returns `None` and changes nothing.
    pub(crate) fn apply(&mut self, Timed(time, made): Timed) -> Option<Played> {
        let price = self.price_of(&made);
        let is_in_time = time >= self.time_of_last_move()
            && self.rules.time_limit().is_none_or(|limit| time < limit.runs_out_at);
        (is_in_time && price.is_none_or(|price| self.is_in_stock(price))).then_some(())?;

        let played = if let Move::Stage(grid) = &made {
            self.round = Round::new(self.next_stage()?.opening(grid)?.0);
            self.clock = Clock::waiting_at(time);
            Played::NextStage
        } else {
            self.round.apply(&made)?
        };
        if matches!(played, Played::Linked(_)) {
            self.clock.mark_begun();
        }
        if self.round.is_won() {
            self.clock.stop_at(time);
        }
        price.into_iter().for_each(|price| self.rules.spend(price));
        self.rules.count(&played, time, self.round.is_won());
        self.tape.moves.push(Timed(time, made));
        Some(played)
    }

    /// Makes a move at the time that the clock shows.
    pub(crate) fn play(&mut self, made: Move, now: Moment) -> Option<Played> {
        self.expire(now);
        let played = self.apply(Timed(self.time(now), made))?;
        self.round.learn_if_stuck();
        Some(played)
    }

    /// Plays a shuffle, or the next stage if the board is clear, and keeps the order that clears
    /// it.
    pub(crate) fn play_deal(&mut self, deal: &Deal, now: Moment) -> Option<Played> {
        let grid = deal.position().grid().clone().into();
        let made = if self.round.is_won() { Move::Stage(grid) } else { Move::Shuffle(grid) };
        self.play(made, now).inspect(|_| self.round.learn_order(deal))
    }

    pub(crate) fn learn(&mut self, answer: Answer) {
        self.round.learn(answer);
    }

    pub(crate) fn need(&self) -> Option<Need> {
        if let Some(stage) = self.next_stage() {
            let (_, index) = self.rules.stages()?;
            return Some(match self.to_beat.as_ref().and_then(|record| record.stages.get(index)) {
                Some(Opening(board)) => Need::Move(Move::Stage(board.grid().clone().into())),
                None => Need::Deal(stage.dealer()),
            });
        }
        (self.rules.shuffles_when_stuck() && self.round.is_stuck() && self.ending().is_none())
            .then_some(Need::Shuffle)
    }

    /// It counts from 0, and stays there in a game of one board.
    pub(crate) fn stage(&self) -> usize {
        self.rules.stages().map_or(0, |(_, stage)| stage)
    }

    /// Returns the stage that follows, once the board is clear.
    pub(crate) fn next_stage(&self) -> Option<Stage> {
        let (stages, index) = self.rules.stages().filter(|_| self.round.is_won())?;
        stages.get(index + 1).copied()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.round.is_won() {
            return self.next_stage().is_none().then_some(Ending::Won);
        }
        let limit = self.rules.time_limit().filter(|_| !self.clock.is_running())?;
        limit.left(self.time(Moment::ZERO)).is_zero().then_some(Ending::OutOfTime)
    }

    pub(crate) fn score(&self, now: Moment) -> Score {
        self.rules.score(self.time(now))
    }

    /// Returns the help that counts against a record. Rationed hints are part of the game.
    pub(crate) fn helps(&self) -> HelpCounts {
        let is_rationed = self.rules.stock(Allowance::Hint) != Stock::Unlimited;
        if is_rationed { HelpCounts::default() } else { self.round.helps() }
    }

    pub(crate) fn past(&self) -> Past {
        self.past
    }

    pub(crate) fn to_beat(&self) -> Option<Score> {
        self.to_beat.as_ref().map(|record| record.score)
    }

    /// Returns a dealer of more games like this one. A mode with a fixed board has none.
    pub(crate) fn dealer(&self) -> Option<Dealer> {
        self.mode().dealer(self.tape.start.position())
    }

    /// The tape's own time is not up to date here, as it is in [`Run::tape_at`].
    pub(crate) fn tape(&self) -> &Tape {
        &self.tape
    }

    pub(crate) fn mode(&self) -> &Mode {
        &self.tape.mode
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }
}

/// What the player may use.
impl Run {
    pub(crate) fn allows(&self, allowance: Allowance) -> bool {
        self.is_in_stock(allowance) || self.is_free(allowance)
    }

    fn is_in_stock(&self, allowance: Allowance) -> bool {
        matches!(self.rules.stock(allowance), Stock::Unlimited | Stock::Left(1..))
    }

    /// The same hint again costs nothing, and nor does a shuffle when no link is left.
    fn is_free(&self, allowance: Allowance) -> bool {
        match allowance {
            Allowance::Hint => self.round.is_hinted(),
            Allowance::Shuffle => self.round.is_stuck(),
            Allowance::Study => false,
        }
    }

    /// A free hint is no move, so one on a tape is always paid for.
    fn price_of(&self, made: &Move) -> Option<Allowance> {
        match made {
            Move::Link(_) | Move::Stage(_) => None,
            Move::Hint => Some(Allowance::Hint),
            Move::Shuffle(_) => Some(Allowance::Shuffle).filter(|&shuffle| !self.is_free(shuffle)),
            Move::Shown(_) | Move::Undo(_) | Move::Redo => Some(Allowance::Study),
        }
    }
}

/// The clock.
impl Run {
    pub(crate) fn time(&self, now: Moment) -> Duration {
        let time = whole_millis(self.clock.elapsed(now));
        self.rules.time_limit().map_or(time, |limit| time.min(limit.runs_out_at))
    }

    pub(super) fn time_of_last_move(&self) -> Duration {
        self.tape.moves.last().map_or(Duration::ZERO, |last| last.0)
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    /// Returns `None` unless a time limit is running.
    pub(crate) fn runs_out_in(&self, now: Moment) -> Option<Duration> {
        Some(self.rules.time_limit().filter(|_| self.clock.is_running())?.left(self.time(now)))
    }

    /// Ends a game whose time has run out, at the time when it did, and tells whether it has.
    pub(crate) fn expire(&mut self, now: Moment) -> bool {
        let has_run_out = self.runs_out_in(now) == Some(Duration::ZERO);
        if has_run_out {
            self.pause(now);
        }
        has_run_out
    }

    /// This is for a pick, with which the clock of each board starts.
    pub(crate) fn start_clock(&mut self, now: Moment) {
        self.clock.start(now);
    }

    pub(crate) fn pause(&mut self, now: Moment) {
        self.stop_at(self.time(now));
    }

    pub(crate) fn resume(&mut self, now: Moment) {
        if self.ending().is_none() && !self.round.is_won() {
            self.clock.resume(now);
        }
    }

    pub(crate) fn stop_at(&mut self, time: Duration) {
        self.clock.stop_at(time);
    }
}

//! One game of any mode: its current board, its clock, and the tape of all its moves.

mod allowances;
mod timing;

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Allowance, MixUps, Mode, Moment, Opening, Past, Rules, Score, Stage, Stock, Tape, Timed,
    ToBeat, clock::Clock,
};
use crate::{
    deal::{Deal, Dealer},
    round::{Answer, HelpCounts, Move, Played, Round, SeatId},
};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(super) tape: Tape,
    pub(super) round: Round,
    pub(super) to_beat: Option<ToBeat>,
    pub(super) past: Past,
    /// A wrong pick is no move, so these are not on the tape.
    pub(crate) mix_ups: MixUps,
    rules: Box<dyn Rules>,
    clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The board is cleared. A duel ends like this, whoever has won it.
    Won,
    OutOfTime,
    /// A rival has cleared their board first.
    Lost,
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
        let (rules, start) = (mode.rules(&round), Opening(round.start().clone()));
        let tape = Tape { mode, start, moves: Vec::new(), time: Duration::ZERO };
        let (to_beat, past, mix_ups, clock) = Default::default();
        Self { tape, round, to_beat, past, mix_ups, rules, clock }
    }

    pub(crate) fn given(Opening(board): Opening) -> Self {
        Self::new(Mode::Given, Round::new(board))
    }

    pub(crate) fn restarted(&self, today: Date) -> Self {
        self.restarted_as(self.next_mode().restarted(today))
    }

    /// Returns the mode of the next game. In a series it counts this one, if that has ended.
    pub(crate) fn next_mode(&self) -> Mode {
        let mut mode = self.mode().clone();
        if let (Mode::Versus(series), Some(_)) = (&mut mode, self.ending()) {
            series.winners.push(self.rules.winner());
        }
        mode
    }

    pub(super) fn restarted_as(&self, mode: Mode) -> Self {
        let start = self.tape.start.position();
        let is_first_board = self.round.start() == start;
        let round = if is_first_board { self.round.restarted() } else { Round::new(start.clone()) };
        let own = Past { is_retry: !self.tape.moves.is_empty(), was_helped: self.helps().any() };
        Self { to_beat: self.to_beat.clone(), past: self.past | own, ..Self::new(mode, round) }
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
            self.rules.apply(&mut self.round, &made, time)?
        };
        if matches!(played, Played::Linked(_)) {
            self.clock.mark_begun();
        }
        if self.is_decided() {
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
        self.starts_in(now).is_none().then_some(())?;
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

    /// A deal of any other position than the round's latest start is ignored.
    pub(crate) fn learn_order(&mut self, deal: &Deal) {
        self.round.learn_order(deal);
    }

    /// Takes over what another copy of this game has proved, if that has the same tiles.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        if self.round.tiles() == other.round.tiles() {
            self.round.clone_from(&other.round);
        }
    }

    pub(crate) fn need(&self, now: Moment) -> Option<Need> {
        if let Some(stage) = self.next_stage() {
            let (_, index) = self.rules.stages()?;
            return Some(match self.to_beat.as_ref().and_then(|record| record.stages.get(index)) {
                Some(Opening(board)) => Need::Move(Move::Stage(board.grid().clone().into())),
                None => Need::Deal(stage.dealer()),
            });
        }
        // A server shuffles its boards itself.
        let due = self.shuffles_at().filter(|_| self.mode().online().is_none())?;
        (due <= self.time(now)).then_some(Need::Shuffle)
    }

    /// Returns when the board will be shuffled by itself, if it is stuck.
    pub(crate) fn shuffles_at(&self) -> Option<Duration> {
        (self.rules.shuffles_when_stuck() && self.round.is_stuck() && self.ending().is_none())
            .then(|| self.rules.free_shuffle_at())
    }

    /// Tells whether anyone has cleared their board.
    pub(crate) fn is_decided(&self) -> bool {
        self.round.is_won() || self.rules.winner().is_some()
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
        if self.is_decided() {
            return Some(Ending::Lost);
        }
        let limit = self.rules.time_limit().filter(|_| !self.clock.is_running())?;
        limit.left(self.time(Moment::ZERO)).is_zero().then_some(Ending::OutOfTime)
    }

    pub(crate) fn score(&self, now: Moment) -> Score {
        self.rules.score(self.time(now))
    }

    /// Returns the help that counts against a record. Rationed hints are part of the game.
    pub(crate) fn helps(&self) -> HelpCounts {
        if self.is_help_rationed() { HelpCounts::default() } else { self.round.helps() }
    }

    fn is_help_rationed(&self) -> bool {
        self.rules.stock(Allowance::Hint) != Stock::Unlimited
    }

    /// Returns the deal that help outside this game counts for, unless none counts against a record.
    pub(crate) fn helped_deal(&self) -> Option<Opening> {
        (!self.is_help_rationed()).then(|| self.tape.start.clone())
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

    /// Returns how the game after this one is dealt. A pair list goes on to its next part once
    /// this one is cleared.
    pub(crate) fn next_deal(&self) -> Option<(Dealer, Mode)> {
        let mode = match self.mode() {
            Mode::Words(part) if self.ending().is_some() => Mode::Words(part.next()),
            _ => self.next_mode(),
        };
        Some((mode.dealer(self.tape.start.position())?, mode))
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

    /// Only in a race do the seats have different boards.
    pub(crate) fn round_of(&self, seat: SeatId) -> &Round {
        self.rules.race().and_then(|race| race.rival_round(seat)).unwrap_or(&self.round)
    }
}

//! One game of any mode: its current board, its clock, and the tape of all its moves.

mod allowances;
mod seats;
mod shuffles;
mod timing;

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Allowance, Answers, Boards, Lineup, Matchup, Mode, Moment, Name, Opening, Past, Rules, Score,
    Source, Stage, Stock, Tape, Timed, ToBeat, Versus, clock::Clock,
};
use crate::{
    board::Link,
    deal::{Deal, Dealer, Seed},
    round::{Act, Change, HelpCounts, Judgement, Move, Played, Round},
};
pub(crate) use seats::Occupant;
pub(crate) use shuffles::{NoShuffle, Shuffle};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(super) tape: Tape,
    pub(super) round: Round,
    pub(super) to_beat: Option<ToBeat>,
    pub(super) past: Past,
    /// Kept apart from the tape, since a wrong pick is not a move.
    pub(crate) answers: Answers,
    rules: Box<dyn Rules>,
    clock: Clock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The board is cleared. A duel always ends this way, whoever wins.
    Won,
    OutOfTime,
    /// A rival has cleared their board first, or the race has been called off.
    Lost,
}

/// How a game of several stages gets its next board.
pub(crate) enum NextStage {
    /// The seed is `None` unless the game fixes it.
    Deal(Dealer, Option<Seed>),
    /// Replay the same stage as in the record to beat.
    Move(Move),
}

impl Run {
    /// The round must not have been played yet.
    pub(crate) fn new(mode: Mode, mut round: Round) -> Self {
        round.learn_if_stuck();
        let (rules, start) = (mode.parts().contest.rules(&round), Opening(round.start().clone()));
        let tape = Tape { mode, start, moves: Vec::new(), time: Duration::ZERO };
        let (to_beat, past, answers, clock) = Default::default();
        Self { tape, round, to_beat, past, answers, rules, clock }
    }

    pub(crate) fn given(Opening(board): Opening) -> Self {
        Self::new(Mode::Given, Round::new(board))
    }

    /// Gives a game on a given board that board's name. It must not have been played yet.
    pub(crate) fn named(self, name: Name) -> Self {
        Self::new(Mode::Named(name), self.round)
    }

    /// Keeps the order as the board's proof, if it really clears the board.
    pub(crate) fn with_order(mut self, order: Vec<Link>) -> Self {
        if let Some(deal) = Deal::checked(self.round.latest_start(), order) {
            self.learn_order(&deal);
        }
        self
    }

    /// Returns a race without items on this game's board, which must not have been played yet.
    pub(crate) fn into_race(self, rivals: Lineup) -> Self {
        let boards = match self.mode().parts().source {
            Source::Dealt(difficulty) => Boards::Dealt(difficulty),
            _ => Boards::Given,
        };
        let series = Versus::new(Matchup::Race { rivals, has_items: false }, boards);
        let words = self.mode().words().cloned();
        Self::new(Mode::Versus(Versus { words, ..series }), self.round)
    }

    pub(crate) fn restarted(&self, today: Date) -> Self {
        self.restarted_as(self.next_mode().restarted(today))
    }

    /// Returns the mode of the next game. A series counts the current game if it has ended.
    fn next_mode(&self) -> Mode {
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

    /// Checks a move, makes it and puts it on the tape. Every move comes through here, whether
    /// played, loaded or replayed. An illegal move returns `None` and changes nothing.
    pub(crate) fn apply(&mut self, Timed(time, made): Timed) -> Option<Played> {
        let (cost, was_won) = (self.cost_of(&made), self.round.is_won());
        let is_in_time = time >= self.time_of_last_move()
            && self.rules.time_limit().is_none_or(|limit| time < limit.runs_out_at);
        if !is_in_time || cost.is_some_and(|cost| !self.is_in_stock(cost)) {
            return None;
        }

        let played = if let Move::Stage(grid) = &made {
            self.round = Round::new(self.rules.next_stage()?.opening(grid)?.0);
            self.clock = Clock::waiting_at(time);
            let added = self.round.tiles().iter().collect();
            Played::new(Act::NextStage, Change { added, ..Change::default() })
        } else {
            self.rules.apply(&mut self.round, &made, time)?
        };
        if played.is_own() && matches!(played.act, Act::Linked(_)) {
            self.clock.mark_begun();
        }
        // A rival who finishes later does not add to the player's time.
        if self.is_decided() && (played.is_own() || !was_won) {
            self.clock.stop_at(time);
        }
        if let Some(cost) = cost {
            self.rules.spend(cost);
        }
        self.rules.count(&played, time, &self.round);
        self.tape.moves.push(Timed(time, made));
        Some(played)
    }

    /// Makes a move at the time that the clock shows.
    pub(crate) fn play(&mut self, made: Move, now: Moment) -> Option<Played> {
        self.expire(now);
        if self.starts_in(now).is_some() {
            return None;
        }
        let played = self.apply(Timed(self.time(now), made))?;
        self.round.learn_if_stuck();
        Some(played)
    }

    /// Returns the next move on `tape`. The game so far must have been played from that tape.
    pub(crate) fn next_on<'a>(&self, tape: &'a Tape) -> Option<&'a Timed> {
        tape.moves.get(self.tape.moves.len())
    }

    /// Makes the next move on `tape`. Loading, replays, ghosts and the review all use this.
    pub(crate) fn advance(&mut self, tape: &Tape) -> Option<Played> {
        self.apply(self.next_on(tape)?.clone())
    }

    /// Plays the next stage, and keeps the order that clears it.
    pub(crate) fn play_stage(&mut self, deal: &Deal, now: Moment) -> Option<Played> {
        let played = self.play(Move::Stage(deal.position().grid().clone().into()), now)?;
        self.learn_order(deal);
        Some(played)
    }

    pub(crate) fn learn(&mut self, answer: Judgement) {
        self.round.learn(answer);
    }

    pub(crate) fn put_plainest_link_first(&mut self) {
        self.round.put_plainest_link_first();
    }

    /// Ignores a deal of any position other than the round's latest start.
    pub(crate) fn learn_order(&mut self, deal: &Deal) {
        self.round.learn_order(deal);
    }

    /// Adopts the proofs of another copy of this game, if that copy has the same tiles.
    pub(crate) fn learn_from(&mut self, other: &Self) {
        if self.round.tiles() == other.round.tiles() {
            self.round.clone_from(&other.round);
        }
    }

    /// Returns how to get the next board, once the current one is clear.
    pub(crate) fn coming_stage(&self) -> Option<NextStage> {
        let stage = self.rules.next_stage()?;
        let seed = self.mode().run_seed().map(|seed| seed.of_board(stage.index, 0));
        Some(match self.to_beat.as_ref().and_then(|record| record.stages.get(self.stage())) {
            Some(Opening(board)) => NextStage::Move(Move::Stage(board.grid().clone().into())),
            None => NextStage::Deal(stage.dealer(), seed),
        })
    }

    /// Whether nobody can move any more. A race on words may go on after the player's own ending.
    pub(crate) fn is_over(&self) -> bool {
        if self.rules.has_rival_boards() { self.rules.is_over() } else { self.ending().is_some() }
    }

    /// Ends a race as it stands.
    pub(crate) fn call_off(&mut self, time: Duration) {
        if !self.is_decided() {
            self.clock.stop_at(time);
        }
        self.rules.call_off();
    }

    /// Whether the player has cleared their board, or the game is over for all.
    pub(crate) fn is_decided(&self) -> bool {
        self.round.is_won() || self.rules.is_over()
    }

    /// Returns the index of the current stage, which is always 0 in a game of one board.
    pub(crate) fn stage(&self) -> usize {
        self.rules.stage().map_or(0, |stage| stage.index)
    }

    pub(crate) fn stages_cleared(&self) -> usize {
        self.stage() + usize::from(self.round.is_won())
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.round.is_won() {
            let goes_on = self.rules.next_stage().is_some() || self.rules.offer().is_some();
            return (!goes_on).then_some(Ending::Won);
        }
        if self.is_decided() {
            return Some(Ending::Lost);
        }
        let limit = self.rules.time_limit().filter(|_| !self.clock.is_running())?;
        // An endless run was won before it went on.
        let ending = if self.stage() < Stage::TO_WIN { Ending::OutOfTime } else { Ending::Won };
        limit.left(self.time(Moment::ZERO)).is_zero().then_some(ending)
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

    /// Returns the deal that help outside this game is charged to, or `None` if help is rationed.
    pub(crate) fn helped_deal(&self) -> Option<Opening> {
        (!self.is_help_rationed()).then(|| self.tape.start.clone())
    }

    /// Returns `None` unless one player plays words. A duel's answers are not one player's.
    pub(crate) fn own_answers(&mut self) -> Option<&mut Answers> {
        let are_kept = self.mode().words().is_some() && self.rules.sharing().is_none();
        are_kept.then_some(&mut self.answers)
    }

    pub(crate) fn past(&self) -> Past {
        self.past
    }

    pub(crate) fn to_beat(&self) -> Option<Score> {
        self.to_beat.as_ref().map(|record| record.score)
    }

    /// Returns a dealer of more games like this one, or `None` if the mode's board is fixed.
    pub(crate) fn dealer(&self) -> Option<Dealer> {
        self.mode().parts().source.dealer(self.tape.start.position())
    }

    /// Returns how the next game is dealt.
    pub(crate) fn next_deal(&self, seed: impl FnOnce() -> Seed) -> Option<(Dealer, Mode)> {
        let mode = match self.mode() {
            Mode::PlainRush | Mode::Rush(_) => Mode::Rush(seed().into()),
            _ => self.next_mode(),
        };
        Some((mode.parts().source.dealer(self.tape.start.position())?, mode))
    }

    /// The tape's `time` may be stale here; [`Run::tape_at`] brings it up to date.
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

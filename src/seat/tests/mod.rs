mod help;
mod history;
mod lesson;
mod picks;
mod twists;

use std::{ops::Deref, time::Duration};

use rand::{Rng, seq::IteratorRandom};

use super::*;
use crate::{
    board::{Gravity, Grid, Link, Position, Rule, WhyNot},
    deal::{Deal, Dealer, Seed, Shape, shuffle},
    modes::Mode,
    round::{HelpCounts, Round, Standing, WayBack, tests::assert_leads},
    solver::{Budget, Stop},
};

/// An untimed game with one seat.
#[derive(Clone)]
struct Solo {
    run: Run,
    seat: Seat,
}

impl Deref for Solo {
    type Target = Round;

    fn deref(&self) -> &Round {
        self.run.round()
    }
}

impl Solo {
    fn new(round: Round) -> Self {
        Self { run: Run::new(Mode::Given, round), seat: Seat::default() }
    }

    fn restarted(&self) -> Self {
        Self::new(self.run.round().restarted())
    }

    fn pick(&mut self, tile: TileId, now: Moment) -> Option<Event> {
        self.seat.pick(&mut self.run, tile, now)
    }

    fn play(&mut self, made: Move) -> Option<Played> {
        let before = self.tiles().clone();
        let played = self.seat.play(&mut self.run, made, LATER)?.played().cloned()?;
        assert_leads(&played.change, &before, self.tiles());
        Some(played)
    }

    fn undo(&mut self) -> Option<Played> {
        self.play(Move::Undo(1))
    }

    fn redo(&mut self) -> Option<Played> {
        self.play(Move::Redo)
    }

    fn take_shuffle(&mut self, deal: &Deal) {
        self.play(Move::Shuffle(deal.position().grid().clone().into())).unwrap();
        self.run.learn_order(deal);
    }

    fn ask(&mut self, request: HelpRequest) -> Option<Event> {
        self.seat.ask(&mut self.run, request, LATER)
    }

    fn show_next(&mut self) -> Option<Event> {
        self.seat.show_next(&mut self.run, LATER)
    }

    fn pause(&mut self, now: Moment) {
        self.seat.pause(&mut self.run, now);
    }

    fn cancel(&mut self, warns_early: bool) {
        self.seat.cancel(self.run.round(), warns_early);
    }

    fn dead_end(&self, warns_early: bool) -> Option<DeadEnd> {
        self.seat.dead_end(self, warns_early)
    }
}

/// The moment of every move whose time does not matter.
const LATER: Moment = Duration::from_secs(12);

fn round(rows: &[&str], rule: Rule) -> Solo {
    Solo::new(Round::new(Position::new(Grid::from_rows(rows).unwrap(), rule, Gravity::Off)))
}

fn dealt(size: Size, (rule, gravity): (Rule, Gravity), seed: u64) -> Solo {
    let dealer = Dealer::new(Shape::rectangle(size).unwrap(), rule).with_gravity(gravity);
    Solo::new(Round::dealt(dealer.deal(Seed(seed)).unwrap()))
}

fn at(seconds: u64) -> Moment {
    Duration::from_secs(seconds)
}

fn tile_on(round: &Round, cell: Cell) -> TileId {
    round.tiles().on(cell).unwrap().id
}

fn pick(round: &mut Solo, (row, column): (u8, u8), seconds: u64) -> Option<Event> {
    round.pick(tile_on(round, Cell::new(row, column)), at(seconds))
}

#[track_caller]
fn link(round: &mut Solo, link: Link) {
    let before = round.tiles_left();
    for tile in link.map(|cell| tile_on(round, cell)) {
        round.pick(tile, LATER);
    }
    assert_eq!(round.tiles_left(), before - 2);
}

fn link_carelessly(round: &mut Solo, rng: &mut impl Rng) {
    link(round, round.grid().links(round.rule()).choose(rng).unwrap());
}

fn take_a_shuffle(round: &mut Solo, seed: u64) {
    let deal =
        shuffle(round.position(), round.latest_deal().as_ref(), Seed(seed), &Stop::default());
    round.take_shuffle(&deal.unwrap());
}

/// Answers every open question, as the game does in the background.
fn judge(round: &mut Solo, budget: &Budget) -> Option<Event> {
    let mut granted = None;
    while let Some(question) = round.question() {
        granted = round
            .seat
            .learn(&mut round.run, question.answer(&mut budget.clone()), LATER)
            .or(granted);
    }
    granted
}

fn assert_the_tiles_are_those_of_the_grid(round: &Round) {
    let mut placed: Vec<_> = round.tiles().iter().map(|tile| (tile.cell, tile.kind)).collect();
    placed.sort();
    assert_eq!(placed, round.grid().tiles().collect::<Vec<_>>());
    assert!(round.tiles().iter().all(|tile| round.tiles().on(tile.cell) == Some(tile)));
}

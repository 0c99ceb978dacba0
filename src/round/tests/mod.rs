mod coach;
mod history;
mod lesson;
mod picks;

use std::time::Duration;

use rand::{Rng, seq::IteratorRandom};

use super::*;
use crate::{
    board::{Cell, Gravity, Link, Size},
    deal::{Dealer, Seed, Shape, shuffle},
    solver::{Budget, Stop},
};

fn round(rows: &[&str], rule: Rule) -> Round {
    Round::new(Position::new(Grid::from_rows(rows).unwrap(), rule, Gravity::Off))
}

fn dealt(size: Size, (rule, gravity): (Rule, Gravity), seed: u64) -> Round {
    let dealer = Dealer::new(Shape::rectangle(size).unwrap(), rule).with_gravity(gravity);
    Round::dealt(dealer.deal(Seed(seed)).unwrap())
}

fn at(seconds: u64) -> Moment {
    Duration::from_secs(seconds)
}

fn tile_on(round: &Round, cell: Cell) -> TileId {
    round.tiles().on(cell).unwrap().id
}

fn pick(round: &mut Round, (row, column): (u8, u8), seconds: u64) -> Option<Event> {
    round.pick(tile_on(round, Cell::new(row, column)), at(seconds))
}

#[track_caller]
fn link(round: &mut Round, link: Link) {
    let before = round.tiles_left();
    for tile in link.map(|cell| tile_on(round, cell)) {
        round.pick(tile, at(0));
    }
    assert_eq!(round.tiles_left(), before - 2);
}

fn link_carelessly(round: &mut Round, rng: &mut impl Rng) {
    link(round, round.grid().links(round.rule()).choose(rng).unwrap());
}

fn take_a_shuffle(round: &mut Round, seed: u64) {
    let deal =
        shuffle(round.position(), round.latest_deal().as_ref(), Seed(seed), &Stop::default());
    round.take_shuffle(&deal.unwrap());
}

/// Answers every open question, as the game does in the background.
fn judge(round: &mut Round, budget: &Budget) -> Option<Event> {
    let mut granted = None;
    while let Some(question) = round.question() {
        granted = round.learn(question.answer(&mut budget.clone())).or(granted);
    }
    granted
}

fn assert_the_tiles_are_those_of_the_grid(round: &Round) {
    let mut placed: Vec<_> = round.tiles().iter().map(|tile| (tile.cell, tile.kind)).collect();
    placed.sort();
    assert_eq!(placed, round.grid().tiles().collect::<Vec<_>>());
    assert!(round.tiles().iter().all(|tile| round.tiles().on(tile.cell) == Some(tile)));
}

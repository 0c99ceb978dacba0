mod daily;
mod journey;
mod player;
mod records;
mod rush;
mod tapes;

use std::time::Duration;

use jiff::civil::{Date, DateTime, date};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::*;
use crate::{
    board::{Gravity, Grid, Link, Position, Rule, Size},
    deal::{Dealer, Shape, shuffle},
    round::{Event, Moment, Round, Wish},
    solver::{Budget, Stop},
};

const TODAY: Date = date(2026, 12, 25);

pub(crate) fn noon_and(seconds: i64) -> DateTime {
    TODAY.at(12, 0, 0, 0) + jiff::SignedDuration::from_secs(seconds)
}

fn at(seconds: f32) -> Moment {
    Duration::from_millis((seconds * 1000.0).round() as u64)
}

fn given(mode: Mode, rows: &[&str]) -> Run {
    let start = Position::new(Grid::from_rows(rows).unwrap(), Rule::CLASSIC, Gravity::Off);
    Run::new(mode, Round::new(start))
}

fn dealt(mode: Mode, dealer: &Dealer, seed: u64) -> Run {
    Run::new(mode, Round::dealt(dealer.deal(Seed(seed)).unwrap()))
}

pub(crate) fn relaxed(gravity: Gravity, seed: u64) -> Run {
    let dealer = Dealer::new(Shape::rectangle(Size::of::<4, 5>()).unwrap(), Rule::CLASSIC);
    dealt(Mode::Relaxed(Difficulty::Normal), &dealer.with_gravity(gravity), seed)
}

fn rush(seed: u64) -> Run {
    dealt(Mode::Rush, &STAGES[0].dealer(), seed)
}

pub(crate) fn link(run: &mut Run, link: Link, now: Moment) -> Option<Event> {
    let [first, second] = link.map(|cell| run.round().tiles().on(cell).unwrap().id);
    run.let_go(false);
    run.act(Act::Pick(first), now)?;
    run.act(Act::Pick(second), now)
}

pub(crate) fn link_first(run: &mut Run, now: Moment) -> Option<Event> {
    let first = run.round().grid().links(run.round().rule()).next().unwrap();
    link(run, first, now)
}

fn link_any(run: &mut Run, now: Moment, rng: &mut impl Rng) -> Option<Event> {
    let any = run.round().grid().links(run.round().rule()).choose(rng)?;
    link(run, any, now)
}

fn take_a_shuffle(run: &mut Run, now: Moment, seed: u64) -> Option<Event> {
    let (position, earlier) = (run.round().position(), run.round().latest_deal());
    let deal = shuffle(position, earlier.as_ref(), Seed(seed), &Stop::default())?;
    run.act(Act::Shuffle(deal), now)
}

/// Makes a wish, and gives it the verdicts that it waits for.
fn wish(run: &mut Run, wish: Wish, now: Moment) -> Option<Event> {
    let mut granted = run.act(Act::Wish(wish), now);
    while run.round().is_wish_waiting() && run.ending().is_none() {
        let answer = run.round().question()?.answer(&mut Budget::default());
        granted = run.act(Act::Learn(answer), now);
    }
    granted
}

/// Does for a game what the window does between two moves.
fn meet_need(run: &mut Run, now: Moment, seed: u64) {
    match run.need() {
        Some(Need::Shuffle) => drop(take_a_shuffle(run, now, seed)),
        Some(Need::Deal(dealer)) => {
            run.enter_stage(Round::dealt(dealer.deal(Seed(seed)).unwrap())).unwrap()
        }
        Some(Need::Stage(board)) => run.enter_stage(Round::new(board.position().clone())).unwrap(),
        None => {}
    }
}

/// Any one thing that a player can do, whether or not the mode allows it.
fn do_anything(run: &mut Run, now: Moment, rng: &mut impl Rng) {
    let _ = match rng.random_range(0..24) {
        0..2 => run.act(Act::Undo, now),
        2..4 => run.act(Act::Redo, now),
        4 => take_a_shuffle(run, now, rng.random()),
        5 => wish(run, Wish::Hint, now),
        6 => wish(run, Wish::Rewind, now),
        7 => wish(run, Wish::ShowMe, now).and_then(|_| run.act(Act::ShowNext, now)),
        _ => link_any(run, now, rng),
    };
    meet_need(run, now, rng.random());
}

/// Clears `1 1 2 2` in this time.
pub(crate) fn cleared_in(mode: Mode, seconds: f32, is_helped: bool) -> Run {
    let mut run = given(mode, &["1 1 2 2"]);
    if is_helped {
        wish(&mut run, Wish::Hint, at(0.0));
    }
    link_first(&mut run, at(0.0));
    link_first(&mut run, at(seconds));
    run
}

fn record_of(run: &Run, serial: i64) -> Record {
    run.record(Name::default(), noon_and(serial)).unwrap()
}

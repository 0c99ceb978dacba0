mod balance;
mod charms;
mod daily;
mod duel;
mod ghost;
mod journey;
mod player;
mod race;
mod runner;
pub(crate) mod runs;
mod rush;
mod tapes;
mod words;

use std::time::Duration;

use jiff::civil::{Date, DateTime, date};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::*;
use crate::{
    board::{Gravity, Grid, Link, Position, Rule, Size},
    deal::{Dealer, Shape},
    records::Record,
    round::{Move, Round, SeatId, Tile},
    seat::{Event, HelpRequest, Seat},
    solver::{Budget, Stop},
};

pub(crate) use {
    duel::duel_mode,
    race::{holding, race_mode},
};

pub(crate) const TODAY: Date = date(2026, 12, 25);

pub(crate) fn noon_and(seconds: i64) -> DateTime {
    TODAY.at(12, 0, 0, 0) + jiff::SignedDuration::from_secs(seconds)
}

pub(crate) fn at(seconds: f32) -> Moment {
    Duration::from_millis((seconds * 1000.0).round() as u64)
}

/// Returns the side of a pair list's row that the tile shows.
pub(crate) fn side_of(words: &WordSet, tile: Tile) -> String {
    words.row_of(tile.kind).unwrap()[tile.face.among(2).index()].clone()
}

pub(crate) fn on_words(words: WordSet) -> Run {
    dealt(Mode::Words(words.clone()), &words.dealer(Default::default()), 1)
}

/// Returns a list of `a0 = b0`, `a1 = b1` and so on, with each number padded to this width.
pub(crate) fn numbered_list(rows: usize, width: usize) -> PairList {
    let row = |number| ["a", "b"].map(|side| format!("{side}{number:0width$}"));
    PairList::new(Some("Numbers"), (0..rows).map(row).collect()).unwrap()
}

/// Picks the tiles that show these sides.
pub(crate) fn pick_sides(seat: &mut Seat, run: &mut Run, sides: [&str; 2]) -> Option<Event> {
    let words = run.mode().words().unwrap().clone();
    let tiles =
        sides.map(|it| run.round().tiles().iter().find(|&tile| side_of(&words, tile) == it));
    tiles.map(|tile| seat.pick(run, tile.unwrap().id, at(1.0)))[1].clone()
}

pub(crate) fn given(mode: Mode, rows: &[&str]) -> Run {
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

pub(crate) fn rush(seed: u64) -> Run {
    let mode = Mode::Rush(RunSeed::Number(seed));
    let Seed(first) = mode.seed().unwrap();
    dealt(mode, &Stage::default().dealer(), first)
}

/// Returns a run as the releases before the charms began one.
pub(crate) fn plain_rush(seed: u64) -> Run {
    dealt(Mode::PlainRush, &Stage::default().dealer(), seed)
}

pub(crate) fn link(run: &mut Run, link: Link, now: Moment) -> Option<Event> {
    let [first, second] = link.map(|cell| run.round().tiles().on(cell).unwrap().id);
    let mut seat = Seat::default();
    seat.pick(run, first, now)?;
    seat.pick(run, second, now)
}

pub(crate) fn link_first(run: &mut Run, now: Moment) -> Option<Event> {
    let first = run.round().position().links().next().unwrap();
    link(run, first, now)
}

fn link_any(run: &mut Run, now: Moment, rng: &mut impl Rng) -> Option<Event> {
    let any = run.round().position().links().choose(rng)?;
    link(run, any, now)
}

pub(crate) fn take_a_shuffle(run: &mut Run, now: Moment, seed: u64) -> Option<Event> {
    run.expire(now);
    let shuffle = run.shuffle_search(SeatId::FIRST)(Seed(seed), &Stop::default());
    run.play_shuffle(shuffle, run.time(now)).ok().map(Event::Played)
}

pub(crate) fn play(run: &mut Run, made: Move, now: Moment) -> Option<Event> {
    run.play(made, now).map(Event::Played)
}

/// Asks for help, and gives the seat the verdicts that it waits for.
fn ask_at(seat: &mut Seat, run: &mut Run, request: HelpRequest, now: Moment) -> Option<Event> {
    let mut answered = seat.ask(run, request, now);
    while seat.is_waiting() && run.ending().is_none() {
        let answer = run.round().question()?.answer(&mut Budget::default());
        answered = seat.learn(run, answer, now);
    }
    answered
}

pub(crate) fn ask(run: &mut Run, request: HelpRequest, now: Moment) -> Option<Event> {
    ask_at(&mut Seat::default(), run, request, now)
}

/// Lets "show me" make one link.
pub(crate) fn show_one(run: &mut Run, now: Moment) -> Option<Event> {
    let mut seat = Seat::default();
    ask_at(&mut seat, run, HelpRequest::ShowMe, now)?;
    seat.show_next(run, now)
}

/// Does for a game what the window does between two moves.
fn meet_need(run: &mut Run, now: Moment, seed: u64) {
    match run.coming_stage() {
        Some(NextStage::Deal(dealer, fixed)) => {
            drop(run.play_stage(&dealer.deal(fixed.unwrap_or(Seed(seed))).unwrap(), now).unwrap())
        }
        Some(NextStage::Move(made)) => drop(run.play(made, now).unwrap()),
        None if run.shuffle_due(SeatId::FIRST).is_some_and(|due| due <= run.time(now)) => {
            drop(take_a_shuffle(run, now, seed))
        }
        None => {}
    }
}

/// Does any one thing that a player can do, whether or not the mode allows it.
pub(crate) fn do_anything(run: &mut Run, now: Moment, rng: &mut impl Rng) {
    let _ = match rng.random_range(0..24) {
        7.. if let Some(offer) = run.rules().offer() => {
            play(run, Move::Choose(offer.with_the_pass().choose(rng).unwrap()), now)
        }
        0..2 => play(run, Move::Undo(1), now),
        2..4 => play(run, Move::Redo, now),
        4 => take_a_shuffle(run, now, rng.random()),
        5 => ask(run, HelpRequest::Hint, now),
        6 => ask(run, HelpRequest::Rewind, now),
        7 => show_one(run, now),
        _ => link_any(run, now, rng),
    };
    meet_need(run, now, rng.random());
}

/// Clears `1 1 2 2` in this time.
pub(crate) fn cleared_in(mode: Mode, seconds: f32, is_helped: bool) -> Run {
    let mut run = given(mode, &["1 1 2 2"]);
    if is_helped {
        ask(&mut run, HelpRequest::Hint, at(0.0));
    }
    link_first(&mut run, at(0.0));
    link_first(&mut run, at(seconds));
    run
}

pub(crate) fn record_of(run: &Run, serial: i64) -> Record {
    Record::of(run, noon_and(serial)).unwrap()
}

use std::time::{Duration, Instant};

use super::*;
use crate::{
    board::{Gravity, Rule, Size},
    deal::{Dealer, Difficulty, Seed, Shape},
    round::Round,
};

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

#[test]
#[ignore = "a measurement, for a release build"]
fn measure_storage() {
    println!(
        "| Board | Storing a move, near the start | near the end | Ratio | Reading the game |"
    );
    println!("|---|---:|---:|---:|---:|");
    for size in [Size::of::<8, 18>(), Size::of::<100, 100>()] {
        let dealer =
            Dealer::new(Shape::rectangle(size).unwrap(), Rule::CLASSIC).with_gravity(Gravity::Down);
        let deal = dealer.deal(Seed(1)).unwrap();
        let mut run = Run::new(Mode::Relaxed(Difficulty::Normal), Round::dealt(deal.clone()));
        let folder = TempDir::new().unwrap();
        let mut store = open(folder.path());
        store_game(&mut store, &run, 0);
        let times = Vec::from_iter(deal.order()[..deal.order().len() - 1].iter().map(|&next| {
            link(&mut run, next, Moment::ZERO);
            let start = Instant::now();
            store.handle(request_after_move(&run, 0));
            store.save();
            start.elapsed()
        }));
        let [early, late] =
            [&times[..21], &times[times.len() - 21..]].map(|times| median(times.to_vec()));
        let id = store.read_progress().shelf.open[0].id;
        let reading = median(Vec::from_iter((0..21).map(|_| {
            let start = Instant::now();
            assert_eq!(read_game(&mut store, id).unwrap().round().tiles_left(), 2);
            start.elapsed()
        })));
        println!(
            "| {size} | {early:.2?} | {late:.2?} | {:.2} | {reading:.1?} |",
            late.div_duration_f64(early)
        );
    }
}

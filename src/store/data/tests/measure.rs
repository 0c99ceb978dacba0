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
        let id = store.read_progress().unwrap().shelf.open[0].id;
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

/// The first game is copied under ids that are spread like random ones.
const FILL: &str = "
    CREATE TEMP TABLE copies AS
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < COUNT - 1)
        SELECT n * 90000000000007 AS n FROM up;
    CREATE TEMP TABLE sample AS SELECT * FROM results;
    INSERT INTO games SELECT n, games.player, state, slot, mode, 0, 0, saved_at, games.millis, moves, 0, 0
        FROM copies, sample JOIN games ON id = sample.game;
    INSERT INTO boards SELECT n, start, to_beat, known_order FROM copies, sample JOIN boards USING (game);
    INSERT INTO moves SELECT n, number, moves.millis, move FROM copies, sample JOIN moves USING (game) ORDER BY 1, 2;
    INSERT INTO results SELECT n, player, category, day, ended_at, 1, 0, 0, n % 99991, NULL, pairs, NULL FROM copies, sample;
    INSERT OR IGNORE INTO deals SELECT 1, n % 4294967291, 1, 0 FROM copies;
";

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

#[test]
#[ignore = "a measurement, for a release build"]
fn measure_backups() {
    println!(
        "| Stored games | Database | Opening | A backup after a game | Ratio | The first backup | Its longest step | A repair |"
    );
    println!("|---:|---:|---:|---:|---:|---:|---:|---:|");
    let dealer = Dealer::new(Shape::rectangle(Size::of::<8, 12>()).unwrap(), Rule::FREE);
    let won = |seed| {
        let deal = dealer.deal(Seed(seed)).unwrap();
        let mut run = Run::new(Mode::Relaxed(Difficulty::Normal), Round::dealt(deal.clone()));
        deal.order().iter().for_each(|&next| _ = link(&mut run, next, Moment::ZERO));
        run
    };
    let mut smallest = None;
    for count in [100, 10_000, 100_000] {
        let folder = TempDir::new().unwrap();
        let (mut store, file) = (open(folder.path()), folder.path().join(database::NAME));
        store_game(&mut store, &won(0), 0);
        let fill = format!("BEGIN; {} COMMIT", FILL.replace("COUNT", &count.to_string()));
        rusqlite::Connection::open(&file).unwrap().execute_batch(&fill).unwrap();
        let (mut steps, mut state) = (Vec::new(), database::Backup::Behind);
        while state == database::Backup::Behind {
            steps.push(timed(|| state = store.back_up()));
        }
        let (first, longest) = (steps.iter().sum::<Duration>(), steps.iter().max().unwrap());
        let after_a_game = median(Vec::from_iter((1..22).map(|seed| {
            store_game(&mut store, &won(seed), 1);
            timed(|| store.back_up())
        })));
        let start = || Loaded::open(Some(data_dir(folder.path())), None);
        let opening = median(Vec::from_iter((0..21).map(|_| timed(start))));
        let megabytes = file.metadata().unwrap().len() as f64 / 1e6;
        rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 0).unwrap();
        let repair = timed(|| assert_eq!(start().progress.summaries[0].won, count + 21));
        let ratio = after_a_game.div_duration_f64(*smallest.get_or_insert(after_a_game));
        println!(
            "| {count} | {megabytes:.1} MB | {opening:.1?} | {after_a_game:.1?} | {ratio:.2} | {first:.1?} | {longest:.0?} | {repair:.1?} |"
        );
    }
}

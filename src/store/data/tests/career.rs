//! The rating, the feats and the puzzles that the store keeps for a player.

use super::*;
use crate::{
    board::Size,
    deal::{Dealer, Difficulty, Seed, Shape},
    modes::{
        Bot, Driver, Score, Timed,
        tests::{TODAY, runs::*},
    },
    records::{Feat, Knowledge, PlayerId, Progress, PuzzleId, PuzzleResult, PuzzleTry},
    round::{Choice, Move, Round},
};

fn dealt(mode: Mode, size: Size, seed: u64) -> Run {
    let dealer = Dealer::new(Shape::rectangle(size).unwrap(), Default::default());
    Run::new(mode, Round::dealt(dealer.deal(Seed(seed)).unwrap()))
}

fn cleared(mut run: Run, seconds_a_pair: f32) -> Run {
    for (link, number) in run.round().known_order().to_vec().into_iter().zip(1_u8..) {
        run.apply(Timed(at(f32::from(number) * seconds_a_pair), Move::Link(link))).unwrap();
    }
    run
}

fn race(bot: Bot, size: Size, is_won: bool, serial: i64) -> Run {
    let mut run = dealt(race_mode(&[bot], false), size, serial as u64);
    if is_won {
        return cleared(run, 0.1);
    }
    let mut driver = Driver::new(Seed(1), at(0.0));
    while driver.step(&mut run, at(9999.0)).is_some() {}
    run
}

#[test]
fn races_move_the_rating_and_each_size_of_board_has_its_own_close_match() {
    let folder = TempDir::new().unwrap();
    let (mut store, mut serial) = (open(folder.path()), 0);
    let (small, large) = (Size::of::<4, 6>(), Size::of::<8, 16>());
    let mut after = |bot, size, is_won, count| {
        for _ in 0..count {
            serial += 1;
            store_game(&mut store, &race(bot, size, is_won, serial), serial);
        }
        let progress = store.read_progress().unwrap();
        let matches = [small, large].map(|size| progress.close_match(size.area()));
        (progress.ladder().rating(), matches)
    };
    let (start, _) = after(Bot::Shell, small, true, 0);
    let (risen, matches) = after(Bot::Stripes, small, true, 5);
    assert_eq!((start.0, start.title().to_string()), (800, "apprentice".to_owned()));
    assert!(
        risen.title().to_string() == "expert" && matches == [Bot::Jade; 2],
        "{risen} {matches:?}"
    );
    let (fallen, matches) = after(Bot::Hop, large, false, 4);
    assert!(fallen < risen && matches == [Bot::Jade, Bot::Bao], "{fallen} {matches:?}");
}

#[test]
fn a_second_try_at_a_board_is_not_rated() {
    let folder = TempDir::new().unwrap();
    let (mut store, won) = (open(folder.path()), race(Bot::Jade, Size::of::<4, 6>(), true, 1));
    store_game(&mut store, &won, 1);
    store_game(&mut store, &cleared(won.restarted(TODAY), 0.1), 2);
    let progress = store.read_progress().unwrap();
    assert_eq!((progress.summaries[0].won, progress.races.len()), (2, 1));
}

#[test]
fn games_that_show_no_pace_do_not_push_the_others_off_the_curve() {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    let game = dealt(Mode::Relaxed(Difficulty::Normal), Size::of::<8, 12>(), 1);
    store_game(&mut store, &cleared(game, 1.9), 0);
    let tiny = won(1);
    (1..=Progress::GAMES_CHARTED).for_each(|serial| store_game(&mut store, &tiny, serial as i64));
    assert_eq!(store.read_progress().unwrap().speeds.len(), 1);
}

#[test]
fn a_game_from_before_the_feats_earns_one_which_outlasts_the_game() {
    let folder = TempDir::new().unwrap();
    let game = dealt(Mode::Relaxed(Difficulty::Normal), Size::of::<8, 12>(), 1);
    store_game(&mut open(folder.path()), &cleared(game.clone(), 1.9), 1);
    let database = rusqlite::Connection::open(folder.path().join(database::NAME)).unwrap();
    let back_to_version_2 = "DROP TABLE honours; DROP TABLE puzzles; DROP INDEX own_results;
        DROP TABLE lists; DROP TABLE cards; DROP TABLE reports; PRAGMA user_version = 2";
    database.execute_batch(back_to_version_2).unwrap();
    drop(database);

    let mut store = open(folder.path());
    let progress = store.read_progress().unwrap();
    assert_eq!(Vec::from_iter(progress.feats()), [Feat::Swift]);
    // A pair takes longer on the larger board that all paces are scaled to.
    assert_eq!(progress.pace().unwrap().as_millis(), 2060);
    let entry = leaderboard_of(&mut store, &Category::of(game.tape())).clean.best.remove(0);
    store.handle(Request::Delete(entry.game));
    let progress = open(folder.path()).read_progress().unwrap();
    assert!(progress.has_earned(Feat::Swift) && progress.summaries.is_empty());
}

#[test]
fn a_charm_is_found_when_it_is_taken_and_a_run_has_a_table_apart_from_the_plain_ones() {
    let folder = folder_of_samples("v2");
    let (mut store, mut run) = (open(folder.path()), rush(1));
    play_until(&mut run, first, asks(|_| true));
    let offered = run.rules().offer().unwrap().choices;
    play_until(&mut run, first, |run| run.stage() == 1);
    store_game(&mut store, &run, 1);
    let progress = store.read_progress().unwrap();
    let is_found = |choice| matches!(choice, Choice::Take(it) if progress.has_found(it.charm));
    assert_eq!(Vec::from_iter(offered.into_iter().map(is_found)), [true, false, false]);

    let mut won = rush(2);
    play_until(&mut won, last, |_| false);
    store_game(&mut store, &won, 2);
    let progress = store.read_progress().unwrap();
    let best = [Category::PlainRush, Category::Rush].map(|it| progress.summary(&it).unwrap().best);
    assert_eq!(best, [Some(Score::Points(2250)), Some(won.score(Moment::ZERO))]);
    assert!(progress.has_earned(Feat::Survivor) && progress.has_earned(Feat::Daredevil));
    assert!(!progress.has_earned(Feat::Endless));
}

#[test]
fn the_game_of_a_missed_puzzle_is_read_again_however_old_it_is_until_the_puzzle_is_solved() {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    win(&mut store, 1);
    let game = Some(leaderboard(&mut store).clean.best[0].game);
    (2..23).for_each(|seconds| win(&mut store, seconds));
    let mut after = |result| {
        let tried = PuzzleTry { puzzle: PuzzleId(7), game, result };
        store.handle(Request::TryPuzzle(tried, noon_and(99)));
        let sources = store.read(|data| data.puzzle_sources(PlayerId::FIRST)).unwrap();
        assert_eq!(sources.results[&PuzzleId(7)], result);
        let solved = store.read_progress().unwrap().puzzles_solved;
        (sources.games.len(), Some(sources.games[0].0) == game, solved)
    };
    assert_eq!(
        [PuzzleResult::Missed, PuzzleResult::Solved].map(&mut after),
        [(21, true, 0), (20, false, 1)]
    );
}

/// Returns the points of each run in the category, as they are stored and as its moves give them.
fn replayed_runs(store: &mut Store, category: &Category) -> Vec<[Score; 2]> {
    let entries = leaderboard_of(store, category).clean.best;
    let replayed = |game| read_game(store, game).unwrap().score(Moment::ZERO);
    let scores = Vec::from_iter(entries.iter().map(|entry| entry.game).map(replayed));
    entries.iter().zip(scores).map(|(entry, score)| [entry.score, score]).collect()
}

/// The sample is a run that was won in release d0a36c3.
#[test]
fn a_run_from_before_the_charms_replays_to_its_score_and_counts_as_a_feat() {
    let folder = folder_of_samples("plain-rush");
    let mut store = open(folder.path());
    assert_eq!(replayed_runs(&mut store, &Category::PlainRush), [[Score::Points(24_360); 2]]);
    assert_eq!(Vec::from_iter(store.read_progress().unwrap().feats()), [Feat::Survivor]);
}

#[test]
fn the_database_of_version_3_opens_whole() {
    let folder = folder_of_samples("database-3");
    let Loaded { progress, preferences, notices, mut store, .. } =
        Loaded::open(Some(data_dir(folder.path())), None);
    let runs = [790_700].map(|points| [Score::Points(points); 2]);
    assert!(notices.is_empty() && replayed_runs(&mut store, &Category::Rush) == runs);
    assert_eq!((progress.honours.len(), progress.ladder().rating().0), (22, 1548));
    let look = preferences.look.unwrap();
    assert_eq!(format!("{} {}", look.line, look.back), "rose bamboo");
    let Lists { lists, cards, .. } = store.read_lists(&ListQuery::All);
    let Knowledge { known, due, new } = cards.knowledge(lists[0].rows(), TODAY);
    let words = read_game(&mut store, progress.shelf.open[0].id).unwrap();
    assert_eq!(([known, due, new], words.mode().words()), ([1; 3], Some(&lists[0].part(0))));
    let offer = read_game(&mut store, progress.shelf.open[1].id).unwrap().rules().offer().unwrap();
    assert_eq!(
        Vec::from_iter(offer.choices.iter().map(Choice::to_string)),
        ["arrow", "ducks", "scales"]
    );
    assert_eq!(store.read(|data| data.puzzle_sources(PlayerId::FIRST)).unwrap().results.len(), 1);
}

//! The lists and the cards that the store keeps.

use super::*;
use crate::{
    board::Kind,
    modes::{
        Answers, PairList, Parting,
        tests::{TODAY, numbered_list, on_words},
    },
    records::{Knowledge, PlayerId, tests::report_on},
};

fn all(store: &mut Store) -> Lists {
    store.read_lists(&ListQuery::All)
}

fn keep(store: &mut Store, list: &PairList, serial: i64) {
    store.handle(Request::EditList(ListEdit::Keep(list.clone(), noon_and(serial))));
}

fn answer(store: &mut Store, misses: &[usize]) {
    let answers = Kind::FIRST.and_below().chain(Kind::new(2)).zip(misses.iter().copied());
    store.handle(Request::Answers(Answers(answers.collect()), TODAY));
}

#[test]
fn a_list_is_stored_once_and_a_game_holds_only_its_own_rows() {
    let (folder, list) = (TempDir::new().unwrap(), numbered_list(5000, 6));
    let mut store = open(folder.path());
    for serial in 0..3 {
        keep(&mut store, &list, serial);
        let mut run = on_words(list.part(serial as usize));
        link_first(&mut run, Moment::ZERO);
        store_game(&mut store, &run, serial);
    }
    let rows = all_rows(&folder.path().join(database::NAME));
    assert_eq!((rows["lists"].len(), rows["games"].len()), (1, 3));
    assert!(rows["games"].iter().all(|game| game.len() < 1500));
    assert_eq!(all(&mut open(folder.path())).lists, [list]);
}

#[test]
fn answers_count_once_for_their_player_and_follow_a_corrected_row() {
    let (folder, list) = (TempDir::new().unwrap(), numbered_list(3, 0));
    let mut store = open(folder.path());
    keep(&mut store, &list, 0);
    store_game(&mut store, &on_words(list.part(0)), 0);
    [&[0][..], &[0, 1], &[0, 2]].into_iter().for_each(|misses| answer(&mut store, misses));

    let mut rows = list.rows().to_vec();
    rows[1][0] = "corrected".to_owned();
    let (new, corrected) =
        (list.with_rows(rows.clone()).unwrap(), Some([list.rows()[1].clone(), rows[1].clone()]));
    store.handle(Request::EditList(ListEdit::Replace {
        old: list.id(),
        new: new.clone(),
        corrected,
        when: noon_and(1),
    }));
    let Lists { lists, cards, .. } = store.read_lists(&ListQuery::ToDeal(list.id(), list.name()));
    assert_eq!(
        (lists, cards.knowledge(&rows, TODAY)),
        (vec![new], Knowledge { known: 1, due: 1, new: 1 })
    );
    assert_eq!(
        [0, 1].map(|it| (cards.0[&rows[it]].rights, cards.0[&rows[it]].wrongs)),
        [(1, 0), (0, 1)]
    );

    store.handle(Request::ChoosePlayer(PlayerId(2)));
    let Lists { lists, cards, .. } = all(&mut store);
    assert_eq!((lists.len(), cards.0.len()), (1, 0));
}

#[test]
fn a_backup_follows_a_list_that_is_renamed_or_deleted() {
    let (folder, lists) = (TempDir::new().unwrap(), [2, 3].map(|rows| numbered_list(rows, 0)));
    let mut store = open(folder.path());
    let renamed = lists[0].clone().titled(Some("Renamed"));
    for edit in [
        ListEdit::Keep(lists[0].clone(), noon_and(0)),
        ListEdit::Keep(lists[1].clone(), noon_and(0)),
        ListEdit::KeepReport(PlayerId::FIRST, report_on(&lists[1], 3, "Mei")),
        ListEdit::Replace { old: lists[0].id(), new: renamed, corrected: None, when: noon_and(0) },
        ListEdit::Delete(lists[1].id()),
    ] {
        store.handle(Request::EditList(edit));
        store.save();
        store.back_up();
        let [live, backup] =
            [database::NAME, "backups/games-1.sqlite3"].map(|it| all_rows(&folder.path().join(it)));
        assert_eq!(live, backup);
    }
}

/// In release d0a36c3 the sample's list of 31 rows, one of them long, had four parts. Its first
/// part was cleared, its ghost was being raced, and its second part was begun.
#[test]
fn a_list_that_lived_only_in_games_is_found_with_its_parts_its_games_and_its_ghost() {
    for is_damaged in [false, true] {
        let folder = folder_of_samples("old-list");
        if is_damaged {
            let database = rusqlite::Connection::open(folder.path().join(database::NAME)).unwrap();
            database.pragma_update(None, "user_version", 0).unwrap();
        }
        let mut store = open(folder.path());
        let Lists { lists, ghosts, .. } = all(&mut store);
        let [list] = &lists[..] else { panic!("{lists:?}") };
        assert_eq!((list.title(), list.parting()), (Some("Week 3"), Parting::Even));
        assert_eq!(Vec::from_iter(list.parts().iter().map(Vec::len)), [7, 8, 8, 8]);

        let cleared = read_game(&mut store, ghosts[0].0).unwrap();
        assert_eq!(cleared.mode().words(), Some(&list.part(0)));
        let Leaderboard { summary, clean, .. } =
            leaderboard_of(&mut store, &Category::of(cleared.tape()));
        assert_eq!((summary.won, clean.best.len()), (1, 1));
        let shelf = store.read_progress().unwrap().shelf;
        let [raced, begun] =
            [&shelf.open[0], &shelf.replaced[0]].map(|it| read_game(&mut store, it.id).unwrap());
        assert_eq!(raced.ghost().unwrap().tape.mode, *cleared.mode());
        assert_eq!((begun.mode().words(), begun.round().pairs_taken()), (Some(&list.part(1)), 1));
    }
}

#[test]
fn a_report_is_kept_once_for_its_host_follows_an_edit_outlasts_a_repair_and_goes_with_its_list() {
    let (folder, list) = (TempDir::new().unwrap(), numbered_list(3, 0));
    let (mut store, mut stored) = (open(folder.path()), report_on(&list, 40, "Mei"));
    keep(&mut store, &list, 0);
    let new = list.with_rows(list.rows()[1..].to_vec()).unwrap();
    for edit in [
        ListEdit::KeepReport(PlayerId::FIRST, stored.clone()),
        ListEdit::KeepReport(PlayerId::FIRST, stored.clone()),
        ListEdit::Replace { old: list.id(), new: new.clone(), corrected: None, when: noon_and(1) },
    ] {
        store.handle(Request::EditList(edit));
    }
    store.save();
    let database = rusqlite::Connection::open(folder.path().join(database::NAME)).unwrap();
    database.pragma_update(None, "user_version", 0).unwrap();
    let mut store = open(folder.path());
    let reports = |store: &mut Store| store.read_lists(&ListQuery::Reports(new.id())).reports;
    stored.report.list = new.id();
    assert_eq!((reports(&mut store), all(&mut store).reported), (vec![stored], vec![new.id()]));

    store.handle(Request::ChoosePlayer(PlayerId(2)));
    assert_eq!(reports(&mut store), []);
    store.handle(Request::ChoosePlayer(PlayerId::FIRST));
    store.handle(Request::EditList(ListEdit::Delete(new.id())));
    assert_eq!(reports(&mut store), []);
}

#[test]
fn the_database_of_version_4_opens_with_its_class_report() {
    let folder = folder_of_samples("database-4");
    let mut store = open(folder.path());
    let list = all(&mut store).reported[0];
    let Lists { lists, reports, .. } = store.read_lists(&ListQuery::Reports(list));
    let (report, worst) = (&reports[0].report, &reports[0].report.by_misses()[0]);
    assert_eq!((report.racers.len(), &worst.row[0][..], worst.by.len()), (39, "cat", 13));
    assert_eq!(report.next_race(&lists[0]).unwrap().rows().len(), 6);
}

mod backups;
mod career;
mod damage;
mod drafts;
mod games;
mod importing;
mod lists;
mod measure;
mod ranking;
mod settings;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use rusqlite::types::Value;
use tempfile::TempDir;

use super::*;
use crate::{
    modes::{Mode, Moment, Run, Saved, tests::*},
    records::{Category, Checkpoint, GameId, Leaderboard, Progress, Record},
};

fn data_dir(folder: &Path) -> DataDir {
    DataDir::find(Some(folder.to_owned())).unwrap()
}

/// Opens the folder as the game does, and waits for its import.
fn open(folder: &Path) -> Store {
    let mut store = Store::open(Some(data_dir(folder)));
    let (files, reports) = (store.files_to_import(), std::sync::mpsc::channel());
    if !files.is_empty() {
        import::run(&data_dir(folder), files, |report| reports.0.send(report).unwrap());
    }
    reports.1.try_iter().for_each(|report| store.handle(Request::Import(report)));
    store
}

fn checkpoint(run: &Run, serial: i64) -> Checkpoint {
    Checkpoint::of(run, Moment::ZERO, noon_and(serial))
}

/// Returns what the game would send while this game is played, move by move.
fn requests(run: &Run, serial: i64) -> Vec<Request> {
    let mut so_far = Run::at_start_of(run.tape());
    let saved = Saved { past: run.past(), ..so_far.saved(Moment::ZERO, noon_and(serial)) };
    let mut requests = vec![Request::Open(None, saved.into(), checkpoint(&so_far, serial))];
    for made in &run.tape().moves {
        so_far.apply(made.clone()).unwrap();
        so_far.stop_at(made.0);
        requests.push(request_after_move(&so_far, serial));
    }
    requests
}

fn request_after_move(run: &Run, serial: i64) -> Request {
    let (made, checkpoint) = (run.tape().moves.last().cloned(), checkpoint(run, serial));
    match Record::of(run, noon_and(serial)) {
        Some(record) => Request::End(made, checkpoint, record.into()),
        None => Request::Advance(made, checkpoint),
    }
}

fn store_game(store: &mut Store, run: &Run, serial: i64) {
    requests(run, serial).into_iter().for_each(|request| store.handle(request));
    store.save();
}

fn level(id: &str) -> Mode {
    Mode::Journey { level: id.to_owned().try_into().unwrap(), par: at(20.0), par_links: None }
}

/// It has taken this many seconds.
fn won(seconds: i64) -> Run {
    cleared_in(Mode::Given, seconds as f32, false)
}

fn win(store: &mut Store, seconds: i64) {
    store_game(store, &won(seconds), seconds);
}

fn leaderboard_of(store: &mut Store, category: &Category) -> Leaderboard {
    let player = store.read_progress().unwrap().player.id;
    store.read(|data| data.leaderboard(player, category, None)).unwrap()
}

/// Returns the leaderboard of the games that [`won`] gives.
fn leaderboard(store: &mut Store) -> Leaderboard {
    leaderboard_of(store, &Category::of(won(0).tape()))
}

fn read_game(store: &mut Store, id: GameId) -> Option<Run> {
    store.handle(Request::ReadGame(id, Purpose::Watch));
    let game = |news| if let News::Game(.., run) = news { Some(*run) } else { None };
    store.take_news().into_iter().find_map(game)
}

fn notices(store: &mut Store) -> Vec<String> {
    loaded::notices_of(store).iter().map(Notice::to_string).collect()
}

/// Returns each file's path within the folder, and its bytes.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = ["", "games", "records", "boards", "drafts"]
        .into_iter()
        .flat_map(|within| fs::read_dir(folder.join(within)));
    let paths = entries.flatten().map(|entry| entry.unwrap().path());
    paths
        .filter_map(|path| {
            Some((path.strip_prefix(folder).ok()?.to_owned(), fs::read(&path).ok()?))
        })
        .collect()
}

fn samples(version: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut samples =
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(version));
    samples.remove(Path::new("code.txt"));
    samples
}

pub(crate) fn folder_of_samples(version: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in samples(version) {
        fs::create_dir_all(folder.path().join(&path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    folder
}

/// Returns every row of a database, but for its log of changes.
fn all_rows(file: &Path) -> BTreeMap<String, Vec<String>> {
    let database = rusqlite::Connection::open(file).unwrap();
    let select = |sql: &str| {
        let mut statement = database.prepare(sql).unwrap();
        let width = statement.column_count();
        let line = |row: &rusqlite::Row| {
            Ok(Vec::from_iter((0..width).map(|at| row.get_unwrap::<_, Value>(at))))
        };
        Vec::from_iter(statement.query_map([], line).unwrap().map(Result::unwrap))
    };
    let rows_of = |table: Vec<Value>| {
        let Value::Text(name) = &table[0] else { panic!() };
        (
            name.clone(),
            select(&format!("SELECT * FROM {name}")).iter().map(|row| format!("{row:?}")).collect(),
        )
    };
    select("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'changes'")
        .into_iter()
        .map(rows_of)
        .collect()
}

/// Returns all that a player could see of the folder.
fn everything(store: &mut Store) -> (Progress, Vec<Leaderboard>) {
    let progress = store.read_progress().unwrap();
    let leaderboards =
        progress.summaries.iter().map(|own| leaderboard_of(store, &own.category)).collect();
    (progress, leaderboards)
}

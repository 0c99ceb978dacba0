//! Which files the data folder holds, and what a change does to them.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    DataDir, Notice,
    stored_file::{Access, StoredFile},
};
use crate::{
    formats::{Patch, Preferences, WindowShape},
    modes::{Family, Run, Saved},
    records::{Category, Leaderboard, Name, Record, Records},
};

const RECORDS: &str = "records";

pub(crate) enum Change {
    /// It holds the config file as it is at this start.
    Config(Patch),
    Choose(Patch),
    Shape(Option<String>),
    Pictures(Option<String>),
    Window(WindowShape),
    LessonOffered,
    Name(Name),
    /// A game has had its first move.
    Begun(Category),
    Game(Box<Saved>),
    Ended(Box<Saved>),
    /// Looks for what other copies of the game have recorded.
    Refresh,
}

pub(crate) struct Store {
    access: Access,
    preferences: StoredFile<Preferences>,
    games: BTreeMap<Family, StoredFile<Saved>>,
    leaderboards: BTreeMap<String, StoredFile<Leaderboard>>,
    /// These files of leaderboards are still to be read.
    unread: Vec<String>,
}

fn file_of_game(family: Family) -> String {
    format!("games/{family}.ron")
}

fn file_of_leaderboard(category: &Category) -> String {
    format!("{RECORDS}/{}.ron", category.name())
}

impl Store {
    /// Reads the settings and the games. The leaderboards are left to
    /// [`Store::read_a_leaderboard`].
    pub(crate) fn open(folder: Option<DataDir>) -> Self {
        let is_in_place =
            |saved: &Saved, name: &str| file_of_game(saved.tape.mode.family()) == name;
        let mut store = Self {
            access: Access::new(folder),
            preferences: StoredFile::new("settings.ron".to_owned(), |_, _| true),
            games: Family::ALL
                .map(|family| (family, StoredFile::new(file_of_game(family), is_in_place)))
                .into(),
            leaderboards: BTreeMap::new(),
            unread: Vec::new(),
        };
        store.preferences.load(&mut store.access);
        store.games.values_mut().for_each(|game| game.load(&mut store.access));
        store.apply(Change::Refresh);
        store
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.preferences.value().map(|stored| Preferences::clone(stored)).unwrap_or_default()
    }

    /// Returns them with the latest last. A game that ended just before a crash gets its record
    /// here.
    pub(crate) fn unfinished_games(&mut self) -> Vec<Run> {
        let mut saves: Vec<Arc<Saved>> =
            self.games.values().filter_map(StoredFile::value).cloned().collect();
        saves.sort_by_key(|saved| saved.when);
        saves.iter().filter_map(|saved| self.record_if_ended(saved)).collect()
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Config(file) => self.prefer(move |preferences| preferences.notice_edits(&file)),
            Change::Choose(choice) => self.prefer(move |preferences| preferences.choose(&choice)),
            Change::Shape(shape) => {
                self.prefer(move |preferences| preferences.shape.clone_from(&shape))
            }
            Change::Pictures(folder) => {
                self.prefer(move |preferences| preferences.pictures.clone_from(&folder))
            }
            Change::Window(shape) => {
                self.prefer(move |preferences| preferences.window = Some(shape.clone()))
            }
            Change::LessonOffered => {
                self.prefer(|preferences| preferences.was_lesson_offered = true)
            }
            Change::Name(name) => self.sign(name),
            Change::Begun(category) => self.edit_leaderboard(category, Leaderboard::count_game),
            Change::Game(saved) => self.put_game(saved.tape.mode.family(), Some(*saved)),
            // It is saved first, so that the game is in one file or the other at every moment.
            Change::Ended(saved) => {
                self.apply(Change::Game(saved.clone()));
                self.record_if_ended(&saved);
            }
            Change::Refresh => {
                let Some(folder) = &self.access.folder else { return };
                match folder.list(RECORDS) {
                    Ok(files) => self.unread = files,
                    Err(error) => {
                        self.access.notices.push(Notice::Unreadable(folder.path(RECORDS), error))
                    }
                }
            }
        }
    }

    /// Tells whether there was one left to read.
    pub(crate) fn read_a_leaderboard(&mut self) -> bool {
        let Some(file) = self.unread.pop() else { return false };
        Self::leaderboard(&mut self.leaderboards, file).load(&mut self.access);
        true
    }

    pub(crate) fn records(&self) -> Records {
        let mut records = Records::default();
        self.leaderboards
            .values()
            .filter_map(StoredFile::value)
            .for_each(|leaderboard| records.put(leaderboard.clone()));
        records
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.access.notices)
    }

    fn prefer(&mut self, edit: impl Fn(&mut Preferences) + Send + 'static) {
        self.preferences.edit(&mut self.access, move |stored| edit(stored.get_or_insert_default()));
    }

    fn put_game(&mut self, family: Family, saved: Option<Saved>) {
        if let Some(game) = self.games.get_mut(&family) {
            game.replace(&mut self.access, saved);
        }
    }

    fn leaderboard(
        leaderboards: &mut BTreeMap<String, StoredFile<Leaderboard>>,
        file: String,
    ) -> &mut StoredFile<Leaderboard> {
        let is_in_place = |leaderboard: &Leaderboard, name: &str| {
            file_of_leaderboard(&leaderboard.category) == name
        };
        leaderboards
            .entry(file)
            .or_insert_with_key(|file| StoredFile::new(file.clone(), is_in_place))
    }

    fn edit_leaderboard(
        &mut self,
        category: Category,
        edit: impl Fn(&mut Leaderboard) + Send + 'static,
    ) {
        Self::leaderboard(&mut self.leaderboards, file_of_leaderboard(&category)).edit(
            &mut self.access,
            move |leaderboard| {
                edit(leaderboard.get_or_insert_with(|| Leaderboard::new(category.clone())));
            },
        );
    }

    /// Returns the game if it is still going on.
    fn record_if_ended(&mut self, saved: &Saved) -> Option<Run> {
        let run = Run::resumed(saved).ok()?;
        let name = self.preferences().name.unwrap_or_default();
        let Some(record) = Record::of(&run, name, saved.when) else { return Some(run) };
        let category = record.category();
        self.edit_leaderboard(category.clone(), move |leaderboard| leaderboard.enter(&record));
        if self.leaderboards[&file_of_leaderboard(&category)].is_saved() {
            self.put_game(category.family(), None);
        }
        None
    }

    fn sign(&mut self, name: Name) {
        let given = name.clone();
        self.prefer(move |preferences| preferences.name = Some(given.clone()));
        while self.read_a_leaderboard() {}
        for leaderboard in self
            .records()
            .leaderboards()
            .filter(|leaderboard| leaderboard.lacks_a_name() && !name.is_empty())
        {
            let name = name.clone();
            self.edit_leaderboard(leaderboard.category.clone(), move |leaderboard| {
                leaderboard.sign(&name)
            });
        }
    }
}

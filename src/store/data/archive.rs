//! Which files the data folder holds, and what a change does to them.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    DataDir, Notice,
    kept::{Disk, Kept},
};
use crate::{
    files::{Choice, ConfigFile, Preferences, WindowShape},
    modes::{Category, Family, Name, Records, Run, Saved, Table},
};

const RECORDS: &str = "records";

pub(crate) enum Change {
    /// The config file as it is at this start.
    Config(ConfigFile),
    Choose(Choice),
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

pub(crate) struct Archive {
    disk: Disk,
    preferences: Kept<Preferences>,
    games: BTreeMap<Family, Kept<Saved>>,
    tables: BTreeMap<String, Kept<Table>>,
    /// The tables' files that are still to be read.
    unread: Vec<String>,
}

fn file_of_game(family: Family) -> String {
    format!("games/{family:?}.ron").to_ascii_lowercase()
}

fn file_of_table(category: &Category) -> String {
    format!("{RECORDS}/{}.ron", category.name())
}

impl Archive {
    /// Reads the settings and the games. The tables are left to [`Archive::read_a_table`].
    pub(crate) fn open(folder: Option<DataDir>) -> Self {
        let is_in_place =
            |saved: &Saved, name: &str| file_of_game(saved.tape.mode.family()) == name;
        let mut archive = Self {
            disk: Disk::new(folder),
            preferences: Kept::new("settings.ron".to_owned(), |_, _| true),
            games: Family::ALL
                .map(|family| (family, Kept::new(file_of_game(family), is_in_place)))
                .into(),
            tables: BTreeMap::new(),
            unread: Vec::new(),
        };
        archive.preferences.load(&mut archive.disk);
        archive.games.values_mut().for_each(|game| game.load(&mut archive.disk));
        archive.apply(Change::Refresh);
        archive
    }

    pub(crate) fn preferences(&self) -> Preferences {
        self.preferences.value().map(|kept| Preferences::clone(kept)).unwrap_or_default()
    }

    /// The latest last. A game that ended just before a crash gets its record here.
    pub(crate) fn unfinished_games(&mut self) -> Vec<Run> {
        let mut saves: Vec<Arc<Saved>> =
            self.games.values().filter_map(Kept::value).cloned().collect();
        saves.sort_by_key(|saved| saved.when);
        saves.iter().filter_map(|saved| self.record_if_ended(saved)).collect()
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Config(file) => self.prefer(move |preferences| preferences.notice(&file)),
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
            Change::Begun(category) => self.edit_table(category, Table::count_game),
            Change::Game(saved) => self.put_game(saved.tape.mode.family(), Some(*saved)),
            // Saved first, so that the game is in one file or the other at every moment.
            Change::Ended(saved) => {
                self.apply(Change::Game(saved.clone()));
                self.record_if_ended(&saved);
            }
            Change::Refresh => {
                let Some(folder) = &self.disk.folder else { return };
                match folder.list(RECORDS) {
                    Ok(files) => self.unread = files,
                    Err(error) => {
                        self.disk.notices.push(Notice::Unreadable(folder.path(RECORDS), error))
                    }
                }
            }
        }
    }

    /// Tells whether there was one left to read.
    pub(crate) fn read_a_table(&mut self) -> bool {
        let Some(file) = self.unread.pop() else { return false };
        Self::table(&mut self.tables, file).load(&mut self.disk);
        true
    }

    pub(crate) fn records(&self) -> Records {
        let mut records = Records::default();
        self.tables.values().filter_map(Kept::value).for_each(|table| records.put(table.clone()));
        records
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.disk.notices)
    }

    fn prefer(&mut self, edit: impl Fn(&mut Preferences) + Send + 'static) {
        self.preferences.edit(&mut self.disk, move |kept| edit(kept.get_or_insert_default()));
    }

    fn put_game(&mut self, family: Family, saved: Option<Saved>) {
        if let Some(game) = self.games.get_mut(&family) {
            game.replace(&mut self.disk, saved);
        }
    }

    fn table(tables: &mut BTreeMap<String, Kept<Table>>, file: String) -> &mut Kept<Table> {
        let is_in_place = |table: &Table, name: &str| file_of_table(&table.category) == name;
        tables.entry(file).or_insert_with_key(|file| Kept::new(file.clone(), is_in_place))
    }

    fn edit_table(&mut self, category: Category, edit: impl Fn(&mut Table) + Send + 'static) {
        Self::table(&mut self.tables, file_of_table(&category)).edit(
            &mut self.disk,
            move |table| {
                edit(table.get_or_insert_with(|| Table::new(category.clone())));
            },
        );
    }

    /// Gives the game back if it is still going on.
    fn record_if_ended(&mut self, saved: &Saved) -> Option<Run> {
        let run = Run::resumed(saved).ok()?;
        let name = self.preferences().name.unwrap_or_default();
        let Some(record) = run.record(name, saved.when) else { return Some(run) };
        let category = record.category();
        self.edit_table(category.clone(), move |table| table.enter(&record));
        if self.tables[&file_of_table(&category)].is_saved() {
            self.put_game(category.family(), None);
        }
        None
    }

    fn sign(&mut self, name: Name) {
        let given = name.clone();
        self.prefer(move |preferences| preferences.name = Some(given.clone()));
        while self.read_a_table() {}
        for table in
            self.records().tables().filter(|table| table.lacks_a_name() && !name.is_empty())
        {
            let name = name.clone();
            self.edit_table(table.category.clone(), move |table| table.sign(&name));
        }
    }
}

//! Carries out the game's requests, and keeps whatever could not be written yet.

use super::{
    DataDir, Ended, ImportReport, News, Notice, Purpose, Request, boards,
    database::{self, Database, Error, OpenGame, StoredGame, Transaction},
    import,
    settings_file::SettingsFile,
};
use crate::{
    formats::{Preferences, StoredError},
    modes::{InvalidTape, Run},
    records::{GameId, Name, PlayerId, Progress},
};

pub(crate) struct Store {
    pub(super) folder: Option<DataDir>,
    settings: SettingsFile,
    /// It is `None` until there is something to store, and while it cannot be opened.
    database: Option<Database>,
    /// The database is newer, or damaged beyond repair, so it is never opened.
    is_off_limits: bool,
    player: PlayerId,
    /// These come before the current game, in order.
    unsaved: Vec<Write>,
    current: Option<OpenGame>,
    is_current_saved: bool,
    /// Only the first of a run of failures is told.
    has_failed: bool,
    notices: Vec<Notice>,
    news: Vec<News>,
}

enum Write {
    Game(Box<OpenGame>),
    ChoosePlayer(PlayerId),
    Name(PlayerId, Name),
    Delete(GameId),
    MarkDamaged(GameId),
}

impl Store {
    pub(crate) fn open(folder: Option<DataDir>) -> Self {
        let mut store = Self {
            notices: Vec::from_iter(folder.is_none().then_some(Notice::NoFolder)),
            is_off_limits: folder.is_none(),
            folder,
            settings: SettingsFile::default(),
            database: None,
            player: PlayerId::FIRST,
            unsaved: Vec::new(),
            current: None,
            is_current_saved: true,
            has_failed: false,
            news: Vec::new(),
        };
        store.player = store.read(|data| data.last_chosen_player()).unwrap_or(PlayerId::FIRST);
        store
    }

    pub(super) fn read_preferences(&mut self) -> Preferences {
        let folder = self.folder.as_ref();
        folder.map(|folder| self.settings.read(folder, &mut self.notices)).unwrap_or_default()
    }

    pub(super) fn read_progress(&mut self) -> Progress {
        let player = self.player;
        self.read(|data| data.progress(player)).unwrap_or_default()
    }

    pub(super) fn files_to_import(&mut self) -> Vec<String> {
        let Some(folder) = self.folder.clone().filter(|_| !self.is_off_limits) else {
            return Vec::new();
        };
        self.read(|data| import::pending(&folder, data)).unwrap_or_default()
    }

    pub(crate) fn take_news(&mut self) -> Vec<News> {
        self.notices.drain(..).map(News::Notice).chain(self.news.drain(..)).collect()
    }

    /// A request that needs no answer is written only by the next [`Store::save`].
    pub(crate) fn handle(&mut self, request: Request) {
        match request {
            Request::Config(path, Some(file)) => {
                self.settings.edit(move |it| it.notice_edits(&path, &file))
            }
            Request::Config(path, None) => self.settings.edit(move |it| it.notice_no_file(&path)),
            Request::Choose(choice) => self.settings.edit(move |it| it.choose(&choice)),
            Request::Scene(scene) => self.settings.edit(move |it| it.scene = Some(scene)),
            Request::Versus(choice) => {
                self.settings.edit(move |it| it.versus = Some(choice.clone()))
            }
            Request::Shape(shape) => self.settings.edit(move |it| it.shape.clone_from(&shape)),
            Request::Pictures(folder) => {
                self.settings.edit(move |it| it.pictures.clone_from(&folder))
            }
            Request::TileSet(name) => self.settings.edit(move |it| it.tile_set.clone_from(&name)),
            Request::ForgetKinds => self.settings.edit(Preferences::forget_kinds),
            Request::Draft(draft) => self.settings.edit(move |it| it.draft = Some(*draft.clone())),
            Request::KeepBoard { name, puzzle, replaces } => self.in_boards(|folder| {
                boards::keep(folder, &name, &puzzle, replaces).map(News::BoardKept)
            }),
            Request::DeleteBoard(name) => self.in_boards(|folder| {
                boards::delete(folder, &name)
                    .and_then(|()| boards::read_all(folder))
                    .map(News::Boards)
            }),
            Request::ReadBoards => {
                self.in_boards(|folder| boards::read_all(folder).map(News::Boards))
            }
            Request::Window(shape) => self.settings.edit(move |it| it.window = Some(shape.clone())),
            Request::Server(address) => {
                self.settings.edit(move |it| it.server = Some(address.clone()))
            }
            Request::Secret(kept) => self.settings.edit(move |it| it.secrets.push(kept.clone())),
            Request::LessonOffered => self.settings.edit(|it| it.was_lesson_offered = true),
            Request::ChoosePlayer(player) => {
                self.close_game();
                self.player = player;
                self.write(Write::ChoosePlayer(player));
            }
            Request::Name(player, name) => self.write(Write::Name(player, name)),
            Request::Open(id, saved, checkpoint) => {
                self.open_game(OpenGame::new(id, self.player, *saved, checkpoint))
            }
            Request::Advance(made, checkpoint) => {
                self.edit_game(|game| game.advance(made, checkpoint))
            }
            Request::Order(order) => self.edit_game(|game| game.learn_order(order)),
            Request::End(made, checkpoint, record) => {
                self.edit_game(|game| {
                    game.advance(made, checkpoint);
                    game.record = Some(*record);
                });
                self.end_game();
            }
            Request::Delete(game) => self.write(Write::Delete(game)),
            Request::Refresh => self.refresh(),
            Request::ReadLeaderboard(category) => {
                let player = self.player;
                let leaderboard = self.read(|data| data.leaderboard(player, &category, None));
                self.news.extend(leaderboard.map(|read| News::Leaderboard(read.into())));
            }
            Request::ReadGame(id, purpose) => self.read_game(id, purpose),
            Request::ReadRecent(player) => {
                let games = self.read(|data| data.recent_games(player));
                self.news.push(News::Recent(player, games.unwrap_or_default()));
            }
            Request::Import(ImportReport::Skipped(notice)) => self.notices.push(notice),
            Request::Import(ImportReport::Reached(done, all)) => {
                self.follow_import(Some((done, all)))
            }
            Request::Import(ImportReport::Finished) => self.follow_import(None),
        }
    }

    /// Writes all that is unsaved, and tells whether another try is called for.
    pub(crate) fn save(&mut self) -> bool {
        if self.has_unsaved_data() && !self.is_off_limits {
            self.read(|_| Ok(()));
        }
        let Some(folder) = &self.folder else { return false };
        if let Err(error) = self.settings.save(folder, &mut self.notices) {
            self.fail(error);
        }
        let must_retry =
            !self.settings.is_saved() || self.has_unsaved_data() && !self.is_off_limits;
        self.has_failed &= must_retry;
        must_retry
    }

    fn write(&mut self, write: Write) {
        self.unsaved.push(write);
        self.refresh();
    }

    fn refresh(&mut self) {
        let player = self.player;
        let progress = self.read(|data| data.progress(player));
        self.news.extend(progress.map(|progress| News::Progress(progress.into())));
    }

    /// A failure is told each time, since the player has just asked for this.
    fn in_boards(&mut self, work: impl FnOnce(&DataDir) -> std::io::Result<News>) {
        let Some(folder) = &self.folder else { return self.notices.push(Notice::NoFolder) };
        match work(folder) {
            Ok(news) => self.news.push(news),
            Err(cause) => self.notices.push(Notice::CannotSave(folder.root().to_owned(), cause)),
        }
    }

    fn follow_import(&mut self, reached: Option<(usize, usize)>) {
        self.refresh();
        self.news.push(News::Importing(reached));
    }
}

/// The game that is being played.
impl Store {
    fn open_game(&mut self, game: OpenGame) {
        self.close_game();
        (self.current, self.is_current_saved) = (Some(game), false);
        self.refresh();
        self.news.extend(self.current.as_ref().and_then(|game| game.replaced).map(News::Replaced));
    }

    fn edit_game(&mut self, edit: impl FnOnce(&mut OpenGame)) {
        if let Some(game) = &mut self.current {
            edit(game);
            self.is_current_saved = false;
        }
    }

    fn end_game(&mut self) {
        let Some(game) = &self.current else { return };
        let (player, category, day) =
            (game.player, game.category.clone(), game.saved.tape.mode.day());
        let leaderboard = self.read(|data| data.leaderboard(player, &category, day));
        self.refresh();
        if let (Some(OpenGame { id, record: Some(record), .. }), Some(leaderboard)) =
            (&self.current, leaderboard)
        {
            self.news
                .push(News::Ended(Ended { id: *id, record: record.clone(), leaderboard }.into()));
        }
        self.close_game();
    }

    fn close_game(&mut self) {
        let game = self.current.take().filter(|_| !self.is_current_saved);
        self.unsaved.extend(game.map(|game| Write::Game(game.into())));
        self.is_current_saved = true;
    }

    /// Its moves are played through the rules, which also checks that they are undamaged.
    fn read_game(&mut self, id: GameId, purpose: Purpose) {
        let played = match self.read(|data| data.read_game(id)) {
            Some(StoredGame::Whole(saved)) => Run::resumed(&saved),
            Some(StoredGame::Incomplete) => Err(InvalidTape::Incomplete),
            Some(StoredGame::Missing) | None => return self.refresh(),
        };
        let run = match (played, purpose) {
            (Err(cause), _) => {
                self.notices.push(Notice::DamagedGame(cause));
                return self.write(Write::MarkDamaged(id));
            }
            // Another copy of the game has finished it meanwhile.
            (Ok(run), Purpose::Continue) if run.ending().is_some() => return self.refresh(),
            (Ok(run), Purpose::Continue | Purpose::Watch | Purpose::Review(_)) => run,
            (Ok(run), Purpose::Beat(today)) => run.rematch(today),
        };
        self.news.push(News::Game(id, purpose, run.into()));
    }
}

/// The database.
impl Store {
    fn has_unsaved_data(&self) -> bool {
        !self.unsaved.is_empty() || !self.is_current_saved
    }

    /// Writes all that is unsaved and then reads, in one transaction. If that cannot be committed,
    /// the answer still holds what is unsaved, so the player sees it for the rest of the run.
    pub(super) fn read<T>(
        &mut self,
        read: impl Fn(&Transaction) -> database::Result<T>,
    ) -> Option<T> {
        let mut answer = None;
        let mut result = self.try_on_disk(&read, &mut answer);
        if let Err(Error::Stored(cause @ StoredError::Damaged(_))) = &result
            && self.set_aside(cause.clone())
        {
            result = self.try_on_disk(&read, &mut answer);
        }
        match result {
            Ok(()) => {}
            Err(Error::Failed(cause)) => self.fail(cause),
            Err(Error::Stored(cause)) => {
                (self.database, self.is_off_limits) = (None, true);
                let file = self.folder.as_ref().map(|folder| folder.path(database::NAME));
                self.notices.extend(file.map(|file| Notice::left(file, cause)));
            }
        }
        answer.or_else(|| match &mut self.database {
            Some(database) => read(&database.begin(false).ok()?).ok(),
            None => {
                let mut database = Database::in_memory().ok()?;
                let data = database.begin(true).ok()?;
                write_all(&data, &mut self.unsaved, self.current.as_mut())
                    .and_then(|()| read(&data))
                    .ok()
            }
        })
    }

    fn try_on_disk<T>(
        &mut self,
        read: impl Fn(&Transaction) -> database::Result<T>,
        answer: &mut Option<T>,
    ) -> database::Result<()> {
        let will_write = self.has_unsaved_data();
        let Some(folder) = self.folder.as_ref().filter(|_| !self.is_off_limits) else {
            return Ok(());
        };
        let database = match &mut self.database {
            Some(database) => database,
            None if !will_write && !folder.path(database::NAME).exists() => return Ok(()),
            None => self.database.insert(Database::open(folder)?),
        };
        let data = database.begin(will_write)?;
        write_all(
            &data,
            &mut self.unsaved,
            self.current.as_mut().filter(|_| !self.is_current_saved),
        )?;
        *answer = Some(read(&data)?);
        data.commit()?;
        self.unsaved.clear();
        self.current.iter_mut().for_each(OpenGame::mark_stored);
        self.is_current_saved = true;
        Ok(())
    }

    fn set_aside(&mut self, cause: StoredError) -> bool {
        self.database = None;
        let Some(folder) = &self.folder else { return false };
        let Ok(aside) = database::set_aside(folder) else { return false };
        self.notices.push(Notice::SetAside { file: folder.path(database::NAME), cause, aside });
        true
    }

    fn fail(&mut self, cause: std::io::Error) {
        if let (Some(folder), false) = (&self.folder, std::mem::replace(&mut self.has_failed, true))
        {
            self.notices.push(Notice::CannotSave(folder.root().to_owned(), cause));
        }
    }
}

fn write_all(
    data: &Transaction,
    writes: &mut [Write],
    current: Option<&mut OpenGame>,
) -> database::Result<()> {
    for write in writes {
        match write {
            Write::Game(game) => data.write_game(game)?,
            Write::ChoosePlayer(player) => data.choose_player(*player)?,
            Write::Name(player, name) => data.name_player(*player, name)?,
            Write::Delete(game) => data.delete_result(*game)?,
            Write::MarkDamaged(game) => data.mark_damaged(*game)?,
        }
    }
    current.map_or(Ok(()), |game| data.write_game(game))
}

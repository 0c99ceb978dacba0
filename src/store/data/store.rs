//! Carries out the game's requests, and keeps whatever could not be written yet.

use jiff::civil::{Date, DateTime};

use super::{
    DataDir, Ended, ImportReport, ListEdit, ListQuery, Lists, News, Notice, Purpose, Request,
    access::Access,
    database::{self, Backup, DealSum, OpenGame, StoredGame, Transaction},
    files::Files,
    import,
};
use crate::{
    modes::{Answer, Answers, InvalidTape, Opening, Row, Run},
    records::{GameId, Honour, Name, PlayerId, Progress, PuzzleTry},
};

pub(crate) struct Store {
    pub(super) folder: Option<DataDir>,
    pub(super) files: Files,
    pub(super) access: Access,
    player: PlayerId,
    /// The writes that come before the current game's, in order.
    unsaved: Vec<Write>,
    current: Option<OpenGame>,
    is_current_saved: bool,
    /// Only the first of a run of failures is told.
    has_failed: bool,
    has_backup_failed: bool,
    pub(super) notices: Vec<Notice>,
    news: Vec<News>,
}

enum Write {
    Game(Box<OpenGame>),
    /// The list has the players who have an identity on a server.
    ChoosePlayer(PlayerId, Vec<PlayerId>),
    Name(PlayerId, Name),
    Help(PlayerId, DealSum),
    Honour(PlayerId, Honour),
    Puzzle(PlayerId, PuzzleTry, DateTime),
    List(Box<ListEdit>),
    Answer(PlayerId, (Row, Answer), Date),
    Delete(GameId),
    MarkDamaged(GameId),
}

impl Store {
    pub(crate) fn open(folder: Option<DataDir>) -> Self {
        folder.iter().for_each(DataDir::restrict_old_files);
        let mut store = Self {
            notices: Vec::from_iter(folder.is_none().then_some(Notice::NoFolder)),
            files: Files::new(folder.clone()),
            access: Access::new(folder.clone()),
            folder,
            has_backup_failed: false,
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

    /// Keeps each feat that the records show, so that it outlasts them.
    pub(super) fn read_progress(&mut self) -> Option<Progress> {
        let player = self.player;
        let mut progress = self.read(|data| data.progress(player))?;
        for honour in progress.new_feats().into_iter().map(Honour::Feat) {
            progress.honours.insert(honour);
            self.unsaved.push(Write::Honour(player, honour));
        }
        Some(progress)
    }

    pub(crate) fn read_lists(&mut self, query: &ListQuery) -> Lists {
        let player = self.player;
        self.read(|data| query.read(data, player)).unwrap_or_default()
    }

    pub(super) fn files_to_import(&mut self) -> Vec<String> {
        let Some(folder) = self.folder.clone().filter(|_| self.access.is_usable()) else {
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
            Request::Settings(edit) => self.files.settings.edit(edit),
            Request::Library(request) => {
                self.news.extend(self.files.handle(request, &mut self.notices))
            }
            Request::Identity(identity) => {
                self.files.identities.edit(move |it| it.add(identity.clone()))
            }
            Request::Seat(player, seat) => {
                self.files.identities.edit(move |it| it.set_seat(player, seat.clone()))
            }
            Request::ChoosePlayer(player) => {
                self.close_game();
                self.player = player;
                let online = self.files.online_players();
                self.write(Write::ChoosePlayer(player, online));
            }
            Request::Name(player, name) => self.write(Write::Name(player, name)),
            Request::Open(id, saved, checkpoint) => {
                self.open_game(OpenGame::new(id, self.player, *saved, checkpoint))
            }
            Request::Advance(made, checkpoint) => {
                self.edit_game(|game| game.advance(made, checkpoint))
            }
            Request::Order(order) => self.edit_game(|game| game.learn_order(order)),
            Request::Answers(answers, today) => self.note_answers(answers, today),
            Request::End(made, checkpoint, record) => {
                self.edit_game(|game| {
                    game.advance(made, checkpoint);
                    game.record = Some(*record);
                });
                self.end_game();
            }
            Request::NoteHelp(start) => self.note_help(&start),
            Request::ReadReplaced(page) => {
                let player = self.player;
                let games = self.read(|data| data.replaced_games(player, page));
                self.news.extend(games.map(|games| News::ReplacedPage(page, games)));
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
            Request::ReadPuzzles => {
                let player = self.player;
                let sources = self.read(|data| data.puzzle_sources(player));
                self.news.push(News::Puzzles(sources.unwrap_or_default()));
            }
            Request::TryPuzzle(tried, when) => self.write(Write::Puzzle(self.player, tried, when)),
            Request::EditList(edit) => self.unsaved.push(Write::List(edit.into())),
            Request::ReadLists(query) => {
                let lists = self.read_lists(&query);
                self.news.push(News::Lists(query, lists.into()));
            }
            Request::Import(ImportReport::Notice(notice)) => self.notices.push(notice),
            Request::Import(ImportReport::Reached(done, all)) => {
                self.follow_import(Some((done, all)))
            }
            Request::Import(ImportReport::Finished) => self.follow_import(None),
        }
    }

    /// Writes all that is unsaved, and tells whether another try is called for.
    pub(crate) fn save(&mut self) -> bool {
        if self.has_unsaved_data() {
            self.on_disk(|_| Ok(()));
        }
        if let Err(error) = self.files.save(&mut self.notices) {
            self.fail(error);
        }
        let must_retry =
            self.files.must_be_saved() || self.has_unsaved_data() && self.access.is_usable();
        self.has_failed &= must_retry;
        must_retry
    }

    /// Takes one step towards a backup that is up to date. After a failure it gives up until asked again.
    pub(super) fn back_up(&mut self) -> Backup {
        self.access.back_up(&mut self.notices).unwrap_or_else(|cause| {
            let is_news = !std::mem::replace(&mut self.has_backup_failed, true) && !self.has_failed;
            let folder = self.folder.as_ref().filter(|_| is_news);
            self.notices.extend(folder.map(|it| Notice::CannotBackUp(it.root().to_owned(), cause)));
            Backup::UpToDate
        })
    }

    fn write(&mut self, write: Write) {
        self.unsaved.push(write);
        self.refresh();
    }

    fn refresh(&mut self) {
        let progress = self.read_progress();
        self.news.extend(progress.map(|progress| News::Progress(progress.into())));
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

    fn note_answers(&mut self, answers: Answers, today: Date) {
        let Some(OpenGame { player, saved, .. }) = &self.current else { return };
        let row_of = |kind| saved.tape.mode.words()?.row_of(kind).cloned();
        for (kind, answer) in answers.since(&saved.answers) {
            self.unsaved
                .extend(row_of(kind).map(|row| Write::Answer(*player, (row, answer), today)));
        }
        if answers != saved.answers {
            self.edit_game(|game| game.saved.answers = answers);
        }
    }

    fn note_help(&mut self, start: &Opening) {
        let (player, deal) = (self.player, DealSum::of(start));
        self.edit_game(|game| game.notice_help(player, deal));
        self.unsaved.push(Write::Help(player, deal));
    }

    fn end_game(&mut self) {
        let Some(game) = &self.current else { return };
        let (player, category, day) =
            (game.player, game.category.clone(), game.saved.tape.mode.day().map(|(day, _)| day));
        let leaderboard = self.read(|data| data.leaderboard(player, &category, day));
        self.refresh();
        if let Some(OpenGame { id, record: Some(record), .. }) = &self.current
            && let Some(leaderboard) = leaderboard
        {
            let ended = Ended { id: *id, record: record.clone(), leaderboard };
            self.news.push(News::Ended(ended.into()));
        }
        self.close_game();
    }

    fn close_game(&mut self) {
        let game = self.current.take().filter(|_| !self.is_current_saved);
        self.unsaved.extend(game.map(|game| Write::Game(game.into())));
        self.is_current_saved = true;
    }

    /// Plays the game's moves through the rules, which also checks that they are undamaged.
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
            (Ok(run), Purpose::Continue | Purpose::Share) => run,
            (Ok(run), Purpose::Watch | Purpose::Review(_)) => {
                let player = self.player;
                if let Some(start) = run.helped_deal()
                    && self.read(|data| data.would_give_away(id, player)) == Some(true)
                {
                    self.note_help(&start);
                }
                run
            }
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

    /// Writes all that is unsaved and then reads. If the disk refuses that, the answer still holds
    /// what is unsaved, so the player sees it for the rest of the run.
    pub(super) fn read<T>(
        &mut self,
        read: impl Fn(&Transaction) -> database::Result<T>,
    ) -> Option<T> {
        self.on_disk(&read).or_else(|| {
            let current = self.current.as_mut().filter(|_| !self.is_current_saved);
            self.access.in_memory(&mut self.notices, |data| {
                write_all(data, &mut self.unsaved, current).and_then(|()| read(data))
            })
        })
    }

    fn on_disk<T>(&mut self, read: impl Fn(&Transaction) -> database::Result<T>) -> Option<T> {
        let will_write = self.has_unsaved_data();
        let mut current = self.current.as_mut().filter(|_| !self.is_current_saved);
        let answer = self.access.on_disk(will_write, &mut self.notices, |data| {
            write_all(data, &mut self.unsaved, current.as_deref_mut()).and_then(|()| read(data))
        });
        let answer = answer.map_err(|cause| self.fail(cause)).ok()??;
        self.unsaved.clear();
        self.current.iter_mut().for_each(OpenGame::mark_stored);
        self.is_current_saved = true;
        Some(answer)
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
            Write::ChoosePlayer(player, online) => data.choose_player(*player, online)?,
            Write::Name(player, name) => data.name_player(*player, name)?,
            Write::Help(player, deal) => data.note_try(*player, *deal, false, true)?,
            Write::Honour(player, honour) => data.award(*player, *honour)?,
            Write::Puzzle(player, tried, when) => data.note_puzzle(*player, *tried, *when)?,
            Write::List(edit) => edit.write(data)?,
            Write::Answer(player, answer, today) => data.note_answer(*player, answer, *today)?,
            Write::Delete(game) => data.delete_result(*game)?,
            Write::MarkDamaged(game) => data.mark_damaged(*game)?,
        }
    }
    current.map_or(Ok(()), |game| data.write_game(game))
}

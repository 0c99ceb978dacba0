//! The game is saved when it starts, after every move, as its clock runs, and when it is left.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Board, Outcome};
use crate::{
    game::shell::{LastChanges, Launch, Pace, Saver, Screen, Step, StoreNews, may_end},
    modes::{Run, Timed},
    records::{Checkpoint, GameId, Leaderboard, Record},
    store::data::{News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSave>();
    app.add_systems(Update, take_rank.in_set(Step::Input));
    let is_in_play = in_state(Screen::Play);
    app.add_systems(Update, save_as_the_clock_runs.in_set(Step::Show).run_if(is_in_play.clone()));
    let save = |mut saving: Saving, board: Res<Board>| saving.save_clock(&board);
    app.add_systems(Last, save.in_set(LastChanges).run_if(may_end.and_then(is_in_play)));
}

/// A crash can lose this much of the clock. A frame is drawn at each whole second anyway.
const SECONDS_BETWEEN_SAVES: u64 = 2;

#[derive(Resource, Default)]
struct LastSave {
    /// The clock's reading at the last save.
    time: Duration,
    /// The number of moves in the store's open game.
    moves: usize,
}

/// The result of the latest game to end. Absent until one has.
#[derive(Resource)]
pub(crate) struct LastResult {
    pub(crate) record: Record,
    /// `None` until the store has recorded the game.
    pub(crate) entered: Option<(GameId, Leaderboard)>,
}

#[derive(SystemParam)]
pub(super) struct Saving<'w, 's> {
    commands: Commands<'w, 's>,
    last: ResMut<'w, LastSave>,
    saver: Res<'w, Saver>,
    launch: Res<'w, Launch>,
    time: Res<'w, Time<Real>>,
}

impl Saving<'_, '_> {
    /// `id` is `None` for a game that is new to the store.
    pub(super) fn open(&mut self, id: Option<GameId>, game: &Run) {
        let checkpoint = self.checkpoint(game);
        self.last.moves = game.tape().moves.len();
        let saved = game.saved(self.time.elapsed(), checkpoint.when);
        self.saver.send(Request::Open(id, saved.into(), checkpoint));
    }

    /// A review says what would have won, which is help with a deal that is not cleared yet.
    pub(super) fn note_a_review(&self, board: &Board) {
        if let Some(deal) = unfinished_game(board).and_then(Run::helped_deal) {
            self.saver.send(Request::NoteHelp(deal.into()));
        }
    }

    pub(super) fn follow(&mut self, outcome: &Outcome, board: &Board) {
        let Some(game) = saved_game(board) else { return };
        if matches!(outcome, Outcome::Seat(_)) && !game.answers.0.is_empty() {
            self.saver.send(Request::Answers(game.answers.clone(), self.launch.today()));
        }
        match (outcome, outcome.played()) {
            (Outcome::OutOfTime, _) => self.save(game, None),
            (_, Some(played)) => {
                // A new arrangement of the tiles comes with its proof, which may be hard to find
                // again.
                if played.rearranges() {
                    self.save_order(game);
                }
                self.save_move(board);
            }
            _ => {}
        }
    }

    pub(super) fn save_move(&mut self, board: &Board) {
        if let Some(game) = saved_game(board) {
            self.save(game, game.tape().moves.last().cloned());
        }
    }

    fn save_clock(&mut self, board: &Board) {
        if let Some(game) = unfinished_game(board)
            && game.time(self.time.elapsed()) != self.last.time
        {
            self.save(game, None);
        }
    }

    /// The menu may come next, so its progress is read again.
    pub(super) fn save_stopped(&mut self, board: &Board) {
        if let Some(game) = unfinished_game(board) {
            self.save_clock(board);
            self.save_order(game);
        }
        if board.run.ending().is_none() {
            self.saver.send(Request::Refresh);
        }
    }

    fn save_order(&self, game: &Run) {
        self.saver.send(Request::Order(game.round().known_order().to_vec()));
    }

    fn save(&mut self, game: &Run, made: Option<Timed>) {
        self.last.moves += usize::from(made.is_some());
        debug_assert_eq!(
            self.last.moves,
            game.tape().moves.len(),
            "the store has another game than {:?}",
            game.tape()
        );
        let checkpoint = self.checkpoint(game);
        self.saver.send(match Record::of(game, checkpoint.when) {
            Some(record) => {
                self.commands.insert_resource(LastResult { record: record.clone(), entered: None });
                Request::End(made, checkpoint, record.into())
            }
            None => Request::Advance(made, checkpoint),
        });
    }

    fn checkpoint(&mut self, game: &Run) -> Checkpoint {
        let checkpoint = Checkpoint::of(game, self.time.elapsed(), (self.launch.calendar)());
        self.last.time = checkpoint.time;
        checkpoint
    }
}

fn saved_game(board: &Board) -> Option<&Run> {
    board.session.is_local().then_some(&board.run)
}

fn unfinished_game(board: &Board) -> Option<&Run> {
    saved_game(board).filter(|game| game.ending().is_none())
}

fn take_rank(mut news: MessageReader<StoreNews>, mut last: If<ResMut<LastResult>>) {
    for StoreNews(news) in news.read() {
        if let News::Ended(ended) = news
            && ended.record.when == last.record.when
        {
            last.record = ended.record.clone();
            last.entered = Some((ended.id, ended.leaderboard.clone()));
        }
    }
}

/// The frames that this asks for also detect a suspension while the clock is hidden.
fn save_as_the_clock_runs(mut pace: Pace, mut saving: Saving, board: Res<Board>) {
    let next_after = |time: Duration| {
        Duration::from_secs((time.as_secs() / SECONDS_BETWEEN_SAVES + 1) * SECONDS_BETWEEN_SAVES)
    };
    let time = board.time(pace.now());
    if time >= next_after(saving.last.time) {
        saving.save_clock(&board);
    }
    pace.wake_at_any(board.moment_of(next_after(time)));
}

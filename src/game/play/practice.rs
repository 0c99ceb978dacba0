//! Practice: playing on from a review, and puzzles made from the player's own games.

use bevy::prelude::*;

use super::{Board, Session, Start};
use crate::{
    game::{
        input::{Action, Actions, ReviewAction},
        shell::{Job, JobResults, Jobs, OwnProgress, Saver, Screen, Step, StoreNews, Toast},
    },
    language::say,
    modes::Opening,
    review::Exercise,
    solver::Budget,
    store::data::{News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleSearch>();
    let systems = ((ask_for_games, search.in_set(JobResults)).chain(), begin_from_review, turn);
    app.add_systems(Update, systems.in_set(Step::Intent));
    app.add_systems(Update, note_help.in_set(Step::Show));
}

#[derive(Clone)]
pub(crate) struct Practising {
    /// Never empty.
    pub(crate) puzzles: Vec<Exercise>,
    /// The index of the puzzle on the board.
    pub(crate) place: usize,
    pub(crate) shows_answer: bool,
    /// The deal for which the store has last been told of help.
    noted: Option<Opening>,
}

impl Practising {
    pub(super) fn new(puzzles: Vec<Exercise>) -> Self {
        Self { puzzles, place: 0, shows_answer: false, noted: None }
    }

    pub(crate) fn puzzle(&self) -> &Exercise {
        &self.puzzles[self.place]
    }
}

#[derive(Resource, Default)]
enum PuzzleSearch {
    #[default]
    Idle,
    /// The store is reading the player's latest games.
    Reading,
    Running(Job<Vec<Exercise>>),
}

fn ask_for_games(
    mut actions: Actions,
    (screen, progress, saver): (Res<State<Screen>>, Res<OwnProgress>, Res<Saver>),
    mut search: ResMut<PuzzleSearch>,
) {
    // A player who has left the screen no longer wants the puzzles.
    if screen.is_changed() {
        *search = PuzzleSearch::Idle;
    }
    for action in actions.read() {
        if let (Action::Review(ReviewAction::OpenPuzzles), Screen::Menu | Screen::Records) =
            (action, screen.get())
        {
            saver.send(Request::ReadRecent(progress.player.id));
            *search = PuzzleSearch::Reading;
        }
    }
}

fn search(
    mut news: MessageReader<StoreNews>,
    mut search: ResMut<PuzzleSearch>,
    jobs: Res<Jobs>,
    (mut starts, mut toasts): (MessageWriter<Start>, MessageWriter<Toast>),
) {
    for StoreNews(news) in news.read() {
        if let (News::Recent(_, games), PuzzleSearch::Reading) = (news, &*search) {
            let games = games.clone();
            let job = jobs
                .compute(move |stop| Exercise::all_of(&games, &mut Budget::default().until(stop)));
            *search = PuzzleSearch::Running(job);
            return;
        }
    }
    let PuzzleSearch::Running(job) = &*search else { return };
    let Some(puzzles) = job.take_result() else { return };
    *search = PuzzleSearch::Idle;
    if puzzles.is_empty() {
        toasts.write(Toast::Refusal(say!("no-puzzles")));
    } else {
        starts.write(Start::Practice(puzzles));
    }
}

fn begin_from_review(
    mut actions: Actions,
    board: Option<Res<Board>>,
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        let Some(board) = &board else { continue };
        let review = board.session.reviewing().and_then(|reviewing| reviewing.review());
        let Some((review, (_, step))) = review.zip(board.timeline()) else { continue };
        let puzzle = match action {
            Action::Review(ReviewAction::TryAgain) => review.puzzle(step, &board.run),
            Action::Review(ReviewAction::PlayOn) if !board.round().is_won() => {
                Some(review.play_on(step, &board.run))
            }
            _ => None,
        };
        starts.write_batch(puzzle.map(|puzzle| Start::Practice(vec![puzzle])));
    }
}

/// The answer is shown on the puzzle's first position.
fn turn(mut actions: Actions, mut board: Option<ResMut<Board>>, mut starts: MessageWriter<Start>) {
    for action in actions.read() {
        let (Action::Review(action), Some(board)) = (action, &mut board) else { continue };
        let Session::Practice(practising) = &mut board.session else { continue };
        match action {
            ReviewAction::ShowAnswer => practising.shows_answer = true,
            ReviewAction::NextPuzzle => {
                (practising.place, practising.shows_answer) =
                    ((practising.place + 1) % practising.puzzles.len(), false);
            }
            _ => continue,
        }
        starts.write(Start::Game(practising.puzzle().run.clone().into()));
    }
}

/// Charges help with a puzzle to the deal that it comes from, as if it were taken in that game.
fn note_help(mut board: If<ResMut<Board>>, saver: Res<Saver>) {
    if let Board { run, session: Session::Practice(practising), .. } =
        board.bypass_change_detection()
        && (practising.shows_answer || Exercise::has_helped(run))
        && practising.noted != practising.puzzle().source
        && let Some(source) = practising.puzzle().source.clone()
    {
        saver.send(Request::NoteHelp(practising.noted.insert(source).clone().into()));
    }
}

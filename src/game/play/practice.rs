//! Practice: playing on from a review, and the puzzles that come of the player's own games.

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{Board, Reviewing, Seeking, Start};
use crate::{
    game::{
        input::{Action, Actions, ReviewAction},
        shell::{Job, JobResults, OwnProgress, Saver, Screen, Step, StoreNews, Toast, Waker},
    },
    language::say,
    modes::Opening,
    review::Puzzle,
    solver::{Budget, Stop},
    store::data::{News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleSearch>();
    let systems = (
        (ask_for_games, search.in_set(JobResults)).chain(),
        begin_from_review.run_if(resource_exists::<Reviewing>),
        turn.run_if(resource_exists::<Practising>),
    );
    app.add_systems(Update, systems.in_set(Step::Intent));
    app.add_systems(Update, note_help.in_set(Step::Show));
}

/// It exists while the board is one for practice.
#[derive(Resource)]
pub(crate) struct Practising {
    /// It is never empty.
    pub(crate) puzzles: Vec<Puzzle>,
    /// This one is on the board.
    pub(crate) place: usize,
    pub(crate) shows_answer: bool,
    pub(crate) came_from: Screen,
}

impl Practising {
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.place]
    }

    fn start(&self) -> Start {
        Start::Game(self.puzzle().run.clone().into())
    }

    pub(crate) fn begin(
        puzzles: Vec<Puzzle>,
        came_from: Screen,
        commands: &mut Commands,
        starts: &mut MessageWriter<Start>,
    ) {
        let practising = Self { puzzles, place: 0, shows_answer: false, came_from };
        starts.write(practising.start());
        commands.insert_resource(practising);
    }
}

#[derive(Resource, Default)]
pub(crate) enum PuzzleSearch {
    #[default]
    Idle,
    /// The store is reading the player's latest games.
    Reading,
    Running(Job<Vec<Puzzle>>),
}

fn ask_for_games(
    mut actions: Actions,
    (screen, progress, saver): (Res<State<Screen>>, Res<OwnProgress>, Res<Saver>),
    mut search: ResMut<PuzzleSearch>,
) {
    // A player who has gone elsewhere no longer wants the puzzles.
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
    mut commands: Commands,
    mut news: MessageReader<StoreNews>,
    mut search: ResMut<PuzzleSearch>,
    (screen, waker): (Res<State<Screen>>, Res<Waker>),
    (mut starts, mut toasts): (MessageWriter<Start>, MessageWriter<Toast>),
) {
    for StoreNews(news) in news.read() {
        if let (News::Recent(_, games), PuzzleSearch::Reading) = (news, &*search) {
            let games = games.clone();
            let work =
                move |stop: &Stop| Puzzle::all_of(&games, &mut Budget::default().until(stop));
            *search = PuzzleSearch::Running(Job::start(AsyncComputeTaskPool::get(), &waker, work));
            return;
        }
    }
    let PuzzleSearch::Running(job) = &*search else { return };
    let Some(puzzles) = job.take_result() else { return };
    *search = PuzzleSearch::Idle;
    if puzzles.is_empty() {
        toasts.write(Toast::Refusal(say!("no-puzzles")));
    } else {
        Practising::begin(puzzles, *screen.get(), &mut commands, &mut starts);
    }
}

fn begin_from_review(
    mut commands: Commands,
    mut actions: Actions,
    (board, seeking, mut reviewing): (Res<Board>, Option<Res<Seeking>>, ResMut<Reviewing>),
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        let step = seeking.as_ref().and_then(|seeking| seeking.step(&board));
        let Some((step, review)) = step.zip(reviewing.review()) else { continue };
        let puzzle = match action {
            Action::Review(ReviewAction::TryAgain) => review.puzzle(step, &board.run),
            Action::Review(ReviewAction::PlayOn) if !board.round().is_won() => {
                Some(review.play_on(step, &board.run))
            }
            _ => None,
        };
        if let Some(puzzle) = puzzle {
            reviewing.left_at = step;
            Practising::begin(vec![puzzle], Screen::Review, &mut commands, &mut starts);
        }
    }
}

/// The answer is shown on the puzzle's first position.
fn turn(
    mut actions: Actions,
    mut practising: ResMut<Practising>,
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        match action {
            Action::Review(ReviewAction::ShowAnswer) => practising.shows_answer = true,
            Action::Review(ReviewAction::NextPuzzle) => {
                (practising.place, practising.shows_answer) =
                    ((practising.place + 1) % practising.puzzles.len(), false);
            }
            _ => continue,
        }
        starts.write(practising.start());
    }
}

/// Help with a puzzle counts for the deal that it comes from, as if it had been taken in that game.
fn note_help(
    (practising, board): (If<Res<Practising>>, If<Res<Board>>),
    saver: Res<Saver>,
    mut noted: Local<Option<Opening>>,
) {
    if practising.is_added() {
        *noted = None;
    }
    let is_helped = practising.shows_answer
        || board.run.mode().goal().is_some() && Puzzle::has_helped(&board.run);
    let source = practising
        .puzzle()
        .source
        .as_ref()
        .filter(|&source| is_helped && noted.as_ref() != Some(source));
    if let Some(source) = source {
        saver.send(Request::NoteHelp(noted.insert(source.clone()).clone().into()));
    }
}

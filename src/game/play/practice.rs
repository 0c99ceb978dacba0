//! Practice: playing on from a review, and puzzles made from the player's own games.

use bevy::prelude::*;

use super::{Board, Session, Start};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, ReviewAction},
        shell::{Job, JobResults, Jobs, Launch, Saver, Screen, Step, StoreNews, Toast},
    },
    language::say,
    modes::{Goal, Grade, Opening, Run},
    records::{PuzzleResult, PuzzleTry},
    review::Exercise,
    solver::Budget,
    store::data::{News, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleSearch>();
    let systems = ((ask_for_games, search.in_set(JobResults)).chain(), begin_from_review, turn);
    app.add_systems(Update, systems.in_set(Step::Intent));
    app.add_systems(Update, (note_help, note_result).after(Step::Resolve).before(Step::Show));
}

#[derive(Clone)]
pub(crate) struct Practising {
    /// Never empty.
    pub(crate) puzzles: Vec<Exercise>,
    /// The index of the puzzle on the board.
    pub(crate) place: usize,
    pub(crate) shows_answer: bool,
    /// How the first try at each puzzle has gone.
    pub(crate) results: Vec<Option<PuzzleResult>>,
    /// The player has gone past the last puzzle.
    pub(crate) is_over: bool,
    /// The deal for which the store has last been told of help.
    noted: Option<Opening>,
}

impl Practising {
    pub(super) fn new(puzzles: Vec<Exercise>) -> Self {
        let results = vec![None; puzzles.len()];
        Self { puzzles, place: 0, shows_answer: false, results, is_over: false, noted: None }
    }

    pub(crate) fn puzzle(&self) -> &Exercise {
        &self.puzzles[self.place]
    }

    /// Whether the puzzle on the board is solved, or the set is over.
    pub(super) fn has_stopped(&self, run: &Run) -> bool {
        let goal = run.mode().goal().filter(|&goal| goal != Goal::Clear);
        self.is_over || goal.is_some_and(|goal| goal.grade(run.round()) == Grade::Reached)
    }

    /// Only a puzzle's first try counts.
    fn note(&mut self, result: PuzzleResult, saver: &Saver, launch: &Launch) {
        if self.results[self.place].is_none() {
            self.results[self.place] = Some(result);
            let tried = PuzzleTry { puzzle: self.puzzle().id(), game: self.puzzle().game, result };
            saver.send(Request::TryPuzzle(tried, (launch.calendar)()));
        }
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
    (screen, saver): (Res<State<Screen>>, Res<Saver>),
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
            saver.send(Request::ReadPuzzles);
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
        if let (News::Puzzles(sources), PuzzleSearch::Reading) = (news, &*search) {
            let sources = sources.clone();
            let job = jobs.compute(move |stop| {
                Exercise::all_of(&sources, &mut Budget::default().until(stop))
            });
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

/// The answer is shown on the puzzle's first position. Enter goes on from a solved puzzle.
fn turn(
    mut actions: Actions,
    mut board: Option<ResMut<Board>>,
    (saver, launch): (Res<Saver>, Res<Launch>),
    mut starts: MessageWriter<Start>,
) {
    for action in actions.read() {
        let board = board.as_mut().filter(|board| board.session.is_practice());
        let Some(Board { run, session: Session::Practice(practising), .. }) =
            board.map(|it| &mut **it)
        else {
            continue;
        };
        let is_puzzle = run.mode().goal() != Some(Goal::Clear);
        let goes_on = match action {
            Action::Review(ReviewAction::ShowAnswer) => false,
            Action::Review(ReviewAction::NextPuzzle) if is_puzzle => true,
            Action::Board(BoardInput::PickAtCursor(_)) if practising.has_stopped(run) => true,
            _ => continue,
        };
        if is_puzzle {
            practising.note(PuzzleResult::Missed, &saver, &launch);
        }
        if goes_on && practising.place + 1 == practising.puzzles.len() {
            practising.is_over = true;
            continue;
        }
        practising.place += usize::from(goes_on);
        practising.shows_answer = !goes_on;
        starts.write(Start::Game(practising.puzzle().run.clone().into()));
    }
}

/// Tells the store how a puzzle has gone, and stops the clock once it is solved.
fn note_result(
    mut board: If<ResMut<Board>>,
    (saver, launch, time): (Res<Saver>, Res<Launch>, Res<Time<Real>>),
) {
    let Board { run, session: Session::Practice(practising), .. } = board.bypass_change_detection()
    else {
        return;
    };
    match run.mode().goal().filter(|&goal| goal != Goal::Clear).map(|goal| goal.grade(run.round()))
    {
        None => {}
        Some(Grade::Missed) => practising.note(PuzzleResult::Missed, &saver, &launch),
        Some(_) if run.helps().any() => practising.note(PuzzleResult::Missed, &saver, &launch),
        Some(Grade::Reached) => practising.note(PuzzleResult::Solved, &saver, &launch),
        Some(Grade::Open | Grade::Undecided) => {}
    }
    if practising.has_stopped(run) {
        run.pause(time.elapsed());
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

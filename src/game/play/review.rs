//! A game's review is worked out in the background, and leads the board to what it has found.

use bevy::{math::CompassQuadrant, prelude::*, tasks::AsyncComputeTaskPool};

use super::{Board, Playing, Seeking, Start, Watched};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, ReviewAction},
        shell::{Job, JobResults, OwnProgress, Pending, Screen, Step, StoreNews, Waker},
    },
    modes::{Run, Tape},
    records::PlayerId,
    review::{Finding, Review, StepIndex},
    solver::{Budget, Stop},
    store::data::{News, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (work_out.in_set(JobResults), choose).chain().run_if(resource_exists::<Reviewing>);
    app.add_systems(Update, (open, systems).in_set(Step::Intent));
}

/// It exists while a game is reviewed, and during practice that was begun from the review.
#[derive(Resource)]
pub(crate) struct Reviewing {
    /// This is the whole game, which comes back on the board when the review is left.
    pub(crate) game: Run,
    pub(crate) came_from: Screen,
    player: Option<PlayerId>,
    /// It is `None` until the store has read the player's latest games.
    pub(crate) review: Option<Pending<Review>>,
    pub(crate) shows_answer: bool,
    /// Practice was begun from this step.
    pub(super) left_at: StepIndex,
}

impl Reviewing {
    pub(super) fn new(game: Run, player: Option<PlayerId>, came_from: Screen) -> Self {
        Self { game, came_from, player, review: None, shows_answer: false, left_at: StepIndex(0) }
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.get()
    }

    /// Returns what was found in the position that the board shows.
    pub(crate) fn finding(&self, seeking: &Seeking, board: &Board) -> Option<&Finding> {
        self.review()?.finding_at(seeking.step(board)?)
    }
}

/// The key R rewinds a game that is being played, and reviews any other.
fn open(
    mut actions: Actions,
    (playing, screen): (Option<Playing>, Res<State<Screen>>),
    (watched, progress): (Option<Res<Watched>>, Res<OwnProgress>),
    mut starts: MessageWriter<Start>,
) {
    let is_played = *screen.get() == Screen::Play;
    let asks =
        |&&action: &&Action| action == Action::REVIEW || action == Action::REWIND && !is_played;
    let is_asked = actions.read().filter(asks).count() > 0;
    let Some(playing) = playing.filter(|_| is_asked) else { return };
    starts.write_batch(match (screen.get(), watched.as_deref()) {
        (Screen::Watch, Some(Watched::Record(entry))) => {
            Some(Start::Stored(entry.game, Purpose::Review(entry.player.id)))
        }
        (Screen::Watch, _) => {
            let game = playing.replay().and_then(|replay| Run::at_end_of(replay.tape()).ok());
            game.map(|game| Start::Review(game.into()))
        }
        _ if playing.can_review() && screen.has_game() => {
            Some(Start::ReviewOwn(progress.player.id))
        }
        _ => None,
    });
}

fn work_out(
    mut news: MessageReader<StoreNews>,
    mut reviewing: ResMut<Reviewing>,
    (seeking, board): (Option<ResMut<Seeking>>, Res<Board>),
    waker: Res<Waker>,
) {
    let own_games = news.read().filter_map(|StoreNews(news)| match news {
        News::Recent(player, games) if Some(*player) == reviewing.player => Some(games),
        _ => None,
    });
    let recent: Option<Vec<Tape>> =
        own_games.last().map(|games| games.iter().map(|game| game.tape.clone()).collect());
    if reviewing.review.is_none() && (recent.is_some() || reviewing.player.is_none()) {
        let (game, recent) = (reviewing.game.clone(), recent.unwrap_or_default());
        let work =
            move |stop: &Stop| Review::of(&game, &recent, &mut Budget::default().until(stop));
        reviewing.review =
            Some(Pending::Running(Job::start(AsyncComputeTaskPool::get(), &waker, work)));
    } else if reviewing.bypass_change_detection().review.as_mut().is_some_and(Pending::poll) {
        reviewing.set_changed();
        // A player who has begun to look around is left where they are.
        if let Some(mut seeking) = seeking.filter(|_| board.run.tape().moves.is_empty()) {
            seeking.wanted =
                reviewing.review().and_then(|review| Some(review.findings().first()?.step));
        }
    }
}

fn choose(
    mut actions: Actions,
    mut reviewing: ResMut<Reviewing>,
    (seeking, board): (Option<ResMut<Seeking>>, Res<Board>),
) {
    let Some(mut seeking) = seeking else { return actions.read().for_each(drop) };
    for action in actions.read() {
        let findings = reviewing.review().map(Review::findings).unwrap_or_default();
        let here = seeking.wanted.or(seeking.step(&board));
        let (place, count) =
            (findings.iter().position(|finding| Some(finding.step) == here), findings.len().max(1));
        let place = match *action {
            Action::Review(ReviewAction::ShowFinding(place)) => place,
            Action::Board(BoardInput::MoveCursor(_, CompassQuadrant::South)) => {
                place.map_or(0, |place| (place + 1) % count)
            }
            Action::Board(BoardInput::MoveCursor(_, CompassQuadrant::North)) => {
                (place.unwrap_or(0) + count - 1) % count
            }
            Action::Review(ReviewAction::ShowAnswer) => {
                reviewing.shows_answer = true;
                continue;
            }
            _ => continue,
        };
        seeking.wanted = findings.get(place).map(|finding| finding.step);
    }
}

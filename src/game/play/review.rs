//! Computes a game's review in the background, and takes the board to its findings.

use bevy::{math::CompassQuadrant, prelude::*};

use super::{Board, Playing, Session, Start, Watched};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, ReviewAction},
        shell::{JobResults, Jobs, OwnProgress, Pending, Screen, Step, StoreNews},
    },
    modes::{Run, Tape},
    records::PlayerId,
    review::Review,
    solver::Budget,
    store::data::{News, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (work_out.in_set(JobResults), choose).chain().run_if(in_state(Screen::Review));
    app.add_systems(Update, (open, systems).in_set(Step::Intent));
}

pub(crate) struct Reviewing {
    game: Run,
    player: Option<PlayerId>,
    /// `None` until the store has read the player's latest games.
    review: Option<Pending<Review>>,
    pub(crate) shows_answer: bool,
}

impl Reviewing {
    pub(super) fn new(game: Run, player: Option<PlayerId>) -> Self {
        Self { game, player, review: None, shows_answer: false }
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.get()
    }
}

/// The key R rewinds a game that is being played, and reviews any other.
fn open(
    mut actions: Actions,
    (playing, screen): (Option<Playing>, Res<State<Screen>>),
    progress: Res<OwnProgress>,
    mut starts: MessageWriter<Start>,
) {
    let is_played = *screen.get() == Screen::Play;
    let asks =
        |&&action: &&Action| action == Action::REVIEW || action == Action::REWIND && !is_played;
    let is_asked = actions.read().filter(asks).count() > 0;
    let Some(playing) = playing.filter(|_| is_asked) else { return };
    starts.write_batch(match &playing.session {
        Session::Watch(_, Watched::Record(entry)) => {
            Some(Start::Stored(entry.game, Purpose::Review(entry.player.id)))
        }
        Session::Watch(playback, Watched::Online(_)) => {
            Run::at_end_of(playback.replay.tape()).ok().map(|game| Start::Review(game.into()))
        }
        _ => playing.can_review().then(|| Start::ReviewOwn(progress.player.id)),
    });
}

fn work_out(mut news: MessageReader<StoreNews>, mut board: ResMut<Board>, jobs: Res<Jobs>) {
    let Board { run, session: Session::Review(playback, reviewing), .. } =
        board.bypass_change_detection()
    else {
        return;
    };
    let own_games = news.read().filter_map(|StoreNews(news)| match news {
        News::Recent(player, games) if Some(*player) == reviewing.player => Some(games),
        _ => None,
    });
    let recent: Option<Vec<Tape>> =
        own_games.last().map(|games| games.iter().map(|game| game.tape.clone()).collect());
    if reviewing.review.is_none() && (recent.is_some() || reviewing.player.is_none()) {
        let (game, recent) = (reviewing.game.clone(), recent.unwrap_or_default());
        let job = jobs
            .compute(move |stop| Review::of(&game, &recent, &mut Budget::default().until(stop)));
        reviewing.review = Some(Pending::Running(job));
    } else if reviewing.review.as_mut().is_some_and(Pending::poll) && run.tape().moves.is_empty() {
        // A player who has begun to look around is left where they are.
        playback.wanted =
            reviewing.review().and_then(|review| Some(review.findings().first()?.step));
    }
}

fn choose(mut actions: Actions, mut board: ResMut<Board>) {
    for action in actions.read() {
        let shown = board.timeline().map(|(_, step)| step);
        let Session::Review(playback, reviewing) = &mut board.session else { continue };
        let findings = reviewing.review().map(Review::findings).unwrap_or_default();
        let here = playback.wanted.or(shown);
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
        playback.wanted = findings.get(place).map(|finding| finding.step);
    }
}

//! Brings in a new [`Board`], and puts the previous one away.

use bevy::{ecs::system::SystemParam, prelude::*};
use strum::IntoEnumIterator;

use super::{
    BackStack, Board, Controllers, Dealing, Outcome, Playback, Practising, Reviewing, Rivals,
    Session, Start, Watched, Work, dealing::Dealt, judging::Judging, matching::Matching,
    saving::Saving,
};
use crate::{
    game::shell::{JobResults, Jobs, Launch, Phase, Saver, Screen, Step, StoreNews},
    modes::{Run, Timekeeper},
    records::{Entry, GameId, PlayerId},
    round::Round,
    seat::{Lesson, Topic},
    store::data::{News, Purpose, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>().init_resource::<Replaced>().init_resource::<BackStack>();
    let systems = (start, take_stored_game, take_deal.in_set(JobResults)).chain();
    app.add_systems(Update, systems.in_set(Step::Resolve).after(Matching));
    // A player who has moved on no longer wants the game.
    let has_moved = state_changed::<Screen>.or_eager(state_changed::<Phase>);
    let forget = |mut awaited: ResMut<Awaited>| awaited.0 = None;
    app.add_systems(Update, forget.in_set(Step::Input).run_if(has_moved));
    app.add_systems(OnExit(Screen::Loading), open_first_screen);
    app.add_systems(OnEnter(Screen::Lesson), |mut starter: Starter| starter.teach(Topic::ALL[0]));
    for screen in Screen::iter().skip_while(|&screen| screen != Screen::Menu) {
        match screen.has_board() {
            true => app.add_systems(OnExit(screen), restore),
            false => app.add_systems(OnEnter(screen), clear_away),
        };
    }
}

/// The game that the store is reading, with its record if it is to be watched.
#[derive(Resource, Default)]
struct Awaited(Option<(GameId, Purpose, Option<Box<Entry>>)>);

/// The game that the current one has replaced, which can be brought back.
#[derive(Resource, Default)]
pub(crate) struct Replaced(pub(crate) Option<GameId>);

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    board: Option<ResMut<'w, Board>>,
    stack: ResMut<'w, BackStack>,
    awaited: ResMut<'w, Awaited>,
    replaced: ResMut<'w, Replaced>,
    dealing: ResMut<'w, Dealing>,
    judging: ResMut<'w, Judging>,
    saving: Saving<'w, 's>,
    saver: Res<'w, Saver>,
    screen: Res<'w, State<Screen>>,
    jobs: Res<'w, Jobs>,
    time: Res<'w, Time<Real>>,
    outcomes: MessageWriter<'w, Outcome>,
}

fn open_first_screen(launch: Res<Launch>, mut starter: Starter) {
    starter.stack.open(*starter.screen.get());
    if let Some(run) = &launch.opening {
        starter.play(None, run.clone());
    }
}

/// Handles only the frame's last request, since no earlier one would be seen.
fn start(mut starts: MessageReader<Start>, mut starter: Starter) {
    let Some(request) = starts.read().last().cloned() else { return };
    starter.awaited.0 = None;
    match request {
        Start::Deal(dealer, mode) => {
            starter.dealing.deal(dealer, mode, &starter.jobs, starter.time.elapsed())
        }
        Start::FromList(_) => starter.dealing.cancel(),
        Start::Stored(id, purpose) => starter.read(id, purpose, None),
        Start::Watch(entry) => starter.read(entry.game, Purpose::Watch, Some(entry)),
        Start::WatchGame(game, caption) => starter.watch(*game, Watched::Online(caption)),
        Start::Review(game) => starter.review(*game, None),
        Start::ReviewOwn(player) => {
            let Some(board) = &starter.board else { return };
            let mut game = board.run.clone();
            game.pause(starter.time.elapsed());
            starter.saving.note_a_review(board);
            starter.review(game, Some(player));
        }
        Start::Practice(puzzles) => {
            let run = puzzles[0].run.clone();
            starter.lay_over(Screen::Play, run, Session::Practice(Practising::new(puzzles)));
        }
        Start::Game(run) if run.mode().goal().is_some() => starter.retry_practice(*run),
        Start::Game(run) => starter.start_game(*run),
        Start::Lesson(topic) => {
            starter.teach(topic);
            starter.outcomes.write(Outcome::Started);
        }
    }
}

/// A suspended game has stayed open in the store, since a review and its practice store nothing.
fn restore(mut starter: Starter) {
    let Some((mut run, session)) = starter.stack.take_suspended() else { return };
    if session.is_local() {
        run.resume(starter.time.elapsed());
    }
    if !session.is_local() || run.ending().is_none() {
        starter.outcomes.write(Outcome::Started);
    }
    starter.bring_in(run, session);
}

fn clear_away(mut starter: Starter) {
    starter.put_away();
    starter.replaced.0 = None;
    starter.commands.remove_resource::<Board>();
    starter.commands.insert_resource(Controllers::default());
}

fn take_stored_game(
    mut news: MessageReader<StoreNews>,
    mut starter: Starter,
    phase: Option<Res<State<Phase>>>,
) {
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    for StoreNews(news) in news.read() {
        let (id, purpose, mut run) = match *news {
            News::Game(id, purpose, ref run) => (id, purpose, Run::clone(run)),
            News::Replaced(id) => {
                starter.replaced.0 = Some(id);
                continue;
            }
            _ => continue,
        };
        let awaited = starter.awaited.0.take_if(|awaited| (awaited.0, awaited.1) == (id, purpose));
        match (purpose, awaited.map(|(.., entry)| entry)) {
            (_, None) | (Purpose::Watch, Some(None)) | (Purpose::Share, _) => {}
            (Purpose::Watch, Some(Some(entry))) => starter.watch(run, Watched::Record(entry)),
            (Purpose::Review(player), _) => starter.review(run, Some(player)),
            (Purpose::Beat(_), _) => starter.start_game(run),
            (Purpose::Continue, _) => {
                starter.replaced.0 = None;
                // A game that is brought back in the middle of play goes on without a pause.
                if is_running {
                    run.resume(starter.time.elapsed());
                }
                starter.play(Some(id), run);
                let outcome = if is_running { Outcome::Started } else { Outcome::Resumed };
                starter.outcomes.write(outcome);
            }
        }
    }
}

fn take_deal(mut starter: Starter) {
    let Some(Dealt::Game(mode, deal)) = starter.dealing.take_done(Work::Game) else { return };
    match deal {
        Some(deal) => starter.start_game(Run::new(mode, Round::dealt(deal))),
        None => _ = starter.outcomes.write(Outcome::CannotDeal),
    }
}

impl Starter<'_, '_> {
    fn read(&mut self, id: GameId, purpose: Purpose, entry: Option<Box<Entry>>) {
        self.awaited.0 = Some((id, purpose, entry));
        self.saver.send(Request::ReadGame(id, purpose));
    }

    fn start_game(&mut self, run: Run) {
        self.play(None, run);
        self.outcomes.write(Outcome::Started);
    }

    /// `id` is `None` for a game that is new to the store.
    fn play(&mut self, id: Option<GameId>, mut run: Run) {
        if run.mode().parts().timekeeper == Timekeeper::Server {
            let lobby = if run.rules().has_rival_boards() { Screen::Room } else { Screen::Online };
            self.stack.open(lobby);
            self.stack.push(Screen::Play, None);
            self.bring_in(run, Session::Online);
            return;
        }
        let now = self.time.elapsed();
        // A countdown starts at once, and any other new clock still waits for the first pick.
        if id.is_none() {
            run.resume(now);
        }
        // The last game is saved before the store hears of this one.
        self.put_away();
        self.saving.open(id, &run);
        self.stack.open(Screen::Play);
        let rivals = Rivals::of(&run, || self.dealing.next_seed(), now).map(Box::new);
        self.swap(Board::new(run, Session::Local(rivals)));
    }

    fn teach(&mut self, topic: Topic) {
        let (lesson, run) = Lesson::begin(topic);
        self.bring_in(run, Session::Lesson(lesson));
    }

    fn watch(&mut self, game: Run, watched: Watched) {
        let (playback, run) = Playback::begin(game, &self.jobs, self.time.elapsed());
        self.lay_over(Screen::Watch, run, Session::Watch(playback, watched));
    }

    fn review(&mut self, game: Run, player: Option<PlayerId>) {
        let (mut playback, run) = Playback::begin(game.clone(), &self.jobs, self.time.elapsed());
        playback.pause(self.time.elapsed());
        if let Some(player) = player {
            self.saver.send(Request::ReadRecent(player));
        }
        let reviewing = Reviewing::new(game, player).into();
        self.lay_over(Screen::Review, run, Session::Review(playback, reviewing));
    }

    /// Puts another start on the board, within the same practice.
    fn retry_practice(&mut self, run: Run) {
        let practising = self.board.as_ref().and_then(|board| board.session.practising().cloned());
        if let Some(practising) = practising {
            self.bring_in(run, Session::Practice(practising));
            self.outcomes.write(Outcome::Started);
        }
    }

    /// Opens a screen from which Esc leads back to the current one.
    fn lay_over(&mut self, screen: Screen, run: Run, session: Session) {
        // The player has left in this same frame.
        if self.stack.top() != *self.screen.get() {
            return;
        }
        let now = self.time.elapsed();
        match self.bring_in(run, session) {
            None => self.stack.push(screen, None),
            Some(Board { mut run, mut session, .. }) => match &mut session {
                Session::Local(_) => {
                    run.pause(now);
                    self.stack.push(screen, Some((run, session)));
                }
                Session::Review(playback, _) => {
                    playback.pause(now);
                    self.stack.push(screen, Some((run, session)));
                }
                // What a server has said at the end of its game is gone by then, and a record that
                // has been reviewed need not be watched again.
                _ => self.stack.replace(screen),
            },
        }
        self.outcomes.write(Outcome::Started);
    }

    /// Returns the board that was on screen.
    fn bring_in(&mut self, run: Run, session: Session) -> Option<Board> {
        self.put_away();
        self.swap(Board::new(run, session))
    }

    fn swap(&mut self, new: Board) -> Option<Board> {
        let Some(board) = &mut self.board else {
            self.commands.insert_resource(new);
            return None;
        };
        Some(std::mem::replace(board, new))
    }

    /// Saves the current board, and stops all work for it.
    fn put_away(&mut self) {
        self.awaited.0 = None;
        self.dealing.cancel();
        self.judging.cancel();
        if let Some(board) = &self.board {
            self.saving.save_stopped(board);
        }
    }
}

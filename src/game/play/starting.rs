//! Brings a new [`Board`] in, and puts the last one away.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, Controllers, CurrentLesson, Dealing, Outcome, Playing, Practising, Reviewing, Rivals,
    Seeking, Start, Work, board::Watching, judging::Judging, matching::Matching, saving::Saving,
};
use crate::{
    game::shell::{JobResults, Launch, Phase, Screen, Step, StoreNews, Waker},
    language::Phrase,
    modes::{Moment, Run},
    records::{Entry, GameId, PlayerId, Replay},
    review::StepIndex,
    round::Round,
    seat::{Lesson, Topic},
    store::data::{News, Purpose},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Awaited>().init_resource::<Replaced>();
    let systems = (start, take_stored_game, take_deal.in_set(JobResults)).chain();
    app.add_systems(Update, systems.in_set(Step::Resolve).after(Matching));
    // A player who has gone elsewhere no longer wants the game.
    let has_moved = state_changed::<Screen>.or_eager(state_changed::<Phase>);
    let forget = |mut awaited: ResMut<Awaited>| awaited.0 = None;
    app.add_systems(Update, forget.in_set(Step::Input).run_if(has_moved));
    app.add_systems(OnExit(Screen::Loading), |launch: Res<Launch>, mut starter: Starter| {
        launch.opening.iter().for_each(|run| starter.play(None, run.clone()));
    });
    app.add_systems(OnEnter(Screen::Lesson), |mut starter: Starter| starter.teach(Topic::ALL[0]));
    app.add_systems(OnExit(Screen::Review), go_back_to_the_game);
    app.add_systems(OnExit(Screen::Play), go_back_to_the_review);
    for screen in [
        Screen::Menu,
        Screen::Records,
        Screen::Online,
        Screen::Room,
        Screen::Library,
        Screen::Editor,
    ] {
        app.add_systems(OnEnter(screen), |mut starter: Starter| {
            starter.put_away();
            starter.end_study();
            starter.replaced.0 = None;
            starter.commands.insert_resource(Controllers::default());
        });
    }
}

/// The store is reading this game.
#[derive(Resource, Default)]
struct Awaited(Option<(GameId, Purpose)>);

/// The game that is being played has taken the place of this one, which can be brought back.
#[derive(Resource, Default)]
pub(crate) struct Replaced(pub(crate) Option<GameId>);

/// This was the last game that the player has asked to watch.
#[derive(Resource)]
pub(crate) enum Watched {
    Record(Entry),
    /// These words say whose entry of a server's table it is.
    Online(Phrase),
}

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    current: Option<Playing<'w>>,
    awaited: ResMut<'w, Awaited>,
    replaced: ResMut<'w, Replaced>,
    dealing: ResMut<'w, Dealing>,
    judging: ResMut<'w, Judging>,
    saving: Saving<'w, 's>,
    reviewing: Option<Res<'w, Reviewing>>,
    screen: Res<'w, State<Screen>>,
    waker: Res<'w, Waker>,
    time: Res<'w, Time<Real>>,
}

/// Of several requests in one frame, only the last would be seen.
fn start(
    mut starts: MessageReader<Start>,
    mut starter: Starter,
    mut outcomes: MessageWriter<Outcome>,
) {
    let Some(request) = starts.read().last().cloned() else { return };
    let now = starter.time.elapsed();
    starter.awaited.0 = None;
    match request {
        Start::Deal(dealer, mode) => return starter.dealing.deal(dealer, Work::Game(mode), now),
        Start::Stored(id, purpose) => return starter.read(id, purpose),
        Start::Watch(entry) => {
            starter.read(entry.game, Purpose::Watch);
            return starter.commands.insert_resource(Watched::Record(*entry));
        }
        Start::WatchGame(game, caption) => {
            starter.watch(*game, None);
            starter.commands.insert_resource(Watched::Online(caption));
        }
        Start::Review(game) => starter.review(*game, None),
        Start::ReviewOwn(player) => {
            let Some(mut game) = starter.current.as_ref().map(|current| current.run.clone()) else {
                return;
            };
            game.pause(now);
            starter.saving.note_a_review(&game);
            starter.review(game, Some(player));
        }
        Start::Game(run) => starter.play(None, *run),
        Start::Lesson(topic) => starter.teach(topic),
    }
    outcomes.write(Outcome::Started);
}

/// The game has stayed open in the store meanwhile, since a review and its practice store nothing.
fn go_back_to_the_game(mut starter: Starter, mut outcomes: MessageWriter<Outcome>) {
    let is_on_the_board =
        starter.current.as_ref().is_some_and(|current| current.replay().is_some());
    let reviewing =
        starter.reviewing.as_ref().filter(|_| is_on_the_board && starter.screen.has_game());
    let Some(mut game) = reviewing.map(|reviewing| reviewing.game.clone()) else { return };
    starter.put_away();
    starter.end_study();
    game.resume(starter.time.elapsed());
    outcomes.write_batch(game.ending().is_none().then_some(Outcome::Started));
    starter.seat(game);
}

fn go_back_to_the_review(mut starter: Starter, mut outcomes: MessageWriter<Outcome>) {
    let is_practice =
        starter.current.as_ref().is_some_and(|current| current.run.mode().goal().is_some());
    let reviewing = starter
        .reviewing
        .as_ref()
        .filter(|_| is_practice && *starter.screen.get() == Screen::Review);
    if let Some((game, step)) =
        reviewing.map(|reviewing| (reviewing.game.clone(), reviewing.left_at))
    {
        starter.commands.remove_resource::<Practising>();
        starter.watch(game, Some(step));
        outcomes.write(Outcome::Started);
    }
}

fn take_stored_game(
    mut news: MessageReader<StoreNews>,
    mut starter: Starter,
    phase: Option<Res<State<Phase>>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let is_running = phase.is_some_and(|phase| *phase.get() == Phase::Running);
    for StoreNews(news) in news.read() {
        match *news {
            News::Replaced(id) => starter.replaced.0 = Some(id),
            News::Game(id, purpose, ref run) if starter.awaited.0 == Some((id, purpose)) => {
                outcomes.write(starter.use_stored(id, purpose, Run::clone(run), is_running));
            }
            _ => {}
        }
    }
}

fn take_deal(mut starter: Starter, mut outcomes: MessageWriter<Outcome>) {
    outcomes.write(match starter.dealing.take_done(|work| matches!(work, Work::Game(_))) {
        Some((Work::Game(mode), Some(deal))) => {
            starter.play(None, Run::new(mode, Round::dealt(deal)));
            Outcome::Started
        }
        Some(_) => Outcome::CannotDeal,
        None => return,
    });
}

impl Starter<'_, '_> {
    fn read(&mut self, id: GameId, purpose: Purpose) {
        self.awaited.0 = Some((id, purpose));
        self.saving.read(id, purpose);
    }

    fn use_stored(
        &mut self,
        id: GameId,
        purpose: Purpose,
        mut run: Run,
        is_running: bool,
    ) -> Outcome {
        match purpose {
            Purpose::Continue => {
                self.replaced.0 = None;
                // A game that is brought back in the middle of play goes on without a pause.
                if is_running {
                    run.resume(self.time.elapsed());
                }
                self.play(Some(id), run);
                return if is_running { Outcome::Started } else { Outcome::Resumed };
            }
            Purpose::Beat(_) => self.play(None, run),
            Purpose::Watch => self.watch(run, None),
            Purpose::Review(player) => self.review(run, Some(player)),
        }
        Outcome::Started
    }

    /// With a step, the tape is paused there.
    fn watch(&mut self, game: Run, step: Option<StepIndex>) {
        let (mut replay, run) = Replay::begin(game.tape_at(Moment::ZERO), self.time.elapsed());
        if step.is_some() {
            replay.toggle_pause(self.time.elapsed());
        }
        self.bring_in(run);
        self.commands.insert_resource(Watching(replay));
        self.commands.insert_resource(Seeking::of(game, step, &self.waker));
    }

    fn review(&mut self, game: Run, player: Option<PlayerId>) {
        self.watch(game.clone(), Some(StepIndex(0)));
        player.inspect(|&player| self.saving.read_recent(player));
        self.commands.insert_resource(Reviewing::new(game, player, *self.screen.get()));
    }

    fn end_study(&mut self) {
        self.commands.remove_resource::<Reviewing>();
        self.commands.remove_resource::<Practising>();
    }

    fn play(&mut self, id: Option<GameId>, mut run: Run) {
        self.put_away();
        if run.mode().goal().is_none() {
            self.end_study();
        }
        // A countdown starts at once, and any other new clock still waits for the first pick.
        if id.is_none() {
            run.resume(self.time.elapsed());
        }
        self.saving.open(id, &run);
        self.seat(run);
    }

    /// Gives the game to the player, and to its rivals if it has any.
    fn seat(&mut self, run: Run) {
        if let Some(rivals) = Rivals::of(&run, || self.dealing.next_seed(), self.time.elapsed()) {
            self.commands.insert_resource(rivals);
        }
        self.commands.insert_resource(Board::new(run));
    }

    fn teach(&mut self, topic: Topic) {
        let (lesson, run) = Lesson::begin(topic);
        self.bring_in(run);
        self.commands.insert_resource(CurrentLesson(lesson));
    }

    fn bring_in(&mut self, run: Run) {
        self.put_away();
        self.commands.insert_resource(Board::new(run));
    }

    fn put_away(&mut self) {
        self.awaited.0 = None;
        self.dealing.cancel();
        let Some(current) = &self.current else { return };
        if current.lesson().is_none() {
            self.saving.save_stopped(&current.run);
        }
        self.judging.cancel();
        self.commands.remove_resource::<Board>();
        self.commands.remove_resource::<CurrentLesson>();
        self.commands.remove_resource::<Watching>();
        self.commands.remove_resource::<Seeking>();
        self.commands.remove_resource::<Rivals>();
    }
}

//! Brings a new [`Board`] in, and puts the last one away.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, Controllers, CurrentLesson, Dealing, Outcome, Playing, Rivals, Start, Work,
    board::Watching, judging::Judging, matching::Matching, saving::Saving,
};
use crate::{
    game::shell::{JobResults, Launch, Phase, Screen, Step, StoreNews},
    language::Phrase,
    modes::{Moment, Run, Tape},
    records::{Entry, GameId, Replay},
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
    for screen in [Screen::Menu, Screen::Records, Screen::Online, Screen::Room] {
        app.add_systems(OnEnter(screen), |mut starter: Starter| {
            starter.put_away();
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
        Start::WatchTape(tape, caption) => {
            starter.watch(*tape);
            starter.commands.insert_resource(Watched::Online(caption));
        }
        Start::Game(run) => starter.play(None, *run),
        Start::Lesson(topic) => starter.teach(topic),
    }
    outcomes.write(Outcome::Started);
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
            Purpose::Watch => self.watch(run.tape_at(Moment::ZERO)),
        }
        Outcome::Started
    }

    fn watch(&mut self, tape: Tape) {
        let (replay, run) = Replay::begin(tape, self.time.elapsed());
        self.bring_in(run);
        self.commands.insert_resource(Watching(replay));
    }

    fn play(&mut self, id: Option<GameId>, mut run: Run) {
        self.put_away();
        // A countdown starts at once, and any other new clock still waits for the first pick.
        if id.is_none() {
            run.resume(self.time.elapsed());
        }
        self.saving.open(id, &run);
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
        if current.lesson().is_none() && current.replay().is_none() {
            self.saving.save_stopped(&current.run);
        }
        self.judging.cancel();
        self.commands.remove_resource::<Board>();
        self.commands.remove_resource::<CurrentLesson>();
        self.commands.remove_resource::<Watching>();
        self.commands.remove_resource::<Rivals>();
    }
}

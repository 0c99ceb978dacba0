//! Brings a new [`Board`] in, and puts the last one away.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, CurrentLesson, Dealing, Outcome, Playing, Shelf, Start, Work, board::Watching,
    job::JobResults, judging::Judging, matching::Matching, saving::Saving,
};
use crate::{
    game::shell::{Launch, Screen, Step},
    modes::Run,
    records::Replay,
    round::Round,
    seat::{Lesson, Topic},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (start, take_deal.in_set(JobResults)).chain();
    app.add_systems(Update, systems.in_set(Step::Resolve).after(Matching));
    app.add_systems(OnExit(Screen::Loading), |launch: Res<Launch>, mut starter: Starter| {
        launch.opening.iter().for_each(|run| starter.play(run.clone()));
    });
    app.add_systems(OnEnter(Screen::Lesson), |mut starter: Starter| starter.teach(Topic::ALL[0]));
    for screen in [Screen::Menu, Screen::Records] {
        app.add_systems(OnEnter(screen), |mut starter: Starter| starter.put_away());
    }
}

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    current: Option<Playing<'w>>,
    shelf: ResMut<'w, Shelf>,
    dealing: ResMut<'w, Dealing>,
    judging: ResMut<'w, Judging>,
    saving: Saving<'w>,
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
    match request {
        Start::Deal(dealer, mode) => return starter.dealing.deal(dealer, Work::Game(mode), now),
        Start::Continue(family) => {
            let Some(run) = starter.shelf.to_continue(family).cloned() else { return };
            starter.play(run);
            outcomes.write(Outcome::Resumed);
            return;
        }
        Start::Game(run) => starter.play(*run),
        Start::Lesson(topic) => starter.teach(topic),
        Start::Watch(record) => {
            let (replay, run) = Replay::begin(*record, now);
            starter.replace(run);
            starter.commands.insert_resource(Watching(replay));
        }
    }
    outcomes.write(Outcome::Started);
}

fn take_deal(mut starter: Starter, mut outcomes: MessageWriter<Outcome>) {
    outcomes.write(match starter.dealing.take_done(|work| matches!(work, Work::Game(_))) {
        Some((Work::Game(mode), Some(deal))) => {
            starter.play(Run::new(mode, Round::dealt(deal)));
            Outcome::Started
        }
        Some(_) => Outcome::CannotDeal,
        None => return,
    });
}

impl Starter<'_, '_> {
    /// A game takes the place of the unfinished one of its family.
    fn play(&mut self, run: Run) {
        let family = run.mode().family();
        self.saving.save(&run, None);
        self.replace(run);
        self.shelf.remove(family);
    }

    fn teach(&mut self, topic: Topic) {
        let (lesson, run) = Lesson::begin(topic);
        self.replace(run);
        self.commands.insert_resource(CurrentLesson(lesson));
    }

    fn replace(&mut self, run: Run) {
        self.put_away();
        self.dealing.cancel();
        self.commands.insert_resource(Board { run, seat: default() });
    }

    fn put_away(&mut self) {
        let Some(current) = &self.current else { return };
        let is_own = current.lesson().is_none() && current.replay().is_none();
        if is_own && current.run.ending().is_none() {
            let mut run = current.run.clone();
            run.pause(self.time.elapsed());
            self.shelf.put(run);
        }
        self.dealing.cancel();
        self.judging.cancel();
        self.commands.remove_resource::<Board>();
        self.commands.remove_resource::<CurrentLesson>();
        self.commands.remove_resource::<Watching>();
    }
}

//! Match resolution: the only systems that change the [`Board`]. No rule waits for an animation.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Board, Intent, Judging, Outcome,
    board::Role,
    dealing::{Dealing, Done, Purpose, Work},
    saving::Saving,
};
use crate::{
    game::{
        Launch, Step,
        settings::Settings,
        states::{Phase, Screen},
    },
    modes::{Act, Aid, Mode, Need, Playback, Run, Seen},
    round::{Lesson, Moment, Round, Topic, Wish},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, resolve.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), start_the_clock);
    app.add_systems(OnExit(Phase::Running), stop_the_clock);
    app.add_systems(OnEnter(Screen::Lesson), begin_the_lesson);
    for screen in [Screen::Lesson, Screen::Watch] {
        app.add_systems(OnExit(screen), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
            if board.game().is_none() {
                board.clear(time.elapsed());
            }
        });
    }
}

/// All that an intent is resolved with.
struct Context<'a> {
    dealing: &'a mut Dealing,
    settings: &'a Settings,
    launch: &'a Launch,
    now: Moment,
}

/// The intents come before the jobs' results, as they are about the board that the player saw.
fn resolve(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    mut dealing: ResMut<Dealing>,
    mut judging: ResMut<Judging>,
    mut saving: Saving,
    (settings, launch, time): (Res<Settings>, Res<Launch>, Res<Time<Real>>),
    mut outcomes: MessageWriter<Outcome>,
) {
    let now = time.elapsed();
    let with = &mut Context { dealing: &mut dealing, settings: &settings, launch: &launch, now };
    let mut announce = |outcome: Option<Outcome>, board: &mut Board| {
        if outcome.as_ref().is_some_and(Outcome::changes_tiles) {
            board.revision.advance();
        }
        saving.follow(board);
        outcomes.write_batch(outcome);
    };
    if board.run.runs_out_in(now) == Some(Duration::ZERO) {
        board.run.expire(now);
        announce(Some(Outcome::OutOfTime), &mut board);
    }
    for intent in intents.read() {
        announce(board.apply(intent, with), &mut board);
    }
    if let Some(done) = with.dealing.take_done() {
        announce(board.accept(done, with), &mut board);
    }
    if let Some(answer) = judging.take_answer(board.revision) {
        announce(board.act(Act::Learn(answer), now), &mut board);
    }
}

fn start_the_clock(mut board: ResMut<Board>, time: Res<Time<Real>>) {
    board.set_changed();
    if board.playback().is_none() {
        board.run.resume(time.elapsed());
    }
}

fn stop_the_clock(
    mut board: ResMut<Board>,
    mut dealing: ResMut<Dealing>,
    mut saving: Saving,
    time: Res<Time<Real>>,
) {
    board.run.pause(time.elapsed());
    saving.save(&board);
    // It would end the pause. It is asked for again when play goes on.
    if dealing.is_making(Work::Stage) {
        dealing.cancel();
    }
}

fn begin_the_lesson(mut board: ResMut<Board>, mut dealing: ResMut<Dealing>, time: Res<Time<Real>>) {
    dealing.cancel();
    board.teach(Topic::ALL[0], time.elapsed());
}

impl Board {
    fn apply(&mut self, intent: &Intent, with: &mut Context) -> Option<Outcome> {
        let now = with.now;
        if let Role::Watch(playback) = &mut self.role {
            return watch(playback, &mut self.run, intent, now);
        }
        let is_refused = |aid| !self.run.allows(aid);
        match *intent {
            Intent::Pick(tile) => {
                let (kind, run) = (self.round().tiles().get(tile)?.kind, &mut self.run);
                let mut pick = || run.act(Act::Pick(tile), now);
                return match &mut self.role {
                    Role::Lesson(lesson) => lesson.pick(kind, pick),
                    _ => pick(),
                }
                .map(Outcome::Round);
            }
            Intent::Undo | Intent::Redo if is_refused(Aid::Study) => {
                return Some(Outcome::Refused(Aid::Study));
            }
            Intent::Shuffle if is_refused(Aid::Shuffle) => {
                return Some(Outcome::Refused(Aid::Shuffle));
            }
            Intent::Ask(wish) if is_refused(Aid::for_wish(wish)) => {
                return Some(Outcome::Refused(Aid::for_wish(wish)));
            }
            // A shuffle that has not arrived yet is the last move all the same.
            Intent::Undo if with.dealing.is_making(Work::Shuffle) => with.dealing.cancel(),
            Intent::Undo => return self.act(Act::Undo, now),
            Intent::Redo => return self.act(Act::Redo, now),
            Intent::ShowNext => return self.act(Act::ShowNext, now),
            Intent::Ask(wish) if wish != Wish::ShowMe || !self.round().is_showing() => {
                let granted = self.act(Act::Wish(wish), now);
                return granted.or(self.round().is_wish_waiting().then_some(Outcome::Thinking));
            }
            Intent::LetGo | Intent::Ask(_) => {
                self.run.let_go(self.warns_early(with.settings));
                return Some(Outcome::LetGo);
            }
            Intent::LightTwins(None) if self.round().lit_twins().is_none() => {
                return Some(Outcome::NoTile);
            }
            Intent::LightTwins(tile) => self.run.toggle_twins(tile),
            Intent::Shuffle => self.ask_for_shuffle(with),
            Intent::GoOn => return self.meet_need(with),
            Intent::DealAgain if let Some(dealer) = self.run.dealer() => {
                with.dealing.deal(dealer, Purpose::Game(self.run.mode().clone()), now);
            }
            Intent::Restart | Intent::DealAgain => {
                return self.begin(self.run.restarted(with.launch.today()), with);
            }
            Intent::Deal(ref dealer, ref mode) => {
                with.dealing.deal(dealer.clone(), Purpose::Game(mode.clone()), now)
            }
            Intent::Begin(ref run) => return self.begin(Run::clone(run), with),
            Intent::Continue(family) => {
                with.dealing.cancel();
                return self.take_up(family, now).map(|()| Outcome::Resumed);
            }
            Intent::Watch(ref record) => {
                let (playback, run) = Playback::begin((**record).clone(), now);
                with.dealing.cancel();
                self.lay(run, Role::Watch(playback.into()), now);
                return Some(Outcome::Started);
            }
            Intent::Teach(topic) => {
                self.lesson()?;
                self.teach(topic, now);
                return Some(Outcome::Started);
            }
            Intent::StopDealing => with.dealing.cancel(),
            Intent::HoldPlayback | Intent::ChangeSpeed => {}
        }
        None
    }

    fn act(&mut self, act: Act, now: Moment) -> Option<Outcome> {
        self.run.act(act, now).map(Outcome::Round)
    }

    fn begin(&mut self, run: Run, with: &mut Context) -> Option<Outcome> {
        with.dealing.cancel();
        self.lay(run, Role::Game, with.now);
        Some(Outcome::Started)
    }

    fn teach(&mut self, topic: Topic, now: Moment) {
        let (lesson, round) = Lesson::begin(topic);
        self.lay(Run::new(Mode::Given, round), Role::Lesson(lesson), now);
    }

    fn meet_need(&mut self, with: &mut Context) -> Option<Outcome> {
        match self.run.need().filter(|_| with.dealing.under_way().is_none())? {
            Need::Shuffle => self.ask_for_shuffle(with),
            Need::Deal(dealer) => with.dealing.deal(dealer, Purpose::Stage, with.now),
            Need::Stage(board) => return self.enter_stage(Round::new(board.position().clone())),
        }
        None
    }

    fn enter_stage(&mut self, round: Round) -> Option<Outcome> {
        self.run.enter_stage(round).map(|()| Outcome::Started)
    }

    fn ask_for_shuffle(&self, with: &mut Context) {
        if !self.round().is_won() && !with.dealing.is_making(Work::Deal) {
            with.dealing.shuffle(self, with.now);
        }
    }

    fn accept(&mut self, done: Done, with: &mut Context) -> Option<Outcome> {
        match done {
            Done::Dealt(Purpose::Game(mode), Ok(deal)) => {
                self.begin(Run::new(mode, Round::dealt(deal)), with)
            }
            Done::Dealt(Purpose::Stage, Ok(deal)) => self.enter_stage(Round::dealt(deal)),
            Done::Shuffled(revision, _) if revision != self.revision => {
                self.ask_for_shuffle(with);
                None
            }
            Done::Shuffled(_, Some(deal)) => self.act(Act::Shuffle(deal), with.now),
            Done::Dealt(_, Err(_)) => Some(Outcome::CannotDeal),
            Done::Shuffled(_, None) => Some(Outcome::CannotShuffle),
        }
    }
}

/// Nothing that the player does changes the game that they are watching.
fn watch(playback: &mut Playback, run: &mut Run, intent: &Intent, now: Moment) -> Option<Outcome> {
    match intent {
        Intent::HoldPlayback => playback.toggle_pause(now),
        Intent::ChangeSpeed => playback.change_speed(now),
        Intent::GoOn => match playback.step(run, now)? {
            Seen::Event(event) => return Some(Outcome::Round(event)),
            Seen::Stage => return Some(Outcome::Started),
            Seen::Nothing => {}
        },
        _ => {}
    }
    None
}

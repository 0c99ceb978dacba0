//! Match resolution: the only systems that change the [`Board`]. No rule waits for an animation.

use std::mem;

use bevy::prelude::*;

use super::{
    Board, Intent, Judging, Outcome,
    dealing::{Dealing, Done, Work},
};
use crate::{
    game::{
        Step,
        settings::{Settings, Switch},
        states::{Phase, Screen},
    },
    round::{Lesson, Moment, Round, Topic, Wish},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, resolve.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.resume(time.elapsed());
    });
    app.add_systems(OnExit(Phase::Running), |mut board: ResMut<Board>, time: Res<Time<Real>>| {
        board.round.pause(time.elapsed());
    });
    app.add_systems(OnEnter(Screen::Lesson), set_the_game_aside);
    app.add_systems(OnExit(Screen::Lesson), bring_the_game_back);
}

/// The intents come first, as they are about the board that the player saw.
fn resolve(
    mut intents: MessageReader<Intent>,
    mut board: ResMut<Board>,
    mut dealing: ResMut<Dealing>,
    mut judging: ResMut<Judging>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut outcomes: MessageWriter<Outcome>,
) {
    let mut announce = |outcome: Option<Outcome>, board: &mut Board| {
        if outcome.as_ref().is_some_and(Outcome::changes_tiles) {
            board.revision.advance();
        }
        outcomes.write_batch(outcome);
    };
    for intent in intents.read() {
        announce(board.apply(intent, &mut dealing, &settings, time.elapsed()), &mut board);
    }
    if let Some(done) = dealing.take_done() {
        announce(board.accept(done, &mut dealing, time.elapsed()), &mut board);
    }
    if let Some(answer) = judging.take_answer(board.revision) {
        announce(board.round.learn(answer).map(Outcome::Round), &mut board);
    }
}

fn set_the_game_aside(mut board: ResMut<Board>, mut dealing: ResMut<Dealing>) {
    dealing.cancel();
    let (lesson, round) = Lesson::begin(Topic::ALL[0]);
    let game = mem::replace(&mut board.round, round);
    board.lesson = Some((lesson, game));
    board.revision.advance();
}

fn bring_the_game_back(mut board: ResMut<Board>) {
    if let Some((_, game)) = board.lesson.take() {
        board.round = game;
        board.revision.advance();
    }
}

impl Board {
    fn apply(
        &mut self,
        intent: &Intent,
        dealing: &mut Dealing,
        settings: &Settings,
        now: Moment,
    ) -> Option<Outcome> {
        let round = &mut self.round;
        let warns_early = settings.is_on(Switch::EarlyWarning);
        match (intent, &self.dealer) {
            (Intent::Pick(tile), _) => {
                return match &mut self.lesson {
                    Some((lesson, _)) => lesson.pick(round, *tile, now),
                    None => round.pick(*tile, now),
                }
                .map(Outcome::Round);
            }
            // A shuffle that has not arrived yet is the last move all the same.
            (Intent::Undo, _) if dealing.is_making(Work::Shuffle) => dealing.cancel(),
            (Intent::Undo, _) => return round.undo().map(Outcome::Round),
            (Intent::Redo, _) => return round.redo().map(Outcome::Round),
            (Intent::ShowNext, _) => return round.show_next(now).map(Outcome::Round),
            (Intent::Ask(wish), _) if *wish != Wish::ShowMe || !round.is_showing() => {
                let granted = round.wish(*wish).map(Outcome::Round);
                return granted.or(round.is_wish_waiting().then_some(Outcome::Thinking));
            }
            (Intent::LetGo | Intent::Ask(_), _) => {
                round.let_go(warns_early);
                return Some(Outcome::LetGo);
            }
            (Intent::LightTwins(None), _) if round.lit_twins().is_none() => {
                return Some(Outcome::NoTile);
            }
            (Intent::LightTwins(tile), _) => round.toggle_twins(*tile),
            (Intent::Restart, _) | (Intent::DealAgain, None) => {
                dealing.cancel();
                round.restart();
                return Some(Outcome::Started);
            }
            (Intent::Teach(topic), _) => {
                let (lesson, _) = self.lesson.as_mut()?;
                (*lesson, *round) = Lesson::begin(*topic);
                return Some(Outcome::Started);
            }
            (Intent::Shuffle, _) => self.ask_for_shuffle(dealing, now),
            (Intent::Deal(dealer), _) | (Intent::DealAgain, Some(dealer)) => {
                dealing.deal(dealer.clone(), now);
            }
            (Intent::StopDealing, _) => dealing.cancel(),
        }
        None
    }

    fn ask_for_shuffle(&self, dealing: &mut Dealing, now: Moment) {
        if !self.round.is_won() && !dealing.is_making(Work::Deal) {
            dealing.shuffle(self, now);
        }
    }

    fn accept(&mut self, done: Done, dealing: &mut Dealing, now: Moment) -> Option<Outcome> {
        Some(match done {
            Done::Dealt(dealer, Ok(deal)) => {
                (self.round, self.dealer) = (Round::dealt(deal), Some(dealer));
                Outcome::Started
            }
            Done::Shuffled(revision, _) if revision != self.revision => {
                self.ask_for_shuffle(dealing, now);
                return None;
            }
            Done::Shuffled(_, Some(deal)) => Outcome::Round(self.round.take_shuffle(&deal)),
            Done::Dealt(_, Err(_)) => Outcome::CannotDeal,
            Done::Shuffled(_, None) => Outcome::CannotShuffle,
        })
    }
}

//! The game is saved when it starts, after every move, as its clock runs, and when it is left.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Board, Outcome, Playing};
use crate::{
    game::shell::{LastChanges, Launch, Pace, Saver, Screen, Step, may_end},
    modes::Run,
    records::{Category, Record},
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedTime>().init_resource::<LastRecord>();
    let is_in_play = in_state(Screen::Play);
    app.add_systems(Update, save_as_the_clock_runs.in_set(Step::Show).run_if(is_in_play.clone()));
    let save = |mut saving: Saving, board: Res<Board>| saving.save_clock(&board.run);
    app.add_systems(Last, save.in_set(LastChanges).run_if(may_end.and_then(is_in_play)));
}

/// A crash can lose this much of the clock. Whole seconds have their frames anyway.
const SECONDS_BETWEEN_SAVES: u64 = 2;

/// What the clock showed at the last save.
#[derive(Resource, Default)]
struct SavedTime(Duration);

/// The record of the game that ended last, without the player's name.
#[derive(Resource, Default)]
pub(crate) struct LastRecord(pub(crate) Option<Record>);

#[derive(SystemParam)]
pub(super) struct Saving<'w> {
    saved_time: ResMut<'w, SavedTime>,
    last_record: ResMut<'w, LastRecord>,
    saver: Res<'w, Saver>,
    launch: Res<'w, Launch>,
    time: Res<'w, Time<Real>>,
}

impl Saving<'_> {
    pub(super) fn follow(&mut self, outcome: &Outcome, game: &Run) {
        // A game counts from its first move, and Rush can run out before any.
        let has_begun = match outcome {
            Outcome::OutOfTime => game.tape().moves.is_empty(),
            _ if outcome.played().is_some() => game.tape().moves.len() == 1,
            _ => return,
        };
        self.save(game, has_begun.then(|| Change::Begun(Category::of(game.tape()))));
    }

    pub(super) fn save_clock(&mut self, game: &Run) {
        let has_run = game.time(self.time.elapsed()) != self.saved_time.0;
        if has_run && game.ending().is_none() {
            self.save(game, None);
        }
    }

    pub(super) fn save(&mut self, game: &Run, begun: Option<Change>) {
        let (now, when) = (self.time.elapsed(), (self.launch.calendar)());
        let saved = game.saved(now, when).into();
        self.saved_time.0 = game.time(now);
        self.last_record.0 = Record::of(game, default(), when);
        // The save is the more urgent, but a record must find its game counted.
        let changes = match game.ending() {
            Some(_) => [begun, Some(Change::Ended(saved))],
            None => [Some(Change::Game(saved)), begun],
        };
        changes.into_iter().flatten().for_each(|change| self.saver.send(change));
    }
}

/// Its frames also let a suspension be noticed while the clock is hidden.
fn save_as_the_clock_runs(mut pace: Pace, mut saving: Saving, playing: Playing) {
    let next_after = |time: Duration| {
        Duration::from_secs((time.as_secs() / SECONDS_BETWEEN_SAVES + 1) * SECONDS_BETWEEN_SAVES)
    };
    let time = playing.time(pace.now());
    if time >= next_after(saving.saved_time.0) {
        saving.save_clock(&playing.run);
    }
    pace.wake_at_any(playing.moment_of(next_after(time), pace.now()));
}

//! The game is saved after every move, as its clock runs, and when it is left.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::civil::DateTime;

use super::{Board, board::Revision};
use crate::{
    game::{
        Launch, Step,
        keeping::{Keeping, LastChanges, may_end},
        pace::Pace,
    },
    store::data::Change,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSave>();
    app.add_systems(Update, save_the_clock.in_set(Step::Show));
    let save = |mut saving: Saving, board: Res<Board>| saving.save(&board);
    app.add_systems(Last, save.in_set(LastChanges).run_if(may_end));
}

/// The most of the clock that a crash can lose. Whole seconds have their frames anyway.
const SECONDS_BETWEEN_SAVES: u64 = 2;

#[derive(Resource, Default)]
pub(in crate::game) struct LastSave {
    laid_at: Option<Revision>,
    moves: usize,
    time: Duration,
    ended: Option<DateTime>,
}

impl LastSave {
    /// By this the record of the game on the table is known, once that game has ended.
    pub(in crate::game) fn ended(&self) -> Option<DateTime> {
        self.ended
    }
}

#[derive(SystemParam)]
pub(super) struct Saving<'w> {
    last: ResMut<'w, LastSave>,
    keeping: ResMut<'w, Keeping>,
    launch: Res<'w, Launch>,
    time: Res<'w, Time<Real>>,
}

impl Saving<'_> {
    /// Saves the game unless only its clock has changed.
    pub(super) fn follow(&mut self, board: &Board) {
        let LastSave { laid_at, moves, .. } = *self.last;
        if (laid_at, moves) != (Some(board.laid_at), board.run.moves_made())
            || board.run.ending().is_some()
        {
            self.save(board);
        }
    }

    pub(super) fn save(&mut self, board: &Board) {
        let Some(game) = board.game() else { return };
        let (now, moves, laid_at) = (self.time.elapsed(), game.moves_made(), Some(board.laid_at));
        let (last, time) = (&*self.last, game.time(now));
        let is_the_same_game = last.laid_at == laid_at;
        let is_unchanged = (last.moves, last.time) == (moves, time) && game.ending().is_none();
        if is_the_same_game && (is_unchanged || last.ended.is_some()) {
            return;
        }
        // Rush can run out before any move.
        let has_begun =
            is_the_same_game && last.moves == 0 && (moves > 0 || game.ending().is_some());
        let when = (self.launch.calendar)();
        let (saved, ended) = (game.saved(now, when).into(), game.ending().map(|_| when));
        // The save is the more urgent, but a record must find its game counted.
        let begun = has_begun.then(|| Change::Begun(game.category()));
        let changes = match ended {
            Some(_) => [begun, Some(Change::Ended(saved))],
            None => [Some(Change::Game(saved)), begun],
        };
        changes.into_iter().flatten().for_each(|change| self.keeping.send(change));
        *self.last = LastSave { laid_at, moves, time, ended };
    }
}

/// Its frames also let a suspension be noticed while the clock is hidden.
fn save_the_clock(mut pace: Pace, mut saving: Saving, board: Res<Board>) {
    let next_after = |time: Duration| {
        Duration::from_secs((time.as_secs() / SECONDS_BETWEEN_SAVES + 1) * SECONDS_BETWEEN_SAVES)
    };
    let Some(time) = board.game().map(|game| game.time(pace.now())) else { return };
    if time >= next_after(saving.last.time) {
        saving.save(&board);
    } else {
        saving.follow(&board);
    }
    pace.wake_at_any(board.moment_of(next_after(time), pace.now()));
}

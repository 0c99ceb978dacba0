//! Moves the bots and the ghost, and lands attacks, as the game's clock runs.

use bevy::prelude::*;

use super::{
    Board, Session,
    matching::{Matching, Resolver, resolve_intents},
    messages::RivalChanged,
};
use crate::{
    deal::Seed,
    game::shell::{Job, Jobs, Pace, Phase, Screen},
    modes::{Driver, GhostRun, Moment, Run, Shuffle},
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Screen::Play).and_then(in_state(Phase::Running));
    let systems = (drive, move_ghost).chain().in_set(Matching).after(resolve_intents);
    app.add_systems(Update, systems.run_if(is_running));
}

/// The bots and the ghost of a game that no server runs.
pub(crate) struct Rivals {
    driver: Driver,
    ghost: Option<GhostRun>,
    /// The search for a bot's shuffle.
    shuffle: Option<Job<Shuffle>>,
}

impl Rivals {
    /// Returns `None` for a game with neither bots nor a ghost.
    pub(super) fn of(run: &Run, seed: impl FnOnce() -> Seed, now: Moment) -> Option<Self> {
        if !run.rules().has_rival_boards() && run.ghost().is_none() {
            return None;
        }
        let (time, mut ghost) = (run.time(now), run.ghost().map(GhostRun::new));
        while ghost.as_mut().and_then(|ghost| ghost.step(time)).is_some() {}
        Some(Self { driver: Driver::new(seed(), time), ghost, shuffle: None })
    }

    pub(crate) fn ghost(&self) -> Option<&GhostRun> {
        self.ghost.as_ref()
    }

    pub(super) fn is_shuffling(&self) -> bool {
        self.shuffle.is_some()
    }

    pub(super) fn shuffle(&mut self, run: &Run, seat: SeatId, jobs: &Jobs) {
        let (search, seed) = (run.shuffle_search(seat), self.driver.next_seed());
        self.shuffle = Some(jobs.compute(move |stop| search(seed, stop)));
    }

    pub(super) fn take_shuffle(&mut self) -> Option<Shuffle> {
        Job::take_finished(&mut self.shuffle)
    }
}

/// A bot's planning does not count as a change to the board.
pub(super) fn drive(mut pace: Pace, mut resolver: Resolver) {
    while let Board { run, session: Session::Local(Some(rivals)), .. } =
        resolver.board.bypass_change_detection()
        && let Some(due) = rivals.driver.due(run)
    {
        let time = run.time(pace.now());
        let Some(played) = rivals.driver.step(run, time) else {
            return pace.wake_at_any(run.moment_of(due).filter(|_| time < due));
        };
        resolver.board.set_changed();
        resolver.follow(played);
    }
}

fn move_ghost(mut pace: Pace, mut board: ResMut<Board>, mut changes: MessageWriter<RivalChanged>) {
    let Board { run, session: Session::Local(Some(rivals)), .. } = board.bypass_change_detection()
    else {
        return;
    };
    let Some(ghost) = &mut rivals.ghost else { return };
    let number = run.rules().boards().count();
    while let Some(played) = ghost.step(run.time(pace.now())) {
        if played.is_own() && played.change.is_some() {
            changes.write(RivalChanged { number, tiles_left: ghost.run().round().tiles_left() });
        }
    }
    pace.wake_at_any(ghost.due().and_then(|due| run.moment_of(due)));
}

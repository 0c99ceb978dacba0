//! The bots and the ghost move as the game's clock runs, and attacks land by it.

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};

use super::{
    Board, Outcome,
    matching::{Matching, Resolver, resolve_intents},
    messages::RivalChanged,
};
use crate::{
    deal::{Deal, Seed},
    game::shell::{Job, JobResults, Pace, Phase, Screen, Waker},
    modes::{Driver, GhostRun, Moment, Run},
    round::{Move, Played, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_shuffle.in_set(JobResults), drive, start_shuffle, move_ghost).chain();
    let is_played = in_state(Screen::Play).and_then(in_state(Phase::Running));
    let systems = systems.in_set(Matching).after(resolve_intents);
    app.add_systems(Update, systems.run_if(is_played.and_then(resource_exists::<Rivals>)));
}

/// It exists while the player's game has a ghost, or is a race that no server runs.
#[derive(Resource)]
pub(crate) struct Rivals {
    driver: Driver,
    ghost: Option<GhostRun>,
    shuffle: Option<Shuffle>,
}

/// A bot's shuffle, which is made in the background as the player's is.
struct Shuffle {
    seat: SeatId,
    /// It is of the board after this many changes.
    changes: usize,
    job: Job<Option<Deal>>,
}

impl Rivals {
    pub(super) fn of(run: &Run, seed: impl FnOnce() -> Seed, now: Moment) -> Option<Self> {
        let has_bots = run.rules().race().is_some() && run.mode().online().is_none();
        (has_bots || run.ghost().is_some()).then_some(())?;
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

    #[cfg(test)]
    pub(crate) fn is_computing(&self) -> bool {
        self.shuffle.as_ref().is_some_and(|shuffle| shuffle.job.is_computing())
    }
}

fn drive(
    mut pace: Pace,
    mut rivals: ResMut<Rivals>,
    mut resolver: Resolver,
    mut changes: MessageWriter<RivalChanged>,
) {
    let time = resolver.board.run.time(pace.now());
    while let Some(due) = rivals.driver.due(&resolver.board.run) {
        if time < due {
            return pace.wake_at_any(resolver.board.run.moment_of(due));
        }
        let Some(played) = rivals.driver.step(&mut resolver.board.run, time) else { return };
        follow(played, &mut resolver, &mut changes);
    }
}

/// A rival's move is no [`Outcome`], since it must not disturb what the player is being shown.
fn follow(played: Played, resolver: &mut Resolver, changes: &mut MessageWriter<RivalChanged>) {
    let Played::Rival(..) = played else {
        return resolver.at_the_seat(|seat, run, _| Some(seat.follow(run, played)));
    };
    changes.write_batch(RivalChanged::by(&played, &resolver.board.run));
    resolver.saving.save_move(&resolver.board.run);
    resolver.announce(resolver.board.run.rules().winner().map(Outcome::Beaten));
}

fn start_shuffle(mut pace: Pace, mut rivals: ResMut<Rivals>, board: Res<Board>, waker: Res<Waker>) {
    let next = Driver::next_shuffle(&board.run).filter(|_| !rivals.is_shuffling());
    let Some((due, seat)) = next else { return };
    if board.run.time(pace.now()) < due {
        return pace.wake_at_any(board.run.moment_of(due));
    }
    let (round, seed) = (board.run.round_of(seat), rivals.driver.next_seed());
    let shuffle = round.shuffling();
    let job = Job::start(AsyncComputeTaskPool::get(), &waker, move |stop| shuffle(seed, stop));
    rivals.shuffle = Some(Shuffle { seat, changes: round.changes(), job });
}

fn take_shuffle(
    time: Res<Time<Real>>,
    mut rivals: ResMut<Rivals>,
    mut resolver: Resolver,
    mut changes: MessageWriter<RivalChanged>,
) {
    let Some(Shuffle { seat, changes: before, ref job }) = rivals.shuffle else { return };
    let Some(deal) = job.take_result() else { return };
    rivals.shuffle = None;
    let run = &mut resolver.board.run;
    // An attack may have changed the board meanwhile.
    let Some(deal) = deal.filter(|_| run.round_of(seat).changes() == before) else { return };
    let made = Move::Shuffle(deal.position().grid().clone().into()).by(seat);
    if let Some(played) = run.play(made, time.elapsed()) {
        follow(played, &mut resolver, &mut changes);
    }
}

fn move_ghost(
    mut pace: Pace,
    mut rivals: ResMut<Rivals>,
    board: Res<Board>,
    mut changes: MessageWriter<RivalChanged>,
) {
    let Some(ghost) = &mut rivals.ghost else { return };
    let number = board.run.rules().race().map_or(1, |race| race.seats().count());
    while let Some(played) = ghost.step(board.run.time(pace.now())) {
        let tiles_left = ghost.run().round().tiles_left();
        changes.write_batch(played.changes_tiles().then_some(RivalChanged { number, tiles_left }));
    }
    pace.wake_at_any(ghost.due().and_then(|due| board.run.moment_of(due)));
}

//! The timeline of the tape that is on the board, and jumps along it.

use bevy::{math::CompassQuadrant, prelude::*, tasks::AsyncComputeTaskPool};

use super::{Board, Outcome, board::Watching, matching::Matching, replay};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, Transport},
        shell::{Job, JobResults, Pending, Waker},
    },
    modes::Run,
    review::{StepIndex, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_timeline.in_set(JobResults), seek).chain().in_set(Matching);
    app.add_systems(Update, systems.before(replay::control).run_if(resource_exists::<Seeking>));
}

/// It exists while a tape is on the board.
#[derive(Resource)]
pub(crate) struct Seeking {
    pub(crate) timeline: Pending<Timeline>,
    /// The board goes to this step as soon as the timeline is there.
    pub(super) wanted: Option<StepIndex>,
}

impl Seeking {
    pub(super) fn of(game: Run, wanted: Option<StepIndex>, waker: &Waker) -> Self {
        let job = Job::start(AsyncComputeTaskPool::get(), waker, move |_| Timeline::of(&game));
        Self { timeline: Pending::Running(job), wanted }
    }

    /// Returns the step that the board shows.
    pub(crate) fn step(&self, board: &Board) -> Option<StepIndex> {
        Some(self.timeline.get()?.step_of(&board.run))
    }
}

fn take_timeline(mut seeking: ResMut<Seeking>) {
    if seeking.bypass_change_detection().timeline.poll() {
        seeking.set_changed();
    }
}

/// However many jumps a frame asks for, only the last is made.
fn seek(
    mut actions: Actions,
    mut seeking: ResMut<Seeking>,
    (mut board, mut replay): (ResMut<Board>, ResMut<Watching>),
    mut outcomes: MessageWriter<Outcome>,
) {
    let Seeking { timeline, wanted } = seeking.bypass_change_detection();
    let Some(timeline) = timeline.get() else { return };
    let (here, StepIndex(last)) = (timeline.step_of(&board.run), timeline.last());
    for action in actions.read() {
        let StepIndex(from) = wanted.unwrap_or(here);
        let to = match *action {
            Action::PointAt(share, _) => (share.x * (last + 1) as f32) as usize,
            Action::Board(
                BoardInput::MoveCursor(_, CompassQuadrant::West)
                | BoardInput::SearchView(Transport::StepBack)
                | BoardInput::Undo,
            ) => from.saturating_sub(1),
            Action::Board(
                BoardInput::MoveCursor(_, CompassQuadrant::East)
                | BoardInput::SearchView(Transport::StepOn)
                | BoardInput::Redo,
            ) => from + 1,
            _ => continue,
        };
        *wanted = Some(StepIndex(to.min(last)));
    }
    let Some(step) = wanted.take().filter(|&step| step != here || !replay.is_paused()) else {
        return;
    };
    let run = timeline.run_at(step);
    outcomes.write(if run.stage() == board.run.stage() {
        Outcome::Sought
    } else {
        Outcome::Started
    });
    replay.pause_at(timeline[step].since);
    board.run = run;
}

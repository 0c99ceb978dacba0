//! A tape on the board: its moves are made at their times, and the player can jump along it.

use bevy::{math::CompassQuadrant, prelude::*};

use super::{Board, Outcome, Session, matching::Matching, messages::RivalChanged};
use crate::{
    game::{
        input::{Action, Actions, BoardInput, Transport},
        shell::{JobResults, Jobs, Pace, Pending, Screen},
        view::Effect,
    },
    modes::{Moment, Run},
    records::Replay,
    review::{StepIndex, Timeline},
    round::Act,
    seat::Event,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (take_timeline.in_set(JobResults), seek, control, make_next_move).chain();
    let has_tape = |screen: Res<State<Screen>>| screen.has_tape();
    app.add_systems(Update, systems.in_set(Matching).run_if(has_tape));
}

pub(crate) struct Playback {
    pub(super) replay: Replay,
    pub(super) timeline: Pending<Timeline>,
    /// The step that the board goes to as soon as the timeline is ready.
    pub(super) wanted: Option<StepIndex>,
}

impl Playback {
    /// Returns the playback of an ended game, and the new game in which it will make its moves.
    pub(super) fn begin(game: Run, jobs: &Jobs, now: Moment) -> (Self, Run) {
        let (replay, run) = Replay::begin(game.tape_at(Moment::ZERO), now);
        let timeline = Pending::Running(jobs.compute(move |_| Timeline::of(&game)));
        (Self { replay, timeline, wanted: None }, run)
    }

    pub(super) fn pause(&mut self, now: Moment) {
        self.replay.pause_at(self.replay.time(now));
    }
}

fn take_timeline(mut board: ResMut<Board>) {
    if let Some(playback) = board.bypass_change_detection().session.playback_mut() {
        playback.timeline.poll();
    }
}

/// However many jumps a frame asks for, only the last is made.
fn seek(mut actions: Actions, mut board: ResMut<Board>, mut outcomes: MessageWriter<Outcome>) {
    let Board { run, session, .. } = board.bypass_change_detection();
    let Some(Playback { replay, timeline, wanted }) = session.playback_mut() else { return };
    let Some(timeline) = timeline.get() else { return };
    let (here, StepIndex(last)) = (timeline.step_of(run), timeline.last());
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
    let then = timeline.run_at(step);
    outcomes.write(if then.stage() == run.stage() { Outcome::Sought } else { Outcome::Started });
    replay.pause_at(timeline[step].since);
    board.run = then;
}

fn control(mut actions: Actions, time: Res<Time<Real>>, mut board: ResMut<Board>) {
    for action in actions.read() {
        let Some(Playback { replay, .. }) = board.session.playback_mut() else { continue };
        match action {
            Action::TogglePause
            | Action::Board(
                BoardInput::PickAtCursor(_) | BoardInput::SearchView(Transport::TogglePause),
            ) => replay.toggle_pause(time.elapsed()),
            Action::Board(BoardInput::ChangeSpeed) => replay.change_speed(time.elapsed()),
            _ => {}
        }
    }
}

fn make_next_move(
    mut pace: Pace,
    mut board: ResMut<Board>,
    effects: Query<(), With<Effect>>,
    (mut outcomes, mut changes): (MessageWriter<Outcome>, MessageWriter<RivalChanged>),
) {
    // The next stage or a shuffle waits for the last link's pop, as it did in play.
    if !effects.is_empty() && board.round().open_links() == 0 {
        return pace.stay_awake();
    }
    let (now, Board { run, session, .. }) = (pace.now(), board.bypass_change_detection());
    let is_review = matches!(session, Session::Review(..));
    let Some(Playback { replay, .. }) = session.playback_mut() else { return };
    // A frame shows one move of the player's, and all those of rivals that come before it.
    let mut has_moved = false;
    while let Some(played) = replay.step(run, now) {
        has_moved = true;
        if !played.is_own() {
            changes.write_batch(RivalChanged::by(&played, run));
            continue;
        }
        // The record does not say which tiles a hint showed.
        if played.act != Act::Hinted {
            outcomes.write(Outcome::Seat(Event::Played(played)));
        }
        break;
    }
    // A review stays open at the end of its game.
    if is_review && replay.is_over(run, now) {
        replay.toggle_pause(now);
    }
    pace.wake_at_any(replay.due(run));
    if has_moved {
        board.set_changed();
    }
}

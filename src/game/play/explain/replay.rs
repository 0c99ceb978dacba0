//! Steps through the search of the last attempt, and holds back its line and its slide until then.
//!
//! The board has changed already. Only the showing waits, and the player's next move ends it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    board::Beat,
    game::{
        input::{Action, Transport},
        pace::Pace,
        play::{Board, Draw, Outcome, Reveal},
        settings::Settings,
        states::Phase,
    },
    round::{Attempt, Moment},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Replay>();
    app.add_systems(Update, (follow_outcomes, advance).chain().in_set(Draw::Cue));
    app.add_systems(OnExit(Phase::Running), |mut replay: ResMut<Replay>| replay.reel = None);
}

const SLOWEST_BEAT: Duration = Duration::from_millis(220);
/// A long search hurries so as to end in about this time.
const LONGEST: Duration = Duration::from_secs(7);
const LAST_BEAT: Duration = Duration::from_millis(700);

#[derive(Resource, Default)]
pub(in crate::game) struct Replay {
    reel: Option<Reel>,
    /// It outlasts a search, so that a short one can be stepped through from its start.
    is_paused: bool,
}

struct Reel {
    attempt: Attempt,
    beats: Vec<Beat>,
    at: usize,
    /// When it came to this beat, or was let run.
    since: Moment,
}

impl Reel {
    fn next_beat_at(&self) -> Moment {
        let is_last = self.at + 1 == self.beats.len();
        self.since
            + if is_last { LAST_BEAT } else { SLOWEST_BEAT.min(LONGEST / self.beats.len() as u32) }
    }
}

impl Replay {
    pub(in crate::game) fn showing(&self) -> Option<(&Attempt, Beat)> {
        self.reel.as_ref().map(|reel| (&reel.attempt, reel.beats[reel.at]))
    }

    pub(in crate::game) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(in crate::game::play) fn holds_a_link(&self) -> bool {
        self.showing().is_some_and(|(attempt, _)| attempt.result.is_ok())
    }

    /// Gives the attempt back after its last beat.
    fn step_on(&mut self, now: Moment) -> Option<Attempt> {
        let reel = self.reel.as_mut()?;
        (reel.at, reel.since) = (reel.at + 1, now);
        self.reel.take_if(|reel| reel.at == reel.beats.len()).map(|reel| reel.attempt)
    }

    fn obey(&mut self, transport: Transport, now: Moment) -> Option<Attempt> {
        self.is_paused = transport != Transport::TogglePause || !self.is_paused;
        let reel = self.reel.as_mut()?;
        match transport {
            Transport::TogglePause => reel.since = now,
            Transport::StepBack => reel.at = reel.at.saturating_sub(1),
            Transport::StepOn => return self.step_on(now),
        }
        None
    }
}

fn follow_outcomes(
    mut outcomes: MessageReader<Outcome>,
    board: Res<Board>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut replay: ResMut<Replay>,
    mut reveals: MessageWriter<Reveal>,
) {
    let mut due = Vec::new();
    for outcome in Outcome::of_this_round(&mut outcomes) {
        due.extend(replay.reel.take().map(|reel| reel.attempt));
        // A link is still drawn after the next click, but not once it has been taken back.
        due.retain(|attempt| attempt.result.is_ok() && !outcome.voids_links());
        match outcome.attempt().cloned() {
            Some(attempt) if board.replays_searches(&settings) => {
                let beats = attempt.trace.beats();
                replay.reel = Some(Reel { attempt, beats, at: 0, since: time.elapsed() });
            }
            attempt => due.extend(attempt),
        }
    }
    if replay.reel.is_some() && !board.replays_searches(&settings) {
        due.extend(replay.reel.take().map(|reel| reel.attempt));
    }
    reveals.write_batch(due.into_iter().map(Reveal));
}

fn advance(
    mut pace: Pace,
    mut actions: MessageReader<Action>,
    board: Res<Board>,
    settings: Res<Settings>,
    mut replay: ResMut<Replay>,
    mut reveals: MessageWriter<Reveal>,
) {
    for action in actions.read().filter(|_| board.replays_searches(&settings)) {
        if let Action::Replay(transport) = *action {
            reveals.write_batch(replay.obey(transport, pace.now()).map(Reveal));
        }
    }
    while let Some(next) =
        replay.reel.as_ref().filter(|_| !replay.is_paused).map(Reel::next_beat_at)
    {
        if pace.now() < next {
            return pace.wake_at(next);
        }
        reveals.write_batch(replay.step_on(next).map(Reveal));
    }
}

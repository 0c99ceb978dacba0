//! Steps through the search of the last attempt, and holds back its line and its slide until then.
//!
//! The board has changed already. Only the showing waits, and the player's next move ends it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    board::{Beat, Trace},
    game::{
        input::{Actions, BoardInput, Transport},
        play::{Outcome, Playing, Reveal, main_view::show_links},
        shell::{Pace, Phase},
        view::Draw,
    },
    modes::Moment,
    round::Attempt,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SearchView>();
    let systems = (follow_outcomes, advance).chain().in_set(Draw::Feed).before(show_links);
    app.add_systems(Update, systems.run_if(in_state(Phase::Running)));
    app.add_systems(OnExit(Phase::Running), |mut view: ResMut<SearchView>| view.search = None);
}

const SLOWEST_BEAT: Duration = Duration::from_millis(220);
/// A long search speeds up so as to end in about this time.
const LONGEST: Duration = Duration::from_secs(7);
const LAST_BEAT: Duration = Duration::from_millis(700);

#[derive(Resource, Default)]
pub(crate) struct SearchView {
    search: Option<Search>,
    /// Outlasts a search, so that a short one can be stepped through from its start.
    is_paused: bool,
}

struct Search {
    attempt: Attempt,
    trace: Trace,
    beats: Vec<Beat>,
    at: usize,
    /// When the search reached the current beat, or was unpaused.
    since: Moment,
}

impl Search {
    fn next_beat_at(&self) -> Moment {
        let is_last = self.at + 1 == self.beats.len();
        self.since
            + if is_last { LAST_BEAT } else { SLOWEST_BEAT.min(LONGEST / self.beats.len() as u32) }
    }
}

impl SearchView {
    pub(crate) fn showing(&self) -> Option<(&Attempt, &Trace, Beat)> {
        self.search.as_ref().map(|search| (&search.attempt, &search.trace, search.beats[search.at]))
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn holds_a_link(&self) -> bool {
        self.showing().is_some_and(|(attempt, ..)| attempt.result.is_ok())
    }

    /// Returns the attempt once its last beat is over.
    fn step_on(&mut self, now: Moment) -> Option<Attempt> {
        let search = self.search.as_mut()?;
        (search.at, search.since) = (search.at + 1, now);
        self.search.take_if(|search| search.at == search.beats.len()).map(|search| search.attempt)
    }

    fn obey(&mut self, transport: Transport, now: Moment) -> Option<Attempt> {
        self.is_paused = transport != Transport::TogglePause || !self.is_paused;
        let search = self.search.as_mut()?;
        match transport {
            Transport::TogglePause => search.since = now,
            Transport::StepBack => search.at = search.at.saturating_sub(1),
            Transport::StepOn => return self.step_on(now),
        }
        None
    }
}

fn follow_outcomes(
    mut outcomes: MessageReader<Outcome>,
    playing: Playing,
    time: Res<Time<Real>>,
    mut view: ResMut<SearchView>,
    mut reveals: MessageWriter<Reveal>,
) {
    let mut due = Vec::new();
    let mut outcomes = Outcome::of_this_round(&mut outcomes).into_iter().peekable();
    while let Some(outcome) = outcomes.next() {
        due.extend(view.search.take().map(|search| search.attempt));
        // A link is still drawn after the next click, but not once it has been taken back.
        due.retain(|attempt| attempt.result.is_ok() && !outcome.voids_links());
        match outcome.attempt().cloned() {
            // Any later outcome would end the search at once, and a push is found by none.
            Some(attempt)
                if playing.shows_searches()
                    && outcomes.peek().is_none()
                    && attempt.pushed.is_empty() =>
            {
                let trace = playing.round().trace(&attempt);
                let (beats, since) = (trace.beats(), time.elapsed());
                view.search = Some(Search { attempt, trace, beats, at: 0, since });
            }
            attempt => due.extend(attempt),
        }
    }
    if view.search.is_some() && !playing.shows_searches() {
        due.extend(view.search.take().map(|search| search.attempt));
    }
    reveals.write_batch(due.into_iter().map(Reveal));
}

fn advance(
    mut pace: Pace,
    mut actions: Actions,
    playing: Playing,
    mut view: ResMut<SearchView>,
    mut reveals: MessageWriter<Reveal>,
) {
    for input in actions.board_input().filter(|_| playing.shows_searches()) {
        if let BoardInput::SearchView(transport) = input {
            reveals.write_batch(view.obey(transport, pace.now()).map(Reveal));
        }
    }
    while let Some(next) =
        view.search.as_ref().filter(|_| !view.is_paused).map(Search::next_beat_at)
    {
        if pace.now() < next {
            return pace.wake_at(next);
        }
        reveals.write_batch(view.step_on(next).map(Reveal));
    }
}

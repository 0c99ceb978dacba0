//! Match resolution: intents become moves on the [`Board`]. No rule waits for an animation.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, Dealing, Intent, Outcome, Session, Work, judging::Judging, messages::RivalChanged,
    saving::Saving,
};
use crate::{
    game::{
        network::Network,
        shell::{JobResults, Jobs, Phase, Settings, Step, Switch},
    },
    modes::{Allowance, Moment, Run},
    protocol::Request,
    round::{Move, Played, SeatId},
    seat::{Event, HelpRequest, Seat},
};

pub(super) fn plugin(app: &mut App) {
    // The intents come first, since they are about the board that the player saw.
    let systems = (resolve_intents, take_verdict.in_set(JobResults));
    app.add_systems(Update, systems.chain().in_set(Matching).run_if(is_played));
    app.configure_sets(Update, Matching.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), start_the_clock.run_if(is_played));
    app.add_systems(OnExit(Phase::Running), stop_the_clock.run_if(is_played));
}

/// Whether there is a board on which the player makes the moves.
pub(super) fn is_played(board: Option<Res<Board>>) -> bool {
    board.is_some_and(|board| board.session.playback().is_none())
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Matching;

#[derive(SystemParam)]
pub(super) struct Resolver<'w, 's> {
    pub(super) board: ResMut<'w, Board>,
    pub(super) dealing: ResMut<'w, Dealing>,
    judging: ResMut<'w, Judging>,
    pub(super) network: ResMut<'w, Network>,
    saving: Saving<'w, 's>,
    settings: Res<'w, Settings>,
    pub(super) jobs: Res<'w, Jobs>,
    pub(super) time: Res<'w, Time<Real>>,
    outcomes: MessageWriter<'w, Outcome>,
    rival_changes: MessageWriter<'w, RivalChanged>,
}

pub(super) fn resolve_intents(mut intents: MessageReader<Intent>, mut resolver: Resolver) {
    resolver.call_time();
    for &intent in intents.read() {
        let outcome = resolver.resolve(intent);
        resolver.announce(outcome);
    }
}

fn take_verdict(mut resolver: Resolver) {
    if let Some(answer) = resolver.judging.take_answer() {
        resolver.at_the_seat(|seat, run, now| seat.learn(run, answer, now));
    }
}

fn start_the_clock(mut board: ResMut<Board>, time: Res<Time<Real>>) {
    board.run.resume(time.elapsed());
}

fn stop_the_clock(mut resolver: Resolver) {
    resolver.call_time();
    let (now, Board { run, seat, second_seat, .. }) =
        (resolver.time.elapsed(), &mut *resolver.board);
    seat.pause(run, now);
    second_seat.pause(run, now);
    resolver.saving.save_stopped(&resolver.board);
    // A stage's arrival would end the pause. The stage is asked for again when play goes on.
    if resolver.dealing.work() == Some(Work::Stage) {
        resolver.dealing.cancel();
    }
}

impl Resolver<'_, '_> {
    fn call_time(&mut self) {
        let now = self.time.elapsed();
        if self.board.run.runs_out_in(now) == Some(Duration::ZERO) {
            self.board.run.expire(now);
            self.announce(Some(Outcome::OutOfTime));
        }
    }

    fn resolve(&mut self, intent: Intent) -> Option<Outcome> {
        let whose = match intent {
            Intent::Pick(seat, _) | Intent::Push(seat, _) | Intent::Cancel(seat) => seat,
            _ => SeatId::FIRST,
        };
        let (now, Board { run, session, seat, second_seat }) =
            (self.time.elapsed(), &mut *self.board);
        let seat = if whose == SeatId::FIRST { seat } else { second_seat };
        if let Some(needed) = allowance_for(intent, run).filter(|&needed| !run.allows(needed)) {
            return Some(Outcome::Refused(needed));
        }
        if session.practising().is_some_and(|practising| practising.has_stopped(run)) {
            return None;
        }
        let event = match intent {
            Intent::Pick(_, tile) => match session {
                Session::Lesson(lesson) => {
                    lesson.pick(run.round().tiles().get(tile)?.kind, || seat.pick(run, tile, now))
                }
                _ => seat.pick(run, tile, now),
            },
            Intent::Push(_, tiles) => seat.pick_both(run, tiles, now),
            // A pending shuffle counts as the last move, so an undo cancels it.
            Intent::Undo if self.dealing.work() == Some(Work::Shuffle) => {
                self.dealing.cancel();
                None
            }
            Intent::Undo => seat.play(run, Move::Undo(1), now),
            Intent::Redo => seat.play(run, Move::Redo, now),
            Intent::Choose(choice) => seat.play(run, Move::Choose(choice), now),
            Intent::ShowNext => seat.show_next(run, now),
            Intent::Use(item) if run.rules().racer(whose).count(item) == 0 => {
                return Some(Outcome::NoItem);
            }
            Intent::Use(item) => seat.use_item(run, item, now),
            Intent::Ask(request) if request != HelpRequest::ShowMe || !seat.is_showing() => {
                let answer = seat.ask(run, request, now).map(Outcome::Seat);
                return answer.or(seat.is_waiting().then_some(Outcome::Thinking));
            }
            Intent::Cancel(_) | Intent::Ask(_) => {
                seat.cancel(run.round(), self.settings.is_on(Switch::EarlyWarning));
                return Some(Outcome::Cancelled);
            }
            Intent::LightTwins(None) if seat.lit_twins().is_none() => return Some(Outcome::NoTile),
            Intent::LightTwins(tile) => {
                let tile = tile.and_then(|id| run.round().tiles().get(id));
                seat.toggle_twins(run, tile, now)
            }
            // If each press restarted the search, a large board's shuffle would never arrive.
            Intent::Shuffle if self.dealing.work() == Some(Work::Shuffle) => None,
            Intent::Shuffle => {
                self.ask_for_shuffle();
                None
            }
        };
        event.map(Outcome::Seat)
    }

    pub(super) fn at_the_seat(
        &mut self,
        act: impl FnOnce(&mut Seat, &mut Run, Moment) -> Option<Event>,
    ) {
        let Board { run, seat, .. } = &mut *self.board;
        let event = act(seat, run, self.time.elapsed());
        self.announce(event.map(Outcome::Seat));
    }

    /// Handles a move that the player has not made. A rival's move is not an [`Outcome`], since it
    /// must not disturb what the player is being shown.
    pub(super) fn follow(&mut self, played: Played) {
        if played.is_own() {
            return self.at_the_seat(|seat, run, _| Some(seat.follow(run, played)));
        }
        self.rival_changes.write_batch(RivalChanged::by(&played, &self.board.run));
        self.saving.save_move(&self.board);
        let rules = self.board.run.rules();
        let winner = rules.winner().filter(|&winner| winner == played.board && rules.is_over());
        self.announce(winner.map(Outcome::Beaten));
    }

    pub(super) fn ask_for_shuffle(&mut self) {
        if self.board.session.is_online() {
            // The server ignores a request that another shuffle has overtaken.
            let seen = Some(self.board.run.tape().shuffles_of(SeatId::FIRST));
            if let Some(visit) = &self.network.visit {
                visit.send(Request::Shuffle { seen });
            }
        } else if !self.board.run.is_decided() && self.dealing.work() != Some(Work::Game) {
            self.dealing.shuffle(&self.board.run, &self.jobs, self.time.elapsed());
        }
    }

    /// Every outcome passes through here, which keeps the save and the background work in step.
    pub(super) fn announce(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        if outcome.tile_change().is_some() {
            self.judging.cancel();
            if self.dealing.work() == Some(Work::Shuffle) {
                self.dealing.cancel();
                // After an attack or a bomb, a shuffle that was free could cost an item.
                if !outcome.played().is_some_and(Played::rearranges) {
                    self.ask_for_shuffle();
                }
            }
        }
        self.saving.follow(&outcome, &self.board);
        self.outcomes.write(outcome);
    }
}

fn allowance_for(intent: Intent, run: &Run) -> Option<Allowance> {
    match intent {
        // A word's twin is its translation.
        Intent::LightTwins(_) if run.mode().words().is_some() => Some(Allowance::Hint),
        Intent::Undo | Intent::Redo => Some(Allowance::Study),
        Intent::Shuffle => Some(Allowance::Shuffle),
        Intent::Ask(request) => Some(request.allowance()),
        Intent::Pick(..) | Intent::Cancel(_) | Intent::ShowNext | Intent::LightTwins(_) => None,
        Intent::Push(..) | Intent::Use(_) | Intent::Choose(_) => None,
    }
}

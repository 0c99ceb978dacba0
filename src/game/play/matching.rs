//! Match resolution: intents become moves on the [`Board`]. No rule waits for an animation.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Board, CurrentLesson, Dealing, Intent, Outcome, Work, board::Watching, judging::Judging,
    saving::Saving,
};
use crate::{
    game::{
        network::Network,
        shell::{JobResults, Pace, Phase, Screen, Settings, Step, Switch},
        view::Effect,
    },
    modes::{Allowance, Moment, Need, Run},
    protocol::Request,
    round::{Move, Played, SeatId},
    seat::{Event, HelpRequest, Seat},
};

pub(super) fn plugin(app: &mut App) {
    // The intents come first, since they are about the board that the player saw.
    let systems = (
        resolve_intents,
        take_results.in_set(JobResults),
        meet_needs.run_if(in_state(Phase::Running).and_then(in_state(Screen::Play))),
    );
    let is_played = resource_exists::<Board>.and_then(not(resource_exists::<Watching>));
    app.add_systems(Update, systems.chain().in_set(Matching).run_if(is_played.clone()));
    app.configure_sets(Update, Matching.in_set(Step::Resolve));
    app.add_systems(OnEnter(Phase::Running), start_the_clock.run_if(is_played.clone()));
    app.add_systems(OnExit(Phase::Running), stop_the_clock.run_if(is_played));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Matching;

#[derive(SystemParam)]
pub(super) struct Resolver<'w, 's> {
    pub(super) board: ResMut<'w, Board>,
    lesson: Option<ResMut<'w, CurrentLesson>>,
    dealing: ResMut<'w, Dealing>,
    judging: ResMut<'w, Judging>,
    pub(super) network: ResMut<'w, Network>,
    pub(super) saving: Saving<'w, 's>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time<Real>>,
    outcomes: MessageWriter<'w, Outcome>,
}

pub(super) fn resolve_intents(mut intents: MessageReader<Intent>, mut resolver: Resolver) {
    resolver.call_time();
    for &intent in intents.read() {
        let outcome = resolver.resolve(intent);
        resolver.announce(outcome);
    }
}

fn take_results(mut resolver: Resolver) {
    match resolver.dealing.take_done(|work| !matches!(work, Work::Game(_))) {
        Some((_, Some(deal))) => {
            resolver.at_the_seat(|seat, run, now| seat.play_deal(run, &deal, now))
        }
        Some((Work::Shuffle, None)) => resolver.announce(Some(Outcome::CannotShuffle)),
        Some((_, None)) => resolver.announce(Some(Outcome::CannotDeal)),
        None => {}
    }
    if let Some(answer) = resolver.judging.take_answer() {
        resolver.at_the_seat(|seat, run, now| seat.learn(run, answer, now));
    }
}

/// The next stage, or a shuffle that the player has not asked for, waits for the last link's pop.
fn meet_needs(mut resolver: Resolver, mut pace: Pace, effects: Query<(), With<Effect>>) {
    let (now, run) = (pace.now(), &resolver.board.run);
    pace.wake_at_any(run.runs_out_in(now).map(|left| now + left));
    let waited = run.shuffles_at().filter(|&due| run.time(now) < due);
    pace.wake_at_any(waited.and_then(|due| run.moment_of(due)));
    let Some(need) = run.need(now).filter(|_| resolver.dealing.work().is_none()) else { return };
    if resolver.board.is_changed() {
        return pace.stay_awake();
    }
    if !effects.is_empty() {
        return;
    }
    match need {
        Need::Shuffle => resolver.ask_for_shuffle(),
        Need::Deal(dealer) => resolver.dealing.deal(dealer, Work::Stage, now),
        Need::Move(made) => resolver.at_the_seat(|seat, run, now| seat.play(run, made, now)),
    }
}

fn start_the_clock(mut board: ResMut<Board>, time: Res<Time<Real>>) {
    board.run.resume(time.elapsed());
}

fn stop_the_clock(mut resolver: Resolver) {
    resolver.call_time();
    let (now, Board { run, seat, second_seat }) = (resolver.time.elapsed(), &mut *resolver.board);
    seat.pause(run, now);
    second_seat.pause(run, now);
    if resolver.lesson.is_none() {
        resolver.saving.save_stopped(run);
    }
    // Its arrival would end the pause. It is asked for again when play goes on.
    if resolver.dealing.work() == Some(&Work::Stage) {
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
            Intent::Pick(seat, _) | Intent::Cancel(seat) => seat,
            _ => SeatId::FIRST,
        };
        let (now, (seat, run)) = (self.time.elapsed(), self.board.seat_and_run(whose));
        if let Some(needed) = allowance_for(intent).filter(|&needed| !run.allows(needed)) {
            return Some(Outcome::Refused(needed));
        }
        let event = match intent {
            Intent::Pick(_, tile) => match &mut self.lesson {
                Some(lesson) => {
                    lesson.pick(run.round().tiles().get(tile)?.kind, || seat.pick(run, tile, now))
                }
                None => seat.pick(run, tile, now),
            },
            // A shuffle that has not arrived yet is the last move all the same.
            Intent::Undo if self.dealing.work() == Some(&Work::Shuffle) => {
                self.dealing.cancel();
                None
            }
            Intent::Undo => seat.play(run, Move::Undo(1), now),
            Intent::Redo => seat.play(run, Move::Redo, now),
            Intent::ShowNext => seat.show_next(run, now),
            Intent::Use(item) if run.rules().race()?.racer(whose).count(item) == 0 => {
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
                let kind = tile.and_then(|id| run.round().tiles().get(id)).map(|tile| tile.kind);
                seat.toggle_twins(run, kind, now)
            }
            // Starting afresh at each press, a large board's shuffle would never arrive.
            Intent::Shuffle if self.dealing.work() == Some(&Work::Shuffle) => None,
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

    fn ask_for_shuffle(&mut self) {
        if self.board.run.mode().online().is_some() {
            // The server passes over a request that another shuffle has overtaken.
            let seen = Some(self.board.run.tape().shuffles_of(SeatId::FIRST));
            self.network.visit.iter().for_each(|visit| visit.send(Request::Shuffle { seen }));
        } else if !self.board.run.is_decided()
            && !matches!(self.dealing.work(), Some(Work::Game(_)))
        {
            self.dealing.shuffle(self.board.round(), self.time.elapsed());
        }
    }

    /// Every outcome passes through here, so the save and the background work follow from it.
    pub(super) fn announce(&mut self, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return };
        if outcome.tile_change().is_some() {
            self.judging.cancel();
            if self.dealing.work() == Some(&Work::Shuffle) {
                self.dealing.cancel();
                // After an attack or a bomb, a shuffle that was free could cost an item.
                if !outcome.played().is_some_and(Played::rearranges) {
                    self.ask_for_shuffle();
                }
            }
        }
        if self.lesson.is_none() {
            self.saving.follow(&outcome, &self.board.run);
        }
        self.outcomes.write(outcome);
    }
}

fn allowance_for(intent: Intent) -> Option<Allowance> {
    match intent {
        Intent::Undo | Intent::Redo => Some(Allowance::Study),
        Intent::Shuffle => Some(Allowance::Shuffle),
        Intent::Ask(request) => Some(request.allowance()),
        Intent::Pick(..) | Intent::Cancel(_) | Intent::ShowNext | Intent::LightTwins(_) => None,
        Intent::Use(_) => None,
    }
}

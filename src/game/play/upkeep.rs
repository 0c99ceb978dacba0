//! A game's automatic moves: its next stage, and the shuffle of any stuck board.

use bevy::prelude::*;

use super::{
    Board, Outcome, Session, Work,
    dealing::Dealt,
    matching::{Matching, Resolver, is_played, resolve_intents},
    rivals,
};
use crate::{
    game::{
        shell::{JobResults, Pace, Phase, Screen},
        view::Effect,
    },
    modes::{NextStage, NoShuffle, Shuffle},
    round::SeatId,
};

pub(super) fn plugin(app: &mut App) {
    let is_running = in_state(Phase::Running).and_then(in_state(Screen::Play));
    // A bot's move may leave its board stuck, so the shuffles are scheduled after it.
    let while_running = (take_rivals_shuffle.in_set(JobResults), start_stage, start_shuffle)
        .chain()
        .after(rivals::drive)
        .run_if(is_running);
    let systems = (take_deal.in_set(JobResults), while_running).chain().run_if(is_played);
    app.add_systems(Update, systems.in_set(Matching).after(resolve_intents));
}

fn take_deal(mut resolver: Resolver) {
    let dealing = &mut resolver.dealing;
    match dealing.take_done(Work::Stage).or_else(|| dealing.take_done(Work::Shuffle)) {
        Some(Dealt::Stage(Some(deal))) => {
            let now = resolver.time.elapsed();
            if let Some(played) = resolver.board.run.play_stage(&deal, now) {
                resolver.follow(played);
            }
        }
        Some(Dealt::Stage(None)) => resolver.announce(Some(Outcome::CannotDeal)),
        Some(Dealt::Shuffle(shuffle)) => play_shuffle(shuffle, &mut resolver),
        Some(Dealt::Game(..)) | None => {}
    }
}

fn take_rivals_shuffle(mut resolver: Resolver) {
    if let Session::Local(Some(rivals)) = &mut resolver.board.bypass_change_detection().session
        && let Some(shuffle) = rivals.take_shuffle()
    {
        play_shuffle(shuffle, &mut resolver);
    }
}

fn play_shuffle(shuffle: Shuffle, resolver: &mut Resolver) {
    let (seat, time) = (shuffle.seat, resolver.board.run.time(resolver.time.elapsed()));
    match resolver.board.run.play_shuffle(shuffle, time) {
        Ok(played) => resolver.follow(played),
        Err(NoShuffle::NotFound) if seat == SeatId::FIRST => {
            resolver.announce(Some(Outcome::CannotShuffle))
        }
        // A board that is still stuck becomes due again.
        Err(_) => {}
    }
}

/// Whether the last link's pop is over. Asks for a frame if the board has just changed.
fn is_at_rest(resolver: &Resolver, effects: &Query<(), With<Effect>>, pace: &mut Pace) -> bool {
    // A change of this frame has not spawned its effects yet.
    if resolver.board.is_changed() {
        pace.stay_awake();
    }
    !resolver.board.is_changed() && effects.is_empty()
}

fn start_stage(mut resolver: Resolver, mut pace: Pace, effects: Query<(), With<Effect>>) {
    let (now, run) = (pace.now(), &resolver.board.run);
    pace.wake_at_any(run.runs_out_in(now).map(|left| now + left));
    match run.coming_stage().filter(|_| resolver.dealing.work().is_none()) {
        None => {}
        Some(_) if !is_at_rest(&resolver, &effects, &mut pace) => {}
        Some(NextStage::Deal(dealer, seed)) => {
            resolver.dealing.deal_stage(dealer, seed, &resolver.jobs, now)
        }
        Some(NextStage::Move(made)) => {
            resolver.at_the_seat(|seat, run, now| seat.play(run, made, now))
        }
    }
}

/// A server shuffles its boards itself.
fn start_shuffle(mut resolver: Resolver, mut pace: Pace, effects: Query<(), With<Effect>>) {
    let Board { run, session: Session::Local(rivals), .. } =
        resolver.board.bypass_change_detection()
    else {
        return;
    };
    let is_idle = |seat| match seat {
        SeatId::FIRST => resolver.dealing.work().is_none(),
        _ => rivals.as_ref().is_some_and(|rivals| !rivals.is_shuffling()),
    };
    let Some((due, seat)) = run.next_shuffle(is_idle) else { return };
    if run.time(pace.now()) < due {
        pace.wake_at_any(run.moment_of(due));
    } else if let Some(rivals) = rivals.as_mut().filter(|_| seat != SeatId::FIRST) {
        rivals.shuffle(run, seat, &resolver.jobs);
    } else if is_at_rest(&resolver, &effects, &mut pace) {
        resolver.ask_for_shuffle();
    }
}

//! A server's game: the player's moves go out, and the server's come in.

use bevy::prelude::*;

use super::{
    Board, Outcome, Start,
    board::Watching,
    matching::{Matching, Resolver, resolve_intents},
    messages::RivalChanged,
};
use crate::{
    client::ClientError,
    game::{
        network::{Network, Visit},
        shell::{Pace, Toast},
    },
    modes::{Moment, Run},
    protocol::{Disagreement, Message, Numbered, Prediction},
    round::{Played, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    let is_online =
        |board: Option<Res<Board>>| board.is_some_and(|board| board.run.mode().online().is_some());
    app.add_systems(
        Update,
        (exchange.run_if(is_online.and_then(not(resource_exists::<Watching>))), begin)
            .chain()
            .in_set(Matching)
            .after(resolve_intents),
    );
}

/// It takes messages up to the next game's board. What comes after that waits until it is in place.
fn exchange(
    mut resolver: Resolver,
    mut changes: MessageWriter<RivalChanged>,
    mut toasts: MessageWriter<Toast>,
    time: Res<Time<Real>>,
) {
    let Some(visit) = &mut resolver.network.visit else { return };
    let Some(mut prediction) = visit.prediction.take() else { return };
    prediction
        .take_requests(&resolver.board.run)
        .into_iter()
        .for_each(|request| visit.send(request));
    while let Some(message) =
        resolver.network.visit.as_mut().and_then(|visit| next_about(&prediction, visit))
    {
        let Ok(played) = take(message, &mut prediction, time.elapsed()) else {
            toasts.write(Toast::Warning(ClientError::Disagreement.phrase()));
            resolver.network.visit = None;
            return;
        };
        let before = resolver.board.run.clone();
        prediction.update(&mut resolver.board.run);
        changes.write_batch(RivalChanged::between(&before, &resolver.board.run));
        announce(played, &before, &mut resolver);
    }
    if let Some(visit) = &mut resolver.network.visit {
        (visit.prediction, visit.seems_decided) =
            (Some(prediction), resolver.board.run.is_decided());
    }
}

fn next_about(prediction: &Prediction, visit: &mut Visit) -> Option<Numbered<Message>> {
    visit.about_the_board.pop_front_if(|next| match &next.content {
        Message::Board(snapshot) => prediction.is_of(snapshot),
        _ => true,
    })
}

/// Returns what the server has done to the player's board by itself. Their own moves have been shown.
fn take(
    message: Numbered<Message>,
    prediction: &mut Prediction,
    now: Moment,
) -> Result<Option<Played>, Disagreement> {
    message.id.inspect(|&id| prediction.forget(id));
    match message.content {
        Message::Moved(moved) => {
            let played = prediction.confirm(moved, now)?;
            Ok((message.id.is_none() && !matches!(played, Played::Rival(..))).then_some(played))
        }
        Message::Board(snapshot) => prediction.resume(*snapshot, now).map(|()| None),
        _ => Ok(None),
    }
}

fn announce(played: Option<Played>, before: &Run, resolver: &mut Resolver) {
    let (run, added) = (&resolver.board.run, played.as_ref().map_or(0, Played::tiles_added));
    let back = run.round().tiles_left().saturating_sub(before.round().tiles_left() + added);
    let is_explained = played.as_ref().is_some_and(Played::rearranges) && back == 0;
    let is_corrected = !is_explained && run.round().tiles() != before.round().tiles();
    let winner = run
        .rules()
        .winner()
        .filter(|&seat| seat != SeatId::FIRST && before.rules().winner() != Some(seat));
    // A move that the server has not accepted is shown as taken back.
    for played in is_corrected.then_some(Played::Undone { tiles: back }).into_iter().chain(played) {
        resolver.at_the_seat(|seat, run, _| Some(seat.follow(run, played)));
    }
    resolver.announce(winner.map(Outcome::Beaten));
}

fn begin(
    mut pace: Pace,
    mut network: ResMut<Network>,
    mut starts: MessageWriter<Start>,
    mut toasts: MessageWriter<Toast>,
) {
    let Some(visit) = &mut network.visit else { return };
    while let Some(message) = visit.about_the_board.pop_front() {
        let Message::Board(snapshot) = message.content else { continue };
        let Ok((prediction, run)) = Prediction::begin(*snapshot, pace.now()) else {
            toasts.write(Toast::Warning(ClientError::Disagreement.phrase()));
            network.visit = None;
            return;
        };
        // A player who comes back to a room hears of its last race too.
        if !prediction.is_decided() {
            (visit.prediction, visit.seems_decided) = (Some(prediction), false);
            starts.write(Start::Game(run.into()));
            return pace.stay_awake();
        }
    }
}
